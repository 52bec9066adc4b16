#include "core/lab/sweep_report.h"

#include "core/base/strings.h"
#include "core/lab/sweep_titles.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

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

/// Returns the names of a variation's values, as short as they can be while no two look alike.
std::vector<Text> valueLabels(const std::vector<Value>& values) {
    for (int digits = 4;; ++digits) {
        std::vector<Text> labels;
        std::set<std::string> distinct;
        for (const Value& value : values) {
            const auto* const whole = std::get_if<std::int64_t>(&value);
            const auto number = asNumber(value);
            labels.push_back(whole != nullptr && digits > 4 ? Text::count(*whole)
                             : number
                                 ? Text::number(*number, digits)
                                 : excerpt(formatValue(value), std::size_t{40} << (digits - 4)));
            distinct.insert(labels.back().markup());
        }
        if (distinct.size() == values.size() || digits == 17)
            return labels;
    }
}

/// Returns how much of a parameter a run could use, or NaN if its summary does not say.
double usedIn(const Parameter& row, const Outcomes::value_type& outcome) {
    return outcome && !row.usedField.empty() ? (*outcome)[row.usedField].number().value_or(NAN)
                                             : NAN;
}

/// A dimension holds a variation's values in the order of an axis.
struct Dimension {
    Dimension(const Sweep& sweep, const Outcomes& outcomes, std::size_t index)
        : variation(sweep.plan().variations[index]), row(parameter(variation.key)),
          order(variation.values.size()), labels(valueLabels(variation.values)) {
        nameWhatWasUsed(sweep, outcomes, index);
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](Count a, Count b) {
            return asNumber(variation.values[a]) < asNumber(variation.values[b]);
        });
    }

    void nameWhatWasUsed(const Sweep& sweep, const Outcomes& outcomes, std::size_t index) {
        std::vector<Interval> used(labels.size(), {NAN, NAN});
        for (Count run = 0; run < sweep.runs(); ++run) {
            Interval& own = used[sweep.coordinates(run / sweep.plan().seeds)[index]];
            const double value = usedIn(row, outcomes[run]);
            own = {std::fmin(own.low, value), std::fmax(own.high, value)};
        }
        for (std::size_t value = 0; value < used.size(); ++value) {
            const auto [low, high] = used[value];
            if (std::isnan(low) || (low == high && low == asNumber(variation.values[value])))
                continue;
            usedOtherValues = true;
            labels[value] =
                Text::tr("%1 (%2 used)")
                    .arg(labels[value])
                    .arg(low == high
                             ? Text::number(low)
                             : Text::tr("%1 to %2").arg(Text::number(low)).arg(Text::number(high)));
        }
    }

    /// A scale would put a run at a value that it never used.
    bool isCategorical() const { return usedOtherValues || !asNumber(variation.values[0]); }
    double position(std::size_t rank) const {
        return isCategorical() ? static_cast<double>(rank)
                               : asNumber(variation.values[order[rank]]).value_or(0);
    }
    Text label(std::size_t rank) const { return labels[order[rank]]; }
    Text equation(std::size_t rank) const {
        return Text::formula("%1 = %2")
            .arg(row.symbol.empty() ? row.label : Text::formula(row.symbol))
            .arg(label(rank));
    }
    Axis categoricalAxis() const {
        Axis axis{.title = row.title()};
        for (std::size_t rank = 0; rank < order.size(); ++rank)
            axis.categories.push_back(label(rank));
        return axis;
    }
    Axis axis() const {
        if (isCategorical())
            return categoricalAxis();
        return {row.title(), position(0), position(order.size() - 1),
                trimmed(variation.text).ends_with("log") ? Scale::Log : Scale::Linear,
                row.kind == Parameter::Kind::Integer};
    }

    const Variation& variation;
    const Parameter& row;
    std::vector<Count> order;
    std::vector<Text> labels;
    bool usedOtherValues = false;
};

/// An estimate is a field at one point.
struct Estimate {
    double mean = NAN;
    Interval interval{NAN, NAN};
    Count firstRun = 0;
    Count seeds = 0; ///< So many gave a value.
};

/// Returns a field's title with the rest of the leaf's name, as in "Title.0". It names a series in
/// CSV files.
Text storedTitle(const Experiment& experiment, const std::string& leaf) {
    const SummaryField* const field = experiment.fieldOf(leaf);
    if (field == nullptr)
        return Text::verbatim(leaf);
    const Text title = stem(leaf) == field->name ? field->title
                       : field->kind == SummaryField::WithError
                           ? Text::tr("%1, s.e.").arg(field->title)
                           : Text::tr("%1, interval").arg(field->title);
    return Text::formula("%1%2").arg(title).arg(leaf.substr(stem(leaf).size()));
}

Estimate estimate(const Sweep& sweep, const Outcomes& outcomes, Count point,
                  const std::string& field) {
    const Count seeds = sweep.plan().seeds;
    Estimate found{.firstRun = point * seeds};
    Sample sample;
    for (Count run = found.firstRun; run < found.firstRun + seeds; ++run) {
        const auto value = outcomes[run] ? (*outcomes[run])[field].number() : std::nullopt;
        if (!value)
            continue;
        sample.add(*value);
        // The interval of NAME.PART is NAME_interval.PART.
        const Datum& own =
            (*outcomes[run])[std::string(field).insert(stem(field).size(), "_interval")];
        if (seeds == 1)
            found.interval = {own["0"].number().value_or(NAN), own["1"].number().value_or(NAN)};
    }
    found.seeds = sample.size();
    if (sample.size() > 0)
        found.mean = sample.mean();
    const SummaryField* const declared = sweep.experiment().fieldOf(field);
    if (const auto interval = sample.interval())
        found.interval = declared != nullptr && declared->isShare()
                             ? Interval{std::max(0.0, interval->low), std::min(1.0, interval->high)}
                             : *interval;
    return found;
}

/// A grid holds the field over the first two variations, in rows of the second.
struct Grid {
    Grid(const Sweep& sweep, const Outcomes& outcomes, const std::string& field)
        : across(sweep, outcomes, 0), missing(std::ssize(missingRuns(outcomes))) {
        if (sweep.plan().variations.size() > 1)
            family.emplace(sweep, outcomes, 1);
        for (std::size_t index = 2; index < sweep.plan().variations.size(); ++index)
            held.emplace_back(sweep, outcomes, index);
        const std::vector<Count> members = family ? family->order : std::vector<Count>{0};
        const Count columnStride = sweep.points() / std::ssize(across.order);
        const Count rowStride = columnStride / std::ssize(members);
        for (const Count member : members) {
            std::vector<Estimate>& row = rows.emplace_back();
            for (const Count column : across.order) {
                row.push_back(
                    estimate(sweep, outcomes, column * columnStride + member * rowStride, field));
                least = std::fmin(least, row.back().mean);
                most = std::fmax(most, row.back().mean);
                valueless += sweep.plan().seeds - row.back().seeds;
            }
        }
    }

    Dimension across;
    Count missing;
    Count valueless = 0; ///< So many runs were refused, or lack the field.
    std::optional<Dimension> family;
    std::vector<Dimension> held; ///< These stay at their first value.
    std::vector<std::vector<Estimate>> rows;
    double least = NAN;
    double most = NAN;
};

Text caption(const Grid& grid, const Text& uncertainty) {
    if (std::isnan(grid.least))
        return Text::tr("No run has a value for this yet.");
    std::vector<Text> parts{Text::tr("Ranges from %1 to %2.")
                                .arg(Text::number(grid.least))
                                .arg(Text::number(grid.most)),
                            grid.missing == 0
                                ? uncertainty
                                : Text::tr("Unfinished: %1 runs are missing.").arg(grid.missing)};
    if (grid.missing == 0 && grid.valueless > 0)
        parts.push_back(Text::tr("Runs left out for having no value: %1.").arg(grid.valueless));
    for (const Dimension& held : grid.held) {
        const Text value = held.row.kind == Parameter::Kind::Choice
                               ? choiceTitle(held.row, formatValue(held.variation.values[0]))
                               : held.labels[0];
        parts.push_back(Text::tr("Shown at %1 = %2.").arg(held.row.title()).arg(value));
    }
    return Text::joined(parts, " ");
}

Figure linesFigure(const Sweep& sweep, const Grid& grid, const Text& name) {
    Figure figure{.title = Text::tr("%1 sweep").arg(sweep.experiment().title),
                  .x = grid.across.axis(),
                  .y = {.title = name}};
    bool banded = false;
    for (std::size_t member = 0; member < grid.rows.size(); ++member) {
        Series line{"line-" + std::to_string(member + 1),
                    grid.family ? grid.family->equation(member) : Text(), Series::Kind::Line,
                    Look::category(member)};
        for (std::size_t rank = 0; rank < grid.rows[member].size(); ++rank) {
            const Estimate& at = grid.rows[member][rank];
            line.add(grid.across.position(rank), at.mean, at.interval);
            line.tags.push_back(at.firstRun);
            banded = banded || !std::isnan(at.interval.low);
        }
        figure.series.push_back(std::move(line));
    }
    const Count seeds = sweep.plan().seeds;
    figure.caption =
        caption(grid, seeds > 1 ? Text::tr("Means of %1 seeds, 95% bands.").arg(seeds)
                      : banded  ? Text::tr("One seed, with each run's own 95% interval.")
                                : Text::tr("One seed: ask for more to see bands."));
    return figure;
}

Figure mapFigure(const Sweep& sweep, const Grid& grid, const Dimension& family, const Text& name) {
    HeatMap heat{.x = std::vector<double>(grid.rows[0].size()),
                 .y = std::vector<double>(grid.rows.size()),
                 .printsValues = true};
    std::iota(heat.x.begin(), heat.x.end(), 0.0);
    std::iota(heat.y.begin(), heat.y.end(), 0.0);
    for (const std::vector<Estimate>& row : grid.rows) {
        for (const Estimate& at : row) {
            heat.values.push_back(at.mean);
            heat.low.push_back(at.interval.low);
            heat.high.push_back(at.interval.high);
            heat.tags.push_back(at.firstRun);
        }
    }
    const Count seeds = sweep.plan().seeds;
    return {.title = Text::tr("%1 sweep").arg(sweep.experiment().title),
            .caption = caption(grid, seeds > 1 ? Text::tr("Means of %1 seeds.").arg(seeds)
                                               : Text::tr("One seed.")),
            .x = grid.across.categoricalAxis(),
            .y = family.categoricalAxis(),
            .gradient = Gradient{name, grid.least, grid.most},
            .heat = heat};
}

} // namespace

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
        for (const std::string& key : keys) {
            const Value value = settings.get(key);
            row.push_back(asNumber(value) ? Datum::of(value) : Datum(formatValue(value)));
        }
        for (const std::string& leaf : leaves)
            row.push_back((*outcomes[run])[leaf]);
        table.runs.push_back(run);
    }
    return table;
}

std::vector<Figure> sweepFigures(const Sweep& sweep, const Outcomes& outcomes, const Keys& fields) {
    SweepPlan plan = sweep.plan();
    plan.fields = fields.empty() ? Keys{sweep.experiment().mainField} : fields;
    std::vector<Figure> figures;
    for (const std::string& field : plan.fields) {
        const Grid grid(sweep, outcomes, field);
        const Text title = storedTitle(sweep.experiment(), field);
        figures.push_back(linesFigure(sweep, grid, title));
        if (grid.family)
            figures.push_back(mapFigure(sweep, grid, *grid.family, title));
    }
    const Keys ids = sweepFigureIds(plan);
    for (std::size_t index = 0; index < figures.size(); ++index)
        figures[index].id = ids[index];
    return figures;
}

Keys sweepFigureIds(const SweepPlan& plan) {
    Keys ids;
    for (std::size_t index = 0; index < std::max<std::size_t>(1, plan.fields.size()); ++index) {
        // A field may be named after a user's label, and an id becomes a file's name.
        std::string suffix = index == 0 ? "" : "-" + plan.fields[index].substr(0, 100);
        std::replace_if(
            suffix.begin(), suffix.end(),
            [](unsigned char letter) {
                return letter > 127 ||
                       (std::isalnum(letter) == 0 && letter != '.' && letter != '-');
            },
            '_');
        while (contains(ids, "lines" + suffix))
            suffix += "_";
        ids.push_back("lines" + suffix);
        if (plan.variations.size() > 1)
            ids.push_back("map" + suffix);
    }
    return ids;
}

} // namespace icl
