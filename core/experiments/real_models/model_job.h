#pragma once

#include "core/experiments/common/heads.h"
#include "core/experiments/real_models/prompt_figure.h"
#include "core/experiments/real_models/prompt_settings.h"
#include "core/experiments/real_models/remarks.h"
#include "core/hub/model_folder.h"
#include "core/lab/jobs/job.h"
#include "core/tasks/reading/load_task.h"
#include "core/tasks/scoring.h"

#include <deque>
#include <set>

namespace icl::jobs {

/// This is a job on the model that the settings name. The weights are read only when they are
/// needed.
class ModelJob : public Job {
public:
    ModelJob(const Settings& chosen, const Context& running);

    const hub::ModelFolder& folder() const { return folder_; }
    const lm::Config& config() const { return folder_.config(); }
    const lm::Tokenizer& tokenizer() const { return *tokenizer_; }
    const std::shared_ptr<const lm::Model>& model();
    lm::Decoder& decoder();
    /// Lets go of the weights, to make room for another model's.
    void release();
    /// Counts the weights, and the work on prompts of up to so many tokens.
    double inferenceBytes(Count tokens = lm::Batch::comfortable) const {
        return config().weightBytes() + config().workingBytes(false, tokens);
    }
    /// Returns the model's name without its owner or its folders, for captions.
    Text modelName() const;

    /// Silences the heads of `ablate` in `decoder`. Throws an InputError if the model lacks one.
    void ablate();
    const Silence& silence() const { return silence_; }
    /// It stands for the weights and the silenced heads.
    std::string identity() const;

    /// Returns the direct format with this wording, which cuts only what passes the window.
    lm::PromptFormat plainFormat(lm::Wording wording = {}) const;
    /// The format follows `method`, `separator`, `longest_example` and the wording's parameters.
    lm::PromptFormat format(const LoadedTask& task, bool usesOwnTemplate = true) const;
    /// Applies `scoring` to answers that are shared labels or that differ by row.
    lm::Scoring scoring(bool sharesLabels) const;
    LoadedTask target();
    /// Returns the target, and then the other tasks. Each has a name of its own, and rows to train
    /// on that are not the target's test rows.
    std::vector<LoadedTask> allTasks();
    /// Draws `test_examples` of them, in the file's order.
    lm::Examples testRows(const lm::Task& task) const;
    /// Follows `selection` and `wrong_examples`. A smaller count gives the start of a larger one.
    lm::Examples demonstrations(const lm::Task& task, Count count, Count draw);
    /// Returns `draws`, or 1 where all draws of so many would be the same.
    Count drawsOf(Count demonstrations) const;
    /// Returns the options that `calibration` needs scored after no content, or else none.
    lm::Options blankOptions(const lm::Options& sharedLabels) const;
    /// Follows `show_examples`.
    Hiding hidingOf(const LoadedTask& task) const;

    /// Counts rows that were used and were too long to keep whole. A row counts once.
    void countCut(const lm::Examples& rows);
    /// Does the same for those of `rows` that this format cuts.
    void countCut(const lm::PromptFormat& format, const std::set<const lm::Example*>& rows,
                  bool areFirst = false);
    /// Adds their number to the summary, and says where they were cut.
    void reportCut();

private:
    LoadedTask read(const std::string& source) const;

    hub::ModelFolder folder_;
    std::shared_ptr<const lm::Tokenizer> tokenizer_;
    std::shared_ptr<const lm::Model> model_;
    std::optional<lm::Decoder> decoder_;
    Silence silence_;
    std::deque<lm::Example> mislabelled_;
    std::map<const lm::Example*, const lm::Example*> originals_; ///< These are by their copies.
    std::set<const lm::Example*> cut_;
};

/// Returns the declaration of `model`, for other parameters that name models.
Parameter modelParameter();
/// Returns what every experiment on tasks reads.
Keys taskKeys();

/// Refuses a loss that is no number, and names the learning rate to lower.
double finiteLoss(double loss, const std::string& rateKey);
/// Writes an option's score, by the settings' method and scoring.
Text scoreFormula(const Settings& settings);
/// Says what that formula leaves to words, and then `rest`.
Text scoreReading(const Settings& settings, const Text& rest);

/// Fills in the page, and what the experiments of this section share.
Experiment onRealPage(const std::string& page, Experiment experiment);

} // namespace icl::jobs
