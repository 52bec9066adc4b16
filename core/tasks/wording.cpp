#include "core/tasks/wording.h"

#include "core/tasks/spelling.h"

#include <algorithm>

namespace icl::lm {

std::string unescaped(std::string_view typed) {
    std::string text;
    for (std::size_t place = 0; place < typed.size(); ++place) {
        const std::string_view pair = typed.substr(place, 2);
        const bool isEscape = pair == "\\n" || pair == "\\t" || pair == "\\\\";
        text += pair == "\\n" ? '\n' : pair == "\\t" ? '\t' : typed[place];
        place += isEscape ? 1 : 0;
    }
    return text;
}

Template::Template(std::string_view typed) : text_(unescaped(typed)), literals_(1) {
    for (std::string_view rest = text_; !rest.empty();) {
        const std::size_t closing = rest.find_first_of("{}", 1);
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            literals_.back() += rest[0];
            rest.remove_prefix(2);
        } else if (rest[0] != '{' && rest[0] != '}') {
            literals_.back() += rest[0];
            rest.remove_prefix(1);
        } else if (rest[0] == '{' && closing != std::string_view::npos && rest[closing] == '}' &&
                   !bareText(rest.substr(1, closing - 1)).empty()) {
            addSlot(bareText(rest.substr(1, closing - 1)));
            rest.remove_prefix(closing + 1);
        } else {
            throw InputError(Text::tr("In the template, the brace of “%1” holds no field's name. "
                                      "Write %2, or double a brace that should stand as it is.")
                                 .arg(excerpt(rest, 12))
                                 .arg("{text}"));
        }
    }
    if (std::count(slots_.begin(), slots_.end(), labelSlot) != 1 || slots_.size() < 2)
        throw InputError(Text::tr("The template “%4” needs %1 once, and %2 or another field, as in "
                                  "“%3”. In a sweep, put one with a comma in double quotes.")
                             .arg("{label}")
                             .arg("{text}")
                             .arg("Review: {text}\\nSentiment: {label}")
                             .arg(excerpt(typed)));
}

void Template::addSlot(std::string_view name) {
    if (name != "label" && name != "text")
        fields_ = fields_ + Keys{std::string(name)};
    const auto field = std::find(fields_.begin(), fields_.end(), name) - fields_.begin();
    slots_.push_back(name == "label"  ? labelSlot
                     : name == "text" ? 0
                                      : 1 + static_cast<int>(field));
    literals_.emplace_back();
}

bool Template::namesText() const {
    return std::find(slots_.begin(), slots_.end(), 0) != slots_.end();
}

void Template::requireOrder(bool isChannel) const {
    if ((isChannel ? slots_.front() : slots_.back()) != labelSlot)
        throw InputError((isChannel
                              ? Text::tr("method=channel scores the text after the label. Put "
                                         "%1 first in the template, or set method=direct.")
                              : Text::tr("The label is scored after the text. Put %1 last in "
                                         "the template, or set method=channel."))
                             .arg("{label}"));
}

Template::Filled Template::fill(std::span<const std::string> texts, const std::string& label,
                                bool isChannel) const {
    const std::size_t firstScored = isChannel ? 1 : slots_.size() - 1;
    Filled filled{.after = literals_.back()};
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        (slot <= firstScored ? filled.before : filled.scored) += literals_[slot];
        (slot < firstScored ? filled.before : filled.scored) +=
            slots_[slot] == labelSlot ? label : texts[slots_[slot]];
    }
    return filled;
}

const std::string& Wording::wordFor(const std::string& label) const {
    const auto found = words.empty() ? words.end() : words.find(classKey(label));
    return found == words.end() ? label : found->second;
}

std::string Wording::identity(const Keys& labels) const {
    Keys parts{pattern ? pattern->text() : "", joiner, instruction};
    for (const std::string& label : labels)
        parts.push_back(wordFor(label));
    return formatItems(parts);
}

std::string Wording::head() const {
    return instruction.empty() || static_cast<unsigned char>(instruction.back()) <= ' '
               ? instruction
               : instruction + joiner;
}

} // namespace icl::lm
