#include "core/experiments/real_models/fine_tuning.h"

#include "core/experiments/common/stages.h"
#include "core/tasks/tuning.h"

namespace icl::jobs {
namespace {

/// A checkpoint's list of losses is as long as the steps that it has taken.
Count stepsIn(const std::optional<TensorFile>& checkpoint) {
    if (!checkpoint || !checkpoint->entries().contains("losses"))
        return 0;
    return checkpoint->entries().at("losses").bytes / Count{sizeof(float)};
}

std::span<float> spanOf(lm::Vector& vector) {
    return {vector.data(), static_cast<std::size_t>(vector.size())};
}

} // namespace

FineTuning::FineTuning(ModelJob& job, std::vector<const LoadedTask*> tasks)
    : job_(&job), tasks_(std::move(tasks)), steps_(job.settings.count("gpt2_steps")),
      key_("weights " + job.folder().identity() + job.settings.fingerprint(keys())) {
    for (const LoadedTask* task : tasks_) {
        formats_.push_back(job.format(*task));
        key_ += task->identity + formats_.back().wording->identity(task->reading.classes);
    }
    constexpr Count sampled = 6;
    for (Count step = 0; step < sampled; ++step)
        stepOperations_ += 3 * lm::operationsOf(batch(step), job.config()) / sampled;
    // The two passes, the gradient and AdamW go through the weights' memory about so often.
    constexpr double passes = 10;
    stepOperations_ += passes * job.config().readingOperations();
}

Keys FineTuning::keys() {
    return {"seed",       "method",     "separator",          "longest_example",
            "gpt2_steps", "gpt2_batch", "gpt2_learning_rate", "finetune_demonstrations"};
}

double FineTuning::memoryBytes(const lm::Config& config, Count tokens) {
    // The five are the original, the copy that learns, its gradient, and AdamW's two moments.
    return 5 * config.weightBytes() + config.workingBytes(true) +
           config.workingBytes(false, tokens);
}

double FineTuning::operations() const {
    return stepOperations_ * static_cast<double>(steps_);
}

double FineTuning::finishedOperations() const {
    return kept() ? operations()
                  : stepOperations_ *
                        static_cast<double>(stepsIn(job_->store.tensors(checkpointKey())));
}

lm::Examples FineTuning::rowsOf(Count prompt) const {
    const Settings& settings = job_->settings;
    job_->context.workers.checkpoint();
    return lm::drawExamples(tasks_[prompt % std::ssize(tasks_)]->train,
                            settings.count("finetune_demonstrations") + 1,
                            Random(stages::stream(settings, "fine-tuning prompts"), prompt));
}

std::vector<lm::Completion> FineTuning::batch(Count step) const {
    const Count size = job_->settings.count("gpt2_batch");
    std::vector<lm::Completion> prompts;
    for (Count prompt = step * size; prompt < (step + 1) * size; ++prompt)
        prompts.push_back(formats_[prompt % std::ssize(tasks_)].completion(rowsOf(prompt)));
    return prompts;
}

void FineTuning::countCut() const {
    const Count prompts = steps_ * job_->settings.count("gpt2_batch");
    for (Count task = 0; task < std::ssize(tasks_); ++task) {
        std::set<const lm::Example*> used;
        for (Count prompt = task; prompt < prompts && used.size() < tasks_[task]->train.size();
             prompt += std::ssize(tasks_)) {
            const lm::Examples rows = rowsOf(prompt);
            used.insert(rows.begin(), rows.end());
        }
        job_->countCut(formats_[task], used);
    }
}

void FineTuning::train(lm::Model& model, const Text& stage) const {
    const Workers& workers = job_->context.workers;
    lm::Trainer trainer(model, lm::adamW(job_->settings.real("gpt2_learning_rate")), workers);
    Adam<float>& optimiser = trainer.optimiser();
    const std::optional<TensorFile> checkpoint = job_->store.tensors(checkpointKey());
    std::vector<float> losses(stepsIn(checkpoint));
    if (checkpoint) {
        job_->folder().readTensors(*checkpoint, model, workers);
        checkpoint->read("first_moment", spanOf(optimiser.firstMoment()), workers);
        checkpoint->read("second_moment", spanOf(optimiser.secondMoment()), workers);
        checkpoint->read("losses", losses, workers);
        optimiser.countSteps(std::ssize(losses));
    } else {
        const lm::Vector& original = job_->model()->weights;
        workers.forRanges(original.size(), Count{1} << 22U, [&](Count first, Count end) {
            model.weights.segment(first, end - first) = original.segment(first, end - first);
        });
    }

    SavePace pace(20);
    while (std::ssize(losses) < steps_) {
        losses.push_back(static_cast<float>(finiteLoss(
            trainer.step(lm::batchesOf(batch(std::ssize(losses)))), "gpt2_learning_rate")));
        pace.now([&] {
            std::vector<Tensor> tensors = job_->folder().tensorsOf(model);
            tensors.push_back(
                {"first_moment", {model.weights.size()}, {spanOf(optimiser.firstMoment())}});
            tensors.push_back(
                {"second_moment", {model.weights.size()}, {spanOf(optimiser.secondMoment())}});
            tensors.push_back({"losses", {std::ssize(losses)}, {losses}});
            job_->store.keep(checkpointKey(), tensors, workers);
        });
        job_->advance(stage, stepOperations_);
    }
}

lm::Model FineTuning::run(const Text& stage) const {
    job_->advance(stage, 0);
    lm::Model model(job_->config());
    try {
        if (const std::optional<TensorFile> file = kept())
            job_->folder().readTensors(*file, model, job_->context.workers);
        else
            train(model, stage);
    } catch (const InputError&) {
        // What was stored may be the cause, and the next run must not meet it again.
        job_->store.forget(key_);
        dropCheckpoint();
        throw;
    }
    return model;
}

void FineTuning::keep(const lm::Model& model) const {
    if (!kept())
        job_->store.keep(key_, job_->folder().tensorsOf(model), job_->context.workers);
}

void FineTuning::dropCheckpoint() const {
    job_->store.forget(checkpointKey());
}

} // namespace icl::jobs
