#include "core/platform/platform.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace icl::platform {

std::optional<FileStamp> stampOf(const std::filesystem::path& file) {
    using std::chrono::nanoseconds;
    struct stat facts {};
    if (stat(file.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode))
        return std::nullopt;
#ifdef __APPLE__
    const timespec time = facts.st_ctimespec;
#else
    const timespec time = facts.st_ctim;
#endif
    const nanoseconds changed = std::chrono::seconds(time.tv_sec) + nanoseconds(time.tv_nsec);
    return FileStamp::of(facts.st_ino, facts.st_size, facts.st_mtime, changed);
}

FileClaim::FileClaim(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {}

FileClaim::~FileClaim() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

bool FileClaim::tryToHold() const {
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool syncToDisk(std::FILE* file) {
    // Some network file systems do not offer it.
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

std::error_code replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

} // namespace icl::platform
