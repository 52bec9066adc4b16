#include "ui/lessons/print_action.h"

#include "core/lab/store/output_folder.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/controls/questions.h"
#include "ui/export/background_task.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/step_words.h"

#include <QMessageBox>
#include <QPushButton>

#include <optional>

namespace icl::ui {
namespace {

/// Returns whether to make the long runs, or nothing if the user would rather not print.
Flow<std::optional<bool>> askAboutLongRuns(QWidget* window, double seconds) {
    QMessageBox box(QMessageBox::Question, {},
                    toHtml(Text::tr("Some steps need runs that take about %1. Without those, they "
                                    "are printed with no figures or numbers.")
                               .arg(Text::duration(seconds))),
                    QMessageBox::Cancel, window);
    QPushButton* const run = box.addButton(toPlain(Text::tr("&Run them")), QMessageBox::AcceptRole);
    const QPushButton* const leaveOut =
        box.addButton(toPlain(Text::tr("&Leave them out")), QMessageBox::ActionRole);
    box.setDefaultButton(run);
    co_await host::ask(box);
    if (box.clickedButton() != run && box.clickedButton() != leaveOut)
        co_return std::nullopt;
    co_return box.clickedButton() == run;
}

} // namespace

Flow<Text> printLesson(QWidget* window, Lesson lesson, Edition edition, Cache& cache) {
    const bool isKey = edition == Edition::AnswerKey;
    const QString title =
        toPlain(isKey ? Text::tr("Save the answer key") : Text::tr("Save the handout"));
    const QString offered =
        QString::fromStdString(fileStemOf(lesson) + (isKey ? "-key.pdf" : "-handout.pdf"));
    const QString path = co_await askSavePath(window, title, offered, "PDF (*.pdf)", "pdf");
    if (path.isEmpty())
        co_return Text();
    const Path file = toPath(path.toStdString());
    LessonResults results(lesson, builtInFile);
    bool mayLast = false;
    const auto compute = [&](const TaskContext& task) {
        requireNoInput(file, results.lesson().inputs());
        results.compute(edition, {task.workers, cache, Detail::Full, task.progress}, mayLast);
    };
    bool goesOn = co_await runInBackground(window, title, compute);
    if (goesOn && results.secondsLeftOut() > 0) {
        const std::optional<bool> runs =
            co_await askAboutLongRuns(window, results.secondsLeftOut());
        goesOn = runs.has_value();
        mayLast = runs.value_or(false);
    }
    if (mayLast)
        goesOn = co_await runInBackground(window, title, compute);
    NoticeSet notices;
    const auto write = [&](const TaskContext& task) {
        std::string bytes;
        task.onGui([&] { bytes = lessonPdf(results, edition, localPaper(), notices); });
        task.workers.checkpoint();
        writeFile(file, bytes);
    };
    if (goesOn)
        goesOn = co_await runInBackground(window, title, write);
    if (!goesOn)
        co_return Text();
    std::vector<Text> news = notices.all();
    news.insert(news.begin(), Text::tr("Saved “%1”.").arg(host::deliver(path).toStdString()));
    co_return Text::joined(news, " ");
}

} // namespace icl::ui
