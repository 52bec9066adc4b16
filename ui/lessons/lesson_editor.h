#pragma once

#include "ui/base/flow.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace icl::ui {

class DraftActions;
class LessonDraft;
class MessageLabel;
class Session;
class StepForm;

/// The draft's title, steps and recap, beside the form of one step. It is not modal, since steps
/// and changes are taken from the window. Closing it keeps the draft.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(DraftActions& actions, Session& session, QWidget* parent);

    /// Gives the keyboard to the selected step's text.
    void startTyping();

private:
    QWidget* makeOutline();
    QLayout* makeStepButtons();
    QLayout* makeButtons();
    QPushButton* addButton(QLayout& row, const QString& text, const char* name);
    Flow<> removeStep();
    void showWords();
    void refreshList();
    void refresh();

    DraftActions& actions_;
    LessonDraft& draft_;
    QLineEdit* title_;
    QListWidget* steps_;
    QPlainTextEdit* recap_;
    StepForm* form_;
    QLabel* emptyHint_;
    MessageLabel* problem_;
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* preview_ = nullptr;
};

} // namespace icl::ui
