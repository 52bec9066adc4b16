#include "ui/export/background_task.h"

#include "core/platform/platform.h"
#include "ui/base/language.h"
#include "ui/base/mailbox.h"
#include "ui/controls/parts.h"
#include "ui/platform/host.h"

#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <thread>

namespace icl::ui {

Flow<bool> runInBackground(QWidget* parent, QString title,
                           std::function<void(const TaskContext&)> task) {
    std::atomic<bool> cancelled = false;
    QProgressDialog dialog(title, toPlain(Text::tr("Cancel")), 0, 100, parent);
    dialog.setWindowTitle(title);
    dialog.setAutoReset(false);
    dialog.reset(); // This stops its own timer for showing itself.
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });

    const Workers workers(platform::usableCores(), [&] {
        if (cancelled)
            throw Cancelled();
    });
    Mailbox mailbox;
    const auto onGui = [&](const std::function<void()>& step) {
        workers.checkpoint();
        mailbox.postAndWait(step);
    };
    Pace pace;
    const auto progress = [&](const Text& stage, double share) {
        if (share < 1 && !pace.due())
            return;
        mailbox.post([&dialog, stage, share] {
            dialog.setLabelText(toHtml(stage));
            if (dialog.isVisible())
                dialog.setValue(qRound(100 * share));
        });
    };

    bool ended = false;
    bool finished = false;
    Text error;
    std::thread worker([&] {
        try {
            task({workers, onGui, progress});
            finished = true;
        } catch (const Cancelled&) {
            // The user cancelled it, and needs no message.
        } catch (const std::exception&) {
            error = currentErrorMessage();
        }
        mailbox.post([&] { ended = true; });
    });
    // Input waits for the first moments, and then goes to the dialog alone.
    QTimer::singleShot(300, &dialog, [&] {
        if (ended)
            return;
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
    });
    const auto hasEnded = [&] { return ended; };
    // Cancel hides the dialog, but the task's caller must still not be pulled from under it.
    const auto takesInput = [&] { return dialog.isVisible(); };
    co_await host::until(hasEnded, takesInput);
    worker.join();
    dialog.hide();
    if (!error.empty())
        showError(parent, error);
    co_return finished;
}

} // namespace icl::ui
