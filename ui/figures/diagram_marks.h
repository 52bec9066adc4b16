#pragma once

#include "ui/figures/diagram_layout.h"

namespace icl::ui {

void drawDiagram(QPainter& painter, const Diagram& diagram, const DiagramLayout& layout,
                 const FigureStyle& style);

} // namespace icl::ui
