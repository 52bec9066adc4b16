#include "ui/state/sweep_job.h"

#include "core/experiments/registry.h"
#include "core/io/writers.h"
#include "core/lab/version.h"
#include "core/numeric/platform.h"

#include <QElapsedTimer>
#include <QStandardPaths>

namespace icl::ui {

SweepJob::SweepJob(Settings base, SweepPlan plan, ExportOptions options, Path folder)
    : field_(plan.field), worker_(&SweepJob::work, this, std::move(base), std::move(plan),
                                  std::move(options), std::move(folder)) {}

LabFile SweepJob::Report::labFile(const ExportOptions& options) const {
    LabFile current = lab;
    current.exportOptions = options;
    current.sweep.emplace(sweep.plan()).field = field;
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

void SweepJob::setField(const std::string& field) {
    const std::lock_guard lock(mutex_);
    fieldChanged_ = fieldChanged_ || field != field_;
    field_ = field;
    wake_.notify_all();
}

void SweepJob::publish(const SweepFolder& folder, const Outcomes& outcomes,
                       std::optional<double> secondsLeft) {
    std::unique_lock lock(mutex_);
    if (closing_)
        return;
    const std::string field = field_;
    fieldChanged_ = false;
    lock.unlock();
    const Sweep& sweep = folder.sweep();
    auto report = std::make_shared<const Report>(
        Report{sweep, folder.path(), folder.labFile(), sweepTable(sweep, outcomes),
               sweepFigures(sweep, outcomes, field), field, secondsLeft});
    mailbox_.post([this, report] {
        report_ = report;
        emit changed();
    });
}

void SweepJob::keepReporting(const SweepFolder& folder, const Outcomes& outcomes) {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [&] { return closing_ || fieldChanged_; });
        if (closing_)
            return;
        lock.unlock();
        publish(folder, outcomes, std::nullopt);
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
    Outcomes outcomes;
    Text error;
    try {
        const Sweep sweep(experiment(plan.experiment), base, plan);
        if (folder.empty())
            folder = toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                                .toStdString()) /
                     "sweeps" /
                     (plan.experiment + "-" + version() + "-" +
                      SweepFolder::identity(sweep, workers).substr(0, 12));
        outcomes.resize(sweep.runs());
        outcomes = store.emplace(folder, sweep, options, workers).load(workers);
        publish(*store, outcomes, std::nullopt);
        QElapsedTimer clock;
        clock.start();
        qint64 nextReport = 0;
        const auto onCost = [&](const Cost& cost) {
            if (cost.isDownload())
                cost.refuse();
            publish(*store, outcomes,
                    cost.seconds * static_cast<double>(missingRuns(outcomes).size()));
        };
        store->complete(outcomes, {}, workers,
                        [&](const Outcomes& soFar, Count done, Count total) {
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
        writeFile(folder / "sweep.csv", sweepCsv(sweepTable(sweep, outcomes)));
    } catch (const Cancelled&) {
        // What has finished is on disk, and is shown below.
    } catch (const std::exception&) {
        error = currentErrorMessage();
    }
    if (!store)
        return finish(error);
    try {
        publish(*store, outcomes, std::nullopt);
        finish(error);
        keepReporting(*store, outcomes);
    } catch (const std::exception&) {
        finish(currentErrorMessage());
    }
}

} // namespace icl::ui
