#pragma once

#include "core/lab/store/output_folder.h"
#include "ui/export/sheet.h"

// The files of a run or a sweep, staged in a folder.
namespace icl::ui {

/// Which files are wanted.
struct FileChoice {
    std::vector<Format> formats;
    Keys figures; ///< With none, all are.

    bool has(Format format) const;
    bool isMoving() const { return has(Format::Gif) || has(Format::Frames); }
    bool wants(const std::string& id) const { return figures.empty() || contains(figures, id); }
    /// Throws an InputError, with the nearest match, for a figure that is not among these.
    void check(const Keys& ids) const;
};

/// What the author should know of staged files.
struct Staged {
    std::vector<Text> notices;
    Keys unwritten; ///< These figures or formats were asked for by name, and lack a file.
};

/// Returns the name of a figure's file, or of the folder of its frames.
std::string fileOf(const std::string& id, Format format);
/// Stages one file, or the frames under a name that ends in a slash.
void addSheet(OutputFolder& out, const std::string& name, const Sheet& sheet, Format format,
              const OnGuiThread& onGui);

Keys figureFiles(const Keys& ids, const FileChoice& choice);
/// Stages each figure in each format, as ID.svg and so on. One that does not fit is named and left
/// out.
Staged addFigures(OutputFolder& out, const std::vector<Figure>& figures, const std::string& owner,
                  const LabFile& lab, const FileChoice& choice, const OnGuiThread& onGui = directly,
                  const Result& baseline = {});

/// Returns the names that `addResult` may write, for `OutputFolder::check`.
Keys resultFiles(const Experiment& experiment, const Settings& settings, const FileChoice& choice);
/// Stages all that `run --out` writes: result.json, lab.toml, the figures and the arrays. It
/// computes what they need beyond the result: the baseline, and the frames of an animation.
Staged addResult(OutputFolder& out, const Experiment& experiment, LabFile lab, Result result,
                 const FileChoice& choice, const Context& context,
                 const OnGuiThread& onGui = directly);

} // namespace icl::ui
