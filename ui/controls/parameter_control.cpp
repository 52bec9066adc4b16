#include "ui/controls/parameter_control.h"

#include "core/base/strings.h"
#include "core/lab/animation.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/lines_box.h"
#include "ui/controls/parts.h"
#include "ui/controls/value_box.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QSlider>

namespace icl::ui {

QString typedForm(const Parameter& row, const Value& value) {
    const auto* const list = std::get_if<std::vector<double>>(&value);
    if (list == nullptr)
        return row.kind == Parameter::Kind::Real ? typedNumber(std::get<double>(value), 7)
                                                 : QString::fromStdString(formatValue(value));
    QStringList numbers;
    for (const double number : *list)
        numbers << typedNumber(number, 6);
    return numbers.join(writesDecimalCommas() ? "; " : ", ");
}

QString parameterToolTip(const Parameter& row) {
    return toHtml(Text::joined(
        {row.help, Text::tr("%1 takes %2.").arg(row.name()).arg(row.allowed())}, "\n\n"));
}

ParameterControl::ParameterControl(const Parameter& row, Document& document, QWidget* parent)
    : QWidget(parent), row_(row), document_(document), error_(new MessageLabel("error")) {
    setObjectName(row.key);
    setToolTip(parameterToolTip(row));
    auto* const grid = new QGridLayout(this);
    setAttribute(Qt::WA_StyledBackground);
    grid->setContentsMargins(4, 1, 4, 1);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(1);
    grid->setColumnMinimumWidth(
        0, row.group.place == Parameter::Group::Place::Form ? 0 : theme::pixels(20));
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(toHtml(Text::formula(row.symbol)), "name"), 0, 0);
    QLabel* const name = makeLabel(toPlain(row.label), "name");
    name->setWordWrap(true);
    grid->addWidget(name, 0, 1);
    if (row.kind == Parameter::Kind::Integer || row.kind == Parameter::Kind::Real)
        addNumber(*grid);
    else if (row.kind == Parameter::Kind::Choice || row.takesOffers)
        addChoice(*grid);
    else
        addText(*grid);
    grid->addWidget(error_, 2, 0, 1, 3);
    for (QWidget* input : std::initializer_list<QWidget*>{box_, lines_, slider_, choices_}) {
        if (input != nullptr) {
            input->setAccessibleName(toPlain(row.title()));
            input->setAccessibleDescription(toPlain(row.help));
        }
    }
    connect(&document, &Document::changed, this, &ParameterControl::refresh);
    refresh();
}

void ParameterControl::addNumber(QGridLayout& grid) {
    box_ = new ValueBox;
    box_->setAlignment(Qt::AlignRight);
    box_->setFixedWidth(theme::pixels(!row_.slider ? 166
                                      : row_.group.place == Parameter::Group::Place::Main &&
                                              row_.slider->high < 100 && row_.slider->step > 0
                                          ? 56
                                          : 76));
    grid.addWidget(box_, 0, 2);
    connect(box_, &ValueBox::entered, this, [this] {
        const std::string typed = box_->numberText(row_.kind == Parameter::Kind::Integer);
        commit(typed.empty() && row_.zeroIsAutomatic ? "0" : typed);
    });
    if (row_.zeroIsAutomatic)
        box_->setPlaceholderText(tr("Auto"));
    connect(box_, &ValueBox::stepped, this, &ParameterControl::stepBy);
    if (!row_.slider)
        return;
    slider_ = new QSlider(Qt::Horizontal);
    ignoreStrayWheel(slider_);
    grid.addWidget(slider_, 1, 0, 1, 3);
    connect(slider_, &QSlider::valueChanged, this, [this](int stop) { commit(stops_[stop]); });
    slider_->installEventFilter(this);
}

bool ParameterControl::eventFilter(QObject* /*slider*/, QEvent* event) {
    // The slider's own signals would come too late: a click has moved it by then.
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
        document_.beginGesture();
    else if (event->type() == QEvent::MouseButtonRelease)
        document_.endGesture();
    return false;
}

void ParameterControl::addChoice(QGridLayout& grid) {
    choices_ = makeComboBox({}, {});
    for (const Parameter::Choice& choice : row_.choices)
        choices_->addItem(toPlain(choice.label), QString::fromStdString(choice.key));
    if (row_.kind == Parameter::Kind::Words) {
        choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        grid.addWidget(choices_, 1, 0, 1, 3);
    } else {
        grid.addWidget(choices_, 0, 2);
    }
    connect(choices_, &QComboBox::activated, this,
            [this] { commit(choices_->currentData().toString().toStdString()); });
}

void ParameterControl::commit(const Value& value) {
    error_->attempt([&] { document_.set(row_.key, value); });
}

void ParameterControl::stepBy(int steps) {
    const Value value = document_.settings().get(row_.key);
    if (const auto* const whole = std::get_if<std::int64_t>(&value))
        commit(steps > 0 && *whole == INT64_MAX ? *whole : *whole + steps);
    else if (slider_ != nullptr)
        slider_->setValue(slider_->value() + steps);
}

void ParameterControl::setRelevant(bool relevant) {
    if (std::exchange(isRelevant_, relevant) == relevant)
        return;
    greyNames(*this, !relevant);
    setToolTip(
        parameterToolTip(row_) +
        (relevant ? "" : "<br><br>" + tr("It has no effect on this page, as things are set.")));
}

void ParameterControl::setOffers(const std::vector<std::string>& offers) {
    if (offers != offers_) {
        offers_ = offers;
        refresh();
    }
}

void ParameterControl::setUsed(std::optional<double> used) {
    const bool isLess = used && *used < asNumber(document_.settings().get(row_.key)).value_or(0);
    if (isLess && used_ == nullptr) {
        used_ = new MessageLabel("hint");
        used_->setObjectName("used");
        used_->setAlignment(Qt::AlignRight);
        qobject_cast<QGridLayout*>(layout())->addWidget(used_, 3, 0, 1, 3);
    }
    if (used_ != nullptr)
        used_->setMessage(isLess ? Text::tr("This run could use only %1.")
                                       .arg(Text::fixed(*used, *used == std::floor(*used) ? 0 : 1))
                                 : Text());
}

void ParameterControl::refresh() {
    const Settings& settings = document_.settings();
    const Value value = settings.get(row_.key);
    error_->setMessage({});
    if (box_ != nullptr)
        box_->showValue(row_.zeroIsAutomatic && asNumber(value) == 0.0 ? QString()
                                                                       : typedForm(row_, value));
    if (lines_ != nullptr)
        lines_->showValue(typedForm(row_, value));
    if (choices_ != nullptr) {
        const QString chosen = typedForm(row_, value);
        if (row_.kind == Parameter::Kind::Words) {
            choices_->clear();
            choices_->addItem(tr("Automatic"), "");
            for (const std::string& offer :
                 offers_ + (chosen.isEmpty() ? Keys() : Keys{chosen.toStdString()}))
                choices_->addItem(QString::fromStdString(offer), QString::fromStdString(offer));
        }
        choices_->setCurrentIndex(choices_->findData(chosen));
    }
    if (row_.slider) {
        const QSignalBlocker quiet(slider_);
        const Range allowed = row_.tie && row_.tie->movesAnchor ? row_.range : settings.range(row_);
        // Every control is refreshed at every move of any, and few of them have new stops.
        if (stops_.empty() || row_.tie || row_.wider)
            stops_ = sliderStops(row_, settings.slider(row_).value_or(*row_.slider), allowed);
        const double number = asNumber(value).value_or(0);
        const auto nearest =
            std::min_element(stops_.begin(), stops_.end(), [&](double a, double b) {
                return std::abs(a - number) < std::abs(b - number);
            });
        slider_->setRange(0, static_cast<int>(stops_.size()) - 1);
        slider_->setPageStep(std::max(1, slider_->maximum() / 10));
        slider_->setValue(static_cast<int>(nearest - stops_.begin()));
    }
}

} // namespace icl::ui
