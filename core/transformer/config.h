#pragma once

#include "core/nn/activations.h"
#include "core/nn/layer_norm.h"
#include "core/nn/rotary.h"

// A decoder-only transformer. Its activations have a column for each token.
namespace icl::lm {

using Eigen::Index;
using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;
using MatrixView = Eigen::Map<Matrix>;

/// All that decides what a decoder computes, apart from its weights.
struct Config {
    Index vocabulary = 0;
    Index window = 0;
    Index width = 0;
    Index heads = 0;
    Index layers = 0;
    Index inner = 0; ///< This is the width inside a block's MLP. With 0, a block has none.
    float epsilon = 1e-5F;
    bool tied = true; ///< The embeddings also make the logits.
    bool scalesByHeadWidth = true;
    bool scalesByDepth = false;
    float attentionScale = 1; ///< This multiplies every q·k, on top of those two.
    bool hasPositions = true; ///< Each position has a learned embedding.
    /// Unless this is 0, a small model predicts the tokens below it and the rest apart, each by
    /// its own softmax.
    Index firstBlock = 0;
    /// A small model reads only whole texts, with no cache. It keeps its attention for the backward
    /// pass, and makes all its products on one thread.
    bool isSmall = false;
    bool biasesByDistance = false; ///< Each head of a small model learns a bias for each distance.
    Index ownHeadWidth = 0;        ///< With 0, the heads share out the width.
    /// Neighbouring heads share this many keys and values. With 0, each head has its own.
    Index ownKeyHeads = 0;
    nn::NormKind normKind = nn::NormKind::Centred;
    nn::Activation activation;
    nn::RotaryScheme rotary;
    bool normsHeads = false; ///< Each head's query and key go through an RMS norm.
    bool isParallel = false; ///< A block's MLP reads the stream before attention adds to it.
    /// Attention takes one key from all, which changes only the rounding. Pythia's keys share a
    /// part that brings its scores to 10⁵, where a float has few digits left for their differences.
    bool centresKeys = false;
    bool hasAttentionInBias = true;
    bool hasAttentionOutBias = true;
    bool hasMlpBiases = true;

    Index headWidth() const { return ownHeadWidth > 0 ? ownHeadWidth : width / heads; }
    Index keyHeads() const { return ownKeyHeads > 0 ? ownKeyHeads : heads; }
    /// These count the rows of all heads' queries, and of their keys or their values.
    Index queryWidth() const { return heads * headWidth(); }
    Index keyWidth() const { return keyHeads() * headWidth(); }
    /// These count the rows that a block's two halves widen the stream to.
    Index attentionInputs() const { return queryWidth() + 2 * keyWidth(); }
    Index mlpInputs() const { return (activation.isGated ? 2 : 1) * inner; }
    /// Returns what q·k is multiplied by in that layer.
    float scoreScale(Index layer) const;

    double weightBytes() const;
    /// Estimates the multiplications and additions of a forward pass: `tokens` that see `visible`
    /// others on average, and `scored` sets of logits.
    double operations(double tokens, double visible, double scored) const;
    /// Returns the operations that take as long as fetching the weights from memory once.
    double readingOperations() const { return 8 * weightBytes(); }
    /// Returns the most memory that inference, or a backward pass, needs besides the weights,
    /// when the longest prompt has that many tokens, or fills the window if that is fewer.
    double workingBytes(bool backward, Index tokens = 1024) const;
};

} // namespace icl::lm
