#include "core/experiments/gpt2/testing.h"

namespace icl {
namespace {

using Trials = std::map<Count, jobs::Trial>;

/// 0, the powers of two below k, and k.
std::vector<Count> demonstrationCounts(Count most) {
    std::vector<Count> counts{0};
    for (Count count = 1; count < most; count *= 2)
        counts.push_back(count);
    if (most > 0)
        counts.push_back(most);
    return counts;
}

Text gainCaption(const Trials& trials, const jobs::Examiner& examiner) {
    const gpt2::Grader& grader = examiner.grader();
    const auto most = trials.rbegin()->second.predictions();
    const Text with = Text::percent(grader.accuracy(most).value);
    if (trials.size() == 1)
        return Text::tr("%1 with no demonstrations. Raise $k$ to see a curve.").arg(with);
    const std::vector none(most.size(), trials.at(0).predictions()[0]);
    const Interval gain = grader.gain(most, none).interval;
    return (gain.low > 0    ? Text::tr("Demonstrations lift it from %1 to %2.")
            : gain.high < 0 ? Text::tr("Demonstrations lower it from %1 to %2.")
                            : Text::tr("It goes from %1 to %2: within the noise."))
        .arg(Text::percent(grader.accuracy(none).value))
        .arg(with);
}

std::vector<Figure> curveFigures(const Trials& trials, const jobs::Examiner& examiner) {
    const gpt2::Grader& grader = examiner.grader();
    Axis counts{.title = parameter("demonstrations").title(),
                .low = 0,
                .high = 1.1 * static_cast<double>(std::max<Count>(1, trials.rbegin()->first)),
                .scale = Scale::Counts,
                .whole = true};
    const Series mean{"mean",
                      Text::tr("Mean, 95% over rows"),
                      Series::Kind::Line,
                      {.marker = Marker::Circle, .weight = 1.3}};
    const Series single{"draws",
                        Text::tr("One draw"),
                        Series::Kind::Points,
                        {.hue = Hue::Vermilion, .marker = Marker::Saltire, .weight = 0.7}};
    Figure accuracy{.id = "accuracy",
                    .title = Text::tr("Accuracy against demonstrations"),
                    .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
                    .series = {mean, single, examiner.majorityLine()}};
    Figure macroF1{
        .id = "macro-f1",
        .title = Text::tr("Macro-F1 against demonstrations"),
        .caption = Text::tr("Every label counts equally, so always giving one answer scores low."),
        .y = {.title = Text::tr("Macro-F1"), .low = 0, .high = 1},
        .series = {mean, single}};
    bool isWhole = true;
    for (const auto& [count, trial] : trials) {
        const auto at = static_cast<double>(count);
        counts.ticks.push_back(at);
        isWhole = isWhole && trial.isFinished();
        const std::vector<gpt2::Predictions> runs = trial.predictions();
        for (const auto& [figure, grade] :
             {std::pair{&accuracy, &gpt2::Grader::accuracy}, {&macroF1, &gpt2::Grader::macroF1}}) {
            if (runs.empty())
                continue;
            const gpt2::Estimate all = (grader.*grade)(runs);
            figure->series[0].add(at, all.value, all.interval);
            for (std::size_t draw = 0; runs.size() > 1 && draw < runs.size(); ++draw)
                figure->series[1].add(at, (grader.*grade)({&runs[draw], 1}).value);
        }
    }
    for (Figure* figure : {&accuracy, &macroF1}) {
        figure->x = counts;
        if (figure->series[1].x.empty())
            figure->series.erase(figure->series.begin() + 1);
    }
    if (isWhole) {
        accuracy.caption = examiner.captioned(gainCaption(trials, examiner));
        macroF1.caption = examiner.captioned(macroF1.caption);
        const double majority = grader.majority().value();
        macroF1.series.push_back(examiner.majorityLine());
        macroF1.series.back().y = {2 * majority / (1 + majority) /
                                   static_cast<double>(grader.labelsThatOccur())};
    }
    return {accuracy, macroF1};
}

void addGrade(Datum& summary, const std::string& name, const std::vector<gpt2::Predictions>& runs,
              const std::function<gpt2::Estimate(std::span<const gpt2::Predictions>)>& grade) {
    Sample draws;
    for (const gpt2::Predictions& run : runs)
        draws.add(grade({&run, 1}).value);
    const gpt2::Estimate all = grade(runs);
    summary.add(name, all.value);
    summary.add(name + "_interval", all.interval);
    summary.add(name + "_deviation", draws.deviation());
}

Result runGpt2Icl(const Settings& settings, const Context& context) {
    jobs::Workbench bench(settings, context);
    const LoadedTask task = bench.target();
    const jobs::Examiner examiner(bench, task);
    const Count asked = settings.count("demonstrations");
    Trials trials;
    for (const Count count :
         context.detail == Detail::Summary ? std::vector{asked} : demonstrationCounts(asked)) {
        for (const jobs::Sitting& sitting :
             (trials[count] = examiner.trial(count, bench.folder().identity())).sittings)
            sitting.plan();
    }
    bench.start(bench.inferenceBytes());

    // Draw by draw, so that a whole curve appears early.
    for (std::size_t draw = 0; draw < trials.at(asked).sittings.size(); ++draw) {
        for (auto& [count, trial] : trials) {
            if (draw >= trial.sittings.size() || trial.sittings[draw].isFinished())
                continue;
            trial.sittings[draw].sit(bench.network(), Text::tr("Testing with $k$ = %1").arg(count));
            context.show([&] { return Result{.figures = curveFigures(trials, examiner)}; });
        }
    }

    const gpt2::Grader& grader = examiner.grader();
    const std::vector<gpt2::Predictions> runs = trials.at(asked).predictions();
    addGrade(bench.result.summary, "accuracy", runs,
             [&](auto some) { return grader.accuracy(some); });
    addGrade(bench.result.summary, "macro_f1", runs,
             [&](auto some) { return grader.macroF1(some); });
    examiner.report(trials.at(asked));
    if (context.detail == Detail::Summary)
        return bench.finish();
    bench.result.figures = curveFigures(trials, examiner);
    std::string csv = jobs::Examiner::csvHeader("k");
    for (const auto& [count, trial] : trials)
        csv += examiner.csvRows(std::to_string(count), trial);
    bench.result.files = {NamedFile::holding("predictions.csv", std::move(csv))};
    return bench.finish();
}

Equation gpt2IclEquation(const Settings& settings) {
    return {jobs::scoreFormula(settings),
            Text::tr("The answer with the best score is the prediction. Nothing is trained: the "
                     "demonstrations are all that the model learns from."),
            Text::tr("Song et al., §5; Min et al. 2022")};
}

} // namespace

Experiment gpt2IclExperiment() {
    return jobs::onTasksPage(
        {.name = "gpt2-icl",
         .title = Text::tr("GPT-2 accuracy"),
         .about = Text::tr("Tests a real GPT-2 on a task, with more and more demonstrations."),
         .parameters = jobs::taskKeys() + Keys{"demonstrations", "test_examples", "draws"},
         .figures = {"accuracy", "macro-f1"},
         .mainField = "accuracy",
         .compute = runGpt2Icl,
         .views = {{Text::tr("Accuracy"), gpt2IclEquation, {{"accuracy", "macro-f1"}}}},
         .ownGroup = Parameter::Group::Gpt2Testing});
}

} // namespace icl
