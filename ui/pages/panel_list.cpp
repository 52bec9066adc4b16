#include "ui/pages/panel_list.h"

#include "core/base/markup.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/export/form_parts.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace icl::ui {
namespace {

QSpinBox* makeColumnsBox(const char* name, const QString& label) {
    auto* const box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(1, PanelPage::mostColumns);
    ignoreStrayWheel(box);
    return box;
}

QString plainWords(const std::optional<std::string>& edited, const Text& own) {
    return edited ? QString::fromStdString(markup::toPlain(*edited)) : toPlain(own);
}

} // namespace

PanelList::PanelList(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), tree_(new QTreeWidget),
      earlier_(makeButton(tr("Earlier"), "panel-earlier")),
      later_(makeButton(tr("Later"), "panel-later")),
      remove_(makeButton(tr("Remove"), "panel-remove")),
      load_(makeButton(tr("Load its settings into the lab"), "panel-load")),
      columns_(makeColumnsBox("figure-columns", tr("Columns"))),
      span_(makeColumnsBox("panel-span", tr("This one spans"))),
      letters_(new QCheckBox(tr("Letter the panels"))),
      shares_(new QCheckBox(tr("Share axes and legends that agree"))) {
    tree_->setObjectName("panels");
    tree_->setAccessibleName(tr("Panels"));
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setFixedHeight(theme::pixels(128));
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    column->addWidget(tree_);
    column->addLayout(sideBySide({earlier_, later_, remove_}));
    column->addWidget(load_);
    column->addLayout(sideBySide({new QLabel(columns_->accessibleName()), columns_,
                                  new QLabel(span_->accessibleName()), span_}));
    column->addWidget(letters_);
    column->addWidget(shares_);

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this] {
        refreshButtons();
        emit chosen();
    });
    connect(earlier_, &QPushButton::clicked, this, [this] { move(-1); });
    connect(later_, &QPushButton::clicked, this, [this] { move(1); });
    connect(remove_, &QPushButton::clicked, this, &PanelList::remove);
    connect(load_, &QPushButton::clicked, this, &PanelList::load);
    connect(columns_, &QSpinBox::valueChanged, this,
            [this](int value) { change([&](PanelPage& own) { own.grid.columns = value; }); });
    connect(span_, &QSpinBox::valueChanged, this, [this](int value) {
        if (const std::optional<std::size_t> panel = current())
            change([&](PanelPage& own) { own.panels[*panel].span = value; });
    });
    connect(letters_, &QCheckBox::clicked, this,
            [this](bool on) { change([&](PanelPage& own) { own.grid.letters = on; }); });
    connect(shares_, &QCheckBox::clicked, this,
            [this](bool on) { change([&](PanelPage& own) { own.grid.shares = on; }); });
}

std::optional<std::size_t> PanelList::current() const {
    const QModelIndex index = tree_->currentIndex();
    const int row = index.parent().isValid() ? index.parent().row() : index.row();
    return row >= 0 && row < std::ssize(page().panels) ? std::optional<std::size_t>(row)
                                                       : std::nullopt;
}

std::optional<std::size_t> PanelList::currentRun() const {
    const QModelIndex index = tree_->currentIndex();
    return index.parent().isValid() ? std::optional<std::size_t>(index.row()) : std::nullopt;
}

void PanelList::choose(std::size_t panel) {
    if (current() != panel)
        tree_->setCurrentItem(tree_->topLevelItem(static_cast<int>(panel)));
}

void PanelList::change(const std::function<void(PanelPage&)>& edit) {
    session_.document().change(tr("arrange the figure"),
                               [&](LabFile& state) { edit(state.figure); });
}

void PanelList::move(int direction) {
    const std::size_t from = current().value_or(0);
    change([&](PanelPage& own) { std::swap(own.panels[from], own.panels[from + direction]); });
    choose(from + direction);
}

void PanelList::remove() {
    const std::size_t panel = current().value_or(0);
    change([&, run = currentRun()](PanelPage& own) {
        if (run)
            own.panels[panel].removeRun(*run);
        else
            own.panels.erase(own.panels.begin() + static_cast<Count>(panel));
    });
}

void PanelList::load() {
    const PanelSource source = page().panels[current().value_or(0)].source;
    const Experiment& own = experiment(source.experiment);
    session_.document().change(tr("load a panel's settings"), [&](LabFile& state) {
        for (const std::string& key : own.parameters)
            state.settings.unset(key);
        state.settings = state.settings.overlaid(source.runSettings()[currentRun().value_or(0)]);
        state.sweep = source.sweep ? source.sweep : state.sweep;
    });
    std::string target = source.sweep ? "sweeps" : tabOf(own);
    for (const Tab& tab : tabs(session_.document().settings())) {
        if (!source.sweep && tab.experiment == &own && contains(tab.figures(), source.figure))
            target = tab.id;
    }
    session_.setPage(target);
}

void PanelList::refresh() {
    QList<QStringList> wanted;
    for (const Panel& panel : page().panels) {
        const PanelRuns::Entry* const entry = session_.panels().find(panel.source);
        const PanelResult* const result = entry != nullptr ? entry->result.get() : nullptr;
        const Text title = result != nullptr ? result->layers[0].figure.title
                                             : experiment(panel.source.experiment).title;
        QStringList lines{"(" + QString::fromStdString(panelLetter(wanted.size())) + ") " +
                          plainWords(panel.edits.title, title)};
        for (Count run = 0; panel.source.runs.size() > 1 && run < std::ssize(panel.source.runs);
             ++run)
            lines << plainWords(panel.edits.of(runId(run)).name,
                                result != nullptr ? result->layers[run].label
                                                  : Text::tr("Run %1").arg(run + 1));
        wanted << lines;
    }
    if (std::exchange(shown_, wanted) != wanted) {
        const int last = static_cast<int>(wanted.size()) - 1;
        const int kept = static_cast<int>(current().value_or(std::max(0, last)));
        const QSignalBlocker quiet(tree_);
        tree_->clear();
        for (const QStringList& lines : wanted) {
            auto* const item = new QTreeWidgetItem(tree_, QStringList{lines[0]});
            for (const QString& run : lines.mid(1))
                item->addChild(new QTreeWidgetItem(QStringList{run}));
        }
        tree_->expandAll();
        tree_->setCurrentItem(tree_->topLevelItem(std::min(kept, last)));
    }
    refreshButtons();
}

void PanelList::refreshButtons() {
    const std::optional<std::size_t> panel = current();
    earlier_->setEnabled(panel.value_or(0) > 0);
    later_->setEnabled(panel && *panel + 1 < page().panels.size());
    for (QWidget* widget : QWidgetList{remove_, load_, span_})
        widget->setEnabled(panel.has_value());
    const QSignalBlocker quietColumns(columns_);
    const QSignalBlocker quietSpan(span_);
    columns_->setValue(page().grid.columns);
    span_->setValue(panel ? page().panels[*panel].span : 1);
    letters_->setChecked(page().grid.letters);
    shares_->setChecked(page().grid.shares);
}

} // namespace icl::ui
