#pragma once

#include "core/base/strings.h"
#include "core/lab/attention_view.h"
#include "core/lab/diagram.h"
#include "core/math/statistics.h"

#include <optional>

// A figure is plain data. One renderer draws it for the screen and for files, and its numbers are
// the CSV. A value that is not finite is a gap.
namespace icl {

/// `Counts` is log(1 + value): a log scale that has room for 0.
enum class Scale { Linear, Log, Counts };

struct Axis {
    Text title;
    /// An end that is not given follows the data.
    std::optional<double> low;
    std::optional<double> high;
    Scale scale = Scale::Linear;
    bool whole = false;   ///< Ticks stand only at whole numbers.
    bool labelled = true; ///< It is false where the numbers mean nothing, as in t-SNE.
    bool reversed = false;
    /// These take the place of round numbers, if they all fit.
    std::vector<double> ticks;
    /// These name the positions 0, 1, 2 and so on.
    std::vector<Text> categories;
};

enum class Hue { Blue, Vermilion, Green, Purple, Orange, Sky, Black, Grey, PaleBlue };
enum class Dash { Solid, Dashed, Dotted, DashDotted };
enum class Marker { None, Circle, Square, Triangle, Diamond, Cross, Nabla, Saltire, Ring, Star };

/// Ink on a marker, for when hues and shapes have run out.
enum class Trim { None, Outline, Half, Dot };

struct Look {
    Hue hue = Hue::Blue;
    Dash dash = Dash::Solid;
    Marker marker = Marker::None;
    double weight = 1;                   ///< It scales a line or a marker, and pales a bar.
    std::optional<std::uint32_t> colour; ///< An author's own 0xRRGGBB replaces the hue.
    Trim trim = Trim::None;

    /// These looks differ in shape as well as colour, so that they differ in greyscale too.
    static Look category(std::size_t index);
    /// Returns the look of a line at a parameter's present value.
    static constexpr Look current() { return {.hue = Hue::Orange, .weight = 0.7}; }
    /// Returns the look of a line that the data is compared with.
    static constexpr Look guide() {
        return {.hue = Hue::Black, .dash = Dash::Dotted, .weight = 0.6};
    }
};

struct Series {
    /// A level is a horizontal line at y[0], and an upright is a vertical one at x[0].
    enum class Kind { Line, Bars, Points, Level, Upright };

    std::string id;
    Text name; ///< A series with no name is left out of the legend.
    Kind kind = Kind::Line;
    Look look;
    std::vector<double> x;
    std::vector<double> y;
    /// These bound the 95% interval of each y, unless the caption names another spread. A line gets
    /// a band, and all else error bars.
    std::vector<double> low;
    std::vector<double> high;
    /// A point may have a number that colours it on the figure's gradient, and a name to read off.
    std::vector<double> shade;
    std::vector<std::string> labels;
    /// A tag says what a point stands for, such as a point of a sweep. A click on it reports this.
    std::vector<Count> tags;
    /// It shows where the window's sliders stand, so an export leaves it out unless asked.
    bool marksSettings = false;
    bool isInLegend = true;

    /// Returns the upright at a parameter's present value.
    static Series current(Text name, double value);
    static Series level(std::string id, Text name, double value, Look look);
    static Series upright(std::string id, Text name, double value, Look look);
    void add(double atX, double atY);
    void add(double atX, double atY, const Interval& interval);
    void add(double atX, const Share& share) { add(atX, share.value(), share.interval()); }
};

/// The colours of a heat map, or of shaded points.
struct Gradient {
    Text title;
    double low = 0;
    double high = 1;
    bool diverging = false;
    bool hasBar = true;
    Scale scale = Scale::Linear;
};

struct HeatMap {
    /// The cells' centres ascend, and a cell reaches halfway to its neighbours.
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> values; ///< They are stored in rows of equal y.
    std::vector<double> low;    ///< Sampled values have 95% intervals.
    std::vector<double> high;
    std::vector<Count> tags;
    bool printsValues = false; ///< They are printed only where they fit.
};

/// Words at a place in the plot.
struct Note {
    double x = 0;
    double y = 0;
    Text text;
    bool beside = false; ///< The words stand next to a marker at that place, not on it.
    std::string id;      ///< If a series has the same id, they are hidden together.
};

struct Table {
    struct Cell {
        Text text;
        std::optional<double> number; ///< A CSV file gets this unrounded value.
        std::optional<bool> verdict;  ///< A verdict is drawn as good or bad.

        static Cell fixed(std::optional<double> value, int decimals);
    };

    std::vector<Text> columns;
    std::vector<std::vector<Cell>> rows;
};

struct Figure {
    std::string id;
    Text title;
    Text caption;
    Text headline; ///< The screen shows this number of the caption in large type, beside it.
    Axis x;
    Axis y;
    bool equalScales = false; ///< A unit is as long on both axes.
    /// A bar leaves no room for the series that have none at its place.
    bool barsStandAlone = false;
    /// An export that is free to choose gives the plot this height over its width.
    std::optional<double> aspect;
    std::vector<Series> series;
    std::vector<Note> notes;
    std::optional<Gradient> gradient;
    std::optional<HeatMap> heat;
    std::optional<Table> table; ///< Any of these three takes the place of a plot.
    std::optional<Diagram> diagram;
    std::optional<AttentionView> attention;
    /// A click sets this parameter to the tag of a point, or the number of a word.
    std::string clickSets;
    Keys clickValues; ///< If there are any, the tag picks the parameter's value from them.
    /// A button on the figure's card makes these settings, and turns to that page.
    struct Handover {
        Text label;
        std::vector<std::string> assignments;
        std::string page;
    };
    std::optional<Handover> handover;
    /// The window plays these earlier states of the figure, oldest first.
    std::vector<Figure> film;

    bool isPlot() const { return !table && !diagram && !attention; }
    const Series* find(std::string_view seriesId) const;
};

/// Returns the least of 1, 2, 5, 10, 20 and so on that is at least `value`, which must be positive.
double roundUp(double value);

} // namespace icl
