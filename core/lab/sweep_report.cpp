#include "core/lab/sweep_report.h"

#include "core/base/strings.h"
#include "core/lab/overlay.h"
#include "core/lab/sweep_threshold.h"
#include "core/lab/sweep_titles.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace icl {
namespace {

std::string stem(const std::string& name) {
    return name.substr(0, name.find('.'));
}

/// Returns every leaf's name, in order of appearance, with those of one field kept together.
std::vector<std::string> leafNames(const Outcomes& outcomes, std::set<std::string>& numeric) {
    std::vector<std::string> names;
    std::set<std::string> seen;
    std::map<std::string, std::size_t> stemOrder;
    for (const auto& outcome : outcomes) {
        if (!outcome)
            continue;
        for (const Datum::Field& leaf : outcome->flattened()) {
            if (!std::holds_alternative<std::string>(leaf.value.storage()))
                numeric.insert(leaf.name);
            if (seen.insert(leaf.name).second) {
                names.push_back(leaf.name);
                stemOrder.try_emplace(stem(leaf.name), stemOrder.size());
            }
        }
    }
    std::stable_sort(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
        return stemOrder.at(stem(a)) < stemOrder.at(stem(b));
    });
    return names;
}

Text rangeOf(const Grid& grid) {
    return Text::tr("Ranges from %1 to %2.")
        .arg(Text::number(grid.least))
        .arg(Text::number(grid.most));
}

Text bandsOf(const Sweep& sweep, const Figure& lines) {
    const bool banded =
        std::any_of(lines.series.begin(), lines.series.end(), [](const Series& line) {
            return std::any_of(line.low.begin(), line.low.end(),
                               [](double low) { return !std::isnan(low); });
        });
    const Count seeds = sweep.plan().seeds;
    return seeds > 1 ? Text::tr("Means of %1 seeds, 95% bands.").arg(seeds)
           : banded  ? Text::tr("One seed, with each run's own 95% interval.")
                     : Text::tr("One seed: ask for more to see bands.");
}

Figure linesFigure(const Sweep& sweep, const Grid& grid, const Text& name) {
    Figure figure{.title = Text::tr("%1 sweep").arg(sweep.experiment().title),
                  .x = grid.across.axis(),
                  .y = {.title = name}};
    // A line between two names would suggest values in between.
    const bool isChoice = !asNumber(grid.across.value(0));
    for (std::size_t member = 0; member < grid.rows.size(); ++member) {
        Series line{"line-" + std::to_string(member + 1),
                    grid.family ? grid.family->equation(member) : Text(),
                    isChoice ? Series::Kind::Points : Series::Kind::Line, Look::category(member)};
        for (std::size_t rank = 0; rank < grid.rows[member].size(); ++rank) {
            const Estimate& at = grid.rows[member][rank];
            line.add(grid.across.position(rank), at.mean, at.interval);
            line.tags.push_back(at.firstRun);
        }
        figure.series.push_back(std::move(line));
    }
    figure.caption = grid.caption(rangeOf(grid), bandsOf(sweep, figure));
    return figure;
}

Figure fieldsFigure(const Sweep& sweep, const Outcomes& outcomes, const Keys& fields,
                    std::vector<Layer> layers) {
    const bool areShares = std::all_of(fields.begin(), fields.end(), [&](const std::string& field) {
        const SummaryField* const declared = sweep.experiment().fieldOf(field);
        return declared != nullptr && declared->isShare();
    });
    for (Layer& layer : layers)
        layer.figure.y.title = areShares ? Text::tr("Share") : Text::tr("Value");
    Figure figure = overlaid(layers);
    Grid all(sweep, outcomes, fields[0]);
    for (const std::string& field : fields) {
        const Grid own(sweep, outcomes, field);
        all.least = std::fmin(all.least, own.least);
        all.most = std::fmax(all.most, own.most);
        all.valueless = std::max(all.valueless, own.valueless);
    }
    figure.caption = all.caption(rangeOf(all), bandsOf(sweep, figure));
    return figure;
}

/// One side of a heat map. A long range gets a scale with round ticks, and any other its values.
struct MapSide {
    MapSide(const Dimension& dimension, bool mayScale) : axis(dimension.categoricalAxis()) {
        const std::size_t cells = dimension.order.size();
        const bool isScaled = mayScale && !dimension.isCategorical() &&
                              cells > (dimension.isLog() ? 3 : 7) &&
                              dimension.variation.text.find(':') != std::string::npos;
        const bool isLog = isScaled && dimension.isLog();
        for (std::size_t rank = 0; rank < cells; ++rank)
            centres.push_back(isScaled ? dimension.position(rank) : static_cast<double>(rank));
        const auto between = [&](double from, double to, double share) {
            return isLog ? from * std::pow(to / from, share) : std::lerp(from, to, share);
        };
        edges = {isScaled ? between(centres[0], centres[1], -0.5) : -0.5};
        for (std::size_t rank = 1; rank < cells; ++rank)
            edges.push_back(between(centres[rank - 1], centres[rank], 0.5));
        edges.push_back(isScaled ? between(centres[cells - 2], centres.back(), 1.5)
                                 : centres.back() + 0.5);
        if (!isScaled)
            return;
        axis = dimension.axis();
        axis.low = edges.front();
        axis.high = edges.back();
    }

    Axis axis;
    std::vector<double> centres;
    std::vector<double> edges;
};

Figure mapFigure(const Sweep& sweep, const Grid& grid, const Dimension& family,
                 const std::string& field, const std::optional<Threshold>& threshold) {
    // A larger map is a bitmap, whose cells must be even.
    const bool mayScale = grid.rows.size() * grid.rows[0].size() <= 10000;
    const MapSide across(grid.across, mayScale);
    const MapSide up(family, mayScale);
    HeatMap heat{.x = across.centres,
                 .y = up.centres,
                 .printsValues =
                     !threshold && !across.axis.categories.empty() && !up.axis.categories.empty()};
    for (const std::vector<Estimate>& row : grid.rows) {
        for (const Estimate& at : row) {
            heat.values.push_back(at.mean);
            heat.low.push_back(at.interval.low);
            heat.high.push_back(at.interval.high);
            heat.tags.push_back(at.firstRun);
        }
    }
    const Count seeds = sweep.plan().seeds;
    Figure figure{
        .title = Text::tr("%1 sweep").arg(sweep.experiment().title),
        .caption = grid.caption(rangeOf(grid), seeds > 1 ? Text::tr("Means of %1 seeds.").arg(seeds)
                                                         : Text::tr("One seed.")),
        .x = across.axis,
        .y = up.axis,
        .gradient = Gradient{leafTitle(sweep.experiment(), field), grid.least, grid.most},
        .heat = heat};
    if (threshold)
        addContour(figure, grid, *threshold, levelTitle(sweep.experiment(), field, *threshold),
                   across.edges, up.edges);
    return figure;
}

} // namespace

Datum sweepCell(const Value& value) {
    return asNumber(value) ? Datum::of(value) : Datum(formatValue(value));
}

SweepTable sweepTable(const Sweep& sweep, const Outcomes& outcomes) {
    Keys keys;
    for (const Variation& variation : sweep.plan().variations)
        keys.push_back(variation.key);
    keys = keys + Keys{"seed"};

    SweepTable table{.columns = keys};
    std::set<std::string> numeric;
    const std::vector<std::string> leaves = leafNames(outcomes, numeric);
    for (const std::string& leaf : leaves) {
        table.columns.push_back(contains(keys, stem(leaf)) ? "summary." + leaf : leaf);
        if (numeric.contains(leaf))
            table.fields.push_back(leaf);
    }
    for (Count run = 0; run < sweep.runs(); ++run) {
        if (!outcomes[run])
            continue;
        const Settings settings = sweep.settingsOf(run);
        std::vector<Datum>& row = table.rows.emplace_back();
        for (const std::string& key : keys)
            row.push_back(sweepCell(settings.get(key)));
        for (const std::string& leaf : leaves)
            row.push_back((*outcomes[run])[leaf]);
        table.runs.push_back(run);
    }
    return table;
}

std::vector<Figure> sweepFigures(const Sweep& sweep, const Outcomes& outcomes, const Keys& fields,
                                 const std::optional<Threshold>& threshold) {
    SweepPlan plan = sweep.plan();
    plan.fields = fields.empty() ? Keys{sweep.experiment().mainField} : fields;
    plan.threshold = threshold;
    const std::string& first = plan.fields[0];
    std::vector<Figure> figures;
    std::vector<Layer> layers;
    for (const std::string& field : plan.fields) {
        const Grid grid(sweep, outcomes, field);
        const Text title = leafTitle(sweep.experiment(), field);
        layers.push_back({figures.emplace_back(linesFigure(sweep, grid, title)), title});
        if (grid.family)
            figures.push_back(mapFigure(sweep, grid, *grid.family, field,
                                        field == first ? threshold : std::nullopt));
    }
    if (layers.size() > 1)
        figures.push_back(
            std::exchange(figures[0], fieldsFigure(sweep, outcomes, plan.fields, layers)));
    if (threshold) {
        figures[0].series.push_back(Series::level("threshold",
                                                  levelTitle(sweep.experiment(), first, *threshold),
                                                  threshold->level, Look::guide()));
        if (plan.variations.size() > 1)
            figures.push_back(leastFigure(sweep, outcomes, first, *threshold));
    }
    const Keys ids = sweepFigureIds(plan);
    for (std::size_t index = 0; index < figures.size(); ++index)
        figures[index].id = ids[index];
    return figures;
}

Keys sweepFigureIds(const SweepPlan& plan) {
    Keys ids;
    const auto suffixOf = [&](const std::string& field) {
        // A field may be named after a user's label, and an id becomes a file's name.
        std::string suffix = "-" + field.substr(0, 100);
        std::replace_if(
            suffix.begin(), suffix.end(),
            [](unsigned char letter) {
                return letter > 127 ||
                       (std::isalnum(letter) == 0 && letter != '.' && letter != '-');
            },
            '_');
        while (contains(ids, "lines" + suffix))
            suffix += "_";
        return suffix;
    };
    for (std::size_t index = 0; index < std::max<std::size_t>(1, plan.fields.size()); ++index) {
        const std::string suffix = index == 0 ? "" : suffixOf(plan.fields[index]);
        ids.push_back("lines" + suffix);
        if (plan.variations.size() > 1)
            ids.push_back("map" + suffix);
    }
    if (plan.fields.size() > 1)
        ids.push_back("lines" + suffixOf(plan.fields[0]));
    if (plan.threshold && plan.variations.size() > 1)
        ids.emplace_back("least");
    return ids;
}

void checkPlottedFields(const Keys& fields, const SweepTable& table) {
    for (const std::string& field : fields) {
        if (!table.fields.empty() && !contains(table.fields, field))
            throw InputError(Text::tr("--plot names “%1”, which is no number of the summary. %2")
                                 .arg(excerpt(field))
                                 .arg(suggestion(field, table.fields)));
    }
}

} // namespace icl
