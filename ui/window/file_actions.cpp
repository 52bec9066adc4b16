#include "ui/window/file_actions.h"

#include "core/experiments/registry.h"
#include "ui/base/preferences.h"
#include "ui/controls/questions.h"
#include "ui/export/export_all.h"
#include "ui/state/presets.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>

namespace icl::ui {

FileActions::FileActions(Session& session, LessonActions& lessons, QWidget* window)
    : QObject(window), session_(session), window_(window), guard_(session, file_, lessons) {}

void FileActions::fill(QMenu& menu) {
    file_.refreshTitle();
    const auto add = [&](const QString& text, const char* name, const QKeySequence& keys,
                         const std::function<void()>& act) {
        menu.addAction(text, keys, this, act)->setObjectName(name);
    };
    // A browser keeps Ctrl+N and Ctrl+Shift+C for itself.
    add(tr("&New"), "new", host::isBrowser ? QKeySequence() : QKeySequence::New,
        [this] { startAfresh(); });
    add(tr("&Open…"), "open", QKeySequence::Open, [this] { askToOpen(); });
    QMenu* const recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    add(tr("Open &vectors…"), "open-vectors", {}, [this] { askForVectors(); });
    QAction* const recover =
        menu.addAction(tr("Recover &unsaved work"), this, [this] { this->recover(); });
    recover->setObjectName("recover");
    connect(&menu, &QMenu::aboutToShow, this,
            [this, recover] { recover->setEnabled(guard_.isWorkWaiting()); });
    menu.addSeparator();
    add(tr("&Save"), "save", QKeySequence::Save, [this] { file_.save(); });
    add(tr("Save &as…"), "save-as", QKeySequence("Ctrl+Shift+S"),
        [this] { file_.saveElsewhere(); });
    add(tr("&Export all…"), "export-all", QKeySequence("Ctrl+Shift+E"),
        [this] { askToExportAll(); });
    if (host::isBrowser)
        return add(tr("Copy &link"), "copy-link", {}, [this] { emit linkAsked(); });
    add(tr("&Copy as command"), "copy-command", QKeySequence("Ctrl+Shift+C"), [this] {
        QGuiApplication::clipboard()->setText(command());
        emit notice(Text::tr("The command for this page is on the clipboard."));
    });
    menu.addSeparator();
    add(tr("&Quit"), "quit", QKeySequence("Ctrl+Q"), [this] { window_->close(); });
}

Flow<> FileActions::startAfresh() {
    const bool mayLeave = co_await file_.confirmLeaving();
    if (mayLeave)
        adopt({.settings = classroomSettings()}, {});
}

Flow<> FileActions::recover() {
    const Text news = co_await guard_.recover();
    emit notice(news);
}

Flow<> FileActions::askToExportAll() {
    const host::FileRequest request{tr("Export this page's figures, numbers and arrays into")};
    const QString folder = co_await host::chooseFolderToWrite(window_, request);
    if (!folder.isEmpty())
        co_await exportAll(folder);
}

void FileActions::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : preferences::recentFiles())
        menu.addAction(
            (host::isBrowser ? QFileInfo(path).fileName() : QDir::toNativeSeparators(path))
                .replace('&', "&&"),
            this, [this, path] { open({path}); });
    if (menu.isEmpty())
        menu.addAction(tr("No files yet"))->setEnabled(false);
}

Flow<bool> FileActions::exportAll(QString folder) {
    LabFile state = snapshot();
    const std::vector<const Experiment*> shown = session_.shown();
    if (!shown.empty() && shown[0]->isJob && !session_.run(*shown[0]).isDoneWith(state.settings)) {
        emit notice(Text::tr("There is nothing to export until this page's run has finished."));
        co_return false;
    }
    const auto sweep = session_.sweep() != nullptr ? session_.sweep()->report() : nullptr;
    const auto panels = session_.panels().resultsOf(state.figure.panels);
    const bool isPanels = session_.page() == "figure";
    if (isPanels && (!panels || panels->empty())) {
        emit notice(Text::tr("There is nothing to export until this page's run has finished."));
        co_return false;
    }
    if (shown.empty() && !isPanels &&
        (!sweep || std::ssize(sweep->table.rows) < sweep->sweep.runs())) {
        emit notice(Text::tr("There is no finished sweep to export. Run one first."));
        co_return false;
    }
    // A long baseline that nobody has started is not started now.
    if (!shown.empty() && shown[0]->isJob && !session_.baseline(*shown[0], shown[0]->figures[0]))
        state.baseline.reset();
    std::vector<PageExport> parts;
    parts.reserve(shown.size());
    for (const Experiment* each : shown)
        parts.push_back(exportOfRun(*each, state, session_.cache()));
    if (isPanels)
        parts.push_back(exportOfPanels(state.figure, panels.value_or(std::vector<PanelResult>())));
    else if (shown.empty())
        parts.push_back(exportOfSweep(sweep->labFile(state.exportOptions), sweep->table,
                                      sweep->thresholds, sweep->figures));
    // A paused run would keep the stages that the export waits for.
    session_.playback().setPaused(false);
    const std::optional<Text> report = co_await exportParts(window_, folder, parts);
    if (report)
        emit notice(*report);
    co_return report.has_value();
}

QString FileActions::command() const {
    const LabFile state = snapshot();
    QStringList lines;
    for (const Experiment* each : session_.shown())
        lines << QString::fromStdString(labFileFor(*each, state.settings, {}).command());
    if (session_.page() == "figure") {
        const std::string file =
            file_.version().path.isEmpty() ? "figure.toml" : file_.version().path.toStdString();
        lines << QString::fromStdString("icl-lab figure " + shellQuoted(file) +
                                        " --out figure.pdf");
    } else if (session_.shown().empty() && state.sweep) {
        LabFile lab = labFileFor(experiment(state.sweep->experiment), state.settings, {});
        lab.sweep = state.sweep;
        lines << QString::fromStdString(lab.command());
    }
    return lines.join('\n');
}

Flow<bool> FileActions::confirmClose() {
    if (const LiveRun* const job = session_.anyJob(); job != nullptr || session_.isSweeping()) {
        const Text question =
            job != nullptr
                ? Text::tr("“%1” is still running. If you quit, it can go on later from its last "
                           "checkpoint.")
                      .arg(job->experiment().title)
                : Text::tr("A sweep is still running. If you quit, its finished runs are kept.");
        const bool mayStop = co_await confirmStopping(window_, question);
        if (!mayStop)
            co_return false;
    }
    const bool mayLeave = co_await file_.confirmLeaving();
    if (!mayLeave)
        co_return false;
    guard_.release();
    co_return true;
}

} // namespace icl::ui
