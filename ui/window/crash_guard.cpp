#include "ui/window/crash_guard.h"

#include "ui/base/language.h"
#include "ui/controls/navigation.h"
#include "ui/lessons/lesson_work.h"
#include "ui/platform/host.h"

#include <QApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QInputDialog>

namespace icl::ui {
namespace {

/// Work that is lost this often in a row may be what brings the lab down.
constexpr int mostRecoveries = 3;

bool isUnsavedWork(const Recovery::Work& work) {
    return !work.isSaved || work.hasUnsavedLessons;
}

/// Returns the copy that the user picks, or the only one, or nothing.
Flow<QString> chooseWaitingWork() {
    QStringList copies;
    QStringList names;
    Recovery::hasOrphan([&](const Recovery::Work& work) {
        if (!isUnsavedWork(work))
            return false;
        copies << work.copy;
        names << QString("%1. %2, %3")
                     .arg(copies.size())
                     .arg(work.file.path.isEmpty() ? CrashGuard::tr("Unnamed") + ", " +
                                                         toPlain(pageTitle(work.state.page))
                                                   : QFileInfo(work.file.path).fileName(),
                          QLocale().toString(QFileInfo(work.copy).lastModified(),
                                             QLocale::ShortFormat));
        return false;
    });
    if (copies.size() < 2)
        co_return copies.value(0);
    QInputDialog dialog(QApplication::activeWindow());
    dialog.setLabelText(CrashGuard::tr("Which work do you want back?"));
    dialog.setComboBoxItems(names);
    const int answer = co_await host::ask(dialog);
    co_return answer == QDialog::Accepted ? copies[names.indexOf(dialog.textValue())] : QString();
}

} // namespace

CrashGuard::CrashGuard(Session& session, DocumentFile& file, LessonActions& lessons)
    : session_(session), file_(file), lessons_(lessons) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &CrashGuard::keep);
}

CrashGuard::~CrashGuard() {
    if (!recovery_ || isReleased_)
        return;
    try {
        if (session_.document().isSaved() && !hasUnsavedLessons())
            return;
        keep();
    } catch (const std::exception& error) {
        qWarning("%s", error.what()); // The copy from a moment ago stays.
    }
    recovery_->leaveBehind();
}

Text CrashGuard::start(bool restore) {
    recovery_ = std::make_unique<Recovery>();
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&session_.document(), &Document::changed, this, [this] { recoveries_ = 0; });
    connect(&session_.document(), &Document::changed, this, schedule);
    connect(&session_, &Session::pageChanged, this, schedule);
    connect(&file_, &DocumentFile::changed, this, schedule);
    connect(&lessons_.run(), &LessonRun::changed, this, schedule);
    connect(&lessons_.run(), &LessonRun::answersChanged, this, schedule);
    connect(&lessons_.drafts().draft(), &LessonDraft::changed, this, schedule);
#ifndef QT_NO_SESSIONMANAGER
    // A session that ends may not wait for an answer.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &CrashGuard::keepNow);
#endif
    schedule();

    const auto isHarmless = [](const Recovery::Work& work) {
        return work.recoveries < mostRecoveries;
    };
    const auto isUrgent = [&](const Recovery::Work& work) {
        return isUnsavedWork(work) && isHarmless(work);
    };
    return report(restore && (adopt(isUrgent) || adopt(isHarmless)));
}

bool CrashGuard::resume(const QString& copy) {
    return adopt([&](const Recovery::Work& work) {
        return work.copy == copy && work.recoveries < mostRecoveries;
    });
}

void CrashGuard::keepNow() {
    file_.finishTyping();
    recoveries_ = 0;
    keep();
    recovery_->flush();
}

bool CrashGuard::hasUnsavedLessons() const {
    return lessons_.run().hasUnsavedTyping() || !lessons_.drafts().draft().isSaved();
}

bool CrashGuard::isWorkWaiting() const {
    return recovery_ && Recovery::hasOrphan(isUnsavedWork);
}

Flow<Text> CrashGuard::recover() {
    const QString copy = co_await chooseWaitingWork();
    bool mayReplace = recovery_ && !copy.isEmpty();
    if (mayReplace)
        mayReplace = co_await lessons_.confirmClose();
    if (mayReplace)
        mayReplace = co_await file_.confirmLeaving();
    const auto isChosen = [&](const Recovery::Work& work) { return work.copy == copy; };
    co_return report(mayReplace && adopt(isChosen));
}

void CrashGuard::keep() {
    const LabFile own = session_.document().ownState();
    LabFile state = session_.snapshot();
    state.settings = own.settings.fitted();
    state.baseline = own.baseline;
    recovery_->save(
        {state, file_.version(), session_.document().isSaved(), recoveries_,
         lessonWork(lessons_.run(), lessons_.drafts().draft(), session_.document().settings()),
         hasUnsavedLessons()});
}

bool CrashGuard::adopt(const Recovery::Filter& wanted) {
    const std::optional<Recovery::Work> work = recovery_->adoptOrphan(wanted);
    if (!work)
        return false;
    file_.adopt(work->state, work->file);
    if (!work->isSaved)
        file_.markUnsaved();
    restoreLessonWork(work->lessons, lessons_.run(), lessons_.drafts().draft(),
                      session_.document());
    if (!lessons_.drafts().draft().isSaved())
        lessons_.drafts().showEditor();
    recoveries_ = work->recoveries;
    return true;
}

Text CrashGuard::report(bool hasRecovered) const {
    std::vector<Text> parts;
    if (hasRecovered)
        parts.push_back(
            host::isBrowser
                ? Text::tr("This is where you were; File ▸ New starts afresh.")
                : Text::tr("The lab did not close properly last time. This is where you "
                           "were; File ▸ New starts afresh."));
    // A tab is closed without a question, so in a browser some work is nearly always waiting.
    if (!host::isBrowser && isWorkWaiting())
        parts.push_back(Text::tr("Unsaved work from an earlier window is waiting under File ▸ "
                                 "Recover unsaved work."));
    return parts.empty() ? Text() : Text::joined(parts, " ");
}

} // namespace icl::ui
