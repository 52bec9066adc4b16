#pragma once

#include "core/lab/export_options.h"
#include "core/lab/sweep.h"

// A page of panels, as a lab file describes it.
namespace icl {

struct PanelRun {
    std::optional<std::string> label; ///< It is markup. Without one, the settings name the run.
    Settings settings;                ///< These lie over the panel's.

    bool operator==(const PanelRun&) const = default;
};

/// What a panel's numbers depend on.
struct PanelSource {
    std::string experiment;
    std::string figure;
    Settings settings;
    std::vector<PanelRun> runs; ///< With none, there is one run.
    /// If set, each run is this sweep, and the figure is one of a sweep's.
    std::optional<SweepPlan> sweep;
    std::string sweepFolder; ///< Runs that this folder holds are not computed again.

    /// Returns each run's whole settings.
    std::vector<Settings> runSettings() const;
    /// Takes each run's whole settings, and keeps in `settings` only what they have in common.
    void setRuns(const std::vector<Settings>& all);
    void addRun(const Settings& whole);
    /// Sets those of `top` that are among `read`, unless the runs differ in them. Returns their
    /// keys.
    Keys impose(const Settings& top, const Keys& read);
    bool operator==(const PanelSource&) const = default;
};

struct Panel {
    PanelSource source;
    FigureEdits edits;
    int span = 1; ///< It takes this many columns.

    /// Also renumbers the edits of the later runs.
    void removeRun(std::size_t run);
    bool operator==(const Panel&) const = default;
};

struct PanelGrid {
    int columns = 2;
    bool letters = true; ///< Where there are several panels, they are marked (a), (b) and so on.
    bool shares = true;  ///< Axes and legend entries that agree are drawn once.

    bool operator==(const PanelGrid&) const = default;
};

struct PanelPage {
    static constexpr Count mostPanels = 26;
    static constexpr Count mostRuns = 12;
    static constexpr Count mostColumns = 8;

    std::vector<Panel> panels;
    PanelGrid grid;
    ExportOptions options{.width = 6.75, .caption = false};

    bool operator==(const PanelPage&) const = default;
};

/// Returns a for 0, b for 1, and so on.
std::string panelLetter(std::size_t index);

} // namespace icl
