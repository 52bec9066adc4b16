#pragma once

#include "core/lab/datum.h"
#include "core/lab/figure.h"
#include "core/tasks/task.h"
#include "core/transformer/decoder.h"
#include "core/transformer/tokenizer.h"

namespace icl::jobs {

/// A reading is what the model makes of a query, alone or after demonstrations.
struct Reading {
    std::vector<float> next; ///< This holds each token's probability.
    std::vector<double> optionScores;
    Count shownForNext = 0; ///< `next` follows so many demonstrations.

    lm::Tokens likeliest(std::size_t count) const;
    /// Returns the ten likeliest tokens, for a summary.
    Datum top(const lm::Tokenizer& tokenizer) const;
    /// Returns the scores' softmax, which says how the options share the model's belief.
    std::vector<double> optionShares() const;
};

struct Playground {
    lm::Options options;
    lm::Examples shown;
    std::vector<Text> remarks; ///< These end the answers' caption.
    Reading alone;
    Reading helped;

    Figure answersFigure() const;
};

/// Returns each token's probability after these.
std::vector<float> nextAfter(lm::Decoder& decoder, const lm::Tokens& tokens,
                             const lm::KvCache& prefix = {});
Figure nextFigure(const Reading& alone, const Reading& helped, const lm::Tokenizer& tokenizer);
/// Returns a token without its leading space, and a line break as an arrow.
Text tokenWord(const lm::Tokenizer& tokenizer, lm::Token token);

/// Splits a typed line at its last arrow or tab. The second part is empty if it has none.
std::pair<std::string_view, std::string_view> splitAtArrow(std::string_view line);

/// Reads one from each line, as "text => label". Labels that are spellings of one class take the
/// commonest, unless they are among the `listed` answers. Throws an InputError.
std::vector<lm::Example> parseDemonstrations(std::string_view text, const lm::Options& listed);
std::string demonstrationLine(const lm::Example& example);

} // namespace icl::jobs
