#include "core/lab/jobs/run_store.h"

#include "core/base/file_hash.h"
#include "core/base/version.h"
#include "core/math/product.h"

namespace icl {
namespace {

using FileClock = std::filesystem::file_time_type::clock;

/// Raise it with any change to what a stored part holds, or to how it is computed.
constexpr int recipe = 3;
constexpr std::size_t hashLength = 64;

} // namespace

RunStore::RunStore() : folder_(labCacheFolder() / "runs") {}

Text RunStore::trouble() const {
    const std::lock_guard lock(mutex_);
    return trouble_;
}

Path RunStore::fileOf(const std::string& key) const {
    // Another kind of processor rounds otherwise, and a cluster's machines may share a home.
    return folder_ / (sha256(std::string(version()) + " " + std::to_string(recipe) + " " +
                             productKernel() + " " + key) +
                      (key.starts_with(checkpointPrefix) ? ".resume" : ".kept"));
}

std::optional<Path> RunStore::touch(const std::string& key) const {
    Path file = fileOf(key);
    std::error_code error;
    std::filesystem::last_write_time(file, FileClock::now(), error);
    return std::filesystem::exists(file, error) ? std::optional(std::move(file)) : std::nullopt;
}

std::optional<std::vector<double>> RunStore::numbers(const std::string& key) const {
    const std::optional<Path> file = touch(key);
    try {
        const std::string bytes = file ? readFile(*file, std::size_t{1} << 31U) : "";
        const std::string_view body =
            std::string_view(bytes).substr(std::min(hashLength, bytes.size()));
        if (!bytes.starts_with(sha256(body)))
            return std::nullopt;
        std::vector<double> found(body.size() / sizeof(double));
        std::copy_n(body.begin(), found.size() * sizeof(double),
                    reinterpret_cast<char*>(found.data()));
        return found;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<TensorFile> RunStore::tensors(const std::string& key) const {
    try {
        if (const std::optional<Path> file = touch(key))
            return TensorFile(*file);
    } catch (const InputError&) {
        forget(key);
    }
    return std::nullopt;
}

void RunStore::write(const std::string& key, const std::function<void(const ByteSink&)>& pieces) {
    try {
        std::error_code ignored; // Writing the file then says what is wrong.
        std::filesystem::create_directories(folder_, ignored);
        FileBatch batch(FileBatch::Safety::Quick);
        batch.addPieces(fileOf(key), pieces);
        batch.commit();
    } catch (const Failure& failure) {
        const std::lock_guard lock(mutex_);
        if (trouble_.empty())
            trouble_ = failure.message();
    }
}

void RunStore::keep(const std::string& key, std::span<const double> numbers) {
    write(key, [&](const ByteSink& sink) {
        const std::string_view body(reinterpret_cast<const char*>(numbers.data()),
                                    numbers.size_bytes());
        sink(sha256(body));
        sink(body);
    });
}

void RunStore::keep(const std::string& key, const std::vector<Tensor>& tensors,
                    const Workers& workers) {
    write(key, [&](const ByteSink& sink) {
        writeTensors(tensors, [&](std::string_view bytes) {
            workers.checkpoint();
            sink(bytes);
        });
    });
}

void RunStore::forget(const std::string& key) const {
    std::error_code ignored;
    std::filesystem::remove(fileOf(key), ignored);
}

void RunStore::tidy() const {
    std::error_code error;
    std::multimap<FileClock::time_point, Path, std::greater<>> newestFirst;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (const Path suffix = entry->path().extension();
            suffix == ".kept" || suffix == ".resume" || suffix == ".part")
            newestFirst.emplace(entry->last_write_time(ignored), entry->path());
    }
    double held = 0;
    for (const auto& [time, file] : newestFirst) {
        const auto size = static_cast<double>(std::filesystem::file_size(file, error));
        const auto age = FileClock::now() - time;
        // A .part file that old was left by a crash.
        const bool isWanted = file.extension() == ".resume"
                                  ? age < std::chrono::days(30)
                                  : file.extension() == ".kept" && held + size <= budgetBytes;
        if (!isWanted && age > std::chrono::hours(1))
            std::filesystem::remove(file, error);
        else if (!error && file.extension() == ".kept")
            held += size;
    }
}

} // namespace icl
