#include "ui/state/sweep_job.h"

#include "core/base/version.h"
#include "core/experiments/registry.h"
#include "core/platform/platform.h"
#include "ui/base/language.h"

#include <QElapsedTimer>
#include <QStandardPaths>

namespace icl::ui {

SweepJob::SweepJob(Settings base, SweepPlan plan, ExportOptions options, Path folder)
    : fields_(plan.fields), threshold_(plan.threshold),
      worker_(&SweepJob::work, this, std::move(base), std::move(plan), std::move(options),
              std::move(folder)) {}

LabFile SweepJob::Report::labFile(const ExportOptions& options) const {
    LabFile current = lab;
    current.exportOptions = options;
    SweepPlan& plan = current.sweep.emplace(sweep.plan());
    plan.fields = fields;
    plan.threshold = threshold;
    return current;
}

SweepJob::~SweepJob() {
    cancel();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_all();
    worker_.join();
}

void SweepJob::ask(const Keys& fields, const std::optional<Threshold>& threshold) {
    const std::lock_guard lock(mutex_);
    fieldChanged_ = fieldChanged_ || fields != fields_ || threshold != threshold_;
    threshold_ = threshold;
    fields_ = fields;
    wake_.notify_all();
}

void SweepJob::publish(const SweepFolder& folder, const SweepRuns& runs,
                       std::optional<double> secondsLeft) {
    std::unique_lock lock(mutex_);
    if (closing_)
        return;
    const Keys fields = fields_;
    const std::optional<Threshold> threshold = threshold_;
    fieldChanged_ = false;
    lock.unlock();
    auto report = std::make_shared<const Report>(Report{
        folder.sweep(), folder.path(), folder.labFile(runs), folder.table(runs),
        folder.figures(runs, fields, threshold), fields, threshold,
        threshold ? std::optional(folder.thresholds(runs, fields, *threshold)) : std::nullopt,
        runs.notices.all(), secondsLeft});
    mailbox_.post([this, report] {
        report_ = report;
        emit changed();
    });
}

void SweepJob::keepReporting(const SweepFolder& folder, const SweepRuns& runs) {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [&] { return closing_ || fieldChanged_; });
        if (closing_)
            return;
        lock.unlock();
        publish(folder, runs, std::nullopt);
    }
}

void SweepJob::finish(const Text& error) {
    mailbox_.post([this, error] {
        running_ = false;
        error_ = error;
        emit changed();
    });
}

void SweepJob::work(const Settings& base, const SweepPlan& plan, const ExportOptions& options,
                    Path folder) {
    platform::lowerThreadPriority();
    const Workers workers(platform::usableCores(), [this] {
        if (cancelled_)
            throw Cancelled();
    });
    std::optional<SweepFolder> store;
    SweepRuns runs;
    Text error;
    try {
        const Sweep sweep(experiment(plan.experiment), base, plan);
        if (folder.empty())
            folder = toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                                .toStdString()) /
                     "sweeps" /
                     (plan.experiment + "-" + version() + "-" +
                      SweepFolder::identity(sweep, workers).substr(0, 12));
        runs.outcomes.resize(sweep.runs());
        runs = store.emplace(folder, sweep, options, workers).load(workers);
        store->dropStaleResults(runs);
        publish(*store, runs, std::nullopt);
        QElapsedTimer clock;
        clock.start();
        qint64 nextReport = 0;
        const auto onCost = [&](const Cost& cost) {
            if (cost.isDownload())
                cost.refuse();
            publish(*store, runs,
                    cost.seconds * static_cast<double>(missingRuns(runs.outcomes).size()));
        };
        store->complete(runs, {}, workers,
                        [&](const SweepRuns& soFar, Count done, Count total) {
                            const qint64 now = clock.elapsed();
                            if (now < nextReport)
                                return;
                            publish(*store, soFar,
                                    static_cast<double>(now * (total - done)) /
                                        static_cast<double>(1000 * done));
                            // Reporting a large sweep takes time itself: keep that to a tenth.
                            nextReport = now + std::max<qint64>(100, 10 * (clock.elapsed() - now));
                        },
                        {{}, onCost});
        store->saveResults(runs, translator());
    } catch (const ForeignFiles& clash) {
        error = Text::tr("%1 Choose another folder, or move them.").arg(clash.fact());
    } catch (const Cancelled&) {
        // What has finished is on disk, and is shown below.
    } catch (const std::exception&) {
        error = currentErrorMessage();
    }
    if (!store)
        return finish(error);
    try {
        publish(*store, runs, std::nullopt);
        finish(error);
        keepReporting(*store, runs);
    } catch (const std::exception&) {
        finish(currentErrorMessage());
    }
}

} // namespace icl::ui
