#pragma once

#include "core/lessons/lesson_results.h"
#include "ui/lessons/paper.h"

#include <string>

namespace icl::ui {

/// Returns a lesson as a PDF, from results computed for that edition, and adds what the teacher
/// should know to `notices`. It must be called on the GUI thread.
std::string lessonPdf(const LessonResults& results, Edition edition, PaperSize size,
                      NoticeSet& notices);

} // namespace icl::ui
