#include "ui/state/live_run.h"

#include "core/lab/store/provenance.h"
#include "core/platform/platform.h"
#include "ui/base/built_in.h"
#include "ui/platform/host.h"

namespace icl::ui {
namespace {

std::string runFingerprint(const Experiment& experiment, const Settings& settings) {
    return settings.forExperiment(experiment.name)
        .fingerprint(experiment.activeParameters(settings));
}

/// An unwanted run may go on towards its first result for this long, and Pause lets any run go on
/// for as long before it holds it.
constexpr std::chrono::milliseconds grace{300};
constexpr std::chrono::milliseconds stepLength{120};
/// A browser trains four times as slowly, and a page that starts by itself should do so there too.
constexpr double secondsUnasked = host::isBrowser ? 32 : 0;

} // namespace

LiveRun::LiveRun(const Experiment& experiment, Cache& cache, QObject* parent)
    : QObject(parent), experiment_(experiment), cache_(cache), worker_([this] { work(); }) {}

LiveRun::~LiveRun() {
    signalWorker([&] {
        closing_ = true;
        stoppedAt_ = number_.load();
    });
    worker_.join();
}

void LiveRun::signalWorker(const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    change();
    wake_.notify_all();
}

void LiveRun::request(const Settings& settings, Detail detail) {
    std::string fingerprint = runFingerprint(experiment_, settings);
    isShown_ = true;
    if (fingerprint != fingerprint_) {
        const bool isJobs = held_ && fingerprint == held_->fingerprint;
        hasNewInputs_ = isJobs && held_->hasOldInputs;
        epoch_ = isJobs && !hasNewInputs_ ? held_->epoch : ++epochs_;
    } else if (state_ != State::Idle && detail <= detail_) {
        return;
    }
    fingerprint_ = std::move(fingerprint);
    settings_ = settings;
    detail_ = detail;
    if (!held_)
        launch();
    emit changed();
}

void LiveRun::launch(const std::string& download, bool mayLast) {
    state_ = State::Running;
    error_ = {};
    forecast_ = {};
    signalWorker([&] { pending_ = Job{++number_, epoch_, settings_, detail_, download, mayLast}; });
}

void LiveRun::start() {
    if (state_ != State::Waiting && state_ != State::Cancelled && state_ != State::Failed)
        return;
    // Only what was put to the user has been agreed to.
    const bool wasAsked = askedAt_ == epoch_ && state_ != State::Failed;
    hasNewInputs_ = false;
    if (wasAsked)
        held_ = Held{fingerprint_, epoch_};
    launch(wasAsked ? cost_.model : "", wasAsked && !cost_.isDownload());
    emit changed();
}

void LiveRun::settle(State state) {
    const std::optional<Held> ended = std::exchange(held_, std::nullopt);
    state_ = state;
    if (!ended || ended->epoch == epoch_)
        return;
    state_ = State::Idle;
    if (isShown_)
        launch();
}

void LiveRun::stop(State state) {
    isShown_ = isShown_ && state != State::Idle;
    if (held_ && state == State::Idle)
        return;
    // By the time that its page is back, other runs may have done some of its work.
    if (state_ == State::Waiting && state == State::Idle)
        state_ = state;
    if (state_ != State::Running)
        return;
    signalWorker([&] {
        pending_.reset();
        stoppedAt_ = number_.load();
    });
    settle(state);
    emit changed();
}

void LiveRun::followInputs(bool areSame) {
    if (held_) {
        held_->hasOldInputs = !areSame;
        if (fingerprint_ == held_->fingerprint) {
            hasNewInputs_ = !areSame;
            epoch_ = areSame ? held_->epoch : ++epochs_;
        }
        return;
    }
    hasNewInputs_ = !figures_.empty();
    epoch_ = ++epochs_;
    if (state_ == State::Cancelled)
        return;
    // A long run stops at its question, so nothing long starts unasked.
    state_ = State::Idle;
    if (isShown_)
        launch();
}

void LiveRun::forget() {
    fingerprint_.clear();
}

void LiveRun::setPaused(bool paused) {
    signalWorker([&] { paused_ = paused; });
}

void LiveRun::step() {
    signalWorker([&] { steppingUntil_ = Clock::now() + stepLength; });
}

std::shared_ptr<const Figure> LiveRun::figure(const std::string& id) const {
    const auto found = figures_.find(id);
    return found == figures_.end() ? nullptr : found->second.figure;
}

bool LiveRun::isDoneWith(const Settings& settings) const {
    return state_ == State::Done && fingerprint_ == runFingerprint(experiment_, settings);
}

bool LiveRun::isCurrent(const std::string& id) const {
    const auto found = figures_.find(id);
    return found != figures_.end() && found->second.epoch == epoch_;
}

std::shared_ptr<const LiveRun::StandIn> LiveRun::standIn() const {
    if (!standIn_ || state_ == State::Done || isBehind())
        return nullptr;
    // For other settings, the user's own last result is the better guide.
    return standIn_->isCurrent || !result_ ? standIn_ : nullptr;
}

std::shared_ptr<const Figure> LiveRun::preparedFigure(const std::string& id) const {
    const std::shared_ptr<const StandIn> shown = standIn();
    // A run that nobody asked for does not put its rough figures in the place of finished ones.
    if (!shown || (isCurrent(id) && (experiment_.isJob || !shown->isCurrent || result_)))
        return nullptr;
    const Figure* const found = shown->result.figure(id);
    // A quick run's old figure is about to be replaced, and a third one between would flicker.
    const bool keepsOwn =
        figure(id) && (!shown->isCurrent || (state_ == State::Running && !isJob() && result_));
    return found == nullptr || keepsOwn ? nullptr : std::shared_ptr<const Figure>(shown, found);
}

const Datum* LiveRun::summaryFor(const Settings& settings) const {
    if (isDoneWith(settings))
        return &result_->summary;
    const bool standsIn = (state_ == State::Waiting || state_ == State::Failed) && standIn_ &&
                          standIn_->isCurrent &&
                          fingerprint_ == runFingerprint(experiment_, settings);
    return standsIn ? &standIn_->result.summary : nullptr;
}

void LiveRun::offerPrepared(const Job& job) {
    const std::optional<Prepared> nearest = Prepared::nearest(experiment_, job.settings);
    if (!nearest)
        return;
    StandIn made{{}, nearest->label(), nearest->answers(job.settings), nearest->settings()};
    try {
        made.result = nearest->read(builtInFile(nearest->file()), job.settings);
    } catch (const std::exception&) {
        return; // Whoever has just changed a default can still run the page, and a test tells them.
    }
    for (Figure& each : made.result.figures)
        each.title = Text::tr("%1 (prepared)").arg(each.title);
    post([this, shared = std::make_shared<const StandIn>(std::move(made))] { standIn_ = shared; });
}

void LiveRun::receive(const Job& job, const std::shared_ptr<const Result>& result, bool whole) {
    if (job.number <= stoppedAt_)
        return;
    if (whole && job.detail == Detail::Full) {
        figures_.clear();
        hadAllFigures_ = true;
    }
    for (const Figure& drawn : result->figures)
        figures_[drawn.id] = {{result, &drawn}, job.epoch};
    if (whole && job.number == number_) {
        result_ = result;
        hasNewInputs_ = hasNewInputs_ && isBehind();
        settle(State::Done);
    }
}

void LiveRun::post(const std::function<void()>& update) {
    mailbox_.post([this, update] {
        update();
        emit changed();
    });
}

void LiveRun::work() {
    platform::lowerThreadPriority();
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [&] { return closing_ || pending_; });
        if (closing_)
            return;
        const Job job = std::exchange(pending_, std::nullopt).value_or(Job());
        lock.unlock();
        execute(job);
    }
}

void LiveRun::checkpoint(const Job& job, Clock::time_point start, bool delivered) {
    const auto superseded = [&] { return job.number != number_; };
    const auto stopped = [&] { return job.number <= stoppedAt_; };
    if (paused_ && Clock::now() - start > grace) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [&] {
            return !paused_ || Clock::now() < steppingUntil_ || superseded() || stopped();
        });
    }
    if (stopped() || (superseded() && (delivered || Clock::now() - start > grace)))
        throw Cancelled();
}

void LiveRun::watchInputs(const Job& job, const Workers& workers) {
    watch_.reset();
    const std::vector<Input> inputs =
        inputsOf(job.settings, experiment_.activeParameters(job.settings));
    if (inputs.empty())
        return;
    watch_ = std::make_unique<InputWatch>(InputWatch::Subject{
        inputs,
        [this, job, start = Provenance::of(experiment_, job.settings, workers)](
            const Workers& own) { return Provenance::of(experiment_, job.settings, own) == start; },
        [this, number = job.number](bool areSame) {
            post([this, number, areSame] {
                if (number == number_)
                    followInputs(areSame);
            });
        }});
}

void LiveRun::execute(const Job& job) {
    const Clock::time_point start = Clock::now();
    const Job label{job.number, job.epoch, {}, job.detail};
    const auto isLatest = [this, label] {
        return label.number == number_ && state_ == State::Running;
    };
    std::atomic<bool> delivered = false;
    const auto deliver = [&](Result result, bool whole) {
        delivered = delivered || !result.figures.empty();
        // They would keep a large corpus or a model in memory beside the next one.
        result.arrays.clear();
        result.files.clear();
        post([this, label, whole, shared = std::make_shared<const Result>(std::move(result))] {
            receive(label, shared, whole);
        });
    };
    Pace pace;
    const auto report = [&](const Text& stage, double share) {
        if (!pace.due())
            return;
        post([this, isLatest, stage, share] {
            if (isLatest())
                forecast_.observe(stage, share);
        });
    };

    const auto ask = [&](const Cost& cost) {
        if (cost.isDownload() ? cost.model == job.download
                              : job.mayLast || cost.seconds < secondsUnasked)
            return;
        post([this, isLatest, cost, epoch = job.epoch] {
            if (isLatest()) {
                cost_ = cost;
                askedAt_ = epoch;
                settle(State::Waiting);
            }
        });
        throw Cancelled();
    };

    const Context context{
        Workers(platform::usableCores(), [&] { checkpoint(job, start, delivered); }),
        cache_,
        job.detail,
        report,
        [&](Result partial) { deliver(std::move(partial), false); },
        ask};
    try {
        offerPrepared(job);
        watchInputs(job, context.workers);
        deliver(runRecorded(experiment_, job.settings, context), true);
    } catch (const Cancelled&) {
        // Whoever stopped it has already set the state.
    } catch (const InputChanged& changed) {
        post([this, isLatest, message = changed.message()] {
            if (!isLatest())
                return;
            followInputs(false);
            if (held_) {
                emit failedUnseen(message);
                settle(State::Idle);
            }
        });
    } catch (const std::exception&) {
        post([this, isLatest, message = currentErrorMessage()] {
            if (!isLatest())
                return;
            if (held_ && (isBehind() || !isShown_))
                emit failedUnseen(message);
            error_ = message;
            settle(State::Failed);
        });
    }
}

} // namespace icl::ui
