#include "core/tasks/prompt_format.h"
#include "core/tasks/spelling.h"

#include <algorithm>

namespace icl::lm {
namespace {

/// Tokens may merge or part where two texts meet, so their sizes add up only to within this.
constexpr Count junctionSlack = 2;

std::string decoded(const Tokenizer& tokenizer, const Tokens& tokens) {
    std::string text;
    for (const Token token : tokens)
        text += tokenizer.bytes(token);
    return text;
}

/// Returns the place of the last space that follows a visible character, or 0. No token runs on
/// from such a character into a space, so the text before it has the same tokens whatever follows.
std::size_t lastSafeCut(std::string_view text) {
    std::size_t place = text.empty() ? 0 : text.size() - 1;
    while (place > 0 && !(text[place] == ' ' && text[place - 1] > ' ' && text[place - 1] <= '~'))
        --place;
    return place;
}

Count commonStart(const Tokens& first, const Tokens& second) {
    return std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first -
           first.begin();
}

} // namespace

const Template& PromptFormat::pattern() const {
    if (!wording->pattern)
        throw std::logic_error("the format has no template");
    return *wording->pattern;
}

Tokens PromptFormat::encodeText(std::string_view text, bool isFirst) const {
    if (!isFirst)
        return tokenizer->encodeFollowing(text);
    Tokens tokens = tokenizer->encode(text);
    if (opens)
        tokens.insert(tokens.begin(), tokenizer->opening().begin(), tokenizer->opening().end());
    return tokens;
}

PromptFormat::Texts PromptFormat::fittedTexts(const Example& row,
                                              std::span<const std::string> options,
                                              bool& isCut) const {
    if (row.fields.size() != pattern().fields().size())
        throw InputError(Text::tr("A typed example has no field “%1”. Write %2 in the template.")
                             .arg(excerpt(pattern().fields().at(0)))
                             .arg("{text}"));
    Texts texts{pattern().namesText() ? std::string(bareText(row.input)) : ""};
    texts.insert(texts.end(), row.fields.begin(), row.fields.end());
    const Count taken = std::ssize(encodeText(wording->head(), true)) + junctionSlack;
    for (const std::string& option : options) {
        for (;;) {
            const std::string whole =
                pattern().fill(texts, wording->wordFor(option), isChannel).whole();
            const Count excess = std::ssize(tokenizer->encodeFollowing(whole)) - limitBeside(taken);
            if (excess <= 0)
                break;
            std::string& longest = *std::max_element(
                texts.begin(), texts.end(),
                [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
            Tokens tokens = tokenizer->encodeFollowing(longest);
            if (tokens.size() < 2)
                refuseOption(option, taken);
            // Halving at most lets several long fields share the loss.
            shorten(tokens, std::min<Count>(excess, std::ssize(tokens) / 2));
            longest = decoded(*tokenizer, tokens);
            isCut = true;
        }
    }
    return texts;
}

std::string PromptFormat::templatedText(const Example& example) const {
    bool isCut = false;
    return pattern()
        .fill(fittedTexts(example, {&example.label(), 1}, isCut), wording->wordFor(example.label()),
              isChannel)
        .whole();
}

Query PromptFormat::templatedQuery(const Example& row, const Options& options, bool isFirst) const {
    bool isCut = false;
    const Texts texts = fittedTexts(row, options, isCut);
    const std::string before = isFirst ? wording->head() : lead + wording->joiner;
    Query all;
    std::vector<Count> splits;
    for (const std::string& option : options) {
        const Template::Filled filled = pattern().fill(texts, wording->wordFor(option), isChannel);
        const std::string whole = before + filled.before + filled.scored;
        // White space at the end of a context belongs to the answer.
        const std::size_t end = (before + filled.before).find_last_not_of(" \t\r\n") + 1;
        Tokens context = encodeText(whole.substr(0, end), isFirst || leadIsFirst);
        // An open answer is written after the context as it stands, so nothing may merge.
        Tokens tokens = row.isOpen ? context : encodeText(whole, isFirst || leadIsFirst);
        if (row.isOpen) {
            const Tokens answer = tokenizer->encodeFollowing(whole.substr(end));
            tokens.insert(tokens.end(), answer.begin(), answer.end());
        }
        splits.push_back(std::clamp<Count>(commonStart(context, tokens), 0,
                                           std::max<Count>(0, std::ssize(tokens) - 1)));
        all.push_back({std::move(tokens), {}, isCut});
    }
    // Where a label merges with the text before it, all labels are scored from the same place.
    if (!isChannel && !splits.empty())
        splits.assign(splits.size(), *std::min_element(splits.begin(), splits.end()));
    for (std::size_t option = 0; option < all.size(); ++option) {
        Tokens& tokens = all[option].context;
        all[option].answer.assign(tokens.begin() + splits[option], tokens.end());
        tokens.resize(splits[option]);
        if (all[option].answer.empty())
            all[option].answer = {start};
    }
    return all;
}

Demonstrations PromptFormat::templatedDemonstrations(const Examples& examples, Count room) const {
    // This finds all that might fit, from the last backwards, and then drops those that do not.
    Texts texts;
    for (Count size = 0; texts.size() < examples.size() && size + room < window;) {
        texts.insert(texts.begin(), templatedText(*examples[examples.size() - 1 - texts.size()]));
        size += std::ssize(tokenizer->encodeFollowing(texts[0])) - 1;
    }
    for (; !texts.empty(); texts.erase(texts.begin())) {
        const std::string text = wording->head() + join(texts, wording->joiner);
        const std::size_t cut = lastSafeCut(text);
        Demonstrations shown{cut > 0 ? encodeText(text.substr(0, cut), true) : Tokens(),
                             std::ssize(texts), text.substr(cut)};
        const Count size = std::ssize(shown.tokens) + std::ssize(encodeText(shown.rest, cut == 0));
        if (size + junctionSlack + room <= window)
            return shown;
    }
    return {};
}

std::vector<Count> PromptFormat::templatedEnds(const Examples& shown, const Tokens& tokens) const {
    PromptFormat cutting = *this;
    cutting.keepsEnd = false;
    Texts parts{wording->head()};
    for (const Example* example : shown)
        parts.push_back(cutting.templatedText(*example) + wording->joiner);
    // A token belongs to the part that holds its last byte.
    std::vector<Count> ends;
    std::size_t partsEnd = 0;
    std::size_t tokensEnd = 0;
    Count token = 0;
    for (const std::string& part : parts) {
        partsEnd += decoded(*tokenizer, encodeText(part, ends.empty())).size();
        for (; token + 1 < std::ssize(tokens) &&
               tokensEnd + tokenizer->bytes(tokens[token]).size() <= partsEnd;
             ++token)
            tokensEnd += tokenizer->bytes(tokens[token]).size();
        ends.push_back(token);
    }
    return ends;
}

} // namespace icl::lm
