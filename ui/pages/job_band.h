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
    JobBand(LiveRun& run, Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    LiveRun& run_;
    MessageLabel* text_;
    QPushButton* button_;
    QPushButton* back_;
    bool wasPressed_ = false;
};

} // namespace icl::ui
