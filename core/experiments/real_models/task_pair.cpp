#include "core/experiments/real_models/task_pair.h"

#include "core/base/bundled.h"
#include "core/experiments/real_models/playground.h"
#include "core/lab/study.h"
#include "core/tasks/spelling.h"

#include <array>

namespace icl::jobs {
namespace {

struct BundledPair {
    std::string folder;
    Text title;
    std::array<TaskPair::Side, 2> sides;
};

std::vector<BundledPair> bundledPairs() {
    return {{"countries",
             Text::tr("Countries"),
             {{{Text::tr("The capital"), Text::tr("capitals")},
               {Text::tr("The language"), Text::tr("languages")}}}},
            {"verbs",
             Text::tr("Verbs"),
             {{{Text::tr("The past tense"), Text::tr("past tenses")},
               {Text::tr("The -ing form"), Text::tr("-ing forms")}}}},
            {"people",
             Text::tr("People"),
             {{{Text::tr("The profession"), Text::tr("professions")},
               {Text::tr("The nationality"), Text::tr("nationalities")}}}},
            {"cities",
             Text::tr("Cities"),
             {{{Text::tr("The country"), Text::tr("countries")},
               {Text::tr("The continent"), Text::tr("continents")}}}}};
}

/// Reads lines of an input and its one or two answers.
std::vector<lm::Example> parsePairRows(std::string_view text) {
    constexpr std::size_t most = 200;
    std::vector<lm::Example> rows;
    Count number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (bareText(line).empty())
            continue;
        const auto [rest, last] = splitAtArrow(line);
        const auto [input, middle] = splitAtArrow(rest);
        lm::Options answers{std::string(last)};
        if (!middle.empty())
            answers.emplace(answers.begin(), middle);
        if (last.empty() || input.empty() || !splitAtArrow(input).second.empty())
            throw InputError(Text::tr("Line %1 of your rows needs a text and one or two answers. "
                                      "Write it as: France => Paris => French")
                                 .arg(number));
        if (!rows.empty() && answers.size() != rows[0].options->size())
            throw InputError(Text::tr("Line %1 of your rows has another number of answers than the "
                                      "first. Give all lines one, or all two.")
                                 .arg(number));
        if (rows.size() == most)
            throw InputError(Text::tr("There may be %1 rows. Remove some.").arg(Count{most}));
        rows.push_back(
            {std::string(input), std::make_shared<const lm::Options>(answers), 0, number});
    }
    return rows;
}

std::vector<lm::Example> bundledPairRows(const Settings& settings, const std::string& part) {
    const std::string_view text =
        bundled::file("tasks/" + settings.text("pair") + "/" + part + ".tsv");
    return parsePairRows(text.substr(text.find('\n')));
}

} // namespace

std::vector<Parameter> TaskPair::parameters() {
    using namespace rows;
    std::vector<Parameter::Choice> choices;
    for (const BundledPair& pair : bundledPairs())
        choices.push_back({pair.folder, pair.title});
    return {{.key = "pair_rows",
             .label = Text::tr("Your own rows"),
             .help = Text::tr("One to a line, with one answer or two, as in: France => Paris => "
                              "French. The first half gives the examples, and the rest is tested."),
             .kind = Kind::Words,
             .fallback = "",
             .longest = 65536,
             .holdsLines = true,
             .whenEmpty = Text::tr("Type two or more lines, such as: Italy => Rome => Italian")},
            {.key = "pair",
             .label = Text::tr("Pair of tasks"),
             .help = Text::tr("Two bundled tasks on the same words. They are model-written and "
                              "model-labelled."),
             .kind = Kind::Choice,
             .fallback = "countries",
             .choices = choices,
             .resets = {"pair_query", "pair_rows"}},
            {.key = "pair_query",
             .label = Text::tr("Query"),
             .help = Text::tr("The word that the model answers, alone and after the examples."),
             .kind = Kind::Words,
             .fallback = "",
             .whenEmpty = Text::tr("The first row that is tested")}};
}

Parameter TaskPair::sideParameter() {
    return {.key = "pair_side",
            .label = Text::tr("The examples show"),
            .help = Text::tr("Which of the pair's two tasks the examples before the query show."),
            .kind = Parameter::Kind::Choice,
            .fallback = "first",
            .choices = {{"first", Text::tr("The first task")},
                        {"second", Text::tr("The second task")}}};
}

TaskPair TaskPair::of(const Settings& settings) {
    TaskPair pair;
    lm::Task rows{.train = parsePairRows(settings.text("pair_rows"))};
    if (rows.train.size() == 1)
        throw InputError(
            Text::tr("Add a second line to your rows: one is shown, and one is tested."));
    if (rows.train.empty()) {
        rows = {{}, bundledPairRows(settings, "train"), bundledPairRows(settings, "test")};
        for (const BundledPair& each : bundledPairs()) {
            if (each.folder == settings.text("pair"))
                pair.sides.assign(each.sides.begin(), each.sides.end());
        }
    } else {
        const auto half = rows.train.begin() + std::ssize(rows.train) / 2;
        rows.test.assign(half, rows.train.end());
        rows.train.erase(half, rows.train.end());
        // A row that is shown would give its own answer away.
        std::erase_if(rows.test, [&](const lm::Example& row) {
            return std::any_of(rows.train.begin(), rows.train.end(), [&](const lm::Example& shown) {
                return textKey(shown.input) == textKey(row.input);
            });
        });
        if (rows.test.empty())
            throw InputError(
                Text::tr("Your later rows repeat the earlier ones. Add a new one to test."));
        pair.sides = {{Text::tr("The first answer"), Text::tr("first answers")},
                      {Text::tr("The second answer"), Text::tr("second answers")}};
        pair.sides.resize(rows.test[0].options->size());
    }
    for (int side = 0; side < std::ssize(pair.sides); ++side) {
        lm::Task& task = pair.sides[side].task = rows;
        // A wrong label is then another row's answer in the same task.
        for (lm::Example& row : task.train)
            row = {row.input, std::make_shared<const lm::Options>(1, (*row.options)[side]), 0,
                   row.line, true};
        for (lm::Example& row : task.test)
            row.answer = side;
    }
    return pair;
}

Keys TaskPair::bundledLines(const Settings& settings) {
    Keys lines;
    for (const char* part : {"train", "test"}) {
        for (const lm::Example& row : bundledPairRows(settings, part))
            lines.push_back(row.input + " => " + join(*row.options, " => "));
    }
    return lines;
}

} // namespace icl::jobs
