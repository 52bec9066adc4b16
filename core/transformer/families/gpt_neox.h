#pragma once

#include "core/transformer/family.h"

namespace icl::lm {

/// GPT-NeoX (Black et al., 2022), which the Pythia models are.
inline Family gptNeoXFamily() {
    return {.name = "GPT-NeoX",
            .type = "gpt_neox",
            .architecture = "GPTNeoXForCausalLM",
            .usual = {.tied = false,
                      .hasPositions = false,
                      .activation = {nn::Activation::Curve::ExactGelu},
                      .isParallel = true,
                      .centresKeys = true},
            .sizes = {{&Config::vocabulary, {"vocab_size"}, always<50432>, 256, 1 << 22},
                      {&Config::window, {"max_position_embeddings"}, always<2048>, 8, 1 << 24},
                      {&Config::width, {"hidden_size"}, always<6144>, 1, 1 << 15},
                      {&Config::heads, {"num_attention_heads"}, always<64>, 1, 1 << 10},
                      {&Config::layers, {"num_hidden_layers"}, always<44>, 1, 1 << 10},
                      {&Config::inner, {"intermediate_size"}, always<24576>, 1, 1 << 17}},
            .flags = {{&Config::tied, "tie_word_embeddings"},
                      {&Config::isParallel, "use_parallel_residual"},
                      {&Config::hasAttentionInBias, "attention_bias"},
                      {&Config::hasAttentionOutBias, "attention_bias"}},
            .epsilonKey = "layer_norm_eps",
            .activationKey = "hidden_act",
            .rotaryKeys = {"rotary_emb_base", "rotary_pct", 0.25},
            .prefix = "gpt_neox.",
            .layers = {{"embeddings", {"gpt_neox.embed_in"}},
                       {"blocks.#.attention.norm", {"gpt_neox.layers.#.input_layernorm"}},
                       {"blocks.#.attention.in", {"gpt_neox.layers.#.attention.query_key_value"}},
                       {"blocks.#.attention.out", {"gpt_neox.layers.#.attention.dense"}},
                       {"blocks.#.mlp.norm", {"gpt_neox.layers.#.post_attention_layernorm"}},
                       {"blocks.#.mlp.in", {"gpt_neox.layers.#.mlp.dense_h_to_4h"}},
                       {"blocks.#.mlp.out", {"gpt_neox.layers.#.mlp.dense_4h_to_h"}},
                       {"norm", {"gpt_neox.final_layer_norm"}},
                       {"head", {"embed_out"}}},
            .interleavesHeads = true};
}

} // namespace icl::lm
