#pragma once

#include "core/io/lab_file.h"

namespace icl {

/// A sweep on disk: sweep.toml says what it is, and runs/POINT-SEED.json is a finished run. Each
/// file appears whole or not at all, so any number of processes can fill the folder, and one that
/// is killed loses only the runs under way.
class SweepFolder {
public:
    /// Creates or reopens it. Throws an InputError if it holds a different sweep.
    SweepFolder(Path folder, Sweep sweep, const ExportOptions& options,
                const Workers& workers = Workers());

    /// Equal for two sweeps exactly when their runs are the same.
    static std::string identity(const Sweep& sweep, const Workers& workers = Workers());

    const Path& path() const { return folder_; }
    const Sweep& sweep() const { return sweep_; }
    /// What remakes the sweep, with its inputs as they were when the folder was opened.
    const LabFile& labFile() const { return lab_; }
    Path definition() const { return folder_ / "sweep.toml"; }

    /// A file that a power cut has damaged counts as missing.
    Outcomes load(const Workers& workers) const;

    using Observer = std::function<void(const Outcomes& outcomes, Count done, Count total)>;
    /// Computes and stores what is missing from `outcomes`. `observer` is called after each run,
    /// from any thread but never from two at once.
    void complete(Outcomes& outcomes, Shard shard, const Workers& workers, const Observer& observer,
                  const JobWatcher& watcher = {}) const;

private:
    Path runFile(Count run) const;

    Path folder_;
    Sweep sweep_;
    LabFile lab_;
};

} // namespace icl
