#include "ui/platform/desktop.h"

#include <QByteArray>

namespace icl::ui::desktop {
namespace {

/// Returns Qt's platform for a system that always has a display, and otherwise nothing.
QByteArray fixedPlatform() {
    // Neither system's offscreen platform finds its fonts. With FreeType, text measures as it does
    // on Linux, and so a figure is laid out alike.
#ifdef Q_OS_WIN
    return "windows:fontengine=freetype";
#elif defined(Q_OS_MACOS)
    return "cocoa:fontengine=freetype";
#else
    return {};
#endif
}

} // namespace

void prepareToPaint() {
    for (const char* name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI",
                             "QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE"})
        qunsetenv(name);
    qputenv("QT_QPA_PLATFORM", fixedPlatform().isEmpty() ? "offscreen" : fixedPlatform());
}

void prepareForWindow() {
    if (!fixedPlatform().isEmpty())
        qputenv("QT_QPA_PLATFORM", fixedPlatform());
    else if (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) // Qt aborts on a display that is gone.
        qputenv("QT_QPA_PLATFORM",
                qEnvironmentVariableIsEmpty("DISPLAY") ? "offscreen" : "xcb;offscreen");
}

} // namespace icl::ui::desktop
