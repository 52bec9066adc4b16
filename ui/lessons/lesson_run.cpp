#include "ui/lessons/lesson_run.h"

#include "core/base/strings.h"
#include "ui/base/language.h"

#include <QScopedValueRollback>

#include <utility>

namespace icl::ui {

LessonRun::LessonRun(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::changed, this, &LessonRun::watch);
    // A drag that ends near its mark lands on it.
    connect(&session.document(), &Document::gestureChanged, this, [this] {
        const Settings& settings = session_.document().settings();
        if (isOpen() && phase_ <= Phase::Try && !session_.document().inGesture() &&
            step().isNearlyTried(settings))
            session_.document().change(tr("try a lesson's step"), [&](LabFile& state) {
                state.settings = state.settings.overlaid(step().attempt);
            });
    });
    connect(&session, &Session::pageChanged, this, [this] {
        if (!isOpen() || isArranging_)
            return;
        focus();
        emit changed();
    });
}

void LessonRun::open(Lesson lesson, std::size_t step) {
    if (!wouldResume(lesson))
        sheet_.answers.assign(lesson.steps.size(), {});
    sheet_.lesson = lesson;
    show(std::move(lesson), step);
}

void LessonRun::resume(const AnswerSheet& sheet, bool isSaved, std::optional<std::size_t> step) {
    close();
    sheet_ = sheet;
    areAnswersSaved_ = isSaved;
    if (step) {
        show(sheet.lesson, *step);
        // The parameters may move on before the step's start has been computed again.
        if (startSummary_.isNull())
            startSummary_ = answer().startSummary;
    }
    emit changed();
}

void LessonRun::markAnswersSaved() {
    areAnswersSaved_ = true;
    emit answersChanged();
}

void LessonRun::show(Lesson lesson, std::size_t step) {
    if (!isOpen()) {
        session_.document().lend();
        tabBefore_ = session_.tab();
    }
    lesson_ = std::move(lesson);
    goTo(step);
}

bool LessonRun::wouldResume(const Lesson& lesson) const {
    // Answers that were recovered may be to an earlier version of a built-in lesson.
    return !isOpen() && hasUnsavedTyping() && sheet_.answers.size() == lesson.steps.size() &&
           (lesson.isBuiltIn() ? sheet_.lesson.builtInName == lesson.builtInName
                               : sheet_.lesson.toToml() == lesson.toToml());
}

void LessonRun::close() {
    if (!isOpen())
        return;
    lesson_ = {};
    session_.document().takeBack();
    session_.setPage(tabBefore_);
    emit changed();
}

void LessonRun::goTo(std::size_t step) {
    index_ = std::min(step, lesson_.steps.size() - 1);
    isAtRecap_ = false;
    phase_ = this->step().question.empty() || answer().isGiven ? Phase::Try : Phase::Predict;
    inPhase_.start();
    startSummary_ = endSummary_ = {};
    doubts_.clear();
    {
        const QScopedValueRollback arranging(isArranging_, true);
        session_.playback().setPaused(false);
        session_.document().change(tr("go to a lesson's step"),
                                   [&](LabFile& state) { state.settings = this->step().start; });
        session_.setPage(this->step().page);
        focus();
    }
    watch();
    emit changed();
}

void LessonRun::goTo(std::size_t step, const Settings& start) {
    lesson_.steps.at(step).start = sheet_.lesson.steps.at(step).start = start;
    goTo(step);
}

void LessonRun::focus() {
    if (session_.tab() != step().page)
        return;
    // Once it is time to try, the highlight moves to the control.
    const auto& changes = step().attempt.chosen();
    const bool isTrying =
        phase_ != Phase::Predict && !changes.empty() && !changes.contains(step().point);
    session_.setFocus({step().figures, isTrying ? changes.begin()->first : step().point, true,
                       phase_ == Phase::Predict});
}

void LessonRun::enter(Phase phase) {
    StudentAnswer& own = sheet_.answers[index_];
    if (phase_ == Phase::Predict)
        own.isGiven = !own.isEmpty();
    own.sawExplanation = own.sawExplanation || phase == Phase::Explain;
    if (std::exchange(phase_, phase) != phase)
        inPhase_.start();
}

void LessonRun::type(const std::string& text) {
    StudentAnswer& own = sheet_.answers[index_];
    if (phase_ != Phase::Predict || own.typed == text)
        return;
    own.typed = text;
    own.isLate = own.sawExplanation;
    areAnswersSaved_ = false;
    emit answersChanged();
}

void LessonRun::predict(int choice) {
    if (phase_ != Phase::Predict)
        return;
    if (StudentAnswer& own = sheet_.answers[index_]; choice > 0) {
        own.choice = choice;
        own.isLate = own.sawExplanation;
        areAnswersSaved_ = false;
    }
    enter(Phase::Try);
    focus();
    watch();
    emit changed();
}

void LessonRun::tryIt() {
    predict(0);
    session_.document().change(tr("try a lesson's step"),
                               [&](LabFile& state) { state.settings = step().end(); });
    if (session_.tab() != step().page)
        session_.setPage(step().page);
    if (session_.firstIn(LiveRun::State::Cancelled) != nullptr)
        session_.refresh();
}

bool LessonRun::awaitsStudent() const {
    return !isAtRecap_ && (phase_ == Phase::Predict || (phase_ == Phase::Try && step().hasTry()));
}

bool LessonRun::hidesFigures() const {
    return isOnItsPage() && step().hidesFigures && phase_ == Phase::Predict;
}

bool LessonRun::hasSomethingToTell() const {
    return !step().explanation.empty() || step().answer > 0;
}

bool LessonRun::isComputing() const {
    return !isAtRecap_ && phase_ == Phase::Wait && hasSomethingToTell() &&
           session_.firstIn(LiveRun::State::Waiting) == nullptr &&
           session_.firstIn(LiveRun::State::Failed) == nullptr &&
           session_.firstIn(LiveRun::State::Cancelled) == nullptr;
}

bool LessonRun::isPreparing() const {
    return startSummary_.isNull() && step().openingProse().find("[[") != std::string::npos &&
           phase_ <= Phase::Try && session_.firstIn(LiveRun::State::Running) != nullptr &&
           session_.document().settings() == step().start.fitted();
}

void LessonRun::advance() {
    if (isAtRecap_ || isPreparing())
        return;
    if (awaitsStudent())
        tryIt();
    else if (phase_ != Phase::Explain && !isOnItsPage())
        session_.setPage(step().page);
    else if (!isComputing())
        moveOn();
}

void LessonRun::click() {
    if (awaitsStudent() || !hasSomethingToTell() || hasBeenRead())
        advance();
}

void LessonRun::skip() {
    if (hasBeenRead())
        moveOn();
}

void LessonRun::moveOn() {
    if (!isLastStep())
        return goTo(index_ + 1);
    isAtRecap_ = hasRecap();
    if (!isOnItsPage())
        session_.setPage(step().page);
    emit changed();
}

void LessonRun::back() {
    goTo(isAtRecap_ ? index_ : std::max<std::size_t>(index_, 1) - 1);
}

void LessonRun::judge(const std::vector<LessonClaim>& claims, const std::string& prose,
                      const Datum& summary) {
    try {
        checkFields(prose, summary, session_.document().settings());
    } catch (const InputError& error) {
        doubts_.push_back(error.message());
    }
    for (const LessonClaim& claim : claims) {
        try {
            if (!claim.holds(summary, session_.document().settings()))
                doubts_.push_back(
                    Text::tr("With these parameters, the lab does not bear this step out: %1.")
                        .arg(excerpt(claim.text())));
        } catch (const InputError& error) {
            doubts_.push_back(error.message());
        }
    }
}

void LessonRun::watch() {
    if (!isOnItsPage() || isArranging_ || isAtRecap_)
        return;
    const Settings& settings = session_.document().settings();
    const LiveRun& run = session_.run(*session_.shown()[0]);
    const Datum* const summary = run.summaryFor(settings);
    const bool isReady = summary != nullptr && !session_.document().inGesture();
    const Phase before = phase_;
    const bool startIsNews = isReady && startSummary_.isNull() && settings == step().start.fitted();
    if (startIsNews) {
        startSummary_ = sheet_.answers[index_].startSummary = *summary;
        judge(step().startClaims, step().openingProse(), startSummary_);
    }

    // A student who goes straight to the try has skipped the prediction.
    if (phase_ != Phase::Explain && (step().hasTry() || phase_ != Phase::Predict)) {
        if (step().isTried(settings))
            enter(isReady ? Phase::Explain : Phase::Wait);
        else if (phase_ == Phase::Wait)
            enter(Phase::Try);
    }
    if (phase_ == Phase::Explain && before != Phase::Explain) {
        endSummary_ = *summary;
        endSettings_ = settings;
        judge(step().claims, step().explanation, endSummary_);
    }
    if (before == Phase::Predict && phase_ != before)
        focus();
    if (startIsNews || phase_ != before)
        emit changed();
}

Text LessonRun::atStart(const std::string& prose) const {
    return lesson_.say(prose, startSummary_, step().start, translator());
}

Text LessonRun::explanation() const {
    return lesson_.say(step().explanation, endSummary_, endSettings_, translator());
}

} // namespace icl::ui
