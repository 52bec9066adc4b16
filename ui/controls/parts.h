#pragma once

#include "core/base/text.h"

#include <QLabel>

class QComboBox;
class QMenu;
class QPushButton;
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
/// A click leaves the keyboard where it was.
QPushButton* makeButton(const QString& text, const char* name, QWidget* parent = nullptr);
QToolButton* makeLink(const QString& text, const char* name);
QToolButton* makeMenuLink(const QString& text, QMenu* menu);
QToolButton* makeActionButton(QAction* action);
QComboBox* makeComboBox(const QString& name, const QString& accessibleName);

/// Turns a property of the style sheet on or off.
void setLook(QWidget& widget, const char* property, bool on);
/// Qt would pass a new size up by one level a frame, and draw a squeezed form meanwhile.
void updateGeometryUpwards(QWidget& widget);
/// Greys the labels that name a control, which stays usable.
void greyNames(const QWidget& control, bool grey);
/// The wheel scrolls past `widget` unless it has the focus.
void ignoreStrayWheel(QWidget* widget);
void showError(QWidget* parent, const Text& message);

} // namespace icl::ui
