#include "ui/pages/sweep_wording.h"

#include "core/base/strings.h"
#include "ui/base/language.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace icl::ui {
namespace {

QString withOwnDecimals(std::string_view number) {
    return QString::fromStdString(std::string(trimmed(number)))
        .replace('.', writesDecimalCommas() ? ',' : '.');
}

[[noreturn]] void refuseSweptValue(const Parameter& row, std::string_view typed) {
    throw InputError(Text::tr("%1 must be %2, not “%3”.")
                         .arg(row.title())
                         .arg(row.allowed())
                         .arg(excerpt(withOwnDecimals(typed).toStdString())));
}

} // namespace

bool takesRange(const Parameter& row) {
    return row.kind == Parameter::Kind::Integer || row.kind == Parameter::Kind::Real;
}

QString menuTitle(const Parameter& row) {
    return toPlain(row.title())
        .replace("_1", "₁")
        .replace("_h", "ₕ")
        .replace("_i", "ᵢ")
        .replace("_m", "ₘ");
}

SweepWording SweepWording::of(const Variation& variation) {
    const Parameter& row = parameter(variation.key);
    if (!takesRange(row))
        return {.list = QString::fromStdString(variation.text)};
    QStringList numbers;
    for (const Value& value : variation.values)
        numbers << withOwnDecimals(formatValue(value));
    const QString list =
        numbers.join(writesDecimalCommas() && row.kind == Parameter::Kind::Real ? "; " : ", ");
    if (const auto parts = split(variation.text, ':'); parts.size() >= 3)
        return {parts.size() == 3 ? Spacing::Even : Spacing::Factors, withOwnDecimals(parts[0]),
                withOwnDecimals(parts[1]), withOwnDecimals(parts[2]), list};
    const auto [least, most] =
        std::minmax_element(variation.values.begin(), variation.values.end());
    return {Spacing::Listed, withOwnDecimals(formatValue(*least)),
            withOwnDecimals(formatValue(*most)), QString::number(numbers.size()), list};
}

Variation suggestedVariation(const Parameter& row, const Settings& settings) {
    Keys values;
    for (const Parameter::Choice& choice : row.choices)
        values.push_back(choice.key);
    if (row.slider && takesRange(row)) {
        const Range allowed = settings.range(row);
        const double step = row.slider->step;
        double low = std::max(row.slider->low, allowed.low);
        double high = std::min(row.slider->high, allowed.high);
        // An open end cannot be run, and an automatic 0 does not lie on the scale.
        if (!allowed.contains(low) || (row.zeroIsAutomatic && low == 0))
            low = step > 0 ? (std::floor(low / step + 1e-6) + 1) * step : 2 * low;
        if (!allowed.contains(high))
            high = step > 0 ? (std::ceil(high / step - 1e-6) - 1) * step : high / 2;
        const double steps =
            row.kind == Parameter::Kind::Integer ? std::min(5.0, high - low + 1) : 5;
        if (low < high)
            values = {QString("%1:%2:%3%4")
                          .arg(low, 0, 'g', 9)
                          .arg(high, 0, 'g', 9)
                          .arg(steps)
                          .arg(step > 0 ? "" : ":log")
                          .toStdString()};
    }
    if (values.empty())
        values = {formatValue(settings.get(row.key))};
    return Variation::parse(row.key + "=" + join(values, ","));
}

Variation variationOfRange(const Parameter& row, const std::string& from, const std::string& to,
                           const std::string& steps, bool byFactors) {
    for (const std::string& end : {from, to}) {
        const double value = parseReal(end).value_or(NAN);
        if (!row.range.contains(row.kind == Parameter::Kind::Integer ? std::round(value) : value))
            refuseSweptValue(row, end);
        if (byFactors && value <= 0)
            throw InputError(Text::tr("Equal factors cannot start or end at 0. Put both ends of "
                                      "“%1” above 0, or choose “evenly”.")
                                 .arg(row.title()));
    }
    if (const Count count = parseInteger(steps).value_or(0); count < 1 || count > Sweep::mostRuns)
        throw InputError(
            Text::tr("The steps of “%1” must be a whole number from 1 to %2, not “%3”.")
                .arg(row.title())
                .arg(Sweep::mostRuns)
                .arg(excerpt(steps)));
    return Variation::parse(row.key + "=" + from + ":" + to + ":" + steps +
                            (byFactors ? ":log" : ""));
}

Variation variationOfList(const Parameter& row, const std::string& list) {
    if (list.empty() && (takesRange(row) || row.kind == Parameter::Kind::Choice))
        throw InputError(Text::tr("Give “%1” at least one value.").arg(row.title()));
    // A range in the command line's syntax may be pasted here too.
    if (takesRange(row) && list.find(':') == std::string::npos) {
        for (const std::string_view part : split(list, ',')) {
            try {
                row.parse(part);
            } catch (const InputError&) {
                refuseSweptValue(row, part);
            }
        }
    }
    return Variation::parse(row.key + "=" + list);
}

} // namespace icl::ui
