#include "core/base/version.h"
#include "ui/base/glossary.h"
#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/controls/navigation.h"
#include "ui/window/main_window.h"
#include "ui/window/run_actions.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace icl::ui {

void MainWindow::makeMenus(QBoxLayout& toolbar) {
    setMenuBar(new QMenuBar);
    files_->fill(*menuBar()->addMenu(tr("&File")));

    QMenu* const edit = menuBar()->addMenu(tr("&Edit"));
    const QUndoGroup& history = session_.document().histories();
    QAction* const undo = history.createUndoAction(edit, tr("&Undo"));
    QAction* const redo = history.createRedoAction(edit, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});

    fillViewMenu(*menuBar()->addMenu(tr("&View")));
    new RunActions(session_, *menuBar()->addMenu(tr("&Run")), toolbar);
    lessons_->fill(*menuBar()->addMenu(tr("&Lessons")));
    QMenu* const help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Glossary"), QKeySequence("F1"), this,
                    [this] { showGlossary(centralWidget()); })
        ->setObjectName("show-glossary");
    help->addAction(tr("&About ICL Lab"), this, [this] {
        auto* const box = new QMessageBox(
            QMessageBox::NoIcon, tr("About ICL Lab"),
            tr("<h3>ICL Lab %1</h3><p>Shows why in-context learning works, after Song, Li, Wang, "
               "Lu and Hong, <i>A Framework for Quantifying How Pre-Training and Context Benefit "
               "In-Context Learning</i>, and Shi, Ma, Liu, Zhao, Hwang and Li, <i>Intrinsic "
               "Entropy of Context Length Scaling in LLMs</i>.</p><p>The Spanish and Chinese texts "
               "were translated by a language model.</p><p>Free software, under the GNU General "
               "Public License, version 3.</p>")
                .arg(QString::fromStdString(version())),
            QMessageBox::Ok, this);
        if (const QString address = host::licences(); !address.isEmpty())
            box->setText(box->text() +
                         tr("<p>It comes with no warranty, and holds Qt and other free software. "
                            "<a href=\"%1\">Read their licences, and find the source code.</a></p>")
                             .arg(address.toHtmlEscaped()));
        box->setIconPixmap(windowIcon().pixmap(64));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });

    // A hidden menu bar's shortcuts would not work.
    menuBar()->setVisible(!isPresenting_);
    if (isPresenting_) {
        for (const QMenu* menu : menuBar()->findChildren<QMenu*>())
            centralWidget()->addActions(menu->actions());
    }
}

void MainWindow::chooseLanguage(const QString& code) {
    setLanguage(code);
    preferences::setLanguage(chosenLanguage());
}

void MainWindow::fillViewMenu(QMenu& menu) {
    // Each of these makes the menus again, so it must wait until this one has closed.
    const auto later = [this](const std::function<void()>& act) {
        return [this, act] { QTimer::singleShot(0, this, act); };
    };
    int number = 0;
    for (const std::string& page : pageIds()) {
        const QKeySequence keys = ++number <= 10 && !host::isBrowser
                                      ? QKeySequence(QString("Ctrl+%1").arg(number % 10))
                                      : QKeySequence();
        menu.addAction(toPlain(pageTitle(page)), keys, this,
                       [this, page] { session_.turnTo(page); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Present"), QKeySequence("F11"), this, later([this] { togglePresenting(); }))
        ->setObjectName("present");

    QAction* const dark =
        menu.addAction(tr("&Dark theme"), QKeySequence("Ctrl+D"), this, later([this] {
                           setDark(!theme::appearance().isDark);
                           preferences::setDark(theme::appearance().isDark);
                       }));
    dark->setObjectName("dark");
    dark->setCheckable(true);
    dark->setChecked(theme::appearance().isDark);

    // The English word stays, for whoever cannot read the current language.
    const QString title = tr("&Language");
    QMenu* const list = menu.addMenu(title == "&Language" ? title : title + " (Language)");
    auto* const group = new QActionGroup(list);
    std::vector<LanguageName> choices{{{}, tr("The system's language")}};
    choices.insert(choices.end(), languages().begin(), languages().end());
    for (const LanguageName& choice : choices) {
        QAction* const action = list->addAction(
            choice.name, this, later([this, code = choice.code] { chooseLanguage(code); }));
        action->setObjectName("language-" + choice.code);
        action->setCheckable(true);
        action->setChecked(choice.code == chosenLanguage());
        group->addAction(action);
    }
}

} // namespace icl::ui
