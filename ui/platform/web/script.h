#pragma once

#include "ui/base/flow.h"

#include <QStringList>
#include <QTimer>

#include <emscripten/val.h>

// Calls into resources/web/host.js.
namespace icl::ui::script {

/// Lets the browser run for a moment.
struct Pause : std::suspend_always {
    void await_suspend(std::coroutine_handle<> waiter) const {
        QTimer::singleShot(10, [waiter] { waiter.resume(); });
    }
};

inline emscripten::val toScript(const QString& text) {
    return emscripten::val(text.toStdString());
}
inline emscripten::val toScript(bool flag) {
    return emscripten::val(flag);
}

template <typename... Arguments>
emscripten::val call(const char* name, const Arguments&... arguments) {
    return emscripten::val::global("iclLab")["host"].call<emscripten::val>(name,
                                                                           toScript(arguments)...);
}

QString textOf(const emscripten::val& text);
QStringList textsOf(const emscripten::val& texts);
/// Waits for a function that answers later, with an object whose `texts` it then fills in.
Flow<QStringList> answerTo(emscripten::val question);

} // namespace icl::ui::script
