#pragma once

#include "core/lab/settings.h"
#include "core/tasks/task.h"

namespace icl::jobs {

/// Two tasks on the same inputs, such as a country's capital and its language. A row's options are
/// its answers in both, so that one question tests both.
struct TaskPair {
    /// One of the two. A typed table may have only the first.
    struct Side {
        Text answer;   ///< This is a name such as "The capital".
        Text examples; ///< This is a name such as "capitals".
        lm::Task task; ///< Its rows have this side's answer as their label.
    };

    std::vector<Side> sides;

    static std::vector<Parameter> parameters();
    static Parameter sideParameter();
    /// Reads `pair_rows`, or else the bundled `pair`. Throws an InputError.
    static TaskPair of(const Settings& settings);
    /// Returns the bundled pair's rows as they would be typed.
    static Keys bundledLines(const Settings& settings);
};

} // namespace icl::jobs
