#pragma once

#include "ui/figures/figure_style.h"
#include "ui/figures/label_spot.h"
#include "ui/figures/panel_set.h"

namespace icl::ui {

/// Where each panel of a printed page goes. The plots of a row share their top and bottom, those of
/// a column their sides, and all are equally wide. They hold still through an animation. It must be
/// used on the GUI thread, and `set` must outlast it.
class PanelLayout {
public:
    /// With a height of 0 the content decides. A table or a diagram that needs it gets smaller
    /// type, down to `leastType` pixels.
    PanelLayout(const PanelSet& set, const FigureStyle& style, QSizeF size, int leastType);

    /// Gives up the caption, then some size of type, and then the title, until the plots have room.
    static PanelLayout fitted(const PanelSet& set, const FigureStyle& style, QSizeF size,
                              int leastType);

    QSizeF size() const { return size_; }
    const FigureStyle& style() const { return style_; }
    int smallestType() const;
    /// Returns the first panel that has too little room.
    std::optional<std::size_t> misfit() const;
    QRectF box(std::size_t panel) const { return cells_[panel].box; }
    QRectF plotArea(std::size_t panel) const { return cells_[panel].area; }

    LabelSpots draw(QPainter& painter, std::size_t frame = 0) const;

private:
    struct Cell {
        FigureStyle style;
        QRectF box;
        QRectF area;
        double natural = 0; ///< It would like this height: a plot for its area, and else in all.
        bool fits = true;
    };
    /// A column or a row, with the room that it keeps before and after its plots.
    struct Track {
        double before = 0;
        double after = 0;
    };

    void placeColumns();
    void placeRows();
    void measureNatural();
    /// Sets the tracks to what the plots need in their present boxes.
    void measureMargins(bool mayShrink);
    void fitType(const PanelSet::Member& member, Cell& cell, double height) const;
    double keyHeight(std::size_t row) const;
    double sliderHeight() const;
    void drawSlider(QPainter& painter, std::size_t frame) const;
    /// It is 1 or more where every panel reads well.
    double comfort() const;

    const PanelSet* set_;
    FigureStyle style_;
    QSizeF size_;
    bool isHeightFree_;
    int leastType_;
    std::vector<Cell> cells_;
    std::vector<Track> columns_;
    std::vector<Track> rows_;
    std::vector<double> keyTops_;
};

} // namespace icl::ui
