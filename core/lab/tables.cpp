#include "core/lab/tables.h"

#include "core/lab/figure_edits.h"
#include "core/lab/sweep_titles.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace icl {
namespace {

constexpr std::size_t mostTableRows = 45;
constexpr std::size_t mostTableColumns = 8;

double halfWidth(const Interval& interval) {
    return (interval.high - interval.low) / 2;
}

/// A number keeps the digits that its interval can tell apart: those that show a third of `half`.
struct Rounded {
    Rounded(double number, const Interval& interval, double half, bool isWhole = false) {
        const auto write = [&](double each) {
            if (!(half >= 1e-5 && half < 1e8))
                return Text::number(each, 4);
            return Text::fixed(
                each,
                isWhole ? 0 : std::max(0, -static_cast<int>(std::floor(std::log10(half / 3)))));
        };
        value = write(number);
        if (halfWidth(interval) > 0)
            range = Text::formula("[%1, %2]").arg(write(interval.low)).arg(write(interval.high));
    }

    Table::Cell cell() const {
        return {range.empty() ? value : Text::formula("%1 %2").arg(value).arg(range)};
    }

    Text value;
    Text range;
};

bool areWhole(const std::vector<double>& values) {
    return std::none_of(values.begin(), values.end(),
                        [](double value) { return value > std::floor(value); });
}

/// Returns a cell for each value. All have the same decimals, unless they span a log scale.
std::vector<Table::Cell> cellsOf(const std::vector<double>& values, const std::vector<double>& low,
                                 const std::vector<double>& high, Scale scale) {
    std::vector<Interval> intervals(values.size(), {NAN, NAN});
    double widest = NAN;
    for (std::size_t index = 0; index < low.size(); ++index)
        widest = std::fmax(widest, halfWidth(intervals[index] = {low[index], high[index]}));
    const bool isWhole = areWhole(values) && areWhole(low) && areWhole(high);
    std::vector<Table::Cell> cells;
    for (std::size_t index = 0; index < values.size(); ++index)
        cells.push_back(Rounded(values[index], intervals[index],
                                scale == Scale::Log ? halfWidth(intervals[index]) : widest, isWhole)
                            .cell());
    return cells;
}

Text positionTitle(const Axis& axis, double position) {
    const bool isNamed = position >= 0 && position < static_cast<double>(axis.categories.size());
    return isNamed ? axis.categories[static_cast<std::size_t>(position)]
                   : Text::number(position, 6);
}

std::optional<Table> heatTable(const Figure& figure, const HeatMap& heat) {
    if (heat.x.size() > mostTableRows || heat.y.size() > mostTableColumns)
        return std::nullopt;
    Table table{{figure.x.title}};
    for (const double y : heat.y)
        table.columns.push_back(
            figure.y.title.empty()
                ? positionTitle(figure.y, y)
                : Text::formula("%1 = %2").arg(figure.y.title).arg(positionTitle(figure.y, y)));
    const std::vector<Table::Cell> cells =
        cellsOf(heat.values, heat.low, heat.high, figure.gradient.value_or(Gradient()).scale);
    for (std::size_t x = 0; x < heat.x.size(); ++x) {
        std::vector<Table::Cell>& row =
            table.rows.emplace_back(1, Table::Cell{positionTitle(figure.x, heat.x[x])});
        for (std::size_t cell = x; cell < heat.values.size(); cell += heat.x.size())
            row.push_back(cells[cell]);
    }
    return table;
}

/// Returns the series that a table would have as columns, or nothing for a cloud of points.
std::optional<std::vector<Series>> columnsOf(const Figure& figure) {
    std::vector<Series> columns;
    for (const Series& series : figure.series) {
        if (series.kind == Series::Kind::Level || series.kind == Series::Kind::Upright ||
            series.x.empty())
            continue;
        if (std::any_of(series.x.begin(), series.x.end(), [](double x) { return std::isnan(x); }) ||
            std::set<double>(series.x.begin(), series.x.end()).size() != series.x.size() ||
            !figure.x.labelled || !figure.y.labelled)
            return std::nullopt;
        // Bars that differ only in colour make one column.
        Series* const last = columns.empty() ? nullptr : &columns.back();
        if (!figure.barsStandAlone || last == nullptr || last->kind != series.kind ||
            last->low.empty() != series.low.empty() ||
            std::find_first_of(last->x.begin(), last->x.end(), series.x.begin(), series.x.end()) !=
                last->x.end() ||
            runOf(last->id, mostTableRows) != runOf(series.id, mostTableRows)) {
            columns.push_back(series);
            continue;
        }
        const Series* const run = figure.find(runId(runOf(series.id, mostTableRows).value_or(0)));
        last->name = run == nullptr ? Text() : run->name;
        for (const auto part : {&Series::x, &Series::y, &Series::low, &Series::high})
            (last->*part).insert((last->*part).end(), (series.*part).begin(), (series.*part).end());
    }
    return columns;
}

std::optional<Table> seriesTable(const Figure& figure) {
    const std::vector<Series> columns = columnsOf(figure).value_or(std::vector<Series>());
    std::map<double, std::vector<Table::Cell>> rows;
    Table table{{figure.x.title}};
    for (const Series& series : columns) {
        if (columns.size() > mostTableColumns || series.x.size() > mostTableRows)
            return std::nullopt;
        const std::vector<Table::Cell> cells =
            cellsOf(series.y, series.low, series.high, figure.y.scale);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (series.x[index] < figure.x.low.value_or(-INFINITY) ||
                series.x[index] > figure.x.high.value_or(INFINITY))
                continue;
            std::vector<Table::Cell>& row = rows[series.x[index]];
            row.resize(columns.size() + 1);
            row[0] = {positionTitle(figure.x, series.x[index])};
            row[table.columns.size()] = figure.y.categories.empty()
                                            ? cells[index]
                                            : Table::Cell{positionTitle(figure.y, series.y[index])};
        }
        table.columns.push_back(series.name.empty() ? figure.y.title : series.name);
    }
    for (const auto& row : rows)
        table.rows.push_back(row.second);
    return rows.empty() || rows.size() > mostTableRows ? std::nullopt : std::optional(table);
}

} // namespace

Figure summaryFigure(const Experiment& experiment, const Datum& summary) {
    Table table{{Text::tr("Quantity"), Text::tr("Value"), Text::tr("95% interval"),
                 Text::tr("Standard error")}};
    std::vector<Text> leftOut;
    for (const SummaryField& field : experiment.fields) {
        const Datum::Record leaves =
            Datum(Datum::Record{{field.name, summary[field.name]}}).flattened();
        // The items of a list have only numbers for names, and the figures show them better.
        const bool isList = std::holds_alternative<Datum::List>(summary[field.name].storage());
        if (leaves.size() > (isList ? 4 : 16)) {
            leftOut.push_back(field.title);
            continue;
        }
        for (const auto& [name, value] : leaves) {
            if (value.isNull())
                continue;
            const Datum& spread = field.companion().empty()
                                      ? Datum()
                                      : summary[field.companion() + name.substr(field.name.size())];
            const double number = value.number().value_or(NAN);
            // A mean keeps its standard error, since an interval would need the count of its
            // values.
            const double error =
                field.kind == SummaryField::WithError ? spread.number().value_or(NAN) : NAN;
            const Interval interval{spread["0"].number().value_or(NAN),
                                    spread["1"].number().value_or(NAN)};
            const Rounded rounded(number, interval, std::isnan(error) ? halfWidth(interval) : error,
                                  std::isnan(error) &&
                                      areWhole({number, interval.low, interval.high}));
            const auto* const flag = std::get_if<bool>(&value.storage());
            const auto* const whole = std::get_if<std::int64_t>(&value.storage());
            table.rows.push_back({{leafTitle(experiment, name)},
                                  {flag != nullptr      ? (*flag ? Text::tr("yes") : Text::tr("no"))
                                   : whole != nullptr   ? Text::count(*whole)
                                   : std::isnan(number) ? excerpt(value.toText(), 60)
                                                        : rounded.value},
                                  {rounded.range},
                                  {std::isnan(error) ? Text() : Text::number(error, 2)}});
        }
    }
    for (const Count column : {3, 2}) {
        if (std::any_of(table.rows.begin(), table.rows.end(),
                        [&](const auto& row) { return !row[column].text.empty(); }))
            continue;
        table.columns.erase(table.columns.begin() + column);
        for (std::vector<Table::Cell>& row : table.rows)
            row.erase(row.begin() + column);
    }
    return {.id = "summary",
            .title = experiment.title,
            .caption =
                leftOut.empty()
                    ? Text()
                    : Text::tr("Left out for their length: %1.").arg(Text::joined(leftOut, "; ")),
            .table = table};
}

std::optional<Table> tableOf(const Figure& figure) {
    return !figure.isPlot() ? figure.table
           : figure.heat    ? heatTable(figure, *figure.heat)
                            : seriesTable(figure);
}

} // namespace icl
