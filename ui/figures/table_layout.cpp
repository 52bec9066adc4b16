#include "ui/figures/table_layout.h"

#include <QPainter>

namespace icl::ui {

TableLayout::TableLayout(const Table& table, const FigureStyle& style, const QRectF& room)
    : room_(room) {
    QFont font = style.font;
    arrange(table, font);
    constexpr int smallestType = 9;
    while (style.onScreen && !fits() && font.pixelSize() > smallestType) {
        font.setPixelSize(font.pixelSize() - 1);
        arrange(table, font);
    }
}

void TableLayout::arrange(const Table& table, const QFont& font) {
    const double em = font.pixelSize();
    const std::size_t columns = table.columns.size();
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    cells_.assign(table.rows.size() + 1, std::vector<RichText>(columns));
    const auto fillColumn = [&](std::size_t column, double wrapWidth) {
        double width = 0;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Table::Cell& cell = table.rows[row][column];
            cells_[row + 1][column] = RichText(cell.text, cell.verdict ? bold : font, wrapWidth);
            width = std::max(width, cells_[row + 1][column].width());
        }
        // A heading wraps to its column's share of the room, but never inside a word.
        const double share = 0.75 * room_.width() / static_cast<double>(columns);
        const double word = RichText(table.columns[column], bold).widestWord() + 0.5;
        cells_[0][column] = RichText(table.columns[column], bold,
                                     column == 0 ? wrapWidth : std::max({width, share, word}));
        return std::max(width, cells_[0][column].width());
    };

    std::vector<double> widths(columns);
    double left = room_.width();
    for (std::size_t column = 1; column < columns; ++column) {
        widths[column] = fillColumn(column, room_.width()) + 0.9 * em;
        left -= widths[column];
    }
    fitsAcross_ = left >= 5 * em;
    widths[0] = fillColumn(0, std::max(left, 5 * em));
    const double spare = std::max(0.0, left - widths[0]) / static_cast<double>(columns);
    rightEdges_.clear();
    for (const double width : widths)
        rightEdges_.push_back((rightEdges_.empty() ? room_.left() : rightEdges_.back()) + width +
                              spare);

    rowHeights_.clear();
    height_ = 0.5 * em;
    for (const std::vector<RichText>& row : cells_) {
        double tallest = 0;
        for (const RichText& cell : row)
            tallest = std::max(tallest, cell.height());
        height_ += rowHeights_.emplace_back(tallest + 0.35 * em);
    }
}

void TableLayout::draw(QPainter& painter, const Table& table, const FigureStyle& style) const {
    const double stretch = std::clamp(
        (room_.height() - height_) / static_cast<double>(cells_.size()), 0.0, style.em());
    double top = room_.top() + 0.4 * style.em();
    const auto rule = [&](const QColor& colour) {
        painter.setPen(QPen(colour, style.hairline()));
        painter.drawLine(QLineF(room_.left(), top, room_.right(), top));
    };
    rule(style.colours->quiet);
    for (std::size_t row = 0; row < cells_.size(); ++row) {
        const double middle = top + (rowHeights_[row] + stretch) / 2;
        cells_[row][0].draw(painter, {room_.left(), middle}, Qt::AlignVCenter, style.colours->ink);
        for (std::size_t column = 1; column < cells_[row].size(); ++column) {
            const std::optional<bool> verdict =
                row == 0 ? std::nullopt : table.rows[row - 1][column].verdict;
            cells_[row][column].draw(painter, {rightEdges_[column], middle},
                                     Qt::AlignRight | Qt::AlignVCenter,
                                     !verdict   ? style.colours->ink
                                     : *verdict ? style.colours->good
                                                : style.colours->bad);
        }
        top += rowHeights_[row] + stretch;
        if (row == 0 || row + 1 == cells_.size())
            rule(style.colours->quiet);
    }
}

} // namespace icl::ui
