#pragma once

#include "ui/pages/figure_card.h"

namespace icl::ui {

/// Lets the user change the words of a card's prompt, and move its examples. The changes are
/// parameters, so they undo, save and export like any other.
void enablePromptEditing(FigureCard& card, Document& document);

} // namespace icl::ui
