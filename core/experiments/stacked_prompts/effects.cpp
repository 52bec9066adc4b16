// These sentences say what each control does to the topic shift, or why it does little.
#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/experiments/stacked_prompts/stages.h"

namespace icl::stages {
namespace {

Text classesEffect(const Settings& settings) {
    if (settings.real("coherence") >= 0.7)
        return Text::tr(
            "$K$ does little: most of the query's words share its class, so that stands "
            "out among any number of classes. Lower $Q$ to see $K$ matter.");
    return Text::tr("A query's class stands out only when $Q$ is well above 1/$K$. With more "
                    "classes, the stray words spread more thinly.");
}

Text contextsEffect(const Settings& settings) {
    const std::vector<double> weights = positionWeights(settings);
    if (weights.size() > 4 && weights.front() < 0.02)
        return Text::tr("More examples now do little: under these weights, the earliest gets less "
                        "than 2% of the attention.");
    return Text::tr("Each example adds votes for the topic of its answer, but also for its own "
                    "class, which is seldom the query's.");
}

} // namespace

Text effectOnShift(const Settings& settings, const std::string& key) {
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
            "$p_m$ acts only in training, so watch the loss: the more words are masked, "
            "the fewer are left to guess them from.");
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
