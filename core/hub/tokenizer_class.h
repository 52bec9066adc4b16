#pragma once

#include "core/hub/tokenizer_parts.h"

// The classes that AutoTokenizer chooses among. Only core's sources include this.
namespace icl::hub {

/// `Backend` takes tokenizer.json as it stands. Each of the others builds its own pipeline around
/// that file's vocabulary and merges.
enum class TokenizerClass { Backend, Gpt2, GptNeoX, Qwen2, Llama };

/// The trees are tokenizer_config.json, config.json and tokenizer.json. Throws a LackingPart.
TokenizerClass tokenizerClassOf(const JsonTree& settings, const JsonTree& config,
                                const JsonTree& combined);

/// Replaces the parts that the class does not take from its files.
void buildPipeline(TokenizerClass kind, const JsonTree& settings, lm::Tokenizer::Definition& parts);

/// Returns the class's special tokens by their roles, for settings that leave a role out.
JsonTree usualRoles(TokenizerClass kind);

} // namespace icl::hub
