#include "core/tasks/prompt_format.h"

#include "core/base/strings.h"
#include "core/tasks/spelling.h"

namespace icl::lm {

Count PromptFormat::limitBeside(Count taken) const {
    return keepsEnd || longestExample == 0 ? window - taken
                                           : std::min(longestExample, window - taken);
}

void PromptFormat::refuseOption(const std::string& option, Count taken) const {
    throw InputError(
        (limitBeside(taken) < window - taken
             ? Text::tr("The option “%1” leaves no room for an input, in the %2 "
                        "tokens that an example may have. Raise longest_example.")
         : wording->pattern
             ? Text::tr("With the template and the instruction, the option “%1” leaves "
                        "no room for an input in the model's window. Shorten them.")
             : Text::tr("The option “%1” leaves no room for an input, in the %2 "
                        "tokens that an example may have. Shorten it."))
            .arg(excerpt(option))
            .arg(limitBeside(taken)));
}

void PromptFormat::shorten(Tokens& input, Count count) const {
    const Count kept = std::ssize(input) - count;
    // A question may stand before a long passage or after it, so both ends are worth keeping.
    const auto first = input.begin() + (keepsEnd ? 0 : longestExample > 0 ? kept : kept / 2);
    input.erase(first, first + count);
}

Query PromptFormat::pieces(std::string_view input, std::span<const std::string> options,
                           bool isFirst) const {
    // One piece leads an example, and the other follows it.
    const auto encode = [&](std::string_view text, bool leads) {
        const std::string bare(bareText(text));
        if (leads && isFirst)
            return tokenizer->encode(bare);
        return tokenizer->encodeFollowing((!usesNewlines ? " " : leads ? "\n\n\n" : "\n") + bare);
    };
    const Tokens opening = isFirst && opens ? tokenizer->opening() : Tokens();
    const Count limit = limitBeside(std::ssize(opening));
    Count room = limit;
    std::vector<Tokens> labels;
    for (const std::string& option : options) {
        labels.push_back(encode(wording->wordFor(option), isChannel));
        room = std::min(room, limit - std::max<Count>(1, std::ssize(labels.back())));
        if (room < 1)
            refuseOption(option, std::ssize(opening));
    }
    Tokens text = encode(input, !isChannel);
    const Count excess = std::ssize(text) - room;
    if (excess > 0)
        shorten(text, excess);
    Query all;
    for (const Tokens& label : labels) {
        Completion& own = all.emplace_back(
            Completion{isChannel ? label : text, isChannel ? text : label, excess > 0});
        own.context.insert(own.context.begin(), opening.begin(), opening.end());
    }
    return all;
}

Query PromptFormat::query(const Example& row, const Options& options, bool isFirst) const {
    Query all = wording->pattern ? templatedQuery(row, options, isFirst)
                                 : pieces(row.input, options, isFirst);
    for (Completion& option : all) {
        if (option.context.empty())
            option.context = {start};
    }
    return all;
}

Completion PromptFormat::completion(const Example& example, bool isFirst) const {
    return query(example, {example.label()}, isFirst)[0];
}

Demonstrations PromptFormat::demonstrations(const Examples& examples, Count room) const {
    PromptFormat cutting = *this;
    cutting.keepsEnd = false;
    if (wording->pattern)
        return cutting.templatedDemonstrations(examples, room);
    const auto prepended = [&](const Example& example, bool isFirst, const Tokens& rest) {
        Completion own = cutting.pieces(example.input, {&example.label(), 1}, isFirst)[0];
        own.context.insert(own.context.end(), own.answer.begin(), own.answer.end());
        own.context.insert(own.context.end(), rest.begin(), rest.end());
        return own.context;
    };
    // This goes from the last backwards. The first has no separator, so it is tokenised both ways.
    Demonstrations kept;
    Tokens rest;
    for (Count used = 1; used <= std::ssize(examples) && std::ssize(rest) + room < window; ++used) {
        const Example& example = *examples[examples.size() - used];
        if (Tokens whole = prepended(example, true, rest); std::ssize(whole) + room <= window)
            kept = {std::move(whole), used};
        rest = prepended(example, false, rest);
    }
    return kept;
}

PromptFormat PromptFormat::after(const Demonstrations& shown) const {
    PromptFormat following = *this;
    following.lead = shown.rest;
    following.leadIsFirst = shown.tokens.empty();
    return following;
}

Completion PromptFormat::completion(Examples examples) const {
    const Example& last = *examples.back();
    examples.pop_back();
    const Demonstrations shown = demonstrations(examples, completion(last, false).size());
    Completion whole = after(shown).completion(last, shown.used == 0);
    whole.context.insert(whole.context.begin(), shown.tokens.begin(), shown.tokens.end());
    return whole;
}

Prompt PromptFormat::prompt(Examples examples) const {
    const Completion whole = completion(examples);
    Prompt made{whole.context};
    if (isChannel)
        made.tokens.insert(made.tokens.end(), whole.answer.begin(), whole.answer.end());
    const Count room = completion(*examples.back(), false).size();
    examples.pop_back();
    examples.erase(examples.begin(), examples.end() - demonstrations(examples, room).used);
    if (wording->pattern) {
        made.ends = templatedEnds(examples, made.tokens);
    } else {
        PromptFormat cutting = *this;
        cutting.keepsEnd = false;
        made.ends = {0};
        for (const Example* example : examples) {
            const Query own =
                cutting.pieces(example->input, {&example->label(), 1}, made.ends.size() == 1);
            made.ends.push_back(made.ends.back() + own[0].size());
        }
    }
    made.ends.push_back(std::ssize(made.tokens));
    return made;
}

bool PromptFormat::endsAnswersByLine() const {
    if (!wording->pattern)
        return usesNewlines;
    // An answer is compared without its closing punctuation.
    const std::string following = pattern().ending() + wording->joiner;
    const std::size_t next = following.find_first_not_of(" .,;:!?");
    return next != std::string::npos && following[next] == '\n';
}

Count longestOf(std::span<const Query> queries) {
    Count longest = 0;
    for (const Query& query : queries) {
        for (const Completion& option : query)
            longest = std::max(longest, option.size());
    }
    return longest;
}

} // namespace icl::lm
