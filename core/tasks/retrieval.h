#pragma once

#include "core/tasks/scoring.h"

// Recalling a fact, after RULER. A text has lines such as "Alice Paris", and then a name again.
namespace icl::lm {

class FactList {
public:
    static constexpr Count mostFacts = 96;
    static const Options& cities();

    /// Names differ, and each fact's city is drawn on its own.
    FactList(Count facts, Random random);

    /// Returns, for each of the last `visible` facts from the end backwards, whether the model
    /// prefers its city to all others, when it sees only those facts.
    std::vector<double> recalled(Decoder& decoder, const PromptFormat& format, Count visible) const;
    /// Returns the most tokens that such a question has.
    Count tokens(const PromptFormat& format, Count visible) const;

private:
    /// Two lines that stand twice show what is asked. The visible facts follow.
    Tokens shown(const PromptFormat& format, Count visible) const;
    std::vector<Query> questions(const PromptFormat& format, Count visible) const;

    Options names_; ///< These go from the end backwards, and the last two are for those lines.
    std::vector<int> cities_;
};

/// Returns the chance that the fact asked for lies x = 0, 1, … from the end: (1 − x/L)^γ, scaled.
std::vector<double> distanceShares(Count facts, double locality);
/// Returns the accuracy over all facts, given that on the visible ones. A fact out of sight is
/// independent of all that the model sees, so it is guessed with exactly the chance of one city.
double recallAccuracy(std::span<const double> recalled, std::span<const double> shares);

} // namespace icl::lm
