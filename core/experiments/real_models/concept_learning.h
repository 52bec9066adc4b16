#pragma once

#include "core/experiments/concepts/point_cloud.h"
#include "core/experiments/real_models/model_job.h"
#include "core/tasks/tuning.h"

namespace icl::jobs {

/// This holds the tokens as points, with a group for each learner, and the least distances between
/// groups.
struct ConceptMap {
    PointCloud cloud;
    std::shared_ptr<const Projection> projection;
    Eigen::MatrixXd distances;
};

/// This learns concept tokens for several tasks, side by side from one start.
class ConceptLearning {
public:
    /// With `repeatsTarget`, the first task is learned once more, last, from its rows in another
    /// order. How far apart those two end is the distance that chance alone makes.
    ConceptLearning(ModelJob& job, const std::vector<LoadedTask>& tasks, bool repeatsTarget);

    static Keys keys();
    double memoryBytes() const;
    void plan() const;
    bool isFinished() const;
    /// `onRound` is called whenever every task has taken another step.
    void learn(const std::function<void()>& onRound = {});

    static constexpr int quarters = 4;
    /// Returns the steps that are taken by the end of so many quarters of the training.
    Count stepsAfter(int quarter) const { return steps_ * quarter / quarters; }
    /// These plan and measure the loss on each of a task's test rows, with its tokens as they were
    /// after so many quarters.
    void planTesting() const;
    std::vector<double> testLosses(std::size_t task, int quarter);

    const std::vector<double>& trainingLosses(std::size_t task) const {
        return learners_[task].losses;
    }
    const lm::Matrix& embeddings(std::size_t learner) const {
        return learners_[learner].tokens.embeddings();
    }
    ConceptMap map() const;
    /// Tells the job which rows were cut, of those that were learned from or tested.
    void countCut(bool wereTested) const;

private:
    struct Learner {
        const LoadedTask* task = nullptr;
        lm::PromptFormat format;
        std::string identity; ///< It stands for the task's rows, as they are worded.
        Stream order;
        std::string key;
        lm::ConceptTokens tokens;
        std::vector<double> losses; ///< Each step taken adds one.
        lm::Matrix snapshots;       ///< These are its tokens after each quarter, side by side.
        bool hasStart = false;
        double stepOperations = 0;

        std::array<std::span<float>, 4> parts();
    };

    std::vector<lm::Completion> completions(const Learner& learner, const lm::Examples& rows) const;
    lm::Examples rowsAt(const Learner& learner, Count step) const;
    std::vector<lm::Completion> batch(const Learner& learner, Count step) const;
    std::string testKey(std::size_t task, int quarter) const;
    void takeStep(lm::Decoder& decoder, Learner& learner);
    const lm::Matrix& start();
    void restore(Learner& learner) const;
    void save(Learner& learner) const;

    ModelJob& job_;
    Count steps_;
    std::size_t tasks_;
    std::string startKey_;
    lm::Matrix start_;
    std::vector<Learner> learners_;
};

} // namespace icl::jobs
