#include "ui/lessons/lesson_editor.h"

#include "core/lab/store/inputs.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/controls/questions.h"
#include "ui/lessons/draft_actions.h"
#include "ui/lessons/step_form.h"
#include "ui/lessons/step_words.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace icl::ui {
namespace {

/// Returns what keeps a step from being saved, which is empty if nothing does.
Text problemOf(const LessonStep& step) {
    try {
        step.checked();
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

Text cautionOf(const LessonStep& step) {
    for (const Settings& settings : {step.start, step.end()}) {
        for (const Input& input : inputsOf(settings, step.experiment().parameters)) {
            if (input.isPath())
                return Text::tr("This step reads “%1”. Your students need it at the same place.")
                    .arg(input.item);
        }
    }
    return {};
}

} // namespace

LessonEditor::LessonEditor(DraftActions& actions, Session& session, QWidget* parent)
    : QDialog(parent), actions_(actions), draft_(actions.draft()), title_(new QLineEdit),
      steps_(new QListWidget), recap_(makeWritingBox("draft-recap", 4)),
      form_(new StepForm(draft_, session)),
      emptyHint_(makeLabel(tr("Set up a page in the window as your students should first see it, "
                              "and add it as a step."),
                           "cover")),
      problem_(new MessageLabel("error")) {
    setObjectName("lesson-editor");
    problem_->setObjectName("draft-problem");
    emptyHint_->setWordWrap(true);
    emptyHint_->setAlignment(Qt::AlignCenter);
    auto* const row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(makeOutline());
    row->addWidget(form_, 1);
    row->addWidget(emptyHint_, 1);
    auto* const column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(problem_);
    column->addLayout(makeButtons());
    resize(940, std::clamp(parent->height() - 40, 540, 720));

    const auto takeWords = [this] {
        draft_.setWords(title_->text().toStdString(), recap_->toPlainText().toStdString());
    };
    connect(title_, &QLineEdit::textChanged, this, takeWords);
    connect(recap_, &QPlainTextEdit::textChanged, this, takeWords);
    connect(steps_, &QListWidget::currentRowChanged, this,
            [this](int index) { draft_.select(static_cast<std::size_t>(index)); });
    connect(&draft_, &LessonDraft::selected, this, &LessonEditor::showWords);
    connect(&draft_, &LessonDraft::changed, this, &LessonEditor::refresh);
    showWords();
    refresh();
}

void LessonEditor::startTyping() {
    form_->setFocus();
}

QPushButton* LessonEditor::addButton(QLayout& row, const QString& text, const char* name) {
    QPushButton* const button = makeButton(text, name);
    button->setAutoDefault(false); // Enter in a box must not press whichever button is first.
    row.addWidget(button);
    return button;
}

QWidget* LessonEditor::makeOutline() {
    title_->setObjectName("draft-title");
    steps_->setObjectName("draft-steps");
    steps_->setProperty("role", "steps");
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recap_->setPlaceholderText(tr("What the student should remember at the end."));
    auto* const outline = new QWidget;
    outline->setFixedWidth(theme::pixels(270));
    auto* const column = new QVBoxLayout(outline);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    const auto addField = [column](const QString& name, QWidget* field) {
        QLabel* const label = makeLabel(name, "name");
        label->setBuddy(field);
        column->addWidget(label);
        column->addWidget(field);
    };
    addField(tr("The lesson's title"), title_);
    addField(tr("Its steps"), steps_);
    connect(addButton(*column, tr("Add the window as a step"), "draft-add"), &QPushButton::clicked,
            &actions_, &DraftActions::addStep);
    column->addLayout(makeStepButtons());
    addField(tr("Recap"), recap_);
    return outline;
}

QLayout* LessonEditor::makeStepButtons() {
    auto* const row = new QHBoxLayout;
    up_ = addButton(*row, tr("Up"), "draft-up");
    down_ = addButton(*row, tr("Down"), "draft-down");
    remove_ = addButton(*row, tr("Remove"), "draft-remove");
    connect(up_, &QPushButton::clicked, this, [this] { draft_.move(-1); });
    connect(down_, &QPushButton::clicked, this, [this] { draft_.move(1); });
    connect(remove_, &QPushButton::clicked, this, &LessonEditor::removeStep);
    return row;
}

QLayout* LessonEditor::makeButtons() {
    auto* const row = new QHBoxLayout;
    connect(addButton(*row, tr("New lesson"), "draft-new"), &QPushButton::clicked, &actions_,
            &DraftActions::startNew);
    connect(addButton(*row, tr("Open…"), "draft-open"), &QPushButton::clicked, &actions_,
            &DraftActions::askToOpen);
    row->addStretch();
    preview_ = addButton(*row, tr("Preview"), "draft-preview");
    connect(preview_, &QPushButton::clicked, &actions_, &DraftActions::preview);
    QPushButton* const save = addButton(*row, tr("Save"), "draft-save");
    save->setShortcut(QKeySequence::Save);
    connect(save, &QPushButton::clicked, &actions_, &DraftActions::save);
    connect(addButton(*row, tr("Save as…"), "draft-save-as"), &QPushButton::clicked, &actions_,
            &DraftActions::saveElsewhere);
    QPushButton* const close = addButton(*row, tr("Back to the window"), "draft-close");
    close->setToolTip(tr("The lesson stays here until you quit."));
    connect(close, &QPushButton::clicked, this, &QDialog::hide);
    return row;
}

Flow<> LessonEditor::removeStep() {
    const LessonStep& step = draft_.step();
    bool mayGo = (step.openingProse() + step.explanation).empty();
    if (!mayGo)
        mayGo = co_await confirmReplacing(
            this, Text::tr("Remove step %1, with all that is written in it?")
                      .arg(static_cast<Count>(draft_.index()) + 1));
    if (mayGo)
        draft_.remove();
}

void LessonEditor::showWords() {
    const QSignalBlocker quietTitle(title_);
    const QSignalBlocker quietRecap(recap_);
    title_->setText(QString::fromStdString(draft_.lesson().title));
    title_->setCursorPosition(0);
    recap_->setPlainText(QString::fromStdString(draft_.lesson().recap));
}

void LessonEditor::refreshList() {
    const QSignalBlocker quiet(steps_);
    const std::vector<LessonStep>& steps = draft_.lesson().steps;
    while (steps_->count() > std::ssize(steps))
        delete steps_->takeItem(steps_->count() - 1);
    while (steps_->count() < std::ssize(steps))
        steps_->addItem(QString());
    for (int index = 0; index < steps_->count(); ++index) {
        const LessonStep& step = steps[index];
        const QString words = QString::fromStdString(step.text).simplified();
        const bool isWhole = problemOf(step).empty();
        steps_->item(index)->setText(
            QString("%1%2  %3")
                .arg(QString::number(index + 1), isWhole ? "" : " (!)",
                     words.isEmpty() ? toPlain(placeOf(step)) : words.left(80)));
    }
    steps_->setCurrentRow(static_cast<int>(draft_.index()));
}

void LessonEditor::refresh() {
    const Path& file = draft_.lesson().file;
    setWindowTitle(tr("Lesson editor") +
                   (file.empty() ? "" : " – " + QString::fromStdString(toText(file.filename()))) +
                   "[*]");
    setWindowModified(!draft_.isSaved());
    refreshList();
    const bool hasSteps = draft_.hasSteps();
    form_->setVisible(hasSteps);
    emptyHint_->setVisible(!hasSteps);
    up_->setEnabled(draft_.index() > 0);
    down_->setEnabled(draft_.index() + 1 < draft_.lesson().steps.size());
    remove_->setEnabled(hasSteps);
    preview_->setEnabled(hasSteps);
    const Text problem = hasSteps ? problemOf(draft_.step()) : Text();
    problem_->setMessage(hasSteps && problem.empty() ? cautionOf(draft_.step()) : problem);
}

} // namespace icl::ui
