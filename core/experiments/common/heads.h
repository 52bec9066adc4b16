#pragma once

#include "core/lab/attention_view.h"
#include "core/lab/settings.h"
#include "core/transformer/hooks.h"

// The small transformers and the real models name, silence and show their heads in one way.
namespace icl {

/// The heads that a parameter such as `silence` lists.
struct Silence {
    std::string key;
    std::set<lm::HeadId> heads;
    Keys lacking; ///< The model has no such heads.

    /// Throws an InputError that shows the right form.
    static Silence of(const Settings& settings, const std::string& key, Count layers, Count heads);
    std::vector<Text> notices() const;
    /// Returns a sentence for a caption, which is empty if no head is silenced.
    Text remark(const lm::Config& config) const;
};

/// Returns a name such as 5.1.
std::string headKey(lm::HeadId head);
/// Names a head by its index, layer by layer. One layer needs no name.
Text headName(const lm::Config& config, std::size_t head);
/// Returns a view with each head's weights on one text. The caller adds the tokens and the roles.
AttentionView attentionViewOf(const lm::Config& config, const std::vector<lm::Matrix>& attention,
                              const Silence& silence);

} // namespace icl
