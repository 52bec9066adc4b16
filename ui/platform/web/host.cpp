#include "ui/platform/host.h"

#include "ui/platform/browser.h"
#include "ui/platform/fonts.h"
#include "ui/platform/web/input.h"
#include "ui/platform/web/script.h"

#include <QApplication>
#include <QDirIterator>
#include <QInputDialog>
#include <QRegularExpression>
#include <QtCore/private/qzipwriter_p.h>

namespace icl::ui::host {
namespace {

Flow<QStringList> pick(const QString& filter, bool takesSeveral) {
    // A page has no list of filters, so it shows what the first one does, or all files.
    QStringList endings;
    static const QRegularExpression pattern(R"(\*(\.\w+))");
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter))
        endings << match.captured(1);
    return script::answerTo(script::call("pickFiles", endings.join(','), takesSeveral));
}

/// Each has a fresh folder, so that no file replaces another. One that does not last is in /tmp.
QString freshPath(const QString& name, bool lasts = false) {
    return script::textOf(script::call("freshFolder", lasts)) + "/" + name;
}

QString zipped(const QDir& folder) {
    const QString archive = freshPath(folder.dirName() + ".zip");
    QZipWriter zip(archive);
    for (QDirIterator entry(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext();) {
        QFile file(entry.next());
        zip.addFile(folder.relativeFilePath(file.fileName()), &file);
    }
    return archive;
}

} // namespace

void start() {
    addFontsIn("/fonts");
    qApp->installEventFilter(&PageInput::filter());
}

Flow<> until(std::function<bool()> isOver, std::function<bool()> takesInput) {
    auto& gates = PageInput::filter().gates;
    const auto gate = gates.insert(gates.end(), std::move(takesInput));
    while (!isOver())
        co_await script::Pause();
    gates.erase(gate);
}

Flow<int> ask(QDialog& dialog) {
    if (dialog.windowTitle().isEmpty())
        dialog.setWindowTitle(Browser::tr("ICL Lab"));
    dialog.setWindowModality(Qt::ApplicationModal);
    // Qt activates a window before its widgets are visible, and so gives the keyboard to the first.
    QWidget* const focused = dialog.focusWidget();
    dialog.show();
    if (focused != nullptr)
        focused->setFocus();
    else if (auto* const box = dialog.findChild<QLineEdit*>(); box != nullptr && box->isVisible())
        box->setFocus(Qt::TabFocusReason);
    co_await until([&] { return dialog.isHidden(); }, [] { return true; });
    co_return dialog.result();
}

Flow<QString> chooseFile(QWidget* /*parent*/, FileRequest request) {
    co_return (co_await pick(request.filter, false)).value(0);
}

Flow<QStringList> chooseFiles(QWidget* /*parent*/, FileRequest request) {
    return pick(request.filter, true);
}

Flow<QString> chooseFileToWrite(QWidget* parent, FileRequest request) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(request.title);
    dialog.setLabelText(Browser::tr("Download it under this name:"));
    dialog.setTextValue(request.start.isEmpty() ? "lab.toml" : QFileInfo(request.start).fileName());
    dialog.resize(420, dialog.sizeHint().height());
    const int answer = co_await ask(dialog);
    if (answer != QDialog::Accepted)
        co_return {};
    static const QRegularExpression unfit(R"([/\\]|^\.+)");
    const QString name = dialog.textValue().simplified().replace(unfit, "_").left(120);
    // Only a lab file or a lesson is saved or opened again.
    co_return name.isEmpty() ? name : freshPath(name, request.filter.contains("*.toml"));
}

Flow<QString> chooseFolderToWrite(QWidget* /*parent*/, FileRequest /*request*/) {
    const QString folder = freshPath("icl-lab-export");
    QDir().mkpath(folder);
    co_return folder;
}

QString deliver(const QString& path) {
    const QString file = QFileInfo(path).isDir() ? zipped(path) : path;
    script::call("download", file);
    for (const QString& used : {path, file}) {
        if (used.startsWith("/tmp/"))
            QFileInfo(used).dir().removeRecursively();
    }
    return QFileInfo(file).fileName();
}

QString licences() {
    return "licences.txt";
}

void setFullScreen(QWidget& /*window*/, bool isFull) {
    script::call("setFullScreen", isFull);
}

} // namespace icl::ui::host
