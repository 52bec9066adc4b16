#include "ui/pages/sweep_page.h"

#include "core/lab/sweep_titles.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/fitted_combo_box.h"
#include "ui/pages/sweep_form.h"
#include "ui/pages/sweep_table_model.h"
#include "ui/platform/host.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>

namespace icl::ui {

SweepPage::SweepPage(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), form_(new SweepForm(session.document())),
      start_(new QPushButton), progress_(new QProgressBar), status_(makeLabel({}, "hint")),
      folderButton_(new QPushButton(tr("Folder"))), error_(new MessageLabel("error")),
      notices_(new MessageLabel("hint")),
      field_(new FittedComboBox("sweep-field", tr("Value to draw"))),
      further_(makeMenuLink(tr("Also draw"), new QMenu(this))),
      kind_(new FittedComboBox("sweep-kind", tr("Kind of figure"))),
      card_(new FigureCard(session.document(), "sweep", [this] { return subject(); })),
      model_(new SweepTableModel(this)), table_(new QTableView) {
    card_->setTitle(Text::tr("Result"));
    card_->addToHeading(field_);
    card_->addToHeading(further_);
    card_->addToHeading(kind_);
    auto* const splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
    splitter->addWidget(card_);
    splitter->addWidget(makeTable());
    splitter->setSizes({700, 270});
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(makePlanCard());
    column->addWidget(splitter, 1);

    connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
        session_.setSweepFigure(kind_->currentData().toString().toStdString());
        showFigure();
    });
    connect(field_, &QComboBox::activated, this, [this] {
        const Keys& earlier = report_->fields;
        drawFields(Keys{field_->currentData().toString().toStdString()} +
                   Keys(earlier.begin() + (earlier.empty() ? 0 : 1), earlier.end()));
    });
    further_->setObjectName("sweep-further");
    connect(further_->menu(), &QMenu::aboutToShow, this, &SweepPage::offerFurtherFields);
    connect(&card_->view(), &FigureView::tagClicked, this, &SweepPage::load);
    connect(&session.document(), &Document::changed, this, &SweepPage::refresh);
    connect(&session, &Session::sweepChanged, this, &SweepPage::refresh);
    showFigure();
    refresh();
}

void SweepPage::drawFields(const Keys& fields) {
    session_.sweep()->ask(fields, report_->threshold);
    SweepPlan plan = session_.document().sweepPlan();
    if (plan.experiment != report_->sweep.plan().experiment)
        return;
    plan.fields = fields;
    session_.document().change(tr("change the sweep"), [&](LabFile& state) { state.sweep = plan; });
}

void SweepPage::offerFurtherFields() {
    QMenu& menu = *further_->menu();
    menu.clear();
    for (int index = 0; report_ && index < field_->count(); ++index) {
        const std::string name = field_->itemData(index).toString().toStdString();
        if (name == drawnField())
            continue;
        QAction* const action =
            menu.addAction(field_->itemText(index).replace('&', "&&"), this, [this, name](bool on) {
                if (!report_)
                    return;
                Keys fields = Keys{drawnField()} + report_->fields + Keys{name};
                if (!on)
                    std::erase(fields, name);
                drawFields(fields);
            });
        action->setObjectName("also-" + name);
        action->setCheckable(true);
        action->setChecked(contains(report_->fields, name));
    }
}

QWidget* SweepPage::makePlanCard() {
    start_->setObjectName("sweep-start");
    start_->setProperty("role", "primary");
    status_->setObjectName("sweep-status");
    status_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(140);
    progress_->setAccessibleName(tr("Progress of the sweep"));
    connect(start_, &QPushButton::clicked, this, &SweepPage::startOrCancel);

    auto* const menu = new QMenu(this);
    if (!host::isBrowser) {
        menu->addAction(tr("Keep runs in a folder I choose…"), this, [this] {
            if (const QString chosen =
                    QFileDialog::getExistingDirectory(this, tr("Folder for the sweep"));
                !chosen.isEmpty())
                setFolder(toPath(chosen.toStdString()));
        });
        menu->addAction(tr("Keep runs in the lab's own folder"), this, [this] { setFolder({}); });
    }
    QAction* const reveal = menu->addAction(
        host::isBrowser ? tr("Download this sweep's folder") : tr("Show this sweep's folder"), this,
        [this] {
            const QString folder = QString::fromStdString(toText(report_->folder));
            if (host::isBrowser)
                host::deliver(folder);
            else
                QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        });
    reveal->setEnabled(false);
    connect(menu, &QMenu::aboutToShow, this,
            [this, reveal] { reveal->setEnabled(report_ != nullptr); });
    folderButton_->setMenu(menu);

    auto* const row = new QHBoxLayout;
    row->addWidget(start_);
    row->addWidget(progress_);
    row->addWidget(status_, 1);
    row->addWidget(folderButton_);
    QFrame* const card = makeCard();
    auto* const column = new QVBoxLayout(card);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(form_);
    column->addLayout(row);
    column->addWidget(error_);
    notices_->setObjectName("sweep-notices");
    column->addWidget(notices_);
    return card;
}

QWidget* SweepPage::makeTable() {
    table_->setModel(model_);
    table_->setAccessibleName(tr("Runs of the sweep"));
    table_->setToolTip(tr("Click a heading to sort. Double-click a row to load it into the lab."));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(22);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->setSortingEnabled(true);
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { load(model_->runAt(index.row())); });
    return table_;
}

void SweepPage::setFolder(const Path& folder) {
    session_.setSweepFolder(folder);
    showFolder();
}

void SweepPage::showFolder() {
    const Path& folder = nextFolder();
    folderButton_->setText(host::isBrowser  ? tr("Download")
                           : folder.empty() ? tr("Folder: automatic")
                                            : tr("Folder: chosen"));
    folderButton_->setToolTip(toHtml(
        folder.empty() ? Text::tr("Runs are kept on disk, so a sweep resumes where it stopped.")
                       : Text::verbatim(toText(folder))));
}

void SweepPage::startOrCancel() {
    if (session_.isSweeping())
        session_.sweep()->cancel();
    else if (form_->commit())
        session_.startSweep(nextFolder());
}

const Path& SweepPage::nextFolder() const {
    return session_.isSweeping() || isCurrent() ? session_.latestSweepFolder()
                                                : session_.sweepFolder();
}

bool SweepPage::isCurrent() const {
    if (!report_ || session_.sweepHasNewInputs())
        return false;
    SweepPlan plan = session_.document().sweepPlan();
    plan.fields = report_->sweep.plan().fields;
    plan.threshold = report_->sweep.plan().threshold;
    const Keys keys = report_->sweep.fixedKeys();
    const Settings now = session_.document().settings().forExperiment(plan.experiment);
    return plan == report_->sweep.plan() &&
           now.fingerprint(keys) == report_->sweep.base().fingerprint(keys);
}

const std::string& SweepPage::drawnField() const {
    return report_->fields.empty() ? report_->sweep.experiment().mainField : report_->fields[0];
}

std::shared_ptr<const Figure> SweepPage::figure() const {
    const std::vector<Figure>& all = report_->figures;
    const auto chosen = std::find_if(all.begin(), all.end(), [&](const Figure& one) {
        return one.id == session_.sweepFigure();
    });
    return {report_, chosen == all.end() ? all.data() : &*chosen};
}

Exportable SweepPage::subject() const {
    if (!report_)
        return {};
    return {figure(),
            "sweep",
            report_->labFile(session_.document().state().exportOptions),
            {},
            report_->folder};
}

void SweepPage::refresh() {
    SweepJob* const job = session_.sweep();
    const bool isRunning = session_.isSweeping();
    if (job != nullptr && job->report() != report_) {
        report_ = job->report();
        if (report_)
            showReport();
        else
            model_->clear();
        showFigure();
    }
    // A threshold is a question to the runs that are there, and needs no new ones.
    if (const SweepPlan plan = session_.document().sweepPlan();
        job != nullptr && report_ && plan.experiment == report_->sweep.plan().experiment)
        job->ask(plan.fields, plan.threshold);
    const Count done = report_ ? std::ssize(report_->table.rows) : 0;
    const Count total = report_ ? report_->sweep.runs() : 1;
    Text status;
    if (report_) {
        status = Text::tr("%1 of %2 runs.").arg(done).arg(total);
        if (isRunning && report_->secondsLeft)
            status = Text::tr("%1 About %2 left.")
                         .arg(status)
                         .arg(Text::duration(*report_->secondsLeft));
        else if (!isRunning)
            status = (isCurrent() ? Text::tr("%1 Click a point to load it into the lab.")
                                  : Text::tr("%1 The settings have changed since."))
                         .arg(status);
    }
    status_->setText(toHtml(status));
    card_->view().setStale(report_ && !isRunning && !isCurrent());
    start_->setText(isRunning                     ? tr("Cancel")
                    : isCurrent() && done < total ? tr("Resume")
                                                  : tr("Run sweep"));
    showFolder();
    progress_->setVisible(isRunning);
    progress_->setValue(static_cast<int>(100 * done / total));
    error_->setMessage(job != nullptr ? job->error() : Text());
    // There is room for a few. The sweep's folder has them all.
    const std::vector<Text> notices = report_ ? report_->notices : std::vector<Text>();
    notices_->setMessage(
        notices.empty() ? Text()
                        : Text::joined({notices.begin(),
                                        notices.begin() + std::min<Count>(3, std::ssize(notices))},
                                       " "));
    card_->setExportable(report_ && !isRunning && done == total);
}

void SweepPage::showReport() {
    const SweepTable& table = report_->table;
    const int columns = model_->columnCount();
    const int scrolled = table_->verticalScrollBar()->value();
    model_->setTable({report_, &table}, report_->sweep);
    table_->verticalScrollBar()->setValue(scrolled);
    if (model_->columnCount() != columns) {
        QFont bold = table_->font();
        bold.setBold(true);
        const QFontMetrics metrics(bold);
        for (int column = 0; column < model_->columnCount(); ++column) {
            const QString title =
                model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
            const QString first = model_->index(0, column).data().toString().left(40);
            table_->setColumnWidth(
                column, std::max({theme::pixels(table.columns[column] == "seed" ? 0 : 110),
                                  metrics.horizontalAdvance(title) + theme::pixels(26),
                                  metrics.horizontalAdvance(first) + theme::pixels(36)}));
        }
        field_->clear();
        for (const std::string& name : table.fields) {
            if (name.find("_interval") == std::string::npos)
                offerField(name);
        }
    }
    const std::string& field = drawnField();
    // A lab file may draw what the menu leaves out, or what no run has given yet.
    if (field_->findData(QString::fromStdString(field)) < 0)
        offerField(field);
    field_->setCurrentIndex(field_->findData(QString::fromStdString(field)));
    field_->setToolTip(field_->currentData(Qt::ToolTipRole).toString());
    // The drawn field stands first, after the varied keys and the seed.
    const auto columnOf = [&](const std::string& name) {
        return static_cast<int>(std::find(table.columns.begin(), table.columns.end(), name) -
                                table.columns.begin());
    };
    if (QHeaderView* const header = table_->horizontalHeader();
        columnOf(field) < model_->columnCount())
        header->moveSection(header->visualIndex(columnOf(field)),
                            std::max(columnOf("seed") + 1,
                                     static_cast<int>(report_->sweep.plan().variations.size())));
}

void SweepPage::offerField(const std::string& name) {
    const Experiment& swept = report_->sweep.experiment();
    const SummaryField* const field = swept.fieldOf(name);
    field_->addItem(toPlain(leafTitle(swept, name)), QString::fromStdString(name));
    if (field != nullptr)
        field_->setItemData(field_->count() - 1,
                            toHtml(Text::formula("%1 (%2)").arg(field->meaning).arg(name)),
                            Qt::ToolTipRole);
}

void SweepPage::showFigure() {
    const QSignalBlocker quiet(kind_);
    kind_->clear();
    for (const auto& [id, title] :
         {std::pair{"lines", tr("Lines")}, {"map", tr("Heat map")}, {"least", tr("Least value")}}) {
        if (report_ && std::any_of(report_->figures.begin(), report_->figures.end(),
                                   [wanted = id](const Figure& one) { return one.id == wanted; }))
            kind_->addItem(title, id);
    }
    kind_->setCurrentIndex(
        std::max(0, kind_->findData(QString::fromStdString(session_.sweepFigure()))));
    kind_->setVisible(kind_->count() > 1);
    kind_->updateGeometry();
    field_->setVisible(report_ && field_->count() > 0);
    further_->setVisible(report_ && field_->count() > 1);
    card_->view().setFigure(report_ ? figure() : nullptr);
    card_->view().setMessage(report_ ? Text()
                                     : Text::tr("Choose what to vary, then press Run sweep."));
}

void SweepPage::load(Count run) {
    const Sweep& sweep = report_->sweep;
    const std::string page = tabOf(sweep.experiment());
    session_.document().change(tr("load a sweep's point"),
                               [&](LabFile& state) { state.settings = sweep.settingsOf(run); });
    table_->clearFocus();
    start_->clearFocus();
    session_.setPage(page);
}

} // namespace icl::ui
