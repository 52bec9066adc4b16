#include "core/nn/activations.h"

#include "core/base/vectorised.h"

#include <numbers>

namespace icl::nn {
namespace {

// x·(1 + tanh u)/2 is x·σ(2u), and 2u is x·(geluLinear + geluCubic·x²).
template <typename Scalar>
constexpr Scalar geluLinear = 1.5957691216057308;
template <typename Scalar>
constexpr Scalar geluCubic = geluLinear<double> * 0.044715;

float expOfNegative(float x) {
    return fastExp(x);
}

double expOfNegative(double x) {
    return std::exp(x);
}

/// Returns σ(z). `x` has the sign of z.
template <typename Scalar>
Scalar logistic(Scalar z, Scalar x) {
    const Scalar small = expOfNegative(-std::abs(z));
    // σ(−|z|) is small/(1 + small), and σ(|z|) is 1/(1 + small). A branch would not vectorise.
    using Bits = std::conditional_t<sizeof(Scalar) == 4, std::uint32_t, std::uint64_t>;
    const Bits isNegative = x < 0 ? ~Bits{0} : 0;
    return std::bit_cast<Scalar>((std::bit_cast<Bits>(small) & isNegative) |
                                 (std::bit_cast<Bits>(Scalar{1}) & ~isNegative)) /
           (1 + small);
}

template <typename Scalar>
Scalar geluGate(Scalar x) {
    return logistic(x * (geluLinear<Scalar> + geluCubic<Scalar> * x * x), x);
}

/// Returns Φ(x) in a form that vectorises, which std::erfc does not. The tail is the fit to erfc in
/// Numerical Recipes, whose relative error is about 10⁻⁷.
float normalShare(float x) {
    constexpr std::array fit{0.17087277F,  -0.82215223F, 1.48851587F, -1.13520398F, 0.27886807F,
                             -0.18628806F, 0.09678418F,  0.37409196F, 1.00002368F,  -1.26551223F};
    const float z = std::abs(x) / std::numbers::sqrt2_v<float>;
    const float t = 1 / (1 + z / 2);
    float series = 0;
    ICL_UNROLL
    for (const float coefficient : fit)
        series = series * t + coefficient;
    return 0.5F + std::copysign(0.5F - 0.5F * t * fastExp(series - z * z), x);
}

/// Replaces each entry of `out` by `rule` of the entry of `in` and itself.
template <typename Scalar, typename Rule>
void mapEntries(In<Scalar> in, Out<Scalar>& out, const Rule& rule) {
    for (Index column = 0; column < in.cols(); ++column) {
        vectorised(
            [rule, from = in.col(column).data(), to = out.col(column).data(), size = in.rows()] {
#pragma omp simd
                for (Index row = 0; row < size; ++row)
                    to[row] = rule(from[row], to[row]);
            });
    }
}

void applyCurve(Activation::Curve curve, In<float> x, Out<float>& y) {
    if (curve == Activation::Curve::TanhGelu)
        Gelu<float>::forward(x, y);
    else if (curve == Activation::Curve::ExactGelu)
        mapEntries<float>(x, y, [](float at, float) { return at * normalShare(at); });
    else
        mapEntries<float>(x, y, [](float at, float) { return at * logistic(at, at); });
}

void applySlope(Activation::Curve curve, In<float> x, Out<float>& gradient) {
    if (curve == Activation::Curve::TanhGelu) {
        Gelu<float>::backward(x, gradient);
    } else if (curve == Activation::Curve::ExactGelu) {
        mapEntries<float>(x, gradient, [](float at, float slope) {
            constexpr float peak = std::numbers::inv_sqrtpi / std::numbers::sqrt2;
            return slope * (normalShare(at) + at * peak * fastExp(-at * at / 2));
        });
    } else {
        mapEntries<float>(x, gradient, [](float at, float slope) {
            const float gate = logistic(at, at);
            return slope * gate * (1 + at * (1 - gate));
        });
    }
}

void multiplyEntries(In<float> factors, Out<float>& x) {
    mapEntries<float>(factors, x, std::multiplies<>());
}

} // namespace

template <typename Scalar>
void Relu<Scalar>::backward(In<Scalar> y, Out<Scalar> gradient) {
    mapEntries<Scalar>(y, gradient, [](Scalar at, Scalar slope) { return at > 0 ? slope : 0; });
}

template <typename Scalar>
void Gelu<Scalar>::forward(In<Scalar> x, Out<Scalar> y) {
    mapEntries<Scalar>(x, y, [](Scalar at, Scalar) { return at * geluGate(at); });
}

template <typename Scalar>
void Gelu<Scalar>::backward(In<Scalar> x, Out<Scalar> gradient) {
    mapEntries<Scalar>(x, gradient, [](Scalar at, Scalar slope) {
        const Scalar gate = geluGate(at);
        return slope * (gate + at * gate * (1 - gate) *
                                   (geluLinear<Scalar> + 3 * geluCubic<Scalar> * at * at));
    });
}

void Activation::forward(In<float> x, Out<float> y) const {
    applyCurve(curve, x.topRows(y.rows()), y);
    if (isGated)
        multiplyEntries(x.bottomRows(y.rows()), y);
}

void Activation::backward(In<float> x, Out<float> gradient) const {
    const Index rows = x.rows() / (isGated ? 2 : 1);
    Out<float> upper = gradient.topRows(rows);
    if (isGated) {
        Out<float> lower = gradient.bottomRows(rows);
        applyCurve(curve, x.topRows(rows), lower);
        multiplyEntries(upper, lower);
        multiplyEntries(x.bottomRows(rows), upper);
    }
    applySlope(curve, x.topRows(rows), upper);
}

template <typename Scalar>
void Softmax<Scalar>::forward(Out<Scalar> x, Scalar scale, Vector<Scalar>* logSums) {
    if (logSums != nullptr)
        logSums->resize(x.cols());
    for (Index item = 0; item < x.cols(); ++item) {
        vectorised([=, column = x.col(item).data(), size = x.rows()] {
            const Scalar top =
                reduce(column, size, column[0], [](Scalar a, Scalar b) { return a > b ? a : b; });
#pragma omp simd
            for (Index row = 0; row < size; ++row)
                column[row] = expOfNegative(scale * (column[row] - top));
            const Scalar sum = reduce(column, size, Scalar{0}, std::plus<>());
            const Scalar inverse = 1 / sum;
#pragma omp simd
            for (Index row = 0; row < size; ++row)
                column[row] *= inverse;
            if (logSums != nullptr)
                (*logSums)(item) = scale * top + std::log(sum);
        });
    }
}

template <typename Scalar>
void Softmax<Scalar>::backward(In<Scalar> y, Out<Scalar> gradient, Scalar scale) {
    for (Index item = 0; item < y.cols(); ++item) {
        auto slope = gradient.col(item);
        slope = scale * y.col(item).array() * (slope.array() - y.col(item).dot(slope));
    }
}

std::vector<double> softmax(std::vector<double> scores) {
    Softmax<double>::forward(Eigen::Map<Matrix<double>>(scores.data(), std::ssize(scores), 1));
    return scores;
}

template struct Relu<float>;
template struct Relu<double>;
template struct Gelu<float>;
template struct Gelu<double>;
template struct Softmax<float>;
template struct Softmax<double>;

} // namespace icl::nn
