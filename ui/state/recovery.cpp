#include "ui/state/recovery.h"

#include "core/experiments/registry.h"
#include "ui/platform/host.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

// A copy is a lab file whose first line is a comment that says, in JSON, whose work it is.
namespace icl::ui {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

bool writeWork(const Path& file, const Recovery::Work& work) {
    const QJsonDocument about(QJsonObject{{"file", work.file.path},
                                          {"sha256", QString::fromStdString(work.file.hash)},
                                          {"saved", work.isSaved},
                                          {"recoveries", work.recoveries},
                                          {"lessons", work.lessons},
                                          {"unsaved_lessons", work.hasUnsavedLessons}});
    try {
        std::filesystem::create_directories(file.parent_path());
        writeFile(file, "#" + about.toJson(QJsonDocument::Compact).toStdString() + "\n" +
                            work.state.toToml(file.parent_path()));
        return true;
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
        return false;
    }
}

std::optional<Recovery::Work> readWork(const QString& path) {
    Recovery::Work work{.copy = path};
    try {
        work.state = LabFile::read(toPath(path.toStdString()));
        checkNames(work.state);
    } catch (const InputError&) {
        return std::nullopt; // It is damaged, or from a newer version, which may yet want it.
    }
    QFile file(path);
    const QJsonObject about =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readLine().mid(1) : "")
            .object();
    work.file = {about["file"].toString(), about["sha256"].toString().toStdString()};
    work.isSaved = about["saved"].toBool() && work.file.isOnDisk();
    work.recoveries = about["recoveries"].toInt();
    work.lessons = about["lessons"].toObject();
    work.hasUnsavedLessons = about["unsaved_lessons"].toBool();
    return work;
}

/// Offers each orphan to `take`, newest first and under its lock, until one is taken.
bool offerOrphans(const std::function<bool(const QString& path, const Recovery::Work&)>& take) {
    for (const QFileInfo& candidate : folder().entryInfoList({"*.toml"}, QDir::Files, QDir::Time)) {
        QLockFile owner(candidate.filePath() + ".lock");
        owner.setStaleLockTime(0); // A lock is stale when its process is gone, at any age.
        const auto work = owner.tryLock() ? readWork(candidate.filePath()) : std::nullopt;
        if (work && take(candidate.filePath(), *work))
            return true;
    }
    return false;
}

} // namespace

Recovery::Recovery()
    : file_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".toml")),
      lock_(file_ + ".lock") {
    folder().mkpath(".");
    lock_.tryLock();
}

Recovery::~Recovery() {
    flush();
    if (!isLeftBehind_)
        QFile::remove(file_);
}

void Recovery::save(Work work) {
    // A page's files are in memory, and a thread there could not start while `flush` waits for it.
    writing_ = std::async(host::isBrowser ? std::launch::deferred : std::launch::async,
                          [earlier = std::move(writing_), file = toPath(file_.toStdString()),
                           work = std::move(work)]() mutable {
                              if (earlier.valid())
                                  earlier.get();
                              return writeWork(file, work);
                          });
    if (host::isBrowser)
        writing_.wait();
}

bool Recovery::flush() {
    return writing_.valid() && writing_.get();
}

bool Recovery::hasOrphan(const Filter& wanted) {
    return offerOrphans([&](const QString&, const Work& work) { return wanted(work); });
}

std::optional<Recovery::Work> Recovery::adoptOrphan(const Filter& wanted) {
    std::optional<Work> adopted;
    offerOrphans([&](const QString& path, const Work& work) {
        if (!wanted(work))
            return false;
        Work& own = adopted.emplace(work);
        ++own.recoveries;
        // The orphan goes only once this window's copy is safe.
        save(own);
        if (flush())
            QFile::remove(path);
        return true;
    });
    return adopted;
}

} // namespace icl::ui
