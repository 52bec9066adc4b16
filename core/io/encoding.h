#pragma once

#include "core/lab/text.h"
#include "core/numeric/workers.h"

namespace icl {

/// A text file as UTF-8 with \n line ends. It may be UTF-8, UTF-16 or UTF-32, with or without a
/// byte order mark; bytes that are not UTF-8 are read as Windows-1252. Throws an InputError that
/// names `file` if it is not text.
std::string decodeText(std::string bytes, const std::string& file,
                       const Workers& workers = Workers());
/// A notice if some of those bytes would be read as Windows-1252.
std::vector<Text> encodingNotice(std::string_view bytes, const std::string& file);

} // namespace icl
