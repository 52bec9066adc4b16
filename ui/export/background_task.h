#pragma once

#include "ui/base/flow.h"
#include "ui/export/figure_files.h"

class QWidget;

namespace icl::ui {

struct TaskContext {
    Workers workers;
    OnGuiThread onGui;
    std::function<void(const Text& stage, double share)> progress;
};

/// Runs `task` off the GUI thread and waits for it, while the window keeps painting. A task that
/// lasts gets a progress dialog with Cancel. Returns whether it finished; a failure is shown.
/// Timers fire meanwhile, so the task needs its own copy of whatever a widget holds.
Flow<bool> runInBackground(QWidget* parent, QString title,
                           std::function<void(const TaskContext&)> task);

} // namespace icl::ui
