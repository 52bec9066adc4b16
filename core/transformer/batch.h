#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace icl::lm {

using Token = int;
using Tokens = std::vector<Token>;

/// Texts that go through the model together, side by side and with no padding. They form trees: a
/// segment sees its ancestors, so what texts have in common is computed once.
class Batch {
public:
    using Index = std::int64_t;
    static constexpr int root = -1;
    /// This many tokens let products reach their full speed. Callers start a new batch here.
    static constexpr Index comfortable = 512;

    struct Segment {
        Index first = 0; ///< This is the column of its first token.
        Index size = 0;
        int parent = root;
    };
    /// A token whose log-probability is wanted, and its weight in a loss.
    struct Target {
        Index state = 0; ///< It indexes `wanted`.
        Token token = 0;
        float weight = 1;
    };

    /// Returns the new segment. `tokens` may not be empty.
    int add(std::span<const Token> tokens, int parent = root);
    /// Adds a text whose words are pairs of tokens, with the sum of their embeddings. A batch holds
    /// only such texts, or none.
    int addPairs(std::span<const Token> tokens, std::span<const Token> partners);
    /// Adds a whole text, with a target for each token after its first.
    int addScored(std::span<const Token> tokens);
    /// Adds a target for each token of `answer`, as it would follow the segment.
    void addAnswer(int segment, std::span<const Token> answer, float weight = 1);
    /// Adds a target after any column, for a loss on only some of a text's tokens.
    void addTarget(Index column, Token token, float weight = 1) {
        targets_.push_back({want(column), token, weight});
    }
    /// Asks for the final state after a segment's last token, and returns its place in `wanted`.
    Index wantEnd(int segment) { return want(lastOf(segment)); }

    Index size() const { return std::ssize(tokens_); }
    const Tokens& tokens() const { return tokens_; }
    const Tokens& partners() const { return partners_; }
    /// Returns each column's position in its text.
    const std::vector<Index>& positions() const { return positions_; }
    const std::vector<Segment>& segments() const { return segments_; }
    const std::vector<Index>& wanted() const { return wanted_; }
    const std::vector<Target>& targets() const { return targets_; }

private:
    Index lastOf(int segment) const;
    Index want(Index column);

    Tokens tokens_;
    Tokens partners_;
    std::vector<Index> positions_;
    std::vector<Segment> segments_;
    std::vector<Index> wanted_;
    std::vector<Index> stateOf_; ///< It is −1 for a column that is not wanted.
    std::vector<Target> targets_;
};

} // namespace icl::lm
