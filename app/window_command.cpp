#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/base/strings.h"
#include "core/experiments/registry.h"
#include "core/lab/store/output_folder.h"
#include "ui/base/built_in.h"
#include "ui/base/preferences.h"
#include "ui/state/presets.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QScreen>

namespace icl::app {
namespace {

QSize sizeOf(const Arguments& arguments) {
    if (!arguments.has("size")) {
        const QSize roomy(1440, 900);
        const QSize frame(4, 32); // This allows for the border and the title bar.
        const bool hasScreen = QGuiApplication::platformName() != "offscreen";
        return hasScreen
                   ? roomy.boundedTo(QGuiApplication::primaryScreen()->availableSize() - frame)
                   : roomy;
    }
    const std::string text = arguments.value("size");
    const std::vector<std::string_view> sides = split(text, 'x');
    const auto side = [&](std::size_t index) {
        return sides.size() == 2 ? parseInteger(sides[index]).value_or(0) : 0;
    };
    if (std::min(side(0), side(1)) < 400 || std::max(side(0), side(1)) > 8000)
        throw InputError(
            Text::tr("--size must be like 1366x768, with each side from 400 to 8,000, not “%1”.")
                .arg(excerpt(text)));
    return {static_cast<int>(side(0)), static_cast<int>(side(1))};
}

bool namesLesson(const Arguments& arguments) {
    return Lesson::isIn(toPath(arguments.subject()));
}

bool wantsDark(const Arguments& arguments) {
    const std::string theme = arguments.value("theme");
    if (!arguments.has("theme"))
        return !arguments.has("screenshot") &&
               ui::preferences::isDark().value_or(ui::theme::systemIsDark());
    if (theme != "light" && theme != "dark")
        throw InputError(Text::tr("--theme must be light or dark, not “%1”.").arg(excerpt(theme)));
    return theme == "dark";
}

void openLesson(ui::MainWindow& window, const Arguments& arguments) {
    if (!arguments.has("lesson") && !namesLesson(arguments)) {
        if (arguments.has("step"))
            throw InputError(Text::tr("--step needs --lesson NAME."));
        return;
    }
    Lesson lesson = ui::findLesson(arguments.value("lesson", arguments.subject()));
    const Count step = arguments.whole("step", {1, static_cast<double>(lesson.steps.size())}, 1);
    window.lesson().open(std::move(lesson), step - 1);
}

LabFile stateOf(const Arguments& arguments, std::vector<Text>& cautions) {
    LabFile lab = arguments.subject().empty() || namesLesson(arguments)
                      ? LabFile()
                      : loadLabFile(arguments.subject(), &cautions);
    // Settings that are typed start from the defaults, so that they give what `run` does.
    if (arguments.settings().chosen().empty() &&
        (arguments.subject().empty() || namesLesson(arguments)))
        lab.settings = ui::classroomSettings();
    lab.settings = lab.settings.overlaid(arguments.settings());
    // A file that is typed here opens the experiment that shows it, unless the lab's own reads it.
    for (const Experiment& each : experiments()) {
        if (!each.input.empty() && arguments.settings().isSet(each.input) &&
            (lab.experiment.empty() || lab.experiment == each.name ||
             !contains(experiment(lab.experiment).parameters, each.input))) {
            lab.experiment = each.name;
            lab.page = each.page;
        }
    }
    lab.page = arguments.value("page", lab.page);
    if (arguments.has("page")) {
        checkPageId(lab.page);
        lab.experiment.clear();
    }
    // What is typed here is refused if it breaks a tie. The window mends only what a file holds.
    Keys typed;
    for (const auto& given : arguments.settings().chosen()) {
        const Parameter& row = parameter(given.first);
        typed = typed + Keys{row.key, row.tie      ? row.tie->anchor
                                      : row.sizing ? row.sizing->count
                                                   : row.key};
    }
    lab.settings.validate(typed);
    return lab;
}

std::string pixelHash(const QImage& image) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    return sha256({reinterpret_cast<const char*>(plain.constBits()),
                   static_cast<std::size_t>(plain.sizeInBytes())});
}

/// A screenshot carries the hash of its pixels, and so shows that it is the lab's and unedited.
void checkScreenshotFile(const Arguments& arguments, const LabFile& lab) {
    const Path file = toPath(arguments.value("screenshot"));
    std::vector<Path> inputs = inputFiles(lab.inputs());
    inputs.insert(inputs.end(), {toPath(arguments.subject()), toPath(arguments.value("lesson"))});
    requireNoInput(file, inputs);
    const QFileInfo held(QString::fromStdString(toText(file)));
    if (arguments.has("overwrite") || !held.isFile() || held.size() == 0)
        return;
    if (const QImage image(held.filePath(), "PNG");
        image.text("icl-lab-pixels").toStdString() != pixelHash(image))
        throw ForeignFiles(std::filesystem::absolute(file).parent_path(),
                           {toText(file.filename())});
}

void saveScreenshot(ui::MainWindow& window, const Path& file) {
    while (!window.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    QBuffer buffer;
    QImage image = window.grab().toImage();
    image.setText("icl-lab-pixels", QString::fromStdString(pixelHash(image)));
    image.save(&buffer, "PNG");
    writeFile(file, buffer.data().toStdString());
    if (const ui::LiveRun* const failed = window.session().firstIn(ui::LiveRun::State::Failed);
        failed != nullptr && failed->summaryFor(window.session().document().settings()) == nullptr)
        throw InputError(failed->error());
}

} // namespace

void windowCommand(const Words& words) {
    const Arguments arguments(words, optionsOf(""));
    const bool isScreenshot = arguments.has("screenshot");

    startApplication(isScreenshot ? Needs::WindowOrOffscreen : Needs::Window,
                     arguments.value("lang"));

    const ui::FileVersion source = ui::FileVersion::of(
        namesLesson(arguments) ? QString() : QString::fromStdString(arguments.subject()));
    std::vector<Text> cautions;
    const LabFile lab = stateOf(arguments, cautions);
    if (isScreenshot)
        checkScreenshotFile(arguments, lab);
    ui::theme::apply({wantsDark(arguments)});

    ui::MainWindow window;
    window.resize(sizeOf(arguments));
    window.files().adopt(lab, source);
    if (!window.files().file().version().path.isEmpty() && !arguments.settings().chosen().empty())
        window.files().file().markUnsaved();
    window.showNotice(Text::joined(cautions, " "));
    openLesson(window, arguments);
    if (arguments.has("present") && isScreenshot)
        window.setPresenting(true, window.height());
    window.show();
    if (isScreenshot)
        return saveScreenshot(window, toPath(arguments.value("screenshot")));
    window.guardAgainstCrashes(arguments.subject().empty() &&
                               arguments.settings().chosen().empty() && !window.lesson().isOpen());
    if (arguments.has("page") && !window.lesson().isOpen())
        window.session().setPage(lab.page);
    if (!source.path.isEmpty() && !window.lesson().isOpen())
        window.files().askForInputs(lab, source).result();
    if (arguments.has("present"))
        window.togglePresenting();
    else
        window.lessons().offerFirst();
    window.session().playback().replay();
    QApplication::exec();
}

} // namespace icl::app
