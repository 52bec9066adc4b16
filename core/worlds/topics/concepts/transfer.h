#pragma once

#include "core/base/workers.h"
#include "core/math/statistics.h"
#include "core/worlds/topics/concepts/task_world.h"

#include <Eigen/Core>

// Table 1 in the task world: fine-tune the topic block on some tasks, then prompt it with θ*.
namespace icl {

inline constexpr int fineTuningSteps = 60;

/// Returns the closed-form topic block after Adam on masked sequences, each from one of `tasks`.
Eigen::MatrixXd fineTune(const TaskWorld& world, std::span<const int> tasks, double maskProbability,
                         Random random);

struct TransferTrials {
    std::vector<double> weights; ///< a_1..a_{n+1}
    double answerFraction = 0;
    Count trials = 0;
    Stream stream;
    double wrongExamples = 0; ///< With this chance, an example's whole answer is one wrong topic.
};

/// Returns how often each block predicts the right answer, on the same stacked prompts drawn from
/// θ*.
std::vector<Share> targetAccuracy(const TaskWorld& world,
                                  const std::vector<Eigen::MatrixXd>& blocks,
                                  const TransferTrials& prompts, const Workers& workers);

} // namespace icl
