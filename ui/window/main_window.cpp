#include "ui/window/main_window.h"

#include "ui/base/language.h"
#include "ui/controls/navigation.h"
#include "ui/controls/page_heading.h"
#include "ui/controls/parameter_panel.h"
#include "ui/controls/parts.h"
#include "ui/controls/status_line.h"
#include "ui/lessons/lesson_band.h"
#include "ui/lessons/lesson_stage.h"
#include "ui/pages/figure_page.h"
#include "ui/pages/panels_page.h"
#include "ui/pages/sweep_page.h"
#include "ui/state/slides.h"
#include "ui/window/top_bar.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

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

QPushButton* makeLearnButton(WeightLearner& learner) {
    QPushButton* const button = makeButton({}, "learn-weights");
    button->setProperty("role", "small");
    button->setToolTip(toHtml(experiment("learn-weights").about));
    const auto refresh = [button, &learner] {
        button->setText(
            toPlain(learner.isBusy() ? Text::tr("Stop learning") : Text::tr("Learn the weights")));
    };
    QObject::connect(button, &QPushButton::clicked, button,
                     [&learner] { learner.isBusy() ? learner.stop() : learner.start(); });
    QObject::connect(&learner, &WeightLearner::changed, button, refresh);
    refresh();
    return button;
}

} // namespace

MainWindow::MainWindow()
    : lessons_(new LessonActions(lesson_, session_, this)),
      files_(new FileActions(session_, *lessons_, this)) {
    setAcceptDrops(true);
    // Left to its layout, the window would grow for good whenever two parts were briefly both in
    // it.
    setMinimumSize(1024, 600);
    build();

    connect(&session_, &Session::changed, this, &MainWindow::showPage);
    connect(&session_.document(), &Document::changed, this, [this] {
        if (!session_.document().inGesture())
            showNotice({});
    });
    connect(&session_, &Session::pageChanged, this, [this] { showNotice({}); });
    connect(&session_, &Session::notice, this, &MainWindow::showNotice);
    connect(files_, &FileActions::notice, this, &MainWindow::showNotice);
    connect(&files_->file(), &DocumentFile::ownStateNeeded, &lesson_, &LessonRun::close);
    connect(files_, &FileActions::lessonChosen, this,
            [this](const QString& path) { lessons_->open(path.toStdString()); });
    connect(lessons_, &LessonActions::notice, this, &MainWindow::showNotice);
    connect(&learner_, &WeightLearner::finished, this, &MainWindow::showNotice);
    connect(&learner_, &WeightLearner::changed, this, [this] {
        // Only a long descent reports any progress.
        if (learner_.isBusy() && learner_.progress() > 0 && !session_.document().inGesture())
            showNotice(Text::tr("Learning the weights: %1")
                           .arg(Text::percent(std::round(100 * learner_.progress()) / 100)));
        else
            showNotice({});
    });
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, which would otherwise go first.
    const QSignalBlocker quiet(session_.document());
    disconnect(&session_, nullptr, nullptr, nullptr);
    delete files_;
    delete lessons_;
    delete menuBar();
    delete statusBar();
    delete takeCentralWidget();
}

void MainWindow::build() {
    const std::unique_ptr<QWidget> earlier(takeCentralWidget());
    const std::unique_ptr<QWidget> earlierMenus(menuWidget());
    const std::unique_ptr<QWidget> earlierStatus(findChild<QStatusBar*>());
    pages_.clear();
    stack_ = nullptr;
    panels_ = nullptr;
    parameters_ = nullptr;
    // A slider that is deleted in mid-drag never hears of its release.
    if (session_.document().inGesture() && !learner_.isBusy())
        session_.document().endGesture();
    sweeps_ = new SweepPage(session_);

    auto* const central = new QWidget;
    setCentralWidget(central);
    auto* const row = new QHBoxLayout(central);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    if (!isPresenting_)
        row->addWidget(new Navigation(session_));
    auto* const top = new TopBar(new PageHeading(session_));
    makeMenus(top->buttons());
    row->addWidget(makeContent(top), 1);
    auto* const panel = new ParameterPanel(session_, isPresenting_);
    row->addWidget(parameters_ = panel);
    connect(files_, &FileActions::openedVectors, panel,
            [panel] { panel->openGroup(parameter("vectors").group.id); });

    setStatusBar(new StatusLine(session_));
    if (isPresenting_)
        statusBar()->addPermanentWidget(makeLabel(tr("← → step · F5 replay · Esc leave"), "hint"));
    central->setFocusPolicy(Qt::ClickFocus);
    showPage();
    // A window that is not active yet ignores a hidden widget's claim to the keyboard, and would
    // give the arrow keys to its first button.
    central->show();
    central->setFocus();
}

QWidget* MainWindow::makeContent(QWidget* top) {
    auto* const content = new QFrame;
    content->setProperty("role", "content");
    auto* const band = new LessonBand(lesson_, session_, content);
    connect(band, &LessonBand::finished, lessons_, &LessonActions::finish);
    connect(band, &LessonBand::leaveAsked, lessons_, &LessonActions::leave);
    notice_ = new MessageLabel("notice");
    notice_->setObjectName("window-notice");
    notice_->setMessage(noticeText_);
    stack_ = new QStackedWidget;
    stack_->addWidget(sweeps_);
    // The pages that are out of sight must not claim room from a lesson.
    stack_->setMinimumSize(400, 200);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* const column = new QVBoxLayout(content);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(8);
    column->addWidget(top);
    if (!isPresenting_)
        column->addWidget(lessons_->makeOffer(content));
    column->addWidget(band);
    column->addWidget(new LessonStage(lesson_, lessons_->answers(), stack_), 1);
    column->addWidget(notice_);

    // A lesson brings its own heading, and a slide needs none.
    const auto refreshTop = [this, top] { top->setVisible(!isPresenting_ && !lesson_.isOpen()); };
    connect(&lesson_, &LessonRun::changed, top, refreshTop);
    refreshTop();
    return content;
}

void MainWindow::showPage() {
    if (stack_ == nullptr || parameters_ == nullptr)
        return; // The widgets are being made.
    // Each panel has settings of its own, which no slider moves.
    parameters_->setVisible(session_.page() != "figure");
    if (session_.page() == "figure") {
        if (panels_ == nullptr)
            stack_->addWidget(panels_ = new PanelsPage(session_));
        return stack_->setCurrentWidget(panels_);
    }
    if (session_.shown().empty())
        return stack_->setCurrentWidget(sweeps_);
    if (!pages_.contains(session_.view())) {
        auto* const page = new FigurePage(
            session_, findTab(session_.tab(), session_.document().settings()), isPresenting_);
        if (session_.page() == experiment("learn-weights").page)
            page->addToFirstCard(makeLearnButton(learner_));
        stack_->addWidget(pages_[session_.view()] = page);
    }
    stack_->setCurrentWidget(pages_.at(session_.view()));
}

void MainWindow::rebuild(const theme::Appearance& appearance) {
    theme::apply(appearance);
    build();
}

void MainWindow::setLanguage(const QString& code) {
    installLanguage(code);
    build();
}

void MainWindow::setDark(bool dark) {
    rebuild({dark, theme::appearance().scale});
}

void MainWindow::setPresenting(bool presenting, int screenHeight) {
    const auto page = pages_.find(session_.view());
    const std::string figure = page == pages_.end() ? std::string() : page->second->focusedFigure();
    isPresenting_ = presenting;
    if (presenting && !lesson_.isOpen())
        slides::start(session_, figure);
    else if (!lesson_.isOpen())
        session_.setFocus({});
    // The controls, and a lesson's words, are laid out for a screen 600 high.
    rebuild(
        {theme::appearance().isDark, presenting ? std::clamp(screenHeight / 600.0, 1.1, 3.0) : 1});
}

void MainWindow::togglePresenting() {
    const QSize room = screen()->size();
    setPresenting(!isPresenting_, std::min(room.height(), room.width() * 9 / 16));
    host::setFullScreen(*this, isPresenting_);
}

void MainWindow::stepSlide(int direction) {
    if (!lesson_.isOpen())
        slides::step(session_, direction);
    else if (direction > 0)
        lesson_.click();
    else
        lesson_.back();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // A key that is held down must not run through a lesson.
    if (isPresenting_ && lesson_.isOpen() && event->isAutoRepeat())
        return;
    // A presenter's remote control sends Page Up and Page Down.
    const int key = isPresenting_ ? event->key() : Qt::Key_unknown;
    if (key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_PageDown ||
        key == Qt::Key_Space)
        stepSlide(1);
    else if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_PageUp)
        stepSlide(-1);
    else if (key == Qt::Key_Escape)
        QTimer::singleShot(0, this, &MainWindow::togglePresenting);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::showNotice(const Text& text) {
    noticeText_ = text;
    notice_->setMessage(text);
}

bool MainWindow::isSettled() const {
    return session_.firstIn(LiveRun::State::Running) == nullptr && !session_.isSweeping() &&
           !learner_.isBusy() && !session_.panels().isBusy();
}

bool MainWindow::readsFile(const QString& path) {
    const auto isTheFile = [target = toPath(path.toStdString())](const Path& input) {
        std::error_code ignored;
        return std::filesystem::equivalent(input, target, ignored);
    };
    for (const LabFile& lab : {session_.document().state(), session_.document().ownState()}) {
        const std::vector<Path> files = knownFiles(lab.inputs());
        if (std::any_of(files.begin(), files.end(), isTheFile))
            return true;
    }
    return false;
}

void MainWindow::guardAgainstCrashes(bool restore) {
    if (const Text news = files_->guard().start(restore); !news.empty())
        showNotice(noticeText_.empty() ? news : Text::joined({noticeText_, news}, " "));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A page is never asked whether it may close. Its work is kept in any case.
    event->setAccepted(!host::isBrowser && lessons_->confirmClose().result() &&
                       files_->confirmClose().result());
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
