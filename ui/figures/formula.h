#pragma once

#include "core/base/text.h"
#include "ui/figures/math_box.h"

class QColor;

namespace icl::ui {

/// A typeset equation. The notation is a little of TeX: letters are italic, `_` and `^` take a
/// character or a {group}, and there are \frac, \sqrt, \sum, \hat, \bar, \text and \quad. Other
/// symbols are written as themselves, and spaces are kept.
class Formula {
public:
    Formula() = default;
    Formula(const Text& text, int pixelSize);

    QSizeF size() const { return {box_.width, box_.ascent + box_.descent}; }
    void draw(QPainter& painter, QPointF topLeft, const QColor& colour) const;

private:
    class Parser;

    MathBox box_;
    double strokeWidth_ = 1;
};

} // namespace icl::ui
