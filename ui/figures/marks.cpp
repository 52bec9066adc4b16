#include "ui/figures/marks.h"

#include "ui/figures/plot_layout.h"

#include <QImage>
#include <QPainter>

#include <map>

namespace icl::ui {
namespace {

bool isBars(const Series& series) {
    return series.kind == Series::Kind::Bars;
}

/// Bars that stand abreast at a place share its width.
struct BarSlot {
    BarSlot(const Figure& figure, const Series& series, double place) {
        double before = 0;
        double all = 0;
        for (const Series& other : figure.series) {
            if (isBars(other) && !other.x.empty() &&
                (!figure.barsStandAlone ||
                 std::find(other.x.begin(), other.x.end(), place) != other.x.end())) {
                before += &other < &series ? 1 : 0;
                ++all;
            }
        }
        width = 0.8 / std::max(1.0, all);
        centre = place - 0.4 + (before + 0.5) * width;
    }

    double width = 0;
    double centre = 0;
};

/// Paints a marker once per colour and then copies it, which is far quicker for a large cloud.
class Stamps {
public:
    Stamps(QPainter& painter, const Look& look, const QColor& ink, double radius)
        : painter_(painter), look_(look), ink_(ink), radius_(radius),
          ratio_(painter.device()->devicePixelRatioF()),
          side_(2 * static_cast<int>(std::ceil(1.7 * radius * ratio_))) {}

    void draw(QPointF centre, const QColor& colour) {
        const QPointF middle = QPointF(side_, side_) / (2 * ratio_);
        QImage& stamp = stamps_[colour.rgb()];
        if (stamp.isNull()) {
            stamp = QImage(side_, side_, QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio_);
            stamp.fill(Qt::transparent);
            QPainter stamper(&stamp);
            stamper.setRenderHint(QPainter::Antialiasing);
            drawMarker(stamper, look_, middle, radius_, colour, ink_);
        }
        painter_.drawImage(centre - middle, stamp);
    }

private:
    QPainter& painter_;
    Look look_;
    QColor ink_;
    double radius_;
    double ratio_;
    int side_;
    std::map<QRgb, QImage> stamps_;
};

void drawErrorBars(const Canvas& canvas, const Figure& figure, const Series& series) {
    const Frame& frame = canvas.frame;
    const double em = canvas.style.em();
    const double cap =
        isBars(series) && !series.x.empty()
            ? std::min(em / 5, BarSlot(figure, series, series.x[0]).width * frame.area.width() /
                                   (frame.x.high - frame.x.low) / 3)
            : em / 5;
    canvas.painter.setPen(
        QPen(isBars(series) ? canvas.style.colours->ink : canvas.style.colours->of(series.look),
             std::min(canvas.style.hairline(), cap), Qt::SolidLine, Qt::FlatCap));
    for (std::size_t index = 0; index < series.low.size(); ++index) {
        // A line has a band, except at a point with no neighbour to join.
        const auto joins = [&](std::size_t other) {
            return other < series.low.size() && !std::isnan(series.low[other]);
        };
        if (series.kind == Series::Kind::Line && (joins(index - 1) || joins(index + 1)))
            continue;
        const double x = drawnX(figure, series, index);
        const QPointF low = frame.at(x, series.low[index]);
        const QPointF high = frame.at(x, series.high[index]);
        if (std::isnan(low.y() + high.y()) || !frame.contains({low.x(), frame.area.top()}))
            continue;
        if (low.y() - high.y() < canvas.style.hairline())
            continue; // It would be thinner than its own caps.
        canvas.painter.drawLine(frame.clamped(low), frame.clamped(high));
        for (const QPointF end : {low, high}) {
            if (frame.contains(end))
                canvas.painter.drawLine(end - QPointF(cap, 0), end + QPointF(cap, 0));
        }
    }
}

void drawMarkers(const Canvas& canvas, const Figure& figure, const Series& series, bool ghost) {
    const Frame& frame = canvas.frame;
    const double radius = canvas.style.markerRadius(series);
    const QColor own =
        canvas.style.colours->of(ghost ? canvas.style.colours->ghostOf(series.look) : series.look);
    const AxisMap shades = gradientMap(figure.gradient.value_or(Gradient()));
    const bool stamped = canvas.style.onScreen && series.x.size() > 30;
    // Markers on a dense line would hide it.
    const bool dense = series.kind == Series::Kind::Line &&
                       static_cast<double>(series.x.size()) * 2 * radius > frame.area.width();
    // A dense line keeps a few markers where nothing else tells it from another line.
    const bool hasTwin =
        dense && std::any_of(figure.series.begin(), figure.series.end(), [&](const Series& other) {
            return &other != &series && !other.name.empty() &&
                   other.look.dash == series.look.dash && other.look.hue == series.look.hue;
        });
    const std::size_t stride = series.x.size() / 8 + 1;
    const auto turn = static_cast<std::size_t>(&series - figure.series.data());
    const QColor ink = ghost ? canvas.style.colours->rule : canvas.style.colours->ink;
    Stamps stamps(canvas.painter, series.look, ink, radius);
    for (std::size_t index = 0; index < series.x.size(); ++index) {
        const QPointF centre = frame.at(drawnX(figure, series, index), series.y[index]);
        if (isBelowRange(figure, series, series.y[index]) &&
            frame.contains({centre.x(), frame.area.top()}))
            drawBelowRange(canvas.painter, frame.clamped(centre), own, canvas.style);
        if (!frame.contains(centre) || (dense && !(hasTwin && (index + turn) % stride == 0)) ||
            series.look.marker == Marker::None)
            continue;
        QColor colour = own;
        if (!series.shade.empty() && !ghost) {
            const double share = shades.share(series.shade[index]);
            colour = std::isnan(share) ? canvas.style.colours->rule
                                       : canvas.style.colours->shade(std::round(share * 128) / 128);
        }
        if (figure.heat && !ghost)
            drawMarker(canvas.painter, series.look.marker, centre,
                       radius + 1.3 * canvas.style.hairline(), canvas.style.colours->ink);
        if (stamped)
            stamps.draw(centre, colour);
        else
            drawMarker(canvas.painter, series.look, centre, radius, colour, ink);
    }
}

void printValues(const Canvas& canvas, const HeatMap& heat) {
    const QSizeF cell(canvas.frame.area.width() / static_cast<double>(heat.x.size()),
                      canvas.frame.area.height() / static_cast<double>(heat.y.size()));
    const QFont font = scaled(canvas.style.font, 0.85);
    if (cell.height() < font.pixelSize())
        return;
    double largest = 0;
    for (const double value : heat.values)
        largest = std::fmax(largest, std::abs(value));
    const bool isWhole = std::all_of(heat.values.begin(), heat.values.end(),
                                     [](double value) { return value == std::round(value); });
    std::vector<RichText> labels;
    for (const double value : heat.values) {
        labels.emplace_back(!isWhole && largest >= 0.1 && largest < 10
                                ? Text::fixed(value, 2)
                                : Text::number(value, largest < 10 ? 2 : 3),
                            font);
        if (labels.back().width() + 2 > cell.width())
            return;
    }
    for (std::size_t index = 0; index < labels.size(); ++index)
        labels[index].draw(
            canvas.painter,
            canvas.frame.at(heat.x[index % heat.x.size()], heat.y[index / heat.x.size()]),
            Qt::AlignCenter, canvas.style.colours->ink);
}

} // namespace

double drawnX(const Figure& figure, const Series& series, std::size_t index) {
    return isBars(series) ? BarSlot(figure, series, series.x[index]).centre : series.x[index];
}

void drawHeatMap(const Canvas& canvas, const Figure& figure) {
    if (!figure.heat || !figure.gradient)
        return;
    const HeatMap& heat = *figure.heat;
    const Frame& frame = canvas.frame;
    const AxisMap range = gradientMap(*figure.gradient);
    constexpr int levels = 255;
    std::vector<QRgb> colours;
    for (int level = 0; level <= levels; ++level)
        colours.push_back(
            canvas.style.colours->heat(1.0 * level / levels, figure.gradient->diverging).rgb());
    const auto colourOf = [&](std::size_t cell) {
        const double share = range.share(heat.values[cell]);
        return std::isnan(share) ? canvas.style.colours->paper.rgb()
                                 : colours[qRound(std::clamp(share, 0.0, 1.0) * levels)];
    };

    const std::size_t columns = heat.x.size();
    constexpr std::size_t mostVectorCells = 10000;
    if (heat.values.size() > mostVectorCells && !figure.x.categories.empty()) {
        QImage image(static_cast<int>(columns), static_cast<int>(heat.y.size()),
                     QImage::Format_RGB32);
        for (std::size_t cell = 0; cell < heat.values.size(); ++cell)
            image.setPixel(static_cast<int>(cell % columns), static_cast<int>(cell / columns),
                           colourOf(cell));
        // Viewers blur a small bitmap as they enlarge it, so a file gets a large one.
        image = image.transformed(QTransform::fromScale(1, frame.y.reversed ? 1 : -1));
        canvas.painter.drawImage(frame.area,
                                 canvas.style.onScreen ? image : image.scaled(4 * image.size()));
        return;
    }

    const std::vector<double> xEdges = cellEdges(frame.x, heat.x);
    const std::vector<double> yEdges = cellEdges(frame.y, heat.y);
    // Each cell reaches under those that follow it, or a viewer would show seams between them.
    const double lap = canvas.style.onScreen ? 0 : 1;
    const QPointF overlap(lap, frame.y.reversed ? lap : -lap);
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t cell = 0; cell < heat.values.size(); ++cell) {
        const std::size_t column = cell % columns;
        const std::size_t row = cell / columns;
        const QRectF box(
            frame.atShares({xEdges[column], yEdges[row]}),
            frame.clamped(frame.atShares({xEdges[column + 1], yEdges[row + 1]}) + overlap));
        canvas.painter.fillRect(box.normalized(), QColor(colourOf(cell)));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    if (heat.printsValues)
        printValues(canvas, heat);
}

void drawBars(const Canvas& canvas, const Figure& figure, bool ghost) {
    for (const Series& series : figure.series) {
        if (!isBars(series))
            continue;
        canvas.painter.setPen(
            ghost ? QPen(canvas.style.colours->quiet, canvas.style.hairline(), Qt::DashLine)
                  : QPen(Qt::NoPen));
        canvas.painter.setBrush(ghost ? QBrush() : QBrush(canvas.style.barColour(series.look)));
        for (std::size_t index = 0; index < series.x.size(); ++index) {
            const BarSlot slot(figure, series, series.x[index]);
            const double x = slot.centre;
            const double half = slot.width / 2;
            const QRectF bar =
                QRectF(canvas.frame.clamped(canvas.frame.at(x - half, series.y[index])),
                       canvas.frame.clamped(canvas.frame.at(x + half, 0)))
                    .normalized();
            // Among hundreds, a bar would otherwise be too thin to see.
            const double extra = std::max(0.0, canvas.style.hairline() - bar.width() / 2);
            if (bar.width() > 0 && bar.height() > 0)
                canvas.painter.drawRect(bar.adjusted(-extra, 0, extra, 0));
        }
    }
}

void drawPoints(const Canvas& canvas, const Figure& figure, bool ghost) {
    for (const Series& series : figure.series) {
        if (!ghost)
            drawErrorBars(canvas, figure, series);
        drawMarkers(canvas, figure, series, ghost);
    }
}

void drawNotes(const Canvas& canvas, const Figure& figure) {
    const QRectF& area = canvas.frame.area;
    const double em = canvas.style.em();
    std::vector<QRectF> taken;
    // A note gives way to those before it.
    for (const Note& note : figure.notes) {
        const QPointF place = canvas.frame.at(note.x, note.y);
        if (!canvas.frame.contains(place))
            continue;
        const RichText text(note.text, canvas.style.font);
        if (text.width() > 0.6 * area.width())
            continue; // It would hide what it names.
        QRectF box({}, text.size());
        box.moveCenter(place);
        if (note.beside) {
            const double shift = box.width() / 2 + 0.8 * em;
            box.translate(box.right() + shift > area.right() ? -shift : shift, 0);
        }
        box.moveLeft(std::max(area.left(), std::min(box.left(), area.right() - box.width())));
        box.moveTop(std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
        if (std::any_of(taken.begin(), taken.end(),
                        [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        // A backing keeps lines from striking through the words.
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(
            theme::mix(canvas.style.colours->accent, canvas.style.colours->paper, 0.88));
        canvas.painter.drawRoundedRect(box.adjusted(-em / 6, 0, em / 6, 0), em / 5, em / 5);
        text.draw(canvas.painter, box.center(), Qt::AlignCenter, canvas.style.colours->ink);
        taken.push_back(box | QRectF(place - QPointF(em, em) / 2, QSizeF(em, em)));
    }
}

} // namespace icl::ui
