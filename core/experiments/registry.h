#pragma once

#include "core/lab/experiment.h"

namespace icl {

/// Every experiment, in the order in which pages are listed.
const std::vector<Experiment>& experiments();
/// Throws an InputError with the nearest match.
const Experiment& experiment(std::string_view name);

/// The Overview, the experiments' pages, and Sweeps.
std::vector<std::string> pageIds();
/// Throws an InputError with the nearest match.
void checkPageId(std::string_view id);
/// The experiment that a page shows under these settings, if it shows just one.
const Experiment* experimentOfPage(std::string_view page, const Settings& settings);
/// The experiments of the Overview, in the order of its cards.
std::vector<const Experiment*> overviewExperiments();

} // namespace icl
