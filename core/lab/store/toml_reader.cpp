#include "core/lab/store/toml_reader.h"

#include "core/base/strings.h"

#include <sstream>
#include <utility>

namespace icl {
namespace {

/// An error that already names its line.
struct LocatedError : InputError {
    using InputError::InputError;
};

/// Returns the last quote of the string that opens at `place`, or else a place at the text's end.
std::size_t closingQuote(std::string_view text, std::size_t place) {
    const char quote = text[place];
    const std::string triple(3, quote);
    const std::string_view closer =
        std::string_view(triple).substr(text.substr(place).starts_with(triple) ? 0 : 2);
    for (place += closer.size(); place < text.size() && !text.substr(place).starts_with(closer);
         ++place)
        place += quote == '"' && text[place] == '\\' ? 1 : 0;
    // A long string may end in quotes of its own.
    return closer.size() == 1 ? place
                              : std::min(text.find_first_not_of(quote, place), text.size()) - 1;
}

} // namespace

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
        // A list of numbers may be written with quotes, and a list of texts may hold commas.
        return array->is_homogeneous(toml::node_type::string) ? formatItems(items)
                                                              : "[" + join(items, ",") + "]";
    }
    std::ostringstream stream;
    stream << toml::node_view<const toml::node>(node);
    return stream.str();
}

Keys textsOf(const toml::node& node) {
    if (!node.is_array())
        return {asTyped(node)};
    Keys texts;
    for (const toml::node& item : *node.as_array())
        texts.push_back(asTyped(item));
    return texts;
}

bool nestsTooDeeply(std::string_view text) {
    constexpr std::size_t deepest = 1000;
    std::size_t depth = 0;
    std::vector<std::size_t> atBrackets;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char letter = text[place];
        if (letter == '"' || letter == '\'') {
            place = closingQuote(text, place);
        } else if (letter == '#') {
            place = std::min(text.find('\n', place), text.size()) - 1;
        } else if (letter == '.') {
            ++depth;
        } else if (letter == '[' || letter == '{') {
            atBrackets.push_back(++depth);
        } else if (letter == ',' || (letter == '\n' && atBrackets.empty())) {
            depth = atBrackets.empty() ? 0 : atBrackets.back();
        } else if ((letter == ']' || letter == '}') && !atBrackets.empty()) {
            atBrackets.pop_back();
        }
        if (depth > deepest)
            return true;
    }
    return false;
}

toml::table TomlReader::parse(const std::string& text) const {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        if (error.description().find("escape sequence") != std::string_view::npos)
            refuse(error.source(),
                   Text::tr("This is not TOML (%1). Put a text with a backslash in 'single "
                            "quotes', and write paths with / between folders.")
                       .arg(error.description()));
        refuse(error.source(), Text::tr("This is not TOML (%1). Write numbers as 0.5, text in "
                                        "straight \"quotes\", and paths with / between folders. "
                                        "Inside a text, use “curly” quotes.")
                                   .arg(error.description()));
    }
}

std::int64_t TomlReader::formatOf(const toml::table& root, std::int64_t newest) const {
    const toml::node* const format = root.get("format");
    const std::int64_t number = format == nullptr ? 0 : parseInteger(asTyped(*format)).value_or(0);
    if (number > newest)
        throw InputError(Text::tr("“%1” has format %2, and this version of the lab reads up to "
                                  "format %3. Update the lab to open it.")
                             .arg(file_)
                             .arg(number)
                             .arg(newest));
    return number;
}

void TomlReader::each(
    const toml::node& table,
    const std::function<void(const std::string&, const toml::node&)>& visit) const {
    if (!table.is_table())
        refuse(table.source(), Text::tr("A table, under a [heading], must stand here."));
    for (const auto& [key, value] : *table.as_table()) {
        try {
            visit(std::string(key.str()), value);
        } catch (const LocatedError&) {
            throw;
        } catch (const InputError& error) {
            refuse(value.source(), error.message());
        }
    }
}

void TomlReader::dispatch(const toml::node& table, const Handlers& handlers,
                          const Text& strayParameter) const {
    each(table, [&](const std::string& key, const toml::node& value) {
        if (const auto handler = handlers.find(key); handler != handlers.end())
            return handler->second(value);
        for (const Parameter& row : parameterTable()) {
            if (key == row.key || (key == row.alias && !key.empty()))
                throw InputError(strayParameter.arg(key));
        }
        Keys known;
        for (const auto& handler : handlers)
            known.push_back(handler.first);
        throw InputError(
            Text::tr("There is no key “%1”. %2").arg(excerpt(key)).arg(suggestion(key, known)));
    });
}

Settings TomlReader::settings(const toml::node& table) const {
    Settings read;
    each(table, [&](const std::string& name, const toml::node& value) {
        if (read.isSet(parameter(name).key))
            throw InputError(Text::tr("%1 is set twice. Keep one.").arg(parameter(name).name()));
        read.set(name, asTyped(value));
    });
    return read;
}

void TomlReader::refuse(const toml::source_region& where, const Text& why) const {
    throw LocatedError(Text::tr("Line %1 of “%2”: %3").arg(where.begin.line).arg(file_).arg(why));
}

} // namespace icl
