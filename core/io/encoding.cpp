#include "core/io/encoding.h"

#include "core/lab/spelling.h"

#include <boost/locale/utf.hpp>

#include <algorithm>

namespace icl {
namespace {

using namespace std::string_view_literals;
namespace utf = boost::locale::utf;

/// For a loop over bytes, each of which is too quick for a checkpoint of its own.
class EveryMegabyte {
public:
    explicit EveryMegabyte(const Workers& workers) : workers_(workers) {}
    void operator()() {
        if (++steps_ % (std::size_t{1} << 20U) == 0)
            workers_.checkpoint();
    }

private:
    const Workers& workers_;
    std::size_t steps_ = 0;
};

bool isValid(utf::code_point point) {
    return point != utf::illegal && point != utf::incomplete;
}

void appendUtf8(std::string& text, utf::code_point point) {
    utf::utf_traits<char>::encode(isValid(point) ? point : 0xFFFD, std::back_inserter(text));
}

template <typename Unit>
std::string fromWide(std::string_view bytes, bool bigEndian, EveryMegabyte check) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t index = 0; index < units.size() * sizeof(Unit); ++index, check()) {
        const std::size_t place =
            bigEndian ? sizeof(Unit) - 1 - index % sizeof(Unit) : index % sizeof(Unit);
        units[index / sizeof(Unit)] |= std::uint32_t{static_cast<unsigned char>(bytes[index])}
                                       << (8 * place);
    }
    std::string text;
    for (auto next = units.cbegin(); next != units.cend(); check())
        appendUtf8(text, utf::utf_traits<Unit>::decode(next, units.cend()));
    return text;
}

std::string fromNarrow(std::string bytes, EveryMegabyte check) {
    if (std::all_of(bytes.begin(), bytes.end(), [&](unsigned char byte) {
            check();
            return byte < 0x80;
        }))
        return bytes;
    constexpr std::u16string_view windows1252 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    text.reserve(bytes.size());
    for (auto next = bytes.cbegin(); next != bytes.cend(); check()) {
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

std::string toUtf8(std::string bytes, const EveryMegabyte& check) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return fromWide<char32_t>(bytes, bytes[0] == '\0', check);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromWide<char16_t>(bytes, bytes[0] == '\xFE', check);
    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    const std::string_view start = std::string_view(bytes).substr(0, 512);
    if (4 * std::count(start.begin(), start.end(), '\0') > std::ssize(start))
        return fromWide<char16_t>(bytes, start.find('\0') % 2 == 0, check);
    return fromNarrow(std::move(bytes), check);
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

std::string decodeText(std::string bytes, const std::string& file, const Workers& workers) {
    EveryMegabyte check(workers);
    const bool isArchive = bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B");
    std::string text = isArchive ? std::string() : toUtf8(std::move(bytes), check);
    // DOS ends a file with Ctrl-Z, and some exporters pad with zeros.
    text.erase(text.find_last_not_of("\0\x1A"sv) + 1);
    if (isArchive || text.find('\0') != std::string::npos)
        throw InputError(Text::tr("“%1” is not a text file. Unpack an archive first, and save a "
                                  "spreadsheet as CSV.")
                             .arg(file));

    std::size_t place = 0;
    while (text.compare(place, 3, "\xEF\xBB\xBF") == 0)
        place += 3;
    std::size_t kept = 0;
    for (; place < text.size(); ++place, check()) {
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
