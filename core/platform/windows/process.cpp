#include "core/platform/platform.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <csignal>

namespace icl::platform {

std::string machineName() {
    return environment("COMPUTERNAME");
}

int processId() {
    return static_cast<int>(GetCurrentProcessId());
}

bool isRunning(int process) {
    const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    if (handle == nullptr)
        return GetLastError() == ERROR_ACCESS_DENIED; // It is another user's.
    const bool runs = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return runs;
}

bool isTerminal(std::FILE* file) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), &mode) != 0;
}

void prepareConsole() {
    // The console outlasts the program, so it gets its own code page back.
    static const UINT earlier = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(earlier); });
    for (std::FILE* file : {stdout, stderr}) {
        if (_fileno(file) >= 0)
            _setmode(_fileno(file), _O_BINARY);
    }
}

void onInterrupt(void (*handler)(int)) {
    static void (*told)(int) = nullptr;
    told = handler;
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            const bool isKey = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
            told(isKey ? SIGINT : SIGTERM);
            // When the console closes, the process ends as soon as this returns.
            if (!isKey)
                Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

std::string inShellQuotes(std::string_view word) {
    std::string quoted(word);
    // PowerShell also takes the curly marks for quotes.
    for (const std::string_view mark : {"'", "‘", "’", "‚", "‛"}) {
        for (std::size_t at = 0; (at = quoted.find(mark, at)) != std::string::npos;
             at += 2 * mark.size())
            quoted.insert(at, mark);
    }
    return "'" + quoted + "'";
}

} // namespace icl::platform
