#pragma once

#include "core/lab/experiment.h"
#include "core/lab/jobs/run_store.h"

namespace icl::jobs {

/// Says when work in progress should be saved: every so often, and never for more than a twentieth
/// of the time.
class SavePace {
public:
    /// ICL_LAB_CHECKPOINT_SECONDS replaces `seconds`.
    explicit SavePace(double seconds);

    void now(const std::function<void()>& save);

private:
    using Clock = std::chrono::steady_clock;

    Clock::duration interval_;
    Clock::time_point next_;
};

/// Refuses a job that needs more memory than the machine has.
void requireRoom(double bytes);

/// One long run. Its parts are planned first, so that it can state its cost and its progress.
class Job {
public:
    Job(const Settings& chosen, const Context& running) : settings(chosen), context(running) {}

    /// Counts a part of so many operations, of which earlier runs have left some finished.
    void plan(double operations, double finished = 0);
    void forgetPlan();
    /// From now on this job's plan and progress count as part of the leader's, which starts both.
    void follow(Job& leader) { leader_ = &leader; }
    /// Refuses what does not fit this machine, and announces the rest. `efficiency` is the share of
    /// the speed of large products that its operations reach.
    void start(double memoryBytes, double diskBytes = 0, double efficiency = 0.8);
    /// Any thread may call this.
    void advance(const Text& stage, double operations);
    /// Returns a context for a helper whose own progress would disturb the job's.
    Context quiet() const { return {context.workers, context.cache, context.detail}; }

    void note(const std::vector<Text>& notices);
    /// Returns `result`, with what there is to say about the store.
    Result finish();

    const Settings& settings;
    const Context& context;
    RunStore store;
    Result result;

private:
    Job* leader_ = nullptr;
    std::mutex mutex_;
    double planned_ = 0;

    double done_ = 0; ///< Earlier runs' work counts here, but not in `own_`.
    double own_ = 0;
};

} // namespace icl::jobs
