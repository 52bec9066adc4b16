#include "core/lab/store/format_1.h"

#include "core/base/file_hash.h"
#include "core/base/strings.h"
#include "core/lab/store/json.h"
#include "core/lab/store/provenance.h"
#include "core/lab/store/sweep_folder.h"

#include <fstream>
#include <set>

namespace icl::format1 {
namespace {

/// Format 1 hashed large weights by 64 MiB that were spread evenly through them.
std::string sampledHash(const Path& file) {
    constexpr Count pieces = 4096;
    constexpr Count pieceSize = 16384;
    const auto size = static_cast<Count>(std::filesystem::file_size(file));
    if (size <= pieces * pieceSize)
        return sha256OfFile(file);
    std::ifstream stream(file, std::ios::binary);
    std::string hash = std::to_string(size);
    std::string piece(pieceSize, '\0');
    for (Count index = 0; index < pieces; ++index) {
        stream.seekg((size - pieceSize) * index / (pieces - 1)).read(piece.data(), pieceSize);
        hash = sha256(hash.append(piece));
    }
    return hash;
}

std::set<Path> visibleEntries(const Path& folder) {
    std::error_code error;
    std::set<Path> entries(std::filesystem::directory_iterator(folder, error), {});
    std::erase_if(entries, [](const Path& entry) {
        return toText(entry.filename()).find_first_of(".~") == 0;
    });
    return entries;
}

bool heldRows(const Path& file) {
    return contains({".jsonl", ".json", ".csv", ".tsv", ".txt"},
                    lowercase(toText(file.extension())));
}

/// Returns the files that are named as train.csv or sst2_16_100_train.jsonl are.
std::set<Path> splitsIn(const Path& folder, const Keys& splits) {
    std::set<Path> files = visibleEntries(folder);
    std::erase_if(files, [](const Path& file) { return !heldRows(file); });
    std::erase_if(files, [&](const Path& file) {
        const std::string stem = lowercase(toText(file.stem()));
        return !contains(splits, stem.substr(stem.find_last_of("_-") + 1));
    });
    return files;
}

/// Returns the files that format 1 hashed in a model's folder, a task's, or a folder of tasks.
std::set<Path> filesThatCounted(const Path& folder) {
    const Keys splits{"train", "test", "validation", "dev"};
    const Keys texts{"config.json", "vocab.json", "merges.txt", "tokenizer.json",
                     "added_tokens.json"};
    std::error_code ignored;
    const bool isModel = std::filesystem::exists(folder / "config.json", ignored);
    if (!isModel && !splitsIn(folder, {"train"}).empty())
        return splitsIn(folder, splits);
    std::set<Path> files;
    for (const Path& entry : visibleEntries(folder)) {
        const std::string name = toText(entry.filename());
        const bool isWeights = name.starts_with("model") && name.ends_with(".safetensors");
        if (!isModel && !splitsIn(entry, {"train"}).empty())
            files.merge(splitsIn(entry, splits));
        else if (std::filesystem::is_regular_file(entry, ignored) &&
                 (isModel ? isWeights || contains(texts, name)
                          : heldRows(entry) && entry.extension() != ".txt"))
            files.insert(entry);
    }
    return files;
}

std::string formerHash(const Path& input, const Workers& workers) {
    if (!std::filesystem::is_directory(input))
        return contentHash(input, workers);
    std::string listing;
    for (const Path& file : filesThatCounted(input))
        listing +=
            toText(file.lexically_relative(input)) + " " +
            (file.extension() == ".safetensors" ? sampledHash(file) : contentHash(file, workers)) +
            "\n";
    return sha256(listing);
}

/// sweep.toml may have been edited since the runs were made, but a figure of them was not.
LabFile whatMadeTheRuns(const Path& folder, const LabFile& definition, const Workers& workers) {
    for (const char* name : {"lines.svg", "lines.pdf", "lines.png"}) {
        try {
            if (LabFile lab = LabFile::load(folder / name, workers); lab.isFormat1 && lab.sweep)
                return lab;
        } catch (const InputError&) {
            // A sweep that was never finished has no figure.
        }
    }
    return definition;
}

} // namespace

void keepDefaults(Settings& settings, const Keys& keys) {
    for (const Parameter& row : parameterTable()) {
        if (row.format1Default && contains(keys, row.key) && !settings.isSet(row.key))
            settings.set(row.key, *row.format1Default);
    }
}

void keepDefaults(LabFile& lab) {
    // A default that newer pages replace with their own is kept only in a file on real tasks.
    const std::string& name = lab.sweep ? lab.sweep->experiment : lab.experiment;
    const bool isOnTasks =
        name.starts_with("gpt2-") || lab.page == "gpt2-tasks" || lab.settings.isSet("dataset");
    Keys keys;
    for (const Parameter& row : parameterTable()) {
        if (isOnTasks || row.ownDefaults.empty())
            keys.push_back(row.key);
    }
    keepDefaults(lab.settings, keys);
}

void updateHashes(LabFile& lab, const Workers& workers) {
    for (const Input& input : lab.inputs()) {
        const auto recorded = lab.hashes.find(input.item);
        // More files count now, so an input that has not changed gets its present hash.
        if (const std::optional<std::string> hash =
                recorded == lab.hashes.end() ? std::nullopt : input.hash(workers);
            hash && *hash != recorded->second &&
            formerHash(toPath(input.item), workers) == recorded->second)
            recorded->second = *hash;
    }
}

void migrateRuns(const Path& folder, const Experiment& experiment, const LabFile& held,
                 const Workers& workers) {
    const LabFile definition = whatMadeTheRuns(folder, held, workers);
    const SweepPlan plan = definition.sweep.value_or(SweepPlan());
    if (plan.experiment != experiment.name)
        return; // Its runs stay as they are, and answer nothing.
    const Sweep sweep(experiment, definition.settings, plan);
    const Count seeds = sweep.plan().seeds;
    workers.forEach(sweep.runs(), [&](Count run) {
        const Path file =
            folder / "runs" /
            (std::to_string(run / seeds) + "-" + std::to_string(run % seeds) + ".json");
        const Datum summary = readStoredRun(file);
        if (summary.isNull() || !summary["summary"].isNull())
            return;
        Provenance made = Provenance::of(experiment, sweep.settingsOf(run), definition.hashes);
        made.version = definition.otherVersion.empty() ? "0.1.0" : definition.otherVersion;
        writeFile(file, toJson(made.record(summary)));
    });
}

} // namespace icl::format1
