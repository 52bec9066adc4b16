#pragma once

#include "core/lab/panels.h"
#include "core/lab/store/inputs.h"

namespace icl {

/// All that remakes a figure. In memory its paths are absolute or relative to the working folder;
/// in a file they are relative to that file.
struct LabFile {
    static constexpr Count format = 2;
    static constexpr std::size_t mostBytes = std::size_t{4} << 20U;

    std::string experiment;
    std::string page;
    Settings settings;
    std::optional<SweepPlan> sweep;
    ExportOptions exportOptions;
    InputHashes hashes;
    std::optional<Settings> baseline; ///< These pinned settings are drawn beside the others.
    PanelPage figure;

    std::string otherVersion; ///< It is empty if this version of the lab saved the file.
    bool isFormat1 = false;   ///< It was read in format 1, and has been migrated since.

    /// Reads a lab file, or a figure that carries one, and opens no input. Throws an InputError.
    static LabFile read(const Path& file);
    /// Reads the file as `read` does, and then finds the inputs, which may take hashing them.
    static LabFile load(const Path& file, const Workers& workers = Workers());
    /// `file` is where the text lies, for paths and messages.
    static LabFile parse(const std::string& text, const Path& file);
    /// Returns the text as it would be saved in `folder`.
    std::string toToml(const Path& folder) const;
    /// Returns the text of `withoutFolders`, which is what a figure carries.
    std::string toPublicToml() const;

    /// Writes out the fixed defaults of `keys`, so that a change of default cannot change the
    /// result. Defaults that follow another parameter keep following it.
    void pinDefaults(const Keys& keys);
    std::vector<Input> inputs() const;
    /// Returns those that are paths at which there is nothing.
    std::vector<Input> missingInputs() const;
    /// Puts `path` wherever `old` stood. The recorded hash stays, for `cautions` to compare.
    void replaceInput(const std::string& old, const std::string& path);
    void recordInputs(const Workers& workers = Workers());
    /// Says what may make a result differ from the saved one: a changed input, or another version.
    std::vector<Text> cautions(const Workers& workers = Workers()) const;
    /// Passes every input's path through `move`. The paths are relative to `base`.
    void mapPaths(const std::function<std::string(const Input&)>& move, const Path& base = {});
    /// Returns a copy with each path cut down to its last name, so that it can be published.
    LabFile withoutFolders() const;
    /// Looks for each input by its hash: in `folder`, through the lab file there, where this
    /// computer last saw it, above `folder`, and in the working folder.
    void findInputs(const Path& folder, const Workers& workers = Workers());
    /// A file that has been moved may have had its inputs put beside it.
    void findInputsBeside(const Path& folder, const Workers& workers);

    /// Returns the command line that does the same: a sweep if `sweep` is set, else a run.
    std::string command() const;

    bool operator==(const LabFile&) const = default;
};

/// Returns the lab file of one run: the experiment's own parameters, pinned. It has no hashes yet.
LabFile labFileFor(const Experiment& experiment, const Settings& settings,
                   const ExportOptions& options);
LabFile labFileFor(const Sweep& sweep, const ExportOptions& options);
/// Returns the lab file of a run beside the pinned one, if that differs in what the run reads.
LabFile labFileFor(const Experiment& experiment, const Settings& settings,
                   const ExportOptions& options, const std::optional<Settings>& baseline);
/// Returns the lab file of a page of panels, and of nothing else.
LabFile labFileFor(const PanelPage& page);

/// Returns whether a file that starts with these bytes is a PDF, a PNG or an SVG.
bool isFigureFile(std::string_view start);

/// Returns a lab file as an XML element, the form in which SVG, PDF and PNG files carry it.
std::string embeddedLabFile(const std::string& toml);
std::optional<std::string> extractLabFile(std::string_view bytes);

} // namespace icl
