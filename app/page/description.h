#pragma once

#include "ui/window/main_window.h"

namespace icl::app {

/// Says in JSON what the window shows: its page, settings and summaries, and where its controls
/// are. The page is one canvas, so the browser tests and the benchmark have no other way to know.
QByteArray describe(ui::MainWindow& window);

} // namespace icl::app
