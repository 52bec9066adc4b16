#include "core/lab/panels.h"

#include "core/lab/overlay.h"

#include <algorithm>

namespace icl {

std::vector<Settings> PanelSource::runSettings() const {
    std::vector<Settings> all;
    for (const PanelRun& run : runs.empty() ? std::vector<PanelRun>(1) : runs)
        all.push_back(settings.overlaid(run.settings).forExperiment(experiment));
    return all;
}

void PanelSource::addRun(const Settings& whole) {
    if (std::ssize(runs) >= PanelPage::mostRuns)
        throw InputError(Text::tr("A panel holds at most %1 runs.").arg(PanelPage::mostRuns));
    std::vector<Settings> all = runSettings();
    if (std::find(all.begin(), all.end(), whole) != all.end())
        throw InputError(
            Text::tr("The panel already has a run with these settings. Move a slider first."));
    all.push_back(whole);
    setRuns(all);
}

Keys PanelSource::impose(const Settings& top, const Keys& read) {
    Keys keys;
    Settings taken;
    for (const auto& [key, value] : top.chosen()) {
        if (contains(read, key) && !differIn(runSettings(), key))
            taken.set(keys.emplace_back(key), value);
    }
    settings = settings.overlaid(taken);
    for (PanelRun& run : runs)
        run.settings = run.settings.overlaid(taken);
    return keys;
}

void PanelSource::setRuns(const std::vector<Settings>& all) {
    if (all.size() == 1 && runs.empty()) {
        settings = all[0];
        return;
    }
    runs.resize(all.size());
    settings = {};
    for (const auto& chosen : all[0].chosen()) {
        // A list and its count stay with each run, since laying one over the other may drop it.
        const bool isTied = parameter(chosen.first).sizing || listSizedBy(chosen.first) != nullptr;
        if (!isTied && std::all_of(all.begin(), all.end(), [&](const Settings& run) {
                return run.isSet(chosen.first) && run.get(chosen.first) == chosen.second;
            }))
            settings.set(chosen.first, chosen.second);
    }
    for (std::size_t run = 0; run < all.size(); ++run) {
        runs[run].settings = all[run];
        for (const auto& common : settings.chosen())
            runs[run].settings.unset(common.first);
    }
}

void Panel::removeRun(std::size_t run) {
    std::map<std::string, SeriesEdits> kept;
    for (const auto& [id, edited] : edits.series) {
        const std::optional<std::size_t> own = runOf(id, source.runs.size());
        const std::size_t moved = own.value_or(0) - (own > run ? 1 : 0);
        if (!own)
            kept[id] = edited;
        else if (own != run && source.runs.size() > 2)
            kept[id == runId(*own) ? runId(moved) : runId(moved, stemOf(id))] = edited;
    }
    edits.series = kept;
    source.runs.erase(source.runs.begin() + static_cast<Count>(run));
}

std::string panelLetter(std::size_t index) {
    return {static_cast<char>('a' + index)};
}

} // namespace icl
