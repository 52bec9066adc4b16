#pragma once

#include "core/nn/layout.h"

// Each `backward` turns the gradient by the output into the gradient by the input.
namespace icl::nn {

/// y = max(x, 0). The forward pass is the product's option `rectify`.
template <typename Scalar>
struct Relu {
    static void backward(In<Scalar> y, Out<Scalar> gradient);
};

/// GELU in the tanh form of BERT and GPT-2.
template <typename Scalar>
struct Gelu {
    /// `y` may be `x`.
    static void forward(In<Scalar> x, Out<Scalar> y);
    static void backward(In<Scalar> x, Out<Scalar> gradient);
};

/// What a decoder's MLP does between its two matrices, as its config chooses.
struct Activation {
    enum class Curve { TanhGelu, ExactGelu, Silu };

    Curve curve = Curve::TanhGelu;
    /// If so, x is twice as high as y, and y = curve(upper half)·lower half (Shazeer, 2020).
    bool isGated = false;

    /// `y` may be the top of `x`.
    void forward(In<float> x, Out<float> y) const;
    /// `gradient` is as high as `x`, and starts with the gradient by y at its top.
    void backward(In<float> x, Out<float> gradient) const;
};

/// The softmax of each column.
template <typename Scalar>
struct Softmax {
    /// Replaces x by the softmax of scale·x. `logSums` receives each column's log-sum-exp.
    static void forward(Out<Scalar> x, Scalar scale = 1, Vector<Scalar>* logSums = nullptr);
    static void backward(In<Scalar> y, Out<Scalar> gradient, Scalar scale = 1);
};

/// Returns the softmax of a list that is not empty.
std::vector<double> softmax(std::vector<double> scores);

} // namespace icl::nn
