#pragma once

#include "core/lab/cache.h"
#include "core/lab/result.h"

#include <algorithm>
#include <atomic>
#include <chrono>

namespace icl {

/// What is wanted: the summary, the first figure, or everything. Asking for less never
/// changes a number.
enum class Detail { Summary, Headline, Full };

/// Says when something that should happen now and then is due. Any thread may ask.
class Pace {
public:
    bool due() {
        const auto now = Clock::now();
        Clock::time_point next = next_;
        return now >= next &&
               next_.compare_exchange_strong(next, now + std::chrono::milliseconds(100));
    }

private:
    using Clock = std::chrono::steady_clock;
    std::atomic<Clock::time_point> next_ = Clock::now() + std::chrono::milliseconds(40);
};

/// Works out the time left from the pace of a run's progress.
class Forecast {
public:
    void observe(const Text& stage, double share);
    /// "Testing: 40%, about 2 min left"
    Text describe() const;
    const Text& stage() const { return stage_; }
    double share() const { return std::max(0.0, share_); }

private:
    using Clock = std::chrono::steady_clock;

    Text stage_;
    double share_ = -1;
    double startShare_ = 0;
    Clock::time_point start_;
    Clock::time_point latest_;
};

/// What a piece of work will take, as told before it starts.
struct Cost {
    double seconds = 0;
    double memoryBytes = 0;
    double diskBytes = 0;
    double finishedShare = 0; ///< which earlier runs have left for it
    /// For a download, which has only `diskBytes`: what is fetched, from where and into where.
    std::string model;
    std::string host;
    std::string folder;

    bool isDownload() const { return !model.empty(); }
    /// Whether a user would want to know first.
    bool isLong() const { return isDownload() || seconds > 8; }
    Text describe() const;
    /// For a download that nobody can be asked about.
    [[noreturn]] void refuse() const;
};

/// All that a running experiment knows of whoever started it.
struct Context {
    Workers workers;
    Cache& cache;
    Detail detail = Detail::Full;
    /// Called from any thread, with what is being done and the share of it that is finished.
    std::function<void(const Text& stage, double share)> onProgress;
    /// Receives coarse results, which may lack some figures and the summary.
    std::function<void(Result)> onPartial;
    /// Hears of long work before it starts, and may throw to prevent it. Without it, nothing is
    /// downloaded.
    std::function<void(const Cost&)> onCost;

    void announce(const Cost& cost) const;

    void progress(const Text& stage, double share) const {
        if (onProgress)
            onProgress(stage, share);
    }
    /// Shows a coarse result, which is built only if someone is watching.
    void show(const std::function<Result()>& build) const {
        if (onPartial)
            onPartial(build());
    }
};

} // namespace icl
