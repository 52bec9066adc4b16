#pragma once

#include "core/experiments/real_models/model_job.h"

namespace icl::jobs {

/// This fine-tunes the whole model on some tasks in turn. A prompt is a few solved examples of one
/// task and then one more, and the loss is on that one's answer.
class FineTuning {
public:
    FineTuning(ModelJob& job, std::vector<const LoadedTask*> tasks);

    static Keys keys();
    /// Counts testing on prompts of so many tokens too.
    static double memoryBytes(const lm::Config& config, Count tokens);

    /// It stands for the weights that this gives.
    const std::string& key() const { return key_; }
    double operations() const;
    /// Counts as far as a checkpoint or the stored weights go.
    double finishedOperations() const;
    /// Returns the stored weights, if they are there.
    std::optional<TensorFile> kept() const { return job_->store.tensors(key_); }

    /// Trains, resumes, or reads the stored weights.
    lm::Model run(const Text& stage) const;
    void keep(const lm::Model& model) const;
    /// Call this once nothing more needs the weights.
    void dropCheckpoint() const;
    /// Tells the job which of the rows that were drawn for training were cut.
    void countCut() const;

private:
    lm::Examples rowsOf(Count prompt) const;
    std::vector<lm::Completion> batch(Count step) const;
    std::string checkpointKey() const { return RunStore::checkpointPrefix + key_; }
    void train(lm::Model& model, const Text& stage) const;

    ModelJob* job_;
    std::vector<const LoadedTask*> tasks_;
    std::vector<lm::PromptFormat> formats_; ///< Each task has its own.
    Count steps_;
    std::string key_;
    double stepOperations_ = 0;
};

} // namespace icl::jobs
