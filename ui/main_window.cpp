#include "ui/main_window.h"

#include "core/experiments/registry.h"
#include "core/lab/version.h"
#include "ui/controls/navigation.h"
#include "ui/controls/parameter_panel.h"
#include "ui/controls/parts.h"
#include "ui/controls/status_line.h"
#include "ui/language.h"
#include "ui/pages/figure_page.h"
#include "ui/pages/sweep_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>
#include <QToolButton>

namespace icl::ui {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : title_(makeLabel({}, "title")), toolbar_(new QHBoxLayout),
      notice_(new MessageLabel("notice")), stack_(new QStackedWidget),
      sweeps_(new SweepPage(session_)), files_(new FileActions(session_, *sweeps_, this)) {
    auto* const panel = new ParameterPanel(session_);
    auto* const central = new QWidget;
    auto* const row = new QHBoxLayout(central);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(new Navigation(session_));
    row->addWidget(makeContent(), 1);
    row->addWidget(panel);
    setCentralWidget(central);
    setStatusBar(new StatusLine(session_));
    setAcceptDrops(true);
    makeMenus();
    central->setFocus();

    connect(&session_, &Session::changed, this, &MainWindow::showPage);
    connect(&session_.document(), &Document::changed, this, [this] {
        if (!session_.document().inGesture())
            showNotice({});
    });
    connect(&session_, &Session::pageChanged, this, [this] { showNotice({}); });
    connect(files_, &FileActions::notice, this, &MainWindow::showNotice);
    connect(files_, &FileActions::openedVectors, panel,
            [panel] { panel->openGroup(Parameter::Group::Vectors); });
}

MainWindow::~MainWindow() {
    // The widgets refer to the session, which as a member would otherwise go first.
    const QSignalBlocker quiet(session_.document());
    disconnect(&session_, nullptr, nullptr, nullptr);
    delete files_;
    delete statusBar();
    delete takeCentralWidget();
}

QWidget* MainWindow::makeContent() {
    auto* const content = new QFrame;
    content->setProperty("role", "content");
    notice_->setObjectName("window-notice");
    toolbar_->setSpacing(6);
    toolbar_->addWidget(title_, 1);
    stack_->addWidget(sweeps_);
    auto* const column = new QVBoxLayout(content);
    column->setContentsMargins(14, 10, 14, 12);
    column->setSpacing(10);
    column->addLayout(toolbar_);
    column->addWidget(stack_, 1);
    column->addWidget(notice_);
    return content;
}

void MainWindow::makeMenus() {
    files_->fill(*menuBar()->addMenu(tr("&File")));

    QMenu* const edit = menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = session_.document().history();
    QAction* const undo = history.createUndoAction(this, tr("&Undo"));
    QAction* const redo = history.createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});

    QMenu* const view = menuBar()->addMenu(tr("&View"));
    int number = 0;
    for (const std::string& page : pageIds()) {
        const QKeySequence keys =
            ++number <= 9 ? QKeySequence(QString("Ctrl+%1").arg(number)) : QKeySequence();
        view->addAction(toPlain(pageTitle(page)), keys, this,
                        [this, page] { session_.setPage(page); });
    }

    makeRunActions(*menuBar()->addMenu(tr("&Run")));

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About ICL Lab"), this, [this] {
        QMessageBox::about(this, tr("About ICL Lab"),
                           tr("<h3>ICL Lab %1</h3><p>Shows why in-context learning works, after "
                              "Song, Li, Wang, Lu and "
                              "Hong, <i>A Framework for Quantifying How Pre-Training and Context "
                              "Benefit In-Context "
                              "Learning</i>.</p><p>Free software, under the GNU General Public "
                              "License, version 3.</p>")
                               .arg(QString::fromStdString(version())));
    });
}

void MainWindow::makeRunActions(QMenu& menu) {
    Playback& playback = session_.playback();
    const auto add = [&](const QString& text, const char* name, const char* keys,
                         const QString& tip, const std::function<void(bool)>& act) {
        QAction* const action = menu.addAction(text, QKeySequence(keys), this, act);
        action->setObjectName(name);
        action->setToolTip(
            tr("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
        toolbar_->addWidget(makeActionButton(action));
        return action;
    };
    QAction* const replay =
        add(tr("Replay"), "replay", "F5", tr("Watch training and t-SNE again from the start"),
            [&playback](bool) {
                playback.setPaused(false);
                playback.replay();
            });
    QAction* const pause =
        add(tr("Pause"), "pause", "F6", tr("Hold the replay, or a long computation"),
            [&playback](bool on) { playback.setPaused(on); });
    QAction* const step = add(tr("Step"), "step", "F7", tr("Pause, and go one frame forward"),
                              [this](bool) { session_.step(); });
    add(tr("New seed"), "new-seed", "F8", tr("Run again with other random numbers"),
        [this](bool) { newSeed(); });
    add(tr("Reset"), "reset", "Ctrl+R", tr("Put every parameter back to the paper's value"),
        [this](bool) {
            session_.document().change(tr("reset"), [](LabFile& state) { state.settings = {}; });
            session_.playback().setPaused(false);
        });
    QAction* const pin = add(tr("Pin as baseline"), "pin", "Ctrl+B",
                             tr("Keep a ghost of this result under the next"),
                             [this](bool on) { session_.setPinned(on); });
    pause->setCheckable(true);
    pin->setCheckable(true);
    menu.addSeparator();
    menu.addAction(tr("Cancel"), QKeySequence("Ctrl+."), &session_, &Session::cancel);

    connect(&session_, &Session::changed, this, [=, this, &playback] {
        const auto page = pages_.find(session_.shown());
        const bool hasFilm = page != pages_.end() && page->second->hasFilm();
        const bool isLive = !session_.shown().empty();
        pause->setChecked(playback.isPaused());
        pause->setEnabled(isLive);
        pin->setEnabled(isLive);
        replay->setEnabled(hasFilm);
        step->setEnabled(hasFilm || (isLive && playback.isPaused()));
    });
}

void MainWindow::newSeed() {
    const Count seed = session_.document().settings().count("seed");
    session_.document().set("seed", seed == std::numeric_limits<Count>::max() ? 0 : seed + 1);
}

void MainWindow::showPage() {
    const std::vector<const Experiment*>& shown = session_.shown();
    title_->setText(toPlain(shown.size() == 1 ? shown[0]->title : pageTitle(session_.page())));
    if (shown.empty())
        return stack_->setCurrentWidget(sweeps_);
    FigurePage*& page = pages_[shown];
    if (page == nullptr)
        stack_->addWidget(page = new FigurePage(session_, shown));
    stack_->setCurrentWidget(page);
}

void MainWindow::showNotice(const Text& text) {
    notice_->setMessage(text);
}

bool MainWindow::isSettled() const {
    return session_.firstIn(LiveRun::State::Running) == nullptr && !sweeps_->isRunning();
}

void MainWindow::guardAgainstCrashes(bool restore) {
    const Recovery& recovery = recovery_.emplace();
    if (const std::optional<LabFile> state = restore ? recovery.adoptOrphan() : std::nullopt) {
        try {
            checkNames(*state);
            files_->adopt(*state, {});
            showNotice(Text::tr("The lab did not close properly last time. This is where you were; "
                                "Reset starts afresh."));
        } catch (const InputError& error) {
            showNotice(error.message());
        }
    }
    auto* const delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(300);
    const auto schedule = [delay] {
        if (!delay->isActive())
            delay->start();
    };
    connect(delay, &QTimer::timeout, this,
            [this, &recovery] { recovery.save(files_->snapshot()); });
    connect(&session_.document(), &Document::changed, delay, schedule);
    connect(&session_, &Session::pageChanged, delay, schedule);
    schedule();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->confirmClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may show a dialog, which must not hold up the program that the file came from.
    QTimer::singleShot(0, this,
                       [this, paths = localFiles(*event->mimeData())] { files_->open(paths); });
    event->acceptProposedAction();
}

} // namespace icl::ui
