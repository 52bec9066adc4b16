#include "ui/lessons/paper.h"

#include "core/base/strings.h"
#include "core/base/version.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/figures/figure_renderer.h"
#include "ui/figures/fonts.h"
#include "ui/figures/rich_text.h"

#include <QBuffer>
#include <QImage>
#include <QLocale>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <numeric>

namespace icl::ui {
namespace {

/// Lengths are in half points, as in an exported figure, since fonts are sized in whole units.
constexpr int paperResolution = 144;
constexpr double paperMargin = 96;
constexpr double blockGap = 9;
constexpr double sectionGap = 26;
constexpr double columnGap = 24;
constexpr double writingHeight = 44;

QFont paperFont(Paper::Type type) {
    using Type = Paper::Type;
    QFont font = theme::printFont(type == Type::Title     ? 36
                                  : type == Type::Heading ? 24
                                  : type == Type::Remark  ? 17
                                                          : 20);
    font.setBold(type != Type::Body && type != Type::Remark);
    return font;
}

void drawWritingLine(QPainter& painter, double left, double right, double y) {
    painter.setPen(QPen(theme::light().quiet, 0.7));
    painter.drawLine(QLineF(left, y, right, y));
}

FigureStyle paperStyle(bool withCaption) {
    return {theme::printFont(16), true, withCaption};
}

bool isSquare(const Figure& figure) {
    return (figure.heat && figure.y.reversed) ||
           figure.aspect.value_or(figure.equalScales ? 1 : 0) > 0.7;
}

/// Returns the least height at which all of a figure shows, from a flat one up, or else 0.
double fittingHeight(const Figure& figure, double width, const FigureStyle& style) {
    const double natural = FigureRenderer::naturalHeight(width, figure, style);
    // A flatter plot lets two steps share a page.
    const double least = figure.isPlot() && !isSquare(figure)
                             ? std::min(natural, style.caption ? 315.0 : 290.0)
                             : natural;
    QImage scrap(1, 1, QImage::Format_RGB32);
    for (const double height : {least, natural, 1.3 * natural, 2 * natural}) {
        QPainter painter(&scrap);
        if (FigureRenderer().draw(painter, {width, height}, figure, style))
            return height;
    }
    return 0;
}

} // namespace

PaperSize localPaper() {
    const QLocale::Territory region = QLocale::system().territory();
    return region == QLocale::UnitedStates || region == QLocale::Canada || region == QLocale::Mexico
               ? PaperSize::Letter
               : PaperSize::A4;
}

Paper::Paper(PaperSize size)
    : points_(QPageSize::sizePoints(size == PaperSize::A4 ? QPageSize::A4 : QPageSize::Letter)),
      room_(QRectF({}, QSizeF(points_) * paperResolution / 72)
                .adjusted(paperMargin, 0.8 * paperMargin, -paperMargin, -paperMargin)) {
    startSection();
}

void Paper::startSection() {
    sections_.emplace_back(1);
}

void Paper::startPart() {
    sections_.back().emplace_back();
}

void Paper::add(double height, std::function<void(QPainter&)> draw) {
    // What is taller than a page is drawn smaller, and never cut off.
    const double scale = std::min(1.0, (room_.height() - blockGap) / height);
    sections_.back().back().push_back(
        {scale * height + blockGap, [scale, draw = std::move(draw)](QPainter& painter) {
             painter.scale(scale, scale);
             draw(painter);
         }});
}

void Paper::addText(const Text& text, Type type) {
    if (text.empty())
        return;
    texts_.push_back(text);
    const RichText lines(text, paperFont(type), room_.width());
    add(lines.height(), [lines, type](QPainter& painter) {
        lines.draw(painter, {}, Qt::AlignLeft,
                   type == Type::Remark ? theme::light().quiet : theme::light().ink);
    });
}

void Paper::addChoice(const Text& text, bool isTicked) {
    constexpr double indent = 40;
    texts_.push_back(text);
    const RichText lines(text, paperFont(isTicked ? Type::Strong : Type::Body),
                         room_.width() - indent);
    add(lines.height() - 3, [lines, isTicked](QPainter& painter) {
        painter.setPen(QPen(theme::light().ink, 1.2));
        painter.drawRect(QRectF(10, 3, 18, 18));
        painter.setPen(QPen(theme::light().ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (isTicked)
            painter.drawPolyline(QPolygonF({{14, 12}, {18, 17}, {25, 7}}));
        lines.draw(painter, {indent, 0}, Qt::AlignLeft, theme::light().ink);
    });
}

void Paper::addBlanks(const std::vector<Text>& labels) {
    add(writingHeight - blockGap, [labels, width = room_.width()](QPainter& painter) {
        // The first blank takes what the others leave.
        double right = width;
        for (std::size_t index = labels.size(); index-- > 0;) {
            const double left = index == 0 ? 0 : right - 0.3 * width;
            const RichText label(labels[index], paperFont(Type::Body));
            label.draw(painter, {left, writingHeight - 5}, Qt::AlignBottom, theme::light().ink);
            drawWritingLine(painter, left + label.width() + 10, right, writingHeight - blockGap);
            right = left - columnGap;
        }
    });
}

void Paper::addRuledLines(int count) {
    add(count * writingHeight - blockGap, [count, width = room_.width()](QPainter& painter) {
        for (int line = 1; line <= count; ++line)
            drawWritingLine(painter, 0, width, line * writingHeight - blockGap);
    });
}

bool Paper::addRow(const std::vector<const Figure*>& row, double width, bool withCaptions) {
    const FigureStyle style = paperStyle(withCaptions);
    double height = 0;
    for (const Figure* figure : row) {
        const double own = fittingHeight(*figure, width, style);
        if (own == 0)
            return false;
        height = std::max(height, own);
    }
    add(height, [row, style, size = QSizeF(width, height)](QPainter& painter) {
        for (const Figure* figure : row) {
            painter.save();
            FigureRenderer().draw(painter, size, *figure, style);
            painter.restore();
            painter.translate(size.width() + columnGap, 0);
        }
    });
    return true;
}

void Paper::addFigures(const std::vector<const Figure*>& figures, bool withCaptions) {
    const double half = (room_.width() - columnGap) / 2;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure* const figure = figures[index];
        if (index > 0)
            startPart();
        if (index + 1 < figures.size() && figure->isPlot() && figures[index + 1]->isPlot() &&
            addRow({figure, figures[index + 1]}, half, withCaptions)) {
            ++index;
            continue;
        }
        // A square plot would fill the page at its full width.
        if (!(isSquare(*figure) && addRow({figure}, half, withCaptions)) &&
            !addRow({figure}, room_.width(), withCaptions))
            throw InputError(
                Text::tr("“%1” does not fit on the paper. Leave it out of the step's figures.")
                    .arg(figure->title));
    }
    for (const Figure* figure : figures) {
        for (const Text& notice : missingFontNotices(*figure))
            figureNotices_.add(notice);
    }
}

std::vector<Paper::Page> Paper::pages() const {
    static const Block gap{sectionGap, [](QPainter&) {}};
    const auto withPart = [](double sum, const Part& part) {
        return std::accumulate(part.begin(), part.end(), sum,
                               [](double own, const Block& block) { return own + block.height; });
    };
    std::vector<Page> all(1);
    double used = 0;
    const auto makeRoom = [&](double height) {
        if (used > 0 && used + height > room_.height() && height <= room_.height()) {
            all.emplace_back();
            used = 0;
        }
    };
    const auto place = [&](const Block& block) {
        all.back().push_back(&block);
        used += block.height;
    };
    for (const Section& section : sections_) {
        // The title does not stay alone on its page for the sake of a whole first step.
        if (&section - sections_.data() > 1)
            makeRoom(std::accumulate(section.begin(), section.end(), 0.0, withPart));
        for (const Part& part : section) {
            makeRoom(withPart(0, part));
            for (const Block& block : part) {
                makeRoom(block.height);
                place(block);
            }
        }
        place(gap);
    }
    return all;
}

void Paper::drawFoot(QPainter& painter, const Text& title, Count page, Count pages) const {
    const QFont font = paperFont(Type::Remark);
    const double y = room_.bottom() + 16;
    const RichText number(Text::tr("Page %1 of %2").arg(page).arg(pages), font);
    number.draw(painter, {room_.right(), y}, Qt::AlignRight, theme::light().quiet);
    RichText(excerpt(toPlain(title).toStdString(), 100), font,
             room_.width() - number.width() - columnGap)
        .draw(painter, {room_.left(), y}, Qt::AlignLeft, theme::light().quiet);
}

std::string Paper::toPdf(const Text& title) const {
    const std::vector<Page> all = pages();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(paperResolution);
    writer.setPageSize(QPageSize(points_));
    writer.setPageMargins({});
    writer.setTitle(toPlain(title));
    writer.setCreator(QString::fromStdString("ICL Lab " + version()));
    QPainter painter(&writer);
    Count number = 0;
    for (const Page& page : all) {
        if (++number > 1)
            writer.newPage();
        QPointF corner = room_.topLeft();
        for (const Block* block : page) {
            painter.save();
            painter.translate(corner);
            block->draw(painter);
            painter.restore();
            corner.ry() += block->height;
        }
        drawFoot(painter, title, number, std::ssize(all));
    }
    painter.end();
    return buffer.data().toStdString();
}

std::vector<Text> Paper::notices() const {
    NoticeSet all = figureNotices_;
    for (const Text& notice : missingFontNotices(texts_))
        all.add(notice);
    return all.all();
}

} // namespace icl::ui
