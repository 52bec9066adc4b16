#include "core/tasks/reading/task_files.h"

#include "core/base/bundled.h"
#include "core/base/strings.h"

#include <map>
#include <set>

namespace icl {
namespace {

bool isTaskFolder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

bool isPlainFile(const Path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored);
}

bool holdsRecords(const Path& file) {
    return contains({".jsonl", ".ndjson", ".json", ".csv", ".tsv"},
                    lowercase(toText(file.extension())));
}

std::set<Path> visibleIn(const Path& folder) {
    std::set<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        // Office keeps its locks in files that start with ~.
        if (const std::string name = toText(entry->path().filename());
            !name.starts_with('.') && !name.starts_with('~'))
            paths.insert(entry->path());
    }
    return paths;
}

/// Finds train_labels.txt beside train_text.txt, or train-labels.lst beside train.jsonl.
Path labelFileOf(const Path& file) {
    std::string stem = toText(file.stem());
    for (const std::string_view ending : {"_text", "-text", "_texts", "-texts"}) {
        if (stem.ends_with(ending))
            stem.resize(stem.size() - ending.size());
    }
    for (const char* const ending :
         {"_labels.txt", "-labels.txt", "_label.txt", "-labels.lst", "_labels.lst", ".labels"}) {
        if (Path labels = file.parent_path() / toPath(stem + ending);
            labels != file && isPlainFile(labels))
            return labels;
    }
    return {};
}

/// A file whose name says which part of a task it is.
struct NamedPart {
    enum Kind { Train, Test, Validation, Dev };

    Path file;
    Kind kind = Train;
    std::string rest;      ///< The parts of one task share these other words of their names.
    bool endsName = false; ///< It holds for sst2_train.csv, and not for train_tickets.csv.
    bool isShard = false;  ///< A shard is named like train-00001-of-00004.jsonl.

    static std::optional<NamedPart> of(const Path& file) {
        static const std::map<std::string_view, Kind> kinds{{"train", Train},
                                                            {"training", Train},
                                                            {"test", Test},
                                                            {"tests", Test},
                                                            {"testing", Test},
                                                            {"val", Validation},
                                                            {"validation", Validation},
                                                            {"valid", Validation},
                                                            {"dev", Dev}};
        const std::string extension = lowercase(toText(file.extension()));
        const bool isTyped = holdsRecords(file) || extension == ".txt" || extension == ".label";
        std::string name = lowercase(toText(isTyped ? file.stem() : file.filename()));
        std::replace_if(
            name.begin(), name.end(),
            [](char mark) { return mark == '.' || mark == '-' || mark == ' '; }, '_');
        std::vector<std::string_view> words =
            split(name == "trec_10" ? "test" : std::string_view(name), '_');
        const bool isShard = words.size() > 3 && words[words.size() - 2] == "of";
        words.resize(words.size() - (isShard ? 3 : 0));
        const auto word = std::find_if(words.rbegin(), words.rend(),
                                       [](std::string_view each) { return kinds.contains(each); });
        if (word == words.rend() || (!isTyped && word != words.rbegin()) || !isPlainFile(file))
            return std::nullopt;
        NamedPart part{file, kinds.at(*word), {}, word == words.rbegin(), isShard};
        for (const std::string_view& each : words) {
            if (&each != &*word)
                part.rest.append(each).append("_");
        }
        return part;
    }
};

std::vector<NamedPart> namedPartsIn(const Path& folder) {
    std::vector<NamedPart> parts;
    std::set<Path> labelFiles;
    for (const Path& file : visibleIn(folder)) {
        if (auto part = NamedPart::of(file)) {
            labelFiles.insert(labelFileOf(file));
            parts.push_back(std::move(*part));
        }
    }
    std::erase_if(parts, [&](const NamedPart& part) { return labelFiles.contains(part.file); });
    std::stable_sort(parts.begin(), parts.end(), [](const NamedPart& a, const NamedPart& b) {
        return std::tuple(a.kind, !a.rest.empty(), !a.endsName) <
               std::tuple(b.kind, !b.rest.empty(), !b.endsName);
    });
    return parts;
}

std::vector<Path> recordFilesIn(const Path& folder) {
    std::vector<Path> files;
    for (const Path& file : visibleIn(folder)) {
        if (holdsRecords(file) && isPlainFile(file))
            files.push_back(file);
    }
    return files;
}

/// Returns false for several tasks, or none. BIG-bench has a folder for each task.json.
bool holdsOneTask(const Path& folder) {
    const std::vector<NamedPart> parts = namedPartsIn(folder);
    if (parts.empty())
        return isPlainFile(folder / "task.json");
    const NamedPart& first = parts[0];
    // Among many tasks, one may have a word such as "test" in its name by chance.
    return (first.kind == NamedPart::Train &&
            (first.endsName || !labelFileOf(first.file).empty())) ||
           (first.kind != parts.back().kind && 2 * parts.size() > recordFilesIn(folder).size());
}

Path classNamesIn(const Path& folder) {
    for (const char* const name : {"mapping.txt", "classes.txt"}) {
        if (isPlainFile(folder / name))
            return folder / name;
    }
    return {};
}

} // namespace

TaskFileSet TaskFileSet::at(const Path& source) {
    const auto alone = [](const Path& file) {
        return TaskFileSet{{{{file}, labelFileOf(file)}},
                           NamedPart::of(file) ? classNamesIn(file.parent_path()) : Path()};
    };
    if (!isTaskFolder(source))
        return alone(source);
    std::vector<NamedPart> named = namedPartsIn(source);
    if (named.empty() && isPlainFile(source / "task.json"))
        return alone(source / "task.json");
    if (named.empty()) {
        const std::vector<Path> files = recordFilesIn(source);
        return files.size() == 1 ? alone(files[0]) : TaskFileSet();
    }
    // With no train file, the demonstrations come from the dev file, as in MMLU.
    const NamedPart::Kind last = named.back().kind;
    const NamedPart train =
        named[0].kind == NamedPart::Train
            ? named[0]
            : *std::find_if(named.begin(), named.end(),
                            [&](const NamedPart& part) { return part.kind == last; });
    const auto isOwn = [&](const NamedPart& part) { return part.rest == train.rest; };
    const bool hasOwnTest = std::any_of(named.begin(), named.end(), [&](const NamedPart& part) {
        return part.kind != train.kind && isOwn(part);
    });
    std::stable_partition(named.begin(), named.end(),
                          [&](const NamedPart& part) { return part.kind == train.kind; });
    TaskFileSet set{{}, classNamesIn(source)};
    const NamedPart* previous = nullptr;
    for (const NamedPart& part : named) {
        if (previous != nullptr && part.isShard && previous->isShard &&
            part.kind == previous->kind && part.rest == previous->rest &&
            part.file.extension() == previous->file.extension()) {
            set.parts.back().shards.push_back(part.file);
        } else if (part.kind == train.kind && previous != nullptr) {
            set.hasRivals = true;
        } else if (isOwn(part) || !hasOwnTest) {
            set.hasRivals = set.hasRivals || (previous != nullptr && previous->kind == part.kind);
            set.parts.push_back({{part.file}, labelFileOf(part.file)});
            previous = &part;
        }
    }
    // Several test files and nothing else are several tasks.
    return set.hasRivals && set.parts.size() == 1 && train.kind != NamedPart::Train ? TaskFileSet()
                                                                                    : set;
}

std::vector<Path> taskFiles(const Path& source) {
    const TaskFileSet set = TaskFileSet::at(source);
    std::vector<Path> files;
    for (const TaskPart& part : set.parts) {
        files.insert(files.end(), part.shards.begin(), part.shards.end());
        files.push_back(part.labels);
    }
    files.push_back(set.classNames);
    std::erase(files, Path());
    return files;
}

std::vector<std::string> expandTasks(const std::vector<std::string>& sources) {
    Keys tasks;
    for (const std::string& source : sources) {
        Keys inside;
        if (const Path path = toPath(source);
            bundled::findTask(source) == nullptr && isTaskFolder(path) && !holdsOneTask(path)) {
            for (const Path& each : visibleIn(path)) {
                if (isTaskFolder(each) ? holdsOneTask(each) : holdsRecords(each))
                    inside.push_back(toText(each));
            }
        }
        tasks = tasks + (inside.empty() ? Keys{source} : inside);
    }
    return tasks;
}

} // namespace icl
