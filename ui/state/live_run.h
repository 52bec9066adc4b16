#pragma once

#include "core/lab/store/prepared.h"
#include "ui/base/mailbox.h"
#include "ui/state/input_watch.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace icl::ui {

/// Keeps one experiment's result following the settings, on a thread of its own. The latest
/// request wins, but a run may deliver its first result before it gives way, so that a long drag
/// still draws. A run that would be long, or would download, waits to be started. It is then a job:
/// it keeps its settings, and only a cancel stops it. A change in an input file counts as a
/// change of the settings. Every member is for the GUI thread.
class LiveRun : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Waiting, Running, Done, Failed, Cancelled };

    LiveRun(const Experiment& experiment, Cache& cache, QObject* parent = nullptr);
    LiveRun(const LiveRun&) = delete;
    LiveRun& operator=(const LiveRun&) = delete;
    ~LiveRun() override;

    /// Does nothing if no parameter that the experiment reads has changed.
    void request(const Settings& settings, Detail detail);
    /// Stops the run. `Cancelled` stays so until the settings change; `Idle`, until any request.
    void stop(State state);
    /// Starts what is waiting, was cancelled, or has failed.
    void start();
    /// Makes the next request run, whatever its settings.
    void forget();

    /// A paused run waits, once it has had the moment that a quick one needs to finish.
    void setPaused(bool paused);
    /// Lets a paused run go on for a moment.
    void step();

    const Experiment& experiment() const { return experiment_; }
    State state() const { return state_; }
    bool isJob() const { return held_.has_value(); }
    /// Returns whether the settings or the inputs have moved on from those of the job.
    bool isBehind() const { return held_ && held_->epoch != epoch_; }
    /// Returns whether it is an input's change that has made the figures out of date.
    bool hasNewInputs() const { return hasNewInputs_; }
    const Cost& cost() const { return cost_; }
    const Forecast& forecast() const { return forecast_; }
    const Text& error() const { return error_; }
    const std::shared_ptr<const Result>& result() const { return result_; }
    bool isDoneWith(const Settings& settings) const;
    /// These give the newest figure with this id, and whether it is of the current settings.
    std::shared_ptr<const Figure> figure(const std::string& id) const;
    bool isCurrent(const std::string& id) const;
    /// Returns whether a missing figure is one that the experiment leaves out.
    bool hasHadAllFigures() const { return hadAllFigures_; }
    /// A prepared result stands in for a figure that the run lacks. It also stands in for an
    /// outdated one, if it is of the current settings.
    struct StandIn {
        Result result;
        Text label;
        bool isCurrent = false;
        Settings settings;
    };
    /// Returns null once the run has a result of its own, or where none would help.
    std::shared_ptr<const StandIn> standIn() const;
    std::shared_ptr<const Figure> preparedFigure(const std::string& id) const;
    /// Returns the summary of these settings: the run's own, or else a prepared one while the run
    /// waits or has failed. It is null if there is neither.
    const Datum* summaryFor(const Settings& settings) const;
    Count started() const { return number_; }

signals:
    void changed();
    /// A job has failed out of sight: behind another page, or with settings that have moved on.
    void failedUnseen(const icl::Text& error);

private:
    using Clock = std::chrono::steady_clock;
    struct Job {
        Count number = 0;
        Count epoch = 0;
        Settings settings;
        Detail detail = Detail::Headline;
        std::string download; ///< The user has agreed to fetch this model.
        bool mayLast = false;
    };
    struct Held {
        std::string fingerprint;
        Count epoch = 0;
        bool hasOldInputs = false;
    };
    struct Shown {
        std::shared_ptr<const Figure> figure;
        Count epoch = 0;
    };

    void launch(const std::string& download = {}, bool mayLast = false);
    /// The latest run has ended in this state.
    void settle(State state);
    /// This runs on the worker, before the job reads its inputs.
    void watchInputs(const Job& job, const Workers& workers);
    void offerPrepared(const Job& job);
    void followInputs(bool areSame);
    void work();
    void execute(const Job& job);
    void checkpoint(const Job& job, Clock::time_point start, bool delivered);
    void post(const std::function<void()>& update);
    void receive(const Job& job, const std::shared_ptr<const Result>& result, bool whole);
    void signalWorker(const std::function<void()>& change);

    const Experiment& experiment_;
    Cache& cache_;

    State state_ = State::Idle;
    bool isShown_ = false; ///< Its page is showing.
    bool hasNewInputs_ = false;
    std::string fingerprint_;
    Detail detail_ = Detail::Headline;
    Settings settings_;
    Count epoch_ = 0; ///< This numbers the present settings and inputs.
    Count epochs_ = 0;
    std::optional<Held> held_;
    Cost cost_;
    Count askedAt_ = 0; ///< The cost is of this epoch.
    Forecast forecast_;
    Text error_;
    std::shared_ptr<const Result> result_;
    std::map<std::string, Shown> figures_;
    bool hadAllFigures_ = false;
    std::shared_ptr<const StandIn> standIn_;

    // The worker shares the members from here on.
    Mailbox mailbox_;
    std::unique_ptr<InputWatch> watch_; ///< Only the worker sets it, for the latest job.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Job> pending_;
    Clock::time_point steppingUntil_;
    std::atomic<Count> number_ = 0;    ///< This is the latest job's number.
    std::atomic<Count> stoppedAt_ = 0; ///< Jobs up to this one end at once.
    std::atomic<bool> paused_ = false;
    bool closing_ = false;
    std::thread worker_;
};

} // namespace icl::ui
