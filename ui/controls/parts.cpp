#include "ui/controls/parts.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"

#include <QComboBox>
#include <QEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace icl::ui {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

MessageLabel::MessageLabel(const char* role, QWidget* parent) : QLabel(parent) {
    setProperty("role", role);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    setMinimumWidth(1);
    hide();
}

void MessageLabel::setMessage(const Text& message) {
    setText(message.empty() ? QString() : toHtml(message));
    setVisible(!message.empty());
}

bool MessageLabel::attempt(const std::function<void()>& action) {
    try {
        action();
        setMessage({});
        return true;
    } catch (const InputError& error) {
        setMessage(error.message());
        return false;
    }
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* const label = new QLabel(text);
    label->setProperty("role", role);
    return label;
}

QFrame* makeCard() {
    auto* const card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QPushButton* makeButton(const QString& text, const char* name, QWidget* parent) {
    auto* const button = new QPushButton(text, parent);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Enter presses it, as Space does.
    return button;
}

QToolButton* makeLink(const QString& text, const char* name) {
    auto* const button = new QToolButton;
    button->setObjectName(name);
    button->setProperty("role", "link");
    button->setText(text);
    return button;
}

QToolButton* makeMenuLink(const QString& text, QMenu* menu) {
    QToolButton* const button = makeLink(text + " ▾", "");
    button->setAccessibleName(text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton* makeActionButton(QAction* action) {
    auto* const button = new QToolButton;
    button->setProperty("role", "button");
    button->setDefaultAction(action);
    return button;
}

QComboBox* makeComboBox(const QString& name, const QString& accessibleName) {
    auto* const box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(20);
    ignoreStrayWheel(box);
    return box;
}

void setLook(QWidget& widget, const char* property, bool on) {
    if (widget.property(property).toBool() == on)
        return;
    widget.setProperty(property, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

void updateGeometryUpwards(QWidget& widget) {
    for (QWidget* outer = &widget; !outer->isWindow(); outer = outer->parentWidget())
        outer->updateGeometry();
}

void greyNames(const QWidget& control, bool grey) {
    for (QLabel* label : control.findChildren<QLabel*>())
        label->setDisabled(grey && label->property("role") == "name");
}

void ignoreStrayWheel(QWidget* widget) {
    // In a presentation a click must leave the arrow keys free to step.
    widget->setFocusPolicy(theme::appearance().isPresenting() ? Qt::TabFocus : Qt::StrongFocus);
    widget->installEventFilter(new WheelGuard(widget));
}

void showError(QWidget* parent, const Text& message) {
    auto* const box =
        new QMessageBox(QMessageBox::Warning, {}, toHtml(message), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::RichText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace icl::ui
