#include "ui/window/top_bar.h"

#include <QBoxLayout>
#include <QEvent>

namespace icl::ui {

TopBar::TopBar(QWidget* heading, QWidget* parent)
    : QWidget(parent), heading_(heading), whole_(new QHBoxLayout(this)), buttons_(new QHBoxLayout) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    whole_->setContentsMargins(0, 0, 0, 0);
    whole_->setSpacing(6);
    whole_->addWidget(heading, 1);
    whole_->addLayout(buttons_);
    whole_->setAlignment(buttons_, Qt::AlignRight);
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        constexpr int roomyWindow = 1200;
        const bool mayWrap = window()->width() >= roomyWindow;
        int needed = heading_->sizeHint().width();
        for (int index = 0; index < buttons_->count(); ++index) {
            QWidget* const button = buttons_->itemAt(index)->widget();
            needed += whole_->spacing() + button->sizeHint().width();
            button->setVisible(mayWrap || needed <= width());
        }
        whole_->setDirection(mayWrap && needed > width() ? QBoxLayout::TopToBottom
                                                         : QBoxLayout::LeftToRight);
    }
    return QWidget::event(event);
}

} // namespace icl::ui
