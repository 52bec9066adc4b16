#pragma once

#include "core/lab/cache.h"
#include "core/lab/result.h"

#include <chrono>

namespace icl {

/// What is wanted: only the summary, only the first figure, or everything. Asking for less never
/// changes a number.
enum class Detail { Summary, Headline, Full };

/// Says when something that should happen now and then is due.
class Pace {
public:
    bool due() {
        const auto now = Clock::now();
        if (now < next_)
            return false;
        next_ = now + std::chrono::milliseconds(100);
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point next_ = Clock::now() + std::chrono::milliseconds(40);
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
