#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/worlds/topics/attention/weight_learning.h"
#include "core/worlds/topics/weights.h"

#include <atomic>

namespace icl {
namespace {

/// The weights are learned this many times. Their mean is reported, with its interval.
constexpr Count weightLearnings = 5;
constexpr Count weightFrames = 60;
constexpr Count mostHeldOutPrompts = 4000;

struct LearnedWeights {
    std::vector<Count> steps;
    std::vector<std::vector<Eigen::VectorXd>>
        histories; ///< Each learning has one for each step listed.

    std::vector<Sample> at(std::size_t frame) const {
        std::vector<Sample> each(histories[0][0].size());
        for (const auto& history : histories) {
            for (Eigen::Index index = 0; index < history[frame].size(); ++index)
                each[index].add(history[frame](index));
        }
        return each;
    }
    /// Samples a_n − a_1, which Assumption 2 takes to be positive.
    Sample rise() const {
        Sample gaps;
        for (const auto& history : histories) {
            if (const Eigen::VectorXd& last = history.back(); last.size() > 2)
                gaps.add(last(last.size() - 2) - last(0));
        }
        return gaps;
    }
};

LearnedWeights learnRepeatedly(const ValueMatrix& values, int contexts, const Settings& settings,
                               const Context& context) {
    const Count steps = settings.count("weight_steps");
    LearnedWeights learned{{0}, std::vector<std::vector<Eigen::VectorXd>>(weightLearnings)};
    // Frames thin out quadratically, because most of the learning happens early.
    for (Count frame = 1; frame <= weightFrames; ++frame) {
        if (const Count step = steps * frame * frame / (weightFrames * weightFrames);
            step > learned.steps.back())
            learned.steps.push_back(step);
    }
    std::atomic<Count> done = 0;
    context.workers.forEach(weightLearnings, [&](Count learning) {
        learned.histories[learning] = learnWeights(
            values, stages::promptModel(settings), contexts, learned.steps,
            Random(stages::stream(settings, "weights"), learning),
            [&] {
                context.progress(Text::tr("Learning the weights"),
                                 static_cast<double>(++done) /
                                     static_cast<double>(steps * weightLearnings));
            },
            context.workers);
    });
    return learned;
}

/// Returns the losses of each candidate, on the same fresh prompts.
std::vector<std::vector<double>> heldOutLosses(const ValueMatrix& values,
                                               const PromptTrials& prompts,
                                               const std::vector<std::vector<double>>& candidates,
                                               const Workers& workers) {
    constexpr Count grain = 20;
    const Count count = std::min(prompts.trials, mostHeldOutPrompts);
    std::vector<std::vector<double>> losses(candidates.size(), std::vector<double>(count));
    workers.forRanges(count, grain, [&](Count first, Count end) {
        WeightedPrompt prompt(values, prompts.model, static_cast<int>(prompts.weights.size()) - 1);
        for (Count trial = first; trial < end; ++trial) {
            workers.checkpoint();
            Random random(prompts.stream, trial);
            prompt.draw(random);
            for (std::size_t index = 0; index < candidates.size(); ++index)
                losses[index][trial] = prompt.loss(Eigen::Map<const Eigen::VectorXd>(
                    candidates[index].data(), std::ssize(prompts.weights)));
        }
    });
    return losses;
}

Figure weightBarsFigure(const std::vector<Sample>& weights, std::optional<double> safe,
                        Count step) {
    Figure figure{.id = "weights",
                  .title = Text::tr("Learned weights"),
                  .caption = Text::tr("Step %1: the query has %2 of the attention.")
                                 .arg(step)
                                 .arg(Text::fixed(weights.back().mean(), 2)),
                  .y = {.title = Text::tr("Share of the attention"), .low = 0, .high = 1},
                  .series = {{"weights", Text::tr("Learned $a_i$"), Series::Kind::Bars}}};
    for (const Sample& weight : weights) {
        const auto number = std::ssize(figure.x.categories);
        figure.series[0].add(static_cast<double>(number), weight.mean(),
                             weight.interval().value_or(Interval()));
        figure.x.categories.push_back(&weight == &weights.back()
                                          ? Text::tr("query")
                                          : Text::formula("$a_{%1}$").arg(number + 1));
    }
    if (safe)
        figure.series.push_back(
            Series::level("class-safe", stages::classSafeName(), *safe, Look::guide()));
    return figure;
}

Text noExampleCaption() {
    return Text::tr("With no example, the query has all the attention. Raise $n$.");
}

Text learnedCaption(const Sample& queryWeight, std::optional<double> safe) {
    const Interval found = queryWeight.interval().value_or(Interval{0, 1});
    // Two decimals are shown, so a smaller lead would read as none.
    constexpr double shown = 0.01;
    const Text query = !safe ? Text::tr("The query learns a weight of %1.")
                       : found.low > *safe + shown
                           ? Text::tr("The query learns a weight of %1, above the class-safe %2.")
                       : found.high < *safe - shown
                           ? Text::tr("The query learns a weight of %1, below the class-safe %2.")
                           : Text::tr("The query learns a weight of %1, about the class-safe %2.");
    return query.arg(Text::fixed(queryWeight.mean(), 2)).arg(Text::fixed(safe.value_or(0), 2));
}

/// Sets the examples' learned weights beside weights that rise as the paper assumes.
Figure riseFigure(const LearnedWeights& learned, bool isOwnSize) {
    std::vector<Sample> examples = learned.at(learned.steps.size() - 1);
    const double theirShare = 1 - examples.back().mean();
    examples.pop_back();
    const int count = static_cast<int>(examples.size());
    const std::vector<double> rising = weights::geometric(count - 1, 2);
    Series assumed{"assumed", Text::tr("If each doubled"), Series::Kind::Bars, {.hue = Hue::Grey}};
    Series found{"weights", Text::tr("Learned $a_i$"), Series::Kind::Bars};
    for (int index = 0; index < count; ++index) {
        assumed.add(index + 1, theirShare * rising[index]);
        found.add(index + 1, examples[index].mean(),
                  examples[index].interval().value_or(Interval()));
    }
    const Sample rise = learned.rise();
    return {.id = "rise",
            .title =
                isOwnSize
                    ? Text::tr("Do later examples get more weight?")
                    : Text::tr("Do later examples get more weight, if $n$ were %1?").arg(count),
            .caption =
                evidence::sign(rise) == 0
                    ? Text::tr("The first and the last example weigh the same, within the noise.")
                    : Text::tr("The last example's weight differs from the first's by %1.")
                          .arg(Text::number(rise.mean(), 2)),
            .x = {.title = Text::tr("Example"), .low = 0.4, .high = count + 0.6, .whole = true},
            .y = {.title = Text::tr("Share of the attention"), .low = 0},
            .series = {assumed, found}};
}

/// Names the query weights whose loss cannot be told from the least.
Text leastLossCaption(const Series& curve, const std::vector<std::vector<double>>& losses) {
    if (curve.x.size() == 1)
        return noExampleCaption();
    const auto least = std::min_element(curve.y.begin(), curve.y.end()) - curve.y.begin();
    std::vector<double> asGood;
    for (std::size_t index = 0; index < losses.size(); ++index) {
        if (evidence::sign(evidence::differences(losses[index], losses[least])) == 0)
            asGood.push_back(curve.x[index]);
    }
    const Text where = asGood.size() == losses.size()
                           ? Text::tr("No weight has a clearly lower loss than another.")
                       : asGood.size() == 1
                           ? Text::tr("On fresh prompts the loss is least near %1.")
                           : Text::tr("On fresh prompts the loss is least between %1 and %2.");
    return evidence::sentences(
        {where.arg(Text::number(asGood.front())).arg(Text::number(asGood.back())),
         evidence::trialsPerPoint(std::ssize(losses[0]))});
}

Figure weightLossFigure(const ValueMatrix& values, const PromptTrials& prompts,
                        const Workers& workers) {
    constexpr int intervals = 20;
    const std::size_t query = prompts.weights.size() - 1;
    std::vector<std::vector<double>> grid;
    for (int step = query == 0 ? intervals : 0; step <= intervals; ++step)
        grid.push_back(
            weights::withWeight(prompts.weights, query, static_cast<double>(step) / intervals));
    const auto losses = heldOutLosses(values, prompts, grid, workers);
    Series curve{"loss",
                 Text::tr("Loss"),
                 Series::Kind::Line,
                 {.marker = query == 0 ? Marker::Circle : Marker::None}};
    for (std::size_t index = 0; index < grid.size(); ++index) {
        const Sample loss = Sample::of(losses[index]);
        curve.add(grid[index].back(), loss.mean(), loss.interval().value_or(Interval{NAN, NAN}));
    }
    Figure figure{.id = "loss",
                  .title = Text::tr("What the descent follows"),
                  .caption = leastLossCaption(curve, losses),
                  .x = {.title = Text::tr("The query's weight, $a_{n+1}$"), .low = 0, .high = 1},
                  .y = {.title = Text::tr("Masked loss")},
                  .series = {curve, Series::upright("learned", Text::tr("Fitted"),
                                                    prompts.weights.back(), Look::current())}};
    if (const auto safe = stages::classSafeWeight(prompts.model, values))
        figure.series.push_back(
            Series::upright("class-safe", stages::classSafeName(), *safe, Look::guide()));
    return figure;
}

/// `losses` and `seen` are for equal weights, and then for the learned ones.
Figure outcomeFigure(const std::vector<Sample>& losses, const std::vector<Predictions>& seen,
                     int target) {
    Table table{{Text::tr("Weights"), Text::tr("Loss"), Text::tr("± error"),
                 Text::tr("Topic right"), Text::tr("Class right")}};
    const std::array names{Text::tr("Equal"), Text::tr("Fitted")};
    for (const int kind : {0, 1})
        table.rows.push_back({{names[kind]},
                              Table::Cell::fixed(losses[kind].mean(), 3),
                              Table::Cell::fixed(losses[kind].standardError(), 3),
                              Table::Cell::fixed(seen[kind].topics[target].value(), 3),
                              Table::Cell::fixed(seen[kind].classes[0].value(), 3)});
    const int side = evidence::change(seen[0].topics[target], seen[1].topics[target]);
    return {
        .id = "outcome",
        .title = Text::tr("Before and after"),
        .caption = Text::joined(
            {side < 0 ? Text::tr("The fitted weights have a price: the topic is right less often.")
             : side > 0 ? Text::tr("With the fitted weights the topic is right more often.")
                        : Text::tr("The topic is right as often, within the noise."),
             Text::tr("Losses are over %1 prompts, and shares over %2.")
                 .arg(losses[0].size())
                 .arg(seen[0].classes[0].trials)},
            " "),
        .table = table};
}

Result runLearnWeights(const Settings& settings, const Context& context) {
    const ValueMatrix values = stages::predictor(settings, context);
    const LearnedWeights learned =
        learnRepeatedly(values, settings.integer("contexts"), settings, context);
    const std::vector<Sample> last = learned.at(learned.steps.size() - 1);
    PromptTrials prompts = stages::promptTrials(settings, {});
    std::vector<std::optional<Interval>> intervals;
    for (const Sample& weight : last) {
        prompts.weights.push_back(weight.mean());
        intervals.push_back(weight.interval());
    }

    Result result{.notices = stages::predictorNotices(settings)};
    if (context.detail != Detail::Summary) {
        const auto safe = stages::classSafeWeight(prompts.model, values);
        Figure& bars =
            result.figures.emplace_back(weightBarsFigure(last, safe, learned.steps.back()));
        bars.caption =
            last.size() == 1 ? noExampleCaption()
            : values.dense().isZero(0)
                ? Text::tr("The model's scores are all 0, so the weights stay as they began.")
                : learnedCaption(last.back(), safe);
        constexpr std::size_t mostFilmedBars = 1000;
        for (std::size_t frame = 0;
             frame + 1 < learned.steps.size() && last.size() <= mostFilmedBars; ++frame)
            bars.film.push_back(weightBarsFigure(learned.at(frame), safe, learned.steps[frame]));
    }

    context.show([&] { return result; });

    PromptTrials equal = prompts;
    equal.weights = weights::geometric(settings.integer("contexts"), 1);
    const auto each =
        heldOutLosses(values, prompts, {equal.weights, prompts.weights}, context.workers);
    const std::vector losses{Sample::of(each[0]), Sample::of(each[1])};
    const auto predict = [&](const PromptTrials& trials) {
        return predictPrompts(values, trials, std::span(trials.weights).last(1), context.workers,
                              [&](const std::vector<Predictions>& soFar) {
                                  stages::reportPredicting(soFar, trials, context);
                              })[0];
    };
    const Predictions seen = predict(prompts);
    if (context.detail != Detail::Summary) {
        Text& caption = result.figures[0].caption;
        caption = Text::joined(
            {caption, Text::tr("It then gets the class right %2 of the time, and the topic %1: "
                               "least loss is not most answers right.")
                          .arg(Text::percent(seen.topics[prompts.model.target].value()))
                          .arg(Text::percent(seen.classes[0].value()))},
            " ");
    }
    result.summary =
        Datum::Record{{"query_weight", prompts.weights.back()},
                      {"query_weight_interval", intervals.back()},
                      {"class_safe_weight", stages::classSafeWeight(prompts.model)},
                      {"rise", last.size() > 2 ? Datum(learned.rise().mean()) : Datum()},
                      {"rise_interval", learned.rise().interval()}};
    result.summary.addMean("loss_equal", losses[0]);
    result.summary.addMean("loss", losses[1]);
    result.summary.addShare("topic_accuracy", seen.topics[prompts.model.target]);
    result.summary.addShare("class_accuracy", seen.classes[0]);
    result.summary.add("weights", prompts.weights);
    result.summary.add("weights_interval", intervals);
    if (context.detail == Detail::Full) {
        // Fewer examples than these could not show a rise.
        constexpr int fewest = 4;
        const bool isOwnSize = settings.integer("contexts") >= fewest;
        result.figures.push_back(riseFigure(
            isOwnSize ? learned : learnRepeatedly(values, fewest, settings, context), isOwnSize));
        result.figures.push_back(weightLossFigure(values, prompts, context.workers));
        result.figures.push_back(
            outcomeFigure(losses, {predict(equal), seen}, prompts.model.target));
    }
    return result;
}

Equation learnWeightsEquation(const Settings& settings) {
    return {Text::formula(
                R"(\text{min}_a \text{E} ‖W^V \sum_{i=1}^{%1} a_ix_i − u‖^2\quad \sum_i a_i = 1)")
                .arg(settings.count("contexts") + 1),
            Text::tr("The weights are fitted to the loss at the query's masks."),
            Text::tr("Song et al., Assumption 2"),
            Text::tr("Left to itself, how would a model share its attention? The paper assumes "
                     "that later examples get more.")};
}

SummaryFields learnWeightsFields() {
    const SummaryFields own{
        {"query_weight", Text::tr("Query weight"),
         Text::tr("The query learns this share of the attention, as the mean of five learnings."),
         SummaryField::SampledShare},
        {"rise", Text::tr("Rise of the weights"),
         Text::tr("This is the last example's learned weight less the first's. It is null with "
                  "fewer than two examples."),
         SummaryField::WithInterval},
        {"loss_equal", Text::tr("Loss, equal weights"),
         Text::tr("This is the squared error at the query's masks with equal weights, over at most "
                  "4,000 fresh prompts."),
         SummaryField::WithError},
        {"loss", Text::tr("Loss"), Text::tr("This is the same loss with the learned weights."),
         SummaryField::WithError},
        {"topic_accuracy", Text::tr("Topic accuracy"),
         Text::tr("With the learned weights, this share of the queries get the target topic."),
         SummaryField::SampledShare},
        {"class_accuracy", Text::tr("Class accuracy"),
         Text::tr("With the learned weights, this share of the queries get the class of their "
                  "first word."),
         SummaryField::SampledShare},
        {"weights", Text::tr("Learned weights"),
         Text::tr(
             "This lists the share of attention that each example gets, and last the query's."),
         SummaryField::SampledShare}};
    return own + stages::classSafeFields();
}

} // namespace

Experiment learnWeightsExperiment() {
    return {.name = "learn-weights",
            .title = Text::tr("Learned weights"),
            .about = Text::tr("Fits the position weights by gradient descent, to see whether they "
                              "rise as Assumption 2 has it."),
            .page = "shift",
            .section = Text::tr("How it works"),
            .parameters = stages::predictorKeys() + Keys{"contexts", "target", "answer_fraction",
                                                         "prompt_topics", "weight_steps", "trials",
                                                         "targets", "wrong_examples"},
            .figures = {"weights", "rise", "loss", "outcome"},
            .fields = learnWeightsFields(),
            .mainField = "query_weight",
            .compute = runLearnWeights,
            .idle = stages::idlePredictorKeys,
            .memory = stages::predictorBytes,
            .memoryKey = "sequences",
            .views = {{Text::tr("Learned weights"),
                       learnWeightsEquation,
                       {{"weights", "rise"}, {"loss", "outcome"}}}},
            .mainKeys = {"topics", "coherence", "contexts", "answer_fraction", "wrong_examples"}};
}

} // namespace icl
