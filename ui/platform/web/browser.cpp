#include "ui/platform/browser.h"

#include "ui/platform/host.h"
#include "ui/platform/web/input.h"
#include "ui/platform/web/script.h"

#include <QApplication>
#include <QFontDatabase>

#include <emscripten/bind.h>

#include <map>

namespace icl::ui {
namespace {

enum class Font { Coming, Added, Unavailable };

/// These are by their files, of which one may serve several families.
std::map<QString, Font> askedFonts;
std::function<QByteArray()> describer;

QString fileOfFont(const QString& family) {
    return script::textOf(script::call("fontFile", family));
}

void hear(const std::string& news, const emscripten::val& details) {
    Browser& page = Browser::page();
    const QStringList texts = script::textsOf(details);
    if (news == "link") {
        emit page.linkChanged();
    } else if (news == "drop") {
        emit page.filesDropped(texts);
    } else if (news == "refused") {
        emit page.fileRefused(texts[0], texts[1].toDouble());
    } else if (news == "fullScreenLeft") {
        emit page.fullScreenLeft();
    } else if (news == "hidden") {
        emit page.hidden();
    } else if (news == "storeFailed") {
        emit page.storeFailed();
    } else if (news == "font") {
        const bool isAdded = QFontDatabase::addApplicationFont("/fonts/" + texts[0]) >= 0;
        askedFonts[texts[0]] = isAdded ? Font::Added : Font::Unavailable;
        if (isAdded)
            emit page.fontAdded();
    }
}

EMSCRIPTEN_BINDINGS(lab) {
    emscripten::function("hear", &hear);
    emscripten::function(
        "describe", +[] { return describer ? describer().toStdString() : "{}"; });
}

} // namespace

Browser& Browser::page() {
    static Browser only;
    return only;
}

bool Browser::prefersDark() const {
    return script::call("prefersDark").as<bool>();
}

bool Browser::isWaiting() const {
    return !PageInput::filter().gates.empty() || QApplication::activeModalWidget() != nullptr;
}

Flow<> Browser::untilFree() {
    while (isWaiting())
        co_await script::Pause();
}

QString Browser::link() const {
    return script::textOf(script::call("link"));
}

QString Browser::setLink(const QString& link) {
    return script::textOf(script::call("setLink", link));
}

QString Browser::earlierCopy() const {
    return script::textOf(script::call("earlierCopy"));
}

void Browser::ownCopy(const QString& path) {
    script::call("ownCopy", path);
}

bool Browser::mayGetFont(const QString& family) {
    const QString file = fileOfFont(family);
    if (!file.isEmpty() && askedFonts.emplace(file, Font::Coming).second)
        script::call("fetchFont", file);
    return !file.isEmpty() && askedFonts[file] == Font::Coming;
}

void Browser::describeWith(std::function<QByteArray()> describe) {
    describer = std::move(describe);
}

void Browser::markRedraw() {
    script::call("markRedraw");
}

} // namespace icl::ui
