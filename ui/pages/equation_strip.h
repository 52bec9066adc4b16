#pragma once

#include "core/lab/experiment.h"

#include <QFrame>

class QLabel;

namespace icl::ui {

class MessageLabel;

/// A page's equation, typeset, with what it says and where it is in the paper.
class EquationStrip : public QFrame {
    Q_OBJECT

public:
    explicit EquationStrip(QWidget* parent = nullptr);

    void setEquation(const Equation& equation);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshReading();

    class FormulaView;

    FormulaView* formula_;
    QLabel* reading_;
    MessageLabel* point_;
    Equation equation_;
};

} // namespace icl::ui
