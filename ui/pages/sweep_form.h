#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLayout;
class QLabel;
class QScrollArea;

namespace icl::ui {

class MessageLabel;
class SweepRow;
class ValueBox;

/// Edits the document's sweep plan, and says how many runs it makes.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(Document& document, QWidget* parent = nullptr);

    /// Stores what the fields say. Returns false, and shows why, if that cannot be run.
    bool commit();

private:
    QLayout* makeQuestion();
    void addRow();
    void refresh();
    void showPlan();
    /// Returns false, and shows why, if there are too many.
    bool showRuns();
    void edit(const std::function<void(SweepPlan&)>& change);

    Document& document_;
    QComboBox* experiment_;
    ValueBox* seeds_;
    QLabel* runs_;
    QScrollArea* scroller_;
    QCheckBox* asks_ = nullptr;
    QComboBox* direction_ = nullptr;
    ValueBox* level_ = nullptr;
    MessageLabel* error_;
    std::vector<SweepRow*> rows_;
    SweepPlan shown_;
};

} // namespace icl::ui
