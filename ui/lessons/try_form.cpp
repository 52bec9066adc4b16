#include "ui/lessons/try_form.h"

#include "ui/base/language.h"
#include "ui/controls/parameter_control.h"
#include "ui/controls/parts.h"
#include "ui/lessons/step_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace icl::ui {
namespace {

/// Reads a value as `typedForm` writes it, with the lines of a text on one line.
Value triedValue(const Parameter& row, QString text) {
    using Kind = Parameter::Kind;
    if (row.holdsLines)
        text.replace(" / ", "\n");
    if (writesDecimalCommas() &&
        (row.kind == Kind::Real || (row.kind == Kind::List && !row.wholeNumbers)))
        text.replace(", ", ";").replace(',', '.');
    if (row.kind == Kind::List)
        text.replace(';', ',');
    return row.parse(text.toStdString());
}

} // namespace

TryForm::TryForm(LessonDraft& draft, Session& session)
    : draft_(draft), parameters_(makeComboBox("try-parameter", tr("The parameter to change"))),
      value_(new QLineEdit), options_(makeComboBox("try-option", tr("Its new value"))),
      summary_(new MessageLabel("remark")), error_(new MessageLabel("error")) {
    value_->setObjectName("try-value");
    value_->setAccessibleName(tr("Its new value"));
    summary_->setObjectName("try-summary");
    error_->setObjectName("try-error");
    auto* const row = new QHBoxLayout;
    for (QComboBox* box : {parameters_, options_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row->addWidget(parameters_, 1);
    row->addWidget(value_, 1);
    row->addWidget(options_, 1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(summary_);
    column->addWidget(error_);
    column->addLayout(makeLinks(session));

    connect(parameters_, &QComboBox::currentIndexChanged, this, &TryForm::showValue);
    connect(value_, &QLineEdit::textEdited, this, &TryForm::takeValue);
    connect(options_, &QComboBox::activated, this,
            [this] { takeValue(options_->currentData().toString()); });
    connect(&draft, &LessonDraft::selected, this, &TryForm::showStep);
    showStep();
}

QLayout* TryForm::makeLinks(Session& session) {
    QToolButton* const take = makeLink(tr("Take what I changed in the window"), "try-take");
    QToolButton* const clear = makeLink(tr("No change"), "try-clear");
    connect(take, &QToolButton::clicked, this, [this, &session] {
        if (error_->attempt([&] {
                draft_.edit(
                    [&](LessonStep& step) { step.attempt = changesInWindow(session, step); });
            }))
            showStep();
    });
    connect(clear, &QToolButton::clicked, this, [this] {
        draft_.edit([](LessonStep& step) { step.attempt = {}; });
        showStep();
    });
    auto* const row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(take);
    row->addWidget(clear);
    row->addStretch();
    return row;
}

const Parameter& TryForm::chosenRow() const {
    return parameter(parameters_->currentData().toString().toStdString());
}

void TryForm::takeValue(const QString& text) {
    const Parameter& row = chosenRow();
    // The first digits of a value that is refused must not stay as the change.
    draft_.edit([&](LessonStep& step) {
        step.attempt.unset(row.key);
        error_->attempt([&] {
            if (!text.trimmed().isEmpty())
                step.attempt.set(row.key, triedValue(row, text));
        });
    });
    showSummary();
}

void TryForm::showStep() {
    if (!draft_.hasSteps())
        return;
    const QSignalBlocker quiet(parameters_);
    const LessonStep& step = draft_.step();
    parameters_->clear();
    Keys keys = step.experiment().parameters;
    // The controls that are always in sight are the likeliest to be tried.
    std::stable_partition(keys.begin(), keys.end(), [](const std::string& key) {
        return parameter(key).group.place != Parameter::Group::Place::Listed;
    });
    for (const std::string& key : keys) {
        parameters_->addItem(toPlain(parameter(key).title()), QString::fromStdString(key));
        if (step.attempt.isSet(key))
            parameters_->setCurrentIndex(parameters_->count() - 1);
    }
    showValue();
}

void TryForm::showValue() {
    const LessonStep& step = draft_.step();
    const Parameter& row = chosenRow();
    const auto typed = [&](const Settings& settings) {
        return typedForm(row, settings.get(row.key)).replace('\n', " / ");
    };
    const QString tried = step.attempt.isSet(row.key) ? typed(step.attempt) : QString();
    const QString start = typed(step.start);
    value_->setText(tried);
    value_->setPlaceholderText(start.isEmpty() ? tr("Its new value")
                                               : tr("It starts at %1").arg(start));
    value_->setToolTip(parameterToolTip(row));
    options_->clear();
    options_->addItem(tr("No change"), "");
    for (const Parameter::Choice& choice : row.choices)
        options_->addItem(toPlain(choice.label), QString::fromStdString(choice.key));
    options_->setCurrentIndex(std::max(0, options_->findData(tried)));
    value_->setVisible(row.kind != Parameter::Kind::Choice);
    options_->setVisible(row.kind == Parameter::Kind::Choice);
    error_->setMessage({});
    showSummary();
}

void TryForm::showSummary() {
    summary_->setMessage(settingsInWords(draft_.step().attempt));
}

} // namespace icl::ui
