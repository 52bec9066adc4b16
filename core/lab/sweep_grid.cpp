#include "core/lab/sweep_grid.h"

#include "core/lab/overlay.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace icl {
namespace {

/// Returns the names of a variation's values, as short as they can be while no two look alike.
std::vector<Text> valueLabels(const Parameter& row, const std::vector<Value>& values) {
    for (int digits = 4;; ++digits) {
        std::vector<Text> labels;
        std::set<std::string> distinct;
        for (const Value& value : values) {
            const auto* const whole = std::get_if<std::int64_t>(&value);
            const auto number = asNumber(value);
            labels.push_back(row.kind == Parameter::Kind::Choice ? valueTitle(row, value)
                             : whole != nullptr && digits > 4    ? Text::count(*whole)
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
        const Datum& own = (*outcomes[run])[std::string(field).insert(
            std::min(field.find('.'), field.size()), "_interval")];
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

} // namespace

Dimension::Dimension(const Sweep& sweep, const Outcomes& outcomes, std::size_t index)
    : variation(sweep.plan().variations[index]), row(parameter(variation.key)),
      order(variation.values.size()), labels(valueLabels(row, variation.values)) {
    nameWhatWasUsed(sweep, outcomes, index);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](Count a, Count b) {
        return asNumber(variation.values[a]) < asNumber(variation.values[b]);
    });
}

void Dimension::nameWhatWasUsed(const Sweep& sweep, const Outcomes& outcomes, std::size_t index) {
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

bool Dimension::isLog() const {
    return trimmed(variation.text).ends_with("log");
}

double Dimension::position(std::size_t rank) const {
    return isCategorical() ? static_cast<double>(rank) : asNumber(value(rank)).value_or(0);
}

Text Dimension::equation(std::size_t rank) const {
    return settingTitle(row, label(rank));
}

Axis Dimension::categoricalAxis() const {
    Axis axis{.title = row.title()};
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        axis.categories.push_back(label(rank));
    return axis;
}

Axis Dimension::axis() const {
    if (isCategorical())
        return categoricalAxis();
    return {row.title(), position(0), position(order.size() - 1),
            isLog() ? Scale::Log : Scale::Linear, row.kind == Parameter::Kind::Integer};
}

Grid::Grid(const Sweep& sweep, const Outcomes& outcomes, const std::string& field)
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

Text Grid::caption(const Text& finding, const Text& uncertainty) const {
    if (std::isnan(least))
        return Text::tr("No run has a value for this yet.");
    std::vector<Text> parts{
        finding,
        missing == 0 ? uncertainty : Text::tr("Unfinished: %1 runs are missing.").arg(missing)};
    if (missing == 0 && valueless > 0)
        parts.push_back(Text::tr("Runs left out for having no value: %1.").arg(valueless));
    for (const Dimension& fixed : held)
        parts.push_back(Text::tr("Shown at %1 = %2.").arg(fixed.row.title()).arg(fixed.labels[0]));
    return Text::joined(parts, " ");
}

} // namespace icl
