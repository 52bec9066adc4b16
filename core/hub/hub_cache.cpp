#include "core/hub/hub_cache.h"

#include "core/base/strings.h"
#include "core/hub/hub_settings.h"
#include "core/hub/model_folder.h"
#include "core/platform/platform.h"

#include <mutex>
#include <set>

namespace icl::hub {
namespace {

/// The Hub's oldest models had no owner, and people still call them so.
std::string fullName(const std::string& name) {
    if (name == "distilgpt2")
        return "distilbert/" + name;
    const bool isOriginal =
        name == "gpt2" || name == "gpt2-medium" || name == "gpt2-large" || name == "gpt2-xl";
    return isOriginal ? "openai-community/" + name : name;
}

/// Returns the entry that has the model, or else the one to download it into.
CacheEntry entryFor(const std::string& model) {
    const CacheEntry asGiven(model);
    return asGiven.snapshot() ? asGiven : CacheEntry(fullName(model));
}

std::mutex askedMutex;
/// This process has already tried to complete these snapshots.
std::set<Path> askedAbout;

/// Whoever filled a snapshot may have taken only some of the tokenizer's files, and the others can
/// change its tokens. So the Hub is asked once for those of which the cache knows nothing.
bool mayLackFiles(const CacheEntry& entry, const Path& snapshot) {
    const std::string commit = toText(snapshot.filename());
    const auto isUnknown = [&](const char* file) {
        std::error_code ignored;
        return !std::filesystem::exists(snapshot / file, ignored) &&
               !std::filesystem::exists(entry.absenceMark(commit, file), ignored);
    };
    const std::lock_guard lock(askedMutex);
    return offlineVariable().empty() && isBlobName(commit) && !askedAbout.contains(snapshot) &&
           (isUnknown("tokenizer.json") || isUnknown("tokenizer_config.json"));
}

[[maybe_unused]] Path findOrDownload(const std::string& model, const Monitor& monitor) {
    if (const std::optional<Path> folder = localModel(model))
        return *folder;
    if (std::error_code ignored; std::filesystem::exists(toPath(model), ignored))
        throw InputError(Text::tr("“%1” is a file, and a model is a folder. Give the folder, "
                                  "with its weights named model.safetensors.")
                             .arg(model));
    if (!isHubName(model))
        throw InputError(Text::tr("There is no folder “%1”. Give a model's folder, or its name on "
                                  "Hugging Face, such as openai-community/gpt2.")
                             .arg(model));
    const CacheEntry entry = entryFor(model);
    if (const std::optional<Path> files = entry.snapshot()) {
        try {
            download(entry, monitor, toText(files->filename()));
        } catch (const Failure&) {
            // Without the Hub, or in a cache that is only to be read, transformers also goes on.
        }
        const std::lock_guard lock(askedMutex);
        askedAbout.insert(*files);
        return *files;
    }
    if (const std::string variable = offlineVariable(); !variable.empty())
        throw InputError(Text::tr("The model %1 is not in “%2”, and %3 forbids a download. Unset "
                                  "that, or give the model's folder.")
                             .arg(model)
                             .arg(toText(entry.root))
                             .arg(variable));
    if (std::error_code ignored; toText(entry.root).find('$') != std::string::npos &&
                                 !std::filesystem::exists(entry.root, ignored))
        throw InputError(Text::tr("The folder for models, “%1”, names a variable that is not set. "
                                  "Set it, or change HF_HOME or HF_HUB_CACHE.")
                             .arg(toText(entry.root)));
    return download(entry, monitor);
}

} // namespace

CacheEntry::CacheEntry(std::string model) : name(std::move(model)), root(cacheRoot()) {
    std::string own = "models--" + name;
    if (const std::size_t slash = own.find('/'); slash != std::string::npos)
        own.replace(slash, 1, "--");
    folder = root / own;
}

std::optional<Path> CacheEntry::snapshot() const {
    try {
        Path files =
            folder / "snapshots" / toPath(trimmed(readFile(folder / "refs" / "main", 1024)));
        return ModelFolder::isWhole(files) ? std::optional(std::move(files)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Path CacheEntry::absenceMark(const std::string& commit, const std::string& file) const {
    return folder / ".no_exist" / commit / file;
}

std::optional<Path> localModel(const std::string& model) {
    std::error_code ignored;
    Path given = toPath(model);
    if (std::filesystem::is_directory(given, ignored))
        return given;
    if (std::filesystem::exists(given, ignored)) {
        if (!contains({"config.json", "model.safetensors", "model.safetensors.index.json"},
                      toText(given.filename())))
            return std::nullopt;
        return given.has_parent_path() ? given.parent_path() : ".";
    }
    if (!isHubName(model))
        return std::nullopt;
    const CacheEntry entry = entryFor(model);
    const std::optional<Path> files = entry.snapshot();
    return files && !mayLackFiles(entry, *files) ? files : std::nullopt;
}

Path findModel(const std::string& model, const Monitor& monitor) {
    if constexpr (platform::runsRealModels)
        return findOrDownload(model, monitor);
    throw InputError(Text::tr("A new run on a real model needs the desktop version of the lab."));
}

} // namespace icl::hub
