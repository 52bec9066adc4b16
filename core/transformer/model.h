#pragma once

#include "core/math/random.h"
#include "core/nn/layer_norm.h"
#include "core/nn/linear.h"
#include "core/transformer/config.h"

#include <optional>

namespace icl::lm {

/// A half of a block: x + out(f(in(norm(x)))), where f is attention or an activation.
struct Sublayer {
    nn::LayerNorm<float> norm;
    nn::Linear<float> in;
    nn::Linear<float> out;
};

/// All heads share these.
struct HeadNorms {
    nn::LayerNorm<float> queries;
    nn::LayerNorm<float> keys;
};

struct Block {
    Sublayer attention; ///< Its `in` makes the queries, keys and values, one above the other.
    std::optional<HeadNorms> headNorms;
    std::optional<Sublayer> mlp;
    std::optional<nn::Slot>
        distances; ///< It has a row for each distance, and a column for each head.
};

/// Where each matrix lies, in the weights and in their gradient. A `Family` gives the slots the
/// names that they have in files.
struct ParameterLayout {
    explicit ParameterLayout(const Config& given);

    Config config;
    nn::Layout layout;
    nn::Slot embeddings;
    nn::Slot positions;
    std::vector<Block> blocks;
    nn::LayerNorm<float> finalNorm;
    nn::Slot head;

    /// Returns memory for all weights, not yet filled.
    Vector allocate() const;
};

struct Model : ParameterLayout {
    explicit Model(const Config& given) : ParameterLayout(given), weights(allocate()) {}

    /// Starts as GPT-2 does: normal weights, and smaller ones on the way into the residual stream.
    /// Without `shrinksOutputs`, those are as large as the rest.
    void initialise(Random random, double deviation = 0.02, bool shrinksOutputs = true);

    Vector weights;
};

} // namespace icl::lm
