#pragma once

#include "core/math/random.h"
#include "core/tasks/prompt_format.h"
#include "core/transformer/decoder.h"

// Ways to look at a real model's attention. Each sets the decoder's hooks for its own passes, and
// leaves the heads of `silenced` silent.
namespace icl::lm {

using Heads = std::set<HeadId>;

/// Returns each head's attention on one text, layer by layer, with a column for each reader.
std::vector<Matrix> attentionOn(Decoder& decoder, const Tokens& text, const Heads& silenced);

/// Returns, for each prompt, its last token's attention as a mean over all heads that are heard:
/// first on the first token, and then on the rest of each of the prompt's parts.
std::vector<std::vector<double>> attentionByPart(Decoder& decoder, std::span<const Prompt> prompts,
                                                 const Heads& silenced);

/// A start token, and then random tokens given twice (Olsson et al., 2022).
class RepeatedText {
public:
    struct Reading {
        std::vector<double> losses; ///< Each token after the start has one.
        /// Each head has its mean attention to the token after the previous copy, layer by layer.
        std::vector<double> inductionScores;

        /// Leaves out the second copy's first token, since nothing yet tells that it repeats.
        double repeatLoss() const;
    };

    RepeatedText(Token start, Token vocabulary, Count length, Random random);

    Reading read(Decoder& decoder, const Heads& silenced) const;

private:
    Tokens tokens_;
};

/// Returns as many other heads as `silenced` has, drawn from the same layers where those have
/// room. None of them is among `spared`.
Heads controlHeads(const Config& config, const Heads& silenced, const Heads& spared, Random random);

} // namespace icl::lm
