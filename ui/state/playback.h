#pragma once

#include "core/lab/figure.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace icl::ui {

/// The position in every figure's film. Training takes milliseconds, so the lab computes at full
/// speed and then plays what happened at a speed that people can follow.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr int frames = 60;

    explicit Playback(QObject* parent = nullptr);

    void replay();
    void skipToEnd();
    /// Holds the film at this frame, but pauses no computation.
    void scrubTo(int frame);
    void setPaused(bool paused);
    /// Pauses and shows the next frame; after the last, the first.
    void step();

    bool isPaused() const { return paused_; }
    int frame() const { return frame_; }
    bool atEnd() const { return frame_ == frames; }
    /// Returns the state of `figure` that is showing now.
    std::shared_ptr<const Figure> frameOf(const std::shared_ptr<const Figure>& figure) const;

signals:
    void changed();

private:
    void moveTo(int frame, bool paused);

    QTimer timer_;
    int frame_ = frames;
    bool paused_ = false;
};

} // namespace icl::ui
