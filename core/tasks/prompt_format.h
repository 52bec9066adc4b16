#pragma once

#include "core/tasks/task.h"
#include "core/tasks/wording.h"
#include "core/transformer/tokenizer.h"

// How examples become tokens. With no template this follows MetaICL (Min et al., 2022), whose
// separators take the place of any white space around an input or a label. A templated prompt has
// the tokens of its whole text.
namespace icl::lm {

/// Tokens to predict, after those that they follow. Neither is empty.
struct Completion {
    Tokens context;
    Tokens answer;
    bool isCut = false; ///< Its input was too long to keep whole.

    Count size() const { return std::ssize(context) + std::ssize(answer); }
};

/// A completion for each option.
using Query = std::vector<Completion>;

struct Demonstrations {
    Tokens tokens;
    Count used = 0; ///< Only this many examples, the last ones, were kept.
    /// A template's last word may merge with what follows, so it is tokenised with each query.
    std::string rest;
};

/// One whole prompt, as the model reads it.
struct Prompt {
    Tokens tokens;
    /// The tokens up to each of these are the instruction, then each example, and last the query.
    std::vector<Count> ends;
};

struct PromptFormat {
    const Tokenizer* tokenizer = nullptr;
    Token start = 0; ///< It precedes a scored token that nothing else would, and it ends a text.
    Count window = 0;
    bool isChannel = false;
    bool usesNewlines = false;
    /// An input loses its end so that its example has at most so many tokens. With 0, it loses its
    /// middle, and only so that its example fits the window.
    Count longestExample = 0;
    /// A typed prompt sets this, since it may fill the window and then loses its start.
    bool keepsEnd = false;
    /// A prompt starts with the tokenizer's opening. If this is false, the caller puts that first.
    bool opens = true;
    std::shared_ptr<const Wording> wording = std::make_shared<const Wording>();
    /// `after` sets these two.
    std::string lead;
    bool leadIsFirst = false;

    /// These throw an InputError if an option leaves no room for an input.
    Query query(const Example& row, const Options& options, bool isFirst) const;
    Completion completion(const Example& example, bool isFirst) const;
    /// Drops whole examples from the start until `room` more tokens fit in the window.
    Demonstrations demonstrations(const Examples& examples, Count room) const;
    /// Returns the format of the queries that follow those demonstrations.
    PromptFormat after(const Demonstrations& shown) const;
    /// Returns the last example's answer, after all the others that fit.
    Completion completion(Examples examples) const;
    /// Returns the last example as a query, after all the others that fit. It ends where a direct
    /// answer would start, or after a channel's input.
    Prompt prompt(Examples examples) const;
    /// Returns whether a line break marks the end of an answer.
    bool endsAnswersByLine() const;

private:
    using Texts = std::vector<std::string>;

    Query pieces(std::string_view input, std::span<const std::string> options, bool isFirst) const;
    /// Returns the most tokens that an example may have, if `taken` go to what precedes it.
    Count limitBeside(Count taken) const;
    [[noreturn]] void refuseOption(const std::string& option, Count taken) const;
    /// Takes `count` tokens out of an input that is too long.
    void shorten(Tokens& input, Count count) const;

    // These are in templated_prompt.cpp.
    const Template& pattern() const;
    /// Returns a row's input and fields, cut so that it fits with any of the options.
    Texts fittedTexts(const Example& row, std::span<const std::string> options, bool& isCut) const;
    std::string templatedText(const Example& example) const;
    Tokens encodeText(std::string_view text, bool isFirst) const;
    Query templatedQuery(const Example& row, const Options& options, bool isFirst) const;
    Demonstrations templatedDemonstrations(const Examples& examples, Count room) const;
    std::vector<Count> templatedEnds(const Examples& shown, const Tokens& tokens) const;
};

Count longestOf(std::span<const Query> queries);

} // namespace icl::lm
