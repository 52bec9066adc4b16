#include "core/hub/partial_blob.h"

#include "core/base/strings.h"
#include "core/platform/platform.h"

#include <atomic>
#include <map>

namespace icl::hub {
namespace {

namespace fs = std::filesystem;

std::string machineTag() {
    return sha256(platform::machineName()).substr(0, 8);
}

Path unownedPart(Path blob) {
    return blob += ".incomplete";
}

/// Returns the parts of a blob that nobody is writing, the longest first. One with an owner is
/// named HASH.icl.MACHINE.PROCESS.NUMBER.incomplete.
std::vector<Path> abandonedParts(const Path& blob) {
    std::multimap<Count, Path, std::greater<>> found{
        {sizeOnDisk(unownedPart(blob)), unownedPart(blob)}};
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(blob.parent_path(), error)) {
        const std::string name = toText(entry.path().filename());
        const std::vector<std::string_view> words = split(name, '.');
        if (words.size() != 6 || !name.starts_with(toText(blob.filename()) + ".icl.") ||
            words[5] != "incomplete")
            continue;
        const bool hasDied =
            words[2] == machineTag() &&
            !platform::isRunning(static_cast<int>(parseInteger(words[3]).value_or(0)));
        if (const fs::file_time_type written = entry.last_write_time(error);
            hasDied ||
            (!error && fs::file_time_type::clock::now() - written > std::chrono::hours(1)))
            found.emplace(sizeOnDisk(entry.path()), entry.path());
    }
    std::vector<Path> parts;
    parts.reserve(found.size());
    for (const auto& [size, part] : found)
        parts.push_back(part);
    return parts;
}

} // namespace

PartialBlob::PartialBlob(Path blob) : blob_(std::move(blob)), path_(blob_) {
    static std::atomic<int> made = 0;
    path_ += ".icl." + machineTag() + "." + std::to_string(platform::processId()) + "." +
             std::to_string(made++) + ".incomplete";
    // Of several that rename one file, only one succeeds.
    std::error_code ignored;
    for (const Path& part : abandonedParts(blob_)) {
        if (sizeOnDisk(path_) == 0)
            fs::rename(part, path_, ignored);
        else
            fs::remove(part, ignored);
    }
}

PartialBlob::~PartialBlob() {
    std::error_code ignored;
    if (sizeOnDisk(path_) > sizeOnDisk(unownedPart(blob_)))
        fs::rename(path_, unownedPart(blob_), ignored);
    fs::remove(path_, ignored);
}

Count PartialBlob::left(const Path& blob) {
    return sizeOnDisk(abandonedParts(blob).front());
}

void PartialBlob::finish() const {
    // Another download may have finished first, and be reading its blob.
    std::error_code error;
    if (sizeOnDisk(blob_) == sizeOnDisk(path_))
        fs::remove(path_, error);
    else
        error = platform::replaceFile(path_, blob_);
    if (error)
        failToWrite(blob_, error);
}

Count sizeOnDisk(const Path& file) {
    std::error_code error;
    const auto size = static_cast<Count>(fs::file_size(file, error));
    return error ? 0 : size;
}

} // namespace icl::hub
