#pragma once

#include "core/lab/experiment.h"

namespace icl {

/// Drops the rounding noise of interpolation, so that 0:1:11 holds 0.3 itself.
double tidyNumber(double value);

/// The values that one parameter takes in a sweep.
struct Variation {
    std::string key;
    std::string text; ///< It was typed as a,b,c or lo:hi:count or lo:hi:count:log.
    std::vector<Value> values;

    /// Reads `key=VALUES`. Throws an InputError.
    static Variation parse(std::string_view assignment);
    std::string toString() const { return key + "=" + text; }
    bool operator==(const Variation&) const = default;
};

/// A level that the first of a sweep's plotted fields should reach.
struct Threshold {
    double level = 0;
    bool isBelow = false; ///< The field must fall to it, as a loss does.

    /// Reads a number such as 0.95 or 95%. Throws an InputError.
    static Threshold parse(std::string_view text, bool isBelow);
    /// A mean that ties with the level meets it, however it was rounded.
    bool isMetBy(double value) const;
    bool operator==(const Threshold&) const = default;
};

/// What a sweep varies, apart from the settings that it starts from.
struct SweepPlan {
    std::string experiment;
    std::vector<Variation> variations;
    Count seeds = 1;
    Keys fields; ///< These summary fields are drawn, or else the experiment's main one.
    std::optional<Threshold> threshold;

    /// Adds the variation `key=VALUES`. Throws an InputError.
    void vary(std::string_view assignment);
    bool varies(std::string_view key) const;
    /// Throws an InputError for a level that a share cannot have.
    void checkThreshold(const Experiment& swept) const;
    bool operator==(const SweepPlan&) const = default;
};

/// Each run's summary, or nothing while it is missing.
using Outcomes = std::vector<std::shared_ptr<const Datum>>;

/// Follows the single runs of an experiment that is a job. See Context.
struct JobWatcher {
    std::function<void(const Text& stage, double share)> onProgress;
    std::function<void(const Cost&)> onCost;
};

/// A point is one combination of the varied values, with the last variation changing fastest.
/// Run r is point r / seeds with seed number r % seeds.
class Sweep {
public:
    static constexpr Count mostRuns = 100000;
    /// Throws an InputError for more than `mostRuns`.
    static void checkRuns(double runs);

    /// Checks every point, so that a sweep does not fail hours in. Throws an InputError.
    Sweep(const Experiment& experiment, const Settings& base, SweepPlan plan);

    const Experiment& experiment() const { return *experiment_; }
    const Settings& base() const { return base_; }
    const SweepPlan& plan() const { return plan_; }
    Count points() const { return points_; }
    Count runs() const { return points_ * plan_.seeds; }

    Keys fixedKeys() const;
    /// Returns the index of each variation's value at a point.
    std::vector<std::size_t> coordinates(Count point) const;
    Settings settingsOf(Count run) const;

    /// Returns this sweep with the values of `plan`, which need only be fit to show, not to run.
    Sweep showing(const std::optional<SweepPlan>& plan) const;

    /// Computes the given runs on all threads. `onRun` is called from any of them. A run that
    /// refuses its input has the summary {"refused": why}, and the others go on.
    void execute(std::vector<Count> runs, const Workers& workers,
                 const std::function<void(Count run, const Result& result)>& onRun,
                 const JobWatcher& watcher = {}) const;

private:
    void checkPlan();

    const Experiment* experiment_;
    Settings base_;
    SweepPlan plan_;
    Count points_ = 1;
    double bytesPerRun_ = 0;
};

/// Run r belongs to shard r % count.
struct Shard {
    Count index = 0;
    Count count = 1;
};

std::vector<Count> missingRuns(const Outcomes& outcomes, Shard shard = {});

} // namespace icl
