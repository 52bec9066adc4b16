#pragma once

#include "core/lab/sweep_report.h"

// Results as the bytes of data files. No number depends on the locale.
namespace icl {

/// Writes a text cell. One that a spreadsheet would run as a formula gets an apostrophe first.
std::string csvText(std::string_view text);

/// Writes the plotted numbers, a row per point, or a table's own cells.
std::string figureCsv(const Figure& figure, const Translator& translator = {});
/// Writes the plots among a page's figures in the same way, with each row's panel before it.
std::string panelsCsv(const std::vector<Figure>& figures, const Translator& translator = {});
std::string sweepCsv(const SweepTable& table);

std::string npyBytes(const Array& array);

} // namespace icl
