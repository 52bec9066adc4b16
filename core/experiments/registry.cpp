#include "core/experiments/registry.h"

#include "core/base/strings.h"
#include "core/lab/store/lab_file.h"
#include "core/lab/store/panel_runs.h"
#include "core/lab/study.h"

#include <set>

namespace icl {

// Each study is a function in the study.cpp of its folder. Their pages are listed in this order.
// clang-format off
#define ICL_STUDIES(STUDY) \
    STUDY(stackedPromptsStudy) \
    STUDY(conceptsStudy) \
    STUDY(learningStudy) \
    STUDY(contextLengthStudy) \
    STUDY(realModelsStudy) \
    STUDY(commonStudy)
// clang-format on

#define ICL_DECLARE(study) Study study();
ICL_STUDIES(ICL_DECLARE)

namespace {

/// A slip in a study's declarations would otherwise show only as a wrong default or an empty page.
void checkDeclarations(const Study& all) {
    const auto require = [](bool holds, const std::string& fault) {
        if (!holds)
            throw std::logic_error(fault);
    };
    std::set<std::string> names;
    std::set<std::string> groups{""};
    for (const Parameter& row : all.parameters) {
        groups.insert(row.group.id);
        for (const std::string& name : {row.key, row.alias})
            require(name.empty() || names.insert(name).second, "two parameters are named " + name);
    }
    std::set<std::string> taken;
    for (const Experiment& each : all.experiments) {
        require(taken.insert(each.name).second, "two experiments are named " + each.name);
        require(each.fieldOf(each.mainField) != nullptr,
                each.name + ": mainField is not among its fields");
        require(groups.contains(each.ownGroup), each.name + ": there is no group " + each.ownGroup);
        for (const std::string& key : each.mainKeys)
            require(contains(each.parameters, key), each.name + " does not read its main " + key);
    }
}

void fillInDefaults(Experiment& each, const std::vector<Parameter>& table) {
    if (each.views.empty())
        each.views = {{each.title}};
    if (!each.mainKeys.empty())
        return;
    for (const Parameter& row : table) {
        if (row.group.place == Parameter::Group::Place::Main && contains(each.parameters, row.key))
            each.mainKeys.push_back(row.key);
    }
}

const Study& allStudies() {
    static const Study all = [] {
        Study whole;
#define ICL_CALL(study) study(),
        for (const Study& study : {ICL_STUDIES(ICL_CALL)}) {
            whole.parameters.insert(whole.parameters.end(), study.parameters.begin(),
                                    study.parameters.end());
            whole.experiments.insert(whole.experiments.end(), study.experiments.begin(),
                                     study.experiments.end());
        }
        for (Experiment& each : whole.experiments)
            fillInDefaults(each, whole.parameters);
        checkDeclarations(whole);
        return whole;
    }();
    return all;
}

} // namespace

const std::vector<Parameter>& parameterTable() {
    return allStudies().parameters;
}

const std::vector<Experiment>& experiments() {
    return allStudies().experiments;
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
    // The pages of one section stand together, wherever their studies are listed.
    for (const Experiment& first : experiments()) {
        for (const Experiment& each : experiments()) {
            if (!each.section.empty() && each.section.markup() == first.section.markup())
                ids = ids + Keys{each.page};
        }
    }
    for (const Experiment& each : experiments())
        ids = ids + Keys{each.page};
    return ids + Keys{"sweeps", "figure"};
}

void checkPageId(std::string_view id) {
    Keys ids = pageIds();
    for (const Tab& tab : tabs())
        ids = ids + Keys{tab.id};
    if (!contains(ids, id))
        throw InputError(
            Text::tr("There is no page “%1”. %2").arg(excerpt(id)).arg(suggestion(id, ids)));
}

void checkNames(const LabFile& lab) {
    if (!lab.page.empty())
        checkPageId(lab.page);
    if (!lab.experiment.empty())
        experiment(lab.experiment);
    if (lab.sweep)
        experiment(lab.sweep->experiment);
    for (std::size_t index = 0; index < lab.figure.panels.size(); ++index)
        inPanel(index, [&] { experiment(lab.figure.panels[index].source.experiment); });
    for (const auto& edited : lab.exportOptions.figures) {
        const std::string& key = edited.first;
        Keys known{"sweep-lines", "sweep-map", "sweep-least"};
        Keys near;
        for (const Experiment& each : experiments()) {
            for (const std::string& id : each.figures + Keys{"summary"}) {
                known.push_back(figureKey(each.name, id));
                if (key.starts_with(each.name + "-") || each.name == lab.experiment)
                    near.push_back(known.back());
            }
        }
        if (!contains(known, key) && !key.starts_with("sweep-lines-") &&
            !key.starts_with("sweep-map-"))
            throw InputError(
                Text::tr(
                    "[export.figures] names “%1”, and there is no such figure. Name one of: %2.")
                    .arg(excerpt(key))
                    .arg(join(near.empty() || key.starts_with("sweep") ? known : near, ", ")));
    }
}

Keys Tab::figures() const {
    Keys ids;
    for (const Keys& row : view->grid)
        ids = ids + row;
    return ids.empty() ? experiment->figures : ids;
}

std::string tabOf(const Experiment& experiment) {
    const auto first =
        std::find_if(experiments().begin(), experiments().end(),
                     [&](const Experiment& each) { return each.page == experiment.page; });
    return &*first == &experiment || !experiment.input.empty() ? experiment.page : experiment.name;
}

std::vector<Tab> tabs(const Settings& settings) {
    std::vector<Tab> all;
    for (const Experiment& each : experiments()) {
        if (!each.input.empty() && settings.text(each.input).empty())
            continue;
        for (const View& view : each.views) {
            const Tab tab{view.id.empty() ? tabOf(each) : view.id, &each, &view};
            const auto taken = std::find_if(all.begin(), all.end(),
                                            [&](const Tab& other) { return other.id == tab.id; });
            (taken == all.end() ? all.emplace_back() : *taken) = tab;
        }
    }
    return all;
}

std::optional<Tab> findTab(std::string_view id, const Settings& settings) {
    for (const Tab& tab : tabs(settings)) {
        if (tab.id == id)
            return tab;
    }
    return std::nullopt;
}

std::vector<const Experiment*> overviewExperiments() {
    return {&experiment("shift"), &experiment("training"), &experiment("concepts"),
            &experiment("theorem")};
}

Keys overviewKeys() {
    return {"topics", "classes", "coherence", "mask_probability", "contexts", "weights"};
}

} // namespace icl
