#pragma once

#include <Eigen/Core>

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
    bool hasPositions = true;
    /// Unless this is 0, a small model predicts the tokens below it and the rest apart, each by
    /// its own softmax.
    Index firstBlock = 0;
    /// A small model reads only whole texts, with no cache. It keeps its attention for the backward
    /// pass, and makes all its products on one thread.
    bool isSmall = false;
    bool biasesByDistance = false; ///< Each head of a small model learns a bias for each distance.

    Index headWidth() const { return width / heads; }
    /// Returns what q·k is multiplied by in that layer.
    float scoreScale(Index layer) const;

    double weightBytes() const;
    /// Estimates the multiplications and additions of a forward pass: `tokens` that see `visible`
    /// others on average, and `scored` sets of logits.
    double operations(double tokens, double visible, double scored) const;
    /// Returns the operations that take as long as fetching the weights from memory once.
    double readingOperations() const { return 8 * weightBytes(); }
    /// Returns the most memory that inference, or a backward pass, needs besides the weights.
    double workingBytes(bool backward) const;
};

} // namespace icl::lm
