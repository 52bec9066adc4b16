#pragma once

#include "ui/export/sheet.h"

#include <QLabel>
#include <QTimer>

class QLineEdit;

namespace icl::ui {

class MessageLabel;

/// Shows a sheet exactly as it will be saved. A click on any of its labels rewords that in place.
class SheetPreview : public QLabel {
    Q_OBJECT

public:
    explicit SheetPreview(QWidget* parent = nullptr);

    /// Throws an InputError, and keeps the last picture, if the sheet cannot be drawn.
    void showSheet(const Sheet& sheet);
    void showMessage(const Text& message);
    /// Returns the labels, in this widget's coordinates.
    LabelSpots spots() const;

signals:
    /// It needs its sheet again, for another size.
    void outgrown();
    void panelClicked(std::size_t panel);
    /// A shared legend entry has a spot for each of its series.
    void reworded(const icl::ui::LabelSpots& spots, const std::string& words);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    LabelSpots spotsAt(QPointF point) const;
    void finishRewording();

    LabelSpots spots_; ///< These are in the picture's own pixels.
    LabelSpots rewording_;
    QRectF pointed_;
    QLineEdit* words_;
    MessageLabel* refusal_;
    QTimer resizing_;
};

/// Puts an author's words in the place of a label.
void reword(FigureEdits& edits, const LabelSpot& spot, const std::string& words);
/// Returns a text such as "3.25 × 2 in, or 8.26 × 5.08 cm".
Text sizeTitle(QSizeF inches);

} // namespace icl::ui
