#pragma once

#include "ui/state/session.h"

#include <QFrame>

namespace icl::ui {

/// The demonstrations, the query and the answers, on the page itself, where there is room to type.
class PlaygroundForm : public QFrame {
    Q_OBJECT

public:
    PlaygroundForm(Session& session, const Experiment& experiment, QWidget* parent = nullptr);
};

} // namespace icl::ui
