#pragma once

#include "core/experiments/gpt2/workbench.h"
#include "core/gpt2/grading.h"

namespace icl::jobs {

/// One exam of one model, with the scores that it has so far.
class Sitting {
public:
    /// `model` stands for the weights, in the store's key.
    Sitting(Workbench& bench, gpt2::Exam exam, const std::string& model);

    void plan() const;
    bool isFinished() const { return scores_.size() == exam_.queries.size(); }
    void sit(gpt2::Network& network, const Text& stage);

    const gpt2::Exam& exam() const { return exam_; }
    const gpt2::Scores& scores() const { return scores_; }
    gpt2::Predictions predictions() const;

private:
    void save() const;

    Workbench* bench_;
    gpt2::Exam exam_;
    std::string key_;
    gpt2::Scores scores_;
};

/// One model with so many demonstrations, a sitting for each draw of them.
struct Trial {
    std::vector<gpt2::Examples> drawn;
    std::vector<Sitting> sittings;

    bool isFinished() const;
    std::vector<gpt2::Predictions> predictions() const;
    /// The fewest of any draw.
    Count demonstrationsUsed() const;
};

/// The target task's test rows, and how they are graded.
class Examiner {
public:
    Examiner(Workbench& bench, const gpt2::Task& task);

    const gpt2::Grader& grader() const { return grader_; }
    /// With no demonstrations, one draw stands for all.
    Trial trial(Count demonstrations, const std::string& model) const;

    /// Adds the majority's accuracy and the sizes to the summary, and says what was dropped.
    void report(const Trial& trial) const;
    Series majorityLine() const;
    /// `caption`, after the names of the model and the task.
    Text captioned(const Text& caption) const;
    /// Rows of predictions.csv, which start with `first`.
    std::string csvRows(const std::string& first, const Trial& trial) const;
    static std::string csvHeader(const std::string& first);

private:
    Workbench& bench_;
    const gpt2::Task& task_;
    gpt2::Examples rows_;
    gpt2::Questions questions_;
    gpt2::Grader grader_;
};

} // namespace icl::jobs
