#include "core/worlds/topics/encoder/encoder_prompts.h"

namespace icl {
namespace {

/// Trials are predicted in groups that start at fixed places. A product's last bits can depend on
/// its size, so the groups must not depend on the threads.
constexpr Count trialsPerGroup = 16;

/// What a trial's predictions are judged by.
struct TrialKey {
    int firstClass = 0;
    int turn = 0;
};

/// Draws a trial's two passages: the query alone, and the stacked prompt.
TrialKey drawPassages(const PromptTrials& prompts, Count trial, Passage& alone, Passage& stacked,
                      const Workers& workers) {
    const Language& language = prompts.model.language;
    Random random(prompts.stream, trial);
    const int turn = prompts.drawTurn(random);
    PromptModel model = prompts.model;
    model.target = (model.target + turn) % language.topics;
    const Sequence query = drawQuery(model, random);
    const auto length = static_cast<int>(query.size());
    alone = stacked = {.asked = {length - answerLength(length, prompts.model.answerFraction)}};
    append(alone, query, language, 1);
    append(stacked, query, language, prompts.weights.back());
    for (auto weight = prompts.weights.rbegin() + 1; weight != prompts.weights.rend(); ++weight) {
        if (*weight < negligibleWeight)
            continue;
        workers.checkpoint();
        append(stacked, drawContext(model, random), language, *weight);
    }
    return {query[0].wordClass, turn};
}

void tallyPrediction(const Eigen::Ref<const Eigen::VectorXf>& distribution,
                     const PromptModel& model, TrialKey key, Random ties, Count* counts) {
    const Language& language = model.language;
    Eigen::VectorXd topics = Eigen::VectorXd::Zero(language.topics);
    Eigen::VectorXd classes = Eigen::VectorXd::Zero(language.classes);
    const float* word = distribution.data();
    for (double& topic : topics) {
        for (double& wordClass : classes) {
            for (int variant = 0; variant < language.wordsPerClass; ++variant, ++word) {
                topic += *word;
                wordClass += *word;
            }
        }
    }
    const int topic = (bestOf(topics, ties) - key.turn + language.topics) % language.topics;
    Predictions::count(model, {topic, bestOf(classes, ties)}, key.firstClass, counts);
}

} // namespace

std::vector<Predictions> predictWithEncoder(const EncoderShape& shape,
                                            const Eigen::VectorXf& weights,
                                            const PromptTrials& prompts, const Workers& workers,
                                            const PredictionObserver& observer) {
    const Language& language = prompts.model.language;
    const Count width = Predictions::tallyWidth(language);
    const auto runGroups = [&](Count firstGroup, Count endGroup, Tally& tally) {
        const auto encoder = Encoder<float>::make(shape);
        for (Count group = firstGroup; group < endGroup; ++group) {
            const Count end = std::min(prompts.trials, (group + 1) * trialsPerGroup);
            PassSize size(shape);
            std::array<std::vector<Passage>, 2> passes;
            std::vector<TrialKey> keys;
            for (Count trial = group * trialsPerGroup; trial < end; ++trial) {
                keys.push_back(drawPassages(prompts, trial, passes[0].emplace_back(),
                                            passes[1].emplace_back(), workers));
                if (!size.fills(passes[1].back()) && trial + 1 < end)
                    continue;
                workers.checkpoint();
                for (const Count kind : {0, 1}) {
                    const Eigen::MatrixXf& predicted = encoder->predict(weights, passes[kind]);
                    for (Eigen::Index column = 0; column < predicted.cols(); ++column)
                        tallyPrediction(
                            predicted.col(column), prompts.model, keys[column],
                            Random(prompts.stream, ~(trial + 1 - predicted.cols() + column)),
                            &tally[kind * width]);
                    passes[kind].clear();
                }
                keys.clear();
            }
        }
    };
    const Tally tally =
        workers.tally((prompts.trials + trialsPerGroup - 1) / trialsPerGroup, 2 * width, runGroups,
                      [&](const Tally& soFar, Count groups) {
                          if (observer)
                              observer(toPredictions(soFar, groups * trialsPerGroup, language));
                      });
    return toPredictions(tally, prompts.trials, language);
}

double longestPrompt(const PromptTrials& prompts) {
    const auto segments = std::count_if(prompts.weights.begin(), prompts.weights.end(),
                                        [](double weight) { return weight >= negligibleWeight; });
    return static_cast<double>(segments + 1) * prompts.model.language.maxLength;
}

} // namespace icl
