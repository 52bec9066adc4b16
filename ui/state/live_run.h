#pragma once

#include "core/lab/experiment.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace icl::ui {

/// Keeps one experiment's result following the settings, on a thread of its own. The latest
/// request wins, but a run may deliver its first result before it gives way, so that a long drag
/// still draws. Every member is for the GUI thread.
class LiveRun : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Done, Failed, Cancelled };

    LiveRun(const Experiment& experiment, Cache& cache, QObject* parent = nullptr);
    LiveRun(const LiveRun&) = delete;
    LiveRun& operator=(const LiveRun&) = delete;
    ~LiveRun() override;

    /// Does nothing if no parameter that the experiment reads has changed.
    void request(const Settings& settings, Detail detail);
    /// Stops the run. `Cancelled` stays so until the settings change; `Idle`, until any request.
    void stop(State state);
    /// Makes the next request run, whatever its settings.
    void forget();

    /// A paused run waits, once it has had the moment that a quick one needs to finish.
    void setPaused(bool paused);
    /// Lets a paused run go on for a moment.
    void step();

    State state() const { return state_; }
    const Text& error() const { return error_; }
    const Text& stage() const { return stage_; }
    double progress() const { return progress_; }
    /// The last whole result.
    const std::shared_ptr<const Result>& result() const { return result_; }
    /// Whether that is the result of these settings.
    bool isDoneWith(const Settings& settings) const;
    /// The newest figure with this id, and whether it is of the current settings.
    std::shared_ptr<const Figure> figure(const std::string& id) const;
    bool isCurrent(const std::string& id) const;
    /// Whether a missing figure is one that the experiment leaves out.
    bool hasHadAllFigures() const { return hadAllFigures_; }
    Count started() const { return number_; }

signals:
    void changed();

private:
    using Clock = std::chrono::steady_clock;
    struct Job {
        Count number = 0;
        Count epoch = 0;
        Settings settings;
        Detail detail = Detail::Headline;
    };
    struct Shown {
        std::shared_ptr<const Figure> figure;
        Count epoch = 0;
    };

    void work();
    void execute(const Job& job);
    void checkpoint(const Job& job, Clock::time_point start, bool delivered);
    void post(const std::function<void()>& update);
    void receive(const Job& job, const std::shared_ptr<const Result>& result, bool whole);
    void signalWorker(const std::function<void()>& change);

    const Experiment& experiment_;
    Cache& cache_;

    State state_ = State::Idle;
    std::string fingerprint_;
    Detail detail_ = Detail::Headline;
    Count epoch_ = 0; ///< counts changes of the settings
    Text error_;
    Text stage_;
    double progress_ = 0;
    std::shared_ptr<const Result> result_;
    std::map<std::string, Shown> figures_;
    bool hadAllFigures_ = false;

    // Shared with the worker.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Job> pending_;
    Clock::time_point steppingUntil_;
    std::atomic<Count> number_ = 0;    ///< of the latest job
    std::atomic<Count> stoppedAt_ = 0; ///< jobs up to this one end at once
    std::atomic<bool> paused_ = false;
    bool closing_ = false;
    std::thread worker_;
};

} // namespace icl::ui
