#pragma once

#include <QWidget>

class QBoxLayout;

namespace icl::ui {

/// The heading and the buttons. Buttons that do not fit beside the heading go below it. Only in a
/// small window, which has no height to spare, do the last ones give way; the Run menu has them.
class TopBar : public QWidget {
public:
    explicit TopBar(QWidget* heading, QWidget* parent = nullptr);

    QBoxLayout& buttons() { return *buttons_; }

protected:
    bool event(QEvent* event) override;

private:
    QWidget* heading_;
    QBoxLayout* whole_;
    QBoxLayout* buttons_;
};

} // namespace icl::ui
