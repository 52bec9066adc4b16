#include "core/base/strings.h"
#include "core/experiments/real_models/concept_learning.h"
#include "core/experiments/real_models/fine_tuning.h"
#include "core/experiments/real_models/tasks_figure.h"
#include "core/experiments/real_models/transfer_report.h"

#include <numeric>

namespace icl {
namespace {

/// This holds a mix's fine-tuning and its test. The mix of no tasks is the model as it is.
struct MixRun {
    std::size_t index = 0;
    Keys tasks;
    std::optional<jobs::FineTuning> tuning;
    jobs::Trial trial;
    bool needsWeights = false;
};

class TransferJob {
public:
    TransferJob(const Settings& settings, const Context& context)
        : mixes_(jobs::TaskMix::parseAll(settings.text("mixes"))), job_(settings, context),
          tasks_(job_.allTasks()), evaluator_(job_, tasks_[0]),
          report_(evaluator_, mixes_, std::ssize(tasks_) - 1), ranking_(tasks_.size() - 1),
          keepsWeights_(context.detail == Detail::Full) {
        std::iota(ranking_.begin(), ranking_.end(), 1);
        if (mixes_.size() > 1 &&
            std::all_of(mixes_.begin() + 1, mixes_.end(), [&](const jobs::TaskMix& mix) {
                return mix.size() > std::ssize(ranking_);
            }))
            throw InputError(Text::tr("Every mix needs more tasks than the %1 besides the target. "
                                      "Add to datasets, or choose smaller mixes.")
                                 .arg(std::ssize(ranking_)));
    }

    Result run() {
        std::optional<jobs::ConceptLearning> study;
        if (job_.settings.text("task_order") == "learned" && mixes_.size() > 1) {
            study.emplace(job_, tasks_, true);
            if (study->isFinished())
                rank(*study);
        }
        // Until the tasks are ranked, their listed order stands in for the estimate.
        std::vector<MixRun> runs = plan(study);
        const auto trainings = std::count_if(runs.begin(), runs.end(), [](const MixRun& run) {
            return run.tuning && run.needsWeights && !run.tuning->kept();
        });
        job_.context.show([&] { return Result{.figures = withReading({})}; });
        constexpr Count checkpointCopies = 3;
        job_.start(mixes_.size() > 1
                       ? jobs::FineTuning::memoryBytes(job_.config(), runs[0].trial.longestPrompt())
                       : job_.inferenceBytes(runs[0].trial.longestPrompt()),
                   trainings == 0 ? 0
                                  : job_.config().weightBytes() *
                                        static_cast<double>(checkpointCopies +
                                                            (keepsWeights_ ? trainings : 0)));
        if (study && !study->isFinished()) {
            study->learn();
            rank(*study);
            runs = plan(study);
        }
        for (MixRun& run : runs) {
            complete(run);
            report_.add(run.index, run.tasks, run.trial);
            job_.context.show([&] { return Result{.figures = withReading(report_.figures())}; });
        }
        if (study)
            study->countCut(false);
        return conclude(runs);
    }

private:
    std::vector<Figure> withReading(std::vector<Figure> figures) const {
        jobs::addTasksFigure(figures, tasks_);
        return figures;
    }

    void rank(const jobs::ConceptLearning& study) {
        const Eigen::MatrixXd distances = study.map().distances;
        const auto distance = [&](std::size_t task) {
            return distances(static_cast<Count>(task), 0);
        };
        std::stable_sort(ranking_.begin(), ranking_.end(),
                         [&](std::size_t a, std::size_t b) { return distance(a) < distance(b); });
        for (const std::size_t task : ranking_)
            distances_.push_back(distance(task));
        byChance_ = distance(tasks_.size());
        if (isOrderChance())
            report_.remark(Text::tr("Which tasks are Sim and which Diff is within chance."));
    }

    bool isOrderChance() const {
        return byChance_ && distances_.size() > 1 && distances_.back() <= *byChance_;
    }

    std::vector<MixRun> plan(const std::optional<jobs::ConceptLearning>& study) {
        job_.forgetPlan();
        if (study)
            study->plan();
        std::vector<MixRun> runs;
        for (std::size_t index = 0; index < mixes_.size(); ++index) {
            if (mixes_[index].size() > std::ssize(ranking_))
                continue;
            MixRun& run = runs.emplace_back(MixRun{index});
            std::vector<const LoadedTask*> chosen;
            for (const std::size_t task : mixes_[index].tasksIn(ranking_)) {
                chosen.push_back(&tasks_[task]);
                run.tasks.push_back(tasks_[task].name);
            }
            run.trial = evaluator_.trial(job_.settings.count("demonstrations"),
                                         chosen.empty() ? job_.identity()
                                                        : run.tuning.emplace(job_, chosen).key());
            run.trial.plan();
            run.needsWeights =
                !run.trial.isFinished() || (run.tuning && keepsWeights_ && !run.tuning->kept());
            if (run.tuning)
                job_.plan(run.tuning->operations(), run.needsWeights
                                                        ? run.tuning->finishedOperations()
                                                        : run.tuning->operations());
        }
        return runs;
    }

    void complete(MixRun& run) {
        if (!run.needsWeights)
            return;
        const auto test = [&](const lm::Model& model, const Text& stage) {
            lm::Decoder decoder(model, job_.context.workers);
            for (jobs::Evaluation& evaluation : run.trial.evaluations)
                evaluation.evaluate(decoder, stage);
        };
        if (!run.tuning)
            return test(*job_.model(), Text::tr("Testing before fine-tuning"));
        const std::string& name = mixes_[run.index].name;
        const lm::Model model = run.tuning->run(Text::tr("Fine-tuning on %1").arg(name));
        if (keepsWeights_)
            run.tuning->keep(model);
        test(model, Text::tr("Testing after %1").arg(name));
        run.tuning->dropCheckpoint();
    }

    void addFiles(const std::vector<MixRun>& runs) {
        std::vector<NamedFile>& files = job_.result.files;
        std::string csv = evaluator_.csvHeader("mix");
        for (const MixRun& run : runs) {
            const std::string& name = mixes_[run.index].name;
            csv += evaluator_.csvRows(name, run.trial);
            const std::optional<TensorFile> kept = run.tuning ? run.tuning->kept() : std::nullopt;
            if (!kept)
                continue;
            for (NamedFile& file : job_.folder().companions("models/" + name))
                files.push_back(std::move(file));
            files.push_back(
                {"models/" + name + "/model.safetensors",
                 [path = kept->path()](const ByteSink& sink) { readBlocks(path, sink); }});
        }
        files.push_back(NamedFile::holding("predictions.csv", std::move(csv)));
    }

    Result conclude(const std::vector<MixRun>& runs) {
        Result& result = job_.result;
        Keys ranked;
        for (const std::size_t task : ranking_)
            ranked.push_back(tasks_[task].name);
        result.summary = report_.summary();
        result.summary.add("ranking", ranked);
        result.summary.add("distance", distances_);
        result.summary.add("distance_by_chance", byChance_);
        if (byChance_)
            job_.note({Text::tr("From the nearest to the farthest: %1.").arg(join(ranked, ", "))});
        if (isOrderChance())
            job_.note({Text::tr("Even the farthest is no farther than chance makes it, so that "
                                "order means little. Raise token_steps.")});
        for (const MixRun& run : runs) {
            if (run.tuning)
                run.tuning->countCut();
        }
        job_.note(report_.oneAnswer(std::max<std::size_t>(4, runs.size()) - 1));
        evaluator_.report(runs[0].trial);
        if (runs.size() < mixes_.size())
            job_.note({Text::tr("Mixes of more tasks than the %1 besides the target are left out.")
                           .arg(std::ssize(ranking_))});
        if (job_.context.detail != Detail::Summary)
            result.figures = withReading(report_.figures());
        if (keepsWeights_)
            addFiles(runs);
        return job_.finish();
    }

    std::vector<jobs::TaskMix> mixes_;
    jobs::ModelJob job_;
    std::vector<LoadedTask> tasks_;
    jobs::Evaluator evaluator_;
    jobs::TransferReport report_;
    std::vector<std::size_t> ranking_;
    std::vector<double> distances_;
    std::optional<double> byChance_;
    bool keepsWeights_;
};

Result runGpt2Transfer(const Settings& settings, const Context& context) {
    return TransferJob(settings, context).run();
}

Keys idleInGpt2Transfer(const Settings& settings) {
    const Keys picture{"projection", "perplexity"};
    if (settings.text("task_order") == "listed")
        return picture + Keys{"concept_tokens", "token_steps", "token_learning_rate", "metric"};
    return settings.text("metric") == "projected" ? idleProjectionKeys(settings) : picture;
}

Equation gpt2TransferEquation(const Settings& settings) {
    return {
        Text::formula(
            settings.text("method") == "channel"
                ? R"(\text{min}_W −\text{ln} P_W(x | y_1, x_1 … y_j, x_j, y)\quad j ≤ %1)"
                : R"(\text{min}_W −\text{ln} P_W(y | x_1, y_1 … x_j, y_j, x)\quad j ≤ %1)")
            .arg(settings.count("finetune_demonstrations")),
        (settings.text("task_order") == "listed"
             ? Text::tr("All weights $W$ take %1 steps on a mix of tasks, never the target. Sim "
                        "tasks are the first that you list, and Diff the last.")
             : Text::tr(
                   "All weights $W$ take %1 steps on a mix of tasks, never the target. Sim tasks "
                   "lie nearest to it, and Diff the farthest."))
            .arg(settings.count("gpt2_steps")),
        Text::tr("Song et al., §5.2, Tables 1 and 2"),
        Text::tr("Does extra training on similar tasks help a real model learn in context?")};
}

Keys gpt2TransferOutputs(const Settings& settings) {
    Keys names{"predictions.csv"};
    for (const jobs::TaskMix& mix : jobs::TaskMix::parseAll(settings.text("mixes")))
        names.push_back("models/" + mix.name + "/");
    return names;
}

SummaryFields gpt2TransferFields() {
    const SummaryFields own{
        {"accuracy", Text::tr("Accuracy"),
         Text::tr("For each mix, such as none or 1Sim, this holds the share of the target's test "
                  "rows that are answered rightly, as the mean over the draws. A mix of more tasks "
                  "than there are is null."),
         SummaryField::SampledShare},
        {"macro_f1", Text::tr("Macro-F1"),
         Text::tr("For each mix, this holds the mean F1 of the labels that occur in the test rows. "
                  "It is null where the accuracy is."),
         SummaryField::SampledShare},
        {"tasks", Text::tr("Tasks fine-tuned on"),
         Text::tr(
             "For each mix, this lists the names of its tasks. It is null where the accuracy is.")},
        {"gap", Text::tr("Gap"),
         Text::tr("For each of the paper's comparisons that was run, such as 1Sim-1Diff, this "
                  "holds the first mix's accuracy less the second's."),
         SummaryField::WithInterval},
        {"over_constant", Text::tr("Gain over a constant answer"),
         Text::tr("For each mix, this holds its accuracy less that of always answering with the "
                  "commonest label, paired by row. It is null where the accuracy is."),
         SummaryField::WithInterval},
        {"ranking", Text::tr("Tasks"),
         Text::tr("This lists the other tasks' names, from the nearest to the target to the "
                  "farthest. With task_order=listed or mixes=none they stay as listed.")},
        {"distance", Text::tr("Distance"),
         Text::tr("This lists the least distances from their tokens to the target's, by the chosen "
                  "metric. It is empty with task_order=listed or mixes=none.")},
        {"distance_by_chance", Text::tr("Distance by chance"),
         Text::tr("The target's tokens end this far apart when they are learned twice. It is null "
                  "when distance is empty.")}};
    return own + jobs::Evaluator::fields();
}

Equation gpt2TablesEquation(const Settings& settings) {
    Equation equation = gpt2TransferEquation(settings);
    equation.point = Text::tr(
        "These are the numbers behind the Transfer tab, laid out for comparison with the paper.");
    return equation;
}

} // namespace

Experiment gpt2TransferExperiment() {
    return jobs::onRealPage(
        "gpt2-concepts",
        {.name = "gpt2-transfer",
         .title = Text::tr("Real transfer"),
         .about = Text::tr("Fine-tunes a real model on near and far tasks, and tests it in context "
                           "on the target (Tables 1 and 2)."),
         .parameters = jobs::ConceptLearning::keys() + jobs::FineTuning::keys() +
                       Keys{"mixes", "task_order"} + jobs::Evaluator::keys(),
         .figures = {"accuracy", "table-1", "table-1-f1", "claims", "table-2", "reading"},
         .fields = gpt2TransferFields(),
         .mainField = "accuracy.1Sim",
         .compute = runGpt2Transfer,
         .idle = idleInGpt2Transfer,
         .views = {{Text::tr("Transfer"),
                    gpt2TransferEquation,
                    {{"accuracy", "claims"}, {"accuracy", "reading"}}},
                   {Text::tr("Tables"),
                    gpt2TablesEquation,
                    {{"table-1", "table-1-f1"}, {"table-1", "table-2"}},
                    "gpt2-tables"}},
         .ownGroup = "tuning",
         .outputs = gpt2TransferOutputs});
}

} // namespace icl
