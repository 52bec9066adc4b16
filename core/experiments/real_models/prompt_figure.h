#pragma once

#include "core/lab/figure.h"
#include "core/tasks/prompt_format.h"

// A page shows its prompt as the model read it, by decoding the very tokens.
namespace icl::jobs {

/// Labels that all rows share may always be seen, but other answers are part of a row's text.
enum class Hiding { None, Inputs, InputsAndAnswers };

/// Returns valid UTF-8, with U+FFFD for a part of a character.
std::string textOfTokens(const lm::Tokenizer& tokenizer, std::span<const lm::Token> tokens);
/// Returns a copy with dots for what is hidden.
lm::Example masked(lm::Example example, Hiding hiding);
/// The last example is the query.
Figure promptFigure(const std::string& id, const lm::PromptFormat& format, lm::Examples examples,
                    Hiding hiding);

} // namespace icl::jobs
