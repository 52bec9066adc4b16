#include "core/transformer/config.h"

#include "core/transformer/batch.h"

namespace icl::lm {
namespace {

/// Counts the weights in one block's matrices.
Index matrixWeights(const Config& config) {
    return config.width *
           (config.attentionInputs() + config.queryWidth() + config.mlpInputs() + config.inner);
}

} // namespace

float Config::scoreScale(Index layer) const {
    return attentionScale / (scalesByHeadWidth ? std::sqrt(static_cast<float>(headWidth())) : 1) /
           static_cast<float>(scalesByDepth ? layer + 1 : 1);
}

double Config::weightBytes() const {
    const Index norm = (normKind == nn::NormKind::Rms ? 1 : 2) * width;
    const Index attention = norm + (hasAttentionInBias ? attentionInputs() : 0) +
                            (hasAttentionOutBias ? width : 0) + (normsHeads ? 2 * headWidth() : 0) +
                            (biasesByDistance ? heads * window : 0);
    const Index mlp = inner > 0 ? norm + (hasMlpBiases ? mlpInputs() + width : 0) : 0;
    const Index outside =
        width * ((tied ? 1 : 2) * vocabulary + (hasPositions ? window : 0)) + norm;
    return sizeof(float) *
           static_cast<double>(layers * (matrixWeights(*this) + attention + mlp) + outside);
}

double Config::operations(double tokens, double visible, double scored) const {
    const double perLayer =
        static_cast<double>(matrixWeights(*this)) + 2 * visible * static_cast<double>(queryWidth());
    return 2 * (tokens * static_cast<double>(layers) * perLayer +
                scored * static_cast<double>(width * vocabulary));
}

double Config::workingBytes(bool backward, Index tokens) const {
    const Index longest = std::min(tokens, window);
    const Index perLayer = 2 * width + attentionInputs() + queryWidth() + mlpInputs() +
                           (normsHeads ? queryWidth() + keyWidth() : 0);
    const Index perToken =
        backward ? (layers + 2) * perLayer + vocabulary : 2 * perLayer + 2 * keyWidth() * layers;
    // The causal mask is half of a square.
    const Index perColumn = perToken + longest / 2;
    return sizeof(float) * static_cast<double>(perColumn * (longest + Batch::comfortable));
}

} // namespace icl::lm
