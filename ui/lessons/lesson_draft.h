#pragma once

#include "core/lessons/lesson.h"

#include <QObject>

#include <functional>
#include <string>

namespace icl::ui {

class Session;

/// The lesson that a teacher is building, as it is typed, so its steps may be unfinished. It
/// outlasts the editor, which is made again for a new language or theme.
class LessonDraft : public QObject {
    Q_OBJECT

public:
    const Lesson& lesson() const { return lesson_; }
    bool hasSteps() const { return !lesson_.steps.empty(); }
    std::size_t index() const { return index_; }
    /// The draft must have steps.
    const LessonStep& step() const { return lesson_.steps[index_]; }
    bool isSaved() const { return lesson_.toToml() == saved_; }

    /// Starts again from this lesson, which counts as saved.
    void replace(Lesson lesson);
    /// Goes on with a draft that was never saved.
    void resume(Lesson lesson);
    void markSaved(const Path& file);
    void setWords(std::string title, std::string recap);

    void select(std::size_t index);
    /// Puts a step after the selected one, and selects it.
    void insert(LessonStep step);
    void edit(const std::function<void(LessonStep&)>& change);
    /// Moves the selected step by one place: up for −1, and down for 1.
    void move(int direction);
    void remove();

signals:
    void changed();
    /// Another step is selected, so a form must be filled again.
    void selected();

private:
    void announce();

    Lesson lesson_;
    std::size_t index_ = 0;
    std::string saved_ = Lesson().toToml();
};

/// Returns a step that shows what the window shows. Throws an InputError, which says what to do,
/// on a page that no step can show.
LessonStep stepFromWindow(Session& session);
/// Returns what the window has changed since the step's start. Throws an InputError if nothing.
Settings changesInWindow(Session& session, const LessonStep& step);

} // namespace icl::ui
