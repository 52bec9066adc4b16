#pragma once

#include "core/base/files.h"
#include "core/lab/experiment.h"

namespace icl {

/// A comparison that a lesson relies on, such as "topic_accuracy_icl > 0.95". Each side is a
/// number, true, false, null, a field of the summary, a parameter, or a number times one of the
/// last two.
class LessonClaim {
public:
    /// Throws an InputError that shows the right form.
    explicit LessonClaim(std::string text);

    const std::string& text() const { return text_; }
    /// Throws an InputError, with the nearest match, if it names what does not exist.
    bool holds(const Datum& summary, const Settings& settings) const;

private:
    std::string text_;
    std::string left_;
    std::string comparison_;
    std::string right_;
};

/// A step sets parameters, points at something, asks for a prediction, and lets the student try.
/// Its prose is markup, in which [[field]] and [[field%]] stand for numbers of the result.
struct LessonStep {
    std::string page;  ///< This is a tab's id.
    Keys figures;      ///< If none is named, all of the tab's figures show.
    std::string point; ///< This is a parameter's key, a figure's id, or "equation".
    Settings start;
    std::string text;
    std::vector<LessonClaim> startClaims;

    std::string question;
    Keys choices;   ///< With none, the question is open, and the explanation is a model answer.
    int answer = 0; ///< Choices count from 1.
    bool hidesFigures = false; ///< They would give the answer away, so they wait for it.
    Settings attempt;          ///< The student then makes these changes.
    std::string explanation;
    std::vector<LessonClaim> claims;

    const Experiment& experiment() const;
    /// Returns the ids of the figures that it shows.
    Keys shownFigures() const;
    bool asksOpenly() const { return !question.empty() && choices.empty(); }
    bool hasTry() const { return !attempt.chosen().empty(); }
    /// Returns a step from a form as a file would give it, without the choices that were left
    /// empty. Throws an InputError that says what it lacks.
    LessonStep checked() const;
    Settings end() const { return start.overlaid(attempt); }
    bool isTried(const Settings& settings) const;
    /// Returns whether the student has come as near to the change as a drag can be expected to.
    bool isNearlyTried(const Settings& settings) const;
    std::string openingProse() const;
};

struct Lesson {
    static constexpr Count format = 3;
    static constexpr std::size_t mostBytes = std::size_t{1} << 20U;
    static constexpr std::size_t mostSteps = 100;
    static constexpr std::size_t mostChoices = 4;
    static constexpr std::size_t mostCharacters = 600; ///< This limits each piece of prose.

    std::string title;
    std::vector<LessonStep> steps;
    std::string recap;
    Path file;               ///< It is empty unless the lesson was read from a file.
    std::string builtInName; ///< It is empty for a teacher's own lesson.

    /// A built-in lesson's prose is in the translations.
    bool isBuiltIn() const { return !builtInName.empty(); }

    /// Returns whether a file is a lesson, and not a lab file.
    static bool isIn(const Path& file);
    /// These throw an InputError that names the line at fault.
    static Lesson load(const Path& file);
    static Lesson parse(const std::string& text, const std::string& name);
    /// Writes it for a teacher to edit, in the translator's language, under a guide to the format.
    std::string toToml(const Translator& translator = {}) const;

    /// Does for a whole lesson what `LessonStep::checked` does.
    Lesson checked() const;

    /// Returns the files that it reads, its own among them, which no output may replace.
    std::vector<Path> inputs() const;
    Keys prose() const;
    /// Returns a piece of prose that has no numbers to fill in.
    Text say(const std::string& source) const;
    /// Fills in the prose's numbers. While `summary` is null, its fields read "…".
    Text say(const std::string& source, const Datum& summary, const Settings& settings,
             const Translator& translator) const;
};

/// Throws an InputError, with the nearest match, if the prose names a field that does not exist.
void checkFields(const std::string& prose, const Datum& summary, const Settings& settings);

/// A claim of a lesson, as the experiment judged it.
struct ClaimVerdict {
    Count step = 0; ///< Steps count from 1.
    std::string claim;
    bool holds = false;
};

/// Runs every step. Throws an InputError if a claim or the prose names a field that does not exist.
std::vector<ClaimVerdict> checkLesson(const Lesson& lesson, const Context& context);

} // namespace icl
