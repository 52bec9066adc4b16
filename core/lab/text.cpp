#include "core/lab/text.h"

#include "core/lab/markup.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace icl {
namespace {

std::string print(double value, std::chars_format format, int precision) {
    std::array<char, 400> buffer{};
    char* const first = buffer.data();
    return {first, std::to_chars(first, first + buffer.size(), value, format, precision).ptr};
}

/// Groups the thousands, and uses a true minus sign.
std::string typeset(std::string digits) {
    const bool negative = digits.front() == '-';
    if (negative)
        digits.erase(0, 1);
    for (std::size_t place = std::min(digits.find('.'), digits.size()); place > 3;)
        digits.insert(place -= 3, ",");
    return negative && digits.find_first_not_of("0.") != std::string::npos ? "−" + digits : digits;
}

std::string withoutTrailingZeros(std::string digits) {
    if (digits.find('.') != std::string::npos) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.back() == '.')
            digits.pop_back();
    }
    return digits;
}

} // namespace

Text Text::tr(const char* source) {
    Text text = formula(source);
    text.kind_ = Kind::Translatable;
    return text;
}

Text Text::formula(std::string markup) {
    Text text;
    text.source_ = std::move(markup);
    return text;
}

Text Text::verbatim(std::string_view text) {
    return formula(markup::escape(text));
}

Text Text::joined(const std::vector<Text>& parts, std::string_view separator) {
    if (parts.empty())
        return {};
    Text text = verbatim(separator);
    text.kind_ = Kind::Joined;
    text.arguments_ = parts;
    return text;
}

Text Text::count(std::int64_t value) {
    return formula(typeset(std::to_string(value)));
}

Text Text::number(double value, int digits) {
    if (!std::isfinite(value))
        return formula("–");
    const std::string scientific = print(value, std::chars_format::scientific, digits - 1);
    const std::size_t mark = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(mark + 1));
    if (exponent >= -4 && exponent < 9) {
        const int decimals = std::max(0, digits - 1 - exponent);
        return formula(
            typeset(withoutTrailingZeros(print(value, std::chars_format::fixed, decimals))));
    }
    const std::string mantissa = typeset(withoutTrailingZeros(scientific.substr(0, mark)));
    return formula((mantissa == "1" ? "" : mantissa + "×") + "$10^{" +
                   typeset(std::to_string(exponent)) + "}$");
}

Text Text::fixed(double value, int decimals) {
    if (!std::isfinite(value))
        return number(value);
    return formula(typeset(print(value, std::chars_format::fixed, decimals)));
}

Text Text::percent(double share) {
    const double margin = std::min(share, 1 - share) * 100;
    const int decimals =
        margin <= 0 ? 0 : std::clamp(static_cast<int>(-std::floor(std::log10(margin))), 1, 8);
    return formula(withoutTrailingZeros(print(share * 100, std::chars_format::fixed, decimals)) +
                   "%");
}

Text Text::bytes(double size) {
    if (size < 0x1p30)
        return Text::tr("%1 MiB").arg(number(size / 0x1p20));
    return Text::tr("%1 GiB").arg(number(size / 0x1p30));
}

Text Text::duration(double seconds) {
    if (seconds < 90)
        return Text::tr("%1 s").arg(fixed(std::ceil(seconds), 0));
    if (seconds < 90 * 60)
        return Text::tr("%1 min").arg(fixed(seconds / 60, 0));
    return Text::tr("%1 h").arg(number(seconds / 3600, 2));
}

Text Text::arg(Text argument) const {
    Text text = *this;
    text.arguments_.push_back(std::move(argument));
    return text;
}

std::string Text::markup(const Translator& translator) const {
    std::string result;
    if (kind_ == Kind::Joined) {
        for (const Text& part : arguments_)
            result += (&part == arguments_.data() ? "" : source_) + part.markup(translator);
        return result;
    }
    const std::string pattern =
        kind_ == Kind::Translatable && translator ? translator(source_) : source_;
    for (std::size_t place = 0; place < pattern.size(); ++place) {
        const int argument = pattern[place] == '%' ? pattern[place + 1] - '1' : -1;
        if (argument >= 0 && argument < std::ssize(arguments_)) {
            result += arguments_[argument].markup(translator);
            ++place;
        } else {
            result += pattern[place];
        }
    }
    return result;
}

std::string Text::plain(const Translator& translator) const {
    return markup::toPlain(markup(translator));
}

Text currentErrorMessage() {
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const std::bad_alloc&) {
        return Text::tr("The machine ran out of memory. Close other programs, or ask for less.");
    } catch (const std::exception& error) {
        return Text::tr("Unexpected error: %1").arg(error.what());
    }
}

} // namespace icl
