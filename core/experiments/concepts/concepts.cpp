#include "core/experiments/common/evidence.h"
#include "core/experiments/concepts/concept_stages.h"
#include "core/experiments/concepts/point_cloud.h"

#include <numeric>

namespace icl {
namespace {

/// The tokens are learned this many times. The first is reported, and all give its spread.
constexpr int learnings = 5;

PointCloud learnCloud(const stages::NamedWorld& named, const Settings& settings,
                      const Context& context) {
    const TaskWorld& world = named.world;
    PointCloud cloud{.points =
                         *stages::conceptTokens(named, settings, 0, context, [&](double share) {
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

/// This holds each task's distance to the target, by task and then by learning.
using Relearned = std::vector<std::vector<double>>;

Relearned relearn(const stages::NamedWorld& named, const Settings& settings,
                  const Context& context) {
    Relearned distances(settings.count("tasks"));
    for (int learning = 0; learning < learnings; ++learning) {
        const auto tokens =
            stages::conceptTokens(named, settings, learning, context, [&](double share) {
                context.progress(Text::tr("Learning them again, for the spread"),
                                 (learning + share) / learnings);
            });
        const std::vector<double> again =
            distancesToTarget(*tokens, settings.integer("concept_tokens"), context.workers);
        for (std::size_t task = 0; task < again.size(); ++task)
            distances[task].push_back(again[task]);
    }
    return distances;
}

std::vector<double> ofLearning(const Relearned& distances, int learning) {
    std::vector<double> each;
    for (const std::vector<double>& task : distances)
        each.push_back(task[learning]);
    return each;
}

Text nearestCaption(const Relearned& distances, const std::vector<double>& kl) {
    const std::vector<double> shown = ofLearning(distances, 0);
    if (shown.size() == 1)
        return Text::tr("The one task lies %1 from the target.").arg(Text::number(shown[0], 2));
    const auto least = std::min_element(kl.begin(), kl.end());
    const auto leastOnes = std::count(kl.begin(), kl.end(), *least);
    if (leastOnes == std::ssize(kl))
        return Text::
            tr("All %1 tasks are equally like the target, so chance decides which lies nearest.")
                .arg(leastOnes);
    std::vector<Count> order(shown.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](Count first, Count second) { return shown[first] < shown[second]; });
    // The first `leaders` tasks are the fewest that are all clearly nearer than the rest. Tasks of
    // the same KL are equally near by symmetry, whatever five learnings happen to show.
    std::size_t leaders = 1;
    Count rival = 0;
    for (std::size_t place = 0; place < leaders; ++place) {
        const Count own = order[place];
        for (std::size_t other = leaders; other < order.size(); ++other) {
            const Count task = order[other];
            if (kl[task] != kl[own] &&
                evidence::sign(evidence::differences(distances[task], distances[own])) > 0)
                continue;
            rival = leaders == 1 ? task : rival;
            leaders = other + 1;
        }
    }
    const auto byKl = [&](Count first, Count second) { return kl[first] < kl[second]; };
    const auto rest = order.begin() + static_cast<Count>(leaders);
    const bool followsKl = rest != order.end() && byKl(*std::max_element(order.begin(), rest, byKl),
                                                       *std::min_element(rest, order.end(), byKl));
    if (leaders == 1)
        return (followsKl
                    ? Text::tr(
                          "Task %1 is the most like the target, and it is learned nearest to it.")
                    : Text::tr("Task %1 is learned nearest to the target, but task %2 is the most "
                               "like it."))
            .arg(order[0] + 1)
            .arg(least - kl.begin() + 1);
    if (followsKl)
        return Text::
            tr("The %1 tasks most like the target are learned nearest to it, in no clear order.")
                .arg(rest - order.begin());
    return Text::tr(
               "Task %1 lies nearest to the target here, but task %2 is as near, within the noise.")
        .arg(order[0] + 1)
        .arg(rival + 1);
}

/// `correlations` holds that of each learning.
Text rankingCaption(std::optional<double> first, const Sample& correlations, Count tasks) {
    if (!first)
        return Text::tr("Ranking needs tasks that differ in KL.");
    return (tasks == 2 ? Text::tr("Rank correlation %1, but two tasks always give 1 or −1.")
            : evidence::sign(correlations) * *first > 0
                ? Text::tr("Rank correlation %1.")
                : Text::tr("Rank correlation %1, which may be noise."))
        .arg(Text::fixed(*first, 2));
}

Figure divergenceFigure(const PointCloud& cloud, const std::vector<double>& distance,
                        const std::vector<double>& kl, const std::vector<Sample>& spread,
                        const Sample& correlations) {
    Figure figure{.id = "divergence",
                  .title = Text::tr("Learned distance against true difference"),
                  .x = {.title = Text::tr("True difference (KL, nats)"), .low = 0},
                  .y = {.title = Text::tr("Learned distance"), .low = 0}};
    for (std::size_t task = 0; task < kl.size(); ++task) {
        const PointCloud::Group& group = cloud.groups[task + 1];
        const double deviation = spread[task].deviation().value_or(0);
        Series& point = figure.series.emplace_back(
            Series{group.id, group.name, Series::Kind::Points, group.look});
        point.look.weight = 1.3;
        point.add(kl[task], distance[task],
                  {std::max(0.0, distance[task] - deviation), distance[task] + deviation});
    }
    figure.caption = evidence::sentences(
        {rankingCaption(rankCorrelation(distance, kl), correlations, std::ssize(kl)),
         Text::tr("Bars: ±1 s.d. over %1 learnings.").arg(learnings)});
    return figure;
}

Result runConcepts(const Settings& settings, const Context& context) {
    const stages::NamedWorld named = stages::taskWorld(settings);
    const TaskWorld& world = named.world;
    const PointCloud cloud = learnCloud(named, settings, context);
    std::vector<double> kl(world.tasks());
    for (int task = 0; task < world.tasks(); ++task)
        kl[task] = world.divergence(world.task(task));

    const bool isPca = settings.text("projection") == "pca";
    const Figure heading{.id = "tokens",
                         .title = isPca ? Text::tr("A map of the learned tasks (PCA)")
                                        : Text::tr("A map of the learned tasks (t-SNE)"),
                         .caption =
                             Text::tr("The tokens of the first of %1 learnings.").arg(learnings)};
    const auto projection =
        project(cloud, stages::tokensFingerprint(named, settings), heading, settings, context);
    const Eigen::MatrixXd table = cloudDistances(cloud, *projection, settings, context.workers);
    Result result = named.emptyResult();
    for (const Text& notice : projectionNotices(*projection, settings))
        result.notices.push_back(notice);
    if (context.detail != Detail::Summary)
        result.figures.push_back(cloudFigure(heading, cloud, *projection));
    if (context.detail == Detail::Full) {
        Figure& pairs = result.figures.emplace_back(distanceFigure(cloud, table, settings));
        pairs.title = Text::tr("Least distance between tasks");
        pairs.caption = evidence::sentences(
            {pairs.caption, Text::tr("Learning them again would move these a little.")});
    }
    context.show([&] { return result; });

    const Relearned distances = relearn(named, settings, context);
    if (context.detail != Detail::Summary)
        result.figures[0].caption = evidence::sentences(
            {Text::tr("Each shape is one source of training text."), nearestCaption(distances, kl),
             settings.text("metric") == "euclidean" ? Text()
                                                    : Text::tr("That is by Euclidean distance.")});
    if (context.detail == Detail::Headline)
        return result;
    const std::vector<double> distance = ofLearning(distances, 0);
    std::vector<Sample> spread(kl.size());
    std::transform(distances.begin(), distances.end(), spread.begin(), Sample::of);
    Sample correlations;
    for (int learning = 0; learning < learnings; ++learning) {
        if (const auto correlation = rankCorrelation(ofLearning(distances, learning), kl))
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
                                   {"distance_table", columnsOf(table)},
                                   {"perplexity_used", projection->perplexityUsed()}};
    if (context.detail == Detail::Full) {
        result.figures.push_back(divergenceFigure(cloud, distance, kl, spread, correlations));
        result.arrays = {
            {"tokens", [tokens = cloud.points] { return stages::toArray(tokens.transpose()); }}};
    }
    return result;
}

Equation conceptsEquation(const Settings& settings) {
    return {stages::taskFormula(settings),
            Text::tr("Each task is part target and part rival. Tokens learned from its data alone "
                     "should lie nearer the target's as $s_h$ grows."),
            Text::tr("Song et al., §5.1, App. E, Fig. 4"),
            Text::tr("A task is a source of training text. Can a model tell which are like its "
                     "target? It learns a few made-up words (tokens) for each.")};
}

SummaryFields conceptsFields() {
    return {
        {"rank_correlation", Text::tr("Rank correlation"),
         Text::tr("This is Spearman's correlation of distance with kl, over the tasks. It is null "
                  "if all tasks have the same KL.")},
        {"rank_correlation_deviation", Text::tr("Rank correlation, s.d."),
         Text::tr("This is its standard deviation over five learnings, and is null when it is.")},
        {"distance", Text::tr("Distance"),
         Text::tr("For each task, this lists the least Euclidean distance from its tokens to the "
                  "target's, in the first learning.")},
        {"distance_deviation", Text::tr("Distance, s.d."),
         Text::tr("This lists each distance's standard deviation over five learnings.")},
        {"kl", Text::tr("KL divergence"),
         Text::tr("This lists each task's true KL divergence from the target, in nats per token.")},
        {"distance_table", Text::tr("Distance"),
         Text::tr("This square table holds the least distance between any two tasks' tokens, by "
                  "the chosen metric. The target comes first.")},
        perplexityField()};
}

} // namespace

Experiment conceptsExperiment() {
    return {.name = "concepts",
            .title = Text::tr("Concepts"),
            .about = Text::tr("Learns concept tokens for each task, and compares their distances "
                              "with the tasks' true KL divergence (Fig. 4)."),
            .page = "concepts",
            .section = Text::tr("When it works"),
            .parameters = stages::conceptKeys() + projectionKeys() + Keys{"metric"},
            .figures = {"tokens", "distances", "divergence"},
            .fields = conceptsFields(),
            .mainField = "rank_correlation",
            .compute = runConcepts,
            .idle =
                [](const Settings& settings) {
                    return idleProjectionKeys(settings) + stages::idleWorldKeys(settings);
                },
            .views = {{Text::tr("Concepts"), conceptsEquation}},
            .mainKeys = {"tasks", "similarity", "task_signal", "concept_steps"},
            .outputs = [](const Settings&) { return Keys{"tokens.npy"}; }};
}

} // namespace icl
