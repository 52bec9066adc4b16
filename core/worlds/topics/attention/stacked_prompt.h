#pragma once

#include "core/base/workers.h"
#include "core/math/statistics.h"
#include "core/worlds/topics/attention/linear_attention.h"
#include "core/worlds/topics/sequence.h"

#include <optional>

// Inference on stacked prompts (Claim 1, Fig. 3).
namespace icl {

/// Examples with less attention than this cannot break a tie even all together, so they need not
/// be drawn. That makes long geometric prompts cheap.
inline constexpr double negligibleWeight = 1e-24;

/// Scores this near to each other tie.
inline constexpr double tiedScores = 1e-12;

/// Returns the arg max. A tie is broken at random.
inline int bestOf(const Eigen::Ref<const Eigen::VectorXd>& scores, Random& ties) {
    return argMax(std::span(scores.data(), scores.size()), tiedScores, ties);
}

inline Word predictedWord(const Eigen::VectorXd& scores, const Language& language, Random& ties) {
    return {bestOf(scores.segment(1, language.topics), ties),
            bestOf(scores.tail(language.classes), ties)};
}

/// What was predicted over many queries.
struct Predictions {
    std::vector<Share> topics;
    /// Classes go by their offset from the query's first class, so that entry 0 is the right one.
    std::vector<Share> classes;
    Share words; ///< These have both the topic and the class right.

    /// A tally of predictions counts each topic, each class, and the right words.
    static Count tallyWidth(const Language& language) {
        return language.topics + language.classes + 1;
    }
    static void count(const PromptModel& model, const Word& predicted, int rightClass,
                      Count* tally);
};

/// The tally holds one set of counts or more.
std::vector<Predictions> toPredictions(const Tally& tally, Count trials, const Language& language);

struct PromptTrials {
    PromptModel model;
    std::vector<double> weights; ///< a_1..a_{n+1}
    Count trials = 0;
    Stream stream;
    /// Each trial then turns the topics' numbers round by a random step before the model reads
    /// them, and back afterwards. So every topic is the target in turn, and is counted as t*.
    bool overAllTargets = false;

    int drawTurn(Random& random) const {
        return overAllTargets ? random.below(model.language.topics) : 0;
    }
};

/// Moves the entry of each topic t in a two-hot column to topic (t + `turn`) mod `topics`.
void turnTopics(Eigen::VectorXd& column, int topics, int turn);

using PredictionObserver = std::function<void(const std::vector<Predictions>&)>;

/// Predicts the same drawn prompts once per entry of `queryWeights`. The contexts share the rest
/// of the attention in the proportions of `weights`. A query weight of 1 is the plain query.
std::vector<Predictions> predictPrompts(const ValueMatrix& values, const PromptTrials& prompts,
                                        std::span<const double> queryWeights,
                                        const Workers& workers,
                                        const PredictionObserver& observer = {});

/// Returns the closed form's topic accuracy for Gaussian topic counts. It needs `promptTopics` = 0,
/// and no wrong examples.
std::optional<double> gaussianTopicAccuracy(const PromptModel& model,
                                            std::span<const double> weights);

} // namespace icl
