#include "ui/controls/parameter_panel.h"

#include "ui/controls/parameter_control.h"
#include "ui/controls/parts.h"
#include "ui/controls/weights_control.h"
#include "ui/language.h"
#include "ui/state/presets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace icl::ui {

ParameterPanel::ParameterPanel(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), weights_(new WeightsControl(session.document())),
      scroller_(new QScrollArea) {
    setProperty("role", "side");
    setFixedWidth(284);
    Document& document = session.document();

    auto* const menu = new QMenu(this);
    menu->setObjectName("presets");
    for (const Preset& preset : presets()) {
        menu->addAction(toPlain(preset.title), this, [&document, &preset] {
            document.change(tr("load a preset"),
                            [&](LabFile& state) { state.settings = preset.settings; });
        });
    }
    auto* const heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Parameters"), "heading"), 1);
    heading->addWidget(makeMenuLink(tr("Presets"), menu));

    auto* const main = new QVBoxLayout;
    main->setContentsMargins(14, 10, 14, 4);
    main->setSpacing(4);
    main->addLayout(heading);
    main->addWidget(makeControls(Parameter::Group::Main));
    main->addWidget(weights_);

    scroller_->setWidget(makeGroups());
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(main);
    column->addWidget(scroller_, 1);

    connect(&document, &Document::changed, this, &ParameterPanel::refreshRelevance);
    connect(&session, &Session::pageChanged, this, &ParameterPanel::refreshRelevance);
    connect(&session, &Session::changed, this, &ParameterPanel::refreshOffers);
}

QWidget* ParameterPanel::makeControls(Parameter::Group group) {
    auto* const body = new QWidget;
    auto* const column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    for (const Parameter& row : parameterTable()) {
        if (row.group == group)
            column->addWidget(controls_[row.key] = new ParameterControl(row, session_.document()));
    }
    return body;
}

QWidget* ParameterPanel::makeGroups() {
    auto* const list = new QWidget;
    auto* const column = new QVBoxLayout(list);
    column->setContentsMargins(14, 2, 14, 6);
    column->setSpacing(1);
    for (const Parameter& row : parameterTable()) {
        if (row.group == Parameter::Group::Main || headers_.contains(row.group))
            continue;
        const QString title = toPlain(groupTitle(row.group));
        auto* const header = headers_[row.group] = new QPushButton;
        header->setProperty("role", "group");
        header->setFocusPolicy(Qt::TabFocus);
        header->setCheckable(true);
        header->setText("▸ " + title);
        header->setAccessibleName(title);
        QWidget* const body = makeControls(row.group);
        column->addWidget(header);
        column->addWidget(body);
        body->hide();
        connect(header, &QPushButton::toggled, this, [=, this](bool open) {
            header->setText((open ? "▾ " : "▸ ") + title);
            body->setVisible(open);
            // Once the layout has grown, bring the opened group to the top.
            if (open)
                QTimer::singleShot(
                    20, this, [=, this] { scroller_->verticalScrollBar()->setValue(header->y()); });
        });
    }
    column->addStretch();
    return list;
}

void ParameterPanel::openGroup(Parameter::Group group) {
    headers_.at(group)->setChecked(true);
}

void ParameterPanel::refreshRelevance() {
    Keys active;
    for (const Experiment* experiment : session_.shown())
        active = active + experiment->activeParameters(session_.document().settings());
    greyNames(*weights_, !session_.shown().empty() && !contains(active, "weights"));
    for (const auto& [key, control] : controls_) {
        // A file is how a user brings another experiment to the page.
        control->setRelevant(session_.shown().empty() || contains(active, key) ||
                             parameter(key).kind == Parameter::Kind::File);
    }
}

void ParameterPanel::refreshOffers() {
    for (const Experiment* experiment : session_.shown()) {
        if (const auto& result = session_.run(*experiment).result()) {
            for (const auto& [key, offers] : result->offers)
                controls_.at(key)->setOffers(offers);
        }
    }
}

} // namespace icl::ui
