#include "ui/window/crash_guard.h"

#include "ui/base/language.h"
#include "ui/controls/navigation.h"

#include <QApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QInputDialog>

namespace icl::ui {
namespace {

/// Work that is lost this often in a row may be what brings the lab down.
constexpr int mostRecoveries = 3;

bool isUnsavedWork(const Recovery::Work& work) {
    return !work.isSaved;
}

/// Returns the copy that the user picks, or the only one.
std::optional<QString> chooseWaitingWork() {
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
    bool isChosen = !copies.isEmpty();
    const QString name = copies.size() > 1
                             ? QInputDialog::getItem(QApplication::activeWindow(), {},
                                                     CrashGuard::tr("Which work do you want back?"),
                                                     names, 0, false, &isChosen)
                             : names.value(0);
    return isChosen ? std::optional(copies[names.indexOf(name)]) : std::nullopt;
}

} // namespace

CrashGuard::CrashGuard(Session& session, DocumentFile& file) : session_(session), file_(file) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &CrashGuard::keep);
}

CrashGuard::~CrashGuard() {
    if (!recovery_ || isReleased_)
        return;
    try {
        if (session_.document().isSaved())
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
#ifndef QT_NO_SESSIONMANAGER
    // A session that ends may not wait for an answer.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        file_.finishTyping();
        keep();
        recovery_->flush();
    });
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

bool CrashGuard::isWorkWaiting() const {
    return recovery_ && Recovery::hasOrphan(isUnsavedWork);
}

Text CrashGuard::recover() {
    const std::optional<QString> copy = recovery_ ? chooseWaitingWork() : std::nullopt;
    return report(copy && file_.confirmLeaving() &&
                  adopt([&](const Recovery::Work& work) { return work.copy == *copy; }));
}

void CrashGuard::keep() {
    const LabFile own = session_.document().ownState();
    LabFile state = session_.snapshot();
    state.settings = own.settings.fitted();
    state.baseline = own.baseline;
    recovery_->save({state, file_.version(), session_.document().isSaved(), recoveries_});
}

bool CrashGuard::adopt(const Recovery::Filter& wanted) {
    const std::optional<Recovery::Work> work = recovery_->adoptOrphan(wanted);
    if (!work)
        return false;
    file_.adopt(work->state, work->file);
    if (!work->isSaved)
        file_.markUnsaved();
    recoveries_ = work->recoveries;
    return true;
}

Text CrashGuard::report(bool hasRecovered) const {
    std::vector<Text> parts;
    if (hasRecovered)
        parts.push_back(Text::tr("The lab did not close properly last time. This is where you "
                                 "were; File ▸ New starts afresh."));
    if (isWorkWaiting())
        parts.push_back(Text::tr("Unsaved work from an earlier window is waiting under File ▸ "
                                 "Recover unsaved work."));
    return parts.empty() ? Text() : Text::joined(parts, " ");
}

} // namespace icl::ui
