#pragma once

#include "ui/lessons/lesson_run.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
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
    void leaveAsked();

private:
    QLayout* makeHeading();
    QLayout* makeTask();
    void addAnswerBox(QLayout& column);
    void pressNext();
    void refresh();
    void refreshTask();
    void refreshAnswers(bool isAsking);
    QString nextLabel() const;
    QWidget* nextMove() const;
    Text prompt() const;
    Text verdict() const;
    Text explanation() const;
    Text instruction() const;

    LessonRun& run_;
    Session& session_;
    QWidget* body_;
    QLabel* title_;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    MessageLabel* text_;
    MessageLabel* prompt_;
    std::vector<QPushButton*> choices_;
    QPlainTextEdit* answerBox_ = nullptr;
    QPushButton* submit_ = nullptr;
    MessageLabel* explanation_;
    MessageLabel* doubt_;
    QPushButton* tryIt_ = nullptr;
};

} // namespace icl::ui
