#include "core/base/strings.h"
#include "core/formats/delimited.h"
#include "core/tasks/reading/records.h"
#include "core/tasks/spelling.h"

#include <algorithm>

namespace icl {
namespace {

Keys wordList(std::string_view words) {
    const std::vector<std::string_view> parts = split(words, ' ');
    return {parts.begin(), parts.end()};
}

std::optional<std::size_t> rankIn(const Keys& names, std::string_view key) {
    const auto found = std::find(names.begin(), names.end(), key);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

/// Returns the place of a text field in a row's text, where a context goes before what is asked
/// about it. The name may be numbered, as in sentence1 or text_b.
std::optional<std::size_t> textRank(std::string_view key) {
    static const Keys names = wordList(
        "instruction word title headline context article passage passagetext paragraph story "
        "document dialogue dialog support evidence premise input inputs text string sentence sent "
        "review reviewtext tweet tweettext commenttext content body description abstract message "
        "utterance prompt goal comment texto 文本 hypothesis claim statement question questiontext "
        "questionstem stem query span1text span2text");
    constexpr std::size_t places = 10;
    if (const auto rank = rankIn(names, key))
        return places * *rank;
    if (key.size() < 2)
        return std::nullopt;
    const bool leads = key[0] == '1' || key[0] == '2';
    const char mark = leads ? key[0] : key.back();
    const auto rank = rankIn(names, key.substr(leads ? 1 : 0, key.size() - 1));
    if (rank && ((mark >= '1' && mark <= '9') || mark == 'a' || mark == 'b'))
        return places * *rank + (mark >= 'a' ? mark - 'a' + 1 : mark - '0');
    return std::nullopt;
}

/// The likeliest come first. A name may be there for another purpose, but not before these.
const Keys& sureLabelNames() {
    static const Keys names = wordList(
        "output labeltext labelname goldlabel label labels answerkey answer answers answerstext "
        "answeraliases correctanswer answerindex answeridx outputs targets completion class "
        "classindex etiqueta 标签");
    return names;
}

const Keys& likelyLabelNames() {
    static const Keys names = wordList("target sentiment polarity category topic emotion stance "
                                       "intent coarselabel isduplicate quality gold");
    return names;
}

/// Accepts identifiers, and fields that say where a row comes from or why its label is right.
bool isAboutTheRow(const FieldProfile& field) {
    static const Keys names =
        wordList("id idx ind index rowidx uid guid qid pairid promptid captionid no task split "
                 "source url date time timestamp createdat version note notes remark remarks "
                 "explanation rationale solution fact1 annotatorlabels answersanswerstart");
    const std::string name = lowercase(field.name);
    return contains(names, field.key) || field.key.starts_with("unnamed") ||
           field.key.ends_with("parse") || name.ends_with("_id") || name.ends_with(" id") ||
           name.starts_with("meta") || name.starts_with("idx.");
}

/// Some published sets have fields that repeat one another, or names that mean something else here.
std::vector<TaskFormat> publishedFields() {
    return {{.textFields = {"activity_label", "ctx"}, .optionFields = {"endings"}}, // HellaSwag
            {.textFields = {"startphrase"},                                         // SWAG
             .optionFields = {"ending0", "ending1", "ending2", "ending3"}},
            {.textFields = {"passage.text", "question", "text"}}, // MultiRC, and as exported
            {.textFields = {"paragraph", "question", "answer"}, .labelField = "label"}};
}

class FieldChooser {
public:
    FieldChooser(const std::vector<FieldProfile>& fields, Count records, TaskRows& rows)
        : fields_(fields), records_(records), rows_(rows),
          isHeaderless_(rows.found.layout == "headerless") {}

    FieldRoles choose(const TaskFormat& format, const TaskRows* training) {
        const bool mayLackLabels = training != nullptr || !rows_.labelFile.empty();
        take(format, mayLackLabels);
        if (training != nullptr && has(training->found.textFields) &&
            has(training->found.optionFields) &&
            (!isHeaderless_ || training->fields.size() == fields_.size()))
            take(training->found, true);
        else if (format.textFields.empty() && format.optionFields.empty())
            takePublished();
        if (roles_.options.empty())
            findOptions();
        describeOptions();
        if (format.labelField.empty() && !roles_.optionScores)
            findLabel(mayLackLabels);
        for (const std::string& name : format.templateFields)
            roles_.named.push_back(namedInTemplate(name));
        if (roles_.texts.empty() && format.templateIsAllText)
            roles_.texts = roles_.named;
        if (roles_.texts.empty())
            findTexts();
        // What holds for the train file need not be said again.
        report(format.textFields.empty() &&
               (training == nullptr || training->fields != rows_.fields));
        return roles_;
    }

private:
    using Places = std::vector<std::size_t>;

    std::optional<std::size_t> find(const std::string& name) const {
        const std::string key = fieldKey(name);
        for (std::size_t place = 0; place < fields_.size(); ++place) {
            if (fields_[place].key == key)
                return place;
        }
        const std::int64_t column = parseInteger(name).value_or(0);
        if (rows_.found.layout == "table" && column >= 1 && column <= std::ssize(fields_))
            return column - 1;
        return std::nullopt;
    }

    bool has(const Keys& names) const {
        return std::all_of(names.begin(), names.end(),
                           [&](const std::string& name) { return find(name).has_value(); });
    }

    bool isFree(std::size_t place) const {
        const auto holds = [&](const Places& places) {
            return std::find(places.begin(), places.end(), place) != places.end();
        };
        return !holds(roles_.texts) && !holds(roles_.labels) && !holds(roles_.options) &&
               !holds(roles_.named) && roles_.optionKeys != place && roles_.optionScores != place;
    }

    template <typename Test>
    Places freeFields(const Test& test) const {
        Places places;
        for (std::size_t place = 0; place < fields_.size(); ++place) {
            if (isFree(place) && test(fields_[place]))
                places.push_back(place);
        }
        return places;
    }

    Keys namesAt(const Places& places) const {
        Keys names;
        names.reserve(places.size());
        for (const std::size_t place : places)
            names.push_back(fields_[place].name);
        return names;
    }

    static Text listed(const Keys& names) { return excerpt(join(names, ", "), 200); }

    std::size_t require(const std::string& name) const {
        const std::optional<std::size_t> place = find(name);
        if (!place)
            throw InputError(Text::tr("“%1” has no field “%2”. Its fields are: %3.")
                                 .arg(rows_.file)
                                 .arg(excerpt(name))
                                 .arg(listed(rows_.fields)));
        return *place;
    }

    std::size_t namedInTemplate(const std::string& name) const {
        const std::size_t place = require(name);
        if (std::find(roles_.labels.begin(), roles_.labels.end(), place) != roles_.labels.end() ||
            place == roles_.optionScores || givesAwayTheLabel(fields_[place]))
            throw InputError(Text::tr("The template names the field “%1”, which gives the answer "
                                      "away. Write %2 for the label.")
                                 .arg(excerpt(name))
                                 .arg("{label}"));
        return place;
    }

    void assign(Places& role, const Keys& names) {
        if (!role.empty())
            return;
        for (const std::string& name : names) {
            const std::size_t place = require(name);
            if (!isFree(place))
                throw InputError(Text::tr("The field “%1” is named twice. Name it once, in "
                                          "text_fields, label_field or option_fields.")
                                     .arg(excerpt(name)));
            role.push_back(place);
        }
    }

    void take(const TaskFormat& format, bool mayLackLabels) {
        if (!format.labelField.empty() && (!mayLackLabels || find(format.labelField)))
            assign(roles_.labels, {format.labelField});
        assign(roles_.texts, format.textFields);
        assign(roles_.options, format.optionFields);
    }

    void takePublished() {
        // MMLU has no header: a question, four options and a letter.
        if (isHeaderless_ && fields_.size() == 6 && 10 * fields_[5].capitals >= 9 * records_ &&
            roles_.labels.empty())
            return take(
                {.textFields = {"1"}, .labelField = "6", .optionFields = wordList("2 3 4 5")},
                false);
        for (const TaskFormat& set : publishedFields()) {
            const Keys names = set.textFields + set.optionFields;
            if (has(names) && (set.labelField.empty() || find(set.labelField)) &&
                std::all_of(names.begin(), names.end(), [&](const std::string& name) {
                    return isFree(find(name).value_or(0));
                }))
                return take(set, false);
        }
    }

    void findOptions() {
        static const Keys lists = wordList("targetscorestext options choices choicestext choice "
                                           "endings candidates answerchoices optionstext");
        for (const std::string& name : lists) {
            if (const auto place = find(name); place && isFree(*place)) {
                roles_.options = {*place};
                return;
            }
        }
        // Each option may have a field of its own, as with option1 and option2, or A, B and C.
        static const Keys stems = wordList("option options choice choices answer ending sol ans op "
                                           "distractor ");
        for (const std::string& stem : stems) {
            for (const char first : {'0', '1', 'a'}) {
                Places family;
                for (int step = 0; (!stem.empty() || first == 'a') && step < 10; ++step) {
                    const auto place = find(stem + static_cast<char>(first + step));
                    if (!place || !isFree(*place))
                        break;
                    family.push_back(*place);
                }
                if (family.size() > 1) {
                    roles_.options = family;
                    return;
                }
            }
        }
    }

    void describeOptions() {
        if (roles_.options.empty())
            return;
        const FieldProfile& first = fields_[roles_.options[0]];
        roles_.optionsAreWrong = first.key.starts_with("distractor");
        if (!first.name.ends_with(".text"))
            return;
        const std::string parent = first.name.substr(0, first.name.rfind('.'));
        roles_.optionKeys = find(parent + ".label");
        roles_.optionScores = find(parent + ".score");
    }

    void findLabel(bool mayLackLabels) {
        // In JSON, rows may call their label by different names.
        for (const std::string& name : sureLabelNames()) {
            if (const auto place = find(name);
                place && isFree(*place) &&
                (roles_.labels.empty() ||
                 (rows_.found.layout == "json" &&
                  fields_[*place].filled + fields_[roles_.labels[0]].filled <= records_)))
                roles_.labels.push_back(*place);
        }
        if (!roles_.labels.empty())
            return;
        Places likely = freeFields(
            [](const FieldProfile& field) { return contains(likelyLabelNames(), field.key); });
        if (mayLackLabels) {
            if (likely.size() == 1 && rows_.labelFile.empty())
                roles_.labels = likely;
            return;
        }
        if (likely.empty())
            likely = guessLabel();
        if (likely.empty())
            throw InputError(Text::tr("It is not clear which field of “%1” is the label. Name it "
                                      "with label_field. The fields are: %2.")
                                 .arg(rows_.file)
                                 .arg(listed(rows_.fields)));
        // Of a class's number and its name, the name is the one to score.
        std::stable_sort(likely.begin(), likely.end(), [&](std::size_t a, std::size_t b) {
            return fields_[a].numbers < fields_[b].numbers;
        });
        for (const std::size_t other : likely) {
            if (fields_[other].pattern != fields_[likely[0]].pattern)
                throw InputError(Text::tr("In “%1”, several fields could be the label: %2. Name "
                                          "one, as in label_field=%3.")
                                     .arg(rows_.file)
                                     .arg(listed(namesAt(likely)))
                                     .arg(shellQuoted(fields_[likely[0]].name)));
        }
        roles_.labels = {likely[0]};
    }

    Places guessLabel() const {
        // CoLA has no header: a source, the label, the author's own mark, and the sentence.
        if (isHeaderless_ && fields_.size() == 4 && fields_[1].numbers == records_ &&
            fields_[2].marks > 0 && fields_[2].marks == fields_[2].filled && isFree(1))
            return {1};
        const auto isOpen = [&](const FieldProfile& field) {
            return !textRank(field.key) && !isAboutTheRow(field) && 2 * field.filled > records_ &&
                   !field.name.empty();
        };
        Places classes = freeFields([&](const FieldProfile& field) {
            return isOpen(field) && field.repeats() && field.values.size() > 1 &&
                   !(field.isProse() && field.words > 6 * field.filled);
        });
        if (!classes.empty())
            return classes;
        // In a short file no label need repeat, and scores hardly do.
        const Places others = freeFields(
            [&](const FieldProfile& field) { return isOpen(field) && !field.isProse(); });
        return others.size() == 1 && fields_.size() > 1 ? others : Places{};
    }

    bool givesAwayTheLabel(const FieldProfile& field) const {
        constexpr Count fewestRows = 8;
        return !roles_.labels.empty() && records_ >= fewestRows && field.repeats() &&
               field.values.size() > 1 && field.pattern == fields_[roles_.labels[0]].pattern;
    }

    void findTexts() {
        Places known = freeFields([](const FieldProfile& field) { return textRank(field.key); });
        std::sort(known.begin(), known.end(), [&](std::size_t a, std::size_t b) {
            return std::pair(textRank(fields_[a].key), a) < std::pair(textRank(fields_[b].key), b);
        });
        // Beside a text, a comment may be more of it, or a remark on its label.
        for (const std::size_t place : known) {
            const FieldProfile& field = fields_[place];
            if (known.size() == 1 || (field.key != "comment" && field.filled > field.numbers &&
                                      !givesAwayTheLabel(field)))
                roles_.texts.push_back(place);
        }
        if (roles_.texts.empty())
            roles_.texts = known;
        const auto mayBeText = [&](const FieldProfile& field) {
            return !isAboutTheRow(field) && field.filled > field.numbers &&
                   !givesAwayTheLabel(field) && (roles_.options.empty() || !namesLabel(field.key));
        };
        const Places unknown = freeFields([&](const FieldProfile& field) {
            // With no header to say otherwise, a title of a word or two belongs to its text.
            const bool isTitle = isHeaderless_ && field.words > field.filled &&
                                 4 * field.digits < field.bytes && !field.repeats();
            return mayBeText(field) && (isTitle || field.isProse()) &&
                   (field.values.size() > 1 || records_ == 1);
        });
        if (roles_.texts.empty() && (unknown.size() == 1 || isHeaderless_))
            roles_.texts = unknown;
        else if (!unknown.empty())
            throw InputError(
                Text::tr("In “%1”, it is not clear whether “%2” is part of the text. Name the "
                         "fields that are, as in text_fields=%3.")
                    .arg(rows_.file)
                    .arg(excerpt(fields_[unknown.back()].name))
                    .arg(excerpt(shellQuoted(join(namesAt(roles_.texts) + namesAt(unknown), ",")),
                                 200)));
        if (const Places words = freeFields(mayBeText); roles_.texts.empty() && words.size() == 1)
            roles_.texts = words;
        if (roles_.texts.empty())
            throw InputError(Text::tr("It is not clear which fields of “%1” are the text. Name "
                                      "them with text_fields. The fields are: %2.")
                                 .arg(rows_.file)
                                 .arg(listed(rows_.fields)));
        if (isHeaderless_)
            requireNoOtherWords();
    }

    /// With no header, a column of words may be more text, or an option that a letter names.
    void requireNoOtherWords() const {
        const Places words = freeFields([](const FieldProfile& field) {
            const bool isId = field.words == field.filled && field.digits >= field.filled;
            return field.filled > field.numbers && !isId && !field.repeats() && field.marks == 0;
        });
        const bool hasLetters = !roles_.labels.empty() && roles_.options.empty() &&
                                fields_.size() > 3 &&
                                2 * fields_[roles_.labels[0]].capitals > records_;
        if (!words.empty() || hasLetters)
            throw InputError(Text::tr("“%1” has no header, so it is not clear what its %2 columns "
                                      "hold. Give their numbers in text_fields, label_field and "
                                      "any option_fields.")
                                 .arg(rows_.file)
                                 .arg(std::ssize(fields_)));
    }

    void report(bool givesNotices) {
        TaskFormat& found = rows_.found;
        found.textFields = namesAt(roles_.texts);
        found.optionFields = namesAt(roles_.options);
        if (!roles_.labels.empty())
            found.labelField = fields_[roles_.labels[0]].name;
        const auto isFilled = [](const FieldProfile& field) { return field.filled > 0; };
        const Keys passed = rows_.unusedFields + namesAt(freeFields([&](const FieldProfile& field) {
                                return isFilled(field) && !isAboutTheRow(field);
                            }));
        rows_.unusedFields = rows_.unusedFields + namesAt(freeFields(isFilled));
        const bool isGuessed =
            isHeaderless_ || (!roles_.labels.empty() && !namesLabel(fields_[roles_.labels[0]].key));
        if (givesNotices && isGuessed && !found.labelField.empty())
            rows_.notices.push_back(Text::tr("In “%1”, the text is taken from %2, and the label "
                                             "from %3. text_fields and label_field name others.")
                                        .arg(taskFileName(rows_.file))
                                        .arg(listed(found.textFields))
                                        .arg(excerpt(found.labelField)));
        if (givesNotices && !passed.empty())
            rows_.notices.push_back(Text::tr("These fields of “%1” are not read: %2.")
                                        .arg(taskFileName(rows_.file))
                                        .arg(listed(passed)));
    }

    const std::vector<FieldProfile>& fields_;
    Count records_;
    TaskRows& rows_;
    bool isHeaderless_;
    FieldRoles roles_;
};

} // namespace

void FieldProfile::add(const TaskRecord::Field& field) {
    const std::string joined = join(field.values, " ");
    const std::string_view text = bareText(joined);
    if (text.empty())
        return;
    ++filled;
    Count wide = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const auto byte = static_cast<unsigned char>(text[place]);
        words += byte > ' ' && (place == 0 || text[place - 1] == ' ') ? 1 : 0;
        digits += byte >= '0' && byte <= '9' ? 1 : 0;
        wide += byte >= 0xE0 ? 1 : 0;
    }
    words += wide / 3; // Chinese, Japanese and Thai have no spaces.
    bytes += std::ssize(text);
    constexpr std::size_t longestNumber = 30;
    if (text.size() <= longestNumber && (parseReal(text) || parseCell(text, ',')))
        ++numbers;
    capitals += text.size() == 1 && text[0] >= 'A' && text[0] <= 'D' ? 1 : 0;
    marks += text.find_first_not_of("*?") == std::string_view::npos ? 1 : 0;
    constexpr std::size_t mostValues = 300;
    constexpr std::size_t longestValue = 200;
    if (values.size() < mostValues)
        pattern =
            pattern * 1000003 + 1 +
            values.emplace(lowercase(text.substr(0, longestValue)), values.size()).first->second;
}

bool FieldProfile::repeats() const {
    return values.size() <= 2 * TaskRows::mostOptions && 2 * std::ssize(values) <= filled;
}

bool FieldProfile::isProse() const {
    return filled > 0 && 2 * words >= 5 * filled && 4 * digits < bytes;
}

FieldRoles chooseFields(const std::vector<FieldProfile>& fields, Count records,
                        const TaskFormat& format, const TaskRows* training, TaskRows& rows) {
    return FieldChooser(fields, records, rows).choose(format, training);
}

std::string fieldKey(std::string_view name) {
    // These only wrap a row's fields, as in ARC's question.stem.
    for (const std::string_view wrapper : {"row.", "data.", "question.", "target."}) {
        if (name.starts_with(wrapper) && name.size() > wrapper.size() + 1)
            name.remove_prefix(wrapper.size());
    }
    const std::string whole = textKey(name);
    std::string key = whole;
    std::erase_if(key, [](unsigned char byte) {
        return byte < 0x80 && (byte < '0' || byte > '9') && (byte < 'a' || byte > 'z');
    });
    return key.empty() ? whole : key;
}

bool namesText(std::string_view key) {
    return textRank(key).has_value();
}

bool namesLabel(std::string_view key) {
    return contains(sureLabelNames(), key) || contains(likelyLabelNames(), key);
}

bool namesAnswer(std::string_view key) {
    return key.find("answer") != std::string_view::npos || key.starts_with("output") ||
           key == "target" || key == "targets" || key == "completion";
}

} // namespace icl
