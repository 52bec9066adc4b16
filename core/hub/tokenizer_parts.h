#pragma once

#include "core/hub/json_parts.h"
#include "core/transformer/tokenizer.h"

// The parts of a tokenizer.json. Only core's sources include this.
namespace icl::hub {

using Prefix = lm::Tokenizer::Prefix;

/// Reads all of a tokenizer.json but its added tokens. A damaged part throws std::invalid_argument,
/// or one of JSON's exceptions.
lm::Tokenizer::Definition tokenizerParts(const JsonTree& file);
bool isByteLevel(const JsonTree& file);
/// Throws a LackingPart for an expression that the lab cannot read as tokenizers does.
lm::Pattern patternOf(const std::string& expression);
std::pair<std::string, std::string> mergeOf(std::string_view line);

/// These throw std::invalid_argument at a number that no token can have.
lm::Token tokenOf(const JsonTree& number);
std::unordered_map<std::string, lm::Token> vocabularyOf(const JsonTree& object);

} // namespace icl::hub
