#include "ui/pages/playground_form.h"

#include "ui/controls/parameter_control.h"
#include "ui/controls/parts.h"

#include <QGridLayout>

namespace icl::ui {

PlaygroundForm::PlaygroundForm(Session& session, const Experiment& experiment, QWidget* parent)
    : QFrame(parent) {
    setObjectName("playground");
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 6);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (const Parameter& row : parameterTable()) {
        if (row.group.place != Parameter::Group::Place::Form ||
            !contains(experiment.parameters, row.key))
            continue;
        auto* const control = new ParameterControl(row, session.document());
        row.holdsLines ? grid->addWidget(control, 0, 0, 2, 1) : grid->addWidget(control, line++, 1);
        connect(&session, &Session::changed, control, [&session, &experiment, &row, control] {
            setLook(*control, "pointed", session.focus().point == row.key);
            if (const auto& result = session.run(experiment).result();
                result && result->offers.contains(row.key))
                control->setOffers(result->offers.at(row.key));
        });
    }
}

} // namespace icl::ui
