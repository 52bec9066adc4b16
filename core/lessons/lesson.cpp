#include "core/lessons/lesson.h"

#include "core/base/strings.h"
#include "core/experiments/registry.h"
#include "core/lab/store/inputs.h"

#include <algorithm>
#include <cmath>

namespace icl {
namespace {

/// Returns a field of the summary, or else a parameter, or else nothing.
std::optional<Datum> lookUp(std::string_view name, const Datum& summary, const Settings& settings) {
    for (const Datum::Field& leaf : summary.flattened()) {
        if (leaf.name == name)
            return leaf.value;
    }
    for (const Parameter& row : parameterTable()) {
        if (row.key == name)
            return Datum::of(settings.get(name));
    }
    return std::nullopt;
}

std::optional<double> numberNamed(std::string_view name, const Datum& summary,
                                  const Settings& settings) {
    if (const auto found = lookUp(name, summary, settings))
        return found->number();
    Keys known;
    for (const Datum::Field& leaf : summary.flattened())
        known.push_back(leaf.name);
    throw InputError(Text::tr("The result has no field “%1”. %2")
                         .arg(excerpt(name))
                         .arg(suggestion(name, known)));
}

/// Returns nothing for null.
std::optional<double> evaluate(std::string_view side, const Datum& summary,
                               const Settings& settings) {
    side = trimmed(side);
    if (side == "null")
        return std::nullopt;
    if (side == "true" || side == "false")
        return side == "true" ? 1 : 0;
    if (const auto number = parseReal(side))
        return number;
    const std::size_t times = side.find('*');
    const auto factor =
        times == std::string_view::npos ? std::nullopt : parseReal(side.substr(0, times));
    const auto value =
        numberNamed(factor ? trimmed(side.substr(times + 1)) : side, summary, settings);
    return value ? std::optional(factor.value_or(1) * *value) : std::nullopt;
}

/// Replaces each [[name]] and [[name%]] by what `fill` makes of it.
std::string fillIn(std::string prose,
                   const std::function<std::string(std::string_view name, bool asPercent)>& fill) {
    for (std::size_t open = prose.find("[["); open != std::string::npos;
         open = prose.find("[[", open)) {
        const std::size_t close = prose.find("]]", open);
        if (close == std::string::npos)
            break;
        const std::string_view inside =
            trimmed(std::string_view(prose).substr(open + 2, close - open - 2));
        const bool asPercent = inside.ends_with('%');
        const std::string filled =
            fill(trimmed(inside.substr(0, inside.size() - (asPercent ? 1 : 0))), asPercent);
        prose.replace(open, close + 2 - open, filled);
        open += filled.size();
    }
    return prose;
}

/// Returns the sizing of the list that this parameter is, or whose rule it names, or else null.
const Parameter::Sizing* sizingOf(const std::string& key) {
    for (const Parameter& row : parameterTable()) {
        if (row.sizing && (row.key == key || row.sizing->rules.front() == key))
            return &*row.sizing;
    }
    return nullptr;
}

/// Returns the largest difference between the lists that are in force.
double listsDiffer(const Parameter::Sizing& sizing, const Settings& first, const Settings& second) {
    const std::vector<double> own = sizing.effective(first);
    const std::vector<double> others = sizing.effective(second);
    double largest = own.size() == others.size() ? 0 : 1;
    for (std::size_t index = 0; index < std::min(own.size(), others.size()); ++index)
        largest = std::max(largest, std::abs(own[index] - others[index]));
    return largest;
}

} // namespace

LessonClaim::LessonClaim(std::string text) : text_(std::move(text)) {
    const std::size_t start = text_.find_first_of("<>=!");
    const std::size_t end = text_.find_first_not_of("<>=!", start);
    if (end != std::string::npos) {
        left_ = trimmed(std::string_view(text_).substr(0, start));
        comparison_ = text_.substr(start, end - start);
        right_ = trimmed(std::string_view(text_).substr(end));
    }
    if (left_.empty() || right_.empty() || right_.find_first_of("<>=!") != std::string::npos ||
        !contains({"<", "<=", ">", ">=", "==", "!="}, comparison_))
        throw InputError(Text::tr("“%1” is not a claim. Compare two things with <, <=, >, >=, == "
                                  "or !=, as in loss_dev < 0.9.")
                             .arg(excerpt(text_)));
}

bool LessonClaim::holds(const Datum& summary, const Settings& settings) const {
    const auto left = evaluate(left_, summary, settings);
    const auto right = evaluate(right_, summary, settings);
    if (comparison_ == "==" || comparison_ == "!=")
        return (left == right) == (comparison_ == "==");
    if (!left || !right)
        return false;
    return *left == *right ? comparison_.ends_with('=')
                           : (*left < *right) == comparison_.starts_with('<');
}

const Experiment& LessonStep::experiment() const {
    const std::optional<Tab> tab = findTab(page, start);
    if (!tab) {
        Keys ids;
        for (const Tab& each : tabs())
            ids.push_back(each.id);
        throw InputError(Text::tr("A step cannot show the page “%1”. %2")
                             .arg(excerpt(page))
                             .arg(suggestion(page, ids)));
    }
    return *tab->experiment;
}

Keys LessonStep::shownFigures() const {
    const std::optional<Tab> tab = findTab(page, start);
    return figures.empty() && tab ? tab->figures() : figures;
}

bool LessonStep::isTried(const Settings& settings) const {
    return std::all_of(attempt.chosen().begin(), attempt.chosen().end(), [&](const auto& entry) {
        const auto unspaced = [](const Value& value) {
            std::string typed = formatValue(value);
            std::erase_if(typed, [](char letter) { return letter == ' ' || letter == '\n'; });
            return typed;
        };
        if (parameter(entry.first).holdsLines)
            return unspaced(settings.get(entry.first)) == unspaced(entry.second);
        const Parameter::Sizing* const sizing = sizingOf(entry.first);
        return sizing != nullptr ? listsDiffer(*sizing, settings, end()) < 0.006
                                 : settings.get(entry.first) == entry.second;
    });
}

bool LessonStep::isNearlyTried(const Settings& settings) const {
    if (attempt.chosen().size() != 1)
        return false;
    const std::string& key = attempt.chosen().begin()->first;
    const Parameter& row = parameter(key);
    // The distance is a share of the control's travel.
    const auto distanceFrom = [&](const Settings& other) {
        if (const Parameter::Sizing* const sizing = sizingOf(key))
            return listsDiffer(*sizing, other, end());
        const auto along = [&](double value) {
            return row.slider && row.slider->step == 0 ? std::log(value) : value;
        };
        const Parameter::Slider slider = row.slider.value_or(Parameter::Slider{NAN});
        return std::abs(along(asNumber(other.get(key)).value_or(NAN)) -
                        along(asNumber(attempt.get(key)).value_or(NAN))) /
               (along(slider.high) - along(slider.low));
    };
    constexpr double nearEnough = 0.045;
    return distanceFrom(settings) < std::min(nearEnough, distanceFrom(start));
}

std::string LessonStep::openingProse() const {
    return text + question + join(choices, "");
}

void checkFields(const std::string& prose, const Datum& summary, const Settings& settings) {
    fillIn(prose, [&](std::string_view name, bool) {
        numberNamed(name, summary, settings);
        return std::string();
    });
}

std::vector<Path> Lesson::inputs() const {
    std::vector<Path> files;
    if (!file.empty())
        files.push_back(file);
    for (const LessonStep& step : steps) {
        for (const Settings& settings : {step.start, step.end()}) {
            const std::vector<Path> own = inputFiles(settings, step.experiment().parameters);
            files.insert(files.end(), own.begin(), own.end());
        }
    }
    return files;
}

Keys Lesson::prose() const {
    Keys all{title};
    for (const LessonStep& step : steps)
        all = all + Keys{step.text, step.question} + step.choices + Keys{step.explanation};
    all = all + Keys{recap};
    std::erase(all, "");
    return all;
}

Text Lesson::say(const std::string& source) const {
    return isBuiltIn() && !source.empty() ? Text::translatable(source) : Text::formula(source);
}

Text Lesson::say(const std::string& source, const Datum& summary, const Settings& settings,
                 const Translator& translator) const {
    return Text::formula(
        fillIn(say(source).markup(translator), [&](std::string_view name, bool asPercent) {
            const std::optional<Datum> found = lookUp(name, summary, settings);
            const std::optional<double> number = found ? found->number() : std::nullopt;
            if (!number)
                return std::string(summary.isNull() ? "…" : "–");
            return (asPercent ? Text::percent(*number) : Text::number(*number)).markup(translator);
        }));
}

std::vector<ClaimVerdict> checkLesson(const Lesson& lesson, const Context& context) {
    std::vector<ClaimVerdict> verdicts;
    Count number = 0;
    for (const LessonStep& step : lesson.steps) {
        ++number;
        const auto judge = [&](const Settings& settings, const std::vector<LessonClaim>& claims,
                               const std::string& prose) {
            if (claims.empty() && prose.find("[[") == std::string::npos)
                return;
            const Datum summary = step.experiment().run(settings, context).summary;
            for (const LessonClaim& claim : claims)
                verdicts.push_back({number, claim.text(), claim.holds(summary, settings)});
            checkFields(prose, summary, settings);
        };
        try {
            judge(step.start, step.startClaims, step.openingProse());
            judge(step.end(), step.claims, step.explanation);
        } catch (const InputError& error) {
            throw InputError(Text::tr("Step %1: %2").arg(number).arg(error.message()));
        }
    }
    return verdicts;
}

} // namespace icl
