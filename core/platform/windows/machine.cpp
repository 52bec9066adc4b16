#include "core/platform/platform.h"

#include <windows.h>

#include <algorithm>
#include <thread>

namespace icl::platform {

double machineMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
}

int usableCores() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

// Large pages need a privilege that users do not have.
void preferLargePages(void* /*start*/, std::size_t /*bytes*/) {}

AnyFunction libraryFunction(const std::string& library, int /*version*/, const char* name) {
    // It must lie beside the program, since the working folder may hold anybody's files.
    const HMODULE handle =
        LoadLibraryExA(("lib" + library + ".dll").c_str(), nullptr,
                       LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
    return handle == nullptr ? nullptr
                             : reinterpret_cast<AnyFunction>(GetProcAddress(handle, name));
}

} // namespace icl::platform
