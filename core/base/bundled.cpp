#include "core/base/bundled.h"

#include "core/base/strings.h"

#include <algorithm>
#include <map>
#include <span>

namespace icl::bundled {

std::string_view file(std::string_view path) {
    static const std::map<std::string_view, std::string_view> files{
#include "bundled_files.inc"
    };
    return files.at(path);
}

const std::vector<Task>& tasks() {
    static const std::vector<Task> all = [] {
        std::vector<Task> read;
        const std::vector<std::string_view> lines = split(trimmed(file("tasks/tasks.tsv")), '\n');
        for (const std::string_view line : std::span(lines).subspan(1)) {
            const std::vector<std::string_view> parts = split(line, '\t');
            const Keys cells(parts.begin(), parts.end());
            read.push_back({cells.at(0), cells.at(1), cells.at(2), cells.at(3)});
        }
        return read;
    }();
    return all;
}

const Task* findTask(std::string_view name) {
    const auto found = std::find_if(tasks().begin(), tasks().end(),
                                    [&](const Task& task) { return task.name == name; });
    return found == tasks().end() ? nullptr : &*found;
}

Keys taskNames() {
    Keys names;
    for (const Task& task : tasks())
        names.push_back(task.name);
    return names;
}

Keys classTaskNames() {
    Keys names = taskNames();
    std::erase_if(names, [](const std::string& name) { return findTask(name)->isOpen(); });
    return names;
}

} // namespace icl::bundled
