#include "ui/lessons/handout.h"

#include "core/base/strings.h"
#include "core/platform/platform.h"
#include "ui/base/language.h"
#include "ui/lessons/step_words.h"

#include <algorithm>

namespace icl::ui {
namespace {

Text choiceLetter(int number) {
    return Text::verbatim(std::string(1, static_cast<char>('A' + number - 1)));
}

/// Puts one step on the paper.
class StepPrinter {
public:
    StepPrinter(Paper& paper, const LessonResults& results, std::size_t index, NoticeSet& notices)
        : paper_(paper), lesson_(results.lesson()), step_(lesson_.steps[index]),
          number_(static_cast<Count>(index) + 1), start_(results.of(step_, step_.start)),
          end_(results.of(step_, step_.end())), notices_(notices) {}

    void printHandout() {
        const bool setsTask = !step_.question.empty() || step_.hasTry();
        addOpening();
        if (step_.hidesFigures)
            paper_.addText(Text::tr("Answer first. The lab then shows this step's figures."),
                           Paper::Type::Remark);
        else if (const Count earlier = stepAnsweredByFigures(); earlier > 0)
            paper_.addText(
                Text::tr(
                    "Look at this step's figures in the lab. Here they would give away step %1.")
                    .arg(earlier),
                Paper::Type::Remark);
        else
            addFigures(start_, !setsTask);
        paper_.startPart();
        addQuestion(false);
        if (step_.asksOpenly())
            paper_.addRuledLines(4);
        addTry();
        if (step_.hasTry())
            paper_.addBlanks({Text::tr("What happened?")});
        if (!setsTask)
            paper_.addText(explanation());
    }

    void printKey() {
        addOpening();
        addQuestion(true);
        addTry();
        paper_.startPart();
        addFigures(end_, true);
        paper_.startPart();
        if (!step_.explanation.empty())
            paper_.addText(
                (step_.asksOpenly() ? Text::tr("A model answer: %1") : Text::tr("Explanation: %1"))
                    .arg(explanation()));
        addDoubts(step_.startClaims, start_, step_.start);
        addDoubts(step_.claims, end_, step_.end());
    }

private:
    using Outcome = LessonResults::Outcome;

    Text atStart(const std::string& prose) const {
        return lesson_.say(prose, start_.summary, step_.start, translator());
    }
    Text explanation() const {
        return lesson_.say(step_.explanation, end_.summary, step_.end(), translator());
    }

    /// A step often starts where an earlier one ended, and paper shows both at once. Returns the
    /// number of a step whose answer is drawn in this one's figures, or 0.
    Count stepAnsweredByFigures() const {
        const Keys own = step_.shownFigures();
        for (Count number = 1; number < number_; ++number) {
            const LessonStep& other = lesson_.steps[number - 1];
            const Keys others = other.shownFigures();
            const Keys& keys = other.experiment().parameters;
            if (!other.question.empty() && (other.hasTry() || other.hidesFigures) &&
                &other.experiment() == &step_.experiment() &&
                std::find_first_of(own.begin(), own.end(), others.begin(), others.end()) !=
                    own.end() &&
                (other.end().fingerprint(keys) == step_.start.fingerprint(keys) ||
                 (other.hidesFigures &&
                  other.start.fingerprint(keys) == step_.start.fingerprint(keys))))
                return number;
        }
        return 0;
    }

    /// The paper says it, and so does the lab, before the teacher makes thirty copies.
    void warn(const Text& warning) {
        paper_.addText(warning, Paper::Type::Remark);
        notices_.add(Text::tr("Step %1: %2").arg(number_).arg(warning));
    }

    void addOpening() {
        paper_.startSection();
        paper_.addText(Text::tr("Step %1: %2").arg(number_).arg(placeOf(step_)),
                       Paper::Type::Heading);
        paper_.addText(atStart(step_.text));
        const Text settings = settingsInWords(step_.start);
        paper_.addText(settings.empty()
                           ? Text::tr("It starts from the Paper preset.")
                           : Text::tr("It starts from the Paper preset, with: %1.").arg(settings),
                       Paper::Type::Remark);
        if (start_.isPrepared || end_.isPrepared)
            paper_.addText(Text::tr("This step's results were prepared beforehand."),
                           Paper::Type::Remark);
        if (start_.obstacle && !end_.obstacle &&
            step_.openingProse().find("[[") != std::string::npos)
            warnOf(*start_.obstacle);
    }

    void warnOf(const Cost& obstacle) {
        if (obstacle.isDownload() && !platform::runsRealModels)
            return warn(
                Text::tr("The figures and numbers are left out, because they need a new run "
                         "on a real model. Print it from the desktop version of the lab."));
        warn(obstacle.isDownload()
                 ? Text::tr("The figures and numbers are left out, because the model %1 is not "
                            "downloaded. Open this step in the lab to download it.")
                       .arg(obstacle.model)
                 : Text::tr("The figures and numbers are left out, because they need a long run. "
                            "Open this step in the lab to start it."));
    }

    void addFigures(const Outcome& outcome, bool withCaptions) {
        if (outcome.obstacle)
            return warnOf(*outcome.obstacle);
        std::vector<const Figure*> figures;
        for (const std::string& id : step_.shownFigures()) {
            for (const Figure& figure : outcome.figures) {
                if (figure.id == id)
                    figures.push_back(&figure);
            }
        }
        paper_.addFigures(figures, withCaptions);
    }

    void addQuestion(bool withAnswer) {
        paper_.addText(atStart(step_.question), Paper::Type::Strong);
        for (int number = 1; number <= std::ssize(step_.choices); ++number)
            paper_.addChoice(
                Text::joined({choiceLetter(number), atStart(step_.choices[number - 1])}, ". "),
                withAnswer && number == step_.answer);
    }

    void addTry() {
        if (step_.hasTry())
            paper_.addText(Text::tr("Then try it in the lab: %1.").arg(changesToTry(step_)));
    }

    void addDoubts(const std::vector<LessonClaim>& claims, const Outcome& outcome,
                   const Settings& settings) {
        for (const LessonClaim& claim : claims) {
            if (!outcome.summary.isNull() && !claim.holds(outcome.summary, settings))
                warn(Text::tr("With these parameters, the lab does not bear this step out: %1.")
                         .arg(excerpt(claim.text())));
        }
    }

    Paper& paper_;
    const Lesson& lesson_;
    const LessonStep& step_;
    Count number_;
    const Outcome& start_;
    const Outcome& end_;
    NoticeSet& notices_;
};

/// Returns all the right choices on one line, to mark a pile of handouts by.
Text rightChoices(const Lesson& lesson) {
    std::vector<Text> answers;
    Count number = 0;
    for (const LessonStep& step : lesson.steps) {
        ++number;
        if (step.answer > 0)
            answers.push_back(Text::joined({Text::count(number), choiceLetter(step.answer)}, " "));
    }
    return answers.empty()
               ? Text()
               : Text::tr("The right choices, by step: %1.").arg(Text::joined(answers, ", "));
}

} // namespace

std::string lessonPdf(const LessonResults& results, Edition edition, PaperSize size,
                      NoticeSet& notices) {
    const Lesson& lesson = results.lesson();
    const bool isKey = edition == Edition::AnswerKey;
    const Text title =
        isKey ? Text::tr("Answer key: %1").arg(lesson.say(lesson.title)) : lesson.say(lesson.title);
    Paper paper(size);
    paper.addText(title, Paper::Type::Title);
    if (isKey) {
        paper.addText(rightChoices(lesson), Paper::Type::Strong);
        paper.addText(Text::tr("Each figure shows its step after the change has been tried."),
                      Paper::Type::Remark);
    } else {
        paper.addBlanks({Text::tr("Name: %1").arg(""), Text::tr("Date: %1").arg("")});
    }
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        StepPrinter step(paper, results, index, notices);
        isKey ? step.printKey() : step.printHandout();
    }
    if (isKey && !lesson.recap.empty()) {
        paper.startSection();
        paper.addText(Text::tr("Recap"), Paper::Type::Heading);
        paper.addText(lesson.say(lesson.recap));
    }
    for (const Text& notice : paper.notices())
        notices.add(notice);
    return paper.toPdf(title);
}

} // namespace icl::ui
