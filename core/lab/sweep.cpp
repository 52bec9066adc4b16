#include "core/lab/sweep.h"

#include "core/base/strings.h"
#include "core/platform/platform.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace icl {
namespace {

/// Splits at the commas that are outside brackets. A value in double quotes is taken as it stands.
std::vector<std::string_view> splitValues(std::string_view text) {
    std::vector<std::string_view> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t place = 0; place <= text.size(); ++place) {
        const std::size_t closing = place == start && text.substr(place).starts_with('"')
                                        ? std::min(text.find("\",", place + 1), text.size() - 1)
                                        : place;
        if (closing > place && text[closing] == '"') {
            parts.push_back(text.substr(place + 1, closing - place - 1));
            place = closing + 1;
            start = place + 1;
        } else if (place == text.size() || (text[place] == ',' && depth == 0)) {
            parts.push_back(text.substr(start, place - start));
            start = place + 1;
        } else {
            depth += (text[place] == '[' ? 1 : 0) - (text[place] == ']' ? 1 : 0);
        }
    }
    return parts;
}

std::vector<Value> expandRange(const Parameter& row, std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    const bool isLog = parts.size() == 4 && trimmed(parts[3]) == "log";
    const Count count = parts.size() == 3 || isLog ? parseInteger(parts[2]).value_or(0) : 0;
    const double low = parseReal(parts[0]).value_or(NAN);
    const double high = parseReal(parts[1]).value_or(NAN);
    if (std::isnan(low) || std::isnan(high) || count < 1 || count > Sweep::mostRuns)
        throw InputError(Text::tr("The range of %1 must be low:high:count or low:high:count:log, "
                                  "with a count from 1 to %2, not “%3”.")
                             .arg(row.name())
                             .arg(Sweep::mostRuns)
                             .arg(excerpt(text)));
    if (isLog && (low <= 0 || high <= 0))
        throw InputError(Text::tr("A log range of %1 needs both ends above 0, not “%2”.")
                             .arg(row.name())
                             .arg(excerpt(text)));
    std::vector<Value> values;
    for (Count index = 0; index < count; ++index) {
        const double share =
            static_cast<double>(index) / static_cast<double>(std::max<Count>(1, count - 1));
        const double value =
            isLog ? low * std::pow(high / low, share) : std::lerp(low, high, share);
        values.push_back(row.checked(row.kind == Parameter::Kind::Integer ? std::round(value)
                                                                          : tidyNumber(value)));
    }
    return values;
}

} // namespace

double tidyNumber(double value) {
    if (value == 0)
        return 0;
    const int exponent = static_cast<int>(std::floor(std::log10(std::abs(value)))) - 11;
    const std::int64_t digits = std::llround(value / std::pow(10.0, std::max(exponent, -300)));
    return parseReal(std::to_string(digits) + "e" + std::to_string(std::max(exponent, -300)))
        .value_or(value);
}

bool Threshold::isMetBy(double value) const {
    return (isBelow ? level - value : value - level) >= -1e-12 * std::abs(level);
}

Threshold Threshold::parse(std::string_view text, bool isBelow) {
    const std::string_view typed = trimmed(text);
    const bool isPercent = typed.ends_with('%');
    const std::optional<double> number =
        parseReal(trimmed(typed.substr(0, typed.size() - (isPercent ? 1 : 0))));
    if (!number)
        throw InputError(
            Text::tr("A threshold is a number, such as 0.95 or 95%, not “%1”.").arg(excerpt(text)));
    return {isPercent ? tidyNumber(*number / 100) : *number, isBelow};
}

Variation Variation::parse(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw InputError(Text::tr("“%1” has no values. Write key=a,b,c or key=low:high:count.")
                             .arg(excerpt(assignment)));
    const Parameter& row = parameter(trimmed(assignment.substr(0, equals)));
    Variation variation{row.key, std::string(assignment.substr(equals + 1))};
    const bool isNumber = row.kind == Parameter::Kind::Integer || row.kind == Parameter::Kind::Real;
    if (row.sizing && !trimmed(variation.text).starts_with('['))
        throw InputError(Text::tr("Put each value of %1 in brackets, as in %2=[1,2],[1,4].")
                             .arg(row.name())
                             .arg(row.key));
    std::vector<Value> values;
    if (isNumber && variation.text.find(':') != std::string::npos) {
        values = expandRange(row, variation.text);
    } else {
        const std::vector<std::string_view> parts = splitValues(variation.text);
        Sweep::checkRuns(static_cast<double>(parts.size()));
        for (const std::string_view part : parts)
            values.push_back(row.parse(part));
    }
    std::set<Value> seen;
    for (Value& value : values) {
        if (seen.insert(value).second)
            variation.values.push_back(std::move(value));
    }
    return variation;
}

Sweep::Sweep(const Experiment& experiment, const Settings& base, SweepPlan plan)
    : experiment_(&experiment), base_(base.forExperiment(experiment.name)), plan_(std::move(plan)) {
    checkPlan();
    for (Count point = 0; point < points_; ++point) {
        const Settings settings = settingsOf(point * plan_.seeds);
        experiment.check(settings);
        if (experiment.memory != nullptr)
            bytesPerRun_ = std::max(bytesPerRun_, experiment.memory(settings));
    }
}

void Sweep::checkRuns(double runs) {
    if (runs > mostRuns)
        throw InputError(
            Text::tr("This sweep has %1 runs, and the limit is %2. Use fewer values or seeds.")
                .arg(Text::number(runs))
                .arg(mostRuns));
}

void SweepPlan::vary(std::string_view assignment) {
    variations.push_back(Variation::parse(assignment));
    if (variations.size() > parameterTable().size())
        throw InputError(
            Text::tr("This sweep varies more parameters than the lab has. Name each once."));
    double values = 0;
    double points = 1;
    for (const Variation& variation : variations) {
        values += static_cast<double>(variation.values.size());
        points *= static_cast<double>(variation.values.size());
    }
    // A few characters stand for many values, so their sum is limited as it grows. The window
    // saves a plan that is too large to run, so only one far past that is refused.
    if (values > 4 * Sweep::mostRuns)
        Sweep::checkRuns(std::max(points, values));
}

void SweepPlan::checkThreshold(const Experiment& swept) const {
    const SummaryField* const field = swept.fieldOf(fields.empty() ? swept.mainField : fields[0]);
    if (threshold && field != nullptr && field->isShare() &&
        (threshold->level < 0 || threshold->level > 1))
        throw InputError(
            Text::tr("“%1” lies between 0 and 1. Write its threshold as 0.95 or 95%, not as %2.")
                .arg(field->title)
                .arg(Text::number(threshold->level, 8)));
}

void Sweep::checkPlan() {
    plan_.checkThreshold(*experiment_);
    if (plan_.variations.empty())
        throw InputError(
            Text::tr("A sweep needs a parameter to vary, as in --vary contexts=0,1,2,4."));
    const Count seed = base_.count("seed");
    if (plan_.seeds < 1 || plan_.seeds - 1 > std::numeric_limits<Count>::max() - seed)
        throw InputError(
            Text::tr("%1 seeds from seed %2 do not fit the range of seed, which is %3.")
                .arg(plan_.seeds)
                .arg(seed)
                .arg(parameter("seed").allowed()));
    if (plan_.varies("seed") && plan_.seeds > 1)
        throw InputError(Text::tr("Vary seed or ask for several seeds, not both."));
    Keys seen;
    auto runs = static_cast<double>(plan_.seeds);
    for (const Variation& variation : plan_.variations) {
        if (!contains(experiment_->parameters, variation.key))
            throw InputError(
                Text::tr("%1 does not read %2, so varying it would change nothing. It reads: %3.")
                    .arg(experiment_->name)
                    .arg(variation.key)
                    .arg(join(experiment_->parameters, ", ")));
        if (const Parameter* const list = listSizedBy(variation.key);
            list != nullptr && !plan_.varies(list->key) &&
            contains(experiment_->parameters, list->key) && !base_.list(list->key).empty())
            throw InputError(
                Text::tr(
                    "%1 fits only one value of %2, so that cannot be varied. Set %3 in its place.")
                    .arg(list->name())
                    .arg(parameter(variation.key).name())
                    .arg(list->sizing->rules.front()));
        if (contains(seen, variation.key))
            throw InputError(Text::tr("%1 is varied twice. Put all of its values in one list.")
                                 .arg(variation.key));
        seen.push_back(variation.key);
        runs *= static_cast<double>(variation.values.size());
    }
    checkRuns(runs);
    points_ = static_cast<Count>(runs) / plan_.seeds;
}

bool SweepPlan::varies(std::string_view key) const {
    return std::any_of(variations.begin(), variations.end(),
                       [&](const Variation& variation) { return variation.key == key; });
}

Keys Sweep::fixedKeys() const {
    Keys keys = experiment_->parameters;
    std::erase_if(keys, [&](const std::string& key) { return plan_.varies(key); });
    return keys;
}

std::vector<std::size_t> Sweep::coordinates(Count point) const {
    std::vector<std::size_t> indices(plan_.variations.size());
    for (std::size_t axis = indices.size(); axis-- > 0;) {
        const Count size = std::ssize(plan_.variations[axis].values);
        indices[axis] = point % size;
        point /= size;
    }
    return indices;
}

Settings Sweep::settingsOf(Count run) const {
    Settings varied;
    varied.set("seed", base_.count("seed") + run % plan_.seeds);
    const std::vector<std::size_t> indices = coordinates(run / plan_.seeds);
    for (std::size_t axis = 0; axis < indices.size(); ++axis)
        varied.set(plan_.variations[axis].key, plan_.variations[axis].values[indices[axis]]);
    return base_.overlaid(varied);
}

Sweep Sweep::showing(const std::optional<SweepPlan>& plan) const {
    Sweep shown = *this;
    shown.plan_ = plan.value_or(plan_);
    return shown;
}

void Sweep::execute(std::vector<Count> runs, const Workers& workers,
                    const std::function<void(Count, const Result&)>& onRun,
                    const JobWatcher& watcher) const {
    // Seed by seed, whole curves appear early, and neighbouring runs share their cached stages.
    std::stable_sort(runs.begin(), runs.end(),
                     [&](Count a, Count b) { return a % plan_.seeds < b % plan_.seeds; });
    const bool isJob = experiment_->isJob;
    const double fitting = isJob ? 1 : platform::memoryLimit() / 2 / (bytesPerRun_ + 1);
    const int together = static_cast<int>(std::max(
        1.0, std::min({fitting, 1.0 * workers.threads(), static_cast<double>(runs.size())})));
    Cache cache;
    const Context context{workers.withThreads(workers.threads() / together),
                          cache,
                          Detail::Summary,
                          isJob ? watcher.onProgress : nullptr,
                          {},
                          watcher.onCost};
    workers.withThreads(together).forEach(std::ssize(runs), [&](Count index) {
        const Settings settings = settingsOf(runs[index]);
        Result result;
        try {
            result = experiment_->run(settings, context);
        } catch (const FileError&) {
            throw;
        } catch (const MemoryError&) {
            throw;
        } catch (const InputError& error) {
            // A file that cannot be read may be mended, so that refusal is not worth keeping.
            if (!experiment_->input.empty())
                throw;
            result.summary.add("refused", error.message().plain());
        }
        onRun(runs[index], result);
    });
}

std::vector<Count> missingRuns(const Outcomes& outcomes, Shard shard) {
    std::vector<Count> missing;
    for (Count run = shard.index; run < std::ssize(outcomes); run += shard.count) {
        if (!outcomes[run])
            missing.push_back(run);
    }
    return missing;
}

} // namespace icl
