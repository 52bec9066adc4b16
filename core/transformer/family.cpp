#include "core/transformer/family.h"

#include "core/transformer/families/gpt2.h"
#include "core/transformer/families/gpt_neox.h"
#include "core/transformer/families/llama.h"
#include "core/transformer/families/qwen.h"

namespace icl::lm {

std::vector<Index> Family::Stored::shape() const {
    if (bands.empty())
        return slot.isVector ? std::vector{slot.rows} : std::vector{slot.columns, slot.rows};
    Index rows = 0;
    for (const Rows& band : bands)
        rows += band.count;
    return slot.isVector ? std::vector{rows} : std::vector{rows, slot.columns};
}

std::vector<std::string> Family::tensorNames(const std::string& slot) const {
    const std::size_t dot = slot.rfind('.');
    std::string layer = slot.substr(0, dot);
    std::string block;
    if (const std::size_t first = layer.find_first_of("0123456789"); first != std::string::npos) {
        block = layer.substr(first, layer.find('.', first) - first);
        layer.replace(first, block.size(), "#");
    }
    std::vector<std::string> names = layers.at(layer);
    for (std::string& saved : names) {
        if (!block.empty())
            saved.replace(saved.find('#'), 1, block);
        saved += slot.substr(dot);
    }
    return names;
}

std::vector<Family::Stored> Family::stored(const nn::Slot& slot, const Config& config) const {
    if (slot.columns == 0)
        return {};
    const std::vector<std::string> names = tensorNames(slot.name);
    if (hasInputsFirst || !slot.name.starts_with("blocks."))
        return {{names[0], slot}};
    const bool feedsAttention = slot.name.find(".attention.in.") != std::string::npos;
    if (feedsAttention && interleavesHeads) {
        Stored whole{names[0], slot};
        for (Index row = 0; row < config.queryWidth(); row += config.headWidth()) {
            for (const Index part : {0, 1, 2})
                whole.bands.push_back({part * config.queryWidth() + row, config.headWidth()});
        }
        return {whole};
    }
    std::vector<Stored> parts;
    Index row = 0;
    for (const std::string& saved : names) {
        const Index rows = !feedsAttention ? slot.rows / std::ssize(names)
                           : parts.empty() ? config.queryWidth()
                                           : config.keyWidth();
        parts.push_back({saved, slot, {{row, rows}}});
        row += rows;
    }
    return parts;
}

const std::vector<Family>& families() {
    static const std::vector<Family> all{gpt2Family(), llamaFamily(), gptNeoXFamily(),
                                         qwen2Family(), qwen3Family()};
    return all;
}

} // namespace icl::lm
