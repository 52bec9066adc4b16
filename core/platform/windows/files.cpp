#include "core/platform/platform.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>

namespace icl::platform {

std::optional<FileStamp> stampOf(const std::filesystem::path& file) {
    const HANDLE handle =
        CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    const bool isKnown = GetFileInformationByHandle(handle, &facts) &&
                         GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    CloseHandle(handle);
    if (!isKnown)
        return std::nullopt;
    // FAT, as on a USB stick, keeps no time of change.
    const std::int64_t changed = std::max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart);
    constexpr std::int64_t ticksBefore1970 = 116444736000000000;
    return FileStamp::of(
        std::uintmax_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow,
        std::uintmax_t{facts.nFileSizeHigh} << 32U | facts.nFileSizeLow,
        times.LastWriteTime.QuadPart,
        std::chrono::nanoseconds(100 * (std::max(changed, ticksBefore1970) - ticksBefore1970)));
}

FileClaim::FileClaim(const std::filesystem::path& file)
    : descriptor_(_wopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {}

FileClaim::~FileClaim() {
    if (descriptor_ >= 0)
        _close(descriptor_);
}

bool FileClaim::tryToHold() const {
    OVERLAPPED start{};
    return descriptor_ < 0 ||
           LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_)),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool syncToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    // A virus scanner, a backup or the lab's own watch on its inputs holds a file for a moment.
    constexpr int tries = 20;
    for (int attempt = 0; attempt < tries; ++attempt, Sleep(50)) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING))
            return {};
        if (const DWORD error = GetLastError();
            error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
            return {static_cast<int>(error), std::system_category()};
    }
    return std::make_error_code(std::errc::device_or_resource_busy);
}

} // namespace icl::platform
