#pragma once

#include "core/io/lab_file.h"

#include <QImage>

#include <array>

// Figures as files. They are laid out at their printed size, in a fixed font and colours, so the
// window's size, theme and scaling change nothing.
namespace icl::ui {

enum class Format { Svg, Pdf, Png, Csv, Npy };

/// Those that hold one figure, in the order of the menus.
inline constexpr std::array figureFormats{Format::Pdf, Format::Svg, Format::Png, Format::Csv};

const Keys& formatNames();
std::string extensionOf(Format format);
/// From "svg,pdf". Throws an InputError with the nearest match.
std::vector<Format> parseFormats(std::string_view list);

/// Painting is for the GUI thread, and all else for any other. This runs a step there and waits.
using OnGuiThread = std::function<void(const std::function<void()>&)>;
void directly(const std::function<void()>& step);
/// The same after a checkpoint of `workers`, which must outlast it.
OnGuiThread checkedFirst(const Workers& workers);

/// A figure, with what an export of it carries.
struct Sheet {
    Figure figure; ///< with the author's edits
    ExportOptions options;
    std::string toml; ///< the lab file that remakes it

    /// `owner` is the experiment's name, or "sweep". `folder` is where the file will lie.
    Sheet(const Figure& drawn, const std::string& owner, const LabFile& lab, const Path& folder);

    /// In inches. For the GUI thread.
    QSizeF size() const;
    /// Throws an InputError if the text leaves no room for the plot, or the image is too large.
    QImage image(double dpi, const OnGuiThread& onGui = directly) const;
    std::string bytes(Format format, const OnGuiThread& onGui = directly) const;
};

/// Stages each figure in each format, as ID.svg and so on.
void addFigures(FileBatch& batch, const Path& folder, const std::vector<Figure>& figures,
                const std::string& owner, const LabFile& lab, const std::vector<Format>& formats,
                const OnGuiThread& onGui = directly);
/// Stages all that `run --out` writes: result.json, lab.toml, the figures and the arrays.
void addResult(FileBatch& batch, const Path& folder, const Experiment& experiment, LabFile lab,
               const Result& result, const std::vector<Format>& formats,
               const OnGuiThread& onGui = directly);

} // namespace icl::ui
