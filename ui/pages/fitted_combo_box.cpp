#include "ui/pages/fitted_combo_box.h"

#include "ui/base/theme.h"
#include "ui/controls/parts.h"

#include <QAbstractItemView>
#include <QStyleOptionComboBox>
#include <QStylePainter>

#include <algorithm>

namespace icl::ui {

FittedComboBox::FittedComboBox(const QString& name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMaxVisibleItems(20);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    ignoreStrayWheel(this);
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

QSize FittedComboBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(currentText()) + theme::pixels(33),
            QComboBox::sizeHint().height()};
}

QSize FittedComboBox::minimumSizeHint() const {
    const QSize whole = sizeHint();
    return {std::min(whole.width(), theme::pixels(110)), whole.height()};
}

void FittedComboBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + theme::pixels(24));
    QComboBox::showPopup();
}

void FittedComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    // A box that is squeezed says so, where Qt would cut a letter in half.
    if (width() < sizeHint().width())
        option.currentText =
            fontMetrics().elidedText(currentText(), Qt::ElideMiddle, width() - theme::pixels(33));
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace icl::ui
