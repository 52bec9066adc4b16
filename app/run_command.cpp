#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/base/strings.h"
#include "core/lab/animation.h"
#include "core/lab/store/provenance.h"

#include <QString>

namespace icl::app {
namespace {

/// Keeps a value short enough to read, since --json has every digit and every entry.
std::string readable(const Datum& datum) {
    constexpr std::size_t mostEntries = 12;
    Keys parts;
    if (const auto* const list = std::get_if<Datum::List>(&datum.storage())) {
        for (const Datum& item : std::span(*list).first(std::min(list->size(), mostEntries)))
            parts.push_back(readable(item));
        if (list->size() > mostEntries)
            parts.push_back(
                plain(Text::tr("and %1 more").arg(static_cast<Count>(list->size() - mostEntries))));
        return "[" + join(parts, ", ") + "]";
    }
    if (const auto* const record = std::get_if<Datum::Record>(&datum.storage())) {
        for (const Datum::Field& field : *record)
            parts.push_back(field.name + ": " + readable(field.value));
        return join(parts, ", ");
    }
    if (const auto* const real = std::get_if<double>(&datum.storage()))
        return QString::number(*real, 'g', 5).toStdString();
    return datum.isNull() ? "null" : datum.toText();
}

/// Writes a field to a line, each with its uncertainty beside it.
std::string summaryText(const Datum& summary) {
    const auto& fields = std::get<Datum::Record>(summary.storage());
    std::size_t width = 0;
    std::vector<std::pair<std::string, std::string>> lines;
    for (const Datum::Field& field : fields) {
        const bool qualifies = !lines.empty() && field.name.starts_with(lines.back().first + "_");
        if (qualifies && field.name.ends_with("_interval")) {
            // A long list's intervals would bury its values.
            const bool isBrief = field.value["0.0"].number() && field.value["2"].isNull();
            if (field.value["0"].number() || isBrief ||
                std::holds_alternative<Datum::Record>(field.value.storage()))
                lines.back().second +=
                    "  " + plain(Text::tr("95% interval %1").arg(readable(field.value)));
        } else if (qualifies && field.name.ends_with("_error")) {
            if (!field.value.isNull())
                lines.back().second += " ± " + readable(field.value);
        } else {
            lines.emplace_back(field.name, readable(field.value));
            width = std::max(width, field.name.size());
        }
    }
    std::string text;
    for (const auto& [name, value] : lines)
        text.append(name).append(width + 2 - name.size(), ' ').append(value).append("\n");
    return text;
}

void checkAnimatedKey(const Request& request) {
    const std::string& slid = request.lab.exportOptions.animate;
    if (slid.empty() || !request.files.isMoving())
        return;
    const std::string key =
        animatedValues(slid, request.lab.settings.forExperiment(request.experiment->name)).key;
    if (!contains(request.experiment->parameters, key))
        throw InputError(Text::tr("%1 does not read %2, so it has no effect.")
                             .arg(request.experiment->name)
                             .arg(parameter(key).name()));
}

} // namespace

void runCommand(const Words& words) {
    const Arguments arguments(words, optionsOf("run"));
    const bool writes = arguments.has("out");
    startApplication(writes ? Needs::Painting : Needs::Text, arguments.value("lang"));
    const Request request(arguments, false);
    const Experiment& experiment = *request.experiment;
    const Settings& settings = request.lab.settings;
    experiment.check(settings);
    for (const char* option : {"format", "figure", "animate"}) {
        if (!writes && arguments.has(option))
            throw InputError(
                Text::tr("--%1 needs --out DIR, to say where the files go.").arg(option));
    }
    request.files.check(experiment.figures + Keys{"summary"});
    checkAnimateOption(arguments, request.files);
    checkAnimatedKey(request);

    const Workers workers = interruptibleWorkers(request.threads);
    const LabFile lab =
        labFileFor(experiment, settings, request.lab.exportOptions, request.lab.baseline);
    requireInputs(lab, request.lab, request.config);
    OutputFolder out(
        toPath(arguments.value("out")),
        {.inputs = inputFiles(lab.inputs()), .overwrites = request.overwrites, .workers = workers});
    out.spare(request.config);
    if (writes)
        out.check(ui::resultFiles(experiment, settings, request.files));

    Cache cache;
    Result result = [&] {
        ProgressLine progress;
        return runRecorded(
            experiment, settings,
            progress.context(workers, cache, writes ? Detail::Full : Detail::Summary));
    }();
    notify(result.noticesAndAsides());
    // The numbers come first, so that a failure to save does not lose them.
    print(arguments.has("json")
              ? resultJson(experiment, settings, result.summary, result.inputHashes)
              : summaryText(result.summary));
    if (!writes)
        return;
    request.requireUsableEdits(result.figures, experiment.name);
    const ui::Staged staged = [&] {
        ProgressLine progress;
        return ui::addResult(out, experiment, lab, std::move(result), request.files,
                             progress.context(workers, cache, Detail::Full),
                             ui::checkedFirst(workers));
    }();
    const Count files = out.size();
    finishWriting(out, staged);
    notify(Text::tr("Wrote %1 files under “%2”.").arg(files).arg(toText(out.path())));
}

} // namespace icl::app
