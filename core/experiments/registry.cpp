#include "core/experiments/registry.h"

#include "core/lab/spelling.h"

namespace icl {

// Each is defined in the file of its name.
Experiment trainingExperiment();
Experiment shiftExperiment();
Experiment theoremExperiment();
Experiment conceptsExperiment();
Experiment embedExperiment();

const std::vector<Experiment>& experiments() {
    static const std::vector<Experiment> all{trainingExperiment(), shiftExperiment(),
                                             theoremExperiment(), conceptsExperiment(),
                                             embedExperiment()};
    return all;
}

const Experiment& experiment(std::string_view name) {
    std::vector<std::string> names;
    for (const Experiment& candidate : experiments()) {
        if (candidate.name == name)
            return candidate;
        names.push_back(candidate.name);
    }
    throw InputError(Text::tr("There is no experiment “%1”. %2")
                         .arg(excerpt(name))
                         .arg(suggestion(name, names)));
}

std::vector<std::string> pageIds() {
    Keys ids{"overview"};
    for (const Experiment& candidate : experiments())
        ids = ids + Keys{candidate.page};
    return ids + Keys{"sweeps"};
}

void checkPageId(std::string_view id) {
    if (!contains(pageIds(), id))
        throw InputError(
            Text::tr("There is no page “%1”. %2").arg(excerpt(id)).arg(suggestion(id, pageIds())));
}

const Experiment* experimentOfPage(std::string_view page, const Settings& settings) {
    const Experiment* shown = nullptr;
    for (const Experiment& candidate : experiments()) {
        if (candidate.page == page &&
            (candidate.input.empty() ? shown == nullptr : !settings.text(candidate.input).empty()))
            shown = &candidate;
    }
    return shown;
}

std::vector<const Experiment*> overviewExperiments() {
    return {&experiment("shift"), &experiment("training"), &experiment("concepts"),
            &experiment("theorem")};
}

} // namespace icl
