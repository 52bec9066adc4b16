#pragma once

#include "core/tasks/prompt_format.h"
#include "core/transformer/decoder.h"

// Questions with no options. The model writes its likeliest token again and again, and what it has
// written is compared with the accepted answers.
namespace icl::lm {

/// The key is equal for answers that differ only in case, white space or closing punctuation.
std::string answerKey(std::string_view answer);

class OpenQuery {
public:
    /// It refers to `row`. The format must be direct.
    OpenQuery(PromptFormat format, const Example& row, bool isFirst);

    const Completion& longest() const { return longest_; }
    /// Returns the tokens that the model writes after.
    Tokens& context() { return longest_.context; }
    const Options& accepted() const { return *accepted_; }
    /// Returns whether its answer is all of a line.
    bool takesLine() const { return takesLine_; }
    /// Returns the most tokens that it takes up, with those that the model may write.
    Count size() const { return longest_.size() + spareTokens; }
    /// Estimates the work after `shown` tokens of demonstrations.
    double operations(const Config& config, Count shown) const;

    /// Returns the answer in what was written, as valid UTF-8. It ends at a line break or at the
    /// end of the text. Where only spaces join the examples, nothing marks its end, so it has as
    /// many words as the accepted answer that it is compared with.
    std::string answerIn(const Tokens& written) const;
    /// Returns whether more tokens could not change the verdict.
    bool isSettledBy(const Tokens& written) const;

private:
    /// These allow for white space and another spelling, and show that the last word is over.
    static constexpr Count spareTokens = 4;

    struct Words {
        std::vector<std::string> all;
        bool areOver = false;
    };
    Words wordsIn(const Tokens& written) const;

    const Tokenizer* tokenizer_;
    const Options* accepted_;
    Token end_;
    bool takesLine_;
    bool spansLines_ = false; ///< Some accepted answer has several lines.
    std::size_t mostWords_ = 1;
    Completion longest_;
};

/// Returns the greedy continuation of each query, as far as it takes to settle it.
std::vector<Tokens> writeAnswers(Decoder& decoder, const KvCache& prefix,
                                 std::span<const OpenQuery> queries);

} // namespace icl::lm
