#include "ui/figures/legend.h"

#include "ui/base/language.h"

#include <QPainter>

#include <map>

namespace icl::ui {

bool isBelowRange(const Figure& figure, const Series& series, double value) {
    return figure.y.scale == Scale::Log && value <= 0 &&
           (series.kind == Series::Kind::Bars || series.kind == Series::Kind::Points ||
            series.kind == Series::Kind::Line) &&
           (series.kind != Series::Kind::Line || series.look.marker != Marker::None);
}

bool hasKey(const Series& series, const Frame& frame) {
    const double share = series.kind == Series::Kind::Level     ? frame.y.share(series.y[0])
                         : series.kind == Series::Kind::Upright ? frame.x.share(series.x[0])
                                                                : 0;
    return series.isInLegend && !series.name.empty() && share > -1e-9 && share < 1 + 1e-9;
}

Legend::Legend(const Figure& figure, const Frame& frame, bool hasBaseline, const FigureStyle& style,
               QSizeF room) {
    const auto isNamed = [&](const Series& series) { return hasKey(series, frame); };
    const Count named = std::count_if(figure.series.begin(), figure.series.end(), isNamed);
    Count shown = 0;
    std::map<QString, Count> uses;
    bool hasZeros = false;
    for (const Series& series : figure.series) {
        hasZeros = hasZeros || std::any_of(series.y.begin(), series.y.end(), [&](double value) {
                       return isBelowRange(figure, series, value);
                   });
        if (!isNamed(series) || height_ > room.height() || shown == mostEntries)
            continue;
        const Sample sample = series.kind == Series::Kind::Bars      ? Sample::Bar
                              : series.kind == Series::Kind::Points  ? Sample::Point
                              : series.kind == Series::Kind::Upright ? Sample::Upright
                                                                     : Sample::Line;
        // Names that were cut or rounded to one text are at least numbered.
        const Count use = ++uses[toPlain(series.name).simplified()];
        add(sample, series.look,
            use == 1 ? series.name : Text::formula("%1 (%2)").arg(series.name).arg(use), style,
            room.width());
        entries_.back().series = &series - figure.series.data();
        ++shown;
    }
    if (shown < named)
        add(Sample::None, {}, Text::tr("and %1 more").arg(named - shown), style, room.width());
    if (hasZeros)
        add(Sample::BelowRange, {}, Text::tr("Zero: below the range"), style, room.width());
    if (hasBaseline && !figure.series.empty()) {
        const Series::Kind kind = figure.heat ? Series::Kind::Line : figure.series[0].kind;
        add(kind == Series::Kind::Bars     ? Sample::GhostBar
            : kind == Series::Kind::Points ? Sample::Point
                                           : Sample::Line,
            style.colours->ghostOf(
                {.marker = kind == Series::Kind::Points ? Marker::Circle : Marker::None}),
            Text::tr("Baseline"), style, room.width());
    }
}

void Legend::add(Sample sample, const Look& look, const Text& name, const FigureStyle& style,
                 double width) {
    const double indent = style.em() * (sample == Sample::None    ? 0
                                        : sample == Sample::Line  ? 2.2
                                        : sample == Sample::Point ? 0.95
                                                                  : 1.15);
    const RichText label(name, style.font, width - indent);
    QRectF box(0, 0, indent + label.width(), label.height());
    if (!entries_.empty()) {
        box.moveTopLeft(entries_.back().box.topRight() +
                        QPointF((sample == Sample::Point ? 0.5 : 0.9) * style.em(), 0));
        if (box.right() > width)
            box.moveTopLeft({0, height_});
    }
    height_ = std::max(height_, box.bottom());
    entries_.push_back({sample, look, label, box});
}

double Legend::width() const {
    double right = 0;
    for (const Entry& entry : entries_)
        right = std::max(right, entry.box.right());
    return right;
}

LabelSpots Legend::spots(const Figure& figure, QPointF topLeft) const {
    LabelSpots found;
    for (const Entry& entry : entries_) {
        if (entry.series)
            found.push_back({LabelSpot::Kind::Name, figure.series[*entry.series].name,
                             entry.box.translated(topLeft), figure.series[*entry.series].id});
    }
    return found;
}

void Legend::draw(QPainter& painter, QPointF topLeft, const FigureStyle& style) const {
    const double em = style.em();
    for (const Entry& entry : entries_) {
        const QRectF box = entry.box.translated(topLeft);
        const QPointF centre(box.left() + 0.42 * em, box.top() + lineHeight(style.font) / 2);
        const QRectF swatch(centre - QPointF(0.4, 0.4) * em, QSizeF(0.8, 0.8) * em);
        const QColor colour = style.colours->of(entry.look);
        painter.setPen(style.pen(entry.look));
        switch (entry.sample) {
        case Sample::Line:
            painter.drawLine(
                QLineF(box.left() + 0.1 * em, centre.y(), box.left() + 1.85 * em, centre.y()));
            drawMarker(painter, entry.look, {box.left() + em, centre.y()}, 0.24 * em, colour,
                       style.colours->ink);
            break;
        case Sample::Upright:
            painter.drawLine(centre - QPointF(0, em / 2), centre + QPointF(0, em / 2));
            break;
        case Sample::Bar:
            painter.fillRect(swatch, style.barColour(entry.look));
            break;
        case Sample::GhostBar:
            painter.setPen(QPen(style.colours->quiet, style.hairline(), Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(swatch);
            break;
        case Sample::Point:
            drawMarker(painter, entry.look, centre, 0.3 * em, colour, style.colours->ink);
            break;
        case Sample::BelowRange:
            drawBelowRange(painter, centre, colour, style);
            break;
        case Sample::None:
            break;
        }
        entry.name.draw(painter, {box.right() - entry.name.width(), box.top()}, Qt::AlignLeft,
                        style.colours->ink);
    }
}

} // namespace icl::ui
