#include "core/base/files.h"

#include "core/base/strings.h"
#include "core/platform/platform.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <fstream>
#include <memory>
#include <random>
#include <set>

namespace icl {
namespace {

namespace fs = std::filesystem;

std::atomic<int> openBatches = 0;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Returns 0 if the size is unknown, since reading will then say why.
std::size_t checkedSize(const Path& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (!error && size > limit)
        throw InputError(Text::tr("“%1” is %2, and the limit for such a file is %3.")
                             .arg(toText(path))
                             .arg(Text::bytes(static_cast<double>(size)))
                             .arg(Text::bytes(static_cast<double>(limit))));
    return error ? 0 : size;
}

using platform::Digest;

std::string inHex(Digest& digest) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : digest.finish())
        hex += {digits[byte / 16], digits[byte % 16]};
    return hex;
}

/// A staged file is named .icl-MACHINE-PROCESS-NUMBER.part, so that it shows who is writing it.
const std::string& partPrefix() {
    static const std::string prefix = ".icl-" + sha256(platform::machineName()).substr(0, 8) + "-";
    return prefix;
}

} // namespace

void failToWrite(const Path& path, std::error_code error) {
    Text reason = Text::tr("%1. Choose another place.").arg(error.message());
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large)
        reason = Text::tr("there is no space left. Free some, or choose another disk.");
    else if (error == std::errc::permission_denied || error == std::errc::read_only_file_system)
        reason = Text::tr("it or its folder is read-only. Choose another place.");
    else if (error == std::errc::device_or_resource_busy)
        reason = Text::tr("another program has it open. Close it there, or choose another name.");
    else if (error == std::errc::no_such_file_or_directory)
        reason = Text::tr("its folder does not exist. Create it, or choose another place.");
    throw Failure(Text::tr("Cannot write “%1”: %2").arg(toText(path)).arg(reason));
}

void readBlocks(const Path& path, const ByteSink& consume, std::size_t most) {
    const auto refuse = [&](const Text& reason) {
        throw InputError(Text::tr("Cannot read “%1”: %2").arg(toText(path)).arg(reason));
    };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        refuse(Text::tr("there is no such file. Check the path."));
    if (!error && !fs::is_regular_file(status))
        refuse(Text::tr("it is a folder or a device. Name a file."));
    std::ifstream file(path, std::ios::binary);
    std::string block(std::size_t{1} << 16U, '\0');
    for (std::size_t done = 0; file.read(block.data(), std::ssize(block)) || file.gcount() > 0;) {
        consume(std::string_view(block).substr(0, file.gcount()));
        if ((done += file.gcount()) >= most)
            return;
    }
    if (!file.eof())
        refuse(Text::tr("%1. Check its permissions.").arg(lastError().message()));
}

Path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toText(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const Path& path, std::size_t limit, const std::function<void()>& checkpoint) {
    std::string bytes;
    bytes.reserve(checkedSize(path, limit));
    readBlocks(path, [&](std::string_view block) {
        if (checkpoint)
            checkpoint();
        bytes += block;
    });
    return bytes;
}

std::string sha256(std::string_view bytes) {
    const auto digest = Digest::start(Digest::Kind::Sha256);
    digest->add(bytes);
    return inHex(*digest);
}

std::string sha256OfFile(const Path& path, std::size_t limit,
                         const std::function<void()>& checkpoint) {
    checkedSize(path, limit);
    const auto digest = Digest::start(Digest::Kind::Sha256);
    readBlocks(path, [&](std::string_view block) {
        if (checkpoint)
            checkpoint();
        digest->add(block);
    });
    return inHex(*digest);
}

std::string gitBlobId(std::string_view bytes) {
    const auto digest = Digest::start(Digest::Kind::Sha1);
    digest->add("blob " + std::to_string(bytes.size()) + '\0');
    digest->add(bytes);
    return inHex(*digest);
}

void prepareFolder(const Path& folder) {
    std::error_code error;
    if (fs::exists(folder, error) && !fs::is_directory(folder, error))
        throw InputError(
            Text::tr("“%1” is a file. Name a folder to write into.").arg(toText(folder)));
    if (fs::create_directories(folder, error); error)
        failToWrite(folder, error);
    try {
        FileBatch(FileBatch::Safety::Quick).add(folder / "probe.part", {});
    } catch (const Failure&) {
        failToWrite(folder, lastError());
    }
}

void requireDisk(const Path& folder, double bytes) {
    std::error_code error;
    Path existing = fs::absolute(folder, error);
    while (existing.has_relative_path() && !fs::exists(existing, error))
        existing = existing.parent_path();
    const auto free = static_cast<double>(fs::space(existing, error).available);
    if (!error && bytes > free)
        throw Failure(
            Text::tr("This needs %1 in “%2”, and that disk has %3 free. Free some space first.")
                .arg(Text::bytes(bytes))
                .arg(toText(folder))
                .arg(Text::bytes(free)));
}

FileBatch::FileBatch(Safety safety, Links links) : safety_(safety), links_(links) {
    ++openBatches;
}

FileBatch::~FileBatch() {
    std::error_code ignored;
    for (const Staged& file : staged_)
        fs::remove(file.temporary, ignored);
    --openBatches;
}

bool FileBatch::isAnyOpen() {
    return openBatches > 0;
}

void FileBatch::add(const Path& path, std::string_view bytes) {
    addPieces(path, [&](const ByteSink& sink) { sink(bytes); });
}

Path FileBatch::addPieces(const Path& path, const std::function<void(const ByteSink&)>& write) {
    std::error_code error;
    const fs::file_status existing = fs::status(path, error);
    const bool replaces = fs::exists(existing);
    if (replaces && !fs::is_regular_file(existing))
        throw Failure(
            Text::tr("Cannot write “%1”: it is a folder or a device. Choose another name.")
                .arg(toText(path)));
    if (replaces && (existing.permissions() & fs::perms::owner_write) == fs::perms::none)
        failToWrite(path, std::make_error_code(std::errc::permission_denied));

    const Path target = replaces && links_ == Links::Follow ? fs::canonical(path) : path;
    std::random_device entropy;
    Path temporary =
        target.parent_path() / (partPrefix() + std::to_string(platform::processId()) + "-" +
                                std::to_string(entropy()) + std::to_string(entropy()) + ".part");
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        std::fopen(temporary.string().c_str(), "wbx"), std::fclose);
    if (!file)
        failToWrite(path, lastError());
    staged_.push_back({temporary, target});
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            failToWrite(path, lastError());
    };
    write([&](std::string_view bytes) {
        require(bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1);
    });
    require(std::fflush(file.get()) == 0 &&
            (safety_ == Safety::Quick || platform::syncToDisk(file.get())));
    require(std::fclose(file.release()) == 0);
    if (replaces)
        fs::permissions(temporary, existing.permissions(), error);
    return temporary;
}

bool FileBatch::isPart(const Path& file) {
    return file.extension() == ".part" && toText(file.filename()).starts_with(".icl-");
}

void FileBatch::removeAbandoned(const Path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end;
         entry.increment(error)) {
        if (!isPart(entry->path()))
            continue;
        // Whether another machine is still at work shows only in a file's age.
        std::error_code ignored;
        const std::string name = toText(entry->path().filename());
        const bool isLive = name.starts_with(partPrefix())
                                ? platform::isRunning(static_cast<int>(
                                      parseInteger(split(name, '-')[2]).value_or(0)))
                                : split(name, '-').size() == 4 &&
                                      entry->last_write_time(ignored) >
                                          fs::file_time_type::clock::now() - std::chrono::hours(1);
        if (!isLive)
            fs::remove(entry->path(), ignored);
    }
}

void FileBatch::commit() {
    std::set<Path> folders;
    for (const Staged& file : staged_) {
        if (const std::error_code error = platform::replaceFile(file.temporary, file.target))
            failToWrite(file.target, error);
        if (safety_ == Safety::Durable)
            folders.insert(file.target.parent_path());
    }
    staged_.clear();
    for (const Path& folder : folders)
        removeAbandoned(folder);
}

void FileBatch::commitIfAbsent() {
    // A link, unlike a rename, fails if the name is taken. Where links are not offered, rename.
    std::erase_if(staged_, [](const Staged& file) {
        std::error_code error;
        fs::create_hard_link(file.temporary, file.target, error);
        return (!error || fs::exists(file.target, error)) && fs::remove(file.temporary, error);
    });
    commit();
}

void writeFile(const Path& path, std::string_view bytes, FileBatch::Safety safety) {
    FileBatch batch(safety);
    batch.add(path, bytes);
    batch.commit();
}

} // namespace icl
