#pragma once

#include "ui/state/session.h"

#include <QFrame>

class QScrollArea;
class QPushButton;

namespace icl::ui {

class ParameterControl;

/// The six main controls, always in sight, above the groups that hold all the others.
class ParameterPanel : public QFrame {
    Q_OBJECT

public:
    explicit ParameterPanel(Session& session, QWidget* parent = nullptr);

    void openGroup(Parameter::Group group);

private:
    QWidget* makeControls(Parameter::Group group);
    QWidget* makeGroups();
    void refreshRelevance();
    void refreshOffers();

    Session& session_;
    QWidget* weights_;
    QScrollArea* scroller_;
    std::map<std::string, ParameterControl*> controls_;
    std::map<Parameter::Group, QPushButton*> headers_;
};

} // namespace icl::ui
