#pragma once

#include "core/tasks/scoring.h"
#include "core/transformer/trainer.h"

// A step's loss is the mean, over its completions, of the mean loss on an answer's tokens.
namespace icl::lm {

/// Packs completions that all follow `lead` into batches, with the weights that give that loss.
std::vector<Batch> batchesOf(std::span<const Completion> completions, const Tokens& lead = {});
/// Counts a forward pass. A step takes two such with frozen weights, and otherwise three.
double operationsOf(std::span<const Completion> completions, const Config& config);

/// Returns AdamW with PyTorch's defaults.
inline AdamOptions adamW(double learningRate) {
    return {.learningRate = learningRate, .weightDecay = 0.01};
}

/// Concept tokens (Wang et al., 2023): new embeddings that go before each example, learned with
/// Adam while the model stays frozen. The gradient's norm is clipped to 1.
class ConceptTokens {
public:
    /// `opening` is what the model expects before any text, and so before these tokens too.
    ConceptTokens(Matrix start, double learningRate, Tokens opening = {});

    /// Returns `count` copies of a word that is drawn at random. Different words would stay further
    /// apart than any two tasks get.
    static Matrix drawStart(const Model& model, int count, Random random);

    /// Returns the loss before the step.
    double step(Decoder& decoder, std::span<const Completion> completions);
    std::vector<double> losses(Decoder& decoder, std::span<const Completion> completions,
                               const WorkObserver& observer = {}) const;

    Matrix& embeddings() { return embeddings_; }
    const Matrix& embeddings() const { return embeddings_; }
    Adam<float>& optimiser() { return optimiser_; }

private:
    /// Gives the decoder these embeddings, and returns the opening and their tokens.
    Tokens lend(Decoder& decoder) const;

    Tokens opening_;
    Matrix embeddings_;
    Adam<float> optimiser_;
};

} // namespace icl::lm
