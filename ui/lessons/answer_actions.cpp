#include "ui/lessons/answer_actions.h"

#include "core/lab/store/output_folder.h"
#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/controls/questions.h"
#include "ui/lessons/step_words.h"

#include <QDateTime>
#include <QInputDialog>
#include <QMenu>

namespace icl::ui {

AnswerActions::AnswerActions(LessonRun& run, QWidget* window) : run_(run), window_(window) {
    // Opening a lab file or a task ends a lesson without a question. The notice waits, since the
    // new page would clear it.
    connect(
        &run, &LessonRun::changed, this,
        [this] {
            if (!run_.isOpen() && run_.hasUnsavedTyping())
                emit notice(Text::tr("The lesson has closed, and your answers are kept. Open it "
                                     "again, or save them from the Lessons menu."));
        },
        Qt::QueuedConnection);
}

void AnswerActions::fill(QMenu& menu) {
    QAction* const action = menu.addAction(tr("&Save my answers…"), this, [this] { save(); });
    action->setObjectName("save-answers");
    const auto refresh = [this, action] {
        action->setEnabled(run_.isOpen() ? run_.sheet().hasQuestions() : run_.sheet().hasAnswers());
    };
    connect(&run_, &LessonRun::changed, action, refresh);
    refresh();
}

Flow<bool> AnswerActions::askForName() {
    QInputDialog dialog(window_);
    dialog.setWindowTitle(tr("Save your answers"));
    dialog.setLabelText(tr("Your name"));
    const int answer = co_await host::ask(dialog);
    if (answer != QDialog::Accepted)
        co_return false;
    run_.setStudentName(dialog.textValue().simplified().toStdString());
    co_return true;
}

Flow<bool> AnswerActions::save() {
    if (run_.sheet().name.empty()) {
        const bool hasName = co_await askForName();
        if (!hasName)
            co_return false;
    }
    const QString path = co_await askSavePath(
        window_, tr("Save your answers"),
        QString::fromStdString(fileStemOf(run_.sheet().lesson) + "-answers.txt"),
        tr("Text files (*.txt)"), "txt");
    if (path.isEmpty())
        co_return false;
    try {
        const Path file = toPath(path.toStdString());
        const QString date = QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm");
        requireNoInput(file, run_.sheet().lesson.inputs());
        writeFile(file, run_.sheet().toPlainText(date.toStdString(), translator()));
    } catch (const Failure& failure) {
        showError(window_, failure.message());
        co_return false;
    }
    run_.markAnswersSaved();
    emit notice(Text::tr("Saved “%1”.").arg(host::deliver(path).toStdString()));
    co_return true;
}

Flow<bool> AnswerActions::confirmLosing() {
    if (!run_.hasUnsavedTyping())
        co_return true;
    const Lesson& lesson = run_.sheet().lesson;
    const Text question =
        Text::tr("Save the answers that you typed in “%1”?").arg(lesson.say(lesson.title));
    const Answer answer = co_await askToSave(window_, question);
    if (answer != Answer::Save)
        co_return answer == Answer::GoOn;
    co_return co_await save();
}

} // namespace icl::ui
