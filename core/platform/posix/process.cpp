#include "core/platform/platform.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace icl::platform {

std::string machineName() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

int processId() {
    return getpid();
}

bool isRunning(int process) {
    return process > 0 && (kill(process, 0) == 0 || errno == EPERM);
}

bool isTerminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

void prepareConsole() {
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then an error to report, not a crash.
}

void onInterrupt(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

std::string inShellQuotes(std::string_view word) {
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

} // namespace icl::platform
