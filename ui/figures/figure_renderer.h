#pragma once

#include "ui/figures/attention_layout.h"
#include "ui/figures/chart_layer.h"
#include "ui/figures/diagram_layout.h"

namespace icl::ui {

/// The one renderer, for the screen, SVG, PDF and PNG. It must be used on the GUI thread.
class FigureRenderer {
public:
    /// Draws a figure over the ghost of `baseline`, if there is one. Returns false if the size
    /// leaves too little room beside the text.
    bool draw(QPainter& painter, QSizeF size, const Figure& figure, const FigureStyle& style,
              const Figure* baseline = nullptr);

    /// Returns where the plot would lie, or all the room of a table or a diagram. It returns
    /// nothing if the figure would not fit.
    static std::optional<QRectF> areaOf(QSizeF size, const Figure& figure, const FigureStyle& style,
                                        const Frame* within = nullptr);
    static double naturalHeight(double width, const Figure& figure, const FigureStyle& style);

    /// While held, axes and margins keep their places, or widen if the data needs it.
    void setHeld(bool held) { held_ = held; }
    /// Keeps the next plots of this size within a frame's area, with at least its ranges.
    void holdWithin(const Frame& frame, QSizeF size);
    const LabelSpots& spots() const { return spots_; }
    /// Returns the plot as last drawn, or nothing for a table or a diagram.
    const std::optional<Frame>& frame() const { return frame_; }
    const std::optional<DiagramLayout>& diagram() const { return diagram_; }
    const std::optional<AttentionLayout>& attention() const { return attention_; }

private:
    ChartLayer chart_;
    bool held_ = false;
    QSizeF size_;
    LabelSpots spots_;
    std::optional<Frame> frame_;
    std::optional<Frame> toHold_;
    std::optional<DiagramLayout> diagram_;
    std::optional<AttentionLayout> attention_;
};

} // namespace icl::ui
