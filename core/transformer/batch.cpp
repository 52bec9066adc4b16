#include "core/transformer/batch.h"

#include <stdexcept>

namespace icl::lm {

int Batch::add(std::span<const Token> tokens, int parent) {
    if (tokens.empty())
        throw std::logic_error("an empty segment");
    const Index start = parent == root ? 0 : positions_[lastOf(parent)] + 1;
    segments_.push_back({size(), std::ssize(tokens), parent});
    for (Index place = 0; place < std::ssize(tokens); ++place)
        positions_.push_back(start + place);
    tokens_.insert(tokens_.end(), tokens.begin(), tokens.end());
    stateOf_.resize(tokens_.size(), -1);
    return static_cast<int>(segments_.size()) - 1;
}

int Batch::addPairs(std::span<const Token> tokens, std::span<const Token> partners) {
    if (partners.size() != tokens.size() || partners_.size() != tokens_.size())
        throw std::logic_error("a token without its partner");
    partners_.insert(partners_.end(), partners.begin(), partners.end());
    return add(tokens);
}

int Batch::addScored(std::span<const Token> tokens) {
    const int segment = add(tokens);
    Index column = segments_[segment].first;
    for (const Token token : tokens.subspan(1))
        addTarget(column++, token);
    return segment;
}

void Batch::addAnswer(int segment, std::span<const Token> answer, float weight) {
    if (answer.empty())
        return;
    addTarget(lastOf(segment), answer[0], weight);
    // Nothing follows the last token, so it need not go through the model.
    if (answer.size() == 1)
        return;
    Index column = segments_[add(answer.first(answer.size() - 1), segment)].first;
    for (const Token token : answer.subspan(1))
        addTarget(column++, token, weight);
}

Batch::Index Batch::lastOf(int segment) const {
    return segments_.at(segment).first + segments_.at(segment).size - 1;
}

Batch::Index Batch::want(Index column) {
    if (stateOf_[column] < 0) {
        stateOf_[column] = std::ssize(wanted_);
        wanted_.push_back(column);
    }
    return stateOf_[column];
}

} // namespace icl::lm
