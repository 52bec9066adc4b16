#include "ui/lessons/print_action.h"

#include "core/lab/store/output_folder.h"
#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/export/background_task.h"
#include "ui/lessons/handout.h"

#include <QMessageBox>
#include <QPushButton>

#include <optional>

namespace icl::ui {
namespace {

/// Returns whether to make the long runs, or nothing if the user would rather not print.
std::optional<bool> askAboutLongRuns(QWidget* window, double seconds) {
    QMessageBox box(QMessageBox::Question, {},
                    toHtml(Text::tr("Some steps need runs that take about %1. Without those, they "
                                    "are printed with no figures or numbers.")
                               .arg(Text::duration(seconds))),
                    QMessageBox::Cancel, window);
    QPushButton* const run = box.addButton(toPlain(Text::tr("&Run them")), QMessageBox::AcceptRole);
    const QPushButton* const leaveOut =
        box.addButton(toPlain(Text::tr("&Leave them out")), QMessageBox::ActionRole);
    box.setDefaultButton(run);
    box.exec();
    if (box.clickedButton() != run && box.clickedButton() != leaveOut)
        return std::nullopt;
    return box.clickedButton() == run;
}

} // namespace

Text printLesson(QWidget* window, const Lesson& lesson, const std::string& stem, Edition edition,
                 Cache& cache) {
    const bool isKey = edition == Edition::AnswerKey;
    const QString title =
        toPlain(isKey ? Text::tr("Save the answer key") : Text::tr("Save the handout"));
    const QString path = askSavePath(
        window, title, QString::fromStdString(stem + (isKey ? "-key.pdf" : "-handout.pdf")),
        "PDF (*.pdf)", {"pdf"});
    if (path.isEmpty())
        return {};
    const Path file = toPath(path.toStdString());
    LessonResults results(lesson);
    const auto compute = [&](bool mayLast) {
        return runInBackground(window, title, [&](const TaskContext& task) {
            requireNoInput(file, results.lesson().inputs());
            results.compute(edition, {task.workers, cache, Detail::Full, task.progress}, mayLast);
        });
    };
    if (!compute(false))
        return {};
    if (results.secondsLeftOut() > 0) {
        const std::optional<bool> runs = askAboutLongRuns(window, results.secondsLeftOut());
        if (!runs || (*runs && !compute(true)))
            return {};
    }
    NoticeSet notices;
    notices.add(Text::tr("Saved “%1”.").arg(toText(file)));
    const bool isSaved = runInBackground(window, title, [&](const TaskContext& task) {
        std::string bytes;
        task.onGui([&] { bytes = lessonPdf(results, edition, localPaper(), notices); });
        task.workers.checkpoint();
        writeFile(file, bytes);
    });
    return isSaved ? Text::joined(notices.all(), " ") : Text();
}

} // namespace icl::ui
