#include "ui/lessons/lesson_draft.h"

#include "ui/state/session.h"

#include <algorithm>
#include <utility>

namespace icl::ui {

void LessonDraft::announce() {
    emit selected();
    emit changed();
}

void LessonDraft::replace(Lesson lesson) {
    lesson_ = std::move(lesson);
    saved_ = lesson_.toToml();
    index_ = 0;
    announce();
}

void LessonDraft::resume(Lesson lesson) {
    replace(std::move(lesson));
    saved_.clear();
    emit changed();
}

void LessonDraft::markSaved(const Path& file) {
    lesson_.file = file;
    saved_ = lesson_.toToml();
    emit changed();
}

void LessonDraft::setWords(std::string title, std::string recap) {
    lesson_.title = std::move(title);
    lesson_.recap = std::move(recap);
    emit changed();
}

void LessonDraft::select(std::size_t index) {
    if (index >= lesson_.steps.size() || std::exchange(index_, index) == index)
        return;
    announce();
}

void LessonDraft::insert(LessonStep step) {
    if (lesson_.steps.size() >= Lesson::mostSteps)
        throw InputError(Text::tr("A lesson needs a title, and from 1 to %1 steps.")
                             .arg(Count{Lesson::mostSteps}));
    index_ = hasSteps() ? index_ + 1 : 0;
    lesson_.steps.insert(lesson_.steps.begin() + static_cast<std::ptrdiff_t>(index_),
                         std::move(step));
    announce();
}

void LessonDraft::edit(const std::function<void(LessonStep&)>& change) {
    if (!hasSteps())
        return;
    change(lesson_.steps[index_]);
    emit changed();
}

void LessonDraft::move(int direction) {
    const std::ptrdiff_t other = static_cast<std::ptrdiff_t>(index_) + direction;
    if (other < 0 || other >= std::ssize(lesson_.steps))
        return;
    std::swap(lesson_.steps[index_], lesson_.steps[other]);
    index_ = other;
    announce();
}

void LessonDraft::remove() {
    if (!hasSteps())
        return;
    lesson_.steps.erase(lesson_.steps.begin() + static_cast<std::ptrdiff_t>(index_));
    index_ = std::min(index_, std::max<std::size_t>(lesson_.steps.size(), 1) - 1);
    announce();
}

LessonStep stepFromWindow(Session& session) {
    const Settings& settings = session.document().settings();
    const std::optional<Tab> tab = findTab(session.tab(), settings);
    if (!tab)
        throw InputError(Text::tr(
            "A step shows one experiment, so it cannot show the Overview or Sweeps. Choose an "
            "experiment's page on the left, set its parameters, and add the step from there."));
    LessonStep step{.page = session.tab(), .figures = session.focus().figures};
    for (const auto& [key, value] : settings.chosen()) {
        if (contains(tab->experiment->parameters, key))
            step.start.set(key, value);
    }
    return step;
}

Settings changesInWindow(Session& session, const LessonStep& step) {
    const Settings& settings = session.document().settings();
    Settings changes;
    for (const std::string& key : step.experiment().parameters) {
        // A default that has only followed another change is not the student's to make.
        if ((settings.isSet(key) || step.start.isSet(key)) &&
            settings.get(key) != step.start.get(key))
            changes.set(key, settings.get(key));
    }
    if (changes.chosen().empty())
        throw InputError(Text::tr("The window has the same parameters as this step's start. Make "
                                  "the change there first, and then take it."));
    return changes;
}

} // namespace icl::ui
