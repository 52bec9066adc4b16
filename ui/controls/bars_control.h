#pragma once

#include "ui/controls/drag_bars.h"

namespace icl::ui {

/// Bars under a parameter's name, with a box for the exact value of the chosen one.
class BarsControl : public QWidget {
    Q_OBJECT

public:
    /// `corner` stands beside the name, unless it is null.
    BarsControl(const Parameter& row, DragBars* bars, QWidget* corner, QWidget* parent = nullptr);
};

QWidget* makeWeightsControl(Document& document);
QWidget* makeSimilarityControl(Document& document);

} // namespace icl::ui
