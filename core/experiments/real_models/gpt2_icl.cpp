#include "core/experiments/real_models/evaluator.h"
#include "core/experiments/real_models/task_report.h"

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

Text gainCaption(const Trials& trials, const lm::Grader& grader) {
    const auto most = trials.back().predictions();
    const Text with = Text::percent(grader.accuracy(most).value);
    if (trials.back().mostDemonstrationsUsed() == 0)
        return (trials.back().asked == 0
                    ? Text::tr("%1 with no demonstrations. Raise $k$ to see a curve.")
                    : Text::tr("%1 with no demonstrations."))
            .arg(with);
    const std::vector none(most.size(), trials[0].predictions()[0]);
    const Interval gain = grader.gain(most, none).interval;
    // One draw says nothing of what other demonstrations would do.
    const Text lifted = most.size() > 1 ? Text::tr("Demonstrations lift it from %1 to %2.")
                                        : Text::tr("This one draw lifts it from %1 to %2.");
    const Text lowered = most.size() > 1 ? Text::tr("Demonstrations lower it from %1 to %2.")
                                         : Text::tr("This one draw lowers it from %1 to %2.");
    return (gain.low > 0    ? lifted
            : gain.high < 0 ? lowered
                            : Text::tr("It goes from %1 to %2: within the noise."))
        .arg(Text::percent(grader.accuracy(none).value))
        .arg(with);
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
                    ? Text::tr("Mean, 95% over rows and draws")
                    : Text::tr("Measured, 95% over rows"),
                Series::Kind::Line,
                {.marker = Marker::Circle, .weight = 1.3}};
    Series single{"draws",
                  Text::tr("One draw"),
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

std::vector<Figure> curveFigures(const Trials& trials, const jobs::Evaluator& evaluator) {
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
        accuracy.caption =
            evaluator.captioned(jobs::Remarks{gainCaption(trials, grader)} + remarks);
        macroF1.caption =
            evaluator.captioned(jobs::Remarks{Text::tr("Every label counts equally.")} + remarks);
    }
    return {curveFigure(accuracy, trials, grader, &lm::Grader::accuracy),
            curveFigure(macroF1, trials, grader, &lm::Grader::macroF1)};
}

void addGrade(Datum& summary, const std::string& name, const std::vector<lm::Predictions>& runs,
              const std::function<lm::Estimate(std::span<const lm::Predictions>)>& grade) {
    Sample draws;
    for (const lm::Predictions& run : runs)
        draws.add(grade({&run, 1}).value);
    const lm::Estimate all = grade(runs);
    summary.add(name, all.value);
    summary.add(name + "_interval", all.interval);
    summary.add(name + "_deviation", draws.deviation());
}

Result runGpt2Icl(const Settings& settings, const Context& context) {
    jobs::ModelJob job(settings, context);
    const LoadedTask task = job.target();
    const jobs::Evaluator evaluator(job, task);
    const std::string& model = job.folder().identity();
    jobs::Trial last = evaluator.trial(settings.count("demonstrations"), model);
    Trials trials = context.detail == Detail::Summary
                        ? Trials{std::move(last)}
                        : trialsUpTo(std::move(last), evaluator, model);
    for (const jobs::Trial& trial : trials) {
        for (const jobs::Evaluation& evaluation : trial.evaluations)
            evaluation.plan();
    }
    // How the task was read is worth checking before a long run starts.
    context.show([&] { return Result{.figures = {readingFigure(task)}}; });
    job.start(job.inferenceBytes());

    const auto figures = [&] {
        std::vector<Figure> all = curveFigures(trials, evaluator);
        all.push_back(readingFigure(task));
        return all;
    };
    // It goes draw by draw, so that a whole curve appears early.
    for (std::size_t draw = 0; draw < trials.back().evaluations.size(); ++draw) {
        for (jobs::Trial& trial : trials) {
            if (draw >= trial.evaluations.size() || trial.evaluations[draw].isFinished())
                continue;
            jobs::Evaluation& evaluation = trial.evaluations[draw];
            evaluation.evaluate(
                job.decoder(),
                Text::tr("Testing with $k$ = %1").arg(evaluation.evalSet().shown.used));
            context.show([&] { return Result{.figures = figures()}; });
        }
    }

    const lm::Grader& grader = evaluator.grader();
    const std::vector<lm::Predictions> runs = trials.back().predictions();
    addGrade(job.result.summary, "accuracy", runs,
             [&](auto some) { return grader.accuracy(some); });
    addGrade(job.result.summary, "macro_f1", runs, [&](auto some) { return grader.macroF1(some); });
    job.note(evaluator.oneAnswer(trials.back()));
    evaluator.report(trials.back());
    if (context.detail == Detail::Summary)
        return job.finish();
    job.result.figures = figures();
    std::string csv = jobs::Evaluator::csvHeader("k");
    for (const jobs::Trial& trial : trials)
        csv += evaluator.csvRows(std::to_string(trial.asked), trial);
    job.result.files = {NamedFile::holding("predictions.csv", std::move(csv))};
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
    return own + jobs::Evaluator::fields();
}

} // namespace

Experiment gpt2IclExperiment() {
    return jobs::onTasksPage(
        {.name = "gpt2-icl",
         .title = Text::tr("GPT-2 accuracy"),
         .about = Text::tr("Tests a real GPT-2 on a task, with more and more demonstrations."),
         .parameters = jobs::taskKeys() + Keys{"demonstrations", "test_examples", "draws"},
         .figures = {"accuracy", "macro-f1", "reading"},
         .fields = gpt2IclFields(),
         .mainField = "accuracy",
         .compute = runGpt2Icl,
         .views = {{Text::tr("Accuracy"), gpt2IclEquation, {{"accuracy", "macro-f1", "reading"}}}},
         .ownGroup = "testing",
         .outputs = [](const Settings&) { return Keys{"predictions.csv"}; }});
}

} // namespace icl
