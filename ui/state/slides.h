#pragma once

#include "ui/state/session.h"

// In presentation mode the window shows one figure, and the arrow keys go through all of them.
namespace icl::ui::slides {

/// Shows this figure of the current tab alone; its first, if it has no such figure. With no
/// tab, it shows the Overview's prompt and first card.
void start(Session& session, const std::string& figure);
/// Goes to the next figure, or with −1 the one before, on through the tabs and round again.
void step(Session& session, int direction);

} // namespace icl::ui::slides
