#include "core/experiments/concepts/theorem_case.h"

namespace icl {
namespace {

constexpr Count needTrials = 4000;

/// Returns a power of ten, so that the axes hold still while a slider moves.
double axisEnd(double least, double current, std::optional<double> minimum, double most) {
    const double wanted = std::max({least, current, 2 * minimum.value_or(0)});
    return std::min(most, std::pow(10.0, std::ceil(std::log10(wanted))));
}

} // namespace

std::vector<Count> logGrid(double last, int points) {
    std::vector<Count> grid{0};
    for (int point = 1; point <= points; ++point) {
        const Count value = std::llround(std::expm1(std::log1p(last) * point / points));
        if (value > grid.back())
            grid.push_back(value);
    }
    return grid;
}

TheoremCase::TheoremCase(const Settings& settings)
    : named(stages::taskWorld(settings)), theorem(named.world),
      sequences(settings.count("task_sequences")), contexts(settings.count("contexts")),
      samples(static_cast<double>(sequences) * named.world.tasks()),
      n(static_cast<double>(contexts)) {}

Axis TheoremCase::samplesAxis() const {
    return {.title = Text::tr("Pre-training sequences, $n_1H$"),
            .low = 0,
            .high = axisEnd(1000, samples, theorem.minPretrainingSamples(),
                            mostSequences * named.world.tasks()),
            .scale = Scale::Counts,
            .whole = true};
}

Axis TheoremCase::contextsAxis() const {
    return {Text::tr("Examples, $n$"), 0, axisEnd(100, n, theorem.minContexts(), mostContexts),
            Scale::Counts, true};
}

Text TheoremCase::demand() const {
    const auto leastSamples = theorem.minPretrainingSamples();
    const auto leastContexts = theorem.minContexts();
    if (theorem.epsilon == 0)
        return Text::tr("Assumption 5 fails: the target has no one likeliest topic.");
    if (!leastContexts)
        return Text::tr("Assumption 6 fails: the concepts are too alike to tell apart.");
    if (!leastSamples)
        return (theorem.c1 > 0
                    ? Text::tr("Assumption 6 fails: the tasks favour “%1” over the target.")
                    : Text::tr("Assumption 6 fails: the tasks favour “%1” as much as the target."))
            .arg(named.concepts[theorem.strongestRival]);
    return Text::tr("The theorem asks for %1 sequences and $n$ = %2.")
        .arg(Text::number(*leastSamples, *leastSamples < 1e6 ? 6 : 3))
        .arg(Text::number(*leastContexts, *leastContexts < 1e6 ? 6 : 3));
}

RealNeeds RealNeeds::of(const TheoremCase& at, const Settings& settings, const Context& context) {
    const Count trials = std::min(settings.count("trials"), needTrials);
    if (trials < SampleNeed::fewestTrials)
        return {.isKnown = false};
    double probes = 0;
    const auto agreement = [&](Count pretraining, Count examples) {
        // The number of probes is not known beforehand, but is seldom above forty.
        context.progress(Text::tr("Finding what is really needed"), std::min(0.95, probes++ / 40));
        return posteriorAgreement(at.named.world, {{pretraining}, {examples}}, trials,
                                  stages::stream(settings, "need"), context.workers)[0];
    };
    // Each need holds the other size fixed, so one slider leaves one of them as it was.
    const auto search = [&](const char* fixed, const std::function<Share(Count)>& agreementAt,
                            double most) {
        return *context.cache.get<SampleNeed>(
            "need " + std::to_string(trials) + settings.fingerprint({"seed", fixed}) +
                at.named.fingerprint,
            sizeof(SampleNeed), context.workers, [&](const Cache::Observer<SampleNeed>&) {
                return sampleNeed(agreementAt, static_cast<Count>(most));
            });
    };
    RealNeeds needs;
    // The map's caption tells of only one of the two.
    const bool isBrief = context.detail == Detail::Headline;
    if (!isBrief || at.theorem.minPretrainingSamples())
        needs.sequences = search(
            "contexts", [&](Count size) { return agreement(size, at.contexts); },
            TheoremCase::mostSequences);
    if (!isBrief || !needs.sequences.size)
        needs.contexts = search(
            "task_sequences", [&](Count size) { return agreement(at.sequences, size); },
            TheoremCase::mostContexts);
    return needs;
}

} // namespace icl
