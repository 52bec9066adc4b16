#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/animation.h"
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

template <typename Kind>
Kind asOneOf(const Keys& names, const toml::node& node) {
    const std::string text = lowercase(asTyped(node));
    const auto found = std::find(names.begin(), names.end(), text);
    if (found == names.end())
        throw InputError(
            Text::tr("There is no style “%1”. %2").arg(excerpt(text)).arg(suggestion(text, names)));
    return static_cast<Kind>(found - names.begin());
}

int asWhole(const std::string& key, const toml::node& node, const Range& range) {
    return static_cast<int>(parseWithin(key, asTyped(node), range, Parameter::Kind::Integer));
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
            {"sweep",
             [&](const toml::node& node) { dispatch(node, sweepHandlers(lab_.sweep.emplace())); }},
            {"export", [&](const toml::node& node) { readExport(node); }},
            {"baseline", [&](const toml::node& node) { lab_.baseline = settings(node); }},
            {"figure", [&](const toml::node& node) { readPage(node); }},
            {"sha256", [&](const toml::node& node) {
                 each(node, [&](const std::string& path, const toml::node& hash) {
                     lab_.hashes[path] = asTyped(hash);
                 });
             }}};
        dispatch(root, handlers);
        if (lab_.sweep && lab_.sweep->experiment.empty())
            lab_.sweep->experiment = lab_.experiment;
        for (Panel& panel : lab_.figure.panels) {
            PanelSource& source = panel.source;
            if (inherits_)
                source.settings = lab_.settings.overlaid(source.settings);
            if (source.experiment.empty())
                source.experiment = source.sweep && !source.sweep->experiment.empty()
                                        ? source.sweep->experiment
                                        : lab_.experiment;
            if (source.sweep)
                source.sweep->experiment = source.experiment;
        }
        return lab_;
    }

private:
    void dispatch(const toml::node& table, const Handlers& handlers) const {
        TomlReader::dispatch(table, handlers,
                             Text::tr("%1 is a parameter. Move it under [parameters]."));
    }

    static Handlers sweepHandlers(SweepPlan& plan) {
        const auto vary = [&](const toml::node& node) {
            if (!node.is_array())
                return plan.vary(asTyped(node));
            for (const toml::node& item : *node.as_array())
                plan.vary(asTyped(item));
        };
        const auto threshold = [&plan](bool isBelow) {
            return [&plan, isBelow](const toml::node& node) {
                if (plan.threshold)
                    throw InputError(Text::tr("%1 is set twice. Keep one.").arg("threshold"));
                plan.threshold = Threshold::parse(asTyped(node), isBelow);
            };
        };
        return {{"experiment", [&](const toml::node& node) { plan.experiment = asTyped(node); }},
                {"vary", vary},
                {"plot",
                 [&](const toml::node& node) {
                     plan.fields = Keys() + textsOf(node);
                     std::erase(plan.fields, "");
                 }},
                {"threshold", threshold(false)},
                {"threshold_below", threshold(true)},
                {"seeds", [&](const toml::node& node) {
                     plan.seeds = asWhole("seeds", node, {1, Sweep::mostRuns});
                 }}};
    }

    Handlers editHandlers(FigureEdits& edits) const {
        const auto bySeries = [&](const std::function<void(SeriesEdits&, const toml::node&)>& set) {
            return [this, &edits, set](const toml::node& table) {
                each(table, [&](const std::string& id, const toml::node& node) {
                    set(edits.series[id], node);
                });
            };
        };
        const auto showing = [&](bool shown) {
            return [&edits, shown](const toml::node& node) {
                for (const std::string& id : textsOf(node))
                    edits.series[id].shown = shown;
            };
        };
        using Node = const toml::node&;
        Handlers handlers{
            {"title", [&](Node node) { edits.title = asTyped(node); }},
            {"caption", [&](Node node) { edits.caption = asTyped(node); }},
            {"bar_title", [&](Node node) { edits.barTitle = asTyped(node); }},
            {"legend", [&](Node node) { edits.legend = asFlag("legend", node); }},
            {"hide", showing(false)},
            {"show", showing(true)},
            {"names", bySeries([](SeriesEdits& one, Node node) { one.name = asTyped(node); })},
            {"colours", bySeries([](SeriesEdits& one, Node node) { one.colour = asColour(node); })},
            {"dashes", bySeries([](SeriesEdits& one, Node node) {
                 one.dash = asOneOf<Dash>(dashNames(), node);
             })},
            {"markers", bySeries([](SeriesEdits& one, Node node) {
                 one.marker = asOneOf<Marker>(markerNames(), node);
             })},
            {"thickness", bySeries([](SeriesEdits& one, Node node) {
                 one.thickness =
                     parseWithin("thickness", asTyped(node), ExportOptions::thicknessRange);
             })}};
        const auto addAxis = [&](const std::string& name, AxisEdits* axis) {
            handlers[name + "_title"] = [=](Node node) { axis->title = asTyped(node); };
            handlers[name + "_min"] = [=](Node node) {
                axis->low = parseWithin(name + "_min", asTyped(node), anyNumber);
            };
            handlers[name + "_max"] = [=](Node node) {
                axis->high = parseWithin(name + "_max", asTyped(node), anyNumber);
            };
            handlers[name + "_log"] = [=](Node node) { axis->log = asFlag(name + "_log", node); };
        };
        addAxis("x", &edits.x);
        addAxis("y", &edits.y);
        return handlers;
    }

    static Handlers sizeHandlers(ExportOptions& options) {
        using Node = const toml::node&;
        return {
            {"width", [&](Node node) { options.width = parseLength("width", asTyped(node)); }},
            {"height", [&](Node node) { options.height = parseLength("height", asTyped(node)); }},
            {"font_size",
             [&](Node node) {
                 options.fontSize =
                     parseWithin("font_size", asTyped(node), ExportOptions::fontRange);
             }},
            {"dpi",
             [&](Node node) { options.dpi = asWhole("dpi", node, ExportOptions::dpiRange); }},
            {"title", [&](Node node) { options.title = asFlag("title", node); }},
            {"caption", [&](Node node) { options.caption = asFlag("caption", node); }},
            {"metadata", [&](Node node) { options.metadata = asFlag("metadata", node); }},
            {"animate", [&](Node node) { options.animate = checkedAnimation(asTyped(node)); }}};
    }

    void readExport(const toml::node& table) {
        Handlers handlers = sizeHandlers(lab_.exportOptions);
        handlers["figures"] = [&](const toml::node& node) {
            each(node, [&](const std::string& key, const toml::node& edits) {
                dispatch(edits, editHandlers(lab_.exportOptions.figures[key]));
            });
        };
        dispatch(table, handlers);
    }

    /// Reads each table of an array into a new item.
    template <typename Item>
    void readList(const toml::node& list, std::vector<Item>& items, Count most, const Text& tooMany,
                  Handlers (LabReader::*handlersOf)(Item&) const) const {
        if (!list.is_array())
            throw InputError(Text::tr("A list of tables must stand here, as under a [[heading]] in "
                                      "two pairs of brackets."));
        if (std::ssize(*list.as_array()) > most)
            throw InputError(tooMany.arg(most));
        for (const toml::node& table : *list.as_array())
            TomlReader::dispatch(table, (this->*handlersOf)(items.emplace_back()), strayInPanel());
    }

    static Text strayInPanel() { return Text::tr("%1 is a parameter. Write set = { %1 = … }."); }

    Handlers runHandlers(PanelRun& run) const {
        return {{"label", [&](const toml::node& node) { run.label = asTyped(node); }},
                {"set", [&](const toml::node& node) { run.settings = settings(node); }}};
    }

    Handlers panelHandlers(Panel& panel) const {
        using Node = const toml::node&;
        PanelSource& source = panel.source;
        Handlers handlers = editHandlers(panel.edits);
        handlers.insert(
            {{"experiment", [&](Node node) { source.experiment = asTyped(node); }},
             {"figure", [&](Node node) { source.figure = asTyped(node); }},
             {"span",
              [&](Node node) {
                  panel.span = asWhole("span", node, {1, PanelPage::mostColumns});
              }},
             {"set", [&](Node node) { source.settings = settings(node); }},
             {"runs",
              [&](Node node) {
                  readList(node, source.runs, PanelPage::mostRuns,
                           Text::tr("A panel holds at most %1 runs."), &LabReader::runHandlers);
              }},
             {"sweep", [&](Node table) {
                  Handlers own = sweepHandlers(source.sweep.emplace());
                  own["folder"] = [&](Node node) { source.sweepFolder = asTyped(node); };
                  dispatch(table, own);
              }}});
        return handlers;
    }

    void readPage(const toml::node& table) {
        using Node = const toml::node&;
        PanelPage& page = lab_.figure;
        Handlers handlers = sizeHandlers(page.options);
        handlers.insert(
            {{"columns",
              [&](Node node) {
                  page.grid.columns = asWhole("columns", node, {1, PanelPage::mostColumns});
              }},
             {"letters", [&](Node node) { page.grid.letters = asFlag("letters", node); }},
             {"share", [&](Node node) { page.grid.shares = asFlag("share", node); }},
             {"inherit", [&](Node node) { inherits_ = asFlag("inherit", node); }},
             {"panel", [&](Node node) {
                  readList(node, page.panels, PanelPage::mostPanels,
                           Text::tr("A figure holds at most %1 panels."),
                           &LabReader::panelHandlers);
              }}});
        dispatch(table, handlers);
    }

    static constexpr Range anyNumber{-1e100, 1e100};
    bool inherits_ = true; ///< The panels start from the file's own parameters.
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
    for (Panel& panel : lab.figure.panels) {
        if (std::string& runs = panel.source.sweepFolder; !runs.empty())
            runs = toText((folder / toPath(runs)).lexically_normal());
    }
    if (lab.isFormat1)
        format1::keepDefaults(lab);
    return lab;
}

} // namespace icl
