#include "ui/pages/sweep_row.h"

#include "core/base/strings.h"
#include "core/experiments/registry.h"
#include "core/lab/animation.h"
#include "core/lab/sweep_titles.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/controls/value_box.h"
#include "ui/pages/fitted_combo_box.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>
#include <QSlider>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace icl::ui {

SweepRow::SweepRow(std::size_t index, QWidget* parent)
    : QWidget(parent), index_(index), lines_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      opening_(new QLabel(index == 0 ? tr("Vary") : tr("and"))),
      key_(new FittedComboBox(QString("sweep-key-%1").arg(index + 1),
                              tr("Varied parameter %1").arg(index + 1))),
      spacing_(new FittedComboBox(QString("sweep-spacing-%1").arg(index + 1),
                                  tr("Spacing of varied parameter %1").arg(index + 1))),
      listed_(new QLabel(tr("at these values"))),
      from_(makeBox("sweep-from-%1", tr("First value of varied parameter %1"))),
      to_(makeBox("sweep-to-%1", tr("Last value of varied parameter %1"))),
      steps_(makeBox("sweep-steps-%1", tr("Steps of varied parameter %1"))),
      fromSlider_(makeSlider(from_)), toSlider_(makeSlider(to_)), range_(makeRange()),
      list_(makeBox("sweep-values-%1", tr("Values of varied parameter %1"))),
      choices_(makeMenuLink(list_->accessibleName(), new QMenu(this))),
      rest_(makeLabel(tr("All else comes from the panel on the right."), "hint")) {
    spacing_->addItems({tr("evenly"), tr("by equal factors"), listed_->text()});
    spacing_->setToolTip(tr("Evenly is like 2, 4, 6, 8. By equal factors is like 1, 10, 100."));
    steps_->setToolTip(tr("How many values are tried, counting both ends."));
    choices_->setObjectName(QString("sweep-choices-%1").arg(index + 1));
    opening_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    list_->setMinimumWidth(theme::pixels(110));

    auto* const head = new QHBoxLayout;
    auto* const tail = new QHBoxLayout;
    for (QWidget* widget : QWidgetList{opening_, key_, spacing_, listed_})
        head->addWidget(widget);
    for (QWidget* widget : QWidgetList{range_, list_, choices_, rest_})
        tail->addWidget(widget, widget == list_ ? 1 : 0);
    for (QBoxLayout* part : {head, tail}) {
        part->setSpacing(4);
        part->addStretch();
    }
    lines_->setContentsMargins(0, 0, 0, 0);
    lines_->setSpacing(4);
    lines_->addLayout(head);
    lines_->addLayout(tail);
    // The row folds to fit the width that it is given, and so must not ask for more.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(key_, &QComboBox::activated, this,
            [this] { emit keyChosen(key_->currentData().toString().toStdString()); });
    const auto change = [this] {
        arrange();
        emit edited();
    };
    connect(spacing_, &QComboBox::activated, this, change);
    connect(choices_->menu(), &QMenu::triggered, this, change);
}

ValueBox* SweepRow::makeBox(const QString& name, const QString& accessibleName) {
    auto* const box = new ValueBox;
    box->setObjectName(name.arg(index_ + 1));
    box->setAccessibleName(accessibleName.arg(index_ + 1));
    connect(box, &ValueBox::entered, this, [this, box] {
        box->showValue(box->text()); // A wrong value stays, to be mended.
        arrange();
        emit edited();
    });
    return box;
}

QSlider* SweepRow::makeSlider(ValueBox* box) {
    auto* const slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(box->objectName() + "-slider");
    slider->setAccessibleName(box->accessibleName());
    slider->setFixedWidth(theme::pixels(64));
    slider->setTracking(false); // A drag is one step of the history.
    ignoreStrayWheel(slider);
    const auto fill = [this, box](int stop) { box->showValue(typedNumber(stops_[stop], 9)); };
    connect(slider, &QSlider::sliderMoved, this, fill);
    connect(slider, &QSlider::valueChanged, this, [this, fill](int stop) {
        fill(stop);
        emit edited();
    });
    return slider;
}

void SweepRow::showSliders(const Settings& settings) {
    const Parameter* const row = shown_.key.empty() ? nullptr : &parameter(shown_.key);
    const auto scale = row != nullptr && takesRange(*row) ? settings.slider(*row) : std::nullopt;
    stops_ = scale ? sliderStops(*row, *scale, settings.range(*row)) : std::vector<double>();
    for (const auto& [slider, box] : {std::pair{fromSlider_, from_}, {toSlider_, to_}}) {
        const QSignalBlocker quiet(slider);
        const double value = parseReal(box->numberText(false)).value_or(0);
        slider->setVisible(!stops_.empty());
        slider->setRange(0, std::max(0, static_cast<int>(stops_.size()) - 1));
        slider->setValue(static_cast<int>(std::lower_bound(stops_.begin(), stops_.end(), value) -
                                          stops_.begin()));
    }
}

QWidget* SweepRow::makeRange() {
    auto* const range = new QWidget;
    auto* const words = new QHBoxLayout(range);
    words->setContentsMargins(0, 0, 0, 0);
    words->setSpacing(4);
    // The phrase is translated whole, and the boxes then take the places of its arguments.
    static const QRegularExpression piece("%([123])|[^%]+");
    const std::array boxes{from_, to_, steps_};
    for (auto pieces = piece.globalMatch(tr("from %1 to %2 in %3 steps")); pieces.hasNext();) {
        const QRegularExpressionMatch found = pieces.next();
        const int argument = found.captured(1).toInt();
        if (argument > 0)
            words->addWidget(boxes.at(argument - 1));
        else
            words->addWidget(new QLabel(found.captured().trimmed()));
        if (argument == 1 || argument == 2)
            words->addWidget(argument == 1 ? fromSlider_ : toSlider_);
    }
    return range;
}

QWidgetList SweepRow::controls() const {
    return {key_, spacing_, from_, fromSlider_, to_, toSlider_, steps_, list_, choices_};
}

void SweepRow::showPlan(const SweepPlan& plan, const Settings& settings) {
    const std::string earlier = shown_.key;
    shown_ = index_ < plan.variations.size() ? plan.variations[index_] : Variation();
    wording_ = shown_.key.empty() ? SweepWording() : SweepWording::of(shown_);
    wording_.list.truncate(list_->maxLength());
    offerKeys(plan);
    spacing_->setCurrentIndex(static_cast<int>(wording_.spacing));
    from_->showValue(wording_.from);
    to_->showValue(wording_.to);
    steps_->showValue(wording_.steps);
    list_->showValue(wording_.list);
    showSliders(settings);
    if (!shown_.key.empty()) {
        const Parameter& row = parameter(shown_.key);
        list_->setToolTip(row.kind == Parameter::Kind::List
                              ? tr("Put each list in brackets, as in [1,2],[1,4].")
                          : takesRange(row) ? tr("List the values, as in 1, 2, 4.")
                                            : tr("List the values, with commas between them."));
        if (shown_.key != earlier)
            offerChoices();
        for (QAction* choice : choices_->menu()->actions())
            choice->setChecked(std::count(shown_.values.begin(), shown_.values.end(),
                                          Value(choice->data().toString().toStdString())) > 0);
    }
    arrange();
}

void SweepRow::offerKeys(const SweepPlan& plan) {
    key_->clear();
    key_->addItem(index_ == 0 ? tr("Nothing") : tr("Nothing more"), "");
    const Keys& read = experiment(plan.experiment).parameters;
    for (const Parameter& row : parameterTable()) {
        // A lab file may vary what the experiment does not read, and the row must still name it.
        if (row.key != shown_.key && (plan.varies(row.key) || !contains(read, row.key)))
            continue;
        key_->addItem(menuTitle(row), QString::fromStdString(row.key));
        key_->setItemData(key_->count() - 1,
                          toHtml(Text::formula("%1 (%2)").arg(row.help).arg(row.key)),
                          Qt::ToolTipRole);
    }
    key_->setCurrentIndex(key_->findData(QString::fromStdString(shown_.key)));
    key_->setToolTip(key_->currentData(Qt::ToolTipRole).toString());
}

void SweepRow::offerChoices() {
    choices_->menu()->clear();
    for (const Parameter::Choice& choice : parameter(shown_.key).choices) {
        QAction* const action = choices_->menu()->addAction(toPlain(choice.label));
        action->setCheckable(true);
        action->setData(QString::fromStdString(choice.key));
    }
}

Keys SweepRow::tickedChoices() const {
    Keys ticked;
    for (const QAction* choice : choices_->menu()->actions()) {
        if (choice->isChecked())
            ticked.push_back(choice->data().toString().toStdString());
    }
    // The plan's own order is kept, since it is that of the figure.
    Keys kept;
    for (const Value& value : shown_.values) {
        if (contains(ticked, formatValue(value)))
            kept.push_back(formatValue(value));
    }
    return kept + ticked;
}

SweepWording SweepRow::typed() const {
    return {static_cast<SweepWording::Spacing>(spacing_->currentIndex()), from_->text(),
            to_->text(), steps_->text(), list_->text()};
}

Variation SweepRow::read() const {
    const Parameter& row = parameter(shown_.key);
    if (row.kind == Parameter::Kind::Choice) {
        const Variation ticked = variationOfList(row, join(tickedChoices(), ","));
        return ticked.values == shown_.values ? shown_ : ticked;
    }
    const SweepWording wording = typed();
    if (wording == wording_)
        return shown_;
    const bool whole = row.kind != Parameter::Kind::Real;
    if (wording.spacing == SweepWording::Spacing::Listed)
        return variationOfList(row, list_->listText(whole, !writesDecimalCommas()));
    return variationOfRange(row, from_->numberText(whole), to_->numberText(whole),
                            steps_->numberText(true),
                            wording.spacing == SweepWording::Spacing::Factors);
}

void SweepRow::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SweepRow::arrange() {
    const Parameter* const row = shown_.key.empty() ? nullptr : &parameter(shown_.key);
    const bool isNumber = row != nullptr && takesRange(*row);
    const bool isChoice = row != nullptr && row->kind == Parameter::Kind::Choice;
    const bool isRange = isNumber && typed().spacing != SweepWording::Spacing::Listed;
    spacing_->setVisible(isNumber);
    listed_->setVisible(row != nullptr && !isNumber);
    range_->setVisible(isRange);
    list_->setVisible(row != nullptr && !isChoice && !isRange);
    choices_->setVisible(isChoice);
    rest_->setVisible(row == nullptr);

    const QFontMetrics metrics = fontMetrics();
    opening_->setMinimumWidth(
        std::max(metrics.horizontalAdvance(tr("Vary")), metrics.horizontalAdvance(tr("and"))) +
        theme::pixels(4));
    for (ValueBox* box : {from_, to_, steps_})
        box->setFixedWidth(std::clamp(metrics.horizontalAdvance(box->text()) + theme::pixels(18),
                                      theme::pixels(box == steps_ ? 34 : 46), theme::pixels(120)));
    range_->layout()->invalidate();
    range_->updateGeometry();
    const int indent = opening_->minimumWidth() + lines_->spacing();
    if (isChoice) {
        std::vector<Text> labels;
        for (const std::string& key : tickedChoices())
            labels.push_back(choiceTitle(*row, key));
        const QString all = labels.empty() ? tr("Nothing") : toPlain(Text::joined(labels, ", "));
        choices_->setText(
            metrics.elidedText(all, Qt::ElideRight, width() - indent - theme::pixels(40)) + " ▾");
        choices_->setToolTip(all);
    }

    QLayout* const head = lines_->itemAt(0)->layout();
    QLayout* const tail = lines_->itemAt(1)->layout();
    head->invalidate();
    tail->setContentsMargins(0, 0, 0, 0);
    tail->invalidate();
    const bool fits =
        head->sizeHint().width() + lines_->spacing() + tail->minimumSize().width() <= width();
    tail->setContentsMargins(fits ? 0 : indent, 0, 0, 0);
    lines_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    lines_->setStretch(1, fits ? 1 : 0);
    if (const int needed = lines_->sizeHint().height(); needed != minimumHeight()) {
        setFixedHeight(needed);
        updateGeometryUpwards(*this);
    }
}

} // namespace icl::ui
