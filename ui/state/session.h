#pragma once

#include "core/experiments/registry.h"
#include "ui/state/document.h"
#include "ui/state/live_run.h"
#include "ui/state/panel_runs.h"
#include "ui/state/playback.h"
#include "ui/state/sweep_job.h"

namespace icl::ui {

/// Joins the document to the experiments. Only those on the visible page run, and jobs that were
/// started.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Cache& cache() { return cache_; }

    /// Takes on a lab file's state, with a new history, and shows its page.
    void open(const LabFile& lab);
    /// Returns the document with the page that is showing, as a lab file.
    LabFile snapshot() const;

    /// Takes a page's id or a tab's, and clears the focus.
    void setPage(const std::string& id);
    /// Goes to a page as the user does, who leaves the last page's probes behind.
    void turnTo(const std::string& page);
    const std::string& page() const { return page_; }
    const std::string& tab() const { return tab_; }
    /// Returns null on the Overview, Sweeps and Figure.
    const View* view() const { return view_; }

    /// What a lesson or a presentation draws attention to.
    struct Focus {
        Keys figures;      ///< Only these show, unless there are none.
        std::string point; ///< This is a parameter's key, a figure's id, or "equation".
        bool isLesson = false;
        bool hidesCaptions = false; ///< Captions would give a prediction away.
    };
    void setFocus(Focus focus);
    const Focus& focus() const { return focus_; }
    /// Returns the parameters that the latest change moved, unless that was a preset or a file.
    const Keys& moved() const { return moved_; }
    bool hasFilm();
    const std::vector<const Experiment*>& shown() const { return shown_; }

    LiveRun& run(const Experiment& experiment);
    std::shared_ptr<const Figure> baseline(const Experiment& experiment,
                                           const std::string& id) const;
    /// Pins the current settings, whose results then stay as ghosts on every page.
    void setPinned(bool pinned);
    bool isPinned() const { return document_.state().baseline.has_value(); }
    InputHashes baselineHashes(const Experiment& experiment) const;
    PanelRuns& panels() { return panels_; }
    const PanelRuns& panels() const { return panels_; }

    void step();
    void cancel();
    /// Runs the page again, as after a cancel or when an input file has changed.
    void refresh();

    /// Runs or resumes the document's sweep in `folder`, or if that is empty in one of the lab's
    /// own. It goes on behind other pages.
    void startSweep(const Path& folder);
    /// Returns the latest sweep, running or not, or null before the first.
    SweepJob* sweep() const { return sweep_.get(); }
    bool isSweeping() const { return sweep_ && sweep_->isRunning(); }
    /// Returns whether an input has changed since the latest sweep read it.
    bool sweepHasNewInputs() const { return sweepHasNewInputs_; }
    /// Sets where the user wants sweeps kept. An empty path means the lab's own folders.
    void setSweepFolder(const Path& folder) { sweepFolder_ = latestSweepFolder_ = folder; }
    const Path& sweepFolder() const { return sweepFolder_; }
    /// Returns where the latest sweep would resume, which differs if it was opened from its folder.
    const Path& latestSweepFolder() const { return latestSweepFolder_; }
    const std::string& sweepFigure() const { return sweepFigure_; }
    void setSweepFigure(const std::string& id) { sweepFigure_ = id; }

    /// Returns a job that is on this page or behind another.
    const LiveRun* anyJob() const;
    const LiveRun* firstIn(LiveRun::State state) const;

signals:
    void pageChanged();
    void focusChanged();
    void controlMoved();
    /// The user has asked to stop whatever the page is doing.
    void cancelled();
    /// A run has a new result, state or progress, or the film has moved.
    void changed();
    void sweepChanged();
    void notice(const icl::Text& text);

private:
    using Runs = std::map<const Experiment*, std::unique_ptr<LiveRun>>;

    LiveRun& runIn(Runs& runs, const Experiment& experiment);
    void follow();
    void noteWhatMoved();
    void endFilm();
    void watchSweepInputs(const LabFile& lab);
    void forEachRun(const std::function<void(LiveRun&)>& act);

    Document document_;
    Playback playback_;
    Cache cache_;
    std::string page_;
    std::string tab_;
    const View* view_ = nullptr;
    Focus focus_;
    Settings lastSettings_;
    Keys moved_;
    std::vector<const Experiment*> shown_;
    Path sweepFolder_;
    Path latestSweepFolder_;
    std::string sweepFigure_;
    std::unique_ptr<SweepJob> sweep_;
    Count sweepsStarted_ = 0;
    bool sweepHasNewInputs_ = false;
    Mailbox mailbox_;
    std::unique_ptr<InputWatch> sweepWatch_;
    Runs runs_;
    Runs baselineRuns_;
    PanelRuns panels_{cache_};
};

} // namespace icl::ui
