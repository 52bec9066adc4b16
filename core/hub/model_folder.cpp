#include "core/hub/model_folder.h"

#include "core/base/file_hash.h"
#include "core/base/strings.h"
#include "core/formats/json_tree.h"

#include <mutex>

namespace icl::hub {
namespace {

constexpr const char* singleFile = "model.safetensors";
constexpr const char* headName = "head.weight";
constexpr const char* embeddingsName = "embeddings.weight";
constexpr const char* indexFile = "model.safetensors.index.json";

bool has(const Path& folder, const std::string& name) {
    std::error_code ignored;
    return std::filesystem::exists(folder / toPath(name), ignored);
}

std::vector<std::string> weightNames(const Path& folder) {
    if (has(folder, singleFile))
        return {singleFile};
    if (!has(folder, indexFile))
        return {};
    return shardNames(readFile(folder / indexFile, mostModelTextBytes), toText(folder / indexFile));
}

ModelConfig configIn(const Path& folder) {
    if (!has(folder, "config.json"))
        throw InputError(Text::tr("“%1” is not a model: it has no config.json. Choose the folder "
                                  "that holds config.json and model.safetensors.")
                             .arg(toText(folder)));
    return ModelConfig::parse(readFile(folder / "config.json", mostConfigBytes), toText(folder));
}

Sizes savedShape(const lm::Family::Stored& tensor) {
    const std::vector<lm::Index> shape = tensor.shape();
    return {shape.begin(), shape.end()};
}

template <typename Weights>
auto numbersOf(const nn::Slot& slot, Weights& weights) {
    return std::span(weights.data() + slot.offset, slot.rows * slot.columns);
}

void readStored(const TensorFile& file, const std::string& name, const lm::Family::Stored& tensor,
                lm::Model& model, const Workers& workers) {
    if (tensor.bands.empty())
        file.read(name, numbersOf(tensor.slot, model.weights), workers);
    Count done = 0;
    for (const auto& [first, count] : tensor.bands) {
        file.readRows(name, done, tensor.slot.in(model.weights).middleRows(first, count), workers);
        done += count * tensor.slot.columns;
    }
}

lm::Token rowsOf(const lm::Config& config) {
    return static_cast<lm::Token>(config.vocabulary);
}

std::string spelledShape(const Sizes& shape) {
    std::vector<std::string> parts;
    for (const Count size : shape)
        parts.push_back(std::to_string(size));
    return join(parts, "×");
}

[[noreturn]] void refuseMisfit(const Path& folder, const std::string& tensor) {
    throw InputError(
        Text::tr(
            "The weights in “%1” do not fit its config.json, at %2. Take all files from one model.")
            .arg(toText(folder))
            .arg(tensor));
}

/// In a Hub cache a file is a link to blobs/HASH. That may be a link again, into a store that all
/// models share, where the names are hashes of another kind.
void checkAgainstCache(Path file, const std::string& hash) {
    std::error_code error;
    const Path real = std::filesystem::canonical(file, error);
    for (int links = 0; links < 40 && std::filesystem::is_symlink(file, error); ++links) {
        file = file.parent_path() / std::filesystem::read_symlink(file, error);
        const std::string name = toText(file.filename());
        if (file.parent_path().filename() != "blobs" || !isBlobName(name))
            continue;
        if (name != (name.size() == 64 ? hash : gitBlobId(readFile(real, mostModelTextBytes))))
            throw InputError(Text::tr("“%1” has changed since it was downloaded. Delete it, and "
                                      "the lab downloads it again.")
                                 .arg(toText(real)));
        return;
    }
}

std::string identityOf(const Path& folder, const Workers& workers) {
    const std::vector<Path> files = modelFiles(folder);
    workers.forEach(std::ssize(files), [&](Count index) {
        checkAgainstCache(files[index], contentHash(files[index], workers));
    });
    return hashOfFiles(files, folder, workers);
}

} // namespace

std::vector<Path> modelFiles(const Path& folder) {
    std::vector<std::string> names{"config.json", has(folder, singleFile) ? singleFile : indexFile};
    names.insert(names.end(), tokenizerFiles.begin(), tokenizerFiles.end());
    try {
        if (!has(folder, singleFile))
            for (const std::string& shard : weightNames(folder))
                names.push_back(shard);
    } catch (const InputError&) {
        // A damaged index names no shards. Opening the folder says what is wrong.
    }
    std::vector<Path> files;
    for (const std::string& name : names) {
        if (has(folder, name))
            files.push_back(folder / toPath(name));
    }
    std::sort(files.begin(), files.end());
    return files;
}

ModelFolder::ModelFolder(Path folder, const Workers& workers)
    : folder_(std::move(folder)), config_(configIn(folder_)) {
    std::vector<std::string> names = weightNames(folder_);
    if (names.empty())
        throw InputError(
            (has(folder_, "pytorch_model.bin")
                 ? Text::tr("“%1” has its weights only as a pickle, which can run code, so the lab "
                            "never reads it. Save the model as safetensors.")
                 : Text::tr("“%1” has no weights. Put the model's model.safetensors there."))
                .arg(toText(folder_)));
    for (const std::string& name : names)
        files_.emplace_back(folder_ / name);
    identity_ = identityOf(folder_, workers);
    // As in transformers, what is stored counts for more than what the config says.
    config_.decoder.tied = config().tied && !hasOwnHead(workers);
    for (const Stored& tensor : storedOf(lm::ParameterLayout(config())))
        locate(tensor);
    if (const std::string more =
            savedName("blocks." + std::to_string(config().layers) + ".attention.norm.weight");
        find(more))
        refuseMisfit(folder_, more);
}

bool ModelFolder::isWhole(const Path& folder) {
    const std::vector<std::string> names = weightNames(folder);
    // A link whose blob was deleted is a file that is missing, even one that a model may lack.
    const auto isLost = [&](const char* name) {
        std::error_code ignored;
        return std::filesystem::is_symlink(folder / name, ignored) && !has(folder, name);
    };
    return has(folder, "config.json") && !names.empty() &&
           std::none_of(tokenizerFiles.begin(), tokenizerFiles.end(), isLost) &&
           std::all_of(names.begin(), names.end(),
                       [&](const std::string& name) { return has(folder, name); }) &&
           (has(folder, "tokenizer.json") ||
            (has(folder, "vocab.json") && has(folder, "merges.txt")));
}

std::vector<ModelFolder::Stored>
ModelFolder::storedOf(const lm::ParameterLayout& parameters) const {
    std::vector<Stored> all;
    for (const nn::Slot& slot : parameters.layout.tensors()) {
        for (Stored& tensor : config_.family->stored(slot, parameters.config))
            all.push_back(std::move(tensor));
    }
    return all;
}

std::optional<ModelFolder::Place> ModelFolder::find(const std::string& name) const {
    const std::string& prefix = config_.family->prefix;
    const std::string other = name.starts_with(prefix) ? name.substr(prefix.size()) : prefix + name;
    for (const TensorFile& file : files_) {
        for (const std::string& saved : {other, name}) {
            if (file.entries().contains(saved))
                return Place{&file, saved};
        }
    }
    return std::nullopt;
}

ModelFolder::Place ModelFolder::locate(const Stored& tensor) const {
    std::optional<Place> place = find(tensor.name);
    if (!place && config().tied && tensor.slot.name == embeddingsName)
        place = find(savedName(headName));
    if (!place)
        refuseMisfit(folder_, tensor.name);
    if (const Sizes& found = place->first->entries().at(place->second).shape;
        found != savedShape(tensor))
        refuseMisfit(folder_, tensor.name + " (" + spelledShape(found) + " ≠ " +
                                  spelledShape(savedShape(tensor)) + ")");
    return *place;
}

bool ModelFolder::hasOwnHead(const Workers& workers) const {
    if (!find(savedName(headName)) || !find(savedName(embeddingsName)))
        return false;
    // The window opens a folder for each run, and equal tensors have to be read to their end.
    static std::mutex mutex;
    static std::string lastEqual;
    if (const std::lock_guard lock(mutex); lastEqual == identity_)
        return false;
    lm::Config untied = config();
    untied.tied = false;
    const lm::ParameterLayout parameters(untied);
    const std::array places{locate({savedName(embeddingsName), parameters.embeddings}),
                            locate({savedName(headName), parameters.head})};
    constexpr Count piece = Count{1} << 18U;
    for (Count first = 0, end = untied.vocabulary * untied.width; first < end; first += piece) {
        workers.checkpoint();
        const auto part = [&](const Place& place) {
            std::vector<float> numbers(std::min(piece, end - first));
            place.first->readPart(place.second, first, numbers);
            return numbers;
        };
        if (part(places[0]) != part(places[1]))
            return true;
    }
    const std::lock_guard lock(mutex);
    lastEqual = identity_;
    return false;
}

lm::Tokenizer ModelFolder::tokenizer() const {
    return readTokenizer(folder_, rowsOf(config()));
}

void ModelFolder::read(lm::Model& model, const Workers& workers) const {
    for (const Stored& tensor : storedOf(model)) {
        const auto [file, name] = locate(tensor);
        readStored(*file, name, tensor, model, workers);
    }
    verify(workers);
}

void ModelFolder::verify(const Workers& workers) const {
    if (identityOf(folder_, workers) != identity_)
        throw InputError(
            Text::tr("The model in “%1” changed while the lab was using it. Run again.")
                .arg(toText(folder_)));
}

std::vector<NamedFile> ModelFolder::companions(const std::string& name,
                                               const std::vector<std::string>& newTokens) const {
    const lm::Token rows = rowsOf(config());
    std::map<std::string, std::string> texts;
    Count newRows = 0;
    if (!newTokens.empty()) {
        texts = tokenizerFilesWith(newTokens, folder_, rows);
        newRows = std::max<Count>(0, firstSpareRow(folder_, rows) + std::ssize(newTokens) - rows);
    }
    const std::string inside = name + "/";
    std::vector<NamedFile> files{
        NamedFile::holding(inside + "config.json", config_.saved(newRows))};
    for (const std::string file : tokenizerFiles) {
        // Each is read now, since the folder may have changed by the time that they are saved.
        if (!texts.contains(file) && has(folder_, file))
            texts[file] = readFile(folder_ / file, mostModelTextBytes);
        if (texts.contains(file))
            files.push_back(NamedFile::holding(inside + file, std::move(texts[file])));
    }
    return files;
}

std::vector<Tensor> ModelFolder::tensorsOf(const lm::Model& model,
                                           std::span<const float> newTokens) const {
    std::vector<Tensor> tensors;
    for (const Stored& stored : storedOf(model)) {
        const nn::Slot& slot = stored.slot;
        Tensor& tensor = tensors.emplace_back(Tensor{stored.name, savedShape(stored)});
        if (stored.bands.empty())
            tensor.parts = {numbersOf(slot, model.weights)};
        for (const auto& [first, count] : stored.bands)
            tensor.blocks.push_back(
                {&model.weights(slot.offset + first), count, slot.columns, slot.rows});
        if (!newTokens.empty() &&
            (slot.name == model.embeddings.name || slot.name == model.head.name)) {
            const std::span<const float> all = tensor.parts[0];
            // The last rows of a padded vocabulary belong to no token, so new tokens go there.
            const std::size_t used = firstSpareRow(folder_, rowsOf(config())) * slot.rows;
            const std::size_t end = used + newTokens.size();
            tensor.shape[0] = static_cast<Count>(std::max(end, all.size())) / slot.rows;
            tensor.parts = {all.first(used), newTokens, all.subspan(std::min(end, all.size()))};
        }
    }
    return tensors;
}

void ModelFolder::readTensors(const TensorFile& file, lm::Model& model,
                              const Workers& workers) const {
    for (const Stored& tensor : storedOf(model))
        readStored(file, tensor.name, tensor, model, workers);
}

} // namespace icl::hub
