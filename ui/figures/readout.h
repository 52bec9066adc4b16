#pragma once

#include "ui/figures/attention_layout.h"
#include "ui/figures/axis_map.h"
#include "ui/figures/diagram_layout.h"

namespace icl::ui {

/// The value under the pointer.
struct Readout {
    QPointF place;
    Text text;
    std::optional<Count> tag;

    /// In a diagram, these are the part, its box, and the boxes of what feeds it.
    DiagramPart part;
    QRectF box;
    std::vector<QRectF> sources;
    bool isEditable = false;

    /// In an attention view, it is one of these.
    std::optional<std::size_t> head;
    std::optional<int> token;
};

/// Returns the point within `reach` of the pointer, or else the bar, guide line or cell under it.
std::optional<Readout> readAt(QPointF pointer, const Figure& figure, const Figure* baseline,
                              const Frame& frame, double reach);
std::optional<Readout> readAt(QPointF pointer, const Figure& figure, const Diagram& diagram,
                              const DiagramLayout& layout);

std::optional<Readout> readAt(QPointF pointer, const AttentionView& view,
                              const AttentionLayout& layout);

/// The places that the keyboard reads: Up and Down choose a lane, and Left and Right move along it.
using Stops = std::vector<std::vector<QPointF>>;
Stops stopsOf(const Figure& figure, const Frame& frame);
Stops stopsOf(const DiagramLayout& layout);
Stops stopsOf(const AttentionLayout& layout);

} // namespace icl::ui
