#pragma once

#include "core/lab/figure.h"

#include <map>

namespace icl {

/// An author's changes to an axis. What is not given stays as the experiment drew it.
struct AxisEdits {
    std::optional<std::string> title; ///< It is markup, as are all of an author's words.
    std::optional<double> low;
    std::optional<double> high;
    std::optional<bool> log;

    bool operator==(const AxisEdits&) const = default;
};

struct SeriesEdits {
    std::optional<std::string> name;
    std::optional<bool> shown;
    std::optional<std::uint32_t> colour; ///< It is 0xRRGGBB.
    std::optional<Dash> dash;
    std::optional<Marker> marker;
    std::optional<double> thickness;

    /// Renames and restyles.
    void applyTo(Series& series) const;
    bool operator==(const SeriesEdits&) const = default;
};

struct FigureEdits {
    std::optional<std::string> title;
    std::optional<std::string> caption;
    std::optional<std::string> barTitle;
    bool legend = true;
    AxisEdits x;
    AxisEdits y;
    /// A key is the id of a series or a note, or one that `overlaid` makes.
    std::map<std::string, SeriesEdits> series;

    const SeriesEdits& of(const std::string& id) const;
    /// Also leaves out what marks the window's settings. Throws an InputError if an axis or a label
    /// cannot be drawn as asked.
    Figure applied(Figure figure) const;
    /// Describes each edit that has nothing to act on in this figure, which `key` names.
    std::vector<Text> unused(const Figure& figure, const std::string& key,
                             std::size_t runs = 1) const;
    void dropUnused(const Figure& figure, std::size_t runs = 1);
    bool operator==(const FigureEdits&) const = default;
};

/// Returns an author's words. Throws an InputError that names any mathematics that cannot be set.
Text authorsText(const std::string& markup);

/// Where runs are overlaid, these name a whole run, and one series of it. Runs count from 0.
std::string runId(std::size_t run);
std::string runId(std::size_t run, const std::string& seriesId);
/// These take such an id apart. The stem is the series' own id.
std::optional<std::size_t> runOf(const std::string& id, std::size_t runs);
std::string stemOf(const std::string& id);

/// These are in the order of `Dash` and `Marker`.
const Keys& dashNames();
const Keys& markerNames();

} // namespace icl
