#include "ui/controls/parameter_panel.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/bars_control.h"
#include "ui/controls/concept_editor.h"
#include "ui/controls/parameter_control.h"
#include "ui/controls/parts.h"
#include "ui/controls/weight_bars.h"
#include "ui/state/presets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace icl::ui {

using Place = Parameter::Group::Place;

namespace {

/// The weights' bars have the menu of their rule, and so stand for it.
std::string pointedKey(const Session& session) {
    return session.focus().point == "weighting" ? "weights" : session.focus().point;
}

} // namespace

ParameterPanel::ParameterPanel(Session& session, bool mainOnly, QWidget* parent)
    : QFrame(parent), session_(session), mainOnly_(mainOnly), main_(new QVBoxLayout),
      concepts_(new ConceptEditor(session.document())), effect_(new MessageLabel("effect")),
      scroller_(new QScrollArea) {
    setProperty("role", "side");
    setFixedWidth(theme::pixels(mainOnly ? 272 : 292));
    Document& document = session.document();
    main_->setContentsMargins(10, 2, 10, 2);
    main_->setSpacing(2);
    effect_->setObjectName("effect");
    effect_->setAlignment(Qt::AlignTop);
    // It has room for its longest words, so that the controls below hold still.
    effect_->setMinimumHeight(theme::pixels(70));
    makeEntries();

    scroller_->setWidget(makeGroups());
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(makeHeading());
    column->addLayout(main_);
    column->addWidget(scroller_, 1);

    connect(&document, &Document::changed, this, &ParameterPanel::refreshRelevance);
    connect(&session, &Session::pageChanged, this, &ParameterPanel::refreshRelevance);
    connect(&session, &Session::focusChanged, this, &ParameterPanel::refreshPointer);
    connect(&session, &Session::changed, this, &ParameterPanel::refreshOffers);
    connect(&session, &Session::changed, this, &ParameterPanel::refreshUsed);
    connect(&session, &Session::controlMoved, this, &ParameterPanel::refreshEffect);
    connect(&session, &Session::pageChanged, this, &ParameterPanel::refreshEffect);
    refreshRelevance();
    refreshEffect();
    refreshOffers();
    refreshPointer();
    refreshUsed();
}

QLayout* ParameterPanel::makeHeading() {
    Document& document = session_.document();
    auto* const heading = new QHBoxLayout;
    heading->setContentsMargins(14, 10, 14, 2);
    heading->setSpacing(4);
    const auto addButton = [&](const QString& text, const char* name, const QString& tip,
                               const Settings& preset) {
        QPushButton* const button = makeButton(text, name);
        button->setProperty("role", "small");
        button->setToolTip(tip);
        button->setCheckable(true);
        const auto refresh = [button, &document, preset] {
            button->setChecked(document.settings() == preset);
        };
        connect(button, &QPushButton::clicked, this, [&document, preset, refresh] {
            document.startFrom(preset);
            refresh();
        });
        connect(&document, &Document::changed, button, refresh);
        refresh();
        heading->addWidget(button);
    };
    addButton(tr("Classroom"), "preset-classroom",
              tr("Short prompts, on which the task is not yet solved"), classroomSettings());
    addButton(tr("Paper"), "preset-paper",
              tr("The paper's Appendix D, which is the command line's default"), {});
    auto* const menu = new QMenu(this);
    menu->setObjectName("presets");
    for (const Preset& preset : presets())
        menu->addAction(toPlain(preset.title), this,
                        [&document, &preset] { document.startFrom(preset.settings); });
    heading->addStretch();
    heading->addWidget(presets_ = makeMenuLink(tr("Presets"), menu));
    return heading;
}

void ParameterPanel::makeEntries() {
    Document& document = session_.document();
    for (const Parameter& row : parameterTable()) {
        QWidget* const bars = row.key == "weights"         ? makeWeightsControl(document)
                              : row.key == "similarity"    ? makeSimilarityControl(document)
                              : row.key == "concept_table" ? concepts_
                                                           : nullptr;
        if (bars != nullptr)
            entries_.push_back({row.key, bars, row.group.id});
        entries_.push_back({row.key, controls_[row.key] = new ParameterControl(row, document),
                            row.group.id, bars != nullptr});
    }
}

QWidget* ParameterPanel::makeGroups() {
    auto* const list = new QWidget;
    auto* const column = new QVBoxLayout(list);
    column->setContentsMargins(10, 2, 10, 6);
    column->setSpacing(1);
    column->addWidget(effect_);
    for (const Parameter& row : parameterTable()) {
        if (bodies_.contains(row.group.id))
            continue;
        const QString title = toPlain(row.group.title);
        auto* const header = headers_[row.group.id] = new QPushButton;
        header->setProperty("role", "group");
        header->setFocusPolicy(Qt::TabFocus);
        header->setCheckable(true);
        header->setText("▸ " + title);
        header->setAccessibleName(title);
        QWidget* const body = bodies_[row.group.id] = new QWidget;
        auto* const controls = new QVBoxLayout(body);
        controls->setContentsMargins(0, 0, 0, 0);
        controls->setSpacing(2);
        for (const Entry& entry : entries_) {
            if (entry.group == row.group.id)
                controls->addWidget(entry.widget);
        }
        column->addWidget(header);
        column->addWidget(body);
        body->hide();
        connect(header, &QPushButton::toggled, this, [=, this](bool open) {
            header->setText((open ? "▾ " : "▸ ") + title);
            body->setVisible(open && (mainOnly_ || !header->isHidden()));
            // Once the layout has grown, bring the opened group to the top.
            if (open)
                QTimer::singleShot(
                    20, this, [=, this] { scroller_->verticalScrollBar()->setValue(header->y()); });
        });
    }
    column->addStretch();
    return list;
}

void ParameterPanel::openGroup(const std::string& group) {
    if (const auto header = headers_.find(group); header != headers_.end())
        header->second->setChecked(true);
}

std::vector<const Experiment*> ParameterPanel::experimentsInView() const {
    if (session_.page() == "sweeps")
        return {&experiment(session_.document().sweepPlan().experiment)};
    return session_.shown();
}

Keys ParameterPanel::keysInView() const {
    const std::vector<const Experiment*> inView = experimentsInView();
    Keys keys;
    // A file is how a user brings another experiment to the page, so its group is listed there too.
    for (const Experiment& each : experiments()) {
        if (std::find(inView.begin(), inView.end(), &each) != inView.end() ||
            (!each.input.empty() && tabOf(each) == session_.tab()))
            keys = keys + each.parameters;
    }
    if (session_.view() != nullptr && session_.view()->hasForm)
        std::erase_if(
            keys, [](const std::string& key) { return parameter(key).group.place == Place::Form; });
    return keys;
}

void ParameterPanel::arrange(const Keys& mainKeys) {
    if (std::exchange(mainKeys_, mainKeys) == mainKeys)
        return;
    // The keyboard goes through the controls in the order in which they now stand.
    QWidget* last = presets_;
    const auto follow = [&](QWidget* widget) {
        for (QWidget* const part : widget->findChildren<QWidget*>() + QList{widget}) {
            if ((part->focusPolicy() & Qt::TabFocus) != 0 && part->window() == window() &&
                part->focusProxy() == nullptr)
                setTabOrder(std::exchange(last, part), part);
        }
    };
    const auto place = [&](const Entry& entry, QLayout& layout) {
        QWidget* const holder = entry.widget->parentWidget();
        (holder == this ? main_ : holder->layout())->removeWidget(entry.widget);
        layout.addWidget(entry.widget);
        follow(entry.widget);
    };
    for (const std::string& key : mainKeys)
        place(*std::find_if(entries_.begin(), entries_.end(),
                            [&](const Entry& entry) { return entry.key == key; }),
              *main_);
    std::string group;
    for (const Entry& entry : entries_) {
        if (std::exchange(group, entry.group) != entry.group)
            follow(headers_.at(group));
        if (entry.isSpare || !contains(mainKeys, entry.key))
            place(entry, *bodies_.at(group)->layout());
    }
}

void ParameterPanel::refreshGroups() {
    const std::vector<const Experiment*> inView = experimentsInView();
    const bool isSweep = session_.page() == "sweeps";
    if (inView.empty() || std::pair(inView, isSweep) == std::exchange(inView_, {inView, isSweep}))
        return;
    arrange(inView.size() > 1 ? overviewKeys() : inView[0]->mainKeys);
    keys_ = keysInView();
    for (const auto& [group, header] : headers_) {
        const bool isUsed =
            std::any_of(entries_.begin(), entries_.end(), [&, id = group](const Entry& entry) {
                return entry.group == id && contains(keys_, entry.key) &&
                       entry.widget->parentWidget() != this;
            });
        header->setVisible(isUsed && !mainOnly_);
        header->setChecked(!mainOnly_ && inView.size() == 1 && group == inView[0]->ownGroup);
        bodies_.at(group)->setVisible(header->isChecked());
    }
}

void ParameterPanel::refreshVisibility() {
    refreshGroups();
    const std::vector<const Experiment*> inView = experimentsInView();
    // A job borrows a few of the toy model's controls, which would mislead while it ignores them.
    const Experiment* const job = !inView.empty() && inView[0]->isJob ? inView[0] : nullptr;
    const Keys active =
        job != nullptr ? job->activeParameters(session_.document().settings()) : Keys();
    const std::string point = pointedKey(session_);
    for (const Entry& entry : entries_) {
        const bool isMain = entry.widget->parentWidget() == this;
        const bool isRead = contains(job != nullptr && isMain ? active : keys_, entry.key);
        const bool isPointed = entry.key == point && !entry.isSpare;
        const bool isVisible = (isRead && (isMain || !mainOnly_)) || isPointed;
        if (entry.widget->isHidden() == isVisible)
            entry.widget->setVisible(isVisible);
    }
}

void ParameterPanel::refreshPointer() {
    refreshVisibility();
    findChild<WeightBars*>()->setSafeWeightShown(!session_.focus().hidesCaptions);
    const std::string point = pointedKey(session_);
    for (const Entry& entry : entries_) {
        QWidget* const control = entry.widget;
        const bool isPointed = entry.key == point && !entry.isSpare;
        setLook(*control, "pointed", isPointed);
        if (isPointed && control->parentWidget() != this &&
            parameter(point).group.place != Place::Form) {
            openGroup(entry.group);
            QTimer::singleShot(40, control,
                               [this, control] { scroller_->ensureWidgetVisible(control, 0, 8); });
        }
    }
}

void ParameterPanel::refreshRelevance() {
    refreshVisibility();
    Keys active;
    for (const Experiment* experiment : session_.shown())
        active = active + experiment->activeParameters(session_.document().settings());
    for (const auto& [key, control] : controls_) {
        control->setRelevant(session_.shown().empty() || contains(active, key) ||
                             parameter(key).kind == Parameter::Kind::File);
    }
}

void ParameterPanel::refreshEffect() {
    // In a lesson it could give an answer away.
    const auto effect = session_.shown().empty() || session_.document().isLent()
                            ? nullptr
                            : session_.shown()[0]->effect;
    const Text said = effect == nullptr || session_.moved().empty()
                          ? Text()
                          : effect(session_.document().settings(), session_.moved()[0]);
    effect_->setMessage(effect == nullptr || !said.empty()
                            ? said
                            : Text::tr("Move a slider, and this box says what it does."));
}

void ParameterPanel::refreshOffers() {
    std::string fileTable;
    for (const Experiment* experiment : session_.shown()) {
        const LiveRun& run = session_.run(*experiment);
        if (!run.result())
            continue;
        for (const auto& [key, offers] : run.result()->offers) {
            if (key != "concept_table")
                controls_.at(key)->setOffers(offers);
            else if (run.state() != LiveRun::State::Failed)
                fileTable = offers[0];
        }
    }
    concepts_->setFileTable(fileTable);
}

void ParameterPanel::refreshUsed() {
    const Experiment* const shown = session_.shown().size() == 1 ? session_.shown()[0] : nullptr;
    const LiveRun* const run = shown != nullptr ? &session_.run(*shown) : nullptr;
    // While a slider moves, a line that came and went would shake the controls.
    if (session_.document().inGesture())
        return;
    const Settings& settings = session_.document().settings();
    for (const auto& [key, control] : controls_) {
        const std::string& field = control->row().usedField;
        if (field.empty())
            continue;
        const bool isKnown = run != nullptr && run->isDoneWith(settings) &&
                             contains(shown->activeParameters(settings), key);
        control->setUsed(isKnown ? run->result()->summary[field].number() : std::nullopt);
    }
}

} // namespace icl::ui
