#pragma once

#include "core/worlds/learning/training.h"

// Markov chains in context, after Edelman et al. 2024 and Raventós et al. 2023.
namespace icl::learning {

/// Column i is the distribution of the symbol that follows symbol i.
using Chain = Eigen::MatrixXd;

struct ChainWorld {
    int symbols = 0;
    int steps = 0;            ///< A sequence has this many steps, and so one more symbol.
    double concentration = 0; ///< Each column of a chain is Dirichlet with this parameter.
    /// Pre-training draws from these chains. With none, it draws a new one for each sequence.
    std::vector<Chain> pool;

    struct Walk {
        Chain chain;
        lm::Tokens symbols;
    };

    Chain drawChain(Random& random) const;
    /// The first symbol is uniform.
    Walk draw(bool isFresh, Random& random) const;
    static void add(lm::Batch& batch, const Walk& walk, float weight);

    /// These three return a column for each step, from the symbols before it. The first counts the
    /// symbols, with one more of each. The others are Bayes over all chains, and over the pool.
    Eigen::MatrixXd byCounts(const lm::Tokens& seen) const;
    Eigen::MatrixXd byBayes(const lm::Tokens& seen) const;
    Eigen::MatrixXd byMemory(const lm::Tokens& seen) const;
};

/// What a head attends to, as a mean share of its attention.
struct HeadHabits {
    Sample previous;
    /// This falls on what followed the same symbol before, where anything did.
    Sample induction;
    Sample itself;
};

/// Losses are expected ones, given the true chain and the symbols so far.
struct ChainScores {
    Sample loss;
    std::vector<Sample> byStep;
    std::vector<HeadHabits> heads;
    HeadHabits even; ///< These are the habits of a head that attends to all alike.
};

ChainWorld::Walk testWalk(const ChainWorld& world, bool isFresh, const Stream& stream, Count index);
/// Scores a model, and measures its heads on the first `attended` sequences.
ChainScores scoreChains(const lm::Model& model, const std::set<lm::HeadId>& silenced,
                        const ChainWorld& world, bool isFresh, Count count, Count attended,
                        const Stream& stream, const Workers& workers);

using ExactPredictor = Eigen::MatrixXd (ChainWorld::*)(const lm::Tokens&) const;
/// Scores an exact predictor on the same sequences.
ChainScores scoreChains(ExactPredictor predictor, const ChainWorld& world, bool isFresh,
                        Count count, const Stream& stream, const Workers& workers);

} // namespace icl::learning
