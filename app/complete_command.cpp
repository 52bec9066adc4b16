#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/experiments/registry.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/export/figure_files.h"

namespace icl::app {
namespace {

/// Returns nothing where a file or a number is expected.
Keys valuesOf(const std::string& option) {
    if (option == "--page") {
        Keys ids = pageIds();
        for (const Tab& tab : tabs())
            ids = ids + Keys{tab.id};
        return ids;
    }
    if (option == "--lang") {
        Keys codes;
        for (const ui::LanguageName& language : ui::languages())
            codes.push_back(language.code.toStdString());
        return codes;
    }
    return option == "--lesson"   ? ui::builtInLessons()
           : option == "--theme"  ? Keys{"light", "dark"}
           : option == "--paper"  ? Keys{"a4", "letter"}
           : option == "--format" ? ui::formatNames()
                                  : Keys();
}

/// Returns the fields that a sweep of the experiment named among `words` may draw.
Keys fieldNames(const Words& words) {
    Keys names;
    for (const Experiment& each : experiments()) {
        if (!contains(words, each.name))
            continue;
        for (const SummaryField& field : each.fields)
            names.push_back(field.name);
        names = names + Keys{each.mainField};
    }
    return names;
}

/// Returns the figures or the parameters of the experiment that is named among `words`.
Keys namesOf(const Words& words, Keys Experiment::*names) {
    Keys found;
    for (const Experiment& each : experiments())
        found = contains(words, each.name) ? found + each.*names : found;
    return found;
}

/// Puts each value behind what is typed, up to the last of the `separators`.
Keys afterTyped(Keys values, const std::string& typed, const char* separators) {
    for (std::string& value : values)
        value.insert(0, typed, 0, typed.find_last_of(separators) + 1);
    return values;
}

Keys assignments(const Experiment* chosen, const std::string& typed) {
    Keys all;
    for (const Parameter& row : parameterTable()) {
        if (chosen != nullptr && !contains(chosen->parameters, row.key))
            continue;
        const std::string start = row.key + "=";
        if (!typed.starts_with(start)) {
            all.push_back(start);
            continue;
        }
        for (const Parameter::Choice& choice : row.choices)
            all.push_back(start + choice.key);
        for (const std::string& name : row.names)
            all.push_back(start + name);
    }
    return all;
}

Keys candidates(const Words& before, const std::string& typed) {
    const std::string first = before.empty() ? "" : before[0];
    Keys options{"--help"};
    for (const std::string& name : Keys{"lang="} + optionsOf(first)) {
        const std::string option = "--" + name.substr(0, name.find('='));
        options.push_back(option);
        if (!name.ends_with('=') || option == "--vary")
            continue;
        const bool isJoined = typed.starts_with(option + "=");
        if (isJoined || (!before.empty() && before.back() == option))
            return afterTyped(option == "--plot"      ? fieldNames(before)
                              : option == "--figure"  ? namesOf(before, &Experiment::figures)
                              : option == "--animate" ? namesOf(before, &Experiment::parameters)
                                                      : valuesOf(option),
                              typed, isJoined ? "=," : ",");
    }
    if (typed.starts_with('-'))
        return options;
    if (first == "lesson" || first == "list")
        return first == "lesson" ? ui::builtInLessons() : Keys();

    Keys names;
    const Experiment* chosen = nullptr;
    for (const Experiment& each : experiments()) {
        names.push_back(each.name);
        chosen = contains(before, each.name) ? &each : chosen;
    }
    if (contains({"run", "sweep", "describe"}, first))
        return chosen == nullptr     ? names
               : first == "describe" ? Keys()
                                     : assignments(chosen, typed);
    return before.empty() && typed.find('=') == std::string::npos ? commandNames()
                                                                  : assignments(nullptr, typed);
}

} // namespace

void completeCommand(const Words& words) {
    startApplication(Needs::Text, "en");
    const std::string typed = words.empty() ? "" : words.back();
    std::string text;
    for (const std::string& word :
         candidates({words.begin(), words.end() - (words.empty() ? 0 : 1)}, typed))
        text += word.starts_with(typed) ? word + "\n" : "";
    print(text);
}

} // namespace icl::app
