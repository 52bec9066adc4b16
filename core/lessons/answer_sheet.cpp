#include "core/lessons/answer_sheet.h"

#include "core/base/strings.h"

#include <algorithm>
#include <functional>

namespace icl {
namespace {

Text verdictOn(const LessonStep& step, const StudentAnswer& answer, const Text& rightChoice) {
    // The sheet must not tell a student an answer that they have yet to meet.
    if (answer.isEmpty())
        return answer.sawExplanation && step.answer > 0
                   ? Text::tr("Not answered. The answer is “%1”.").arg(rightChoice)
                   : Text::tr("Not answered.");
    if (answer.isLate)
        return Text::tr("Answered after the explanation was shown, so it does not count.");
    if (step.asksOpenly())
        return Text::tr("An open question, which the lab does not mark.");
    return answer.choice == step.answer ? Text::tr("Right.")
                                        : Text::tr("Wrong. The answer is “%1”.").arg(rightChoice);
}

/// A control character could start a line, or move a terminal's cursor.
std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; },
        ' ');
    return line;
}

} // namespace

bool StudentAnswer::isEmpty() const {
    return choice == 0 && typed.find_first_not_of(" \t\r\n") == std::string::npos;
}

bool AnswerSheet::hasQuestions() const {
    return std::any_of(lesson.steps.begin(), lesson.steps.end(),
                       [](const LessonStep& step) { return !step.question.empty(); });
}

bool AnswerSheet::hasAnswers() const {
    return !std::all_of(answers.begin(), answers.end(), std::mem_fn(&StudentAnswer::isEmpty));
}

bool AnswerSheet::hasTyping() const {
    return std::any_of(answers.begin(), answers.end(), [](const StudentAnswer& answer) {
        return answer.choice == 0 && !answer.isEmpty();
    });
}

std::vector<AnswerSheet::Entry> AnswerSheet::entries(const Translator& translator) const {
    std::vector<Entry> all;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const LessonStep& step = lesson.steps[index];
        const StudentAnswer& answer = answers[index];
        if (step.question.empty())
            continue;
        const auto say = [&](const std::string& prose) {
            return lesson.say(prose, answer.startSummary, step.start, translator);
        };
        const auto choice = [&](int number) {
            return number > 0 ? say(step.choices[number - 1]) : Text();
        };
        all.push_back(
            {static_cast<Count>(index) + 1, say(step.question),
             step.asksOpenly() && !answer.isEmpty() ? Text::verbatim(trimmed(answer.typed))
                                                    : choice(answer.choice),
             verdictOn(step, answer, choice(step.answer)),
             answer.choice > 0 && !answer.isLate ? std::optional(answer.choice == step.answer)
                                                 : std::nullopt});
    }
    return all;
}

Text AnswerSheet::score() const {
    Count predictions = 0;
    Count right = 0;
    Count open = 0;
    Count written = 0;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const LessonStep& step = lesson.steps[index];
        const bool counts = !answers[index].isEmpty() && !answers[index].isLate;
        predictions += step.answer > 0 ? 1 : 0;
        right += counts && step.answer > 0 && answers[index].choice == step.answer ? 1 : 0;
        open += step.asksOpenly() ? 1 : 0;
        written += counts && step.asksOpenly() ? 1 : 0;
    }
    std::vector<Text> parts;
    if (predictions > 0)
        parts.push_back(Text::tr("Right at the first try: %1 of %2.").arg(right).arg(predictions));
    if (open > 0)
        parts.push_back(Text::tr("Open questions answered: %1 of %2.").arg(written).arg(open));
    return Text::joined(parts, " ");
}

std::string AnswerSheet::toPlainText(const std::string& date, const Translator& translator) const {
    std::string text;
    const auto write = [&](const Text& line) { text += onOneLine(line.plain(translator)) + "\n"; };
    write(Text::tr("Answers to the lesson “%1”").arg(lesson.say(lesson.title)));
    write(Text::tr("Name: %1").arg(name));
    write(Text::tr("Date: %1").arg(date));
    write(score());
    for (const Entry& entry : entries(translator)) {
        text += "\n";
        write(Text::tr("Step %1: %2").arg(entry.step).arg(entry.question));
        if (const std::string given = entry.given.plain(translator); !given.empty()) {
            for (const std::string_view line : split(given, '\n'))
                text += "> " + onOneLine(line) + "\n";
        }
        write(entry.verdict);
    }
    return text;
}

} // namespace icl
