#include "ui/figures/diagram_marks.h"

#include <QPainter>

#include <array>

namespace icl::ui {
namespace {

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const Diagram& diagram, const FigureStyle& style, double em)
        : painter_(painter), diagram_(diagram), style_(style), colours_(*style.colours), em_(em) {
        for (const Diagram::Block& block : diagram.blocks) {
            for (const double weight : block.matrix)
                reach_ = std::max(reach_, std::abs(weight));
        }
    }

    void draw(const DiagramLayout::Item& item) {
        using Kind = DiagramPart::Kind;
        const DiagramPart& part = item.part;
        if (item.isRule)
            painter_.fillRect(item.box, colours_.rule);
        else if (part.kind == Kind::Word)
            drawWord(item.box, diagram_.rows[part.group].words[part.index]);
        else if (part.kind == Kind::Prediction && diagram_.prediction)
            drawWord(item.box, *diagram_.prediction);
        else if (item.topic)
            drawWord(item.box, {.topic = *item.topic});
        else if (part.index != DiagramPart::all && part.kind >= Kind::Attention)
            drawNumbers(item);

        const bool isQuiet = part.kind == Kind::Label && !item.topic;
        const double x = item.align == Qt::AlignHCenter ? item.box.center().x()
                         : item.align == Qt::AlignRight ? item.box.right()
                                                        : item.box.left();
        const double y = item.box.center().y();
        const bool hasGloss = item.gloss.width() > 0;
        item.text.draw(painter_, {x, y - (hasGloss ? 0.45 * em_ : 0)},
                       item.align | Qt::AlignVCenter,
                       item.verdict ? (*item.verdict ? colours_.good : colours_.bad)
                       : isQuiet    ? colours_.quiet
                                    : colours_.ink);
        if (hasGloss)
            item.gloss.draw(painter_, {x, y + 0.58 * em_}, item.align | Qt::AlignVCenter,
                            colours_.ink);
    }

private:
    void drawWord(const QRectF& box, const Diagram::Word& word) {
        const QColor hue = theme::Palette::topic(word.topic);
        painter_.setBrush(word.masked ? colours_.paper : colours_.tint(hue));
        painter_.setPen(word.marked   ? QPen(colours_.ink, em_ / 7)
                        : word.masked ? QPen(colours_.quiet, style_.hairline(), Qt::DashLine)
                                      : QPen(Qt::NoPen));
        painter_.drawRoundedRect(box, em_ / 4, em_ / 4);
        if (!word.masked)
            drawBands(box, word.topic);
        if (word.answer && !word.masked)
            painter_.fillRect(QRectF(box.left() + em_ / 5, box.bottom() - em_ / 7,
                                     box.width() - 2 * em_ / 5, em_ / 7),
                              colours_.ink);
    }

    /// Topics past the palette's end are told apart by bands, one for each further digit.
    void drawBands(const QRectF& box, int topic) {
        constexpr int hues = theme::Palette::topicHues;
        const double width = std::min(em_ / 4, box.width() / 2);
        const std::array bands{box.adjusted(0, 0, width - box.width(), 0),
                               box.adjusted(box.width() - width, 0, 0, 0),
                               box.adjusted(0, 0, 0, -0.85 * box.height())};
        for (const QRectF& band : bands) {
            if (topic < hues)
                return;
            topic = topic / hues - 1;
            painter_.fillRect(band, theme::Palette::topic(topic));
        }
    }

    void drawNumbers(const DiagramLayout::Item& item) {
        const DiagramPart& part = item.part;
        if (part.kind == DiagramPart::Kind::Attention) {
            const Diagram::Row& row = diagram_.rows[part.group];
            const QRectF track =
                item.box.adjusted(0, em_ / 4, -item.text.width() - em_ / 3, -em_ / 4);
            drawBar(track, row.attention.value_or(0), {0, 1},
                    colours_.of({.hue = row.number == 0 ? Hue::Orange : Hue::Blue}));
            return;
        }
        const Diagram::Block& block = diagram_.blocks[part.group];
        if (part.kind == DiagramPart::Kind::Weight)
            return drawWeights(item.box,
                               std::span(block.matrix)
                                   .subspan(part.index * block.names.size(), block.names.size()));

        const bool isScore = part.kind == DiagramPart::Kind::Score;
        const std::vector<double>& values = isScore ? block.scores : block.mean;
        // The scale moves in steps, so that a small change shows as a bar's own.
        const auto [least, most] = std::minmax_element(values.begin(), values.end());
        const Interval scale{std::min(0.0, std::floor(*least * 20) / 20),
                             std::max(0.1, std::ceil(*most * 10) / 10)};
        const QColor colour = part.index == 0   ? colours_.rule
                              : part.group == 0 ? theme::Palette::topic(part.index - 1)
                                                : colours_.of({.hue = Hue::Grey});
        const double inset = item.box.height() > 4 ? item.box.height() / 8 : 0;
        const QRectF bar =
            drawBar(item.box.adjusted(0, inset, 0, -inset), values[part.index], scale, colour);
        if (isScore && part.index == block.winner) {
            painter_.setPen(
                QPen(colours_.ink, em_ / 8, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(bar);
        }
    }

    QRectF drawBar(const QRectF& track, double value, const Interval& scale, const QColor& colour) {
        const auto x = [&](double at) {
            return track.left() + track.width() * (at - scale.low) / (scale.high - scale.low);
        };
        const QRectF bar =
            QRectF(QPointF(x(0), track.top()), QPointF(x(value), track.bottom())).normalized();
        painter_.fillRect(track, theme::mix(colours_.rule, colours_.paper, 0.7));
        painter_.fillRect(bar, colour);
        return bar;
    }

    void drawWeights(const QRectF& box, std::span<const double> weights) {
        const double width = box.width() / static_cast<double>(weights.size());
        painter_.setRenderHint(QPainter::Antialiasing, false);
        // Neighbours of one colour are drawn as one, since most of a large block is alike.
        for (std::size_t first = 0, end = 0; first < weights.size(); first = end) {
            const auto level = [&](std::size_t column) {
                return std::round(24 * weights[column] / reach_);
            };
            while (end < weights.size() && level(end) == level(first))
                ++end;
            painter_.fillRect(QRectF(box.left() + static_cast<double>(first) * width, box.top(),
                                     static_cast<double>(end - first) * width, box.height()),
                              colours_.heat(0.5 + level(first) / 48, true));
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    QPainter& painter_;
    const Diagram& diagram_;
    const FigureStyle& style_;
    const theme::Palette& colours_;
    double em_;
    double reach_ = 1e-9;
};

} // namespace

void drawDiagram(QPainter& painter, const Diagram& diagram, const DiagramLayout& layout,
                 const FigureStyle& style) {
    DiagramPainter marks(painter, diagram, style, layout.em());
    for (const DiagramLayout::Item& item : layout.items())
        marks.draw(item);
}

} // namespace icl::ui
