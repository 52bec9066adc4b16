#include "core/experiments/stacked_prompts/prediction_figures.h"

#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/lexicon.h"

namespace icl {
namespace {

const std::array<std::string, 2> contextSuffixes{"_plain", "_icl"};

Figure histogram(const std::vector<Share>& plain, const std::vector<Share>& stacked, Text chance) {
    Series without{"plain", Text::tr("Without examples"), Series::Kind::Bars, {.hue = Hue::Grey}};
    Series with{"context", Text::tr("With examples"), Series::Kind::Bars};
    for (std::size_t index = 0; index < plain.size(); ++index) {
        without.add(static_cast<double>(index), plain[index]);
        with.add(static_cast<double>(index), stacked[index]);
    }
    const auto size = static_cast<double>(plain.size());
    return {.x = {.low = -0.6, .high = size - 0.4, .whole = true},
            .y = {.title = Text::tr("Share of queries"), .low = 0, .high = 1},
            .series = {without, with,
                       Series::level("chance", std::move(chance), 1 / size, Look::guide())}};
}

/// Says whether the query has all the attention, so that the two sets of bars show one thing.
bool isQueryAlone(const PromptTrials& prompts) {
    return prompts.weights.back() == 1;
}

/// Chooses a wording by whether the two intervals are apart.
Text change(const Share& before, const Share& after, const Text& up, const Text& down,
            const Text& same) {
    const int side = evidence::change(before, after);
    const Text& pattern = side > 0 ? up : side < 0 ? down : same;
    return pattern.arg(Text::percent(before.value()))
        .arg(Text::percent(after.value()))
        .arg(after.trials);
}

} // namespace

Figure topicsFigure(const std::vector<Predictions>& seen, const PromptTrials& prompts) {
    const int target = prompts.model.target;
    const Predictions& plain = seen[0];
    const Predictions& stacked = seen[1];
    Figure topics = histogram(plain.topics, stacked.topics, Text::tr("Chance, 1/$T$"));
    topics.id = "topics";
    topics.title = Text::tr("Whole words right, and topics");
    topics.x = {.categories = lexicon::topicNames(prompts.model.language.topics)};
    topics.headline = Text::percent(stacked.words.value());
    const Text words =
        change(plain.words, stacked.words,
               Text::tr("Examples lift whole words from %1 right to %2 ± %4."),
               Text::tr("Examples lower whole words from %1 right to %2 ± %4."),
               isQueryAlone(prompts)
                   ? Text::tr("With no example to attend to, %2 of whole words are right.")
                   : Text::tr("No clear gain: whole words go from %1 right to %2 ± %4."))
            .arg(Text::percent((stacked.words.interval().high - stacked.words.interval().low) / 2));
    topics.caption =
        evidence::sentences({words, Text::tr("Topic (%1): %2. Class: %3.")
                                        .arg(lexicon::topicName(target))
                                        .arg(Text::percent(stacked.topics[target].value()))
                                        .arg(Text::percent(stacked.classes[0].value()))});
    return topics;
}

Figure classesFigure(const std::vector<Predictions>& seen, const PromptTrials& prompts) {
    const Predictions& plain = seen[0];
    const Predictions& stacked = seen[1];
    Figure classes = histogram(plain.classes, stacked.classes, Text::tr("Chance, 1/$K$"));
    classes.id = "classes";
    classes.title = Text::tr("Predicted class");
    classes.x.title = Text::tr("The query's own class (0), and the others");
    classes.caption = change(plain.classes[0], stacked.classes[0],
                             Text::tr("Context lifts the right class from %1 to %2 of %3 queries."),
                             Text::tr("Context drags the right class from %1 to %2 of %3 queries."),
                             isQueryAlone(prompts)
                                 ? Text::tr("With no example to attend to, the class is %1 right.")
                                 : Text::tr("The class is %1 right alone, and %2 with context."));
    return classes;
}

void addAccuracies(Datum& summary, const std::vector<Predictions>& seen, int target) {
    for (const int index : {0, 1})
        summary.addShare("topic_accuracy" + contextSuffixes[index], seen[index].topics[target]);
    for (const int index : {0, 1})
        summary.addShare("class_accuracy" + contextSuffixes[index], seen[index].classes[0]);
    for (const int index : {0, 1})
        summary.addShare("word_accuracy" + contextSuffixes[index], seen[index].words);
}

SummaryFields accuracyFields() {
    return {
        {"topic_accuracy_plain", Text::tr("Topic accuracy, without context"),
         Text::tr("Without context, this share of the queries get the target topic."),
         SummaryField::SampledShare},
        {"topic_accuracy_icl", Text::tr("Topic accuracy, with context"),
         Text::tr("After the context examples, this share of the queries get the target topic."),
         SummaryField::SampledShare},
        {"class_accuracy_plain", Text::tr("Class accuracy, without context"),
         Text::tr("Without context, this share of the queries get the class of their first word."),
         SummaryField::SampledShare},
        {"class_accuracy_icl", Text::tr("Class accuracy, with context"),
         Text::tr("After the context examples, this share of the queries get the class of their "
                  "first word."),
         SummaryField::SampledShare},
        {"word_accuracy_plain", Text::tr("Whole-word accuracy, without context"),
         Text::tr(
             "Without context, this share of the queries get both the topic and the class right."),
         SummaryField::SampledShare},
        {"word_accuracy_icl", Text::tr("Whole-word accuracy, with context"),
         Text::tr("After the context examples, this share of the queries get both right."),
         SummaryField::SampledShare}};
}

void addHistograms(Datum& summary, const std::vector<Predictions>& seen) {
    for (const int index : {0, 1}) {
        std::vector<double> shares;
        std::vector<Interval> intervals;
        for (const Share& share : seen[index].topics) {
            shares.push_back(share.value());
            intervals.push_back(share.interval());
        }
        summary.add("topic_histogram" + contextSuffixes[index], shares);
        summary.add("topic_histogram" + contextSuffixes[index] + "_interval", intervals);
    }
}

SummaryFields histogramFields() {
    return {
        {"topic_histogram_plain", Text::tr("Topic share, without context"),
         Text::tr(
             "For each topic from 0, this lists the share of queries that get it without context."),
         SummaryField::SampledShare},
        {"topic_histogram_icl", Text::tr("Topic share, with context"),
         Text::tr("For each topic from 0, this lists the share of queries that get it after the "
                  "context examples."),
         SummaryField::SampledShare}};
}

} // namespace icl
