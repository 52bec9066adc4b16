#pragma once

#include "core/base/strings.h"
#include "core/base/workers.h"
#include "core/tasks/task.h"

namespace icl {

/// What the parameters of the same names say about a task's files.
struct TaskFormat {
    std::string encoding = "utf-8";
    std::string layout = "auto";
    Keys textFields;
    std::string labelField;
    Keys optionFields;
    std::string labelForm = "auto";
    Keys unlabelled;
    Keys templateFields;            ///< Each row keeps these fields as they are.
    bool templateIsAllText = false; ///< If so, they also make its input.

    bool operator==(const TaskFormat&) const = default;
};

/// The rows of one task file.
struct TaskRows {
    static constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    static constexpr std::size_t mostRows = 500000;
    static constexpr std::size_t mostOptions = 100;
    static constexpr std::size_t mostAnswers = 1000;
    static constexpr std::size_t mostFields = 1000;

    struct Entry {
        std::string input;
        std::string label;
        /// There are none where the file gives none. An open question has its right answers here.
        lm::Options options;
        Count line = 0;
        bool isOpen = false;
        bool namesOption = false; ///< The label is known to be an option's own text.
        Keys otherLabels;         ///< A file may list several labels for a row.
        Keys fields;
    };

    std::string file; ///< Messages use this name.
    std::vector<Entry> entries;
    std::vector<Text> notices;
    Workers workers = Workers(); ///< Each row passes their checkpoint.

    TaskFormat found; ///< This holds the layout and the fields that were read.
    Keys fields;      ///< These are all the fields that the file has.
    Keys unusedFields;
    std::string labelFile;   ///< It is set where the labels are in a file of their own.
    bool countsRows = false; ///< If so, `line` is a place in a JSON list.
    Count unlabelled = 0;    ///< These rows were left out.
    Count undecided = 0;

    /// Reads a file that is a task by itself, in any layout, with its labels settled. Throws an
    /// InputError, which never quotes a row's text.
    static TaskRows parse(std::string_view bytes, const std::string& file,
                          const Workers& workers = Workers(), const TaskFormat& format = {});

    /// Adds the rows as the file states them. A file that goes with `training` has the same fields,
    /// and may lack labels. So may one with a `labelFile`.
    void read(std::string_view bytes, const TaskFormat& format, const TaskRows* training = nullptr);
    /// Gives the rows the labels of `labelFile`, which has one to a line.
    void readLabels(std::string_view bytes, const TaskFormat& format);

    [[noreturn]] void refuse(Count line, const Text& reason) const;
};

/// Returns a path without its folders. Notices hold only this, since they go into results.
std::string taskFileName(const std::string& path);

} // namespace icl
