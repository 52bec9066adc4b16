#pragma once

#include "core/base/workers.h"
#include "core/math/statistics.h"
#include "core/worlds/topics/concepts/task_world.h"

namespace icl {

/// The sample sizes at which to measure agreement: every n₁ with every n.
struct SampleGrid {
    std::vector<Count> taskSequences;
    std::vector<Count> contexts;
};

/// Returns how often the exact posterior predictive's arg max is right, in rows of equal n.
std::vector<Share>
posteriorAgreement(const TaskWorld& world, const SampleGrid& grid, Count trials,
                   const Stream& stream, const Workers& workers,
                   const std::function<void(const std::vector<Share>&)>& observer = {});

/// The least sample size at which the exact posterior is really right often enough.
struct SampleNeed {
    static constexpr double level = 0.99;

    /// With fewer trials, not even a run without a failure would clearly reach the level.
    static constexpr Count fewestTrials = 400;

    std::optional<Count> size; ///< It is empty if no size that was tried is clearly enough.
    /// It spans the sizes whose 95% interval holds the level.
    std::optional<Interval> interval;
};

/// Searches from 0 to `most`, in steps that grow fourfold and then by halving.
SampleNeed sampleNeed(const std::function<Share(Count)>& agreementAt, Count most);

} // namespace icl
