#include "core/neural/layers.h"

#include "core/numeric/product.h"

namespace icl::neural {
namespace {

constexpr double geluScale = 0.7978845608028654; // √(2/π)
constexpr double geluCubic = 0.044715;

} // namespace

template <typename Scalar>
Linear<Scalar>::Linear(Layout& layout, const std::string& name, Eigen::Index inputs,
                       Eigen::Index outputs)
    : matrix(layout.add(name, outputs, inputs)), bias(layout.add(name + "-bias", outputs)) {}

template <typename Scalar>
void Linear<Scalar>::forward(const Vector<Scalar>& weights, const Matrix<Scalar>& x,
                             Matrix<Scalar>& y, bool rectified) const {
    setProduct(y, matrix.in(weights), x, {.bias = bias.in(weights).data(), .rectify = rectified});
}

template <typename Scalar>
void Linear<Scalar>::backward(const Vector<Scalar>& weights, const Matrix<Scalar>& x,
                              const Matrix<Scalar>& dy, Vector<Scalar>& gradient,
                              Matrix<Scalar>* dx) const {
    addProduct(matrix.in(gradient), dy, x.transpose());
    bias.in(gradient).col(0) += dy.rowwise().sum();
    if (dx != nullptr)
        setProduct(*dx, matrix.in(weights).transpose(), dy);
}

template <typename Scalar>
LayerNorm<Scalar>::LayerNorm(Layout& layout, const std::string& name, Eigen::Index width)
    : gain_(layout.add(name + "-gain", width)), bias_(layout.add(name + "-bias", width)) {}

template <typename Scalar>
void LayerNorm<Scalar>::initialise(Vector<Scalar>& weights) const {
    gain_.in(weights).setOnes();
}

template <typename Scalar>
void LayerNorm<Scalar>::forward(const Vector<Scalar>& weights, Matrix<Scalar>& x) {
    constexpr Scalar epsilon = 1e-5;
    normalised_.resizeLike(x);
    inverseDeviations_.resize(x.cols());
    for (Eigen::Index item = 0; item < x.cols(); ++item) {
        auto unit = normalised_.col(item);
        unit = x.col(item).array() - x.col(item).mean();
        inverseDeviations_(item) = 1 / std::sqrt(unit.squaredNorm() / x.rows() + epsilon);
        unit *= inverseDeviations_(item);
        x.col(item) = unit.cwiseProduct(gain_.in(weights).col(0)) + bias_.in(weights).col(0);
    }
}

template <typename Scalar>
void LayerNorm<Scalar>::backward(const Vector<Scalar>& weights, Matrix<Scalar>& dy,
                                 Vector<Scalar>& gradient) const {
    for (Eigen::Index item = 0; item < dy.cols(); ++item) {
        const auto unit = normalised_.col(item).array();
        auto slope = dy.col(item).array();
        gain_.in(gradient).col(0).array() += slope * unit;
        bias_.in(gradient).col(0).array() += slope;
        slope *= gain_.in(weights).col(0).array();
        slope = (slope - slope.mean() - unit * (slope * unit).mean()) * inverseDeviations_(item);
    }
}

template <typename Scalar>
void Relu<Scalar>::backward(const Matrix<Scalar>& y, Matrix<Scalar>& dy) {
    // Eigen's select() is not vectorised, and its branches cannot be predicted.
    const Scalar* const outputs = y.data();
    Scalar* const slopes = dy.data();
    const Eigen::Index size = y.size();
#pragma omp simd
    for (Eigen::Index index = 0; index < size; ++index) {
        const Scalar slope = slopes[index];
        slopes[index] = outputs[index] > 0 ? slope : Scalar{0};
    }
}

template <typename Scalar>
void Gelu<Scalar>::forward(Matrix<Scalar>& x) {
    input_ = x;
    tanh_ = (Scalar(geluScale) * (x.array() + Scalar(geluCubic) * x.array().cube())).tanh();
    x.array() *= (1 + tanh_.array()) * Scalar(0.5);
}

template <typename Scalar>
void Gelu<Scalar>::backward(Matrix<Scalar>& dy) const {
    const auto x = input_.array();
    const auto t = tanh_.array();
    dy.array() *= Scalar(0.5) * (1 + t +
                                 x * (1 - t.square()) * Scalar(geluScale) *
                                     (1 + Scalar(3 * geluCubic) * x.square()));
}

template <typename Scalar>
void Softmax<Scalar>::forward(Matrix<Scalar>& x, Vector<Scalar>* logSums) {
    constexpr Scalar lowest = -50; // Smaller shares are lost in the sum, and would turn subnormal.
    if (logSums != nullptr)
        logSums->resize(x.cols());
    for (Eigen::Index item = 0; item < x.cols(); ++item) {
        auto column = x.col(item).array();
        const Scalar largest = column.maxCoeff();
        column = (column - largest).max(lowest).exp();
        const Scalar sum = column.sum();
        column *= 1 / sum;
        if (logSums != nullptr)
            (*logSums)(item) = largest + std::log(sum);
    }
}

template <typename Scalar>
void Softmax<Scalar>::backward(const Matrix<Scalar>& y, Matrix<Scalar>& dy) {
    for (Eigen::Index item = 0; item < y.cols(); ++item)
        dy.col(item) = y.col(item).array() * (dy.col(item).array() - y.col(item).dot(dy.col(item)));
}

template struct Linear<float>;
template struct Linear<double>;
template class LayerNorm<float>;
template class LayerNorm<double>;
template struct Relu<float>;
template struct Relu<double>;
template class Gelu<float>;
template class Gelu<double>;
template struct Softmax<float>;
template struct Softmax<double>;

} // namespace icl::neural
