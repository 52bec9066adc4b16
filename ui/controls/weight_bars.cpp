#include "ui/controls/weight_bars.h"

#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/worlds/topics/weights.h"
#include "core/worlds/topics/world.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/figures/rich_text.h"

#include <QPainter>

namespace icl::ui {

WeightBars::WeightBars(Document& document, QWidget* parent) : DragBars(document, 96, parent) {
    const auto refresh = [this, &document] { setValues(positionWeights(document.settings())); };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

void WeightBars::setSafeWeightShown(bool shown) {
    showsSafeWeight_ = shown;
    update();
}

Text WeightBars::nameOf(std::size_t index) const {
    return index + 1 == count() ? Text::tr("query")
                                : Text::formula("$a_{" + std::to_string(index + 1) + "}$");
}

QColor WeightBars::colourOf(std::size_t index) const {
    return theme::current().of({.hue = index + 1 == count() ? Hue::Orange : Hue::Blue});
}

void WeightBars::commit(std::vector<double> values, std::size_t index, double value) {
    std::vector<double> changed = weights::withWeight(std::move(values), index, value);
    // Twelve digits keep a copied command short, where 1 − 0.55 would print as 0.44999999999999996.
    for (double& weight : changed)
        weight = QString::number(weight, 'g', 12).toDouble();
    document().set("weights", changed);
}

void WeightBars::paintEvent(QPaintEvent* event) {
    DragBars::paintEvent(event);
    QPainter painter(this);
    const QRectF area = plot();
    const QFont small = scaled(font(), 0.9);
    const Settings& settings = document().settings();
    const Language language{.classes = settings.integer("classes"),
                            .coherence = settings.real("coherence")};
    if (showsSafeWeight_ && language.keepsItsClass() && count() > 1) {
        const double safe = weights::classSafe(settings.real("answer_fraction"));
        const double y = pointOf(0, safe).y();
        painter.setPen(QPen(theme::current().ink, 1, Qt::DotLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        const RichText label(Text::tr("class safe above %1").arg(Text::fixed(safe, 2)), small);
        const QRectF box({area.left(), y > label.height() + 1 ? y - label.height() - 1 : y + 2},
                         label.size());
        QColor backing = theme::current().paper;
        backing.setAlpha(215);
        painter.fillRect(box.adjusted(0, 0, 4, 0), backing);
        label.draw(painter, box.topLeft() + QPointF(2, 0), Qt::AlignLeft, theme::current().quiet);
    }
}

} // namespace icl::ui
