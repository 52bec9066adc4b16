#pragma once

#include "core/transformer/hooks.h"
#include "core/transformer/lm_head.h"

namespace icl::lm {

/// A text's keys and values, by layer, for any number of batches to continue from.
struct KvCache {
    std::vector<Matrix> layers;

    Index size() const { return layers.empty() ? 0 : layers[0].cols(); }
};

/// Runs a model on batches, and keeps its working memory between them. There is no dropout.
class Decoder {
public:
    Decoder(const Model& model, const Workers& workers);

    const Config& config() const { return model_.config; }
    /// Takes embeddings, a column each, for tokens beyond the vocabulary. It keeps the pointer.
    void setNewTokens(const Matrix* embeddings) { newTokens_ = embeddings; }
    void setHooks(Hooks hooks) { hooks_ = std::move(hooks); }

    KvCache prefill(std::span<const Token> tokens);
    /// Returns the final states of the batch's wanted columns. They last until the next call.
    MatrixView states(const Batch& batch, const KvCache& cache = {});
    /// Returns the log-probability of each of the batch's targets.
    std::vector<double> score(const Batch& batch, const KvCache& cache = {});
    LmHead& head() { return head_; }

    /// Returns −Σ weight·log-probability over the batches' targets, and adds its gradient to
    /// whichever of `dWeights` and `dNewTokens` is given.
    double backward(std::span<const Batch> batches, Vector* dWeights, Matrix* dNewTokens = nullptr);

private:
    /// What the backward pass needs of a sublayer.
    struct Trace {
        Scratch entering;
        Scratch widened;
    };
    struct BlockTrace {
        Trace attention;
        Scratch beforeHeadNorms;
        Scratch mixed;
        Scratch weights; ///< Only a small model keeps its attention.
        Trace mlp;
    };
    /// One batch on its way through the blocks.
    struct Pass;

    /// Returns the threads that share a product, or null if it is too small for that.
    const Workers* sharers() const { return config().isSmall ? nullptr : &workers_; }
    Pass passOver(const Batch& batch, const KvCache* cache = nullptr) const;
    void forward(const Pass& pass);
    void embed(const Pass& pass);
    void embedBackward(const Pass& pass);
    void block(const Pass& pass, Index layer, BlockTrace& trace);
    void blockBackward(const Pass& pass, Index layer, BlockTrace& trace);
    /// These two go from the stream as far as the heads' output, `mixed`, and back from `dMixed_`.
    void attend(const Pass& pass, Index layer, BlockTrace& trace);
    void attendBackward(const Pass& pass, Index layer, BlockTrace& trace);
    void activate(const MatrixView& widened, MatrixView activated) const;
    void mlp(const Pass& pass, const Sublayer& sublayer, Trace& trace);
    void mlpBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace);

    /// The steps that both sublayers share. `enter` is in(norm(stream)), and `leave` adds out(x) to
    /// the stream.
    void enter(const Pass& pass, const Sublayer& sublayer, Trace& trace,
               const std::function<void(const Tile&)>& after = {});
    void enterBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace);
    /// Without positions, all copies of a token enter the first layer alike. So these two do the
    /// work of `enter` once for each token of a small vocabulary.
    bool entersByTable(const Pass& pass, Index layer) const;
    void enterByTable(const Pass& pass, const Sublayer& sublayer, Trace& trace);
    void enterByTableBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace);
    void leave(const Sublayer& sublayer, const MatrixView& x);
    void leaveBackward(const Pass& pass, const Sublayer& sublayer, const MatrixView& x,
                       nn::Out<float> dX);

    const Model& model_;
    Workers workers_;
    Hooks hooks_;
    const Matrix* newTokens_ = nullptr;
    LmHead head_;
    std::vector<BlockTrace> traces_;
    Scratch stream_;
    Scratch normed_;
    Scratch activated_;
    Scratch spare_;
    Scratch dStream_;
    Scratch dMixed_;
    Scratch dNarrow_;
    Scratch dWide_;
};

} // namespace icl::lm
