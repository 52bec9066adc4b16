#pragma once

#include "core/gpt2/task.h"
#include "core/lab/text.h"
#include "core/numeric/workers.h"

namespace icl {

/// The rows of one task file, as it states them.
struct TaskRows {
    static constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    static constexpr std::size_t mostRows = 500000;
    static constexpr std::size_t mostOptions = 100;

    struct Entry {
        std::string input;
        std::string label;
        gpt2::Options options; ///< empty where the file gives none
        Count line = 0;
    };

    std::string file; ///< its name in messages
    std::vector<Entry> entries;
    std::vector<Text> notices;
    Workers workers = Workers(); ///< whose checkpoint each row passes

    /// JSON Lines, a JSON list, CSV or TSV, in any encoding that `decodeText` reads. Throws an
    /// InputError, which never quotes a row's text.
    static TaskRows parse(std::string bytes, const std::string& file,
                          const Workers& workers = Workers());

    void add(Entry entry);
    [[noreturn]] void refuse(Count line, const Text& reason) const;
};

/// The two kinds of file. Each adds to `rows`.
void readJsonRows(std::string_view text, TaskRows& rows);
void readTableRows(std::string_view text, TaskRows& rows);

/// What people call the two columns, the likeliest first.
const std::vector<std::string>& inputColumnNames();
const std::vector<std::string>& labelColumnNames();

} // namespace icl
