#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The tasks and the text of resources/, which are compiled into the core.
namespace icl::bundled {

inline constexpr const char* text = "lighthouse";

/// Returns the contents of the file with this path under resources/.
std::string_view file(std::string_view path);

struct Task {
    std::string name;
    std::string folder;
    std::string labelField;
    std::string pattern; ///< This is its own template, as a user would type it.

    /// Two tasks with open answers share a folder, and so their inputs. They take a line a row.
    bool isOpen() const { return name != folder; }
};

const std::vector<Task>& tasks();
/// Returns null for any other name.
const Task* findTask(std::string_view name);
std::vector<std::string> taskNames();
/// Returns the names of the tasks that choose among classes.
std::vector<std::string> classTaskNames();

} // namespace icl::bundled
