#pragma once

#include "core/io/files.h"
#include "core/lab/export_options.h"
#include "core/lab/sweep.h"

namespace icl {

/// All that remakes a figure. In memory its paths are absolute or relative to the working folder;
/// in a file they are relative to that file.
struct LabFile {
    static constexpr Count format = 1;
    static constexpr std::size_t mostBytes = std::size_t{4} << 20U;

    std::string experiment;
    std::string page;
    Settings settings;
    std::optional<SweepPlan> sweep;
    ExportOptions exportOptions;
    std::map<std::string, std::string> hashes; ///< SHA-256, by the input's path

    std::string otherVersion; ///< of the lab that saved it, unless that is this one

    /// Reads a lab file, or a figure that carries one. Throws an InputError.
    static LabFile load(const Path& file);
    /// `file` is where the text lies, for paths and messages.
    static LabFile parse(const std::string& text, const Path& file);
    /// As it would be saved in `folder`.
    std::string toToml(const Path& folder) const;

    /// Writes out the fixed defaults of `keys`, so that a change of default cannot change the
    /// result. Defaults that follow another parameter keep following it.
    void pinDefaults(const Keys& keys);
    /// The paths of the input files, varied ones included.
    std::vector<std::string> inputs() const;
    /// Hashes each input that can be read.
    void recordInputs(const Workers& workers = Workers());
    /// What may make a result differ from the saved one: a changed input, or another version.
    std::vector<Text> cautions(const Workers& workers = Workers()) const;
    /// Passes every input's path through `move`. The paths are relative to `base`.
    void mapPaths(const std::function<std::string(const std::string&)>& move,
                  const Path& base = {});

    /// The command line that does the same: a sweep if `sweep` is set, else a run.
    std::string command() const;

    bool operator==(const LabFile&) const = default;
};

/// The lab file of one run: the experiment's own parameters, pinned. It has no hashes yet.
LabFile labFileFor(const Experiment& experiment, const Settings& settings,
                   const ExportOptions& options);
LabFile labFileFor(const Sweep& sweep, const ExportOptions& options);

/// Whether a file that starts with these bytes is a PDF, a PNG or an SVG.
bool isFigureFile(std::string_view start);

/// A lab file as an XML element, the form in which SVG, PDF and PNG files carry it.
std::string embeddedLabFile(const std::string& toml);
std::optional<std::string> extractLabFile(std::string_view bytes);

} // namespace icl
