#include "core/io/sweep_folder.h"

#include "core/io/inputs.h"
#include "core/io/json.h"
#include "core/lab/spelling.h"

#include <mutex>

namespace icl {
namespace {

/// What decides a sweep's numbers, by name. An input counts by its contents, not its path.
std::map<std::string, std::string> traits(LabFile lab, const Keys& keys) {
    const auto hashes = lab.hashes;
    lab.mapPaths(
        [&](const std::string& path) { return hashes.contains(path) ? hashes.at(path) : path; });
    const SweepPlan plan = lab.sweep.value_or(SweepPlan());
    std::map<std::string, std::string> found{{"experiment", plan.experiment},
                                             {"--seeds", std::to_string(plan.seeds)}};
    // Leaving out defaults keeps a folder valid when a later version adds a parameter.
    for (const std::string& key : keys) {
        Settings without = lab.settings;
        without.unset(key);
        if (lab.settings.get(key) != without.get(key) ||
            (parameter(key).derived && lab.settings.isSet(key)))
            found[key] = formatValue(lab.settings.get(key));
    }
    std::string& varied = found["--vary"];
    for (const Variation& variation : plan.variations) {
        found.erase(variation.key);
        varied += variation.key;
        for (const Value& value : variation.values)
            varied += " " + formatValue(value);
        varied += "\n";
    }
    return found;
}

Keys differences(std::map<std::string, std::string> first,
                 std::map<std::string, std::string> second) {
    if (first["experiment"] != second["experiment"])
        return {"experiment"};
    auto all = first;
    all.insert(second.begin(), second.end());
    Keys names;
    for (const auto& trait : all) {
        if (first[trait.first] != second[trait.first])
            names.push_back(trait.first);
    }
    return names;
}

} // namespace

SweepFolder::SweepFolder(Path folder, Sweep sweep, const ExportOptions& options,
                         const Workers& workers)
    : folder_(std::move(folder)), sweep_(std::move(sweep)), lab_(labFileFor(sweep_, options)) {
    for (const std::string& input : lab_.inputs())
        lab_.hashes[input] = sha256OfInput(toPath(input), workers);
    // Looked for first: another shard may be creating both, the definition before any run.
    std::error_code error;
    const bool hasResults = std::filesystem::exists(folder_ / "sweep.csv", error) ||
                            std::filesystem::exists(folder_ / "runs", error);
    if (!std::filesystem::exists(definition(), error)) {
        if (hasResults)
            throw InputError(Text::tr("“%1” holds results but no sweep.toml to say of what. Choose "
                                      "another folder, or delete that one.")
                                 .arg(toText(folder_)));
        prepareFolder(folder_);
        LabFile first = lab_;
        first.sweep.emplace(sweep_.plan()).field.clear(); // It is not yet known to exist.
        FileBatch batch;
        batch.add(definition(), first.toToml(folder_));
        batch.commitIfAbsent();
    }
    const LabFile held = LabFile::load(definition());
    const Keys& keys = sweep_.experiment().parameters;
    Keys differing = differences(traits(held, keys), traits(lab_, keys));
    if (!differing.empty())
        throw InputError(Text::tr("“%1” holds a different sweep: it differs in %2. Choose another "
                                  "folder, or delete that one.")
                             .arg(toText(folder_))
                             .arg(join(differing, ", ")));
    lab_.otherVersion = held.otherVersion;
    prepareFolder(folder_ / "runs");
}

std::string SweepFolder::identity(const Sweep& sweep, const Workers& workers) {
    LabFile lab = labFileFor(sweep, {});
    lab.recordInputs(workers);
    std::string text;
    for (const auto& [name, value] : traits(lab, sweep.experiment().parameters))
        text.append(name).append("=").append(value).append("\n");
    return sha256(text);
}

Path SweepFolder::runFile(Count run) const {
    return folder_ / "runs" /
           (std::to_string(run / sweep_.plan().seeds) + "-" +
            std::to_string(run % sweep_.plan().seeds) + ".json");
}

Outcomes SweepFolder::load(const Workers& workers) const {
    constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    Outcomes outcomes(sweep_.runs());
    workers.forEach(sweep_.runs(), [&](Count run) {
        const Path file = runFile(run);
        if (!std::filesystem::exists(file))
            return;
        std::optional<Datum> summary = fromJson(readFile(file, mostBytes));
        if (summary && std::holds_alternative<Datum::Record>(summary->storage()))
            outcomes[run] = std::make_shared<const Datum>(std::move(*summary));
    });
    return outcomes;
}

void SweepFolder::complete(Outcomes& outcomes, Shard shard, const Workers& workers,
                           const Observer& observer, const JobWatcher& watcher) const {
    const std::vector<Count> missing = missingRuns(outcomes, shard);
    std::mutex mutex;
    Count done = 0;
    sweep_.execute(
        missing, workers,
        [&](Count run, const Datum& summary) {
            writeFile(runFile(run), toJson(summary), FileBatch::Safety::Quick);
            const std::lock_guard lock(mutex);
            outcomes[run] = std::make_shared<const Datum>(summary);
            if (observer)
                observer(outcomes, ++done, std::ssize(missing));
        },
        watcher);
}

} // namespace icl
