#pragma once

#include "core/lab/experiment.h"

namespace icl::jobs {

/// What some models recalled of the same lists of facts. Any locality's accuracy follows from it.
struct Recall {
    struct OfModel {
        std::string name;
        double weightBytes = 0;
        /// For each list, this has a 1 or a 0 for each visible fact of each length in turn.
        Keys lists;
    };

    std::vector<int> lengths;
    std::vector<OfModel> models;

    static Recall from(const Datum& basis);
    /// Weighs it by the settings' `locality`. The result has this as its basis.
    Result report(const Settings& settings) const;
};

} // namespace icl::jobs
