#include "core/math/adam.h"

#include "core/base/vectorised.h"
#include "core/platform/platform.h"

#include <cmath>
#include <limits>

namespace icl {

template <typename Scalar>
Adam<Scalar>::Adam(Eigen::Index size, const AdamOptions& options, const Workers& workers)
    : options_(options), first_(size), second_(size) {
    for (Vector* moment : {&first_, &second_}) {
        platform::preferLargePages(moment->data(), sizeof(Scalar) * size);
        setZero(*moment, workers);
    }
}

template <typename Scalar>
void Adam<Scalar>::countSteps(Count steps) {
    for (Count step = 0; step < steps; ++step) {
        firstDecay_ *= options_.beta1;
        secondDecay_ *= options_.beta2;
    }
}

template <typename Scalar>
void Adam<Scalar>::updateAll(Scalar* weights, const Scalar* gradient) {
    countSteps(1);
    vectorised([&] { update(weights, gradient, 0, first_.size()); });
}

template <typename Scalar>
void Adam<Scalar>::step(Vector& weights, Vector& gradient, Scalar scale, const Workers& workers) {
    countSteps(1);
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
    const auto beta1 = static_cast<Scalar>(options_.beta1);
    const auto beta2 = static_cast<Scalar>(options_.beta2);
    const auto stride = static_cast<Scalar>(options_.learningRate / (1 - firstDecay_));
    const auto unbias = static_cast<Scalar>(1 / std::sqrt(1 - secondDecay_));
    const auto kept = static_cast<Scalar>(1 - options_.learningRate * options_.weightDecay);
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
