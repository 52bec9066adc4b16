#include "core/base/bundled.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/experiments/context_length/entropy_parts.h"
#include "core/experiments/context_length/length_stages.h"
#include "core/experiments/real_models/probes.h"

#include <set>

namespace icl {

std::string jobs::readText(Job& job) {
    constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    const std::string source = job.settings.text("text");
    if (source == bundled::text)
        return std::string(bundled::file("texts/" + source + ".txt"));
    if (std::error_code ignored; !std::filesystem::exists(toPath(source), ignored))
        throw FileError(
            Text::tr("There is no file “%1”. Check the path, or use the bundled text: %2.")
                .arg(source)
                .arg(bundled::text));
    return fromFiles([&] {
        return decodeText(readFile(toPath(source), mostBytes), source,
                          job.settings.text("encoding"));
    });
}

std::vector<int> jobs::fittingLengths(Job& job, Count window) {
    std::vector<int> lengths = stages::lengths(job.settings, "gpt2_lengths");
    if (lengths[0] > window)
        throw InputError(
            Text::tr("The model can see at most %1 tokens. Lower gpt2_lengths.").arg(window));
    if (std::erase_if(lengths, [&](int length) { return length > window; }) > 0)
        job.note({Text::tr("The model can see at most %1 tokens, so longer lengths are left out.")
                      .arg(window)});
    return lengths;
}

std::vector<Count> jobs::drawPlaces(Count first, Count end, Count count, Random random) {
    // Floyd's method needs no list of all places.
    std::set<Count> places;
    for (Count top = end - std::min(count, end - first); top < end; ++top) {
        if (!places.insert(first + random.below(static_cast<int>(top - first + 1))).second)
            places.insert(top);
    }
    return {places.begin(), places.end()};
}

namespace {

Result runGpt2Context(const Settings& settings, const Context& context) {
    const std::string probe = settings.text("probe");
    return (probe == "text"       ? jobs::probeText
            : probe == "pretrain" ? jobs::probePretraining
                                  : jobs::probeRetrieval)(settings, context);
}

Keys idleInGpt2Context(const Settings& settings) {
    const Keys pretraining{"examples", "repeats", "pretrain_steps", "gpt2_steps"};
    const std::string probe = settings.text("probe");
    if (probe == "text")
        return pretraining + Keys{"locality"};
    if (probe == "retrieval")
        return pretraining + Keys{"text", "encoding", "bandwidth"};
    return Keys{"model", "locality", "bandwidth"} +
           (settings.isSet("pretrain_steps") ? Keys{"gpt2_steps"} : Keys());
}

Equation gpt2ContextEquation(const Settings& settings) {
    const std::string probe = settings.text("probe");
    if (probe == "retrieval")
        return {
            Text::formula("P(j ≥ x) = x^{−%1}").arg(Text::number(settings.real("locality"))),
            Text::tr(
                "A text says what each box holds, and ends by asking about the $j$-th "
                "fact from its end. The model sees the whole facts that fit in $l$ tokens: more "
                "context brings that fact into view, and also more facts to confuse it with."),
            Text::tr("Shi et al., poster, after RULER"),
            Text::tr("Does a real model gain from a longer context, and can it still find what it "
                     "needs there?")};
    const Text point =
        Text::tr("Does a real model predict text better when it may look further back?");
    const Text loss =
        Text::formula(R"(\text{%1}(l) = −\frac{1}{N} \sum_t \text{ln} P(x_t | x_{t−l} … x_{t−1}))")
            .arg(Text::tr("loss"));
    if (probe == "text")
        return {
            loss,
            Text::tr(
                "GPT-2 predicts the same tokens of the text, and sees only the $l$ before each."),
            Text::tr("Shi et al., poster §4"), point};
    return {loss,
            Text::tr("At each length a small GPT learns from up to %1 bytes of the text, and "
                     "is tested on its end.")
                .arg(settings.count("examples")),
            Text::tr("Shi et al., poster, after OpenWebText"), point};
}

SummaryFields gpt2ContextFields() {
    const SummaryFields shared{
        {"best_length", Text::tr("Best length"),
         Text::tr("This length has the least loss, or with probe=retrieval the highest accuracy. "
                  "Only probe=pretrain gives the interval, which spans the lengths that cannot be "
                  "told from it."),
         SummaryField::WithInterval},
        {"loss", Text::tr("Loss"),
         Text::tr("This lists the mean cross-entropy at the places tested, in nats per token, or "
                  "per byte with probe=pretrain. It is absent with probe=retrieval."),
         SummaryField::WithError}};
    const SummaryFields ofText{
        {"entropy", Text::tr("Entropy"),
         Text::tr("This lists the entropy of the model's final hidden states, in nats."),
         SummaryField::WithError},
        {"fit_c", Text::formula("$C$"),
         Text::tr("This is C of the power law C + A·l^−α that fits the losses, in nats. It is null "
                  "with fewer than three lengths."),
         SummaryField::WithError},
        {"fit_a", Text::formula("$A$"),
         Text::tr("This is A of that law, in nats, and is null when C is."),
         SummaryField::WithError},
        {"fit_alpha", Text::formula("$α$"),
         Text::tr("This is α of that law, and is null when C is. At its limits, 0.01 and 5, the "
                  "losses do not settle a law."),
         SummaryField::WithError}};
    const SummaryFields ofPretraining{
        {"best_step", Text::tr("Best step"),
         Text::tr("This lists the step at which the dev loss was least and the loss was taken, as "
                  "the mean over the repeats.")},
        {"training_bytes", Text::tr("Training bytes"),
         Text::tr("Each small GPT learns from this many bytes of the text.")}};
    const SummaryFields ofRetrieval{
        {"accuracy", Text::tr("Accuracy"),
         Text::tr("This lists the share of the questions that are answered rightly."),
         SummaryField::SampledShare},
        {"visible", Text::tr("Fact in view"),
         Text::tr("This lists the share of the questions whose fact lies within the context."),
         SummaryField::Share}};
    return stages::lengthsFields() + shared +
           stages::onlyWith("probe=text", ofText + bandwidthFields() + lineFields()) +
           stages::onlyWith("probe=pretrain", ofPretraining) +
           stages::onlyWith("probe=retrieval", ofRetrieval);
}

} // namespace

Experiment gpt2ContextExperiment() {
    return {.name = "gpt2-context",
            .title = Text::tr("GPT-2 context"),
            .about = Text::tr("Measures what context length is worth to a real model: on your "
                              "text, in pre-training, and in recalling a fact."),
            .page = "gpt2-context",
            .parameters = {"seed", "probe", "model", "text", "encoding", "gpt2_lengths",
                           "gpt2_states", "bandwidth", "locality", "examples", "repeats",
                           "pretrain_steps", "gpt2_steps"},
            .figures = {"curve", "entropy", "fit"},
            .fields = gpt2ContextFields(),
            .mainField = "best_length",
            .compute = runGpt2Context,
            .idle = idleInGpt2Context,
            .isJob = true,
            .views = {{Text::tr("GPT-2 context"), gpt2ContextEquation}},
            .ownGroup = "probes",
            .outputs = [](const Settings& settings) {
                return settings.text("probe") == "text" ? Keys{"states.npy", "places.csv"} : Keys();
            }};
}

} // namespace icl
