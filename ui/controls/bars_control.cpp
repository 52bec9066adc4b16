#include "ui/controls/bars_control.h"

#include "core/experiments/concepts/concept_stages.h"
#include "core/lab/sweep_titles.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/controls/value_box.h"
#include "ui/controls/weight_bars.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace icl::ui {
namespace {

/// A bar for each task, in the colour that the task has on the Concepts page.
class SimilarityBars final : public DragBars {
public:
    explicit SimilarityBars(Document& document) : DragBars(document, 80) {
        const auto refresh = [this, &document] {
            setValues(stages::similarities(document.settings()));
        };
        connect(&document, &Document::changed, this, refresh);
        refresh();
    }

    Text nameOf(std::size_t index) const override {
        return Text::formula("$s_{" + std::to_string(index + 1) + "}$");
    }

protected:
    void commit(std::vector<double> values, std::size_t index, double value) override {
        // The values of tasks that a lower H has hidden are kept for when it rises again.
        const std::vector<double> given = document().settings().list("similarity");
        for (std::size_t task = values.size(); task < given.size(); ++task)
            values.push_back(given[task]);
        values[index] = value;
        document().set("similarity", values);
    }
    QColor colourOf(std::size_t index) const override {
        return theme::current().of(Look::category(index));
    }
};

} // namespace

BarsControl::BarsControl(const Parameter& row, DragBars* bars, QWidget* corner, QWidget* parent)
    : QWidget(parent) {
    setAttribute(Qt::WA_StyledBackground);
    setToolTip(toHtml(Text::joined(
        {row.help,
         Text::tr("Drag a bar, or choose one with Left and Right and move it with Up and Down.")},
        "\n\n")));
    bars->setAccessibleName(toPlain(row.title()));
    QLabel* const chosen = makeLabel({}, "hint");
    chosen->setTextFormat(Qt::RichText);
    chosen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* const box = new ValueBox;
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(theme::pixels(66));
    box->setAccessibleName(tr("Exact value of the chosen bar"));
    auto* const error = new MessageLabel("error");

    auto* const heading = new QHBoxLayout;
    QLabel* const symbol = makeLabel(toHtml(Text::formula(row.symbol)), "name");
    symbol->setMinimumWidth(theme::pixels(20));
    heading->setSpacing(4);
    heading->addWidget(symbol);
    heading->addWidget(makeLabel(toPlain(row.label), "name"), 1);
    if (corner != nullptr)
        heading->addWidget(corner);
    auto* const exact = new QHBoxLayout;
    exact->addWidget(chosen, 1);
    exact->addWidget(box);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(4, 1, 4, 1);
    column->setSpacing(1);
    column->addLayout(heading);
    column->addWidget(bars);
    column->addLayout(exact);
    column->addWidget(error);

    const auto refresh = [=] {
        chosen->setText(
            toHtml(Text::tr("Drag a bar, or set %1").arg(bars->nameOf(bars->selected()))));
        box->showValue(typedNumber(bars->selectedValue(), 4));
        error->setMessage({});
    };
    connect(bars, &DragBars::selectionChanged, this, refresh);
    connect(box, &ValueBox::entered, this, [=] {
        error->attempt([&] {
            bars->setSelectedValue(
                parseWithin(tr("A bar").toStdString(), box->numberText(false), {0, 1}));
        });
    });
    connect(box, &ValueBox::stepped, this,
            [=](int steps) { bars->setSelectedValue(bars->selectedValue() + steps / 100.0); });
    refresh();
}

QWidget* makeWeightsControl(Document& document) {
    const Parameter& weighting = parameter("weighting");
    QToolButton* const rule = makeMenuLink(toPlain(weighting.label), new QMenu);
    auto* const control = new BarsControl(parameter("weights"), new WeightBars(document), rule);
    control->setObjectName("weight-bars");
    rule->menu()->setParent(control, Qt::Popup);
    for (const Parameter::Choice& choice : weighting.choices)
        rule->menu()->addAction(toPlain(choice.label), control,
                                [&document, &choice] { document.set("weighting", choice.key); });
    const auto refresh = [rule, &weighting, &document] {
        const Settings& settings = document.settings();
        const QString name = settings.list("weights").empty()
                                 ? toPlain(choiceTitle(weighting, settings.text("weighting")))
                                 : BarsControl::tr("Custom");
        rule->setText(name + " ▾");
    };
    QObject::connect(&document, &Document::changed, control, refresh);
    refresh();
    return control;
}

QWidget* makeSimilarityControl(Document& document) {
    auto* const control =
        new BarsControl(parameter("similarity"), new SimilarityBars(document), nullptr);
    control->setObjectName("similarity-bars");
    return control;
}

} // namespace icl::ui
