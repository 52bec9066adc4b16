// How long each experiment goes on after a cancel, with parameters from their whole ranges and with
// a large file. Usage: cancel_bench [DRAWS [SECONDS [EXPERIMENT]]]
#include "core/lab/store/writers.h"
#include "core/platform/platform.h"
#include "tests/support/checks.h"
#include "tests/support/random_settings.h"

#include <iostream>

using namespace icl;
using namespace icl::test;

namespace {

using Clock = std::chrono::steady_clock;

/// The longest that a cancel could have waited at any moment of the run, which is then cancelled.
double longestWait(const Experiment& experiment, const Settings& chosen, double seconds) {
    const Clock::time_point start = Clock::now();
    const auto elapsed = [&] {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    std::mutex mutex;
    double last = 0;
    double longest = 0;
    const Workers workers(platform::usableCores(), [&] {
        const std::lock_guard lock(mutex);
        const double now = elapsed();
        if (now > seconds)
            throw Cancelled();
        longest = std::max(longest, now - std::exchange(last, now));
    });
    ownCaches.forgetRuns();
    Cache cache;
    try {
        experiment.run(chosen, {workers, cache});
    } catch (const Cancelled&) {
    } catch (const Failure&) {
    }
    return std::max(longest, elapsed() - last);
}

Path largeVectors(const Folder& folder) {
    constexpr std::size_t points = 50000;
    constexpr std::size_t dimensions = 768;
    std::vector<double> values(points * dimensions);
    Random random(Stream(0, "vectors"), 0);
    std::generate(values.begin(), values.end(), [&] { return random.uniform(); });
    return folder.write("points.npy", npyBytes({points, dimensions, std::move(values)}));
}

void report(const Experiment& experiment, Count draws, double seconds) {
    const Folder folder;
    Settings base;
    if (!experiment.input.empty())
        base.set("vectors", toText(largeVectors(folder)));
    double worst = 0;
    for (Count draw = 0; draw < (experiment.input.empty() ? draws : 2); ++draw) {
        Random random(Stream(1, experiment.name), draw);
        const Settings drawn = drawSettings(experiment, base, random);
        const double wait =
            longestWait(experiment, drawn, experiment.input.empty() ? seconds : 5 * seconds);
        if (wait > 1)
            std::cout << "  " << wait << " s:" << differences(drawn, base) << std::endl;
        worst = std::max(worst, wait);
    }
    std::cout << experiment.name << ": at most " << std::lround(1000 * worst) << " ms" << std::endl;
}

} // namespace

int main(int count, char** words) {
    try {
        for (const Experiment& each : experiments()) {
            if (count < 4 || each.name == words[3])
                report(each, count > 1 ? parseInteger(words[1]).value_or(1) : 20,
                       count > 2 ? parseReal(words[2]).value_or(1) : 2);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
}
