#include "core/formats/concept_table.h"

#include "core/base/count.h"
#include "core/formats/column_roles.h"
#include "core/formats/table_shape.h"
#include "core/formats/total_rows.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace icl {
namespace {

class ConceptReader {
public:
    ConceptReader(std::string_view text, std::string source) : source_(std::move(source)) {
        const std::optional<char> declared = takeDeclaredDelimiter(text);
        // A spreadsheet may show shares as percentages, which are numbers all the same.
        std::string plain(text);
        std::replace(plain.begin(), plain.end(), '%', ' ');
        shape_ = TableShape::of(plain, declared);
        if (shape_.firstDataLine == 0)
            throw InputError(
                Text::tr("“%1” holds no rows of numbers. Give each concept a row, with "
                         "a number for each topic.")
                    .arg(source_));
        RowReader reader(text, shape_.delimiter);
        for (Row row; std::ssize(rows_) <= ConceptTable::mostEachWay && reader.next(row);) {
            if (row.line < shape_.firstDataLine)
                takeIfItHeadsPrior(row);
            else if (!isIgnorable(row) && totalWordOf(row) != TotalWord::Total)
                rows_.push_back(row);
        }
        shape_.header.resize(shape_.numeric.size());
    }

    ConceptTable read() {
        assignColumns();
        const Eigen::Index rows = std::ssize(rows_);
        const Eigen::Index columns = std::ssize(topicColumns_);
        if (std::min(rows, columns) < 2 || std::max(rows, columns) > ConceptTable::mostEachWay)
            throw InputError(Text::tr("“%1” needs from 2 to %2 concepts (rows), and from 2 to %2 "
                                      "topics (columns).")
                                 .arg(source_)
                                 .arg(Count{ConceptTable::mostEachWay}));
        table_.shares.resize(rows, columns);
        table_.prior.setOnes(rows);
        for (Eigen::Index index = 0; index < rows; ++index)
            readRow(index);
        dropTotals();
        table_.shares.array().colwise() /= Eigen::ArrayXd(table_.shares.rowwise().sum());
        table_.prior /= table_.prior.sum();
        if (shape_.startsCounting && !shape_.headerIsNumbers)
            table_.notices.push_back(Text::tr("The first row of “%1” counts up, but is read as a "
                                              "concept. If it is a header, remove it.")
                                         .arg(source_));
        return std::move(table_);
    }

private:
    /// Of several rows above the numbers, such as names and units, the one with "prior" is the
    /// header. Otherwise that column would pass for a topic.
    void takeIfItHeadsPrior(const Row& row) {
        const auto hasPrior = [](const Keys& cells) {
            return std::any_of(cells.begin(), cells.end(), [](const std::string& cell) {
                return lowercase(trimmed(cell)) == "prior";
            });
        };
        if (hasPrior(shape_.header) || !hasPrior(row.cells))
            return;
        shape_.header.clear();
        for (const std::string& cell : row.cells)
            shape_.header.emplace_back(trimmed(cell));
    }

    /// Returns whether a column holds words and no digit, and so cannot be a topic with slips in
    /// it.
    bool holdsWords(std::size_t column) const {
        return !shape_.numeric[column] && column < shape_.fewestCells &&
               std::none_of(rows_.begin(), rows_.end(), [&](const Row& row) {
                   return column < row.cells.size() &&
                          row.cells[column].find_first_of("0123456789") != std::string::npos;
               });
    }

    /// The first column names the concepts if it is text, is headed so, or numbers the rows beside
    /// columns of fractions.
    bool startsWithNames() const {
        const std::string heading = lowercase(shape_.header[0]);
        const bool isHeaded =
            !shape_.header[std::min<std::size_t>(1, shape_.header.size() - 1)].empty();
        if (!shape_.numeric[0] ||
            (isHeaded && (contains({"", "concept", "name", "unnamed: 0"}, heading) ||
                          roleOfHeading(heading) == HeadingRole::Id)))
            return true;
        Count next = rows_.empty() || trimmed(rows_[0].cells[0]) == "0" ? 0 : 1;
        return std::all_of(rows_.begin(), rows_.end(),
                           [&](const Row& row) {
                               return trimmed(row.cells[0]) == std::to_string(next++);
                           }) &&
               shape_.numbers.size() > 2 && shape_.numbers[1] == TableShape::Numbers::Fractions &&
               shape_.numbers[2] == TableShape::Numbers::Fractions;
    }

    void assignColumns() {
        if (startsWithNames())
            nameColumn_ = 0;
        for (std::size_t column = nameColumn_ ? 1 : 0; column < shape_.numeric.size(); ++column) {
            const std::string heading = lowercase(shape_.header[column]);
            if (heading == "prior" && priorColumn_)
                throw InputError(
                    Text::tr("“%1” has two columns headed prior. Keep one.").arg(source_));
            if (heading == "prior") {
                priorColumn_ = column;
            } else if (holdsWords(column) && !nameColumn_) {
                nameColumn_ = column;
            } else if (holdsWords(column)) {
                table_.notices.push_back(
                    Text::tr("Column %1 of “%2” holds no numbers, and is left out.")
                        .arg(static_cast<Count>(column) + 1)
                        .arg(source_));
            } else if (column < shape_.fewestCells || !heading.empty()) {
                topicColumns_.push_back(column);
                table_.topics.push_back(shape_.headerIsNumbers ? "" : shape_.header[column]);
            }
        }
    }

    /// A topic may be called "sum", so the numbers must bear the heading out.
    void dropTotals() {
        const Eigen::ArrayXd sums = table_.shares.rowwise().sum();
        std::vector<Eigen::Index> kept;
        Keys names;
        for (Eigen::Index topic = 0; topic < table_.shares.cols(); ++topic) {
            if (table_.shares.cols() > 2 &&
                contains({"total", "sum"}, lowercase(table_.topics[topic])) &&
                ((2 * table_.shares.col(topic).array() / sums - 1).abs() < 0.01).all() &&
                std::ssize(kept) == topic)
                continue;
            kept.push_back(topic);
            names.push_back(table_.topics[topic]);
        }
        table_.shares = table_.shares(Eigen::all, kept).eval();
        table_.topics = names;
    }

    void readRow(Eigen::Index index) {
        Row& row = rows_[index];
        while (trimmed(row.cells.back()).empty())
            row.cells.pop_back();
        if (row.cells.size() > shape_.numeric.size())
            throw InputError(Text::tr("Line %1 of “%2” has %3 values, and the other rows have %4. "
                                      "Mend that row or remove it.")
                                 .arg(row.line)
                                 .arg(source_)
                                 .arg(std::ssize(row.cells))
                                 .arg(std::ssize(shape_.numeric)));
        row.cells.resize(shape_.numeric.size());
        const std::string_view name = nameColumn_ ? trimmed(row.cells[*nameColumn_]) : "";
        table_.concepts.emplace_back(parseInteger(name) ? "" : name);
        for (Eigen::Index topic = 0; topic < table_.shares.cols(); ++topic)
            table_.shares(index, topic) = numberAt(row, topicColumns_[topic]);
        if (priorColumn_)
            table_.prior(index) = numberAt(row, *priorColumn_);
    }

    double numberAt(const Row& row, std::size_t column) const {
        std::string_view cell = trimmed(row.cells[column]);
        const bool isPercent = cell.ends_with('%');
        cell.remove_suffix(isPercent ? 1 : 0);
        const std::optional<double> number = parseCell(cell, shape_.decimalMark);
        if (number && *number >= 1e-50 && *number <= 1e50)
            return *number / (isPercent ? 100 : 1);
        const Text fault =
            number != 0.0 ? Text::tr("Line %1 of “%2” has “%3” in column %4, where a positive "
                                     "number from 1e-50 to 1e50 must be.")
            : column == priorColumn_
                ? Text::tr(
                      "Line %1 of “%2” has a prior of %3 in column %4, which rules its concept "
                      "out. Raise it, or remove the row.")
                : Text::tr("Line %1 of “%2” has %3 in column %4, which would make a KL divergence "
                           "infinite. Write a small number there, such as 0.001.");
        throw InputError(fault.arg(row.line)
                             .arg(source_)
                             .arg(excerpt(trimmed(row.cells[column])))
                             .arg(static_cast<Count>(column) + 1));
    }

    std::string source_;
    TableShape shape_;
    std::vector<Row> rows_;
    std::optional<std::size_t> nameColumn_;
    std::vector<std::size_t> topicColumns_;
    std::optional<std::size_t> priorColumn_;
    ConceptTable table_;
};

std::string quotedName(const std::string& name) {
    std::string cell = "\"";
    for (const char letter : name)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string sixDigits(double share) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                         std::max(share, 1e-50), std::chars_format::general, 6)
                               .ptr};
}

} // namespace

ConceptTable ConceptTable::parse(std::string_view text, const std::string& source) {
    return ConceptReader(text, source).read();
}

std::string ConceptTable::toCsv() const {
    // A heading that is empty or a number would not be read back as a heading.
    std::string text = "concept";
    for (std::size_t topic = 0; topic < topics.size(); ++topic) {
        const bool isUsable = !topics[topic].empty() && !parseCell(topics[topic], '.');
        text += "," + quotedName(isUsable ? topics[topic] : "t" + std::to_string(topic));
    }
    text += ",prior\n";
    for (Eigen::Index row = 0; row < shares.rows(); ++row) {
        text += concepts[row].empty() ? std::to_string(row) : quotedName(concepts[row]);
        for (const double share : shares.row(row))
            text += "," + sixDigits(share);
        text += "," + sixDigits(prior(row)) + "\n";
    }
    return text;
}

} // namespace icl
