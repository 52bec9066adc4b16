#pragma once

#include "core/base/markup.h"

#include <QFont>
#include <QPolygonF>

class QPainter;

namespace icl::ui {

/// A piece of typeset mathematics. Places are relative to the left end of its baseline.
struct MathBox {
    struct Glyphs {
        QString text;
        QFont font;
        QPointF place;
    };

    static MathBox of(const QString& text, const QFont& font);
    /// Sets part of a label, with fractions as small as a line of text needs them.
    static MathBox of(const std::vector<markup::Span>& spans, const QFont& font);
    static MathBox fraction(const MathBox& upper, const MathBox& lower, double size);
    static MathBox root(const MathBox& inside, double size);
    static MathBox accented(MathBox letters, double size, bool isHat);

    /// Puts `other` with its origin at `place`, and grows to hold it.
    void add(const MathBox& other, QPointF place);
    /// Draws in the colour of the painter's pen.
    void draw(QPainter& painter, QPointF origin, double strokeWidth) const;

    std::vector<Glyphs> glyphs;
    std::vector<QPolygonF> strokes;
    double width = 0;
    double ascent = 0;
    double descent = 0;
};

/// These give a script's font, and how far it stands above the baseline.
QFont scriptFont(const QFont& font, markup::Level level);
double scriptRise(const QFont& font, markup::Level level);

} // namespace icl::ui
