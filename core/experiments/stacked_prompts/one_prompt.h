#pragma once

#include "core/lab/experiment.h"
#include "core/worlds/topics/attention/linear_attention.h"
#include "core/worlds/topics/sequence.h"

namespace icl {

/// Returns the sharpness that is shown beside 0: the user's own, or one that plainly matters.
double shownSharpness(const Settings& settings);

/// This is the one prompt that the Prompts page follows, word by word, with the user's edits.
class OnePrompt {
public:
    static Keys keys();

    OnePrompt(const Settings& settings, const ValueMatrix& values, const Workers& workers);

    /// Draws the way from the words to the predicted word.
    Figure walkthrough() const;
    /// Draws the same words, with the attention that the linear prompt gives them.
    Figure examples() const;
    /// Tabulates what each kind of prompt predicts, and what moves it.
    Figure comparison() const;
    void summarise(Datum& summary) const;
    static SummaryFields fields();
    std::vector<Text> notices() const;

private:
    /// A segment is an example or the query, held as the mean columns of the whole, its input X and
    /// its answer y.
    struct Segment {
        Eigen::VectorXd whole;
        Eigen::VectorXd input;
        Eigen::VectorXd answer;
    };
    /// A prompt has the examples in their order, and last the query.
    using Prompt = std::vector<Segment>;
    /// A prompt is stacked, unless a sharpness makes it linear.
    struct Kind {
        bool isUniform = false;
        std::optional<double> sharpness;
    };

    Segment segmentOf(const Sequence& sequence) const;
    std::vector<double> attention(const Prompt& prompt, const Kind& kind) const;
    Eigen::VectorXd meanColumn(const Prompt& prompt, const Kind& kind) const;
    /// Returns nothing for a linear prompt with no example to copy.
    std::optional<Eigen::VectorXd> scores(const Prompt& prompt, const Kind& kind) const;
    /// Returns how far the scores are from those of the edited prompt.
    std::optional<double> movement(const Prompt& other, const Kind& kind) const;
    Word winner(const Eigen::VectorXd& scores) const;
    Text verdict(const Eigen::VectorXd& scores) const;
    Diagram words(const std::vector<double>& shares) const;

    const ValueMatrix& values_;
    PromptModel model_;
    Stream stream_;
    double sharpness_;
    double shownSharpness_;
    std::vector<double> weights_;
    std::vector<double> logWeights_;
    Prompt edited_;
    Prompt asDrawn_;
    Prompt withNewQuery_;
    std::vector<Diagram::Row> rows_; ///< Only the last few segments have one.
    Count unusedEdits_ = 0;
    bool isEdited_ = false;
    bool answersKeepTarget_ = true;
};

} // namespace icl
