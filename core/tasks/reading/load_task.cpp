#include "core/tasks/reading/load_task.h"

#include "core/base/bundled.h"
#include "core/base/strings.h"
#include "core/tasks/reading/labels.h"
#include "core/tasks/spelling.h"

#include <map>
#include <set>
#include <unordered_set>
#include <utility>

namespace icl {
namespace {

/// The rows of a task's files: those to train on, and then any to test on.
struct TaskParts {
    std::vector<TaskRows> files;
    std::size_t trainFiles = 1;
    ClassNames names;
    std::vector<Text> notices;
};

std::vector<TaskRows> readPart(const TaskPart& part, const TaskFormat& format,
                               const TaskRows* training, const Workers& workers) {
    std::vector<TaskRows> files;
    std::size_t room = TaskRows::mostBytes;
    for (const Path& shard : part.shards) {
        TaskRows rows{.file = toText(shard), .workers = workers, .labelFile = toText(part.labels)};
        const std::string bytes = readFile(shard, TaskRows::mostBytes);
        if (bytes.size() > room)
            throw InputError(Text::tr("With “%1”, the shards pass %2. Use fewer of them.")
                                 .arg(rows.file)
                                 .arg(Text::bytes(TaskRows::mostBytes)));
        room -= bytes.size();
        rows.read(bytes, format, training != nullptr || files.empty() ? training : files.data());
        if (rows.found.labelField.empty() && !part.labels.empty())
            rows.readLabels(readFile(part.labels, TaskRows::mostBytes), format);
        else
            rows.labelFile.clear();
        files.push_back(std::move(rows));
    }
    return files;
}

TaskParts readTaskFiles(const Path& source, const TaskFormat& format, const Workers& workers) {
    const TaskFileSet set = TaskFileSet::at(source);
    if (set.parts.empty())
        throw InputError(
            Text::tr("The folder “%1” needs a train and a test file, such as train.csv and "
                     "test.csv. Or name one file, and the lab splits it.")
                .arg(toText(source)));
    TaskParts parts{readPart(set.parts[0], format, nullptr, workers)};
    parts.trainFiles = parts.files.size();
    if (!set.classNames.empty())
        parts.names = ClassNames::parse(readFile(set.classNames, std::size_t{1} << 20U),
                                        toText(set.classNames), format);
    for (const TaskPart& part : std::span(set.parts).subspan(1)) {
        std::vector<TaskRows> test = readPart(part, format, parts.files.data(), workers);
        if (!hidesLabels(test[0], parts.files[0], format, &part != &set.parts.back())) {
            std::move(test.begin(), test.end(), std::back_inserter(parts.files));
            break;
        }
        parts.notices.push_back(Text::tr("“%1” hides its labels, so it is not tested.")
                                    .arg(taskFileName(test[0].file)));
    }
    const std::string train = taskFileName(parts.files[0].file);
    if (parts.files.size() > parts.trainFiles && (set.hasRivals || !parts.notices.empty()))
        parts.notices.push_back(Text::tr("%1 was taken for training and %2 for testing.")
                                    .arg(train)
                                    .arg(taskFileName(parts.files[parts.trainFiles].file)));
    else if (parts.files.size() == parts.trainFiles && source != set.parts[0].shards[0])
        parts.notices.push_back(
            Text::tr("The seed splits “%1” into training rows and test rows.").arg(train));
    return parts;
}

TaskParts readBundledTask(const bundled::Task& task, const TaskFormat& format) {
    TaskParts parts{{{task.folder + "/train.tsv"}, {task.folder + "/test.tsv"}}};
    for (TaskRows& part : parts.files)
        part.read(bundled::file("tasks/" + part.file), format);
    return parts;
}

/// Refuses a test file from another task, or one that numbers classes which the train file names.
void requireSharedClasses(const TaskParts& parts) {
    std::set<std::string_view> known;
    for (std::size_t index = 0; index < parts.files.size(); ++index) {
        const TaskRows& file = parts.files[index];
        std::size_t strangers = 0;
        for (const TaskRows::Entry& entry : file.entries) {
            if (index < parts.trainFiles)
                known.insert(entry.label);
            strangers += entry.options.empty() && !known.contains(entry.label) ? 1 : 0;
        }
        if (2 * strangers > file.entries.size())
            throw InputError(
                Text::tr("Most labels of “%1” never occur in the train file. Give it the true "
                         "labels, or name only the train file, and the lab splits it.")
                    .arg(file.file));
    }
}

lm::Options inOrder(lm::Options options) {
    std::sort(options.begin(), options.end());
    return options;
}

/// Rows with the same set of options share one list. It is in the order that they all give it, or
/// else sorted, so that the order of the rows decides nothing.
void addExamples(TaskParts& parts, const lm::Options& classes, LoadedTask& task) {
    using Shared = std::shared_ptr<const lm::Options>;
    std::map<lm::Options, Shared> sets;
    const Shared ofClasses = std::make_shared<const lm::Options>(classes);
    if (!classes.empty())
        sets[inOrder(classes)] = ofClasses;
    for (const TaskRows& file : parts.files) {
        for (const TaskRows::Entry& entry : file.entries) {
            file.workers.checkpoint();
            const lm::Options& own = entry.options;
            if (entry.isOpen || own.empty())
                continue;
            const auto [set, isNew] = sets.try_emplace(inOrder(own));
            if (isNew ||
                (set->second != ofClasses && *set->second != own && *set->second != set->first))
                set->second = std::make_shared<const lm::Options>(isNew ? own : set->first);
        }
    }
    bool hasOpen = false;
    for (std::size_t index = 0; index < parts.files.size(); ++index) {
        for (TaskRows::Entry& entry : parts.files[index].entries) {
            parts.files[index].workers.checkpoint();
            const Shared options =
                entry.isOpen ? std::make_shared<const lm::Options>(std::move(entry.options))
                : entry.options.empty() ? ofClasses
                                        : sets.at(inOrder(entry.options));
            const auto answer = std::find(options->begin(), options->end(), entry.label);
            hasOpen = hasOpen || entry.isOpen;
            (index < parts.trainFiles ? task.train : task.test)
                .push_back({std::move(entry.input), options,
                            static_cast<int>(answer - options->begin()), entry.line, entry.isOpen,
                            std::move(entry.fields)});
        }
    }
    if (sets.size() == 1 && !hasOpen)
        task.reading.classes = *sets.begin()->second;
}

void describeReading(const TaskParts& parts, LoadedTask& task) {
    TaskReading& reading = task.reading;
    const TaskRows& first = parts.files[0];
    reading.layout = first.found.layout;
    reading.textFields = first.found.textFields;
    reading.optionFields = first.found.optionFields;
    reading.labelField = first.found.labelField.empty() && !reading.optionFields.empty()
                             ? reading.optionFields[0].substr(0, reading.optionFields[0].rfind('.'))
                             : first.found.labelField;
    reading.unusedFields = first.unusedFields;
    task.notices = parts.notices;
    for (std::size_t index = 0; index < parts.files.size(); ++index) {
        const TaskRows& file = parts.files[index];
        const bool isTest = index >= parts.trainFiles;
        Keys& names = isTest ? reading.testFiles : reading.trainFiles;
        names.push_back(taskFileName(file.file));
        if (!file.labelFile.empty())
            names.push_back(taskFileName(file.labelFile));
        reading.unlabelled.at(isTest ? 1 : 0) += file.unlabelled;
        reading.undecided.at(isTest ? 1 : 0) += file.undecided;
        task.notices.insert(task.notices.end(), file.notices.begin(), file.notices.end());
        if (file.undecided > 0)
            task.notices.push_back(
                Text::tr("Rows of “%1” that have no single right option, and so are left out: %2.")
                    .arg(taskFileName(file.file))
                    .arg(file.undecided));
    }
}

/// A slip in a label makes a new option for every row.
void noteRareClass(LoadedTask& task) {
    const lm::Options& classes = task.reading.classes;
    if (classes.empty() || task.train.size() + task.test.size() <= 2 * classes.size())
        return;
    std::vector<Count> counts(classes.size());
    for (const std::vector<lm::Example>* rows : {&task.train, &task.test}) {
        for (const lm::Example& row : *rows)
            ++counts[row.answer];
    }
    if (const auto rare = std::find(counts.begin(), counts.end(), 1); rare != counts.end())
        task.notices.push_back(Text::tr("The label “%1” occurs only once. Check its spelling.")
                                   .arg(excerpt(classes[rare - counts.begin()])));
}

/// Says which rows are copies of one another. Where rows have options of their own, one text such
/// as "Which is true?" may ask many questions, so the answer counts too.
class CopyKey {
public:
    explicit CopyKey(const std::vector<lm::Example>& rows)
        : byAnswer_(std::any_of(rows.begin(), rows.end(), [&](const lm::Example& row) {
              return !row.isOpen && row.options != rows[0].options;
          })) {}

    std::string operator()(const lm::Example& row) const {
        return byAnswer_ ? textKey(row.input) + "\n" + textKey(row.label()) : textKey(row.input);
    }

private:
    bool byAnswer_;
};

/// Half of the texts are for testing, up to a thousand. Copies stay together.
void splitInTwo(LoadedTask& task, const Stream& stream, const Workers& workers) {
    constexpr Count mostTestRows = 1000;
    std::vector<lm::Example> all = std::exchange(task.train, {});
    const CopyKey key(all);
    std::unordered_set<std::string> tested;
    for (const lm::Example* row : lm::drawExamples(
             all, std::min<Count>(mostTestRows, (std::ssize(all) + 1) / 2), Random(stream, 0)))
        tested.insert(key(*row));
    for (lm::Example& row : all) {
        workers.checkpoint();
        (tested.contains(key(row)) ? task.test : task.train).push_back(std::move(row));
    }
}

std::string identityOf(const lm::Task& task) {
    std::string text;
    for (const std::vector<lm::Example>* rows : {&task.train, &task.test}) {
        const lm::Options* last = nullptr;
        std::string options;
        for (const lm::Example& row : *rows) {
            if (std::exchange(last, row.options.get()) != row.options.get())
                options = formatItems(*row.options);
            else
                options.clear(); // They are those of the row before.
            text.append(formatItems({row.input, row.label()}))
                .append(formatItems(row.fields))
                .append(options)
                .append(row.isOpen ? "?" : "");
        }
        text = sha256(text);
    }
    return text;
}

LoadedTask taskFrom(TaskParts parts, const TaskFormat& format) {
    const lm::Options classes = settleLabels(parts.files, format, parts.names);
    requireSharedClasses(parts);
    if (classes.size() == 1 || classes.size() > TaskRows::mostOptions)
        throw InputError(
            Text::tr("A task needs 2 to %1 different labels, and “%2” has %3. Name its label with "
                     "label_field, or set label_form=open if they are open answers.")
                .arg(Count{TaskRows::mostOptions})
                .arg(parts.files[0].file)
                .arg(std::ssize(classes)));
    LoadedTask task;
    describeReading(parts, task);
    addExamples(parts, classes, task);
    if (!classes.empty())
        noteRareClass(task);
    return task;
}

LoadedTask readOwnTask(const Path& source, const TaskFormat& chosen, bool binds,
                       const Workers& workers) {
    const auto readAs = [&](const TaskFormat& format) {
        return taskFrom(readTaskFiles(source, format, workers), format);
    };
    const TaskFormat plain{.encoding = chosen.encoding,
                           .templateFields = chosen.templateFields,
                           .templateIsAllText = chosen.templateIsAllText};
    if (chosen == plain || binds)
        return readAs(chosen);
    // Another task is read like the target if it has the fields that are named, or if it cannot be
    // read by itself. A column's number or a layout would fit many a file that it is not meant for.
    const Keys named = chosen.textFields + chosen.optionFields + Keys{chosen.labelField};
    const bool namesFields = std::any_of(named.begin(), named.end(), [](const std::string& name) {
        return !name.empty() && !parseInteger(name);
    });
    try {
        return readAs(namesFields ? chosen : plain);
    } catch (const InputError&) {
        return readAs(namesFields ? plain : chosen);
    }
}

LoadedTask loadBundledTask(const bundled::Task& task, const Keys& templateFields) {
    const TaskFormat format{.textFields = {"text"},
                            .labelField = task.labelField,
                            .labelForm = task.isOpen() ? "open" : "auto",
                            .templateFields = templateFields};
    return taskFrom(readBundledTask(task, format), format);
}

std::string taskNameOf(const Path& source) {
    const Path path = std::filesystem::absolute(source);
    if (std::filesystem::is_directory(path))
        return toText(std::filesystem::canonical(path).filename());
    return toText(path.stem());
}

} // namespace

void LoadedTask::dropTestRowsOf(const lm::Task& other) {
    const CopyKey key(other.test);
    std::unordered_set<std::string> tested;
    for (const lm::Example& row : other.test)
        tested.insert(key(row));
    const auto dropped = static_cast<Count>(
        std::erase_if(train, [&](const lm::Example& row) { return tested.contains(key(row)); }));
    reading.copies += dropped;
    if (dropped > 0)
        notices.push_back(
            Text::tr("Training rows of %1 that are also test rows of %2, and so are left out: %3.")
                .arg(name)
                .arg(other.name)
                .arg(dropped));
    if (dropped > 0 || identity.empty())
        identity = identityOf(*this);
}

LoadedTask loadTask(const std::string& source, const Stream& splitting, const Workers& workers,
                    const TaskFormat& format, bool binds) {
    if (source.empty())
        throw InputError(Text::tr("No task is named. Give a file or a folder, or one of %1.")
                             .arg(join(bundled::taskNames(), ", ")));
    const bundled::Task* const own = bundled::findTask(source);
    const bool isBundled = own != nullptr;
    if (std::error_code ignored; !isBundled && !std::filesystem::exists(toPath(source), ignored))
        throw InputError(Text::tr("There is no task, file or folder “%1”. %2")
                             .arg(source)
                             .arg(suggestion(source, bundled::taskNames())));
    LoadedTask task = isBundled ? loadBundledTask(*own, format.templateFields)
                                : readOwnTask(toPath(source), format, binds, workers);
    task.isBundled = isBundled;
    task.name = isBundled ? source : taskNameOf(toPath(source));
    if (task.test.empty())
        splitInTwo(task, splitting, workers);
    workers.checkpoint();
    task.dropTestRowsOf(task);
    const auto isAlike = [&](const lm::Example& row) {
        return row.label() == task.test[0].label();
    };
    if (task.test.size() > 3 && std::all_of(task.test.begin(), task.test.end(), isAlike))
        task.notices.push_back(
            Text::tr("Every test row is labelled “%1”.").arg(excerpt(task.test[0].label())));
    return task;
}

} // namespace icl
