#include "core/lab/sweep_threshold.h"

#include "core/lab/sweep_titles.h"

#include <algorithm>

namespace icl {
namespace {

/// These are ranks of the first variation: the first at which the mean reaches the level, the first
/// at which its interval may, and the first at which all of its interval does.
struct Crossing {
    Crossing(const std::vector<Estimate>& row, const Threshold& threshold) {
        for (std::size_t rank = row.size(); rank-- > 0;) {
            const bool ofLow = threshold.isMetBy(row[rank].interval.low);
            const bool ofHigh = threshold.isMetBy(row[rank].interval.high);
            least = threshold.isMetBy(row[rank].mean) ? rank : least;
            possible = ofLow || ofHigh ? rank : possible;
            certain = ofLow && ofHigh ? rank : certain;
        }
    }

    std::optional<std::size_t> least;
    std::optional<std::size_t> possible;
    std::optional<std::size_t> certain;
};

/// Returns the least value that the runs leave open: all that lies above the one before `rank`.
double leastOpen(const Dimension& across, std::size_t rank) {
    if (rank == 0 || across.isCategorical())
        return across.position(rank);
    return across.position(rank - 1) + (across.row.kind == Parameter::Kind::Integer ? 1 : 0);
}

/// Returns what theory asks of the first variation in a row, as the mean over the seeds.
std::optional<double> demandIn(const std::vector<Estimate>& row, const Sweep& sweep,
                               const Outcomes& outcomes) {
    const auto demand = sweep.experiment().demand;
    if (demand == nullptr)
        return std::nullopt;
    Sample sample;
    for (Count run = row[0].firstRun; run < row[0].firstRun + sweep.plan().seeds; ++run) {
        const std::optional<double> asked =
            outcomes[run]
                ? demand(sweep.settingsOf(run), *outcomes[run], sweep.plan().variations[0].key)
                : std::nullopt;
        if (!asked)
            return std::nullopt;
        sample.add(*asked);
    }
    return sample.mean();
}

} // namespace

Text levelTitle(const Experiment& experiment, const std::string& field,
                const Threshold& threshold) {
    const SummaryField* const declared = experiment.fieldOf(field);
    return declared != nullptr && declared->isShare() && threshold.level >= 0 &&
                   threshold.level <= 1
               ? Text::formula("%1%").arg(Text::number(100 * threshold.level, 8))
               : Text::number(threshold.level, 8);
}

void addContour(Figure& map, const Grid& grid, const Threshold& threshold, const Text& level,
                const std::vector<double>& xEdges, const std::vector<double>& yEdges) {
    Series border{"threshold", level, Series::Kind::Line, {.hue = Hue::Black, .weight = 1.1}};
    Series unsure{"unsure",
                  Text::tr("Within the noise of %1").arg(level),
                  Series::Kind::Points,
                  {.hue = Hue::Orange, .marker = Marker::Circle, .weight = 0.45}};
    const auto addEdge = [&](const Estimate& one, const Estimate& other, std::size_t left,
                             std::size_t bottom, std::size_t right, std::size_t top) {
        if (std::isnan(one.mean + other.mean) ||
            threshold.isMetBy(one.mean) == threshold.isMetBy(other.mean))
            return;
        border.add(xEdges[left], yEdges[bottom]);
        border.add(xEdges[right], yEdges[top]);
        border.add(NAN, NAN);
    };
    const HeatMap heat = map.heat.value_or(HeatMap());
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
            const Estimate& cell = grid.rows[row][column];
            if (column > 0)
                addEdge(cell, grid.rows[row][column - 1], column, row, column, row + 1);
            if (row > 0)
                addEdge(cell, grid.rows[row - 1][column], column, row, column + 1, row);
            if (threshold.isMetBy(cell.interval.low) != threshold.isMetBy(cell.interval.high))
                unsure.add(heat.x[column], heat.y[row]);
        }
    }
    border.isInLegend = !border.x.empty();
    unsure.isInLegend = !unsure.x.empty();
    map.series = {border, unsure};
}

Figure leastFigure(const Sweep& sweep, const Outcomes& outcomes, const std::string& field,
                   const Threshold& threshold) {
    const Grid grid(sweep, outcomes, field);
    const Dimension& across = grid.across;
    const Dimension family(sweep, outcomes, 1);
    const Text level = levelTitle(sweep.experiment(), field, threshold);
    const double largest = across.position(across.order.size() - 1);
    Series found{"least",
                 Text::tr("Measured"),
                 family.isCategorical() ? Series::Kind::Points : Series::Kind::Line,
                 {.marker = Marker::Circle}};
    Series beyond{"beyond",
                  Text::tr("Still short of %1").arg(level),
                  Series::Kind::Points,
                  {.hue = Hue::Vermilion, .marker = Marker::Triangle}};
    Series asked{
        "theory",
        sweep.experiment().demandName,
        found.kind,
        {.hue = Hue::Black, .dash = Dash::Dashed, .marker = Marker::Square, .weight = 0.8}};
    bool isOpenEnded = false;
    for (std::size_t rank = 0; rank < grid.rows.size(); ++rank) {
        const Crossing crossing(grid.rows[rank], threshold);
        const double x = family.position(rank);
        if (!crossing.least) {
            found.add(x, NAN, {NAN, NAN});
            if (!std::isnan(grid.rows[rank].back().mean))
                beyond.add(x, largest);
        } else {
            isOpenEnded = isOpenEnded || (crossing.possible && !crossing.certain);
            found.add(
                x, across.position(*crossing.least),
                crossing.possible
                    ? Interval{leastOpen(across, *crossing.possible),
                               crossing.certain ? across.position(*crossing.certain) : largest}
                    : Interval{NAN, NAN});
        }
        found.tags.push_back(grid.rows[rank][crossing.least.value_or(0)].firstRun);
        asked.add(x, demandIn(grid.rows[rank], sweep, outcomes).value_or(NAN));
    }
    const auto hasValues = [](const std::vector<double>& values) {
        return std::any_of(values.begin(), values.end(),
                           [](double value) { return !std::isnan(value); });
    };
    std::vector<Text> spread{
        hasValues(found.low)
            ? Text::tr(
                  "The spread covers the noise, at 95%, and the steps between the values tried.")
            : Text::tr("One seed: ask for more to see bands.")};
    if (isOpenEnded)
        spread.push_back(
            Text::tr("Where the noise reaches past the largest value tried, it ends there."));
    Figure figure{
        .title = Text::tr("What it takes to reach %1").arg(level),
        .caption = grid.caption((threshold.isBelow
                                     ? Text::tr("The least value tried at which “%1” falls to %2.")
                                     : Text::tr("The least value tried at which “%1” reaches %2."))
                                    .arg(leafTitle(sweep.experiment(), field))
                                    .arg(level),
                                Text::joined(spread, " ")),
        .x = family.axis(),
        .y = across.axis(),
        .series = {found}};
    figure.y.high.reset();
    beyond.isInLegend = !beyond.x.empty();
    figure.series.push_back(beyond);
    if (hasValues(asked.y) && !across.isCategorical())
        figure.series.push_back(asked);
    return figure;
}

SweepTable thresholdTable(const Sweep& sweep, const Outcomes& outcomes, const std::string& field,
                          const Threshold& threshold) {
    const Grid grid(sweep, outcomes, field);
    const std::string& key = grid.across.variation.key;
    const bool hasTheory = std::any_of(grid.rows.begin(), grid.rows.end(), [&](const auto& row) {
        return demandIn(row, sweep, outcomes).has_value();
    });
    SweepTable table{.columns = {key, key + "_low", key + "_high"}};
    if (grid.family)
        table.columns.insert(table.columns.begin(), grid.family->variation.key);
    if (hasTheory)
        table.columns.push_back(key + "_theory");
    for (std::size_t rank = 0; rank < grid.rows.size(); ++rank) {
        const Crossing crossing(grid.rows[rank], threshold);
        std::vector<Datum>& row = table.rows.emplace_back();
        if (grid.family)
            row.push_back(sweepCell(grid.family->value(rank)));
        for (const std::optional<std::size_t>& at :
             {crossing.least, crossing.possible, crossing.certain})
            row.push_back(at ? sweepCell(grid.across.value(*at)) : Datum());
        if (crossing.possible && !grid.across.isCategorical())
            row[row.size() - 2] = leastOpen(grid.across, *crossing.possible);
        if (hasTheory)
            row.emplace_back(demandIn(grid.rows[rank], sweep, outcomes));
    }
    return table;
}

} // namespace icl
