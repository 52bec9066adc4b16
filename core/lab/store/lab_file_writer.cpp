#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/store/lab_file.h"

#include <toml++/toml.h>

#include <sstream>

// The file is laid out here, not by the library, to keep the parameters' order and the shortest
// exact numbers: people read and edit these files.
namespace icl {
namespace {

/// Quotes in ASCII, so that the text also survives in a PNG's Latin-1 chunk.
std::string quote(const std::string& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::none);
    return stream.str();
}

std::string hexColour(std::uint32_t colour) {
    std::string text = "#";
    for (unsigned shift = 24; shift > 0;)
        text += "0123456789abcdef"[(colour >> (shift -= 4)) & 0xFU];
    return text;
}

class Writer {
public:
    void table(const std::string& name) { text += "\n[" + name + "]\n"; }
    void raw(const std::string& key, const std::string& value) {
        text += key + " = " + value + "\n";
    }
    void flag(const std::string& key, bool value) { raw(key, value ? "true" : "false"); }
    void item(const std::string& list) { table("[" + list + "]"); }
    void words(const std::string& key, const std::optional<std::string>& value) {
        if (value)
            raw(key, quote(*value));
    }
    void entry(const std::string& key, const Value& value) {
        const auto* const words = std::get_if<std::string>(&value);
        if (words == nullptr || !words->empty())
            raw(key, words != nullptr ? quote(*words) : formatValue(value));
    }

    std::string text;
};

std::string quotedList(const Keys& texts) {
    Keys quoted(texts.size());
    std::transform(texts.begin(), texts.end(), quoted.begin(), quote);
    return "[" + join(quoted, ", ") + "]";
}

void writeSettings(Writer& out, const Settings& settings, const std::string& prefix = {}) {
    for (const Parameter& row : parameterTable()) {
        const Value value = settings.get(row.key);
        if (value == Value("") &&
            (value != row.fallback || (!prefix.empty() && settings.isSet(row.key))))
            out.raw(prefix + row.key, quote(""));
        else if (settings.isSet(row.key))
            out.entry(prefix + row.key, value);
    }
}

void writeSweep(Writer& out, const SweepPlan& plan) {
    out.entry("experiment", plan.experiment);
    std::vector<std::string> variations;
    for (const Variation& variation : plan.variations)
        variations.push_back(variation.toString());
    out.raw("vary", quotedList(variations));
    out.entry("seeds", plan.seeds);
    if (!plan.fields.empty())
        out.raw("plot", plan.fields.size() == 1 ? quote(plan.fields[0]) : quotedList(plan.fields));
    if (plan.threshold)
        out.entry(plan.threshold->isBelow ? "threshold_below" : "threshold", plan.threshold->level);
}

void writeAxis(Writer& out, const std::string& axis, const AxisEdits& edits) {
    out.words(axis + "_title", edits.title);
    if (edits.low)
        out.entry(axis + "_min", *edits.low);
    if (edits.high)
        out.entry(axis + "_max", *edits.high);
    if (edits.log)
        out.flag(axis + "_log", *edits.log);
}

void writeEdits(Writer& out, const FigureEdits& edits) {
    out.words("title", edits.title);
    out.words("caption", edits.caption);
    out.words("bar_title", edits.barTitle);
    if (!edits.legend)
        out.flag("legend", false);
    writeAxis(out, "x", edits.x);
    writeAxis(out, "y", edits.y);
    std::map<std::string, Keys> lists;
    for (const auto& [id, series] : edits.series) {
        if (series.shown)
            lists[*series.shown ? "show" : "hide"].push_back(id);
        out.words("names." + quote(id), series.name);
        if (series.colour)
            out.entry("colours." + quote(id), hexColour(*series.colour));
        if (series.dash)
            out.entry("dashes." + quote(id), dashNames()[static_cast<std::size_t>(*series.dash)]);
        if (series.marker)
            out.entry("markers." + quote(id),
                      markerNames()[static_cast<std::size_t>(*series.marker)]);
        if (series.thickness)
            out.entry("thickness." + quote(id), *series.thickness);
    }
    for (const auto& [key, ids] : lists)
        out.raw(key, quotedList(ids));
}

void writeSize(Writer& out, const ExportOptions& options) {
    out.entry("width", formatReal(options.width) + "in");
    if (options.height > 0)
        out.entry("height", formatReal(options.height) + "in");
    out.entry("font_size", options.fontSize);
    out.entry("dpi", Count{options.dpi});
    out.flag("title", options.title);
    out.flag("caption", options.caption);
    if (!options.metadata)
        out.flag("metadata", false);
    out.entry("animate", options.animate);
}

void writePanel(Writer& out, const Panel& panel) {
    const PanelSource& source = panel.source;
    out.item("figure.panel");
    out.entry("experiment", source.experiment);
    out.entry("figure", source.figure);
    if (panel.span > 1)
        out.entry("span", Count{panel.span});
    writeEdits(out, panel.edits);
    writeSettings(out, source.settings, "set.");
    if (source.sweep) {
        out.table("figure.panel.sweep");
        writeSweep(out, *source.sweep);
        out.entry("folder", source.sweepFolder);
    }
    for (const PanelRun& run : source.runs) {
        out.item("figure.panel.runs");
        out.words("label", run.label);
        writeSettings(out, run.settings, "set.");
    }
}

void writePage(Writer& out, const PanelPage& page) {
    out.table("figure");
    writeSize(out, page.options);
    out.entry("columns", Count{page.grid.columns});
    out.flag("letters", page.grid.letters);
    out.flag("share", page.grid.shares);
    out.flag("inherit", false); // Each panel has all of its own settings.
    for (const Panel& panel : page.panels)
        writePanel(out, panel);
}

std::string tomlOf(const LabFile& lab) {
    Writer out;
    out.entry("format", LabFile::format);
    out.entry("version", lab.otherVersion.empty() ? version() : lab.otherVersion);
    out.entry("experiment", lab.experiment);
    out.entry("page", lab.page);
    out.table("parameters");
    writeSettings(out, lab.settings);
    if (lab.baseline) {
        out.table("baseline");
        writeSettings(out, *lab.baseline);
    }
    if (lab.sweep) {
        out.table("sweep");
        writeSweep(out, *lab.sweep);
    }
    out.table("export");
    writeSize(out, lab.exportOptions);
    for (const auto& [key, edits] : lab.exportOptions.figures) {
        out.table("export.figures." + quote(key));
        writeEdits(out, edits);
    }
    if (lab.figure != PanelPage())
        writePage(out, lab.figure);
    if (!lab.hashes.empty())
        out.table("sha256");
    for (const auto& [path, hash] : lab.hashes)
        out.entry(quote(path), hash);
    return out.text;
}

} // namespace

std::string LabFile::toToml(const Path& folder) const {
    const auto relativeTo = [&](const std::string& path) {
        const Path whole = std::filesystem::absolute(toPath(path));
        std::error_code error;
        const Path relative =
            std::filesystem::proximate(whole, std::filesystem::absolute(folder / "."), error);
        // A path that cannot be followed, such as one too long, must not keep the rest unsaved.
        return toText(error ? whole : relative);
    };
    LabFile moved = *this;
    moved.mapPaths([&](const Input& input) { return relativeTo(input.item); });
    for (Panel& panel : moved.figure.panels) {
        if (std::string& runs = panel.source.sweepFolder; !runs.empty())
            runs = relativeTo(runs);
    }
    return tomlOf(moved);
}

std::string LabFile::toPublicToml() const {
    return tomlOf(withoutFolders());
}

} // namespace icl
