#include "core/platform/platform.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <sstream>

namespace icl::platform {

std::optional<double> readReal(std::string_view text) {
    double value = 0;
#ifdef __cpp_lib_to_chars
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
#else
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    const bool isPlain =
        !text.starts_with('+') && text.find_first_not_of("0123456789+-.eE") == text.npos;
    return isPlain && stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
#endif
}

double memoryLimit() {
    static const double machine = machineMemory();
    const double given = readReal(environment("ICL_LAB_MEMORY")).value_or(0);
    return given > 0 ? std::min(given, machine) : machine;
}

FileStamp FileStamp::of(std::uintmax_t number, std::uintmax_t size, std::int64_t written,
                        std::chrono::nanoseconds changed) {
    using Clock = std::chrono::system_clock;
    return {std::to_string(number) + " " + std::to_string(size) + " " + std::to_string(written) +
                " " + std::to_string(changed.count()) + ".",
            size, Clock::time_point(std::chrono::duration_cast<Clock::duration>(changed))};
}

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string homeFolder() {
    const std::string home = environment("HOME");
    return home.empty() ? environment("USERPROFILE") : home;
}

std::filesystem::path cacheFolder() {
    if (const std::string given = environment("XDG_CACHE_HOME"); !given.empty())
        return given;
    // Hugging Face uses ~/.cache on every system, and the lab shares its models.
    const std::string home = homeFolder();
    return home.empty() ? std::filesystem::path() : std::filesystem::path(home) / ".cache";
}

} // namespace icl::platform
