#pragma once

#include "core/lab/sweep.h"

#include <QString>

namespace icl::ui {

/// A variation as the form's boxes hold it. The range and the list are both filled in, so that
/// either can take over from the other.
struct SweepWording {
    enum class Spacing { Even, Factors, Listed };

    Spacing spacing = Spacing::Listed;
    QString from;
    QString to;
    QString steps;
    QString list;

    static SweepWording of(const Variation& variation);
    bool operator==(const SweepWording&) const = default;
};

bool takesRange(const Parameter& row);
/// Returns a parameter's title for a menu or a heading, which cannot typeset a subscript.
QString menuTitle(const Parameter& row);

/// Returns values to start from: the slider's span as far as `settings` allow, or every choice.
Variation suggestedVariation(const Parameter& row, const Settings& settings);

/// These two read numbers with decimal points. They throw an InputError in the form's own words.
Variation variationOfRange(const Parameter& row, const std::string& from, const std::string& to,
                           const std::string& steps, bool byFactors);
Variation variationOfList(const Parameter& row, const std::string& list);

} // namespace icl::ui
