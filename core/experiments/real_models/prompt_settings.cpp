#include "core/experiments/real_models/prompt_settings.h"

#include "core/base/bundled.h"
#include "core/lab/study.h"
#include "core/tasks/spelling.h"

#include <set>

namespace icl::jobs {
namespace {

/// An item of label_words, such as positive:great or reviews/positive:great.
struct LabelWord {
    std::string label;
    std::string word;

    /// Returns the label's key. One that names another task fits no label of this one.
    std::string keyIn(const std::string& task) const {
        return classKey(label.starts_with(task + "/") ? label.substr(task.size() + 1) : label);
    }
};

std::vector<LabelWord> parseLabelWords(const std::string& text) {
    std::vector<LabelWord> all;
    for (const std::string& item : text == "none" ? Keys() : parseItems(text)) {
        const std::size_t colon = item.rfind(':');
        const LabelWord made{std::string(bareText(item.substr(0, colon))),
                             std::string(bareText(item.substr(colon + 1)))};
        if (colon == std::string::npos || made.label.empty() || made.word.empty())
            throw InputError(Text::tr("“%1” does not give a label its word. Write label_words as "
                                      "in positive:great,negative:terrible.")
                                 .arg(excerpt(item)));
        all.push_back(made);
    }
    return all;
}

Value defaultJoiner(const Settings& settings) {
    const bundled::Task* const task = bundled::findTask(settings.text("dataset"));
    return task != nullptr && task->isOpen() && settings.text("template").empty() ? R"(\n)"
                                                                                  : R"(\n\n)";
}

} // namespace

std::vector<Parameter> wordingParameters() {
    using namespace rows;
    return {
        {.key = "template",
         .label = Text::tr("Template"),
         .help = Text::tr("The words around each example, with text, label or any other field of a "
                          "row in braces. Left empty, a bundled task has its own, and yours has "
                          "none. With none, the format is MetaICL's: the text, then the label."),
         .kind = Kind::Words,
         .fallback = "",
         .ownDefaults = {{"gpt2-shift", "{text}: {label}"}},
         .format1Default = "none",
         .names = {"none", "{text}: {label}", R"(Review: {text}\nSentiment: {label})",
                   R"(Input: {text}\nOutput: {label})", R"(Q: {text}\nA: {label})",
                   "{text} It was {label}.", R"({label}\n{text})"},
         .whenEmpty = Text::tr("The task's own")},
        {.key = "joiner",
         .label = Text::tr("Between examples"),
         .help = Text::tr("What stands between two examples of a template. A backslash and n is a "
                          "line break, and with t it is a tab."),
         .kind = Kind::Words,
         .fallback = R"(\n\n)",
         .derived =
             Derived{Text::tr("two line breaks, or one in the bundled pairs"), defaultJoiner},
         .ownDefaults = {{"gpt2-shift", R"(\n)"}}},
        {.key = "instruction",
         .label = Text::tr("Instruction"),
         .help = Text::tr("What stands before all examples of a template. The joiner follows it, "
                          "unless it ends in white space."),
         .kind = Kind::Words,
         .fallback = ""},
        {.key = "label_words",
         .label = Text::tr("Label words"),
         .help = Text::tr("The words that the model reads in place of the labels, as in "
                          "positive:great,negative:terrible. A label that follows a task's name "
                          "and a slash is reworded only in that task."),
         .kind = Kind::Words,
         .fallback = "",
         .whenEmpty = Text::tr("The labels themselves")}};
}

std::vector<Parameter> drawingParameters() {
    using namespace rows;
    return {
        {.key = "selection",
         .label = Text::tr("Selection"),
         .help = Text::tr("Which training rows are shown: random ones, equally many of each label, "
                          "or the first ones in the file's order."),
         .kind = Kind::Choice,
         .fallback = "random",
         .ownDefaults = {{"gpt2-shift", "first"}},
         .choices = {{"random", Text::tr("Random")},
                     {"balanced", Text::tr("Balanced")},
                     {"first", Text::tr("The first")}}},
        {.key = "calibration",
         .label = Text::tr("Calibration"),
         .help = Text::tr("Contextual calibration divides each label's probability by its share "
                          "for inputs with no content. That takes out the prompt's own bias."),
         .kind = Kind::Choice,
         .fallback = "none",
         .choices = {{"none", Text::tr("None")}, {"contextual", Text::tr("Contextual")}}},
        {.key = "orders",
         .label = Text::tr("Orders"),
         .help = Text::tr("In how many orders each draw of demonstrations is tested."),
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .range = {1, 120},
         .slider = Slider{1, 24}},
        {.key = "ablate",
         .label = Text::tr("Silenced heads"),
         .help = Text::tr("These heads' output is zero. 5.1 is head 1 of layer 5, and both count "
                          "from 0. Clicking a head writes it for you."),
         .kind = Kind::Words,
         .fallback = "",
         .isProbe = true}};
}

Keys wordingKeys() {
    return {"template", "joiner", "instruction", "label_words"};
}

Keys selectionKeys() {
    return {"demonstrations", "selection", "wrong_examples"};
}

bool drawsAreAlike(const Settings& settings) {
    return settings.text("selection") == "first" && settings.real("wrong_examples") == 0;
}

Keys idleWordingKeys(const Settings& settings, bool usesOwnTemplate) {
    const std::string given = settings.text("template");
    const bundled::Task* const task = bundled::findTask(settings.text("dataset"));
    const bool hasOwn = usesOwnTemplate && task != nullptr && task->pattern != "none" &&
                        settings.text("method") == "direct" &&
                        settings.text("separator") == "space";
    if (given.empty() ? !hasOwn : given == "none")
        return {"joiner", "instruction"};
    return given.empty() ? Keys() : Keys{"separator"};
}

std::optional<lm::Template> templateOf(const Settings& settings, const std::string& source,
                                       bool isChannel) {
    std::string typed = settings.text("template");
    if (const bundled::Task* const task = bundled::findTask(source);
        typed.empty() && task != nullptr && !isChannel && settings.text("separator") == "space")
        typed = task->pattern;
    if (typed.empty() || typed == "none")
        return std::nullopt;
    lm::Template pattern(typed);
    pattern.requireOrder(isChannel);
    return pattern;
}

lm::Wording wordingOf(const Settings& settings, std::optional<lm::Template> pattern,
                      const std::string& labelWords, const std::string& task) {
    lm::Wording wording{std::move(pattern)};
    if (wording.pattern) {
        wording.joiner = lm::unescaped(settings.text("joiner"));
        wording.instruction = lm::unescaped(settings.text("instruction"));
    }
    for (const LabelWord& item : parseLabelWords(labelWords))
        wording.words[item.keyIn(task)] = item.word;
    return wording;
}

void checkLabelWords(const Settings& settings, std::span<const LoadedTask> tasks) {
    const std::vector<LabelWord> items = parseLabelWords(settings.text("label_words"));
    for (const LabelWord& item : items) {
        bool isMeant = item.label.find('/') == std::string::npos;
        bool isKnown = false;
        for (const LoadedTask& task : tasks) {
            isMeant = isMeant || item.label.starts_with(task.name + "/");
            for (const std::string& label : task.reading.classes)
                isKnown = isKnown || classKey(label) == item.keyIn(task.name);
        }
        const Keys& classes = tasks[0].reading.classes;
        if (isMeant && !isKnown)
            throw InputError(
                Text::tr("label_words names “%1”, which is not a label of the task. %2")
                    .arg(excerpt(item.label))
                    .arg(classes.empty() ? Text::tr("Its rows share no labels.")
                                         : suggestion(item.label, classes)));
    }
    for (const LoadedTask& task : items.empty() ? tasks.first(0) : tasks) {
        const lm::Wording wording =
            wordingOf(settings, {}, settings.text("label_words"), task.name);
        std::set<std::string> words;
        for (const std::string& label : task.reading.classes) {
            if (!words.insert(wording.wordFor(label)).second)
                throw InputError(Text::tr("With label_words, two labels read “%1”. Give each its "
                                          "own word.")
                                     .arg(excerpt(wording.wordFor(label))));
        }
    }
}

} // namespace icl::jobs
