#include "ui/figures/figure_style.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace icl::ui {
namespace {

/// Returns `corners` points around the origin, whose distances repeat `radii`. The first is at the
/// top, turned by `turn` of a circle.
QPolygonF radial(int corners, const std::vector<double>& radii, double turn = 0) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (1.0 * corner / corners + turn);
        polygon << radii[corner % radii.size()] * QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

QPolygonF outline(Marker marker) {
    switch (marker) {
    case Marker::Square:
        return radial(4, {1.25}, 0.125);
    case Marker::Triangle:
        return radial(3, {1.35});
    case Marker::Nabla:
        return radial(3, {1.35}, 0.5);
    case Marker::Diamond:
        return radial(4, {1.3});
    case Marker::Cross:
        return radial(12, {1.3, 0.6, 1.3}, 0.05);
    case Marker::Saltire:
        return radial(12, {1.3, 0.6, 1.3}, 0.175);
    default:
        return radial(10, {1.6, 0.68});
    }
}

} // namespace

QPen FigureStyle::pen(const Look& look) const {
    QPen pen(colours->of(look), em() / 7 * look.weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (look.dash == Dash::Solid)
        return pen;
    // A pattern is in pen widths. It keeps its length on a thin line, so that it can be seen.
    const double unit = 1 / look.weight;
    pen.setCapStyle(Qt::FlatCap);
    pen.setDashPattern(look.dash == Dash::Dashed ? QList<qreal>{3.5 * unit, 2 * unit}
                       : look.dash == Dash::Dotted
                           ? QList<qreal>{unit, 1.3 * unit}
                           : QList<qreal>{4 * unit, 1.3 * unit, unit, 1.3 * unit});
    return pen;
}

QColor FigureStyle::barColour(const Look& look) const {
    return theme::mix(colours->of(look), colours->paper, std::max(0.0, 1 - look.weight));
}

double FigureStyle::markerRadius(const Series& series) const {
    return em() * (series.kind == Series::Kind::Points ? 0.29 * series.look.weight : 0.22);
}

void drawMarker(QPainter& painter, Marker marker, QPointF centre, double radius,
                const QColor& colour) {
    if (marker == Marker::Ring) {
        painter.setPen(QPen(colour, radius / 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 0.85 * radius, 0.85 * radius);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (marker == Marker::Circle)
        painter.drawEllipse(centre, radius, radius);
    else if (marker != Marker::None)
        painter.drawPolygon(
            QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(outline(marker)));
}

void drawMarker(QPainter& painter, const Look& look, QPointF centre, double radius,
                const QColor& colour, const QColor& ink) {
    drawMarker(painter, look.marker, centre, radius, colour);
    if (look.trim == Trim::None || look.marker == Marker::None)
        return;
    if (look.trim == Trim::Dot)
        return drawMarker(painter, Marker::Circle, centre, 0.42 * radius, ink);
    QPainterPath shape;
    if (look.marker == Marker::Circle || look.marker == Marker::Ring)
        shape.addEllipse({}, 1.05, 1.05);
    else
        shape.addPolygon(outline(look.marker));
    if (look.marker == Marker::Ring && look.trim == Trim::Half)
        shape.addEllipse({}, 0.6, 0.6);
    shape.closeSubpath();
    // The path is cut, since an SVG file cannot clip. It is cut large, to keep its curves.
    constexpr double large = 50;
    shape = QTransform::fromScale(large, large).map(shape);
    if (look.trim == Trim::Half) {
        QPainterPath left;
        left.addRect(-2 * large, -2 * large, 2 * large, 4 * large);
        shape &= left;
    }
    painter.setPen(look.trim == Trim::Outline ? QPen(ink, radius / 4) : QPen(Qt::NoPen));
    painter.setBrush(look.trim == Trim::Half ? QBrush(ink) : QBrush());
    painter.drawPath(
        QTransform(radius / large, 0, 0, radius / large, centre.x(), centre.y()).map(shape));
}

void drawBelowRange(QPainter& painter, QPointF centre, const QColor& colour,
                    const FigureStyle& style) {
    const double radius = 0.3 * style.em();
    drawMarker(painter, Marker::Nabla, centre, 1.15 * radius, colour);
    drawMarker(painter, Marker::Nabla, centre, 0.6 * radius, style.colours->paper);
}

} // namespace icl::ui
