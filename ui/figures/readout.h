#pragma once

#include "ui/figures/axis_map.h"

namespace icl::ui {

/// The value under the pointer.
struct Readout {
    QPointF place;
    Text text;
    std::optional<Count> tag;
};

/// The point within `reach` of the pointer, or else the bar, guide line or cell under it.
std::optional<Readout> readAt(QPointF pointer, const Figure& figure, const Figure* baseline,
                              const Frame& frame, double reach);

} // namespace icl::ui
