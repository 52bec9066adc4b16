#pragma once

#include "core/lessons/lesson.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace icl {

/// A handout shows each step before its try, and an answer key after it.
enum class Edition { Handout, AnswerKey };

/// The runs that a printed lesson needs. Steps with the same settings share one.
class LessonResults {
public:
    struct Outcome {
        Datum summary; ///< It is null if the run was not made.
        std::vector<Figure> figures;
        std::optional<Cost> obstacle; ///< This download or long run was left out.
        bool isPrepared = false;      ///< A prepared result stands in for a model that is missing.
    };

    /// `readResource` returns the text of a file under resources/.
    using ResourceReader = std::function<std::string(const std::string& name)>;
    LessonResults(Lesson lesson, ResourceReader readResource)
        : lesson_(std::move(lesson)), readResource_(std::move(readResource)) {}

    /// Makes the runs that are still missing. It never downloads, but takes a prepared result where
    /// there is one, and makes a long run only with `mayLast`. Throws an InputError that names the
    /// step.
    void compute(Edition edition, const Context& context, bool mayLast);

    const Lesson& lesson() const { return lesson_; }
    /// Returns an empty outcome for a run that the edition does not need.
    const Outcome& of(const LessonStep& step, const Settings& settings) const;
    /// Returns how long the runs would take that were left out only for their length.
    double secondsLeftOut() const;

private:
    void require(const LessonStep& step, const Settings& settings, const std::string& prose,
                 const Context& context);

    Lesson lesson_;
    ResourceReader readResource_;
    std::map<std::string, Outcome> outcomes_;
};

} // namespace icl
