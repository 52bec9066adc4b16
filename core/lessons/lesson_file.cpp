#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/lab/store/format_1.h"
#include "core/lab/store/toml_reader.h"
#include "core/lessons/lesson.h"

#include <algorithm>
#include <sstream>

namespace icl {
namespace {

std::string proseOf(std::string_view text) {
    // A paragraph may be wrapped in the file as its writer likes.
    std::string prose;
    for (const char letter : trimmed(text)) {
        const bool isSpace = letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
        if (!isSpace || !prose.ends_with(' '))
            prose += isSpace ? ' ' : letter;
    }
    const auto characters = std::count_if(
        prose.begin(), prose.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
    if (characters > Count{Lesson::mostCharacters})
        throw InputError(
            Text::tr("This text has %1 characters, and %2 fit. Split it over two steps.")
                .arg(characters)
                .arg(Count{Lesson::mostCharacters}));
    for (std::size_t open = prose.find("[["); open != std::string::npos;
         open = prose.find("[[", open + 2)) {
        if (prose.find("]]", open) >= prose.find("[[", open + 2))
            throw InputError(
                Text::tr("A [[ here is not closed. Write a result as [[field]] or [[field%]]."));
    }
    return prose;
}

std::string recapOf(std::string_view text) {
    std::string recap = proseOf(text);
    if (recap.find("[[") != std::string::npos)
        throw InputError(Text::tr("A recap belongs to no run, so it cannot hold a [[field]]."));
    return recap;
}

bool flagOf(const toml::node& node) {
    if (!node.is_boolean())
        throw InputError(Text::tr("Write true or false here, without quotes."));
    return node.value_or(false);
}

void checkStep(const LessonStep& step) {
    const Experiment& shown = step.experiment();
    shown.check(step.start);
    shown.check(step.end());
    for (const std::string& id : step.figures) {
        if (!contains(shown.figures, id))
            throw InputError(Text::tr("This page has no figure “%1”. %2")
                                 .arg(excerpt(id))
                                 .arg(suggestion(id, shown.figures)));
    }
    if (const Keys things = shown.figures + shown.parameters + Keys{"equation"};
        !step.point.empty() && !contains(things, step.point))
        throw InputError(Text::tr("This page has no figure or parameter “%1” to point at. %2")
                             .arg(excerpt(step.point))
                             .arg(suggestion(step.point, things)));
    for (const auto& entry : step.attempt.chosen()) {
        if (!contains(shown.parameters, entry.first))
            throw InputError(Text::tr("%1 does not read %2, so it has no effect.")
                                 .arg(shown.name)
                                 .arg(entry.first));
    }
    if (step.text.empty())
        throw InputError(Text::tr("This step needs a text."));
    if (step.hidesFigures && step.question.empty())
        throw InputError(Text::tr("Only a step with a question can hide its figures."));
    const bool asks = !step.choices.empty() || step.answer != 0;
    if (asks && (step.question.empty() || step.choices.size() < 2 ||
                 step.choices.size() > Lesson::mostChoices || step.answer < 1 ||
                 step.answer > std::ssize(step.choices)))
        throw InputError(Text::tr("A prediction needs a question, from 2 to %1 choices, and an "
                                  "answer: the number of the right choice, from 1.")
                             .arg(Count{Lesson::mostChoices}));
}

LessonStep readStep(const TomlReader& reader, const toml::node& table) {
    LessonStep step;
    const auto prose = [](std::string& field) {
        return [&field](const toml::node& node) { field = proseOf(asTyped(node)); };
    };
    const auto claims = [](std::vector<LessonClaim>& list) {
        return [&list](const toml::node& node) {
            for (std::string& text : textsOf(node))
                list.emplace_back(std::move(text));
        };
    };
    reader.dispatch(
        table,
        {{"page", [&](const toml::node& node) { step.page = trimmed(asTyped(node)); }},
         {"figures", [&](const toml::node& node) { step.figures = textsOf(node); }},
         {"point",
          [&](const toml::node& node) {
              step.point = trimmed(asTyped(node));
              for (const Parameter& row : parameterTable())
                  step.point = !row.alias.empty() && step.point == row.alias ? row.key : step.point;
          }},
         {"set", [&](const toml::node& node) { step.start = reader.settings(node); }},
         {"try", [&](const toml::node& node) { step.attempt = reader.settings(node); }},
         {"text", prose(step.text)},
         {"question", prose(step.question)},
         {"explanation", prose(step.explanation)},
         {"choices",
          [&](const toml::node& node) {
              for (const std::string& choice : textsOf(node))
                  step.choices.push_back(proseOf(choice));
          }},
         {"answer",
          [&](const toml::node& node) {
              step.answer = static_cast<int>(std::clamp<Count>(
                  parseInteger(asTyped(node)).value_or(-1), -1, Lesson::mostChoices + 1));
          }},
         {"hide_figures", [&](const toml::node& node) { step.hidesFigures = flagOf(node); }},
         {"claims_at_start", claims(step.startClaims)},
         {"claims", claims(step.claims)}},
        Text::tr("%1 is a parameter. Move it into set or try."));
    try {
        step.start = step.start.forExperiment(step.experiment().name);
        checkStep(step);
    } catch (const InputError& error) {
        reader.refuse(table.source(), error.message());
    }
    return step;
}

/// Unlike a lab file's strings, these keep their letters, for people to edit.
std::string quotedProse(const std::string& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text),
                                   toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string tomlList(Keys texts) {
    std::transform(texts.begin(), texts.end(), texts.begin(), quotedProse);
    return texts.empty() ? "" : "[" + join(texts, ", ") + "]";
}

std::string inlineSettings(const Settings& settings) {
    Keys entries;
    for (const auto& [key, value] : settings.chosen())
        entries.push_back(key + " = " +
                          (std::holds_alternative<std::string>(value)
                               ? quotedProse(formatValue(value))
                               : formatValue(value)));
    return entries.empty() ? "" : "{ " + join(entries, ", ") + " }";
}

Text formatGuide() {
    return Text::tr(
        "A lesson for ICL Lab. Open it with Lessons > Open a lesson file, and test it with:\n"
        "icl-lab lesson FILE\n"
        "\n"
        "Each [[step]] needs a page and a text. The rest may be left out.\n"
        "figures: the figures to show. point: a parameter or a figure to highlight.\n"
        "set: the parameters that differ from the defaults. try: what the student changes.\n"
        "question, choices, answer: the prediction. The first choice is number 1.\n"
        "A question with no choices is open: the student types an answer.\n"
        "hide_figures = true: the figures wait until the question is answered.\n"
        "explanation: shown after the try. In any text, [[field]] or [[field%]] is a result.\n"
        "claims_at_start, claims: what must be true before and after the try.\n"
        "recap, beside the title: what the student reads at the end.\n"
        "Pages are named as in icl-lab list; vocabulary is part of corpus, and linear of prompts.\n"
        "To list a page's parameters and figures: icl-lab describe NAME --json\n"
        "To list its results: icl-lab run NAME");
}

/// A lesson that needs nothing newer than format 2 says so, and then opens in older versions too.
Count formatNeededBy(const Lesson& lesson) {
    const bool isPlain =
        lesson.recap.empty() &&
        std::none_of(lesson.steps.begin(), lesson.steps.end(),
                     [](const LessonStep& step) { return step.asksOpenly() || step.hidesFigures; });
    return isPlain ? 2 : Lesson::format;
}

} // namespace

LessonStep LessonStep::checked() const {
    LessonStep step = *this;
    for (std::string* prose : {&step.text, &step.question, &step.explanation})
        *prose = proseOf(*prose);
    step.choices.clear();
    step.answer = 0;
    for (int number = 1; number <= std::ssize(choices); ++number) {
        if (std::string choice = proseOf(choices[number - 1]); !choice.empty()) {
            step.choices.push_back(std::move(choice));
            step.answer = number == answer ? static_cast<int>(step.choices.size()) : step.answer;
        }
    }
    step.hidesFigures = hidesFigures && !step.question.empty();
    if (!step.choices.empty() &&
        (step.question.empty() || step.choices.size() < 2 || step.answer == 0))
        throw InputError(Text::tr("A question with choices needs its words, two choices or more, "
                                  "and a mark at the right one."));
    checkStep(step);
    if (step.hasTry() && step.isTried(step.start))
        throw InputError(
            Text::tr("The change to try is how the step starts. Choose another value."));
    return step;
}

Lesson Lesson::checked() const {
    Lesson lesson{.title = proseOf(title), .recap = recapOf(recap), .file = file};
    if (lesson.title.empty() || steps.empty() || steps.size() > mostSteps)
        throw InputError(
            Text::tr("A lesson needs a title, and from 1 to %1 steps.").arg(Count{mostSteps}));
    for (const LessonStep& step : steps) {
        try {
            lesson.steps.push_back(step.checked());
        } catch (const InputError& error) {
            throw InputError(
                Text::tr("Step %1: %2").arg(std::ssize(lesson.steps) + 1).arg(error.message()));
        }
    }
    return lesson;
}

bool Lesson::isIn(const Path& file) {
    std::string start;
    try {
        readBlocks(
            file, [&](std::string_view block) { start += block; }, mostBytes);
    } catch (const InputError&) {
        return false; // Opening it as a lab file says why.
    }
    std::erase(start, '\0'); // A text in UTF-16 has a zero beside each of these letters.
    return start.find("\n[[step]]") != std::string::npos;
}

Lesson Lesson::load(const Path& file) {
    const std::string name = toText(file.filename());
    Lesson lesson = parse(decodeText(readFile(file, mostBytes), name), name);
    lesson.file = std::filesystem::absolute(file);
    return lesson;
}

Lesson Lesson::parse(const std::string& text, const std::string& name) {
    if (text.size() > mostBytes || nestsTooDeeply(text))
        throw InputError(
            Text::tr("“%1” is not a lesson: it is longer than %2, or nests too deeply.")
                .arg(name)
                .arg(Text::bytes(mostBytes)));
    const TomlReader reader(name);
    const toml::table root = reader.parse(text);
    const toml::array* const steps = root["step"].as_array();
    const Count stated = reader.formatOf(root, format);
    if (stated < 1 || steps == nullptr || steps->empty() || steps->size() > mostSteps ||
        !root.contains("title"))
        throw InputError(Text::tr("“%1” is not a lesson. It needs format = 2, a title, and from 1 "
                                  "to %2 steps, each under [[step]].")
                             .arg(name)
                             .arg(Count{mostSteps}));

    Lesson lesson;
    reader.dispatch(
        root,
        {{"format", [](const toml::node&) {}},
         {"title", [&](const toml::node& node) { lesson.title = proseOf(asTyped(node)); }},
         {"recap", [&](const toml::node& node) { lesson.recap = recapOf(asTyped(node)); }},
         {"step",
          [&](const toml::node&) {
              for (const toml::node& step : *steps)
                  lesson.steps.push_back(readStep(reader, step));
          }}},
        Text::tr("%1 is a parameter. Move it into set or try."));
    for (LessonStep& step : lesson.steps) {
        if (stated != 1)
            continue;
        format1::keepDefaults(step.start, step.experiment().parameters);
        // These two tabs then held figures that now stand on others.
        if (step.figures.empty() && step.page == "theorem")
            step.figures = {"map", "conditions", "bound"};
        if (step.figures.empty() && step.page == "transfer")
            step.figures = {"accuracy", "table"};
    }
    return lesson;
}

std::string Lesson::toToml(const Translator& translator) const {
    std::string text;
    const std::string guide = formatGuide().plain(translator);
    for (const std::string_view line : split(guide, '\n'))
        text.append(line.empty() ? "#" : "# ").append(line).append("\n");
    const auto write = [&](const char* key, const std::string& value) {
        if (!value.empty() && value != "\"\"")
            text.append(key).append(" = ").append(value).append("\n");
    };
    const auto spoken = [&](const std::string& source) { return say(source).markup(translator); };
    const auto claimList = [](const std::vector<LessonClaim>& claims) {
        Keys texts(claims.size());
        std::transform(claims.begin(), claims.end(), texts.begin(),
                       std::mem_fn(&LessonClaim::text));
        return tomlList(texts);
    };
    text += "\nformat = " + std::to_string(formatNeededBy(*this)) +
            "\ntitle = " + quotedProse(spoken(title)) + "\n";
    write("recap", quotedProse(spoken(recap)));
    for (const LessonStep& step : steps) {
        Keys choices(step.choices.size());
        std::transform(step.choices.begin(), step.choices.end(), choices.begin(), spoken);
        text += "\n[[step]]\n";
        write("page", quotedProse(step.page));
        write("figures", tomlList(step.figures));
        write("point", quotedProse(step.point));
        write("set", inlineSettings(step.start));
        write("text", quotedProse(spoken(step.text)));
        write("claims_at_start", claimList(step.startClaims));
        write("question", quotedProse(spoken(step.question)));
        write("choices", tomlList(choices));
        write("answer", step.answer == 0 ? "" : std::to_string(step.answer));
        write("hide_figures", step.hidesFigures ? "true" : "");
        write("try", inlineSettings(step.attempt));
        write("explanation", quotedProse(spoken(step.explanation)));
        write("claims", claimList(step.claims));
    }
    return text;
}

} // namespace icl
