#pragma once

#include "core/base/vectorised.h"
#include "core/math/product.h"
#include "core/nn/layout.h"

namespace icl::nn {

/// y = Wx + b.
template <typename Scalar>
struct Linear {
    Linear(Layout& layout, const std::string& name, Index inputs, Index outputs,
           bool hasBias = true)
        : matrix(layout.add(name + ".weight", outputs, inputs)),
          bias(hasBias ? layout.addVector(name + ".bias", outputs) : Slot()) {}

    /// `y` is resized if it is a matrix.
    template <typename Output>
    void forward(const Vector<Scalar>& weights, In<Scalar> x, Output&& y,
                 ProductOptions<Scalar> options = {}) const {
        options.bias = bias.rows > 0 ? bias.in(weights).data() : nullptr;
        setProduct(y, matrix.in(weights), x, options);
    }

    /// Writes the gradient by x.
    template <typename Output>
    void backward(const Vector<Scalar>& weights, In<Scalar> dY, Output&& dX,
                  const Workers* workers = nullptr) const {
        setProduct(dX, matrix.in(weights).transpose(), dY, {.workers = workers});
    }

    /// Adds the gradient by W and b to `dWeights`.
    void accumulate(In<Scalar> x, In<Scalar> dY, Vector<Scalar>& dWeights,
                    const Workers* workers = nullptr) const {
        const auto addToBias = [&](const Tile& tile) {
            if (bias.rows == 0)
                return;
            vectorised([&, sums = &dWeights(bias.offset + tile.row), rows = tile.rows] {
                for (Index item = 0; tile.column == 0 && item < dY.cols(); ++item) {
                    const Scalar* const slopes = dY.col(item).data() + tile.row;
#pragma omp simd
                    for (Index row = 0; row < rows; ++row)
                        sums[row] += slopes[row];
                }
            });
        };
        setProduct(matrix.in(dWeights), dY, x.transpose(),
                   {.workers = workers, .add = true, .after = addToBias});
    }

    Slot matrix;
    Slot bias; ///< It is empty in a layer that has none.
};

} // namespace icl::nn
