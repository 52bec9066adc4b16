#include "ui/controls/concept_editor.h"

#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/worlds/topics/concepts/task_world.h"
#include "core/worlds/topics/weights.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/bars_control.h"
#include "ui/controls/parts.h"
#include "ui/controls/value_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <numeric>

namespace icl::ui {
namespace {

/// A share of 0 or 1 would make a KL divergence infinite, so a bar stops short of both.
Eigen::VectorXd withShare(std::vector<double> shares, std::size_t index, double value) {
    constexpr double least = 0.001;
    shares = weights::withWeight(std::move(shares), index, std::clamp(value, least, 1 - least));
    return Eigen::Map<const Eigen::VectorXd>(shares.data(), std::ssize(shares));
}

ConceptTable builtInConcepts(const Settings& settings) {
    const ConceptFamily family =
        ConceptFamily::even(settings.integer("topics"), settings.real("task_signal"));
    Keys names;
    for (const Text& name : lexicon::topicNames(settings.integer("topics")))
        names.push_back(toPlain(name).toStdString());
    return {names, names, family.table, family.prior};
}

} // namespace

class ConceptEditor::Bars final : public DragBars {
public:
    explicit Bars(ConceptEditor& editor) : DragBars(editor.document_, 96), editor_(editor) {}

    using DragBars::setValues;
    Text nameOf(std::size_t index) const override {
        const Keys& names = editor_.table_.topics;
        return index < names.size() && !names[index].empty()
                   ? excerpt(names[index], 12)
                   : Text::formula("t" + std::to_string(index));
    }

protected:
    void commit(std::vector<double> values, std::size_t index, double value) override {
        editor_.change(
            [&](ConceptTable& table) {
                table.shares.row(editor_.row()) = withShare(values, index, value);
            },
            editor_.target_);
    }
    QColor colourOf(std::size_t index) const override {
        return theme::Palette::topic(static_cast<int>(index));
    }

private:
    ConceptEditor& editor_;
};

ConceptEditor::ConceptEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      concepts_(makeComboBox("concept", tr("The concept to edit"))), bars_(new Bars(*this)),
      prior_(new ValueBox), error_(new MessageLabel("error")) {
    setObjectName("concept-bars");
    concepts_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    concepts_->setFixedWidth(theme::pixels(150));
    prior_->setObjectName("concept-prior");
    prior_->setAlignment(Qt::AlignRight);
    prior_->setFixedWidth(theme::pixels(66));
    prior_->setAccessibleName(tr("Its prior probability"));
    auto* const priorRow = new QHBoxLayout;
    priorRow->setContentsMargins(4, 0, 4, 0);
    priorRow->addWidget(makeLabel(prior_->accessibleName(), "hint"), 1);
    priorRow->addWidget(prior_);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    column->addWidget(new BarsControl(parameter("concept_table"), bars_, concepts_));
    column->addLayout(priorRow);
    column->addLayout(makeActions());
    column->addWidget(error_);

    connect(concepts_, &QComboBox::activated, this, &ConceptEditor::refresh);
    connect(prior_, &ValueBox::entered, this, [this] {
        error_->attempt([&] {
            setPrior(parseWithin(tr("A prior").toStdString(), prior_->numberText(false),
                                 {0, 1, true, true}));
        });
    });
    connect(prior_, &ValueBox::stepped, this,
            [this](int steps) { setPrior(table_.prior(row()) + steps / 100.0); });
    connect(&document, &Document::changed, this, &ConceptEditor::load);
    load();
}

QLayout* ConceptEditor::makeActions() {
    auto* const actions = new QHBoxLayout;
    actions->setContentsMargins(4, 0, 4, 0);
    const auto add = [&](const QString& text, const char* name,
                         const std::function<void(Count target)>& act) {
        QToolButton* const link = makeLink(text, name);
        actions->addWidget(link);
        connect(link, &QToolButton::clicked, this, [this, act] { act(target_); });
        return link;
    };
    aim_ = add(tr("Make target"), "concept-target", [this](Count) { change({}, row()); });
    add_ = add(tr("Add"), "concept-add", [this](Count target) {
        change(
            [](ConceptTable& table) {
                const Eigen::Index rows = table.shares.rows();
                table.shares.conservativeResize(rows + 1, Eigen::NoChange);
                // It gets a likeliest topic, without which it could not be the target.
                table.shares.row(rows).setOnes();
                table.shares(rows, rows % table.shares.cols()) = 6;
                table.shares(rows, (rows + 1) % table.shares.cols()) = 4;
                table.prior.conservativeResize(rows + 1);
                table.prior(rows) = 1 / static_cast<double>(rows);
                table.concepts.emplace_back();
            },
            target);
        concepts_->setCurrentIndex(concepts_->count() - 1);
        refresh();
    });
    remove_ = add(tr("Remove"), "concept-remove", [this](Count target) {
        const int gone = row();
        change(
            [gone](ConceptTable& table) {
                std::vector<int> kept(table.concepts.size());
                std::iota(kept.begin(), kept.end(), 0);
                std::erase(kept, gone);
                table.shares = table.shares(kept, Eigen::all).eval();
                table.prior = table.prior(kept).eval();
                table.concepts.erase(table.concepts.begin() + gone);
            },
            target - (gone < target ? 1 : 0));
    });
    add(tr("Built-in"), "concept-reset", [this](Count) {
        document_.change(tr("edit the concepts"), [](LabFile& state) {
            state.settings.unset("concept_table");
            state.settings.unset("concept_file");
        });
    });
    return actions;
}

int ConceptEditor::row() const {
    return std::max(0, concepts_->currentIndex());
}

void ConceptEditor::setFileTable(const std::string& csv) {
    if (std::exchange(fileTable_, csv) != csv)
        load();
}

void ConceptEditor::load() {
    const Settings& settings = document_.settings();
    const bool hasFile = !settings.text("concept_file").empty();
    const std::string csv = hasFile ? fileTable_ : settings.text("concept_table");
    const std::string source =
        csv + settings.fingerprint({"concept_file", "topics", "task_signal", "target"});
    if (std::exchange(loaded_, source) == source)
        return;
    bool isKnown = !hasFile || !csv.empty();
    try {
        table_ =
            csv.empty() ? builtInConcepts(settings) : ConceptTable::parse(csv, "concept_table");
    } catch (const InputError&) {
        // The page says what is wrong with the table, which must not be edited over meanwhile.
        table_ = builtInConcepts(settings);
        isKnown = false;
    }
    isKnown_ = isKnown;
    findChild<BarsControl*>()->setEnabled(isKnown);
    prior_->setEnabled(isKnown);
    const int target =
        std::min(settings.integer("target"), static_cast<int>(table_.shares.rows()) - 1);
    // A new target is what the user will want to see first.
    const int chosen = std::exchange(target_, target) != target ? target : row();
    concepts_->clear();
    for (int index = 0; index < std::ssize(table_.concepts); ++index) {
        const std::string& given = table_.concepts[index];
        const Text name = given.empty() ? Text::tr("concept %1").arg(index) : excerpt(given);
        concepts_->addItem(toPlain(index == target ? Text::tr("%1 (target)").arg(name) : name));
    }
    concepts_->setCurrentIndex(std::min(chosen, concepts_->count() - 1));
    refresh();
}

void ConceptEditor::refresh() {
    const auto shares = table_.shares.row(row());
    bars_->setValues({shares.begin(), shares.end()});
    prior_->showValue(typedNumber(table_.prior(row()), 4));
    error_->setMessage({});
    const bool isTarget = row() == target_;
    aim_->setEnabled(isKnown_ && !isTarget);
    add_->setEnabled(isKnown_ && table_.shares.rows() < ConceptTable::mostEachWay);
    remove_->setEnabled(isKnown_ && !isTarget && table_.shares.rows() > 2);
}

void ConceptEditor::setPrior(double prior) {
    change(
        [&](ConceptTable& table) {
            table.prior = withShare({table.prior.begin(), table.prior.end()}, row(), prior);
        },
        target_);
}

void ConceptEditor::change(const std::function<void(ConceptTable&)>& edit, Count target) {
    const Settings& now = document_.settings();
    document_.change(tr("edit the concepts"), [&](LabFile& state) {
        if (edit) {
            ConceptTable table = table_;
            edit(table);
            state.settings.set("concept_table", table.toCsv());
            state.settings.unset("concept_file");
        }
        if (target != now.count("target"))
            state.settings.set("target", target);
        // The target is also a topic of the other pages, and so must stay below T.
        if (target >= now.count("topics"))
            state.settings.set("topics", target + 1);
    });
}

} // namespace icl::ui
