#pragma once

#include "core/experiments/gpt2/job.h"
#include "core/gpt2/scoring.h"
#include "core/hub/model_folder.h"
#include "core/io/tasks.h"

namespace icl::jobs {

/// A job on the model that the settings name. The weights are read only when they are needed.
class Workbench : public Job {
public:
    Workbench(const Settings& chosen, const Context& running);

    const hub::ModelFolder& folder() const { return folder_; }
    const gpt2::Shape& shape() const { return folder_.shape(); }
    const gpt2::Tokenizer& tokenizer() const { return *tokenizer_; }
    const std::shared_ptr<const gpt2::Model>& model();
    gpt2::Network& network();
    double inferenceBytes() const { return shape().weightBytes() + shape().workingBytes(false); }

    /// By `method` and `separator`.
    gpt2::PromptFormat format() const;
    LoadedTask target();
    /// The target, and then the other tasks. Each has a name of its own, and rows to train on that
    /// are not the target's test rows.
    std::vector<LoadedTask> allTasks();
    /// `test_examples` of them, in the file's order.
    gpt2::Examples testRows(const gpt2::Task& task) const;
    /// A smaller count gives the start of a larger one.
    gpt2::Examples demonstrations(const gpt2::Task& task, Count count, Count draw) const;

private:
    LoadedTask read(const std::string& source) const;

    hub::ModelFolder folder_;
    std::shared_ptr<const gpt2::Tokenizer> tokenizer_;
    std::shared_ptr<const gpt2::Model> model_;
    std::optional<gpt2::Network> network_;
};

/// What every experiment on tasks reads.
Keys taskKeys();
/// A notice if fewer demonstrations are shown than were asked for.
std::vector<Text> droppedNotice(Count asked, Count drawn, Count used, Count window);

/// Refuses a loss that is no number, and names the learning rate to lower.
double finiteLoss(double loss, const std::string& rateKey);
/// An option's score, by the settings' method.
Text scoreFormula(const Settings& settings);

/// The page and the section that the experiments on tasks share.
Experiment onTasksPage(Experiment experiment);

} // namespace icl::jobs
