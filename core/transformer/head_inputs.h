#pragma once

#include "core/transformer/batch.h"
#include "core/transformer/model.h"
#include "core/transformer/scratch.h"

namespace icl::lm {

/// What happens to a batch's queries and keys on their way into attention: each head's norm, and
/// then rotary positions. A model may have neither.
class HeadInputs {
public:
    /// `start` tokens precede the batch.
    HeadInputs(const Model& model, const Batch& batch, Index start, const Workers& workers);

    /// `inputs` is as for SelfAttention. `kept`, if given, receives what `backward` needs.
    void forward(const Block& block, MatrixView inputs, Scratch* kept) const;
    /// Turns the gradient by the output into that by the input, and adds to `dWeights` if given.
    void backward(const Block& block, const MatrixView& kept, MatrixView gradient,
                  Vector* dWeights) const;

private:
    Index rows() const { return model_.config.queryWidth() + model_.config.keyWidth(); }
    const nn::LayerNorm<float>& normAt(const HeadNorms& norms, Index row) const {
        return row < model_.config.queryWidth() ? norms.queries : norms.keys;
    }

    const Model& model_;
    const Workers& workers_;
    std::optional<nn::Rotary> rotary_;
};

} // namespace icl::lm
