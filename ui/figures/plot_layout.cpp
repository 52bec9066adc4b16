#include "ui/figures/plot_layout.h"

#include "core/base/strings.h"
#include "ui/base/language.h"

#include <QPainter>

namespace icl::ui {
namespace {

constexpr double tickLength = 5;     ///< Qt Charts draws ticks this long.
constexpr double colourBarGap = 0.7; ///< The colour bar's sizes are in ems.
constexpr double colourBarWidth = 0.8;

double widest(const std::vector<Tick>& ticks) {
    double width = 0;
    for (const Tick& tick : ticks)
        width = std::max(width, tick.label.width());
    return width;
}

/// Wraps the names along an axis at `longest`. Where they would touch, only every few are shown.
std::vector<Tick> categoryTicks(const Axis& axis, const AxisMap& map, double length, double longest,
                                QFont font) {
    const std::size_t count = axis.categories.size();
    const double cell = length / (map.high - map.low);
    if (cell < font.pixelSize())
        font = scaled(font, 0.85);
    std::vector<Tick> ticks;
    for (std::size_t index = 0; index < count;) {
        Tick tick{map.share(static_cast<double>(index)),
                  RichText(axis.categories[index], font, longest)};
        // A name with more lines than its cell holds would mingle with its neighbours.
        const double room = std::max(cell, RichText(Text::verbatim("x"), font).height());
        const std::string whole =
            tick.label.height() > room ? toPlain(axis.categories[index]).toStdString() : "";
        for (std::size_t most = std::min<std::size_t>(whole.size(), 200);
             most > 6 && tick.label.height() > room; most -= 1 + most / 10)
            tick.label = RichText(excerpt(whole, most), font, longest);
        const double gap = ticks.empty() ? 0 : std::abs(tick.share - ticks.back().share) * length;
        if (ticks.empty() || gap >= 0.4 * (tick.label.height() + ticks.back().label.height()))
            ticks.push_back(std::move(tick));
        index += static_cast<std::size_t>(std::ceil(font.pixelSize() / cell));
    }
    return ticks;
}

/// A name gets more than its usual share of `room` before it is broken inside a word.
double roomForNames(const Axis& axis, double room, const QFont& font) {
    double longest = 0.3 * room;
    for (const Text& name :
         std::span(axis.categories).first(std::min<std::size_t>(axis.categories.size(), 50)))
        longest = std::max(longest, RichText(name, font).widestWord() + 0.5);
    return std::min(longest, 0.55 * room);
}

/// Wraps each name within its own cell, if they all then take two lines at most.
void wrapToCells(std::vector<Tick>& ticks, const Axis& axis, double width, const QFont& font) {
    if (ticks.size() != axis.categories.size() || widest(ticks) <= width)
        return;
    std::vector<Tick> wrapped = ticks;
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        if (RichText(axis.categories[index], font).widestWord() > width)
            return;
        wrapped[index].label = RichText(axis.categories[index], font, width);
        if (wrapped[index].label.height() > 3 * font.pixelSize())
            return;
    }
    ticks = std::move(wrapped);
}

/// Returns whether the names have room in two lines, on which they take turns.
bool canAlternate(const std::vector<Tick>& ticks, const Axis& axis, double cell, double em) {
    return ticks.size() == axis.categories.size() &&
           std::all_of(ticks.begin(), ticks.end(), [&](const Tick& tick) {
               return tick.label.width() + 0.3 * em <= 2 * cell && tick.label.height() < 1.8 * em;
           });
}

void widen(AxisMap& map, const AxisMap& held) {
    if (map.scale == held.scale) {
        map.low = std::min(map.low, held.low);
        map.high = std::max(map.high, held.high);
    }
}

void equaliseScales(Frame& frame) {
    const double unit = std::max((frame.x.high - frame.x.low) / frame.area.width(),
                                 (frame.y.high - frame.y.low) / frame.area.height());
    const auto stretch = [&](AxisMap& map, double length) {
        const double middle = (map.low + map.high) / 2;
        map.low = middle - unit * length / 2;
        map.high = middle + unit * length / 2;
    };
    stretch(frame.x, frame.area.width());
    stretch(frame.y, frame.area.height());
}

} // namespace

AxisMap gradientMap(const Gradient& gradient) {
    if (gradient.high > gradient.low + 1e-9 * std::abs(gradient.low))
        return {gradient.low, gradient.high, gradient.scale};
    const double centre = std::isfinite(gradient.low) ? gradient.low : 0;
    const double half = centre == 0 ? 1 : std::abs(centre) / 10;
    return {centre - half, centre + half};
}

PlotLayout::PlotLayout(const Figure& figure, const Figure* baseline, const FigureStyle& style,
                       const QRectF& room, const Frame* held)
    : room_(room), toHold_{room, AxisMap::fit(figure, baseline, Qt::Horizontal),
                           AxisMap::fit(figure, baseline, Qt::Vertical)},
      legend_(figure, toHold_, baseline != nullptr, style,
              {room.width(),
               style.onScreen ? 0.25 * room.height()
                              : std::max(0.75 * room.height(), room.height() - 8 * style.em())}) {
    if (held != nullptr && !figure.heat) {
        widen(toHold_.x, held->x);
        widen(toHold_.y, held->y);
    }
    frame_ = toHold_;
    frame_.area.adjust(3 * style.em(), legend_.height(), 0, -3 * style.em());
    // The margins depend on the ticks, and the ticks on the room between the margins.
    for (int pass = 0; pass < 3; ++pass) {
        const QRectF before = frame_.area;
        arrange(figure, style, held);
        if (frame_.area == before)
            break;
    }
    toHold_.area = frame_.area;
}

void PlotLayout::arrange(const Figure& figure, const FigureStyle& style, const Frame* held) {
    const double em = style.em();
    QRectF& area = frame_.area;
    const double least = 2.5 * em;
    area.setSize(area.size().expandedTo({least, least}));
    frame_.x = toHold_.x;
    frame_.y = toHold_.y;
    if (figure.equalScales)
        equaliseScales(frame_);

    if (!figure.x.categories.empty()) {
        xTicks_ = categoryTicks(figure.x, frame_.x, area.width(),
                                roomForNames(figure.x, room_.height(), style.font), style.font);
        const double cell = area.width() / (frame_.x.high - frame_.x.low);
        wrapToCells(xTicks_, figure.x, cell - 0.4 * em, style.font);
        const bool isCrowded = widest(xTicks_) + 0.3 * em > cell;
        xLabelsAlternate_ = isCrowded && canAlternate(xTicks_, figure.x, cell, em);
        xLabelsUpright_ = isCrowded && !xLabelsAlternate_;
    } else if (figure.x.labelled) {
        xTicks_ = makeTicks(frame_.x, figure.x, area.width(), Qt::Horizontal, style.font);
    }
    if (!figure.y.categories.empty()) {
        yTicks_ = categoryTicks(figure.y, frame_.y, area.height(),
                                roomForNames(figure.y, room_.width(), style.font), style.font);
    } else if (figure.y.labelled)
        yTicks_ = makeTicks(frame_.y, figure.y, area.height(), Qt::Vertical, style.font);
    for (const auto& [ticks, isLabelled] :
         {std::pair{&xTicks_, style.xLabels}, {&yTicks_, style.yLabels}}) {
        for (Tick& tick : *ticks)
            tick.label = isLabelled ? tick.label : RichText();
    }
    xLabelsAlternate_ = xLabelsAlternate_ && style.xLabels;
    xTitle_ = RichText(style.xLabels ? figure.x.title : Text(), style.font, room_.width());
    yTitle_ = RichText(style.yLabels ? figure.y.title : Text(), style.font,
                       room_.height() - legend_.height());

    double xLabels = 0;
    double overhang = 0.5 * em;
    for (const Tick& tick : xTicks_) {
        xLabels = std::max(xLabels,
                           tickLength + (xLabelsUpright_
                                             ? tick.label.width() + 0.2 * em
                                             : tick.label.height() + (xLabelsAlternate_ ? em : 0)));
        if (!xLabelsUpright_)
            overhang =
                std::max(overhang, tick.label.width() / 2 - (1 - tick.share) * area.width() + 1);
    }
    xLabelsHeight_ = xLabels;
    const double yLabels = yTicks_.empty() ? 0 : widest(yTicks_) + tickLength + 0.2 * em;
    area.setCoords(room_.left() + yTitle_.height() + yLabels + 0.4 * em,
                   room_.top() + legend_.height() + 0.7 * em,
                   room_.right() - std::max(overhang, arrangeColourBar(figure, style)),
                   room_.bottom() - xTitle_.height() - xLabels - 0.3 * em);
    fits_ = area.width() >= least && area.height() >= least;
    if (held != nullptr && fits_)
        area &= held->area;
    area.setSize(area.size().expandedTo({least, least}));
}

double PlotLayout::arrangeColourBar(const Figure& figure, const FigureStyle& style) {
    if (!figure.gradient || !figure.gradient->hasBar)
        return 0;
    barTicks_ = makeTicks(gradientMap(*figure.gradient), {}, 0.7 * frame_.area.height(),
                          Qt::Vertical, style.font);
    barTitle_ = RichText(figure.gradient->title, style.font, room_.height() - legend_.height());
    return (colourBarGap + colourBarWidth + 0.7) * style.em() + widest(barTicks_) +
           barTitle_.height();
}

void PlotLayout::draw(QPainter& painter, const Figure& figure, const FigureStyle& style) const {
    const QRectF& area = frame_.area;
    const double gap = tickLength + 0.2 * style.em();
    legend_.draw(painter, room_.topLeft(), style);
    for (const Tick& tick : xTicks_) {
        const QPointF foot = frame_.atShares({tick.share, 0});
        const bool isLow = xLabelsAlternate_ && (&tick - xTicks_.data()) % 2 == 1;
        if (xLabelsUpright_)
            tick.label.drawUpwards(painter, foot + QPointF(0, gap),
                                   Qt::AlignRight | Qt::AlignVCenter, style.colours->quiet);
        else
            tick.label.draw(painter, foot + QPointF(0, tickLength + 1 + (isLow ? style.em() : 0)),
                            Qt::AlignHCenter, style.colours->quiet);
    }
    for (const Tick& tick : yTicks_)
        tick.label.draw(painter, frame_.atShares({0, tick.share}) - QPointF(gap, 0),
                        Qt::AlignRight | Qt::AlignVCenter, style.colours->quiet);

    // A title is centred on its axis, unless that would push it out of the figure.
    const auto centred = [](double middle, const RichText& title, double from, double to) {
        return std::max(from + title.width() / 2, std::min(middle, to - title.width() / 2));
    };
    const double top = room_.top() + legend_.height();
    xTitle_.draw(
        painter,
        {centred(area.center().x(), xTitle_, room_.left(), room_.right()), xTitleTop(style)},
        Qt::AlignHCenter, style.colours->ink);
    yTitle_.drawUpwards(painter,
                        {room_.left(), centred(area.center().y(), yTitle_, top, room_.bottom())},
                        Qt::AlignHCenter, style.colours->ink);
    barTitle_.drawUpwards(
        painter, {room_.right(), centred(area.center().y(), barTitle_, top, room_.bottom())},
        Qt::AlignHCenter | Qt::AlignBottom, style.colours->ink);
    drawColourBar(painter, figure, style);
}

double PlotLayout::xTitleTop(const FigureStyle& style) const {
    // Beside a panel with a taller title, it stays with its own axis.
    return std::min(room_.bottom() - xTitle_.height(),
                    frame_.area.bottom() + xLabelsHeight_ + 0.3 * style.em());
}

LabelSpots PlotLayout::spots(const Figure& figure, const FigureStyle& style) const {
    using Kind = LabelSpot::Kind;
    const QRectF& area = frame_.area;
    LabelSpots found = legend_.spots(figure, room_.topLeft());
    if (xTitle_.height() > 0)
        found.push_back({Kind::XTitle,
                         figure.x.title,
                         {area.left(), xTitleTop(style), area.width(), xTitle_.height()}});
    if (yTitle_.height() > 0)
        found.push_back({Kind::YTitle,
                         figure.y.title,
                         {room_.left(), area.top(), yTitle_.height(), area.height()}});
    if (figure.gradient && figure.gradient->hasBar)
        found.push_back({Kind::BarTitle,
                         figure.gradient->title,
                         {area.topRight() + QPointF(colourBarGap * style.em(), 0),
                          QPointF(room_.right(), area.bottom())}});
    return found;
}

void PlotLayout::drawColourBar(QPainter& painter, const Figure& figure,
                               const FigureStyle& style) const {
    if (!figure.gradient || !figure.gradient->hasBar)
        return;
    const QRectF bar(frame_.area.right() + colourBarGap * style.em(), frame_.area.top(),
                     colourBarWidth * style.em(), frame_.area.height());
    // Strips, not a gradient brush, which a PDF viewer may turn into a bitmap. Each runs to the
    // top, under the next, so that no seams show.
    constexpr int strips = 48;
    for (int strip = 0; strip < strips; ++strip) {
        const double share = (strip + 0.5) / strips;
        painter.fillRect(bar.adjusted(0, 0, 0, -bar.height() * strip / strips),
                         figure.heat ? style.colours->heat(share, figure.gradient->diverging)
                                     : style.colours->shade(share));
    }
    for (const Tick& tick : barTicks_) {
        const QPointF edge(bar.right(), bar.bottom() - tick.share * bar.height());
        painter.setPen(QPen(style.colours->quiet, style.hairline()));
        painter.drawLine(edge, edge + QPointF(0.2 * style.em(), 0));
        tick.label.draw(painter, edge + QPointF(0.4 * style.em(), 0), Qt::AlignVCenter,
                        style.colours->quiet);
    }
}

} // namespace icl::ui
