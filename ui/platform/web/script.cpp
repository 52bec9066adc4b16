#include "ui/platform/web/script.h"

#include "ui/platform/host.h"

namespace icl::ui::script {

QString textOf(const emscripten::val& text) {
    return QString::fromStdString(text.as<std::string>());
}

QStringList textsOf(const emscripten::val& texts) {
    QStringList all;
    for (const std::string& text : emscripten::vecFromJSArray<std::string>(texts))
        all << QString::fromStdString(text);
    return all;
}

Flow<QStringList> answerTo(emscripten::val question) {
    // The widget that has asked must still be there for the answer, so nothing takes input.
    co_await host::until([&] { return question["texts"].isArray(); }, [] { return false; });
    co_return textsOf(question["texts"]);
}

} // namespace icl::ui::script
