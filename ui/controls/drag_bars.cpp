#include "ui/controls/drag_bars.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/figures/rich_text.h"

#include <QKeyEvent>
#include <QPainter>

namespace icl::ui {

DragBars::DragBars(Document& document, int height, QWidget* parent)
    : QWidget(parent), document_(document) {
    ignoreStrayWheel(this);
    setFixedHeight(theme::pixels(height));
    setCursor(Qt::SizeVerCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void DragBars::setValues(std::vector<double> values) {
    values_ = std::move(values);
    fromEnd_ = std::min(fromEnd_, values_.size() - 1);
    setAccessibleDescription(
        toPlain(Text::tr("%1: %2").arg(nameOf(selected())).arg(Text::number(selectedValue()))));
    update();
    emit selectionChanged();
}

QRectF DragBars::plot() const {
    return QRectF(rect()).adjusted(2, 4, -2, -theme::pixels(19));
}

QPointF DragBars::pointOf(std::size_t index, double value) const {
    const QRectF area = plot();
    return {area.left() + area.width() * (static_cast<double>(index) + 0.5) /
                              static_cast<double>(values_.size()),
            area.bottom() - value * area.height()};
}

void DragBars::select(double index) {
    const std::size_t last = values_.size() - 1;
    fromEnd_ = last - static_cast<std::size_t>(std::clamp(index, 0.0, static_cast<double>(last)));
    setValues(values_);
}

void DragBars::setSelectedValue(double value) {
    commit(dragged_.size() == values_.size() ? dragged_ : values_, selected(),
           std::clamp(value, 0.0, 1.0));
}

void DragBars::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    select((event->position().x() - plot().left()) / plot().width() *
           static_cast<double>(values_.size()));
    // A click on a bar's name only chooses it.
    if (event->position().y() > plot().bottom() + 3)
        return;
    dragged_ = values_;
    document_.beginGesture();
    mouseMoveEvent(event);
}

void DragBars::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_.empty())
        setSelectedValue(
            std::round(100 * (plot().bottom() - event->position().y()) / plot().height()) / 100);
}

void DragBars::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!std::exchange(dragged_, {}).empty())
        document_.endGesture();
}

void DragBars::keyPressEvent(QKeyEvent* event) {
    const auto nudge = [&](int hundredths) {
        setSelectedValue((std::round(100 * selectedValue()) + hundredths) / 100);
    };
    const auto index = static_cast<double>(selected());
    switch (event->key()) {
    case Qt::Key_Left:
        return select(index - 1);
    case Qt::Key_Right:
        return select(index + 1);
    case Qt::Key_Home:
        return select(0);
    case Qt::Key_End:
        return select(INFINITY);
    case Qt::Key_Up:
        return nudge(1);
    case Qt::Key_Down:
        return nudge(-1);
    case Qt::Key_PageUp:
        return nudge(10);
    case Qt::Key_PageDown:
        return nudge(-10);
    default:
        QWidget::keyPressEvent(event);
    }
}

void DragBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF area = plot();
    const double slot = area.width() / static_cast<double>(values_.size());
    const auto bar = [&](std::size_t index, double value, double width) {
        const QPointF top = pointOf(index, value);
        return QRectF(top.x() - width / 2, top.y(), width, area.bottom() - top.y());
    };
    painter.fillRect(
        bar(selected(), 1, std::max(2.0, slot)),
        theme::mix(theme::current().accent, theme::current().paper, hasFocus() ? 0.82 : 0.94));
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const bool isLast = index + 1 == values_.size();
        if (values_[index] > 0)
            painter.fillRect(bar(index, std::max(values_[index], 1.5 / area.height()),
                                 std::clamp(0.76 * slot, isLast ? 3.0 : 1.0, 64.0)),
                             colourOf(index));
    }
    painter.setPen(theme::current().quiet);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    drawNames(painter);
}

void DragBars::drawNames(QPainter& painter) const {
    const QRectF area = plot();
    const QFont small = scaled(font(), 0.9);
    // Each name that has room is drawn, from the last backwards.
    double free = width();
    for (std::size_t index = values_.size(); index-- > 0;) {
        const bool isLast = index + 1 == values_.size();
        const double centre = pointOf(index, 0).x();
        if (!isLast && centre + 14 > free)
            continue;
        const RichText name(nameOf(index), small);
        const double left = std::min(centre - name.width() / 2, width() - name.width());
        if (left < 0 || (!isLast && left + name.width() + 6 > free))
            continue;
        name.draw(painter, {left, area.bottom() + 2}, Qt::AlignLeft, theme::current().quiet);
        free = left;
    }
}

} // namespace icl::ui
