#pragma once

#include "core/experiments/common/stages.h"
#include "core/worlds/topics/concepts/task_world.h"

// The experiments on tasks and concepts share these steps.
namespace icl::stages {

/// The task world, with what the figures need to know of where it came from.
struct NamedWorld {
    TaskWorld world;
    std::vector<Text> concepts;
    std::vector<Text> topics;
    std::string fingerprint; ///< It follows a file's contents, not its name.
    std::vector<Text> notices;
    std::string fileTable; ///< This is what concept_file holds, for the window to edit.

    /// Returns a result that has only the notices and the offer of that table.
    Result emptyResult() const;
};

Keys taskWorldKeys();
/// Returns whether a file or a table takes the place of the built-in concepts.
bool hasOwnConcepts(const Settings& settings);
Keys idleWorldKeys(const Settings& settings);
/// Returns s_h for each task.
std::vector<double> similarities(const Settings& settings);
/// This may read a file.
NamedWorld taskWorld(const Settings& settings);

/// Writes task 1 as a mixture, with its similarity.
Text taskFormula(const Settings& settings);

Keys conceptKeys();
std::string tokensFingerprint(const NamedWorld& named, const Settings& settings);
/// Returns the target's tokens and then each task's, a column each. Each `learning` starts afresh.
std::shared_ptr<const Eigen::MatrixXd>
conceptTokens(const NamedWorld& named, const Settings& settings, int learning,
              const Context& context, const std::function<void(double)>& progress = {});

} // namespace icl::stages
