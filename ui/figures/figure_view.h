#pragma once

#include "ui/figures/figure_renderer.h"
#include "ui/figures/readout.h"

#include <QPixmap>
#include <QTimer>
#include <QWidget>

namespace icl::ui {

using FigurePtr = std::shared_ptr<const Figure>;

/// A figure on screen. Hovering, or the arrow keys, read off values.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    void setFigure(FigurePtr figure, FigurePtr baseline = {});
    /// Lays the figure out again, as a new font needs.
    void refresh();
    const FigurePtr& figure() const { return figure_; }
    const FigurePtr& baseline() const { return baseline_; }
    const std::optional<Frame>& frame() const { return renderer_.frame(); }
    const std::optional<DiagramLayout>& diagram() const { return renderer_.diagram(); }
    const std::optional<AttentionLayout>& attention() const { return renderer_.attention(); }
    const std::optional<Readout>& readout() const { return readout_; }

    /// This shows below the figure, if it has characters that no font has.
    const Text& fontNotice() const { return fontNotice_; }

    /// A stale figure is dimmed, unless its successor comes quickly enough to seem immediate.
    void setStale(bool stale);
    bool isDimmed() const { return dimmed_; }
    /// The message lies over the figure, to say why there is none or why it is out of date.
    void setMessage(const Text& message);
    void setHeld(bool held);
    void setCaptionShown(bool shown);

    /// Returns pixels. Type grows with its room, so that a projection reads from the back row.
    static int typeSize(const QWidget& room);
    QSize minimumSizeHint() const override { return {240, 150}; }

    FigureStyle figureStyle() const;

signals:
    /// A new figure has been painted.
    void redrawn();
    void keyboardFocusChanged(bool hasIt);
    void tagClicked(qint64 tag);
    /// A click on a head asks for this value of that parameter.
    void settingWanted(const std::string& key, const std::string& value);
    /// A word or an example of a prompt was clicked.
    void editWanted(const icl::Diagram& diagram, const icl::ui::DiagramPart& part, QPoint where);
    /// Examples go by their numbers, and 0 is the query.
    void exampleDropped(int example, int other);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void redraw();
    void readUnder(QPointF pointer);
    /// Draws an attention view again for the token or head of the readout.
    void followPointer();
    void activate();
    void drawReadout(QPainter& painter, const Readout& readout) const;
    void drawBox(QPainter& painter, const Text& text, std::optional<QRectF> beside) const;

    FigureRenderer renderer_;
    FigurePtr figure_;
    FigurePtr baseline_;
    Text message_;
    Text fontNotice_;
    QPixmap picture_;
    bool outdated_ = true;
    bool held_ = false;
    bool dimmed_ = false;
    QTimer dimTimer_;
    std::optional<Readout> readout_;
    std::optional<int> pointedToken_; ///< It stays when the pointer moves on to a head.
    std::optional<std::size_t> pointedHead_;
    std::optional<int> draggedRow_;
    /// This is the keyboard's lane and place among the figure's stops.
    std::optional<QPoint> stop_;
    bool showsCaption_ = true;
};

} // namespace icl::ui
