#pragma once

#include "ui/figures/figure_style.h"
#include "ui/figures/rich_text.h"

namespace icl::ui {

/// A part of a diagram, in the order in which data flows through them.
struct DiagramPart {
    enum class Kind { Label, Name, Word, Attention, Mean, Weight, Score, Prediction };
    static constexpr int all = -1;

    Kind kind = Kind::Label;
    int group = 0;  ///< This is the row of words, or the block.
    int index = 0;  ///< This is the word, or the block's row, or `all` for a stage's heading.
    int column = 0; ///< Only a weight has a column.

    bool operator==(const DiagramPart&) const = default;
};

/// Where everything in a diagram goes. Words that have no room are counted, never clipped.
class DiagramLayout {
public:
    struct Item {
        DiagramPart part;
        QRectF box;
        RichText text;
        Qt::Alignment align = Qt::AlignLeft;
        std::optional<int> topic; ///< It colours a label.
        bool isRule = false;
        RichText gloss;              ///< It stands under the text.
        std::optional<bool> verdict; ///< It colours a label as good or bad.
    };

    DiagramLayout(const Diagram& diagram, const FigureStyle& style, const QRectF& room);

    double height() const { return bottom_ - room_.top(); }
    bool fits() const { return fits_; }
    double em() const { return font_.pixelSize(); }
    /// A block's weights have an item for each row, not for each cell.
    const std::vector<Item>& items() const { return items_; }

    /// Returns the row of words at this height, or the nearest.
    int rowAt(double y) const;

private:
    void arrange(const Diagram& diagram, bool mayLeaveOut);
    /// These add items from `bottom_` down, and return whether they left none out.
    bool addGrid(const Diagram& diagram, double limit);
    bool addRows(const Diagram& diagram, double limit);
    void addKey(const Diagram& diagram);
    void addRow(const Diagram& diagram, int index, const QRectF& lane, int mostLines);
    void addStages(const Diagram& diagram, double rowHeight);
    void addBlock(const Diagram& diagram, int index, const QRectF& area, double rowHeight);
    void addOutcomes(const Diagram& diagram);
    void addNote(const Text& text);

    /// Returns whether a row's name and attention stand beside its words, and not above them.
    bool hasColumns(const Diagram& diagram) const;
    double chipHeight() const { return 1.42 * em(); }
    double lineStep() const { return 1.6 * em(); }
    /// Returns the step between a row's lines, which is larger where its words have glosses.
    double wordStep(const Diagram& diagram) const;
    Item chip(const DiagramPart& part, const Text& text, const Text& gloss = {}) const;
    /// Lines up chips from the lane's corner. Returns how many lines they take.
    int flow(std::span<Item> chips, const QRectF& lane, double step) const;

    QRectF room_;
    QFont font_;
    std::vector<Item> items_;
    double bottom_ = 0;
    bool isWhole_ = true;
    bool fits_ = true;
};

} // namespace icl::ui
