#pragma once

#include "core/io/files.h"

#include <nlohmann/json.hpp>

// For the readers of other programs' JSON. Only core's sources include this.
namespace icl {

using JsonTree = nlohmann::json;

/// A discarded value if the text is not JSON, or nests deeper than 32.
JsonTree parseJsonTree(std::string_view text);
/// A file of at most 64 MiB that holds one object. Throws an InputError.
JsonTree readJsonObject(const Path& file);

} // namespace icl
