#pragma once

#include "core/nn/layout.h"

#include <span>

namespace icl::nn {

/// How fast each pair of a head's entries turns with the position (Su et al., 2021).
struct RotaryScheme {
    /// A model that was stretched to a longer window turns more slowly by `factor`: in all pairs,
    /// or only in the slow ones, by Llama 3's rule or by YaRN's (Peng et al., 2023).
    enum class Scaling { Linear, Llama3, Yarn };

    Index width = 0; ///< This many of a head's first entries turn. It is even.
    double base = 10000;
    Scaling scaling = Scaling::Linear;
    double factor = 1;
    double firstWindow = 0; ///< This is the window before the model was stretched.
    /// A pair that made at most `fewTurns` in the first window is slowed fully, and one that made
    /// at least `manyTurns` not at all.
    double fewTurns = 0;
    double manyTurns = 0;
    bool roundsRamp = true; ///< YaRN's ramp between those two starts and ends at whole pairs.
    double gain = 1;        ///< This multiplies the entries that turn.

    /// Returns each pair's angle for one position.
    Vector<float> frequencies() const;
};

/// Rotary positions for some tokens. Entry i of a head pairs with entry i + width/2.
class Rotary {
public:
    /// Each token stands at `start` plus its entry of `positions`.
    Rotary(const RotaryScheme& scheme, Index headWidth, std::span<const Index> positions,
           Index start);

    /// `heads` has whole heads, one above the other, and a column for each token from `first` on.
    void forward(Out<float> heads, Index first) const { turn(heads, first, 1); }
    /// Turns the gradient by the output into the gradient by the input.
    void backward(Out<float> gradient, Index first) const { turn(gradient, first, -1); }

private:
    void turn(Out<float>& heads, Index first, float direction) const;

    Index headWidth_;
    Matrix<float> cosines_;
    Matrix<float> sines_;
};

} // namespace icl::nn
