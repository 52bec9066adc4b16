#include "app/console.h"

#include "core/numeric/platform.h"
#include "ui/language.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <utility>

namespace icl::app {
namespace {

std::atomic<bool> interrupted = false;

void onInterrupt(int /*signal*/) {
    interrupted = true;
}

void printError(const std::string& text) {
    std::fputs(text.c_str(), stderr);
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Failure(Text::tr("Cannot write to standard output. Is the disk full?"));
}

std::string plain(const Text& text) {
    return text.plain(ui::translator());
}

void notify(const Text& message) {
    printError("icl-lab: " + plain(message) + "\n");
}

Workers interruptibleWorkers(int threads) {
    std::signal(SIGINT, onInterrupt);
    return Workers(threads, [] {
        if (interrupted)
            throw Cancelled();
    });
}

ProgressLine::~ProgressLine() {
    clear();
}

void ProgressLine::clear() {
    if (shown_ > 0)
        printError("\r" + std::string(std::exchange(shown_, 0), ' ') + "\r");
}

void ProgressLine::tell(const Text& message) {
    const std::lock_guard lock(mutex_);
    clear();
    notify(message);
}

Context ProgressLine::context(const Workers& workers, Cache& cache, Detail detail) {
    return {workers, cache,
            detail,  [this](const Text& stage, double share) { report(stage, share); },
            {},      [this](const Cost& cost) { tell(cost.describe()); }};
}

void ProgressLine::report(const Text& stage, double share) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    forecast_.observe(stage, share);
    if (now < next_)
        return;
    const bool isTerminal = platform::isTerminal(stderr);
    next_ = now + std::chrono::milliseconds(isTerminal ? 200 : 10000);

    const Text text = forecast_.describe();
    if (!isTerminal)
        return notify(text);
    std::string line = plain(text);
    shown_ = std::max(shown_, line.size());
    line.resize(shown_, ' ');
    printError("\r" + line);
}

} // namespace icl::app
