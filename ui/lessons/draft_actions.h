#pragma once

#include "ui/base/flow.h"
#include "ui/lessons/lesson_draft.h"
#include "ui/lessons/lesson_run.h"
#include "ui/state/file_version.h"

#include <QObject>

#include <functional>
#include <memory>

class QMenu;
class QWidget;

namespace icl::ui {

class LessonEditor;

/// Starts, opens and saves the draft of a lesson, and shows its editor.
class DraftActions : public QObject {
    Q_OBJECT

public:
    DraftActions(LessonRun& run, Session& session, QWidget* window);
    DraftActions(const DraftActions&) = delete;
    DraftActions& operator=(const DraftActions&) = delete;
    ~DraftActions() override;

    LessonDraft& draft() { return draft_; }
    /// Adds the menu's entries, and makes the editor again in the window's new language and theme.
    void fill(QMenu& menu);

    void showEditor();
    void addStep();
    Flow<> startNew();
    Flow<> askToOpen();
    Flow<> open(QString path);
    /// Opens the lesson in the window, at the selected step.
    void preview();
    Flow<bool> save();
    Flow<bool> saveElsewhere();
    /// Returns whether the draft may go: it is saved, or the teacher says so.
    Flow<bool> confirmLosing();

signals:
    void notice(const icl::Text& text);
    void previewAsked(const icl::Lesson& lesson, std::size_t step);

private:
    Flow<> editOpenLesson();
    /// Returns the widget that a dialog should belong to, so that it is not hidden by the editor.
    QWidget* front() const;
    /// Runs `action`, and returns whether it did not fail. A failure is shown.
    bool attempt(const std::function<void()>& action);
    bool write(const QString& path);
    Text lossOfSaving() const;

    LessonRun& run_;
    Session& session_;
    QWidget* window_;
    LessonDraft draft_;
    FileVersion version_;
    bool fileHasComments_ = false;
    std::unique_ptr<LessonEditor> editor_;
};

} // namespace icl::ui
