#pragma once

#include <QComboBox>

namespace icl::ui {

/// A combo box that is as wide as its current item, so that it reads as words of a sentence. Its
/// list is as wide as the longest item.
class FittedComboBox : public QComboBox {
public:
    FittedComboBox(const QString& name, const QString& accessibleName);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace icl::ui
