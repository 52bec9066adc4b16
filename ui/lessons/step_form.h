#pragma once

#include "ui/lessons/lesson_draft.h"

#include <QScrollArea>

#include <functional>
#include <vector>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QGridLayout;
class QLineEdit;
class QMenu;
class QPlainTextEdit;

namespace icl::ui {

class MessageLabel;

/// Returns a box for a few lines of prose, which Tab leaves.
QPlainTextEdit* makeWritingBox(const char* name, int lines);

/// The form of the draft's selected step. Whatever is typed goes into the draft at once.
class StepForm : public QScrollArea {
    Q_OBJECT

public:
    StepForm(LessonDraft& draft, Session& session);

private:
    void addStart(QFormLayout& form);
    QPlainTextEdit* addProse(QFormLayout& form, const QString& label, const char* name,
                             std::string LessonStep::*field);
    void addQuestion(QFormLayout& form);
    QLineEdit* addClaims(QFormLayout& form, const QString& label, const char* name,
                         std::vector<LessonClaim> LessonStep::*field);
    void fillResults(QMenu& menu, QPlainTextEdit& box);
    void edit(const std::function<void(LessonStep&)>& change);
    void takeStart();
    void takeFigures();
    void takeChoices();
    void showFigures();
    void showPoints();
    void showStep();
    Text figureTitle(const std::string& id) const;

    LessonDraft& draft_;
    Session& session_;
    bool isFilling_ = false;
    MessageLabel* start_ = nullptr;
    MessageLabel* startError_ = nullptr;
    QGridLayout* figureGrid_ = nullptr;
    std::vector<QCheckBox*> figures_;
    QComboBox* point_ = nullptr;
    QPlainTextEdit* text_ = nullptr;
    QLineEdit* question_ = nullptr;
    std::vector<QLineEdit*> choices_;
    QButtonGroup* rightChoice_ = nullptr;
    QCheckBox* hidesFigures_ = nullptr;
    QPlainTextEdit* explanation_ = nullptr;
    QLineEdit* startClaims_ = nullptr;
    QLineEdit* claims_ = nullptr;
};

} // namespace icl::ui
