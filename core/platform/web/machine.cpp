#include "core/platform/platform.h"

#include <emscripten/heap.h>
#include <emscripten/threading.h>

#include <algorithm>

namespace icl::platform {

double machineMemory() {
    // The program, its fonts and its threads' stacks have the rest.
    return 0.75 * static_cast<double>(emscripten_get_heap_max());
}

int usableCores() {
    // Each thread is a worker with its own copy of the page's script, which takes time to start.
    return std::clamp(emscripten_num_logical_cores(), 1, 8);
}

// A browser schedules the threads and maps the memory, and has no shared libraries.

void lowerThreadPriority() {}

void preferLargePages(void* /*start*/, std::size_t /*bytes*/) {}

AnyFunction libraryFunction(const std::string& /*library*/, int /*version*/, const char* /*name*/) {
    return nullptr;
}

} // namespace icl::platform
