#include "ui/controls/navigation.h"

#include "core/experiments/registry.h"
#include "ui/base/language.h"
#include "ui/controls/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace icl::ui {

Text pageTitle(const std::string& page) {
    if (const std::optional<Tab> tab = findTab(page))
        return tab->experiment->title;
    return page == "sweeps"   ? Text::tr("Sweeps")
           : page == "figure" ? Text::tr("Figure")
                              : Text::tr("Overview");
}

Navigation::Navigation(Session& session, QWidget* parent) : QFrame(parent) {
    setProperty("role", "side");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    // In a low window the list scrolls.
    auto* const list = new QWidget;
    auto* const scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 0, 0, 0);
    frame->addWidget(scroller);
    auto* const column = new QVBoxLayout(list);
    column->setContentsMargins(8, 8, 0, 2);
    column->setSpacing(0);
    auto* const sideTrips = new QWidget;
    auto* const further = new QVBoxLayout(sideTrips);
    further->setContentsMargins(0, 0, 0, 0);
    further->setSpacing(0);
    QPushButton* const fold = makeButton({}, "side-trips");
    fold->setProperty("role", "fold");
    fold->setAccessibleName(tr("Side trips"));
    fold->setCheckable(true);
    auto* const pages = new QButtonGroup(this);
    QString lastSection;
    int number = 0;
    for (const std::string& page : pageIds()) {
        const Experiment* const experiment = findTab(page).value_or(Tab()).experiment;
        const QString section = experiment != nullptr ? toPlain(experiment->section) : "";
        const bool isSideTrip = section.isEmpty() && page != "overview" && page != "figure";
        if (section != std::exchange(lastSection, section) && !section.isEmpty())
            column->addWidget(makeLabel(section.toUpper(), "section"));

        // The pages of the story are numbered, since they are best read in order.
        auto* const button = new QPushButton(
            (section.isEmpty() ? "" : QString("%1  ").arg(++number)) + toPlain(pageTitle(page)));
        button->setObjectName("page-" + page);
        button->setProperty("role", "page");
        button->setCheckable(true);
        pages->addButton(button);
        button->setFocusPolicy(Qt::TabFocus);
        if (experiment != nullptr)
            button->setToolTip(toHtml(experiment->about));
        (isSideTrip ? further : column)->addWidget(button);
        connect(button, &QPushButton::clicked, this, [&session, page] { session.turnTo(page); });
        const auto follow = [&session, page, button, fold, isSideTrip] {
            if (session.page() != page)
                return;
            button->setChecked(true);
            fold->setChecked(fold->isChecked() || isSideTrip);
        };
        connect(&session, &Session::pageChanged, button, follow);
        follow();
    }
    // The Figure page collects from all others, so it stays in sight below them.
    column->insertWidget(column->count() - 1, fold);
    column->insertWidget(column->count() - 1, sideTrips);
    column->addStretch();
    const auto refreshFold = [fold, sideTrips] {
        fold->setText((fold->isChecked() ? "▾ " : "▸ ") + fold->accessibleName().toUpper());
        sideTrips->setVisible(fold->isChecked());
    };
    connect(fold, &QPushButton::toggled, this, refreshFold);
    refreshFold();
    // Neither unfolding nor a scroll bar may change the width.
    scroller->verticalScrollBar()->ensurePolished();
    scroller->setWidget(list);
    list->setFixedWidth(std::max(list->sizeHint().width(), sideTrips->sizeHint().width() + 8));
    setFixedWidth(list->width() + scroller->verticalScrollBar()->sizeHint().width());
}

} // namespace icl::ui
