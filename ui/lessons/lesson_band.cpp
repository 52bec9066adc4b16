#include "ui/lessons/lesson_band.h"

#include "core/base/strings.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/lessons/step_words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace icl::ui {
namespace {

/// A button whose label wraps, and may hold symbols.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton() : label_(new MessageLabel("choice")) {
        label_->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* const row = new QHBoxLayout(this);
        row->setContentsMargins(10, 3, 6, 3);
        row->addWidget(label_);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    void setChoice(const Text& text) {
        label_->setMessage(text);
        setAccessibleName(toPlain(text));
    }
    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

private:
    MessageLabel* label_;
};

/// The band has room for two lines of an answer, and the recap shows all of it.
Text startOfAnswer(const std::string& typed) {
    return excerpt(QString::fromStdString(typed).simplified().toStdString(), 90);
}

} // namespace

LessonBand::LessonBand(LessonRun& run, Session& session, QWidget* parent)
    : QFrame(parent), run_(run), session_(session), body_(new QWidget(this)),
      title_(makeLabel({}, "heading")), text_(new MessageLabel("prose")),
      prompt_(new MessageLabel("prompt")), explanation_(new MessageLabel("prose")),
      doubt_(new MessageLabel("error")) {
    setObjectName("lesson");
    setProperty("role", "lesson");
    text_->setObjectName("lesson-text");
    text_->setAlignment(Qt::AlignTop);
    prompt_->setObjectName("lesson-prompt");
    explanation_->setObjectName("lesson-explanation");
    doubt_->setObjectName("lesson-doubt");
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(14, 7, 10, 9);
    column->setSpacing(4);
    column->addLayout(makeHeading());
    auto* const body = new QHBoxLayout(body_);
    body->setContentsMargins(0, 0, 0, 0);
    body->setSpacing(20);
    body->addWidget(text_, 9);
    body->addLayout(makeTask(), 11);
    column->addWidget(body_, 1);
    // Next comes last for the keyboard, as it does for the student.
    setTabOrder(tryIt_, next_);

    connect(&run, &LessonRun::changed, this, &LessonBand::refresh);
    connect(&session, &Session::changed, this, [this] {
        if (run_.isOpen() && !isHidden())
            refreshTask();
    });
    refresh();
}

QLayout* LessonBand::makeHeading() {
    title_->setObjectName("lesson-title");
    title_->setTextFormat(Qt::RichText);
    title_->setWordWrap(true);
    title_->setMinimumWidth(1);
    back_ = makeButton(tr("Back"), "lesson-back", this);
    next_ = makeButton({}, "lesson-next", this);
    QPushButton* const leave = makeButton(tr("Leave"), "lesson-leave", this);
    leave->setToolTip(tr("Close the lesson, and bring back your own parameters"));
    connect(back_, &QPushButton::clicked, this, [this] { run_.back(); });
    connect(next_, &QPushButton::clicked, this, &LessonBand::pressNext);
    connect(leave, &QPushButton::clicked, this, &LessonBand::leaveAsked);

    auto* const row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(title_, 1);
    for (QPushButton* button : {back_, next_, leave})
        row->addWidget(button);
    return row;
}

QLayout* LessonBand::makeTask() {
    auto* const column = new QVBoxLayout;
    column->setSpacing(3);
    column->addWidget(prompt_);
    for (int number = 1; number <= static_cast<int>(Lesson::mostChoices); ++number) {
        QPushButton* const button = choices_.emplace_back(new ChoiceButton);
        button->setParent(this);
        button->setObjectName(QString("lesson-choice-%1").arg(number));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, number] { run_.predict(number); });
        column->addWidget(button);
    }
    addAnswerBox(*column);
    tryIt_ = makeButton({}, "lesson-try", this);
    connect(tryIt_, &QPushButton::clicked, this, [this] {
        session_.tab() == run_.step().page ? run_.tryIt() : session_.setPage(run_.step().page);
    });
    column->addWidget(explanation_);
    column->addWidget(doubt_);
    column->addWidget(tryIt_, 0, Qt::AlignLeft);
    column->addStretch();
    return column;
}

void LessonBand::addAnswerBox(QLayout& column) {
    answerBox_ = new QPlainTextEdit(this);
    answerBox_->setObjectName("lesson-answer");
    answerBox_->setProperty("role", "writing");
    answerBox_->setAccessibleName(tr("Your answer"));
    answerBox_->setPlaceholderText(tr("Answer in your own words."));
    answerBox_->setTabChangesFocus(true);
    answerBox_->setAcceptDrops(false);
    answerBox_->setFixedHeight(theme::pixels(64));
    submit_ = makeButton(tr("This is my answer"), "lesson-submit", this);
    submit_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    submit_->setToolTip(tr("Ctrl+Enter does this too. The answer cannot be changed afterwards."));
    submit_->setEnabled(false);
    connect(answerBox_, &QPlainTextEdit::textChanged, this, [this] {
        run_.type(answerBox_->toPlainText().toStdString());
        submit_->setEnabled(!run_.answer().isEmpty());
    });
    connect(submit_, &QPushButton::clicked, this, [this] { run_.predict(0); });
    for (const char* keys : {"Ctrl+Return", "Ctrl+Enter"})
        connect(new QShortcut(QKeySequence(keys), answerBox_, nullptr, nullptr, Qt::WidgetShortcut),
                &QShortcut::activated, submit_, &QPushButton::click);
    column.addWidget(answerBox_);
    column.addWidget(submit_);
}

void LessonBand::pressNext() {
    const bool endsHere =
        run_.isLastStep() && !run_.hasRecap() && !run_.awaitsStudent() && !run_.isComputing();
    if (run_.isAtRecap() ||
        (endsHere && (!theme::appearance().isPresenting() || run_.hasBeenRead())))
        emit finished();
    else if (theme::appearance().isPresenting())
        run_.click(); // Some clickers send Space, which presses the button that has the keyboard.
    else if (run_.isComputing())
        run_.skip();
    else
        run_.advance();
}

Text LessonBand::instruction() const {
    const bool isOnPage = parameter(run_.step().attempt.chosen().begin()->first).group.place ==
                          Parameter::Group::Place::Form;
    const Text task = (isOnPage ? Text::tr("Now try it, in the boxes below: %1.")
                                : Text::tr("Now try it, in the panel on the right: %1."))
                          .arg(changesToTry(run_.step()));
    const bool hasMissed = session_.document().settings() != run_.step().start.fitted() &&
                           !session_.document().inGesture();
    return hasMissed
               ? Text::joined(
                     {task, Text::tr("Not there yet. You can also type the value into its box.")},
                     " ")
               : task;
}

Text LessonBand::verdict() const {
    const LessonStep& step = run_.step();
    if (step.asksOpenly() && run_.answer().isGiven)
        return Text::tr("You wrote: “%1”").arg(startOfAnswer(run_.answer().typed));
    if (step.answer == 0)
        return run_.atStart(step.question);
    return (run_.prediction() == step.answer ? Text::tr("You were right: “%1”.")
            : run_.prediction() == 0         ? Text::tr("The answer is “%1”.")
                                             : Text::tr("You said “%2”, but it is “%1”."))
        .arg(run_.atStart(step.choices[step.answer - 1]))
        .arg(run_.atStart(step.choices[std::max(1, run_.prediction()) - 1]));
}

Text LessonBand::prompt() const {
    const LessonStep& step = run_.step();
    if (!run_.isOnItsPage())
        return Text::tr("This step is on another page.");
    if (run_.isPreparing() || run_.isComputing())
        return Text::tr("Computing…");
    if (run_.awaitsStudent() && run_.prediction() > 0)
        return Text::joined(
            {run_.atStart(step.question),
             Text::tr("You predict “%1”.").arg(run_.atStart(step.choices[run_.prediction() - 1]))},
            " ");
    if (run_.awaitsStudent())
        return run_.atStart(step.question);
    if (run_.phase() == LessonRun::Phase::Explain)
        return verdict();
    if (step.explanation.empty() && step.answer == 0)
        return {};
    return Text::tr("The explanation needs a finished run. Start it, or go on without it.");
}

Text LessonBand::explanation() const {
    if (run_.phase() != LessonRun::Phase::Explain || !run_.isOnItsPage() ||
        run_.step().explanation.empty())
        return {};
    return run_.step().asksOpenly() ? Text::tr("A model answer: %1").arg(run_.explanation())
                                    : run_.explanation();
}

void LessonBand::refreshAnswers(bool isAsking) {
    const LessonStep& step = run_.step();
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        choices_[index]->setVisible(isAsking && index < step.choices.size());
        if (index < step.choices.size())
            dynamic_cast<ChoiceButton&>(*choices_[index])
                .setChoice(run_.atStart(step.choices[index]));
    }
    // A class answers aloud, and a box would take the presenter's keys.
    const bool takesTyping = isAsking && step.asksOpenly() && !theme::appearance().isPresenting();
    answerBox_->setVisible(takesTyping);
    submit_->setVisible(takesTyping);
    if (const QString typed = QString::fromStdString(run_.answer().typed);
        typed != answerBox_->toPlainText()) {
        answerBox_->setPlainText(typed);
        answerBox_->moveCursor(QTextCursor::End);
    }
}

QString LessonBand::nextLabel() const {
    if (run_.awaitsStudent())
        return tr("Show the answer");
    if (run_.isComputing() && !theme::appearance().isPresenting())
        return tr("Skip");
    if (!run_.isLastStep())
        return tr("Next");
    return run_.hasRecap() && !run_.isAtRecap() ? tr("Recap") : tr("Finish");
}

void LessonBand::refreshTask() {
    using Phase = LessonRun::Phase;
    const bool isAway = !run_.isOnItsPage();
    const bool isActive = !isAway && !run_.isPreparing();
    const bool isTrying = isActive && run_.phase() == Phase::Try && run_.awaitsStudent();

    prompt_->setMessage(prompt());
    setLook(*prompt_, "right",
            run_.phase() == Phase::Explain && run_.prediction() > 0 &&
                run_.prediction() == run_.step().answer);
    refreshAnswers(isActive && run_.phase() == Phase::Predict);
    explanation_->setMessage(isTrying ? instruction() : explanation());
    doubt_->setMessage(run_.doubts().empty() || isAway ? Text() : run_.doubts()[0]);
    tryIt_->setText(isAway ? tr("Go back to it") : tr("Do it for me"));
    tryIt_->setVisible(isAway || isTrying);
    next_->setText(nextLabel());
}

QWidget* LessonBand::nextMove() const {
    for (QWidget* widget : std::initializer_list<QWidget*>{choices_[0], answerBox_, tryIt_}) {
        if (widget->isVisibleTo(this))
            return widget;
    }
    return next_;
}

void LessonBand::refresh() {
    // A lesson that has just been opened takes the keyboard, unless that is stepping a
    // presentation.
    const bool hadFocus = isAncestorOf(QApplication::focusWidget()) ||
                          (isHidden() && !theme::appearance().isPresenting());
    setVisible(run_.isOpen());
    if (!run_.isOpen())
        return;
    const Text title = run_.lesson().say(run_.lesson().title);
    title_->setText(toHtml(run_.isAtRecap() ? Text::tr("%1 · recap").arg(title)
                                            : Text::tr("%1 · step %2 of %3")
                                                  .arg(title)
                                                  .arg(static_cast<Count>(run_.index()) + 1)
                                                  .arg(std::ssize(run_.lesson().steps))));
    body_->setVisible(!run_.isAtRecap() || !run_.isOnItsPage());
    text_->setMessage(run_.isAtRecap() ? Text() : run_.atStart(run_.step().text));
    refreshTask();
    back_->setEnabled(run_.index() > 0 || run_.isAtRecap());
    setLook(*next_, "ready", run_.phase() == LessonRun::Phase::Explain || run_.isAtRecap());

    // The keyboard follows the student's next move.
    if (hadFocus)
        nextMove()->setFocus();
}

} // namespace icl::ui
