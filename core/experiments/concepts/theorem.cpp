#include "core/experiments/common/evidence.h"
#include "core/experiments/concepts/theorem_case.h"

namespace icl {
namespace {

Text verdict(const TheoremCase& at) {
    const auto samples = at.theorem.minPretrainingSamples();
    const auto contexts = at.theorem.minContexts();
    if (!samples || !contexts || at.theorem.epsilon == 0)
        return at.demand();
    return at.theorem.holds(at.samples, at.n)
               ? Text::tr("Every condition is met, so the theorem promises the right answer.")
           : at.samples < *samples
               ? Text::tr("With too little pre-training, the theorem promises nothing.")
           : at.n < *contexts ? Text::tr("With too few examples, the theorem promises nothing.")
                              : Text::tr("Both minimums are met, but the exponent falls short.");
}

Figure conditionsFigure(const TheoremCase& at) {
    const Theorem& theorem = at.theorem;
    Table table{{Text::tr("Condition"), Text::tr("Value"), Text::tr("Needs"), Text::tr("Verdict")}};
    const auto row = [&](Text name, double value, Text needs, bool holds) {
        table.rows.push_back({{std::move(name)},
                              {Text::number(value), value},
                              {std::move(needs)},
                              {holds ? Text::tr("holds") : Text::tr("fails"), {}, holds}});
    };
    const auto minimumRow = [&](Text name, double value, std::optional<double> least) {
        row(std::move(name), value,
            least ? Text::formula("≥ %1").arg(Text::number(*least)) : Text::tr("out of reach"),
            least && value >= *least);
    };
    row(Text::tr("Answer stands out, $ε$ (A5)"), theorem.epsilon, Text::formula("> 0"),
        theorem.epsilon > 0);
    row(Text::tr("Tasks favour the target, $c_1$ (A6)"), theorem.c1, Text::formula("< 0"),
        theorem.c1 < 0);
    row(Text::tr("Concepts differ, $c_2$ (A6)"), theorem.c2, Text::formula("< 0"), theorem.c2 < 0);
    row(Text::tr("Variance is bounded, $σ^2$ (A7)"), theorem.variance, Text::tr("finite"), true);
    minimumRow(Text::tr("Enough pre-training, $n_1H$"), at.samples,
               theorem.minPretrainingSamples());
    minimumRow(Text::tr("Enough context, $n$"), at.n, theorem.minContexts());
    const double exponent = theorem.exponent(at.samples, at.n);
    row(Text::tr("Enough evidence in all (exponent)"), exponent,
        Text::formula("> %1").arg(Text::number(theorem.threshold())),
        exponent > theorem.threshold());
    return {.id = "conditions",
            .title = Text::tr("Assumptions and conditions"),
            .caption = verdict(at),
            .table = table};
}

/// Returns a whole number, for as long as one can hold it.
Datum wholeNumber(std::optional<double> value) {
    return value && *value < 0x1p63 ? Datum(static_cast<Count>(*value)) : Datum(value);
}

Datum summarise(const TheoremCase& at, const RealNeeds& needs, const Share& agreement) {
    const Theorem& theorem = at.theorem;
    const double logBound = logFailureBound(at.named.world, at.sequences, at.contexts);
    Datum summary =
        Datum::Record{{"c1", theorem.c1},
                      {"c2", theorem.c2},
                      {"variance", theorem.variance},
                      {"epsilon", theorem.epsilon},
                      {"strongest_rival", theorem.strongestRival},
                      {"min_pretraining_samples", wholeNumber(theorem.minPretrainingSamples())},
                      {"min_contexts", wholeNumber(theorem.minContexts())},
                      {"exponent", theorem.exponent(at.samples, at.n)},
                      {"conditions_hold", theorem.holds(at.samples, at.n)},
                      {"failure_bound", std::exp(logBound)},
                      {"log_failure_bound", logBound}};
    summary.addShare("agreement", agreement);
    const auto addNeed = [&](const std::string& name, const SampleNeed& need, Count factor) {
        const auto times = static_cast<double>(factor);
        summary.add(name, need.size ? Datum(*need.size * factor) : Datum());
        summary.add(name + "_interval", need.interval ? Datum(Interval{need.interval->low * times,
                                                                       need.interval->high * times})
                                                      : Datum());
    };
    addNeed("needed_pretraining_samples", needs.sequences, at.named.world.tasks());
    addNeed("needed_contexts", needs.contexts, 1);
    return summary;
}

/// Says how to mend an assumption that fails.
Text advice(const TheoremCase& at, const Settings& settings) {
    const TaskWorld& world = at.named.world;
    if (at.theorem.epsilon == 0)
        return Text::tr("Raise one of its topics.");
    if (!at.theorem.minContexts())
        return stages::hasOwnConcepts(settings)
                   ? Text::tr("Make each rival differ from the target.")
                   : Text::tr("Raise task_signal.");
    if (at.theorem.minPretrainingSamples())
        return {};
    return evidence::sentences(
        {Text::tr("As $c_1$ = %1 is not negative, no amount of pre-training is enough for the "
                  "theorem.")
             .arg(Text::number(at.theorem.c1)),
         world.tasks() >= world.concepts() - 1
             ? Text::tr("Raise similarity.")
             : Text::tr("Raise similarity, or add tasks with other rivals.")});
}

Result runTheorem(const Settings& settings, const Context& context) {
    const TheoremCase at(settings);
    Result result = at.named.emptyResult();
    if (const Text remedy = advice(at, settings); !remedy.empty())
        result.notices.push_back(evidence::sentences({at.demand(), remedy}));
    const RealNeeds needs = RealNeeds::of(at, settings, context);
    if (context.detail != Detail::Summary)
        result.figures.push_back(theoremMap(at, needs, settings, context));
    if (context.detail == Detail::Headline)
        return result;
    if (context.detail == Detail::Full)
        result.figures.push_back(conditionsFigure(at));
    context.show([&] { return result; });

    const Count trials = settings.count("trials");
    const Share agreement = posteriorAgreement(
        at.named.world, {{at.sequences}, {at.contexts}}, trials,
        stages::stream(settings, "agreement"), context.workers,
        [&](const std::vector<Share>& soFar) {
            context.progress(Text::tr("Sampling the posterior"),
                             static_cast<double>(soFar[0].trials) / static_cast<double>(trials));
        })[0];
    result.summary = summarise(at, needs, agreement);
    if (context.detail == Detail::Full) {
        result.figures.push_back(theoremExamplesFigure(at, settings, context));
        result.figures.push_back(theoremBoundFigure(at, agreement, settings, context));
    }
    return result;
}

Equation theoremEquation(const Settings& settings) {
    Equation equation{
        Text::formula(R"(n_1H > \frac{9σ^2}{c_1^2}\quad n > \frac{9σ^2}{c_2^2})"),
        Text::tr("This learner is not the transformer of the other pages. It knows every possible "
                 "concept, and weighs them by Bayes' rule."),
        Text::tr("Song et al., §4, Theorem 1"),
        Text::tr("With enough pre-training on similar tasks, and enough examples, an ideal learner "
                 "almost surely finds the right answer.")};
    // A user's concepts may lie in a file, which is not read at every move of a slider.
    if (stages::hasOwnConcepts(settings))
        return equation;
    const Theorem theorem(stages::taskWorld(settings).world);
    const auto threshold = [&](double c) {
        return c < 0 ? Text::number(9 * theorem.variance / (c * c), 4) : Text::formula("∞");
    };
    equation.formula =
        Text::formula(R"(n_1H > \frac{9σ^2}{c_1^2} = %1\quad n > \frac{9σ^2}{c_2^2} = %2)")
            .arg(threshold(theorem.c1))
            .arg(threshold(theorem.c2));
    return equation;
}

Equation conditionsEquation(const Settings& settings) {
    Equation equation = theoremEquation(settings);
    equation.point = Text::tr("The theorem promises nothing unless every condition holds. How "
                              "often does the learner really fail, and what can be proved?");
    equation.reading = Text::tr("Each $c$ is the evidence that one sequence gives, and $σ$ is its "
                                "noise. A5 to A7 are the paper's assumptions.");
    return equation;
}

std::optional<double> theoremDemand(const Settings& settings, const Datum& summary,
                                    const std::string& key) {
    const std::optional<double> samples = summary["min_pretraining_samples"].number();
    if (key == "task_sequences" && samples && !stages::hasOwnConcepts(settings))
        return std::ceil(*samples / static_cast<double>(settings.count("tasks")));
    return key == "contexts" ? summary["min_contexts"].number() : std::nullopt;
}

} // namespace

SummaryFields theoremFields(); // It is in fields.cpp.

Experiment theoremExperiment() {
    return {.name = "theorem",
            .title = Text::tr("Theorem 1"),
            .about = Text::tr("Evaluates Theorem 1's constants and thresholds, beside an exact "
                              "failure bound and the exact posterior."),
            .page = "theorem",
            .section = Text::tr("When it works"),
            .parameters = Keys{"seed"} + stages::taskWorldKeys() +
                          Keys{"task_sequences", "contexts", "trials"},
            .figures = {"map", "conditions", "examples", "bound"},
            .fields = theoremFields(),
            .mainField = "agreement",
            .compute = runTheorem,
            .idle = stages::idleWorldKeys,
            .views = {{Text::tr("Theorem 1"), theoremEquation, {{"map", "examples"}}},
                      {Text::tr("Conditions and bound"),
                       conditionsEquation,
                       {{"conditions", "bound"}},
                       "conditions"}},
            .mainKeys = {"contexts", "task_sequences", "tasks", "similarity", "task_signal"},
            .demand = theoremDemand,
            .demandName = Text::tr("Theorem 1's threshold")};
}

} // namespace icl
