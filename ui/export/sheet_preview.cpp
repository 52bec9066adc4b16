#include "ui/export/sheet_preview.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/export/form_parts.h"

#include <QKeyEvent>
#include <QPainter>

namespace icl::ui {

SheetPreview::SheetPreview(QWidget* parent)
    : QLabel(parent), words_(makeWordsBox("reword", tr("New words"))),
      refusal_(new MessageLabel("notice", this)) {
    setObjectName("preview");
    setProperty("role", "preview");
    setAccessibleName(tr("Preview"));
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    refusal_->setObjectName("reword-refusal");
    words_->setParent(this);
    words_->hide();
    words_->installEventFilter(this);
    connect(words_, &QLineEdit::editingFinished, this, &SheetPreview::finishRewording);
    resizing_.setSingleShot(true);
    resizing_.setInterval(60);
    connect(&resizing_, &QTimer::timeout, this, &SheetPreview::outgrown);
}

void SheetPreview::showSheet(const Sheet& sheet) {
    auto [image, spots] = sheet.preview(QSizeF(size() - QSize(28, 28)) * devicePixelRatioF());
    spots_ = std::move(spots);
    image.setDevicePixelRatio(devicePixelRatioF());
    setMargin(0);
    setPixmap(QPixmap::fromImage(image));
    pointed_ = {};
}

void SheetPreview::showMessage(const Text& message) {
    spots_.clear();
    pointed_ = {};
    setMargin(theme::pixels(30));
    setText(toHtml(message));
}

LabelSpots SheetPreview::spots() const {
    const QSizeF margin = (QSizeF(size()) - pixmap().deviceIndependentSize()) / 2;
    const double scale = 1 / devicePixelRatioF();
    LabelSpots placed = spots_;
    for (LabelSpot& spot : placed)
        spot.box =
            QTransform(scale, 0, 0, scale, margin.width(), margin.height()).mapRect(spot.box);
    return placed;
}

LabelSpots SheetPreview::spotsAt(QPointF point) const {
    LabelSpots found;
    for (const LabelSpot& spot : spots()) {
        if (spot.box.contains(point) && (found.empty() || found[0].box == spot.box))
            found.push_back(spot);
    }
    return found;
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/) {
    resizing_.start();
}

void SheetPreview::paintEvent(QPaintEvent* event) {
    QLabel::paintEvent(event);
    if (pointed_.isEmpty())
        return;
    QPainter painter(this);
    painter.setPen(QPen(theme::light().accent, 1, Qt::DashLine));
    painter.drawRect(pointed_.adjusted(-2, -1, 2, 1));
}

void SheetPreview::mouseMoveEvent(QMouseEvent* event) {
    const LabelSpots found = spotsAt(event->position());
    pointed_ = found.empty() ? QRectF() : found[0].box;
    setCursor(found.empty() ? Qt::ArrowCursor : Qt::IBeamCursor);
    update();
}

void SheetPreview::leaveEvent(QEvent* /*event*/) {
    pointed_ = {};
    update();
}

void SheetPreview::mousePressEvent(QMouseEvent* event) {
    const LabelSpots found = spotsAt(event->position());
    finishRewording();
    if (!rewording_.empty())
        return;
    const LabelSpots all = spots();
    const auto distance = [&](const LabelSpot& spot) {
        return QLineF(spot.box.center(), event->position()).length();
    };
    const auto nearest =
        std::min_element(all.begin(), all.end(), [&](const LabelSpot& a, const LabelSpot& b) {
            return distance(a) < distance(b);
        });
    if (nearest != all.end())
        emit panelClicked(found.empty() ? nearest->panel : found[0].panel);
    if (found.empty())
        return;
    rewording_ = found;
    QRect place(0, 0, std::min(width(), theme::pixels(320)), words_->sizeHint().height());
    place.moveCenter(found[0].box.center().toPoint());
    place.moveLeft(std::clamp(place.left(), 0, width() - place.width()));
    words_->setGeometry(place);
    showWords(*words_, std::nullopt, found[0].text);
    words_->selectAll();
    words_->show();
    words_->setFocus();
}

bool SheetPreview::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* const key =
        event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->key() != Qt::Key_Escape)
        return false;
    rewording_.clear();
    finishRewording();
    return true;
}

void SheetPreview::finishRewording() {
    const std::optional<std::string> words =
        rewording_.empty() ? std::nullopt : wordsIn(*words_, rewording_[0].text);
    // Words that are refused stay in their box, to be mended.
    if (!refusal_->attempt([&] { authorsText(words.value_or("")); })) {
        QRect place(words_->geometry().bottomLeft(),
                    QSize(words_->width(), refusal_->heightForWidth(words_->width())));
        if (place.bottom() > height())
            place.moveBottom(words_->y());
        return refusal_->setGeometry(place);
    }
    const LabelSpots spots = std::exchange(rewording_, {});
    words_->hide();
    if (words)
        emit reworded(spots, *words);
}

void reword(FigureEdits& edits, const LabelSpot& spot, const std::string& words) {
    using Kind = LabelSpot::Kind;
    (spot.kind == Kind::Title      ? edits.title
     : spot.kind == Kind::Caption  ? edits.caption
     : spot.kind == Kind::XTitle   ? edits.x.title
     : spot.kind == Kind::YTitle   ? edits.y.title
     : spot.kind == Kind::BarTitle ? edits.barTitle
                                   : edits.series[spot.series].name) = words;
}

Text sizeTitle(QSizeF inches) {
    return Text::tr("%1 × %2 in, or %3 × %4 cm")
        .arg(Text::number(inches.width()))
        .arg(Text::number(inches.height()))
        .arg(Text::number(inches.width() * 2.54))
        .arg(Text::number(inches.height() * 2.54));
}

} // namespace icl::ui
