#include "core/gpt2/kernels.h"

#include "core/numeric/vectorised.h"

namespace icl::gpt2 {
namespace {

// x·(1 + tanh u)/2 is x·σ(2u), and 2u is x·(geluLinear + geluCubic·x²).
constexpr float geluLinear = 1.5957691216F;
constexpr float geluCubic = geluLinear * 0.044715F;

inline float geluGate(float x) {
    const float small = decay(-std::abs(x * (geluLinear + geluCubic * x * x)));
    // σ(−|z|) is small/(1 + small), and σ(|z|) is 1/(1 + small). A branch would not vectorise.
    const std::uint32_t isNegative = x < 0 ? ~0U : 0U;
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(small) & isNegative) |
                                (std::bit_cast<std::uint32_t>(1.F) & ~isNegative)) /
           (1 + small);
}

} // namespace

float standardise(const float* x, float* y, Index size, float epsilon) {
    const Eigen::Map<const Eigen::ArrayXf> in(x, size);
    Eigen::Map<Eigen::ArrayXf> out(y, size);
    out = in - in.mean();
    const float inverse = 1 / std::sqrt(out.square().mean() + epsilon);
    out *= inverse;
    return inverse;
}

void gelu(const float* x, float* y, Index size) {
    vectorised([=] {
#pragma omp simd
        for (Index index = 0; index < size; ++index)
            y[index] = x[index] * geluGate(x[index]);
    });
}

void geluBackward(const float* x, float* gradient, Index size) {
    vectorised([=] {
#pragma omp simd
        for (Index index = 0; index < size; ++index) {
            const float at = x[index];
            const float gate = geluGate(at);
            gradient[index] *=
                gate + at * gate * (1 - gate) * (geluLinear + 3 * geluCubic * at * at);
        }
    });
}

float largest(const float* x, Index size) {
    return Eigen::Map<const Vector>(x, size).maxCoeff();
}

float exponentiate(float* x, Index size, float top, float scale) {
    vectorised([=] {
#pragma omp simd
        for (Index index = 0; index < size; ++index)
            x[index] = decay(scale * (x[index] - top));
    });
    return Eigen::Map<const Vector>(x, size).sum();
}

} // namespace icl::gpt2
