#include "core/base/strings.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/lines_box.h"
#include "ui/controls/parameter_control.h"
#include "ui/controls/parts.h"
#include "ui/controls/questions.h"
#include "ui/controls/value_box.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace icl::ui {

void ParameterControl::addText(QGridLayout& grid) {
    const QString placeholder = !row_.whenEmpty.empty()              ? toPlain(row_.whenEmpty)
                                : row_.kind == Parameter::Kind::List ? tr("Numbers, as in 1, 2, 4")
                                                                     : tr("None");
    if (row_.holdsLines) {
        lines_ = new LinesBox;
        lines_->setPlaceholderText(placeholder);
        lines_->setMinimumHeight(theme::pixels(66));
        grid.addWidget(lines_, 1, 0, 1, 3);
        grid.setRowStretch(1, 1);
        // A list that scrolls would otherwise squeeze it to nothing.
        if (row_.group.place != Parameter::Group::Place::Form)
            setMinimumHeight(theme::pixels(96));
        connect(lines_, &LinesBox::entered, this,
                [this] { commit(lines_->toPlainText().toStdString()); });
    } else {
        box_ = new ValueBox;
        box_->setPlaceholderText(placeholder);
        grid.addWidget(box_, 1, 0, 1, 3);
        connect(box_, &ValueBox::entered, this, [this] {
            commit(row_.kind == Parameter::Kind::List
                       ? box_->listText(row_.wholeNumbers, row_.needsNonZero)
                       : box_->text().toStdString());
        });
    }
    if (row_.kind == Parameter::Kind::File)
        addBrowsing(grid);
    else if (!row_.names.empty() ||
             (row_.group.place == Parameter::Group::Place::Form && !row_.holdsItems))
        addPicking(grid);
    if (row_.group.place != Parameter::Group::Place::Form || box_ == nullptr)
        return;
    // The answer follows the typing, once that pauses.
    auto* const pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPause);
    connect(box_, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, box_, &QLineEdit::editingFinished);
}

void ParameterControl::addBrowsing(QGridLayout& grid) {
    box_->setClearButtonEnabled(true);
    connect(box_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            commit(std::string());
    });
    QToolButton* const browse = makeLink(tr("Choose…"), "");
    browse->setAccessibleName(tr("Choose a file for “%1”").arg(toPlain(row_.label)));
    grid.addWidget(browse, 0, 2);
    connect(browse, &QToolButton::clicked, this, [this] { pickFile(); });
}

void ParameterControl::addPicking(QGridLayout& grid) {
    auto* const menu = new QMenu(this);
    const bool gathers = row_.holdsItems || row_.holdsLines;
    QToolButton* const link = makeMenuLink(gathers ? tr("Add") : tr("Pick"), menu);
    link->setAccessibleName(tr("Pick for “%1”").arg(toPlain(row_.label)));
    grid.addWidget(link, 0, 2);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillPicks(*menu); });
}

void ParameterControl::fillPicks(QMenu& menu) {
    menu.clear();
    for (const std::string& choice : row_.names + offers_)
        menu.addAction(toPlain(excerpt(choice, 120)).replace('&', "&&"), this,
                       [this, choice] { pick(QString::fromStdString(choice)); });
    if (menu.isEmpty())
        menu.addAction(tr("To pick from your task's rows, set its text to Shown"))
            ->setEnabled(false);
    menu.addSeparator();
    const QString title = toPlain(row_.label);
    if (row_.kind == Parameter::Kind::Source && !row_.takesHubNames)
        menu.addAction(tr("A file…"), this, [this] { pickFile(); });
    if (row_.kind == Parameter::Kind::Source && row_.takesFolders && !host::isBrowser)
        menu.addAction(tr("A folder…"), this,
                       [this, title] { pick(QFileDialog::getExistingDirectory(this, title)); });
    if (row_.holdsItems || row_.holdsLines)
        menu.addAction(tr("Clear"), this, [this] { commit(std::string()); });
}

Flow<> ParameterControl::pickFile() {
    const QString start = row_.kind == Parameter::Kind::File ? box_->text() : QString();
    const QString path = co_await askOpenPath(this, toPlain(row_.label), start);
    pick(path);
}

void ParameterControl::pick(const QString& choice) {
    if (choice.isEmpty())
        return;
    const std::string chosen = choice.toStdString();
    const std::string held = document_.settings().text(row_.key);
    if (row_.holdsItems)
        commit(formatItems(parseItems(held) + Keys{chosen}));
    else if (row_.holdsLines)
        commit(held + (held.empty() || held.ends_with('\n') ? "" : "\n") + chosen + "\n");
    else
        commit(chosen);
}

} // namespace icl::ui
