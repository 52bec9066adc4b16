#include "ui/state/presets.h"

namespace icl::ui {

namespace {

/// What Song et al. leave out is as in the code that they build on: Wang et al.'s, which joins with
/// spaces, and MetaICL, which gives tweet_eval-offensive the target's own label words.
Settings atThePapersSize(const Keys& model) {
    const std::string hateWording = "label_words=tweet_eval-offensive/"
                                    "offensive:hate,tweet_eval-offensive/non-offensive:non-hate";
    return Settings::parse(model + Keys{"seed=100", "token_steps=10000", "gpt2_steps=10000",
                                        "gpt2_batch=16", "gpt2_learning_rate=1e-5",
                                        "finetune_demonstrations=16", "template=none", hateWording,
                                        "test_examples=0", "draws=1", "metric=projected",
                                        "scoring=mean", "longest_example=254"});
}

} // namespace

Settings classroomSettings() {
    return Settings::parse({"min_length=12", "max_length=18", "example_length=15", "contexts=2",
                            "targets=all", "task_sequences=3"});
}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {Text::tr("Classroom"), classroomSettings()},
        {Text::tr("Paper, Appendix D"), {}},
        {Text::tr("Wrong examples"),
         classroomSettings().overlaid(Settings::parse({"contexts=4", "wrong_examples=0.3"}))},
        {Text::tr("Short sequences"), Settings::parse({"min_length=20", "max_length=20"})},
        {Text::tr("Barely rising weights"), Settings::parse({"weights=0.45,0.55"})},
        {Text::tr("Query weighted too much"), Settings::parse({"weights=0.1,0.9"})},
        {Text::tr("No topics to learn"), Settings::parse({"corpus=subset", "corpus_topics=10"})},
        {Text::tr("Theorem 1 holds"), Settings::parse({"contexts=8"})},
        {Text::tr("Pre-training misleads"),
         Settings::parse({"tasks=1", "similarity=0.3", "contexts=8"})},
        {Text::tr("Linear world, few examples"), Settings::parse({"world=linear", "examples=40"})},
        {Text::tr("GPT-2: the paper's Table 1"),
         atThePapersSize({"model=openai-community/gpt2-large"})},
        {Text::tr("GPT-2: the paper's Table 2"),
         atThePapersSize(
             {"model=openai-community/gpt2-xl", "mixes=2Sim,2Diff,4Diff,4Diff1Sim,4Diff2Sim"})}};
    return all;
}

} // namespace icl::ui
