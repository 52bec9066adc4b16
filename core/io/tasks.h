#pragma once

#include "core/io/task_rows.h"

namespace icl {

struct LoadedTask : gpt2::Task {
    std::string identity; ///< it changes whenever a row does
    bool isBundled = false;
    std::vector<Text> notices;
};

/// A bundled task's name, a folder with `train` and `test` files, or one file, which `splitting`
/// cuts in two. No training row has the text of a test row. Throws an InputError.
LoadedTask loadTask(const std::string& source, const Stream& splitting);

/// `sources`, with each folder of tasks replaced by the tasks in it.
std::vector<std::string> expandTasks(const std::vector<std::string>& sources);

} // namespace icl
