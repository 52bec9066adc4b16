#pragma once

#include "core/lab/sweep.h"

#include <cmath>

// One field of a sweep, averaged over the seeds and laid out over the first two variations.
namespace icl {

/// A dimension holds a variation's values in the order of an axis.
struct Dimension {
    Dimension(const Sweep& sweep, const Outcomes& outcomes, std::size_t index);

    /// A scale would put a run at a value that it never used.
    bool isCategorical() const { return usedOtherValues || !asNumber(variation.values[0]); }
    bool isLog() const;
    const Value& value(std::size_t rank) const { return variation.values[order[rank]]; }
    double position(std::size_t rank) const;
    Text label(std::size_t rank) const { return labels[order[rank]]; }
    Text equation(std::size_t rank) const;
    Axis categoricalAxis() const;
    Axis axis() const;

    const Variation& variation;
    const Parameter& row;
    std::vector<Count> order;
    std::vector<Text> labels;
    bool usedOtherValues = false;

private:
    void nameWhatWasUsed(const Sweep& sweep, const Outcomes& outcomes, std::size_t index);
};

/// An estimate is a field at one point.
struct Estimate {
    double mean = NAN;
    Interval interval{NAN, NAN};
    Count firstRun = 0;
    Count seeds = 0; ///< So many gave a value.
};

/// The rows belong to the second variation.
struct Grid {
    Grid(const Sweep& sweep, const Outcomes& outcomes, const std::string& field);

    /// Ends a caption with what is missing, and with the values that are held fixed.
    Text caption(const Text& finding, const Text& uncertainty) const;

    Dimension across;
    Count missing;
    Count valueless = 0; ///< So many runs were refused, or lack the field.
    std::optional<Dimension> family;
    std::vector<Dimension> held; ///< These stay at their first value.
    std::vector<std::vector<Estimate>> rows;
    double least = NAN;
    double most = NAN;
};

} // namespace icl
