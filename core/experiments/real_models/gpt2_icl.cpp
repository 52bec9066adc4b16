#include "core/experiments/real_models/task_report.h"
#include "core/experiments/real_models/versus.h"

namespace icl {
namespace {

/// These ascend by the number of demonstrations. The last has as many as were asked for.
using Trials = std::vector<jobs::Trial>;

/// Adds trials of 0 and the powers of two before the last trial, as far as all their demonstrations
/// are shown.
Trials trialsUpTo(jobs::Trial last, const jobs::Evaluator& evaluator, const std::string& model) {
    Trials trials;
    if (last.asked > 0)
        trials.push_back(evaluator.trial(0, model));
    for (Count count = 1; count < last.demonstrationsUsed(); count *= 2) {
        if (jobs::Trial trial = evaluator.trial(count, model); trial.demonstrationsUsed() == count)
            trials.push_back(std::move(trial));
    }
    trials.push_back(std::move(last));
    return trials;
}

jobs::Remarks gainCaption(const Trials& trials, const jobs::Evaluator& evaluator,
                          const Settings& settings) {
    using jobs::operator+;
    const lm::Grader& grader = evaluator.grader();
    const auto most = trials.back().predictions();
    const Text with = Text::percent(grader.accuracy(most).value);
    if (trials.back().mostDemonstrationsUsed() == 0)
        return {(trials.back().asked == 0
                     ? Text::tr("%1 with no demonstrations. Raise $k$ to see a curve.")
                     : Text::tr("%1 with no demonstrations."))
                    .arg(with)};
    const std::vector<lm::Predictions> none = trials[0].predictions();
    const auto [change, gain] = grader.gain(most, none);
    const bool hasDraws = std::ssize(most) > trials.back().orders;
    // One draw says nothing of what other demonstrations would do.
    const Text lifted = hasDraws ? Text::tr("Demonstrations lift it from %1 to %2.")
                                 : Text::tr("This one draw lifts it from %1 to %2.");
    const Text lowered = hasDraws ? Text::tr("Demonstrations lower it from %1 to %2.")
                                  : Text::tr("This one draw lowers it from %1 to %2.");
    const Text claim = (gain.low > 0    ? lifted
                        : gain.high < 0 ? lowered
                                        : Text::tr("It goes from %1 to %2: within the noise."))
                           .arg(Text::percent(grader.accuracy(none).value))
                           .arg(with);
    return jobs::Remarks{claim} +
           (change < 0 ? jobs::whatToTry(settings, evaluator.sharesLabels()) : jobs::Remarks());
}

/// Draws may differ in how many demonstrations fit. Their mean stands at the number that all show,
/// unless that is the place of no demonstrations.
double placeOf(const jobs::Trial& trial) {
    if (trial.demonstrationsUsed() > 0)
        return static_cast<double>(trial.demonstrationsUsed());
    Sample used;
    for (const jobs::Evaluation& evaluation : trial.evaluations)
        used.add(static_cast<double>(evaluation.evalSet().shown.used));
    return used.mean();
}

using Grade = lm::Estimate (lm::Grader::*)(std::span<const lm::Predictions>) const;

Figure curveFigure(Figure figure, const Trials& trials, const lm::Grader& grader, Grade grade) {
    const Count most = trials.back().mostDemonstrationsUsed();
    figure.x = {.title = parameter("demonstrations").title(),
                .low = 0,
                .high = 1.1 * static_cast<double>(std::max<Count>(1, most)),
                .scale = Scale::Counts,
                .whole = true};
    Series mean{"mean",
                trials.back().evaluations.size() > 1 && most > 0
                    ? (std::ssize(trials.back().evaluations) > trials.back().orders
                           ? Text::tr("Mean, 95% over rows and draws")
                           : Text::tr("Mean, 95% over rows and orders"))
                    : Text::tr("Measured, 95% over rows"),
                Series::Kind::Line,
                {.marker = Marker::Circle, .weight = 1.3}};
    Series single{"draws",
                  trials.back().orders > 1 ? Text::tr("One order of a draw") : Text::tr("One draw"),
                  Series::Kind::Points,
                  {.hue = Hue::Vermilion, .marker = Marker::Saltire, .weight = 0.7}};
    // Where no demonstration fits, the last trial repeats the first.
    for (const jobs::Trial& trial : std::span(trials).first(most > 0 ? trials.size() : 1)) {
        figure.x.ticks.push_back(static_cast<double>(trial.demonstrationsUsed() > 0
                                                         ? trial.demonstrationsUsed()
                                                         : trial.mostDemonstrationsUsed()));
        const std::vector<lm::Predictions> runs = trial.predictions();
        if (runs.empty())
            continue;
        const lm::Estimate all = (grader.*grade)(runs);
        mean.add(placeOf(trial), all.value, all.interval);
        auto run = runs.begin();
        for (const jobs::Evaluation& evaluation : trial.evaluations) {
            if (runs.size() > 1 && evaluation.isFinished())
                single.add(static_cast<double>(evaluation.evalSet().shown.used),
                           (grader.*grade)({&*run++, 1}).value);
        }
    }
    if (!single.x.empty())
        figure.series.insert(figure.series.begin(), single);
    figure.series.insert(figure.series.begin(), mean);
    return figure;
}

std::vector<Figure> curveFigures(const Trials& trials, const jobs::Evaluator& evaluator,
                                 const Settings& settings) {
    using jobs::operator+;
    const lm::Grader& grader = evaluator.grader();
    Figure accuracy{.id = "accuracy",
                    .title = Text::tr("Accuracy against demonstrations"),
                    .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
                    .series = evaluator.baselines()};
    Figure macroF1{.id = "macro-f1",
                   .title = Text::tr("Macro-F1 against demonstrations"),
                   .y = {.title = Text::tr("Macro-F1"), .low = 0, .high = 1},
                   .series = {evaluator.majorityLine()}};
    const double majority = grader.majority().value();
    macroF1.series[0].y = {2 * majority / (1 + majority) /
                           static_cast<double>(grader.labelsThatOccur())};
    if (std::all_of(trials.begin(), trials.end(), std::mem_fn(&jobs::Trial::isFinished))) {
        const jobs::Trial& last = trials.back();
        const jobs::Remarks remarks = jobs::Evaluator::fewerShown(last) +
                                      evaluator.oneAnswer(last) + evaluator.unshownLabels(last);
        accuracy.caption = evaluator.captioned(gainCaption(trials, evaluator, settings) + remarks);
        macroF1.caption =
            evaluator.captioned(jobs::Remarks{Text::tr("Every label counts equally.")} + remarks);
    }
    return {curveFigure(accuracy, trials, grader, &lm::Grader::accuracy),
            curveFigure(macroF1, trials, grader, &lm::Grader::macroF1)};
}

void addGrade(Datum& summary, const std::string& name, const jobs::Trial& trial,
              const std::function<lm::Estimate(std::span<const lm::Predictions>)>& grade) {
    const std::vector<lm::Predictions> runs = trial.predictions();
    Sample draws;
    for (Count first = 0; first < std::ssize(runs); first += trial.orders)
        draws.add(grade(std::span(runs).subspan(first, trial.orders)).value);
    const lm::Estimate all = grade(runs);
    summary.add(name, all.value);
    summary.add(name + "_interval", all.interval);
    summary.add(name + "_deviation", draws.deviation());
}

/// Adds how far the accuracy moves when only the order of the demonstrations changes.
void addOrders(Datum& summary, const jobs::Trial& trial, const lm::Grader& grader) {
    const std::vector<lm::Predictions> runs = trial.predictions();
    Sample variances;
    Sample worst;
    Sample best;
    for (Count first = 0; first < std::ssize(runs); first += trial.orders) {
        std::vector<double> accuracies;
        for (const lm::Predictions& run : std::span(runs).subspan(first, trial.orders))
            accuracies.push_back(grader.accuracy({&run, 1}).value);
        variances.add(std::pow(Sample::of(accuracies).deviation().value_or(NAN), 2));
        worst.add(*std::min_element(accuracies.begin(), accuracies.end()));
        best.add(*std::max_element(accuracies.begin(), accuracies.end()));
    }
    summary.add("order_deviation", std::sqrt(variances.mean()));
    summary.add("worst_order", worst.mean());
    summary.add("best_order", best.mean());
}

/// It goes draw by draw, so that a whole curve appears early.
void evaluateTrials(Trials& trials, jobs::ModelJob& job, const std::function<Result()>& soFar) {
    for (std::size_t draw = 0; draw < trials.back().evaluations.size(); ++draw) {
        for (jobs::Trial& trial : trials) {
            if (draw >= trial.evaluations.size() || trial.evaluations[draw].isFinished())
                continue;
            jobs::Evaluation& evaluation = trial.evaluations[draw];
            evaluation.evaluate(
                job.decoder(),
                Text::tr("Testing with $k$ = %1").arg(evaluation.evalSet().shown.used));
            job.context.show(soFar);
        }
    }
}

Result runGpt2Icl(const Settings& settings, const Context& context) {
    jobs::ModelJob job(settings, context);
    job.ablate();
    const LoadedTask task = job.target();
    jobs::checkLabelWords(settings, {&task, 1});
    const jobs::Evaluator evaluator(job, task);
    jobs::Trial last = evaluator.trial(settings.count("demonstrations"), job.identity());
    Trials trials = context.detail == Detail::Summary
                        ? Trials{std::move(last)}
                        : trialsUpTo(std::move(last), evaluator, job.identity());
    for (const jobs::Trial& trial : trials)
        trial.plan();
    std::optional<jobs::Versus> versus;
    if (jobs::Versus::isAsked(settings))
        versus.emplace(job, evaluator);
    // The prompt, and how the task was read, are worth checking before a long run starts.
    const std::vector<Figure> inputs{evaluator.promptFigure(trials.back()), readingFigure(task)};
    context.show([&] { return Result{.figures = inputs}; });
    job.start(job.inferenceBytes(trials.back().longestPrompt()) +
              (versus ? versus->memoryBytes(job) : 0));

    const auto figures = [&] {
        std::vector<Figure> all = curveFigures(trials, evaluator, settings);
        // A model can often guess a label's meaning unaided, but not what kind of answer is wanted.
        if (task.isBundled && evaluator.sharesLabels())
            all[0].handover =
                Figure::Handover{Text::tr("Try verbs"), {"dataset=past-tenses", "k=8"}, "gpt2-icl"};
        all.insert(all.end(), inputs.begin(), inputs.end());
        return all;
    };
    evaluateTrials(trials, job, [&] { return Result{.figures = figures()}; });

    const lm::Grader& grader = evaluator.grader();
    Datum& summary = job.result.summary;
    addGrade(summary, "accuracy", trials.back(), [&](auto some) { return grader.accuracy(some); });
    addGrade(summary, "macro_f1", trials.back(), [&](auto some) { return grader.macroF1(some); });
    addOrders(summary, trials.back(), grader);
    const lm::Hits own = grader.hits(trials.back().predictions());
    const lm::Hits other = versus ? versus->run() : grader.hits(trials[0].predictions());
    if (versus) {
        summary.add("versus_accuracy", lm::meanOfHits(other).value);
        summary.add("versus_accuracy_interval", lm::meanOfHits(other).interval);
        summary.add("gain", lm::pairedGain(own, other).value);
        summary.add("gain_interval", lm::pairedGain(own, other).interval);
    }
    job.note(evaluator.oneAnswer(trials.back()));
    job.note(versus ? versus->notices() : jobs::Remarks());
    evaluator.report(trials.back());
    if (context.detail == Detail::Summary)
        return job.finish();
    job.result.figures = figures();
    job.result.figures.push_back(jobs::versusFigure(
        own, other, versus ? versus->name() : Text::tr("no demonstrations"), evaluator, settings));
    std::string csv = evaluator.csvHeader("k");
    for (const jobs::Trial& trial : trials)
        csv += evaluator.csvRows(std::to_string(trial.asked), trial);
    job.result.files = {NamedFile::holding("predictions.csv", std::move(csv))};
    if (std::optional<NamedFile> prompt = evaluator.promptFile(trials.back()))
        job.result.files.push_back(std::move(*prompt));
    return job.finish();
}

Equation gpt2IclEquation(const Settings& settings) {
    return {
        jobs::scoreFormula(settings),
        jobs::scoreReading(
            settings,
            Text::tr(
                "The best score wins, and nothing is trained. Open answers must match exactly.")),
        Text::tr("Song et al., §5; Min et al. 2022"),
        Text::tr(
            "How much more often is a real model right when its prompt holds solved examples?")};
}

Equation gpt2VersusEquation(const Settings& /*settings*/) {
    return {
        Text::formula(R"(Δ = \frac{1}{N} \sum_i (r_i − r′_i))"),
        Text::tr("$r_i$ is 1 where this run answers row $i$ rightly, and $r′_i$ where the other "
                 "does. Rows that are hard for both cancel, so a small gap can still be clear."),
        Text::tr("Bonett and Price 2012"),
        Text::tr("Is one prompt really better than another? Make this the other run, and then "
                 "change a control.")};
}

SummaryFields gpt2IclFields() {
    const SummaryFields own{
        {"accuracy", Text::tr("Accuracy"),
         Text::tr("With k demonstrations, this share of the test rows are answered rightly, as the "
                  "mean over the draws. An open answer must match an accepted one."),
         SummaryField::SampledShare},
        {"accuracy_deviation", Text::tr("Accuracy, s.d."),
         Text::tr("This is its standard deviation over the draws. It is null with one draw, or "
                  "with k = 0.")},
        {"macro_f1", Text::tr("Macro-F1"),
         Text::tr("This is the mean F1, from 0 to 1, of the labels that occur in the test rows, "
                  "averaged over the draws."),
         SummaryField::SampledShare},
        {"macro_f1_deviation", Text::tr("Macro-F1, s.d."),
         Text::tr("This is its standard deviation over the draws. It is null with one draw, or "
                  "with k = 0.")}};
    const SummaryFields ofOrders{
        {"order_deviation", Text::tr("Accuracy, s.d. over orders"),
         Text::tr("This is the accuracy's standard deviation over the orders of one draw, pooled "
                  "over the draws. It is null with one order, or with k = 0.")},
        {"worst_order", Text::tr("Worst order"),
         Text::tr("This is the accuracy of each draw's worst order, as the mean over the draws."),
         SummaryField::Share},
        {"best_order", Text::tr("Best order"), Text::tr("This is the same for the best order."),
         SummaryField::Share}};
    const SummaryFields ofVersus{
        {"versus_accuracy", Text::tr("The other run"),
         Text::tr("This is the other run's accuracy. It is absent without versus or versus_model."),
         SummaryField::SampledShare},
        {"gain", Text::tr("Gain over the other run"),
         Text::tr("This is the accuracy less the other run's, paired by row and by draw. It is "
                  "absent without versus or versus_model."),
         SummaryField::WithInterval}};
    return own + ofOrders + ofVersus + jobs::Evaluator::fields();
}

} // namespace

Experiment gpt2IclExperiment() {
    return jobs::onRealPage(
        "gpt2-tasks",
        {.name = "gpt2-icl",
         .title = Text::tr("Real accuracy"),
         .about = Text::tr("Tests a real model on a task, with more and more demonstrations."),
         .parameters = jobs::taskKeys() + jobs::Evaluator::keys() +
                       Keys{"ablate", "show_examples", "versus", "versus_model"},
         .figures = {"accuracy", "macro-f1", "prompt", "reading", "versus"},
         .fields = gpt2IclFields(),
         .mainField = "accuracy",
         .compute = runGpt2Icl,
         .idle =
             [](const Settings& settings) {
                 // The other run may read what this one does not.
                 return jobs::Versus::isAsked(settings) ? Keys() : jobs::idleWordingKeys(settings);
             },
         .prepared = {{}, {"dataset=past-tenses", "k=8"}, {"dataset=country-capitals", "k=4"}},
         .views =
             {{Text::tr("Accuracy"), gpt2IclEquation, {{"accuracy", "prompt", "reading"}}},
              {Text::tr("Compare"), gpt2VersusEquation, {{"versus", "macro-f1"}}, "gpt2-versus"}},
         .ownGroup = "wording",
         .mainKeys = {"model", "dataset", "demonstrations", "wrong_examples", "method", "versus"},
         .outputs =
             [](const Settings&) {
                 return Keys{"predictions.csv", "prompt.txt"};
             }});
}

} // namespace icl
