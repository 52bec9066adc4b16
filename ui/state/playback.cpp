#include "ui/state/playback.h"

namespace icl::ui {

Playback::Playback(QObject* parent) : QObject(parent) {
    timer_.setInterval(65);
    connect(&timer_, &QTimer::timeout, this, [this] { moveTo(frame_ + 1, false); });
}

void Playback::replay() {
    moveTo(0, paused_);
}

void Playback::skipToEnd() {
    moveTo(frames, paused_);
}

void Playback::scrubTo(int frame) {
    frame_ = std::clamp(frame, 0, frames);
    timer_.stop();
    emit changed();
}

void Playback::setPaused(bool paused) {
    moveTo(frame_, paused);
}

void Playback::step() {
    moveTo(atEnd() ? 0 : frame_ + 1, true);
}

void Playback::moveTo(int frame, bool paused) {
    frame_ = frame;
    paused_ = paused;
    if (paused_ || atEnd()) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
    emit changed();
}

std::shared_ptr<const Figure> Playback::frameOf(const std::shared_ptr<const Figure>& figure) const {
    if (!figure || figure->film.empty() || atEnd())
        return figure;
    return {figure, &figure->film[figure->film.size() * frame_ / frames]};
}

} // namespace icl::ui
