#include "ui/pages/figure_card.h"

#include "ui/base/language.h"
#include "ui/controls/parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace icl::ui {

FigureCard::FigureCard(Document& document, const std::string& key,
                       std::function<Exportable()> subject, QWidget* parent)
    : QFrame(parent), document_(document), subject_(std::move(subject)),
      title_(makeLabel({}, "heading")), heading_(new QHBoxLayout), controls_(new QHBoxLayout),
      view_(new FigureView) {
    setObjectName(key);
    setProperty("role", "card");
    title_->setTextFormat(Qt::RichText);
    title_->setWordWrap(true);
    connect(view_, &FigureView::keyboardFocusChanged, this,
            [this](bool hasIt) { setLook(*this, "focused", hasIt); });

    auto* const menu = new QMenu(this);
    const auto addAction = [&](const QString& text, const char* name,
                               const std::function<void()>& act) {
        menu->addAction(text, this,
                        [this, act] {
                            if (subject_().figure)
                                act();
                        })
            ->setObjectName(name);
    };
    addAction(tr("Preview and edit…"), "export-dialog", [this] { openDialog(); });
    addAction(tr("Copy image"), "copy-image", [this] { copyFigure(this, subject_()); });
    menu->addSeparator();
    for (const Format format : figureFormats)
        addAction(tr("Save %1…").arg(QString::fromStdString(extensionOf(format)).toUpper()), "",
                  [this, format] { saveFigure(this, subject_(), format); });
    export_ = makeMenuLink(tr("Export"), menu);

    heading_->addWidget(title_, 1);
    heading_->addLayout(controls_);
    heading_->addWidget(export_, 0, Qt::AlignTop);
    controls_->setAlignment(Qt::AlignLeft);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 10, 8);
    column->setSpacing(2);
    column->addLayout(heading_);
    column->addWidget(view_, 1);
}

void FigureCard::setTitle(const Text& title) {
    title_->setText(toHtml(title));
    export_->setAccessibleName(tr("Export “%1”").arg(toPlain(title)));
}

void FigureCard::resizeEvent(QResizeEvent* /*event*/) {
    const QString style = QString("font-size: %1px")
                              .arg(std::max(theme::pixels(15), FigureView::typeSize(*this) + 1));
    if (style != title_->styleSheet())
        title_->setStyleSheet(style);
    placeControls();
}

void FigureCard::placeControls() {
    const bool haveRoom =
        controls_->isEmpty() ||
        controls_->sizeHint().width() + export_->sizeHint().width() + theme::pixels(130) <= width();
    auto* const home = haveRoom ? heading_ : qobject_cast<QBoxLayout*>(layout());
    if (controls_->parent() == home)
        return;
    qobject_cast<QLayout*>(controls_->parent())->removeItem(controls_);
    controls_->setParent(nullptr);
    home->insertLayout(1, controls_);
}

void FigureCard::setExportable(bool exportable) {
    export_->setEnabled(exportable);
}

void FigureCard::addToHeading(QWidget* widget) {
    controls_->addWidget(widget);
    setTabOrder(export_->previousInFocusChain(), widget);
    // The widget has its size only once it shows.
    QTimer::singleShot(0, this, &FigureCard::placeControls);
}

void FigureCard::openDialog() {
    auto* const dialog = new ExportDialog(subject_(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        document_.change(tr("change the export"), [&](LabFile& state) {
            state.exportOptions = dialog->subject().lab.exportOptions;
        });
    });
    dialog->open();
}

} // namespace icl::ui
