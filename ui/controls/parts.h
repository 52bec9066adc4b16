#pragma once

#include "core/lab/text.h"

#include <QLabel>

class QComboBox;
class QMenu;
class QToolButton;

// Small widgets that several parts of the window share. Their looks are in style.qss.
namespace icl::ui {

/// A label that is hidden while it has nothing to say.
class MessageLabel : public QLabel {
    Q_OBJECT

public:
    explicit MessageLabel(const char* role, QWidget* parent = nullptr);

    void setMessage(const Text& message);
    /// Runs `action`, and shows why if it refuses its input.
    bool attempt(const std::function<void()>& action);
};

QLabel* makeLabel(const QString& text, const char* role);
QFrame* makeCard();
/// A link-like button that opens `menu`.
QToolButton* makeMenuLink(const QString& text, QMenu* menu);
QToolButton* makeActionButton(QAction* action);
QComboBox* makeComboBox(const QString& name, const QString& accessibleName);

/// The wheel scrolls past `widget` unless it has the focus.
void ignoreStrayWheel(QWidget* widget);
void showError(QWidget* parent, const Text& message);

} // namespace icl::ui
