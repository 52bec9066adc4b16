#include "ui/state/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace icl::ui {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery()
    : file_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".toml")),
      lock_(file_ + ".lock") {
    folder().mkpath(".");
    lock_.tryLock();
}

Recovery::~Recovery() {
    QFile::remove(file_);
}

void Recovery::save(const LabFile& state) const {
    try {
        const Path file = toPath(file_.toStdString());
        writeFile(file, state.toToml(file.parent_path()), FileBatch::Safety::Quick);
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
    }
}

std::optional<LabFile> Recovery::adoptOrphan() const {
    for (const QFileInfo& candidate : folder().entryInfoList({"*.toml"}, QDir::Files, QDir::Time)) {
        QLockFile owner(candidate.filePath() + ".lock");
        owner.setStaleLockTime(0); // A lock is stale when its process is gone, at any age.
        if (!owner.tryLock())
            continue;
        try {
            LabFile state = LabFile::load(toPath(candidate.filePath().toStdString()));
            save(state);
            QFile::remove(candidate.filePath());
            return state;
        } catch (const InputError&) {
            // Damaged, or from a newer version, which may yet want it.
        }
    }
    return std::nullopt;
}

} // namespace icl::ui
