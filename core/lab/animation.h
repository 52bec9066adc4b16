#pragma once

#include "core/lab/sweep.h"

// A parameter's slider, moved from end to end, as a figure's film.
namespace icl {

/// Returns the values at which a slider rests: round numbers within `allowed`.
std::vector<double> sliderStops(const Parameter& row, const Parameter::Slider& slider,
                                const Range& allowed);

/// Reads `key=VALUES`, or a key alone for its slider from end to end. Throws an InputError.
Variation animatedValues(std::string_view text, const Settings& settings);

/// Returns `key` or `key=VALUES` as it is stored, with the key in place of an alias.
std::string checkedAnimation(std::string_view text);
/// Throws an InputError if moving this parameter would make overlaid runs alike, under labels that
/// say otherwise.
void checkAnimatedRuns(const std::vector<Settings>& runs, const std::string& key);

/// Gives each figure a film with a frame for each value, in place of its replay. A figure that
/// some value lacks gets none.
void animate(std::vector<Figure>& figures, const Experiment& experiment, const Settings& settings,
             const Variation& variation, const Context& context);

} // namespace icl
