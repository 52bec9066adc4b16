#include "ui/state/weight_learner.h"

#include "core/experiments/registry.h"

#include <QScopedValueRollback>

namespace icl::ui {

WeightLearner::WeightLearner(Session& session, QObject* parent)
    : QObject(parent), session_(session) {
    timer_.setInterval(60);
    connect(&timer_, &QTimer::timeout, this, &WeightLearner::showNextFrame);
    connect(&session, &Session::pageChanged, this, &WeightLearner::stop);
    connect(&session, &Session::cancelled, this, &WeightLearner::stop);
    connect(&session.document(), &Document::changed, this, [this] {
        if (!isMovingBars_)
            stop();
    });
}

void WeightLearner::start() {
    stop();
    if (!run_) {
        run_ = std::make_unique<LiveRun>(experiment("learn-weights"), session_.cache());
        connect(run_.get(), &LiveRun::changed, this, &WeightLearner::follow);
    }
    run_->forget();
    run_->request(session_.document().settings(), Detail::Headline);
    busy_ = true;
    emit changed();
}

void WeightLearner::stop() {
    if (!std::exchange(busy_, false))
        return;
    run_->stop(LiveRun::State::Idle);
    timer_.stop();
    if (std::exchange(path_, nullptr))
        session_.document().endGesture();
    emit changed();
}

void WeightLearner::follow() {
    if (!busy_ || path_)
        return;
    if (run_->state() == LiveRun::State::Failed) {
        stop();
        emit finished(run_->error());
    } else if (run_->state() == LiveRun::State::Done) {
        path_ = run_->figure("weights");
        frame_ = 0;
        session_.document().beginGesture();
        timer_.start();
    }
    emit changed();
}

void WeightLearner::showNextFrame() {
    const std::shared_ptr<const Figure> path = path_;
    const bool isLast = frame_ == path->film.size();
    std::vector<double> weights = (isLast ? *path : path->film[frame_++]).find("weights")->y;
    for (double& weight : weights)
        weight = QString::number(weight, 'g', 4).toDouble(); // A copied command stays short.
    {
        const QScopedValueRollback own(isMovingBars_, true);
        session_.document().set("weights", weights);
    }
    if (isLast) {
        stop();
        emit finished(path->caption);
    }
}

} // namespace icl::ui
