#include "core/io/delimited.h"
#include "core/io/task_rows.h"
#include "core/lab/settings.h"
#include "core/lab/spelling.h"

#include <map>
#include <set>

namespace icl {
namespace {

/// Which cells of a row hold what.
struct TaskColumns {
    char delimiter = ',';
    std::size_t width = 0;
    Count headerLine = 0; ///< rows up to this one are not examples
    std::optional<std::size_t> input;
    std::optional<std::size_t> label;
    std::optional<std::size_t> options;
};

std::vector<Row> firstRows(std::string_view text, char delimiter) {
    constexpr std::size_t sampled = 200;
    std::vector<Row> rows;
    RowReader reader(text, delimiter, 1, true);
    for (Row row; rows.size() < sampled && reader.next(row);) {
        if (row.filled() > 0)
            rows.push_back(row);
    }
    return rows;
}

std::optional<std::size_t> columnNamed(const Row& header, const Keys& names) {
    for (const std::string& name : names) {
        for (std::size_t column = 0; column < header.cells.size(); ++column) {
            if (lowercase(trimmed(header.cells[column])) == name)
                return column;
        }
    }
    return std::nullopt;
}

/// By a header that names both columns. A title may stand above it.
std::optional<TaskColumns> namedColumns(const std::vector<Row>& rows, char delimiter,
                                        TaskRows& task) {
    for (const Row& row : std::span(rows).first(std::min<std::size_t>(rows.size(), 10))) {
        const TaskColumns found{delimiter,
                                row.cells.size(),
                                row.line,
                                columnNamed(row, inputColumnNames()),
                                columnNamed(row, labelColumnNames()),
                                columnNamed(row, {"options"})};
        if (!found.input || !found.label)
            continue;
        const auto isOther = [](const std::string& cell) {
            return !contains({"", "id", "idx", "index", "task", "options"},
                             lowercase(trimmed(cell)));
        };
        if (std::count_if(row.cells.begin(), row.cells.end(), isOther) > 2)
            task.notices.push_back(
                Text::tr(
                    "In “%1”, only the columns “%2” and “%3” are read, as the text and the label.")
                    .arg(task.file)
                    .arg(excerpt(row.cells[*found.input]))
                    .arg(excerpt(row.cells[*found.label])));
        return found;
    }
    return std::nullopt;
}

/// The commonest number of cells above 1, and how many rows have it.
std::pair<std::size_t, std::size_t> usualWidth(const std::vector<Row>& rows) {
    std::map<std::size_t, std::size_t> counts;
    std::pair<std::size_t, std::size_t> usual;
    for (const Row& row : rows) {
        if (row.filled() > 1 && ++counts[row.cells.size()] > usual.second)
            usual = {row.cells.size(), counts[row.cells.size()]};
    }
    return usual;
}

/// The text is the longest column, and the label the one that repeats itself most.
TaskColumns guessedColumns(const std::vector<Row>& rows, char delimiter, TaskRows& task) {
    TaskColumns found{delimiter, usualWidth(rows).first};
    std::vector<std::size_t> lengths(found.width);
    std::vector<std::multiset<std::string_view>> values(found.width);
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < std::min(found.width, row.cells.size()); ++column) {
            lengths[column] += row.cells[column].size();
            values[column].insert(trimmed(row.cells[column]));
        }
    }
    const Row& first = rows[0];
    found.label = columnNamed(first, labelColumnNames());
    found.input = columnNamed(first, inputColumnNames());
    if (found.label >= found.width || found.input >= found.width)
        found.label = found.input = std::nullopt;
    if (found.label)
        lengths[*found.label] = 0;
    const std::size_t input =
        found.input.value_or(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
    const auto variety = [&](std::size_t column) {
        const std::size_t distinct = std::set(values[column].begin(), values[column].end()).size();
        return column == input                               ? SIZE_MAX
               : distinct < 2 || values[column].contains("") ? SIZE_MAX - 1
                                                             : distinct;
    };
    std::size_t label = 0;
    for (std::size_t column = 1; column < found.width; ++column)
        label = variety(column) <= variety(label) ? column : label;
    label = found.label.value_or(label);

    // A heading is a label that never comes again, in a file where the others do.
    const bool isHeading = first.cells.size() <= label ||
                           (values[label].count(trimmed(first.cells[label])) == 1 &&
                            (found.label || found.input || 2 * variety(label) <= rows.size() + 1));
    found.headerLine = isHeading ? first.line : 0;
    found.input = input;
    found.label = label;
    task.notices.push_back(
        (isHeading ? Text::tr("In “%1”, column %2 was taken as the text and column %3 as the "
                              "label, under a header. Name them text and label to be sure.")
                   : Text::tr("In “%1”, column %2 was taken as the text and column %3 as the "
                              "label, with no header. Name them text and label to be sure."))
            .arg(task.file)
            .arg(static_cast<Count>(input + 1))
            .arg(static_cast<Count>(label + 1)));
    return found;
}

TaskColumns taskColumns(std::string_view text, const std::string& delimiters, TaskRows& task) {
    char best = delimiters[0];
    std::vector<Row> bestRows;
    for (const char delimiter : delimiters) {
        std::vector<Row> rows = firstRows(text, delimiter);
        if (const auto named = namedColumns(rows, delimiter, task))
            return *named;
        if (usualWidth(rows).second > usualWidth(bestRows).second) {
            best = delimiter;
            bestRows = std::move(rows);
        }
    }
    if (bestRows.empty())
        throw InputError(Text::tr("“%1” is not a task. Save it as CSV or TSV with a text and a "
                                  "label column, or as JSON Lines.")
                             .arg(task.file));
    return guessedColumns(bestRows, best, task);
}

/// As JSON or Python writes a list, or with bars between them.
gpt2::Options optionsIn(std::string cell) {
    if (trimmed(cell).starts_with("['"))
        return parseItems(cell, '\'');
    if (cell.find('|') != std::string::npos && cell.find_first_of("[\"") == std::string::npos) {
        gpt2::Options options;
        for (const std::string_view option : split(cell, '|')) {
            if (!trimmed(option).empty())
                options.emplace_back(trimmed(option));
        }
        return options;
    }
    if (!trimmed(cell).starts_with('['))
        std::replace(cell.begin(), cell.end(), '|', ',');
    return parseItems(cell);
}

} // namespace

void readTableRows(std::string_view text, TaskRows& rows) {
    if (trimmed(text).empty())
        return;
    const std::optional<char> declared = takeDeclaredDelimiter(text);
    const TaskColumns columns =
        taskColumns(text, declared ? std::string(1, *declared) : "\t,;|", rows);
    RowReader reader(text, columns.delimiter, 1, true);
    for (Row row; reader.next(row);) {
        const auto cell = [&](std::optional<std::size_t> column) {
            return column && *column < row.cells.size() ? std::string(trimmed(row.cells[*column]))
                                                        : std::string();
        };
        const bool isComment = row.filled() == 1 && row.cells[0].starts_with("# ");
        const bool repeatsHeader = contains(inputColumnNames(), lowercase(cell(columns.input))) &&
                                   contains(labelColumnNames(), lowercase(cell(columns.label)));
        if (row.line <= columns.headerLine || row.filled() == 0 || isComment || repeatsHeader)
            continue;
        for (std::size_t column = columns.width; column < row.cells.size(); ++column) {
            if (!cell(column).empty())
                rows.refuse(row.line, Text::tr("The row has more than %1 cells. Put a text that "
                                               "holds “%2” in double quotes.")
                                          .arg(static_cast<Count>(columns.width))
                                          .arg(columns.delimiter == '\t'
                                                   ? "\\t"
                                                   : std::string(1, columns.delimiter)));
        }
        rows.add(
            {cell(columns.input), cell(columns.label), optionsIn(cell(columns.options)), row.line});
    }
}

} // namespace icl
