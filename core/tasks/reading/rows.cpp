#include "core/tasks/reading/rows.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/tasks/reading/labels.h"
#include "core/tasks/reading/records.h"
#include "core/tasks/spelling.h"

namespace icl {
namespace {

bool startsAsJson(std::string_view text) {
    text = bareText(text);
    const std::string_view inner = bareText(text.substr(text.empty() ? 0 : 1));
    if (text.starts_with('{'))
        return inner.starts_with('"');
    return text.starts_with('[') &&
           (inner.starts_with('{') || inner == "]" ||
            (inner.starts_with('[') && bareText(inner.substr(1)).starts_with('[')));
}

RecordScan recordsOf(std::string_view text, const TaskFormat& format, const TaskRows* training,
                     TaskRows& rows) {
    std::string layout = format.layout;
    const std::string name = lowercase(rows.file);
    if (layout == "auto" &&
        (startsAsJson(text) || name.ends_with(".jsonl") || name.ends_with(".json")))
        layout = "json";
    else if (layout == "auto" && !rows.labelFile.empty() && !name.ends_with("sv"))
        layout = "texts";
    else if (layout == "auto")
        layout = lineLayoutOf(text, rows.file);
    // A test file may be too short to show its layout.
    if (layout.empty() && training != nullptr && training->found.layout == "lines" &&
        !name.ends_with("sv"))
        layout = "lines";
    if (layout == "json")
        return jsonRecords(text, rows);
    return contains({"", "table", "headerless"}, layout)
               ? tableRecords(text, format, training, rows)
               : lineRecords(text, layout, rows);
}

/// Reads the records twice: to see what each field holds, and then to make entries of them.
class EntryMaker {
public:
    explicit EntryMaker(TaskRows& rows) : rows_(rows) {}

    void survey(const TaskRecord& record) {
        rows_.workers.checkpoint();
        if (++records_ > Count{TaskRows::mostRows})
            rows_.refuse(record.line, Text::tr("A task file may have %1 rows. Use a sample of it.")
                                          .arg(Count{TaskRows::mostRows}));
        for (const TaskRecord::Field& field : record.fields) {
            FieldProfile& profile = profiles_[placeOf(field.name, record.line)];
            profile.add(field);
            // Rows that share a passage each get a copy of it.
            bytes_ += std::ssize(field.values) + 1;
            for (const std::string& value : field.values)
                bytes_ += std::ssize(value);
        }
        if (record.fields.size() > TaskRows::mostFields)
            refuseFields(record.line);
        if (bytes_ > 4 * Count{TaskRows::mostBytes})
            rows_.refuse(record.line, Text::tr("The rows' texts pass %1. Use a sample of the file.")
                                          .arg(Text::bytes(4.0 * TaskRows::mostBytes)));
    }

    bool choose(const TaskFormat& format, const TaskRows* training) {
        if (records_ > 0)
            roles_ = chooseFields(profiles_, records_, format, training, rows_);
        return records_ > 0;
    }

    void add(const TaskRecord& record) {
        rows_.workers.checkpoint();
        cells_.assign(profiles_.size(), nullptr);
        for (const TaskRecord::Field& field : record.fields)
            cells_[placeOf(field.name, record.line)] = &field;
        TaskRows::Entry entry{.input = text(record.line), .line = record.line};
        for (const std::size_t place : roles_.named) {
            if (cells_[place] == nullptr)
                refuseAbsent(place, record.line);
            entry.fields.emplace_back(bareText(join(cells_[place]->values, ", ")));
        }
        addOptions(entry);
        if (roles_.optionScores && cells_[*roles_.optionScores] != nullptr) {
            if (!takeBestOption(entry, cells_[*roles_.optionScores]->values)) {
                ++rows_.undecided;
                return;
            }
        } else {
            addLabel(entry);
        }
        rows_.entries.push_back(std::move(entry));
    }

private:
    [[noreturn]] void refuseFields(Count line) const {
        rows_.refuse(line, Text::tr("A task file may have %1 fields. Remove those that it does not "
                                    "need.")
                               .arg(Count{TaskRows::mostFields}));
    }

    std::size_t placeOf(const std::string& name, Count line) {
        if (const auto known = places_.find(name); known != places_.end())
            return known->second;
        if (places_.size() == TaskRows::mostFields)
            refuseFields(line);
        const std::string key = fieldKey(name);
        const std::size_t place =
            std::find_if(profiles_.begin(), profiles_.end(),
                         [&](const FieldProfile& profile) { return profile.key == key; }) -
            profiles_.begin();
        if (place == profiles_.size()) {
            profiles_.push_back({name, key});
            rows_.fields.push_back(name);
        }
        return places_[name] = place;
    }

    [[noreturn]] void refuseAbsent(std::size_t place, Count line) const {
        rows_.refuse(line, Text::tr("The row has no field “%1”. Add it, or remove the row.")
                               .arg(excerpt(profiles_[place].name)));
    }

    std::string text(Count line) const {
        Keys parts;
        bool hasAny = false;
        for (const std::size_t place : roles_.texts) {
            if (cells_[place] == nullptr)
                continue;
            hasAny = true;
            for (const std::string& value : cells_[place]->values) {
                if (const std::string_view part = bareText(value); !part.empty())
                    parts.emplace_back(part);
            }
        }
        if (!hasAny)
            refuseAbsent(roles_.texts[0], line);
        return join(parts, " ");
    }

    void addOptions(TaskRows::Entry& entry) const {
        for (const std::size_t place : roles_.options) {
            const TaskRecord::Field* const field = cells_[place];
            if (roles_.options.size() > 1) {
                entry.options.push_back(field != nullptr ? join(field->values, " ") : "");
            } else if (field != nullptr) {
                if (!field->isList && bareText(field->values[0]).starts_with('{'))
                    rows_.refuse(entry.line, Text::tr("The row's options are not a list. Export "
                                                      "the task as JSON Lines."));
                entry.options = field->isList ? field->values : listInCell(field->values[0]);
                // This is how MetaICL marks an open question.
                entry.isOpen =
                    entry.options.empty() && (field->isList || bareText(field->values[0]) == "[]");
            }
        }
        for (std::string& option : entry.options)
            option = std::string(bareText(option));
        while (roles_.options.size() > 1 && !entry.options.empty() && entry.options.back().empty())
            entry.options.pop_back();
        if (entry.options.size() > TaskRows::mostOptions)
            rows_.refuse(entry.line, Text::tr("A row may have %1 options. Use fewer.")
                                         .arg(Count{TaskRows::mostOptions}));
        if (contains(entry.options, ""))
            rows_.refuse(entry.line,
                         Text::tr("One of the row's options is empty. Fill it in, or remove it."));
    }

    static bool takeBestOption(TaskRows::Entry& entry, const Keys& stated) {
        std::vector<double> scores;
        scores.reserve(stated.size());
        for (const std::string& score : stated)
            scores.push_back(parseReal(score).value_or(score == "true" ? 1 : 0));
        const auto best = std::max_element(scores.begin(), scores.end());
        if (scores.empty() || scores.size() != entry.options.size() ||
            std::count(scores.begin(), scores.end(), *best) > 1)
            return false;
        entry.label = entry.options[best - scores.begin()];
        entry.namesOption = true;
        return true;
    }

    void addLabel(TaskRows::Entry& entry) const {
        const auto place = std::find_if(roles_.labels.begin(), roles_.labels.end(),
                                        [&](std::size_t each) { return cells_[each] != nullptr; });
        // A table's row that stops short is more likely a broken line than an unlabelled text.
        if (place == roles_.labels.end() && !roles_.labels.empty() && rows_.found.layout != "json")
            refuseAbsent(roles_.labels[0], entry.line);
        if (place == roles_.labels.end())
            return;
        const TaskRecord::Field& field = *cells_[*place];
        const std::string_view cell = field.isList ? "" : bareText(field.values[0]);
        const bool holdsList = rows_.found.layout != "json" && cell.ends_with(']') &&
                               (cell.starts_with("['") || cell.starts_with("[\""));
        const Keys values = holdsList ? listInCell(cell) : field.values;
        if (values.size() > TaskRows::mostAnswers)
            rows_.refuse(entry.line, Text::tr("A row may have %1 answers. Use fewer.")
                                         .arg(Count{TaskRows::mostAnswers}));
        for (const std::string& value : values) {
            const std::string_view label = bareText(value);
            if (entry.label.empty())
                entry.label = label;
            else if (!label.empty() && label != entry.label)
                entry.otherLabels.emplace_back(label);
        }
        if (roles_.optionsAreWrong && !entry.label.empty()) {
            entry.options.push_back(entry.label);
            entry.namesOption = true;
        } else if (roles_.optionKeys && cells_[*roles_.optionKeys] != nullptr) {
            const Keys& keys = cells_[*roles_.optionKeys]->values;
            for (std::size_t index = 0; index < std::min(keys.size(), entry.options.size());
                 ++index) {
                if (!entry.namesOption && textKey(keys[index]) == textKey(entry.label)) {
                    entry.label = entry.options[index];
                    entry.namesOption = true;
                }
            }
        }
    }

    TaskRows& rows_;
    Count records_ = 0;
    Count bytes_ = 0;
    std::vector<FieldProfile> profiles_;
    std::map<std::string, std::size_t> places_;
    FieldRoles roles_;
    std::vector<const TaskRecord::Field*> cells_;
};

} // namespace

std::string taskFileName(const std::string& path) {
    return toText(toPath(path).filename());
}

void TaskRows::refuse(Count line, const Text& reason) const {
    throw InputError((countsRows ? Text::tr("“%1”, row %2: %3") : Text::tr("“%1”, line %2: %3"))
                         .arg(file)
                         .arg(std::to_string(line))
                         .arg(reason));
}

void TaskRows::read(std::string_view bytes, const TaskFormat& format, const TaskRows* training) {
    const std::string text = decodeText(bytes, file, format.encoding);
    EntryMaker maker(*this);
    if (!bareText(text).empty()) {
        const RecordScan scan = recordsOf(text, format, training, *this);
        scan([&](const TaskRecord& record) { maker.survey(record); });
        if (maker.choose(format, training))
            scan([&](const TaskRecord& record) { maker.add(record); });
    }
    if (entries.empty() && undecided > 0)
        throw InputError(
            Text::tr("No row of “%1” has a single right option. Give each row one.").arg(file));
    if (entries.empty())
        throw InputError(
            Text::tr("“%1” has no examples. Give each a row, with its text and its label.")
                .arg(file));
    const auto blank = std::count_if(entries.begin(), entries.end(),
                                     [](const Entry& entry) { return entry.input.empty(); });
    if (blank == std::ssize(entries))
        notices.push_back(Text::tr("Every text in “%1” is empty.").arg(taskFileName(file)));
    else if (blank > 0)
        notices.push_back(
            Text::tr("Rows of “%1” whose text is empty: %2.").arg(taskFileName(file)).arg(blank));
}

void TaskRows::readLabels(std::string_view bytes, const TaskFormat& format) {
    const std::string text = decodeText(bytes, labelFile, format.encoding);
    std::vector<std::string_view> lines = split(text, '\n');
    if (lines.back().empty())
        lines.pop_back();
    while (lines.size() > entries.size() && bareText(lines.back()).empty())
        lines.pop_back();
    if (lines.size() != entries.size())
        throw InputError(Text::tr("“%1” has %2 rows, but “%3” has %4 labels. Give each row one "
                                  "line in both.")
                             .arg(file)
                             .arg(std::ssize(entries))
                             .arg(labelFile)
                             .arg(std::ssize(lines)));
    for (std::size_t index = 0; index < lines.size(); ++index)
        entries[index].label = bareText(lines[index]);
    found.labelField = taskFileName(labelFile);
}

TaskRows TaskRows::parse(std::string_view bytes, const std::string& file, const Workers& workers,
                         const TaskFormat& format) {
    TaskRows rows{.file = file, .workers = workers};
    rows.read(bytes, format);
    settleLabels({&rows, 1}, format);
    return rows;
}

} // namespace icl
