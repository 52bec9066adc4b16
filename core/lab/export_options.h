#pragma once

#include "core/lab/figure_edits.h"
#include "core/lab/parameter.h"

#include <map>
#include <span>

namespace icl {

struct ExportOptions {
    static constexpr Range inchRange{1, 40};
    static constexpr Range fontRange{4, 48};
    static constexpr Range dpiRange{30, 2400};
    static constexpr Range thicknessRange{0.1, 5};

    double width = 3.25; ///< Lengths are in inches.
    double height = 0;   ///< With 0, the content decides.
    double fontSize = 8; ///< It is in points.
    int dpi = 300;
    bool title = true;
    bool caption = true;
    bool metadata = true; ///< The file carries its lab file.
    /// If set, an animation shows these `key=VALUES` in turn, in place of a replay.
    std::string animate;
    std::map<std::string, FigureEdits> figures;

    const FigureEdits& editsFor(const std::string& key) const;
    /// Drops the edits that `drawn` cannot use, and those of other owners' figures, whose titles
    /// and labels may be private.
    void keepEditsOf(const std::string& owner, std::span<const Figure> drawn, std::size_t runs = 1);
    bool operator==(const ExportOptions&) const = default;
};

/// Names a figure among all experiments' figures.
inline std::string figureKey(const std::string& owner, const std::string& figureId) {
    return owner + "-" + figureId;
}

/// Reads 3.25in, 8.3cm, 83mm or 234pt as inches; a bare number is inches. Throws an InputError.
double parseLength(std::string_view name, std::string_view text);
/// Reads a number within a range. Throws an InputError that names `name`.
double parseWithin(std::string_view name, std::string_view text, const Range& range,
                   Parameter::Kind kind = Parameter::Kind::Real);

} // namespace icl
