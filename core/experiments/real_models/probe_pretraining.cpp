#include "core/experiments/common/stages.h"
#include "core/experiments/context_length/length_stages.h"
#include "core/experiments/real_models/probes.h"
#include "core/tasks/pretraining.h"

namespace icl::jobs {
namespace {

/// The last two eighths of the text are held out, up to a limit, whatever is trained on.
lm::Pretraining splitText(Job& job, const lm::Tokens& text, Count longest) {
    constexpr Count mostHeldOut = 50000;
    constexpr Count devPlaces = 200;
    const Settings& settings = job.settings;
    const Count size = std::ssize(text);
    const Count part = std::min(size / 8, mostHeldOut);
    if (part < longest + 2)
        throw InputError(Text::tr("The text has %1 bytes, and a context of %2 needs %3. Choose a "
                                  "longer text, or lower gpt2_lengths.")
                             .arg(size)
                             .arg(longest)
                             .arg(8 * (longest + 2)));
    const Count trainSize = std::min(settings.count("examples"), size - 2 * part);
    if (trainSize <= longest)
        throw InputError(Text::tr("A context of %1 needs more than %1 bytes to train on. Raise "
                                  "examples (D), or lower gpt2_lengths.")
                             .arg(longest));
    if (trainSize < settings.count("examples"))
        job.note({Text::tr("The text has only %1 bytes to train on, besides those held out.")
                      .arg(trainSize)});
    const Stream stream = stages::stream(settings, "places");
    return {
        &text, trainSize,
        drawPlaces(size - 2 * part + longest, size - part, devPlaces, Random(stream, 1)),
        drawPlaces(size - part + longest, size, settings.count("gpt2_states"), Random(stream, 2)),
        settings.count("pretrain_steps")};
}

Figure pretrainingFigure(const LengthCurve& curve, const lm::Pretraining& recipe) {
    Series line{"loss",
                curve.runs[0].size() > 1 ? Text::tr("Mean of the repeats, ±1 s.e.")
                                         : Text::tr("Measured"),
                Series::Kind::Line,
                {.marker = Marker::Circle, .weight = 1.3}};
    for (std::size_t index = 0; index < curve.lengths.size(); ++index)
        stages::addWithError(line, curve.lengths[index], curve.loss(index), curve.error(index));
    Figure figure{.id = "curve",
                  .title = Text::tr("Held-out loss after pre-training"),
                  .x = stages::lengthAxis(curve.lengths),
                  .y = {.title = Text::tr("Loss (nats per byte)")},
                  .series = {line}};
    const std::optional<std::size_t> best = curve.best();
    if (!best)
        return figure;
    const int length = curve.lengths[*best];
    figure.series.push_back(
        Series::upright("best", Text::tr("Best length"), length, Look::guide()));
    const std::optional<Interval> range = curve.bestRange();
    const Interval level = range.value_or(Interval());
    const Text claim =
        curve.lengths.size() == 1 ? Text::tr("Only $l$ = %1 was tried.")
        : !range
            ? Text::tr("The loss is least at $l$ = %1, but one repeat does not show the noise.")
        : level.low < level.high
            ? Text::tr(
                  "The loss is least at $l$ = %1, but lengths from %2 to %3 are within the noise.")
            : Text::tr("The loss is least at $l$ = %1.");
    figure.caption = Text::joined(
        {claim.arg(length).arg(Text::number(level.low, 4)).arg(Text::number(level.high, 4)),
         Text::tr("Trained on %1 bytes, and tested at $N$ = %2 places.")
             .arg(recipe.trainSize)
             .arg(std::ssize(recipe.testPlaces))},
        " ");
    return figure;
}

} // namespace

Result probePretraining(const Settings& settings, const Context& context) {
    constexpr Count longestContext = 1024;
    constexpr Count mostRepeats = 1000;
    if (settings.count("repeats") > mostRepeats)
        throw InputError(
            Text::tr("Pre-training takes at most %1 repeats. Lower repeats.").arg(mostRepeats));
    Job job(settings, context);
    const std::vector<int> lengths = fittingLengths(job, longestContext);
    const std::string text = readText(job);
    lm::Tokens bytes(text.size());
    std::transform(text.begin(), text.end(), bytes.begin(),
                   [](unsigned char byte) { return byte; });
    const lm::Pretraining recipe = splitText(job, bytes, lengths.back());

    const std::size_t count = lengths.size();
    const Count runs = settings.count("repeats") * std::ssize(lengths);
    const std::string stem =
        "pre-training " + sha256(text) +
        settings.fingerprint({"seed", "gpt2_states", "examples", "pretrain_steps"}) +
        std::to_string(lengths.back());
    const auto keyOf = [&](Count run) {
        return stem + " " + std::to_string(lengths[run % count]) + " " +
               std::to_string(run / count);
    };
    LengthCurve curve{.lengths = lengths,
                      .bayesRisk = std::vector<double>(count),
                      .runs =
                          std::vector(count, std::vector<double>(settings.count("repeats"), NAN))};
    std::vector<std::vector<double>> bestSteps = curve.runs;
    std::vector<Count> missing;
    const auto record = [&](Count run, const std::vector<double>& outcome) {
        curve.runs[run % count][run / count] = outcome.at(0);
        bestSteps[run % count][run / count] = outcome.at(1);
    };
    for (Count run = 0; run < runs; ++run) {
        const auto kept = job.store.numbers(keyOf(run));
        const double operations = recipe.operations(lengths[run % count]);
        job.plan(operations, kept ? operations : 0);
        kept ? record(run, *kept) : missing.push_back(run);
    }
    const Workers& workers = context.workers;
    constexpr double efficiency = 0.45; // Products this small run no faster.
    job.start(workers.threads() *
                      lm::Pretraining::config(longestContext).workingBytes(true, longestContext) +
                  5.0 * static_cast<double>(text.size()),
              0, efficiency);

    std::mutex mutex;
    workers.forEach(std::ssize(missing), [&](Count index) {
        const Count run = missing[index];
        const lm::Pretraining::Outcome outcome =
            recipe.run(lengths[run % count],
                       stages::stream(settings, "pre-training").branch(run / std::ssize(lengths)),
                       workers.withThreads(1), [&](double operations) {
                           job.advance(Text::tr("Pre-training"), operations);
                       });
        const std::vector<double> numbers{outcome.loss, static_cast<double>(outcome.bestStep)};
        job.store.keep(keyOf(run), numbers);
        const std::lock_guard lock(mutex);
        record(run, numbers);
        context.show([&] { return Result{.figures = {pretrainingFigure(curve, recipe)}}; });
    });

    std::vector<Sample> losses;
    std::vector<double> steps;
    for (std::size_t index = 0; index < count; ++index) {
        losses.push_back(curve.approximation(index));
        steps.push_back(Sample::of(bestSteps[index]).mean());
    }
    Datum& summary = job.result.summary = Datum::Record{{"lengths", lengths}};
    summary.addMeans("loss", losses);
    summary.add("best_length", lengths[curve.best().value_or(0)]);
    summary.add("best_length_interval", curve.bestRange());
    summary.add("best_step", steps);
    summary.add("training_bytes", recipe.trainSize);
    if (context.detail != Detail::Summary)
        job.result.figures = {pretrainingFigure(curve, recipe)};
    return job.finish();
}

} // namespace icl::jobs
