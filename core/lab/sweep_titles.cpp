#include "core/lab/sweep_titles.h"

#include "core/base/strings.h"

#include <algorithm>

namespace icl {

Text leafTitle(const Experiment& experiment, const std::string& leaf) {
    const SummaryField* const field = experiment.fieldOf(leaf);
    if (field == nullptr)
        return Text::verbatim(leaf);
    std::vector<std::string_view> parts = split(leaf, '.');
    Text companion;
    if (parts[0] != field->name && field->kind == SummaryField::WithError) {
        companion = Text::tr("%1, s.e.");
    } else if (parts[0] != field->name) {
        // An interval's last index names its end.
        const bool isEnd = parts.back() == "0" || parts.back() == "1";
        companion = !isEnd                ? Text::tr("%1, interval")
                    : parts.back() == "0" ? Text::tr("%1, 95% low")
                                          : Text::tr("%1, 95% high");
        if (isEnd)
            parts.pop_back();
    }
    Text title = field->title;
    bool followsIndex = false;
    for (std::size_t index = 1; index < parts.size(); ++index) {
        std::string part(parts[index]);
        const bool isIndex = part.find_first_not_of("0123456789") == std::string::npos;
        std::replace(part.begin(), part.end(), '_', ' ');
        title = (isIndex && !followsIndex ? Text::tr("%1, item %2") : Text::formula("%1, %2"))
                    .arg(title)
                    .arg(part);
        followsIndex = isIndex;
    }
    return companion.empty() ? title : companion.arg(title);
}

Text choiceTitle(const Parameter& row, const std::string& key) {
    for (const Parameter::Choice& choice : row.choices) {
        if (choice.key == key)
            return choice.label;
    }
    return Text::verbatim(key);
}

} // namespace icl
