#include "core/platform/platform.h"

#include <dlfcn.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <thread>

namespace icl::platform {
namespace {

/// Returns the least limit of this process's control groups, such as Slurm's or a container's.
double groupMemory() {
    double bytes = INFINITY;
    const auto climb = [&](const std::string& root, std::filesystem::path group, const char* file) {
        for (bool isTop = false; !isTop; group = group.parent_path()) {
            isTop = group.empty();
            if (double limit = 0; std::ifstream(root / group / file) >> limit)
                bytes = std::min(bytes, limit);
        }
    };
    // A line is ID:CONTROLLERS:PATH, with no controllers in the second version of the groups.
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const auto group = std::filesystem::path(line.substr(line.rfind(':') + 1)).relative_path();
        if (line.starts_with("0::"))
            climb("/sys/fs/cgroup", group, "memory.max");
        else if (line.find(":memory:") != std::string::npos)
            climb("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes");
    }
    return bytes;
}

} // namespace

double machineMemory() {
    double bytes =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    return std::min(bytes, groupMemory());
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

AnyFunction libraryFunction(const std::string& library, int version, const char* name) {
#ifdef __APPLE__
    const std::string file = "lib" + library + "." + std::to_string(version) + ".dylib";
#else
    const std::string file = "lib" + library + ".so." + std::to_string(version);
#endif
    void* const handle = dlopen(file.c_str(), RTLD_NOW);
    return handle == nullptr ? nullptr : reinterpret_cast<AnyFunction>(dlsym(handle, name));
}

} // namespace icl::platform
