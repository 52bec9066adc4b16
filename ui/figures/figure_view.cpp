#include "ui/figures/figure_view.h"

#include "ui/language.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace icl::ui {

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    dimTimer_.setSingleShot(true);
    dimTimer_.setInterval(200);
    connect(&dimTimer_, &QTimer::timeout, this, [this] {
        dimmed_ = true;
        update();
    });
}

void FigureView::setFigure(FigurePtr figure, FigurePtr baseline) {
    if (figure == figure_ && baseline == baseline_)
        return;
    figure_ = std::move(figure);
    baseline_ = std::move(baseline);
    setAccessibleName(figure_ ? toPlain(figure_->title) : QString());
    setAccessibleDescription(figure_ ? toPlain(figure_->caption) : QString());
    readout_.reset();
    outdated_ = true;
    dimTimer_.stop();
    update();
}

void FigureView::setStale(bool stale) {
    if (stale) {
        if (!dimmed_ && !dimTimer_.isActive())
            dimTimer_.start();
        return;
    }
    dimTimer_.stop();
    if (std::exchange(dimmed_, false))
        update();
}

void FigureView::setMessage(const Text& message) {
    if (message.empty() && message_.empty())
        return;
    message_ = message;
    update();
}

void FigureView::setHeld(bool held) {
    renderer_.setHeld(held);
    if (std::exchange(held_, held) && !held) {
        outdated_ = true;
        update();
    }
}

int FigureView::typeSize(const QWidget& room) {
    return std::clamp(
        std::min({room.width() / 32, room.height() / 17, room.window()->height() / 48}), 12, 22);
}

FigureStyle FigureView::figureStyle() const {
    QFont type = font();
    type.setPixelSize(typeSize(*this));
    return {.font = type, .title = false, .onScreen = true};
}

void FigureView::redraw() {
    const QSize pixels = size() * devicePixelRatioF();
    const bool resized = picture_.size() != pixels;
    if (!std::exchange(outdated_, false) && !resized)
        return;
    if (resized) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        readout_.reset();
    }
    picture_.fill(theme::paper);
    if (!figure_)
        return;
    QPainter painter(&picture_);
    renderer_.draw(painter, size(), *figure_, figureStyle(), baseline_.get());
    emit redrawn();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    redraw();
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (dimmed_ || !message_.empty()) {
        QColor veil = theme::paper;
        veil.setAlphaF(message_.empty() ? 0.6F : 0.85F);
        painter.fillRect(rect(), veil);
    }
    if (!message_.empty()) {
        drawBox(painter, message_, std::nullopt);
    } else if (readout_) {
        drawMarker(painter, Marker::Ring, readout_->place, 6, theme::ink);
        drawBox(painter, readout_->text, readout_->place);
    }
}

void FigureView::drawBox(QPainter& painter, const Text& text, std::optional<QPointF> beside) const {
    constexpr double padding = 7;
    constexpr double gap = 12;
    const RichText words(text, figureStyle().font, width() - 4 * padding);
    QRectF box({}, words.size() + QSizeF(2 * padding, 2 * padding));
    box.moveCenter(QRectF(rect()).center());
    if (beside) {
        const bool fitsRight = beside->x() + gap + box.width() < width();
        const double above = beside->y() - gap - box.height();
        box.moveTo(std::max(1.0, beside->x() + (fitsRight ? gap : -gap - box.width())),
                   above > 0 ? above : std::min(beside->y() + gap, height() - box.height() - 1));
    }
    painter.setPen(theme::rule);
    painter.setBrush(theme::paper);
    painter.drawRoundedRect(box, 5, 5);
    words.draw(painter, box.topLeft() + QPointF(padding, padding), Qt::AlignLeft, theme::ink);
}

void FigureView::readUnder(QPointF pointer) {
    constexpr double reach = 24;
    redraw();
    const std::optional<Frame>& plot = frame();
    readout_ =
        figure_ && plot ? readAt(pointer, *figure_, baseline_.get(), *plot, reach) : std::nullopt;
    setCursor(readout_ && readout_->tag ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    readUnder(event->position());
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    readUnder(event->position());
    if (event->button() == Qt::LeftButton && readout_ && readout_->tag)
        emit tagClicked(*readout_->tag);
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    readout_.reset();
    update();
}

} // namespace icl::ui
