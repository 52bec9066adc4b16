#include "core/io/encoding.h"

#include "core/lab/spelling.h"

#include <boost/locale/utf.hpp>

#include <algorithm>

namespace icl {
namespace {

using namespace std::string_view_literals;
namespace utf = boost::locale::utf;

bool isValid(utf::code_point point) {
    return point != utf::illegal && point != utf::incomplete;
}

void appendUtf8(std::string& text, utf::code_point point) {
    utf::utf_traits<char>::encode(isValid(point) ? point : 0xFFFD, std::back_inserter(text));
}

template <typename Unit>
std::string fromWide(std::string_view bytes, bool bigEndian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t index = 0; index < units.size() * sizeof(Unit); ++index) {
        const std::size_t place =
            bigEndian ? sizeof(Unit) - 1 - index % sizeof(Unit) : index % sizeof(Unit);
        units[index / sizeof(Unit)] |= std::uint32_t{static_cast<unsigned char>(bytes[index])}
                                       << (8 * place);
    }
    std::string text;
    for (auto next = units.cbegin(); next != units.cend();)
        appendUtf8(text, utf::utf_traits<Unit>::decode(next, units.cend()));
    return text;
}

std::string fromNarrow(std::string bytes) {
    if (std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; }))
        return bytes;
    constexpr std::u16string_view windows1252 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    text.reserve(bytes.size());
    for (auto next = bytes.cbegin(); next != bytes.cend();) {
        const auto start = next;
        utf::code_point point = utf::utf_traits<char>::decode(next, bytes.cend());
        if (!isValid(point)) {
            next = start + 1;
            point = static_cast<unsigned char>(*start);
            point = point < 0xA0 ? windows1252[point - 0x80] : point;
        }
        appendUtf8(text, point);
    }
    return text;
}

std::string toUtf8(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return fromWide<char32_t>(bytes, bytes[0] == '\0');
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromWide<char16_t>(bytes, bytes[0] == '\xFE');
    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    const std::string_view start = std::string_view(bytes).substr(0, 512);
    if (4 * std::count(start.begin(), start.end(), '\0') > std::ssize(start))
        return fromWide<char16_t>(bytes, start.find('\0') % 2 == 0);
    return fromNarrow(std::move(bytes));
}

} // namespace

std::vector<Text> encodingNotice(std::string_view bytes, const std::string& file) {
    const bool isWide =
        bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || bytes.find('\0') < 4;
    if (isWide || isUtf8(bytes))
        return {};
    return {Text::tr("“%1” is not valid UTF-8, so its stray bytes were read as Windows-1252.")
                .arg(file)};
}

std::string decodeText(std::string bytes, const std::string& file) {
    const bool isArchive = bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B");
    std::string text = isArchive ? std::string() : toUtf8(std::move(bytes));
    // DOS ends a file with Ctrl-Z, and some exporters pad with zeros.
    text.erase(text.find_last_not_of("\0\x1A"sv) + 1);
    if (isArchive || text.find('\0') != std::string::npos)
        throw InputError(Text::tr("“%1” is not a text file. Unpack an archive first, and save a "
                                  "spreadsheet as CSV.")
                             .arg(file));
    while (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);

    std::size_t kept = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (text[place] != '\r') {
            text[kept++] = text[place];
        } else if (text[place + 1] != '\n' && text.compare(place + 1, 2, "\r\n") != 0) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    return text;
}

} // namespace icl
