#include "core/experiments/entropy_parts.h"

#include "core/experiments/length_stages.h"
#include "core/experiments/user_vectors.h"
#include "core/projection/pca.h"

namespace icl {
namespace {

Figure bandwidthFigure(const StateCloud& cloud, const BandwidthChoice& choice, double ceiling,
                       const Context& context) {
    std::vector<double> bandwidths;
    const double centre = std::clamp(choice.bandwidth, 1e-6, 1e3);
    for (const double octaves :
         {-4.0, -3.0, -2.0, -1.5, -1.0, -0.5, -0.25, 0.0, 0.25, 0.5, 1.0, 2.0, 3.0})
        bandwidths.push_back(centre * std::exp2(octaves));
    const std::vector<EntropyEstimate> found =
        cloud.estimate(bandwidths, context.workers, [&](double share) {
            context.progress(Text::tr("Varying the bandwidth"), share);
        });
    Series curve{"entropy", Text::tr("Entropy"), Series::Kind::Line, {.marker = Marker::Circle}};
    for (std::size_t index = 0; index < found.size(); ++index)
        stages::addWithError(curve, bandwidths[index], found[index].entropy, found[index].error);
    const Text bandwidth = Text::number(choice.bandwidth);
    return {.id = "entropy",
            .title = Text::tr("Entropy of your vectors"),
            .caption = Text::tr("%1 nats at $b$ = %2. Compare sets only at the same $b$ and the "
                                "same number of states.")
                           .arg(Text::fixed(choice.estimates[0].entropy, 2))
                           .arg(bandwidth),
            .x = {.title = parameter("bandwidth").title(), .scale = Scale::Log},
            .y = {.title = Text::tr("Entropy (nats)"),
                  .low = 0,
                  .high = std::ceil(1.05 * ceiling + 0.01)},
            .series = {curve, ceilingLine(ceiling),
                       Series::upright("bandwidth", Text::formula("$b$ = %1").arg(bandwidth),
                                       choice.bandwidth, Look::current())}};
}

} // namespace

BandwidthChoice settleBandwidth(std::span<const StateCloud> clouds, const Settings& settings,
                                const Context& context) {
    BandwidthChoice given{settings.real("bandwidth")};
    if (given.bandwidth == 0)
        return chooseBandwidth(clouds, context.workers, [&](double share) {
            context.progress(Text::tr("Choosing the bandwidth"), share);
        });
    for (const StateCloud& cloud : clouds)
        given.estimates.push_back(
            cloud.estimate({&given.bandwidth, 1}, context.workers, [&](double share) {
                context.progress(Text::tr("Measuring entropy"), share);
            })[0]);
    return given;
}

std::vector<Text> entropyNotices(const BandwidthChoice& choice, double highest, double ceiling) {
    std::vector<Text> notices;
    if (!choice.reachedAim)
        notices.push_back(Text::tr("Nearly all the states are the same, so the automatic bandwidth "
                                   "aims at half of the most entropy that they can have."));
    if (highest >= 0.9 * ceiling)
        notices.push_back(
            Text::tr("The entropy is within 10% of its ceiling, ln $N$ = %1. A plateau there is "
                     "the estimator's, not the model's: raise the bandwidth, or use more states.")
                .arg(Text::fixed(ceiling, 2)));
    return notices;
}

Series ceilingLine(double ceiling) {
    return Series::level("ceiling", Text::tr("Ceiling, ln $N$"), ceiling, Look::guide());
}

Figure lossOnEntropyFigure(const std::vector<int>& lengths, const std::vector<double>& entropies,
                           const std::vector<Sample>& losses) {
    Series points{"lengths",
                  Text::tr("One length, ±1 s.e."),
                  Series::Kind::Points,
                  {.marker = Marker::Circle, .weight = 1.2}};
    for (std::size_t index = 0; index < entropies.size(); ++index) {
        stages::addWithError(points, entropies[index], losses[index].mean(),
                             losses[index].standardError().value_or(NAN));
        points.labels.push_back("l = " + std::to_string(lengths[index]));
    }
    Figure figure{.id = "fit",
                  .title = Text::tr("Loss against entropy"),
                  .caption = Text::tr("A line needs lengths that differ in entropy and in loss."),
                  .x = {.title = Text::tr("Entropy (nats)")},
                  .y = {.title = Text::tr("Loss (nats)")},
                  .series = {points}};
    const auto line = LineFit::of(entropies, points.y);
    if (!line || !line->correlation)
        return figure;
    Series fitted{"line",
                  Text::tr("Fitted line"),
                  Series::Kind::Line,
                  {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.6}};
    const auto [least, most] = std::minmax_element(entropies.begin(), entropies.end());
    for (const double end : {*least, *most})
        fitted.add(end, line->intercept + line->slope * end);
    figure.series.push_back(fitted);
    figure.caption = (entropies.size() == 2 ? Text::tr("Slope %1. Two points always lie on a line.")
                                            : Text::tr("Slope %1, correlation %2."))
                         .arg(Text::number(line->slope, 2))
                         .arg(Text::fixed(*line->correlation, 2));
    return figure;
}

Result runOwnEntropy(const Settings& settings, const Context& context) {
    Result result;
    const auto vectors = loadVectors(settings, context, result);
    const LabelColumn* const labels = chooseLabelColumn(*vectors, settings.text("label_column"));
    const Eigen::MatrixXd& points = vectors->points;
    const double ceiling = std::log(static_cast<double>(points.cols()));
    {
        const StateCloud cloud(points);
        const BandwidthChoice choice = settleBandwidth({&cloud, 1}, settings, context);
        const EntropyEstimate& found = choice.estimates[0];
        result.summary =
            Datum::Record{{"entropy", found.entropy},      {"entropy_error", found.error},
                          {"bandwidth", choice.bandwidth}, {"ceiling", ceiling},
                          {"points", points.cols()},       {"distinct_points", cloud.distinct()},
                          {"dimensions", points.rows()}};
        for (const Text& notice : entropyNotices(choice, found.entropy, ceiling))
            result.notices.push_back(notice);
        if (context.detail != Detail::Summary)
            result.figures.push_back(bandwidthFigure(cloud, choice, ceiling, context));
    }
    if (context.detail != Detail::Full)
        return result;

    context.show([&] { return result; });
    context.progress(Text::tr("Finding principal components"), 0);
    const PrincipalPlane plane = principalPlane(points, context.workers);
    const Figure heading{
        .id = "cloud",
        .title = Text::tr("Your vectors (PCA)"),
        .caption = Text::tr("%1 points in %2 dimensions.").arg(points.cols()).arg(points.rows())};
    result.figures.push_back(cloudFigure(heading, labelledCloud(*vectors, labels, result.notices),
                                         {plane.coordinates, std::nullopt, plane.explained}));
    return result;
}

} // namespace icl
