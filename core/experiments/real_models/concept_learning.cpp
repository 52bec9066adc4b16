#include "core/experiments/real_models/concept_learning.h"

#include "core/base/lettering.h"
#include "core/experiments/common/stages.h"

#include <utility>

namespace icl::jobs {

ConceptLearning::ConceptLearning(ModelJob& job, const std::vector<LoadedTask>& tasks,
                                 bool repeatsTarget)
    : job_(job), steps_(job.settings.count("token_steps")), tasks_(tasks.size()) {
    const Settings& settings = job.settings;
    const Count count = settings.count("concept_tokens");
    const lm::Tokens& opening = job.tokenizer().opening();
    if (std::ssize(opening) + count + 2 > job.config().window)
        throw InputError(Text::tr("%1 concept tokens leave no room in the model's window of %2. "
                                  "Lower concept_tokens.")
                             .arg(count)
                             .arg(job.config().window));
    startKey_ =
        job.folder().identity() +
        settings.fingerprint({"seed", "method", "separator", "longest_example", "concept_tokens"});
    const std::string recipe =
        settings.fingerprint({"token_steps", "token_learning_rate", "gpt2_batch"});
    for (std::size_t index = 0; index < tasks_ + (repeatsTarget ? 1 : 0); ++index) {
        const LoadedTask& task = tasks[index % tasks_];
        const auto pass = static_cast<Count>(index / tasks_);
        lm::PromptFormat format = job.format(task);
        format.window -= std::ssize(opening) + count;
        format.opens = false;
        const std::string identity = task.identity + format.wording->identity(task.reading.classes);
        Learner& learner = learners_.emplace_back(
            Learner{&task,
                    format,
                    identity,
                    stages::stream(settings, "concept batches").branch(pass),
                    join({"tokens ", startKey_, recipe, identity, std::to_string(pass)}, ""),
                    {lm::Matrix::Zero(job.config().width, count),
                     settings.real("token_learning_rate"), opening}});
        learner.snapshots.setZero(job.config().width, quarters * count);
        constexpr Count sampled = 8;
        for (Count step = 0; step < sampled; ++step)
            learner.stepOperations +=
                2 * lm::operationsOf(batch(learner, step), job.config()) / sampled;
        learner.stepOperations += 2 * job.config().readingOperations();
        restore(learner);
        job.context.workers.checkpoint();
    }
}

Keys ConceptLearning::keys() {
    return taskKeys() +
           Keys{"datasets",   "concept_tokens", "gpt2_steps", "token_steps", "token_learning_rate",
                "gpt2_batch", "metric"} +
           projectionKeys();
}

double ConceptLearning::memoryBytes() const {
    return job_.config().weightBytes() + job_.config().workingBytes(true);
}

std::vector<lm::Completion> ConceptLearning::completions(const Learner& learner,
                                                         const lm::Examples& rows) const {
    std::vector<lm::Completion> all;
    for (const lm::Example* row : rows) {
        job_.context.workers.checkpoint();
        all.push_back(learner.format.completion(*row, true));
    }
    return all;
}

lm::Examples ConceptLearning::rowsAt(const Learner& learner, Count step) const {
    return lm::drawExamples(learner.task->train, job_.settings.count("gpt2_batch"),
                            Random(learner.order, step));
}

std::vector<lm::Completion> ConceptLearning::batch(const Learner& learner, Count step) const {
    return completions(learner, rowsAt(learner, step));
}

void ConceptLearning::countCut(bool wereTested) const {
    for (const Learner& learner : learners_) {
        std::set<const lm::Example*> used;
        for (Count step = 0; step < steps_ && used.size() < learner.task->train.size(); ++step) {
            job_.context.workers.checkpoint();
            const lm::Examples rows = rowsAt(learner, step);
            used.insert(rows.begin(), rows.end());
        }
        const lm::Examples tested = wereTested ? job_.testRows(*learner.task) : lm::Examples();
        used.insert(tested.begin(), tested.end());
        job_.countCut(learner.format, used, true);
    }
}

// A stored learner is its embeddings, Adam's two moments, its snapshots and its losses.
void ConceptLearning::restore(Learner& learner) const {
    const std::vector<double> kept =
        job_.store.numbers(learner.key).value_or(std::vector<double>());
    if (std::ssize(kept) < 3 * learner.tokens.embeddings().size() + learner.snapshots.size())
        return;
    auto next = kept.begin();
    for (const std::span<float> part : learner.parts()) {
        std::copy_n(next, part.size(), part.begin());
        next += std::ssize(part);
    }
    learner.losses.assign(next, kept.end());
    learner.tokens.optimiser().countSteps(std::ssize(learner.losses));
    learner.hasStart = true;
}

void ConceptLearning::save(Learner& learner) const {
    std::vector<double> kept;
    for (const std::span<float> part : learner.parts())
        kept.insert(kept.end(), part.begin(), part.end());
    kept.insert(kept.end(), learner.losses.begin(), learner.losses.end());
    job_.store.keep(learner.key, kept);
}

std::array<std::span<float>, 4> ConceptLearning::Learner::parts() {
    const auto whole = [](auto& dense) {
        return std::span(dense.data(), static_cast<std::size_t>(dense.size()));
    };
    return {whole(tokens.embeddings()), whole(tokens.optimiser().firstMoment()),
            whole(tokens.optimiser().secondMoment()), whole(snapshots)};
}

void ConceptLearning::plan() const {
    for (const Learner& learner : learners_)
        job_.plan(learner.stepOperations * static_cast<double>(steps_),
                  learner.stepOperations * static_cast<double>(learner.losses.size()));
}

bool ConceptLearning::isFinished() const {
    return std::all_of(learners_.begin(), learners_.end(), [&](const Learner& learner) {
        return learner.hasStart && std::ssize(learner.losses) == steps_;
    });
}

const lm::Matrix& ConceptLearning::start() {
    if (start_.size() == 0)
        start_ =
            lm::ConceptTokens::drawStart(*job_.model(), job_.settings.integer("concept_tokens"),
                                         Random(stages::stream(job_.settings, "concept start"), 0));
    return start_;
}

void ConceptLearning::takeStep(lm::Decoder& decoder, Learner& learner) {
    const Count step = std::ssize(learner.losses);
    // The rate falls along a line to 0, as in Wang et al.
    learner.tokens.optimiser().setLearningRate(job_.settings.real("token_learning_rate") *
                                               static_cast<double>(steps_ - step) /
                                               static_cast<double>(steps_));
    learner.losses.push_back(
        finiteLoss(learner.tokens.step(decoder, batch(learner, step)), "token_learning_rate"));
    const lm::Matrix& tokens = learner.tokens.embeddings();
    for (int quarter = 1; quarter <= quarters; ++quarter) {
        if (stepsAfter(quarter) == step + 1)
            learner.snapshots.middleCols((quarter - 1) * tokens.cols(), tokens.cols()) = tokens;
    }
}

void ConceptLearning::learn(const std::function<void()>& onRound) {
    if (isFinished())
        return;
    Count first = steps_;
    for (Learner& learner : learners_) {
        if (!std::exchange(learner.hasStart, true))
            learner.tokens.embeddings() = start();
        first = std::min<Count>(first, std::ssize(learner.losses));
    }
    const auto saveAll = [&] {
        for (Learner& learner : learners_)
            save(learner);
    };
    lm::Decoder decoder(*job_.model(), job_.context.workers);
    SavePace pace(5);
    try {
        for (Count step = first; step < steps_; ++step) {
            for (Learner& learner : learners_) {
                if (std::ssize(learner.losses) > step)
                    continue;
                takeStep(decoder, learner);
                job_.advance(Text::tr("Learning concept tokens"), learner.stepOperations);
            }
            pace.now(saveAll);
            if (onRound)
                onRound();
        }
    } catch (const Cancelled&) {
        saveAll(); // A step changes the tokens only once nothing can stop it.
        throw;
    }
    saveAll();
}

std::string ConceptLearning::testKey(std::size_t task, int quarter) const {
    const Count steps = stepsAfter(quarter);
    return "losses " + (steps > 0 ? learners_[task].key : startKey_ + learners_[task].identity) +
           job_.settings.fingerprint({"test_examples"}) + std::to_string(steps);
}

void ConceptLearning::planTesting() const {
    for (std::size_t task = 0; task < tasks_; ++task) {
        const double operations = lm::operationsOf(
            completions(learners_[task], job_.testRows(*learners_[task].task)), job_.config());
        for (int quarter = 0; quarter <= quarters; ++quarter) {
            if (quarter == 0 || stepsAfter(quarter) > stepsAfter(quarter - 1))
                job_.plan(operations, job_.store.numbers(testKey(task, quarter)) ? operations : 0);
        }
        job_.context.workers.checkpoint();
    }
}

std::vector<double> ConceptLearning::testLosses(std::size_t task, int quarter) {
    if (std::optional<std::vector<double>> kept = job_.store.numbers(testKey(task, quarter)))
        return std::move(*kept);
    const Count each = embeddings(task).cols();
    const lm::ConceptTokens tokens(
        stepsAfter(quarter) == 0
            ? start()
            : lm::Matrix(learners_[task].snapshots.middleCols((quarter - 1) * each, each)),
        0, job_.tokenizer().opening());
    lm::Decoder decoder(*job_.model(), job_.context.workers);
    std::vector<double> losses = tokens.losses(
        decoder, completions(learners_[task], job_.testRows(*learners_[task].task)),
        [&](double operations) { job_.advance(Text::tr("Testing the tokens"), operations); });
    job_.store.keep(testKey(task, quarter), losses);
    return losses;
}

ConceptMap ConceptLearning::map() const {
    const Count each = embeddings(0).cols();
    PointCloud made{.points = Eigen::MatrixXd(embeddings(0).rows(), each * std::ssize(learners_))};
    Keys names;
    for (std::size_t task = 0; task < tasks_; ++task)
        names.push_back(learners_[task].task->name);
    const std::vector<Text> shownNames = distinctNames(names);
    for (std::size_t index = 0; index < learners_.size(); ++index) {
        const std::string& name = learners_[index].task->name;
        made.points.middleCols(static_cast<Count>(index) * each, each) =
            embeddings(index).cast<double>();
        made.groupOfPoint.insert(made.groupOfPoint.end(), each, static_cast<int>(index));
        if (index == tasks_)
            made.groups.push_back({"target-again",
                                   Text::tr("Target again"),
                                   {.hue = Hue::Grey, .marker = Marker::Star}});
        else
            made.groups.push_back({"task-" + name, shownNames[index],
                                   index == 0 ? Look{.hue = Hue::Black, .marker = Marker::Star}
                                              : Look::category(index - 1)});
    }
    // Much of what a token learns is common to its place in the prompt. The picture leaves that
    // out, or it would group the tokens by place.
    PointCloud centred = made;
    auto byLearner = centred.points.reshaped(each * made.points.rows(), std::ssize(learners_));
    byLearner.colwise() -= Eigen::VectorXd(byLearner.rowwise().mean());
    const std::string identity =
        sha256({reinterpret_cast<const char*>(made.points.data()),
                static_cast<std::size_t>(sizeof(double) * made.points.size())});
    const auto projection = project(centred, identity, {}, job_.settings, job_.quiet());
    return {made, projection,
            cloudDistances(made, *projection, job_.settings, job_.context.workers)};
}

} // namespace icl::jobs
