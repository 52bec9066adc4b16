#pragma once

#include "core/transformer/family.h"

namespace icl::lm {

/// Returns the sizes of Llama and its heirs, who differ only in these defaults.
template <Index Vocabulary, Index Window, Index Inner, Index HeadWidth>
std::vector<Family::Size> llamaSizes() {
    return {{&Config::vocabulary, {"vocab_size"}, always<Vocabulary>, 256, 1 << 22},
            {&Config::window, {"max_position_embeddings"}, always<Window>, 8, 1 << 24},
            {&Config::width, {"hidden_size"}, always<4096>, 1, 1 << 15},
            {&Config::ownHeadWidth, {"head_dim"}, always<HeadWidth>, 0, 1 << 12},
            {&Config::heads, {"num_attention_heads"}, always<32>, 1, 1 << 10},
            {&Config::ownKeyHeads,
             {"num_key_value_heads"},
             [](const Config& earlier) { return earlier.heads; },
             1,
             1 << 10},
            {&Config::layers, {"num_hidden_layers"}, always<32>, 1, 1 << 10},
            {&Config::inner, {"intermediate_size"}, always<Inner>, 1, 1 << 17}};
}

/// Llama (Touvron et al., 2023), and the models that are saved as one, such as SmolLM2.
inline Family llamaFamily() {
    return {.name = "Llama",
            .type = "llama",
            .architecture = "LlamaForCausalLM",
            .usual = {.epsilon = 1e-6F,
                      .tied = false,
                      .hasPositions = false,
                      .normKind = nn::NormKind::Rms,
                      .activation = {nn::Activation::Curve::Silu, true},
                      .hasAttentionInBias = false,
                      .hasAttentionOutBias = false,
                      .hasMlpBiases = false},
            .sizes = llamaSizes<32000, 2048, 11008, 0>(),
            .flags = {{&Config::tied, "tie_word_embeddings"},
                      {&Config::hasAttentionInBias, "attention_bias"},
                      {&Config::hasAttentionOutBias, "attention_bias"},
                      {&Config::hasMlpBiases, "mlp_bias"}},
            .epsilonKey = "rms_norm_eps",
            .activationKey = "hidden_act",
            .rotaryKeys = {"rope_theta", "partial_rotary_factor"},
            .startToken = 1,
            .prefix = "model.",
            .layers = {
                {"embeddings", {"model.embed_tokens"}},
                {"blocks.#.attention.norm", {"model.layers.#.input_layernorm"}},
                {"blocks.#.attention.in",
                 {"model.layers.#.self_attn.q_proj", "model.layers.#.self_attn.k_proj",
                  "model.layers.#.self_attn.v_proj"}},
                {"blocks.#.attention.out", {"model.layers.#.self_attn.o_proj"}},
                {"blocks.#.mlp.norm", {"model.layers.#.post_attention_layernorm"}},
                {"blocks.#.mlp.in", {"model.layers.#.mlp.gate_proj", "model.layers.#.mlp.up_proj"}},
                {"blocks.#.mlp.out", {"model.layers.#.mlp.down_proj"}},
                {"norm", {"model.norm"}},
                {"head", {"lm_head"}}}};
}

} // namespace icl::lm
