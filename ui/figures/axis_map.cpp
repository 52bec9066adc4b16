#include "ui/figures/axis_map.h"

#include <algorithm>
#include <cmath>

namespace icl::ui {
namespace {

double warp(Scale scale, double value) {
    return scale == Scale::Log      ? std::log10(value)
           : scale == Scale::Counts ? std::log1p(value)
                                    : value;
}

double unwarp(Scale scale, double place) {
    return scale == Scale::Log      ? std::pow(10.0, place)
           : scale == Scale::Counts ? std::expm1(place)
                                    : place;
}

struct Extent {
    void add(const Figure& figure, Qt::Orientation orientation, const AxisMap& map) {
        const auto include = [&](const std::vector<double>& values) {
            for (const double value : values) {
                if (std::isfinite(value) && map.canShow(value)) {
                    low = std::fmin(low, value);
                    high = std::fmax(high, value);
                }
            }
        };
        const bool isX = orientation == Qt::Horizontal;
        if (figure.heat)
            include(isX ? figure.heat->x : figure.heat->y);
        for (const Series& series : figure.series) {
            include(isX ? series.x : series.y);
            if (!isX) {
                include(series.low);
                include(series.high);
            }
        }
    }

    double low = NAN;
    double high = NAN;
};

/// Widens a range a little: to round numbers where they are read, and always to some width.
Interval padded(const Axis& axis, double low, double high) {
    double from = warp(axis.scale, low);
    double to = warp(axis.scale, high);
    if (!(to - from > 1e-9 * std::max(std::abs(from), std::abs(to)))) {
        const double half =
            axis.scale != Scale::Linear || from == 0 || axis.whole ? 1 : std::abs(from) / 10;
        to = from + half;
        from -= half;
    } else if (!axis.labelled) {
        const double margin = 0.07 * (to - from);
        from -= margin;
        to += margin;
    } else if (axis.scale == Scale::Log && to - from >= 0.5 && to - from < 3) {
        // Within a few decades, the ends are 1, 2 or 5 times a power of ten, and so carry ticks.
        return {1 / roundUp(1 / low), roundUp(high)};
    } else {
        const double step = roundUp((to - from) / 8);
        from = std::floor(from / step + 1e-9) * step;
        to = std::ceil(to / step - 1e-9) * step;
    }
    return {unwarp(axis.scale, axis.scale == Scale::Counts ? std::max(0.0, from) : from),
            unwarp(axis.scale, to)};
}

struct Candidate {
    double value = 0;
    Text label;
};

std::vector<Candidate> evenTicks(const AxisMap& map, double step) {
    const double largest = std::max(std::abs(map.low), std::abs(map.high));
    const int decimals = -static_cast<int>(std::floor(std::log10(step) + 1e-9));
    const bool ordinary = largest < 1e7 && largest >= 1e-4;
    const double first = std::ceil(map.low / step - 1e-9);
    std::vector<Candidate> ticks;
    for (int index = 0; index < 50 && (first + index) * step <= map.high + 1e-9 * step; ++index) {
        const double value = (first + index) * step;
        ticks.push_back({value, ordinary ? Text::fixed(value, std::max(0, decimals))
                                         : Text::number(value, 10)});
    }
    return ticks;
}

std::vector<Candidate> decadeTicks(const AxisMap& map, const std::vector<double>& factors,
                                   int stride) {
    const int first =
        map.scale == Scale::Counts ? 0 : static_cast<int>(std::floor(std::log10(map.low)));
    const int last = static_cast<int>(std::ceil(std::log10(map.high)));
    const bool asPowers = first < -3 || last > 4;
    std::vector<Candidate> ticks;
    if (map.scale == Scale::Counts && map.low == 0)
        ticks.push_back({0, Text::count(0)});
    if (asPowers && factors.size() > 1 && last - first > 2)
        return {};
    for (int exponent = first; exponent <= last; ++exponent) {
        for (const double factor : factors) {
            const double value = factor * std::pow(10.0, exponent);
            const bool crowdsZero = map.scale == Scale::Counts && stride > 1 && exponent == 0;
            if (exponent % stride != 0 || crowdsZero || value < map.low * (1 - 1e-9) ||
                value > map.high * (1 + 1e-9))
                continue;
            ticks.push_back({value, asPowers && factor == 1 && exponent != 0
                                        ? Text::formula("$10^{%1}$").arg(exponent)
                                        : Text::number(value)});
        }
    }
    return ticks;
}

} // namespace

AxisMap AxisMap::fit(const Figure& figure, const Figure* baseline, Qt::Orientation orientation) {
    const Axis& axis = orientation == Qt::Horizontal ? figure.x : figure.y;
    if (!axis.categories.empty())
        return {-0.5, static_cast<double>(axis.categories.size()) - 0.5, Scale::Linear,
                axis.reversed};
    AxisMap map{.scale = axis.scale, .reversed = axis.reversed};
    Extent data;
    data.add(figure, orientation, map);
    if (baseline != nullptr)
        data.add(*baseline, orientation, map);

    const auto usable = [&](std::optional<double> end) {
        return end && map.canShow(*end) ? *end : NAN;
    };
    const double low = usable(axis.low);
    const double high = usable(axis.high);
    const double fallback = axis.scale == Scale::Log ? 1 : 0;
    double from = std::isnan(low) ? std::fmin(data.low, high) : low;
    from = std::isnan(from) ? fallback : from;
    const Interval wide = padded(axis, from, std::isnan(high) ? std::fmax(data.high, from) : high);
    const bool isPoint = low >= high;
    map.low = std::isnan(low) || isPoint ? wide.low : low;
    map.high = std::isnan(high) || isPoint ? wide.high : high;
    return map;
}

bool AxisMap::canShow(double value) const {
    return scale == Scale::Linear || value > 0 || (scale == Scale::Counts && value == 0);
}

double AxisMap::share(double value) const {
    if (!std::isfinite(value))
        return NAN;
    constexpr double far = 1e6;
    const double start = warp(scale, low);
    const double found =
        canShow(value) ? (warp(scale, value) - start) / (warp(scale, high) - start) : -far;
    return std::clamp(reversed ? 1 - found : found, -far, far);
}

double AxisMap::value(double share) const {
    return unwarp(scale,
                  std::lerp(warp(scale, low), warp(scale, high), reversed ? 1 - share : share));
}

std::vector<Tick> makeTicks(const AxisMap& map, const Axis& axis, double length,
                            Qt::Orientation orientation, const QFont& font) {
    const double em = font.pixelSize();
    std::vector<Tick> ticks;
    const auto fits = [&](const std::vector<Candidate>& candidates) {
        ticks.clear();
        for (const Candidate& candidate : candidates) {
            Tick tick{map.share(candidate.value), RichText(candidate.label, font)};
            if (!ticks.empty()) {
                const double needed =
                    orientation == Qt::Vertical
                        ? 1.6 * em
                        : (tick.label.width() + ticks.back().label.width()) / 2 + em;
                if (std::abs(tick.share - ticks.back().share) * length < needed)
                    return false;
            }
            ticks.push_back(std::move(tick));
        }
        return true;
    };

    std::vector<Candidate> given;
    for (const double value : axis.ticks) {
        if (const double share = map.share(value); share > -1e-9 && share < 1 + 1e-9)
            given.push_back({value, Text::number(value, 4)});
    }
    if (!given.empty() && given.size() == axis.ticks.size() && fits(given))
        return ticks;

    const bool whole = axis.whole;
    if (map.scale != Scale::Linear &&
        map.high >= 8 * std::max(map.low, map.scale == Scale::Counts ? 1.0 : 0.0)) {
        for (const std::vector<double>& factors : {std::vector<double>{1, 2, 5}, {1, 3}}) {
            if (fits(decadeTicks(map, factors, 1)) && ticks.size() >= 2)
                return ticks;
        }
        for (const int stride : {1, 2, 4, 5, 10, 20, 50, 100, 200}) {
            std::vector<Candidate> decades = decadeTicks(map, {1}, stride);
            // One tick alone gives no scale.
            if (fits(decades) && (ticks.size() >= 2 || map.high > 100 * map.low))
                return ticks;
            // Beside 0 the tick at 1 is the first to be crowded.
            if (decades.size() > 3 && decades[0].value == 0 && decades[1].value == 1) {
                decades.erase(decades.begin() + 1);
                if (fits(decades))
                    return ticks;
            }
        }
    }
    // Even steps would crowd one end of a log axis, so its outermost round numbers stand alone.
    if (map.scale == Scale::Log && map.high >= 8 * map.low) {
        const std::vector<Candidate> round = decadeTicks(map, {1, 2, 5}, 1);
        if (round.size() >= 2 && fits({round.front(), round.back()}))
            return ticks;
    }
    const double most = whole && map.high - map.low < 20 ? 20 : orientation == Qt::Vertical ? 7 : 8;
    double step = std::max(whole ? 1.0 : 1e-300, roundUp((map.high - map.low) / most));
    while (!fits(evenTicks(map, step)))
        step = roundUp(step * 1.5);
    return ticks;
}

bool Frame::contains(QPointF point) const {
    constexpr double slack = 0.01;
    return point.x() >= area.left() - slack && point.x() <= area.right() + slack &&
           point.y() >= area.top() - slack && point.y() <= area.bottom() + slack;
}

QPointF Frame::clamped(QPointF point) const {
    return {std::clamp(point.x(), area.left(), area.right()),
            std::clamp(point.y(), area.top(), area.bottom())};
}

std::vector<double> cellEdges(const AxisMap& map, const std::vector<double>& centres) {
    const std::size_t cells = centres.size();
    if (cells == 1)
        return {0, 1};
    std::vector<double> edges(cells + 1);
    for (std::size_t cell = 1; cell < cells; ++cell)
        edges[cell] = (map.share(centres[cell - 1]) + map.share(centres[cell])) / 2;
    edges[0] = 2 * map.share(centres[0]) - edges[1];
    edges[cells] = 2 * map.share(centres[cells - 1]) - edges[cells - 1];
    for (double& edge : edges)
        edge = std::clamp(edge, 0.0, 1.0);
    return edges;
}

} // namespace icl::ui
