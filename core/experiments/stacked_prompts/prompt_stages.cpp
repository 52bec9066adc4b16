#include "core/experiments/stacked_prompts/stages.h"
#include "core/worlds/topics/weights.h"

// These steps make the predictor, and the prompts that it is given.
namespace icl::stages {

Keys predictorKeys() {
    return trainingKeys() + Keys{"predictor"};
}

Keys idlePredictorKeys(const Settings& settings) {
    Keys keys = idleCorpusKeys(settings);
    if (settings.text("predictor") != "trained")
        keys = keys + Keys{"steps", "batch_size", "learning_rate"};
    if (settings.text("predictor") == "closed-form")
        keys =
            keys + Keys{"corpus", "key_probability", "corpus_topics", "sequences", "weight_decay"};
    return keys;
}

double predictorBytes(const Settings& settings) {
    return settings.text("predictor") == "closed-form" ? 0 : dataBytes(settings);
}

ValueMatrix predictor(const Settings& settings, const Context& context,
                      const Cache::Observer<TrainingRecord>& observer) {
    const std::string kind = settings.text("predictor");
    if (kind == "closed-form")
        return closedForm(language(settings), settings.real("mask_probability"));
    const auto drawn = data(settings, context);
    if (kind == "optimum")
        return drawn->trainMoments.optimum(settings.real("weight_decay"));
    return trained(settings, *drawn, context, observer)->values;
}

Text untrained() {
    return Text::tr("No training step was taken.");
}

std::vector<Text> predictorNotices(const Settings& settings) {
    if (settings.text("predictor") != "trained" || settings.count("steps") > 0)
        return {};
    return {Text::joined(
        {untrained(), Text::tr("So the model's scores are all 0, and it predicts at random.")},
        " ")};
}

Keys promptKeys() {
    return {"contexts",     "target",  "answer_fraction", "prompt_topics", "weighting",
            "weight_ratio", "weights", "trials",          "targets",       "wrong_examples"};
}

Keys idleWeightKeys(const Settings& settings) {
    if (!settings.list("weights").empty())
        return {"weighting", "weight_ratio"};
    return settings.text("weighting") == "geometric" ? Keys{} : Keys{"weight_ratio"};
}

Text stretchedWeights(const Settings& settings) {
    return settings.list("weights").empty()
               ? Text()
               : Text::tr("The given $a_i$ are stretched to each $n$.");
}

Keys idlePromptKeys(const Settings& settings) {
    return idlePredictorKeys(settings) + idleWeightKeys(settings);
}

PromptModel promptModel(const Settings& settings) {
    return {language(settings), settings.integer("target"), settings.real("answer_fraction"),
            settings.integer("prompt_topics"), settings.real("wrong_examples")};
}

std::optional<double> classSafeWeight(const PromptModel& model) {
    if (!model.language.keepsItsClass())
        return std::nullopt;
    return weights::classSafe(model.answerFraction);
}

std::optional<double> classSafeWeight(const PromptModel& model, const ValueMatrix& values) {
    const auto safe = classSafeWeight(model);
    if (!safe)
        return std::nullopt;
    // The weight is the closed form's. A fitted model's own may lie this much above it.
    constexpr double allowance = 0.05;
    const int classes = model.language.classes;
    const double kept = model.language.coherence;
    const double other = (1 - kept) / (classes - 1);
    // Column k holds the class scores of an endless sequence of first class k.
    const auto words = values.classes.bottomRightCorner(classes, classes);
    const Eigen::MatrixXd examples =
        ((kept - other) * words).colwise() + other * words.rowwise().sum();
    const Eigen::MatrixXd queries = ((1 - model.answerFraction) * examples).colwise() +
                                    model.answerFraction * values.classes.col(0).tail(classes);
    for (int own = 0; own < classes; ++own) {
        for (int rival = 0; rival < classes; ++rival) {
            const double lead = queries(own, own) - queries(rival, own);
            const double worst = (examples.row(own) - examples.row(rival)).minCoeff();
            if (rival != own &&
                std::min(lead, std::lerp(worst, lead, std::min(1.0, *safe + allowance))) <= 0)
                return std::nullopt;
        }
    }
    return safe;
}

SummaryFields classSafeFields() {
    return {{"class_safe_weight", Text::tr("Class-safe weight"),
             Text::tr("Above this weight on the query, 1/(2 − answer_fraction), no examples can "
                      "flip the closed form's class in long sequences. It is null unless Q > 1/K."),
             SummaryField::Share}};
}

Text classSafeName() {
    return Text::tr("Class-safe as $N$ → ∞");
}

PromptTrials promptTrials(const Settings& settings) {
    return promptTrials(settings, positionWeights(settings));
}

PromptTrials promptTrials(const Settings& settings, std::vector<double> weights) {
    return {promptModel(settings), std::move(weights), settings.count("trials"),
            stream(settings, "prompts"), settings.text("targets") == "all"};
}

void reportPredicting(const std::vector<Predictions>& soFar, const PromptTrials& prompts,
                      const Context& context) {
    context.progress(Text::tr("Predicting"), static_cast<double>(soFar[0].topics[0].trials) /
                                                 static_cast<double>(prompts.trials));
}

Text stackedFormula(const Settings& settings) {
    const std::vector<double> weights = positionWeights(settings);
    std::vector<Text> terms;
    // Of a long prompt, only the last terms are written out.
    const std::size_t first = weights.size() > 3 ? weights.size() - 2 : 0;
    if (first > 0)
        terms.push_back(Text::formula("…"));
    for (std::size_t index = first; index < weights.size(); ++index)
        terms.push_back(Text::formula("%1 x_{%2}")
                            .arg(Text::number(weights[index], 2))
                            .arg(index + 1 == weights.size() ? "q" : std::to_string(index + 1)));
    return Text::formula(R"(\hat{y} = W^V \sum_i a_ix_i = W^V(%1))")
        .arg(Text::joined(terms, " + "));
}

} // namespace icl::stages
