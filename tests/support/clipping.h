#pragma once

#include "tests/support/window.h"
#include "ui/figures/figure_renderer.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPaintEngine>
#include <QPainter>
#include <QScrollArea>

namespace icl::test {

/// A device that only notes where text is drawn.
class TextSpy : public QPaintDevice, public QPaintEngine {
public:
    TextSpy() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return self_; }
    int metric(PaintDeviceMetric metric) const override {
        return metric == PdmDevicePixelRatio         ? 1
               : metric == PdmDevicePixelRatioScaled ? 0x10000
               : metric <= PdmHeight                 ? 9000
                                                     : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& point, const QTextItem& item) override {
        const double size = item.font().pixelSize();
        const QRectF box(point.x(), point.y() - 0.7 * size, item.width(), 0.7 * size);
        texts.emplace_back(item.text(),
                           painter()->transform().mapRect(box.adjusted(0.6, 0, -0.6, 0)));
    }

    std::vector<std::pair<QString, QRectF>> texts;

private:
    QPaintEngine* self_ = this;
};

/// Returns the first text that leaves a drawing or touches another, if any does.
inline QString faultyText(QSizeF size, const std::function<bool(QPainter&)>& draw) {
    TextSpy spy;
    QPainter painter(&spy);
    if (!draw(painter) || spy.texts.empty())
        return "nothing fits";
    for (auto text = spy.texts.begin(); text != spy.texts.end(); ++text) {
        if (!QRectF({}, size).contains(text->second))
            return text->first + " is clipped";
        for (auto other = spy.texts.begin(); other != text; ++other) {
            if (other->second.intersects(text->second))
                return text->first + " overlaps " + other->first;
        }
    }
    return {};
}

inline QString faultyText(const Figure& figure, QSizeF size, const ui::FigureStyle& style) {
    return faultyText(size, [&](QPainter& painter) {
        return ui::FigureRenderer().draw(painter, size, figure, style);
    });
}

/// Returns the first visible text that has less room than it needs, if any has.
inline QString clippedIn(Lab& lab, QSize window = {1366, 700}) {
    lab.grab();
    QCoreApplication::processEvents(); // Type follows the size, and the layout then follows the
                                       // type.
    for (QWidget* widget : lab.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        if (const auto* view = qobject_cast<ui::FigureView*>(widget);
            view != nullptr && view->figure()) {
            if (const QString fault =
                    faultyText(*view->figure(), view->size(), view->figureStyle());
                !fault.isEmpty())
                return qt(view->figure()->id) + ": " + fault;
        }
        const auto* const label = qobject_cast<QLabel*>(widget);
        const auto* const button = qobject_cast<QAbstractButton*>(widget);
        QString text = label != nullptr    ? label->text()
                       : button != nullptr ? button->text()
                                           : QString();
        const QSize needed = label != nullptr && label->wordWrap()
                                 ? QSize(0, label->heightForWidth(label->width()))
                                 : widget->sizeHint();
        if (!text.isEmpty() &&
            (needed.width() > widget->width() || needed.height() > widget->height()))
            return text;
        if (const auto* scroller = qobject_cast<QScrollArea*>(widget);
            scroller != nullptr && scroller->widget()->width() > scroller->viewport()->width())
            return "what scrolls";
    }
    return lab.size() == window
               ? ""
               : QString("the window, at %1 by %2").arg(lab.width()).arg(lab.height());
}

} // namespace icl::test
