#include "core/transformer/config.h"

#include "core/transformer/batch.h"

namespace icl::lm {

float Config::scoreScale(Index layer) const {
    return attentionScale / (scalesByHeadWidth ? std::sqrt(static_cast<float>(headWidth())) : 1) /
           static_cast<float>(scalesByDepth ? layer + 1 : 1);
}

double Config::weightBytes() const {
    const Index perLayer = width * (4 * width + 6) +
                           (inner > 0 ? width * (2 * inner + 3) + inner : 0) +
                           (biasesByDistance ? heads * window : 0);
    const Index outside = width * ((tied ? 1 : 2) * vocabulary + (hasPositions ? window : 0) + 2);
    return sizeof(float) * static_cast<double>(layers * perLayer + outside);
}

double Config::operations(double tokens, double visible, double scored) const {
    const double perLayer = static_cast<double>(4 * width + 2 * inner) + 2 * visible;
    return 2 * static_cast<double>(width) *
           (tokens * static_cast<double>(layers) * perLayer +
            scored * static_cast<double>(vocabulary));
}

double Config::workingBytes(bool backward) const {
    const Index perLayer = 6 * width + inner;
    const Index perToken =
        backward ? (layers + 2) * perLayer + vocabulary : 2 * perLayer + 2 * width * layers;
    return sizeof(float) * static_cast<double>(perToken * (window + Batch::comfortable));
}

} // namespace icl::lm
