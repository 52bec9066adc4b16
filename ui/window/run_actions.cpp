#include "ui/window/run_actions.h"

#include "ui/controls/parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace icl::ui {

RunActions::RunActions(Session& session, QMenu& menu, QBoxLayout& toolbar)
    : QObject(&menu), session_(session), menu_(menu), toolbar_(toolbar) {
    Playback& playback = session.playback();
    replay_ = add(tr("Replay"), "replay", "F5", tr("Watch training and t-SNE again from the start"),
                  [&playback](bool) {
                      playback.setPaused(false);
                      playback.replay();
                  });
    pause_ = add(tr("Pause"), "pause", "F6", tr("Hold the replay, or a long computation"),
                 [&playback](bool on) { playback.setPaused(on); });
    step_ = add(tr("Step"), "step", "F7", tr("Pause, and go one frame forward"),
                [this](bool) { session_.step(); });
    newSeed_ = add(tr("New seed"), "new-seed", "F8", tr("Run again with other random numbers"),
                   [this](bool) { newSeed(); });
    reset_ = add(tr("Reset"), "reset", "Ctrl+R",
                 tr("Put every parameter back as the last preset had it"), [this](bool) {
                     session_.document().reset();
                     session_.playback().setPaused(false);
                 });
    pin_ = add(tr("Pin as baseline"), "pin", "Ctrl+B",
               tr("Keep a ghost of this result under the next"),
               [this](bool on) { session_.setPinned(on); });
    pause_->setCheckable(true);
    pin_->setCheckable(true);
    menu.addSeparator();
    menu.addAction(tr("Cancel"), QKeySequence("Ctrl+."), &session, &Session::cancel);
    connect(&session, &Session::changed, this, &RunActions::refresh);
    refresh();
}

QAction* RunActions::add(const QString& text, const char* name, const char* keys,
                         const QString& tip, const std::function<void(bool)>& act) {
    QAction* const action = menu_.addAction(text, QKeySequence(keys), this, act);
    action->setObjectName(name);
    action->setToolTip(
        tr("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
    toolbar_.addWidget(makeActionButton(action));
    return action;
}

void RunActions::newSeed() {
    const Count seed = session_.document().settings().count("seed");
    session_.document().set("seed", seed == std::numeric_limits<Count>::max() ? 0 : seed + 1);
}

void RunActions::refresh() {
    const bool isLive = !session_.shown().empty();
    const bool isPaused = session_.playback().isPaused();
    const bool hasFilm = session_.hasFilm();
    pause_->setChecked(isPaused);
    pause_->setEnabled(isLive);
    pin_->setChecked(session_.isPinned());
    pin_->setEnabled(isLive);
    // The panels of the Figure page keep their own settings.
    newSeed_->setEnabled(session_.page() != "figure");
    reset_->setEnabled(session_.page() != "figure");
    replay_->setEnabled(hasFilm);
    step_->setEnabled(hasFilm || (isLive && isPaused));
}

} // namespace icl::ui
