#pragma once

#include "core/lab/sweep.h"

namespace icl {

/// Each finished run has a row: the varied keys, the seed and the flattened summary.
struct SweepTable {
    std::vector<std::string> columns;
    std::vector<std::vector<Datum>> rows;
    std::vector<Count> runs; ///< Each row comes from one of these.
    /// These are the summary's numeric fields, any of which can be drawn.
    std::vector<std::string> fields;
};

Datum sweepCell(const Value& value);
SweepTable sweepTable(const Sweep& sweep, const Outcomes& outcomes);
/// Throws an InputError for a field that is no number of the table.
void checkPlottedFields(const Keys& fields, const SweepTable& table);

/// Draws all fields against the first varied parameter, as "lines", and the first field against
/// two, as "map". Any further parameters are held at their first values. A point's tag is its first
/// run.
std::vector<Figure> sweepFigures(const Sweep& sweep, const Outcomes& outcomes, const Keys& fields,
                                 const std::optional<Threshold>& threshold = {});
/// Returns their ids. Of several fields each also has "lines-NAME", and each after the first
/// "map-NAME". A threshold adds "least".
Keys sweepFigureIds(const SweepPlan& plan);

} // namespace icl
