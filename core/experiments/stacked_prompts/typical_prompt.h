#pragma once

#include "core/lab/figure.h"
#include "core/worlds/topics/attention/stacked_prompt.h"

namespace icl {

/// Draws one prompt in words, with what the model predicts without its examples and with them. Of
/// several prompts that are drawn, it is the first with the commonest outcome.
Figure typicalPromptFigure(const ValueMatrix& values, const PromptTrials& prompts,
                           const Workers& workers);

} // namespace icl
