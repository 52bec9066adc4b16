#include "core/hub/tokenizer_class.h"

#include <map>

namespace icl::hub {

TokenizerClass tokenizerClassOf(const JsonTree& settings, const JsonTree& config,
                                const JsonTree& combined) {
    using enum TokenizerClass;
    const JsonTree& code = memberOf(settings, "auto_map");
    if (code.is_array() || code.contains("AutoTokenizer"))
        throw LackingPart("auto_map");
    if (settings.contains("fast_tokenizer_files"))
        throw LackingPart("fast_tokenizer_files");
    const JsonTree& type = memberOf(config, "model_type");
    // Many Qwen2 models name a wrong class, so transformers does not ask them.
    if (type == "qwen2")
        return Qwen2;
    JsonTree given = memberOf(settings, "tokenizer_class");
    if (given.is_null())
        given = memberOf(config, "tokenizer_class");
    if (given.is_null())
        return type == "llama"      ? Backend
               : type == "gpt_neox" ? GptNeoX
               : type == "qwen3"    ? Qwen2
                                    : Gpt2;

    static const std::map<std::string, TokenizerClass> known{
        {"TokenizersBackend", Backend}, {"PreTrainedTokenizer", Backend},
        {"GPT2Tokenizer", Gpt2},        {"GPTNeoXTokenizer", GptNeoX},
        {"Qwen2Tokenizer", Qwen2},      {"LlamaTokenizer", Llama}};
    const std::string name = given;
    const auto found = known.find(name.ends_with("Fast") ? name.substr(0, name.size() - 4) : name);
    if (found == known.end())
        throw LackingPart("tokenizer_class " + name);
    return found->second == Llama && isByteLevel(combined) ? Backend : found->second;
}

void buildPipeline(TokenizerClass kind, const JsonTree& settings,
                   lm::Tokenizer::Definition& parts) {
    if (kind == TokenizerClass::Backend)
        return;
    const JsonTree& addsSpace = memberOf(settings, "add_prefix_space");
    parts = {.vocabulary = std::move(parts.vocabulary),
             .merges = std::move(parts.merges),
             .opening = std::move(parts.opening),
             .prefix = addsSpace == true ? Prefix::Always : Prefix::Never};
    if (kind == TokenizerClass::GptNeoX) {
        parts.normalizers = {{lm::Normalizer::Kind::Nfc}};
        parts.opening.clear();
    } else if (kind == TokenizerClass::Qwen2) {
        parts.normalizers = {{lm::Normalizer::Kind::Nfc}};
        parts.splits = {patternOf(R"((?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N})"
                                  R"(| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+)")};
        parts.cutsWords = false;
    } else if (kind == TokenizerClass::Llama) {
        parts.prefix = addsSpace == false                     ? Prefix::Never
                       : memberOf(settings, "legacy") == true ? Prefix::Always
                                                              : Prefix::First;
        parts.cutsWords = false;
        parts.isByteLevel = false;
        parts.marksSpaces = true;
    }
}

JsonTree usualRoles(TokenizerClass kind) {
    const std::string end = "<|endoftext|>";
    switch (kind) {
    case TokenizerClass::Gpt2:
        return {{"bos_token", end}, {"eos_token", end}, {"unk_token", end}};
    case TokenizerClass::GptNeoX:
        return {{"bos_token", end},
                {"eos_token", end},
                {"unk_token", end},
                {"pad_token", "<|padding|>"}};
    case TokenizerClass::Qwen2:
        return {{"eos_token", end}, {"unk_token", end}, {"pad_token", end}};
    case TokenizerClass::Llama:
        return {{"bos_token", "<s>"}, {"eos_token", "</s>"}, {"unk_token", "<unk>"}};
    case TokenizerClass::Backend:
        break;
    }
    return JsonTree::object();
}

} // namespace icl::hub
