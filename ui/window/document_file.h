#pragma once

#include "ui/base/flow.h"
#include "ui/state/file_version.h"
#include "ui/state/session.h"

class QWidget;

namespace icl::ui {

/// The lab file that the document belongs to: its name in the title, saving, and the questions
/// that come before anything is lost.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    DocumentFile(Session& session, QWidget* window);

    const FileVersion& version() const { return version_; }
    /// Takes on a state without asking, and starts a new history. Save then writes to `version`.
    void adopt(const LabFile& lab, const FileVersion& version);
    /// The document holds what its file does not.
    void markUnsaved();

    /// Each of these returns false if it failed, or if the user cancelled it.
    Flow<bool> save();
    Flow<bool> saveElsewhere();
    /// In a lesson this saves a copy, and the document keeps its name.
    Flow<bool> saveAs(QString path);
    /// Offers to save what is unsaved.
    Flow<bool> confirmLeaving();

    /// Enters what has been typed into the box that has the keyboard.
    void finishTyping();
    void refreshTitle();

signals:
    /// The name has changed, or what is saved under it.
    void changed();
    /// The document is about to be replaced or written, so it must hold the user's own parameters.
    void ownStateNeeded();

private:
    Flow<QString> askPath(const QString& start);
    /// Says what writing to `path` would destroy, beyond a lab file that the user means to replace.
    Text lossAt(const QString& path) const;

    Session& session_;
    QWidget* window_;
    FileVersion version_;
};

bool holdsFigure(const QString& path);

} // namespace icl::ui
