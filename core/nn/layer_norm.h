#pragma once

#include "core/base/workers.h"
#include "core/nn/layout.h"

namespace icl::nn {

/// An RMS norm takes the mean to be 0, and has no bias (Zhang and Sennrich, 2019).
enum class NormKind { Centred, Rms };

/// y = gain·(x − mean)/deviation + bias, for each column (Ba et al., 2016).
template <typename Scalar>
struct LayerNorm {
    LayerNorm(Layout& layout, const std::string& name, Index width, Scalar smoothing = 1e-5F,
              NormKind kind = NormKind::Centred)
        : gain(layout.addVector(name + ".weight", width)),
          bias(kind == NormKind::Centred ? layout.addVector(name + ".bias", width) : Slot()),
          epsilon(smoothing) {}

    bool isCentred() const { return bias.rows > 0; }
    void initialise(Vector<Scalar>& weights) const { gain.in(weights).setOnes(); }
    /// `y` may be `x`.
    void forward(const Vector<Scalar>& weights, In<Scalar> x, Out<Scalar> y,
                 const Workers& workers = Workers()) const;
    /// Turns the gradient by y into that by x, and adds to `dWeights` if that is given.
    void backward(const Vector<Scalar>& weights, In<Scalar> x, Out<Scalar> gradient,
                  Vector<Scalar>* dWeights, const Workers& workers = Workers()) const;

    Slot gain;
    Slot bias;
    Scalar epsilon;
};

} // namespace icl::nn
