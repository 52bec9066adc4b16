#include "ui/lessons/step_form.h"

#include "core/base/strings.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/lessons/step_words.h"
#include "ui/lessons/try_form.h"
#include "ui/state/session.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace icl::ui {
namespace {

void showLine(QLineEdit& box, const std::string& text) {
    box.setText(QString::fromStdString(text));
    box.setCursorPosition(0);
}

std::string claimsAsTyped(const std::vector<LessonClaim>& claims) {
    Keys texts;
    for (const LessonClaim& claim : claims)
        texts.push_back(claim.text());
    return join(texts, "; ");
}

std::vector<LessonClaim> claimsFromTyped(const std::string& text) {
    std::vector<LessonClaim> claims;
    for (const std::string_view part : split(text, ';')) {
        if (!trimmed(part).empty())
            claims.emplace_back(std::string(trimmed(part)));
    }
    return claims;
}

Keys figuresOfPage(const LessonStep& step) {
    return LessonStep{.page = step.page, .start = step.start}.shownFigures() + step.figures;
}

QVBoxLayout* stacked(std::initializer_list<QWidget*> parts) {
    auto* const column = new QVBoxLayout;
    column->setSpacing(2);
    for (QWidget* part : parts)
        column->addWidget(
            part, 0, qobject_cast<QToolButton*>(part) != nullptr ? Qt::AlignLeft : Qt::Alignment());
    return column;
}

} // namespace

QPlainTextEdit* makeWritingBox(const char* name, int lines) {
    auto* const box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setProperty("role", "writing");
    box->setTabChangesFocus(true);
    box->setFixedHeight(theme::pixels(17 * lines + 14));
    return box;
}

StepForm::StepForm(LessonDraft& draft, Session& session) : draft_(draft), session_(session) {
    auto* const content = new QFrame;
    content->setProperty("role", "side");
    auto* const form = new QFormLayout(content);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addStart(*form);
    text_ = addProse(*form, tr("Text"), "step-text", &LessonStep::text);
    text_->setPlaceholderText(tr("What the student sees here, and what to look at."));
    addQuestion(*form);
    form->addRow(tr("Change to try"), new TryForm(draft, session));
    explanation_ = addProse(*form, tr("Explanation"), "step-explanation", &LessonStep::explanation);
    explanation_->setPlaceholderText(
        tr("It is shown after the try. For an open question, it is the model answer."));
    startClaims_ =
        addClaims(*form, tr("True at the start"), "step-start-claims", &LessonStep::startClaims);
    claims_ = addClaims(*form, tr("True after the try"), "step-claims", &LessonStep::claims);
    setWidget(content);
    setWidgetResizable(true);
    setFocusProxy(text_);
    connect(&draft, &LessonDraft::selected, this, &StepForm::showStep);
    showStep();
}

void StepForm::edit(const std::function<void(LessonStep&)>& change) {
    if (!isFilling_)
        draft_.edit(change);
}

void StepForm::addStart(QFormLayout& form) {
    start_ = new MessageLabel("remark");
    startError_ = new MessageLabel("error");
    QToolButton* const take =
        makeLink(tr("Take the page and parameters from the window"), "step-take-start");
    connect(take, &QToolButton::clicked, this,
            [this] { startError_->attempt([this] { takeStart(); }); });
    form.addRow(tr("Starts at"), stacked({start_, take, startError_}));
    figureGrid_ = new QGridLayout;
    form.addRow(tr("Figures"), figureGrid_);
    point_ = makeComboBox("step-point", tr("Highlight"));
    point_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(point_, &QComboBox::currentIndexChanged, this, [this] {
        edit([this](LessonStep& step) {
            step.point = point_->currentData().toString().toStdString();
        });
    });
    form.addRow(tr("Highlight"), point_);
}

QPlainTextEdit* StepForm::addProse(QFormLayout& form, const QString& label, const char* name,
                                   std::string LessonStep::*field) {
    QPlainTextEdit* const box = makeWritingBox(name, 4);
    box->setAccessibleName(label);
    connect(box, &QPlainTextEdit::textChanged, this, [this, box, field] {
        edit([&](LessonStep& step) { step.*field = box->toPlainText().toStdString(); });
    });
    auto* const menu = new QMenu(box);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, box] { fillResults(*menu, *box); });
    form.addRow(label, stacked({box, makeMenuLink(tr("Insert a number from the run"), menu)}));
    return box;
}

void StepForm::fillResults(QMenu& menu, QPlainTextEdit& box) {
    menu.clear();
    if (!draft_.hasSteps())
        return;
    const Experiment& shown = draft_.step().experiment();
    const auto& result = session_.run(shown).result();
    // Only a result knows how long its lists are.
    for (const Datum::Field& leaf : result ? result->summary.flattened() : Datum::Record()) {
        const SummaryField* const field = shown.fieldOf(leaf.name);
        if (field == nullptr || !leaf.value.number() ||
            (leaf.name != field->name && !leaf.name.starts_with(field->name + ".")))
            continue;
        const QString name = QString::fromStdString(leaf.name);
        const QString mark = "[[" + name + (field->isShare() ? "%]]" : "]]");
        menu.addAction(toPlain(field->title) + "\t" + name, &box, [&box, mark] {
            box.insertPlainText(mark);
            box.setFocus();
        });
        constexpr int mostResults = 200;
        if (menu.actions().size() == mostResults)
            break;
    }
    if (menu.isEmpty())
        menu.addAction(tr("Let this page run in the window first"))->setEnabled(false);
}

void StepForm::addQuestion(QFormLayout& form) {
    question_ = new QLineEdit;
    question_->setObjectName("step-question");
    question_->setPlaceholderText(tr("Optional. With no choices, the student types an answer."));
    connect(question_, &QLineEdit::textChanged, this, [this](const QString& text) {
        edit([&](LessonStep& step) { step.question = text.toStdString(); });
        hidesFigures_->setEnabled(!text.isEmpty());
    });
    form.addRow(tr("Question"), question_);

    rightChoice_ = new QButtonGroup(this);
    auto* const grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    for (int number = 1; number <= static_cast<int>(Lesson::mostChoices); ++number) {
        QLineEdit* const box = choices_.emplace_back(new QLineEdit);
        box->setObjectName(QString("step-choice-%1").arg(number));
        box->setAccessibleName(tr("Choice %1").arg(number));
        auto* const mark = new QRadioButton(tr("Right answer"));
        mark->setObjectName(QString("step-right-%1").arg(number));
        // A fixed height would squeeze the box beside it.
        mark->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        rightChoice_->addButton(mark, number);
        grid->addWidget(box, number - 1, 0);
        grid->addWidget(mark, number - 1, 1);
        connect(box, &QLineEdit::textChanged, this, &StepForm::takeChoices);
    }
    connect(rightChoice_, &QButtonGroup::idToggled, this, &StepForm::takeChoices);
    hidesFigures_ = new QCheckBox(tr("Hide the figures until the question is answered"));
    hidesFigures_->setObjectName("step-hide-figures");
    connect(hidesFigures_, &QCheckBox::toggled, this,
            [this](bool hides) { edit([&](LessonStep& step) { step.hidesFigures = hides; }); });
    grid->addWidget(hidesFigures_, grid->rowCount(), 0, 1, 2);
    form.addRow(tr("Choices"), grid);
}

QLineEdit* StepForm::addClaims(QFormLayout& form, const QString& label, const char* name,
                               std::vector<LessonClaim> LessonStep::*field) {
    auto* const box = new QLineEdit;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setPlaceholderText(tr("Optional checks, such as loss_dev < 0.9"));
    auto* const error = new MessageLabel("error");
    connect(box, &QLineEdit::textChanged, this, [this, error, field](const QString& text) {
        error->attempt([&] {
            edit([&](LessonStep& step) { step.*field = claimsFromTyped(text.toStdString()); });
        });
    });
    form.addRow(label, stacked({box, error}));
    return box;
}

void StepForm::takeStart() {
    const LessonStep taken = stepFromWindow(session_);
    edit([&](LessonStep& step) {
        // What belongs to another page would make the step wrong.
        if (&taken.experiment() != &step.experiment()) {
            step.point.clear();
            step.attempt = {};
        }
        if (taken.page != step.page)
            step.figures = taken.figures;
        step.page = taken.page;
        step.start = taken.start;
    });
    emit draft_.selected();
}

void StepForm::takeFigures() {
    Keys ticked;
    for (const QCheckBox* box : figures_) {
        if (box->isChecked())
            ticked.push_back(box->property("figure").toString().toStdString());
    }
    // A step that names no figure shows them all, so the last one cannot be unticked.
    for (QCheckBox* box : figures_)
        box->setEnabled(ticked.size() > 1 || !box->isChecked());
    edit([&](LessonStep& step) { step.figures = ticked; });
}

void StepForm::takeChoices() {
    edit([this](LessonStep& step) {
        step.choices.clear();
        for (const QLineEdit* box : choices_)
            step.choices.push_back(box->text().toStdString());
        step.answer = std::max(0, rightChoice_->checkedId());
    });
}

Text StepForm::figureTitle(const std::string& id) const {
    const auto figure = session_.run(draft_.step().experiment()).figure(id);
    return figure ? figure->title : Text::verbatim(id);
}

void StepForm::showFigures() {
    qDeleteAll(figures_);
    figures_.clear();
    const Keys shown = draft_.step().shownFigures();
    auto* before = findChild<QWidget*>("step-take-start");
    for (const std::string& id : figuresOfPage(draft_.step())) {
        const int place = static_cast<int>(figures_.size());
        QCheckBox* const box =
            figures_.emplace_back(new QCheckBox(toPlain(figureTitle(id)).replace('&', "&&")));
        box->setObjectName("step-figure-" + id);
        box->setProperty("figure", QString::fromStdString(id));
        box->setChecked(contains(shown, id));
        connect(box, &QCheckBox::toggled, this, &StepForm::takeFigures);
        figureGrid_->addWidget(box, place, 0);
        setTabOrder(before, box);
        before = box;
    }
    takeFigures();
}

void StepForm::showPoints() {
    const LessonStep& step = draft_.step();
    point_->clear();
    point_->addItem(tr("No highlight"), "");
    point_->addItem(tr("The equation"), "equation");
    for (const std::string& id : step.experiment().figures)
        point_->addItem(tr("The figure “%1”").arg(toPlain(figureTitle(id))),
                        QString::fromStdString(id));
    for (const std::string& key : step.experiment().parameters)
        point_->addItem(toPlain(parameter(key).title()), QString::fromStdString(key));
    // A parameter may have a figure's name, and a lesson then more often means the parameter.
    for (int index = 0; index < point_->count(); ++index) {
        if (point_->itemData(index).toString().toStdString() == step.point)
            point_->setCurrentIndex(index);
    }
}

void StepForm::showStep() {
    if (!draft_.hasSteps())
        return;
    const QScopedValueRollback filling(isFilling_, true);
    const LessonStep& step = draft_.step();
    const Text settings = settingsInWords(step.start);
    start_->setMessage(settings.empty()
                           ? Text::tr("%1, with the default parameters").arg(placeOf(step))
                           : Text::tr("%1, with %2").arg(placeOf(step)).arg(settings));
    startError_->setMessage({});
    showFigures();
    showPoints();
    text_->setPlainText(QString::fromStdString(step.text));
    showLine(*question_, step.question);
    // An exclusive group would not let its last mark be taken away.
    rightChoice_->setExclusive(false);
    for (int number = 1; number <= std::ssize(choices_); ++number) {
        showLine(*choices_[number - 1],
                 number <= std::ssize(step.choices) ? step.choices[number - 1] : "");
        rightChoice_->button(number)->setChecked(number == step.answer);
    }
    rightChoice_->setExclusive(true);
    hidesFigures_->setChecked(step.hidesFigures);
    hidesFigures_->setEnabled(!step.question.empty());
    explanation_->setPlainText(QString::fromStdString(step.explanation));
    showLine(*startClaims_, claimsAsTyped(step.startClaims));
    showLine(*claims_, claimsAsTyped(step.claims));
}

} // namespace icl::ui
