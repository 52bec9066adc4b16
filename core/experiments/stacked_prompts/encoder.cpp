#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/prediction_figures.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/platform/platform.h"
#include "core/worlds/topics/encoder/encoder_prompts.h"

#include <mutex>

namespace icl {
namespace {

/// Attention is measured on so many sequences.
constexpr Count spreadSequences = 200;

/// The two runs are indexed by whether they learn their attention.
template <typename Item>
using PerRun = std::array<Item, 2>;

struct EncoderRun {
    EncoderRecord record;
    Sample train;
    Sample dev;
    Sample devAveraged;
    Sample spread;
};

struct EncoderRuns {
    PerRun<EncoderRun> runs;
    Sample gap; ///< This is learned less uniform, sequence by sequence.
};

Keys encoderKeys() {
    return stages::sequenceKeys() +
           Keys{"steps", "batch_size", "learning_rate", "hidden", "encoder_block"};
}

EncoderShape encoderShape(const Settings& settings, bool learns) {
    return {vocabularySize(stages::wordModel(settings).language), settings.integer("hidden"),
            settings.integer("max_length"), settings.text("encoder_block") == "bert", learns};
}

void measureRuns(EncoderRuns& both, const SequenceSet& train, const SequenceSet& dev,
                 const Settings& settings, const Context& context) {
    const SequenceSet few{dev.model, std::min(dev.size, spreadSequences), dev.stream};
    PerRun<std::vector<double>> onDev;
    double passes = 0;
    for (const int learns : {0, 1}) {
        EncoderRun& run = both.runs[learns];
        const EncoderShape shape = encoderShape(settings, learns == 1);
        const auto losses = [&](const Eigen::VectorXf& weights, const SequenceSet& set) {
            context.progress(Text::tr("Measuring the losses"), passes++ / 6);
            return encoderLosses(shape, weights, set, context.workers);
        };
        run.train = Sample::of(losses(run.record.weights, train));
        run.dev = Sample::of(onDev[learns] = losses(run.record.weights, dev));
        run.devAveraged = Sample::of(losses(run.record.averaged, dev));
        run.spread = attentionSpread(shape, run.record.averaged, few, context.workers);
        if (!run.record.weights.allFinite() || !std::isfinite(run.train.mean() + run.dev.mean()))
            throw InputError(
                Text::tr("The encoder's weights grew without bound. Lower learning_rate."));
        if (run.train.size() == 0 || run.dev.size() == 0)
            throw InputError(stages::nothingMasked(dev.size));
    }
    both.gap = evidence::differences(onDev[1], onDev[0]);
}

std::shared_ptr<const EncoderRuns> trainBoth(const Settings& settings, const Context& context,
                                             const Cache::Observer<EncoderRuns>& observer) {
    const TrainingOptions options{settings.count("steps"), settings.integer("batch_size"),
                                  settings.real("learning_rate"), 0,
                                  context.detail != Detail::Summary};
    const auto compute = [&](const Cache::Observer<EncoderRuns>& share) {
        SequenceSet train = stages::sequenceSet(settings, "train");
        SequenceSet dev = stages::sequenceSet(settings, "dev");
        if (!encoderShape(settings, true).isBert) {
            train.keepBags(context.workers);
            dev.keepBags(context.workers);
        }
        EncoderRuns both;
        EncoderRuns soFar;
        std::mutex mutex;
        Pace pace;
        context.workers.forEach(2, [&](Count learns) {
            both.runs[learns].record =
                trainEncoder(encoderShape(settings, learns == 1), train, dev, options,
                             stages::stream(settings, "encoder"), context.workers,
                             [&](const EncoderRecord& record) {
                                 const std::lock_guard lock(mutex);
                                 soFar.runs[learns].record = record;
                                 if (pace.due())
                                     share(soFar);
                             });
        });
        measureRuns(both, train, dev, settings, context);
        return both;
    };
    const auto watch = [&](const EncoderRuns& soFar) {
        context.progress(
            Text::tr("Training two encoders"),
            static_cast<double>(soFar.runs[0].record.step + soFar.runs[1].record.step) /
                static_cast<double>(2 * options.steps));
        observer(soFar);
    };
    return context.cache.get<EncoderRuns>(
        (options.tracksDevLoss ? "encoder with curves " : "encoder ") +
            settings.fingerprint(encoderKeys()),
        4 * sizeof(float) * encoderShape(settings, true).weightCount(), context.workers, compute,
        watch);
}

/// Draws at most `points` points of each curve.
Figure encoderLossFigure(const EncoderRuns& both, Count steps, double floor,
                         std::size_t points = SIZE_MAX) {
    Figure figure{.id = "loss",
                  .title = Text::tr("Uniform against learned attention"),
                  .x = {.title = Text::tr("Step"),
                        .low = 0,
                        .high = std::max<Count>(1, steps),
                        .whole = true},
                  .y = {.title = Text::tr("Cross-entropy (nats)")}};
    const PerRun<Text> names{Text::tr("Uniform"), Text::tr("Learned")};
    const PerRun<std::string> ids{"uniform", "learned"};
    Count step = 0;
    double highest = floor;
    for (const int learns : {0, 1}) {
        const Hue hue = learns == 1 ? Hue::Orange : Hue::Blue;
        Series dev{"dev-" + ids[learns],
                   Text::tr("%1, dev").arg(names[learns]),
                   Series::Kind::Line,
                   {.hue = hue, .weight = learns == 1 ? 0.9 : 1.6}};
        Series train{"train-" + ids[learns],
                     Text::tr("%1, train").arg(names[learns]),
                     Series::Kind::Line,
                     {.hue = hue, .dash = Dash::Dashed, .weight = 0.6}};
        for (const TrainingRecord::Point& point : both.runs[learns].record.curve) {
            highest = std::fmax(highest, std::fmax(point.devLoss, point.batchLoss));
            if (dev.x.size() == points)
                continue;
            dev.add(static_cast<double>(point.step), point.devLoss);
            train.add(static_cast<double>(point.step), point.batchLoss);
            step = std::max(step, point.step);
        }
        figure.series.insert(figure.series.end(), {dev, train});
    }
    figure.y.high = std::ceil(2 * highest + 0.01) / 2;
    figure.series.push_back(Series::level("floor", Text::tr("Floor"), floor, Look::guide()));
    figure.caption = Text::tr("Step %1 of %2.").arg(step).arg(steps);
    return figure;
}

Figure finishedLossFigure(const EncoderRuns& both, Count steps, double floor, Count sequences) {
    Figure figure = encoderLossFigure(both, steps, floor);
    for (std::size_t points = 1; points < both.runs[0].record.curve.size(); ++points)
        figure.film.push_back(encoderLossFigure(both, steps, floor, points));
    const Count drawn = both.runs[0].record.devSample;
    figure.caption = evidence::sentences(
        {Text::tr("Dev loss ends at %1 uniform, and %2 learned.")
             .arg(Text::fixed(both.runs[0].dev.mean(), 3))
             .arg(Text::fixed(both.runs[1].dev.mean(), 3)),
         drawn < sequences ? Text::tr("The dev curves use only %1 sequences.").arg(drawn)
                           : Text()});
    return figure;
}

Figure runsFigure(const EncoderRuns& both, const PerRun<std::vector<Predictions>>& seen,
                  int target) {
    Table table{
        {Text::tr("Attention"), Text::tr("Uniform"), Text::tr("Learned"), Text::tr("± 95%")}};
    const auto margin = [](const Sample& sample) {
        return sample.interval().value_or(Interval{NAN, NAN}).high - sample.mean();
    };
    const auto addLoss = [&](Text name, Sample EncoderRun::*member) {
        const Sample& uniform = both.runs[0].*member;
        const Sample& learned = both.runs[1].*member;
        table.rows.push_back({{std::move(name)},
                              Table::Cell::fixed(uniform.mean(), 3),
                              Table::Cell::fixed(learned.mean(), 3),
                              Table::Cell::fixed(std::max(margin(uniform), margin(learned)), 4)});
    };
    const auto addShare = [&](Text name, const Share& uniform, const Share& learned) {
        const auto error = [](const Share& share) {
            return (share.interval().high - share.interval().low) / 2;
        };
        table.rows.push_back({{std::move(name)},
                              Table::Cell::fixed(uniform.value(), 3),
                              Table::Cell::fixed(learned.value(), 3),
                              Table::Cell::fixed(std::max(error(uniform), error(learned)), 4)});
    };
    addLoss(Text::tr("Train loss"), &EncoderRun::train);
    addLoss(Text::tr("Dev loss"), &EncoderRun::dev);
    addLoss(Text::tr("Dev, weights averaged"), &EncoderRun::devAveraged);
    addShare(Text::tr("Topic right, in context"), seen[0][1].topics[target],
             seen[1][1].topics[target]);
    addShare(Text::tr("Class right, in context"), seen[0][1].classes[0], seen[1][1].classes[0]);
    const int side = evidence::sign(both.gap);
    const Text caption =
        both.runs[1].record.step == 0 ? stages::untrained()
        : side > 0 ? Text::tr("On this seed, learning attention raises the dev loss by %1 ± %2.")
        : side < 0 ? Text::tr("On this seed, learning attention lowers the dev loss by %1 ± %2.")
                   : Text::tr("On this seed, the two dev losses are equal, within the noise.");
    return {.id = "runs",
            .title = Text::tr("How close do the runs end?"),
            .caption = caption.arg(Text::number(std::abs(both.gap.mean()), 2))
                           .arg(Text::number(margin(both.gap), 2)),
            .table = table};
}

Figure attentionFigure(const EncoderRun& learned, const Settings& settings,
                       const Workers& workers) {
    SequenceSet dev = stages::sequenceSet(settings, "dev");
    dev.size = std::min(dev.size, spreadSequences);
    const auto shares =
        attentionByKind(encoderShape(settings, true), learned.record.averaged, dev, workers);
    Series bars{"attention", Text::tr("Learned"), Series::Kind::Bars, {.hue = Hue::Orange}};
    double highest = 1;
    for (std::size_t kind = 0; kind < wordKinds; ++kind) {
        // A kind that fewer than two sequences have cannot be given an interval, and is left out.
        if (const auto interval = shares[kind].interval()) {
            bars.add(static_cast<double>(kind), shares[kind].mean(), *interval);
            highest = std::max(highest, interval->high);
        }
    }
    return {.id = "attention",
            .title = Text::tr("Which words does it attend to?"),
            .caption = evidence::sentences(
                {learned.record.step == 0 ? stages::untrained() : Text(),
                 learned.spread.size() == 0
                     ? Text()
                     : Text::tr("Over %1 sequences, learned attention is %2 away from even.")
                           .arg(learned.spread.size())
                           .arg(Text::percent(learned.spread.mean()))}),
            .x = {.categories = {Text::tr("Typical word"), Text::tr("Other topic"),
                                 Text::tr("Other class"), Text::tr("mask")}},
            .y = {.title = Text::tr("Times an even share"),
                  .low = 0,
                  .high = std::ceil(2 * highest + 0.2) / 2},
            .series = {bars, Series::level("uniform", Text::tr("Uniform"), 1, Look::guide())}};
}

Datum summariseEncoder(const EncoderRuns& both, int chosen, double floor) {
    Datum summary;
    const EncoderRun& run = both.runs[chosen];
    summary.addMean("loss_train", run.train);
    summary.addMean("loss_dev", run.dev);
    summary.addMean("loss_dev_averaged", run.devAveraged);
    summary.add("loss_floor", floor);
    summary.addMean("attention_spread", run.spread);
    summary.addMean("loss_dev_uniform", both.runs[0].dev);
    summary.addMean("loss_dev_learned", both.runs[1].dev);
    summary.addMean("loss_gap", both.gap);
    return summary;
}

Result runEncoder(const Settings& settings, const Context& context) {
    const Count steps = settings.count("steps");
    const double floor = encoderLossFloor(stages::wordModel(settings));
    const auto both = trainBoth(settings, context, [&](const EncoderRuns& soFar) {
        context.show([&] { return Result{.figures = {encoderLossFigure(soFar, steps, floor)}}; });
    });
    Result result;
    if (context.detail != Detail::Summary)
        result.figures.push_back(
            finishedLossFigure(*both, steps, floor, settings.count("sequences")));
    if (context.detail == Detail::Headline)
        return result;
    if (context.detail == Detail::Full)
        result.figures.push_back(attentionFigure(both->runs[1], settings, context.workers));
    context.show([&] { return result; });

    PromptTrials prompts = stages::promptTrials(settings);
    prompts.model.language = stages::wordModel(settings).language;
    const int chosen = settings.text("attention") == "learned" ? 1 : 0;
    const auto predict = [&](int learns) {
        return predictWithEncoder(encoderShape(settings, learns == 1),
                                  both->runs[learns].record.averaged, prompts, context.workers,
                                  [&](const std::vector<Predictions>& soFar) {
                                      stages::reportPredicting(soFar, prompts, context);
                                  });
    };
    PerRun<std::vector<Predictions>> seen;
    seen[chosen] = predict(chosen);
    result.summary = summariseEncoder(*both, chosen, floor);
    addAccuracies(result.summary, seen[chosen], prompts.model.target);
    addHistograms(result.summary, seen[chosen]);
    if (context.detail != Detail::Full)
        return result;

    result.figures.push_back(topicsFigure(seen[chosen], prompts));
    result.figures.back().title = chosen == 1
                                      ? Text::tr("Whole words and topics, learned attention")
                                      : Text::tr("Whole words and topics, uniform attention");
    context.show([&] { return result; });
    seen[1 - chosen] = predict(1 - chosen);
    result.figures.push_back(runsFigure(*both, seen, prompts.model.target));
    result.arrays = {{"weights-encoder", [both, chosen] {
                          return stages::toArray(both->runs[chosen].record.averaged.cast<double>());
                      }}};
    result.notices.push_back(Text::tr("This encoder is another model than that of the other pages. "
                                      "The errors are for these two runs. The gap "
                                      "between them also changes with the seed."));
    return result;
}

Keys idleInEncoder(const Settings& settings) {
    return stages::idleCorpusKeys(settings) + stages::idleWeightKeys(settings);
}

double encoderMemory(const Settings& settings) {
    const EncoderShape shape = encoderShape(settings, true);
    // Each run has weights, their average, a gradient and Adam's two moments.
    return 2 * SequenceSet::mostBagBytes + 2.0 * 5 * sizeof(float) * shape.weightCount() +
           32.0 * static_cast<double>(settings.count("sequences")) +
           platform::usableCores() *
               PassSize::bytes(shape, longestPrompt(stages::promptTrials(settings)));
}

Equation encoderEquation(const Settings& settings) {
    const Text attention =
        Text::formula(
            R"(A_j ∝ \text{exp} \frac{W^Ke_j · W^Qe_{\text{mask}}}{\sqrt{%1}}\quad h = W^V \sum_j A_je_j)")
            .arg(settings.count("hidden"));
    return {attention,
            settings.text("encoder_block") == "bert"
                ? Text::tr("A mask weighs each word, and BERT's residuals, norms and feed-forward "
                           "layer follow.")
                : Text::tr("A mask weighs each word's embedding. With $W^Q$ = $W^K$ = 0, all weigh "
                           "the same."),
            Text::tr("Song et al., eq 6, App. D, Figs 6 and 7"),
            Text::tr("The other pages assume that a model attends evenly to all words. Does it do "
                     "better if it may choose?")};
}

} // namespace

SummaryFields encoderFields(); // It is in fields.cpp.

Experiment encoderExperiment() {
    return {.name = "encoder",
            .title = Text::tr("Learned attention"),
            .about = Text::tr("Trains a one-layer encoder twice, with attention frozen uniform and "
                              "with it learned (App. D, Figs 6 and 7)."),
            .page = "training",
            .section = Text::tr("How it works"),
            .parameters = encoderKeys() + stages::promptKeys() + Keys{"attention"},
            .figures = {"loss", "runs", "attention", "topics"},
            .fields = encoderFields(),
            .mainField = "loss_dev",
            .compute = runEncoder,
            .idle = idleInEncoder,
            .memory = encoderMemory,
            .memoryKey = "hidden",
            .views = {{Text::tr("Learned attention"),
                       encoderEquation,
                       {{"loss", "runs"}, {"attention", "topics"}}}},
            .mainKeys = {"coherence", "mask_probability", "steps", "hidden", "attention",
                         "encoder_block"},
            .outputs = [](const Settings&) { return Keys{"weights-encoder.npy"}; }};
}

} // namespace icl
