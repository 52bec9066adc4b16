#pragma once

#include "ui/window/crash_guard.h"

#include <QWidget>

class QMenu;

namespace icl::ui {

/// The File menu: opening lab files and inputs, saving, Export all, and copying a command or a
/// link.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, LessonActions& lessons, QWidget* window);

    /// The window calls this whenever it makes its widgets.
    void fill(QMenu& menu);

    DocumentFile& file() { return file_; }
    CrashGuard& guard() { return guard_; }

    /// Opens lab files, figures that carry one, lessons, or inputs. It asks before it drops work.
    void open(const QStringList& paths);
    /// Takes on a state that was read from `source`, if from anywhere, without asking.
    void adopt(const LabFile& lab, const FileVersion& source);
    /// Asks where each input is that the adopted `lab` names and this computer lacks.
    Flow<> askForInputs(LabFile lab, FileVersion source);
    Flow<bool> saveAs(const QString& path) { return file_.saveAs(path); }
    /// Exports every figure of the page's experiments in every format, with their arrays.
    Flow<bool> exportAll(QString folder);
    LabFile snapshot() const { return session_.snapshot(); }
    QString command() const;
    /// Asks about running and unsaved work. Returns whether closing may go on.
    Flow<bool> confirmClose();

signals:
    void notice(const icl::Text& text);
    void linkAsked();
    void openedVectors();
    void lessonChosen(const QString& path);

private:
    /// Opens a model, or on a GPT-2 page a task or a text. Returns false for anything else.
    bool openSource(const QString& path);
    Flow<> openLabFile(QString path);
    Flow<> startAfresh();
    Flow<> askToOpen();
    Flow<> askForVectors();
    Flow<> askToExportAll();
    Flow<> recover();
    void openVectors(const QStringList& paths);
    void fillRecent(QMenu& menu);

    Session& session_;
    QWidget* window_;
    DocumentFile file_{session_, window_};
    CrashGuard guard_;
};

} // namespace icl::ui
