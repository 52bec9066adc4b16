#pragma once

#include "core/worlds/learning/training.h"

// The paper's stacked prompts, as a world for a causal transformer.
namespace icl::learning {

struct PromptWorld {
    static constexpr int examples = 7;
    static constexpr int exampleLength = 4; ///< An example's last word is its answer.
    static constexpr int answers = examples + 1;
    static constexpr int length = answers * exampleLength;

    int topics = 0;
    int classes = 0;
    double coherence = 0;
    int seenTopics = 0;     ///< Pre-training draws its concepts from the first so many topics.
    double answerNoise = 0; ///< With this chance an answer has any other topic than its concept.

    struct Prompt {
        int target = 0;
        std::array<int, length> topics{};
        std::array<int, length> classes{};
    };

    struct Scoring {
        bool coversAllWords = false;
        float classWeight = 1;
    };

    Prompt draw(int target, Random& random) const;
    /// Topics are the first tokens, and classes the rest. The last answer is only predicted.
    void add(lm::Batch& batch, const Prompt& prompt, float weight, const Scoring& scoring) const;
    /// Returns Bayes' prediction of each answer's topic from the earlier answers, a column each.
    Eigen::MatrixXd bayes(const Prompt& prompt) const;
    /// Returns the true distribution of an answer's class.
    Eigen::VectorXd classOf(const Prompt& prompt, int answer) const;
};

/// How a model does on some prompts. Its losses are expected ones, given what it has read.
struct PromptScores {
    std::vector<Share> topics; ///< These predict the target, after 0 to 7 examples.
    std::vector<Share> bayesTopics;
    Share queryClass;
    Sample loss;
    Sample floor;
    Sample divergence; ///< This is the topic's KL from Bayes.
    Sample gain;       ///< This is that KL for a predictor that ignores the examples.
    /// For each head, these are the query's attention on each example and on itself.
    std::vector<std::vector<Sample>> weights;
    std::vector<Sample> onAnswers; ///< This much of it falls on the examples' answers.
};

/// Returns a test prompt. Its concept is one that pre-training has seen, unless `isUnseen`.
PromptWorld::Prompt testPrompt(const PromptWorld& world, const Stream& stream, Count index,
                               bool isUnseen = false);
PromptScores scorePrompts(const lm::Model& model, const std::set<lm::HeadId>& silenced,
                          const PromptWorld& world, bool isUnseen, Count count,
                          const Stream& stream, const Workers& workers);

} // namespace icl::learning
