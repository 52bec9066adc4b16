#include "core/math/product_kernel.h"

#include "core/base/vectorised.h"

#include <algorithm>
#include <array>

#if defined(__x86_64__) && defined(__GNUC__)
#define ICL_AVX2 __attribute__((target("avx2,fma")))
#include <immintrin.h>
#endif

namespace icl::kernel {
namespace {

using Eigen::Index;

template <typename Scalar, int Order>
using Mapped = Eigen::Map<const Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Order>, 0,
                          Eigen::OuterStride<>>;

/// Calls `use` with the factor as an Eigen matrix in its own storage order.
template <typename Scalar, typename Use>
void asEigen(const Factor<Scalar>& factor, const Use& use) {
    if (factor.rowStep == 1)
        use(Mapped<Scalar, Eigen::ColMajor>(factor.data, factor.rows, factor.columns,
                                            Eigen::OuterStride<>(factor.columnStep)));
    else
        use(Mapped<Scalar, Eigen::RowMajor>(factor.data, factor.rows, factor.columns,
                                            Eigen::OuterStride<>(factor.rowStep)));
}

template <typename Scalar>
void multiplyPortably(Scalar* out, Index outStep, const Factor<Scalar>& left,
                      const Factor<Scalar>& right, const ProductOptions<Scalar>& options) {
    Eigen::Map<Eigen::MatrixX<Scalar>, 0, Eigen::OuterStride<>> result(
        out, left.rows, right.columns, Eigen::OuterStride<>(outStep));
    if (!options.add)
        result.setZero();
    asEigen(left, [&](const auto& first) {
        asEigen(right, [&](const auto& second) { result.noalias() += first * second; });
    });
    finish(out, outStep, left.rows, right.columns, options);
}

#ifdef ICL_AVX2

ICL_AVX2 __m256 load(const float* from) {
    return _mm256_loadu_ps(from);
}
ICL_AVX2 __m256d load(const double* from) {
    return _mm256_loadu_pd(from);
}
ICL_AVX2 void store(float* to, __m256 value) {
    _mm256_storeu_ps(to, value);
}
ICL_AVX2 void store(double* to, __m256d value) {
    _mm256_storeu_pd(to, value);
}
ICL_AVX2 __m256 multiplyAdd(__m256 a, float b, __m256 sum) {
    return _mm256_fmadd_ps(a, _mm256_set1_ps(b), sum);
}
ICL_AVX2 __m256d multiplyAdd(__m256d a, double b, __m256d sum) {
    return _mm256_fmadd_pd(a, _mm256_set1_pd(b), sum);
}

ICL_AVX2 __m256 rectified(__m256 value) {
    return _mm256_max_ps(value, _mm256_setzero_ps());
}
ICL_AVX2 __m256d rectified(__m256d value) {
    return _mm256_max_pd(value, _mm256_setzero_pd());
}

/// Copies eight rows of eight neighbouring numbers to eight columns.
ICL_AVX2 void transposeEight(const float* from, Index fromStep, float* to, Index toStep) {
    ICL_UNROLL
    for (Index half = 0; half < 8; half += 4) {
        // Each register takes four numbers of one row, and four of the row that is four below.
        const auto rows = [&](Index row) ICL_AVX2 {
            return _mm256_loadu2_m128(from + (row + 4) * fromStep + half,
                                      from + row * fromStep + half);
        };
        const __m256 lowUpper = _mm256_unpacklo_ps(rows(0), rows(1));
        const __m256 lowLower = _mm256_unpacklo_ps(rows(2), rows(3));
        const __m256 highUpper = _mm256_unpackhi_ps(rows(0), rows(1));
        const __m256 highLower = _mm256_unpackhi_ps(rows(2), rows(3));
        store(to + half * toStep, _mm256_shuffle_ps(lowUpper, lowLower, 0x44));
        store(to + (half + 1) * toStep, _mm256_shuffle_ps(lowUpper, lowLower, 0xEE));
        store(to + (half + 2) * toStep, _mm256_shuffle_ps(highUpper, highLower, 0x44));
        store(to + (half + 3) * toStep, _mm256_shuffle_ps(highUpper, highLower, 0xEE));
    }
}

/// A tile of the result is two registers high and six wide, which with its operands fills all 16.
template <typename Scalar>
constexpr Index lanes = 32 / sizeof(Scalar);
constexpr int tileWidth = 6;
/// These keep a panel of the left factor in the first cache, and a block of the right in the
/// second.
constexpr Index blockDepth = 256;
constexpr Index blockWidth = 240;
/// A thin product follows only this many columns at once, so that memory is read nearly in order.
constexpr Index thinDepth = 8;

/// A strip of the left factor, one tile high, copied so that it is read in order.
/// A thin product reads each number about once, so it leaves the strip where it is.
template <typename Scalar>
struct Panel {
    static constexpr Index height = 2 * lanes<Scalar>;

    ICL_AVX2 void fill(const Factor<Scalar>& left, Index row, Index start, const Scalar* biases,
                       bool isThin) {
        rows = std::min(height, left.rows - row);
        depth = std::min(isThin ? thinDepth : blockDepth, left.columns - start);
        bias = {};
        if (biases != nullptr)
            std::copy_n(biases + row, rows, bias.begin());
        const Scalar* const corner = left.data + row * left.rowStep + start * left.columnStep;
        data = values.data();
        stride = height;
        if (rows == height && isThin) {
            data = corner;
            stride = left.columnStep;
            for (Index step = depth; step < std::min(2 * depth, left.columns - start); ++step)
                __builtin_prefetch(corner + step * stride);
            return;
        }
        if (rows == height && left.rowStep == 1) {
            for (Index step = 0; step < depth; ++step) {
                for (const Index half : {Index{0}, lanes<Scalar>})
                    store(&values[step * height + half],
                          load(corner + step * left.columnStep + half));
            }
            return;
        }
        if constexpr (std::is_same_v<Scalar, float>) {
            if (rows == height && left.columnStep == 1 && depth % 8 == 0) {
                for (Index step = 0; step < depth; step += 8) {
                    transposeEight(corner + step, left.rowStep, &values[step * height], height);
                    transposeEight(corner + 8 * left.rowStep + step, left.rowStep,
                                   &values[step * height + 8], height);
                }
                return;
            }
        }
        if (rows < height)
            std::fill_n(values.begin(), depth * height, Scalar{0});
        for (Index line = 0; line < rows; ++line) {
            for (Index step = 0; step < depth; ++step)
                values[step * height + line] = corner[line * left.rowStep + step * left.columnStep];
        }
    }

    alignas(64) std::array<Scalar, height * blockDepth> values;
    std::array<Scalar, height> bias{};
    const Scalar* data = nullptr;
    Index stride = 0;
    Index rows = 0;
    Index depth = 0;
};

template <int Width, typename Scalar>
ICL_AVX2 void multiplyTile(Scalar* out, Index outStep, const Panel<Scalar>& panel,
                           const Scalar* corner, const Factor<Scalar>& right, bool add,
                           bool rectify) {
    constexpr Index half = lanes<Scalar>;
    struct Column {
        decltype(load(out)) upper;
        decltype(load(out)) lower;
    };
    std::array<Column, Width> sums;
#pragma GCC unroll 6
    for (Column& sum : sums)
        sum = {load(panel.bias.data()), load(panel.bias.data() + half)};
    for (Index step = 0; step < panel.depth; ++step) {
        const auto upper = load(panel.data + panel.stride * step);
        const auto lower = load(panel.data + panel.stride * step + half);
#pragma GCC unroll 6
        for (int column = 0; column < Width; ++column) {
            const Scalar factor = corner[step * right.rowStep + column * right.columnStep];
            sums[column].upper = multiplyAdd(upper, factor, sums[column].upper);
            sums[column].lower = multiplyAdd(lower, factor, sums[column].lower);
        }
    }
#pragma GCC unroll 6
    for (int column = 0; column < Width; ++column) {
        Scalar* const to = out + column * outStep;
        // A tile at the bottom edge is finished in a spare column.
        const bool isWhole = panel.rows == 2 * half;
        std::array<Scalar, 2 * half> spare;
        if (!isWhole)
            std::fill(std::copy_n(to, add ? panel.rows : 0, spare.begin()), spare.end(), Scalar{0});
        Scalar* const whole = isWhole ? to : spare.data();
        const auto upper = add ? sums[column].upper + load(whole) : sums[column].upper;
        const auto lower = add ? sums[column].lower + load(whole + half) : sums[column].lower;
        store(whole, rectify ? rectified(upper) : upper);
        store(whole + half, rectify ? rectified(lower) : lower);
        if (!isWhole)
            std::copy_n(spare.begin(), panel.rows, to);
    }
}

/// With AVX-512 a panel of floats is one register high. Each sum is taken in the same order as
/// above, so no bit of the result differs. Returns how many of the columns it has done.
__attribute__((target("avx512f"))) Index
multiplyWideTiles(float* out, Index outStep, const Panel<float>& panel, const float* corner,
                  const Factor<float>& right, Index columns, bool add) {
    constexpr Index width = 8;
    struct Column {
        __m512 sum;
    };
    const auto rows = static_cast<__mmask16>((1U << static_cast<unsigned>(panel.rows)) - 1);
    const Index rowStep = right.rowStep;
    const Index columnStep = right.columnStep;
    Index done = 0;
    for (; done + width <= columns; done += width) {
        std::array<Column, width> sums;
        ICL_UNROLL
        for (Column& column : sums)
            column.sum = _mm512_loadu_ps(panel.bias.data());
        const float* factors = corner + done * columnStep;
        for (Index step = 0; step < panel.depth; ++step, factors += rowStep) {
            const __m512 strip = _mm512_loadu_ps(panel.data + panel.stride * step);
            ICL_UNROLL
            for (Index column = 0; column < width; ++column)
                sums[column].sum = _mm512_fmadd_ps(
                    strip, _mm512_set1_ps(factors[column * columnStep]), sums[column].sum);
        }
        ICL_UNROLL
        for (Index column = 0; column < width; ++column) {
            float* const to = out + (done + column) * outStep;
            _mm512_mask_storeu_ps(to, rows,
                                  add ? sums[column].sum + _mm512_maskz_loadu_ps(rows, to)
                                      : sums[column].sum);
        }
    }
    return done;
}

template <typename Scalar>
ICL_AVX2 void multiplyWithAvx2(Scalar* out, Index outStep, const Factor<Scalar>& left,
                               const Factor<Scalar>& right, const ProductOptions<Scalar>& options) {
    constexpr std::array tiles{multiplyTile<1, Scalar>, multiplyTile<2, Scalar>,
                               multiplyTile<3, Scalar>, multiplyTile<4, Scalar>,
                               multiplyTile<5, Scalar>, multiplyTile<6, Scalar>};
    const bool thin = isThin(left, right) && left.rowStep == 1;
    const Index depth = thin ? thinDepth : blockDepth;
    [[maybe_unused]] const bool isWide =
        __builtin_cpu_supports("avx512f") && !thin && !options.rectify;
    Panel<Scalar> panel;
    for (Index first = 0; first < right.columns; first += blockWidth) {
        const Index end = std::min(first + blockWidth, right.columns);
        for (Index start = 0; start < left.columns; start += depth) {
            for (Index row = 0; row < left.rows; row += panel.height) {
                panel.fill(left, row, start, start == 0 ? options.bias : nullptr, thin);
                Index column = first;
                if constexpr (std::is_same_v<Scalar, float>) {
                    if (isWide)
                        column += multiplyWideTiles(out + row + first * outStep, outStep, panel,
                                                    right.data + start * right.rowStep +
                                                        first * right.columnStep,
                                                    right, end - first, options.add || start > 0);
                }
                for (; column < end; column += tileWidth)
                    tiles[std::min<Index>(tileWidth, end - column) - 1](
                        out + row + column * outStep, outStep, panel,
                        right.data + start * right.rowStep + column * right.columnStep, right,
                        options.add || start > 0, options.rectify && start + depth >= left.columns);
            }
        }
    }
}

#endif

} // namespace

template <typename Scalar>
void multiply(Scalar* out, Index outStep, const Factor<Scalar>& left, const Factor<Scalar>& right,
              const ProductOptions<Scalar>& options) {
#ifdef ICL_AVX2
    // A tile is wasted on a single row or column.
    if (hasAvx2() && left.rows > 1 && left.columns > 0 &&
        (right.columns > 1 || (isThin(left, right) && left.rowStep == 1)))
        return multiplyWithAvx2(out, outStep, left, right, options);
#endif
    multiplyPortably(out, outStep, left, right, options);
}

template void multiply(float*, Index, const Factor<float>&, const Factor<float>&,
                       const ProductOptions<float>&);
template void multiply(double*, Index, const Factor<double>&, const Factor<double>&,
                       const ProductOptions<double>&);

} // namespace icl::kernel
