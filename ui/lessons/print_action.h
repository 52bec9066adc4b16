#pragma once

#include "core/lessons/lesson_results.h"

#include <string>

class QWidget;

namespace icl::ui {

/// Asks where to save a lesson as a PDF, offering a name that starts with `stem`, and makes it off
/// the GUI thread. Returns what to tell the user, which is empty if nothing was written.
Text printLesson(QWidget* window, const Lesson& lesson, const std::string& stem, Edition edition,
                 Cache& cache);

} // namespace icl::ui
