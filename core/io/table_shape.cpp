#include "core/io/table_shape.h"

#include "core/lab/spelling.h"

#include <algorithm>
#include <map>

namespace icl {
namespace {

bool isNumber(const std::string& cell) {
    return parseCell(cell, '.') || parseCell(cell, ',');
}

bool isValue(const std::string& cell) {
    return isNumber(cell) || isMissingValue(cell);
}

std::size_t countValues(const Row& row) {
    return std::count_if(row.cells.begin(), row.cells.end(), isValue);
}

std::vector<Row> sampleRows(std::string_view text, char delimiter) {
    constexpr std::size_t mostRows = 1000;
    constexpr std::size_t fewestRows = 12;
    constexpr std::size_t enoughCells = 30000;
    std::vector<Row> rows;
    std::size_t cells = 0;
    RowReader reader(text, delimiter);
    for (Row row; rows.size() < mostRows && (cells < enoughCells || rows.size() < fewestRows) &&
                  reader.next(row);) {
        if (isIgnorable(row))
            continue;
        cells += row.cells.size();
        rows.push_back(row);
    }
    return rows;
}

/// The delimiter that leaves the most text inside numbers. So "1,5;2,5" splits at the semicolon.
char bestDelimiter(std::string_view text) {
    constexpr std::size_t sampleBytes = 1U << 19U;
    text = text.substr(0, sampleBytes);
    char best = '\t';
    std::size_t bestScore = 0;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
        std::size_t score = 0;
        RowReader reader(text, delimiter);
        for (Row row; reader.next(row);) {
            if (row.filled() < 2)
                continue;
            for (const std::string& cell : row.cells)
                score += isNumber(cell) ? trimmed(cell).size() : 0;
        }
        if (score > bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

std::size_t commonestWidth(const std::vector<Row>& rows) {
    std::map<std::size_t, int> counts;
    std::size_t commonest = 0;
    for (const Row& row : rows) {
        if (countValues(row) > 0 && ++counts[row.cells.size()] > counts[commonest])
            commonest = row.cells.size();
    }
    return commonest;
}

/// A column is numeric when most of its filled cells are, so one bad cell is an error and does not
/// turn a dimension into a label.
void classifyColumns(const std::vector<Row>& rows, std::size_t width, TableShape& shape) {
    std::vector<int> lead(width);
    std::vector<bool> hasValue(width);
    for (const Row& row : rows) {
        if (row.cells.size() != width || countValues(row) == 0)
            continue;
        for (std::size_t column = 0; column < width; ++column) {
            const std::string& cell = row.cells[column];
            if (trimmed(cell).empty())
                continue;
            shape.fewestCells = std::max(shape.fewestCells, column + 1);
            // "None" and "NA" are also ordinary labels, so they do not vote.
            lead[column] += isNumber(cell) ? 1 : isMissingValue(cell) ? 0 : -1;
            hasValue[column] = hasValue[column] || isValue(cell);
        }
    }
    for (std::size_t column = 0; column < width; ++column)
        shape.numeric.push_back(hasValue[column] && lead[column] >= 0);
}

void chooseDecimalMark(const std::vector<Row>& rows, TableShape& shape) {
    int onlyPoint = 0;
    int onlyComma = 0;
    bool hasComma = false;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < std::min(row.cells.size(), shape.numeric.size());
             ++column) {
            const bool point = shape.numeric[column] && parseCell(row.cells[column], '.');
            const bool comma = shape.numeric[column] && parseCell(row.cells[column], ',');
            onlyPoint += point && !comma ? 1 : 0;
            onlyComma += comma && !point ? 1 : 0;
            hasComma = hasComma || (comma && row.cells[column].find(',') != std::string::npos);
        }
    }
    shape.markIsGuessed = hasComma && onlyPoint == 0 && onlyComma == 0;
    const bool comma = shape.markIsGuessed ? shape.delimiter != ',' : onlyComma > onlyPoint;
    shape.decimalMark = comma ? ',' : '.';
}

/// pandas heads unnamed columns 0, 1, 2 and so on. Among whole numbers that could be a point,
/// unless the unnamed index column stands before it.
bool isCountingHeader(const std::vector<Row>& rows, std::size_t index, const TableShape& shape) {
    const std::vector<std::string>& cells = rows[index].cells;
    if (cells.size() != shape.numeric.size() || index + 1 == rows.size())
        return false;
    const bool hasIndex = shape.numeric[0] && cells[0].empty();
    int next = 0;
    for (std::size_t column = hasIndex ? 1 : 0; column < cells.size(); ++column) {
        if (shape.numeric[column] && isValue(cells[column]) &&
            trimmed(cells[column]) != std::to_string(next++))
            return false;
    }
    const auto hasFraction = [&](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
            return cell.find(shape.decimalMark) != std::string::npos && isNumber(cell);
        });
    };
    return next >= 2 &&
           (hasIndex || std::all_of(rows.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                                    rows.end(), hasFraction));
}

void findHeader(const std::vector<Row>& rows, TableShape& shape) {
    const std::size_t dimensions = std::count(shape.numeric.begin(), shape.numeric.end(), true);
    const auto looksLikeData = [&](const Row& row) {
        const std::size_t values = countValues(row);
        return values == row.filled() ||
               (values > 0 && 2 * values >= dimensions && row.filled() >= dimensions);
    };
    std::size_t first = std::find_if(rows.begin(), rows.end(), looksLikeData) - rows.begin();
    if (dimensions == 0 || first == rows.size())
        return;
    shape.headerIsNumbers = isCountingHeader(rows, first, shape);
    first += shape.headerIsNumbers ? 1 : 0;
    shape.firstDataLine = rows[first].line;
    shape.titleRows = first;
    // A title fills one cell. A header names every column but perhaps the index.
    if (first == 0 || rows[first - 1].filled() <
                          std::max(std::min<std::size_t>(2, shape.fewestCells), dimensions - 1))
        return;
    --shape.titleRows;
    for (const std::string& name : rows[first - 1].cells)
        shape.header.emplace_back(trimmed(name));
    if (shape.header.size() + 1 == shape.fewestCells)
        shape.header.insert(shape.header.begin(),
                            std::string()); // R leaves out the row names' cell
    shape.header.resize(shape.numeric.size());
}

} // namespace

bool isIgnorable(const Row& row) {
    // "#" also starts labels, such as hashtags and word pieces, and those rows hold numbers.
    if (row.cells[0].starts_with('#') && !isMissingValue(row.cells[0])) {
        const std::size_t numbers = std::count_if(row.cells.begin(), row.cells.end(), isNumber);
        return numbers == 0 ? row.filled() == 1 || row.cells[0] == "#" : 2 * numbers < row.filled();
    }
    return std::all_of(row.cells.begin(), row.cells.end(),
                       [](const std::string& cell) { return trimmed(cell).empty(); });
}

TableShape TableShape::of(std::string_view text, std::optional<char> delimiter) {
    TableShape shape{.delimiter = delimiter ? *delimiter : bestDelimiter(text)};
    const std::vector<Row> rows = sampleRows(text, shape.delimiter);
    classifyColumns(rows, commonestWidth(rows), shape);
    chooseDecimalMark(rows, shape);
    findHeader(rows, shape);
    return shape;
}

} // namespace icl
