#include "core/base/file_hash.h"

#include "core/platform/platform.h"

#include <map>
#include <mutex>

namespace icl {
namespace {

/// Below this, hashing again is as quick as looking the hash up on disk.
constexpr std::uintmax_t leastNotedBytes = std::uintmax_t{8} << 20U;
/// A file may change again within one tick of its file system's clock, and keep its stamp.
constexpr auto coarsestTick = std::chrono::seconds(2);

struct KnownHash {
    std::string stamp;
    std::string hash;
};

std::mutex knownMutex;
std::map<Path, KnownHash> knownHashes;

Path hashNote(const Path& file) {
    return labCacheFolder() / "hashes" / sha256(toText(file));
}

} // namespace

Path labCacheFolder() {
    const Path given = toPath(platform::environment("ICL_LAB_CACHE"));
    return given.empty() ? platform::cacheFolder() / "icl-lab" : given;
}

std::string readNote(const Path& file) {
    try {
        return readFile(file, 65536);
    } catch (const InputError&) {
        return {};
    }
}

void writeNote(const Path& file, const std::string& text) {
    try {
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        writeFile(file, text, FileBatch::Safety::Quick);
    } catch (const Failure&) {
        // The lab works without its notes.
    }
}

std::string contentHash(const Path& file, const Workers& workers) {
    const auto compute = [&] {
        return sha256OfFile(file, SIZE_MAX, [&] { workers.checkpoint(); });
    };
    std::error_code error;
    const Path real = std::filesystem::canonical(file, error);
    const std::optional<platform::FileStamp> stamp = platform::stampOf(real);
    if (!stamp || std::chrono::system_clock::now() - stamp->changed < coarsestTick)
        return compute();
    {
        const std::lock_guard lock(knownMutex);
        if (const KnownHash& known = knownHashes[real]; known.stamp == stamp->text)
            return known.hash;
    }
    const bool isLarge = stamp->size >= leastNotedBytes;
    const std::string note = isLarge ? readNote(hashNote(real)) : "";
    KnownHash known{note.substr(std::min<std::size_t>(64, note.size())), note.substr(0, 64)};
    if (known.stamp != stamp->text) {
        // If it changes while it is read, its stamp does too, so this hash is never used again.
        known = {stamp->text, compute()};
        if (isLarge)
            writeNote(hashNote(real), known.hash + known.stamp);
    }
    const std::lock_guard lock(knownMutex);
    return (knownHashes[real] = known).hash;
}

std::string hashOfFiles(const std::vector<Path>& files, const Path& root, const Workers& workers) {
    std::string listing;
    for (const Path& file : files)
        listing += toText(file.lexically_proximate(root)) + " " + contentHash(file, workers) + "\n";
    return sha256(listing);
}

} // namespace icl
