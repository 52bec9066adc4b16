#include "core/base/strings.h"
#include "core/experiments/registry.h"
#include "core/lessons/lesson.h"
#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/controls/questions.h"
#include "ui/export/background_task.h"
#include "ui/window/file_actions.h"

#include <QFileDialog>
#include <QMessageBox>

namespace icl::ui {
namespace {

bool holdsVectors(const QString& path) {
    static const QStringList suffixes{"tsv", "csv", "npy", "txt", "tab", "dat"};
    const QFileInfo file(path);
    // Notepad may add .txt to a lab file's name.
    return suffixes.contains(file.suffix().toLower()) && !file.completeBaseName().endsWith(".toml");
}

bool seemsToHoldLabels(const QString& path) {
    const QString name = QFileInfo(path).fileName().toLower();
    return name.contains("meta") || name.contains("label");
}

/// Returns whether this is a sweep's own record or figure, which lies beside its runs.
bool isInSweepFolder(const LabFile& lab, const QString& path) {
    const QFileInfo file(path);
    return lab.sweep && !path.isEmpty() && file.dir().exists("runs") &&
           (file.fileName() == "sweep.toml" || holdsFigure(path));
}

/// Returns whether the sweep's folder still asks for these runs. A figure that was kept from an
/// earlier plan must not put that plan back just by being opened.
bool isFoldersPlan(const SweepPlan& plan, const QDir& folder) {
    try {
        const SweepPlan held = LabFile::read(toPath(folder.filePath("sweep.toml").toStdString()))
                                   .sweep.value_or(SweepPlan());
        return held.seeds == plan.seeds &&
               std::equal(held.variations.begin(), held.variations.end(), plan.variations.begin(),
                          plan.variations.end(), [](const Variation& one, const Variation& other) {
                              return one.key == other.key && one.values == other.values;
                          });
    } catch (const InputError&) {
        return false;
    }
}

/// Returns whether opening it shows a sweep's figure again from its folder, or finishes the sweep.
bool resumesSweep(const LabFile& lab, const QString& path) {
    return isInSweepFolder(lab, path) && lab.missingInputs().empty() &&
           isFoldersPlan(lab.sweep.value_or(SweepPlan()), QFileInfo(path).dir());
}

/// Returns whether an input that is missing was a model's folder or a task's.
bool wasFolder(const Input& input) {
    return input.row->takesHubNames
               ? !input.item.ends_with(".safetensors")
               : input.row->takesFolders && !toPath(input.item).has_extension();
}

Flow<QString> askForFile(QWidget* window, QString title, QString start) {
    // A browser's picker shows no title, and opens only in answer to a click.
    if (host::isBrowser) {
        QMessageBox box(QMessageBox::Question, {}, title, QMessageBox::Open | QMessageBox::Cancel,
                        window);
        box.setTextFormat(Qt::PlainText);
        const int answer = co_await host::ask(box);
        if (answer != QMessageBox::Open)
            co_return QString();
    }
    co_return co_await askOpenPath(window, title, start);
}

} // namespace

Flow<> FileActions::askToOpen() {
    const QString path = co_await askOpenPath(
        window_, tr("Open"), file_.version().path,
        tr("Lab files and exported figures (*.toml *.svg *.pdf *.png);;All files (*)"));
    if (!path.isEmpty())
        open({path});
}

Flow<> FileActions::askForVectors() {
    const host::FileRequest request{
        .title = tr("Choose a file of vectors, and one of labels if there is one"),
        .filter = tr("Vectors and labels (*.tsv *.csv *.npy *.txt);;All files (*)")};
    const QStringList paths = co_await host::chooseFiles(window_, request);
    openVectors(paths);
}

void FileActions::open(const QStringList& paths) {
    if (paths.size() == 1 && openSource(paths[0]))
        return;
    const auto lab = std::find_if_not(paths.begin(), paths.end(), holdsVectors);
    if (lab != paths.end() && Lesson::isIn(toPath(lab->toStdString())))
        emit lessonChosen(*lab);
    else if (lab != paths.end())
        openLabFile(*lab);
    else
        openVectors(paths);
}

bool FileActions::openSource(const QString& path) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    const bool isOnJob = session_.shown().size() == 1 && session_.shown()[0]->isJob;
    const bool isModel = suffix == "safetensors" || QDir(path).exists("config.json");
    if (!isModel && suffix != "jsonl" &&
        !(isOnJob && (file.isDir() || suffix == "json" || holdsVectors(path))))
        return false;
    const std::string key = isModel ? "model"
                            : suffix != "jsonl" && contains(session_.shown()[0]->parameters, "text")
                                ? "text"
                                : "dataset";
    emit file_.ownStateNeeded(); // It may change the page.
    session_.document().set(key, path.toStdString());
    if (session_.shown().size() != 1 || !contains(session_.shown()[0]->parameters, key))
        session_.setPage(experiment("gpt2-prompt").page);
    session_.refresh();
    return true;
}

void FileActions::openVectors(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    emit file_.ownStateNeeded();
    QString vectors = paths[0];
    QString labels = paths.value(1);
    if (labels.isEmpty()) {
        // Labels dropped on their own belong to the vectors that are open.
        const QString current =
            QString::fromStdString(session_.document().settings().text("vectors"));
        if (!current.isEmpty() && seemsToHoldLabels(vectors))
            labels = std::exchange(vectors, current);
    } else if (seemsToHoldLabels(vectors) != seemsToHoldLabels(labels)
                   ? seemsToHoldLabels(vectors)
                   : QFileInfo(labels).size() > QFileInfo(vectors).size()) {
        vectors.swap(labels);
    }
    session_.document().change(tr("open vectors"), [&](LabFile& state) {
        state.settings.set("vectors", vectors.toStdString());
        state.settings.set("labels", labels.toStdString());
        state.settings.unset("label_column");
    });
    if (session_.shown().size() != 1 || !contains(session_.shown()[0]->parameters, "vectors"))
        session_.setPage(tabOf(experiment("embed")));
    session_.refresh();
    emit openedVectors();
}

Flow<> FileActions::openLabFile(QString path) {
    // The question comes first, since its answer may save the very file that is being opened.
    const bool mayLeave = co_await file_.confirmLeaving();
    if (!mayLeave)
        co_return;
    FileVersion source;
    LabFile lab;
    std::vector<Text> changed;
    const auto read = [&](const TaskContext& task) {
        source = FileVersion::of(path);
        lab = LabFile::load(toPath(path.toStdString()), task.workers);
        checkNames(lab);
        changed = lab.cautions(task.workers);
        task.workers.checkpoint();
    };
    const bool isRead = co_await runInBackground(window_, tr("Opening"), read);
    if (!isRead)
        co_return;
    if (session_.isSweeping() && resumesSweep(lab, path)) {
        const bool mayStop = co_await confirmStopping(
            window_, Text::tr("Another sweep is still running. If this one takes its "
                              "place, its finished runs are kept."));
        if (!mayStop)
            co_return;
    }
    adopt(lab, source);
    if (!changed.empty())
        emit notice(Text::joined(changed, " "));
    co_await askForInputs(lab, source);
}

void FileActions::adopt(const LabFile& lab, const FileVersion& source) {
    // Saving must not write over a figure, nor over the record of what a sweep's folder holds.
    const bool isRecord = isInSweepFolder(lab, source.path) || holdsFigure(source.path);
    file_.adopt(lab, isRecord ? FileVersion() : source);
    if (source.path.isEmpty())
        return;
    preferences::addRecentFile(source.path);
    session_.refresh();
    if (session_.page() == "sweeps" && resumesSweep(lab, source.path))
        session_.startSweep(toPath(QFileInfo(source.path).path().toStdString()));
}

Flow<> FileActions::askForInputs(LabFile lab, FileVersion source) {
    std::optional<QDir> beside; // This is the folder that was chosen last.
    Keys asked;
    for (const Input& input : lab.missingInputs()) {
        if (contains(asked, input.item))
            continue;
        asked.push_back(input.item);
        const QString name = QString::fromStdString(toText(toPath(input.item).filename()));
        const QString title = toPlain(Text::tr("Where is “%1”?").arg(name.toStdString()));
        const QDir start = beside.value_or(QFileInfo(source.path).dir());
        QString chosen;
        if (beside && start.exists(name))
            chosen = start.filePath(name);
        else if (host::isBrowser && wasFolder(input))
            continue;
        else if (wasFolder(input))
            chosen = QFileDialog::getExistingDirectory(window_, title, start.path());
        else
            chosen = co_await askForFile(window_, title, start.filePath(name));
        if (chosen.isEmpty())
            break;
        lab.replaceInput(input.item, chosen.toStdString());
        beside = QFileInfo(chosen).dir();
    }
    if (!beside)
        co_return;
    adopt(lab, source);
    if (!file_.version().path.isEmpty())
        file_.markUnsaved();
    std::vector<Text> changed;
    const auto compare = [&](const TaskContext& task) { changed = lab.cautions(task.workers); };
    co_await runInBackground(window_, tr("Opening"), compare);
    if (!changed.empty())
        emit notice(Text::joined(changed, " "));
}

} // namespace icl::ui
