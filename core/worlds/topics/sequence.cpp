#include "core/worlds/topics/sequence.h"

#include <numeric>

namespace icl {
namespace {

Sequence drawClasses(const Language& language, Random& random) {
    Sequence sequence(random.between(language.minLength, language.maxLength));
    const int first = random.below(language.classes);
    for (Word& token : sequence) {
        const bool keeps = &token == sequence.data() || random.chance(language.coherence);
        token.wordClass = keeps ? first : random.otherThan(first, language.classes);
        if (language.wordsPerClass > 1)
            token.variant = random.below(language.wordsPerClass);
    }
    return sequence;
}

/// Returns the subset.
std::vector<int> drawTopicsFromSubset(std::span<Word> tokens, int topics, int subset,
                                      Random& random) {
    std::vector<int> order(topics);
    std::iota(order.begin(), order.end(), 0);
    random.chooseFront(order, subset);
    for (Word& token : tokens)
        token.topic = order[random.below(subset)];
    order.resize(subset);
    return order;
}

/// The topics of its answer are still to be set.
Sequence drawExample(const PromptModel& model, Random& random) {
    const int topics = model.language.topics;
    Sequence sequence = drawClasses(model.language, random);
    drawTopicsFromSubset(sequence, topics, model.promptTopics == 0 ? topics : model.promptTopics,
                         random);
    return sequence;
}

std::span<Word> answerOf(Sequence& sequence, const PromptModel& model) {
    return std::span(sequence).last(
        answerLength(static_cast<int>(sequence.size()), model.answerFraction));
}

} // namespace

Sequence drawTrainingSequence(const CorpusModel& model, Random& random,
                              std::vector<int>* favoured) {
    const int topics = model.language.topics;
    Sequence sequence = drawClasses(model.language, random);
    std::vector<int> own;
    if (model.kind == CorpusKind::Subset) {
        own = drawTopicsFromSubset(sequence, topics, model.subsetTopics, random);
    } else {
        const int key = own.emplace_back(random.below(topics));
        for (Word& token : sequence)
            token.topic = random.chance(model.keyProbability) ? key : random.otherThan(key, topics);
    }
    for (Word& token : sequence)
        token.masked = random.chance(model.maskProbability);
    if (favoured != nullptr)
        *favoured = std::move(own);
    return sequence;
}

Sequence drawContext(const PromptModel& model, Random& random) {
    Sequence sequence = drawExample(model, random);
    const int topic = model.answerTopic(random);
    for (Word& token : answerOf(sequence, model))
        token.topic = topic;
    return sequence;
}

Sequence drawQuery(const PromptModel& model, Random& random) {
    Sequence sequence = drawExample(model, random);
    for (Word& token : answerOf(sequence, model)) {
        token.topic = model.target;
        token.masked = true;
    }
    return sequence;
}

Eigen::MatrixXd twoHot(const Sequence& sequence, const Language& language, Masks masks) {
    Eigen::MatrixXd encoded =
        Eigen::MatrixXd::Zero(language.topics + language.classes + 2, std::ssize(sequence));
    for (Eigen::Index column = 0; column < encoded.cols(); ++column) {
        const Word& token = sequence[column];
        const bool hidden = token.masked && masks == Masks::Applied;
        encoded(hidden ? 0 : 1 + token.topic, column) = 1;
        encoded(language.topics + 1 + (hidden ? 0 : 1 + token.wordClass), column) = 1;
    }
    return encoded;
}

} // namespace icl
