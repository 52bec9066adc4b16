#pragma once

#include "core/lab/sweep_grid.h"
#include "core/lab/sweep_report.h"

// Where a sweep's field reaches a level.
namespace icl {

/// Returns a level as the field is read: a share as a percentage.
Text levelTitle(const Experiment& experiment, const std::string& field, const Threshold& threshold);

/// Adds to a heat map of the grid the border of the cells that reach the level, and a mark in each
/// cell whose interval holds it. The edges are where the cells meet.
void addContour(Figure& map, const Grid& grid, const Threshold& threshold, const Text& level,
                const std::vector<double>& xEdges, const std::vector<double>& yEdges);

/// Draws the least value of the first variation that reaches the level, against the second.
Figure leastFigure(const Sweep& sweep, const Outcomes& outcomes, const std::string& field,
                   const Threshold& threshold);
/// Returns the same as a table. A value is null where none that was tried will do.
SweepTable thresholdTable(const Sweep& sweep, const Outcomes& outcomes, const std::string& field,
                          const Threshold& threshold);

} // namespace icl
