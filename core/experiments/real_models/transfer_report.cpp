#include "core/experiments/real_models/transfer_report.h"

#include "core/experiments/common/stages.h"

namespace icl::jobs {
namespace {

Text mixLabel(const TaskMix& mix) {
    return mix.size() == 0 ? Text::tr("none") : Text::verbatim(mix.name);
}

Table::Cell scoreCell(double value, int decimals = 3) {
    return Table::Cell::fixed(std::isnan(value) ? std::nullopt : std::optional(value), decimals);
}

Table::Cell intervalCell(const Interval& interval) {
    if (std::isnan(interval.low))
        return scoreCell(NAN);
    return {
        Text::tr("%1 to %2").arg(Text::fixed(interval.low, 2)).arg(Text::fixed(interval.high, 2))};
}

} // namespace

TransferReport::TransferReport(const Evaluator& evaluator, const std::vector<TaskMix>& mixes,
                               Count tasks)
    : evaluator_(evaluator) {
    for (const TaskMix& mix : mixes)
        columns_.push_back({mix, mix.size() <= tasks});
}

void TransferReport::add(std::size_t mix, Keys tasks, const Trial& trial) {
    Column& column = columns_[mix];
    column.tasks = std::move(tasks);
    column.runs = trial.predictions();
    column.accuracy = evaluator_.grader().accuracy(column.runs);
    column.macroF1 = evaluator_.grader().macroF1(column.runs);
    onDemonstrations_ = Evaluator::fewerShown(trial) + evaluator_.unshownLabels(trial);
}

Remarks TransferReport::oneAnswer(std::size_t mostNamed) const {
    std::vector<Text> names;
    bool isInEveryDraw = true;
    for (const Column& column : columns_) {
        const auto draws =
            std::count_if(column.runs.begin(), column.runs.end(), [&](const lm::Predictions& run) {
                return evaluator_.grader().onlyAnswer(run).has_value();
            });
        if (draws > 0) {
            // The bare word "none" would read as a denial.
            names.push_back(Text::formula("“%1”").arg(mixLabel(column.mix)));
            isInEveryDraw = isInEveryDraw && draws == std::ssize(column.runs);
        }
    }
    if (names.empty())
        return {};
    return {(isInEveryDraw ? Text::tr("Every row gets the same answer under %1.")
                           : Text::tr("In some draws, every row gets the same answer under %1."))
                .arg(names.size() <= mostNamed
                         ? Text::joined(names, ", ")
                         : Text::tr("%1 of the %2 mixes")
                               .arg(std::ssize(names))
                               .arg(std::count_if(columns_.begin(), columns_.end(),
                                                  std::mem_fn(&Column::canRun))))};
}

std::vector<TransferReport::Gap> TransferReport::gaps() const {
    const auto tested = [&](const TaskMix& mix) {
        return std::find_if(columns_.begin(), columns_.end(), [&](const Column& column) {
            return column.mix.is(mix.similar, mix.different) && !column.runs.empty();
        });
    };
    std::vector<Gap> found;
    for (const auto& [first, second] : claimedOrders()) {
        const auto better = tested(first);
        const auto worse = tested(second);
        if (better != columns_.end() && worse != columns_.end())
            found.push_back({better->mix.name, worse->mix.name,
                             evaluator_.grader().gain(better->runs, worse->runs)});
    }
    return found;
}

Datum TransferReport::summary() const {
    Datum all;
    const auto addByMix = [&](const std::string& name,
                              const std::function<Datum(const Column&)>& part) {
        Datum::Record record;
        for (const Column& column : columns_)
            record.push_back({column.mix.name, column.runs.empty() ? Datum() : part(column)});
        all.add(name, record);
    };
    addByMix("accuracy", [](const Column& column) { return column.accuracy.value; });
    addByMix("accuracy_interval", [](const Column& column) { return column.accuracy.interval; });
    addByMix("macro_f1", [](const Column& column) { return column.macroF1.value; });
    addByMix("macro_f1_interval", [](const Column& column) { return column.macroF1.interval; });
    addByMix("tasks", [](const Column& column) { return column.tasks; });
    Datum::Record values;
    Datum::Record intervals;
    for (const Gap& gap : gaps()) {
        values.push_back({gap.better + "-" + gap.worse, gap.gain.value});
        intervals.push_back({gap.better + "-" + gap.worse, gap.gain.interval});
    }
    // The answer that needs no model is the first thing to beat.
    const lm::Hits constant = evaluator_.grader().majorityHits();
    const auto overConstant = [&](const Column& column) {
        return lm::pairedGain(evaluator_.grader().hits(column.runs), constant);
    };
    addByMix("over_constant", [&](const Column& column) { return overConstant(column).value; });
    addByMix("over_constant_interval",
             [&](const Column& column) { return overConstant(column).interval; });
    all.add("gap", values);
    all.add("gap_interval", intervals);
    return all;
}

Figure TransferReport::barsFigure(const std::vector<Gap>& found) const {
    Figure figure{.id = "accuracy",
                  .title = Text::tr("Accuracy after fine-tuning"),
                  .x = {.title = Text::tr("Tasks fine-tuned on")},
                  .y = {.title = Text::tr("Accuracy on the target"), .low = 0, .high = 1}};
    Series bars{"accuracy",
                columns_[0].runs.size() > 1 ? Text::tr("Mean, 95% over rows and draws")
                                            : Text::tr("Measured, 95% over rows"),
                Series::Kind::Bars};
    Series paper{"paper",
                 Text::tr("Paper, with GPT-2 large on tweets"),
                 Series::Kind::Points,
                 {.hue = Hue::Vermilion, .marker = Marker::Diamond}};
    for (const Column& column : columns_) {
        if (!column.canRun)
            continue;
        const auto place = static_cast<double>(figure.x.categories.size());
        figure.x.categories.push_back(stages::mixInWords(column.mix.similar, column.mix.different));
        bars.add(place, column.accuracy.value, column.accuracy.interval);
        if (const TaskMix::Reported reported = column.mix.inTable1())
            paper.add(place, reported->first);
    }
    figure.series = evaluator_.baselines();
    figure.series.insert(figure.series.begin(), bars);
    if (!paper.x.empty())
        figure.series.push_back(paper);
    const auto held = std::count_if(found.begin(), found.end(),
                                    [](const Gap& gap) { return gap.gain.interval.low > 0; });
    const auto reversed = std::count_if(found.begin(), found.end(),
                                        [](const Gap& gap) { return gap.gain.interval.high < 0; });
    figure.caption = found.empty()
                         ? Text::tr("Each mix is one fine-tuning run.")
                         : Text::tr("Of the paper's comparisons, with one fine-tuning run for each "
                                    "mix, %1 hold, %2 are reversed and %3 are within the noise.")
                               .arg(held)
                               .arg(reversed)
                               .arg(std::ssize(found) - held - reversed);
    return figure;
}

Figure TransferReport::firstTable(bool ofAccuracy) const {
    const Text score = ofAccuracy ? Text::tr("Accuracy") : Text::tr("Macro-F1");
    Table table{{Text::tr("Mix"), score, Text::tr("95% interval"), Text::tr("Paper")}};
    for (const Column& column : columns_) {
        if (!column.canRun)
            continue;
        const auto [accuracy, macroF1] = column.mix.inTable1().value_or(std::pair(NAN, NAN));
        const lm::Estimate& found = ofAccuracy ? column.accuracy : column.macroF1;
        table.rows.push_back({{mixLabel(column.mix)},
                              scoreCell(found.value),
                              intervalCell(found.interval),
                              ofAccuracy ? scoreCell(accuracy, 2) : scoreCell(macroF1)});
    }
    return {.id = ofAccuracy ? "table-1" : "table-1-f1",
            .title = Text::tr("Table 1: %1").arg(score),
            .caption = Text::tr(
                "The paper's figures are for GPT-2 large on tweet_eval-hate, one run each."),
            .table = table};
}

std::optional<Figure> TransferReport::secondTable() const {
    Table table{{Text::tr("Mix"), Text::tr("Accuracy"), Text::tr("95% interval"),
                 Text::verbatim("yelp"), Text::verbatim("imdb")}};
    for (const Column& column : columns_) {
        if (const TaskMix::Reported reported = column.mix.inTable2(); reported && column.canRun)
            table.rows.push_back({{mixLabel(column.mix)},
                                  scoreCell(column.accuracy.value),
                                  intervalCell(column.accuracy.interval),
                                  scoreCell(reported->first),
                                  scoreCell(reported->second)});
    }
    // 2Diff is in both tables.
    if (table.rows.size() < 2)
        return std::nullopt;
    return Figure{
        .id = "table-2",
        .title = Text::tr("Table 2, measured and as published"),
        .caption = Text::tr(
            "The last two columns are the paper's, for GPT-2 XL on yelp_polarity and imdb."),
        .table = table};
}

Figure TransferReport::gapsFigure(const std::vector<Gap>& found) {
    Table table{
        {Text::tr("The paper finds"), Text::tr("Gap"), Text::tr("95% interval"), Text::tr("Here")}};
    for (const Gap& gap : found) {
        const Interval& interval = gap.gain.interval;
        const Table::Cell verdict = interval.low > 0 ? Table::Cell{Text::tr("holds"), {}, true}
                                    : interval.high < 0
                                        ? Table::Cell{Text::tr("reversed"), {}, false}
                                        : Table::Cell{Text::tr("unclear")};
        table.rows.push_back({{Text::verbatim(gap.better + " > " + gap.worse)},
                              scoreCell(gap.gain.value),
                              intervalCell(interval),
                              verdict});
    }
    return {.id = "claims",
            .title = Text::tr("The paper's comparisons"),
            .caption = Text::tr("In accuracy, paired by test row. Another seed would fine-tune "
                                "otherwise: sweep over seeds to see that."),
            .table = table};
}

std::vector<Figure> TransferReport::figures() const {
    const std::vector<Gap> found = gaps();
    std::vector<Figure> all{barsFigure(found), firstTable(true), firstTable(false)};
    if (!found.empty())
        all.push_back(gapsFigure(found));
    if (std::optional<Figure> table = secondTable())
        all.push_back(std::move(*table));
    for (Figure& figure : all)
        figure.caption = evaluator_.captioned(Remarks{figure.caption} + onOrder_ + oneAnswer(3) +
                                              onDemonstrations_);
    return all;
}

} // namespace icl::jobs
