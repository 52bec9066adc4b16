#pragma once

#include "ui/figures/axis_map.h"
#include "ui/figures/legend.h"

namespace icl::ui {

/// Where everything around a plot goes. Text is measured first and the plot takes what is left,
/// so nothing is clipped or elided.
class PlotLayout {
public:
    /// With `held`, an earlier frame of the same figure, the axes and margins only ever widen.
    PlotLayout(const Figure& figure, const Figure* baseline, const FigureStyle& style,
               const QRectF& room, const Frame* held = nullptr);

    const Frame& frame() const { return frame_; }
    /// Returns the frame before it was stretched to equal scales.
    const Frame& frameToHold() const { return toHold_; }
    const std::vector<Tick>& xTicks() const { return xTicks_; }
    const std::vector<Tick>& yTicks() const { return yTicks_; }
    bool fits() const { return fits_; }

    void draw(QPainter& painter, const Figure& figure, const FigureStyle& style) const;
    LabelSpots spots(const Figure& figure, const FigureStyle& style) const;

private:
    void arrange(const Figure& figure, const FigureStyle& style, const Frame* held);
    double arrangeColourBar(const Figure& figure, const FigureStyle& style);
    double xTitleTop(const FigureStyle& style) const;
    void drawColourBar(QPainter& painter, const Figure& figure, const FigureStyle& style) const;

    QRectF room_;
    Frame frame_;
    Frame toHold_;
    Legend legend_;
    RichText xTitle_;
    RichText yTitle_;
    RichText barTitle_;
    std::vector<Tick> xTicks_;
    std::vector<Tick> yTicks_;
    std::vector<Tick> barTicks_;
    double xLabelsHeight_ = 0;
    bool xLabelsUpright_ = false;
    bool xLabelsAlternate_ = false;
    bool fits_ = true;
};

AxisMap gradientMap(const Gradient& gradient);

} // namespace icl::ui
