#include "ui/figures/attention_layout.h"

#include "ui/base/theme.h"

#include <QPainter>

#include <numeric>

namespace icl::ui {
namespace {

/// These sizes are in ems.
constexpr double tokenHeight = 1.42;
constexpr double lowestBars = 1.5;
constexpr double highestBars = 4;
/// More heads than these are drawn as their mean, until one is pointed at.
constexpr std::size_t mostHeadsAtOnce = 4;
/// More heads than these are squares in a grid, with a column for each layer.
constexpr std::size_t mostNamedHeads = 32;

QColor colourOfHead(const FigureStyle& style, std::size_t head) {
    return style.colours->of({.hue = Look::category(head).hue});
}

Text noteOn(const AttentionView& view, int reader, int leftOut, bool showsOneHead = false) {
    const Text bars =
        view.heads.size() > mostHeadsAtOnce && !showsOneHead
            ? Text::tr("The bars show what “%1” (boxed) reads, as the heads' mean (percent, "
                       "square-root scale).")
            : Text::tr("The bars show what “%1” (boxed) reads (percent, square-root scale).");
    return Text::joined(
        {bars.arg(view.tokens[reader].text), view.predictions[reader],
         leftOut > 0 ? Text::tr("Earlier words, not drawn: %1.").arg(leftOut) : Text()},
        " ");
}

} // namespace

AttentionLayout::AttentionLayout(const AttentionView& view, const FigureStyle& style,
                                 const QRectF& room)
    : room_(room), font_(style.font) {
    // The screen tries smaller type before it leaves tokens out. A file keeps its stated size.
    const int smallest =
        style.onScreen ? std::min(font_.pixelSize(), theme::pixels(11)) : font_.pixelSize();
    for (;;) {
        addHeads(view);
        // The note has the same room whichever token is pointed at, so that nothing moves.
        double longest = 0;
        for (int reader = 0; reader < std::ssize(view.tokens);
             reader += 1 + static_cast<int>(view.tokens.size()) / 32)
            longest = std::max(
                longest,
                RichText(noteOn(view, reader, first_), font_, room.width() - 2 * em()).height());
        note_ = {room.left(), bottom_ + 0.2 * em(), room.width(), longest};
        const int lines = flowTokens(view);
        const double free = (room.bottom() - note_.bottom()) / lines / em() - tokenHeight - 0.25;
        const double step = (std::clamp(free, lowestBars, highestBars) + tokenHeight + 0.25) * em();
        for (Box& token : tokens_)
            token.place = {token.place.left(),
                           note_.bottom() + token.place.top() * step + 0.2 * em(),
                           token.place.width(), step - 0.25 * em()};
        bottom_ = note_.bottom() + lines * step;
        if (fits() || (lines == 1 && font_.pixelSize() <= smallest))
            return;
        if (font_.pixelSize() > smallest)
            font_.setPixelSize(font_.pixelSize() - 1);
        else
            first_ += std::max(1, static_cast<int>(tokens_.size()) / lines / 2);
    }
}

void AttentionLayout::addHeadGrid(const AttentionView& view) {
    const QFont small = scaled(font_, 0.8);
    const int rows = view.headsPerLayer();
    const RichText across(Text::tr("Layer"), small);
    const RichText down(Text::tr("Head"), small);
    const double left = room_.left() + std::max(across.width(), down.width()) + 1.6 * em();
    const double top = room_.top() + across.height();
    const double width = std::min(3 * em(), (room_.right() - left) / view.layers);
    const double height = std::clamp(0.3 * room_.height() / rows, 0.4 * em(), em());
    heads_.clear();
    for (int head = 0; head < std::ssize(view.heads); ++head) {
        const int layer = head / rows;
        heads_.push_back(
            {{left + layer * width, top + head % rows * height, width - 1, height - 1}, {}});
    }
    labels_ = {{{room_.left(), room_.top(), across.width(), across.height()}, across},
               {{room_.left(), top, down.width(), rows * height}, down}};
    for (int layer = 0; layer < view.layers;
         layer += static_cast<int>(std::ceil(1.5 * em() / width)))
        labels_.push_back({{left + layer * width, room_.top(), width, across.height()},
                           RichText(Text::count(layer), small)});
    for (int row = 0; row < rows; row += static_cast<int>(std::ceil(0.95 * em() / height)))
        labels_.push_back({{left - 1.4 * em(), top + row * height, 1.2 * em(), height},
                           RichText(Text::count(row), small)});
    bottom_ = top + rows * height + 0.2 * em();
}

void AttentionLayout::drawHeadGrid(QPainter& painter, const AttentionView& view,
                                   const FigureStyle& style) const {
    const theme::Palette& colours = *style.colours;
    for (const Box& label : labels_)
        label.text.draw(painter, label.place.center(), Qt::AlignCenter, colours.quiet);
    const QColor pale = theme::mix(colours.rule, colours.paper, 0.5);
    for (std::size_t head = 0; head < heads_.size(); ++head) {
        const QRectF& box = heads_[head].place;
        const AttentionView::Head& own = view.heads[head];
        painter.setBrush(own.isSilenced ? colours.paper
                                        : theme::mix(pale, colours.accent, own.shade));
        painter.setPen(style.pointedHead == head ? QPen(colours.ink, em() / 7) : QPen(Qt::NoPen));
        painter.drawRect(box);
        painter.setPen(QPen(colours.bad, em() / 8));
        if (own.isSilenced)
            painter.drawLines({QLineF(box.topLeft(), box.bottomRight()),
                               QLineF(box.bottomLeft(), box.topRight())});
    }
}

void AttentionLayout::addHeads(const AttentionView& view) {
    if (view.heads.size() > mostNamedHeads)
        return addHeadGrid(view);
    // A few heads stand in one line, and more in a row for each layer.
    const int count = static_cast<int>(view.heads.size());
    const int columns = view.heads.size() <= mostHeadsAtOnce && room_.width() >= 15 * em() * count
                            ? count
                            : view.headsPerLayer();
    const int rows = count / columns;
    const double width = std::min(26 * em(), room_.width() / columns);
    const bool isBrief = width < 9 * em() || rows > 4;
    heads_.clear();
    double height = 0;
    for (int head = 0; head < count; ++head) {
        const AttentionView::Head& own = view.heads[head];
        const Text label = isBrief ? Text::verbatim(view.nameOf(head))
                                   : Text::tr("%1: %2").arg(own.name).arg(
                                         own.isSilenced ? Text::tr("silenced") : own.role);
        heads_.push_back({{},
                          RichText(label, isBrief ? scaled(font_, 0.8) : font_,
                                   isBrief ? INFINITY : width - 2.2 * em())});
        height = std::max(height, heads_.back().text.height() + (isBrief ? 0.15 : 0.5) * em());
    }
    for (int head = 0; head < count; ++head) {
        const int row = head / columns;
        heads_[head].place = {room_.left() + 1 + head % columns * width,
                              room_.top() + 1 + row * height, width - 0.3 * em(),
                              height - 0.15 * em()};
    }
    bottom_ = room_.top() + rows * height;
}

int AttentionLayout::flowTokens(const AttentionView& view) {
    tokens_.clear();
    for (const AttentionView::Token& token : std::span(view.tokens).subspan(first_)) {
        const RichText text(token.text, font_);
        tokens_.push_back({{0, 0, std::max(1.6 * em(), text.width() + 0.5 * em()), 0}, text});
    }
    const double gap = 0.15 * em();
    int line = 0;
    double x = room_.left() + 1;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
        // A group is kept on one line, if any line can hold it.
        double needed = tokens_[index].place.width();
        const bool startsGroup = view.tokens[first_ + index].startsGroup;
        for (std::size_t next = index + 1;
             startsGroup && next < tokens_.size() && !view.tokens[first_ + next].startsGroup;
             ++next)
            needed += gap + tokens_[next].place.width();
        x += startsGroup && x > room_.left() + 1 ? 0.7 * em() : 0;
        if (x > room_.left() + 1 && x + needed > room_.right() - 1) {
            ++line;
            x = room_.left() + 1;
        }
        tokens_[index].place.moveTo(x, line);
        x += tokens_[index].place.width() + gap;
    }
    return line + 1;
}

void AttentionLayout::drawHeads(QPainter& painter, const AttentionView& view,
                                const FigureStyle& style) const {
    const theme::Palette& colours = *style.colours;
    for (std::size_t head = 0; head < heads_.size(); ++head) {
        const QRectF& box = heads_[head].place;
        const bool isSilenced = view.heads[head].isSilenced;
        painter.setBrush(isSilenced ? colours.paper : theme::mix(colours.rule, colours.paper, 0.7));
        painter.setPen(style.pointedHead == head ? QPen(colours.accent, em() / 7)
                       : isSilenced ? QPen(colours.quiet, style.hairline(), Qt::DashLine)
                                    : QPen(colours.rule, style.hairline()));
        painter.drawRoundedRect(box, em() / 4, em() / 4);
        const bool hasKey = heads_.size() <= mostHeadsAtOnce;
        if (hasKey && !isSilenced)
            painter.fillRect(QRectF(box.left() + 0.4 * em(), box.center().y() - 0.4 * em(),
                                    0.8 * em(), 0.8 * em()),
                             colourOfHead(style, head));
        heads_[head].text.draw(painter,
                               {box.left() + (hasKey ? 1.6 : 0.3) * em(), box.center().y()},
                               Qt::AlignVCenter, isSilenced ? colours.quiet : colours.ink);
    }
}

void AttentionLayout::drawBars(QPainter& painter, const AttentionView& view,
                               const FigureStyle& style, int reader) const {
    // Each bar is the mean of some heads, and mostly of one.
    std::vector<std::vector<std::size_t>> bars;
    for (std::size_t head = 0; head < view.heads.size(); ++head) {
        if (style.pointedHead ? style.pointedHead != head : view.heads[head].isSilenced)
            continue;
        (bars.empty() || view.heads.size() <= mostHeadsAtOnce ? bars.emplace_back() : bars.back())
            .push_back(head);
    }
    const auto weightOf = [&](const std::vector<std::size_t>& heads, int token) {
        return std::accumulate(heads.begin(), heads.end(), 0.0,
                               [&](double sum, std::size_t head) {
                                   return sum + view.weight(head, reader, token);
                               }) /
               static_cast<double>(heads.size());
    };
    const QFont small = scaled(font_, 0.8);
    for (int token = first_; token <= reader && !bars.empty(); ++token) {
        const QRectF area =
            tokens_[token - first_].place.adjusted(0, 0.85 * em(), 0, -(tokenHeight + 0.08) * em());
        const double width = std::min(1.3 * em(), area.width() / static_cast<double>(bars.size()));
        QPointF highest(0, INFINITY);
        double most = 0;
        for (std::size_t bar = 0; bar < bars.size(); ++bar) {
            // A square root keeps a seventh of the attention in sight beside all of it.
            const double weight = weightOf(bars[bar], token);
            const double height = area.height() * std::sqrt(weight);
            const QRectF drawn(
                area.center().x() +
                    (static_cast<double>(bar) - static_cast<double>(bars.size()) / 2) * width,
                area.bottom() - height, 0.9 * width, height);
            painter.fillRect(drawn, view.heads.size() > mostHeadsAtOnce
                                        ? style.colours->accent
                                        : colourOfHead(style, bars[bar][0]));
            highest = weight > most ? QPointF(drawn.center().x(), drawn.top()) : highest;
            most = std::max(most, weight);
        }
        if (most >= 0.045) {
            // A number stays within its token's width, clear of its neighbour's.
            const RichText number(Text::count(std::lround(100 * most)), small);
            const double slack = std::max(0.0, (area.width() - number.width()) / 2 - 0.15 * em());
            const double x =
                std::clamp(highest.x(), area.center().x() - slack, area.center().x() + slack);
            number.draw(painter, QPointF(x, highest.y() + 0.1 * em()),
                        Qt::AlignHCenter | Qt::AlignBottom, style.colours->ink);
        }
    }
}

void AttentionLayout::draw(QPainter& painter, const AttentionView& view,
                           const FigureStyle& style) const {
    const theme::Palette& colours = *style.colours;
    const int reader = std::clamp(style.pointedToken.value_or(view.reader), first_,
                                  static_cast<int>(view.tokens.size()) - 1);
    view.heads.size() > mostNamedHeads ? drawHeadGrid(painter, view, style)
                                       : drawHeads(painter, view, style);
    RichText(noteOn(view, reader, first_, style.pointedHead.has_value()), font_, note_.width())
        .draw(painter, note_.topLeft(), Qt::AlignLeft, colours.ink);
    drawBars(painter, view, style, reader);
    for (int index = first_; index < std::ssize(view.tokens); ++index) {
        const AttentionView::Token& token = view.tokens[index];
        QRectF chip = tokens_[index - first_].place;
        chip.setTop(chip.bottom() - tokenHeight * em());
        // What comes after the reader is hidden from it.
        painter.setBrush(index > reader ? colours.paper
                                        : colours.tint(theme::Palette::topic(token.colour)));
        painter.setPen(index == reader  ? QPen(colours.ink, em() / 7)
                       : index > reader ? QPen(colours.rule, style.hairline())
                                        : QPen(Qt::NoPen));
        painter.drawRoundedRect(chip, em() / 4, em() / 4);
        if (token.isAnswer)
            painter.fillRect(QRectF(chip.left() + em() / 5, chip.bottom() - em() / 7,
                                    chip.width() - 2 * em() / 5, em() / 7),
                             colours.ink);
        tokens_[index - first_].text.draw(painter, chip.center(), Qt::AlignCenter,
                                          index > reader ? colours.quiet : colours.ink);
    }
}

} // namespace icl::ui
