#pragma once

#include "ui/state/session.h"

class QAction;
class QBoxLayout;
class QMenu;

namespace icl::ui {

class RunActions : public QObject {
    Q_OBJECT

public:
    RunActions(Session& session, QMenu& menu, QBoxLayout& toolbar);

private:
    QAction* add(const QString& text, const char* name, const char* keys, const QString& tip,
                 const std::function<void(bool)>& act);
    void newSeed();
    void refresh();

    Session& session_;
    QMenu& menu_;
    QBoxLayout& toolbar_;
    QAction* replay_;
    QAction* pause_;
    QAction* step_;
    QAction* newSeed_;
    QAction* reset_;
    QAction* pin_;
};

} // namespace icl::ui
