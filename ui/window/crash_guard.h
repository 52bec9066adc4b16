#pragma once

#include "ui/lessons/lesson_actions.h"
#include "ui/state/recovery.h"
#include "ui/window/document_file.h"

#include <QTimer>

namespace icl::ui {

/// Keeps a copy of the window's work until the user has saved or discarded it, and brings back
/// what other windows left.
class CrashGuard : public QObject {
    Q_OBJECT

public:
    CrashGuard(Session& session, DocumentFile& file, LessonActions& lessons);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    /// Unsaved work stays for the next start, unless it was released.
    ~CrashGuard() override;

    /// With `restore`, it first takes on what a crash left. Returns what to tell the user.
    Text start(bool restore);
    /// Takes on this very copy instead, as a tab that was reloaded does. Returns whether it could.
    bool resume(const QString& copy);
    /// Writes the copy now, for a window that is sound but may be ended without a word.
    void keepNow();
    /// It must have been started.
    const QString& copy() const { return recovery_->file(); }
    /// The user has agreed to close the window.
    void release() { isReleased_ = true; }

    bool isWorkWaiting() const;
    /// Takes on unsaved work that waits, and asks which if there is a choice. Returns what to tell
    /// the user.
    Flow<Text> recover();

private:
    bool hasUnsavedLessons() const;
    void keep();
    bool adopt(const Recovery::Filter& wanted);
    Text report(bool hasRecovered) const;

    Session& session_;
    DocumentFile& file_;
    LessonActions& lessons_;
    std::unique_ptr<Recovery> recovery_;
    QTimer delay_;
    int recoveries_ = 0;
    bool isReleased_ = false;
};

} // namespace icl::ui
