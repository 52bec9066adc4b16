#include "core/experiments/common/evidence.h"
#include "core/experiments/learning/chain_stages.h"
#include "core/platform/platform.h"

#include <mutex>

namespace icl {
namespace {

/// One pool and one model have these losses, in this order.
enum PoolLoss : std::size_t {
    OnFresh,
    OnPool,
    ByMemory,
    ByBayes,
    ByCounts,
    AboveMidway,
    PoolLosses
};
using PoolRun = std::array<double, PoolLosses>;

PoolRun trainOnPool(const Settings& settings, Count chains, Count seed, const Workers& workers,
                    const std::function<void()>& onStep) {
    using learning::ChainWorld;
    const ChainWorld world =
        live::chainWorld(settings, chains, stages::stream(settings, "pools").branch(seed));
    const live::Plan plan = live::chainsPlan(world, settings);
    const learning::Recipe recipe = live::recipeOf(settings);
    const Stream tests = stages::stream(settings, "test chains").branch(seed);
    const Count trials = std::min(settings.count("trials"), live::mostTestChains);
    const auto exactly = [&](learning::ExactPredictor predictor, bool isFresh) {
        return scoreChains(predictor, world, isFresh, trials, tests, workers).loss.mean();
    };
    PoolRun run{0, 0, exactly(&ChainWorld::byMemory, false), exactly(&ChainWorld::byBayes, true),
                exactly(&ChainWorld::byCounts, true)};
    learning::train(
        plan.config, recipe, plan.source, stages::stream(settings, "transformers").branch(seed),
        workers, [&](Count step, const lm::Model& model) {
            onStep();
            if (step < recipe.steps)
                return;
            run[OnFresh] =
                scoreChains(model, {}, world, true, trials, 0, tests, workers).loss.mean();
            run[OnPool] =
                scoreChains(model, {}, world, false, trials, 0, tests, workers).loss.mean();
        });
    run[AboveMidway] = live::aboveMidway(run[OnFresh], run[ByCounts], run[ByBayes]);
    return run;
}

/// The runs stand by size, and then by seed.
struct PoolRuns {
    std::vector<double> sizes;
    Count seeds = 0;
    std::vector<std::optional<PoolRun>> runs;

    /// Samples one loss across the seeds that are finished.
    Sample across(std::size_t size, PoolLoss loss) const {
        Sample sample;
        for (const std::optional<PoolRun>& run : std::span(runs).subspan(size * seeds, seeds)) {
            if (run)
                sample.add((*run)[loss]);
        }
        return sample;
    }
    /// Returns the least size from which on the transformer has clearly learned the rule.
    std::optional<double> turn() const {
        std::size_t first = sizes.size();
        while (first > 0 && evidence::sign(across(first - 1, AboveMidway)) < 0)
            --first;
        return first < sizes.size() ? std::optional(sizes[first]) : std::nullopt;
    }
};

Figure diversityFigure(const PoolRuns& all) {
    Figure figure{.id = "turn",
                  .title = Text::tr("From memorising to learning in context"),
                  .x = {.title = Text::tr("Pre-training chains"),
                        .scale = Scale::Log,
                        .whole = true,
                        .ticks = all.sizes},
                  .y = {.title = Text::tr("Loss (nats)")},
                  .series = {{"fresh",
                              Text::tr("Transformer, on new chains"),
                              Series::Kind::Line,
                              {.marker = Marker::Circle, .weight = 1.3}},
                             {"seen",
                              Text::tr("Transformer, on its pool"),
                              Series::Kind::Line,
                              {.hue = Hue::Vermilion, .marker = Marker::Square}},
                             {"memorising",
                              Text::tr("Memorising"),
                              Series::Kind::Line,
                              {.hue = Hue::Vermilion, .dash = Dash::Dotted, .weight = 0.7}},
                             {"bayes",
                              Text::tr("Bayes"),
                              Series::Kind::Line,
                              {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.7}},
                             {"unigram",
                              Text::tr("Counting"),
                              Series::Kind::Line,
                              {.hue = Hue::Grey, .dash = Dash::DashDotted, .weight = 0.8}}}};
    for (std::size_t size = 0; size < all.sizes.size(); ++size) {
        for (const PoolLoss loss : {OnFresh, OnPool, ByMemory, ByBayes, ByCounts}) {
            if (const Sample sample = all.across(size, loss); sample.size() > 0)
                stages::addWithError(figure.series[loss], all.sizes[size], sample.mean(),
                                     sample.standardError().value_or(NAN));
        }
    }
    const std::optional<double> turn = all.turn();
    figure.caption =
        std::count(all.runs.begin(), all.runs.end(), std::nullopt) > 0
            ? Text::tr("More models are still training.")
        : all.seeds == 1
            ? Text::tr("One seed cannot say which differences are noise.")
            : evidence::sentences(
                  {turn ? Text::tr(
                              "From %1 chains on, it is clearly nearer to Bayes than to counting, "
                              "on chains that it never saw.")
                              .arg(Text::number(*turn, 4))
                        : Text::tr("Even with the largest pool, it is not "
                                   "clearly nearer to Bayes than to counting on new chains."),
                   Text::tr("Bands: ±1 s.e. over %1 seeds.").arg(all.seeds)});
    return figure;
}

Result runDiversity(const Settings& settings, const Context& context) {
    const std::vector<double> given = settings.list("pool_sizes");
    const std::set<double> sizes(given.begin(), given.end());
    PoolRuns all{{sizes.begin(), sizes.end()}, settings.count("pool_seeds")};
    all.runs.resize(all.sizes.size() * all.seeds);
    const auto count = static_cast<double>(all.runs.size());
    const learning::ChainWorld shape =
        live::chainWorld(settings, 0, stages::stream(settings, "pools"));
    const std::string key = "diversity " + settings.fingerprint(live::chainKeys() + Keys{"trials"});

    const auto compute = [&](const Cache::Observer<PoolRuns>&) {
        const auto threads =
            std::min<double>({count, static_cast<double>(context.workers.threads()),
                              static_cast<double>(platform::usableCores())});
        context.announce({.seconds = count *
                                     live::secondsFor(live::chainsPlan(shape, settings),
                                                      settings.count("transformer_steps") *
                                                          settings.count("transformer_batch")) /
                                     threads,
                          .memoryBytes = threads * live::chainsBytes(settings)});
        const double steps = count * static_cast<double>(settings.count("transformer_steps") + 1);
        std::atomic<Count> done = 0;
        std::mutex mutex;
        Pace pace;
        context.workers.forEach(std::ssize(all.runs), [&](Count turn) {
            // Every size gets its first seed before any gets its second, so the curve shows early.
            const Count size = turn % std::ssize(all.sizes);
            const Count seed = turn / std::ssize(all.sizes);
            const auto chains = static_cast<Count>(all.sizes[size]);
            const PoolRun run = *context.cache.get<PoolRun>(
                key + std::to_string(chains) + " " + std::to_string(seed), sizeof(PoolRun),
                context.workers, [&](const Cache::Observer<PoolRun>&) {
                    return trainOnPool(settings, chains, seed, context.workers.withThreads(1), [&] {
                        if (const auto taken = static_cast<double>(++done); pace.due())
                            context.progress(Text::tr("Training the transformers"), taken / steps);
                    });
                });
            const std::lock_guard lock(mutex);
            all.runs[size * all.seeds + seed] = run;
            context.show([&] { return Result{.figures = {diversityFigure(all)}}; });
        });
        return all;
    };
    const auto finished =
        context.cache.get<PoolRuns>(key + settings.fingerprint({"pool_sizes", "pool_seeds"}),
                                    count * sizeof(PoolRun), context.workers, compute);

    Result result{.figures = {diversityFigure(*finished)}};
    result.summary.add("chains", finished->sizes);
    const std::array names{"loss_fresh", "loss_seen", "loss_memorising", "loss_bayes",
                           "loss_unigram"};
    for (const PoolLoss loss : {OnFresh, OnPool, ByMemory, ByBayes, ByCounts}) {
        std::vector<Sample> bySize(finished->sizes.size());
        for (std::size_t size = 0; size < bySize.size(); ++size)
            bySize[size] = finished->across(size, loss);
        result.summary.addMeans(names[loss], bySize);
    }
    result.summary.add("turn", finished->turn());
    return result;
}

Equation diversityEquation(const Settings& /*settings*/) {
    return {Text::formula(R"(P(x) = \sum_θ P(x | θ) P(θ))"),
            Text::tr("As in Theorem 1, context can only choose among the concepts $θ$ that "
                     "pre-training has made likely. Memorising is Bayes over the pool alone."),
            Text::tr("After Raventós et al. 2023"),
            Text::tr("What pre-training saw decides what context can do. How many different chains "
                     "does it take to learn the rule?")};
}

SummaryFields diversityFields() {
    constexpr auto withError = SummaryField::WithError;
    return {
        {"chains", Text::tr("Pre-training chains"),
         Text::tr("This lists the pools' sizes, in rising order.")},
        {"loss_fresh", Text::tr("Loss on new chains"),
         Text::tr("For each size, this lists that loss of induction, as a mean over the seeds."),
         withError},
        {"loss_seen", Text::tr("Loss on the pool"),
         Text::tr("For each size, this lists that loss of induction, as a mean over the seeds."),
         withError},
        {"loss_memorising", Text::tr("Loss of memorising"),
         Text::tr("For each size, this lists that loss of induction, as a mean over the seeds."),
         withError},
        {"loss_bayes", Text::tr("Loss of Bayes"),
         Text::tr("For each size, this lists that loss of induction, as a mean over the seeds."),
         withError},
        {"loss_unigram", Text::tr("Loss of counting"),
         Text::tr("For each size, this lists that loss of induction, as a mean over the seeds."),
         withError},
        {"turn", Text::tr("Chains needed"),
         Text::tr("From this size on, the transformer is clearly nearer to Bayes than to counting "
                  "on new chains. It is "
                  "null if it never is.")}};
}

} // namespace

Experiment diversityExperiment() {
    return {.name = "diversity",
            .title = Text::tr("How many chains?"),
            .about = Text::tr("Trains a transformer on pools of more and more chains, to find "
                              "where memorising turns into learning in context."),
            .page = "induction",
            .section = Text::tr("Learning to learn"),
            .parameters = live::chainKeys() + Keys{"pool_sizes", "pool_seeds", "trials"},
            .figures = {"turn"},
            .fields = diversityFields(),
            .mainField = "loss_fresh.0",
            .compute = runDiversity,
            .memory = live::chainsBytes,
            .memoryKey = "transformer_width",
            .isJob = true,
            .prepared = {Keys()},
            .views = {{Text::tr("How many chains?"), diversityEquation}},
            .mainKeys = {"pool_sizes", "pool_seeds", "layers", "symbols", "transformer_width",
                         "transformer_steps"}};
}

} // namespace icl
