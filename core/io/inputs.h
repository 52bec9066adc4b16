#pragma once

#include "core/io/files.h"
#include "core/numeric/workers.h"

namespace icl {

/// The SHA-256 of a file that a parameter names. A folder counts by the files that the lab would
/// read in it, as a model's or as tasks. Weights count by 64 MiB that are spread evenly through
/// them.
std::string sha256OfInput(const Path& path, const Workers& workers = Workers());

} // namespace icl
