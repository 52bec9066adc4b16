#include "core/tasks/open_answers.h"

#include "core/base/strings.h"
#include "core/tasks/spelling.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace icl::lm {
namespace {

/// Splits at white space. Bytes that are not UTF-8 become U+FFFD.
std::vector<std::string> wordsOf(std::string_view text) {
    const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    std::vector<std::string> words;
    for (int start = 0, end = 0; end <= letters.length(); ++end) {
        if (end < letters.length() && u_isUWhiteSpace(letters[end]) == 0)
            continue;
        if (end > start)
            letters.tempSubStringBetween(start, end).toUTF8String(words.emplace_back());
        start = end + 1;
    }
    return words;
}

std::string firstWords(std::vector<std::string> words, std::size_t count) {
    words.resize(std::min(count, words.size()));
    return join(words, " ");
}

} // namespace

std::string answerKey(std::string_view answer) {
    std::vector<std::string> words = wordsOf(answer);
    std::transform(words.begin(), words.end(), words.begin(), textKey);
    const std::string whole = join(words, " ");
    std::string_view key = whole;
    for (std::size_t before = 0; std::exchange(before, key.size()) != key.size();) {
        for (const std::string_view mark : {".", ",", ";", ":", "!", "?", "。", " "}) {
            if (key.ends_with(mark))
                key.remove_suffix(mark.size());
        }
    }
    return key.empty() ? whole : std::string(key);
}

OpenQuery::OpenQuery(PromptFormat format, const Example& row, bool isFirst)
    : tokenizer_(format.tokenizer), accepted_(row.options.get()), end_(format.start),
      takesLine_(format.endsAnswersByLine()) {
    format.window -= spareTokens;
    const Query all = format.query(row, *accepted_, isFirst);
    longest_ =
        *std::max_element(all.begin(), all.end(), [](const Completion& a, const Completion& b) {
            return a.size() < b.size();
        });
    for (const std::string& answer : *accepted_) {
        mostWords_ = std::max(mostWords_, wordsOf(answer).size());
        spansLines_ = spansLines_ || bareText(answer).find('\n') != std::string_view::npos;
    }
    takesLine_ = takesLine_ && !spansLines_;
}

double OpenQuery::operations(const Config& config, Count shown) const {
    const auto size = static_cast<double>(longest_.size());
    const double passes = std::min(16.0, static_cast<double>(longest_.answer.size()) + 1);
    return passes * config.operations(size, static_cast<double>(shown) + size / 2, 1);
}

OpenQuery::Words OpenQuery::wordsIn(const Tokens& written) const {
    const auto end = std::find(written.begin(), written.end(), end_);
    std::string text;
    for (const Token token : std::span(written.begin(), end))
        text += tokenizer_->bytes(token);
    const std::size_t lineEnd =
        spansLines_ ? std::string::npos : text.find('\n', text.find_first_not_of(" \t\r\n"));
    return {wordsOf(text.substr(0, lineEnd)), end != written.end() || lineEnd != std::string::npos};
}

std::string OpenQuery::answerIn(const Tokens& written) const {
    const std::vector<std::string> words = wordsIn(written).all;
    if (takesLine_)
        return join(words, " ");
    std::size_t matched = 0;
    for (const std::string& answer : *accepted_) {
        if (const std::size_t count = wordsOf(answer).size();
            answerKey(firstWords(words, count)) == answerKey(answer))
            matched = std::max(matched, count);
    }
    return firstWords(words, matched > 0 ? matched : mostWords_);
}

bool OpenQuery::isSettledBy(const Tokens& written) const {
    const Words words = wordsIn(written);
    if (words.areOver || std::ssize(longest_.context) + std::ssize(written) >= size() ||
        (!takesLine_ && words.all.size() > mostWords_))
        return true;
    // A long answer that has gone wrong is written only far enough to show how.
    constexpr std::size_t enoughWords = 8;
    if (words.all.size() <= enoughWords)
        return false;
    const std::string begun = answerKey(firstWords(words.all, words.all.size() - 1));
    return std::none_of(accepted_->begin(), accepted_->end(), [&](const std::string& answer) {
        return answerKey(answer).starts_with(begun);
    });
}

std::vector<Tokens> writeAnswers(Decoder& decoder, const KvCache& prefix,
                                 std::span<const OpenQuery> queries) {
    std::vector<Tokens> written(queries.size());
    std::vector<std::size_t> unsettled(queries.size());
    std::iota(unsettled.begin(), unsettled.end(), 0);
    while (!unsettled.empty()) {
        Batch batch;
        for (const std::size_t query : unsettled) {
            const int context = batch.add(queries[query].longest().context);
            batch.wantEnd(written[query].empty() ? context : batch.add(written[query], context));
        }
        const Tokens next = decoder.head().likeliest(decoder.states(batch, prefix));
        for (std::size_t state = 0; state < unsettled.size(); ++state)
            written[unsettled[state]].push_back(next[state]);
        std::erase_if(unsettled, [&](std::size_t query) {
            return queries[query].isSettledBy(written[query]);
        });
    }
    return written;
}

} // namespace icl::lm
