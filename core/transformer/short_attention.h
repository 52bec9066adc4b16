#pragma once

#include "core/transformer/batch.h"
#include "core/transformer/hooks.h"
#include "core/transformer/scratch.h"

#include <array>

namespace icl::lm {

/// Causal attention for a small model, over whole texts and on one thread. Sixteen queries lie side
/// by side in the processor's lanes, so a softmax over a short text needs no sum across lanes.
class ShortAttention {
public:
    ShortAttention(const Config& config, const Batch& batch, const Hooks& hooks);

    /// `inputs` and `mixed` are as for SelfAttention. `distances` holds each head's bias by
    /// distance, or is null. `kept` receives the attention.
    void forward(Index layer, const MatrixView& inputs, const float* distances, Scratch& kept,
                 MatrixView mixed) const;
    /// It adds to `dDistances`, unless that is null.
    void backward(Index layer, const MatrixView& inputs, const MatrixView& kept,
                  const MatrixView& dMixed, MatrixView dInputs, float* dDistances) const;

private:
    static constexpr Index lanes = 16;

    /// Queries of one text, in rising order.
    struct Group {
        Index text = 0; ///< This is the column of the text's first token.
        Index count = 0;
        std::array<Index, lanes> places{}; ///< Lanes past `count` count on, and are not used.

        Index keys() const { return places[count - 1] + 1; }
        bool isUnbroken() const { return places[lanes - 1] == places[0] + lanes - 1; }
    };

    static void addTo(std::vector<Group>& groups, Index text, Index place);
    /// In the last layer only the wanted columns ask, unless a hook looks at them all.
    const std::vector<Group>& groupsOf(Index layer) const;
    void gather(const MatrixView& from, Index row, const Group& group, Matrix& into) const;
    /// `biases` points at distance 0, and forbids the negative ones before it.
    static void soften(const Group& group, const float* biases, float scale, float* scores);
    static void softenBackward(const Group& group, const float* attention, float scale,
                               float* gradient, float* dBiases);

    const Config& config_;
    const Hooks& hooks_;
    std::vector<Group> all_;
    std::vector<Group> wanted_;
};

} // namespace icl::lm
