#pragma once

#include "core/lab/export_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace icl::ui {

class ValueBox;

/// The fields for the size of an export, and for whether it has its title and caption.
class SizeForm : public QWidget {
    Q_OBJECT

public:
    explicit SizeForm(QWidget* parent = nullptr);

    void showOptions(const ExportOptions& options);
    /// Returns `options` with what the fields say. Throws an InputError that names a wrong field.
    ExportOptions read(ExportOptions options) const;

signals:
    void changed();

private:
    void showSize(double width, double height, double fontSize);

    bool metric_ = false;
    QComboBox* preset_ = nullptr;
    ValueBox* width_ = nullptr;
    ValueBox* height_ = nullptr;
    ValueBox* fontSize_ = nullptr;
    ValueBox* dpi_ = nullptr;
    QCheckBox* title_ = nullptr;
    QCheckBox* caption_ = nullptr;
};

} // namespace icl::ui
