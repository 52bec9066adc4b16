#include "core/base/bundled.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/experiments/context_length/entropy_parts.h"
#include "core/experiments/context_length/length_stages.h"
#include "core/experiments/real_models/probes.h"
#include "core/experiments/real_models/recall_report.h"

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
    const Keys retrieval{"locality", "facts", "other_models"};
    const std::string probe = settings.text("probe");
    if (probe == "text")
        return pretraining + retrieval;
    if (probe == "retrieval")
        return pretraining + Keys{"text", "encoding", "bandwidth"};
    return retrieval + Keys{"model", "ablate", "bandwidth"} +
           (settings.isSet("pretrain_steps") ? Keys{"gpt2_steps"} : Keys());
}

Equation gpt2ContextEquation(const Settings& settings) {
    const std::string probe = settings.text("probe");
    if (probe == "retrieval")
        return {
            Text::formula("P(x) ∝ (1 − x/%1)^{%2}")
                .arg(settings.count("facts"))
                .arg(Text::number(settings.real("locality"))),
            Text::tr(
                "Lines such as “Alice Paris” are followed by the name that lies $x$ from their "
                "end. The model sees the last $l$ lines: more of them bring that fact into "
                "view, and also more facts to confuse it with."),
            Text::tr("Shi et al., poster, after RULER"),
            Text::tr("Can a longer context make a real model worse? Move $γ$, which says how near "
                     "the end the needed fact tends to be.")};
    const Text point =
        Text::tr("Does a real model predict text better when it may look further back?");
    const Text loss =
        Text::formula(R"(\text{%1}(l) = −\frac{1}{N} \sum_t \text{ln} P(x_t | x_{t−l} … x_{t−1}))")
            .arg(Text::tr("loss"));
    if (probe == "text")
        return {loss,
                Text::tr("The model predicts the same tokens of the text, and sees only the $l$ "
                         "before each."),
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
                  "The interval spans the lengths that cannot be told from it, and is absent with "
                  "probe=text."),
         SummaryField::WithInterval},
        {"loss", Text::tr("Loss"),
         Text::tr("This lists the mean cross-entropy at the places tested, in nats per token, or "
                  "per byte with probe=pretrain. It is absent with probe=retrieval."),
         SummaryField::WithError}};
    const SummaryFields ofText{
        {"entropy", Text::tr("Entropy"),
         Text::tr("This lists the entropy of the model's final hidden states, in nats."),
         SummaryField::WithError},
        {"top_three_share", Text::tr("Variance in three coordinates"),
         Text::tr("This lists the share of the states' variance that lies in their three widest "
                  "coordinates."),
         SummaryField::Share},
        {"scaled_entropy", Text::tr("Entropy of scaled states"),
         Text::tr(
             "This lists the entropy once each coordinate is scaled to a variance of 1. It has "
             "its own automatic bandwidth."),
         SummaryField::WithError},
        {"scaled_slope", Text::tr("Slope, for scaled states"),
         Text::tr("This is the same as slope, for that entropy."), SummaryField::WithError},
        {"scaled_correlation", Text::tr("Correlation, for scaled states"),
         Text::tr("This is the same as correlation, for that entropy."), SummaryField::WithError},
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
         Text::tr(
             "This lists the share of the questions that are answered rightly, when the fact's "
             "distance follows the locality. The interval is over the lists of facts."),
         SummaryField::SampledShare},
        {"visible", Text::tr("Fact in view"),
         Text::tr("This lists the share of the questions whose fact lies within the context."),
         SummaryField::Share},
        {"fall", Text::tr("Harm of the longest context"),
         Text::tr(
             "This is the accuracy at the best length less that at the longest, paired by list."),
         SummaryField::WithInterval},
        {"others", Text::tr("Other models"),
         Text::tr("For each of other_models, this lists a record of its accuracy, best_length and "
                  "fall, with their intervals. Its less_harm is the first model's fall less its "
                  "own, paired by list.")}};
    return stages::lengthsFields() + shared +
           stages::onlyWith("probe=text", ofText + bandwidthFields() + lineFields()) +
           stages::onlyWith("probe=pretrain", ofPretraining) +
           stages::onlyWith("probe=retrieval", ofRetrieval);
}

} // namespace

Experiment gpt2ContextExperiment() {
    return {
        .name = "gpt2-context",
        .title = Text::tr("Real context"),
        .about = Text::tr("Measures what context length is worth to a real model: on your "
                          "text, in pre-training, and in recalling a fact."),
        .page = "gpt2-context",
        .parameters = {"seed", "probe", "model", "text", "encoding", "gpt2_lengths", "gpt2_states",
                       "bandwidth", "locality", "examples", "repeats", "pretrain_steps",
                       "gpt2_steps", "facts", "other_models", "ablate"},
        .figures = {"curve", "entropy", "fit", "scaled-fit", "locality", "recall"},
        .fields = gpt2ContextFields(),
        .mainField = "best_length",
        .compute = runGpt2Context,
        .idle = idleInGpt2Context,
        .isJob = true,
        .prepared = {{},
                     {"probe=pretrain"},
                     {"probe=retrieval"},
                     {"probe=retrieval", "model=EleutherAI/pythia-70m",
                      "other_models=EleutherAI/pythia-160m,EleutherAI/pythia-410m"},
                     {"probe=retrieval",
                      "other_models=distilbert/distilgpt2,openai-community/gpt2-medium"}},
        .restate =
            [](const Datum& basis, const Settings& settings) {
                return jobs::Recall::from(basis).report(settings);
            },
        .restatedKeys = {"locality"},
        .views = {{Text::tr("Real context"), gpt2ContextEquation}},
        .ownGroup = "probes",
        .mainKeys = {"probe", "model", "other_models", "locality", "examples"},
        .outputs =
            [](const Settings& settings) {
                return settings.text("probe") == "text" ? Keys{"states.npy", "places.csv"} : Keys();
            }};
}

} // namespace icl
