#pragma once

#include "core/lab/export_options.h"

// Tables for a LaTeX document that loads booktabs. A user's words stay words.
namespace icl {

/// Returns a label as LaTeX text, in which only the label's own mathematics is mathematics.
std::string latexText(std::string_view markup);

/// Writes a figure that `tableOf` takes. With a title or a caption it is a float with that label,
/// and with neither it is only the tabular.
std::string tableLatex(const Figure& figure, const std::string& label, const ExportOptions& options,
                       const Translator& translator = {});

/// Returns whether a written table holds letters that pdfLaTeX has no font for.
bool needsUnicodeEngine(std::string_view latex);

} // namespace icl
