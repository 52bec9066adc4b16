#pragma once

#include "core/lab/experiment.h"

namespace icl {

enum class JsonLayout { Indented, Compact };

std::string toJson(const Datum& datum, JsonLayout layout = JsonLayout::Indented);
/// Returns nothing if the text is not JSON, or nests deeper than any summary does.
std::optional<Datum> fromJson(std::string_view text);

Datum parameterValues(const Settings& settings, const Keys& keys);

} // namespace icl
