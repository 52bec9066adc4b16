#include "ui/window/document_file.h"

#include "core/lessons/lesson.h"
#include "ui/base/preferences.h"
#include "ui/controls/parts.h"
#include "ui/controls/questions.h"
#include "ui/export/background_task.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace icl::ui {
namespace {

QByteArray startOfFile(const QString& path, qint64 most) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(most) : "";
}

/// The TOML library drops comments unseen, so this steps over strings to find a # outside them.
bool holdsComments(const QString& path) {
    static const QRegularExpression token(
        R"re("""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|'''.*?'{3,5}|"(?:[^"\\]++|\\.)*+"|'[^']*+'|(#))re",
        QRegularExpression::DotMatchesEverythingOption);
    // A text in UTF-16 has a zero beside each of these signs.
    const QString text =
        QString::fromLatin1(startOfFile(path, LabFile::mostBytes)).remove(QChar(0));
    for (auto matches = token.globalMatch(text); matches.hasNext();) {
        if (matches.next().capturedLength(1) > 0)
            return true;
    }
    return false;
}

bool holdsLabFile(const QString& path) {
    try {
        LabFile::read(toPath(path.toStdString()));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

bool holdsFigure(const QString& path) {
    return isFigureFile(startOfFile(path, 1024).toStdString());
}

DocumentFile::DocumentFile(Session& session, QWidget* window) : session_(session), window_(window) {
    connect(&session.document(), &Document::changed, this, &DocumentFile::refreshTitle);
    connect(this, &DocumentFile::changed, this, &DocumentFile::refreshTitle);
    refreshTitle();
}

void DocumentFile::adopt(const LabFile& lab, const FileVersion& version) {
    emit ownStateNeeded();
    version_ = version;
    session_.open(lab);
    emit changed();
}

void DocumentFile::markUnsaved() {
    session_.document().setSaved(std::nullopt);
    emit changed();
}

Flow<bool> DocumentFile::save() {
    // What a lesson shows does not belong in the user's own file, so it is saved as a copy.
    if (version_.path.isEmpty() || session_.document().isLent())
        return saveElsewhere();
    finishTyping();
    return saveAs(version_.path);
}

Flow<bool> DocumentFile::saveElsewhere() {
    finishTyping();
    const QString start = session_.document().isLent() ? QString() : version_.path;
    const QString path = co_await askPath(start);
    if (path.isEmpty())
        co_return false;
    co_return co_await saveAs(path);
}

Flow<QString> DocumentFile::askPath(const QString& start) {
    return askSavePath(window_, tr("Save"), start, tr("Lab files (*.toml)"), "toml");
}

Text DocumentFile::lossAt(const QString& path) const {
    const QFileInfo file(path);
    const std::string name = file.fileName().toStdString();
    if (file.size() == 0 || !file.isFile())
        return {};
    if (file == QFileInfo(version_.path) && !version_.isOnDisk())
        return Text::tr("“%1” has changed on disk since this window read it. Replacing it loses "
                        "those changes.")
            .arg(name);
    if (Lesson::isIn(toPath(path.toStdString())))
        return Text::tr("“%1” is a lesson. Replacing it loses its steps.").arg(name);
    if (holdsFigure(path) || !holdsLabFile(path))
        return Text::tr("“%1” is not a lab file that this version can read. Replacing it loses "
                        "what it holds.")
            .arg(name);
    if (holdsComments(path))
        return Text::tr("“%1” has comments. Replacing it loses them.").arg(name);
    return {};
}

Flow<bool> DocumentFile::saveAs(QString path) {
    if (refuseIfInput(window_, path))
        co_return false;
    Document& document = session_.document();
    const LabFile state = document.state();
    const Path file = toPath(path.toStdString());
    std::string text;
    LabFile lab = session_.snapshot();
    const auto compose = [&](const TaskContext& task) {
        // No one value can stand for a default that differs by page.
        for (const Parameter& row : parameterTable()) {
            if (row.ownDefaults.empty())
                lab.pinDefaults({row.key});
        }
        lab.recordInputs(task.workers);
        task.workers.checkpoint();
        text = lab.toToml(file.parent_path());
    };
    const bool isComposed = co_await runInBackground(window_, tr("Saving"), compose);
    if (!isComposed)
        co_return false;
    // Hashing a model takes time, so the file is looked at only now.
    if (const Text loss = lossAt(path); !loss.empty()) {
        const Answer answer = co_await askToReplace(window_, loss);
        if (answer == Answer::Save)
            co_return co_await saveElsewhere();
        if (answer == Answer::Cancel)
            co_return false;
    }
    const auto write = [&](const TaskContext&) { writeFile(file, text); };
    const bool isWritten = co_await runInBackground(window_, tr("Saving"), write);
    if (!isWritten)
        co_return false;
    host::deliver(path);
    preferences::addRecentFile(path);
    if (!document.isLent()) {
        version_ = {QFileInfo(path).absoluteFilePath(), sha256(text)};
        document.setSaved(state);
    } else if (QFileInfo(path) == QFileInfo(version_.path)) {
        document.setSaved(std::nullopt);
    }
    emit changed();
    co_return true;
}

Flow<bool> DocumentFile::confirmLeaving() {
    finishTyping();
    const QFileInfo file(version_.path);
    if (session_.document().isSaved() && (version_.path.isEmpty() || file.exists()))
        co_return true;
    const Text question =
        version_.path.isEmpty()
            ? Text::tr("Save your changes in a lab file?")
            : (file.exists() ? Text::tr("Save the changes to “%1”?")
                             : Text::tr("“%1” is no longer on disk. Save it again?"))
                  .arg(file.fileName().toStdString());
    const Answer answer = co_await askToSave(window_, question);
    if (answer != Answer::Save)
        co_return answer == Answer::GoOn;
    QString path = version_.path;
    // A folder that has gone, as on a drive that was pulled out, cannot be saved into.
    if (path.isEmpty() || !QFileInfo::exists(file.path()))
        path = co_await askPath(path);
    if (path.isEmpty())
        co_return false;
    emit ownStateNeeded(); // It closes a lesson, so it waits until the user has chosen.
    co_return co_await saveAs(path);
}

void DocumentFile::finishTyping() {
    if (QWidget* const box = window_->focusWidget()) {
        box->clearFocus();
        box->setFocus();
    }
}

void DocumentFile::refreshTitle() {
    window_->setWindowTitle(
        version_.path.isEmpty()
            ? tr("ICL Lab") + "[*]"
            : tr("%1 – ICL Lab").arg(QFileInfo(version_.path).fileName() + "[*]"));
    window_->setWindowModified(!session_.document().isSaved());
}

} // namespace icl::ui
