#include "core/experiments/common/evidence.h"
#include "core/experiments/concepts/theorem_case.h"

#include <numbers>

namespace icl {
namespace {

constexpr Count curveTrials = 10000;

Text boundCaption(double logBound, const Share& failures) {
    const Text measured =
        Text::tr("This run fails in %1 of %2 draws.").arg(failures.hits).arg(failures.trials);
    const double decades = logBound / std::numbers::ln10;
    const Text bound = decades > -300
                           ? Text::number(std::exp(logBound), 2)
                           : Text::formula("$10^{%1}$").arg(Text::fixed(std::ceil(decades), 0));
    return Text::joined(
        {measured, logBound < 0
                       ? Text::tr("All that can be proved is a rate of at most %1.").arg(bound)
                       : Text::tr("The bound is 1: no help.")},
        " ");
}

} // namespace

Figure theoremExamplesFigure(const TheoremCase& at, const Settings& settings,
                             const Context& context) {
    const TaskWorld& world = at.named.world;
    const Axis x = at.contextsAxis();
    SampleGrid grid{{0}, logGrid(x.high.value_or(0), 14)};
    if (at.sequences > 0)
        grid.taskSequences.push_back(at.sequences);
    const Count trials = std::min(settings.count("trials"), curveTrials);
    const std::vector<Share> shares = posteriorAgreement(
        world, grid, trials, stages::stream(settings, "agreement"), context.workers);
    Series without{"untrained",
                   Text::tr("No pre-training"),
                   Series::Kind::Line,
                   {.hue = Hue::Grey, .marker = Marker::Square}};
    Series with{"trained",
                Text::formula("$n_1H$ = %1").arg(Text::number(at.samples)),
                Series::Kind::Line,
                {.marker = Marker::Circle}};
    for (std::size_t row = 0; row < grid.contexts.size(); ++row) {
        const std::size_t cell = row * grid.taskSequences.size();
        without.add(static_cast<double>(grid.contexts[row]), shares[cell]);
        if (at.sequences > 0)
            with.add(static_cast<double>(grid.contexts[row]), shares[cell + 1]);
    }
    double chance = 0;
    for (int topic = 0; topic < world.topics(); ++topic)
        chance += world.isRight(topic) ? 1.0 / world.topics() : 0;
    const Text caption =
        stages::hasOwnConcepts(settings)
            ? Text::tr(
                  "With no data at all it is %1 right, from its prior and the query's own words.")
        : shares[0].interval().low > chance
            ? Text::tr("With no data at all it is %1 right, above chance: the "
                       "query's own words are evidence too.")
            : Text::tr("With no data at all it is %1 right: the query's own words "
                       "are its only evidence.");
    Figure figure{.id = "examples",
                  .title = Text::tr("What each example adds"),
                  .caption = caption.arg(Text::percent(shares[0].value())),
                  .x = x,
                  .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
                  .series = {without, with,
                             Series::level("chance", Text::tr("Chance"), chance, Look::guide()),
                             Series::current({}, at.n)}};
    if (at.sequences == 0)
        figure.series.erase(figure.series.begin() + 1);
    return figure;
}

Figure theoremBoundFigure(const TheoremCase& at, const Share& agreement, const Settings& settings,
                          const Context& context) {
    const Axis x = at.samplesAxis();
    const double mostPerTask = std::ceil(x.high.value_or(0) / at.named.world.tasks());
    Series bound{"bound", Text::tr("Exact bound"), Series::Kind::Line, {.hue = Hue::Black}};
    for (const Count sequences : logGrid(mostPerTask, 48)) {
        context.workers.checkpoint();
        bound.add(static_cast<double>(sequences * at.named.world.tasks()),
                  std::exp(logFailureBound(at.named.world, sequences, at.contexts)));
    }

    const SampleGrid grid{logGrid(mostPerTask, 14), {at.contexts}};
    const Count trials = std::min(settings.count("trials"), curveTrials);
    const std::vector<Share> shares = posteriorAgreement(
        at.named.world, grid, trials, stages::stream(settings, "bound"), context.workers,
        [&](const std::vector<Share>& soFar) {
            context.progress(Text::tr("Varying $n_1$"),
                             static_cast<double>(soFar[0].trials) / static_cast<double>(trials));
        });
    Series measured{
        "measured", Text::tr("Measured"), Series::Kind::Points, {.marker = Marker::Circle}};
    for (std::size_t index = 0; index < shares.size(); ++index)
        measured.add(static_cast<double>(grid.taskSequences[index] * at.named.world.tasks()),
                     shares[index].complement());

    Figure figure{
        .id = "bound",
        .title = Text::tr("The bound against the measured failure rate"),
        .caption = evidence::sentences(
            {boundCaption(logFailureBound(at.named.world, at.sequences, at.contexts),
                          agreement.complement()),
             trials < agreement.trials ? evidence::trialsPerPoint(trials) : Text()}),
        .x = x,
        .y = {Text::tr("Failure rate"), 1e-8, 1, Scale::Log},
        .series = {bound, measured,
                   Series::current(Text::formula("$n_1H$ = %1").arg(Text::number(at.samples)),
                                   at.samples)}};
    if (const auto least = at.theorem.minPretrainingSamples())
        figure.series.push_back(
            Series::upright("min-samples", Text::tr("The theorem asks"), *least, Look::guide()));
    return figure;
}

} // namespace icl
