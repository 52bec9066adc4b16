#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/experiments/registry.h"
#include "core/lab/store/json.h"

#include <QRegularExpression>

namespace icl::app {
namespace {

Datum describeExperiment(const Experiment& experiment) {
    return Datum::Record{{"name", experiment.name},
                         {"title", plain(experiment.title)},
                         {"about", plain(experiment.about)},
                         {"page", experiment.page},
                         {"figures", experiment.figures}};
}

Datum describeParameter(const Parameter& row, const Experiment& experiment) {
    const Keys kinds{"integer", "real", "choice", "list", "path", "text", "name or path"};
    Datum about = Datum::Record{
        {"key", row.key},
        {"symbol", row.alias.empty() ? Datum() : Datum(row.alias)},
        {"label", plain(row.label)},
        {"help", plain(row.help)},
        {"type", kinds[static_cast<std::size_t>(row.kind)]},
        {"default", Datum::of(Settings().forExperiment(experiment.name).get(row.key))},
        {"allowed", plain(row.allowed())}};
    if (row.range.high > row.range.low) {
        const auto end = [&](double value) {
            return row.kind != Parameter::Kind::Integer
                       ? Datum(value)
                       : Datum(value < 0x1p63 ? static_cast<Count>(value) : INT64_MAX);
        };
        about.add("min", end(row.range.low));
        about.add("max", end(row.range.high));
    }
    Keys choices;
    for (const Parameter::Choice& choice : row.choices)
        choices.push_back(choice.key);
    if (!choices.empty())
        about.add("choices", choices);
    return about;
}

Text defaultOf(const Parameter& row) {
    std::string value = formatValue(row.fallback);
    for (const auto& [experiment, own] : row.ownDefaults)
        value += "; " + experiment + ": " + formatValue(own);
    return row.derived              ? row.derived->formula
           : !row.whenEmpty.empty() ? row.whenEmpty
           : value.empty()          ? Text::tr("none")
                                    : Text::verbatim(value);
}

/// Escapes what Markdown would read as its own.
std::string cell(const Text& text) {
    return QString::fromStdString(plain(text))
        .replace(QRegularExpression(R"(([|*<\\]))"), R"(\\1)")
        .toStdString();
}

/// Returns docs/parameters.md.
std::string parameterReference() {
    std::string text =
        "# " + cell(Text::tr("Parameters")) + "\n\n" +
        plain(Text::tr("Made by %1. For one experiment's, use %2.")
                  .arg("`icl-lab list --parameters`")
                  .arg("`icl-lab describe NAME`")) +
        "\n\n" + "| " +
        join({cell(Text::tr("Parameter")), cell(Text::tr("Meaning")), cell(Text::tr("Default")),
              cell(Text::tr("Takes")), cell(Text::tr("Read by"))},
             " | ") +
        " |\n|---|---|---|---|---|\n";
    for (const Parameter& row : parameterTable()) {
        Keys readers;
        for (const Experiment& experiment : experiments()) {
            if (contains(experiment.parameters, row.key))
                readers.push_back(experiment.name);
        }
        const Text allowed = row.tie ? Text::tr("%1 It must also fit %2.")
                                           .arg(Text::formula("%1.").arg(row.allowed()))
                                           .arg(row.tie->anchor)
                                     : row.allowed();
        text += "| " +
                join({"`" + row.name() + "`", cell(row.help), cell(defaultOf(row)), cell(allowed),
                      join(readers, ", ")},
                     " | ") +
                " |\n";
    }
    return text;
}

std::string parameterText(const Parameter& row) {
    const Text fallback = defaultOf(row);
    Text rule = Text::tr("Default: %1. Takes %2.").arg(fallback).arg(row.allowed());
    if (row.tie)
        rule = Text::tr("%1 It must also fit %2.").arg(rule).arg(row.tie->anchor);
    return "\n  " + row.name() + "\n      " + plain(row.help) + "\n      " + plain(rule) + "\n";
}

Datum describeField(const SummaryField& field) {
    return Datum::Record{
        {"name", field.name},
        {"title", plain(field.title)},
        {"meaning", plain(field.meaning)},
        {"is_share", field.isShare()},
        {"companion", field.companion().empty() ? Datum() : Datum(field.companion())}};
}

Text companionsNote() {
    return Text::tr("NAME_error is the standard error of NAME, and NAME_interval is its 95% "
                    "interval, as a low and a high end. Each has an entry for every entry of NAME, "
                    "and is null where NAME is or where there are too few values to estimate it.");
}

/// Returns docs/fields.md.
std::string fieldReference() {
    std::string text =
        "# " + cell(Text::tr("Summary fields")) + "\n\n" +
        plain(Text::tr("Made by %1. For one experiment's, use %2.")
                  .arg("`icl-lab list --fields`")
                  .arg("`icl-lab describe NAME`")) +
        "\n\n" +
        plain(Text::tr(
                  "A run's summary holds these fields. A dot names a part of a list or a record, "
                  "as in %1 or %2, and lists count from 0. A share lies between 0 and 1.")
                  .arg("`distance.0`")
                  .arg("`accuracy.1Sim`")) +
        "\n\n" + plain(companionsNote()) + "\n";
    for (const Experiment& experiment : experiments()) {
        text +=
            "\n## " + experiment.name + "\n\n" + cell(experiment.about) + "\n\n" +
            plain(Text::tr("A sweep draws %1 unless --plot names another field.")
                      .arg("`" + experiment.mainField + "`")) +
            "\n\n| " +
            join({cell(Text::tr("Field")), cell(Text::tr("Meaning")), cell(Text::tr("Comes with"))},
                 " | ") +
            " |\n|---|---|---|\n";
        for (const SummaryField& field : experiment.fields) {
            const std::string companion = field.companion();
            text += "| `" + field.name + "` | " + cell(field.meaning) + " | " +
                    (companion.empty() ? "" : "`" + companion.substr(field.name.size()) + "` ") +
                    "|\n";
        }
    }
    return text;
}

std::string fieldText(const SummaryField& field) {
    const std::string companion = field.companion();
    return "\n  " + field.name + (companion.empty() ? "" : ", " + companion) + "\n      " +
           plain(field.meaning) + "\n";
}

} // namespace

void listCommand(const Words& words) {
    const Arguments arguments(words, optionsOf("list"));
    startApplication(Needs::Text, arguments.value("lang"));
    if (!arguments.subject().empty())
        throw InputError(
            Text::tr("list takes no name. For one experiment, write “icl-lab describe %1”.")
                .arg(arguments.subject()));
    if (arguments.has("parameters"))
        return print(parameterReference());
    if (arguments.has("fields"))
        return print(fieldReference());
    Datum::List all;
    std::string text;
    for (const Experiment& experiment : experiments()) {
        all.push_back(describeExperiment(experiment));
        text += QString::fromStdString(experiment.name).leftJustified(15).toStdString() + " " +
                plain(experiment.about) + "\n";
    }
    const Datum listing = Datum::Record{{"version", version()}, {"experiments", all}};
    print(arguments.has("json") ? toJson(listing) : text);
}

void describeCommand(const Words& words) {
    const Arguments arguments(words, optionsOf("describe"));
    startApplication(Needs::Text, arguments.value("lang"));
    if (arguments.subject().empty())
        throw InputError(Text::tr(
            "Name an experiment, as in “icl-lab describe shift”. “icl-lab list” shows them all."));
    const Experiment& chosen = experiment(arguments.subject());
    Datum::List rows;
    std::string text = chosen.name + ": " + plain(chosen.about) + "\n";
    for (const Parameter& row : parameterTable()) {
        if (contains(chosen.parameters, row.key)) {
            rows.push_back(describeParameter(row, chosen));
            text += parameterText(row);
        }
    }
    Datum::List fields;
    text += "\n" + plain(Text::tr("Summary fields")) + "\n\n  " + plain(companionsNote()) + "\n";
    for (const SummaryField& field : chosen.fields) {
        fields.push_back(describeField(field));
        text += fieldText(field);
    }
    text += "\n" + plain(Text::tr("Figures: %1").arg(join(chosen.figures, ", "))) + "\n";
    Datum about = describeExperiment(chosen);
    about.add("parameters", rows);
    about.add("fields", fields);
    about.add("main_field", chosen.mainField);
    print(arguments.has("json") ? toJson(about) : text);
}

} // namespace icl::app
