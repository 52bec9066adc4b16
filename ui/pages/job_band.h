#pragma once

#include "ui/state/session.h"

#include <QFrame>

class QPushButton;

namespace icl::ui {

class MessageLabel;

/// Above a job's figures: its cost before it starts, then its progress, and the one button that
/// starts, cancels or resumes it. It is hidden while there is nothing to decide.
class JobBand : public QFrame {
    Q_OBJECT

public:
    explicit JobBand(LiveRun& run, QWidget* parent = nullptr);

private:
    void refresh();

    LiveRun& run_;
    MessageLabel* text_;
    QPushButton* button_;
};

} // namespace icl::ui
