#include "ui/state/session.h"

#include "ui/base/language.h"

namespace icl::ui {

Session::Session(QObject* parent) : QObject(parent) {
    connect(&document_, &Document::changed, this, [this] {
        // This comes first, so that no listener takes the old result for that of the new settings.
        follow();
        noteWhatMoved();
        // A slider is answered with the outcome, not with the middle of a film.
        if (moved_.size() != 1 || !parameter(moved_[0]).isProbe)
            endFilm();
    });
    connect(&document_, &Document::told, this, &Session::notice);
    connect(&panels_, &PanelRuns::changed, this, &Session::changed);
    connect(&document_, &Document::gestureChanged, this, &Session::changed);
    connect(&playback_, &Playback::changed, this, [this] {
        forEachRun([&](LiveRun& live) { live.setPaused(playback_.isPaused()); });
        emit changed();
    });
}

void Session::noteWhatMoved() {
    const Settings before = std::exchange(lastSettings_, document_.settings());
    moved_.clear();
    for (const Parameter& row : parameterTable()) {
        if ((before.isSet(row.key) || lastSettings_.isSet(row.key)) &&
            before.get(row.key) != lastSettings_.get(row.key))
            moved_.push_back(row.key);
    }
    // One control may take a dependent one along, but no more.
    if (moved_.size() > 2)
        moved_.clear();
    emit controlMoved();
}

void Session::open(const LabFile& lab) {
    document_.replace({.settings = lab.settings,
                       .sweep = lab.sweep,
                       .exportOptions = lab.exportOptions,
                       .baseline = lab.baseline,
                       .figure = lab.figure});
    noteWhatMoved(); // No control has.
    // A file names an experiment's page, of which that experiment may be any tab.
    const Experiment* const own = lab.experiment.empty() ? nullptr : &experiment(lab.experiment);
    const std::string page = !lab.page.empty()            ? lab.page
                             : !lab.figure.panels.empty() ? "figure"
                             : lab.sweep                  ? "sweeps"
                             : own == nullptr             ? "overview"
                                                          : own->page;
    // That page may since have been split, within its section.
    const Experiment* const first = findTab(page).value_or(Tab()).experiment;
    const bool namesPage =
        own != nullptr && first != nullptr && first->page == page &&
        (page == own->page ||
         (own->isJob && first->section.markup() == own->section.markup() && !own->section.empty()));
    setPage(namesPage ? tabOf(*own) : page);
}

LabFile Session::snapshot() const {
    LabFile lab = document_.state();
    lab.settings = document_.settings();
    lab.page = tab_;
    if (shown_.size() == 1)
        lab.experiment = shown_[0]->name;
    if (lab.page == "sweeps")
        lab.experiment = lab.sweep.emplace(document_.sweepPlan()).experiment;
    return lab;
}

void Session::endFilm() {
    if (!playback_.isPaused() && !playback_.atEnd())
        playback_.skipToEnd();
}

void Session::turnTo(const std::string& page) {
    const std::string earlier = page_;
    setPage(page);
    const bool isLeaving = page_ != earlier;
    for (const Parameter& row : parameterTable()) {
        if (isLeaving && row.isProbe)
            document_.change(Document::tr("change %1").arg(toPlain(row.label)),
                             [&](LabFile& state) { state.settings.unset(row.key); });
    }
    noteWhatMoved(); // No control has.
}

void Session::setPage(const std::string& id) {
    if (id != tab_)
        endFilm();
    const std::optional<Tab> found = findTab(id);
    page_ = found ? found->experiment->page : id;
    tab_ = id;
    focus_ = {};
    follow();
    emit focusChanged();
    emit pageChanged();
}

void Session::setFocus(Focus focus) {
    focus_ = std::move(focus);
    emit focusChanged();
    emit changed();
}

bool Session::hasFilm() {
    for (const Experiment* experiment : shown_) {
        for (const std::string& id : experiment->figures) {
            if (const auto figure = run(*experiment).figure(id); figure && !figure->film.empty())
                return true;
        }
    }
    return false;
}

LiveRun& Session::run(const Experiment& experiment) {
    return runIn(runs_, experiment);
}

LiveRun& Session::runIn(Runs& runs, const Experiment& experiment) {
    std::unique_ptr<LiveRun>& live = runs[&experiment];
    if (!live) {
        live = std::make_unique<LiveRun>(experiment, cache_);
        live->setPaused(playback_.isPaused());
        connect(live.get(), &LiveRun::changed, this, &Session::changed);
        connect(live.get(), &LiveRun::failedUnseen, this, [this, &experiment](const Text& error) {
            emit notice(
                Text::tr("The run of “%1” has stopped. %2").arg(experiment.title).arg(error));
        });
    }
    return *live;
}

void Session::follow() {
    const bool isOverview = page_ == "overview";
    shown_ = isOverview ? overviewExperiments() : std::vector<const Experiment*>();
    const std::optional<Tab> tab = findTab(tab_, document_.settings());
    view_ = tab ? tab->view : nullptr;
    if (tab)
        shown_ = {tab->experiment};

    document_.setExperiment(tab                 ? tab->experiment->name
                            : page_ == "sweeps" ? document_.sweepPlan().experiment
                                                : "");

    const Detail detail = isOverview ? Detail::Headline : Detail::Full;
    for (const Experiment& experiment : experiments()) {
        const bool isShown = std::find(shown_.begin(), shown_.end(), &experiment) != shown_.end();
        if (isShown)
            run(experiment).request(document_.settings(), detail);
        else if (runs_.contains(&experiment))
            run(experiment).stop(LiveRun::State::Idle);
        if (const std::optional<Settings>& pinned = document_.state().baseline; isShown && pinned)
            runIn(baselineRuns_, experiment).request(*pinned, detail);
        else if (baselineRuns_.contains(&experiment))
            runIn(baselineRuns_, experiment).stop(LiveRun::State::Idle);
    }
    if (page_ == "figure")
        panels_.request(document_.state().figure.panels);
    emit changed();
}

std::shared_ptr<const Figure> Session::baseline(const Experiment& experiment,
                                                const std::string& id) const {
    const auto found = baselineRuns_.find(&experiment);
    if (!isPinned() || found == baselineRuns_.end() || !found->second->isCurrent(id))
        return nullptr;
    return found->second->figure(id);
}

void Session::setPinned(bool pinned) {
    document_.change(Document::tr("pin a baseline"), [&](LabFile& state) {
        state.baseline = pinned ? std::optional(document_.settings()) : std::nullopt;
    });
}

InputHashes Session::baselineHashes(const Experiment& experiment) const {
    const auto found = baselineRuns_.find(&experiment);
    return isPinned() && found != baselineRuns_.end() && found->second->result()
               ? found->second->result()->inputHashes
               : InputHashes();
}

void Session::forEachRun(const std::function<void(LiveRun&)>& act) {
    for (const Runs* runs : {&runs_, &baselineRuns_}) {
        for (const auto& entry : *runs)
            act(*entry.second);
    }
}

void Session::step() {
    if (firstIn(LiveRun::State::Running) == nullptr)
        return playback_.step();
    playback_.setPaused(true);
    forEachRun([](LiveRun& live) { live.step(); });
}

void Session::cancel() {
    // Work behind another page is spared as long as there is something else to cancel.
    const bool sparesJobs =
        (isSweeping() && page_ == "sweeps") || firstIn(LiveRun::State::Running) != nullptr;
    if (isSweeping() && (page_ == "sweeps" || (!sparesJobs && anyJob() == nullptr)))
        sweep_->cancel();
    const LiveRun* const own = shown_.empty() ? nullptr : &run(*shown_[0]);
    forEachRun([&](LiveRun& live) {
        if (!sparesJobs || !live.isJob() || &live == own)
            live.stop(LiveRun::State::Cancelled);
    });
    if (page_ == "figure")
        panels_.cancel();
    emit cancelled();
}

void Session::startSweep(const Path& folder) {
    latestSweepFolder_ = folder;
    if (isSweeping())
        emit notice(
            Text::tr("The sweep that was running has stopped. Its finished runs are kept."));
    ++sweepsStarted_;
    sweepWatch_.reset();
    sweepHasNewInputs_ = false;
    // A dependent value that the window has moved stays as the user sees it.
    sweep_ = std::make_unique<SweepJob>(document_.settings(), document_.sweepPlan(),
                                        document_.state().exportOptions, folder);
    connect(sweep_.get(), &SweepJob::changed, this, [this] {
        emit sweepChanged();
        if (isSweeping())
            return;
        if (!sweepWatch_ && sweep_->report())
            watchSweepInputs(sweep_->report()->lab);
        emit changed();
        if (!sweep_->error().empty() && page_ != "sweeps")
            emit notice(Text::tr("The sweep has stopped. %1").arg(sweep_->error()));
    });
    emit sweepChanged();
    emit changed();
}

void Session::watchSweepInputs(const LabFile& lab) {
    if (lab.hashes.empty())
        return;
    const auto isSame = [lab](const Workers& workers) {
        const InputHashes now = hashInputs(lab.inputs(), workers);
        return std::includes(now.begin(), now.end(), lab.hashes.begin(), lab.hashes.end());
    };
    const auto onChange = [this, number = sweepsStarted_](bool same) {
        mailbox_.post([this, number, same] {
            if (number != sweepsStarted_)
                return;
            sweepHasNewInputs_ = !same;
            emit sweepChanged();
            emit changed();
        });
    };
    sweepWatch_ = std::make_unique<InputWatch>(InputWatch::Subject{lab.inputs(), isSame, onChange});
}

void Session::refresh() {
    forEachRun([](LiveRun& live) { live.forget(); });
    panels_.forget();
    follow();
}

const LiveRun* Session::anyJob() const {
    const auto found = std::find_if(runs_.begin(), runs_.end(),
                                    [](const auto& entry) { return entry.second->isJob(); });
    return found == runs_.end() ? nullptr : found->second.get();
}

const LiveRun* Session::firstIn(LiveRun::State state) const {
    for (const Runs* runs : {&runs_, &baselineRuns_}) {
        for (const Experiment* experiment : shown_) {
            const auto found = runs->find(experiment);
            if (found != runs->end() && found->second->state() == state &&
                (runs == &runs_ || state == LiveRun::State::Running))
                return found->second.get();
        }
    }
    return nullptr;
}

} // namespace icl::ui
