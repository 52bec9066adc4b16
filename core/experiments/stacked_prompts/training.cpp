#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/experiments/stacked_prompts/stages.h"

namespace icl {
namespace {

/// The learned weights are compared with these.
struct Yardsticks {
    Count steps = 0;
    ValueMatrix optimum;
    ValueMatrix closedForm;
    double optimumLoss = 0;
    double floor = 0;
};

Figure lossFigure(std::span<const TrainingRecord::Point> curve, const Yardsticks& marks,
                  const Interval& span) {
    Series train{"train",
                 Text::tr("Training text"),
                 Series::Kind::Line,
                 {.hue = Hue::PaleBlue, .weight = 0.6}};
    Series dev{"dev", Text::tr("New text"), Series::Kind::Line, {.weight = 1.3}};
    for (const TrainingRecord::Point& point : curve) {
        train.add(static_cast<double>(point.step), point.batchLoss);
        dev.add(static_cast<double>(point.step), point.devLoss);
    }
    return {
        .id = "loss",
        .title = Text::tr("Training loss"),
        .caption = Text::tr("After %1 steps of guessing masked words, the error on new text is %2. "
                            "The best fit gets %3.")
                       .arg(curve.back().step)
                       .arg(Text::fixed(curve.back().devLoss, 3))
                       .arg(Text::fixed(marks.optimumLoss, 3)),
        .x = {.title = Text::tr("Step"),
              .low = 0,
              .high = std::max<Count>(1, marks.steps),
              .whole = true},
        .y = {.title = Text::tr("Masked loss"), .low = span.low, .high = span.high},
        .series = {train, dev,
                   Series::level("optimum", Text::tr("Best fit"), marks.optimumLoss,
                                 {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.6}),
                   Series::level("floor", Text::tr("Floor"), marks.floor,
                                 {.hue = Hue::Vermilion, .dash = Dash::Dotted, .weight = 0.7})}};
}

Figure weightsFigure(const ValueMatrix& values, double reach) {
    const Eigen::Index topicRows = values.topics.rows();
    const Eigen::MatrixXd dense = values.dense();
    Axis axis;
    HeatMap heat;
    for (Eigen::Index row = 0; row < dense.rows(); ++row) {
        const bool isTopic = row < topicRows;
        const Eigen::Index place = isTopic ? row : row - topicRows;
        axis.categories.push_back(place == 0 ? Text::tr("mask")
                                  : isTopic  ? lexicon::topicName(static_cast<int>(place) - 1)
                                             : lexicon::className(static_cast<int>(place) - 1));
        heat.x.push_back(static_cast<double>(row));
        // The blocks off the diagonal are not weights at all, so they are left blank.
        for (Eigen::Index column = 0; column < dense.cols(); ++column)
            heat.values.push_back(isTopic == (column < topicRows) ? dense(row, column) : NAN);
    }
    heat.y = heat.x;
    Figure figure{.x = axis,
                  .y = axis,
                  .gradient = Gradient{Text::tr("Weight"), -reach, reach, true},
                  .heat = heat};
    figure.x.title = Text::tr("Word seen: topic, then class");
    figure.y.title = Text::tr("Word predicted");
    figure.y.reversed = true;
    return figure;
}

double meanDiagonal(const Eigen::MatrixXd& block) {
    return block.diagonal().tail(block.rows() - 1).mean();
}

double meanOffDiagonal(const Eigen::MatrixXd& block) {
    const Eigen::Index size = block.rows() - 1;
    const auto words = block.bottomRightCorner(size, size);
    return (words.sum() - words.trace()) / static_cast<double>(size * (size - 1));
}

Figure learnedFigure(const ValueMatrix& values, Count step, double reach) {
    Figure figure = weightsFigure(values, reach);
    figure.id = "weights";
    figure.title = Text::tr("Learned $W^V$");
    figure.caption = Text::tr("Step %1: a topic votes %2 for itself, %3 for others.")
                         .arg(step)
                         .arg(Text::fixed(meanDiagonal(values.topics), 2))
                         .arg(Text::fixed(meanOffDiagonal(values.topics), 2));
    return figure;
}

Figure closedFormFigure(const ValueMatrix& values, double reach) {
    Figure figure = weightsFigure(values, reach);
    figure.id = "closed-form";
    figure.title = Text::tr("The paper's closed form");
    figure.caption = Text::tr("As $N$ → ∞: a topic votes %1 for itself, %2 for others.")
                         .arg(Text::fixed(meanDiagonal(values.topics), 2))
                         .arg(Text::fixed(meanOffDiagonal(values.topics), 2));
    return figure;
}

/// Draws the loss and the weights as they stand, with their earlier states as films.
std::vector<Figure> drawTraining(const TrainingRecord& record, const Yardsticks& marks,
                                 Detail detail) {
    // A small dev set can lie under the floor, and an optimum that overfits above the start.
    double lowest = std::min(marks.floor - 0.1, marks.optimumLoss);
    double highest = std::max(2.0, marks.optimumLoss);
    for (const TrainingRecord::Point& point : record.curve) {
        lowest = std::min(lowest, point.devLoss);
        highest = std::max(highest, point.devLoss);
    }
    const Interval span{std::floor(2 * std::max(0.0, lowest)) / 2,
                        highest > 2.1 ? roundUp(highest) : 2.1};
    const double reach = std::ceil(2 * std::max(record.values.dense().cwiseAbs().maxCoeff(),
                                                marks.closedForm.dense().cwiseAbs().maxCoeff())) /
                         2;
    const bool finished = record.step == marks.steps;

    std::vector<Figure> figures{lossFigure(record.curve, marks, span)};
    if (detail == Detail::Full) {
        figures.push_back(learnedFigure(record.values, record.step, reach));
        figures.push_back(closedFormFigure(marks.closedForm, reach));
    }
    for (const TrainingRecord::Snapshot& shot : record.snapshots) {
        if (!finished || shot.point + 1 == record.curve.size())
            break;
        const auto curve = std::span(record.curve).first(shot.point + 1);
        figures[0].film.push_back(lossFigure(curve, marks, span));
        if (detail == Detail::Full)
            figures[1].film.push_back(learnedFigure(shot.values, curve.back().step, reach));
    }
    return figures;
}

struct Contender {
    std::string field;
    Text name;
    const ValueMatrix& values;
    Sample losses;
};

/// `gap` is the trained model's loss less the optimum's, sequence by sequence.
Figure comparisonFigure(const std::vector<Contender>& contenders, const Yardsticks& marks,
                        const Sample& gap) {
    Table table{{Text::tr("Predictor"), Text::tr("Dev loss"), Text::tr("± error"),
                 Text::tr("Same topic"), Text::tr("Other topic")}};

    for (const Contender& row : contenders)
        table.rows.push_back({{row.name},
                              Table::Cell::fixed(row.losses.mean(), 4),
                              Table::Cell::fixed(row.losses.standardError(), 4),
                              Table::Cell::fixed(meanDiagonal(row.values.topics), 3),
                              Table::Cell::fixed(meanOffDiagonal(row.values.topics), 3)});
    table.rows.push_back({{Text::tr("Floor")}, Table::Cell::fixed(marks.floor, 4), {}, {}, {}});
    const int side = evidence::sign(gap);
    const Text caption =
        marks.steps == 0 ? stages::untrained()
        : side > 0
            ? Text::tr("On new text, training ends %1 above the best fit (the ridge optimum).")
        : side < 0
            ? Text::tr("On new text, training ends %1 below the best fit (the ridge optimum).")
            : Text::tr("On new text, training ends at the best fit (the ridge optimum), within the "
                       "noise.");
    return {.id = "predictors",
            .title = Text::tr("Three predictors, when training ends"),
            .caption = caption.arg(Text::number(std::abs(gap.mean()), 2)),
            .table = table};
}

/// Returns a row per sequence: visible topics, masked topics, visible classes, masked classes.
Array countsArray(const Corpus& corpus) {
    std::vector<std::int32_t> values;
    const Eigen::Index sequences = corpus.topics.visible.cols();
    const Eigen::Index width = 2 * (corpus.topics.visible.rows() + corpus.classes.visible.rows());
    values.reserve(sequences * width);
    for (Eigen::Index sequence = 0; sequence < sequences; ++sequence) {
        for (const Eigen::MatrixXi* part : {&corpus.topics.visible, &corpus.topics.masked,
                                            &corpus.classes.visible, &corpus.classes.masked})
            values.insert(values.end(), part->col(sequence).begin(), part->col(sequence).end());
    }
    return {static_cast<std::size_t>(sequences), static_cast<std::size_t>(width),
            std::move(values)};
}

Result runTraining(const Settings& settings, const Context& context) {
    const CorpusModel model = stages::corpusModel(settings);
    const auto data = stages::data(settings, context);
    Yardsticks marks{.steps = settings.count("steps"),
                     .optimum = data->trainMoments.optimum(settings.real("weight_decay")),
                     .closedForm = closedForm(model.language, model.maskProbability),
                     .floor = lossFloor(model)};
    marks.optimumLoss = data->devMoments.loss(marks.optimum);
    const auto record = stages::trained(settings, *data, context, [&](const TrainingRecord& soFar) {
        context.show([&] { return Result{.figures = drawTraining(soFar, marks, context.detail)}; });
    });

    Result result;
    if (context.detail != Detail::Summary)
        result.figures = drawTraining(*record, marks, context.detail);
    if (context.detail == Detail::Headline)
        return result;
    const Sample onTrain = sequenceLosses(record->values, data->train, context.workers);
    result.summary.addMean("loss_train", onTrain);
    std::vector<Contender> contenders{
        {"loss_dev", Text::tr("Trained"), record->values},
        {"loss_optimum", Text::tr("Optimum"), marks.optimum},
        {"loss_closed_form", Text::tr("Closed form"), marks.closedForm}};
    for (Contender& contender : contenders) {
        contender.losses = sequenceLosses(contender.values, data->dev, context.workers);
        result.summary.addMean(contender.field, contender.losses);
    }
    result.summary.add("loss_floor", marks.floor);

    if (context.detail != Detail::Full)
        return result;
    result.figures.push_back(comparisonFigure(
        contenders, marks,
        sequenceLosses(record->values, data->dev, context.workers, &marks.optimum)));
    result.arrays = {
        {"corpus-train", [data] { return countsArray(data->train); }},
        {"corpus-dev", [data] { return countsArray(data->dev); }},
        {"weights-trained", [record] { return stages::toArray(record->values.dense()); }},
        {"weights-optimum", [marks] { return stages::toArray(marks.optimum.dense()); }},
        {"weights-closed-form", [marks] { return stages::toArray(marks.closedForm.dense()); }}};
    return result;
}

Equation trainingEquation(const Settings& settings) {
    // A sequence with no mask is left out of the mean, so the count is shown only if none will be.
    const bool allCount =
        static_cast<double>(settings.count("sequences")) *
            std::pow(1 - settings.real("mask_probability"), settings.integer("min_length")) <
        0.01;
    return {
        Text::formula(
            R"(\text{%3} = \frac{1}{%1} \sum_s \frac{1}{|M_s|} \sum_{j∈M_s} ‖W^Vx_s − u_j‖^2 + %2 ‖W^V‖^2)")
            .arg(allCount ? Text::count(settings.count("sequences")) : Text::formula("S"))
            .arg(Text::number(settings.real("weight_decay")))
            .arg(Text::tr("loss")),
        evidence::sentences(
            {Text::tr("From a sequence's mean column $x$, guess each masked word $u$."),
             allCount ? Text() : Text::tr("Only the $S$ sequences with a mask count.")}),
        Text::tr("Song et al., §3.2, eq 10"),
        Text::tr("By guessing masked words, the model learns one habit: answer with the topic and "
                 "the class that it sees most.")};
}

SummaryFields trainingFields() {
    return {{"loss_train", Text::tr("Train loss"),
             Text::tr("This is the trained model's squared error at a masked word, averaged within "
                      "and then over the training sequences. It leaves out the weight decay."),
             SummaryField::WithError},
            {"loss_dev", Text::tr("Dev loss"), Text::tr("This is the same loss on the dev set."),
             SummaryField::WithError},
            {"loss_optimum", Text::tr("Dev loss of the optimum"),
             Text::tr("This is the dev loss of the ridge optimum, the best value matrix for the "
                      "training set."),
             SummaryField::WithError},
            {"loss_closed_form", Text::tr("Dev loss of the closed form"),
             Text::tr("This is the dev loss of the paper's closed form."), SummaryField::WithError},
            {"loss_floor", Text::tr("Floor"),
             Text::tr("A predictor that knew each sequence's concept and first class would have "
                      "this expected loss.")}};
}

} // namespace

Experiment trainingExperiment() {
    return {.name = "training",
            .title = Text::tr("Training"),
            .about = Text::tr("Trains the one-layer transformer on masked words, and compares it "
                              "with the ridge optimum and the paper's closed form."),
            .page = "training",
            .section = Text::tr("How it works"),
            .parameters = stages::trainingKeys(),
            .figures = {"loss", "predictors", "weights", "closed-form"},
            .fields = trainingFields(),
            .mainField = "loss_dev",
            .compute = runTraining,
            .idle = stages::idleCorpusKeys,
            .memory = stages::dataBytes,
            .memoryKey = "sequences",
            .views = {{Text::tr("Training"), trainingEquation}},
            .mainKeys = {"topics", "classes", "coherence", "mask_probability", "steps"},
            .outputs = [](const Settings&) {
                return Keys{"corpus-train.npy", "corpus-dev.npy", "weights-trained.npy",
                            "weights-optimum.npy", "weights-closed-form.npy"};
            }};
}

} // namespace icl
