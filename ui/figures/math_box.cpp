#include "ui/figures/math_box.h"

#include "ui/figures/rich_text.h"

#include <QFontMetricsF>
#include <QPainter>

#include <array>

namespace icl::ui {
namespace {

MathBox boxOfSpan(const markup::Span& span, QFont font) {
    using markup::Form;
    const double size = font.pixelSize();
    switch (span.form) {
    case Form::Letters:
        font.setItalic(span.italic);
        return MathBox::of(printable(QString::fromStdString(span.text)), font);
    case Form::Fraction:
        return MathBox::fraction(MathBox::of(span.inner, scaled(font, 0.75)),
                                 MathBox::of(span.lower, scaled(font, 0.75)), size);
    case Form::Root:
        return MathBox::root(MathBox::of(span.inner, font), size);
    case Form::Hat:
    case Form::Bar:
        return MathBox::accented(MathBox::of(span.inner, font), size, span.form == Form::Hat);
    case Form::Stack: {
        std::array<std::vector<markup::Span>, 2> scripts;
        for (const markup::Span& part : span.inner)
            scripts.at(part.level == markup::Level::Subscript ? 0 : 1).push_back(part);
        MathBox both;
        both.add(MathBox::of(scripts[0], font), {0, 0.06 * size});
        both.add(MathBox::of(scripts[1], font), {0, -0.06 * size});
        return both;
    }
    case Form::Group:
        break;
    }
    return MathBox::of(span.inner, font);
}

} // namespace

QFont scriptFont(const QFont& font, markup::Level level) {
    return level == markup::Level::Base ? font : scaled(font, 0.75);
}

double scriptRise(const QFont& font, markup::Level level) {
    return font.pixelSize() * (level == markup::Level::Base        ? 0
                               : level == markup::Level::Subscript ? -0.2
                                                                   : 0.35);
}

MathBox MathBox::of(const QString& text, const QFont& font) {
    const QFontMetricsF metrics(font);
    // An italic letter may lean past its advance, into the next.
    const double lean =
        font.italic() && !text.isEmpty() ? std::max(0.0, -metrics.rightBearing(text.back())) : 0;
    return {{{text, font, {}}},
            {},
            metrics.horizontalAdvance(text) + lean,
            0.72 * font.pixelSize(),
            0.22 * font.pixelSize()};
}

MathBox MathBox::of(const std::vector<markup::Span>& spans, const QFont& font) {
    MathBox whole;
    for (const markup::Span& span : spans)
        whole.add(boxOfSpan(span, scriptFont(font, span.level)),
                  {whole.width, -scriptRise(font, span.level)});
    return whole;
}

MathBox MathBox::fraction(const MathBox& upper, const MathBox& lower, double size) {
    const double axis = -0.27 * size;
    const double gap = 0.1 * size;
    MathBox whole{.width = std::max(upper.width, lower.width) + 4 * gap};
    whole.add(upper, {(whole.width - upper.width) / 2, axis - gap - upper.descent});
    whole.add(lower, {(whole.width - lower.width) / 2, axis + gap + lower.ascent});
    whole.strokes.push_back(QPolygonF({QPointF(gap, axis), QPointF(whole.width - gap, axis)}));
    return whole;
}

MathBox MathBox::root(const MathBox& inside, double size) {
    const double top = -inside.ascent - 0.08 * size;
    MathBox whole{.ascent = 0.1 * size - top};
    whole.add(inside, {0.6 * size, 0});
    whole.strokes.push_back(QPolygonF({QPointF(0, -0.25 * size), QPointF(0.12 * size, -0.32 * size),
                                       QPointF(0.3 * size, 0.1 * size), QPointF(0.52 * size, top),
                                       QPointF(whole.width, top)}));
    return whole;
}

MathBox MathBox::accented(MathBox letters, double size, bool isHat) {
    double top = -0.45 * size;
    for (const Glyphs& run : letters.glyphs)
        top = std::min(top,
                       run.place.y() + QFontMetricsF(run.font).tightBoundingRect(run.text).top());
    for (const QPolygonF& stroke : letters.strokes)
        top = std::min(top, stroke.boundingRect().top());
    const bool leans = !letters.glyphs.empty() && letters.glyphs[0].font.italic();
    const QPointF middle(letters.width / 2 + (leans ? 0.08 * size : 0), top - 0.11 * size);
    const QPointF half(std::max(0.16 * size, letters.width / 2 - 0.15 * size), 0);
    const double peak = isHat ? 0.14 * size : 0;
    letters.strokes.push_back(QPolygonF({middle - half, middle - QPointF(0, peak), middle + half}));
    letters.ascent = std::max(letters.ascent, peak - middle.y());
    return letters;
}

void MathBox::add(const MathBox& other, QPointF place) {
    for (const Glyphs& run : other.glyphs)
        glyphs.push_back({run.text, run.font, run.place + place});
    for (const QPolygonF& stroke : other.strokes)
        strokes.push_back(stroke.translated(place));
    width = std::max(width, place.x() + other.width);
    ascent = std::max(ascent, other.ascent - place.y());
    descent = std::max(descent, other.descent + place.y());
}

void MathBox::draw(QPainter& painter, QPointF origin, double strokeWidth) const {
    painter.setPen(QPen(painter.pen().color(), strokeWidth));
    for (const Glyphs& run : glyphs) {
        painter.setFont(run.font);
        painter.drawText(origin + run.place, run.text);
    }
    for (const QPolygonF& stroke : strokes)
        painter.drawPolyline(stroke.translated(origin));
}

} // namespace icl::ui
