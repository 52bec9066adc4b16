#pragma once

#include "core/experiments/concepts/concept_stages.h"
#include "core/worlds/topics/concepts/posterior.h"
#include "core/worlds/topics/concepts/theorem.h"

namespace icl {

/// A case holds the user's sample sizes, and what the theorem makes of them.
struct TheoremCase {
    /// The figures go no further than the parameters can.
    static constexpr double mostContexts = 1e4;
    static constexpr double mostSequences = 1e9;

    explicit TheoremCase(const Settings& settings);

    /// Says what the theorem asks for, or why it does not apply.
    Text demand() const;
    Axis samplesAxis() const;
    Axis contextsAxis() const;

    stages::NamedWorld named;
    Theorem theorem;
    Count sequences;
    Count contexts;
    double samples; ///< This is n₁H.
    double n;
};

/// What the ideal learner really needs: sequences per task at this run's n, and examples at its n₁.
struct RealNeeds {
    SampleNeed sequences;
    SampleNeed contexts;
    bool isKnown = true; ///< It is false with too few trials.

    static RealNeeds of(const TheoremCase& at, const Settings& settings, const Context& context);
};

/// Returns 0 and then whole numbers up to `last`, evenly spaced on a log scale.
std::vector<Count> logGrid(double last, int points);

/// Draws the failure rate over both sample sizes, with what the theorem asks and what is needed.
Figure theoremMap(const TheoremCase& at, const RealNeeds& needs, const Settings& settings,
                  const Context& context);
Figure theoremExamplesFigure(const TheoremCase& at, const Settings& settings,
                             const Context& context);
Figure theoremBoundFigure(const TheoremCase& at, const Share& agreement, const Settings& settings,
                          const Context& context);

} // namespace icl
