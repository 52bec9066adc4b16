#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/one_prompt.h"
#include "core/experiments/stacked_prompts/prompt_edits.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/worlds/topics/attention/linear_prompt.h"

namespace icl {
namespace {

Keys comparisonKeys() {
    return stages::predictorKeys() + stages::promptKeys() + Keys{"sharpness"};
}

Figure kindsFigure(const Settings& settings, const ValueMatrix& values, const Context& context) {
    constexpr Count mostTrials = 2000;
    constexpr int mostContexts = 64;
    const std::array sharpnesses{0.0, shownSharpness(settings)};
    const Text linear = Text::tr("Linear, $β$ = %1");
    Figure figure{
        .id = "accuracy",
        .title = Text::tr("Topic and class both right"),
        .x = {.title = Text::tr("Context examples, $n$"),
              .low = 1,
              .high = mostContexts,
              .scale = Scale::Log},
        .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
        .series = {{"stacked", Text::tr("Stacked"), Series::Kind::Line, Look::category(0)},
                   {"linear", linear.arg(0), Series::Kind::Line, Look::category(1)},
                   {"sharp", linear.arg(Text::number(sharpnesses[1])), Series::Kind::Line,
                    Look::category(2)}}};
    PromptTrials prompts = stages::promptTrials(settings);
    prompts.trials = std::min(prompts.trials, mostTrials);
    PromptComparison seen;
    Text first;
    for (int contexts = 1; contexts <= mostContexts; contexts *= 2) {
        context.progress(Text::tr("Varying $n$"), contexts / (2.0 * mostContexts));
        prompts.weights = positionWeights(settings, contexts);
        seen = comparePrompts(values, prompts, logContextWeights(settings, contexts), sharpnesses,
                              context.workers);
        if (const std::optional<Share>& sharp = seen.linear[1]; contexts == 2 && sharp)
            first = Text::tr("At $n$ = 2: stacked %1, linear %2.")
                        .arg(Text::percent(seen.stacked.value()))
                        .arg(Text::percent(sharp->value()));
        figure.x.ticks.push_back(contexts);
        figure.series[0].add(contexts, seen.stacked);
        for (const int kind : {0, 1}) {
            if (const std::optional<Share>& share = seen.linear[kind])
                figure.series[1 + kind].add(contexts, *share);
        }
    }
    std::erase_if(figure.series, [](const Series& series) { return series.x.empty(); });
    const Text last =
        (seen.linear[1] ? Text::tr("At $n$ = %1: stacked %2, linear %3 at $β$ = %4.")
                        : Text::tr("At $n$ = %1: stacked %2. No example has any weight."))
            .arg(mostContexts)
            .arg(Text::percent(seen.stacked.value()))
            .arg(Text::percent(seen.linear[1].value_or(Share()).value()))
            .arg(Text::number(sharpnesses[1]));
    figure.caption = evidence::sentences({first, last, stages::stretchedWeights(settings),
                                          evidence::trialsPerPoint(prompts.trials)});
    return figure;
}

Result runPrompts(const Settings& settings, const Context& context) {
    WordEdits::parse(settings.text("word_edits")); // A slip is refused before the training.
    const ValueMatrix values = stages::predictor(settings, context);
    const OnePrompt prompt(settings, values, context.workers);
    Result result{.notices = prompt.notices()};
    for (const Text& notice : stages::predictorNotices(settings))
        result.notices.push_back(notice);
    if (context.detail != Detail::Summary)
        result.figures = {prompt.walkthrough(), prompt.examples(), prompt.comparison()};
    context.show([&] { return result; });

    // These do not depend on the one prompt, so an edit finds them ready.
    const std::string key = settings.fingerprint(comparisonKeys());
    const PromptComparison seen = *context.cache.get<PromptComparison>(
        "prompts " + key, sizeof(PromptComparison), context.workers,
        [&](const Cache::Observer<PromptComparison>&) {
            return comparePrompts(
                values, stages::promptTrials(settings),
                logContextWeights(settings, settings.integer("contexts")),
                std::array{settings.real("sharpness")}, context.workers,
                [&](double share) { context.progress(Text::tr("Predicting"), share); });
        });
    result.summary.addShare("accuracy_stacked", seen.stacked);
    result.summary.addShare("accuracy_linear", seen.linear[0]);
    prompt.summarise(result.summary);
    if (context.detail == Detail::Full)
        result.figures.push_back(*context.cache.get<Figure>(
            "prompt curves " + key, 4096, context.workers, [&](const Cache::Observer<Figure>&) {
                return kindsFigure(settings, values, context);
            }));
    return result;
}

Equation walkthroughEquation(const Settings& settings) {
    return {stages::stackedFormula(settings),
            Text::tr("Point at any stage to see what feeds it. Click a word to change it, or drag "
                     "an example's name to move it."),
            Text::tr("Song et al., §2.3, eqs 6 and 7"),
            Text::tr("To fill the blank, the model counts the topics and the classes in its "
                     "prompt, and answers with the winners.")};
}

Equation linearEquation(const Settings& settings) {
    return {
        Text::formula(
            R"(\hat{y} = \sum_{i=1}^{%1} σ_iy_i\quad σ_i ∝ a_i \text{exp}(βX_i · X_q)\quad β = %2)")
            .arg(settings.count("contexts"))
            .arg(Text::number(settings.real("sharpness"))),
        Text::tr("A stacked prompt reads every word. A linear one, shown here, only mixes the "
                 "examples' answers. Edit an input word, and see which notices."),
        Text::tr("Song et al., §2.3 and App. F, eqs 8 and 43"),
        Text::tr("A prompt can be read word by word (stacked), or its answers can be copied "
                 "(linear). Copying needs many more examples.")};
}

SummaryFields promptsFields() {
    const SummaryFields own{
        {"accuracy_stacked", Text::tr("Accuracy, stacked"),
         Text::tr("This share of the stacked prompts get both the topic and the class right."),
         SummaryField::SampledShare},
        {"accuracy_linear", Text::tr("Accuracy, linear"),
         Text::tr("This share of the linear prompts get both right, at the given sharpness. It is "
                  "null if no example has any weight."),
         SummaryField::SampledShare}};
    return own + OnePrompt::fields();
}

} // namespace

Experiment promptsExperiment() {
    return {.name = "prompts",
            .title = Text::tr("Prompts"),
            .about = Text::tr("Follows one prediction from words to scores, and compares stacked "
                              "with linear prompts (§2.3, App. F)."),
            .page = "prompts",
            .section = Text::tr("How it works"),
            .parameters = comparisonKeys() + OnePrompt::keys(),
            .figures = {"walkthrough", "examples", "comparison", "accuracy"},
            .fields = promptsFields(),
            .mainField = "accuracy_stacked",
            .compute = runPrompts,
            .idle = stages::idlePromptKeys,
            .memory = stages::predictorBytes,
            .memoryKey = "sequences",
            .views = {{Text::tr("One prediction"), walkthroughEquation, {{"walkthrough"}}},
                      {Text::tr("Stacked or linear"),
                       linearEquation,
                       {{"examples", "examples"}, {"comparison", "accuracy"}},
                       "linear"}},
            .mainKeys = {"coherence", "contexts", "weights", "wrong_examples", "example_length",
                         "sharpness"}};
}

} // namespace icl
