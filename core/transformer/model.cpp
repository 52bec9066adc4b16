#include "core/transformer/model.h"

#include "core/platform/platform.h"

namespace icl::lm {
namespace {

std::vector<Block> addBlocks(nn::Layout& layout, const Config& config) {
    const auto sublayer = [&](const std::string& name, Index widened, Index narrowed,
                              bool hasInBias, bool hasOutBias) {
        return Sublayer{{layout, name + ".norm", config.width, config.epsilon, config.normKind},
                        {layout, name + ".in", config.width, widened, hasInBias},
                        {layout, name + ".out", narrowed, config.width, hasOutBias}};
    };
    const auto headNorm = [&](const std::string& name) {
        return nn::LayerNorm<float>(layout, name, config.headWidth(), config.epsilon,
                                    nn::NormKind::Rms);
    };
    std::vector<Block> blocks;
    for (Index layer = 0; layer < config.layers; ++layer) {
        const std::string name = "blocks." + std::to_string(layer);
        blocks.push_back(
            {sublayer(name + ".attention", config.attentionInputs(), config.queryWidth(),
                      config.hasAttentionInBias, config.hasAttentionOutBias)});
        if (config.normsHeads)
            blocks.back().headNorms = {headNorm(name + ".attention.queries"),
                                       headNorm(name + ".attention.keys")};
        if (config.inner > 0)
            blocks.back().mlp = sublayer(name + ".mlp", config.mlpInputs(), config.inner,
                                         config.hasMlpBiases, config.hasMlpBiases);
        if (config.biasesByDistance)
            blocks.back().distances = layout.add(name + ".distances", config.window, config.heads);
    }
    return blocks;
}

} // namespace

ParameterLayout::ParameterLayout(const Config& given)
    : config(given), embeddings(layout.add("embeddings.weight", config.width, config.vocabulary)),
      positions(
          layout.add("positions.weight", config.width, config.hasPositions ? config.window : 0)),
      blocks(addBlocks(layout, config)),
      finalNorm(layout, "norm", config.width, config.epsilon, config.normKind),
      head(config.tied ? embeddings : layout.add("head.weight", config.width, config.vocabulary)) {}

Vector ParameterLayout::allocate() const {
    Vector memory(layout.size());
    platform::preferLargePages(memory.data(), sizeof(float) * memory.size());
    return memory;
}

void Model::initialise(Random random, double deviation, bool shrinksOutputs) {
    const auto draw = [&](const nn::Slot& slot, double spread) {
        for (float& weight : weights.segment(slot.offset, slot.rows * slot.columns))
            weight = static_cast<float>(spread * random.normal());
    };
    const auto start = [&](const Sublayer& sublayer) {
        sublayer.norm.initialise(weights);
        draw(sublayer.in.matrix, deviation);
        draw(sublayer.out.matrix,
             deviation /
                 (shrinksOutputs ? std::sqrt(2.0 * static_cast<double>(config.layers)) : 1));
    };
    weights.setZero();
    draw(embeddings, deviation);
    if (!config.tied)
        draw(head, deviation);
    for (const Block& block : blocks) {
        start(block.attention);
        if (block.headNorms) {
            block.headNorms->queries.initialise(weights);
            block.headNorms->keys.initialise(weights);
        }
        if (block.mlp)
            start(*block.mlp);
    }
    finalNorm.initialise(weights);
    // These come last, so that models with different windows share all other draws.
    draw(positions, deviation);
}

} // namespace icl::lm
