#pragma once

#include "core/lab/settings.h"
#include "core/tasks/task.h"

// These say what a run really used. Remarks are one sentence, or none.
namespace icl::jobs {

using Remarks = std::vector<Text>;

using icl::operator+;
Remarks operator+(Remarks first, const Remarks& second);

/// Returns a model's name without its owner or its folders.
Text shortModelName(const std::string& model);
/// Says that fewer demonstrations are shown than were asked for, and why. `used` is the fewest of
/// any draw, and `mostUsed` the most.
Remarks droppedNotice(Count asked, Count drawn, Count used, Count mostUsed, Count window);
/// Says that some of these draws of demonstrations lack one of `labels`.
Remarks unshownLabels(const lm::Options& labels, const std::vector<lm::Examples>& draws);

/// Names what a researcher has not tried yet, for when demonstrations do harm.
Remarks whatToTry(const Settings& settings, bool sharesLabels);

} // namespace icl::jobs
