#pragma once

#include "core/lab/overlay.h"
#include "core/lab/panels.h"
#include "core/lab/store/inputs.h"

namespace icl {

/// A panel's figure for each of its runs, before any edits.
struct PanelResult {
    std::vector<Layer> layers;
    InputHashes hashes;
    std::vector<Text> notices;
};

/// Throws an InputError, with the nearest match, unless the figure is among `ids`.
void checkFigureId(const std::string& id, const Keys& ids);

/// Throws an InputError, at once, for a panel that cannot be computed.
void checkPanel(const PanelSource& source, const Experiment& experiment);
/// If the experiment reads the key of `animate`, which is `key=VALUES`, each figure gets that film.
PanelResult computePanel(const PanelSource& source, const Experiment& experiment,
                         const std::string& animate, const Context& context);

/// Calls `work`, and puts the panel's letter before whatever it refuses.
void inPanel(std::size_t index, const std::function<void()>& work);

} // namespace icl
