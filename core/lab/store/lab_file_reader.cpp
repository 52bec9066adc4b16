#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/store/format_1.h"
#include "core/lab/store/lab_file.h"
#include "core/lab/store/toml_reader.h"

#include <charconv>
#include <utility>

namespace icl {
namespace {

bool asFlag(const std::string& key, const toml::node& node) {
    const std::string text = lowercase(asTyped(node));
    if (text != "true" && text != "false")
        throw InputError(
            Text::tr("%1 must be true or false, not “%2”.").arg(key).arg(excerpt(text)));
    return text == "true";
}

std::uint32_t asColour(const toml::node& node) {
    const std::string text = asTyped(node);
    std::uint32_t colour = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + 7, colour, 16).ptr != text.data() + 7)
        throw InputError(Text::tr("A colour is written as #rrggbb, not “%1”.").arg(excerpt(text)));
    return colour;
}

class LabReader : public TomlReader {
public:
    using TomlReader::TomlReader;

    LabFile read(const toml::table& root) {
        const Count stated = formatOf(root, LabFile::format);
        lab_.isFormat1 = stated == 1;
        if (stated < 1)
            throw InputError(
                Text::tr("“%1” is not a lab file: its first line must be format = 2.").arg(file()));
        const Handlers handlers{
            {"format", [](const toml::node&) {}},
            {"version",
             [&](const toml::node& node) {
                 lab_.otherVersion = asTyped(node) == version() ? "" : asTyped(node);
             }},
            {"experiment", [&](const toml::node& node) { lab_.experiment = asTyped(node); }},
            {"page", [&](const toml::node& node) { lab_.page = asTyped(node); }},
            {"parameters", [&](const toml::node& node) { lab_.settings = settings(node); }},
            {"sweep", [&](const toml::node& node) { readSweep(node); }},
            {"export", [&](const toml::node& node) { readExport(node); }},
            {"sha256", [&](const toml::node& node) {
                 each(node, [&](const std::string& path, const toml::node& hash) {
                     lab_.hashes[path] = asTyped(hash);
                 });
             }}};
        dispatch(root, handlers);
        if (lab_.sweep && lab_.sweep->experiment.empty())
            lab_.sweep->experiment = lab_.experiment;
        return lab_;
    }

private:
    void dispatch(const toml::node& table, const Handlers& handlers) const {
        TomlReader::dispatch(table, handlers,
                             Text::tr("%1 is a parameter. Move it under [parameters]."));
    }

    void readSweep(const toml::node& table) {
        SweepPlan& plan = lab_.sweep.emplace();
        const auto vary = [&](const toml::node& node) {
            if (!node.is_array())
                return plan.variations.push_back(Variation::parse(asTyped(node)));
            // The window saves a plan that is too large to run, so only one far past that is
            // refused.
            constexpr double mostValues = 4 * Sweep::mostRuns;
            double values = 0;
            double points = 1;
            for (const toml::node& item : *node.as_array()) {
                const auto count = static_cast<double>(
                    plan.variations.emplace_back(Variation::parse(asTyped(item))).values.size());
                points *= count;
                if ((values += count) > mostValues)
                    Sweep::checkRuns(std::max(points, values));
            }
        };
        dispatch(table,
                 {{"experiment", [&](const toml::node& node) { plan.experiment = asTyped(node); }},
                  {"vary", vary},
                  {"plot",
                   [&](const toml::node& node) {
                       plan.fields = Keys() + textsOf(node);
                       std::erase(plan.fields, "");
                   }},
                  {"seeds", [&](const toml::node& node) {
                       plan.seeds = static_cast<Count>(parseWithin(
                           "seeds", asTyped(node), {1, Sweep::mostRuns}, Parameter::Kind::Integer));
                   }}});
    }

    void readFigure(const toml::node& table, FigureEdits& edits) const {
        Handlers handlers{{"colours", [&](const toml::node& node) {
                               each(node, [&](const std::string& series, const toml::node& colour) {
                                   edits.colours[series] = asColour(colour);
                               });
                           }}};
        const auto addAxis = [&](const std::string& name, AxisEdits* axis) {
            static constexpr Range any{-1e100, 1e100};
            handlers[name + "_title"] = [=](const toml::node& node) {
                axis->title = asTyped(node);
            };
            handlers[name + "_min"] = [=](const toml::node& node) {
                axis->low = parseWithin(name + "_min", asTyped(node), any);
            };
            handlers[name + "_max"] = [=](const toml::node& node) {
                axis->high = parseWithin(name + "_max", asTyped(node), any);
            };
            handlers[name + "_log"] = [=](const toml::node& node) {
                axis->log = asFlag(name + "_log", node);
            };
        };
        addAxis("x", &edits.x);
        addAxis("y", &edits.y);
        dispatch(table, handlers);
    }

    void readExport(const toml::node& table) {
        ExportOptions& options = lab_.exportOptions;
        dispatch(
            table,
            {{"width",
              [&](const toml::node& node) { options.width = parseLength("width", asTyped(node)); }},
             {"height",
              [&](const toml::node& node) {
                  options.height = parseLength("height", asTyped(node));
              }},
             {"font_size",
              [&](const toml::node& node) {
                  options.fontSize =
                      parseWithin("font_size", asTyped(node), ExportOptions::fontRange);
              }},
             {"dpi",
              [&](const toml::node& node) {
                  options.dpi = static_cast<int>(parseWithin(
                      "dpi", asTyped(node), ExportOptions::dpiRange, Parameter::Kind::Integer));
              }},
             {"title", [&](const toml::node& node) { options.title = asFlag("title", node); }},
             {"caption",
              [&](const toml::node& node) { options.caption = asFlag("caption", node); }},
             {"figures", [&](const toml::node& node) {
                  each(node, [&](const std::string& key, const toml::node& edits) {
                      readFigure(edits, options.figures[key]);
                  });
              }}});
    }

    LabFile lab_;
};

} // namespace

LabFile LabFile::parse(const std::string& text, const Path& file) {
    const std::string name = toText(file.filename());
    if (text.size() > mostBytes || nestsTooDeeply(text))
        throw InputError(
            Text::tr("“%1” is not a lab file: it is longer than %2, or nests too deeply.")
                .arg(name)
                .arg(Text::bytes(mostBytes)));
    LabReader reader(name);
    LabFile lab = reader.read(reader.parse(text));
    // Saving resolves links, so ".." must be read from the real folder too.
    const Path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path());
    lab.mapPaths(
        [&](const Input& input) {
            return toText((folder / toPath(input.item)).lexically_normal());
        },
        folder);
    if (lab.isFormat1)
        format1::keepDefaults(lab);
    return lab;
}

} // namespace icl
