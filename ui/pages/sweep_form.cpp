#include "ui/pages/sweep_form.h"

#include "core/base/strings.h"
#include "core/experiments/registry.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/controls/value_box.h"
#include "ui/pages/fitted_combo_box.h"
#include "ui/pages/sweep_row.h"
#include "ui/pages/sweep_wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QScrollArea>

#include <algorithm>

namespace icl::ui {
namespace {

/// Holds the rows. Past five lines, or in a low window, they scroll, so that the result keeps its
/// room.
class SweepRowScroller : public QScrollArea {
public:
    SweepRowScroller() {
        auto* const rows = new QWidget;
        auto* const lines = new QVBoxLayout(rows);
        lines->setContentsMargins(0, 0, 0, 0);
        lines->setSpacing(4);
        setWidget(rows);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
        setFocusPolicy(Qt::NoFocus);
        rows->setAutoFillBackground(false);
    }

    QSize sizeHint() const override {
        return {0, std::min(widget()->sizeHint().height(), theme::pixels(130))};
    }
    QSize minimumSizeHint() const override { return {0, theme::pixels(22)}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == widget() && event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

SweepForm::SweepForm(Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      experiment_(new FittedComboBox("sweep-experiment", tr("Experiment"))), seeds_(new ValueBox),
      runs_(makeLabel({}, "hint")), scroller_(new SweepRowScroller),
      error_(new MessageLabel("error")) {
    for (const Experiment& experiment : experiments()) {
        experiment_->addItem(toPlain(experiment.title), QString::fromStdString(experiment.name));
        experiment_->setItemData(experiment_->count() - 1, toHtml(experiment.about),
                                 Qt::ToolTipRole);
    }
    seeds_->setObjectName("sweep-seeds");
    seeds_->setAccessibleName(tr("Seeds"));
    seeds_->setToolTip(tr("Each setting is run this many times, with other random numbers. Their "
                          "spread gives the 95% band."));
    seeds_->setFixedWidth(theme::pixels(60));
    runs_->setObjectName("sweep-runs");
    runs_->setWordWrap(true);
    runs_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    error_->setObjectName("sweep-mistake");
    auto* const about = new QLabel(
        tr("A sweep repeats one experiment with different settings, and draws the results."));
    about->setWordWrap(true);

    auto* const top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(new QLabel(tr("Experiment")));
    top->addWidget(experiment_);
    top->addWidget(new QLabel(tr("Seeds")));
    top->addWidget(seeds_);
    top->addWidget(runs_, 1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(about);
    column->addLayout(top);
    column->addWidget(scroller_);
    column->addLayout(makeQuestion());
    column->addWidget(error_);

    connect(experiment_, &QComboBox::activated, this, [this](int index) {
        const Experiment& chosen = experiments()[index];
        edit([&](SweepPlan& plan) {
            plan.experiment = chosen.name;
            plan.fields.clear();
            plan.threshold.reset();
            std::erase_if(plan.variations, [&](const Variation& varied) {
                return !contains(chosen.parameters, varied.key);
            });
        });
    });
    connect(seeds_, &ValueBox::entered, this, &SweepForm::commit);
    connect(&document, &Document::changed, this, &SweepForm::refresh);
    showPlan();
}

QLayout* SweepForm::makeQuestion() {
    asks_ = new QCheckBox(tr("Find where the result"));
    asks_->setObjectName("sweep-asks");
    asks_->setToolTip(tr("This draws a contour, and the least value of the first varied parameter "
                         "that gets there."));
    direction_ = new FittedComboBox("sweep-direction", tr("Direction of the threshold"));
    direction_->addItems({tr("reaches"), tr("falls to")});
    level_ = new ValueBox;
    level_->setObjectName("sweep-level");
    level_->setAccessibleName(tr("Threshold"));
    level_->setFixedWidth(theme::pixels(70));
    level_->showValue(typedNumber(0.95, 8));
    connect(asks_, &QCheckBox::clicked, this, &SweepForm::commit);
    connect(direction_, &QComboBox::activated, this, &SweepForm::commit);
    connect(level_, &ValueBox::entered, this, &SweepForm::commit);
    auto* const line = new QHBoxLayout;
    line->setSpacing(4);
    for (QWidget* widget : QWidgetList{asks_, direction_, level_})
        line->addWidget(widget);
    line->addStretch();
    return line;
}

void SweepForm::addRow() {
    const std::size_t index = rows_.size();
    auto* const row = new SweepRow(index);
    scroller_->widget()->layout()->addWidget(row);
    // A row that is made later would otherwise come last of the whole window.
    QWidget* previous = rows_.empty() ? seeds_ : rows_.back()->controls().back();
    for (QWidget* control : row->controls())
        setTabOrder(std::exchange(previous, control), control);
    rows_.push_back(row);

    connect(row, &SweepRow::edited, this, &SweepForm::commit);
    connect(row, &SweepRow::keyChosen, this, [this, index](const std::string& key) {
        edit([&](SweepPlan& plan) {
            plan.variations.resize(std::max(plan.variations.size(), index + 1));
            if (key.empty())
                plan.variations.erase(plan.variations.begin() + static_cast<std::ptrdiff_t>(index));
            else if (plan.variations[index].key != key)
                plan.variations[index] = suggestedVariation(parameter(key), document_.settings());
        });
    });
}

void SweepForm::edit(const std::function<void(SweepPlan&)>& change) {
    SweepPlan plan = document_.sweepPlan();
    change(plan);
    document_.change(tr("change the sweep"), [&](LabFile& state) { state.sweep = plan; });
}

bool SweepForm::commit() {
    const bool isRead = error_->attempt([&] {
        edit([&](SweepPlan& plan) {
            plan.seeds =
                static_cast<Count>(parseWithin(tr("Seeds").toStdString(), seeds_->numberText(true),
                                               {1, Sweep::mostRuns}, Parameter::Kind::Integer));
            for (std::size_t index = 0; index < plan.variations.size(); ++index)
                plan.variations[index] = rows_[index]->read();
            plan.threshold.reset();
            if (asks_->isChecked())
                plan.threshold =
                    Threshold::parse(level_->numberText(false), direction_->currentIndex() == 1);
            plan.checkThreshold(experiment(plan.experiment));
        });
        if (shown_.variations.empty())
            throw InputError(Text::tr("Choose what to vary, then press Run sweep."));
    });
    if (!isRead)
        return false;
    showPlan(); // The same plan may have been typed in another way.
    return showRuns();
}

void SweepForm::refresh() {
    if (document_.sweepPlan() != shown_)
        showPlan();
}

void SweepForm::showPlan() {
    shown_ = document_.sweepPlan();
    experiment_->setCurrentIndex(experiment_->findData(QString::fromStdString(shown_.experiment)));
    experiment_->setToolTip(experiment_->currentData(Qt::ToolTipRole).toString());
    seeds_->showValue(QString::number(shown_.seeds));
    asks_->setChecked(shown_.threshold.has_value());
    direction_->setEnabled(asks_->isChecked());
    level_->setEnabled(asks_->isChecked());
    if (shown_.threshold) {
        direction_->setCurrentIndex(shown_.threshold->isBelow ? 1 : 0);
        level_->showValue(typedNumber(shown_.threshold->level, 15));
    }
    // One spare row offers a further parameter.
    while (rows_.size() <= shown_.variations.size())
        addRow();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->showPlan(shown_, document_.settings());
        rows_[index]->setVisible(index <= shown_.variations.size());
    }
    showRuns();
}

bool SweepForm::showRuns() {
    std::vector<Text> sizes;
    double points = 1;
    for (const Variation& variation : shown_.variations) {
        sizes.push_back(Text::count(std::ssize(variation.values)));
        points *= static_cast<double>(variation.values.size());
    }
    const double runs = points * static_cast<double>(shown_.seeds);
    const Text total = Text::number(runs, 7);
    runs_->setText(sizes.empty() ? QString()
                   : points == 1 || shown_.seeds == 1 || sizes.size() > 3
                       ? toHtml(Text::tr("Runs: %1").arg(total))
                       : toHtml(Text::tr("%1 values × %2 seeds = %3 runs")
                                    .arg(Text::joined(sizes, " × "))
                                    .arg(shown_.seeds)
                                    .arg(total)));
    return error_->attempt([&] { Sweep::checkRuns(runs); });
}

} // namespace icl::ui
