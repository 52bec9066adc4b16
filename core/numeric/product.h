#pragma once

#include <Eigen/Core>

// Matrix products on one thread, with the vector code chosen when the program runs. Eigen alone is
// held to the oldest processor that the build must run on, which makes it four times slower.
namespace icl {

/// A matrix, a block of one, or the transpose of either.
template <typename Scalar>
struct Factor {
    template <typename Dense>
    explicit Factor(const Dense& matrix)
        : data(matrix.data()), rows(matrix.rows()), columns(matrix.cols()),
          rowStep(matrix.rowStride()), columnStep(matrix.colStride()) {}

    const Scalar* data;
    Eigen::Index rows;
    Eigen::Index columns;
    Eigen::Index rowStep;
    Eigen::Index columnStep;
};

/// What is done to a product on its way into the result, while it is still in registers.
template <typename Scalar>
struct Finish {
    bool add = false;             ///< to what the result holds
    const Scalar* bias = nullptr; ///< added to each column
    bool rectify = false;         ///< last, negative entries become 0
};

/// Writes left·right to the column-major `out`, for float or double.
template <typename Scalar>
void multiplyInto(Scalar* out, Eigen::Index outStep, const Factor<Scalar>& left,
                  const Factor<Scalar>& right, const Finish<Scalar>& finish);

/// `out` is a matrix, which is resized, or a block of the right size. It may not overlap a factor.
template <typename Out, typename Left, typename Right>
void setProduct(Out&& out, const Left& left, const Right& right,
                const Finish<typename Left::Scalar>& finish = {}) {
    using Scalar = typename Left::Scalar;
    out.resize(left.rows(), right.cols());
    multiplyInto(out.data(), out.colStride(), Factor<Scalar>(left), Factor<Scalar>(right), finish);
}

template <typename Out, typename Left, typename Right>
void addProduct(Out&& out, const Left& left, const Right& right) {
    using Scalar = typename Left::Scalar;
    multiplyInto(out.data(), out.colStride(), Factor<Scalar>(left), Factor<Scalar>(right),
                 {.add = true});
}

} // namespace icl
