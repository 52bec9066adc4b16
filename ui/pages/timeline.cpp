#include "ui/pages/timeline.h"

#include "ui/controls/parts.h"

#include <QBoxLayout>
#include <QSlider>

namespace icl::ui {

Timeline::Timeline(Session& session, QWidget* parent) : QWidget(parent) {
    auto* const slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeline");
    slider->setAccessibleName(tr("Moment of training"));
    slider->setToolTip(tr("Drag it to see the model as it was earlier in training."));
    slider->setRange(0, Playback::frames);
    slider->setSingleStep(2);
    ignoreStrayWheel(slider);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(makeLabel(tr("Random weights"), "hint"));
    row->addWidget(slider, 1);
    row->addWidget(makeLabel(tr("Latest step"), "hint"));

    Playback& playback = session.playback();
    connect(slider, &QSlider::valueChanged, &playback, &Playback::scrubTo);
    const auto refresh = [slider, &playback] {
        const QSignalBlocker quiet(slider);
        slider->setValue(playback.frame());
    };
    connect(&playback, &Playback::changed, slider, refresh);
    refresh();
}

} // namespace icl::ui
