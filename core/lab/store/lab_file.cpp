#include "core/lab/store/lab_file.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/lab/store/format_1.h"

#include <array>

namespace icl {
namespace {

constexpr std::string_view openTag = "<icl:lab xmlns:icl=\"urn:icl-lab\">";
constexpr std::string_view closeTag = "</icl:lab>";
constexpr std::array<std::pair<char, std::string_view>, 3> entities{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}}};

} // namespace

bool isFigureFile(std::string_view start) {
    start = start.substr(0, 1024);
    return start.starts_with("%PDF") || start.starts_with("\x89PNG") ||
           (start.find("<svg") != std::string_view::npos && start.find('<') < 4);
}

LabFile LabFile::read(const Path& file) {
    constexpr std::size_t mostFigureBytes = std::size_t{256} << 20U;
    const std::string bytes = readFile(file, mostFigureBytes);
    const std::string name = toText(file.filename());
    // A text that is too long is refused undecoded. No encoding takes over four bytes for one.
    if (!isFigureFile(bytes))
        return parse(bytes.size() > 4 * mostBytes ? bytes : decodeText(bytes, name), file);
    if (const auto carried = extractLabFile(bytes))
        return parse(decodeText(*carried, name), file);
    throw InputError(Text::tr("“%1” carries no parameters. Open a figure as the lab exported it: "
                              "other programs may drop them.")
                         .arg(name));
}

LabFile LabFile::load(const Path& file, const Workers& workers) {
    LabFile lab = read(file);
    const Path folder = std::filesystem::weakly_canonical(file).parent_path();
    lab.findInputsBeside(folder, workers);
    if (lab.isFormat1)
        format1::updateHashes(lab, workers);
    std::string start;
    readBlocks(
        file, [&](std::string_view bytes) { start += bytes; }, 1024);
    if (isFigureFile(start))
        lab.findInputs(folder, workers);
    return lab;
}

void LabFile::pinDefaults(const Keys& keys) {
    for (const std::string& key : keys) {
        const Value value = settings.get(key);
        const std::string text = formatValue(value);
        const Parameter* const list = listSizedBy(key);
        const bool follows = list != nullptr ? !settings.list(list->key).empty()
                                             : parameter(key).derived.has_value();
        if (!follows && !text.empty() && text != "[]")
            settings.set(key, value);
    }
}

std::string LabFile::command() const {
    const auto varies = [&](const std::string& key) { return sweep && sweep->varies(key); };
    std::vector<std::string> words{"icl-lab", sweep ? "sweep" : "run",
                                   sweep ? sweep->experiment : experiment};
    for (const Parameter& row : parameterTable()) {
        Settings without = settings;
        without.unset(row.key);
        // Under a sweep, a default that follows a varied parameter differs from a chosen value.
        const bool isFixed =
            row.tie && row.derived && settings.isSet(row.key) && varies(row.tie->anchor);
        const Parameter* const list = listSizedBy(row.key);
        if ((settings.get(row.key) == without.get(row.key) && !isFixed) || varies(row.key) ||
            (list != nullptr && varies(list->key)))
            continue;
        std::string value = formatValue(settings.get(row.key));
        if (row.kind == Parameter::Kind::List)
            value = value.substr(1, value.size() - 2); // Brackets would need quoting.
        words.push_back(row.key + "=" + value);
    }
    if (sweep) {
        for (const Variation& variation : sweep->variations)
            words.insert(words.end(), {"--vary", variation.toString()});
        words.insert(words.end(), {"--seeds", std::to_string(sweep->seeds), "--out",
                                   "sweep-" + sweep->experiment});
        for (const std::string& field : sweep->fields)
            words.insert(words.end(), {"--plot", field});
        if (const std::optional<Threshold>& threshold = sweep->threshold) {
            words.push_back("--threshold=" + formatReal(threshold->level));
            if (threshold->isBelow)
                words.emplace_back("--below");
        }
    }
    for (std::string& word : words)
        word = shellQuoted(word);
    return join(words, " ");
}

LabFile labFileFor(const Experiment& experiment, const Settings& settings,
                   const ExportOptions& options) {
    LabFile file{.experiment = experiment.name, .page = experiment.page, .exportOptions = options};
    for (const auto& [key, value] : settings.chosen()) {
        if (contains(experiment.parameters, key))
            file.settings.set(key, value);
    }
    file.settings = file.settings.forExperiment(experiment.name);
    // A count may follow from a list that this experiment does not read.
    for (const std::string& key : experiment.parameters) {
        if (const Parameter* const list = listSizedBy(key);
            list != nullptr && !contains(experiment.parameters, list->key))
            file.settings.set(key, settings.get(key));
    }
    file.pinDefaults(experiment.parameters);
    return file;
}

LabFile labFileFor(const Sweep& sweep, const ExportOptions& options) {
    LabFile file = labFileFor(sweep.experiment(), sweep.base(), options);
    file.page = "sweeps";
    file.sweep = sweep.plan();
    for (const Variation& variation : sweep.plan().variations) {
        if (namesInputs(parameter(variation.key)))
            file.settings.unset(variation.key);
    }
    return file;
}

LabFile labFileFor(const Experiment& experiment, const Settings& settings,
                   const ExportOptions& options, const std::optional<Settings>& baseline) {
    LabFile file = labFileFor(experiment, settings, options);
    if (const Settings pinned = labFileFor(experiment, baseline.value_or(settings), {}).settings;
        pinned.fingerprint(experiment.parameters) !=
        file.settings.fingerprint(experiment.parameters))
        file.baseline = pinned;
    return file;
}

LabFile labFileFor(const PanelPage& page) {
    return {.page = "figure", .figure = page};
}

std::string embeddedLabFile(const std::string& toml) {
    std::string element(openTag);
    for (const char letter : toml) {
        std::string_view spelled(&letter, 1);
        for (const auto& [special, entity] : entities)
            spelled = letter == special ? entity : spelled;
        element += spelled;
    }
    return element.append(closeTag);
}

std::optional<std::string> extractLabFile(std::string_view bytes) {
    // An editor may have moved the namespace and escaped the quotes.
    const std::size_t start = bytes.find('>', bytes.find(openTag.substr(0, 8)));
    const std::size_t end = bytes.find(closeTag, start);
    if (end == std::string_view::npos)
        return std::nullopt;
    std::string toml;
    for (std::string_view rest = bytes.substr(start + 1, end - start - 1); !rest.empty();) {
        std::pair<char, std::string_view> found{rest[0], rest.substr(0, 1)};
        for (const auto& entity :
             {entities[0], entities[1], entities[2], {'"', "&quot;"}, {'\n', "&#10;"}}) {
            if (rest.starts_with(entity.second))
                found = entity;
        }
        toml += found.first;
        rest.remove_prefix(found.second.size());
    }
    return toml;
}

} // namespace icl
