#include "core/base/strings.h"

#include "core/platform/platform.h"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace icl {
namespace {

template <typename Number>
std::optional<Number> parseWhole(std::string_view text) {
    text = trimmed(text);
    std::string mended;
    if (constexpr std::string_view minus = "−"; text.starts_with(minus))
        text = mended = "-" + std::string(text.substr(minus.size()));
    else if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    if constexpr (std::is_floating_point_v<Number>) {
        return platform::readReal(text);
    } else {
        Number value{};
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, value);
        return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
    }
}

std::size_t editDistance(std::string_view first, std::string_view second) {
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t replaced = diagonal + (letter == second[index - 1] ? 0 : 1);
            diagonal = row[index];
            row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool contains(const Keys& keys, std::string_view key) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

Keys operator+(Keys first, const Keys& second) {
    for (const std::string& key : second) {
        if (!contains(first, key))
            first.push_back(key);
    }
    return first;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto isSpace = [](char letter) {
        return letter == ' ' || (letter >= '\t' && letter <= '\r');
    };
    while (!text.empty()) {
        if (isSpace(text.front()))
            text.remove_prefix(1);
        else if (isSpace(text.back()))
            text.remove_suffix(1);
        else if (text.starts_with(noBreakSpace))
            text.remove_prefix(noBreakSpace.size());
        else if (text.ends_with(noBreakSpace))
            text.remove_suffix(noBreakSpace.size());
        else
            break;
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return lowered;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts)
        joined.append(&part == parts.data() ? "" : separator).append(part);
    return joined;
}

std::optional<double> parseReal(std::string_view text) {
    const auto value = parseWhole<double>(text);
    if (!value || !std::isfinite(*value))
        return std::nullopt;
    return *value + 0.0;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    std::string digits(text);
    std::erase(digits, '_');
    if (const auto exact = parseWhole<std::int64_t>(digits))
        return exact;
    const auto real = parseReal(digits);
    if (real && *real == std::floor(*real) && std::abs(*real) <= 0x1p53)
        return static_cast<std::int64_t>(*real);
    return std::nullopt;
}

std::string formatReal(double value) {
    const bool ordinary = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e15);
    std::array<char, 40> buffer{};
    char* const first = buffer.data();
    return {first,
            std::to_chars(first, first + buffer.size(), value,
                          ordinary ? std::chars_format::fixed : std::chars_format::scientific)
                .ptr};
}

std::vector<std::string> parseItems(std::string_view text, char quote) {
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']'))
        text = trimmed(text.substr(1, text.size() - 2));
    std::vector<std::string> items;
    while (!text.empty()) {
        std::string& item = items.emplace_back();
        // Python puts an item that holds an apostrophe in double quotes.
        const char open = text[0] == '"' ? '"' : quote;
        const bool isQuoted = text[0] == open && text.find(open, 1) != std::string_view::npos;
        std::size_t place = isQuoted ? 1 : 0;
        for (; isQuoted && place < text.size(); ++place) {
            const bool escapes =
                place + 1 < text.size() &&
                (text[place] == '\\' ? text[place + 1] == open || text[place + 1] == '\\'
                                     : text[place] == open && text[place + 1] == open);
            if (text[place] == open && !escapes) {
                ++place;
                break;
            }
            item += text[place += escapes ? 1 : 0];
        }
        const std::size_t end = std::min(text.find(',', place), text.size());
        const std::string_view rest = text.substr(place, end - place);
        if (const std::string_view kept = trimmed(rest); !kept.empty())
            item.append(rest.data(), kept.data() + kept.size());
        text = trimmed(text.substr(std::min(end + 1, text.size())));
    }
    return items;
}

std::string formatItems(const std::vector<std::string>& items) {
    std::vector<std::string> parts;
    for (const std::string& item : items) {
        if (!item.empty() && trimmed(item) == item &&
            item.find_first_of(",\"") == std::string::npos) {
            parts.push_back(item);
            continue;
        }
        std::string& part = parts.emplace_back("\"");
        for (const char letter : item)
            part.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
        part += '"';
    }
    return "[" + join(parts, ",") + "]";
}

bool isUtf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;) {
        if (const utf::code_point point = utf::utf_traits<char>::decode(next, end);
            point == utf::illegal || point == utf::incomplete)
            return false;
    }
    return true;
}

bool isHubName(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    return parts.size() <= 2 && std::all_of(parts.begin(), parts.end(), [](std::string_view part) {
               return !part.empty() && part.size() <= 96 && !part.starts_with('.') &&
                      part.find("--") == std::string_view::npos &&
                      lowercase(part).find_first_not_of(
                          "abcdefghijklmnopqrstuvwxyz0123456789._-") == std::string::npos;
           });
}

Text excerpt(std::string_view text, std::size_t most) {
    std::size_t length = std::min(text.size(), most);
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length;
    std::string shown(text.substr(0, length));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    return Text::verbatim(length < text.size() ? shown + "…" : shown);
}

Text suggestion(std::string_view typed, const std::vector<std::string>& known) {
    const std::string word = lowercase(typed.substr(0, 64));
    const auto cost = [&](const std::string& candidate) {
        const std::string other = lowercase(candidate);
        const bool isPart = word.size() >= 3 && other.find(word) != std::string::npos;
        const std::size_t edits = editDistance(word, other);
        return std::pair(isPart ? std::min<std::size_t>(edits, 2) : edits, edits);
    };
    const auto nearest = std::min_element(
        known.begin(), known.end(),
        [&](const std::string& a, const std::string& b) { return cost(a) < cost(b); });
    if (nearest == known.end())
        return {};
    constexpr std::size_t shortList = 14;
    if (known.size() == 1 || known.size() > shortList)
        return Text::tr("Did you mean “%1”?").arg(*nearest);
    return Text::tr("Did you mean “%1”? The choices are: %2.").arg(*nearest).arg(join(known, ", "));
}

std::string shellQuoted(std::string_view word) {
    constexpr std::string_view safe =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@";
    if (!word.empty() && word.find_first_not_of(safe) == std::string_view::npos)
        return std::string(word);
    return platform::inShellQuotes(word);
}

} // namespace icl
