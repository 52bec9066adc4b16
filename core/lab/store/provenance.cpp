#include "core/lab/store/provenance.h"

#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/store/json.h"
#include "core/lab/store/lab_file.h"

#include <set>

namespace icl {
namespace {

/// Returns key=value for each parameter that is no list.
const std::set<std::string>& defaultLines() {
    static const std::set<std::string> lines = [] {
        std::set<std::string> all;
        for (const Parameter& row : parameterTable()) {
            if (row.kind != Parameter::Kind::List)
                all.insert(row.key + "=" + Datum::of(Settings().get(row.key)).toText());
        }
        return all;
    }();
    return lines;
}

} // namespace

Provenance Provenance::of(const Experiment& experiment, const Settings& settings,
                          const Workers& workers) {
    return of(experiment, settings,
              hashInputs(inputsOf(settings, experiment.activeParameters(settings)), workers));
}

Provenance Provenance::of(const Experiment& experiment, const Settings& settings,
                          const InputHashes& hashes) {
    LabFile lab{.settings = settings};
    for (const Parameter& row : parameterTable()) {
        if (!namesInputs(row))
            continue;
        if (contains(experiment.parameters, row.key))
            lab.settings.set(row.key, settings.get(row.key));
        else
            lab.settings.unset(row.key);
    }
    for (const Input& input : inputsOf(settings, experiment.activeParameters(settings))) {
        if (const auto hash = hashes.find(input.item); hash != hashes.end())
            lab.hashes.insert(*hash);
    }
    lab = lab.withoutFolders();
    return {experiment.name, icl::version(),
            parameterValues(lab.settings.forExperiment(experiment.name), experiment.parameters),
            lab.hashes};
}

Provenance Provenance::from(const Datum& record) {
    Provenance made{record["experiment"].toText(), record["version"].toText(),
                    record["parameters"]};
    for (const Datum::Field& input : record["inputs"].flattened())
        made.inputs[input.name] = input.value.toText();
    return made;
}

Datum Provenance::record(const Datum& summary) const {
    Datum all =
        Datum::Record{{"experiment", experiment}, {"version", version}, {"parameters", parameters}};
    Datum::Record hashes;
    for (const auto& [name, hash] : inputs)
        hashes.push_back({name, hash});
    if (!hashes.empty())
        all.add("inputs", hashes);
    all.add("summary", summary);
    return all;
}

std::string Provenance::question() const {
    Keys lines;
    for (const Datum::Field& leaf : parameters.flattened()) {
        std::string value = leaf.value.toText();
        for (const Parameter& row : parameterTable()) {
            if (namesInputs(row) && row.key == leaf.name)
                value = mapInputs(row, value, [&](const Input& input) {
                    const auto hash = inputs.find(input.item);
                    return hash == inputs.end() || input.looksLikeName()
                               ? input.item
                               : input.identity(hash->second);
                });
        }
        // A run that was stored before a parameter existed had that parameter's default.
        if (std::string line = leaf.name + "=" + value; !defaultLines().contains(line))
            lines.push_back(std::move(line));
    }
    std::sort(lines.begin(), lines.end());
    return sha256(experiment + '\0' + join(lines, std::string(1, '\0')));
}

bool Provenance::hasSameModels(const Provenance& other) const {
    return std::all_of(inputs.begin(), inputs.end(), [&](const auto& input) {
        const auto hash = other.inputs.find(input.first);
        return hash == other.inputs.end() || hash->second == input.second;
    });
}

InputHashes confirmInputs(const std::vector<Input>& inputs, const InputHashes& earlier,
                          const Workers& workers) {
    InputHashes now = hashInputs(inputs, workers);
    for (const Input& input : inputs) {
        const auto before = earlier.find(input.item);
        if (before != earlier.end() &&
            (!now.contains(input.item) || now.at(input.item) != before->second))
            throw InputChanged(Text::tr("“%1” changed while it was in use, so the lab has stopped "
                                        "and kept nothing that it made since. Run it again.")
                                   .arg(input.item));
    }
    return now;
}

Result runRecorded(const Experiment& experiment, const Settings& settings, const Context& context) {
    experiment.check(settings);
    const std::vector<Input> inputs = inputsOf(settings, experiment.activeParameters(settings));
    const InputHashes before = hashInputs(inputs, context.workers);
    Result result = experiment.run(settings, context);
    result.inputHashes = confirmInputs(inputs, before, context.workers);
    return result;
}

std::string resultJson(const Experiment& experiment, const Settings& settings, const Datum& summary,
                       const InputHashes& hashes) {
    return toJson(Provenance::of(experiment, settings, hashes).record(summary));
}

} // namespace icl
