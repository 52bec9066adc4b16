#include "ui/figures/figure_view.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/figures/fonts.h"

#include <QAccessible>
#include <QMouseEvent>
#include <QPainter>

namespace icl::ui {

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Figure"));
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
    setAccessibleName(figure_ ? toPlain(figure_->title) : tr("Figure"));
    setAccessibleDescription(figure_ ? toPlain(figure_->caption) : QString());
    readout_.reset();
    pointedHead_.reset();
    dimTimer_.stop();
    refresh();
}

void FigureView::refresh() {
    fontNotice_ = figure_ ? Text::joined(missingFontNotices(*figure_), " ") : Text();
    outdated_ = true;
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

void FigureView::setCaptionShown(bool shown) {
    if (std::exchange(showsCaption_, shown) != shown) {
        outdated_ = true;
        update();
    }
}

int FigureView::typeSize(const QWidget& room) {
    const bool isPresenting = theme::appearance().isPresenting();
    // A banner is as high as its type needs, so only its width can set that.
    const int most = room.property("banner").toBool()
                         ? room.width() / (isPresenting ? 52 : 70)
                         : std::min(room.width() / 32, room.height() / (isPresenting ? 19 : 17));
    return isPresenting ? std::clamp(most, theme::pixels(11), theme::pixels(18))
                        : std::clamp(std::min(most, room.window()->height() / 48), 12, 22);
}

FigureStyle FigureView::figureStyle() const {
    QFont type = font();
    type.setPixelSize(typeSize(*this));
    return {.font = type,
            .title = false,
            .caption = showsCaption_,
            .onScreen = true,
            .colours = &theme::current(),
            .pointedToken = pointedToken_,
            .pointedHead = pointedHead_};
}

void FigureView::redraw() {
    const QSize pixels = size() * devicePixelRatioF();
    const bool resized =
        picture_.size() != pixels || picture_.devicePixelRatio() != devicePixelRatioF();
    if (!std::exchange(outdated_, false) && !resized)
        return;
    if (resized) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        readout_.reset();
    }
    picture_.fill(theme::current().paper);
    if (!figure_)
        return;
    QPainter painter(&picture_);
    const RichText warning(fontNotice_, scaled(figureStyle().font, 0.9), width() - 2);
    const QSizeF room(width(), height() - warning.height());
    renderer_.draw(painter, room, *figure_, figureStyle(), baseline_.get());
    painter.fillRect(QRectF(0, room.height(), width(), warning.height()), theme::current().paper);
    warning.draw(painter, QPointF(1, height()), Qt::AlignBottom, theme::current().bad);
    emit redrawn();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    redraw();
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (dimmed_ || !message_.empty()) {
        QColor veil = theme::current().paper;
        veil.setAlphaF(message_.empty() ? 0.6F : 0.85F);
        painter.fillRect(rect(), veil);
    }
    if (!message_.empty()) {
        drawBox(painter, message_, std::nullopt);
    } else if (readout_ && !readout_->token) {
        drawReadout(painter, *readout_);
    }
}

void FigureView::drawReadout(QPainter& painter, const Readout& readout) const {
    const theme::Palette& colours = theme::current();
    if (readout.box.isNull()) {
        drawMarker(painter, Marker::Ring, readout.place, 6, colours.ink);
        return drawBox(painter, readout.text, QRectF(readout.place, QSizeF()));
    }
    // What feeds the part stays bright, and all else fades.
    if (!readout.sources.empty()) {
        QRegion faded = QRegion(rect()) - readout.box.toAlignedRect();
        for (const QRectF& source : readout.sources)
            faded -= source.toAlignedRect();
        QColor veil = colours.paper;
        veil.setAlphaF(0.72F);
        for (const QRect& part : faded)
            painter.fillRect(part, veil);
    }
    painter.setPen(QPen(colours.accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(readout.box, 2, 2);
    drawBox(painter,
            draggedRow_ && *draggedRow_ != readout.part.group ? Text::tr("Drop it here")
                                                              : readout.text,
            readout.box);
}

void FigureView::drawBox(QPainter& painter, const Text& text, std::optional<QRectF> beside) const {
    constexpr double padding = 7;
    constexpr double gap = 12;
    // A point's own name is seen only here.
    std::vector<Text> lines =
        fontNotice_.empty() ? missingFontNotices(std::vector{text}) : std::vector<Text>();
    lines.insert(lines.begin(), text);
    const RichText words(Text::joined(lines, "\n"), figureStyle().font, width() - 4 * padding);
    QRectF box({}, words.size() + QSizeF(2 * padding, 2 * padding));
    box.moveCenter(QRectF(rect()).center());
    if (beside) {
        const bool fitsRight = beside->right() + gap + box.width() < width();
        const double above = beside->top() - gap - box.height();
        box.moveTo(
            std::max(1.0, fitsRight ? beside->right() + gap : beside->left() - gap - box.width()),
            above > 0 ? above : std::min(beside->bottom() + gap, height() - box.height() - 1));
    }
    painter.setPen(theme::current().rule);
    painter.setBrush(theme::current().paper);
    painter.drawRoundedRect(box, 5, 5);
    words.draw(painter, box.topLeft() + QPointF(padding, padding), Qt::AlignLeft,
               theme::current().ink);
}

void FigureView::readUnder(QPointF pointer) {
    constexpr double reach = 24;
    redraw();
    const std::optional<Frame>& plot = frame();
    const std::optional<DiagramLayout>& words = diagram();
    readout_.reset();
    if (figure_ && plot)
        readout_ = readAt(pointer, *figure_, baseline_.get(), *plot, reach);
    else if (figure_ && figure_->diagram && words)
        readout_ = readAt(pointer, *figure_, *figure_->diagram, *words);
    else if (const auto& layout = attention(); figure_ && figure_->attention && layout)
        readout_ = readAt(pointer, *figure_->attention, *layout);
    followPointer();
    setCursor(draggedRow_                                           ? Qt::ClosedHandCursor
              : readout_ && (readout_->tag || readout_->isEditable) ? Qt::PointingHandCursor
                                                                    : Qt::ArrowCursor);
    update();
}

void FigureView::followPointer() {
    const std::optional<int> token = readout_ && readout_->token ? readout_->token : pointedToken_;
    const std::optional<std::size_t> head = readout_ ? readout_->head : std::nullopt;
    outdated_ = outdated_ || token != pointedToken_ || head != pointedHead_;
    pointedToken_ = token;
    pointedHead_ = head;
}

void FigureView::activate() {
    const FigurePtr figure = figure_;
    if (!readout_)
        return;
    const Readout readout = *readout_;
    if (readout.tag)
        emit tagClicked(*readout.tag);
    else if (readout.head && figure->attention)
        emit settingWanted(figure->attention->silenceKey,
                           figure->attention->toggled(*readout.head));
    else if (readout.isEditable && figure->diagram)
        emit editWanted(*figure->diagram, readout.part, readout.box.bottomLeft().toPoint());
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    readUnder(event->position());
    if (event->button() == Qt::LeftButton && readout_ && readout_->isEditable &&
        readout_->part.kind == DiagramPart::Kind::Name)
        draggedRow_ = readout_->part.group;
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    readUnder(event->position());
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> dragged = std::exchange(draggedRow_, std::nullopt);
    readUnder(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    if (!dragged || (readout_ && readout_->part == DiagramPart{DiagramPart::Kind::Name, *dragged}))
        return activate();
    const std::optional<DiagramLayout>& layout = diagram();
    if (const auto& words = figure_->diagram; words && layout && *dragged < std::ssize(words->rows))
        emit exampleDropped(words->rows[*dragged].number,
                            words->rows[layout->rowAt(event->position().y())].number);
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    readout_.reset();
    outdated_ = outdated_ || pointedToken_.has_value();
    pointedToken_.reset();
    followPointer();
    update();
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> moves{{Qt::Key_Left, {-1, 0}},
                                             {Qt::Key_Right, {1, 0}},
                                             {Qt::Key_Up, {0, -1}},
                                             {Qt::Key_Down, {0, 1}},
                                             {Qt::Key_Home, {-(1 << 20), 0}},
                                             {Qt::Key_End, {1 << 20, 0}},
                                             {Qt::Key_Return, {}},
                                             {Qt::Key_Enter, {}},
                                             {Qt::Key_Space, {}}};
    const auto move = moves.find(event->key());
    redraw();
    const std::optional<Frame>& plot = frame();
    const std::optional<DiagramLayout>& words = diagram();
    const std::optional<AttentionLayout>& heads = attention();
    const Stops stops = !figure_ ? Stops()
                        : heads  ? stopsOf(*heads)
                        : plot   ? stopsOf(*figure_, *plot)
                        : words  ? stopsOf(*words)
                                 : Stops();
    if (move == moves.end() || stops.empty())
        return QWidget::keyPressEvent(event);

    QPoint stop = stop_ ? *stop_ + move->second : QPoint();
    stop.setY(std::clamp(stop.y(), 0, static_cast<int>(stops.size()) - 1));
    stop.setX(std::clamp(stop.x(), 0, static_cast<int>(stops[stop.y()].size()) - 1));
    stop_ = stop;
    readUnder(stops[stop.y()][stop.x()]);
    if (readout_) {
        QAccessibleValueChangeEvent spoken(this, toPlain(readout_->text));
        QAccessible::updateAccessibility(&spoken);
    }
    if (move->second.isNull())
        activate();
}

void FigureView::focusInEvent(QFocusEvent* event) {
    emit keyboardFocusChanged(event->reason() == Qt::TabFocusReason ||
                              event->reason() == Qt::BacktabFocusReason ||
                              (stop_ && event->reason() == Qt::PopupFocusReason));
}

void FigureView::focusOutEvent(QFocusEvent* /*event*/) {
    emit keyboardFocusChanged(false);
    leaveEvent(nullptr);
}

} // namespace icl::ui
