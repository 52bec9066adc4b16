#include "core/numeric/workers.h"

#include "core/numeric/vectorised.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <system_error>
#include <thread>

namespace icl {

Workers::Workers(int threads, std::function<void()> checkpoint)
    : threads_(std::max(1, threads)), checkpoint_(std::move(checkpoint)) {}

void Workers::forEach(Count count, const std::function<void(Count)>& body) const {
    std::atomic<Count> next = 0;
    std::exception_ptr failure;
    std::mutex failureMutex;
    const auto work = [&] {
        try {
            for (Count index = next++; index < count; index = next++) {
                checkpoint();
                clearWideRegisters();
                body(index);
            }
        } catch (...) {
            next = count;
            const std::lock_guard lock(failureMutex);
            if (!failure)
                failure = std::current_exception();
        }
    };

    const Count wanted = std::max<Count>(0, std::min<Count>(threads_, count) - 1);
    std::vector<std::thread> helpers;
    helpers.reserve(wanted);
    try {
        while (std::ssize(helpers) < wanted)
            helpers.emplace_back(work);
    } catch (const std::system_error&) {
        // The system has no more threads to give: those that started share the work.
    }
    work();
    for (std::thread& helper : helpers)
        helper.join();
    if (failure)
        std::rethrow_exception(failure);
}

void Workers::forRanges(Count count, Count grain, const RangeBody& body) const {
    forEach((count + grain - 1) / grain,
            [&](Count range) { body(range * grain, std::min(count, (range + 1) * grain)); });
}

Tally Workers::tally(Count trials, std::size_t size, const TrialBody& body,
                     const TallyObserver& observer) const {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds shortRound{20};
    Tally total(size);
    std::mutex totalMutex;
    Count grain = 1;
    for (Count done = 0; done < trials;) {
        const Count round = std::min(trials - done, grain * threads_ * 4);
        const auto start = Clock::now();
        forRanges(round, grain, [&](Count first, Count end) {
            Tally part(size);
            body(done + first, done + end, part);
            const std::lock_guard lock(totalMutex);
            std::transform(part.begin(), part.end(), total.begin(), total.begin(), std::plus<>());
        });
        done += round;
        if (Clock::now() - start < shortRound)
            grain *= 3;
        if (observer && done < trials)
            observer(total, done);
    }
    return total;
}

} // namespace icl
