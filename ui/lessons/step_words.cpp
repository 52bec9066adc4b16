#include "ui/lessons/step_words.h"

#include "core/experiments/registry.h"
#include "core/experiments/stacked_prompts/position_weights.h"
#include "ui/controls/parameter_control.h"

namespace icl::ui {
namespace {

Text valueText(const Parameter& row, const Value& value) {
    for (const Parameter::Choice& choice : row.choices) {
        if (Value(choice.key) == value)
            return Text::tr("“%1”").arg(choice.label);
    }
    if (const auto number = asNumber(value))
        return Text::number(*number, 9);
    const Text typed = Text::verbatim(typedForm(row, value).replace('\n', " / ").toStdString());
    return row.kind == Parameter::Kind::Words ? Text::tr("“%1”").arg(typed) : typed;
}

} // namespace

Text changesToTry(const LessonStep& step) {
    std::vector<Text> changes;
    for (const auto& [key, value] : step.attempt.chosen()) {
        const Parameter& row = parameter(key);
        const std::vector<double> weights = positionWeights(step.end());
        changes.push_back(
            key == "weights" && weights.size() == 2
                ? Text::tr("drag the query's bar to %1").arg(Text::number(weights.back(), 2))
                : Text::tr("set “%1” to %2").arg(row.title()).arg(valueText(row, value)));
    }
    return Text::joined(changes, "; ");
}

Text settingsInWords(const Settings& settings) {
    std::vector<Text> parts;
    for (const auto& [key, value] : settings.chosen())
        parts.push_back(
            Text::joined({parameter(key).title(), valueText(parameter(key), value)}, " = "));
    return Text::joined(parts, "; ");
}

Text placeOf(const LessonStep& step) {
    const std::optional<Tab> tab = findTab(step.page, step.start);
    return !tab ? Text() : tab->view->title.empty() ? tab->experiment->title : tab->view->title;
}

std::string fileStemOf(const Lesson& lesson) {
    if (lesson.isBuiltIn())
        return lesson.builtInName;
    return lesson.file.empty() ? "lesson" : toText(lesson.file.stem());
}

} // namespace icl::ui
