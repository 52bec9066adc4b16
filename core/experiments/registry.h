#pragma once

#include "core/lab/experiment.h"

namespace icl {

struct LabFile;

/// Returns every experiment, in the order in which pages are listed.
const std::vector<Experiment>& experiments();
/// Throws an InputError with the nearest match.
const Experiment& experiment(std::string_view name);

/// Returns the ids of the Overview, the pages of the story, the side trips, Sweeps and Figure.
std::vector<std::string> pageIds();
/// Takes a page's id or a tab's. Throws an InputError with the nearest match.
void checkPageId(std::string_view id);

/// Does the same for each page, experiment and figure that a lab file names.
void checkNames(const LabFile& lab);

/// A tab is a view of an experiment, on its page. A page's first tab has the page's own id.
struct Tab {
    std::string id;
    const Experiment* experiment = nullptr;
    const View* view = nullptr;

    /// Returns the ids of the figures that it shows.
    Keys figures() const;
};

/// Returns the tabs of all pages, in order. An experiment whose input is set takes its page's
/// first.
std::vector<Tab> tabs(const Settings& settings = {});
/// Returns nothing for the Overview, Sweeps and Figure.
std::optional<Tab> findTab(std::string_view id, const Settings& settings = {});
/// Returns the id of the tab that shows an experiment's first view.
std::string tabOf(const Experiment& experiment);

/// Returns the experiments of the Overview, in the order of its cards.
std::vector<const Experiment*> overviewExperiments();
/// This figure of the first of them runs across the top of the Overview.
inline constexpr const char* overviewBanner = "prompt";
/// Returns the Overview's main controls.
Keys overviewKeys();

} // namespace icl
