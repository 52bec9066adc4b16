#pragma once

#include "core/gpt2/batch.h"
#include "core/gpt2/model.h"
#include "core/numeric/workers.h"

namespace icl::gpt2 {

/// Causal attention over a batch. It works on blocks of queries and skips the keys that no query of
/// a block may see, so time and memory follow the texts' lengths, not the batch's.
class SelfAttention {
public:
    SelfAttention(const Shape& shape, const Batch& batch);

    /// `inputs` has each token's query, key and value, one above the other. `prefix` has the keys
    /// and values of the text that precedes the whole batch, and may have no columns. In the last
    /// layer, only the wanted columns of `mixed` are sure to be written.
    void forward(Index layer, const View& inputs, const Matrix& prefix, View mixed,
                 const Workers& workers) const;
    /// With no prefix. It computes the attention weights again, which is cheaper than keeping them.
    void backward(Index layer, const View& inputs, const View& byMixed, View byInputs,
                  const Workers& workers) const;

private:
    struct Run {
        Index first = 0;
        Index size = 0;
        Index row = 0; ///< where it starts among a block's keys
    };
    struct Block {
        Index first = 0;
        Index size = 0;
        std::vector<Run> keys;
        Matrix mask; ///< 0 where a query sees a key, and hugely negative elsewhere
        bool isWanted = false;
    };

    static Block plan(const Batch& batch, const std::vector<int>& segmentOf, Index first,
                      Index end);
    bool skips(Index layer, const Block& block) const;
    float scale(Index layer) const;
    /// A column per query: the prefix's weights and then the block's own keys'.
    Matrix weigh(Index layer, Index head, const Block& block, const View& inputs,
                 const Matrix& prefix) const;

    Shape shape_;
    Index headWidth_;
    std::vector<Block> blocks_;
};

} // namespace icl::gpt2
