#include "core/lab/jobs/job.h"

#include "core/base/strings.h"
#include "core/math/product.h"
#include "core/platform/platform.h"

namespace icl::jobs {

SavePace::SavePace(double seconds) {
    seconds = parseReal(platform::environment("ICL_LAB_CHECKPOINT_SECONDS")).value_or(seconds);
    interval_ = std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(std::clamp(seconds, 0.0, 1e6)));
    next_ = Clock::now() + interval_;
}

void SavePace::now(const std::function<void()>& save) {
    const Clock::time_point start = Clock::now();
    if (start < next_)
        return;
    save();
    const Clock::time_point end = Clock::now();
    next_ =
        interval_ == Clock::duration::zero() ? end : end + std::max(interval_, 20 * (end - start));
}

void requireRoom(double bytes) {
    requireMemory(bytes, Text::tr("Choose a smaller model, or a smaller run."));
}

void Job::plan(double operations, double finished) {
    Job& whole = leader_ != nullptr ? *leader_ : *this;
    whole.planned_ += operations;
    whole.done_ += finished;
}

void Job::forgetPlan() {
    planned_ = done_ = 0;
}

void Job::start(double memoryBytes, double diskBytes, double efficiency) {
    if (planned_ > 0 && done_ >= planned_)
        return;
    requireRoom(memoryBytes);
    store.tidy();
    requireDisk(store.folder(), diskBytes);
    // Memory, not arithmetic, holds back the threads past the first few.
    const double cores =
        std::pow(std::min(context.workers.threads(), platform::usableCores()), 0.9);
    context.announce({.seconds = (planned_ - done_) / (efficiency * cores * productSpeed()),
                      .memoryBytes = memoryBytes,
                      .diskBytes = diskBytes,
                      .finishedShare = done_ / std::max(1.0, planned_)});
}

void Job::advance(const Text& stage, double operations) {
    Job& whole = leader_ != nullptr ? *leader_ : *this;
    const std::lock_guard lock(whole.mutex_);
    whole.done_ += operations;
    whole.own_ += operations;
    context.progress(stage,
                     whole.planned_ > 0 ? std::clamp(whole.done_ / whole.planned_, 0.0, 1.0) : 0);
}

void Job::note(const std::vector<Text>& notices) {
    result.notices.insert(result.notices.end(), notices.begin(), notices.end());
}

Result Job::finish() {
    if (const double inherited = done_ - own_; inherited > 0.005 * planned_)
        result.asides.push_back(
            Text::tr("Kept from earlier runs: %1 of the work.")
                .arg(Text::percent(std::round(100 * std::min(1.0, inherited / planned_)) / 100)));
    if (const Text trouble = store.trouble(); !trouble.empty())
        result.asides.push_back(
            Text::tr("This run could not keep its progress or its weights. %1 ICL_LAB_CACHE "
                     "names the folder.")
                .arg(trouble));
    return std::move(result);
}

} // namespace icl::jobs
