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

private:
    class FormulaView;

    FormulaView* formula_;
    QLabel* reading_;
    MessageLabel* point_;
};

} // namespace icl::ui
