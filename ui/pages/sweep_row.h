#pragma once

#include "ui/pages/sweep_wording.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace icl::ui {

class ValueBox;

/// One line of the sweep's form, which reads as a sentence: "Vary m evenly from 0 to 1 in 5 steps".
class SweepRow : public QWidget {
    Q_OBJECT

public:
    explicit SweepRow(std::size_t index, QWidget* parent = nullptr);

    /// Shows the plan's variation at this row's index. Past the last, it offers a further one.
    void showPlan(const SweepPlan& plan, const Settings& settings);
    /// Returns what the boxes say. Untouched, that is the variation shown, to the letter. Throws an
    /// InputError.
    Variation read() const;
    /// Returns its controls in the order of reading.
    QWidgetList controls() const;

signals:
    /// An empty key drops the row.
    void keyChosen(const std::string& key);
    void edited();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    ValueBox* makeBox(const QString& name, const QString& accessibleName);
    /// Returns a slider that fills in a box.
    QSlider* makeSlider(ValueBox* box);
    void showSliders(const Settings& settings);
    QWidget* makeRange();
    void offerKeys(const SweepPlan& plan);
    void offerChoices();
    Keys tickedChoices() const;
    SweepWording typed() const;
    /// Shows the boxes that the spacing needs, on a second line if the first has no room.
    void arrange();

    std::size_t index_;
    Variation shown_;
    SweepWording wording_;
    QBoxLayout* lines_;
    QLabel* opening_;
    QComboBox* key_;
    QComboBox* spacing_;
    QLabel* listed_;
    ValueBox* from_;
    ValueBox* to_;
    ValueBox* steps_;
    QSlider* fromSlider_;
    QSlider* toSlider_;
    std::vector<double> stops_;
    QWidget* range_;
    ValueBox* list_;
    QToolButton* choices_;
    QLabel* rest_;
};

} // namespace icl::ui
