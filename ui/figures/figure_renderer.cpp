#include "ui/figures/figure_renderer.h"

#include "ui/figures/diagram_marks.h"
#include "ui/figures/marks.h"
#include "ui/figures/table_layout.h"

#include <QPainter>

namespace icl::ui {
namespace {

/// The title and caption, and the room that they leave.
struct Heading {
    Heading(QSizeF size, const Figure& figure, const FigureStyle& style, double captionScale = 1) {
        const double margin = style.onScreen ? 1 : style.em() / 4;
        room = QRectF({}, size).adjusted(margin, margin, -margin, -margin);
        corner = room.topLeft();
        QFont bold = style.font;
        bold.setBold(true);
        title = RichText(!style.title           ? style.letter
                         : style.letter.empty() ? figure.title
                                                : Text::joined({style.letter, figure.title}, " "),
                         bold, room.width());
        if (style.caption && style.onScreen && !figure.headline.empty()) {
            const QFont large = scaled(bold, 2);
            headline = RichText(figure.headline, large);
            // The widest share sets the room, so that the caption holds still while a slider moves.
            indent = std::max(headline.width(), RichText(Text::percent(0.888), large).width()) +
                     0.6 * style.em();
        }
        if (style.caption)
            caption = RichText(figure.caption,
                               captionScale < 1 ? scaled(style.font, captionScale) : style.font,
                               room.width() - indent);
        if (const double height = title.height() + std::max(caption.height(), headline.height());
            height > 0)
            room.setTop(room.top() + height + 0.4 * style.em());
    }

    void draw(QPainter& painter, const FigureStyle& style) const {
        title.draw(painter, corner, Qt::AlignLeft, style.colours->ink);
        headline.draw(painter, corner + QPointF(0, title.height()), Qt::AlignLeft,
                      style.colours->accent);
        caption.draw(painter, corner + QPointF(indent, title.height()), Qt::AlignLeft,
                     style.colours->quiet);
    }

    LabelSpots spots(const Figure& figure, const FigureStyle& style) const {
        LabelSpots found;
        if (style.title)
            found.push_back({LabelSpot::Kind::Title, figure.title, {corner, title.size()}});
        if (caption.height() > 0)
            found.push_back({LabelSpot::Kind::Caption,
                             figure.caption,
                             {corner + QPointF(indent, title.height()), caption.size()}});
        return found;
    }

    QRectF room;
    QPointF corner;
    RichText title;
    RichText caption;
    RichText headline;
    double indent = 0;
};

bool fitsIn(const QRectF& room, const Figure& figure, const Figure* baseline,
            const FigureStyle& style) {
    return figure.attention ? AttentionLayout(*figure.attention, style, room).fits()
           : figure.diagram ? DiagramLayout(*figure.diagram, style, room).fits()
           : figure.table   ? TableLayout(*figure.table, style, room).fits()
                            : PlotLayout(figure, baseline, style, room).fits();
}

/// On a small screen, a long caption is set smaller before the figure is cut off.
Heading fittingHeading(QSizeF size, const Figure& figure, const Figure* baseline,
                       const FigureStyle& style) {
    Heading heading(size, figure, style);
    const bool isCrowded = style.onScreen && heading.caption.height() > size.height() / 5;
    for (const double scale : {0.85, 0.72}) {
        if (!isCrowded || fitsIn(heading.room, figure, baseline, style))
            break;
        heading = Heading(size, figure, style, scale);
    }
    return heading;
}

} // namespace

bool FigureRenderer::draw(QPainter& painter, QSizeF size, const Figure& figure,
                          const FigureStyle& style, const Figure* baseline) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    const Heading heading = fittingHeading(size, figure, baseline, style);
    heading.draw(painter, style);
    spots_ = heading.spots(figure, style);
    frame_.reset();
    diagram_.reset();
    attention_.reset();
    if (figure.attention) {
        const AttentionLayout& layout = attention_.emplace(*figure.attention, style, heading.room);
        layout.draw(painter, *figure.attention, style);
        return layout.fits();
    }
    if (figure.diagram) {
        const DiagramLayout& layout = diagram_.emplace(*figure.diagram, style, heading.room);
        drawDiagram(painter, *figure.diagram, layout, style);
        return layout.fits();
    }
    if (figure.table) {
        const TableLayout table(*figure.table, style, heading.room);
        table.draw(painter, *figure.table, style);
        return table.fits();
    }

    const PlotLayout layout(figure, baseline, style, heading.room,
                            held_ && toHold_ && size == size_ ? &*toHold_ : nullptr);
    size_ = size;
    frame_ = layout.frame();
    toHold_ = layout.frameToHold();
    const Canvas canvas{painter, layout.frame(), style};
    drawHeatMap(canvas, figure);
    drawBars(canvas, figure, false);
    if (baseline != nullptr) {
        drawBars(canvas, *baseline, true);
        drawPoints(canvas, *baseline, true);
    }
    chart_.draw(painter, figure, baseline, layout, style);
    drawPoints(canvas, figure, false);
    drawNotes(canvas, figure);
    layout.draw(painter, figure, style);
    const LabelSpots around = layout.spots(figure, style);
    spots_.insert(spots_.end(), around.begin(), around.end());
    return layout.fits();
}

void FigureRenderer::holdWithin(const Frame& frame, QSizeF size) {
    held_ = true;
    toHold_ = frame;
    size_ = size;
}

std::optional<QRectF> FigureRenderer::areaOf(QSizeF size, const Figure& figure,
                                             const FigureStyle& style, const Frame* within) {
    const QRectF room = Heading(size, figure, style).room;
    if (!figure.isPlot())
        return fitsIn(room, figure, nullptr, style) ? std::optional(room) : std::nullopt;
    const PlotLayout layout(figure, nullptr, style, room, within);
    return layout.fits() ? std::optional(layout.frame().area) : std::nullopt;
}

double FigureRenderer::naturalHeight(double width, const Figure& figure, const FigureStyle& style) {
    const QSizeF roomy(width, 8 * width);
    const Heading heading(roomy, figure, style);
    const double around = roomy.height() - heading.room.height();
    if (figure.attention)
        return around + AttentionLayout(*figure.attention, style, heading.room).height() +
               style.em();
    if (figure.diagram)
        return around + DiagramLayout(*figure.diagram, style, heading.room).height() +
               2 * style.em();
    if (figure.table)
        return around + TableLayout(*figure.table, style, heading.room).height() + 2 * style.em();
    // A matrix gets square cells. Other plots get a landscape shape that flattens as it widens.
    const bool isMatrix = figure.heat && figure.y.reversed;
    // The page grows with a long legend, so that every series has its key.
    const Frame whole{heading.room, AxisMap::fit(figure, nullptr, Qt::Horizontal),
                      AxisMap::fit(figure, nullptr, Qt::Vertical)};
    const double legend =
        Legend(figure, whole, false, style, {heading.room.width(), INFINITY}).height();
    const QRectF trial(heading.room.topLeft(),
                       QSizeF(heading.room.width(), std::max(2 * width, width + legend)));
    const QRectF area = PlotLayout(figure, nullptr, style, trial).frame().area;
    const double plot = isMatrix || legend > width / 2 ? area.width()
                                                       : std::min(0.62 * width - 2 * style.em(),
                                                                  0.25 * width + 10 * style.em());
    return around + trial.height() - area.height() +
           (figure.aspect ? std::max(*figure.aspect * area.width(), 3 * style.em())
                          : std::max(plot, 6 * style.em()));
}

} // namespace icl::ui
