#include "core/experiments/real_models/task_reading.h"

#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/prompt_settings.h"
#include "core/lab/study.h"
#include "core/tasks/spelling.h"

namespace icl {

std::vector<Parameter> taskReadingParameters() {
    using namespace rows;
    return {
        {.key = "layout",
         .label = Text::tr("Task layout"),
         .help = Text::tr("How the task's file is laid out. Name it where the lab cannot tell."),
         .kind = Kind::Choice,
         .fallback = "auto",
         .choices = {{"auto", Text::tr("As the file shows")},
                     {"table", Text::tr("Table with a header")},
                     {"headerless", Text::tr("Table with no header")},
                     {"json", Text::tr("JSON or JSON Lines")},
                     {"lines", Text::tr("A label, then a text")},
                     {"trec", Text::tr("TREC lines")},
                     {"fasttext", Text::tr("fastText lines")},
                     {"texts", Text::tr("Texts, with a label file")}}},
        {.key = "text_fields",
         .label = Text::tr("Text fields"),
         .help = Text::tr("The fields that make a row's text, in order, with commas between them. "
                          "A table's columns may be given by number, from 1."),
         .kind = Kind::Words,
         .fallback = "",
         .holdsItems = true,
         .whenEmpty = Text::tr("Found by name")},
        {.key = "label_field",
         .label = Text::tr("Label field"),
         .help = Text::tr("The field that holds a row's label or answer."),
         .kind = Kind::Words,
         .fallback = "",
         .whenEmpty = Text::tr("Found by name")},
        {.key = "option_fields",
         .label = Text::tr("Option fields"),
         .help = Text::tr("The field that lists a row's options, or one field for each option."),
         .kind = Kind::Words,
         .fallback = "",
         .holdsItems = true,
         .whenEmpty = Text::tr("Found by name")},
        {.key = "label_form",
         .label = Text::tr("Form of the labels"),
         .help = Text::tr("What a label is: a class or an option as it is written, the number or "
                          "letter of an option, or an open answer."),
         .kind = Kind::Choice,
         .fallback = "auto",
         .choices = {{"auto", Text::tr("As the file shows")},
                     {"text", Text::tr("As written")},
                     {"from-0", Text::tr("Number, from 0")},
                     {"from-1", Text::tr("Number, from 1")},
                     {"letter", Text::tr("Letter, from A")},
                     {"open", Text::tr("Open answer")}}},
        {.key = "unlabelled",
         .label = Text::tr("Marks for no label"),
         .help = Text::tr("The labels that mean that a row has none, with commas between them. "
                          "Such rows are left out. With none, only an empty label does."),
         .kind = Kind::Words,
         .fallback = "",
         .holdsItems = true,
         .whenEmpty = Text::tr("The usual ones, such as -1 and NA")}};
}

Keys taskReadingKeys() {
    Keys keys;
    for (const Parameter& row : taskReadingParameters())
        keys.push_back(row.key);
    return keys + Keys{"encoding"};
}

LoadedTask loadTask(const std::string& source, const Settings& settings, const Workers& workers) {
    std::error_code ignored;
    const std::optional<lm::Template> pattern =
        jobs::templateOf(settings, source, settings.text("method") == "channel");
    return loadTask(
        source, stages::stream(settings, "task split"), workers,
        {settings.text("encoding"), settings.text("layout"),
         parseItems(settings.text("text_fields")),
         std::string(bareText(settings.text("label_field"))),
         parseItems(settings.text("option_fields")), settings.text("label_form"),
         parseItems(settings.text("unlabelled")), pattern ? pattern->fields() : Keys(),
         pattern && !pattern->namesText()},
        !settings.isSet("datasets") ||
            std::filesystem::equivalent(toPath(source), toPath(settings.text("dataset")), ignored));
}

} // namespace icl
