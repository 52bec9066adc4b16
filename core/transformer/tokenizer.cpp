#include "core/transformer/tokenizer.h"

#include "core/base/strings.h"

#include <boost/locale/utf.hpp>

#include <queue>
#include <stdexcept>
#include <utility>

namespace icl::lm {
namespace {

namespace utf = boost::locale::utf;

/// A byte is spelled as itself if it is printable, and else as the next character from U+0100.
constexpr std::array<char32_t, 256> byteLetters = [] {
    std::array<char32_t, 256> letters{};
    char32_t spare = 256;
    for (char32_t byte = 0; byte < 256; ++byte)
        letters[byte] = (byte > 32 && byte < 127) || (byte > 160 && byte != 173) ? byte : spare++;
    return letters;
}();

/// Returns the length of the character that `text` starts with, or 0 if it is not UTF-8.
std::size_t characterLength(std::string_view text, utf::code_point& point) {
    const char* next = text.data();
    point = utf::utf_traits<char>::decode(next, text.data() + text.size());
    return point == utf::illegal || point == utf::incomplete ? 0 : next - text.data();
}

/// Returns nothing for an added token, which is written as it is.
std::optional<std::string> unspelled(const std::string& entry) {
    static const std::array<int, 512> byteOf = [] {
        std::array<int, 512> bytes{};
        bytes.fill(-1);
        for (int byte = 0; byte < 256; ++byte)
            bytes[byteLetters[byte]] = byte;
        return bytes;
    }();
    std::string bytes;
    for (std::string_view rest = entry; !rest.empty();) {
        utf::code_point point = 0;
        const std::size_t length = characterLength(rest, point);
        if (length == 0 || point >= byteOf.size() || byteOf[point] < 0)
            return std::nullopt;
        bytes += static_cast<char>(byteOf[point]);
        rest.remove_prefix(length);
    }
    return bytes;
}

std::uint64_t pairKey(Token left, Token right) {
    return static_cast<std::uint64_t>(left) << 32U | static_cast<std::uint32_t>(right);
}

/// Returns the entry that stands for a byte, in either kind of vocabulary.
std::string entryOfByte(int byte, bool isByteLevel) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    if (!isByteLevel)
        return {'<', '0', 'x', digits[byte / 16], digits[byte % 16], '>'};
    std::string entry;
    utf::utf_traits<char>::encode(byteLetters[byte], std::back_inserter(entry));
    return entry;
}

std::string withSpaceMarks(std::string_view text) {
    return Normalizer{Normalizer::Kind::Replace, std::string(Tokenizer::spaceMark), " "}.apply(
        text, false);
}

std::string withoutSpaceMarks(std::string_view text) {
    return Normalizer{Normalizer::Kind::Replace, " ", std::string(Tokenizer::spaceMark)}.apply(
        text, false);
}

/// This is GPT-2's rule for words.
constexpr std::string_view wordPattern =
    R"('(?:[stmd]|re|ve|ll)| ?\p{L}++| ?\p{N}++| ?[^\s\p{L}\p{N}]++|\s+(?!\S)|\s)";

constexpr Token noToken = -1;

} // namespace

Tokenizer::Tokenizer(const Definition& definition)
    : normalizers_(definition.normalizers), splits_(definition.splits),
      words_(definition.cutsWords ? Pattern::of(wordPattern) : std::nullopt),
      opening_(definition.opening), prefix_(definition.prefix),
      marksSpaces_(definition.marksSpaces), rows_(definition.rows) {
    const auto record = [&](const std::string& entry, Token token, std::string bytes) {
        if (token < 0 || token >= mostTokens || entry.empty())
            throw std::invalid_argument(entry);
        bytes_.resize(std::max<std::size_t>(bytes_.size(), token + 1));
        bytes_[token] = std::move(bytes);
    };
    for (const auto& [entry, token] : definition.vocabulary) {
        const std::optional<std::string> word = definition.isByteLevel ? unspelled(entry) : entry;
        record(entry, token,
               definition.isByteLevel ? word.value_or(entry) : withoutSpaceMarks(entry));
        if (definition.ignoresMerges && word)
            wholeWords_[*word] = token;
        if (utf::code_point point = 0;
            !definition.isByteLevel && characterLength(entry, point) == entry.size())
            ofLetter_[point] = token;
    }
    for (AddedToken added : definition.added) {
        record(added.content, added.token, added.content);
        if (added.isNormalized)
            added.content = normalized(added.content, false);
        (added.isNormalized ? afterNormalizing_ : beforeNormalizing_)
            .add(added, added.isSpecial && definition.splitsSpecial);
    }
    for (const Token token : opening_) {
        if (token < 0 || token >= rows_)
            throw std::invalid_argument("bos_token");
    }

    const auto find = [&](const std::string& entry) {
        const auto found = definition.vocabulary.find(entry);
        if (found == definition.vocabulary.end())
            throw std::invalid_argument(entry);
        return found->second;
    };
    for (int byte = 0; byte < 256; ++byte) {
        const std::string entry = entryOfByte(byte, definition.isByteLevel);
        // Some byte-level vocabularies leave out rare bytes, which a text then loses.
        const bool isNeeded = !definition.isByteLevel || (byte >= ' ' && byte <= '~');
        ofByte_[byte] = isNeeded || definition.vocabulary.contains(entry) ? find(entry) : noToken;
        if (ofByte_[byte] != noToken)
            bytes_[ofByte_[byte]] = {static_cast<char>(byte)};
    }
    int rank = 0;
    merges_.reserve(definition.merges.size());
    for (const auto& [left, right] : definition.merges)
        merges_[pairKey(find(left), find(right))] = {rank++, find(left + right)};
}

Tokens Tokenizer::encode(std::string_view text) const {
    return encodePiece(text, false);
}

Tokens Tokenizer::encodeFollowing(std::string_view text) const {
    return encodePiece(text, true);
}

Tokens Tokenizer::encodePiece(std::string_view text, bool continues) const {
    Tokens tokens;
    std::size_t start = 0;
    for (std::size_t place = 0; place < text.size();) {
        utf::code_point point = 0;
        if (const std::size_t length = characterLength(text.substr(place), point); length > 0) {
            place += length;
            continue;
        }
        encodeUtf8(text.substr(start, place - start), continues || start > 0, tokens);
        if (const Token token = ofByte_[static_cast<unsigned char>(text[place])]; token != noToken)
            tokens.push_back(token);
        start = ++place;
    }
    encodeUtf8(text.substr(start), continues || start > 0, tokens);
    for (const Token token : tokens) {
        if (token >= rows_)
            throw InputError(Text::tr("The text has “%1”, a token that the tokenizer knows and the "
                                      "model does not. Remove it, or choose another model.")
                                 .arg(excerpt(bytes(token))));
    }
    return tokens;
}

void Tokenizer::encodeUtf8(std::string_view text, bool continues, Tokens& tokens) const {
    beforeNormalizing_.cut(text, tokens, [&](std::string_view raw, bool isFirst) {
        afterNormalizing_.cut(
            normalized(raw, continues && isFirst), tokens,
            [&](std::string_view piece, bool isStart) {
                const Place start = continues ? Place::Continuing : Place::First;
                encodeNormalized(piece, isFirst && isStart ? start : Place::AfterToken, tokens);
            });
    });
}

std::string Tokenizer::normalized(std::string_view text, bool continues) const {
    std::string out(text);
    for (const Normalizer& step : normalizers_)
        out = step.apply(out, continues);
    return out;
}

void Tokenizer::encodeNormalized(std::string_view text, Place place, Tokens& tokens) const {
    std::vector<std::string_view> parts{text};
    for (const Pattern& pattern : splits_) {
        for (const std::string_view part : std::exchange(parts, {}))
            pattern.cut(part, parts);
    }
    for (const std::string_view part : parts) {
        const Place own = part.data() == text.data() ? place : Place::AfterToken;
        const bool wantsSpace = prefix_ == Prefix::Always
                                    ? own != Place::Continuing
                                    : prefix_ == Prefix::First && own == Place::First;
        const bool hasSpace =
            part.starts_with(' ') || (marksSpaces_ && part.starts_with(spaceMark));
        std::string spaced = (wantsSpace && !hasSpace ? " " : "") + std::string(part);
        if (marksSpaces_)
            spaced = withSpaceMarks(spaced);
        std::vector<std::string_view> words;
        if (words_)
            words_->cut(spaced, words);
        else
            words.emplace_back(spaced);
        for (const std::string_view word : words)
            encodeWord(word, tokens);
    }
}

Tokens Tokenizer::lettersOf(std::string_view word) const {
    Tokens letters;
    while (!word.empty()) {
        utf::code_point point = 0;
        const std::size_t length = ofLetter_.empty() ? 0 : characterLength(word, point);
        const auto letter = length == 0 ? ofLetter_.end() : ofLetter_.find(point);
        const bool isKnown = letter != ofLetter_.end();
        if (const Token token =
                isKnown ? letter->second : ofByte_[static_cast<unsigned char>(word[0])];
            token != noToken)
            letters.push_back(token);
        word.remove_prefix(isKnown ? length : 1);
    }
    return letters;
}

void Tokenizer::encodeWord(std::string_view word, Tokens& tokens) const {
    if (const auto whole = wholeWords_.find(std::string(word)); whole != wholeWords_.end())
        return tokens.push_back(whole->second);
    // The parts are a linked list, and a heap holds their pairs by rank and then by place.
    struct Part {
        Token token;
        int previous;
        int next;
    };
    const Tokens letters = lettersOf(word);
    const int end = static_cast<int>(letters.size());
    std::vector<Part> parts;
    parts.reserve(end);
    for (int place = 0; place < end; ++place)
        parts.push_back({letters[place], place - 1, place + 1});
    const auto mergeAt = [&](int place) -> const Merge* {
        if (place < 0 || parts[place].token == noToken || parts[place].next == end)
            return nullptr;
        const auto found =
            merges_.find(pairKey(parts[place].token, parts[parts[place].next].token));
        return found == merges_.end() ? nullptr : &found->second;
    };
    using Candidate = std::pair<int, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    const auto consider = [&](int place) {
        if (const Merge* const merge = mergeAt(place))
            candidates.emplace(merge->rank, place);
    };
    for (int place = 0; place < end; ++place)
        consider(place);
    while (!candidates.empty()) {
        const auto [rank, place] = candidates.top();
        candidates.pop();
        const Merge* const merge = mergeAt(place);
        if (merge == nullptr || merge->rank != rank)
            continue; // One of its halves has been merged since.
        Part& right = parts[parts[place].next];
        parts[place].token = merge->merged;
        parts[place].next = right.next;
        right.token = noToken;
        if (right.next != end)
            parts[right.next].previous = place;
        consider(parts[place].previous);
        consider(place);
    }
    for (int place = 0; place != end; place = parts[place].next)
        tokens.push_back(parts[place].token);
}

std::string_view Tokenizer::bytes(Token token) const {
    return token >= 0 && token < size() ? bytes_[token] : std::string_view();
}

std::string Tokenizer::spelled(Token token) const {
    std::string text;
    for (std::string_view rest = bytes(token); !rest.empty();) {
        utf::code_point point = 0;
        const std::size_t length = characterLength(rest, point);
        const auto byte = static_cast<unsigned char>(rest[0]);
        constexpr std::string_view digits = "0123456789ABCDEF";
        if (byte == '\n' || byte == '\t')
            text += byte == '\n' ? "\\n" : "\\t";
        else if (length == 0 || point < 32 || point == 127)
            text += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        else
            text += rest.substr(0, length);
        rest.remove_prefix(std::max<std::size_t>(1, length));
    }
    return text;
}

} // namespace icl::lm
