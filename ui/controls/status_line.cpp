#include "ui/controls/status_line.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"

#include <QProgressBar>
#include <QToolButton>

namespace icl::ui {

StatusLine::StatusLine(Session& session, QWidget* parent)
    : QStatusBar(parent), session_(session), state_(makeLabel({}, "hint")),
      progress_(new QProgressBar), button_(new QToolButton) {
    setSizeGripEnabled(false);
    setContentsMargins(12, 0, 12, 0);
    setFixedHeight(theme::pixels(26));
    state_->setObjectName("status");
    progress_->setFixedWidth(160);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    button_->setObjectName("cancel");
    button_->setProperty("role", "link");
    addWidget(state_, 1);
    addPermanentWidget(progress_);
    addPermanentWidget(button_);

    patience_.setSingleShot(true);
    patience_.setInterval(400);
    connect(&patience_, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&session, &Session::changed, this, &StatusLine::refresh);
    connect(button_, &QToolButton::clicked, this,
            [this] { offersCancel_ ? session_.cancel() : session_.refresh(); });
    refresh();
}

void StatusLine::refresh() {
    const LiveRun* running = session_.firstIn(LiveRun::State::Running);
    running = running != nullptr ? running : session_.anyJob();
    const LiveRun* const waiting = session_.firstIn(LiveRun::State::Waiting);
    const bool cancelled = session_.firstIn(LiveRun::State::Cancelled) != nullptr;
    const bool failed = session_.firstIn(LiveRun::State::Failed) != nullptr;
    const bool showsPrepared =
        failed &&
        session_.firstIn(LiveRun::State::Failed)->summaryFor(session_.document().settings()) !=
            nullptr;
    const Playback& playback = session_.playback();
    if (!std::exchange(working_, running != nullptr) && working_)
        patience_.start();
    const bool lasting = working_ && !patience_.isActive();

    Text text = playback.atEnd() ? Text::tr("Up to date") : Text::tr("Replaying the run");
    if (session_.page() == "sweeps")
        text = Text::tr("Sweeps run when you ask");
    if (session_.page() == "figure")
        text = session_.panels().isBusy() ? Text::tr("Computing")
                                          : Text::tr("Each panel keeps its own settings");
    if (running != nullptr)
        text =
            lasting && !running->forecast().stage().empty()
                ? (running->isJob() ? running->forecast().describe() : running->forecast().stage())
                : Text::tr("Computing");
    else if (waiting != nullptr ? waiting->hasNewInputs()
                                : session_.page() == "sweeps" && session_.sweepHasNewInputs())
        text = Text::tr("Out of date: an input has changed");
    else if (waiting != nullptr)
        text = Text::tr("Waiting for you to start it");
    else if (showsPrepared)
        text = Text::tr("Showing a prepared result");
    else if (cancelled || failed)
        text = failed ? Text::tr("Cannot run with these settings") : Text::tr("Cancelled");
    else if (session_.isSweeping())
        text = Text::tr("A sweep is running");
    if (playback.isPaused())
        text = Text::tr("%1 (paused)").arg(text);
    state_->setText(toHtml(Text::tr("%1 · seed %2")
                               .arg(text)
                               .arg(std::to_string(session_.document().settings().count("seed")))));

    progress_->setVisible(lasting);
    progress_->setValue(running != nullptr ? qRound(100 * running->forecast().share()) : 0);
    offersCancel_ = working_ || (!cancelled && !failed);
    button_->setText(offersCancel_ ? tr("Cancel") : tr("Run again"));
    button_->setVisible(
        working_ ? lasting : cancelled || (failed && !showsPrepared) || session_.isSweeping());
}

} // namespace icl::ui
