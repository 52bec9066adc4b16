#pragma once

#include "core/lab/store/lab_file.h"
#include "core/lab/store/output_folder.h"
#include "core/lab/sweep_report.h"

namespace icl {

/// The runs of a sweep that are finished.
struct SweepRuns {
    Outcomes outcomes;
    Keys versions; ///< Each run has the version of the lab that made it.
    NoticeSet notices;
    Count others = 0; ///< This many stored runs are not asked for by this sweep.

    Keys distinctVersions() const;
};

/// A sweep on disk. sweep.toml says what it is, and each file in runs/ is a finished run with its
/// provenance, by which alone it is found. Each file appears whole or not at all, so any number of
/// processes can fill the folder, and one that is killed loses only the runs under way.
class SweepFolder {
public:
    /// Creates or reopens it. It takes other seeds and values, and more parameters to vary. Throws
    /// an InputError if it holds a sweep that differs in anything else, or ForeignFiles if those
    /// stand where its own files or `figureFiles` will.
    SweepFolder(Path folder, Sweep sweep, const ExportOptions& options,
                const Workers& workers = Workers(), bool overwrites = false,
                const Keys& figureFiles = {});

    /// The text is equal for sweeps that vary the same parameters of the same settings and inputs.
    static std::string identity(const Sweep& sweep, const Workers& workers = Workers());

    const Path& path() const { return folder_; }
    const Sweep& sweep() const { return sweep_; }
    Path definition() const { return folder_ / "sweep.toml"; }
    /// Returns the rules for writing files of this kind into the folder.
    OutputFolder::Rules rules(const std::string& kind = "sweep") const;

    /// A file that a power cut has damaged counts as missing.
    SweepRuns load(const Workers& workers) const;

    using Observer = std::function<void(const SweepRuns& runs, Count done, Count total)>;
    /// Computes and stores what is missing from `runs`. `observer` is called after each run, from
    /// any thread but never from two at once. Throws InputChanged if an input does.
    void complete(SweepRuns& runs, Shard shard, const Workers& workers, const Observer& observer,
                  const JobWatcher& watcher = {}) const;

    /// Returns what remakes the sweep: its inputs as they were when the folder was opened, and the
    /// version that made the runs.
    LabFile labFile(const SweepRuns& runs) const;
    /// These name an input by its file's name, and say so where versions are mixed.
    SweepTable table(const SweepRuns& runs) const;
    std::vector<Figure> figures(const SweepRuns& runs, const Keys& fields,
                                const std::optional<Threshold>& threshold = {}) const;
    SweepTable thresholds(const SweepRuns& runs, const Keys& fields,
                          const Threshold& threshold) const;

    /// Removes the table and the figures, unless every run is there.
    void dropStaleResults(const SweepRuns& runs) const;
    /// Stages sweep.csv, and notices.txt if there are any.
    void addResults(OutputFolder& out, const SweepRuns& runs, const Translator& translator) const;
    /// Writes what `addResults` stages, and removes the figures of another table.
    void saveResults(const SweepRuns& runs, const Translator& translator) const;

private:
    void reconcile(const Keys& results);
    void migrate(const LabFile& held) const;

    Path folder_;
    Sweep sweep_;
    LabFile lab_;
    Workers workers_;
    bool overwrites_;
};

/// Returns the runs of a sweep that a folder holds, and changes nothing there.
SweepRuns storedRuns(const Path& folder, const Sweep& sweep, const InputHashes& hashes,
                     const Workers& workers);

/// Reads a file of runs/, and returns null if it is missing or damaged.
Datum readStoredRun(const Path& file);

} // namespace icl
