#include "core/numeric/platform.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <thread>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace icl::platform {

namespace {

double machineMemory() {
#ifdef _WIN32
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
#else
    double bytes =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    for (const char* path :
         {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        if (double limit = 0; std::ifstream(path) >> limit)
            bytes = std::min(bytes, limit);
    }
    return bytes;
#endif
}

} // namespace

double memoryLimit() {
    static const double machine = machineMemory();
    const double given = std::strtod(environment("ICL_LAB_MEMORY").c_str(), nullptr);
    return given > 0 ? std::min(given, machine) : machine;
}

int usableCores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void lowerThreadPriority() {
#ifdef __linux__
    constexpr int niceness = 8;
    const auto thread = static_cast<id_t>(gettid());
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + niceness);
#endif
}

void preferLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (std::align(largePage, largePage, start, bytes) != nullptr)
        madvise(start, bytes / largePage * largePage, MADV_HUGEPAGE);
#endif
}

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path cacheFolder() {
    if (const std::string given = environment("XDG_CACHE_HOME"); !given.empty())
        return given;
    // Hugging Face uses ~/.cache on every system, and the lab shares its models.
    for (const char* name : {"HOME", "USERPROFILE"}) {
        if (const std::string home = environment(name); !home.empty())
            return std::filesystem::path(home) / ".cache";
    }
    return {};
}

AnyFunction libraryFunction(const std::string& library, [[maybe_unused]] int version,
                            const char* name) {
#ifdef _WIN32
    const HMODULE handle = LoadLibraryA(("lib" + library + ".dll").c_str());
    return handle == nullptr ? nullptr
                             : reinterpret_cast<AnyFunction>(GetProcAddress(handle, name));
#else
#ifdef __APPLE__
    const std::string file = "lib" + library + "." + std::to_string(version) + ".dylib";
#else
    const std::string file = "lib" + library + ".so." + std::to_string(version);
#endif
    void* const handle = dlopen(file.c_str(), RTLD_NOW);
    return handle == nullptr ? nullptr : reinterpret_cast<AnyFunction>(dlsym(handle, name));
#endif
}

#ifdef _WIN32
FileClaim::FileClaim(const std::filesystem::path& /*file*/) {}
FileClaim::~FileClaim() = default;
bool FileClaim::tryToHold() const {
    return true;
}
#else
FileClaim::FileClaim(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {}

FileClaim::~FileClaim() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

bool FileClaim::tryToHold() const {
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
#endif

bool syncToDisk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    // Some network file systems do not offer it.
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

bool isTerminal(std::FILE* file) {
#ifdef _WIN32
    return _isatty(_fileno(file)) != 0;
#else
    return isatty(fileno(file)) != 0;
#endif
}

bool hasDisplay() {
#if defined(_WIN32) || defined(__APPLE__)
    return true;
#else
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
#endif
}

} // namespace icl::platform
