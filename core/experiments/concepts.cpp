#include "core/experiments/point_cloud.h"
#include "core/experiments/stages.h"

namespace icl {
namespace {

/// The tokens are learned this many times. The first is reported, and all give its spread.
constexpr int learnings = 5;

PointCloud learnCloud(const Settings& settings, const TaskWorld& world, const Context& context) {
    PointCloud cloud{.points = *stages::conceptTokens(settings, 0, context, [&](double share) {
                         context.progress(Text::tr("Learning concept tokens"), share);
                     })};
    cloud.groups = {{"target", Text::tr("Target"), {.hue = Hue::Black, .marker = Marker::Star}}};
    for (int task = 1; task <= world.tasks(); ++task)
        cloud.groups.push_back({"task-" + std::to_string(task), Text::tr("Task %1").arg(task),
                                Look::category(task - 1)});
    for (int token = 0; token < cloud.points.cols(); ++token)
        cloud.groupOfPoint.push_back(token / settings.integer("concept_tokens"));
    return cloud;
}

Text nearestCaption(const std::vector<double>& distance, const std::vector<double>& kl) {
    if (distance.size() == 1)
        return Text::tr("The one task lies %1 from the target.").arg(Text::number(distance[0], 2));
    const auto nearest = std::min_element(distance.begin(), distance.end()) - distance.begin();
    const auto expected = std::min_element(kl.begin(), kl.end()) - kl.begin();
    if (kl[nearest] == kl[expected])
        return Text::tr("Task %1 is learned nearest to the target, as its KL predicts.")
            .arg(nearest + 1);
    return Text::tr("Task %1 is learned nearest to the target, but task %2 has the least KL.")
        .arg(nearest + 1)
        .arg(expected + 1);
}

Figure divergenceFigure(const PointCloud& cloud, const std::vector<double>& distance,
                        const std::vector<double>& kl, const std::vector<Sample>& spread) {
    Figure figure{.id = "divergence",
                  .title = Text::tr("Learned distance against true KL"),
                  .x = {.title = Text::tr("KL from the target, per token (nats)"), .low = 0},
                  .y = {.title = Text::tr("Distance to the target"), .low = 0}};
    for (std::size_t task = 0; task < kl.size(); ++task) {
        const PointCloud::Group& group = cloud.groups[task + 1];
        const double deviation = spread[task].deviation().value_or(0);
        Series& point = figure.series.emplace_back(
            Series{group.id, group.name, Series::Kind::Points, group.look});
        point.look.weight = 1.3;
        point.add(kl[task], distance[task],
                  {std::max(0.0, distance[task] - deviation), distance[task] + deviation});
    }
    const auto correlation = rankCorrelation(distance, kl);
    figure.caption = Text::joined(
        {correlation ? Text::tr("Rank correlation %1.").arg(Text::fixed(*correlation, 2))
                     : Text::tr("Ranking needs tasks that differ in KL."),
         Text::tr("Bars: ±1 s.d. over %1 learnings.").arg(learnings)},
        " ");
    return figure;
}

Result runConcepts(const Settings& settings, const Context& context) {
    const TaskWorld world = stages::taskWorld(settings);
    const PointCloud cloud = learnCloud(settings, world, context);
    const int perTask = settings.integer("concept_tokens");
    const std::vector<double> distance = distancesToTarget(cloud.points, perTask, context.workers);
    std::vector<double> kl(world.tasks());
    for (int task = 0; task < world.tasks(); ++task)
        kl[task] = world.divergence(world.task(task));

    const bool isPca = settings.text("projection") == "pca";
    const Figure heading{.id = "tokens",
                         .title = isPca ? Text::tr("Concept tokens (PCA)")
                                        : Text::tr("Concept tokens (t-SNE)"),
                         .caption = nearestCaption(distance, kl)};
    const auto projection =
        project(cloud, settings.fingerprint(stages::conceptKeys()), heading, settings, context);
    const Eigen::MatrixXd table = cloudDistances(cloud, *projection, settings, context.workers);
    Result result{.notices = projectionNotices(*projection, settings)};
    if (context.detail != Detail::Summary)
        result.figures.push_back(cloudFigure(heading, cloud, *projection));
    if (context.detail == Detail::Headline)
        return result;
    if (context.detail == Detail::Full) {
        result.figures.push_back(distanceFigure(cloud, table, settings));
        result.figures.back().title = Text::tr("Least distance between tasks");
    }
    context.show([&] { return result; });

    std::vector<Sample> spread(kl.size());
    Sample correlations;
    for (int learning = 0; learning < learnings; ++learning) {
        const auto tokens = stages::conceptTokens(settings, learning, context, [&](double share) {
            context.progress(Text::tr("Learning them again, for the spread"),
                             (learning + share) / learnings);
        });
        const std::vector<double> again = distancesToTarget(*tokens, perTask, context.workers);
        for (std::size_t task = 0; task < kl.size(); ++task)
            spread[task].add(again[task]);
        if (const auto correlation = rankCorrelation(again, kl))
            correlations.add(*correlation);
    }
    std::vector<std::optional<double>> deviations(spread.size());
    std::transform(spread.begin(), spread.end(), deviations.begin(),
                   std::mem_fn(&Sample::deviation));
    result.summary = Datum::Record{{"rank_correlation", rankCorrelation(distance, kl)},
                                   {"rank_correlation_deviation", correlations.deviation()},
                                   {"distance", distance},
                                   {"distance_deviation", deviations},
                                   {"kl", kl},
                                   {"distance_table", columnsOf(table)}};
    if (context.detail == Detail::Full) {
        result.figures.push_back(divergenceFigure(cloud, distance, kl, spread));
        result.arrays = {
            {"tokens", [tokens = cloud.points] { return stages::toArray(tokens.transpose()); }}};
    }
    return result;
}

Equation conceptsEquation(const Settings& settings) {
    return {stages::taskFormula(settings),
            Text::tr("Each task is part target and part rival. Tokens learned from its data alone "
                     "should lie nearer the target's as $s_h$ grows."),
            Text::tr("Song et al., §5.1, App. E, Fig. 4")};
}

} // namespace

Experiment conceptsExperiment() {
    return {.name = "concepts",
            .title = Text::tr("Concepts"),
            .about = Text::tr("Learns concept tokens for each task, and compares their distances "
                              "with the tasks' true KL divergence (Fig. 4)."),
            .page = "concepts",
            .section = Text::tr("The theory"),
            .parameters = stages::conceptKeys() + projectionKeys() + Keys{"metric"},
            .figures = {"tokens", "distances", "divergence"},
            .mainField = "rank_correlation",
            .compute = runConcepts,
            .idle = idleProjectionKeys,
            .views = {{Text::tr("Concepts"), conceptsEquation}}};
}

} // namespace icl
