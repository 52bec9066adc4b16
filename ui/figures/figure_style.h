#pragma once

#include "core/lab/figure.h"

#include <QFont>
#include <QPen>

class QPainter;

namespace icl::ui {

/// Every length in a figure follows its font, so that it looks the same at any size.
struct FigureStyle {
    QFont font;
    bool title = true;
    bool caption = true;
    /// The screen may take short cuts in pixels. A file gets vectors.
    bool onScreen = false;

    double em() const { return font.pixelSize(); }
    double hairline() const { return em() / 14; }
    QPen pen(const Look& look) const;
    double markerRadius(const Series& series) const;
};

/// How a pinned baseline's series is drawn.
Look ghostOf(const Look& look);

void drawMarker(QPainter& painter, Marker marker, QPointF centre, double radius,
                const QColor& colour);
/// Marks a value that lies below a log axis.
void drawBelowRange(QPainter& painter, QPointF centre, double radius, const QColor& colour);

} // namespace icl::ui
