#pragma once

#include "ui/base/flow.h"

#include <QObject>
#include <QStringList>

#include <functional>

class QDialog;
class QWidget;

/// All that the window does differently on a desktop and in a browser. The folders `desktop` and
/// `web` each provide it.
namespace icl::ui::host {

/// A browser has no folders to choose, no command line, and no way to quit.
#ifdef __EMSCRIPTEN__
inline constexpr bool isBrowser = true;
#else
inline constexpr bool isBrowser = false;
#endif

/// Call it once Qt has started. It loads the fonts that come with the program.
void start();

/// Waits until `isOver`. Meanwhile the window paints, and takes input only while `takesInput`.
Flow<> until(std::function<bool()> isOver, std::function<bool()> takesInput);
/// Shows a modal dialog, and gives its result.
Flow<int> ask(QDialog& dialog);

struct FileRequest {
    QString title;
    QString start;  ///< This folder, file or name is offered first.
    QString filter; ///< It has QFileDialog's form.
};
/// Each of these gives nothing if the user cancels. A browser copies what it is given into the
/// page's own files.
Flow<QString> chooseFile(QWidget* parent, FileRequest request);
Flow<QStringList> chooseFiles(QWidget* parent, FileRequest request);
/// Whatever is written to one of these two must then be delivered.
Flow<QString> chooseFileToWrite(QWidget* parent, FileRequest request);
Flow<QString> chooseFolderToWrite(QWidget* parent, FileRequest request);
/// Hands the user a file or a folder that has been written, and returns the name under which they
/// will find it. In a browser it leaves as a download, and a folder as a zip.
QString deliver(const QString& path);

void setFullScreen(QWidget& window, bool isFull);
/// Returns the address of the licences of what this program has built in, if it has any.
QString licences();

} // namespace icl::ui::host
