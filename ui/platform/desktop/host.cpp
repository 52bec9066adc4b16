#include "ui/platform/host.h"

#include "ui/platform/fonts.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace icl::ui::host {

void start() {
    addFontsIn(QCoreApplication::applicationDirPath() + "/fonts");
}

Flow<> until(std::function<bool()> isOver, std::function<bool()> takesInput) {
    while (!isOver())
        QCoreApplication::processEvents(
            QEventLoop::WaitForMoreEvents |
            (takesInput() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents));
    co_return;
}

Flow<int> ask(QDialog& dialog) {
    co_return dialog.exec();
}

Flow<QString> chooseFile(QWidget* parent, FileRequest request) {
    co_return QFileDialog::getOpenFileName(parent, request.title, request.start, request.filter);
}

Flow<QStringList> chooseFiles(QWidget* parent, FileRequest request) {
    co_return QFileDialog::getOpenFileNames(parent, request.title, request.start, request.filter);
}

Flow<QString> chooseFileToWrite(QWidget* parent, FileRequest request) {
    co_return QFileDialog::getSaveFileName(parent, request.title, request.start, request.filter);
}

Flow<QString> chooseFolderToWrite(QWidget* parent, FileRequest request) {
    co_return QFileDialog::getExistingDirectory(parent, request.title, request.start);
}

QString deliver(const QString& path) {
    return QDir::toNativeSeparators(path);
}

QString licences() {
    const QString file = QCoreApplication::applicationDirPath() + "/licences.txt";
    return QFileInfo::exists(file) ? QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded)
                                   : QString();
}

void setFullScreen(QWidget& window, bool isFull) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isFull));
}

} // namespace icl::ui::host
