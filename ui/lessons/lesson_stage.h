#pragma once

#include "ui/lessons/answer_actions.h"

#include <QWidget>

class QLineEdit;
class QTextBrowser;

namespace icl::ui {

/// The room under a lesson's band. It holds the pages, or in their place a cover over figures that
/// would give an answer away, or the recap.
class LessonStage : public QWidget {
    Q_OBJECT

public:
    LessonStage(LessonRun& run, AnswerActions& answers, QWidget* pages);

private:
    QWidget* makeCover();
    QWidget* makeRecap(AnswerActions& answers);
    void refresh();

    LessonRun& run_;
    QWidget* pages_;
    QWidget* cover_ = nullptr;
    QWidget* recap_ = nullptr;
    QTextBrowser* summary_ = nullptr;
    QWidget* handIn_ = nullptr;
    QLineEdit* name_ = nullptr;
};

} // namespace icl::ui
