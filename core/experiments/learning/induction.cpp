#include "core/experiments/common/evidence.h"
#include "core/experiments/learning/chain_stages.h"

namespace icl {
namespace {

using learning::ChainScores;
using learning::ChainWorld;

constexpr Count chainsPerFrame = 64;
constexpr Count attendedPerFrame = 16;
constexpr Count attendedAtTheEnd = 128;

struct InductionFrame {
    live::Snapshot snapshot;
    ChainScores fresh;
    std::optional<ChainScores> seen; ///< This is on the pool's chains.
};

/// The exact predictors, on the sequences that the transformer is tested on.
struct ExactScores {
    ChainScores counts;
    ChainScores bayes;
    std::optional<ChainScores> memory;
};

Text symbolName(int symbol) {
    return Text::verbatim(std::string(1, static_cast<char>('A' + symbol)));
}

/// A head is named for the habit in which it most exceeds even attention, if it does so clearly.
Text roleInChains(const ChainScores& scores, std::size_t head) {
    const learning::HeadHabits& own = scores.heads[head];
    const std::array leads{own.previous.mean() - scores.even.previous.mean(),
                           own.induction.mean() - scores.even.induction.mean(),
                           own.itself.mean() - scores.even.itself.mean(), 0.2};
    const std::array roles{Text::tr("reads the previous symbol"),
                           Text::tr("finds what followed before"), Text::tr("reads itself"),
                           Text::tr("no clear role")};
    return roles[std::max_element(leads.begin(), leads.end()) - leads.begin()];
}

/// Returns the first new chain whose next symbol can be foreseen, and is not a repeat. The choice
/// asks only Bayes, and so does not flatter the transformer.
ChainWorld::Walk tellingWalk(const ChainWorld& world, const Stream& stream) {
    constexpr Count mostTries = 100;
    for (Count index = 0; index < mostTries; ++index) {
        ChainWorld::Walk walk = learning::testWalk(world, true, stream, index);
        const Eigen::MatrixXd bayes = world.byBayes(walk.symbols);
        int next = 0;
        if (bayes.col(world.steps - 1).maxCoeff(&next) > 0.7 &&
            next != walk.symbols[world.steps - 1])
            return walk;
    }
    return learning::testWalk(world, true, stream, 0);
}

struct InductionFigures {
    const Settings& settings;
    const ChainWorld& world;
    Silence silence;
    ChainWorld::Walk walk; ///< The attention view shows it.
    ExactScores exact;

    std::vector<Figure> draw(std::span<const InductionFrame> frames) const {
        return {loss(frames), byPosition(frames.back()), attention(frames.back())};
    }

    Text verdict(const InductionFrame& frame) const {
        const double own = frame.fresh.loss.mean();
        const double counts = exact.counts.loss.mean();
        const double bayes = exact.bayes.loss.mean();
        const Text state =
            Text::tr("Step %1: %2 on new chains, where counting gets %3 and Bayes %4.")
                .arg(frame.snapshot.step)
                .arg(Text::fixed(own, 2))
                .arg(Text::fixed(counts, 2))
                .arg(Text::fixed(bayes, 2));
        if (frame.snapshot.step < settings.count("transformer_steps") || !silence.heads.empty())
            return evidence::sentences({state, silence.remark(frame.snapshot.model->config)});
        const bool hasMemorised =
            frame.seen && exact.memory && live::intervalOf(frame.fresh.loss).low > counts &&
            exact.memory->loss.mean() < counts &&
            live::intervalOf(frame.seen->loss).high < (counts + exact.memory->loss.mean()) / 2;
        const Text reason =
            hasMemorised
                ? Text::tr("It has memorised its pool, and that misleads it on new chains.")
            : counts - bayes < 0.02 ? Text::tr("Here the order of the symbols tells little.")
            : live::aboveMidway(own, counts, bayes) < 0 ? Text()
            : settings.count("layers") == 1
                ? Text::tr("One layer cannot look up what followed a symbol before.")
            : frame.seen && live::intervalOf(frame.seen->loss).high < own - 0.05
                ? Text::tr("It has not learned the rule. Try more chains or more steps.")
                : Text::tr(
                      "It has not learned the rule. Try more steps, more width or another rate.");
        return evidence::sentences({state, reason});
    }

    Figure loss(std::span<const InductionFrame> frames) const {
        Series fresh{"fresh", Text::tr("New chains"), Series::Kind::Line, {.weight = 1.3}};
        Series seen{"seen", Text::tr("Its own pool"), Series::Kind::Line, {.hue = Hue::Vermilion}};
        for (const InductionFrame& frame : frames) {
            const auto step = static_cast<double>(frame.snapshot.step);
            fresh.add(step, frame.fresh.loss.mean(), live::intervalOf(frame.fresh.loss));
            if (frame.seen)
                seen.add(step, frame.seen->loss.mean(), live::intervalOf(frame.seen->loss));
        }
        Figure figure{
            .id = "loss",
            .title = Text::tr("Loss as it trains"),
            .caption = verdict(frames.back()),
            .x = live::stepAxis(settings),
            .y = {.title = Text::tr("Loss (nats)")},
            .series = {fresh,
                       Series::level("unigram", Text::tr("Counting"), exact.counts.loss.mean(),
                                     {.hue = Hue::Grey, .dash = Dash::DashDotted, .weight = 0.8}),
                       Series::level("bayes", Text::tr("Bayes"), exact.bayes.loss.mean(),
                                     {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.7})}};
        if (exact.memory)
            figure.series.insert(
                figure.series.end(),
                {seen,
                 Series::level("memorising", Text::tr("Memorising"), exact.memory->loss.mean(),
                               {.hue = Hue::Vermilion, .dash = Dash::Dotted, .weight = 0.7})});
        return figure;
    }

    Figure byPosition(const InductionFrame& frame) const {
        const auto curve = [](std::string id, Text name, const ChainScores& scores, Look look) {
            Series line{std::move(id), std::move(name), Series::Kind::Line, look};
            for (const Sample& step : scores.byStep)
                line.add(static_cast<double>(line.x.size() + 1), step.mean(),
                         live::intervalOf(step));
            return line;
        };
        const std::vector<Sample>& own = frame.fresh.byStep;
        return {
            .id = "context",
            .title = Text::tr("Learning within one new sequence"),
            .caption =
                Text::tr(
                    "With no more training, its loss goes from %1 after one symbol to %2 after %3.")
                    .arg(Text::fixed(own.front().mean(), 2))
                    .arg(Text::fixed(own.back().mean(), 2))
                    .arg(world.steps),
            .x = {.title = Text::tr("Symbols read"), .low = 1, .high = world.steps, .whole = true},
            .y = {.title = Text::tr("Loss (nats)")},
            .series = {curve("model", Text::tr("Transformer"), frame.fresh, {.weight = 1.3}),
                       curve("unigram", Text::tr("Counting"), exact.counts,
                             {.hue = Hue::Grey, .dash = Dash::DashDotted, .weight = 0.8}),
                       curve("bayes", Text::tr("Bayes"), exact.bayes,
                             {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.7})}};
    }

    Figure attention(const InductionFrame& frame) const {
        const lm::Model& model = *frame.snapshot.model;
        const Eigen::MatrixXd bayes = world.byBayes(walk.symbols);
        AttentionView view;
        learning::readTexts(
            model, silence.heads, 1, 1,
            [&](lm::Batch& batch, Count) { ChainWorld::add(batch, walk, 1); },
            [&](Count, const learning::Reading& read) {
                view = attentionViewOf(model.config, read.attention, silence);
                for (int step = 0; step < world.steps; ++step) {
                    int best = 0;
                    const double sure = read.probabilities.col(step).maxCoeff(&best);
                    view.tokens.push_back({symbolName(walk.symbols[step]), walk.symbols[step]});
                    view.predictions.push_back(
                        Text::tr("It predicts %1 with %2, to which Bayes gives %3.")
                            .arg(symbolName(best))
                            .arg(Text::percent(std::round(100 * sure) / 100))
                            .arg(Text::percent(std::round(100 * bayes(best, step)) / 100)));
                }
            },
            Workers());
        for (std::size_t head = 0; head < view.heads.size(); ++head)
            view.heads[head].role = roleInChains(frame.fresh, head);
        return {.id = "attention",
                .title = Text::tr("What each head reads"),
                .caption = Text::tr("Step %1, on a new chain. A good guess at the next symbol is "
                                    "what followed the same symbol before.")
                               .arg(frame.snapshot.step),
                .attention = view};
    }
};

Datum summariseInduction(const InductionFrame& last, const ExactScores& exact) {
    Datum summary;
    const auto addLoss = [&](const std::string& name, const std::optional<ChainScores>& scores) {
        summary.add(name, scores ? Datum(scores->loss.mean()) : Datum());
        summary.add(name + "_error", scores ? Datum(scores->loss.standardError()) : Datum());
    };
    addLoss("loss_fresh", last.fresh);
    addLoss("loss_seen", last.seen);
    addLoss("loss_unigram", exact.counts);
    addLoss("loss_bayes", exact.bayes);
    addLoss("loss_memorising", exact.memory);
    std::vector<Sample> previous;
    std::vector<Sample> induction;
    for (const learning::HeadHabits& head : last.fresh.heads) {
        previous.push_back(head.previous);
        induction.push_back(head.induction);
    }
    summary.addMeans("previous_token_score", previous);
    summary.addMeans("induction_score", induction);
    summary.addMean("induction_score_even", last.fresh.even.induction);
    return summary;
}

Result runInduction(const Settings& settings, const Context& context) {
    const ChainWorld world =
        live::chainWorld(settings, settings.count("chains"), stages::stream(settings, "pool"));
    const Stream tests = stages::stream(settings, "test chains");
    const Count trials = std::min(settings.count("trials"), live::mostTestChains);
    InductionFigures figures{settings, world, live::silenceOf(settings),
                             tellingWalk(world, stages::stream(settings, "shown chain"))};
    const auto exactly = [&](learning::ExactPredictor predictor, bool isFresh) {
        return scoreChains(predictor, world, isFresh, trials, tests, context.workers);
    };
    figures.exact = {exactly(&ChainWorld::byCounts, true), exactly(&ChainWorld::byBayes, true),
                     world.pool.empty() ? std::nullopt
                                        : std::optional(exactly(&ChainWorld::byMemory, false))};
    const auto measure = [&](const live::Snapshot& snapshot, bool isLast) {
        const Count count = isLast ? trials : std::min(trials, chainsPerFrame);
        const Count attended = isLast ? attendedAtTheEnd : attendedPerFrame;
        const auto score = [&](bool isFresh) {
            return scoreChains(*snapshot.model, figures.silence.heads, world, isFresh, count,
                               isFresh ? attended : 0, tests, context.workers);
        };
        return InductionFrame{snapshot, score(true),
                              world.pool.empty() ? std::nullopt : std::optional(score(false))};
    };
    live::Plan plan = live::chainsPlan(world, settings);
    plan.key = "induction " + settings.fingerprint(live::chainKeys() + Keys{"chains"});
    plan.testedTexts = world.pool.empty() ? trials : 2 * trials;
    auto [last, drawn] = live::watch(plan, settings, context, measure,
                                     std::bind_front(&InductionFigures::draw, &figures));
    return {.summary = summariseInduction(last, figures.exact),
            .figures = std::move(drawn),
            .notices = figures.silence.notices()};
}

Equation inductionEquation(const Settings& settings) {
    const double alpha = settings.real("concentration");
    return {Text::formula(R"(P(j | i) = \frac{c_{ij} + %1}{c_i + %2})")
                .arg(Text::number(alpha))
                .arg(Text::number(alpha * settings.integer("symbols"))),
            Text::tr("Bayes, the best possible predictor, uses how often $j$ has followed $i$; "
                     "“Counting” only how common $j$ is. Intervals are for this one model, on up "
                     "to 1,000 sequences. Click a head to silence it."),
            Text::tr("After Edelman et al. 2024"),
            Text::tr("Each sequence follows a new rule, a chain, for which symbol follows which. "
                     "Can a transformer learn to work that rule out?")};
}

Text effectOnInduction(const Settings& /*settings*/, const std::string& key) {
    if (key == "layers")
        return Text::tr("It takes two: the first notes each symbol's predecessor, and the second "
                        "looks for the places where that was the present symbol.");
    if (key == "chains")
        return Text::tr("A few chains are easier to memorise than the rule is to learn. At 0, "
                        "every sequence has a new one.");
    if (key == "concentration")
        return Text::tr(
            "The more even a chain is, the less its past tells of its future, even to Bayes.");
    if (key == "symbols" || key == "chain_length")
        return Text::tr("What counts is how often each symbol has been seen: the length over the "
                        "number of symbols.");
    if (key == "silence")
        return Text::tr("A silenced head adds nothing. What gets worse is what that head was for.");
    return {};
}

SummaryFields inductionFields() {
    constexpr auto withError = SummaryField::WithError;
    return {
        {"loss_fresh", Text::tr("Loss on new chains"),
         Text::tr("This is the transformer's expected cross-entropy for each symbol of a new "
                  "chain, in nats."),
         withError},
        {"loss_seen", Text::tr("Loss on the pool"),
         Text::tr("This is the same on the pool's chains. It is null with chains=0."), withError},
        {"loss_unigram", Text::tr("Loss of counting"),
         Text::tr("On new chains, predicting by the symbols' counts so far, plus one each, has "
                  "this loss."),
         withError},
        {"loss_bayes", Text::tr("Loss of Bayes"),
         Text::tr("On new chains, Bayes under the Dirichlet prior has this loss."), withError},
        {"loss_memorising", Text::tr("Loss of memorising"),
         Text::tr(
             "On the pool's chains, Bayes over the pool has this loss. It is null with chains=0."),
         withError},
        {"previous_token_score", Text::tr("Previous-token score"),
         Text::tr("For each head, layer by layer, this lists its mean attention to the previous "
                  "symbol."),
         withError},
        {"induction_score", Text::tr("Induction score"),
         Text::tr("This lists each head's mean attention to what followed the same symbol before, "
                  "where anything did."),
         withError},
        {"induction_score_even", Text::tr("Induction score by chance"),
         Text::tr("A head that attended evenly would have this score."), withError}};
}

} // namespace

Experiment inductionExperiment() {
    return {.name = "induction",
            .title = Text::tr("Induction"),
            .about = Text::tr("Trains a small transformer on Markov chains, and compares it with "
                              "three exact predictors."),
            .page = "induction",
            .section = Text::tr("Learning to learn"),
            .parameters = live::chainKeys() + Keys{"chains", "trials", "silence"},
            .figures = {"loss", "context", "attention"},
            .fields = inductionFields(),
            .mainField = "loss_fresh",
            .compute = runInduction,
            .memory = live::chainsBytes,
            .memoryKey = "transformer_width",
            .isJob = true,
            .hasTimeline = true,
            .views = {{Text::tr("Induction"),
                       inductionEquation,
                       {{"loss", "context"}, {"attention", "attention"}}}},
            .mainKeys = {"layers", "heads", "chains", "symbols", "chain_length", "concentration"},
            .effect = effectOnInduction};
}

} // namespace icl
