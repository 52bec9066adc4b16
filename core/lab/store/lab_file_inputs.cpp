#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/store/lab_file.h"

namespace icl {
namespace {

using Replacer = std::function<std::string(const Input&)>;

void mapSetInputs(Settings& settings, const Replacer& replace) {
    for (const Parameter& row : parameterTable()) {
        if (namesInputs(row) && settings.isSet(row.key))
            settings.set(row.key, mapInputs(row, settings.text(row.key), replace));
    }
}

void mapVariedInputs(std::optional<SweepPlan>& plan, const Replacer& replace) {
    for (std::size_t axis = 0; plan && axis < plan->variations.size(); ++axis) {
        Variation& variation = plan->variations[axis];
        const Parameter& row = parameter(variation.key);
        if (!namesInputs(row))
            continue;
        Keys texts;
        for (Value& value : variation.values)
            value = texts.emplace_back(mapInputs(row, std::get<std::string>(value), replace));
        variation.text = join(texts, ",");
    }
}

void mapAnimatedInputs(ExportOptions& options, const Replacer& replace) {
    if (options.animate.find('=') == std::string::npos)
        return;
    std::optional<SweepPlan> plan = SweepPlan{.variations = {Variation::parse(options.animate)}};
    mapVariedInputs(plan, replace);
    options.animate = plan->variations[0].toString();
}

/// Replaces each item of each parameter that names inputs, wherever the file sets or varies it.
void mapAllInputs(LabFile& lab, const Replacer& replace) {
    mapSetInputs(lab.settings, replace);
    mapVariedInputs(lab.sweep, replace);
    mapAnimatedInputs(lab.exportOptions, replace);
    if (lab.baseline)
        mapSetInputs(*lab.baseline, replace);
    mapAnimatedInputs(lab.figure.options, replace);
    for (Panel& panel : lab.figure.panels) {
        mapSetInputs(panel.source.settings, replace);
        mapVariedInputs(panel.source.sweep, replace);
        for (PanelRun& run : panel.source.runs)
            mapSetInputs(run.settings, replace);
    }
}

std::string ownName(const std::string& path) {
    std::error_code ignored;
    const Path whole = std::filesystem::absolute(toPath(path), ignored).lexically_normal();
    return toText((whole.has_filename() ? whole : whole.parent_path()).filename());
}

bool isPresent(const Path& path) {
    std::error_code ignored;
    return !path.empty() && std::filesystem::exists(path, ignored);
}

/// Returns the inputs that the lab files in a folder name, by their hashes.
std::map<std::string, Path> inputsKnownIn(const Path& folder) {
    std::map<std::string, Path> known;
    for (const char* name : {"lab.toml", "sweep.toml"}) {
        try {
            const Path file = folder / name;
            for (const auto& [path, hash] :
                 LabFile::parse(readFile(file, LabFile::mostBytes), file).hashes)
                known[hash] = toPath(path);
        } catch (const InputError&) {
            // There are other places to look.
        }
    }
    return known;
}

} // namespace

std::vector<Input> LabFile::inputs() const {
    std::vector<Input> found;
    LabFile copy = *this;
    mapAllInputs(copy, [&](const Input& input) { return found.emplace_back(input).item; });
    return found;
}

std::vector<Input> LabFile::missingInputs() const {
    std::vector<Input> missing = inputs();
    std::erase_if(missing, [](const Input& input) {
        return !input.isPath() || isPresent(toPath(input.item));
    });
    return missing;
}

void LabFile::replaceInput(const std::string& old, const std::string& path) {
    mapPaths([&](const Input& input) { return input.item == old ? path : input.item; });
}

void LabFile::recordInputs(const Workers& workers) {
    hashes = hashInputs(inputs(), workers);
}

std::vector<Text> LabFile::cautions(const Workers& workers) const {
    std::vector<Text> notices;
    if (!otherVersion.empty())
        notices.push_back(Text::tr("This was saved by version %1 of the lab, and this is %2, so "
                                   "sampled numbers may differ.")
                              .arg(excerpt(otherVersion))
                              .arg(version()));
    InputHashes unseen = hashes;
    for (const Input& input : inputs()) {
        const auto recorded = unseen.extract(input.item);
        if (recorded && input.hash(workers).value_or(recorded.mapped()) != recorded.mapped())
            notices.push_back(
                Text::tr("“%1” has changed since this was saved, so the result may differ.")
                    .arg(input.item));
    }
    return notices;
}

void LabFile::mapPaths(const std::function<std::string(const Input&)>& move, const Path& base) {
    InputHashes movedHashes;
    mapAllInputs(*this, [&](const Input& input) {
        Input moved = input;
        if (input.isPath(base)) {
            moved.item = move(input);
            moved.item.insert(0, moved.looksLikeName() ? "./" : "");
        }
        if (const auto hash = hashes.find(input.item); hash != hashes.end())
            movedHashes[moved.item] = hash->second;
        return moved.item;
    });
    hashes = std::move(movedHashes);
}

LabFile LabFile::withoutFolders() const {
    LabFile lab = *this;
    for (Panel& panel : lab.figure.panels)
        panel.source.sweepFolder.clear();
    Keys paths;
    Keys names;
    lab.mapPaths([&](const Input& input) {
        const auto known = std::find(paths.begin(), paths.end(), input.item);
        if (known != paths.end())
            return names[known - paths.begin()];
        // Two files of one name must not look alike.
        std::string name = ownName(input.item);
        const std::string ending = name.ends_with(input.extension()) ? input.extension() : "";
        const std::string stem = name.substr(0, name.size() - ending.size());
        for (int copy = 2; contains(names, name); ++copy)
            (name = stem).append(" (").append(std::to_string(copy)).append(")").append(ending);
        paths.push_back(input.item);
        return names.emplace_back(name);
    });
    return lab;
}

void LabFile::findInputsBeside(const Path& folder, const Workers& workers) {
    mapPaths([&](const Input& input) {
        const Path beside = folder / toPath(input.item).filename();
        if (isPresent(toPath(input.item)) || !isPresent(beside))
            return input.item;
        // A mere namesake may be one of the lab's own tables, but those are never folders.
        const auto hash = hashes.find(input.item);
        const bool isSame = hash == hashes.end() || std::filesystem::is_directory(beside) ||
                            Input{input.row, toText(beside)}.hash(workers) == hash->second;
        return isSame ? toText(beside) : input.item;
    });
}

void LabFile::findInputs(const Path& folder, const Workers& workers) {
    const InputHashes recorded = hashes;
    std::optional<std::map<std::string, Path>> known;
    mapPaths([&](const Input& input) {
        const auto hash = recorded.find(input.item);
        if (hash == recorded.end() || input.hash(workers) == hash->second)
            return input.item;
        if (!known)
            known = inputsKnownIn(folder);
        const Path name = toPath(input.item).filename();
        // Only format 1 said where its input lay. A mere namesake may be the figure's own table.
        const std::vector<Path> former{isFormat1 ? toPath(input.item) : Path(),
                                       (*known)[hash->second], lastPlaceOf(hash->second)};
        std::vector<Path> places = former;
        places.insert(places.end(), {folder.parent_path() / name, std::filesystem::absolute(name)});
        for (const Path& place : places) {
            if (isPresent(place) && Input{input.row, toText(place)}.hash(workers) == hash->second)
                return toText(place);
        }
        // Where it used to lie there may be a changed one, of which `cautions` tells.
        const auto changed = std::find_if(former.begin(), former.end(), isPresent);
        if (changed != former.end())
            return toText(*changed);
        return isPresent(toPath(input.item)) ? toText(folder / "not found" / name) : input.item;
    });
}

} // namespace icl
