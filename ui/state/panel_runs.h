#pragma once

#include "core/lab/store/panel_runs.h"
#include "ui/base/mailbox.h"
#include "ui/state/input_watch.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace icl::ui {

/// Computes the Figure page's panels one after another, beside the window, and keeps their results
/// while they are edited and moved. A long one waits to be started. Every member is for the GUI
/// thread.
class PanelRuns : public QObject {
    Q_OBJECT

public:
    struct Entry {
        PanelSource source;
        std::shared_ptr<const PanelResult> result;
        Text obstacle;      ///< It says why there is no result: a refusal, a cost, or a cancel.
        bool waits = false; ///< Starting it would get past that.
        bool mayLast = false;
    };

    explicit PanelRuns(Cache& cache, QObject* parent = nullptr) : QObject(parent), cache_(cache) {}
    PanelRuns(const PanelRuns&) = delete;
    PanelRuns& operator=(const PanelRuns&) = delete;
    ~PanelRuns() override { stop(); }

    void request(const std::vector<Panel>& panels);
    /// Starts the panels that wait.
    void start();
    void cancel();
    /// Makes the next request compute everything again.
    void forget();

    bool isBusy() const { return running_.has_value(); }
    const Forecast& forecast() const { return forecast_; }
    /// Returns null for a source that has not been requested.
    const Entry* find(const PanelSource& source) const;
    /// Returns a result for each panel, or nothing while one lacks its own.
    std::optional<std::vector<PanelResult>> resultsOf(const std::vector<Panel>& panels) const;

signals:
    void changed();

private:
    void stop();
    void runNext();
    /// From now on, a change in an input makes the panels that read any compute again.
    void watchInputs();
    void work(Entry entry, Count number);

    Cache& cache_;
    std::vector<Entry> entries_;
    std::optional<PanelSource> running_;
    Forecast forecast_;

    // The worker shares the members from here on.
    Mailbox mailbox_;
    std::unique_ptr<InputWatch> watch_;
    std::atomic<Count> number_ = 0; ///< A run with any other number has been stopped.
    std::thread worker_;
};

} // namespace icl::ui
