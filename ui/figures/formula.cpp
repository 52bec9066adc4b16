#include "ui/figures/formula.h"

#include "ui/base/language.h"

#include <QPainter>

namespace icl::ui {

namespace {

MathBox serif(const QString& text, double size, bool italic) {
    QFont font(QStringList{"Liberation Serif", "Times New Roman", "DejaVu Serif", "DejaVu Sans"});
    font.setPixelSize(qRound(size));
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return MathBox::of(text, font);
}

} // namespace

class Formula::Parser {
public:
    using Box = MathBox;

    /// Numbers bring dollar signs with their powers of ten, which mean nothing here.
    explicit Parser(QString source) : source_(std::move(source.remove('$'))) {}

    /// Reads up to the brace that closes the group, or the end.
    Box row(double size) {
        Box whole;
        while (place_ < source_.size() && !take("}")) {
            const Box next = withScripts(atom(size), size);
            whole.add(next, {whole.width, 0});
        }
        return whole;
    }

private:
    bool take(const QString& start) {
        const bool found = QStringView(source_).sliced(place_).startsWith(start);
        place_ += found ? start.size() : 0;
        return found;
    }

    Box atom(double size) {
        if (place_ == source_.size())
            return {};
        if (take("{"))
            return row(size);
        if (take("\\frac"))
            return fraction(size);
        if (take("\\sqrt"))
            return Box::root(atom(size), size);
        if (take("\\hat"))
            return Box::accented(atom(size), size, true);
        if (take("\\bar"))
            return Box::accented(atom(size), size, false);
        if (take("\\quad"))
            return {.width = 1.3 * size};
        if (take("\\sum")) {
            Box sum;
            sum.add(serif("Σ", 1.55 * size, false), {0, 0.26 * size});
            sum.descent = 0.35 * size;
            return sum;
        }
        if (take("\\text{")) {
            const QString word = source_.mid(place_).section('}', 0, 0);
            place_ = std::min(source_.size(), place_ + word.size() + 1);
            return serif(word, size, false);
        }
        const QChar letter = source_[place_++];
        return serif(letter, size,
                     letter.isLetter() &&
                         (letter.script() == QChar::Script_Latin || letter.isLower()));
    }

    Box withScripts(Box base, double size) {
        const Box bare = base;
        for (;;) {
            const bool isRaised = take("^");
            if (!isRaised && !take("_"))
                return base;
            // The asterisk's glyph is already raised.
            if (isRaised && take("*"))
                base.add(serif("*", size, false), {bare.width, 0});
            else
                base.add(atom(0.7 * size), {bare.width, isRaised ? 0.34 * size - bare.ascent
                                                                 : bare.descent + 0.02 * size});
        }
    }

    Box fraction(double size) {
        const Box upper = atom(0.88 * size);
        const Box lower = atom(0.88 * size);
        return Box::fraction(upper, lower, size);
    }

    QString source_;
    qsizetype place_ = 0;
};

Formula::Formula(const Text& text, int pixelSize)
    : box_(Parser(QString::fromStdString(toMarkup(text))).row(pixelSize)),
      strokeWidth_(pixelSize / 18.0) {}

void Formula::draw(QPainter& painter, QPointF topLeft, const QColor& colour) const {
    const QPointF origin = topLeft + QPointF(0, box_.ascent);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setPen(colour);
    box_.draw(painter, origin, strokeWidth_);
}

} // namespace icl::ui
