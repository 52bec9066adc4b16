#pragma once

#include "core/lab/panels.h"
#include "ui/figures/axis_map.h"

namespace icl::ui {

/// Figures in the cells of a grid, with what they have in common. It does not depend on any size.
struct PanelSet {
    struct Member {
        std::vector<Figure> states; ///< An animation has several, which take turns.
        int span = 1;
        int row = 0;
        int column = 0;
        Text letter;
        AxisMap x; ///< These hold every state, and the neighbours that share them.
        AxisMap y;
        bool xLabels = true;
        bool yLabels = true;

        bool isPlot() const { return states.back().isPlot(); }
    };
    /// Legend entries that stand above a row, for several panels.
    struct Key {
        Figure figure;
        /// Each entry stands for these series, by their panels and ids.
        std::vector<std::vector<std::pair<std::size_t, std::string>>> owners;
    };

    /// Each member needs only its states and its span.
    PanelSet(std::vector<Member> unplaced, const PanelGrid& grid);

    std::size_t frames() const;

    std::vector<Member> members;
    std::vector<Key> keys; ///< Each row has one.
    int columns = 1;
    /// Each frame of a slider's animation has the value that it shows.
    std::vector<Text> frameLabels;

private:
    void shareAxis(Qt::Orientation orientation);
    void shareKeys(int firstRow, int lastRow);
};

} // namespace icl::ui
