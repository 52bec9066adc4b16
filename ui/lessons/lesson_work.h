#pragma once

#include "ui/lessons/lesson_draft.h"
#include "ui/lessons/lesson_run.h"

#include <QJsonObject>

// What a recovery copy holds of lessons: the open step, the student's answers and the teacher's
// draft. A lesson file would not do, since it cannot hold an unfinished step.
namespace icl::ui {

QJsonObject lessonWork(const LessonRun& run, const LessonDraft& draft, const Settings& shown);
/// Leaves out whatever this version of the lab cannot show.
void restoreLessonWork(const QJsonObject& work, LessonRun& run, LessonDraft& draft,
                       Document& document);

} // namespace icl::ui
