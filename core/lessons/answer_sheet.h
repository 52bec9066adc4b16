#pragma once

#include "core/lessons/lesson.h"

#include <optional>
#include <string>
#include <vector>

namespace icl {

/// What a student has answered to one step's question.
struct StudentAnswer {
    int choice = 0; ///< Choices count from 1, and 0 is none.
    std::string typed;
    bool isGiven = false; ///< It can no longer be changed.
    bool sawExplanation = false;
    bool isLate = false; ///< It came after the explanation had been shown, and earns nothing.
    Datum startSummary;  ///< The question's numbers come from this.

    bool isEmpty() const;
};

/// A student's answers to a lesson, for the recap and to hand in.
struct AnswerSheet {
    /// One question, with its first answer.
    struct Entry {
        Count step = 0; ///< Steps count from 1.
        Text question;
        Text given; ///< It is empty if there was no answer.
        Text verdict;
        std::optional<bool> isRight; ///< Only a choice that was made in time is judged.
    };

    Lesson lesson;
    std::string name;
    std::vector<StudentAnswer> answers; ///< There is one for each step.

    bool hasQuestions() const;
    bool hasAnswers() const;
    bool hasTyping() const;
    std::vector<Entry> entries(const Translator& translator) const;
    Text score() const;
    /// Returns the file to hand in. Each line that the student typed starts with "> ", so that
    /// none can pass for the lab's own.
    std::string toPlainText(const std::string& date, const Translator& translator) const;
};

} // namespace icl
