#pragma once

#include "core/gpt2/head.h"

namespace icl::gpt2 {

class SelfAttention;

/// A text's keys and values, by layer, for any number of batches to continue from.
struct Prefix {
    std::vector<Matrix> layers;

    Index size() const { return layers.empty() ? 0 : layers[0].cols(); }
};

/// Runs a model on batches, and keeps its working memory between them. There is no dropout.
class Network {
public:
    Network(const Model& model, const Workers& workers);

    const Shape& shape() const { return model_.shape; }
    /// Embeddings, a column each, for the tokens that follow the vocabulary. It keeps the pointer.
    void setNewTokens(const Matrix* embeddings) { newTokens_ = embeddings; }

    Prefix remember(std::span<const Token> tokens);
    /// The final states of the batch's wanted columns. They last until the next call.
    View states(const Batch& batch, const Prefix& prefix = {});
    /// The log-probability of each of the batch's targets.
    std::vector<double> score(const Batch& batch, const Prefix& prefix = {});
    Head& head() { return head_; }

    /// Returns −Σ weight·log-probability over the targets, and adds its gradient to whichever of
    /// `byWeights` and `byNewTokens` is given.
    double backward(const Batch& batch, Vector* byWeights, Matrix* byNewTokens = nullptr);

private:
    /// What the backward pass needs of a layer. In the last, all after `inputs` has only the wanted
    /// columns.
    struct Trace {
        Scratch entering;
        Scratch inputs;
        Scratch mixed;
        Scratch middle;
        Scratch expanded;
    };
    using AfterTile = std::function<void(Index column, Index row, Index rows)>;

    void forward(const Batch& batch, const SelfAttention& attention, const Prefix& prefix,
                 bool traces, Prefix* remembered = nullptr);
    void embed(const Batch& batch, Index offset, View out) const;
    void normalise(const Affine& norm, const View& x, View y) const;
    /// y = Wx + b, plus `residual` if it is given.
    void transform(const Affine& affine, const View& x, View y, const View* residual = nullptr,
                   const AfterTile& after = {}) const;

    void backwardLayer(Index layer, const Batch& batch, const SelfAttention& attention,
                       Vector* gradient);
    /// Adds to `byX`, and overwrites `byY`.
    void backwardNorm(const Affine& norm, const View& x, View byY, View byX, Vector* gradient);
    /// `x` is read only if `gradient` is given.
    void backwardTransform(const Affine& affine, const View& x, const View& byY, View byX,
                           Vector* gradient) const;

    const Model& model_;
    Workers workers_;
    const Matrix* newTokens_ = nullptr;
    Head head_;
    std::vector<Trace> traces_;
    Scratch leaving_; ///< the last layer
    Scratch normed_;
    Scratch activated_;
    Scratch spare_;
    Scratch byStream_;
    Scratch byNarrow_;
    Scratch byWide_;
};

/// Each column's position in its text.
std::vector<Index> positionsOf(const Batch& batch);

} // namespace icl::gpt2
