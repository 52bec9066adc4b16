#pragma once

#include "core/tasks/reading/rows.h"

#include <map>

// Every layout gives records with named fields. Which field means what is then decided in one way.
namespace icl {

struct TaskRecord {
    struct Field {
        std::string name;
        Keys values; ///< There is one value, unless the field is a list.
        bool isList = false;
    };

    Count line = 0;
    std::vector<Field> fields;
};

using RecordSink = std::function<void(const TaskRecord&)>;
/// Passes all records to the sink. It may be called again, so that they need not be kept.
using RecordScan = std::function<void(const RecordSink&)>;

/// Each of these sets `rows.found.layout`, and keeps a reference to `text` and to `rows`.
RecordScan jsonRecords(std::string_view text, TaskRows& rows);
RecordScan tableRecords(std::string_view text, const TaskFormat& format, const TaskRows* training,
                        TaskRows& rows);
RecordScan lineRecords(std::string_view text, const std::string& layout, TaskRows& rows);

/// Returns "lines", "trec" or "fasttext" if the text is in that layout, or else an empty text.
std::string lineLayoutOf(std::string_view text, const std::string& file);
/// Returns whether the text's first rows have a header, or equally many cells.
bool looksLikeTable(std::string_view text);
/// Reads a list as JSON, Python or NumPy writes it, or with bars or commas between its items.
Keys listInCell(std::string_view cell);

/// What one field holds, over all records.
struct FieldProfile {
    std::string name;
    std::string key;
    Count filled = 0;
    Count words = 0;
    Count bytes = 0;
    Count digits = 0;
    Count numbers = 0;
    Count capitals = 0;                        ///< This many values are one letter from A to D.
    Count marks = 0;                           ///< This many values are made of * and ?.
    std::map<std::string, std::size_t> values; ///< The first few hundred are numbered in turn.
    std::uint64_t pattern = 0; ///< It is equal for fields whose values correspond one to one.

    void add(const TaskRecord::Field& field);
    bool repeats() const;
    bool isProse() const;
};

/// The fields that play each role, as places in the list of profiles.
struct FieldRoles {
    std::vector<std::size_t> texts;
    std::vector<std::size_t> labels; ///< A row's label is in the first of these that it has.
    std::vector<std::size_t> options;
    std::vector<std::size_t> named;        ///< A template names these, whatever their roles.
    std::optional<std::size_t> optionKeys; ///< This field says what the label calls each option.
    std::optional<std::size_t> optionScores;
    bool optionsAreWrong = false; ///< The options are the wrong ones, and the label is one more.
};

/// Fills in `rows.found` too. Refuses what is ambiguous, with the parameter that settles it.
FieldRoles chooseFields(const std::vector<FieldProfile>& fields, Count records,
                        const TaskFormat& format, const TaskRows* training, TaskRows& rows);

/// Returns a field's name without its case, spaces and punctuation.
std::string fieldKey(std::string_view name);
bool namesText(std::string_view key);
bool namesLabel(std::string_view key);
/// Returns whether such a field may hold open answers.
bool namesAnswer(std::string_view key);

} // namespace icl
