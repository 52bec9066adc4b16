#include "ui/platform/web/input.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QToolButton>

#include <algorithm>

namespace icl::ui {
namespace {

/// A release always passes, or what was pressed would stay down.
bool startsSomething(const QEvent& event) {
    constexpr std::array kinds{QEvent::MouseButtonPress,
                               QEvent::MouseButtonDblClick,
                               QEvent::KeyPress,
                               QEvent::Shortcut,
                               QEvent::Wheel,
                               QEvent::ContextMenu};
    return std::find(kinds.begin(), kinds.end(), event.type()) != kinds.end();
}

bool pressesButton(const QEvent& event) {
    return event.type() == QEvent::MouseButtonPress ||
           event.type() == QEvent::MouseButtonDblClick ||
           (event.type() == QEvent::KeyPress &&
            static_cast<const QKeyEvent&>(event).key() == Qt::Key_Space);
}

/// Qt would drag a selected text in an inner loop. Menus read this distance too, so it is put back.
void forbidDraggingText(const QObject& pressed) {
    static const int usual = QApplication::startDragDistance();
    const bool isText = pressed.inherits("QLabel") ||
                        qobject_cast<QAbstractScrollArea*>(pressed.parent()) != nullptr;
    QApplication::setStartDragDistance(isText ? std::numeric_limits<int>::max() : usual);
}

void letFingerScroll(QWidget* viewport) {
    QScroller::grabGesture(viewport, QScroller::TouchGesture);
    QScrollerProperties manner = QScroller::scroller(viewport)->scrollerProperties();
    for (const auto policy : {QScrollerProperties::HorizontalOvershootPolicy,
                              QScrollerProperties::VerticalOvershootPolicy})
        manner.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
    // A finger that drags a slider also wanders up and down a little.
    manner.setScrollMetric(QScrollerProperties::AxisLockThreshold, 0.7);
    QScroller::scroller(viewport)->setScrollerProperties(manner);
}

} // namespace

PageInput& PageInput::filter() {
    static PageInput only;
    return only;
}

bool PageInput::eventFilter(QObject* watched, QEvent* event) {
    if (startsSomething(*event) &&
        !std::all_of(gates.begin(), gates.end(), [](const auto& isOpen) { return isOpen(); }))
        return true;
    if (auto* const area = qobject_cast<QScrollArea*>(watched);
        area != nullptr && event->type() == QEvent::Polish)
        letFingerScroll(area->viewport());
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType())
        forbidDraggingText(*watched);
    // Qt would show each of these menus in an inner loop.
    if (auto* const button = qobject_cast<QToolButton*>(watched);
        button != nullptr && button->menu() != nullptr && button->isEnabled() &&
        pressesButton(*event)) {
        button->menu()->popup(button->mapToGlobal(button->rect().bottomLeft()));
        return true;
    }
    return event->type() == QEvent::ContextMenu &&
           (qobject_cast<QScrollBar*>(watched) != nullptr ||
            qobject_cast<QAbstractSpinBox*>(watched) != nullptr);
}

} // namespace icl::ui
