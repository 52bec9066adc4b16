#include "ui/export/export_all.h"

#include "core/base/strings.h"
#include "core/lab/store/provenance.h"
#include "core/lab/store/writers.h"
#include "ui/base/language.h"
#include "ui/controls/questions.h"

#include <list>

namespace icl::ui {
namespace {

const FileChoice everyFormat{
    {Format::Pdf, Format::Svg, Format::Png, Format::Csv, Format::Tex, Format::Npy}};

/// Describes what would be lost, and is empty if nothing would.
Text lossOfExporting(const Path& root, const std::vector<PageExport>& parts, const Workers& workers,
                     bool& isForeign) {
    std::vector<Text> clashes;
    Keys earlier;
    for (const PageExport& part : parts) {
        OutputFolder out(root / part.folder,
                         {.inputs = inputFiles(part.inputs), .workers = workers});
        try {
            out.check(part.files);
            if (out.owns("lab.toml") || out.owns("001.png"))
                earlier.push_back(part.folder);
        } catch (const ForeignFiles& clash) {
            clashes.push_back(clash.fact());
        }
    }
    isForeign = !clashes.empty();
    if (isForeign)
        return Text::tr("%1 Replace them?").arg(Text::joined(clashes, " "));
    return earlier.empty() ? Text()
                           : Text::tr("“%1” already holds an export: %2. Replace its files?")
                                 .arg(toText(root))
                                 .arg(join(earlier, ", "));
}

} // namespace

PageExport exportOfRun(const Experiment& experiment, const LabFile& state, Cache& cache) {
    const LabFile lab = labFileFor(experiment, state.settings, state.exportOptions, state.baseline);
    return {experiment.name, lab.inputs(), resultFiles(experiment, state.settings, everyFormat),
            [&experiment, settings = state.settings, lab, &cache](OutputFolder& out,
                                                                  const TaskContext& task) {
                const Context context{task.workers, cache, Detail::Full, task.progress};
                Result result = runRecorded(experiment, settings, context);
                task.progress(Text::tr("Exporting"), 1);
                return addResult(out, experiment, lab, std::move(result), everyFormat, context,
                                 task.onGui)
                    .notices;
            }};
}

PageExport exportOfSweep(const LabFile& lab, const SweepTable& table,
                         const std::optional<SweepTable>& thresholds,
                         const std::vector<Figure>& figures) {
    return {"sweep", lab.inputs(),
            (thresholds ? Keys{"threshold.csv"} : Keys()) + Keys{"sweep.csv", "lab.toml"} +
                figureFiles(sweepFigureIds(lab.sweep.value_or(SweepPlan())), everyFormat),
            [=](OutputFolder& out, const TaskContext& task) {
                out.add("sweep.csv", sweepCsv(table));
                if (thresholds)
                    out.add("threshold.csv", sweepCsv(*thresholds));
                out.add("lab.toml", lab.toToml(out.path()));
                return addFigures(out, figures, "sweep", lab, everyFormat, task.onGui).notices;
            }};
}

PageExport exportOfPanels(const PanelPage& page, const std::vector<PanelResult>& results) {
    const LabFile lab = labFileFor(page);
    return {"figure", lab.inputs(), Keys{"lab.toml"} + figureFiles({"figure"}, everyFormat),
            [=](OutputFolder& out, const TaskContext& task) {
                const Sheet sheet(page, results);
                for (const Format format : everyFormat.formats) {
                    if (sheet.has(format))
                        addSheet(out, fileOf("figure", format), sheet, format, task.onGui);
                }
                out.add("lab.toml", lab.toToml(out.path()));
                return sheet.unusedEdits();
            }};
}

Flow<std::optional<Text>> exportParts(QWidget* parent, QString folder,
                                      std::vector<PageExport> parts) {
    const Path root = toPath(folder.toStdString());
    const QString title = toPlain(Text::tr("Exporting"));
    Text loss;
    bool overwrites = false;
    const auto look = [&](const TaskContext& task) {
        loss = lossOfExporting(root, parts, task.workers, overwrites);
    };
    bool mayWrite = co_await runInBackground(parent, title, look);
    if (mayWrite && !loss.empty())
        mayWrite = co_await confirmReplacing(parent, loss);
    if (!mayWrite)
        co_return std::nullopt;

    Count files = 0;
    std::vector<Text> report(1);
    const auto note = [&](const std::vector<Text>& notices) {
        report.insert(report.end(), notices.begin(), notices.end());
    };
    const auto write = [&](const TaskContext& task) {
        std::list<OutputFolder> folders;
        for (const PageExport& part : parts) {
            OutputFolder& out = folders.emplace_back(
                root / part.folder, OutputFolder::Rules{.inputs = inputFiles(part.inputs),
                                                        .overwrites = overwrites,
                                                        .workers = task.workers});
            note(part.stage(out, task));
            files += out.size();
        }
        for (OutputFolder& out : folders)
            note(out.commit());
    };
    const bool isWritten = co_await runInBackground(parent, title, write);
    if (!isWritten)
        co_return std::nullopt;
    report[0] =
        Text::tr("Wrote %1 files under “%2”.").arg(files).arg(host::deliver(folder).toStdString());
    co_return Text::joined(report, " ");
}

} // namespace icl::ui
