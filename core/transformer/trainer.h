#pragma once

#include "core/math/adam.h"
#include "core/transformer/decoder.h"

#include <list>

namespace icl::lm {

/// Trains all of a model's weights with AdamW, one step at a time, on any batches of tokens.
class Trainer {
public:
    /// The gradient's norm is clipped to `mostNorm`.
    Trainer(Model& model, const AdamOptions& options, const Workers& workers, double mostNorm = 1);

    /// Takes one step on the sum of the batches' losses, and returns that sum before the step.
    /// A step that is cancelled changes nothing.
    double step(std::span<const Batch> batches);
    /// Does the same for a small model, whose products are too small to share. The threads make and
    /// run whole batches instead, and their gradients are added in a fixed order.
    double stepSideBySide(Count batches, const std::function<Batch(Count)>& make);
    /// A schedule sets the learning rate here, and a checkpoint saves the moments.
    Adam<float>& optimiser() { return optimiser_; }
    /// This may run the model between steps.
    Decoder& decoder() { return decoder_; }

private:
    void descend();

    Model& model_;
    Workers workers_;
    double mostNorm_;
    Decoder decoder_;
    Vector gradient_;
    bool isGradientZero_ = false;
    Adam<float> optimiser_;
    std::vector<Vector> parts_;
    std::list<Decoder> idle_; ///< A thread takes one of these, whose memory is still in its cache.
};

} // namespace icl::lm
