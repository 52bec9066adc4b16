#pragma once

#include "core/lab/figure.h"

#include <QImage>

namespace icl::ui {

/// Names each font to install for the characters of a figure that no installed font has, and that
/// so are drawn as boxes. It must be called on the GUI thread.
std::vector<Text> missingFontNotices(const Figure& figure);
std::vector<Text> missingFontNotices(const std::vector<Text>& texts);
/// Call it when a font has been added.
void forgetMissingFonts();

/// A piece of a text: letters, or one emoji whose font holds pictures and no outlines. Qt would
/// leave that blank in a PDF or a scaled PNG, so it is drawn as an image.
struct TextPiece {
    QString text;
    QImage picture;
};
std::vector<TextPiece> piecesOf(const QString& text);

} // namespace icl::ui
