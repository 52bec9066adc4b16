#include "core/io/inputs.h"

#include "core/io/tasks.h"
#include "core/lab/settings.h"

#include <fstream>
#include <set>

namespace icl {
namespace {

std::string sampledHash(const Path& file, const std::function<void()>& checkpoint) {
    constexpr Count pieces = 4096;
    constexpr Count pieceSize = 16384;
    const auto size = static_cast<Count>(std::filesystem::file_size(file));
    if (size <= pieces * pieceSize)
        return sha256OfFile(file, SIZE_MAX, checkpoint);
    std::ifstream stream(file, std::ios::binary);
    std::string hash = std::to_string(size);
    std::string piece(pieceSize, '\0');
    for (Count index = 0; index < pieces; ++index) {
        checkpoint();
        stream.seekg((size - pieceSize) * index / (pieces - 1)).read(piece.data(), pieceSize);
        hash = sha256(hash.append(piece));
    }
    return hash;
}

std::set<Path> filesReadIn(const Path& folder) {
    std::set<Path> files;
    std::error_code error;
    if (!std::filesystem::exists(folder / "config.json", error)) {
        for (const std::string& task : expandTasks({toText(folder)})) {
            for (Path& file : taskFiles(toPath(task)))
                files.insert(std::move(file));
        }
        return files;
    }
    const Keys texts{"config.json", "vocab.json", "merges.txt", "tokenizer.json",
                     "added_tokens.json"};
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = toText(entry->path().filename());
        const bool isWeights = name.starts_with("model") && name.ends_with(".safetensors");
        if (std::error_code ignored;
            (isWeights || contains(texts, name)) && entry->is_regular_file(ignored))
            files.insert(entry->path());
    }
    return files;
}

} // namespace

std::string sha256OfInput(const Path& path, const Workers& workers) {
    const auto checkpoint = [&] { workers.checkpoint(); };
    if (std::error_code ignored; !std::filesystem::is_directory(path, ignored))
        return sha256OfFile(path, SIZE_MAX, checkpoint);
    std::string listing;
    for (const Path& file : filesReadIn(path))
        listing += toText(file.lexically_relative(path)) + " " +
                   (file.extension() == ".safetensors" ? sampledHash(file, checkpoint)
                                                       : sha256OfFile(file, SIZE_MAX, checkpoint)) +
                   "\n";
    return sha256(listing);
}

} // namespace icl
