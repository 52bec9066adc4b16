#include "app/application.h"

#include "core/base/version.h"
#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/platform/desktop.h"
#include "ui/platform/host.h"

#include <QApplication>

#include <array>
#include <memory>

namespace icl::app {
namespace {

std::unique_ptr<QCoreApplication> application;
std::string calledAs;

void printWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // Qt's remarks on running with no desktop are nothing that a user could act on, and the lab
    // has its own message for a missing font.
    if (!message.contains("XDG_RUNTIME_DIR") &&
        !message.startsWith("This plugin does not support") &&
        !message.startsWith("Detected locale") && !message.contains("OpenType support missing"))
        std::fputs(qPrintable(qFormatLogMessage(type, context, message) + '\n'), stderr);
}

} // namespace

void nameProgram(const std::string& firstWord) {
    calledAs = firstWord;
}

void startApplication(Needs needs, const std::string& language) {
    // Qt is shown none of the user's words, or it would take some, such as -style, for its own.
    static int count = 1;
    static std::array<char*, 2> words{calledAs.data(), nullptr};
    qInstallMessageHandler(printWarning);
    QCoreApplication::setOrganizationName("icl-lab");
    QCoreApplication::setApplicationName("icl-lab");
    QCoreApplication::setApplicationVersion(QString::fromStdString(version()));

    const bool platformIsChosen = !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    const bool wantsWindow = needs == Needs::Window || needs == Needs::WindowOrOffscreen;
    if (needs == Needs::Painting)
        ui::desktop::prepareToPaint();
    else if (wantsWindow && !platformIsChosen)
        ui::desktop::prepareForWindow();

    if (needs == Needs::Text)
        application = std::make_unique<QCoreApplication>(count, words.data());
    else
        application = std::make_unique<QApplication>(count, words.data());
    if (needs != Needs::Text)
        ui::host::start();
    if (wantsWindow)
        QGuiApplication::setDesktopFileName("icl-lab");
    // What was chosen in the menus is for the window alone, so that scripts do not depend on it.
    ui::installLanguage(language.empty() && needs == Needs::Window
                            ? ui::preferences::language()
                            : QString::fromStdString(language));
    if (needs == Needs::Window && !platformIsChosen &&
        QGuiApplication::platformName() == "offscreen")
        throw Failure(Text::tr("There is no display to open the window on. Use “icl-lab run”, or "
                               "--screenshot FILE.png."));
}

void stopApplication() {
    application.reset();
}

} // namespace icl::app
