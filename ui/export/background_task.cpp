#include "ui/export/background_task.h"

#include "core/numeric/platform.h"
#include "ui/controls/parts.h"
#include "ui/language.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <thread>

namespace icl::ui {

bool runInBackground(QWidget* parent, const QString& title,
                     const std::function<void(const TaskContext&)>& task) {
    std::atomic<bool> cancelled = false;
    QProgressDialog dialog(title, toPlain(Text::tr("Cancel")), 0, 100, parent);
    dialog.setWindowTitle(title);
    dialog.setAutoReset(false);
    dialog.reset(); // stops its own timer for showing itself
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });

    const Workers workers(platform::usableCores(), [&] {
        if (cancelled)
            throw Cancelled();
    });
    const auto onGui = [&](const std::function<void()>& step) {
        workers.checkpoint();
        std::exception_ptr failure;
        QMetaObject::invokeMethod(
            &dialog,
            [&] {
                try {
                    step();
                } catch (...) {
                    failure = std::current_exception();
                }
            },
            Qt::BlockingQueuedConnection);
        if (failure)
            std::rethrow_exception(failure);
    };
    Pace pace;
    const auto progress = [&](const Text& stage, double share) {
        if (!pace.due())
            return;
        QMetaObject::invokeMethod(
            &dialog,
            [&dialog, stage, share] {
                dialog.setLabelText(toHtml(stage));
                if (dialog.isVisible())
                    dialog.setValue(qRound(100 * share));
            },
            Qt::QueuedConnection);
    };

    QEventLoop loop;
    bool ended = false;
    bool finished = false;
    Text error;
    std::thread worker([&] {
        try {
            task({workers, onGui, progress});
            finished = true;
        } catch (const Cancelled&) {
            // The user knows.
        } catch (const std::exception&) {
            error = currentErrorMessage();
        }
        QMetaObject::invokeMethod(
            &loop,
            [&] {
                ended = true;
                loop.quit();
            },
            Qt::QueuedConnection);
    });
    // Input waits for the first moments, and then goes to the dialog alone.
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!ended) {
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
    }
    while (!ended)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    worker.join();
    dialog.hide();
    if (!error.empty())
        showError(parent, error);
    return finished;
}

} // namespace icl::ui
