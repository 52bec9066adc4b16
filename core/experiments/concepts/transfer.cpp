#include "core/worlds/topics/concepts/transfer.h"

#include "core/experiments/concepts/concept_stages.h"
#include "core/experiments/concepts/point_cloud.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/worlds/topics/attention/linear_attention.h"

#include <numeric>

namespace icl {
namespace {

/// A mix is a column of Table 1.
struct Mix {
    const char* key;
    int similar;
    int different;
};

constexpr std::array<Mix, 9> mixes{{{"none", 0, 0},
                                    {"1Diff", 0, 1},
                                    {"1Sim", 1, 0},
                                    {"2Diff", 0, 2},
                                    {"1Sim1Diff", 1, 1},
                                    {"2Diff1Sim", 1, 2},
                                    {"1Diff2Sim", 2, 1},
                                    {"2Diff2Sim", 2, 2},
                                    {"1Diff3Sim", 3, 1}}};

struct TransferOutcome {
    /// Each mix that there are tasks enough for has a sample over the seeds. Those mixes come
    /// first.
    std::vector<Sample> accuracies;
    Sample gap;               ///< This is 1Sim less 1Diff.
    Count trials = 0;         ///< Each seed has so many.
    std::vector<int> ranking; ///< This is the first seed's.

    /// Returns Student's interval over the seeds. Where one seed, or seeds that happen to agree,
    /// show no spread, it is Wilson's over all their trials.
    Interval interval(std::size_t mix) const {
        const Sample& seeds = accuracies[mix];
        if (seeds.deviation().value_or(0) == 0)
            return wilsonInterval(seeds.mean(), seeds.size() * trials);
        const Interval found = seeds.interval().value_or(Interval{0, 1});
        return {std::max(0.0, found.low), std::min(1.0, found.high)};
    }
    std::optional<Interval> gapInterval() const {
        // Gaps that are equal but for rounding show no spread either.
        if (gap.deviation().value_or(1) > 1e-12)
            return gap.interval();
        return Interval{interval(2).low - interval(1).high, interval(2).high - interval(1).low};
    }
};

std::vector<int> tasksOf(const Mix& mix, const std::vector<int>& ranking) {
    std::vector<int> tasks(ranking.begin(), ranking.begin() + mix.similar);
    tasks.insert(tasks.end(), ranking.end() - mix.different, ranking.end());
    return tasks;
}

void addSeed(TransferOutcome& outcome, int seed, const stages::NamedWorld& named,
             const Settings& settings, const Context& context) {
    const TaskWorld& world = named.world;
    const std::vector<double> distances =
        distancesToTarget(*stages::conceptTokens(named, settings, seed, context),
                          settings.integer("concept_tokens"), context.workers);
    std::vector<int> ranking(distances.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::stable_sort(ranking.begin(), ranking.end(),
                     [&](int a, int b) { return distances[a] < distances[b]; });

    const double masking = settings.real("mask_probability");
    const auto possible = std::count_if(mixes.begin(), mixes.end(), [&](const Mix& mix) {
        return mix.similar + mix.different <= world.tasks();
    });
    std::vector<Eigen::MatrixXd> blocks(possible);
    context.workers.forEach(possible, [&](Count mix) {
        blocks[mix] =
            mix == 0 ? closedFormBlock(world.topics(), masking)
                     : fineTune(world, tasksOf(mixes[mix], ranking), masking,
                                Random(stages::stream(settings, "fine-tuning").branch(seed), mix));
    });
    const std::vector<Share> shares = targetAccuracy(
        world, blocks,
        {positionWeights(settings), settings.real("answer_fraction"), settings.count("trials"),
         stages::stream(settings, "transfer").branch(seed), settings.real("wrong_examples")},
        context.workers);

    if (seed == 0)
        outcome = {.accuracies = std::vector<Sample>(possible),
                   .trials = shares[0].trials,
                   .ranking = ranking};
    for (std::size_t mix = 0; mix < shares.size(); ++mix)
        outcome.accuracies[mix].add(shares[mix].value());
    if (world.tasks() > 1)
        outcome.gap.add(shares[2].value() - shares[1].value());
}

Text mixName(const Mix& mix) {
    return mix.similar + mix.different == 0 ? Text::tr("none") : Text::formula(mix.key);
}

struct MixBar {
    int similar = 0;
    int different = 0;
    double value = 0;
    Interval interval;

    /// Returns the share of its tasks that are similar, and −1 if it has none.
    double rank() const {
        return similar + different == 0 ? -1 : 1.0 * similar / (similar + different);
    }
};

/// The bars run from the least similar mix to the most, and their colours say which is which.
void addMixBars(Figure& figure, std::vector<MixBar> bars) {
    std::stable_sort(bars.begin(), bars.end(),
                     [](const MixBar& a, const MixBar& b) { return a.rank() < b.rank(); });
    figure.barsStandAlone = true;
    figure.series = {
        {"untuned", {}, Series::Kind::Bars, {.hue = Hue::Grey}},
        {"different", Text::tr("Unlike the target"), Series::Kind::Bars, {.hue = Hue::Vermilion}},
        {"mixed", Text::tr("Mixed"), Series::Kind::Bars, {.hue = Hue::PaleBlue}},
        {"similar", Text::tr("Like the target"), Series::Kind::Bars}};
    for (const MixBar& bar : bars) {
        const std::size_t kind =
            bar.similar == 0 ? (bar.different > 0 ? 1 : 0) : (bar.different > 0 ? 2 : 3);
        figure.series[kind].add(static_cast<double>(figure.x.categories.size()), bar.value,
                                bar.interval);
        figure.x.categories.push_back(stages::mixInWords(bar.similar, bar.different));
    }
    std::erase_if(figure.series, [](const Series& series) { return series.x.empty(); });
}

Figure transferFigure(const TransferOutcome& outcome, const TaskWorld& world) {
    Figure figure{.id = "accuracy",
                  .title = Text::tr("Accuracy after fine-tuning"),
                  .x = {.title = Text::tr("Tasks fine-tuned on")},
                  .y = {.title = Text::tr("Accuracy on the target"), .low = 0, .high = 1}};
    std::vector<MixBar> bars;
    for (std::size_t mix = 0; mix < outcome.accuracies.size(); ++mix)
        bars.push_back({mixes[mix].similar, mixes[mix].different, outcome.accuracies[mix].mean(),
                        outcome.interval(mix)});
    addMixBars(figure, bars);
    figure.series.push_back(
        Series::level("none", Text::tr("Before fine-tuning"), bars[0].value, Look::guide()));
    const auto gap = outcome.gapInterval();
    bool areAlike = true;
    for (int task = 1; task < world.tasks(); ++task)
        areAlike =
            areAlike && world.divergence(world.task(task)) == world.divergence(world.task(0));
    figure.caption =
        (outcome.ranking.size() == 1
             ? Text::tr("The only task is both the nearest and the farthest. Raise $H$.")
         : areAlike ? Text::tr("All tasks are equally similar, so only chance makes the nearest "
                               "give %1, and the farthest %2.")
         : !gap ? Text::tr("One similar task gives %1, and one dissimilar task %2. One seed cannot "
                           "say whether that is noise.")
         : gap->low > 0  ? Text::tr("One similar task gives %1, and one dissimilar task only %2.")
         : gap->high < 0 ? Text::tr("One similar task gives only %1, and one dissimilar task %2: "
                                    "the reverse of the paper.")
                         : Text::tr("One similar task gives %1, and one dissimilar task %2: the "
                                    "same, within the noise."))
            .arg(Text::percent(bars[2].value))
            .arg(Text::percent(bars[1].value));
    return figure;
}

Figure transferTable(const TransferOutcome& outcome) {
    Table table{{Text::tr("Mix"), Text::tr("Tasks, first seed"), Text::tr("Accuracy"),
                 Text::tr("95% from"), Text::tr("to")}};
    for (std::size_t mix = 0; mix < outcome.accuracies.size(); ++mix) {
        std::vector<Text> tasks;
        for (const int task : tasksOf(mixes[mix], outcome.ranking))
            tasks.push_back(Text::count(task + 1));
        const Interval interval = outcome.interval(mix);
        table.rows.push_back({{mixName(mixes[mix])},
                              {Text::joined(tasks, ", ")},
                              Table::Cell::fixed(outcome.accuracies[mix].mean(), 3),
                              Table::Cell::fixed(interval.low, 3),
                              Table::Cell::fixed(interval.high, 3)});
    }
    return {.id = "table",
            .title = Text::tr("The mixes, in the task world"),
            .caption = Text::tr("These are the paper's names. Sim tasks are those learned nearest "
                                "to the target, and Diff the "
                                "farthest. Seeds: %1.")
                           .arg(outcome.accuracies[0].size()),
            .table = table};
}

Result runTransfer(const Settings& settings, const Context& context) {
    const int seeds = settings.integer("transfer_seeds");
    const stages::NamedWorld named = stages::taskWorld(settings);
    TransferOutcome outcome;
    const auto draw = [&] {
        Result drawn = named.emptyResult();
        drawn.figures = {transferFigure(outcome, named.world), transferTable(outcome)};
        return drawn;
    };
    Pace pace;
    for (int seed = 0; seed < seeds; ++seed) {
        context.progress(Text::tr("Fine-tuning and testing"), static_cast<double>(seed) / seeds);
        addSeed(outcome, seed, named, settings, context);
        if (pace.due())
            context.show(draw);
    }

    Result result = context.detail == Detail::Summary ? named.emptyResult() : draw();
    Datum accuracy;
    Datum intervals;
    for (std::size_t mix = 0; mix < mixes.size(); ++mix) {
        const bool isPossible = mix < outcome.accuracies.size();
        accuracy.add(mixes[mix].key, isPossible ? Datum(outcome.accuracies[mix].mean()) : Datum());
        intervals.add(mixes[mix].key, isPossible ? Datum(outcome.interval(mix)) : Datum());
    }
    result.summary =
        Datum::Record{{"accuracy", accuracy},
                      {"accuracy_interval", intervals},
                      {"gap", outcome.gap.size() > 0 ? Datum(outcome.gap.mean()) : Datum()},
                      {"gap_interval", outcome.gapInterval()}};
    if (outcome.accuracies.size() < mixes.size())
        result.notices.push_back(Text::tr("Mixes of more tasks than $H$ = %1 are left out.")
                                     .arg(settings.count("tasks")));
    return result;
}

Equation transferEquation(const Settings& settings) {
    return {stages::taskFormula(settings),
            Text::tr("Each task is part target and part rival. The model takes %1 Adam steps on a "
                     "mix of tasks, and is then prompted with the target.")
                .arg(fineTuningSteps),
            Text::tr("Song et al., §5.2, Table 1"),
            Text::tr("Does extra training help in-context learning? Compare tasks that are like "
                     "the target with tasks that are not.")};
}

SummaryFields transferFields() {
    return {{"accuracy", Text::tr("Accuracy"),
             Text::tr("For each mix, such as none or 1Sim, this holds the share of prompts that "
                      "get the target topic, as the mean over transfer_seeds. A mix of more tasks "
                      "than there are is null."),
             SummaryField::SampledShare},
            {"gap", Text::tr("Gap"),
             Text::tr("This is the accuracy of 1Sim less that of 1Diff, paired by seed. It is null "
                      "with one task."),
             SummaryField::WithInterval}};
}

Equation transferTableEquation(const Settings& settings) {
    Equation equation = transferEquation(settings);
    equation.point = Text::tr(
        "These are the numbers behind the Transfer tab, laid out for comparison with the paper.");
    return equation;
}

} // namespace

Experiment transferExperiment() {
    return {.name = "transfer",
            .title = Text::tr("Transfer"),
            .about = Text::tr("Fine-tunes on similar and dissimilar tasks, and tests in context on "
                              "the target (Table 1)."),
            .page = "concepts",
            .section = Text::tr("When it works"),
            .parameters =
                stages::conceptKeys() + Keys{"contexts", "weighting", "weight_ratio", "weights",
                                             "wrong_examples", "trials", "transfer_seeds"},
            .figures = {"accuracy", "table"},
            .fields = transferFields(),
            .mainField = "accuracy.1Sim",
            .compute = runTransfer,
            .idle =
                [](const Settings& settings) {
                    return stages::idleWeightKeys(settings) + stages::idleWorldKeys(settings);
                },
            .views = {{Text::tr("Transfer"), transferEquation, {{"accuracy"}}},
                      {Text::tr("Table 1"), transferTableEquation, {{"table"}}, "transfer-table"}},
            .mainKeys = {"contexts", "tasks", "similarity", "task_signal"}};
}

} // namespace icl
