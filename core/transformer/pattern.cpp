#include "core/transformer/pattern.h"

#include "core/base/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <cctype>

namespace icl::lm {
namespace {

/// Returns what a backslash and that letter are in PCRE2.
std::optional<std::string> escapeFor(char letter, bool isInClass) {
    // White space is listed, since PCRE2's \s is either ASCII or has U+180E too.
    const std::string space = R"(\t-\r\x{85}\p{Z})";
    if (letter == 's')
        return isInClass ? space : "[" + space + "]";
    if (letter == 'S' && !isInClass)
        return "[^" + space + "]";
    if (letter == 'd' || letter == 'D')
        return letter == 'd' ? R"(\p{Nd})" : R"(\P{Nd})";
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0 &&
        std::string_view("pPrntf").find(letter) == std::string_view::npos)
        return std::nullopt;
    return std::string{'\\', letter};
}

/// Anchors, a class within a class, && and {n,m}+ all mean something else in PCRE2.
std::optional<std::string> forPcre(std::string_view rest) {
    std::string out;
    bool isInClass = false;
    while (!rest.empty()) {
        if (rest[0] == '\\' && rest.size() > 1) {
            const std::optional<std::string> escape = escapeFor(rest[1], isInClass);
            const bool isProperty = rest[1] == 'p' || rest[1] == 'P';
            const std::size_t last = isProperty ? rest.find('}') : 1;
            if (!escape || last == std::string_view::npos)
                return std::nullopt;
            out.append(*escape).append(rest.substr(2, last - 1));
            rest.remove_prefix(last + 1);
            continue;
        }
        if (isInClass ? rest[0] == '[' || rest.starts_with("&&")
                      : rest[0] == '^' || rest[0] == '$' || rest.starts_with("}+") ||
                            rest.starts_with("{,") || rest.starts_with("(?m"))
            return std::nullopt;
        isInClass = isInClass ? rest[0] != ']' : rest[0] == '[';
        out += rest[0];
        rest.remove_prefix(1);
    }
    return out;
}

} // namespace

std::optional<Pattern> Pattern::of(std::string_view expression) {
    const std::optional<std::string> pattern = forPcre(expression);
    if (!pattern)
        return std::nullopt;
    int error = 0;
    PCRE2_SIZE place = 0;
    pcre2_code* const code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern->data()),
                                           pattern->size(), PCRE2_UTF, &error, &place, nullptr);
    if (code == nullptr)
        return std::nullopt;
    return Pattern(std::shared_ptr<pcre2_code>(code, pcre2_code_free));
}

void Pattern::cut(std::string_view text, std::vector<std::string_view>& parts) const {
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(
        pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
    for (std::size_t done = 0; done < text.size();) {
        const int found = pcre2_match(static_cast<const pcre2_code*>(code_.get()),
                                      reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), done,
                                      PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY, match.get(), nullptr);
        if (found == PCRE2_ERROR_NOMATCH)
            return parts.push_back(text.substr(done));
        if (found < 0)
            throw InputError(Text::tr("The tokenizer's pattern cannot cut this text into words. "
                                      "Shorten the text, or choose another model."));
        const PCRE2_SIZE* const ends = pcre2_get_ovector_pointer(match.get());
        if (ends[0] > done)
            parts.push_back(text.substr(done, ends[0] - done));
        parts.push_back(text.substr(ends[0], ends[1] - ends[0]));
        done = ends[1];
    }
}

} // namespace icl::lm
