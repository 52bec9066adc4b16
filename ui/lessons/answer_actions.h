#pragma once

#include "ui/base/flow.h"
#include "ui/lessons/lesson_run.h"

#include <QObject>

class QMenu;
class QWidget;

namespace icl::ui {

/// Saves a student's answers, and asks before typed ones are lost.
class AnswerActions : public QObject {
    Q_OBJECT

public:
    AnswerActions(LessonRun& run, QWidget* window);

    void fill(QMenu& menu);
    /// Asks for the student's name if it is not known, and for a file. Returns whether it saved.
    Flow<bool> save();
    /// Returns whether the answers may go: none is typed, they are saved, or the student says so.
    Flow<bool> confirmLosing();

signals:
    void notice(const icl::Text& text);

private:
    Flow<bool> askForName();

    LessonRun& run_;
    QWidget* window_;
};

} // namespace icl::ui
