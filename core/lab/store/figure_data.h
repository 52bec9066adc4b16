#pragma once

#include "core/lab/datum.h"
#include "core/lab/figure.h"

// A figure as nested lists, with its texts still translatable. The order of the members is the
// format, so only files that the lab makes again whenever the code changes may use it.
namespace icl {

/// Keeps five digits of each number, and a thousandth of attention. It leaves out a film, and
/// refuses a diagram.
Datum figureData(const Figure& figure);
/// Throws std::logic_error or std::bad_variant_access for data of another shape.
Figure figureFrom(const Datum& data);

} // namespace icl
