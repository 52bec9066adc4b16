#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace icl::ui {

/// The a_i: their bars, the rule that shapes them, and a box for the chosen bar's exact value.
class WeightsControl : public QWidget {
    Q_OBJECT

public:
    explicit WeightsControl(Document& document, QWidget* parent = nullptr);
};

} // namespace icl::ui
