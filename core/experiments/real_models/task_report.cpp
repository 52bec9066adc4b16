#include "core/experiments/real_models/task_report.h"

#include "core/base/strings.h"
#include "core/lab/sweep_titles.h"

namespace icl {
namespace {

struct ClassTally {
    std::string name;
    Count train = 0;
    Count test = 0;
};

std::vector<ClassTally> classTallies(const LoadedTask& task) {
    std::vector<ClassTally> tallies;
    for (const std::string& name : task.reading.classes)
        tallies.push_back({name});
    if (tallies.empty())
        return tallies;
    for (const lm::Example& row : task.train)
        ++tallies[row.answer].train;
    for (const lm::Example& row : task.test)
        ++tallies[row.answer].test;
    return tallies;
}

Text fewNames(const Keys& names, std::string_view separator = ", ") {
    constexpr std::size_t most = 6;
    std::vector<Text> shown;
    shown.reserve(most + 1);
    for (std::size_t index = 0; index < std::min(names.size(), most); ++index)
        shown.push_back(excerpt(names[index]));
    if (names.size() > most)
        shown.push_back(Text::verbatim("…"));
    return Text::joined(shown, separator);
}

void addTallyRow(Table& table, Text words, std::optional<Count> train = {},
                 std::optional<Count> test = {}) {
    const auto cell = [](std::optional<Count> count) {
        return count ? Table::Cell{Text::count(*count), static_cast<double>(*count)}
                     : Table::Cell{};
    };
    table.rows.push_back({{std::move(words)}, cell(train), cell(test)});
}

void addClassRows(Table& table, std::vector<ClassTally> tallies) {
    constexpr std::size_t most = 7;
    const std::size_t shown = tallies.size() > most ? most - 1 : tallies.size();
    if (shown < tallies.size())
        std::stable_sort(tallies.begin(), tallies.end(), [](const auto& a, const auto& b) {
            return a.train + a.test > b.train + b.test;
        });
    ClassTally rest;
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const ClassTally& each = tallies[index];
        if (index < shown) {
            addTallyRow(table, Text::tr("Class “%1”").arg(excerpt(each.name)), each.train,
                        each.test);
        } else {
            rest.train += each.train;
            rest.test += each.test;
        }
    }
    if (shown < tallies.size())
        addTallyRow(table,
                    Text::tr("%1 other classes").arg(static_cast<Count>(tallies.size() - shown)),
                    rest.train, rest.test);
}

bool hasOpenRows(const LoadedTask& task) {
    return std::any_of(task.test.begin(), task.test.end(),
                       [](const lm::Example& row) { return row.isOpen; });
}

} // namespace

Figure readingFigure(const LoadedTask& task) {
    const TaskReading& reading = task.reading;
    Table table{{Text::tr("Rows"), Text::tr("Training"), Text::tr("Test")}, {}};
    addTallyRow(table,
                Text::tr("Layout: %1").arg(choiceTitle(parameter("layout"), reading.layout)));
    addTallyRow(table,
                reading.testFiles.empty()
                    ? Text::tr("%1, split by the seed").arg(fewNames(reading.trainFiles))
                    : Text::tr("%1 for training, %2 for testing")
                          .arg(fewNames(reading.trainFiles))
                          .arg(fewNames(reading.testFiles)),
                std::ssize(task.train), std::ssize(task.test));
    addTallyRow(table, Text::tr("Text: %1").arg(fewNames(reading.textFields, " + ")));
    addTallyRow(table, Text::tr("Label: %1").arg(excerpt(reading.labelField)));
    if (!reading.optionFields.empty())
        addTallyRow(table, Text::tr("Options: %1").arg(fewNames(reading.optionFields)));
    if (!reading.unusedFields.empty())
        addTallyRow(table, Text::tr("Not read: %1").arg(fewNames(reading.unusedFields)));
    addClassRows(table, classTallies(task));
    const auto addLeftOut = [&](Text reason, Count train, Count test) {
        if (train + test > 0)
            addTallyRow(table, std::move(reason), train,
                        reading.testFiles.empty() ? std::nullopt : std::optional(test));
    };
    addLeftOut(Text::tr("Left out: no label"), reading.unlabelled[0], reading.unlabelled[1]);
    addLeftOut(Text::tr("Left out: no single right option"), reading.undecided[0],
               reading.undecided[1]);
    addLeftOut(Text::tr("Left out: copies of test rows"), reading.copies, 0);
    return {.id = "reading",
            .title = Text::tr("How the task was read"),
            .caption =
                !reading.classes.empty() ? Text::tr("Every row chooses among the same %1 classes.")
                                               .arg(std::ssize(reading.classes))
                : hasOpenRows(task)
                    ? Text::tr("The answers are open: a row lists those that count as right.")
                    : Text::tr("Each row chooses among options of its own."),
            .table = std::move(table)};
}

void addReading(Datum& summary, const LoadedTask& task) {
    const TaskReading& reading = task.reading;
    std::vector<Count> train;
    std::vector<Count> test;
    for (const ClassTally& tally : classTallies(task)) {
        train.push_back(tally.train);
        test.push_back(tally.test);
    }
    summary.add("classes", reading.classes);
    summary.add("training_rows", std::ssize(task.train));
    summary.add("unlabelled_rows", reading.unlabelled[0] + reading.unlabelled[1]);
    summary.add("reading",
                Datum::Record{{"layout", reading.layout},
                              {"training_files", reading.trainFiles},
                              {"test_files", reading.testFiles},
                              {"text_fields", reading.textFields},
                              {"label_field", reading.labelField},
                              {"option_fields", reading.optionFields},
                              {"unused_fields", reading.unusedFields},
                              {"open_answers", hasOpenRows(task)},
                              {"training_counts", train},
                              {"test_counts", test},
                              {"undecided_rows", reading.undecided[0] + reading.undecided[1]},
                              {"copied_rows", reading.copies}});
}

SummaryFields readingFields() {
    return {
        {"rows_cut", Text::tr("Rows cut"),
         Text::tr("This many of the rows that were used were cut, to fit the model's window or "
                  "longest_example.")},
        {"classes", Text::tr("Classes"),
         Text::tr("This lists the target task's classes. It is empty if the options differ by row, "
                  "or the answers are open.")},
        {"training_rows", Text::tr("Training rows"),
         Text::tr("The target task has this many rows to train on or to show as demonstrations.")},
        {"unlabelled_rows", Text::tr("Left out: no label"),
         Text::tr("This many of its rows were left out for having no label.")},
        {"reading", Text::tr("How the task was read"),
         Text::tr("This record gives its layout, training_files, test_files (empty if the seed "
                  "split the rows), text_fields, label_field, option_fields, unused_fields, and "
                  "whether it has open_answers. It counts each class's rows in training_counts and "
                  "test_counts, and those left out in undecided_rows (no single right option) and "
                  "copied_rows (copies of test rows).")}};
}

} // namespace icl
