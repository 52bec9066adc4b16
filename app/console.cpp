#include "app/console.h"

#include "core/base/files.h"
#include "core/platform/platform.h"
#include "ui/base/language.h"

#include <array>
#include <atomic>
#include <cstdio>
#include <thread>
#include <utility>

namespace icl::app {
namespace {

std::atomic<int> interruption = 0; // This is the signal's number.
std::array<char, 128> farewell{};  // Unlike a string, it lasts while the program exits.

void onInterrupt(int signal) {
    interruption = signal;
}

/// A run stops at its next checkpoint. If that is long in coming, as in one pass over gigabytes,
/// the process ends without it, unless it is writing files.
void endIfStuck() {
    using namespace std::chrono_literals;
    while (interruption == 0)
        std::this_thread::sleep_for(50ms);
    std::this_thread::sleep_for(400ms);
    while (FileBatch::isAnyOpen())
        std::this_thread::sleep_for(10ms);
    std::fputs(farewell.data(), stderr);
    std::_Exit(interruptedStatus());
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

void notify(const std::vector<Text>& messages) {
    for (const Text& message : messages)
        notify(message);
}

Workers interruptibleWorkers(int threads) {
    ("\nicl-lab: " + plain(Text::tr("Interrupted.")) + "\n")
        .copy(farewell.data(), farewell.size() - 1);
    platform::onInterrupt(onInterrupt);
    std::thread(endIfStuck).detach();
    return Workers(threads, [] {
        if (interruption != 0)
            throw Cancelled();
    });
}

int interruptedStatus() {
    return 128 + interruption;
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
