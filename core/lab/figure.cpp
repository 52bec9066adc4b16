#include "core/lab/figure.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace icl {

Look Look::category(std::size_t index) {
    // The lengths of these cycles share no factor, so 56 looks pass before a trim is needed.
    constexpr std::array hues{Hue::Blue,   Hue::Orange, Hue::Green, Hue::Vermilion,
                              Hue::Purple, Hue::Sky,    Hue::Grey};
    constexpr std::array markers{Marker::Circle, Marker::Square, Marker::Triangle, Marker::Diamond,
                                 Marker::Cross,  Marker::Nabla,  Marker::Saltire,  Marker::Ring};
    constexpr std::array dashes{Dash::Solid, Dash::Dashed, Dash::Dotted, Dash::DashDotted};
    constexpr std::array trims{Trim::None, Trim::Outline, Trim::Half, Trim::Dot};
    const std::size_t round = index / (hues.size() * markers.size());
    Look look{.hue = hues[index % hues.size()],
              .dash = dashes[index % dashes.size()],
              .marker = markers[index % markers.size()],
              .trim = trims[round % trims.size()]};
    // Past all of those, each look gets a colour of its own. An odd factor repeats none.
    if (round >= trims.size()) {
        const auto bits = static_cast<std::uint32_t>(index * 0x13C6EFU);
        look.colour =
            0x303030U + ((bits & 0x7FU) | (bits & 0x3F80U) << 1U | (bits & 0x1FC000U) << 2U);
    }
    return look;
}

Series Series::level(std::string id, Text name, double value, Look look) {
    return {std::move(id), std::move(name), Kind::Level, look, {NAN}, {value}};
}

Series Series::current(Text name, double value) {
    Series line = upright("current", std::move(name), value, Look::current());
    line.marksSettings = true;
    return line;
}

Series Series::upright(std::string id, Text name, double value, Look look) {
    return {std::move(id), std::move(name), Kind::Upright, look, {value}, {NAN}};
}

void Series::add(double atX, double atY) {
    x.push_back(atX);
    y.push_back(atY);
}

void Series::add(double atX, double atY, const Interval& interval) {
    add(atX, atY);
    low.push_back(interval.low);
    high.push_back(interval.high);
}

Table::Cell Table::Cell::fixed(std::optional<double> value, int decimals) {
    return {Text::fixed(value.value_or(NAN), decimals), value};
}

const Series* Figure::find(std::string_view seriesId) const {
    const auto found = std::find_if(series.begin(), series.end(),
                                    [&](const Series& one) { return one.id == seriesId; });
    return found == series.end() ? nullptr : &*found;
}

double roundUp(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value * (1 - 1e-12))
            return factor * power;
    }
    return 10 * power;
}

} // namespace icl
