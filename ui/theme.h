#pragma once

#include "core/lab/figure.h"

#include <QColor>
#include <QFont>

namespace icl::ui::theme {

inline constexpr QColor ink{0x1C, 0x21, 0x26};
inline constexpr QColor quiet{0x52, 0x5B, 0x66};
inline constexpr QColor rule{0xD5, 0xDA, 0xE0};
inline constexpr QColor paper{0xFF, 0xFF, 0xFF};
inline constexpr QColor accent{0x00, 0x72, 0xB2};
inline constexpr QColor good{0x00, 0x6B, 0x4E};
inline constexpr QColor bad{0xB3, 0x3A, 0x00};

/// The hues are Okabe and Ito's, which stay apart under every common colour blindness.
QColor colour(const Look& look);
/// At `share` of a heat map's range. Dark text reads on all of it.
QColor heatColour(double share, bool diverging);
/// At `share` of the range of shaded points. All of it shows on white.
QColor shadeColour(double share);
/// `share` of the way from `from` to `to`.
QColor mix(const QColor& from, const QColor& to, double share);

/// Sets the application's style, palette and font.
void apply();
/// For exports. It has the metrics of Arial and Helvetica, so an SVG keeps its layout anywhere.
QFont printFont(int pixelSize);

} // namespace icl::ui::theme
