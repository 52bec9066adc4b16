#include "core/experiments/common/evidence.h"
#include "core/experiments/concepts/theorem_case.h"

namespace icl {
namespace {

constexpr Count mapTrials = 1000;

void drawRegion(Figure& figure, const Theorem& theorem, double right, double top) {
    const auto samples = theorem.minPretrainingSamples();
    const auto contexts = theorem.minContexts();
    if (!samples || !contexts || !theorem.holds(right, top))
        return;
    Series border{
        "border", Text::tr("Theorem, for 99.9%"), Series::Kind::Line, {.hue = Hue::Black}};
    border.add(*samples, top);
    constexpr int points = 100;
    for (int point = 0; point <= points; ++point) {
        const double x = std::round(*samples * std::pow(right / *samples, 1.0 * point / points));
        border.add(x, theorem.contextsNeeded(x).value_or(NAN));
    }
    figure.series.push_back(border);
    figure.notes.push_back({std::sqrt(*samples * right), std::sqrt(*contexts * top),
                            Text::tr("Guaranteed"), false, "guaranteed"});
}

/// Traces the line above which the failure rate stays within the level, from column to column.
Series neededContour(const HeatMap& failures, double floor) {
    constexpr double allowed = 1 - SampleNeed::level + 1e-12;
    const std::size_t columns = failures.x.size();
    const auto rate = [&](std::size_t row, std::size_t column) {
        return std::max(floor, failures.values[row * columns + column]);
    };
    // The rate falls about exponentially between two cells, so its logarithm is interpolated.
    const auto crossing = [](double from, double to, double fromRate, double toRate) {
        return std::lerp(
            from, to,
            std::clamp(std::log(fromRate / allowed) / std::log(fromRate / toRate), 0.0, 1.0));
    };
    Series line{"needed",
                Text::tr("Really needed for 99%"),
                Series::Kind::Line,
                {.hue = Hue::Vermilion, .dash = Dash::Dashed, .weight = 1.2}};
    for (std::size_t column = 0; column < columns; ++column) {
        std::size_t row = failures.y.size();
        while (row > 0 && rate(row - 1, column) <= allowed)
            --row;
        if (column > 0 && (rate(0, column) <= allowed) != (rate(0, column - 1) <= allowed))
            line.add(crossing(failures.x[column - 1], failures.x[column], rate(0, column - 1),
                              rate(0, column)),
                     0);
        line.add(failures.x[column], row == 0 || row == failures.y.size()
                                         ? NAN
                                         : crossing(failures.y[row - 1], failures.y[row],
                                                    rate(row - 1, column), rate(row, column)));
    }
    return line;
}

Text needCaption(const TheoremCase& at, const RealNeeds& needs) {
    if (!needs.isKnown)
        return Text::tr("Telling what is really needed takes %1 trials or more.")
            .arg(SampleNeed::fewestTrials);
    const Count tasks = at.named.world.tasks();
    if (at.theorem.minPretrainingSamples() && needs.sequences.size)
        return (*needs.sequences.size == 0
                    ? Text::tr("At $n$ = %1, it is really 99% right with no sequences at all.")
                    : Text::tr("At $n$ = %1, about %2 sequences really make it 99% right."))
            .arg(at.contexts)
            .arg(*needs.sequences.size * tasks);
    if (!needs.contexts.size)
        return Text::tr("No number of examples up to %1 makes it 99% right.")
            .arg(Text::number(TheoremCase::mostContexts, 6));
    return Text::tr("After this pre-training, being 99% right takes about $n$ = %1.")
        .arg(*needs.contexts.size);
}

} // namespace

Figure theoremMap(const TheoremCase& at, const RealNeeds& needs, const Settings& settings,
                  const Context& context) {
    const TaskWorld& world = at.named.world;
    const Axis x = at.samplesAxis();
    const Axis y = at.contextsAxis();
    const double right = x.high.value_or(0);
    const double top = y.high.value_or(0);
    const SampleGrid grid{logGrid(std::ceil(right / world.tasks()), 22), logGrid(top, 20)};
    const auto draw = [&](const std::vector<Share>& shares) {
        HeatMap heat;
        for (const Count sequences : grid.taskSequences)
            heat.x.push_back(static_cast<double>(sequences * world.tasks()));
        heat.y.assign(grid.contexts.begin(), grid.contexts.end());
        for (const Share& share : shares) {
            const Share failures = share.complement();
            heat.values.push_back(failures.value());
            heat.low.push_back(failures.interval().low);
            heat.high.push_back(failures.interval().high);
        }
        constexpr double rarest = 1.0 / mapTrials;
        Figure figure{
            .id = "map",
            .title = Text::tr("Theorem 1: what an ideal learner needs"),
            .caption = evidence::sentences({at.demand(), needCaption(at, needs)}),
            .x = x,
            .y = y,
            .gradient =
                Gradient{.title = Text::tr("Failure rate"), .low = rarest, .scale = Scale::Log},
            .heat = heat};
        figure.notes.push_back({at.samples, at.n, Text::tr("This run"), true, "you"});
        drawRegion(figure, at.theorem, right, top);
        figure.series.push_back(neededContour(heat, rarest / 2));
        figure.series.push_back({"you",
                                 {},
                                 Series::Kind::Points,
                                 {.hue = Hue::Orange, .marker = Marker::Circle, .weight = 1.6},
                                 {at.samples},
                                 {at.n}});
        figure.series.back().marksSettings = true;
        return figure;
    };

    using Shares = std::vector<Share>;
    const Count trials = std::min(settings.count("trials"), mapTrials);
    const std::string key = "map " + at.named.fingerprint + settings.fingerprint({"seed"}) +
                            formatValue(std::vector{right, top, static_cast<double>(trials)});
    return draw(*context.cache.get<Shares>(
        key, 0, context.workers,
        [&](const Cache::Observer<Shares>& share) {
            Pace pace;
            return posteriorAgreement(world, grid, trials, stages::stream(settings, "map"),
                                      context.workers, [&](const Shares& soFar) {
                                          if (pace.due())
                                              share(soFar);
                                      });
        },
        [&](const Shares& soFar) {
            context.show([&] { return Result{.figures = {draw(soFar)}}; });
        }));
}

} // namespace icl
