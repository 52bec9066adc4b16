#pragma once

#include "ui/state/session.h"

#include <QWidget>

namespace icl::ui {

/// A slider through the films of an experiment's figures.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session& session, QWidget* parent = nullptr);
};

} // namespace icl::ui
