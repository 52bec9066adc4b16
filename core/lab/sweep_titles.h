#pragma once

#include "core/lab/sweep.h"

// What a reader sees in place of a sweep's keys. Tables of runs keep the keys.
namespace icl {

/// Returns the title of a summary's leaf, such as `loss_error.2`.
Text leafTitle(const Experiment& experiment, const std::string& leaf);
/// Returns the label of a parameter's choice, or the key itself if it has no such choice.
Text choiceTitle(const Parameter& row, const std::string& key);

} // namespace icl
