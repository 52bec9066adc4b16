#include "core/experiments/common/evidence.h"
#include "core/experiments/context_length/length_stages.h"

namespace icl {
namespace {

Text bestLengthCaption(const LengthCurve& curve) {
    const auto best = curve.best();
    if (!best)
        return Text::tr("Least squares needs more than $l$ + 1 examples. Raise $D$.");
    const int length = curve.lengths[*best];
    if (curve.lengths.size() == 1)
        return Text::tr("Only $l$ = %1 was tried. Add lengths to compare it with.").arg(length);
    const Text where = (curve.exactLoss.empty() ? Text::tr("The loss is lowest at $l$ = %1.")
                                                : Text::tr("The exact loss is lowest at $l$ = %1."))
                           .arg(length);
    const auto range = curve.bestRange();
    if (!range)
        return evidence::sentences({where, Text::tr("One repeat cannot tell that from noise.")});
    const Text longest = Text::number(range->high, 4);
    const Text beyond = range->high == curve.lengths.back()
                            ? Text::tr("No length tried is clearly too long.")
                        : std::isnan(curve.loss(*best + 1))
                            ? Text::tr("Longer ones need more examples.")
                            : Text::tr("Beyond %1, more context clearly hurts.").arg(longest);
    return evidence::sentences(
        {range->low == range->high
             ? where
             : Text::tr("Within the noise, the lowest loss lies anywhere from $l$ = %1 to %2.")
                   .arg(Text::number(range->low, 4))
                   .arg(longest),
         beyond});
}

Figure splitLossFigure(const LengthCurve& curve, bool finished, const Workers& workers) {
    const bool hasExact = !curve.exactLoss.empty();
    Series loss{"loss",
                hasExact ? Text::tr("Loss, simulated") : Text::tr("Loss"),
                hasExact ? Series::Kind::Points : Series::Kind::Line,
                {.marker = Marker::Circle, .weight = hasExact ? 1 : 1.3}};
    Series exact{"exact", Text::tr("Loss, exact"), Series::Kind::Line, {.weight = 1.3}};
    Series bayes{"bayes",
                 Text::tr("Bayes risk"),
                 Series::Kind::Line,
                 {Hue::Green, Dash::Dashed, Marker::Square}};
    Series approximation{"approximation",
                         Text::tr("Approximation loss"),
                         Series::Kind::Line,
                         {Hue::Vermilion, Dash::DashDotted, Marker::Triangle}};
    for (std::size_t index = 0; index < curve.lengths.size(); ++index) {
        workers.checkpoint();
        const int length = curve.lengths[index];
        const double mean = curve.loss(index);
        const double error = curve.error(index);
        bayes.add(length, curve.bayesRisk[index]);
        stages::addWithError(loss, length, mean, error);
        stages::addWithError(approximation, length, mean - curve.bayesRisk[index], error);
        if (hasExact)
            exact.add(length, curve.exactLoss[index]);
        for (Series* series : {&loss, &exact, &bayes, &approximation})
            series->tags.push_back(length);
    }
    Figure figure{
        .id = "loss",
        .title = Text::tr("Loss against context length"),
        .caption = finished ? evidence::sentences(
                                  {bestLengthCaption(curve),
                                   stages::hasErrors(loss) ? Text::tr("Bands: ±1 s.e.") : Text()})
                            : Text::tr("The curve fills in as the learners finish."),
        .x = stages::lengthAxis(curve.lengths),
        .y = {.title = hasExact ? Text::tr("Loss (squared error)") : Text::tr("Loss (nats)"),
              .low = 0},
        .series = {loss, bayes, approximation},
        .clickSets = "shown_length"};
    if (hasExact)
        figure.series.insert(figure.series.begin() + 1, exact);
    else if (std::none_of(loss.high.begin(), loss.high.end(),
                          [](double high) { return high > 0.8; }) &&
             std::none_of(loss.y.begin(), loss.y.end(), [](double y) { return y > 0.8; }))
        figure.y.high = 0.8; // This is just above guessing, so that the axis holds still.
    if (const auto best = curve.best();
        best && (finished || hasExact) && curve.lengths.size() > 1) {
        const auto range = curve.bestRange();
        const Text name = range && range->low == range->high ? Text::tr("Best length, %1")
                                                             : Text::tr("Lowest here, %1");
        figure.series.push_back(Series::upright("best", name.arg(curve.lengths[*best]),
                                                curve.lengths[*best],
                                                {.hue = Hue::Orange, .weight = 0.8}));
    }
    return figure;
}

/// Draws the history, with the part beyond `length` shaded.
Figure historyFigure(int length, int longest, Axis y) {
    Figure figure{.id = "task",
                  .title = Text::tr("What a window of %1 hides").arg(length),
                  .x = {.title = Text::tr("How far back"),
                        .low = 0.85,
                        .high = longest + 0.5,
                        .scale = Scale::Log,
                        .whole = true},
                  .y = std::move(y)};
    Series hidden{"hidden", {}, Series::Kind::Line, {.hue = Hue::Grey}};
    for (const double edge : {length + 0.5, longest + 0.5})
        hidden.add(edge, NAN, {figure.y.low.value_or(0), figure.y.high.value_or(1)});
    figure.series = {hidden};
    return figure;
}

Figure parityPicture(const ParityTask& task, int length) {
    const ParityWorld& world = task.world();
    Figure figure = historyFigure(
        length, world.longest,
        {.title = Text::tr("Subtask"), .low = 0.4, .high = world.subtasks + 0.6, .whole = true});
    Series links{"links", {}, Series::Kind::Line, {.hue = Hue::Grey, .weight = 0.6}};
    Series seen{"seen",
                Text::tr("Needed and seen"),
                Series::Kind::Points,
                {.marker = Marker::Circle, .weight = 1.2}};
    Series missed{"missed",
                  Text::tr("Needed but hidden"),
                  Series::Kind::Points,
                  {.hue = Hue::Vermilion, .marker = Marker::Saltire, .weight = 1.2}};
    for (int subtask = 0; subtask < world.subtasks; ++subtask) {
        for (const int bit : {task.nearBit(subtask), world.reach(subtask)}) {
            links.add(bit, subtask + 1);
            (bit <= length ? seen : missed).add(bit, subtask + 1);
        }
        links.add(NAN, NAN);
    }
    figure.series.insert(figure.series.end(), {links, seen, missed});
    figure.caption = Text::tr("Each row is a subtask that needs two past bits. With one hidden, it "
                              "can only be guessed: %1 of %2 here.")
                         .arg(std::llround(world.subtasks * (1 - world.visibleShare(length))))
                         .arg(world.subtasks);
    return figure;
}

Figure linearPicture(const LinearWorld& world, int length, int longest) {
    Figure figure = historyFigure(length, longest,
                                  {.title = Text::tr("Share of the signal, $w_j^2$"),
                                   .low = 0,
                                   .high = std::min(1.05, 1.15 * world.share(1))});
    Series seen{"seen",
                Text::tr("Needed and seen"),
                Series::Kind::Points,
                {.marker = Marker::Circle, .weight = 0.9}};
    Series missed{"missed",
                  Text::tr("Needed but hidden"),
                  Series::Kind::Points,
                  {.hue = Hue::Vermilion, .marker = Marker::Saltire, .weight = 0.9}};
    for (int input = 1; input <= longest; ++input)
        (input <= length ? seen : missed).add(input, world.share(input));
    figure.series.insert(figure.series.end(), {seen, missed});
    const double hidden = world.bayesRisk(length) - world.bayesRisk(longest);
    figure.caption = length == longest ? Text::tr("Every input matters, and none is hidden.")
                     : hidden < 1e-6
                         ? Text::tr("The hidden inputs carry less than a millionth of the signal.")
                         : Text::tr("Every input matters. The hidden ones carry %1 of the signal.")
                               .arg(Text::percent(hidden));
    return figure;
}

Figure taskPicture(const Settings& settings, int length) {
    return stages::isLinear(settings)
               ? linearPicture(stages::linearWorld(settings), length, settings.integer("longest"))
               : parityPicture(stages::parityTask(settings, 0), length);
}

Datum summariseCurve(const LengthCurve& curve, const Workers& workers) {
    std::vector<double> approximation;
    std::vector<double> loss;
    std::vector<double> errors;
    for (std::size_t index = 0; index < curve.lengths.size(); ++index) {
        workers.checkpoint();
        const Sample sample = curve.approximation(index);
        approximation.push_back(sample.size() > 0 ? sample.mean() : NAN);
        loss.push_back(curve.loss(index));
        errors.push_back(curve.error(index));
    }
    const auto best = curve.best();
    Datum summary = Datum::Record{{"best_length", best ? Datum(curve.lengths[*best]) : Datum()},
                                  {"best_length_interval", curve.bestRange()},
                                  {"lengths", curve.lengths},
                                  {"bayes_risk", curve.bayesRisk},
                                  {"approximation_loss", approximation},
                                  {"loss", loss},
                                  {"loss_error", errors}};
    if (!curve.exactLoss.empty())
        summary.add("loss_exact", curve.exactLoss);
    return summary;
}

Result runContextLength(const Settings& settings, const Context& context) {
    const int shown = settings.integer("shown_length");
    const auto draw = [&](const LengthCurve& curve, bool finished) {
        Result drawn{.figures = {splitLossFigure(curve, finished, context.workers)}};
        // Until the best length is known, the picture takes the middle one.
        const std::size_t middle = (curve.lengths.size() - 1) / 2;
        drawn.figures.push_back(taskPicture(
            settings,
            shown > 0 ? shown : curve.lengths[finished ? curve.best().value_or(middle) : middle]));
        return drawn;
    };
    const LengthCurve curve = stages::lengthCurve(settings, context, [&](const LengthCurve& soFar) {
        context.show([&] { return draw(soFar, false); });
    });
    Result result = context.detail == Detail::Summary ? Result() : draw(curve, true);
    result.summary = summariseCurve(curve, context.workers);
    if (!curve.exactLoss.empty() && std::isnan(curve.exactLoss.back()))
        result.notices.push_back(
            Text::tr("With $D$ = %1 examples, least squares has no finite expected loss at lengths "
                     "of %2 or more, so those are left out.")
                .arg(settings.count("examples"))
                .arg(settings.count("examples") - 1));
    return result;
}

Equation contextLengthEquation(const Settings& settings) {
    const double noise = settings.real("noise");
    const Text point = Text::tr(
        "Is more context always better? It reveals more, but it is also harder to learn from.");
    const Text source = Text::tr("Shi et al., poster §3");
    if (stages::isLinear(settings))
        return {Text::formula(
                    R"(\text{%3} = R + R \frac{l}{%1 − l − 1}\quad R = %2 + \sum_{j>l} w_j^2)")
                    .arg(settings.count("examples"))
                    .arg(Text::number(noise))
                    .arg(Text::tr("loss")),
                Text::tr("The Bayes risk $R$ is the noise plus the signal of the hidden inputs. "
                         "The second term is the price of learning $l$ weights."),
                source, point};
    return {Text::formula(R"(\text{%3} = R + A\quad R = %1 v + %2 (1 − v))")
                .arg(Text::fixed(binaryEntropy(noise), 3))
                .arg(Text::fixed(binaryEntropy(0.5), 3))
                .arg(Text::tr("loss")),
            Text::tr("The Bayes risk $R$ is a perfect learner's loss, if it sees a share $v$ of "
                     "the subtasks. A real one adds the approximation loss $A$."),
            source, point};
}

SummaryFields contextLengthFields() {
    const SummaryFields own{
        {"best_length", Text::tr("Best length"),
         Text::tr("The loss is least at this length, and the interval spans the lengths that "
                  "cannot be told from it. With world=linear the exact loss decides, and it is "
                  "null if every length has too few examples."),
         SummaryField::WithInterval},
        {"bayes_risk", Text::tr("Bayes risk"),
         Text::tr("This lists a perfect learner's loss at each length. Losses are cross-entropies "
                  "in nats, or squared errors with world=linear.")},
        {"approximation_loss", Text::tr("Approximation loss"),
         Text::tr("This lists loss less bayes_risk, and is null where loss is.")},
        {"loss", Text::tr("Loss"),
         Text::tr("This lists the trained learners' mean loss on new data. With world=linear it is "
                  "null at lengths of D − 1 or more."),
         SummaryField::WithError},
        {"loss_exact", Text::tr("Loss, exact"),
         Text::tr("This lists the expected loss of least squares, and is null where loss is. It is "
                  "present only with world=linear.")}};
    return stages::lengthsFields() + own;
}

} // namespace

Experiment contextLengthExperiment() {
    return {.name = "context-length",
            .title = Text::tr("Context length"),
            .about = Text::tr("Splits the loss at each context length into Bayes risk and "
                              "approximation loss, and finds the best length."),
            .page = "context-length",
            .parameters = stages::curveKeys() + Keys{"shown_length"},
            .figures = {"loss", "task"},
            .fields = contextLengthFields(),
            .mainField = "best_length",
            .compute = runContextLength,
            .idle = stages::idleCurveKeys,
            .memory = stages::curveBytes,
            .memoryKey = "repeats",
            .views = {{Text::tr("Best length"),
                       contextLengthEquation,
                       {{"loss", "loss", "loss", "task", "task"}}}},
            .ownGroup = "lengths"};
}

} // namespace icl
