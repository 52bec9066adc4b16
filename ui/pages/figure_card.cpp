#include "ui/pages/figure_card.h"

#include "core/experiments/registry.h"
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
    addAction(tr("Copy image"), "copy-image", [this] { copySheet(this, subject_().source()); });
    menu->addSeparator();
    addAction(tr("Add to figure"), "add-panel", [this] { addToFigure(false); });
    addAction(tr("Add to its panel, as another run"), "add-run", [this] { addToFigure(true); });
    connect(menu, &QMenu::aboutToShow, this, [this, addRun = menu->actions().back()] {
        addRun->setEnabled(subject_().figure && panelToJoin().has_value());
    });
    menu->addSeparator();
    for (const Format format : figureFormats)
        addAction(tr("Save %1…").arg(QString::fromStdString(extensionOf(format)).toUpper()), "",
                  [this, format] { saveSheet(this, subject_().source(), format); });
    addAnimationMenus(
        *menu, this,
        [this] {
            const Exportable now = subject_();
            if (!now.figure || now.lab.sweep)
                return Motions();
            const Experiment& own = experiment(now.owner);
            return Motions{!now.figure->film.empty(),
                           own.mainKeys + own.activeParameters(now.lab.settings)};
        },
        [this](const std::string& slid) { return subject_().source(slid); });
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

std::optional<std::size_t> FigureCard::panelToJoin() const {
    const Exportable now = subject_();
    const std::vector<icl::Panel>& panels = document_.state().figure.panels;
    for (std::size_t index = panels.size(); canOverlay(*now.figure, *now.figure) && index-- > 0;) {
        const PanelSource& source = panels[index].source;
        if (source.experiment == now.lab.experiment && source.figure == now.figure->id &&
            source.sweep == now.lab.sweep)
            return index;
    }
    return std::nullopt;
}

void FigureCard::addToFigure(bool asRun) {
    const std::optional<std::size_t> joined = asRun ? panelToJoin() : std::nullopt;
    try {
        document_.change(tr("add to the figure"), [&](LabFile& state) {
            std::vector<icl::Panel>& panels = state.figure.panels;
            if (joined)
                return panels[*joined].source.addRun(subject_().lab.settings);
            if (std::ssize(panels) == PanelPage::mostPanels)
                throw InputError(
                    Text::tr("A figure holds at most %1 panels.").arg(PanelPage::mostPanels));
            panels.push_back(subject_().panel());
        });
        emit document_.told(
            Text::tr("It is in panel (%1), on the Figure page.")
                .arg(panelLetter(joined.value_or(document_.state().figure.panels.size() - 1))));
    } catch (const InputError& error) {
        showError(this, error.message());
    }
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
