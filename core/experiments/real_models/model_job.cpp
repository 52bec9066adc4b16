#include "core/experiments/real_models/model_job.h"

#include "core/base/bundled.h"
#include "core/base/strings.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/task_reading.h"
#include "core/hub/hub_cache.h"
#include "core/tasks/selection.h"

#include <utility>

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
    if (decoder_)
        return *decoder_;
    lm::Decoder& made = decoder_.emplace(*model(), context.workers);
    made.setHooks({silence_.heads});
    return made;
}

void ModelJob::release() {
    decoder_.reset();
    model_.reset();
}

Text ModelJob::modelName() const {
    return shortModelName(settings.text("model"));
}

void ModelJob::ablate() {
    silence_ = Silence::of(settings, "ablate", config().layers, config().heads);
    if (!silence_.lacking.empty())
        throw InputError(Text::tr("The model has no head %1. Its last is %2. Change ablate.")
                             .arg(excerpt(silence_.lacking[0]))
                             .arg(headKey({config().layers - 1, config().heads - 1})));
}

std::string ModelJob::identity() const {
    std::string text = folder_.identity();
    for (const lm::HeadId head : silence_.heads)
        text += " " + headKey(head);
    return text + " ";
}

lm::PromptFormat ModelJob::plainFormat(lm::Wording wording) const {
    return {.tokenizer = tokenizer_.get(),
            .start = folder_.startToken(),
            .window = config().window,
            .wording = std::make_shared<const lm::Wording>(std::move(wording))};
}

lm::PromptFormat ModelJob::format(const LoadedTask& task, bool usesOwnTemplate) const {
    const bool isChannel = settings.text("method") == "channel";
    const std::string source = usesOwnTemplate && task.isBundled ? task.name : "";
    lm::PromptFormat made = plainFormat(wordingOf(settings, templateOf(settings, source, isChannel),
                                                  settings.text("label_words"), task.name));
    made.isChannel = isChannel;
    made.usesNewlines = settings.text("separator") == "newline";
    made.longestExample = settings.count("longest_example");
    return made;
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
    const Keys sources = expandTasks(listed.empty() ? bundled::classTaskNames() : listed);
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
    checkLabelWords(settings, tasks);
    return tasks;
}

lm::Examples ModelJob::testRows(const lm::Task& task) const {
    const Count asked = settings.count("test_examples");
    lm::Examples rows = lm::drawExamples(task.test, asked == 0 ? std::ssize(task.test) : asked,
                                         Random(stages::stream(settings, "test rows"), 0));
    std::sort(rows.begin(), rows.end());
    return rows;
}

lm::Examples ModelJob::demonstrations(const lm::Task& task, Count count, Count draw) {
    const std::string rule = settings.text("selection");
    lm::Examples rows =
        lm::selectExamples(task.train, count,
                           rule == "random"     ? lm::Selection::Random
                           : rule == "balanced" ? lm::Selection::Balanced
                                                : lm::Selection::First,
                           Random(stages::stream(settings, "demonstrations"), draw));
    // Each place has its own numbers, so a higher chance only adds wrong labels.
    const Stream slips = stages::stream(settings, "wrong labels").branch(draw);
    for (Count place = 0; place < std::ssize(rows); ++place) {
        if (Random random(slips, place); random.chance(settings.real("wrong_examples"))) {
            mislabelled_.push_back(lm::mislabelled(*rows[place], task.train, random));
            originals_[&mislabelled_.back()] = std::exchange(rows[place], &mislabelled_.back());
        }
    }
    return rows;
}

Hiding ModelJob::hidingOf(const LoadedTask& task) const {
    if (task.isBundled || settings.text("show_examples") == "yes")
        return Hiding::None;
    return task.reading.classes.empty() ? Hiding::InputsAndAnswers : Hiding::Inputs;
}

Count ModelJob::drawsOf(Count demonstrations) const {
    return demonstrations == 0 || drawsAreAlike(settings) ? 1 : settings.count("draws");
}

lm::Options ModelJob::blankOptions(const lm::Options& sharedLabels) const {
    if (settings.text("calibration") == "none")
        return {};
    if (sharedLabels.empty() || settings.text("method") == "channel")
        throw InputError(Text::tr("Contextual calibration needs method=direct, and labels that all "
                                  "rows share. Set calibration=none."));
    return sharedLabels;
}

void ModelJob::countCut(const lm::Examples& rows) {
    cut_.insert(rows.begin(), rows.end());
}

void ModelJob::countCut(const lm::PromptFormat& format, const std::set<const lm::Example*>& rows,
                        bool areFirst) {
    for (const lm::Example* row : rows) {
        context.workers.checkpoint();
        if (format.completion(*row, areFirst).isCut)
            cut_.insert(originals_.contains(row) ? originals_.at(row) : row);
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

Parameter modelParameter() {
    return {.key = "model",
            .label = Text::tr("Model"),
            .help = Text::tr("A model of the GPT-2, Llama, GPT-NeoX or Qwen family: its name on "
                             "Hugging Face, or a folder that holds it."),
            .kind = Parameter::Kind::Source,
            .fallback = "openai-community/gpt2",
            .names = {"distilbert/distilgpt2", "openai-community/gpt2",
                      "openai-community/gpt2-medium", "openai-community/gpt2-large",
                      "openai-community/gpt2-xl", "HuggingFaceTB/SmolLM2-135M",
                      "HuggingFaceTB/SmolLM2-360M", "EleutherAI/pythia-70m",
                      "EleutherAI/pythia-160m", "EleutherAI/pythia-410m", "Qwen/Qwen3-0.6B"},
            .takesHubNames = true,
            .takesFolders = true,
            .files = [](const std::string& model) {
                const std::optional<Path> folder = hub::localModel(model);
                return folder ? hub::modelFiles(*folder) : std::vector<Path>();
            }};
}

Keys taskKeys() {
    return Keys{"seed", "model", "dataset", "method", "separator", "scoring", "longest_example"} +
           wordingKeys() + taskReadingKeys();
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

Experiment onRealPage(const std::string& page, Experiment experiment) {
    if (experiment.prepared.empty())
        experiment.prepared = {Keys()};
    experiment.page = page;
    experiment.section = Text::tr("On a real model");
    experiment.isJob = true;
    return experiment;
}

} // namespace icl::jobs
