#include "core/base/strings.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/concept_learning.h"
#include "core/experiments/real_models/task_report.h"
#include "core/experiments/real_models/tasks_figure.h"

namespace icl {
namespace {

Figure learningFigure(const jobs::ConceptLearning& study, const PointCloud& cloud, Count steps) {
    const Count span = std::max<Count>(1, steps / 10);
    Figure figure{.id = "learning",
                  .title = Text::tr("Loss while the tokens learn"),
                  .caption = Text::tr("On the training rows. Steps in each point: %1.").arg(span),
                  .x = {.title = Text::tr("Step"),
                        .low = 0,
                        .high = std::max<double>(1, static_cast<double>(steps)),
                        .whole = true},
                  .y = {.title = Text::tr("Loss (nats)"), .low = 0}};
    for (std::size_t task = 0; task + 1 < cloud.groups.size(); ++task) {
        const PointCloud::Group& group = cloud.groups[task];
        Series& curve = figure.series.emplace_back(
            Series{group.id, group.name, Series::Kind::Line, group.look});
        curve.look.weight = 0.7;
        const std::span losses(study.trainingLosses(task));
        for (Count end = span; end <= std::ssize(losses); end += span)
            curve.add(static_cast<double>(end),
                      Sample::of(losses.subspan(end - span, span)).mean());
    }
    return figure;
}

/// It names a nearest task only if the distances tell the tasks apart.
Text nearestCaption(const jobs::ConceptMap& map) {
    const Count others = map.distances.cols() - 2;
    Eigen::VectorXd distances = map.distances.col(0).segment(1, others);
    const double again = map.distances(others + 1, 0);
    const double farthest = distances.maxCoeff();
    Eigen::Index nearest = 0;
    const double least = distances.minCoeff(&nearest);
    distances(nearest) = INFINITY;
    const bool isTied = Text::number(distances.minCoeff()).plain() == Text::number(least).plain();
    const Text claim = farthest <= again ? Text::tr("No task is farther from the target than that.")
                       : others == 1     ? Text::tr("%1 lies %2 from the target.")
                       : isTied ? Text::tr("Several tasks are nearest to the target, at %2.")
                                : Text::tr("%1 is nearest to the target, at %2.");
    return Text::joined(
        {Text::tr("Learning the target twice gives a distance of %1.").arg(Text::number(again)),
         claim.arg(map.cloud.groups[nearest + 1].name).arg(Text::number(least)),
         Text::tr("What all tasks share is left out of the picture.")},
        " ");
}

/// Returns the figures that can be drawn while the tokens still move.
std::vector<Figure> conceptFigures(const jobs::ConceptLearning& study, const jobs::ConceptMap& map,
                                   const Settings& settings) {
    const Count others = map.distances.cols() - 2;
    const Figure heading{.id = "tokens",
                         .title = settings.text("projection") == "pca"
                                      ? Text::tr("Concept tokens (PCA)")
                                      : Text::tr("Concept tokens (t-SNE)"),
                         .caption = nearestCaption(map)};
    PointCloud tasks{.groups = map.cloud.groups};
    tasks.groups.pop_back();
    Figure table =
        distanceFigure(tasks, map.distances.topLeftCorner(others + 1, others + 1), settings);
    table.caption = Text::joined(
        {Text::formula("%1.").arg(table.gradient.value_or(Gradient()).title), table.caption}, " ");
    // The numbers need the room of the colour bar.
    table.gradient = Gradient{.title = table.gradient.value_or(Gradient()).title,
                              .high = std::max(1e-9, 1.3 * map.distances.maxCoeff()),
                              .hasBar = false};
    table.title = Text::tr("Least distance between tasks");
    // Names are too long for the columns, so the rows give each its number.
    for (std::size_t task = 0; task < table.x.categories.size(); ++task) {
        table.x.categories[task] = Text::count(static_cast<Count>(task) + 1);
        table.y.categories[task] =
            Text::joined({table.y.categories[task], table.x.categories[task]}, "\u00A0");
    }
    return {cloudFigure(heading, map.cloud, *map.projection), table,
            learningFigure(study, map.cloud, settings.count("token_steps"))};
}

/// A task's losses on its test rows, at the start and after each quarter of the training.
struct HeldOut {
    std::vector<std::vector<double>> byQuarter;

    Sample at(int quarter) const { return Sample::of(byQuarter[quarter]); }
    /// Returns how far each row's loss fell from that quarter to the end.
    Sample fallSince(int quarter) const {
        Sample falls;
        for (std::size_t row = 0; row < byQuarter[0].size(); ++row)
            falls.add(byQuarter[quarter][row] - byQuarter.back()[row]);
        return falls;
    }
};

constexpr int lastQuarter = jobs::ConceptLearning::quarters;

Figure heldOutFigure(const PointCloud& cloud, const std::vector<HeldOut>& tasks) {
    Table table{{Text::tr("Task"), Text::tr("Test rows"), Text::tr("Before"), Text::tr("Halfway"),
                 Text::tr("After"), Text::tr("s.e.")}};
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        const Sample after = tasks[task].at(lastQuarter);
        table.rows.push_back({{cloud.groups[task].name},
                              {Text::count(after.size()), static_cast<double>(after.size())},
                              Table::Cell::fixed(tasks[task].at(0).mean(), 2),
                              Table::Cell::fixed(tasks[task].at(lastQuarter / 2).mean(), 2),
                              Table::Cell::fixed(after.mean(), 2),
                              Table::Cell::fixed(after.standardError(), 2)});
    }
    const auto fellSince = [&](int quarter) -> Count {
        return std::count_if(tasks.begin(), tasks.end(), [&](const HeldOut& task) {
            return task.fallSince(quarter).interval().value_or(Interval()).low > 0;
        });
    };
    return {.id = "held-out",
            .title = Text::tr("Loss on the test rows"),
            .caption = Text::tr("In nats. Row by row, it fell beyond the noise for %1 of the %2 "
                                "tasks. It was still falling at the end for %3 of them.")
                           .arg(fellSince(0))
                           .arg(std::ssize(tasks))
                           .arg(fellSince(lastQuarter - 1)),
            .table = table};
}

void addHeldOut(Datum& summary, const std::vector<HeldOut>& tasks) {
    std::vector<Sample> before;
    std::vector<Sample> after;
    std::vector<Sample> lastFalls;
    Datum::List curves;
    Datum::List tested;
    for (const HeldOut& task : tasks) {
        before.push_back(task.at(0));
        after.push_back(task.at(lastQuarter));
        lastFalls.push_back(task.fallSince(lastQuarter - 1));
        Datum::List curve;
        for (int quarter = 0; quarter <= lastQuarter; ++quarter)
            curve.emplace_back(task.at(quarter).mean());
        curves.emplace_back(curve);
        tested.emplace_back(after.back().size());
    }
    summary.addMeans("loss_before", before);
    summary.addMeans("loss_after", after);
    summary.add("loss_by_quarter", curves);
    summary.addMeans("last_fall", lastFalls);
    summary.add("test_rows", tested);
}

/// Returns the tokens alone, and the model with them as new words.
std::vector<NamedFile> tokenFiles(jobs::ModelJob& job, const PointCloud& cloud, const Keys& names) {
    const Count each = job.settings.count("concept_tokens");
    const auto learned = std::make_shared<const lm::Matrix>(
        cloud.points.leftCols(each * std::ssize(names)).cast<float>());
    Keys words;
    std::vector<Tensor> tensors;
    for (const std::string& name : names) {
        tensors.push_back(
            {name,
             {each, learned->rows()},
             {std::span(learned->col(std::ssize(words)).data(), each * learned->rows())}});
        for (Count token = 1; token <= each; ++token)
            words.push_back("<" + name + "-" + std::to_string(token) + ">");
    }
    std::vector<NamedFile> files = job.folder().companions("model", words);
    files.push_back({"concept_tokens.safetensors",
                     [learned, tensors](const ByteSink& sink) { writeTensors(tensors, sink); }});
    // The tensors point into the model and the learned tokens, so the file holds on to both.
    files.push_back(
        {"model/model.safetensors",
         [learned, model = job.model(),
          all = job.folder().tensorsOf(*job.model(), std::span(learned->data(), learned->size()))](
             const ByteSink& sink) { writeTensors(all, sink); }});
    return files;
}

Result runGpt2Concepts(const Settings& settings, const Context& context) {
    jobs::ModelJob job(settings, context);
    const std::vector<LoadedTask> tasks = job.allTasks();
    jobs::ConceptLearning study(job, tasks, true);
    study.plan();
    study.planTesting();
    context.show([&] {
        Result early;
        jobs::addTasksFigure(early.figures, tasks);
        return early;
    });
    job.start(study.memoryBytes());
    Pace drawing;
    study.learn([&] {
        if (drawing.due())
            context.show(
                [&] { return Result{.figures = conceptFigures(study, study.map(), settings)}; });
    });

    const jobs::ConceptMap map = study.map();
    Result& result = job.result;
    if (context.detail != Detail::Summary)
        result.figures = conceptFigures(study, map, settings);
    context.show([&] { return result; });
    Keys names;
    std::vector<HeldOut> heldOut(tasks.size());
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        names.push_back(tasks[task].name);
        for (int quarter = 0; quarter <= lastQuarter; ++quarter)
            heldOut[task].byQuarter.push_back(study.testLosses(task, quarter));
    }
    const Count count = std::ssize(tasks);
    result.summary =
        Datum::Record{{"names", names},
                      {"distance", columnsOf(map.distances.topLeftCorner(count, count))},
                      {"distance_by_chance", map.distances(count, 0)},
                      {"perplexity_used", map.projection->perplexityUsed()}};
    addHeldOut(result.summary, heldOut);
    study.countCut(true);
    job.reportCut();
    addReading(result.summary, tasks[0]);
    job.note(projectionNotices(*map.projection, settings));
    if (context.detail == Detail::Full) {
        result.figures.push_back(heldOutFigure(map.cloud, heldOut));
        jobs::addTasksFigure(result.figures, tasks);
        result.files = tokenFiles(job, map.cloud, names);
    }
    return job.finish();
}

Keys idleInGpt2Concepts(const Settings& settings) {
    // A loss is always the mean over an answer's tokens.
    return idleProjectionKeys(settings) + Keys{"scoring"} +
           (settings.isSet("token_steps") ? Keys{"gpt2_steps"} : Keys());
}

Equation gpt2ConceptsEquation(const Settings& settings) {
    return {Text::formula(settings.text("method") == "channel"
                              ? R"(\text{min}_θ −\text{ln} P(x | θ_1 … θ_{%1}, y))"
                              : R"(\text{min}_θ −\text{ln} P(y | θ_1 … θ_{%1}, x))")
                .arg(settings.count("concept_tokens")),
            Text::tr("Each task learns new words $θ$ to go before its examples, while the model "
                     "stays frozen. All start alike, so distance shows what was learned."),
            Text::tr("Song et al., Fig. 4, Tables 3 and 4"),
            Text::tr("Can a real model tell how alike two tasks are? It learns a few tokens for "
                     "each, and the map shows where they land.")};
}

SummaryFields gpt2ConceptsFields() {
    const SummaryFields own{
        {"names", Text::tr("Tasks"),
         Text::tr("This lists the tasks' names, with the target first. The other lists follow its "
                  "order.")},
        {"distance", Text::tr("Distance"),
         Text::tr("This square table holds the least distance between any two tasks' tokens, by "
                  "the chosen metric. The target comes first.")},
        {"distance_by_chance", Text::tr("Distance by chance"),
         Text::tr("The target's tokens end this far apart when they are learned twice, from rows "
                  "in another order.")},
        {"loss_before", Text::tr("Loss before"),
         Text::tr("This lists each task's mean loss on its test rows with the untrained tokens, in "
                  "nats per scored token."),
         SummaryField::WithError},
        {"loss_after", Text::tr("Loss after"),
         Text::tr("This lists the same loss with the task's learned tokens."),
         SummaryField::WithError},
        {"loss_by_quarter", Text::tr("Loss by quarter"),
         Text::tr("For each task, this lists that loss at the start and after each quarter of the "
                  "steps.")},
        {"last_fall", Text::tr("Fall in the last quarter"),
         Text::tr("This lists how far that loss fell in the last quarter of the steps, paired by "
                  "row. Near 0, it has levelled off."),
         SummaryField::WithError},
        {"test_rows", Text::tr("Test rows"),
         Text::tr("This lists how many rows of each task were tested.")}};
    return own + SummaryFields{perplexityField()} + readingFields();
}

Equation gpt2LearningEquation(const Settings& settings) {
    Equation equation = gpt2ConceptsEquation(settings);
    equation.point = Text::tr("The Concepts tab learns a few made-up words for each task. Do they "
                              "help the model on new examples of that task?");
    return equation;
}

} // namespace

Experiment gpt2ConceptsExperiment() {
    return jobs::onRealPage(
        "gpt2-concepts",
        {.name = "gpt2-concepts",
         .title = Text::tr("Similar tasks"),
         .about = Text::tr("Learns concept tokens for each task on a real model, and measures how "
                           "far apart they lie (Fig. 4)."),
         .parameters = jobs::ConceptLearning::keys() + Keys{"test_examples"},
         .figures = {"tokens", "distances", "learning", "held-out", "reading"},
         .fields = gpt2ConceptsFields(),
         .mainField = "distance.0.1",
         .compute = runGpt2Concepts,
         .idle = idleInGpt2Concepts,
         .prepared = {{}, {"test_examples=8"}},
         .views = {{Text::tr("Concepts"), gpt2ConceptsEquation, {{"tokens", "distances"}}},
                   {Text::tr("Learning"),
                    gpt2LearningEquation,
                    {{"learning", "held-out"}, {"reading", "reading"}},
                    "gpt2-learning"}},
         .ownGroup = "tuning",
         .outputs = [](const Settings&) {
             return Keys{"concept_tokens.safetensors", "model/"};
         }});
}

} // namespace icl
