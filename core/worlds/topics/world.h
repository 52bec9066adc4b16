#pragma once

#include "core/math/random.h"

#include <algorithm>
#include <cmath>

namespace icl {

/// What training sequences, contexts and queries have in common (§2.1).
struct Language {
    int topics = 0;
    int classes = 0;
    double coherence = 0; ///< Q of eq 1
    int minLength = 0;
    int maxLength = 0;
    int wordsPerClass = 1; ///< This many equally likely words share a topic and a class.

    /// Returns whether Q > 1/K, without which no weight on the query makes its class safe.
    bool keepsItsClass() const { return coherence * classes > 1; }
};

enum class CorpusKind { KeyTopic, Subset };

/// How training sequences are drawn and masked (§3.1, App. D).
struct CorpusModel {
    Language language;
    CorpusKind kind = CorpusKind::KeyTopic;
    double keyProbability = 0;
    int subsetTopics = 0; ///< τ
    double maskProbability = 0;
};

/// How contexts and queries are drawn (eq 9).
struct PromptModel {
    Language language;
    int target = 0;            ///< t*
    double answerFraction = 0; ///< m
    int promptTopics = 0;      ///< This is τ, and 0 means all topics.
    double wrongExamples = 0;  ///< An example's answer has another topic with this chance.

    /// Draws the topic of a context example's whole answer.
    int answerTopic(Random& random) const {
        return wrongExamples > 0 && random.chance(wrongExamples)
                   ? random.otherThan(target, language.topics)
                   : target;
    }
};

/// Returns L2, the tokens at the end of a sequence that are its answer.
inline int answerLength(int length, double answerFraction) {
    return std::clamp(static_cast<int>(std::floor(answerFraction * length + 0.5)), 1, length - 1);
}

} // namespace icl
