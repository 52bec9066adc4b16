#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/experiments/stacked_prompts/prediction_figures.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/experiments/stacked_prompts/typical_prompt.h"
#include "core/worlds/topics/weights.h"

#include <set>

namespace icl {
namespace {

constexpr Count shiftCurveTrials = 2000;
constexpr Count previewTrials = 500;

/// These plot word, topic and class accuracy against some quantity, beside the theory's topic
/// accuracy.
struct AccuracyCurves {
    void add(double x, const Predictions& seen, const PromptModel& model,
             std::span<const double> weights) {
        word.add(x, seen.words);
        topic.add(x, seen.topics[model.target]);
        wordClass.add(x, seen.classes[0]);
        if (const auto expected = gaussianTopicAccuracy(model, weights))
            theory.add(x, *expected);
    }

    Figure figure(Axis x, const char* symbol, double current) const {
        Figure drawn{.x = std::move(x),
                     .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
                     .series = {topic, wordClass, word}};
        if (!theory.x.empty())
            drawn.series.push_back(theory);
        drawn.series.push_back(Series::current(
            Text::formula("%1 = %2").arg(Text::formula(symbol)).arg(Text::number(current)),
            current));
        return drawn;
    }

    Series word{"word", Text::tr("Whole word"), Series::Kind::Line, {.weight = 1.5}};
    Series topic{"topic",
                 Text::tr("Topic"),
                 Series::Kind::Line,
                 {.hue = Hue::Green, .marker = Marker::Circle, .weight = 0.7}};
    Series wordClass{"class",
                     Text::tr("Class"),
                     Series::Kind::Line,
                     {.hue = Hue::Vermilion, .marker = Marker::Square, .weight = 0.7}};
    Series theory{"theory",
                  Text::tr("Topic, in theory"),
                  Series::Kind::Line,
                  {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.6}};
};

Figure contextsFigure(const Settings& settings, const ValueMatrix& values, PromptTrials prompts,
                      const Context& context) {
    const int current = settings.integer("contexts");
    const int most = current <= 32 ? 32 : static_cast<int>(roundUp(current));
    std::set<int> grid{0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, most};
    for (int contexts = 100; contexts < most; contexts *= 4)
        grid.insert(contexts);

    AccuracyCurves curves;
    for (const int contexts : grid) {
        prompts.weights = positionWeights(settings, contexts);
        const auto seen = predictPrompts(
            values, prompts, std::span(prompts.weights).last(1), context.workers,
            [&](const std::vector<Predictions>& soFar) {
                const double done = static_cast<double>(soFar[0].topics[0].trials) /
                                    static_cast<double>(prompts.trials);
                context.progress(Text::tr("Varying $n$"), (contexts * done + 1) / (most + 1));
            });
        curves.add(contexts, seen[0], prompts.model, prompts.weights);
    }
    Figure figure = curves.figure({.title = Text::tr("Context examples, $n$"),
                                   .low = 0,
                                   .high = most,
                                   .scale = Scale::Counts,
                                   .whole = true},
                                  "$n$", current);
    figure.id = "contexts";
    figure.title = Text::tr("Accuracy against $n$");
    figure.caption = Text::tr("Whole words: %1 right with no example, %2 with one, and %3 with %4.")
                         .arg(Text::percent(curves.word.y[0]))
                         .arg(Text::percent(curves.word.y[1]))
                         .arg(Text::percent(curves.word.y.back()))
                         .arg(most);
    figure.caption = evidence::sentences({figure.caption, stages::stretchedWeights(settings),
                                          evidence::trialsPerPoint(prompts.trials)});
    return figure;
}

/// Names the weights whose accuracy cannot be told from the highest.
Text bestRangeCaption(const Series& words) {
    const auto best = std::max_element(words.y.begin(), words.y.end()) - words.y.begin();
    std::vector<double> asGood;
    for (std::size_t index = 0; index < words.x.size(); ++index) {
        if (words.high[index] >= words.low[best])
            asGood.push_back(words.x[index]);
    }
    return (asGood.size() == words.x.size() ? Text::tr("No weight is clearly better than another.")
            : asGood.size() == 1            ? Text::tr("Whole words do best near %1, at %3.")
                                 : Text::tr("Whole words do best from %1 to %2, at up to %3."))
        .arg(Text::number(asGood.front()))
        .arg(Text::number(asGood.back()))
        .arg(Text::percent(words.y[best]));
}

/// Names the longest unbroken run of weights at which both intervals lie above 95%.
Text safeRangeCaption(const AccuracyCurves& curves) {
    constexpr double good = 0.95;
    const std::vector<double>& grid = curves.topic.x;
    std::size_t longest = 0;
    std::size_t last = 0;
    for (std::size_t index = 0, run = 0; index < grid.size(); ++index) {
        run = std::min(curves.topic.low[index], curves.wordClass.low[index]) >= good ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            last = index;
        }
    }
    if (longest == 0)
        return bestRangeCaption(curves.word);
    return (longest == 1 ? Text::tr("Topic and class are both 95% right at %1.")
                         : Text::tr("Topic and class are both 95% right from %1 to %2."))
        .arg(Text::number(grid[last + 1 - longest]))
        .arg(Text::number(grid[last]));
}

Figure queryWeightFigure(const ValueMatrix& values, PromptTrials prompts, const Context& context) {
    const double current = prompts.weights.back();
    const bool hasContexts = prompts.weights.size() > 1;
    if (!hasContexts)
        prompts.weights = {0.5, 0.5};
    constexpr int intervals = 40;
    std::vector<double> grid;
    for (int step = 0; step <= intervals; ++step)
        grid.push_back(static_cast<double>(step) / intervals);
    context.progress(Text::tr("Varying the query's weight"), 0);
    const std::vector<Predictions> seen = predictPrompts(values, prompts, grid, context.workers);

    AccuracyCurves curves;
    curves.topic.look.marker = curves.wordClass.look.marker = Marker::None;
    curves.wordClass.look.dash = Dash::DashDotted;
    for (std::size_t index = 0; index < grid.size(); ++index)
        curves.add(grid[index], seen[index], prompts.model,
                   weights::withWeight(prompts.weights, prompts.weights.size() - 1, grid[index]));
    Figure figure =
        curves.figure({.title = Text::tr("The query's weight, $a_{n+1}$"), .low = 0, .high = 1},
                      "$a_{n+1}$", current);
    if (const auto safe = stages::classSafeWeight(prompts.model, values))
        figure.series.push_back(
            Series::upright("class-safe", stages::classSafeName(), *safe, Look::guide()));
    figure.id = "query-weight";
    figure.title = hasContexts ? Text::tr("Accuracy against the query's weight")
                               : Text::tr("Accuracy against the query's weight, if $n$ were 1");
    figure.caption =
        evidence::sentences({safeRangeCaption(curves), evidence::trialsPerPoint(prompts.trials)});
    return figure;
}

Datum summariseShift(const std::vector<Predictions>& seen, const PromptTrials& prompts) {
    Datum summary;
    addAccuracies(summary, seen, prompts.model.target);
    summary.add("class_safe_weight", stages::classSafeWeight(prompts.model));
    summary.add("topic_accuracy_gaussian", gaussianTopicAccuracy(prompts.model, prompts.weights));
    addHistograms(summary, seen);
    summary.add("weights", prompts.weights);
    return summary;
}

Result runShift(const Settings& settings, const Context& context) {
    PromptTrials prompts = stages::promptTrials(settings);
    const std::array queryWeights{1.0, prompts.weights.back()};
    const auto draw = [&](const std::vector<Predictions>& seen) {
        Result drawn{.figures = {topicsFigure(seen, prompts)}};
        if (context.detail == Detail::Full)
            drawn.figures.push_back(classesFigure(seen, prompts));
        return drawn;
    };

    const ValueMatrix values =
        stages::predictor(settings, context, [&](const TrainingRecord& soFar) {
            context.show([&] {
                PromptTrials few = prompts;
                few.trials =
                    std::min(prompts.trials, 1 + previewTrials / std::ssize(prompts.weights));
                return draw(predictPrompts(soFar.values, few, queryWeights, context.workers));
            });
        });
    Pace pace;
    const std::vector<Predictions> seen = predictPrompts(
        values, prompts, queryWeights, context.workers, [&](const std::vector<Predictions>& soFar) {
            stages::reportPredicting(soFar, prompts, context);
            if (pace.due())
                context.show([&] { return draw(soFar); });
        });

    Result result = context.detail == Detail::Summary ? Result() : draw(seen);
    if (context.detail != Detail::Summary)
        result.figures.push_back(typicalPromptFigure(values, prompts, context.workers));
    result.summary = summariseShift(seen, prompts);
    result.notices = stages::predictorNotices(settings);
    if (context.detail != Detail::Full)
        return result;
    context.show([&] { return result; });
    prompts.trials = std::min(prompts.trials, shiftCurveTrials);
    result.figures.push_back(queryWeightFigure(values, prompts, context));
    result.figures.push_back(contextsFigure(settings, values, prompts, context));
    result.arrays = {{"weights-predictor", [values] { return stages::toArray(values.dense()); }}};
    if (settings.text("predictor") != "closed-form" && result.notices.empty())
        result.notices.push_back(
            prompts.overAllTargets
                ? Text::tr("Every topic is the target in turn, and is drawn as “%1”. The intervals "
                           "are for this fitted model's mean over them.")
                      .arg(lexicon::topicName(prompts.model.target))
                : Text::tr("The intervals are for this one fitted model. Another "
                           "seed trains another model, whose shares may lie outside them."));
    return result;
}

Equation shiftEquation(const Settings& settings) {
    return {stages::stackedFormula(settings),
            Text::tr("The scores mix each example's mean column with the query's. The highest "
                     "topic and class win."),
            Text::tr("Song et al., §3.2, Claim 1, Fig. 3"),
            Text::tr("The examples supply the topic and the query supplies the class, so the right "
                     "word needs attention on both.")};
}

SummaryFields shiftFields() {
    const SummaryFields own{
        {"topic_accuracy_gaussian", Text::tr("Topic accuracy, approximated"),
         Text::tr(
             "The closed form would have this topic accuracy with context if the topics' "
             "counts were Gaussian. It is null unless prompt_topics and wrong_examples are 0."),
         SummaryField::Share},
        {"weights", Text::tr("Position weights"),
         Text::tr(
             "This lists the share of attention that each example gets, and last the query's."),
         SummaryField::Share}};
    return own + accuracyFields() + histogramFields() + stages::classSafeFields();
}

} // namespace

Experiment shiftExperiment() {
    return {.name = "shift",
            .title = Text::tr("Topic shift"),
            .about = Text::tr("Measures how a stacked prompt moves the predicted topic and class "
                              "(Claim 1, Fig. 3)."),
            .page = "shift",
            .section = Text::tr("How it works"),
            .parameters = stages::trainingKeys() + Keys{"predictor"} + stages::promptKeys(),
            .figures = {"topics", "classes", "contexts", "query-weight", "prompt"},
            .fields = shiftFields(),
            .mainField = "topic_accuracy_icl",
            .compute = runShift,
            .idle = stages::idlePromptKeys,
            .memory = stages::predictorBytes,
            .memoryKey = "sequences",
            .views = {{Text::tr("Topic shift"),
                       shiftEquation,
                       {{"topics", "classes"}, {"contexts", "query-weight"}}}},
            .mainKeys = {"topics", "classes", "coherence", "contexts", "weights", "wrong_examples"},
            .effect = stages::effectOnShift,
            .outputs = [](const Settings&) { return Keys{"weights-predictor.npy"}; }};
}

} // namespace icl
