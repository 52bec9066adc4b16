#include "core/experiments/real_models/versus.h"

#include "core/lab/study.h"

namespace icl::jobs {
namespace {

/// These change the prompts or their scores, but not the rows that are tested.
Keys comparableKeys() {
    return wordingKeys() + selectionKeys() + Keys{"method",          "separator",   "scoring",
                                                  "longest_example", "calibration", "orders",
                                                  "ablate"};
}

/// A value may hold commas, so only one that a key and = follow ends an assignment.
Keys versusAssignments(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']'))
        text = text.substr(1, text.size() - 2);
    Keys all;
    for (const std::string_view part :
         trimmed(text).empty() ? std::vector<std::string_view>() : split(text, ',')) {
        const std::size_t equals = part.find('=');
        const std::string_view key = trimmed(part.substr(0, equals));
        const bool isKey = equals != std::string_view::npos && !key.empty() &&
                           key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
                               std::string_view::npos;
        if (isKey)
            all.push_back(std::string(key).append(part.substr(equals)));
        else if (all.empty())
            all.emplace_back(part);
        else
            all.back().append(",").append(part);
    }
    return all;
}

Settings versusSettings(const Settings& first) {
    const Settings changes = Settings::parse(versusAssignments(first.text("versus")));
    Settings second = first;
    for (const auto& [key, value] : changes.chosen()) {
        if (!contains(comparableKeys(), key))
            throw InputError(Text::tr("versus cannot change %1. Name another model with "
                                      "versus_model, or change some of these: %2.")
                                 .arg(key)
                                 .arg(join(comparableKeys(), ", ")));
        second.set(key, value);
    }
    if (!first.text("versus_model").empty())
        second.set("model", first.get("versus_model"));
    return second;
}

LoadedTask preparedTarget(ModelJob& job, ModelJob& first) {
    job.follow(first);
    job.ablate();
    LoadedTask task = job.target();
    checkLabelWords(job.settings, {&task, 1});
    return task;
}

} // namespace

std::vector<Parameter> Versus::parameters() {
    Parameter model = modelParameter();
    model.key = "versus_model";
    model.label = Text::tr("The other run's model");
    model.help = Text::tr("The model of the run that this one is compared with.");
    model.fallback = "";
    model.whenEmpty = Text::tr("The same");
    return {{.key = "versus",
             .label = Text::tr("Compare with"),
             .help = Text::tr("What a second run on the same test rows does otherwise, as in "
                              "calibration=contextual,k=4. The two are compared row by row."),
             .kind = Parameter::Kind::Words,
             .fallback = "",
             .longest = 65536,
             .names = {"calibration=contextual", "selection=balanced", "wrong_examples=1",
                       "template=none", "template=none,method=channel"},
             .whenEmpty = Text::tr("No demonstrations")},
            model};
}

bool Versus::isAsked(const Settings& settings) {
    return !trimmed(settings.text("versus")).empty() || !settings.text("versus_model").empty();
}

std::string Versus::pinned(const Settings& settings) {
    Keys assignments;
    for (const std::string& key : comparableKeys())
        assignments.push_back(key + "=" + formatValue(settings.get(key)));
    return join(assignments, ",");
}

Versus::Versus(ModelJob& first, const Evaluator& firstEvaluator)
    : settings_(versusSettings(first.settings)), job_(settings_, first.context),
      task_(preparedTarget(job_, first)), evaluator_(job_, task_),
      trial_(evaluator_.trial(settings_.count("demonstrations"), job_.identity())) {
    const lm::Examples& rows = firstEvaluator.rows();
    if (!std::equal(rows.begin(), rows.end(), evaluator_.rows().begin(), evaluator_.rows().end(),
                    [](const lm::Example* a, const lm::Example* b) { return a->line == b->line; }))
        throw InputError(Text::tr("The two templates read the task's file otherwise, so the runs "
                                  "have other test rows. Set text_fields."));
    trial_.plan();
    std::vector<Text> changes;
    if (job_.folder().identity() != first.folder().identity())
        changes.push_back(job_.modelName());
    for (const std::string& key : comparableKeys()) {
        if (settings_.get(key) == first.settings.get(key))
            continue;
        changes.push_back(excerpt(key + "=" + formatValue(settings_.get(key)), 60));
        if (contains(idleWordingKeys(settings_), key) &&
            contains(idleWordingKeys(first.settings), key))
            idleChanges_.push_back(key);
    }
    if (trial_.demonstrationsUsed() != trial_.asked)
        changes.push_back(Text::tr("only %1 demonstrations used").arg(trial_.demonstrationsUsed()));
    name_ = changes.empty() ? Text::tr("the same settings") : Text::joined(changes, ", ");
}

double Versus::memoryBytes(const ModelJob& first) const {
    return job_.inferenceBytes(trial_.longestPrompt()) -
           (job_.folder().identity() == first.folder().identity() ? job_.config().weightBytes()
                                                                  : 0);
}

lm::Hits Versus::run() {
    for (Evaluation& evaluation : trial_.evaluations) {
        if (!evaluation.isFinished())
            evaluation.evaluate(job_.decoder(), Text::tr("Testing the other run"));
    }
    job_.result.notices.clear(); // The first run tells how the task was read.
    for (const std::string& key : idleChanges_)
        job_.note({Text::tr("%1 has no effect. joiner and instruction need a template, and "
                            "separator needs none.")
                       .arg(key)});
    job_.note(evaluator_.oneAnswer(trial_));
    evaluator_.report(trial_);
    return evaluator_.grader().hits(trial_.predictions());
}

Remarks Versus::notices() const {
    Remarks all;
    for (const Text& notice : job_.result.notices)
        all.push_back(Text::tr("In the other run: %1").arg(notice));
    return all;
}

Figure versusFigure(const lm::Hits& own, const lm::Hits& other, const Text& name,
                    const Evaluator& evaluator, const Settings& settings) {
    const auto [gain, interval] = lm::pairedGain(own, other);
    const auto points = [](double share) { return Text::fixed(100 * share, 1); };
    Series bars{"accuracy", {}, Series::Kind::Bars};
    for (const lm::Hits* hits : {&other, &own})
        bars.add(static_cast<double>(bars.x.size()), lm::meanOfHits(*hits).value,
                 lm::meanOfHits(*hits).interval);
    const Text claim = interval.low > 0    ? Text::tr("This run is better.")
                       : interval.high < 0 ? Text::tr("The other run is better.")
                                           : Text::tr("The gap is within the noise.");
    return {.id = "versus",
            .title = Text::tr("Two runs on the same rows"),
            .caption = evaluator.captioned(
                {claim, Text::tr("Row by row, this run less the other is %1 points, with a 95% "
                                 "interval of %2 to %3. The other run has %4.")
                            .arg(points(gain))
                            .arg(points(interval.low))
                            .arg(points(interval.high))
                            .arg(name)}),
            .x = {.categories = {Text::tr("The other run"), Text::tr("This run")}},
            .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
            .series = {bars, evaluator.majorityLine()},
            .handover = Figure::Handover{
                Text::tr("Make this the other run"),
                {"versus=" + Versus::pinned(settings), "versus_model=" + settings.text("model")},
                "gpt2-versus"}};
}

} // namespace icl::jobs
