#include "core/lab/settings.h"

#include "core/lab/spelling.h"
#include "core/numeric/weights.h"

#include <algorithm>
#include <cmath>

namespace icl {
namespace {

bool weightsFit(const Settings& settings) {
    const std::int64_t weights = std::ssize(settings.list("weights"));
    return weights == 0 || weights == settings.count("contexts") + 1;
}

/// A number as a list of one, or a list as it is.
std::vector<double> numbersOf(const Value& value) {
    const auto number = asNumber(value);
    return number ? std::vector{*number} : std::get<std::vector<double>>(value);
}

bool fits(const Settings& settings, const Parameter& row) {
    if (!row.tie)
        return true;
    const Range within = settings.range(row);
    const std::vector<double> numbers = numbersOf(settings.get(row.key));
    return std::all_of(numbers.begin(), numbers.end(),
                       [&](double number) { return within.contains(number); });
}

} // namespace

bool contains(const Keys& keys, std::string_view key) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

Keys operator+(Keys first, const Keys& second) {
    for (const std::string& key : second) {
        if (!contains(first, key))
            first.push_back(key);
    }
    return first;
}

Settings Settings::parse(const std::vector<std::string>& assignments) {
    Settings settings;
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos)
            throw InputError(Text::tr("“%1” is not a setting. Write key=value with no spaces, as "
                                      "in topics=20.")
                                 .arg(excerpt(assignment)));
        settings.set(assignment.substr(0, equals), assignment.substr(equals + 1));
    }
    return settings;
}

void Settings::set(std::string_view name, const Value& value) {
    const Parameter& row = parameter(name);
    values_[row.key] = row.checked(value);
}

Value Settings::get(std::string_view key) const {
    if (readable_ && !contains(*readable_, key))
        throw std::logic_error("undeclared parameter " + std::string(key));
    if (const auto found = values_.find(key); found != values_.end())
        return found->second;
    const Parameter& row = parameter(key);
    if (!row.derived)
        return row.fallback;
    Settings unrestricted;
    unrestricted.values_ = values_;
    return row.derived->value(unrestricted);
}

Range Settings::range(const Parameter& row) const {
    return row.tie ? row.tie->range(asNumber(get(row.tie->anchor)).value_or(0)) : row.range;
}

void Settings::validate(const Keys& keys) const {
    for (const std::string& key : keys) {
        const Parameter& row = parameter(key);
        if (!row.tie || !contains(keys, row.tie->anchor) || fits(*this, row))
            continue;
        throw InputError(Text::tr("With %1 = %2, %3 must be %4, not %5. Change one of the two.")
                             .arg(parameter(row.tie->anchor).name())
                             .arg(formatValue(get(row.tie->anchor)))
                             .arg(row.name())
                             .arg(row.allowed(range(row)))
                             .arg(formatValue(get(key))));
    }
    if (contains(keys, "weights") && contains(keys, "contexts") && !weightsFit(*this))
        throw InputError(Text::tr("With contexts (n) = %1, weights (a) must be %2 numbers, the "
                                  "last for the query, not %3. Change one of the two.")
                             .arg(count("contexts"))
                             .arg(count("contexts") + 1)
                             .arg(std::ssize(list("weights"))));
}

Settings Settings::fitted() const {
    Settings result = *this;
    for (const Parameter& row : parameterTable()) {
        if (fits(*this, row))
            continue;
        const Range within = range(row);
        std::vector<double> numbers = numbersOf(get(row.key));
        for (double& number : numbers)
            number = std::clamp(number, within.low, within.high);
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
        if (within.excludesLow)
            result.unset(row.key); // An open range has no nearest value, but the default fits.
        else
            result.set(row.key, row.kind == Parameter::Kind::List ? Value(numbers) : numbers[0]);
    }
    if (!weightsFit(*this))
        result.set("weights", positionWeights(*this));
    return result;
}

Settings Settings::overlaid(const Settings& top) const {
    Settings result = *this;
    for (const auto& [key, value] : top.values_)
        result.values_[key] = value;
    if (!top.list("weights").empty()) {
        if (!top.isSet("contexts"))
            result.unset("contexts");
    } else if (!list("weights").empty() &&
               (top.isSet("weights") || top.isSet("weighting") || top.isSet("weight_ratio") ||
                (top.isSet("contexts") && !weightsFit(result)))) {
        result.values_.try_emplace("contexts", get("contexts"));
        result.unset("weights");
    }
    return result;
}

Settings Settings::restrictedTo(Keys keys) const {
    Settings result = *this;
    result.readable_ = std::move(keys);
    return result;
}

std::string Settings::fingerprint(const Keys& keys) const {
    std::string text;
    for (const std::string& key : keys)
        text.append(key).append("=").append(formatValue(get(key))).push_back('\0');
    return text;
}

std::vector<double> positionWeights(const Settings& settings) {
    return positionWeights(settings, settings.integer("contexts"));
}

std::vector<double> positionWeights(const Settings& settings, int contexts) {
    if (const std::vector<double> given = settings.list("weights"); !given.empty())
        return std::ssize(given) == contexts + 1 ? weights::normalised(given)
                                                 : weights::resampled(given, contexts);
    const std::string rule = settings.text("weighting");
    if (rule == "linear")
        return weights::linear(contexts);
    return weights::geometric(contexts, rule == "uniform" ? 1 : settings.real("weight_ratio"));
}

std::vector<double> logContextWeights(const Settings& settings, int contexts) {
    const bool isGeometric =
        settings.list("weights").empty() && settings.text("weighting") == "geometric";
    const double step = std::log(settings.real("weight_ratio"));
    std::vector<double> logs = positionWeights(settings, contexts);
    logs.pop_back();
    for (int index = 0; index < contexts; ++index)
        logs[index] = isGeometric ? (index - contexts) * step : std::log(logs[index]);
    return logs;
}

} // namespace icl
