#pragma once

#include "ui/base/flow.h"
#include "ui/export/sheet.h"

#include <array>

class QMenu;
class QWidget;

// Saving and copying from the window.
namespace icl::ui {

/// These formats hold one still figure, and stand in the order of the menus.
inline constexpr std::array figureFormats{Format::Pdf, Format::Svg, Format::Png, Format::Csv,
                                          Format::Tex};

/// A sheet that is made off the GUI thread, once the user has said where it goes.
struct SheetSource {
    std::string name; ///< It is offered as the file's name.
    std::vector<Input> inputs;
    std::function<Sheet(const Context&)> make;
};

/// A figure as it would be exported, and what remakes it.
struct Exportable {
    std::shared_ptr<const Figure> figure;
    std::string owner;
    LabFile lab;
    std::shared_ptr<const Figure> baseline;
    Path sweepFolder;

    /// With a parameter's key, the sheet shows its slider from end to end.
    SheetSource source(const std::string& slid = {}) const;
    /// Returns the same as a panel, with the baseline as its first run.
    Panel panel() const;
};

/// Asks where, and saves. Returns whether it did.
Flow<bool> saveSheet(QWidget* parent, SheetSource source, Format format);
/// Puts a picture on the clipboard, as PNG and SVG. Returns whether it did.
Flow<bool> copySheet(QWidget* parent, const SheetSource& source);

/// What can be played: a replay, and the sliders of these parameters.
struct Motions {
    bool hasReplay = false;
    Keys keys;
};
/// Adds a menu for a GIF and one for frames. `sourceOf` takes a key, or an empty one for the
/// replay.
void addAnimationMenus(QMenu& menu, QWidget* parent, const std::function<Motions()>& motions,
                       const std::function<SheetSource(const std::string& key)>& sourceOf);

} // namespace icl::ui
