#pragma once

#include "core/experiments/real_models/model_job.h"
#include "core/tasks/grading.h"

namespace icl::jobs {

/// This is one evaluation of one model, with the scores and the written answers that it has so far.
class Evaluation {
public:
    /// `model` stands for the weights, in the store's key.
    Evaluation(ModelJob& job, lm::EvalSet evalSet, const std::string& model);

    void plan() const;
    bool isFinished() const {
        return scores_.size() == evalSet_.queries.size() && written_.size() == evalSet_.open.size();
    }
    void evaluate(lm::Decoder& decoder, const Text& stage);

    const lm::EvalSet& evalSet() const { return evalSet_; }
    /// Returns a query's scores, calibrated if the set is.
    std::vector<double> reportedScores(std::size_t query) const {
        return evalSet_.blanks > 0 ? lm::decidingScores(evalSet_, scores_, query) : scores_[query];
    }
    /// The evaluation must have rows.
    lm::Predictions predictions() const;

private:
    double operationsLeft() const;
    void restore();
    void save() const;

    ModelJob* job_;
    lm::EvalSet evalSet_;
    std::string key_;
    lm::Scores scores_;
    std::vector<lm::Tokens> written_;
};

/// A trial tests one model with so many demonstrations, and has an evaluation for each order of
/// each draw of them.
struct Trial {
    Count asked = 0;
    Count orders = 1;
    std::vector<lm::Examples> drawn;
    std::vector<Evaluation> evaluations;

    bool isFinished() const;
    std::vector<lm::Predictions> predictions() const;
    void plan() const;
    /// Returns the most tokens that any of its prompts has.
    Count longestPrompt() const;
    /// Returns the demonstrations of a draw that fit.
    lm::Examples shown(std::size_t draw) const;
    /// These return the fewest and the most that any draw shows.
    Count demonstrationsUsed() const;
    Count mostDemonstrationsUsed() const;
};

/// This holds the target task's test rows, and grades them.
class Evaluator {
public:
    Evaluator(ModelJob& job, const LoadedTask& task);

    /// Returns what it reads besides `taskKeys`.
    static Keys keys();
    const lm::Grader& grader() const { return grader_; }
    const lm::Examples& rows() const { return rows_; }
    bool sharesLabels() const { return !labels_.empty(); }
    /// Where all draws would be the same, one stands for all.
    Trial trial(Count demonstrations, const std::string& model) const;

    /// Adds the majority's accuracy, the sizes and the task's reading to the summary, and says what
    /// was dropped, cut or never shown.
    void report(const Trial& trial) const;
    static SummaryFields fields();
    /// Returns what accuracy is compared with: the commonest label, and chance where options differ
    /// by row.
    std::vector<Series> baselines() const;
    Series majorityLine() const;
    /// Returns `caption`, after the names of the model and the task, and the number of test rows.
    Text captioned(const Remarks& caption) const;

    // Each of these three is a sentence or nothing, for captions and notices.
    /// Says that a draw gave one answer for every row.
    Remarks oneAnswer(const Trial& trial) const;
    /// Says that a draw shows no demonstration of some label.
    Remarks unshownLabels(const Trial& trial) const;
    /// Says that fewer demonstrations were shown than were asked for.
    static Remarks fewerShown(const Trial& trial);

    /// These show the first row's prompt in the trial's first draw. The file is null if it is
    /// hidden.
    Figure promptFigure(const Trial& trial) const;
    std::optional<NamedFile> promptFile(const Trial& trial) const;

    /// Returns rows of predictions.csv, which start with `first`.
    std::string csvRows(const std::string& first, const Trial& trial) const;
    std::string csvHeader(const std::string& first) const;

private:
    lm::Examples firstPrompt(const Trial& trial) const;
    /// Orders and wrong labels each add a column to predictions.csv.
    bool hasOrders() const { return job_.settings.count("orders") > 1; }
    bool hasSlips() const { return job_.settings.real("wrong_examples") > 0; }

    ModelJob& job_;
    const LoadedTask& task_;
    lm::PromptFormat format_;
    lm::Options labels_; ///< All rows share these.
    lm::Examples rows_;
    lm::Questions questions_;
    lm::Grader grader_;
};

} // namespace icl::jobs
