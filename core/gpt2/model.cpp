#include "core/gpt2/model.h"

#include "core/gpt2/batch.h"
#include "core/numeric/platform.h"

namespace icl::gpt2 {

double Shape::weightBytes() const {
    const Index perLayer = width * (4 * width + 2 * inner + 9) + inner;
    const Index outside = width * ((tied ? 1 : 2) * vocabulary + window + 2);
    return sizeof(float) * static_cast<double>(layers * perLayer + outside);
}

double Shape::operations(double tokens, double visible, double scored) const {
    const double perLayer = static_cast<double>(4 * width + 2 * inner) + 2 * visible;
    return 2 * static_cast<double>(width) *
           (tokens * static_cast<double>(layers) * perLayer +
            scored * static_cast<double>(vocabulary));
}

double Shape::workingBytes(bool backward) const {
    const Index perLayer = 6 * width + inner;
    const Index perToken =
        backward ? (layers + 2) * perLayer + vocabulary : 2 * perLayer + 2 * width * layers;
    return sizeof(float) * static_cast<double>(perToken * (window + Batch::comfortable));
}

Anatomy::Anatomy(const Shape& sizes)
    : shape(sizes), embeddings(layout.add("wte.weight", shape.width, shape.vocabulary)),
      positions(layout.add("wpe.weight", shape.width, shape.window)) {
    const auto add = [&](const std::string& name, Index outputs, Index inputs = 1) {
        return Affine{layout.add(name + ".weight", outputs, inputs),
                      layout.add(name + ".bias", outputs)};
    };
    for (Index layer = 0; layer < shape.layers; ++layer) {
        const std::string name = "h." + std::to_string(layer);
        layers.push_back({add(name + ".ln_1", shape.width),
                          add(name + ".attn.c_attn", 3 * shape.width, shape.width),
                          add(name + ".attn.c_proj", shape.width, shape.width),
                          add(name + ".ln_2", shape.width),
                          add(name + ".mlp.c_fc", shape.inner, shape.width),
                          add(name + ".mlp.c_proj", shape.width, shape.inner)});
    }
    finalNorm = add("ln_f", shape.width);
    head = shape.tied ? embeddings : layout.add("lm_head.weight", shape.width, shape.vocabulary);
}

Vector Anatomy::allocate() const {
    Vector memory(layout.size());
    platform::preferLargePages(memory.data(), sizeof(float) * memory.size());
    return memory;
}

void Model::initialise(Random random) {
    const auto draw = [&](const neural::Slot& slot, double deviation) {
        for (float& weight : weights.segment(slot.offset, slot.rows * slot.columns))
            weight = static_cast<float>(deviation * random.normal());
    };
    constexpr double deviation = 0.02;
    const double residual = deviation / std::sqrt(2.0 * static_cast<double>(shape.layers));
    weights.setZero();
    for (const neural::Slot* slot : {&embeddings, &head})
        draw(*slot, deviation);
    for (const Layer& layer : layers) {
        layer.attentionNorm.weight.in(weights).setOnes();
        layer.perceptronNorm.weight.in(weights).setOnes();
        draw(layer.queriesKeysValues.weight, deviation);
        draw(layer.attentionOut.weight, residual);
        draw(layer.expand.weight, deviation);
        draw(layer.contract.weight, residual);
    }
    finalNorm.weight.in(weights).setOnes();
    // Last, so that models with different windows share all other draws.
    draw(positions, deviation);
}

} // namespace icl::gpt2
