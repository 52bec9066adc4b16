#pragma once

#include "core/transformer/families/llama.h"

namespace icl::lm {

/// Qwen2 and Qwen2.5 (Yang et al., 2024) are Llama with biases on the queries, keys and values.
inline Family qwen2Family() {
    Family family = llamaFamily();
    family.name = "Qwen2";
    family.type = "qwen2";
    family.architecture = "Qwen2ForCausalLM";
    family.usual.hasAttentionInBias = true;
    family.sizes = llamaSizes<151936, 32768, 22016, 0>();
    family.flags = {{&Config::tied, "tie_word_embeddings"}};
    family.maySlide = true;
    family.startToken = 151643;
    return family;
}

/// Qwen3 (Yang et al., 2025) drops those biases, and norms each head's query and key.
inline Family qwen3Family() {
    Family family = qwen2Family();
    family.name = "Qwen3";
    family.type = "qwen3";
    family.architecture = "Qwen3ForCausalLM";
    family.usual.hasAttentionInBias = false;
    family.usual.normsHeads = true;
    family.sizes = llamaSizes<151936, 32768, 22016, 128>();
    family.flags.push_back({&Config::hasAttentionInBias, "attention_bias"});
    family.flags.push_back({&Config::hasAttentionOutBias, "attention_bias"});
    family.layers["blocks.#.attention.queries"] = {"model.layers.#.self_attn.q_norm"};
    family.layers["blocks.#.attention.keys"] = {"model.layers.#.self_attn.k_norm"};
    return family;
}

} // namespace icl::lm
