// These sentences say what each control does to the topic shift, or why it does little.
#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/experiments/stacked_prompts/stages.h"

namespace icl::stages {
namespace {

Text classesEffect(const Settings& settings) {
    std::vector<double> weights = positionWeights(settings);
    const double visible = weights.back() * (1 - settings.real("answer_fraction"));
    weights.back() = 0;
    // The margin keeps the claim true where chance would tip a near tie.
    if (visible < 1.3 * *std::max_element(weights.begin(), weights.end()))
        return Text::tr("With these weights an example can outvote the query's class. The more "
                        "classes there are, the less often the two are the same by luck.");
    if (settings.real("coherence") >= 0.7)
        return Text::tr(
            "$K$ does little: the query's own words show its class, and outvote any one "
            "example, however many classes there are. Try it with uniform weights.");
    return Text::tr("A query's class stands out only when $Q$ is well above 1/$K$. With more "
                    "classes, the stray words spread more thinly.");
}

Text contextsEffect(const Settings& settings) {
    const std::vector<double> weights = positionWeights(settings);
    const double nextQuery = positionWeights(settings, settings.integer("contexts") + 1).back();
    if (weights.front() < 0.02 && std::abs(nextQuery - weights.back()) < 0.01 * weights.back() &&
        settings.list("weights").empty())
        return Text::tr("More examples now do little: under these weights, the earliest gets less "
                        "than 2% of the attention.");
    return Text::tr("Each example adds votes for the topic of its answer, but also for its own "
                    "class, which is seldom the query's.");
}

} // namespace

Text effectOnShift(const Settings& settings, const std::string& key) {
    if (key == "topics" && settings.integer("prompt_topics") > 0)
        return Text::tr("With more topics, a guess is right less often.");
    if (key == "topics")
        return Text::tr("With more topics, a guess is right less often. But stray words spread "
                        "more thinly, so the examples' topic stands out more.");
    if (key == "classes")
        return classesEffect(settings);
    if (key == "coherence")
        return Text::tr(
            "$Q$ is how many of a query's words reveal its class. It changes the class, "
            "and so the whole word, but not the topic.");
    if (key == "mask_probability")
        return Text::tr(
            "$p_m$ acts only in training, so watch the loss: fewer words are left to guess from. "
            "The model still learns to repeat what it sees, so accuracy changes little.");
    if (key == "contexts")
        return contextsEffect(settings);
    if (key == "weights" || key == "weighting" || key == "weight_ratio")
        return Text::tr("The examples give the topic, and the query gives the class. Too little "
                        "attention on either loses the whole word.");
    if (key == "wrong_examples")
        return Text::tr("A wrong example votes for its wrong topic as strongly as a right one "
                        "votes for the target.");
    return {};
}

} // namespace icl::stages
