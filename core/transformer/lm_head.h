#pragma once

#include "core/base/workers.h"
#include "core/transformer/batch.h"
#include "core/transformer/model.h"
#include "core/transformer/scratch.h"

namespace icl::lm {

/// From final states to log-probabilities. It goes through the vocabulary in slices, so the logits
/// of all states are in memory at once only if a backward pass needs them.
class LmHead {
public:
    using Targets = std::vector<Batch::Target>;

    LmHead(const Model& model, Workers workers) : model_(model), workers_(std::move(workers)) {}

    /// Each target's log-probability. Throws std::out_of_range for one outside the vocabulary.
    std::vector<double> score(const MatrixView& states, const Targets& targets, bool keep = false);
    /// Every token's probability after one state.
    Vector distribution(const MatrixView& states, Index state);
    /// Returns the likeliest token after each state. Of equals, the first wins.
    Tokens likeliest(const MatrixView& states);
    /// Returns a small model's probabilities, with a column for each state. Each block sums to 1.
    MatrixView probabilities(const MatrixView& states);
    /// Of −Σ weight·log-probability, after `score` with `keep`. It adds to `gradient`, if given.
    void backward(const MatrixView& states, const Targets& targets, MatrixView dStates,
                  Vector* gradient);

private:
    /// A small model's whole vocabulary is one slice, with a row for each state while it is turned
    /// into probabilities. `scores` holds each target's log-probability afterwards.
    void scoreAtOnce(const MatrixView& states, const Targets& targets, std::vector<double>& scores);
    /// Turns the kept shares into each state's probabilities times its entry of `weights`.
    void normalise(const Vector& weights);

    const Model& model_;
    Workers workers_;
    Scratch shares_; ///< This keeps each slice's own softmax.
    Scratch byState_;
    Eigen::MatrixXd sliceShares_; ///< This has a row for each slice and a column for each state.
};

} // namespace icl::lm
