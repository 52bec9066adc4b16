#include "core/nn/rotary.h"

#include "core/base/vectorised.h"

#include <algorithm>
#include <numbers>

namespace icl::nn {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;

/// Returns how much of the scheme's slowing a pair gets, from 0 to 1.
double slowedShare(const RotaryScheme& scheme, Index pair, double frequency) {
    if (scheme.scaling == RotaryScheme::Scaling::Linear)
        return 1;
    if (scheme.scaling == RotaryScheme::Scaling::Llama3) {
        const double turns = scheme.firstWindow * frequency / wholeTurn;
        if (turns <= scheme.fewTurns)
            return 1;
        return turns >= scheme.manyTurns
                   ? 0
                   : (scheme.manyTurns - turns) / (scheme.manyTurns - scheme.fewTurns);
    }
    const auto width = static_cast<double>(scheme.width);
    const auto pairWith = [&](double turns) {
        return width * std::log(scheme.firstWindow / (turns * wholeTurn)) /
               (2 * std::log(scheme.base));
    };
    const double fast = pairWith(scheme.manyTurns);
    const double slow = pairWith(scheme.fewTurns);
    const double low = std::max(scheme.roundsRamp ? std::floor(fast) : fast, 0.0);
    const double high = std::min(scheme.roundsRamp ? std::ceil(slow) : slow, width - 1);
    return std::clamp((static_cast<double>(pair) - low) / (high == low ? 0.001 : high - low), 0.0,
                      1.0);
}

} // namespace

// Frequencies and angles are rounded to float where transformers rounds them, since late in a long
// text that rounding is no longer small.
Vector<float> RotaryScheme::frequencies() const {
    Vector<float> all(width / 2);
    for (Index pair = 0; pair < all.size(); ++pair) {
        const float plain = 1 / std::pow(static_cast<float>(base),
                                         static_cast<float>(2 * pair) / static_cast<float>(width));
        all(pair) = static_cast<float>(
            std::lerp(double{plain}, plain / factor, slowedShare(*this, pair, plain)));
    }
    return all;
}

Rotary::Rotary(const RotaryScheme& scheme, Index headWidth, std::span<const Index> positions,
               Index start)
    : headWidth_(headWidth), cosines_(scheme.width / 2, std::ssize(positions)),
      sines_(cosines_.rows(), cosines_.cols()) {
    const Vector<float> frequencies = scheme.frequencies();
    const auto gain = static_cast<float>(scheme.gain);
    for (Index token = 0; token < cosines_.cols(); ++token) {
        for (Index pair = 0; pair < frequencies.size(); ++pair) {
            const float angle = frequencies(pair) * static_cast<float>(start + positions[token]);
            cosines_(pair, token) = gain * std::cos(angle);
            sines_(pair, token) = gain * std::sin(angle);
        }
    }
}

void Rotary::turn(Out<float>& heads, Index first, float direction) const {
    vectorised([&, pairs = cosines_.rows()] {
        for (Index column = 0; column < heads.cols(); ++column) {
            const float* const cosines = cosines_.col(first + column).data();
            const float* const sines = sines_.col(first + column).data();
            for (Index row = 0; row < heads.rows(); row += headWidth_) {
                float* const head = &heads(row, column);
#pragma omp simd
                for (Index pair = 0; pair < pairs; ++pair) {
                    const float x = head[pair];
                    const float y = head[pairs + pair];
                    head[pair] = x * cosines[pair] - y * direction * sines[pair];
                    head[pairs + pair] = y * cosines[pair] + x * direction * sines[pair];
                }
            }
        }
    });
}

} // namespace icl::nn
