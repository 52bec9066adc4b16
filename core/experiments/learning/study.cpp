// This study trains small causal transformers from random weights, in worlds whose Bayes predictor
// is exact.
#include "core/lab/study.h"

namespace icl::rows {
namespace {

std::map<std::string, Value> forChains(const Value& value) {
    return {{"induction", value}, {"diversity", value}};
}

Value defaultSeenTopics(const Settings& settings) {
    return settings.count("topics");
}

Value defaultEarlyClassWeight(const Settings& settings) {
    return settings.count("layers") * settings.count("heads") == 1 ? 1.0 : 0.1;
}

std::vector<Parameter> transformerRows() {
    return {
        {.key = "layers",
         .label = Text::tr("Layers"),
         .help = Text::tr("How many attention layers the transformer has."),
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .ownDefaults = forChains(Whole{2}),
         .range = {1, 8},
         .slider = Slider{1, 4}},
        {.key = "heads",
         .label = Text::tr("Heads"),
         .help = Text::tr("How many attention heads each layer has. The width is rounded up to a "
                          "multiple of it."),
         .kind = Kind::Integer,
         .fallback = Whole{2},
         .ownDefaults = forChains(Whole{1}),
         .range = {1, 8},
         .slider = Slider{1, 4}},
        {.key = "transformer_width",
         .label = Text::tr("Width"),
         .help = Text::tr("How many numbers the transformer has for each word."),
         .kind = Kind::Integer,
         .fallback = Whole{32},
         .range = {2, 256},
         .slider = Slider{4, 128, 4}},
        {.key = "attention_scale",
         .label = Text::tr("Attention scale"),
         .help = Text::tr("It multiplies the usual attention scores. A small one lets attention "
                          "sharpen slowly."),
         .kind = Kind::Real,
         .fallback = 0.1,
         .ownDefaults = forChains(1.0),
         .range = {0, 100},
         .slider = Slider{0.01, 10, logarithmic}},
        {.key = "silence",
         .label = Text::tr("Silenced heads"),
         .help = Text::tr("These heads are switched off after training. 1.0 is head 0 of layer 1, "
                          "and both count from 0. Clicking a head writes it for you."),
         .kind = Kind::Words,
         .fallback = "",
         .isProbe = true},
    };
}

std::vector<Parameter> recipeRows() {
    return {
        {.key = "transformer_steps",
         .label = Text::tr("Training steps"),
         .help = Text::tr("How many AdamW steps the transformer takes, each on fresh sequences."),
         .kind = Kind::Integer,
         .fallback = Whole{1500},
         .range = {0, 1e6},
         .slider = Slider{10, 5000, logarithmic}},
        {.key = "transformer_batch",
         .label = Text::tr("Batch size"),
         .help = Text::tr("How many sequences each step learns from."),
         .kind = Kind::Integer,
         .fallback = Whole{32},
         .range = {1, 4096},
         .slider = Slider{4, 256, logarithmic}},
        {.key = "transformer_rate",
         .label = Text::tr("Learning rate"),
         .help = Text::tr("How far each step moves a weight, at the peak of the schedule."),
         .kind = Kind::Real,
         .fallback = 0.003,
         .ownDefaults = forChains(0.01),
         .range = {.low = 0, .high = 10, .excludesLow = true},
         .slider = Slider{1e-4, 0.1, logarithmic}},
        {.key = "warmup_steps",
         .label = Text::tr("Warm-up steps"),
         .help = Text::tr("The rate rises from 0 over this many steps."),
         .kind = Kind::Integer,
         .fallback = Whole{50},
         .range = {0, 1e6},
         .slider = Slider{0, 500, 10}},
        {.key = "cooling_share",
         .label = Text::tr("Cooling share"),
         .help = Text::tr("The rate falls to 0 over this last share of the steps."),
         .kind = Kind::Real,
         .fallback = 0.5,
         .range = {0, 1},
         .slider = Slider{0, 1, 0.05}},
        {.key = "transformer_decay",
         .label = Text::tr("Weight decay"),
         .help = Text::tr("How strongly AdamW shrinks every weight."),
         .kind = Kind::Real,
         .fallback = 0.01,
         .range = {0, 10},
         .slider = Slider{1e-3, 1, logarithmic}},
        {.key = "adam_beta1",
         .symbol = "$β_1$",
         .label = Text::tr("Momentum"),
         .help = Text::tr("How slowly Adam's mean of the gradient forgets."),
         .kind = Kind::Real,
         .fallback = 0.9,
         .range = {.low = 0, .high = 1, .excludesHigh = true},
         .slider = Slider{0, 0.99, 0.01}},
        {.key = "adam_beta2",
         .symbol = "$β_2$",
         .label = Text::tr("Second momentum"),
         .help = Text::tr("How slowly Adam's mean of the squared gradient forgets."),
         .kind = Kind::Real,
         .fallback = 0.99,
         .range = {.low = 0, .high = 1, .excludesHigh = true},
         .slider = Slider{0.9, 0.999, 0.001}},
        {.key = "clip_norm",
         .label = Text::tr("Gradient clip"),
         .help = Text::tr("A gradient longer than this is shortened to it."),
         .kind = Kind::Real,
         .fallback = 1.0,
         .range = {.low = 0, .high = 1e6, .excludesLow = true},
         .slider = Slider{0.1, 100, logarithmic}},
        {.key = "initial_deviation",
         .label = Text::tr("Initial spread"),
         .help =
             Text::tr("The standard deviation of the random weights that training starts from."),
         .kind = Kind::Real,
         .fallback = 0.1,
         .range = {.low = 0, .high = 10, .excludesLow = true},
         .slider = Slider{0.01, 1, logarithmic}},
    };
}

std::vector<Parameter> emergenceRows() {
    return {
        {.key = "seen_topics",
         .label = Text::tr("Concepts seen"),
         .help = Text::tr("Pre-training draws its concepts from the first so many topics. The "
                          "others are tested apart."),
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .derived = Derived{Text::formula("$T$"), defaultSeenTopics},
         .range = {1, 200},
         .tie = Tie{"topics",
                    [](double topics) {
                        return Range{1, topics};
                    }},
         .slider = Slider{1, 200}},
        {.key = "answer_noise",
         .label = Text::tr("Answer noise"),
         .help =
             Text::tr("The chance that an answer has any other topic than the prompt's concept."),
         .kind = Kind::Real,
         .fallback = 0.3,
         .range = {0, 0.99},
         .slider = Slider{0, 0.7, 0.05}},
        {.key = "trained_on",
         .label = Text::tr("Trained on"),
         .help = Text::tr("Whether the training loss covers only the answers, or every word."),
         .kind = Kind::Choice,
         .fallback = "answers",
         .choices = {{"answers", Text::tr("Answers")}, {"all", Text::tr("All words")}}},
        {.key = "early_class_weight",
         .label = Text::tr("Early class weight"),
         .help = Text::tr(
             "The weight of the class in the loss, over the first third of training. A low one "
             "keeps all heads from settling on the class, which is easier than the topic."),
         .kind = Kind::Real,
         .fallback = 0.1,
         .derived = Derived{Text::tr("0.1, or 1 with a single head"), defaultEarlyClassWeight},
         .range = {0, 1},
         .slider = Slider{0, 1, 0.05}},
    };
}

std::vector<Parameter> chainRows() {
    return {
        {.key = "chains",
         .label = Text::tr("Pre-training chains"),
         .help = Text::tr("Pre-training draws from a fixed pool of so many chains. With 0, every "
                          "sequence has a new chain."),
         .kind = Kind::Integer,
         .fallback = Whole{0},
         .range = {0, 4096},
         .slider = Slider{1, 1000, logarithmic}},
        {.key = "symbols",
         .label = Text::tr("Symbols"),
         .help = Text::tr("How many symbols a chain moves among."),
         .kind = Kind::Integer,
         .fallback = Whole{6},
         .range = {2, 26},
         .slider = Slider{2, 12}},
        {.key = "chain_length",
         .label = Text::tr("Sequence length"),
         .help = Text::tr("How many steps a sequence has."),
         .kind = Kind::Integer,
         .fallback = Whole{48},
         .range = {2, 256},
         .slider = Slider{8, 96, 4}},
        {.key = "concentration",
         .symbol = "$α$",
         .label = Text::tr("Evenness"),
         .help = Text::tr("The Dirichlet parameter of a chain's rows. A small one gives each "
                          "symbol few successors."),
         .kind = Kind::Real,
         .fallback = 0.2,
         .range = {0.01, 100},
         .slider = Slider{0.05, 5, logarithmic}},
        {.key = "pool_sizes",
         .label = Text::tr("Pool sizes"),
         .help = Text::tr("The numbers of pre-training chains that are compared."),
         .kind = Kind::List,
         .fallback = List{2, 4, 8, 16, 32, 64, 256},
         .range = {1, 4096},
         .fewest = 1,
         .most = 16,
         .wholeNumbers = true},
        {.key = "pool_seeds",
         .label = Text::tr("Seeds for each size"),
         .help = Text::tr("How many pools and models are drawn for each size, for the intervals."),
         .kind = Kind::Integer,
         .fallback = Whole{3},
         .range = {1, 100},
         .slider = Slider{1, 10}},
    };
}

} // namespace
} // namespace icl::rows

namespace icl {

Experiment emergenceExperiment();
Experiment inductionExperiment();
Experiment diversityExperiment();

Study learningStudy() {
    Study study{{emergenceExperiment(), inductionExperiment(), diversityExperiment()}};
    study.add({"emergence", Text::tr("The prompts")}, rows::emergenceRows());
    study.add({"chains", Text::tr("The chains")}, rows::chainRows());
    study.add({"transformer", Text::tr("The transformer")}, rows::transformerRows());
    study.add({"recipe", Text::tr("Its training")}, rows::recipeRows());
    return study;
}

} // namespace icl
