#pragma once

#include "core/lessons/lesson_results.h"
#include "ui/base/flow.h"

#include <string>

class QWidget;

namespace icl::ui {

/// Asks where to save a lesson as a PDF, and makes it off the GUI thread. Returns what to tell the
/// user, which is empty if nothing was written.
Flow<Text> printLesson(QWidget* window, Lesson lesson, Edition edition, Cache& cache);

} // namespace icl::ui
