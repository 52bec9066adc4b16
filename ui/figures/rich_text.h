#pragma once

#include "core/base/text.h"

#include <QFont>
#include <QPointF>
#include <QSizeF>

#include <memory>

class QColor;
class QPainter;

namespace icl::ui {

struct MathBox;

/// A Text laid out in lines, with its mathematics. It wraps and never
/// elides, and is drawn as plain runs, which stay real text in SVG and PDF.
class RichText {
public:
    RichText() = default;
    RichText(const Text& text, const QFont& font, double wrapWidth = 1e9);

    double width() const { return width_; }
    double height() const { return lineHeight_ * static_cast<double>(lines_.size()); }
    /// Returns the least width at which no word would be broken.
    double widestWord() const { return widestWord_; }
    QSizeF size() const { return {width(), height()}; }

    /// `align` says which part of the block lies at `anchor`, and how its lines are aligned.
    void draw(QPainter& painter, QPointF anchor, Qt::Alignment align, const QColor& colour) const;
    /// Draws the text reading upwards. `align` is in the text's own frame.
    void drawUpwards(QPainter& painter, QPointF anchor, Qt::Alignment align,
                     const QColor& colour) const;

private:
    struct Run {
        QString text;
        QFont font;
        double rise = 0;
        double width = 0;
        std::shared_ptr<const MathBox> math; ///< It stands in place of a text, and is never broken.
    };
    using Line = std::vector<Run>;

    static double widthOf(const Line& line);
    void place(const Line& word, const QFont& font, double wrapWidth);
    void append(const Run& run);

    std::vector<Line> lines_;
    bool spacePending_ = false;
    double width_ = 0;
    double widestWord_ = 0;
    double lineHeight_ = 0;
    double baseline_ = 0;
};

/// Control characters have no glyph, and are not allowed in an SVG file.
QString printable(QString text);
/// Returns the same font at another size. Figures size their fonts in pixels.
QFont scaled(QFont font, double factor);
double lineHeight(const QFont& font);

} // namespace icl::ui
