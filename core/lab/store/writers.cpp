#include "core/lab/store/writers.h"

#include "core/base/strings.h"
#include "core/lab/panels.h"

#include <bit>
#include <cmath>

namespace icl {
namespace {

using Cells = std::vector<std::string>;

std::string numberAt(const std::vector<double>& numbers, std::size_t index) {
    return index < numbers.size() && std::isfinite(numbers[index]) ? formatReal(numbers[index])
                                                                   : "";
}

std::string positionAt(const Axis& axis, const std::vector<double>& positions, std::size_t index,
                       const Translator& translator) {
    // A point between two names, as in a row of small pictures, keeps its coordinate.
    const double place = positions[index];
    if (place != std::floor(place) || place < 0 ||
        place >= static_cast<double>(axis.categories.size()))
        return numberAt(positions, index);
    return csvText(axis.categories[std::lround(positions[index])].plain(translator));
}

std::string lines(const std::vector<Cells>& rows) {
    std::string text;
    for (const Cells& row : rows)
        text += join(row, ",") + "\n";
    return text;
}

std::vector<Cells> tableRows(const Table& table, const Translator& translator) {
    std::vector<Cells> rows(1);
    for (const Text& column : table.columns)
        rows[0].push_back(csvText(column.plain(translator)));
    for (const std::vector<Table::Cell>& cells : table.rows) {
        Cells& row = rows.emplace_back();
        for (const Table::Cell& cell : cells)
            row.push_back(cell.number ? formatReal(*cell.number)
                                      : csvText(cell.text.plain(translator)));
    }
    return rows;
}

std::vector<Cells> plotRows(const Figure& figure, const Translator& translator) {
    std::vector<Cells> rows{{"series", "x", "y", "value", "low", "high", "label"}};
    if (const auto& heat = figure.heat) {
        const std::string name =
            csvText(figure.gradient.value_or(Gradient()).title.plain(translator));
        for (std::size_t cell = 0; cell < heat->values.size(); ++cell)
            rows.push_back({name, positionAt(figure.x, heat->x, cell % heat->x.size(), translator),
                            positionAt(figure.y, heat->y, cell / heat->x.size(), translator),
                            numberAt(heat->values, cell), numberAt(heat->low, cell),
                            numberAt(heat->high, cell), ""});
    }
    for (const Series& series : figure.series) {
        const std::string name =
            csvText(series.name.empty() ? series.id : series.name.plain(translator));
        for (std::size_t point = 0; point < series.x.size(); ++point)
            rows.push_back({name, positionAt(figure.x, series.x, point, translator),
                            positionAt(figure.y, series.y, point, translator),
                            numberAt(series.shade, point), numberAt(series.low, point),
                            numberAt(series.high, point),
                            point < series.labels.size() ? csvText(series.labels[point]) : ""});
    }
    const Cells headings{"x_axis", "y_axis", "value_axis"};
    const Cells titles{csvText(figure.x.title.plain(translator)),
                       csvText(figure.y.title.plain(translator)),
                       csvText(figure.gradient.value_or(Gradient()).title.plain(translator))};
    for (Cells& row : rows) {
        const Cells& more = &row == rows.data() ? headings : titles;
        row.insert(row.end(), more.begin(), more.end());
    }
    return rows;
}

std::vector<Cells> diagramRows(const Diagram& diagram, const Translator& translator) {
    std::vector<Cells> rows{{"part", "row", "column", "word", "topic", "class", "masked", "value"}};
    const auto cell = [&](const Text& text) { return csvText(text.plain(translator)); };
    const auto addWord = [&](const char* part, const Text& row, std::size_t place,
                             const Diagram::Word& word, const std::string& value) {
        rows.push_back({part, cell(row), std::to_string(place + 1), cell(word.text),
                        std::to_string(word.topic), std::to_string(word.wordClass),
                        word.masked ? "1" : "0", value});
    };
    for (const Diagram::Row& row : diagram.rows) {
        const std::string each =
            row.attention ? formatReal(*row.attention / static_cast<double>(row.length)) : "";
        for (std::size_t place = 0; place < row.words.size(); ++place)
            addWord("word", row.name, place, row.words[place], each);
    }
    for (const Diagram::Block& block : diagram.blocks) {
        const std::size_t size = block.names.size();
        const auto addValue = [&](const char* part, std::size_t row, const Text& column,
                                  double value) {
            rows.push_back(
                {part, cell(block.names[row]), cell(column), "", "", "", "", formatReal(value)});
        };
        for (std::size_t row = 0; row < size; ++row) {
            addValue("mean", row, block.title, block.mean[row]);
            for (std::size_t column = 0; column < size; ++column)
                addValue("weight", row, block.names[column], block.matrix[row * size + column]);
            addValue("score", row, block.title, block.scores[row]);
        }
    }
    for (const Diagram::Outcome& outcome : diagram.outcomes)
        addWord("prediction", outcome.name, 0, outcome.word, outcome.isRight ? "1" : "0");
    if (diagram.prediction)
        addWord("prediction", {}, 0, *diagram.prediction, "");
    return rows;
}

std::vector<Cells> attentionRows(const AttentionView& view, const Translator& translator) {
    std::vector<Cells> rows{{"layer", "head", "reader", "reader_word", "token", "word", "weight"}};
    Cells words;
    for (const AttentionView::Token& token : view.tokens)
        words.push_back(csvText(token.text.plain(translator)));
    for (std::size_t head = 0; head < view.heads.size(); ++head) {
        for (std::size_t reader = 0; reader < words.size(); ++reader) {
            for (std::size_t read = 0; read <= reader; ++read)
                rows.push_back({std::to_string(head / view.headsPerLayer()),
                                std::to_string(head % view.headsPerLayer()),
                                std::to_string(reader + 1), words[reader], std::to_string(read + 1),
                                words[read], formatReal(view.weight(head, reader, read))});
        }
    }
    return rows;
}

} // namespace

std::string csvText(std::string_view text) {
    std::string cell(text);
    const std::string_view start = trimmed(text).substr(0, 1);
    if (start.find_first_of("=+-@") == 0 && !parseReal(text))
        cell.insert(0, "'");
    // Quoting tabs and semicolons too keeps the cell whole in a spreadsheet that splits on them.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(cell) == cell)
        return cell;
    std::string quoted = "\"";
    for (const char letter : cell)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + "\"";
}

std::string figureCsv(const Figure& figure, const Translator& translator) {
    if (figure.attention)
        return lines(attentionRows(*figure.attention, translator));
    return lines(figure.table     ? tableRows(*figure.table, translator)
                 : figure.diagram ? diagramRows(*figure.diagram, translator)
                                  : plotRows(figure, translator));
}

std::string panelsCsv(const std::vector<Figure>& figures, const Translator& translator) {
    std::vector<Cells> all = plotRows({}, translator);
    all[0].insert(all[0].begin(), "panel");
    for (const Figure& figure : figures) {
        std::vector<Cells> rows = plotRows(figure, translator);
        for (Cells& row : std::span(rows).subspan(1)) {
            row.insert(row.begin(), panelLetter(&figure - figures.data()));
            all.push_back(std::move(row));
        }
    }
    return lines(all);
}

std::string sweepCsv(const SweepTable& table) {
    std::string text = join(table.columns, ",") + "\n";
    for (const std::vector<Datum>& row : table.rows) {
        Cells cells;
        for (const Datum& cell : row)
            cells.push_back(csvText(cell.toText()));
        text += join(cells, ",") + "\n";
    }
    return text;
}

std::string npyBytes(const Array& array) {
    std::string header =
        std::string("{'descr': '") + (std::endian::native == std::endian::big ? ">" : "<") +
        (array.values.index() == 0 ? "f8" : "i4") + "', 'fortran_order': False, 'shape': (" +
        std::to_string(array.rows) + ", " + std::to_string(array.columns) + "), }";
    // The ten bytes before the header, the header and its newline fill 128 bytes.
    header.resize(117, ' ');
    std::string bytes = std::string("\x93NUMPY\x01\x00\x76\x00", 10) + header + "\n";
    std::visit(
        [&](const auto& values) {
            bytes.append(reinterpret_cast<const char*>(values.data()),
                         std::span(values).size_bytes());
        },
        array.values);
    return bytes;
}

} // namespace icl
