#pragma once

#include "ui/controls/drag_bars.h"

namespace icl::ui {

/// The a_i. When one moves, the others make up the rest.
class WeightBars final : public DragBars {
    Q_OBJECT

public:
    explicit WeightBars(Document& document, QWidget* parent = nullptr);

    Text nameOf(std::size_t index) const override;
    /// The line at the class-safe weight would give a lesson's prediction away.
    void setSafeWeightShown(bool shown);

protected:
    void commit(std::vector<double> values, std::size_t index, double value) override;
    QColor colourOf(std::size_t index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool showsSafeWeight_ = true;
};

} // namespace icl::ui
