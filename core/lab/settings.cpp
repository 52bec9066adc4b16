#include "core/lab/settings.h"

#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace icl {
namespace {

bool hasRightLength(const Settings& settings, const Parameter& row) {
    const Count length = row.sizing ? std::ssize(settings.list(row.key)) : 0;
    return length == 0 || length == settings.count(row.sizing->count) + row.sizing->extra;
}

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
        throw std::logic_error("the experiment must list " + std::string(key) +
                               " among its parameters");
    if (const auto found = values_.find(key); found != values_.end())
        return found->second;
    const Parameter& row = parameter(key);
    if (const auto own = row.ownDefaults.find(experiment_); own != row.ownDefaults.end())
        return own->second;
    if (!row.derived)
        return row.fallback;
    Settings unrestricted;
    unrestricted.values_ = values_;
    unrestricted.experiment_ = experiment_;
    return row.derived->value(unrestricted);
}

Range Settings::range(const Parameter& row) const {
    if (row.wider && row.wider->experiment != experiment_)
        return row.wider->usual;
    return row.tie ? row.tie->range(asNumber(get(row.tie->anchor)).value_or(0)) : row.range;
}

std::optional<Parameter::Slider> Settings::slider(const Parameter& row) const {
    return row.wider && row.wider->experiment == experiment_ ? row.wider->slider : row.slider;
}

void Settings::validate(const Keys& keys) const {
    for (const std::string& key : keys) {
        const Parameter& row = parameter(key);
        if (row.sizing && contains(keys, row.sizing->count) && !hasRightLength(*this, row))
            throw InputError(row.sizing->misfit.arg(count(row.sizing->count))
                                 .arg(count(row.sizing->count) + row.sizing->extra)
                                 .arg(std::ssize(list(key))));
        if (row.wider && !range(row).contains(real(key)))
            throw InputError(Text::tr("In this experiment, %1 must be %2, not %3.")
                                 .arg(row.name())
                                 .arg(row.allowed(range(row)))
                                 .arg(formatValue(get(key))));
        if (!row.tie || !contains(keys, row.tie->anchor) || fits(*this, row))
            continue;
        throw InputError(Text::tr("With %1 = %2, %3 must be %4, not %5. Change one of the two.")
                             .arg(parameter(row.tie->anchor).name())
                             .arg(formatValue(get(row.tie->anchor)))
                             .arg(row.name())
                             .arg(row.allowed(range(row)))
                             .arg(formatValue(get(key))));
    }
}

Settings Settings::fitted() const {
    Settings result = *this;
    for (const Parameter& row : parameterTable()) {
        if (row.sizing && !hasRightLength(*this, row))
            result.set(row.key, row.sizing->effective(*this));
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
    return result;
}

Settings Settings::narrowed() const {
    Settings result = *this;
    for (const Parameter& row : parameterTable()) {
        if (row.wider && !range(row).contains(real(row.key)))
            result.unset(row.key);
    }
    return result;
}

Settings Settings::overlaid(const Settings& top) const {
    Settings result = *this;
    for (const auto& [key, value] : top.values_)
        result.values_[key] = value;
    for (const Parameter& row : parameterTable()) {
        if (!row.sizing)
            continue;
        const std::string& count = row.sizing->count;
        const auto isOnTop = std::bind_front(&Settings::isSet, &top);
        if (!top.list(row.key).empty()) {
            if (!isOnTop(count))
                result.unset(count);
        } else if (!list(row.key).empty() &&
                   (isOnTop(row.key) ||
                    std::any_of(row.sizing->rules.begin(), row.sizing->rules.end(), isOnTop) ||
                    (isOnTop(count) && !hasRightLength(result, row)))) {
            result.values_.try_emplace(count, get(count));
            result.unset(row.key);
        }
    }
    return result;
}

Settings Settings::forExperiment(const std::string& name) const {
    Settings result = *this;
    result.experiment_ = name;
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

} // namespace icl
