#pragma once

#include "ui/export/saving.h"

#include <QDialog>
#include <QTimer>

class QLabel;

namespace icl::ui {

class EditsForm;
class MessageLabel;
class SheetPreview;
class SizeForm;

/// Shows exactly what will be exported, beside the fields that shape it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Exportable subject, QWidget* parent = nullptr);

    /// It has the last options that were valid.
    const Exportable& subject() const { return subject_; }

private:
    Flow<> reportOn(Flow<bool> work, QString success);
    /// Returns whether the fields are valid.
    bool refresh();

    Exportable subject_;
    std::string key_;
    SizeForm* sizeForm_;
    EditsForm* editsForm_;
    SheetPreview* preview_;
    QLabel* size_;
    MessageLabel* error_;
    QTimer delay_;
};

} // namespace icl::ui
