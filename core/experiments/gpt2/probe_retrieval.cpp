#include "core/experiments/gpt2/probes.h"
#include "core/experiments/gpt2/testing.h"
#include "core/experiments/length_stages.h"
#include "core/experiments/stages.h"
#include "core/gpt2/retrieval.h"

namespace icl::jobs {
namespace {

struct Recall {
    std::vector<int> lengths;
    std::vector<Share> right; ///< for the lengths that are finished
    std::vector<Share> visible;

    /// Of equals, the shortest.
    std::size_t best() const {
        return std::max_element(right.begin(), right.end(),
                                [](const Share& a, const Share& b) { return a.hits < b.hits; }) -
               right.begin();
    }
};

Figure recallFigure(const Recall& recall) {
    Series right{"accuracy",
                 Text::tr("Right answers"),
                 Series::Kind::Line,
                 {.marker = Marker::Circle, .weight = 1.3}};
    Series visible{"visible",
                   Text::tr("Fact in view"),
                   Series::Kind::Line,
                   {.hue = Hue::Orange, .dash = Dash::Dashed}};
    for (std::size_t index = 0; index < recall.right.size(); ++index) {
        right.add(recall.lengths[index], recall.right[index]);
        visible.add(recall.lengths[index], recall.visible[index].value());
    }
    const Share& best = recall.right[recall.best()];
    const Share& last = recall.right.back();
    const Text caption =
        recall.best() + 1 == recall.right.size()
            ? Text::tr("The longest context does best, with %2.")
        : last.interval().high < best.interval().low
            ? Text::tr("$l$ = %1 does best, with %2. The longest falls to %3.")
            : Text::tr("$l$ = %1 does best, with %2, but the longest is within the noise at %3.");
    return {
        .id = "curve",
        .title = Text::tr("Recalling a fact"),
        .caption = caption.arg(recall.lengths[recall.best()])
                       .arg(Text::percent(best.value()))
                       .arg(Text::percent(last.value())),
        .x = stages::lengthAxis(recall.lengths),
        .y = {.title = Text::tr("Share of questions"), .low = 0, .high = 1},
        .series = {right, visible,
                   Series::level("chance", Text::tr("Chance"),
                                 1.0 / static_cast<double>(gpt2::RetrievalTrial::things().size()),
                                 Look::guide())}};
}

} // namespace

Result probeRetrieval(const Settings& settings, const Context& context) {
    Workbench bench(settings, context);
    std::vector<gpt2::Tokens> answers;
    Count longestAnswer = 0;
    for (const std::string& thing : gpt2::RetrievalTrial::things())
        longestAnswer = std::max<Count>(
            longestAnswer, std::ssize(answers.emplace_back(bench.tokenizer().encode(" " + thing))));
    Recall recall{fittingLengths(bench, bench.shape().window + 1 - longestAnswer)};
    std::vector<gpt2::RetrievalTrial> trials(settings.count("gpt2_states"));
    const double queryBytes = sizeof(gpt2::Token) *
                              static_cast<double>(trials.size() * answers.size()) *
                              (recall.lengths.back() + 30.0);
    requireRoom(bench.inferenceBytes() + queryBytes);
    context.workers.forEach(std::ssize(trials), [&](Count trial) {
        trials[trial] = gpt2::RetrievalTrial::draw(
            bench.tokenizer(), recall.lengths.back(), settings.real("locality"),
            Random(stages::stream(settings, "retrieval"), trial));
    });
    // One length's queries at a time are in memory.
    std::vector<gpt2::Query> queries(trials.size());
    const auto sittingAt = [&](int length) {
        context.workers.forRanges(std::ssize(trials), 64, [&](Count first, Count end) {
            for (Count trial = first; trial < end; ++trial) {
                const gpt2::Tokens& text = trials[trial].text;
                queries[trial].clear();
                for (const gpt2::Tokens& answer : answers)
                    queries[trial].push_back({{text.end() - length, text.end()}, answer});
            }
        });
        return Sitting(bench, {{}, queries}, bench.folder().identity());
    };
    for (const int length : recall.lengths)
        sittingAt(length).plan();
    bench.start(bench.inferenceBytes() + queryBytes);

    for (const int length : recall.lengths) {
        Sitting sitting = sittingAt(length);
        if (!sitting.isFinished())
            sitting.sit(bench.network(), Text::tr("Reading with $l$ = %1").arg(length));
        const gpt2::Predictions predictions = sitting.predictions();
        Share& right = recall.right.emplace_back(Share{0, std::ssize(trials)});
        Share& visible = recall.visible.emplace_back(right);
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            right.hits += predictions[trial] == trials[trial].answer ? 1 : 0;
            visible.hits += trials[trial].distance <= length ? 1 : 0;
        }
        context.show([&] { return Result{.figures = {recallFigure(recall)}}; });
    }

    Datum::List accuracy;
    Datum::List intervals;
    Datum::List visible;
    for (std::size_t index = 0; index < recall.lengths.size(); ++index) {
        accuracy.emplace_back(recall.right[index].value());
        intervals.emplace_back(recall.right[index].interval());
        visible.emplace_back(recall.visible[index].value());
    }
    bench.result.summary = Datum::Record{{"lengths", recall.lengths},
                                         {"accuracy", accuracy},
                                         {"accuracy_interval", intervals},
                                         {"visible", visible},
                                         {"best_length", recall.lengths[recall.best()]}};
    if (context.detail != Detail::Summary)
        bench.result.figures = {recallFigure(recall)};
    return bench.finish();
}

} // namespace icl::jobs
