#pragma once

#include "core/lab/overlay.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace icl::ui {

class SeriesForm;
class ValueBox;

/// The fields for an author's edits of one figure: its words, its axes and its series.
class EditsForm : public QWidget {
    Q_OBJECT

public:
    EditsForm(const std::vector<Layer>& layers, const FigureEdits& edits,
              QWidget* parent = nullptr);

    void showEdits(const FigureEdits& edits);
    /// Returns what the fields say. Throws an InputError that names a field with a wrong value.
    FigureEdits read() const;

signals:
    void changed();

private:
    struct AxisFields {
        QLineEdit* title = nullptr;
        ValueBox* low = nullptr;
        ValueBox* high = nullptr;
        QCheckBox* log = nullptr;
    };

    QLineEdit* makeWords(const QString& name, const QString& label);
    AxisFields addAxis(QFormLayout& form, const QString& id, const QString& heading,
                       const Axis& axis);
    static void showAxis(const AxisFields& fields, const Axis& axis, const AxisEdits& edits);
    static AxisEdits read(const AxisFields& fields, const Axis& axis);

    Figure figure_; ///< It has only its words and its axes.
    QLineEdit* title_;
    QLineEdit* caption_;
    QLineEdit* barTitle_ = nullptr;
    QCheckBox* legend_ = nullptr;
    AxisFields x_;
    AxisFields y_;
    SeriesForm* series_ = nullptr;
};

} // namespace icl::ui
