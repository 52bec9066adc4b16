#pragma once

#include "core/experiments/learning/live_training.h"
#include "core/worlds/learning/markov_chains.h"

// Both experiments on Markov chains take these steps.
namespace icl::live {

/// A loss is measured on `trials` sequences, but on no more than these.
inline constexpr Count mostTestChains = 1000;

/// Returns how far a loss lies above the middle between counting and Bayes. A model below that has
/// learned the rule, which one that only favours recent symbols has not.
inline double aboveMidway(double loss, double counting, double bayes) {
    return loss - (counting + bayes) / 2;
}

/// These leave out the size of the pool.
Keys chainKeys();
learning::ChainWorld chainWorld(const Settings& settings, Count chains, const Stream& stream);
/// The plan refers to `world`, and has no key.
Plan chainsPlan(const learning::ChainWorld& world, const Settings& settings);
double chainsBytes(const Settings& settings);

} // namespace icl::live
