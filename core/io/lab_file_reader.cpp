#include "core/io/lab_file.h"
#include "core/lab/spelling.h"
#include "core/lab/version.h"

#include <toml++/toml.h>

#include <charconv>
#include <sstream>
#include <utility>

namespace icl {
namespace {

/// An error that already names its line.
struct LocatedError : InputError {
    using InputError::InputError;
};

/// A value as it would be typed on the command line, so that both are checked alike.
std::string asTyped(const toml::node& node) {
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* integer = node.as_integer())
        return std::to_string(integer->get());
    if (const auto* real = node.as_floating_point())
        return formatReal(real->get());
    if (const auto* array = node.as_array()) {
        std::vector<std::string> items;
        for (const toml::node& item : *array)
            items.push_back(asTyped(item));
        return "[" + join(items, ",") + "]";
    }
    std::ostringstream stream;
    stream << toml::node_view<const toml::node>(node);
    return stream.str();
}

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

/// The library limits nested values but not dotted keys, which nest as deeply as they are long.
bool nestsTooDeeply(std::string_view text) {
    constexpr int mostDots = 1000;
    int dots = 0;
    bool inFraction = false;
    for (std::size_t place = 0; place < text.size(); ++place) {
        // A number's own point does not count, but a second one in the same word does.
        const bool afterDigit = place > 0 && text[place - 1] >= '0' && text[place - 1] <= '9';
        if (text[place] == '.' && (std::exchange(inFraction, true) || !afterDigit) &&
            ++dots > mostDots)
            return true;
        inFraction = inFraction && text[place] != ',' && text[place] != '\n';
        dots = text[place] == '\n' ? 0 : dots;
    }
    return false;
}

class Reader {
public:
    explicit Reader(std::string file) : file_(std::move(file)) {}

    LabFile read(const toml::table& root) {
        checkFormat(root);
        const Handlers handlers{
            {"format", [](const toml::node&) {}},
            {"version",
             [&](const toml::node& node) {
                 lab_.otherVersion = asTyped(node) == version() ? "" : asTyped(node);
             }},
            {"experiment", [&](const toml::node& node) { lab_.experiment = asTyped(node); }},
            {"page", [&](const toml::node& node) { lab_.page = asTyped(node); }},
            {"parameters", [&](const toml::node& node) { readParameters(node); }},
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

    [[noreturn]] void refuse(const toml::source_region& where, const Text& why) const {
        throw LocatedError(
            Text::tr("Line %1 of “%2”: %3").arg(where.begin.line).arg(file_).arg(why));
    }

private:
    using Handlers = std::map<std::string, std::function<void(const toml::node&)>>;

    void each(const toml::node& node,
              const std::function<void(const std::string&, const toml::node&)>& visit) const {
        if (!node.is_table())
            refuse(node.source(), Text::tr("A table, under a [heading], must stand here."));
        for (const auto& [key, value] : *node.as_table()) {
            try {
                visit(std::string(key.str()), value);
            } catch (const LocatedError&) {
                throw;
            } catch (const InputError& error) {
                refuse(value.source(), error.message());
            }
        }
    }

    void dispatch(const toml::node& table, const Handlers& handlers) const {
        each(table, [&](const std::string& key, const toml::node& value) {
            if (const auto handler = handlers.find(key); handler != handlers.end())
                return handler->second(value);
            for (const Parameter& row : parameterTable()) {
                if (key == row.key || (key == row.alias && !key.empty()))
                    throw InputError(
                        Text::tr("%1 is a parameter. Move it under [parameters].").arg(key));
            }
            Keys known;
            for (const auto& handler : handlers)
                known.push_back(handler.first);
            throw InputError(
                Text::tr("There is no key “%1”. %2").arg(excerpt(key)).arg(suggestion(key, known)));
        });
    }

    void checkFormat(const toml::table& root) const {
        const toml::node* const format = root.get("format");
        const Count number = format == nullptr ? 0 : parseInteger(asTyped(*format)).value_or(0);
        if (number < 1)
            throw InputError(
                Text::tr("“%1” is not a lab file: its first line must be format = 1.").arg(file_));
        if (number > LabFile::format)
            throw InputError(Text::tr("“%1” has format %2, and this version of the lab reads up to "
                                      "format %3. Update the lab to open it.")
                                 .arg(file_)
                                 .arg(number)
                                 .arg(LabFile::format));
    }

    void readParameters(const toml::node& table) {
        each(table, [&](const std::string& name, const toml::node& value) {
            if (lab_.settings.isSet(parameter(name).key))
                throw InputError(
                    Text::tr("%1 is set twice. Keep one.").arg(parameter(name).name()));
            lab_.settings.set(name, asTyped(value));
        });
    }

    void readSweep(const toml::node& table) {
        SweepPlan& plan = lab_.sweep.emplace();
        const auto vary = [&](const toml::node& node) {
            if (!node.is_array())
                return plan.variations.push_back(Variation::parse(asTyped(node)));
            for (const toml::node& item : *node.as_array())
                plan.variations.push_back(Variation::parse(asTyped(item)));
        };
        dispatch(table,
                 {{"experiment", [&](const toml::node& node) { plan.experiment = asTyped(node); }},
                  {"vary", vary},
                  {"plot", [&](const toml::node& node) { plan.field = asTyped(node); }},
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

    std::string file_;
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
    Reader reader(name);
    LabFile lab;
    try {
        lab = reader.read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        reader.refuse(error.source(),
                      Text::tr("This is not TOML (%1). Write numbers as 0.5, text in straight "
                               "\"quotes\", and paths with / between folders.")
                          .arg(error.description()));
    }
    // Saving resolves links, so ".." must be read from the real folder too.
    const Path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path());
    lab.mapPaths([&](const std::string& path) {
        // A figure that has been moved may have had its input put beside it.
        const Path stated = (folder / toPath(path)).lexically_normal();
        const Path beside = folder / stated.filename();
        std::error_code ignored;
        return toText(!std::filesystem::exists(stated, ignored) &&
                              std::filesystem::exists(beside, ignored)
                          ? beside
                          : stated);
    });
    return lab;
}

} // namespace icl
