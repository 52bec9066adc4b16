#include "ui/lessons/lesson_actions.h"

#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/controls/questions.h"
#include "ui/lessons/print_action.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace icl::ui {
namespace {

constexpr const char* welcomedKey = "welcomed";

} // namespace

LessonActions::LessonActions(LessonRun& run, Session& session, QWidget* window)
    : QObject(window), run_(run), session_(session), window_(window), answers_(run, window),
      drafts_(run, session, window) {
    for (const std::string& name : builtInLessons())
        builtIn_.push_back(findLesson(name));
    connect(&run, &LessonRun::changed, this, &LessonActions::withdrawOffer);
    connect(&answers_, &AnswerActions::notice, this, &LessonActions::notice);
    connect(&drafts_, &DraftActions::notice, this, &LessonActions::notice);
    connect(&drafts_, &DraftActions::previewAsked, this, &LessonActions::start);
}

void LessonActions::addLessons(QMenu& list, const LessonAct& act) {
    int number = 0;
    for (const Lesson& lesson : builtIn_) {
        ++number;
        list.addAction(QString(number < 10 ? "&%1  %2" : "%1  %2")
                           .arg(number)
                           .arg(toPlain(lesson.say(lesson.title))),
                       this, [act, &lesson] { act(lesson); })
            ->setObjectName(QString("%1-%2").arg(list.objectName()).arg(number));
    }
}

void LessonActions::addPrinting(QMenu& menu, Edition edition) {
    const bool isKey = edition == Edition::AnswerKey;
    QMenu* const list = menu.addMenu(isKey ? tr("Save an answer &key") : tr("Save a &handout"));
    list->setObjectName(isKey ? "answer-key" : "handout");
    QAction* const current = list->addAction(tr("The &open lesson…"), this, [this, edition] {
        if (run_.isOpen())
            print(run_.lesson(), edition);
    });
    current->setObjectName(list->objectName() + "-open");
    current->setEnabled(run_.isOpen());
    connect(&run_, &LessonRun::changed, current,
            [this, current] { current->setEnabled(run_.isOpen()); });
    list->addSeparator();
    addLessons(*list, [this, edition](const Lesson& lesson) { print(lesson, edition); });
}

void LessonActions::fill(QMenu& menu) {
    menu.setObjectName("lessons");
    addLessons(menu, [this](const Lesson& lesson) {
        // A menu that closes hands the keyboard back, and the lesson must have it after that.
        QTimer::singleShot(0, this, [this, &lesson] { start(lesson); });
    });
    // These also work in a presentation, which has no menus.
    for (int index = 0; index < std::min<qsizetype>(9, menu.actions().size()); ++index)
        menu.actions().at(index)->setShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)));
    menu.addSeparator();
    menu.addAction(tr("&Open a lesson file…"), this, [this] { askToOpen(); });
    answers_.fill(menu);
    menu.addSeparator();
    addPrinting(menu, Edition::Handout);
    addPrinting(menu, Edition::AnswerKey);
    menu.addSeparator();
    drafts_.fill(menu);
    QMenu* const copies = menu.addMenu(tr("Save a &copy to edit"));
    copies->setObjectName("lesson-copies");
    addLessons(*copies, [this](const Lesson& lesson) { askToSaveCopy(lesson); });
}

Flow<> LessonActions::askToOpen() {
    const QString path = co_await askOpenPath(window_, tr("Open a lesson"), QString(),
                                              tr("Lessons (*.toml);;All files (*)"));
    if (!path.isEmpty())
        open(path.toStdString());
}

Flow<> LessonActions::askToSaveCopy(Lesson lesson) {
    const QString path = co_await askSavePath(window_, tr("Save a copy of the lesson"),
                                              QString::fromStdString(lesson.builtInName + ".toml"),
                                              tr("Lessons (*.toml)"), "toml");
    if (!path.isEmpty())
        saveCopy(lesson, path);
}

Flow<> LessonActions::print(Lesson lesson, Edition edition) {
    const Text news = co_await printLesson(window_, lesson, edition, session_.cache());
    if (!news.empty())
        emit notice(news);
}

Flow<bool> LessonActions::start(Lesson lesson, std::size_t step) {
    bool mayOpen = run_.wouldResume(lesson);
    if (!mayOpen)
        mayOpen = co_await answers_.confirmLosing();
    if (mayOpen)
        run_.open(std::move(lesson), step);
    co_return mayOpen;
}

void LessonActions::open(const std::string& wanted) {
    try {
        start(findLesson(wanted));
    } catch (const Failure& failure) {
        showError(window_, failure.message());
    }
}

Flow<bool> LessonActions::leave() {
    const bool mayLose = co_await answers_.confirmLosing();
    if (!mayLose)
        co_return false;
    run_.markAnswersSaved(); // What the student has chosen to discard needs no more care.
    run_.close();
    co_return true;
}

Flow<bool> LessonActions::confirmClose() {
    const bool mayLose = co_await answers_.confirmLosing();
    if (!mayLose)
        co_return false;
    co_return co_await drafts_.confirmLosing();
}

bool LessonActions::saveCopy(const Lesson& lesson, const QString& path) {
    try {
        writeFile(toPath(path.toStdString()), lesson.toToml(translator()));
    } catch (const Failure& failure) {
        showError(window_, failure.message());
        return false;
    }
    emit notice(
        Text::tr("Saved “%1”. Edit it in any text editor; its first lines explain the format.")
            .arg(host::deliver(path).toStdString()));
    return true;
}

QWidget* LessonActions::makeOffer(QWidget* parent) {
    auto* const bar = new QFrame(parent);
    bar->setObjectName("offer");
    bar->setProperty("role", "lesson");

    auto* const text = new MessageLabel("prose");
    QPushButton* const start = makeButton(tr("Start the lesson"), "offer-accept");
    QPushButton* const decline = makeButton(tr("Not now"), "offer-decline");
    start->setProperty("ready", true);
    auto* const row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 6, 10, 6);
    row->addWidget(text, 1);
    row->addWidget(start);
    row->addWidget(decline);

    const auto refresh = [this, bar, text] {
        text->setMessage(offer_);
        bar->setVisible(!offer_.empty());
    };
    connect(start, &QPushButton::clicked, this, [this] { this->start(builtIn_[onOffer_]); });
    connect(decline, &QPushButton::clicked, this, &LessonActions::withdrawOffer);
    connect(this, &LessonActions::offerChanged, bar, refresh);
    refresh();
    return bar;
}

void LessonActions::offer(std::size_t index, const Text& pattern) {
    onOffer_ = index;
    offer_ = pattern.arg(builtIn_[index].say(builtIn_[index].title));
    emit offerChanged();
}

void LessonActions::withdrawOffer() {
    if (std::exchange(offer_, {}).empty())
        return;
    QSettings().setValue(welcomedKey, true);
    emit offerChanged();
}

void LessonActions::offerFirst() {
    if (!QSettings().value(welcomedKey).toBool() && !run_.isOpen())
        offer(0,
              Text::tr(
                  "New here? “%1” takes about five minutes. All lessons are in the Lessons menu."));
}

Flow<> LessonActions::finish() {
    const auto finished = std::find_if(builtIn_.begin(), builtIn_.end(), [&](const Lesson& lesson) {
        return lesson.builtInName == run_.lesson().builtInName;
    });
    const bool hasLeft = co_await leave();
    if (hasLeft && builtIn_.end() - finished > 1)
        offer(finished - builtIn_.begin() + 1, Text::tr("That lesson is done. The next is “%1”."));
}

} // namespace icl::ui
