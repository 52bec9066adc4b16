#include "ui/window/links.h"

#include "ui/base/built_in.h"

namespace icl::ui {
namespace {

Settings changesFrom(const Settings& start, const Settings& shown) {
    Settings changes;
    const Settings both = start.overlaid(shown);
    for (const auto& [key, value] : both.chosen()) {
        if (shown.get(key) != start.get(key))
            changes.set(key, shown.get(key));
    }
    return changes;
}

/// What the step asks the student to change is no part of its start.
Settings startOf(const LessonStep& step, Settings linked) {
    for (const auto& entry : step.attempt.chosen())
        linked.unset(entry.first);
    return step.start.overlaid(linked);
}

} // namespace

CopiedLink linkTo(MainWindow& window) {
    const LabFile shown = window.session().snapshot();
    const LessonRun& run = window.lesson();
    Link link{{.page = shown.page, .settings = shown.settings, .baseline = shown.baseline}};
    if (shown.page == "sweeps")
        link.lab.sweep = shown.sweep;
    CopiedLink copied;
    if (run.isOnItsPage()) {
        link.lesson = run.lesson().builtInName;
        link.step = static_cast<Count>(run.index()) + 1;
        if (link.lesson.empty())
            copied.gaps.push_back(
                Text::tr("It cannot hold a lesson of your own, so send its file too."));
        else
            link.lab.settings = changesFrom(
                findLesson(link.lesson).steps[run.index()].start.fitted(), shown.settings);
    }
    if (shown.page == "figure" && !shown.figure.panels.empty())
        copied.gaps.push_back(
            Text::tr("It cannot hold this figure's panels, so send a lab file too."));
    Keys leftOut;
    copied.text = link.toString(leftOut);
    if (!leftOut.empty())
        copied.gaps.push_back(Text::tr("It leaves out %1, since a link names no file or model.")
                                  .arg(join(leftOut, ", ")));
    return copied;
}

Flow<> follow(MainWindow& window, Link link) {
    if (!link.lesson.empty()) {
        // A lesson only borrows the parameters, so the user's own stay.
        // If it is open already, the student's answers stay too.
        const Lesson lesson = findLesson(link.lesson);
        const auto index = static_cast<std::size_t>(link.step - 1);
        if (window.lesson().lesson().builtInName != link.lesson) {
            const Flow<bool> start = window.lessons().start(lesson, index);
            const bool hasStarted = co_await start;
            if (!hasStarted)
                co_return;
        }
        window.lesson().goTo(index, startOf(lesson.steps[index], link.lab.settings));
        const auto apply = [&](LabFile& state) {
            state.settings = state.settings.overlaid(link.lab.settings);
            if (link.lab.baseline)
                state.baseline = link.lab.baseline;
        };
        window.session().document().change(LessonRun::tr("go to a lesson's step"), apply);
        co_return;
    }
    const bool mayLeave = co_await window.files().file().confirmLeaving();
    if (!mayLeave)
        co_return;
    window.files().adopt(link.lab, {});
    window.session().playback().replay();
}

} // namespace icl::ui
