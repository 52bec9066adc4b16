#include "ui/pages/job_band.h"

#include "core/platform/platform.h"
#include "ui/controls/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace icl::ui {

JobBand::JobBand(LiveRun& run, Document& document, QWidget* parent)
    : QFrame(parent), run_(run), text_(new MessageLabel("prose")),
      button_(makeButton({}, "job-button")),
      back_(makeButton(tr("Use those settings"), "job-back")) {
    setObjectName("job");
    setProperty("role", "lesson");
    text_->setObjectName("job-text");
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 10, 6);
    row->addWidget(text_, 1);
    auto* const buttons = new QVBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(button_);
    buttons->addWidget(back_);
    row->addLayout(buttons);
    connect(button_, &QPushButton::clicked, this, [this] {
        wasPressed_ = true;
        run_.isJob() ? run_.stop(LiveRun::State::Cancelled) : run_.start();
    });
    connect(back_, &QPushButton::clicked, this, [this, &document] {
        const std::shared_ptr<const LiveRun::StandIn> standIn = run_.standIn();
        if (!standIn)
            return;
        document.change(back_->text(), [&](LabFile& state) {
            for (const std::string& key : run_.experiment().parameters)
                state.settings.unset(key);
            state.settings = state.settings.overlaid(standIn->settings);
        });
    });
    connect(&run, &LiveRun::changed, this, &JobBand::refresh);
    hide();
    refresh();
}

void JobBand::refresh() {
    const std::shared_ptr<const LiveRun::StandIn> standIn = run_.standIn();
    const bool canRun =
        platform::runsRealModels || !contains(run_.experiment().parameters, "model");
    Text text;
    if (run_.isJob()) {
        const Text progress =
            run_.forecast().stage().empty() ? Text::tr("Computing") : run_.forecast().describe();
        text = (run_.hasNewInputs()
                    ? Text::tr("%1. It is out of date: an input has changed since it started.")
                : run_.isBehind() ? Text::tr("%1. It keeps the settings that it started with.")
                                  : Text::tr("%1. It goes on while you look at other pages."))
                   .arg(progress);
        button_->setText(tr("Cancel"));
    } else if (run_.state() == LiveRun::State::Waiting) {
        text = run_.cost().describe();
        if (run_.hasNewInputs())
            text = Text::tr("An input has changed, so these figures are out of date. %1").arg(text);
        button_->setText(run_.cost().isDownload()            ? tr("Download")
                         : run_.cost().finishedShare >= 0.01 ? tr("Resume")
                         : standIn                           ? tr("Run it here")
                                                             : tr("Start"));
        if (standIn && run_.cost().isDownload())
            button_->setText(tr("Download, and run it here"));
    } else if (run_.state() == LiveRun::State::Failed && standIn && !canRun) {
        text = run_.error();
    } else if (run_.state() == LiveRun::State::Failed && standIn) {
        // A class with no model needs no reason why it cannot be had, until it asks for a run.
        text = standIn->isCurrent && !wasPressed_ ? Text::tr("The model is not needed to see it.")
                                                  : run_.error();
        button_->setText(tr("Run it here"));
    } else if (run_.state() == LiveRun::State::Cancelled) {
        text = Text::tr("Cancelled. It can go on from its last checkpoint.");
        button_->setText(tr("Resume"));
    } else if (run_.state() == LiveRun::State::Running && !isHidden()) {
        // While a slider moves, a band that came and went would shake the cards.
        return button_->setEnabled(false);
    }
    if (standIn && !text.empty() && !run_.isJob())
        text = (standIn->isCurrent
                    ? Text::tr("This result was prepared beforehand (%1). %2")
                    : Text::tr("The pale figures were prepared for other settings (%1). %2"))
                   .arg(standIn->label)
                   .arg(text);
    back_->setVisible(standIn && !standIn->isCurrent && !run_.isJob());
    button_->setEnabled(true);
    button_->setVisible(canRun);
    setLook(*button_, "ready", !run_.isJob());
    text_->setMessage(text);
    setVisible(!text.empty());
}

} // namespace icl::ui
