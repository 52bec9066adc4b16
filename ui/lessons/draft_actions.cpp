#include "ui/lessons/draft_actions.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/lab/store/output_folder.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/controls/questions.h"
#include "ui/lessons/lesson_editor.h"

#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace icl::ui {
namespace {

/// Returns whether the file has a # that saving would not write again. The guide at the head of a
/// saved lesson comes back, and so does a # in the prose.
bool hasOwnComments(const Lesson& lesson) {
    const auto marks = [](const std::string& text) {
        return std::count(text.begin(), text.end(), '#');
    };
    const std::string text =
        decodeText(readFile(lesson.file, Lesson::mostBytes), toText(lesson.file));
    const std::string rewritten = lesson.toToml(translator());
    const std::size_t guideEnd = rewritten.find("\nformat = ");
    const bool hasGuide =
        text.starts_with(std::string_view(rewritten).substr(0, rewritten.find('\n')));
    return marks(text) > marks(hasGuide ? rewritten : rewritten.substr(guideEnd));
}

} // namespace

DraftActions::DraftActions(LessonRun& run, Session& session, QWidget* window)
    : run_(run), session_(session), window_(window) {}

DraftActions::~DraftActions() = default;

void DraftActions::fill(QMenu& menu) {
    menu.addAction(tr("&Add this as a step…"), QKeySequence("Ctrl+Shift+A"), this,
                   [this] { addStep(); })
        ->setObjectName("add-step");
    menu.addAction(tr("Lesson &editor…"), this, [this] { showEditor(); })
        ->setObjectName("show-lesson-editor");
    QAction* const edit =
        menu.addAction(tr("Edit &the open lesson…"), this, [this] { editOpenLesson(); });
    edit->setObjectName("edit-open-lesson");
    edit->setEnabled(run_.isOpen());
    connect(&run_, &LessonRun::changed, edit, [this, edit] { edit->setEnabled(run_.isOpen()); });

    if (!editor_)
        return;
    const bool wasShown = editor_->isVisible();
    const QByteArray place = editor_->saveGeometry();
    editor_ = std::make_unique<LessonEditor>(*this, session_, window_);
    editor_->restoreGeometry(place);
    editor_->setVisible(wasShown && !theme::appearance().isPresenting());
}

void DraftActions::showEditor() {
    if (!editor_)
        editor_ = std::make_unique<LessonEditor>(*this, session_, window_);
    editor_->show();
    editor_->raise();
    editor_->activateWindow();
}

QWidget* DraftActions::front() const {
    return editor_ && editor_->isVisible() ? editor_.get() : window_;
}

bool DraftActions::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Failure& failure) {
        showError(front(), failure.message());
        return false;
    }
}

void DraftActions::addStep() {
    if (!attempt([this] { draft_.insert(stepFromWindow(session_)); }))
        return;
    showEditor();
    editor_->startTyping();
}

Flow<> DraftActions::startNew() {
    const bool mayLose = co_await confirmLosing();
    if (!mayLose)
        co_return;
    version_ = {};
    draft_.replace({});
}

Flow<> DraftActions::askToOpen() {
    const QString path = co_await askOpenPath(front(), tr("Open a lesson"), QString(),
                                              tr("Lessons (*.toml);;All files (*)"));
    if (!path.isEmpty())
        co_await open(path);
}

Flow<> DraftActions::open(QString path) {
    // The question comes first, since its answer may save to this very file.
    const bool mayLose = co_await confirmLosing();
    if (!mayLose)
        co_return;
    attempt([&] {
        const FileVersion version = FileVersion::of(path);
        Lesson lesson = Lesson::load(toPath(path.toStdString()));
        fileHasComments_ = hasOwnComments(lesson);
        version_ = version;
        draft_.replace(std::move(lesson));
        showEditor();
    });
}

Flow<> DraftActions::editOpenLesson() {
    if (!run_.isOpen())
        co_return;
    const Lesson lesson = run_.lesson();
    // A preview is the draft itself, which may have moved on since.
    if (!lesson.isBuiltIn() && lesson.file == draft_.lesson().file && draft_.hasSteps())
        co_return showEditor();
    if (!lesson.file.empty())
        co_return co_await open(QString::fromStdString(toText(lesson.file)));
    const bool mayLose = co_await confirmLosing();
    if (!mayLose)
        co_return;
    attempt([&] {
        draft_.replace(Lesson::parse(lesson.toToml(translator()), lesson.title));
        version_ = {};
        draft_.select(run_.index());
        showEditor();
    });
}

void DraftActions::preview() {
    // A lesson that has no title yet can still be tried.
    Lesson lesson = draft_.lesson();
    if (trimmed(lesson.title).empty())
        lesson.title = tr("Preview").toStdString();
    if (!attempt([&] { lesson = lesson.checked(); }))
        return;
    emit previewAsked(lesson, draft_.index());
    // The editor would cover the preview on a small screen.
    if (editor_)
        editor_->hide();
    emit notice(Text::tr("This is a preview. To go on writing, choose Lessons ▸ Lesson editor."));
}

Text DraftActions::lossOfSaving() const {
    const std::string name = QFileInfo(version_.path).fileName().toStdString();
    if (!QFileInfo::exists(version_.path))
        return {};
    if (!version_.isOnDisk())
        return Text::tr("“%1” has changed on disk since this window read it. Replacing it loses "
                        "those changes.")
            .arg(name);
    return fileHasComments_ ? Text::tr("“%1” has comments. Replacing it loses them.").arg(name)
                            : Text();
}

Flow<bool> DraftActions::save() {
    if (version_.path.isEmpty())
        co_return co_await saveElsewhere();
    if (!attempt([this] { draft_.lesson().checked(); }))
        co_return false;
    if (const Text loss = lossOfSaving(); !loss.empty()) {
        const Answer answer = co_await askToReplace(front(), loss);
        if (answer == Answer::Save)
            co_return co_await saveElsewhere();
        if (answer == Answer::Cancel)
            co_return false;
    }
    co_return write(version_.path);
}

Flow<bool> DraftActions::saveElsewhere() {
    if (!attempt([this] { draft_.lesson().checked(); }))
        co_return false;
    const QString start = version_.path.isEmpty() ? "lesson.toml" : version_.path;
    const QString path =
        co_await askSavePath(front(), tr("Save the lesson"), start, tr("Lessons (*.toml)"), "toml");
    co_return !path.isEmpty() && write(path);
}

bool DraftActions::write(const QString& path) {
    return attempt([&] {
        const Path file = std::filesystem::absolute(toPath(path.toStdString()));
        Lesson lesson = draft_.lesson().checked();
        lesson.file.clear(); // Its own file is the one input that it may replace.
        requireNoInput(file, lesson.inputs());
        const std::string text = lesson.toToml(translator());
        Lesson::parse(text, toText(file.filename())); // What is saved must open again.
        writeFile(file, text);
        version_ = {QFileInfo(path).absoluteFilePath(), sha256(text)};
        fileHasComments_ = false;
        draft_.markSaved(file);
        emit notice(Text::tr("Saved “%1”.").arg(host::deliver(version_.path).toStdString()));
    });
}

Flow<bool> DraftActions::confirmLosing() {
    if (draft_.isSaved())
        co_return true;
    const Answer answer =
        co_await askToSave(front(), Text::tr("Save the lesson that you are writing?"));
    if (answer != Answer::Save)
        co_return answer == Answer::GoOn;
    showEditor(); // An unfinished step cannot be saved, and is mended there.
    co_return co_await save();
}

} // namespace icl::ui
