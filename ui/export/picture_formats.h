#pragma once

#include "core/base/text.h"

#include <QImage>

class QPainter;

// A drawing as the bytes of a picture file, with the lab file that it carries.
namespace icl::ui {

/// Fonts are sized in whole units, so this gives type in steps of half a point.
inline constexpr int unitsPerInch = 144;

struct Picture {
    QSizeF inches;
    Text title;
    Text caption;
    std::string toml; ///< With none, the file carries none.
    std::function<void(QPainter&)> paint;
};

/// These two must be called on the GUI thread.
QByteArray svgBytes(const Picture& picture);
QByteArray pdfBytes(const Picture& picture);
QByteArray pngBytes(const QImage& image, const std::string& toml);

/// Returns a GIF that loops, and rests on its last frame. All frames must have one size.
std::string gifBytes(std::size_t frames, int hundredthsEach,
                     const std::function<QImage(std::size_t)>& frameAt);

} // namespace icl::ui
