#pragma once

#include "core/transformer/family.h"

namespace icl::lm {

/// GPT-2 (Radford et al., 2019).
inline Family gpt2Family() {
    return {.name = "GPT-2",
            .type = "gpt2",
            .architecture = "GPT2LMHeadModel",
            .sizes = {{&Config::vocabulary, {"vocab_size"}, always<50257>, 256, 1 << 22},
                      {&Config::window,
                       {"max_position_embeddings", "n_positions"},
                       always<1024>,
                       8,
                       1 << 16},
                      {&Config::width, {"hidden_size", "n_embd"}, always<768>, 1, 1 << 15},
                      {&Config::heads, {"num_attention_heads", "n_head"}, always<12>, 1, 1 << 10},
                      {&Config::layers, {"num_hidden_layers", "n_layer"}, always<12>, 1, 1 << 10},
                      {&Config::inner,
                       {"n_inner"},
                       [](const Config& earlier) { return 4 * earlier.width; },
                       1,
                       1 << 17}},
            .flags = {{&Config::tied, "tie_word_embeddings"},
                      {&Config::scalesByHeadWidth, "scale_attn_weights"},
                      {&Config::scalesByDepth, "scale_attn_by_inverse_layer_idx"}},
            .epsilonKey = "layer_norm_epsilon",
            .activationKey = "activation_function",
            .refusedKeys = {"add_cross_attention", "pruned_heads"},
            .startToken = 50256,
            .prefix = "transformer.",
            .layers = {{"embeddings", {"transformer.wte"}},
                       {"positions", {"transformer.wpe"}},
                       {"blocks.#.attention.norm", {"transformer.h.#.ln_1"}},
                       {"blocks.#.attention.in", {"transformer.h.#.attn.c_attn"}},
                       {"blocks.#.attention.out", {"transformer.h.#.attn.c_proj"}},
                       {"blocks.#.mlp.norm", {"transformer.h.#.ln_2"}},
                       {"blocks.#.mlp.in", {"transformer.h.#.mlp.c_fc"}},
                       {"blocks.#.mlp.out", {"transformer.h.#.mlp.c_proj"}},
                       {"norm", {"transformer.ln_f"}},
                       {"head", {"lm_head"}}},
            .hasInputsFirst = true};
}

} // namespace icl::lm
