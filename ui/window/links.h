#pragma once

#include "ui/state/link.h"
#include "ui/window/main_window.h"

namespace icl::ui {

struct CopiedLink {
    QString text;
    std::vector<Text> gaps; ///< These say what the window shows and the link does not hold.
};
/// Throws an InputError if it would be too long.
CopiedLink linkTo(MainWindow& window);

/// Shows what the link holds, once the user has agreed to leave their unsaved work.
Flow<> follow(MainWindow& window, Link link);

} // namespace icl::ui
