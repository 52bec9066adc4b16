#pragma once

#include "ui/state/session.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace icl::ui {

/// Says whether the page is up to date, and offers to cancel work that lasts.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Session& session, QWidget* parent = nullptr);

private:
    void refresh();

    Session& session_;
    QLabel* state_;
    QProgressBar* progress_;
    QToolButton* button_;
    QTimer patience_; ///< runs out once work has lasted long enough to deserve a progress bar
    bool working_ = false;
    bool offersCancel_ = false;
};

} // namespace icl::ui
