#pragma once

#include "core/lab/store/lab_file.h"
#include "ui/state/file_version.h"

#include <QJsonObject>
#include <QLockFile>

#include <future>

namespace icl::ui {

/// A copy of one window's work. One that is left behind with no live owner is an orphan.
class Recovery {
public:
    struct Work {
        LabFile state;
        FileVersion file;
        bool isSaved = false; ///< The state is safe in its file.
        int recoveries = 0;   ///< They count from the user's last change.
        QJsonObject lessons;  ///< See ui/lessons/lesson_work.h.
        bool hasUnsavedLessons = false;
        QString copy; ///< It was read from this file.
    };
    using Filter = std::function<bool(const Work&)>;

    Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    /// Removes the copy, unless it is to be left behind.
    ~Recovery();

    /// On a desktop it writes on another thread. A failure is no reason to interrupt the user, so
    /// it never throws.
    void save(Work work);
    /// Waits for the last save, and says whether it reached the disk.
    bool flush();
    const QString& file() const { return file_; }
    void leaveBehind() { isLeftBehind_ = true; }

    static bool hasOrphan(const Filter& wanted);
    /// Returns the newest orphan that is wanted, which this window then owns.
    std::optional<Work> adoptOrphan(const Filter& wanted);

private:
    QString file_;
    QLockFile lock_;
    std::future<bool> writing_;
    bool isLeftBehind_ = false;
};

} // namespace icl::ui
