#include "core/experiments/gpt2/testing.h"

#include "core/experiments/stages.h"
#include "core/io/writers.h"
#include "core/lab/spelling.h"

namespace icl::jobs {
namespace {

std::string digestOf(const gpt2::Exam& exam, const Workers& workers) {
    std::string bytes;
    const auto add = [&](const gpt2::Tokens& tokens) {
        bytes.append(std::to_string(tokens.size()) + " ")
            .append(reinterpret_cast<const char*>(tokens.data()), std::span(tokens).size_bytes());
    };
    add(exam.shown.tokens);
    for (const gpt2::Query& query : exam.queries) {
        for (const gpt2::Exercise& option : query) {
            add(option.context);
            add(option.answer);
        }
        workers.checkpoint();
        bytes = sha256(bytes);
    }
    return bytes;
}

/// The task's test rows, if there is room for their tokens: two copies for each option.
gpt2::Examples fittingRows(const Workbench& bench, const gpt2::Task& task) {
    gpt2::Examples rows = bench.testRows(task);
    double bytes = 0;
    for (const gpt2::Example* row : rows) {
        const double tokens = std::min(256.0, static_cast<double>(row->input.size()) / 3);
        bytes +=
            2 * static_cast<double>(row->options->size()) * (128 + sizeof(gpt2::Token) * tokens);
    }
    requireMemory(bytes, Text::tr("Lower %1.").arg(parameter("test_examples").name()));
    return rows;
}

} // namespace

Sitting::Sitting(Workbench& bench, gpt2::Exam exam, const std::string& model)
    : bench_(&bench), exam_(std::move(exam)),
      key_("scores " + model + digestOf(exam_, bench.context.workers)) {
    bench.context.workers.checkpoint();
    const std::vector<double> kept = bench.store.numbers(key_).value_or(std::vector<double>());
    for (auto next = kept.begin(); !isFinished();) {
        const Count options = std::ssize(exam_.queries[scores_.size()]);
        if (kept.end() - next < options)
            break;
        scores_.emplace_back(next, next + options);
        next += options;
    }
}

void Sitting::plan() const {
    const double whole = exam_.operations(bench_->shape());
    bench_->plan(whole, whole - exam_.operations(bench_->shape(), scores_.size()));
}

void Sitting::save() const {
    std::vector<double> flat;
    for (const std::vector<double>& query : scores_)
        flat.insert(flat.end(), query.begin(), query.end());
    bench_->store.keep(key_, flat);
}

void Sitting::sit(gpt2::Network& network, const Text& stage) {
    SavePace pace(5);
    bench_->advance(stage, 0);
    gpt2::scoreOptions(network, exam_, scores_, [&](double operations) {
        isFinished() ? save() : pace.now([&] { save(); });
        bench_->advance(stage, operations);
    });
}

gpt2::Predictions Sitting::predictions() const {
    gpt2::Predictions chosen;
    for (const std::vector<double>& query : scores_)
        chosen.push_back(gpt2::bestOption(query));
    return chosen;
}

bool Trial::isFinished() const {
    return std::all_of(sittings.begin(), sittings.end(), std::mem_fn(&Sitting::isFinished));
}

std::vector<gpt2::Predictions> Trial::predictions() const {
    std::vector<gpt2::Predictions> all;
    for (const Sitting& sitting : sittings) {
        if (sitting.isFinished())
            all.push_back(sitting.predictions());
    }
    return all;
}

Count Trial::demonstrationsUsed() const {
    Count fewest = std::ssize(drawn[0]);
    for (const Sitting& sitting : sittings)
        fewest = std::min<Count>(fewest, sitting.exam().shown.used);
    return fewest;
}

Examiner::Examiner(Workbench& bench, const gpt2::Task& task)
    : bench_(bench), task_(task), rows_(fittingRows(bench, task)),
      questions_(bench.format(), rows_, bench.context.workers),
      grader_(rows_, stages::stream(bench.settings, "bootstrap"), bench.context.workers) {}

Trial Examiner::trial(Count demonstrations, const std::string& model) const {
    Trial made;
    for (Count draw = 0; draw < (demonstrations == 0 ? 1 : bench_.settings.count("draws"));
         ++draw) {
        made.drawn.push_back(bench_.demonstrations(task_, demonstrations, draw));
        made.sittings.emplace_back(bench_, questions_.after(made.drawn.back()), model);
    }
    return made;
}

void Examiner::report(const Trial& trial) const {
    Datum& summary = bench_.result.summary;
    summary.addShare("majority_accuracy", grader_.majority());
    summary.add("demonstrations_used", trial.demonstrationsUsed());
    summary.add("test_rows", std::ssize(rows_));
    bench_.note(droppedNotice(bench_.settings.count("demonstrations"), std::ssize(trial.drawn[0]),
                              trial.demonstrationsUsed(), bench_.shape().window));
}

Series Examiner::majorityLine() const {
    return Series::level("majority", Text::tr("Commonest label"), grader_.majority().value(),
                         Look::guide());
}

Text Examiner::captioned(const Text& caption) const {
    const Path model = toPath(bench_.settings.text("model"));
    const std::string name =
        toText((model.has_filename() ? model : model.parent_path()).filename());
    return Text::joined(
        {Text::tr("%1 on %2.").arg(excerpt(name)).arg(excerpt(task_.name)), caption}, " ");
}

std::string Examiner::csvHeader(const std::string& first) {
    return first + ",draw,test_line,label,predicted,scores,demonstration_lines\n";
}

std::string Examiner::csvRows(const std::string& first, const Trial& trial) const {
    std::string text;
    for (std::size_t draw = 0; draw < trial.sittings.size(); ++draw) {
        const Sitting& sitting = trial.sittings[draw];
        Keys shown;
        for (const gpt2::Example* example :
             std::span(trial.drawn[draw]).last(sitting.exam().shown.used))
            shown.push_back(std::to_string(example->line));
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            bench_.context.workers.checkpoint();
            const gpt2::Example& example = *rows_[row];
            Keys scores;
            for (const double score : sitting.scores()[row])
                scores.push_back(formatReal(score));
            text += join({first, std::to_string(draw), std::to_string(example.line),
                          csvText(example.label()),
                          csvText((*example.options)[gpt2::bestOption(sitting.scores()[row])]),
                          csvText(formatItems(scores)), csvText(formatItems(shown))},
                         ",") +
                    "\n";
        }
    }
    return text;
}

} // namespace icl::jobs
