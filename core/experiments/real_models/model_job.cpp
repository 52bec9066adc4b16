#include "core/experiments/real_models/model_job.h"

#include "core/base/bundled.h"
#include "core/base/strings.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/task_reading.h"
#include "core/hub/hub_cache.h"

namespace icl::jobs {

ModelJob::ModelJob(const Settings& chosen, const Context& running)
    : Job(chosen, running), folder_(fromFiles([&] {
          return hub::ModelFolder(hub::findModel(settings.text("model"), context.monitor()),
                                  context.workers);
      })) {
    requireRoom(inferenceBytes());
    constexpr double bytesPerToken = 100;
    tokenizer_ = context.cache.get<lm::Tokenizer>(
        "tokenizer " + folder_.identity(), bytesPerToken * static_cast<double>(config().vocabulary),
        context.workers,
        [&](const auto&) { return fromFiles([&] { return folder_.tokenizer(); }); });
}

const std::shared_ptr<const lm::Model>& ModelJob::model() {
    if (!model_)
        model_ = context.cache.forModels().get<lm::Model>(
            folder_.identity(), config().weightBytes(), context.workers, [&](const auto&) {
                advance(Text::tr("Reading the model"), 0);
                lm::Model loaded(config());
                fromFiles([&] { folder_.read(loaded, context.workers); });
                return loaded;
            });
    return model_;
}

lm::Decoder& ModelJob::decoder() {
    return decoder_ ? *decoder_ : decoder_.emplace(*model(), context.workers);
}

lm::PromptFormat ModelJob::format() const {
    return {.tokenizer = tokenizer_.get(),
            .start = folder_.startToken(),
            .window = config().window,
            .isChannel = settings.text("method") == "channel",
            .usesNewlines = settings.text("separator") == "newline",
            .longestExample = settings.count("longest_example")};
}

lm::Scoring ModelJob::scoring(bool sharesLabels) const {
    const std::string rule = settings.text("scoring");
    // A mean favours a label of many tokens, whose later ones follow from its first. A sum favours
    // a short sentence over a long one.
    return rule == "sum" || (rule == "auto" && sharesLabels) ? lm::Scoring::Sum : lm::Scoring::Mean;
}

LoadedTask ModelJob::read(const std::string& source) const {
    return fromFiles([&] { return loadTask(source, settings, context.workers); });
}

LoadedTask ModelJob::target() {
    LoadedTask loaded = read(settings.text("dataset"));
    note(loaded.notices);
    return loaded;
}

std::vector<LoadedTask> ModelJob::allTasks() {
    constexpr std::size_t mostTasks = 50;
    const Keys listed = parseItems(settings.text("datasets"));
    const Keys sources = expandTasks(listed.empty() ? bundled::tasks() : listed);
    if (sources.size() > mostTasks)
        throw InputError(Text::tr("datasets names %1 tasks, and the limit is %2. List fewer.")
                             .arg(std::ssize(sources))
                             .arg(Count{mostTasks}));
    std::vector<LoadedTask> tasks;
    Keys identities;
    Keys names;
    for (const std::string& source : Keys{settings.text("dataset")} + sources) {
        LoadedTask loaded = read(source);
        if (contains(identities, loaded.identity))
            continue;
        identities.push_back(loaded.identity);
        if (!tasks.empty())
            loaded.dropTestRowsOf(tasks[0]);
        if (loaded.train.empty())
            throw InputError(
                Text::tr("The task %1 has no rows to train on besides its test rows. Add more.")
                    .arg(loaded.name));
        const std::string name = loaded.name;
        for (int copy = 2; contains(names, loaded.name); ++copy)
            loaded.name = name + "-" + std::to_string(copy);
        note(loaded.notices);
        names.push_back(loaded.name);
        tasks.push_back(std::move(loaded));
    }
    if (tasks.size() < 2)
        throw InputError(Text::tr("datasets names no task besides the target. Add at least one."));
    return tasks;
}

lm::Examples ModelJob::testRows(const lm::Task& task) const {
    const Count asked = settings.count("test_examples");
    lm::Examples rows = lm::drawExamples(task.test, asked == 0 ? std::ssize(task.test) : asked,
                                         Random(stages::stream(settings, "test rows"), 0));
    std::sort(rows.begin(), rows.end());
    return rows;
}

lm::Examples ModelJob::demonstrations(const lm::Task& task, Count count, Count draw) const {
    return lm::drawExamples(task.train, count,
                            Random(stages::stream(settings, "demonstrations"), draw));
}

void ModelJob::countCut(const lm::Examples& rows) {
    cut_.insert(rows.begin(), rows.end());
}

void ModelJob::countCut(const lm::PromptFormat& format, const std::set<const lm::Example*>& rows,
                        bool areFirst) {
    for (const lm::Example* row : rows) {
        context.workers.checkpoint();
        if (format.completion(*row, areFirst).isCut)
            cut_.insert(row);
    }
}

void ModelJob::reportCut() {
    result.summary.add("rows_cut", std::ssize(cut_));
    const Count longest = settings.count("longest_example");
    if (!cut_.empty())
        note(
            {(longest == 0
                  ? Text::tr("Rows that lost their middle, to fit the model's window of %2 "
                             "tokens: %1.")
                  : Text::tr("Rows that lost their end, to stay within %2 tokens: %1."))
                 .arg(std::ssize(cut_))
                 .arg(longest == 0 ? config().window : std::min<Count>(longest, config().window))});
}

Keys taskKeys() {
    return Keys{"seed", "model", "dataset", "method", "separator", "scoring", "longest_example"} +
           taskReadingKeys();
}

double finiteLoss(double loss, const std::string& rateKey) {
    if (!std::isfinite(loss))
        throw InputError(
            Text::tr("Training ran away to numbers too large to hold. Lower %1.").arg(rateKey));
    return loss;
}

Text scoreFormula(const Settings& settings) {
    const std::string rule = settings.text("scoring");
    const bool isChannel = settings.text("method") == "channel";
    // Under the automatic rule the task decides, and the words beside the formula say how.
    const std::string divisor = rule == "auto" ? "m" : isChannel ? "|x|" : "|y|";
    return Text::formula("s(y) = " + (rule == "sum" ? "" : R"(\frac{1}{)" + divisor + "} ") +
                         (isChannel ? R"(\text{ln} P(x | y_1, x_1 … y_k, x_k, y))"
                                    : R"(\text{ln} P(y | x_1, y_1 … x_k, y_k, x))"));
}

Text scoreReading(const Settings& settings, const Text& rest) {
    if (settings.text("scoring") != "auto")
        return rest;
    return Text::joined({Text::tr("$m$ is 1 for shared labels, and else counts the tokens."), rest},
                        " ");
}

Experiment onTasksPage(Experiment experiment) {
    experiment.page = "gpt2-tasks";
    experiment.section = Text::tr("On a real model");
    experiment.isJob = true;
    return experiment;
}

} // namespace icl::jobs
