#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace icl::ui {

/// Numbers from 0 to 1, as bars to drag. Left and Right choose a bar; Up and Down move it.
class DragBars : public QWidget {
    Q_OBJECT

public:
    DragBars(Document& document, int height, QWidget* parent = nullptr);

    std::size_t selected() const { return values_.size() - 1 - fromEnd_; }
    double selectedValue() const { return values_[selected()]; }
    void setSelectedValue(double value);
    virtual Text nameOf(std::size_t index) const = 0;
    /// Returns where the top of a bar would be at `value`.
    QPointF pointOf(std::size_t index, double value) const;

signals:
    void selectionChanged();

protected:
    /// Puts into the document what comes of moving one of `values` to `value`.
    virtual void commit(std::vector<double> values, std::size_t index, double value) = 0;
    virtual QColor colourOf(std::size_t index) const = 0;
    /// There must be at least one.
    void setValues(std::vector<double> values);
    std::size_t count() const { return values_.size(); }
    Document& document() const { return document_; }
    QRectF plot() const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void select(double index);
    void drawNames(QPainter& painter) const;

    Document& document_;
    std::vector<double> values_{0};
    /// These were the values when the drag began, so their proportions survive a drag to the top.
    std::vector<double> dragged_;
    std::size_t fromEnd_ = 0; ///< Counting from the end keeps the query selected as n changes.
};

} // namespace icl::ui
