#include "core/experiments/common/heads.h"

#include <algorithm>

namespace icl {

Silence Silence::of(const Settings& settings, const std::string& key, Count layers, Count heads) {
    std::string list = settings.text(key);
    std::replace_if(
        list.begin(), list.end(),
        [](char letter) { return std::string_view("; []").find(letter) != std::string_view::npos; },
        ',');
    Silence silence{key};
    for (const std::string_view name : split(list, ',')) {
        if (name.empty() || name == "none")
            continue;
        const std::vector<std::string_view> parts = split(name, '.');
        const Count layer = parseInteger(parts[0]).value_or(-1);
        const Count head = parts.size() == 2 ? parseInteger(parts[1]).value_or(-1) : -1;
        if (layer < 0 || head < 0)
            throw InputError(Text::tr("“%1” is not a head. Write its layer and its place there, "
                                      "both from 0, as in %2=0.1,1.0.")
                                 .arg(excerpt(name))
                                 .arg(key));
        if (layer < layers && head < heads)
            silence.heads.insert({layer, head});
        else
            silence.lacking.emplace_back(name);
    }
    return silence;
}

std::vector<Text> Silence::notices() const {
    if (lacking.empty())
        return {};
    return {Text::tr("This model lacks these heads, so they cannot be silenced: %1.")
                .arg(excerpt(join(lacking, ", ")))};
}

Text Silence::remark(const lm::Config& config) const {
    if (heads.size() == 1)
        return Text::tr("%1 is silenced in this test.")
            .arg(headName(config, heads.begin()->layer * config.heads + heads.begin()->head));
    return heads.empty() ? Text()
                         : Text::tr("%1 heads are silenced in this test.").arg(std::ssize(heads));
}

Text headName(const lm::Config& config, std::size_t head) {
    const auto index = static_cast<Count>(head);
    return (config.layers == 1 ? Text::tr("Head %2") : Text::tr("Layer %1, head %2"))
        .arg(index / config.heads)
        .arg(index % config.heads);
}

std::string headKey(lm::HeadId head) {
    return std::to_string(head.layer) + "." + std::to_string(head.head);
}

AttentionView attentionViewOf(const lm::Config& config, const std::vector<lm::Matrix>& attention,
                              const Silence& silence) {
    AttentionView view{.layers = static_cast<int>(config.layers),
                       .reader = static_cast<int>(attention.at(0).cols()) - 1,
                       .silenceKey = silence.key};
    for (const lm::Matrix& weights : attention) {
        const Count index = std::ssize(view.heads);
        view.heads.push_back(
            {.name = headName(config, index),
             .isSilenced = silence.heads.contains({index / config.heads, index % config.heads}),
             .weights = {weights.data(), weights.data() + weights.size()}});
    }
    return view;
}

} // namespace icl
