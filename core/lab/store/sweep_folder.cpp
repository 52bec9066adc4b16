#include "core/lab/store/sweep_folder.h"

#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/store/format_1.h"
#include "core/lab/store/json.h"
#include "core/lab/store/provenance.h"
#include "core/lab/store/writers.h"
#include "core/lab/sweep_threshold.h"

#include <mutex>

namespace icl {
namespace {

/// Returns a file's hash as a lab file recorded it, or else as it is now.
std::string contentsOf(const Input& input, const InputHashes& recorded) {
    if (!input.isPath())
        return input.item;
    return input.identity(recorded.contains(input.item) ? recorded.at(input.item)
                                                        : input.hash().value_or(input.item));
}

/// Returns a parameter's value, with each file in it replaced by its hash.
std::string byContents(const std::string& key, const LabFile& lab) {
    std::string text = formatValue(lab.settings.get(key));
    if (!namesInputs(parameter(key)))
        return text;
    return mapInputs(parameter(key), text,
                     [&](const Input& input) { return contentsOf(input, lab.hashes); });
}

/// Returns what keeps a folder that holds one sweep from taking the other.
Keys differences(const LabFile& held, const LabFile& wanted, const Sweep& sweep) {
    const SweepPlan plan = held.sweep.value_or(SweepPlan());
    if (plan.experiment != sweep.experiment().name)
        return {"experiment"};
    Keys names;
    for (const std::string& key : sweep.fixedKeys()) {
        const bool follows =
            parameter(key).derived && !held.settings.isSet(key) && !wanted.settings.isSet(key);
        if (plan.varies(key))
            names = names + Keys{"--vary"};
        else if (key != "seed" && !follows && byContents(key, held) != byContents(key, wanted))
            names.push_back(key);
    }
    return names;
}

/// The text is equal for two sweeps of one folder that ask for the same runs.
std::string runsAskedBy(LabFile lab) {
    const InputHashes hashes = lab.hashes;
    lab.mapPaths([&](const Input& input) { return contentsOf(input, hashes); });
    const SweepPlan plan = lab.sweep.value_or(SweepPlan());
    std::string text = lab.settings.fingerprint({"seed"}) + std::to_string(plan.seeds);
    for (const Variation& variation : plan.variations) {
        text += "\n" + variation.key;
        for (const Value& value : variation.values)
            text += " " + formatValue(value);
    }
    return text;
}

} // namespace

Keys SweepRuns::distinctVersions() const {
    std::set<std::string> distinct(versions.begin(), versions.end());
    distinct.erase("");
    return {distinct.begin(), distinct.end()};
}

Datum readStoredRun(const Path& file) {
    constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    try {
        Datum stored = fromJson(readFile(file, mostBytes)).value_or(Datum());
        return std::holds_alternative<Datum::Record>(stored.storage()) ? stored : Datum();
    } catch (const InputError&) {
        return {};
    }
}

SweepFolder::SweepFolder(Path folder, Sweep sweep, const ExportOptions& options,
                         const Workers& workers, bool overwrites, const Keys& figureFiles)
    : folder_(std::move(folder)), sweep_(std::move(sweep)), lab_(labFileFor(sweep_, options)),
      workers_(workers), overwrites_(overwrites) {
    lab_.recordInputs(workers);
    if (const std::vector<Input> missing = lab_.missingInputs(); !missing.empty())
        readFile(toPath(missing[0].item), 0); // It throws, and says why.
    const Keys results = Keys{"sweep.csv", "notices.txt"} + figureFiles;
    // Runs are looked for first, since another shard may be writing the definition and then a run.
    std::error_code error;
    const bool hasRuns = std::filesystem::exists(folder_ / "runs", error);
    if (!std::filesystem::exists(definition(), error)) {
        if (hasRuns)
            throw InputError(Text::tr("“%1” holds results but no sweep.toml to say of what. Choose "
                                      "another folder, or delete that one.")
                                 .arg(toText(folder_)));
        OutputFolder out(folder_, rules());
        out.check(results);
        LabFile first = lab_;
        first.sweep.emplace(sweep_.plan()).fields.clear(); // They are not yet known to exist.
        FileBatch batch;
        batch.add(definition(), first.toToml(folder_));
        batch.commitIfAbsent();
        OutputFolder own(folder_, rules("plan"));
        own.adopt("sweep.toml");
        own.commit();
    }
    reconcile(results);
    prepareFolder(folder_ / "runs");
}

void SweepFolder::reconcile(const Keys& results) {
    const LabFile held = LabFile::load(definition(), workers_);
    if (const Keys differing = differences(held, lab_, sweep_); !differing.empty())
        throw InputError(Text::tr("“%1” holds a different sweep: it differs in %2. Choose another "
                                  "folder, or delete that one.")
                             .arg(toText(folder_))
                             .arg(join(differing, ", ")));
    if (held.isFormat1 && !held.otherVersion.empty() && std::filesystem::exists(folder_ / "runs"))
        migrate(held);
    OutputFolder out(folder_, rules());
    out.check(results);
    if (runsAskedBy(held) == runsAskedBy(lab_))
        return;
    OutputFolder own(folder_, rules("plan"));
    own.add("sweep.toml", lab_.toToml(folder_));
    own.commit();
    out.commit();
}

void SweepFolder::migrate(const LabFile& held) const {
    format1::migrateRuns(folder_, sweep_.experiment(), held, workers_);
    // That version kept no list of its files, so any may hold the user's edits: copies stay.
    prepareFolder(folder_ / "format-1");
    const auto keepCopy = [&](const Path& file) {
        FileBatch batch;
        batch.addPieces(folder_ / "format-1" / file.filename(),
                        [&](const ByteSink& sink) { readBlocks(file, sink); });
        batch.commitIfAbsent();
    };
    const auto adopt = [&](const std::string& kind, const Keys& names) {
        OutputFolder out(folder_, rules(kind));
        for (const std::string& name : names) {
            try {
                keepCopy(folder_ / name);
                out.adopt(name);
            } catch (const InputError&) {
                // Few sweeps have them all.
            }
        }
        out.commit(OutputFolder::Stale::Keep);
    };
    adopt("sweep", {"sweep.csv", "lines.svg", "lines.pdf", "lines.png", "lines.csv", "map.svg",
                    "map.pdf", "map.png", "map.csv"});
    adopt("shards", {"shards.txt", "slurm/job.sh"});
    keepCopy(definition());
    writeFile(definition(), held.toToml(folder_));
    adopt("plan", {"sweep.toml"});
}

std::string SweepFolder::identity(const Sweep& sweep, const Workers& workers) {
    LabFile lab = labFileFor(sweep, {});
    lab.recordInputs(workers);
    std::string text;
    for (const std::string& key : sweep.fixedKeys())
        text += key + "=" + (key == "seed" ? "" : byContents(key, lab)) + '\0';
    return sha256(text);
}

OutputFolder::Rules SweepFolder::rules(const std::string& kind) const {
    return {inputFiles(lab_.inputs()), overwrites_, kind, workers_};
}

SweepRuns SweepFolder::load(const Workers& workers) const {
    return storedRuns(folder_, sweep_, lab_.hashes, workers);
}

SweepRuns storedRuns(const Path& folder, const Sweep& sweep, const InputHashes& hashes,
                     const Workers& workers) {
    const Experiment& experiment = sweep.experiment();
    // Two points ask the same question where, say, two varied files have the same contents.
    std::multimap<std::string, Count> asking;
    std::vector<Provenance> wanted(sweep.runs());
    std::mutex mutex;
    workers.forEach(sweep.runs(), [&](Count run) {
        const Provenance made = Provenance::of(experiment, sweep.settingsOf(run), hashes);
        wanted[run].inputs = made.inputs;
        const std::string question = made.question();
        const std::lock_guard lock(mutex);
        asking.emplace(question, run);
    });

    std::error_code error;
    std::vector<Path> files(std::filesystem::directory_iterator(folder / "runs", error), {});
    std::erase_if(files, [](const Path& file) { return file.extension() != ".json"; });
    SweepRuns runs{Outcomes(sweep.runs()), Keys(sweep.runs())};
    std::vector<Datum> notices(sweep.runs());
    workers.forEach(std::ssize(files), [&](Count index) {
        const Datum stored = readStoredRun(files[index]);
        if (!std::holds_alternative<Datum::Record>(stored["summary"].storage()))
            return;
        const Provenance made = Provenance::from(stored);
        const auto [first, last] = asking.equal_range(made.question());
        const std::lock_guard lock(mutex);
        bool isAsked = false;
        for (auto match = first; match != last; ++match) {
            const Count run = match->second;
            if (!made.hasSameModels(wanted[run]))
                continue;
            isAsked = true;
            if (runs.outcomes[run] && made.version != version())
                continue;
            runs.outcomes[run] = std::make_shared<const Datum>(stored["summary"]);
            runs.versions[run] = made.version;
            notices[run] = stored["notices"];
        }
        runs.others += isAsked ? 0 : 1;
    });
    for (const Datum& list : notices) {
        for (const Datum::Field& packed : list.flattened())
            runs.notices.add(Text::unpacked(packed.value.toText()));
    }
    return runs;
}

void SweepFolder::complete(SweepRuns& runs, Shard shard, const Workers& workers,
                           const Observer& observer, const JobWatcher& watcher) const {
    const Experiment& experiment = sweep_.experiment();
    const std::vector<Count> missing = missingRuns(runs.outcomes, shard);
    FileBatch::removeAbandoned(folder_ / "runs");
    std::mutex mutex;
    Count done = 0;
    sweep_.execute(
        missing, workers,
        [&](Count run, const Result& result) {
            const Settings settings = sweep_.settingsOf(run);
            const Provenance made = Provenance::of(
                experiment, settings,
                confirmInputs(inputsOf(settings, experiment.activeParameters(settings)),
                              lab_.hashes, workers));
            Datum record = made.record(result.summary);
            Keys packed;
            for (const Text& notice : result.notices)
                packed.push_back(notice.packed());
            record.add("notices", packed);
            const std::string name = sha256(toJson(made.record({}))).substr(0, 24) + ".json";
            writeFile(folder_ / "runs" / name, toJson(record), FileBatch::Safety::Quick);

            const std::lock_guard lock(mutex);
            runs.outcomes[run] = std::make_shared<const Datum>(result.summary);
            runs.versions[run] = made.version;
            for (const Text& notice : result.notices)
                runs.notices.add(notice);
            if (observer)
                observer(runs, ++done, std::ssize(missing));
        },
        watcher);
}

LabFile SweepFolder::labFile(const SweepRuns& runs) const {
    LabFile lab = lab_;
    if (const Keys versions = runs.distinctVersions(); versions != Keys{version()})
        lab.otherVersion = join(versions, ", ");
    return lab;
}

SweepTable SweepFolder::table(const SweepRuns& runs) const {
    SweepTable made = sweepTable(sweep_.showing(lab_.withoutFolders().sweep), runs.outcomes);
    if (runs.distinctVersions().size() > 1) {
        made.columns.emplace_back("version");
        for (std::size_t row = 0; row < made.rows.size(); ++row)
            made.rows[row].emplace_back(runs.versions[made.runs[row]]);
    }
    return made;
}

std::vector<Figure> SweepFolder::figures(const SweepRuns& runs, const Keys& fields,
                                         const std::optional<Threshold>& threshold) const {
    std::vector<Figure> drawn =
        sweepFigures(sweep_.showing(lab_.withoutFolders().sweep), runs.outcomes, fields, threshold);
    const Keys versions = runs.distinctVersions();
    for (Figure& figure : drawn) {
        if (versions.size() > 1)
            figure.caption = Text::tr("%1 The runs are from versions %2 of the lab.")
                                 .arg(figure.caption)
                                 .arg(join(versions, ", "));
    }
    return drawn;
}

SweepTable SweepFolder::thresholds(const SweepRuns& runs, const Keys& fields,
                                   const Threshold& threshold) const {
    return thresholdTable(sweep_.showing(lab_.withoutFolders().sweep), runs.outcomes,
                          fields.empty() ? sweep_.experiment().mainField : fields[0], threshold);
}

void SweepFolder::dropStaleResults(const SweepRuns& runs) const {
    if (!missingRuns(runs.outcomes).empty())
        OutputFolder(folder_, rules()).commit();
}

void SweepFolder::saveResults(const SweepRuns& runs, const Translator& translator) const {
    OutputFolder out(folder_, rules());
    addResults(out, runs, translator);
    // Figures stay only beside the very table that they were drawn from.
    out.commit(out.isUnchanged("sweep.csv") ? OutputFolder::Stale::Keep
                                            : OutputFolder::Stale::Remove);
}

void SweepFolder::addResults(OutputFolder& out, const SweepRuns& runs,
                             const Translator& translator) const {
    out.add("sweep.csv", sweepCsv(table(runs)));
    std::set<std::string> lines;
    for (const Text& notice : runs.notices.all())
        lines.insert(notice.plain(translator) + "\n");
    if (!lines.empty())
        out.add("notices.txt", join({lines.begin(), lines.end()}, ""));
}

} // namespace icl
