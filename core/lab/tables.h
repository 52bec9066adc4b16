#pragma once

#include "core/lab/experiment.h"

// Summaries and plots, as tables for a paper. A number stands beside its interval.
namespace icl {

/// Returns a figure with a row for each number of the summary. Long lists are left out, and its
/// caption says so.
Figure summaryFigure(const Experiment& experiment, const Datum& summary);

/// Returns a figure's own table, or else its plotted numbers, if a page can hold them.
std::optional<Table> tableOf(const Figure& figure);

} // namespace icl
