#include "core/nn/layer_norm.h"

#include "core/base/vectorised.h"

namespace icl::nn {
namespace {

constexpr Index columnsPerRange = 128;

/// Adds up term(0..size−1) in eight lanes, in an order that does not depend on where they lie.
template <typename Scalar, typename Term>
Scalar meanOf(Index size, const Term& term) {
    constexpr Index lanes = 8;
    std::array<Scalar, lanes> sums{};
    Index done = 0;
    for (; done + lanes <= size; done += lanes) {
#pragma omp simd
        for (Index lane = 0; lane < lanes; ++lane)
            sums[lane] += term(done + lane);
    }
    Scalar sum =
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
    for (; done < size; ++done)
        sum += term(done);
    return sum / static_cast<Scalar>(size);
}

/// The means and 1/deviations of some columns. They are all found before any is used, so that the
/// processor need not wait for each sum and root.
template <typename Scalar>
struct Moments {
    Moments(In<Scalar> x, Index first, Index end, Scalar epsilon, bool isCentred) {
        for (Index column = first; isCentred && column < end; ++column) {
            const Scalar* const in = x.col(column).data();
            means[column - first] = meanOf<Scalar>(x.rows(), [in](Index row) { return in[row]; });
        }
        for (Index column = first; column < end; ++column) {
            const Scalar* const in = x.col(column).data();
            inverses[column - first] =
                meanOf<Scalar>(x.rows(), [in, mean = means[column - first]](Index row) {
                    return (in[row] - mean) * (in[row] - mean);
                });
        }
#pragma omp simd
        for (Index item = 0; item < end - first; ++item)
            inverses[item] = 1 / std::sqrt(inverses[item] + epsilon);
    }

    std::array<Scalar, columnsPerRange> means{};
    std::array<Scalar, columnsPerRange> inverses{};
};

} // namespace

template <typename Scalar>
void LayerNorm<Scalar>::forward(const Vector<Scalar>& weights, In<Scalar> x, Out<Scalar> y,
                                const Workers& workers) const {
    const Vector<Scalar> zeros = Vector<Scalar>::Zero(isCentred() ? 0 : x.rows());
    const Scalar* const offsets = isCentred() ? &weights(bias.offset) : zeros.data();
    workers.forRanges(x.cols(), columnsPerRange, [&](Count first, Count end) {
        vectorised([&, gains = &weights(gain.offset), biases = offsets, size = x.rows()] {
            const Moments<Scalar> moments(x, first, end, epsilon, isCentred());
            for (Index column = first; column < end; ++column) {
                const Scalar* const in = x.col(column).data();
                Scalar* const out = y.col(column).data();
                const Scalar mean = moments.means[column - first];
                const Scalar inverse = moments.inverses[column - first];
#pragma omp simd
                for (Index row = 0; row < size; ++row)
                    out[row] = (in[row] - mean) * inverse * gains[row] + biases[row];
            }
        });
    });
}

template <typename Scalar>
void LayerNorm<Scalar>::backward(const Vector<Scalar>& weights, In<Scalar> x, Out<Scalar> gradient,
                                 Vector<Scalar>* dWeights, const Workers& workers) const {
    // Each range sums its own share of the gain's and the bias's gradient.
    Matrix<Scalar> shares =
        Matrix<Scalar>::Zero(2 * x.rows(), (x.cols() + columnsPerRange - 1) / columnsPerRange);
    workers.forRanges(x.cols(), columnsPerRange, [&](Count first, Count end) {
        vectorised([&, gains = &weights(gain.offset),
                    share = shares.col(first / columnsPerRange).data(), size = x.rows()] {
            const Moments<Scalar> moments(x, first, end, epsilon, isCentred());
            for (Index column = first; column < end; ++column) {
                const Scalar inverse = moments.inverses[column - first];
                const auto unit = [in = x.col(column).data(), mean = moments.means[column - first],
                                   inverse](Index row) { return (in[row] - mean) * inverse; };
                Scalar* const slope = gradient.col(column).data();
                const Scalar level =
                    isCentred()
                        ? meanOf<Scalar>(size, [=](Index row) { return slope[row] * gains[row]; })
                        : 0;
                const auto tilt = meanOf<Scalar>(
                    size, [=](Index row) { return slope[row] * gains[row] * unit(row); });
#pragma omp simd
                for (Index row = 0; row < size; ++row) {
                    share[row] += slope[row] * unit(row);
                    share[size + row] += slope[row];
                    slope[row] = inverse * (slope[row] * gains[row] - level - unit(row) * tilt);
                }
            }
        });
    });
    for (Index range = 0; dWeights != nullptr && range < shares.cols(); ++range) {
        gain.in(*dWeights) += shares.col(range).head(x.rows());
        if (isCentred())
            bias.in(*dWeights) += shares.col(range).tail(x.rows());
    }
}

template struct LayerNorm<float>;
template struct LayerNorm<double>;

} // namespace icl::nn
