#include "core/experiments/context_length/entropy_parts.h"

#include "core/experiments/context_length/length_stages.h"

namespace icl {

BandwidthChoice settleBandwidth(std::span<const StateCloud> clouds, const Settings& settings,
                                const Context& context, StateCloud::Errors errors) {
    BandwidthChoice choice{settings.real("bandwidth")};
    if (choice.bandwidth == 0) {
        choice = chooseBandwidth(clouds, context.workers, [&](double share) {
            context.progress(Text::tr("Choosing the bandwidth"), share);
        });
        if (errors == StateCloud::Errors::Skipped)
            return choice;
    }
    choice.estimates.clear();
    for (const StateCloud& cloud : clouds)
        choice.estimates.push_back(cloud.estimate(
            {&choice.bandwidth, 1}, context.workers,
            [&](double share) { context.progress(Text::tr("Measuring entropy"), share); },
            errors)[0]);
    return choice;
}

SummaryFields bandwidthFields() {
    return {{"bandwidth", Text::tr("Bandwidth"),
             Text::tr("The entropy is measured at this bandwidth: the one given, or else the "
                      "automatic one.")},
            {"ceiling", Text::tr("Ceiling, ln $N$"),
             Text::tr("The entropy of N states cannot exceed this, which is ln N nats.")}};
}

std::vector<Text> entropyNotices(const BandwidthChoice& choice, double highest, double ceiling) {
    std::vector<Text> notices;
    if (!choice.reachedAim)
        notices.push_back(Text::tr("Many of the states are the same, so the automatic bandwidth "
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

Figure entropyOnLengthFigure(const std::vector<int>& lengths, const std::vector<double>& entropies,
                             const std::vector<double>& errors, double ceiling) {
    Series curve{"entropy",
                 Text::tr("Entropy, ±1 s.e."),
                 Series::Kind::Line,
                 {.marker = Marker::Circle, .weight = 1.3}};
    for (std::size_t index = 0; index < lengths.size(); ++index)
        stages::addWithError(curve, lengths[index], entropies[index], errors[index]);
    if (!stages::hasErrors(curve))
        curve.name = Text::tr("Entropy");
    return {.id = "entropy",
            .title = Text::tr("Entropy against context length"),
            .x = stages::lengthAxis(lengths),
            .y = {.title = Text::tr("Entropy (nats)"), .low = 0, .high = std::ceil(1.05 * ceiling)},
            .series = {curve, ceilingLine(ceiling)}};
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
    if (!stages::hasErrors(points))
        points.name = Text::tr("One length");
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
    // By Fisher's transformation, the correlation's 95% interval leaves out zero.
    const bool isClear = entropies.size() > 3 &&
                         std::abs(*line->correlation) >
                             std::tanh(1.96 / std::sqrt(static_cast<double>(entropies.size() - 3)));
    figure.caption =
        (entropies.size() == 2 ? Text::tr("Slope %1. Two points always lie on a line.")
         : !isClear ? Text::tr("Slope %1, correlation %2. With %3 points, that may be noise.")
         : line->slope < 0
             ? Text::tr("More entropy goes with less loss: slope %1, correlation %2.")
             : Text::tr("More entropy goes with more loss: slope %1, correlation %2."))
            .arg(Text::number(line->slope, 2))
            .arg(Text::fixed(*line->correlation, 2))
            .arg(std::ssize(entropies));
    return figure;
}

SummaryFields lineFields() {
    return {
        {"slope", Text::tr("Slope"),
         Text::tr("This is the slope of the least-squares line of loss on entropy, over the "
                  "lengths. It is null if they all have the same entropy."),
         SummaryField::WithError},
        {"intercept", Text::tr("Intercept"),
         Text::tr(
             "This is that line's loss at an entropy of 0, in nats. It is null when the slope is."),
         SummaryField::WithError},
        {"correlation", Text::tr("Correlation"),
         Text::tr("This is Pearson's correlation of loss with entropy, over the lengths. It is "
                  "null if either is constant."),
         SummaryField::WithError}};
}

} // namespace icl
