#include "ui/state/presets.h"

namespace icl::ui {

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {Text::tr("Paper, Appendix D"), {}},
        {Text::tr("Short sequences"), Settings::parse({"min_length=20", "max_length=20"})},
        {Text::tr("Barely rising weights"), Settings::parse({"weights=0.45,0.55"})},
        {Text::tr("Query weighted too much"), Settings::parse({"weights=0.1,0.9"})},
        {Text::tr("No topics to learn"), Settings::parse({"corpus=subset", "corpus_topics=10"})},
        {Text::tr("Theorem 1 holds"), Settings::parse({"contexts=8"})},
        {Text::tr("Pre-training misleads"),
         Settings::parse({"tasks=1", "similarity=0.3", "contexts=8"})},
        {Text::tr("Linear world, few examples"), Settings::parse({"world=linear", "examples=40"})}};
    return all;
}

} // namespace icl::ui
