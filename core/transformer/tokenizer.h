#pragma once

#include "core/transformer/added_tokens.h"
#include "core/transformer/normalizer.h"
#include "core/transformer/pattern.h"

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace icl::lm {

/// Byte-pair encoding, in the stages of Hugging Face's tokenizers: added tokens,
/// normalizers, cuts into words, and merges. Its time is n log n in the length of a word.
class Tokenizer {
public:
    static constexpr Token mostTokens = 1 << 22;

    /// SentencePiece writes a space as this.
    static constexpr std::string_view spaceMark = "\xE2\x96\x81";

    /// Which of the parts that added tokens and `splits` leave get a space before them.
    enum class Prefix { Never, First, Always };

    /// A tokenizer as its files have it. The defaults are GPT-2's.
    struct Definition {
        std::unordered_map<std::string, Token> vocabulary;
        std::vector<std::pair<std::string, std::string>> merges; ///< The first is applied first.
        std::vector<AddedToken> added;
        std::vector<Normalizer> normalizers;
        /// These in turn cut a text before and after each of their matches.
        std::vector<Pattern> splits;
        Tokens opening;
        Prefix prefix = Prefix::Never;
        /// If so, the vocabulary spells each byte as a printable character. If not, it has letters,
        /// and tokens such as <0x0A> for the bytes of those that it lacks.
        bool isByteLevel = true;
        bool marksSpaces = false;   ///< After the prefix, each space becomes the `spaceMark`.
        bool cutsWords = true;      ///< GPT-2's pattern then cuts the text, last of all.
        bool ignoresMerges = false; ///< If so, a word that is in the vocabulary is one token.
        bool splitsSpecial = false; ///< Special tokens are read as ordinary text.
        Token rows = mostTokens;    ///< The model has no embedding for a token from here on.
    };

    /// Throws std::invalid_argument, with the entry at fault, if the parts do not fit together.
    explicit Tokenizer(const Definition& definition);

    /// Encodes a text, or its first piece, without the `opening`. Bytes that are not UTF-8 become
    /// tokens of their own. Throws an InputError for an added token that has no embedding.
    Tokens encode(std::string_view text) const;
    /// Encodes a piece that continues a text, and so gets no space before it from add_prefix_space.
    Tokens encodeFollowing(std::string_view text) const;
    /// Returns what the model expects before a whole text, such as a start token. GPT-2 has none.
    const Tokens& opening() const { return opening_; }
    /// Returns a token's bytes, which may be part of a character.
    std::string_view bytes(Token token) const;
    /// Returns valid UTF-8, with control characters and parts of characters escaped as \n and \xE2.
    std::string spelled(Token token) const;
    /// Returns one more than the largest token.
    Token size() const { return static_cast<Token>(bytes_.size()); }

private:
    struct Merge {
        int rank = 0;
        Token merged = 0;
    };

    /// Where a piece stands. One that continues a text is neither first nor after an added token.
    enum class Place { First, Continuing, AfterToken };

    Tokens encodePiece(std::string_view text, bool continues) const;
    void encodeUtf8(std::string_view text, bool continues, Tokens& tokens) const;
    void encodeNormalized(std::string_view text, Place place, Tokens& tokens) const;
    /// Returns a word's tokens before any merge.
    Tokens lettersOf(std::string_view word) const;
    void encodeWord(std::string_view word, Tokens& tokens) const;
    std::string normalized(std::string_view text, bool continues) const;

    std::vector<std::string> bytes_;
    std::array<Token, 256> ofByte_{};
    std::unordered_map<char32_t, Token> ofLetter_; ///< It is empty at the byte level.
    std::unordered_map<std::uint64_t, Merge> merges_;
    std::unordered_map<std::string, Token> wholeWords_;
    AddedTokens beforeNormalizing_;
    AddedTokens afterNormalizing_;
    std::vector<Normalizer> normalizers_;
    std::vector<Pattern> splits_;
    std::optional<Pattern> words_;
    Tokens opening_;
    Prefix prefix_;
    bool marksSpaces_;
    Token rows_;
};

} // namespace icl::lm
