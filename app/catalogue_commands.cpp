#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/experiments/registry.h"
#include "core/io/json.h"
#include "core/lab/version.h"

namespace icl::app {
namespace {

Datum describeExperiment(const Experiment& experiment) {
    return Datum::Record{{"name", experiment.name},
                         {"title", plain(experiment.title)},
                         {"about", plain(experiment.about)},
                         {"page", experiment.page},
                         {"figures", experiment.figures}};
}

Datum describeParameter(const Parameter& row) {
    const Keys kinds{"integer", "real", "choice", "list", "path", "text", "name or path"};
    Datum about = Datum::Record{{"key", row.key},
                                {"symbol", row.alias.empty() ? Datum() : Datum(row.alias)},
                                {"label", plain(row.label)},
                                {"help", plain(row.help)},
                                {"type", kinds[static_cast<std::size_t>(row.kind)]},
                                {"default", Datum::of(Settings().get(row.key))},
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

std::string parameterText(const Parameter& row) {
    const std::string value = formatValue(row.fallback);
    const Text fallback = row.derived              ? row.derived->formula
                          : !row.whenEmpty.empty() ? row.whenEmpty
                          : value.empty()          ? Text::tr("none")
                                                   : Text::verbatim(value);
    Text rule = Text::tr("Default: %1. Takes %2.").arg(fallback).arg(row.allowed());
    if (row.tie)
        rule = Text::tr("%1 It must also fit %2.").arg(rule).arg(row.tie->anchor);
    return "\n  " + row.name() + "\n      " + plain(row.help) + "\n      " + plain(rule) + "\n";
}

} // namespace

void listCommand(const Words& words) {
    const Arguments arguments(words, {"json"});
    startApplication(Needs::Text, arguments.value("lang"));
    if (!arguments.subject().empty())
        throw InputError(
            Text::tr("list takes no name. For one experiment, write “icl-lab describe %1”.")
                .arg(arguments.subject()));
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
    const Arguments arguments(words, {"json"});
    startApplication(Needs::Text, arguments.value("lang"));
    if (arguments.subject().empty())
        throw InputError(Text::tr(
            "Name an experiment, as in “icl-lab describe shift”. “icl-lab list” shows them all."));
    const Experiment& chosen = experiment(arguments.subject());
    Datum::List rows;
    std::string text = chosen.name + ": " + plain(chosen.about) + "\n";
    for (const Parameter& row : parameterTable()) {
        if (contains(chosen.parameters, row.key)) {
            rows.push_back(describeParameter(row));
            text += parameterText(row);
        }
    }
    Datum about = describeExperiment(chosen);
    about.add("parameters", rows);
    print(arguments.has("json") ? toJson(about) : text);
}

} // namespace icl::app
