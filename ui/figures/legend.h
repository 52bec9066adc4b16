#pragma once

#include "ui/figures/axis_map.h"
#include "ui/figures/figure_style.h"
#include "ui/figures/label_spot.h"
#include "ui/figures/rich_text.h"

#include <QRectF>

namespace icl::ui {

/// The key to a figure's series, in rows above the plot, where it can hide no data.
class Legend {
public:
    static constexpr Count mostEntries = 256;

    Legend() = default;
    /// Entries that would pass `room` are counted in a last one.
    Legend(const Figure& figure, const Frame& frame, bool hasBaseline, const FigureStyle& style,
           QSizeF room);

    double height() const { return height_; }
    double width() const;
    void draw(QPainter& painter, QPointF topLeft, const FigureStyle& style) const;
    LabelSpots spots(const Figure& figure, QPointF topLeft) const;

private:
    enum class Sample { None, Line, Upright, Bar, Point, GhostBar, BelowRange };
    struct Entry {
        Sample sample = Sample::None;
        Look look;
        RichText name;
        QRectF box;
        std::optional<std::size_t> series;
    };

    void add(Sample sample, const Look& look, const Text& name, const FigureStyle& style,
             double width);

    std::vector<Entry> entries_;
    double height_ = 0;
};

/// A guide line that is off the axes is not drawn, so it needs no key.
bool hasKey(const Series& series, const Frame& frame);

/// Returns whether a value is drawn at the foot of a log axis because it lies below it.
bool isBelowRange(const Figure& figure, const Series& series, double value);

} // namespace icl::ui
