#include "core/numeric/adam.h"

#include "core/numeric/platform.h"
#include "core/numeric/vectorised.h"

#include <cmath>
#include <limits>

namespace icl {
namespace {

template <typename Scalar>
constexpr Scalar beta1 = 0.9;
template <typename Scalar>
constexpr Scalar beta2 = 0.999;

} // namespace

template <typename Scalar>
Adam<Scalar>::Adam(Eigen::Index size, double learningRate, double decay, const Workers& workers)
    : rate_(learningRate), decay_(decay), first_(size), second_(size) {
    for (Vector* moment : {&first_, &second_}) {
        platform::preferLargePages(moment->data(), sizeof(Scalar) * size);
        workers.forRanges(size, Count{1} << 22U, [&](Count first, Count end) {
            moment->segment(first, end - first).setZero();
        });
    }
}

template <typename Scalar>
void Adam<Scalar>::countStep() {
    firstDecay_ *= beta1<Scalar>;
    secondDecay_ *= beta2<Scalar>;
}

template <typename Scalar>
void Adam<Scalar>::updateAll(Scalar* weights, const Scalar* gradient) {
    countStep();
    vectorisedExactly([&] { update(weights, gradient, 0, first_.size()); });
}

template <typename Scalar>
void Adam<Scalar>::step(Vector& weights, Vector& gradient, Scalar scale, const Workers& workers) {
    countStep();
    // A range of the gradient stays in the cache for all three passes.
    workers.forRanges(weights.size(), 16384, [&](Count begin, Count end) {
        gradient.segment(begin, end - begin) *= scale;
        vectorised([&] { update(weights.data(), gradient.data(), begin, end); });
        gradient.segment(begin, end - begin).setZero();
    });
}

template <typename Scalar>
void Adam<Scalar>::update(Scalar* weights, const Scalar* gradient, Eigen::Index begin,
                          Eigen::Index end) {
    constexpr Scalar epsilon = 1e-8;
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
#pragma omp simd
    for (Eigen::Index index = begin; index < end; ++index) {
        const Scalar slope = gradient[index];
        first[index] = flushed(beta1<Scalar> * first[index] + (1 - beta1<Scalar>)*slope, tiny);
        second[index] = flushed(beta2<Scalar> * second[index] + (1 - beta2<Scalar>)*(slope * slope),
                                2 * tiny * tiny);
        weights[index] =
            flushed(kept * weights[index] -
                        stride * first[index] / (std::sqrt(second[index]) * unbias + epsilon),
                    tiny);
    }
}

template class Adam<float>;
template class Adam<double>;

} // namespace icl
