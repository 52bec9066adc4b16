#include "ui/pages/panels_page.h"

#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/export/edits_form.h"
#include "ui/export/form_parts.h"
#include "ui/export/sheet_preview.h"
#include "ui/export/size_form.h"
#include "ui/pages/panel_list.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace icl::ui {

PanelsPage::PanelsPage(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), preview_(new SheetPreview), size_(makeLabel({}, "hint")),
      error_(new MessageLabel("error")), action_(makeButton({}, "figure-action")),
      export_(makeExportButton()), list_(new PanelList(session)), sizeForm_(new SizeForm) {
    error_->setObjectName("figure-error");
    action_->setProperty("role", "primary");
    size_->setWordWrap(true);
    auto* const edits = new QWidget;
    editsHome_ = new QVBoxLayout(edits);
    editsHome_->setContentsMargins(0, 0, 0, 0);

    QHBoxLayout* const foot = sideBySide({size_, action_, export_});
    foot->setStretch(0, 1);
    auto* const left = new QVBoxLayout;
    left->addWidget(preview_, 1);
    left->addWidget(error_);
    left->addLayout(foot);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(left, 1);
    row->addWidget(makeFormColumn({list_, makeLabel(tr("Page"), "subheading"), sizeForm_, edits}));

    typing_.setSingleShot(true);
    typing_.setInterval(250);
    connect(&typing_, &QTimer::timeout, this, &PanelsPage::finishTyping);
    connect(sizeForm_, &SizeForm::changed, this, &PanelsPage::commit);
    connect(action_, &QPushButton::clicked, this, &PanelsPage::act);
    connect(list_, &PanelList::chosen, this, &PanelsPage::refreshForms);
    connect(preview_, &SheetPreview::outgrown, this, [this] {
        drawn_.reset();
        refresh();
    });
    connect(preview_, &SheetPreview::panelClicked, list_, &PanelList::choose);
    connect(preview_, &SheetPreview::reworded, this,
            [this](const LabelSpots& spots, const std::string& words) {
                session_.document().change(tr("reword a label"), [&](LabFile& state) {
                    for (const LabelSpot& spot : spots) {
                        if (spot.panel < state.figure.panels.size())
                            reword(state.figure.panels[spot.panel].edits, spot, words);
                    }
                });
            });
    connect(&session, &Session::changed, this, &PanelsPage::refresh);
    refresh();
}

QPushButton* PanelsPage::makeExportButton() {
    auto* const menu = new QMenu(this);
    menu->addAction(tr("Copy image"), this, [this] { copySheet(this, source()); });
    menu->addSeparator();
    for (const Format format : figureFormats)
        menu->addAction(tr("Save %1…").arg(QString::fromStdString(extensionOf(format)).toUpper()),
                        this, [this, format] { saveSheet(this, source(), format); })
            ->setObjectName("save-" + extensionOf(format));
    addAnimationMenus(
        *menu, this, [this] { return motions(); },
        [this](const std::string& key) { return source(key); });
    QPushButton* const button = makeButton(tr("Export") + "  ", "figure-export");
    button->setMenu(menu);
    return button;
}

SheetSource PanelsPage::source(const std::string& slid) const {
    PanelPage own = page();
    own.options.animate = slid;
    const std::optional<std::vector<PanelResult>> results = session_.panels().resultsOf(own.panels);
    return {slid.empty() ? "figure" : "figure-" + slid, labFileFor(own).inputs(),
            [=](const Context& context) {
                return slid.empty() && results ? Sheet(own, *results) : computeSheet(own, context);
            }};
}

Motions PanelsPage::motions() const {
    Motions all;
    for (const Panel& panel : page().panels) {
        const PanelRuns::Entry* const entry = session_.panels().find(panel.source);
        all.hasReplay = all.hasReplay || (entry != nullptr && entry->result &&
                                          !entry->result->layers[0].figure.film.empty());
        if (!panel.source.sweep)
            all.keys = all.keys + experiment(panel.source.experiment).mainKeys;
    }
    return all;
}

void PanelsPage::commit() {
    // Each key is stored at once. A burst of them is one step of the history, and is drawn once.
    if (!typing_.isActive())
        session_.document().beginGesture();
    typing_.start();
    mistake_ = {};
    try {
        PanelPage own = page();
        own.options = sizeForm_->read(own.options);
        if (editsForm_ != nullptr && edited_.first < own.panels.size())
            own.panels[edited_.first].edits = editsForm_->read();
        inForms_ = own;
        session_.document().change(tr("edit the figure"),
                                   [&](LabFile& state) { state.figure = own; });
    } catch (const InputError& error) {
        mistake_ = error.message();
    }
}

void PanelsPage::finishTyping() {
    drawn_.reset();
    session_.document().endGesture();
}

void PanelsPage::act() {
    if (session_.panels().isBusy())
        return session_.panels().cancel();
    if (!page().panels.empty())
        return session_.panels().start();
    session_.document().change(tr("add to the figure"), [&](LabFile& state) {
        for (const Experiment* each : overviewExperiments())
            state.figure.panels.push_back(
                {{each->name, each->figures[0],
                  labFileFor(*each, session_.document().settings(), {}).settings}});
    });
}

void PanelsPage::refresh() {
    if (session_.page() != "figure")
        return;
    list_->refresh();
    refreshForms();
    redraw();
}

void PanelsPage::refreshForms() {
    const std::optional<std::size_t> panel = list_->current();
    const PanelRuns::Entry* const entry =
        panel ? session_.panels().find(page().panels[*panel].source) : nullptr;
    const auto wanted = std::pair(panel.value_or(0), entry != nullptr ? entry->result : nullptr);
    if (std::exchange(edited_, wanted) != wanted) {
        if (EditsForm* const old = std::exchange(editsForm_, nullptr)) {
            old->hide();
            old->deleteLater();
        }
        if (wanted.second) {
            editsForm_ = new EditsForm(wanted.second->layers, page().panels[wanted.first].edits);
            editsHome_->addWidget(editsForm_);
            editsForm_->show();
            updateGeometryUpwards(*editsForm_);
            connect(editsForm_, &EditsForm::changed, this, &PanelsPage::commit);
        }
    }
    if (std::exchange(inForms_, page()) == page())
        return;
    mistake_ = {};
    sizeForm_->showOptions(page().options);
    if (editsForm_ != nullptr)
        editsForm_->showEdits(page().panels[wanted.first].edits);
}

void PanelsPage::redraw() {
    const auto isDone = [&](const Panel& panel) {
        const PanelRuns::Entry* const entry = session_.panels().find(panel.source);
        return entry != nullptr && entry->result;
    };
    if (typing_.isActive() ||
        (drawn_ == page() && std::all_of(page().panels.begin(), page().panels.end(), isDone)))
        return;
    const std::optional<std::vector<PanelResult>> results =
        session_.panels().resultsOf(page().panels);
    if (!results || results->empty())
        return showObstacle();
    drawn_ = page();
    action_->hide();
    std::vector<Text> notices;
    const bool isDrawn = error_->attempt([&] {
        const Sheet sheet(page(), *results);
        preview_->showSheet(sheet);
        size_->setText(
            toHtml(Text::tr("%1. Click a label to reword it.").arg(sizeTitle(sheet.size()))));
        notices = sheet.notices();
    });
    if (!mistake_.empty())
        notices = {mistake_};
    if (!notices.empty())
        error_->setMessage(Text::joined(notices, " "));
    if (!isDrawn && preview_->pixmap().isNull())
        preview_->clear();
    preview_->setEnabled(isDrawn);
    export_->setEnabled(isDrawn);
}

void PanelsPage::showObstacle() {
    const PanelRuns& runs = session_.panels();
    std::vector<Text> obstacles;
    for (std::size_t index = 0; index < page().panels.size(); ++index) {
        if (const PanelRuns::Entry* const entry = runs.find(page().panels[index].source);
            entry != nullptr && !entry->obstacle.empty())
            obstacles.push_back(
                Text::tr("Panel (%1): %2").arg(panelLetter(index)).arg(entry->obstacle));
    }
    drawn_.reset();
    preview_->setEnabled(true);
    preview_->showMessage(page().panels.empty()
                              ? Text::tr("This page puts figures side by side, ready for a paper "
                                         "or a slide. On any figure, "
                                         "open Export and choose “Add to figure”.")
                          : !runs.isBusy()                  ? Text::joined(obstacles, "\n")
                          : runs.forecast().stage().empty() ? Text::tr("Computing…")
                                                            : runs.forecast().describe());
    action_->setText(page().panels.empty() ? tr("Start with the Overview's four")
                     : runs.isBusy()       ? tr("Cancel")
                                           : tr("Run it here"));
    action_->show();
    export_->setEnabled(false);
    size_->clear();
    error_->setMessage({});
}

} // namespace icl::ui
