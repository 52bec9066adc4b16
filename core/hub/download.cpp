#include "core/base/strings.h"
#include "core/formats/json_tree.h"
#include "core/hub/hub_cache.h"
#include "core/hub/hub_settings.h"
#include "core/hub/model_config.h"
#include "core/hub/partial_blob.h"
#include "core/hub/tokenizer_files.h"
#include "core/hub/web.h"
#include "core/platform/platform.h"

#include <fstream>
#include <thread>
#include <utility>

namespace icl::hub {
namespace {

namespace fs = std::filesystem;

struct RemoteFile {
    std::string name;
    std::string hash; ///< A large file has a SHA-256, and a small one has Git's own hash.
    Count size = 0;
};

class Download {
public:
    Download(const CacheEntry& entry, const Monitor& monitor, std::string revision)
        : entry_(entry), monitor_(monitor), commit_(std::move(revision)) {}

    Path run() {
        monitor_.progress(Text::tr("Asking for the model's size"), 0);
        list();
        Path snapshot = entry_.folder / "snapshots" / commit_;
        const auto isThere = [&](const RemoteFile& file) {
            return sizeOnDisk(snapshot / file.name) == file.size;
        };
        for (const RemoteFile& file : files_) {
            total_ += file.size;
            done_ += isThere(file) || sizeOnDisk(blob(file)) == file.size
                         ? file.size
                         : std::min(file.size, PartialBlob::left(blob(file)));
        }
        const auto missing = static_cast<double>(total_ - done_);
        if (missing > 0)
            monitor_.announce({.diskBytes = missing,
                               .model = entry_.name,
                               .host = endpoint_,
                               .folder = toText(entry_.root)});

        for (const Path& folder : {entry_.folder / "blobs", entry_.folder / "refs", snapshot,
                                   entry_.absenceMark(commit_, "").parent_path(), locks()})
            prepareFolder(folder);
        requireDisk(entry_.folder, missing);
        for (const RemoteFile& file : files_) {
            // Another process, such as another shard of a sweep, may be fetching the same file.
            const platform::FileClaim claim(locks() / (file.hash + ".lock"));
            for (; !claim.tryToHold(); std::this_thread::sleep_for(std::chrono::milliseconds(100)))
                monitor_.workers.checkpoint();
            if (isThere(file))
                continue;
            if (sizeOnDisk(blob(file)) != file.size)
                fetch(file);
            link(file, snapshot / file.name);
        }
        for (const std::string& name : absent_)
            writeFile(entry_.absenceMark(commit_, name), "", FileBatch::Safety::Quick);
        writeFile(entry_.folder / "refs" / "main", commit_);
        return snapshot;
    }

private:
    Path blob(const RemoteFile& file) const { return entry_.folder / "blobs" / file.hash; }
    Path locks() const { return entry_.root / ".locks" / entry_.folder.filename(); }

    Reply exchange(const std::string& name, const ByteSink& body = {}, Count skip = 0) {
        Request request{endpoint_ + "/" + entry_.name + "/resolve/" + commit_ + "/" + name, token_,
                        body, skip};
        if (const auto seconds = timeout(body ? "HF_HUB_DOWNLOAD_TIMEOUT" : "HF_HUB_ETAG_TIMEOUT"))
            request.connectSeconds = request.silentSeconds = *seconds;
        Reply reply = send(request, monitor_.workers);
        wasReached_ = wasReached_ || reply.wasSent;
        return reply;
    }

    /// Pauses after the last of `failures` in a row, and says whether to try again. Without a
    /// network at all, the user hears of it at once.
    bool waitToRetry(const Reply& reply, int failures) const {
        constexpr int mostRetries = 5;
        constexpr Count longestPause = 3600;
        constexpr std::array<long, 6> passing{408, 429, 500, 502, 503, 504};
        const bool mayPass = std::count(passing.begin(), passing.end(), reply.status) > 0 ||
                             (!reply.error.empty() && reply.status < 400 && wasReached_);
        const Count seconds =
            std::max<Count>(0, reply.pause.value_or(Count{1} << std::min(failures - 1, 3)));
        if (!mayPass || failures > mostRetries || seconds > longestPause)
            return false;
        using Clock = std::chrono::steady_clock;
        const Text stage = Text::tr("Waiting %1 s to ask %2 again").arg(seconds).arg(endpoint_);
        for (const auto end = Clock::now() + std::chrono::seconds(seconds); Clock::now() < end;
             std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
            monitor_.workers.checkpoint();
            monitor_.progress(stage, share());
        }
        return true;
    }

    double share() const {
        return std::clamp(
            static_cast<double>(done_) / static_cast<double>(std::max<Count>(1, total_)), 0.0, 1.0);
    }

    [[noreturn]] void refuseAsUnknown() const {
        throw InputError(
            (token_.empty()
                 ? Text::tr("There is no folder “%1”, and %2 has no public model of that name. "
                            "Check the spelling, as in openai-community/gpt2. For a private model, "
                            "set HF_TOKEN.")
                 : Text::tr("There is no folder “%1”, and %2 shows no model of that name to your "
                            "token. Check the spelling, and that HF_TOKEN or your login is valid."))
                .arg(entry_.name)
                .arg(endpoint_));
    }

    [[noreturn]] void fail(const Reply& reply) const {
        if (reply.header("x-error-code") == "GatedRepo")
            throw InputError(Text::tr("%1 is gated. Ask for access at %2, and set HF_TOKEN to a "
                                      "token of that account that may read gated models.")
                                 .arg(entry_.name)
                                 .arg(endpoint_ + "/" + entry_.name));
        if (files_.empty() && (reply.status == 401 || reply.status == 403 || reply.status == 404))
            refuseAsUnknown();
        throw Failure(
            Text::tr("Cannot download %1 from %2: %3. Check the network and try again, or give the "
                     "model's folder. What has arrived is kept.")
                .arg(entry_.name)
                .arg(endpoint_)
                .arg(reply.error.empty() ? "HTTP " + std::to_string(reply.status) : reply.error));
    }

    /// Adds the file to the list, if the model has it.
    bool ask(const std::string& name) {
        Reply reply = exchange(name);
        for (int failures = 1; waitToRetry(reply, failures); ++failures)
            reply = exchange(name);
        const bool isLinked = !reply.header("x-linked-size").empty();
        if (!isLinked && reply.status == 404 && !files_.empty()) {
            absent_.push_back(name);
            return false;
        }
        if (!isLinked && (reply.status != 200 || !reply.error.empty()))
            fail(reply);
        std::string hash =
            reply.header(reply.headers.contains("x-linked-etag") ? "x-linked-etag" : "etag");
        std::erase_if(hash,
                      [](char letter) { return letter == '"' || letter == 'W' || letter == '/'; });
        const Count size =
            parseInteger(reply.header(isLinked ? "x-linked-size" : "content-length")).value_or(0);
        if (commit_ == "main")
            commit_ = reply.header("x-repo-commit");
        if (!isBlobName(hash) || !isBlobName(commit_) || size <= 0 || size > Count{1} << 40U)
            throw Failure(Text::tr("%1 does not answer as Hugging Face does. Check HF_ENDPOINT, or "
                                   "whether the network wants you to sign in.")
                              .arg(endpoint_));
        files_.push_back({name, hash, size});
        return true;
    }

    std::string textOf(const std::string& name) {
        for (int failures = 1;; ++failures) {
            std::string text;
            const Reply reply = exchange(name, [&](std::string_view bytes) {
                if ((text += bytes).size() >
                    (name == "config.json" ? mostConfigBytes : mostModelTextBytes))
                    failToVerify(name);
            });
            if (reply.status == 200 && reply.error.empty())
                return text;
            if (!waitToRetry(reply, failures))
                fail(reply);
        }
    }

    void list() {
        ask("config.json");
        // Another architecture is refused before its weights are fetched.
        ModelConfig::parse(textOf("config.json"), entry_.name);
        for (const char* name : tokenizerFiles)
            ask(name);
        bool isWhole = !contains(absent_, "tokenizer.json") ||
                       (!contains(absent_, "vocab.json") && !contains(absent_, "merges.txt"));
        if (const std::string index = "model.safetensors.index.json";
            isWhole && !ask("model.safetensors")) {
            isWhole = ask(index);
            for (const std::string& shard :
                 isWhole ? shardNames(textOf(index), index) : std::vector<std::string>())
                isWhole = isWhole && ask(shard);
        }
        if (!isWhole)
            throw InputError(Text::tr("%1 has no tokenizer, or no weights as safetensors, and the "
                                      "lab never reads a pickle. Choose another model.")
                                 .arg(entry_.name));
    }

    [[noreturn]] void failToVerify(const std::string& name) const {
        throw Failure(Text::tr("%1 of %2 arrived damaged, and was thrown away. Try again.")
                          .arg(name)
                          .arg(entry_.name));
    }

    /// An attempt that gets further does not count as a failure.
    void append(const RemoteFile& file, const Path& part) {
        int failures = 0;
        for (Count held = sizeOnDisk(part); held < file.size;) {
            const Count before = held;
            std::ofstream out(part, std::ios::binary | std::ios::app);
            const auto receive = [&](std::string_view bytes) {
                if (held + std::ssize(bytes) > file.size)
                    failToVerify(file.name);
                if (!out.write(bytes.data(), std::ssize(bytes)).flush())
                    failToWrite(part, {errno, std::generic_category()});
                held += std::ssize(bytes);
                done_ += std::ssize(bytes);
                monitor_.progress(Text::tr("Downloading %1").arg(entry_.name), share());
            };
            const Reply reply = exchange(file.name, receive, held);
            if (held > before)
                failures = 0;
            else if (!waitToRetry(reply, ++failures))
                fail(reply);
        }
    }

    bool isIntact(const RemoteFile& file, const Path& part) const {
        if (file.hash.size() == 40)
            return std::cmp_less_equal(file.size, mostModelTextBytes) &&
                   gitBlobId(readFile(part, SIZE_MAX)) == file.hash;
        return sha256OfFile(part, SIZE_MAX, [&] { monitor_.workers.checkpoint(); }) == file.hash;
    }

    void fetch(const RemoteFile& file) {
        const PartialBlob part(blob(file));
        // What an earlier attempt left may be the damaged part, so that earns one fresh start.
        for (bool mayRetry = sizeOnDisk(part.path()) > 0;; mayRetry = false) {
            append(file, part.path());
            if (isIntact(file, part.path()))
                return part.finish();
            fs::remove(part.path());
            done_ -= file.size;
            if (!mayRetry)
                failToVerify(file.name);
        }
    }

    /// Another download may be doing the same, and a link that it has made is never taken away.
    void link(const RemoteFile& file, const Path& place) const {
        const Path target = Path("..") / ".." / "blobs" / file.hash;
        std::error_code error;
        if (fs::exists(fs::symlink_status(place, error)) &&
            fs::read_symlink(place, error) != target && sizeOnDisk(place) != file.size)
            fs::remove(place, error);
        fs::create_symlink(target, place, error);
        if (sizeOnDisk(place) != file.size)
            error =
                platform::replaceFile(blob(file), place); // So does Hugging Face, without links.
        if (sizeOnDisk(place) != file.size)
            failToWrite(place, error);
    }

    const CacheEntry& entry_;
    const Monitor& monitor_;
    std::string endpoint_ = endpoint();
    std::string token_ = accessToken();
    std::string commit_;
    bool wasReached_ = false;
    std::vector<std::string> absent_;
    std::vector<RemoteFile> files_;
    Count total_ = 0;
    Count done_ = 0;
};

} // namespace

Path download(const CacheEntry& entry, const Monitor& monitor, const std::string& revision) {
    return Download(entry, monitor, revision).run();
}

} // namespace icl::hub
