#pragma once

#include "core/lab/store/sweep_folder.h"
#include "core/lab/sweep_report.h"
#include "ui/base/mailbox.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace icl::ui {

/// A sweep running beside the window. It keeps the settings that it was started with, whatever
/// the sliders do afterwards. Every member is for the GUI thread.
class SweepJob : public QObject {
    Q_OBJECT

public:
    /// The sweep so far.
    struct Report {
        Sweep sweep;
        Path folder;
        LabFile lab;
        SweepTable table;
        std::vector<Figure> figures;
        Keys fields;
        std::optional<Threshold> threshold;
        std::optional<SweepTable> thresholds;
        std::vector<Text> notices;
        std::optional<double> secondsLeft;

        LabFile labFile(const ExportOptions& options) const;
    };

    /// With no `folder`, it uses one of the lab's own, named after the sweep, and so resumes it.
    SweepJob(Settings base, SweepPlan plan, ExportOptions options, Path folder);
    SweepJob(const SweepJob&) = delete;
    SweepJob& operator=(const SweepJob&) = delete;
    ~SweepJob() override;

    void cancel() { cancelled_ = true; }
    /// Draws the same runs for other fields, or another threshold.
    void ask(const Keys& fields, const std::optional<Threshold>& threshold);

    bool isRunning() const { return running_; }
    const std::shared_ptr<const Report>& report() const { return report_; }
    const Text& error() const { return error_; }

signals:
    void changed();

private:
    void work(const Settings& base, const SweepPlan& plan, const ExportOptions& options,
              Path folder);
    void publish(const SweepFolder& folder, const SweepRuns& runs,
                 std::optional<double> secondsLeft);
    /// Goes on drawing whichever field is asked for, until the job is deleted.
    void keepReporting(const SweepFolder& folder, const SweepRuns& runs);
    void finish(const Text& error);

    bool running_ = true;
    std::shared_ptr<const Report> report_;
    Text error_;

    // The worker shares the members from here on.
    Mailbox mailbox_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Keys fields_;
    std::optional<Threshold> threshold_;
    bool fieldChanged_ = false;
    bool closing_ = false;
    std::atomic<bool> cancelled_ = false;
    std::thread worker_;
};

} // namespace icl::ui
