#pragma once

#include "ui/lessons/lesson_run.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace icl::ui {

class MessageLabel;

/// The open lesson's step, above the page: its text on the left, and on the right the prediction,
/// then the try, then the explanation.
class LessonBand : public QFrame {
    Q_OBJECT

public:
    LessonBand(LessonRun& run, Session& session, QWidget* parent = nullptr);

signals:
    /// The student has pressed the last step's button.
    void finished();

private:
    QLayout* makeHeading();
    QLayout* makeTask();
    void refresh();
    void refreshTask();
    Text instruction() const;

    LessonRun& run_;
    Session& session_;
    QLabel* title_;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    MessageLabel* text_;
    MessageLabel* prompt_;
    std::vector<QPushButton*> choices_;
    MessageLabel* explanation_;
    MessageLabel* doubt_;
    QPushButton* tryIt_ = nullptr;
};

} // namespace icl::ui
