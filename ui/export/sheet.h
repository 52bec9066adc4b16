#pragma once

#include "core/lab/store/lab_file.h"
#include "core/lab/store/panel_runs.h"
#include "ui/figures/label_spot.h"

#include <QImage>

// A figure or a page of panels, as it is saved. It is laid out at its printed size, in a fixed font
// and colours, so the window's size, theme and scaling change nothing.
namespace icl::ui {

enum class Format { Svg, Pdf, Png, Csv, Npy, Tex, Gif, Frames };

const Keys& formatNames();
std::string extensionOf(Format format);
/// Reads a list such as "svg,pdf". Throws an InputError with the nearest match.
std::vector<Format> parseFormats(std::string_view list);

/// Painting is for the GUI thread, and all else for any other. This runs a step there and waits.
using OnGuiThread = std::function<void(const std::function<void()>&)>;
void directly(const std::function<void()>& step);
/// Runs each step directly, after a checkpoint of `workers`, which must outlast the result.
OnGuiThread checkedFirst(const Workers& workers);

/// The refusal of a figure that cannot be drawn at its size, or has no such form.
class Misfit : public InputError {
public:
    using InputError::InputError;
};

/// Returns a figure alone, or over its baseline where the two can be overlaid.
std::vector<Layer> layersOf(const Figure& drawn, const Figure* baseline, const LabFile& lab);

class Sheet {
public:
    /// `owner` is the experiment's name, or "sweep".
    Sheet(const Figure& drawn, const std::string& owner, const LabFile& lab,
          const Figure* baseline = nullptr);
    /// Each panel needs its result. Throws an InputError that names the panel.
    Sheet(const PanelPage& page, const std::vector<PanelResult>& results);

    /// The author's edits are applied to these.
    const std::vector<Figure>& figures() const { return figures_; }
    const std::vector<Text>& unusedEdits() const { return unusedEdits_; }
    /// Only a table or a short plot has LaTeX, and only a film has frames.
    bool has(Format format) const;

    /// Tells the author of missing fonts and unused edits, and of what had to give way for the
    /// figure to fit. These three must be called on the GUI thread.
    std::vector<Text> notices(const std::vector<Format>& formats = {Format::Pdf}) const;
    /// Returns inches.
    QSizeF size() const;
    /// Returns a picture as large as fits `room`, and where its labels lie in pixels.
    std::pair<QImage, LabelSpots> preview(QSizeF room) const;

    /// These throw a Misfit if the text leaves no room for the plot, and an InputError if an image
    /// is too large.
    QImage image(double dpi, const OnGuiThread& onGui = directly) const;
    std::string bytes(Format format, const OnGuiThread& onGui = directly) const;
    /// Hands over each frame of the film as a PNG file, with a name such as 001.png.
    void frames(const std::function<void(const std::string& name, const std::string& bytes)>& take,
                const OnGuiThread& onGui = directly) const;

private:
    struct Laid;

    std::shared_ptr<const Laid> layOut(bool isMoving) const;
    /// Also refuses a sheet that does not fit.
    std::shared_ptr<const Laid> ready(bool isMoving, const OnGuiThread& onGui) const;
    Text title() const;
    std::string csv() const;
    std::string latex() const;

    std::string name_;
    std::vector<Figure> figures_;
    std::vector<int> spans_;
    PanelGrid grid_;
    ExportOptions options_;
    std::string toml_; ///< This lab file remakes it, and names no folder.
    std::vector<Text> unusedEdits_;
    bool lacksBaseline_ = false;
    mutable std::shared_ptr<const Laid> still_;
};

/// Computes every panel, with its film if the page is animated. Throws an InputError.
Sheet computeSheet(PanelPage page, const Context& context, std::vector<Text>* notices = nullptr);

} // namespace icl::ui
