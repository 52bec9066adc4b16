#include "ui/export/export_dialog.h"

#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/export/edits_form.h"
#include "ui/export/form_parts.h"
#include "ui/export/sheet_preview.h"
#include "ui/export/size_form.h"

#include <QPushButton>
#include <QScrollArea>

namespace icl::ui {

ExportDialog::ExportDialog(Exportable subject, QWidget* parent)
    : QDialog(parent), subject_(std::move(subject)),
      key_(figureKey(subject_.owner, subject_.figure->id)), sizeForm_(new SizeForm),
      editsForm_(new EditsForm(layersOf(*subject_.figure, subject_.baseline.get(), subject_.lab),
                               subject_.lab.exportOptions.editsFor(key_))),
      preview_(new SheetPreview), size_(makeLabel({}, "hint")), error_(new MessageLabel("error")) {
    setWindowTitle(tr("Export figure"));
    sizeForm_->showOptions(subject_.lab.exportOptions);
    size_->setWordWrap(true);
    QScrollArea* const forms = makeFormColumn({sizeForm_, editsForm_});

    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(size_, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& action) {
        auto* const button = new QPushButton(text);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    addButton(tr("Copy"), [this] {
        if (refresh())
            reportOn(copySheet(this, subject_.source()), tr("Copied to the clipboard."));
    });
    for (const Format format : figureFormats) {
        addButton(tr("Save %1…").arg(QString::fromStdString(extensionOf(format)).toUpper()),
                  [this, format] {
                      if (refresh())
                          reportOn(saveSheet(this, subject_.source(), format), tr("Saved."));
                  });
    }
    addButton(tr("Close"), [this] {
        refresh();
        accept();
    });

    auto* const grid = new QGridLayout(this);
    grid->setSpacing(14);
    grid->addWidget(preview_, 0, 0, 2, 1);
    grid->addWidget(forms, 0, 1);
    grid->addWidget(error_, 1, 1);
    grid->addLayout(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Enter in a field must not save or close.
    resize(1000, 590);

    delay_.setSingleShot(true);
    delay_.setInterval(80);
    connect(&delay_, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(sizeForm_, &SizeForm::changed, &delay_, qOverload<>(&QTimer::start));
    connect(editsForm_, &EditsForm::changed, &delay_, qOverload<>(&QTimer::start));
    connect(preview_, &SheetPreview::outgrown, this, &ExportDialog::refresh);
    connect(preview_, &SheetPreview::reworded, this,
            [this](const LabelSpots& spots, const std::string& words) {
                FigureEdits edits = subject_.lab.exportOptions.editsFor(key_);
                reword(edits, spots[0], words);
                editsForm_->showEdits(edits);
                refresh();
            });
}

Flow<> ExportDialog::reportOn(Flow<bool> work, QString success) {
    const bool hasSucceeded = co_await work;
    if (hasSucceeded)
        size_->setText(success);
}

bool ExportDialog::refresh() {
    std::vector<Text> notices;
    const bool valid = error_->attempt([&] {
        LabFile lab = subject_.lab;
        lab.exportOptions = sizeForm_->read(lab.exportOptions);
        lab.exportOptions.figures.erase(key_);
        if (const FigureEdits edits = editsForm_->read(); edits != FigureEdits())
            lab.exportOptions.figures[key_] = edits;
        const Sheet sheet(*subject_.figure, subject_.owner, lab, subject_.baseline.get());
        preview_->showSheet(sheet);
        size_->setText(
            toHtml(Text::tr("%1. Click a label to reword it.").arg(sizeTitle(sheet.size()))));
        subject_.lab = lab;
        notices = sheet.notices();
    });
    if (!notices.empty())
        error_->setMessage(Text::joined(notices, " "));
    preview_->setEnabled(valid);
    return valid;
}

} // namespace icl::ui
