#pragma once

#include "core/nn/attention.h"
#include "core/transformer/batch.h"
#include "core/transformer/hooks.h"

namespace icl::lm {

/// Causal attention over a batch. It works on chunks of queries and skips the keys that no query of
/// a chunk may see, so time and memory follow the texts' lengths, not the batch's.
class SelfAttention {
public:
    SelfAttention(const Config& config, const Batch& batch, const Hooks& hooks,
                  const Workers& workers);

    /// `inputs` has each token's query, key and value, one above the other. `cached` has the keys
    /// and values of the text that precedes the whole batch, and may have no columns. In the last
    /// layer, only the wanted columns of `mixed` are sure to be written.
    void forward(Index layer, const MatrixView& inputs, const Matrix& cached,
                 MatrixView mixed) const;
    /// It takes no cache. It computes the attention again, which is cheaper than keeping it.
    void backward(Index layer, const MatrixView& inputs, const MatrixView& dMixed,
                  MatrixView dInputs) const;

private:
    /// Neighbouring columns of the batch.
    struct Span {
        Index first = 0;
        Index size = 0;
    };
    struct Chunk {
        Span queries;
        std::vector<Span> keys;
        Matrix mask; ///< It is 0 where a query sees a key, and hugely negative elsewhere.
        bool isWanted = false;
    };
    enum Part { Query, Key, Value };

    static Chunk plan(const Batch& batch, const std::vector<int>& segmentOf, Index first,
                      Index end);
    bool skips(Index layer, const Chunk& chunk) const;
    /// Returns the first row of the query, key or value that a head reads.
    Index rowOf(Part part, Index head) const;
    /// Returns one head's queries, keys or values of some tokens.
    template <typename Dense>
    auto partOf(Dense& matrix, Part part, Index head, Span span) const {
        return matrix.block(rowOf(part, head), span.first, config_.headWidth(), span.size);
    }
    /// Returns a head on a chunk, and writes its attention to the cache and then the chunk's keys.
    /// The head may point into `centred`.
    nn::Attention<float> weigh(HeadId id, const Chunk& chunk, const MatrixView& inputs,
                               const Matrix& cached, Matrix& attention, Matrix& centred) const;

    const Config& config_;
    const Hooks& hooks_;
    const Workers& workers_;
    Workers alone_; ///< Each thread has a head's chunk to itself.
    std::vector<Chunk> chunks_;
};

} // namespace icl::lm
