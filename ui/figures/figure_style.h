#pragma once

#include "ui/base/theme.h"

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
    const theme::Palette* colours = &theme::light();
    /// An attention view shows this token and this head, while they are pointed at.
    std::optional<int> pointedToken;
    std::optional<std::size_t> pointedHead;
    Text letter; ///< A panel's letter stands before its title.
    /// An axis that a panel shares with its neighbour keeps only its ticks.
    bool xLabels = true;
    bool yLabels = true;

    double em() const { return font.pixelSize(); }
    double hairline() const { return em() / 14; }
    QPen pen(const Look& look) const;
    QColor barColour(const Look& look) const;
    double markerRadius(const Series& series) const;
};

void drawMarker(QPainter& painter, Marker marker, QPointF centre, double radius,
                const QColor& colour);
/// Draws a look's marker, with its trim in `ink`.
void drawMarker(QPainter& painter, const Look& look, QPointF centre, double radius,
                const QColor& colour, const QColor& ink);
/// Marks a value that lies below a log axis.
void drawBelowRange(QPainter& painter, QPointF centre, const QColor& colour,
                    const FigureStyle& style);

} // namespace icl::ui
