#pragma once

#include "core/math/random.h"

#include <Eigen/Core>

#include <vector>

namespace icl {

/// Θ, the concepts that an ideal learner chooses among. Each is a distribution over topics.
struct ConceptFamily {
    Eigen::MatrixXd table; ///< It has a row for each concept, which sums to 1 and has no zero.
    Eigen::VectorXd prior;

    /// Concept θ_k gives topic k the probability `signal` and shares the rest equally. The prior is
    /// uniform.
    static ConceptFamily even(int topics, double signal);
    /// Returns whether it is such a family, in which Bayes' rule comes down to counting.
    bool isEven() const;
};

/// A concrete setting for Theorem 1. Task h mixes θ* with one rival, token by token.
class TaskWorld {
public:
    /// A distribution over topics: `similarity`·θ* + (1 − `similarity`)·θ_rival.
    struct Source {
        int rival = 0;
        double similarity = 1;
    };

    /// `target` is θ*'s row, `length` is N, and `similarity` has s_h for each task.
    TaskWorld(ConceptFamily family, int target, int length, std::vector<double> similarity);

    const ConceptFamily& family() const { return family_; }
    int concepts() const { return static_cast<int>(family_.table.rows()); }
    int topics() const { return static_cast<int>(family_.table.cols()); }
    int tasks() const { return static_cast<int>(similarity_.size()); }
    int target() const { return target_; }
    int length() const { return length_; }
    Source task(int index) const;
    Source truth() const { return {(target_ + 1) % concepts(), 1}; }

    /// Returns θ*'s likeliest topic, which is the right answer.
    int answer() const { return answer_; }
    /// Returns the answer's lead over θ*'s second topic.
    double lead() const { return lead_; }
    /// Another topic than the answer is right too if it ties with it.
    bool isRight(int topic) const;

    double probability(Source source, int topic) const;
    /// Returns KL(source ‖ θ*) per token.
    double divergence(Source source) const;

    /// Adds to `counts` those of `tokens` that stand above a concept's rarest topic, and returns
    /// how many are left. They are uniform over the topics, so several sources' can be drawn at
    /// once.
    Count drawPeaks(Source source, Count tokens, Random& random, std::span<Count> counts) const;
    /// Adds the topics of `tokens` tokens to `counts`.
    void draw(Source source, Count tokens, Random& random, std::span<Count> counts) const;

private:
    /// A token that no earlier peak took falls on this topic with `chance`.
    struct Peak {
        int topic = 0;
        double chance = 0;
    };

    ConceptFamily family_;
    int target_;
    int length_;
    std::vector<double> similarity_;
    int answer_ = 0;
    double lead_ = 0;
    std::vector<std::vector<Peak>> peaks_; ///< Each concept has its own.
};

} // namespace icl
