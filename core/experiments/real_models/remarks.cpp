#include "core/experiments/real_models/remarks.h"

#include "core/base/strings.h"

#include <set>

namespace icl::jobs {

Remarks operator+(Remarks first, const Remarks& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Text shortModelName(const std::string& model) {
    const Path path = toPath(model);
    return excerpt(toText((path.has_filename() ? path : path.parent_path()).filename()));
}

Remarks whatToTry(const Settings& settings, bool sharesLabels) {
    if (settings.real("wrong_examples") > 0)
        return {Text::tr("Some of their labels are wrong on purpose.")};
    std::vector<Text> ideas;
    if (sharesLabels && settings.text("calibration") == "none" &&
        settings.text("method") == "direct")
        ideas.push_back(Text::tr("contextual calibration"));
    if (sharesLabels && settings.text("selection") != "balanced")
        ideas.push_back(Text::tr("a balanced selection"));
    if (sharesLabels)
        ideas.push_back(Text::tr("other label words"));
    return {ideas.empty()
                ? Text::tr("Try another template or model.")
                : Text::tr("Try %1, or another template or model.").arg(Text::joined(ideas, ", "))};
}

Remarks droppedNotice(Count asked, Count drawn, Count used, Count mostUsed, Count window) {
    if (drawn > 0 && mostUsed == 0)
        return {Text::tr("No demonstration fits beside the longest query in the model's window of "
                         "%1 tokens. Set longest_example to cut long rows.")
                    .arg(window)};
    if (used < drawn)
        return {Text::tr("Only %1 of the %2 demonstrations fit in the model's window of %3 tokens, "
                         "so the first were dropped.")
                    .arg(used == mostUsed ? Text::count(used)
                                          : Text::tr("%1 to %2").arg(used).arg(mostUsed))
                    .arg(drawn)
                    .arg(window)};
    if (drawn < asked)
        return {Text::tr("The task has only %1 training rows, so there are not %2 demonstrations.")
                    .arg(drawn)
                    .arg(asked)};
    return {};
}

Remarks unshownLabels(const lm::Options& labels, const std::vector<lm::Examples>& draws) {
    std::set<std::string> unshown;
    Count lacking = 0;
    bool areAlike = true;
    for (const lm::Examples& shown : draws) {
        std::set<std::string> own(labels.begin(), labels.end());
        for (const lm::Example* example : shown)
            own.erase(example->label());
        areAlike = areAlike && (&shown == draws.data() || own == unshown);
        if (!shown.empty() && !own.empty()) {
            ++lacking;
            unshown.merge(own);
        }
    }
    if (lacking == 0)
        return {};
    constexpr std::size_t mostNamed = 3;
    std::vector<Text> names;
    for (const std::string& label : unshown) {
        if (names.size() < mostNamed)
            names.push_back(Text::formula("“%1”").arg(excerpt(label)));
    }
    Text listed = Text::joined(names, ", ");
    if (const Count more = std::ssize(unshown) - std::ssize(names); more > 0)
        listed = Text::joined({listed, Text::tr("and %1 more").arg(more)}, " ");
    return {(areAlike ? Text::tr("No demonstration is labelled %1.")
                      : Text::tr("In %2 of the %3 draws, some label has no demonstration: %1."))
                .arg(listed)
                .arg(lacking)
                .arg(std::ssize(draws))};
}

} // namespace icl::jobs
