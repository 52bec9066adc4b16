#include "ui/figures/rich_text.h"

#include "ui/base/language.h"
#include "ui/figures/fonts.h"
#include "ui/figures/math_box.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace icl::ui {
namespace {

QSizeF pictureSize(const QImage& picture, const QFont& font) {
    return QSizeF(picture.size()) * 1.1 * font.pixelSize() / picture.height();
}

double advance(const TextPiece& piece, const QFont& font) {
    return piece.picture.isNull() ? QFontMetricsF(font).horizontalAdvance(piece.text)
                                  : pictureSize(piece.picture, font).width();
}

double advance(const QString& text, const QFont& font) {
    double width = 0;
    for (const TextPiece& piece : piecesOf(text))
        width += advance(piece, font);
    return width;
}

void drawRun(QPainter& painter, QPointF start, const QString& text, const QFont& font) {
    painter.setFont(font);
    const std::vector<TextPiece> pieces = piecesOf(text);
    for (const TextPiece& piece : pieces) {
        if (piece.picture.isNull()) {
            painter.drawText(start, piece.text);
        } else {
            painter.save();
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(
                {start - QPointF(0, 0.88 * font.pixelSize()), pictureSize(piece.picture, font)},
                piece.picture);
            painter.restore();
        }
        if (&piece != &pieces.back())
            start.rx() += advance(piece, font);
    }
}

/// Chinese has no spaces, and breaks anywhere but inside its punctuation.
bool mayBreakBetween(QChar before, QChar after) {
    static const QString opening = "“‘（《「(";
    static const QString closing = "”’）》」，。、；：？！…%),.;:";
    const auto isWide = [](QChar letter) {
        return letter.unicode() >= 0x2E80 && !letter.isSurrogate();
    };
    return (isWide(before) || isWide(after)) && !opening.contains(before) &&
           !closing.contains(after);
}

} // namespace

QString printable(QString text) {
    for (QChar& letter : text) {
        if ((letter.unicode() < ' ' && letter != '\n') || letter.unicode() >= 0xFFFE)
            letter = ' ';
    }
    return text;
}

QFont scaled(QFont font, double factor) {
    font.setPixelSize(std::max(1, qRound(font.pixelSize() * factor)));
    return font;
}

double lineHeight(const QFont& font) {
    return 1.25 * font.pixelSize();
}

RichText::RichText(const Text& text, const QFont& font, double wrapWidth)
    : lineHeight_(lineHeight(font)), baseline_(0.97 * font.pixelSize()) {
    const std::vector<markup::Span> spans = markup::parse(toMarkup(text));
    if (spans.empty())
        return;
    lines_.emplace_back();
    Line word;
    QChar previous = ' ';
    for (const markup::Span& span : spans) {
        if (span.form != markup::Form::Letters) {
            const auto math = std::make_shared<const MathBox>(MathBox::of({span}, font));
            word.push_back({.font = font, .width = math->width, .math = math});
            const double below = std::max(lineHeight_ - baseline_, math->descent);
            baseline_ = std::max(baseline_, math->ascent + 0.05 * font.pixelSize());
            lineHeight_ = baseline_ + below;
            previous = 'x';
            continue;
        }
        Run run{.font = scriptFont(font, span.level), .rise = scriptRise(font, span.level)};
        run.font.setItalic(span.italic);
        const auto endRun = [&] {
            run.width = advance(run.text, run.font);
            if (!run.text.isEmpty())
                word.push_back(run);
            run.text.clear();
        };
        for (const QChar letter : printable(QString::fromStdString(span.text))) {
            const QChar before = std::exchange(previous, letter);
            if (letter != ' ' && letter != '\n') {
                if (before != ' ' && mayBreakBetween(before, letter)) {
                    endRun();
                    place(std::exchange(word, {}), font, wrapWidth);
                    spacePending_ = false;
                }
                run.text += letter;
                continue;
            }
            endRun();
            place(std::exchange(word, {}), font, wrapWidth);
            spacePending_ = letter == ' ';
            if (letter == '\n')
                lines_.emplace_back();
        }
        endRun();
    }
    place(word, font, wrapWidth);
    for (Line& line : lines_) {
        for (Run& run : line)
            run.width = run.math ? run.width : advance(run.text, run.font);
        width_ = std::max(width_, widthOf(line));
    }
}

double RichText::widthOf(const Line& line) {
    double width = 0;
    for (const Run& run : line)
        width += run.width;
    return width;
}

void RichText::append(const Run& run) {
    Line& line = lines_.back();
    if (line.empty() || run.math || line.back().math || line.back().font != run.font ||
        line.back().rise != run.rise) {
        line.push_back(run);
    } else {
        line.back().text += run.text;
        line.back().width += run.width;
    }
}

void RichText::place(const Line& word, const QFont& font, double wrapWidth) {
    const double wordWidth = widthOf(word);
    widestWord_ = std::max(widestWord_, wordWidth);
    const Run space{" ", font, 0, spacePending_ ? advance(" ", font) : 0};
    if (!lines_.back().empty() && widthOf(lines_.back()) + space.width + wordWidth > wrapWidth)
        lines_.emplace_back();
    else if (spacePending_)
        append(space);
    for (const Run& run : word) {
        if (wordWidth <= wrapWidth || run.math) {
            append(run);
            continue;
        }
        // A word longer than the line, or a script without spaces, breaks between characters.
        QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, run.text);
        for (qsizetype start = 0; characters.toNextBoundary() > 0; start = characters.position()) {
            const QString character = run.text.mid(start, characters.position() - start);
            const double width = advance(character, run.font);
            if (!lines_.back().empty() && widthOf(lines_.back()) + width > wrapWidth)
                lines_.emplace_back();
            append({character, run.font, run.rise, width});
        }
    }
}

void RichText::draw(QPainter& painter, QPointF anchor, Qt::Alignment align,
                    const QColor& colour) const {
    const double across = align.testFlag(Qt::AlignRight)     ? 1
                          : align.testFlag(Qt::AlignHCenter) ? 0.5
                                                             : 0;
    const double down = align.testFlag(Qt::AlignBottom)    ? 1
                        : align.testFlag(Qt::AlignVCenter) ? 0.5
                                                           : 0;
    painter.setPen(colour);
    double y = anchor.y() - down * height() + baseline_;
    for (const Line& line : lines_) {
        double x = anchor.x() - across * widthOf(line);
        for (const Run& run : line) {
            if (run.math)
                run.math->draw(painter, {x, y}, run.font.pixelSize() / 16.0);
            else
                drawRun(painter, {x, y - run.rise}, run.text, run.font);
            x += run.width;
        }
        y += lineHeight_;
    }
}

void RichText::drawUpwards(QPainter& painter, QPointF anchor, Qt::Alignment align,
                           const QColor& colour) const {
    painter.save();
    painter.translate(anchor);
    painter.rotate(-90);
    draw(painter, {}, align, colour);
    painter.restore();
}

} // namespace icl::ui
