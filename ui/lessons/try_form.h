#pragma once

#include "ui/lessons/lesson_draft.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace icl::ui {

class MessageLabel;

/// The change that the draft's selected step asks the student to try. It is typed, a parameter at a
/// time, or taken from the window.
class TryForm : public QWidget {
    Q_OBJECT

public:
    TryForm(LessonDraft& draft, Session& session);

private:
    QLayout* makeLinks(Session& session);
    const Parameter& chosenRow() const;
    /// An empty text leaves the chosen parameter as it starts.
    void takeValue(const QString& text);
    void showStep();
    void showValue();
    void showSummary();

    LessonDraft& draft_;
    QComboBox* parameters_;
    QLineEdit* value_;
    QComboBox* options_;
    MessageLabel* summary_;
    MessageLabel* error_;
};

} // namespace icl::ui
