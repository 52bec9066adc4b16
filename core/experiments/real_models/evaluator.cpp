#include "core/experiments/real_models/evaluator.h"

#include "core/base/strings.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/task_report.h"
#include "core/lab/store/writers.h"
#include "core/tasks/selection.h"

namespace icl::jobs {
namespace {

std::string digestOf(const lm::EvalSet& evalSet, const Workers& workers) {
    std::string bytes = evalSet.scoring == lm::Scoring::Sum ? "sum" : "mean";
    const auto add = [&](const lm::Tokens& tokens) {
        bytes.append(std::to_string(tokens.size()) + " ")
            .append(reinterpret_cast<const char*>(tokens.data()), std::span(tokens).size_bytes());
    };
    add(evalSet.shown.tokens);
    for (const lm::Query& query : evalSet.queries) {
        for (const lm::Completion& option : query) {
            add(option.context);
            add(option.answer);
        }
        workers.checkpoint();
        bytes = sha256(bytes);
    }
    // When the model stops writing depends on the accepted answers and on the separator.
    for (const lm::OpenQuery& query : evalSet.open) {
        add(query.longest().context);
        add(query.longest().answer);
        workers.checkpoint();
        bytes = sha256(
            bytes.append(formatItems(query.accepted())).append(query.takesLine() ? "\n" : " "));
    }
    return bytes;
}

/// Returns the task's test rows, if there is room for the copies of their tokens for each option.
lm::Examples fittingRows(const ModelJob& job, const LoadedTask& task,
                         const lm::PromptFormat& format) {
    // A template's queries are tokenised after each label that can end the demonstrations.
    const double copies =
        2 + (format.wording->pattern ? static_cast<double>(task.reading.classes.size()) : 0);
    lm::Examples rows = job.testRows(task);
    double bytes = 0;
    for (const lm::Example* row : rows) {
        if (row->isOpen && format.isChannel)
            throw InputError(Text::tr("The task %1 has open answers, so the channel method has no "
                                      "labels to try before an input. Set method=direct.")
                                 .arg(excerpt(task.name)));
        const double tokens = std::min(static_cast<double>(job.config().window),
                                       static_cast<double>(row->input.size()) / 3);
        bytes +=
            copies * static_cast<double>(row->options->size()) * (128 + sizeof(lm::Token) * tokens);
    }
    requireMemory(bytes, Text::tr("Lower %1.").arg(parameter("test_examples").name()));
    return rows;
}

} // namespace

Evaluation::Evaluation(ModelJob& job, lm::EvalSet evalSet, const std::string& model)
    : job_(&job), evalSet_(std::move(evalSet)),
      key_("answers " + model + digestOf(evalSet_, job.context.workers)) {
    job.context.workers.checkpoint();
    restore();
}

// A stored evaluation is each query's scores, and then each written answer after its length.
void Evaluation::restore() {
    const std::vector<double> kept = job_->store.numbers(key_).value_or(std::vector<double>());
    scores_.clear();
    written_.clear();
    auto next = kept.begin();
    for (const lm::Query& query : evalSet_.queries) {
        if (kept.end() - next < std::ssize(query))
            return;
        scores_.emplace_back(next, next + std::ssize(query));
        next += std::ssize(query);
    }
    while (!isFinished() && next != kept.end()) {
        const auto length = static_cast<Count>(*next++);
        if (length < 0 || kept.end() - next < length)
            return;
        written_.emplace_back(next, next + length);
        next += length;
    }
}

void Evaluation::save() const {
    std::vector<double> flat;
    for (const std::vector<double>& query : scores_)
        flat.insert(flat.end(), query.begin(), query.end());
    for (const lm::Tokens& answer : written_) {
        flat.push_back(static_cast<double>(answer.size()));
        flat.insert(flat.end(), answer.begin(), answer.end());
    }
    job_->store.keep(key_, flat);
}

double Evaluation::operationsLeft() const {
    return evalSet_.operations(job_->config(), scores_.size(), written_.size());
}

void Evaluation::plan() const {
    const double whole = evalSet_.operations(job_->config());
    job_->plan(whole, whole - operationsLeft());
}

void Evaluation::evaluate(lm::Decoder& decoder, const Text& stage) {
    // Draws in which no demonstration fits are one evaluation set, which an earlier evaluation may
    // have kept.
    const double planned = operationsLeft();
    if (scores_.empty() && written_.empty())
        restore();
    job_->advance(stage, planned - operationsLeft());
    SavePace pace(5);
    const auto observe = [&](double operations) {
        isFinished() ? save() : pace.now([&] { save(); });
        job_->advance(stage, operations);
    };
    lm::scoreOptions(decoder, evalSet_, scores_, observe);
    lm::answerOpenQueries(decoder, evalSet_, written_, observe);
}

lm::Predictions Evaluation::predictions() const {
    lm::Predictions answers;
    std::size_t open = 0;
    std::size_t closed = 0;
    for (const lm::Example* row : evalSet_.rows) {
        if (row->isOpen) {
            answers.push_back(evalSet_.open[open].answerIn(written_[open]));
            ++open;
        } else {
            const std::vector<double> scores = lm::decidingScores(evalSet_, scores_, closed);
            answers.push_back((*row->options)[lm::bestOption(scores, *row->options)]);
            ++closed;
        }
    }
    return answers;
}

bool Trial::isFinished() const {
    return std::all_of(evaluations.begin(), evaluations.end(),
                       std::mem_fn(&Evaluation::isFinished));
}

std::vector<lm::Predictions> Trial::predictions() const {
    std::vector<lm::Predictions> all;
    for (const Evaluation& evaluation : evaluations) {
        if (evaluation.isFinished())
            all.push_back(evaluation.predictions());
    }
    return all;
}

void Trial::plan() const {
    for (const Evaluation& evaluation : evaluations)
        evaluation.plan();
}

Count Trial::longestPrompt() const {
    Count longest = 0;
    for (const Evaluation& evaluation : evaluations) {
        const lm::EvalSet& evalSet = evaluation.evalSet();
        Count query = lm::longestOf(evalSet.queries);
        for (const lm::OpenQuery& open : evalSet.open)
            query = std::max(query, open.size());
        longest = std::max(longest, std::ssize(evalSet.shown.tokens) + query);
    }
    return longest;
}

lm::Examples Trial::shown(std::size_t draw) const {
    return {drawn[draw].end() - evaluations[draw].evalSet().shown.used, drawn[draw].end()};
}

Count Trial::mostDemonstrationsUsed() const {
    Count most = 0;
    for (const Evaluation& evaluation : evaluations)
        most = std::max(most, evaluation.evalSet().shown.used);
    return most;
}

Count Trial::demonstrationsUsed() const {
    Count fewest = std::ssize(drawn[0]);
    for (const Evaluation& evaluation : evaluations)
        fewest = std::min<Count>(fewest, evaluation.evalSet().shown.used);
    return fewest;
}

Evaluator::Evaluator(ModelJob& job, const LoadedTask& task)
    : job_(job), task_(task), format_(job.format(task)), labels_(lm::sharedLabels(task)),
      rows_(fittingRows(job, task, format_)),
      questions_(format_, rows_, job.scoring(!labels_.empty()), job.context.workers,
                 job.blankOptions(labels_.empty() ? labels_ : *task.test[0].options)),
      grader_(rows_, stages::stream(job.settings, "bootstrap"), job.context.workers,
              job.settings.count("orders")) {}

Keys Evaluator::keys() {
    return selectionKeys() + Keys{"calibration", "orders", "test_examples", "draws"};
}

Trial Evaluator::trial(Count demonstrations, const std::string& model) const {
    Trial made{demonstrations, demonstrations == 0 ? 1 : job_.settings.count("orders")};
    for (Count draw = 0; draw < job_.drawsOf(demonstrations); ++draw) {
        for (lm::Examples& order :
             lm::ordersOf(job_.demonstrations(task_, demonstrations, draw), made.orders,
                          Random(stages::stream(job_.settings, "orders"), draw))) {
            made.evaluations.emplace_back(job_, questions_.after(order), model);
            made.drawn.push_back(std::move(order));
        }
    }
    return made;
}

lm::Examples Evaluator::firstPrompt(const Trial& trial) const {
    lm::Examples examples = trial.shown(0);
    examples.push_back(rows_[0]);
    return examples;
}

Figure Evaluator::promptFigure(const Trial& trial) const {
    return jobs::promptFigure("prompt", format_, firstPrompt(trial), job_.hidingOf(task_));
}

std::optional<NamedFile> Evaluator::promptFile(const Trial& trial) const {
    if (job_.hidingOf(task_) != Hiding::None)
        return std::nullopt;
    return NamedFile::holding(
        "prompt.txt", textOfTokens(job_.tokenizer(), format_.prompt(firstPrompt(trial)).tokens));
}

void Evaluator::report(const Trial& trial) const {
    Datum& summary = job_.result.summary;
    summary.addShare("majority_accuracy", grader_.majority());
    summary.add("demonstrations_used", trial.demonstrationsUsed());
    summary.add("test_rows", std::ssize(rows_));
    addReading(summary, task_);
    job_.note(droppedNotice(trial.asked, std::ssize(trial.drawn[0]), trial.demonstrationsUsed(),
                            trial.mostDemonstrationsUsed(), job_.config().window) +
              unshownLabels(trial));
    for (std::size_t draw = 0; draw < trial.evaluations.size(); ++draw) {
        const lm::Examples shown = trial.shown(draw);
        job_.countCut(format_, {shown.begin(), shown.end()});
        job_.countCut(trial.evaluations[draw].evalSet().cutRows());
    }
    job_.reportCut();
}

SummaryFields Evaluator::fields() {
    const SummaryFields own{
        {"majority_accuracy", Text::tr("Commonest label"),
         Text::tr("This share of the test rows have their commonest label, so always answering "
                  "with it scores this."),
         SummaryField::SampledShare},
        {"demonstrations_used", Text::tr("Demonstrations used"),
         Text::tr("Every draw shows at least this many demonstrations. The model's window or a "
                  "small task can make it fewer than k.")},
        {"test_rows", Text::tr("Test rows"), Text::tr("This many test rows were graded.")}};
    return own + readingFields();
}

Remarks Evaluator::oneAnswer(const Trial& trial) const {
    Keys answers;
    for (const lm::Predictions& run : trial.predictions()) {
        if (const std::optional<std::string> only = grader_.onlyAnswer(run))
            answers.push_back(*only);
    }
    if (answers.empty())
        return {};
    if (std::count(answers.begin(), answers.end(), answers[0]) == std::ssize(trial.evaluations))
        return {answers[0].empty()
                    ? Text::tr("Every row gets the same answer: the model writes nothing.")
                    : Text::tr("Every row gets the same answer, “%1”.").arg(excerpt(answers[0]))};
    return {(trial.orders > 1
                 ? Text::tr("In %1 of the %2 orders tested, every row gets the same answer.")
                 : Text::tr("In %1 of the %2 draws, every row gets the same answer."))
                .arg(std::ssize(answers))
                .arg(std::ssize(trial.evaluations))};
}

Remarks Evaluator::unshownLabels(const Trial& trial) const {
    std::vector<lm::Examples> draws;
    for (std::size_t draw = 0; draw < trial.evaluations.size(); draw += trial.orders)
        draws.push_back(trial.shown(draw));
    return jobs::unshownLabels(labels_, draws);
}

Remarks Evaluator::fewerShown(const Trial& trial) {
    const Count fewest = trial.demonstrationsUsed();
    const Count most = trial.mostDemonstrationsUsed();
    if (fewest == trial.asked)
        return {};
    return {
        Text::tr("Demonstrations used: %1, not %2.")
            .arg(fewest == most ? Text::count(most) : Text::tr("%1 to %2").arg(fewest).arg(most))
            .arg(trial.asked)};
}

std::vector<Series> Evaluator::baselines() const {
    Sample chance;
    for (const lm::Example* row : rows_)
        chance.add(row->isOpen ? 0 : 1 / static_cast<double>(row->options->size()));
    if (!labels_.empty() || chance.mean() == 0)
        return {majorityLine()};
    return {majorityLine(), Series::level("chance", Text::tr("Chance"), chance.mean(),
                                          {.hue = Hue::Grey, .dash = Dash::Dashed, .weight = 0.6})};
}

Series Evaluator::majorityLine() const {
    return Series::level("majority", Text::tr("Commonest label"), grader_.majority().value(),
                         Look::guide());
}

Text Evaluator::captioned(const Remarks& caption) const {
    const Text subject = Text::tr("%1 on %2 (test rows: %3).")
                             .arg(job_.modelName())
                             .arg(excerpt(task_.name))
                             .arg(std::ssize(rows_));
    Remarks all = Remarks{subject} + caption;
    if (const Text silenced = job_.silence().remark(job_.config()); !silenced.empty())
        all.push_back(silenced);
    if (const Count left = task_.reading.unlabelled[0] + task_.reading.unlabelled[1]; left > 0)
        all.push_back(Text::tr("Rows left out for having no label: %1.").arg(left));
    const auto isAlike = [&](const lm::Example* row) { return row->label() == rows_[0]->label(); };
    if (rows_.size() > 1 && std::all_of(rows_.begin(), rows_.end(), isAlike))
        all.push_back(Text::tr("Every test row is labelled “%1”.").arg(excerpt(rows_[0]->label())));
    return Text::joined(all, " ");
}

std::string Evaluator::csvHeader(const std::string& first) const {
    return first + ",draw,test_line,label,predicted,scores,demonstration_lines" +
           (hasOrders() ? ",order" : "") + (hasSlips() ? ",demonstration_labels" : "") + "\n";
}

std::string Evaluator::csvRows(const std::string& first, const Trial& trial) const {
    std::string text;
    for (std::size_t draw = 0; draw < trial.evaluations.size(); ++draw) {
        const Evaluation& evaluation = trial.evaluations[draw];
        Keys lines;
        Keys labels;
        for (const lm::Example* example : trial.shown(draw)) {
            lines.push_back(std::to_string(example->line));
            labels.push_back(example->label());
        }
        const std::string ending = csvText(formatItems(lines)) +
                                   (hasOrders() ? "," + std::to_string(draw % trial.orders) : "") +
                                   (hasSlips() ? "," + csvText(formatItems(labels)) : "");
        const lm::Predictions predictions = evaluation.predictions();
        std::size_t closed = 0;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            job_.context.workers.checkpoint();
            const lm::Example& example = *rows_[row];
            Keys scores;
            for (const double score :
                 example.isOpen ? std::vector<double>() : evaluation.reportedScores(closed++))
                scores.push_back(formatReal(score));
            text += join({first, std::to_string(draw / trial.orders), std::to_string(example.line),
                          csvText(example.label()), csvText(predictions[row]),
                          csvText(formatItems(scores)), ending},
                         ",") +
                    "\n";
        }
    }
    return text;
}

} // namespace icl::jobs
