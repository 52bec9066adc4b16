#pragma once

#include "ui/state/session.h"

#include <QWidget>

class QMenu;

namespace icl::ui {

/// The File menu: lab files, the user's vectors, Export all and Copy as command.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QWidget* window);

    /// The window calls this whenever it makes its widgets.
    void fill(QMenu& menu);

    /// Lab files, figures that carry one, or vectors with or without their labels.
    void open(const QStringList& paths);
    /// Takes on a state, as one step of the history. `path` is where Save then writes, if anywhere.
    void adopt(const LabFile& lab, const QString& path);
    bool saveAs(const QString& path);
    /// Every figure of the page's experiments in every format, with their arrays.
    bool exportAll(const QString& folder);
    /// The document with the page that is showing, as a lab file.
    LabFile snapshot() const;
    QString command() const;
    /// Offers to save an opened file's changes. Returns whether closing may go on.
    bool confirmClose();

signals:
    void notice(const icl::Text& text);
    /// The document is about to be replaced or written, so it must hold the user's own parameters.
    void ownStateNeeded();
    void openedVectors();
    void lessonChosen(const QString& path);

private:
    /// A model, or on a GPT-2 page a task or a text. False if it is none of them.
    bool openSource(const QString& path);
    void openLabFile(const QString& path);
    void openVectors(const QStringList& paths);
    bool save(bool askWhere);
    void remember(const QString& path);
    void fillRecent(QMenu& menu);
    void refreshTitle();

    Session& session_;
    QWidget* window_;
    QString path_;
};

} // namespace icl::ui
