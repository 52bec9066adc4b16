#include "core/numeric/adam.h"

#include <cmath>
#include <limits>

namespace icl {

template <typename Scalar>
Adam<Scalar>::Adam(Eigen::Index size, double learningRate, double decay)
    : rate_(learningRate), decay_(decay), first_(Eigen::VectorX<Scalar>::Zero(size)),
      second_(first_) {}

template <typename Scalar>
void Adam<Scalar>::update(Scalar* weights, const Scalar* gradient) {
    constexpr Scalar beta1 = 0.9;
    constexpr Scalar beta2 = 0.999;
    constexpr Scalar epsilon = 1e-8;
    firstDecay_ *= beta1;
    secondDecay_ *= beta2;
    const auto stride = static_cast<Scalar>(rate_ / (1 - firstDecay_));
    const auto unbias = static_cast<Scalar>(1 / std::sqrt(1 - secondDecay_));
    const auto kept = static_cast<Scalar>(1 - rate_ * decay_);
    // A dead unit's numbers shrink for ever, and subnormal ones are very slow on some processors.
    const Scalar tiny = std::sqrt(std::numeric_limits<Scalar>::min());
    const auto flushed = [](Scalar value, Scalar least) {
        return std::abs(value) < least ? Scalar{0} : value;
    };

    Scalar* const first = first_.data();
    Scalar* const second = second_.data();
    const Eigen::Index size = first_.size();
#pragma omp simd
    for (Eigen::Index index = 0; index < size; ++index) {
        const Scalar slope = gradient[index];
        first[index] = flushed(beta1 * first[index] + (1 - beta1) * slope, tiny);
        second[index] =
            flushed(beta2 * second[index] + (1 - beta2) * (slope * slope), 2 * tiny * tiny);
        weights[index] =
            flushed(kept * weights[index] -
                        stride * first[index] / (std::sqrt(second[index]) * unbias + epsilon),
                    tiny);
    }
}

template class Adam<float>;
template class Adam<double>;

} // namespace icl
