#pragma once

#include "core/lab/sweep_report.h"
#include "ui/export/background_task.h"

// Everything that a page shows, in every format, each experiment in a folder of its own.
namespace icl::ui {

struct PageExport {
    std::string folder;
    std::vector<Input> inputs;
    Keys files; ///< It may write these files.
    std::function<std::vector<Text>(OutputFolder&, const TaskContext&)> stage;
};

PageExport exportOfRun(const Experiment& experiment, const LabFile& state, Cache& cache);
PageExport exportOfSweep(const LabFile& lab, const SweepTable& table,
                         const std::optional<SweepTable>& thresholds,
                         const std::vector<Figure>& figures);
PageExport exportOfPanels(const PanelPage& page, const std::vector<PanelResult>& results);

/// Asks before it replaces anything, and then writes all parts under `folder`, or none. Returns
/// what to tell the user, or nothing if it did not write.
Flow<std::optional<Text>> exportParts(QWidget* parent, QString folder,
                                      std::vector<PageExport> parts);

} // namespace icl::ui
