// This study follows Song et al. on the corpus, the one-layer transformer, and stacked prompts.
#include "core/lab/study.h"

#include "core/experiments/stacked_prompts/position_weights.h"

#include <algorithm>

namespace icl::rows {
namespace {

Value defaultContexts(const Settings& settings) {
    const Whole weights = std::ssize(settings.list("weights"));
    return weights == 0 ? 1 : weights - 1;
}

Value defaultTarget(const Settings& settings) {
    return std::min<Whole>(2, settings.count("topics") - 1);
}

Value defaultCorpusTopics(const Settings& settings) {
    return std::min<Whole>(3, settings.count("topics"));
}

std::vector<Parameter> topicsRows() {
    return {
        {.key = "topics",
         .alias = "T",
         .symbol = "$T$",
         .label = Text::tr("Topics"),
         .help = Text::tr("How many topics a word can be about. A guess is right once in T times."),
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {2, 200},
         .slider = Slider{2, 50}},
        {.key = "classes",
         .alias = "K",
         .symbol = "$K$",
         .label = Text::tr("Classes"),
         .help = Text::tr("How many classes each topic has. A word is one topic and one class."),
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {2, 200},
         .slider = Slider{2, 50}},
        {.key = "coherence",
         .alias = "Q",
         .symbol = "$Q$",
         .label = Text::tr("Class coherence"),
         .help = Text::tr("The chance that a word keeps the class of its sequence's first word."),
         .kind = Kind::Real,
         .fallback = 0.91,
         .range = {0, 1},
         .slider = Slider{0, 1, 0.01}},
        {.key = "mask_probability",
         .alias = "p_m",
         .symbol = "$p_m$",
         .label = Text::tr("Mask probability"),
         .help = Text::tr("The chance that a word is hidden in training, for the model to guess."),
         .kind = Kind::Real,
         .fallback = 0.15,
         .range = {0.01, 0.99},
         .slider = Slider{0.01, 0.99, 0.01}},
        {.key = "contexts",
         .alias = "n",
         .symbol = "$n$",
         .label = Text::tr("Context examples"),
         .help =
             Text::tr("How many examples stand before the query, in the prompt and in Theorem 1."),
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .derived = Derived{Text::tr("1, or one fewer than the weights"), defaultContexts},
         .range = {0, 10000},
         .slider = Slider{0, 32}},
    };
}

std::vector<Parameter> promptRows() {
    return {
        {.key = "target",
         .symbol = "$t^*$",
         .label = Text::tr("Target topic"),
         .help = Text::tr("The topic of every example's answer, which the context should steer the "
                          "model to. Topics count from 0."),
         .kind = Kind::Integer,
         .fallback = Whole{2},
         .derived = Derived{Text::formula("min(2, $T$ − 1)"), defaultTarget},
         .range = {0, 199},
         .tie = Tie{"topics",
                    [](double topics) {
                        return Range{0, topics - 1};
                    }},
         .slider = Slider{0, 199}},
        {.key = "targets",
         .label = Text::tr("Accuracy is for"),
         .help = Text::tr("The target topic alone, or the mean with every topic as the target in "
                          "turn. The mean evens out one trained model's small biases."),
         .kind = Kind::Choice,
         .fallback = "one",
         .choices = {{"one", Text::tr("One target")}, {"all", Text::tr("All targets")}}},
        {.key = "wrong_examples",
         .label = Text::tr("Wrong examples"),
         .help =
             Text::tr("The chance that an example's whole answer has another topic than the "
                      "target. On a real model, it is the chance that its label is another one."),
         .kind = Kind::Real,
         .fallback = 0.0,
         .range = {0, 1},
         .slider = Slider{0, 1, 0.01}},
        {.key = "answer_fraction",
         .symbol = "$m$",
         .label = Text::tr("Answer share"),
         .help = Text::tr(
             "The share of an example that is its answer. In the query, that part is masked."),
         .kind = Kind::Real,
         .fallback = 0.3,
         .range = {0.01, 0.99},
         .slider = Slider{0.01, 0.99, 0.01}},
        {.key = "prompt_topics",
         .label = Text::tr("Topics per example"),
         .help = Text::tr("How many topics an example's input draws from. 0 means all of them."),
         .kind = Kind::Integer,
         .fallback = Whole{0},
         .range = {0, 200},
         .tie = Tie{"topics",
                    [](double topics) {
                        return Range{0, topics};
                    }},
         .slider = Slider{0, 200}},
        {.key = "weighting",
         .label = Text::tr("Weighting"),
         .help = Text::tr("How attention changes from the first example to the query."),
         .kind = Kind::Choice,
         .fallback = "geometric",
         .choices = {{"geometric", Text::tr("Geometric")},
                     {"linear", Text::tr("Linear")},
                     {"uniform", Text::tr("Uniform")}}},
        {.key = "weight_ratio",
         .label = Text::tr("Weight ratio"),
         .help = Text::tr("Under geometric weighting, how many times more attention each example "
                          "gets than the one before."),
         .kind = Kind::Real,
         .fallback = 2.0,
         .range = {0.01, 100},
         .slider = Slider{0.1, 10, logarithmic}},
        {.key = "weights",
         .alias = "a",
         .symbol = "$a_i$",
         .label = Text::tr("Position weights"),
         .help = Text::tr("The attention that each example gets, and last the query. They are "
                          "rescaled to sum to 1, and override the weighting."),
         .kind = Kind::List,
         .fallback = List{},
         .range = {0, unbounded},
         .sizing = Sizing{"contexts",
                          1,
                          {"weighting", "weight_ratio"},
                          positionWeights,
                          Text::tr("With contexts (n) = %1, weights (a) must be %2 numbers, the "
                                   "last for the query, not %3. Change one of the two.")},
         .most = 10001,
         .needsNonZero = true},
        {.key = "predictor",
         .label = Text::tr("Predictor"),
         .help = Text::tr("Which value matrix predicts: the one trained by Adam, the best one for "
                          "the training set, or the paper's formula."),
         .kind = Kind::Choice,
         .fallback = "trained",
         .choices = {{"trained", Text::tr("Trained")},
                     {"optimum", Text::tr("Optimum")},
                     {"closed-form", Text::tr("Closed form")}}},
        {.key = "weight_steps",
         .label = Text::tr("Steps to learn the weights"),
         .help = Text::tr(
             "How many Adam steps fit the position weights, when you ask the lab to learn them."),
         .kind = Kind::Integer,
         .fallback = Whole{300},
         .range = {1, 1e6},
         .slider = Slider{10, 3000, logarithmic}},
    };
}

std::vector<Parameter> onePromptRows() {
    return {
        {.key = "sharpness",
         .alias = "beta",
         .symbol = "$β$",
         .label = Text::tr("Sharpness"),
         .help = Text::tr("How strongly the linear prompt favours examples whose input is like the "
                          "query's. At 0 it ignores the inputs."),
         .kind = Kind::Real,
         .fallback = 0.0,
         .range = {0, 1e4},
         .slider = Slider{1, 1000, logarithmic}},
        {.key = "example_length",
         .label = Text::tr("Words per example"),
         .help = Text::tr("The length of each example in the one prompt that the Prompts page "
                          "follows. It is short, so that every word can be read."),
         .kind = Kind::Integer,
         .fallback = Whole{40},
         .range = {2, 1000},
         .slider = Slider{2, 150}},
        {.key = "word_edits",
         .label = Text::tr("Edited words"),
         .help = Text::tr("Changes to that prompt. q.3=t5c2 gives the query's third word topic 5 "
                          "and class 2; 1.7=t2c0 changes the seventh word of example 1. Clicking a "
                          "word writes these for you."),
         .kind = Kind::Words,
         .fallback = ""},
        {.key = "example_order",
         .label = Text::tr("Order of examples"),
         .help = Text::tr("The examples of that prompt by their numbers, from the first to the "
                          "last. Any that are left out follow in their own order."),
         .kind = Kind::List,
         .fallback = List{},
         .range = {1, 10000},
         .most = 10000,
         .wholeNumbers = true},
    };
}

std::vector<Parameter> corpusRows() {
    return {
        {.key = "corpus",
         .label = Text::tr("Corpus"),
         .help = Text::tr("How a training sequence gets its topics: mostly from one key topic, or "
                          "evenly from a few."),
         .kind = Kind::Choice,
         .fallback = "key-topic",
         .choices = {{"key-topic", Text::tr("Key topic")}, {"subset", Text::tr("Subset")}}},
        {.key = "key_probability",
         .label = Text::tr("Key topic share"),
         .help = Text::tr(
             "In the key-topic corpus, the chance that a word has its sequence's key topic."),
         .kind = Kind::Real,
         .fallback = 0.55,
         .range = {0, 1},
         .slider = Slider{0, 1, 0.01}},
        {.key = "corpus_topics",
         .symbol = "$τ$",
         .label = Text::tr("Topics per sequence"),
         .help = Text::tr("In the subset corpus, how many topics a sequence draws from."),
         .kind = Kind::Integer,
         .fallback = Whole{3},
         .derived = Derived{Text::formula("min(3, $T$)"), defaultCorpusTopics},
         .range = {1, 200},
         .tie = Tie{"topics",
                    [](double topics) {
                        return Range{1, topics};
                    }},
         .slider = Slider{1, 200}},
        {.key = "min_length",
         .label = Text::tr("Shortest sequence"),
         .help = Text::tr("The fewest words in a sequence. Each sequence draws its own length."),
         .kind = Kind::Integer,
         .fallback = Whole{100},
         .range = {2, 100000},
         .slider = Slider{2, 1000, logarithmic}},
        {.key = "max_length",
         .label = Text::tr("Longest sequence"),
         .help = Text::tr("The most words in a sequence."),
         .kind = Kind::Integer,
         .fallback = Whole{150},
         .range = {2, 100000},
         .tie = Tie{"min_length",
                    [](double shortest) {
                        return Range{shortest, 100000};
                    },
                    true},
         .slider = Slider{2, 1000, logarithmic}},
        {.key = "sequences",
         .label = Text::tr("Sequences"),
         .help =
             Text::tr("How many sequences the training set has. The dev set has as many again."),
         .kind = Kind::Integer,
         .fallback = Whole{10000},
         .range = {10, 1e7},
         .slider = Slider{10, 1e5, logarithmic}},
        {.key = "words_per_class",
         .label = Text::tr("Words per class"),
         .help = Text::tr("How many equally likely words share each topic and class, in the corpus "
                          "and the encoder."),
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .range = {1, 100},
         .slider = Slider{1, 10}},
        {.key = "shown_sequence",
         .label = Text::tr("Sequence shown"),
         .help = Text::tr(
             "The first of the sequences that the Corpus page spells out. Sequences count from 1."),
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .range = {1, 1e7},
         .tie = Tie{"sequences",
                    [](double sequences) {
                        return Range{1, sequences};
                    }},
         .slider = Slider{1, 100}},
        {.key = "selected_word",
         .label = Text::tr("Word selected"),
         .help = Text::tr("The word whose two-hot column is shown, counted from 1 through the "
                          "sequences shown. Clicking a word sets it."),
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .range = {1, 1e6},
         .slider = Slider{1, 450}},
    };
}

std::vector<Parameter> trainingRows() {
    return {
        {.key = "steps",
         .label = Text::tr("Steps"),
         .help = Text::tr("How many Adam steps training takes."),
         .kind = Kind::Integer,
         .fallback = Whole{1000},
         .range = {0, 1e7},
         .slider = Slider{0, 5000, 25}},
        {.key = "batch_size",
         .label = Text::tr("Batch size"),
         .help = Text::tr("How many sequences each step learns from."),
         .kind = Kind::Integer,
         .fallback = Whole{40},
         .range = {1, 10000},
         .slider = Slider{1, 1000, logarithmic}},
        {.key = "learning_rate",
         .label = Text::tr("Learning rate"),
         .help = Text::tr("How far each Adam step moves a weight."),
         .kind = Kind::Real,
         .fallback = 0.01,
         .range = {.low = 0, .high = 10, .excludesLow = true},
         .slider = Slider{1e-4, 1, logarithmic}},
        {.key = "weight_decay",
         .alias = "lambda",
         .symbol = "$λ$",
         .label = Text::tr("Weight decay"),
         .help = Text::tr("How strongly large weights are penalised in training."),
         .kind = Kind::Real,
         .fallback = 1e-4,
         .range = {0, 10},
         .slider = Slider{1e-6, 1, logarithmic}},
    };
}

std::vector<Parameter> encoderRows() {
    return {
        {.key = "attention",
         .label = Text::tr("Attention"),
         .help = Text::tr("Which of the encoder's two runs predicts: the one with attention frozen "
                          "uniform, or the one that learns it."),
         .kind = Kind::Choice,
         .fallback = "uniform",
         .choices = {{"uniform", Text::tr("Uniform")}, {"learned", Text::tr("Learned")}}},
        {.key = "encoder_block",
         .label = Text::tr("Block"),
         .help = Text::tr("Attention alone, or with the positions, residuals, layer norms and "
                          "feed-forward layer of BERT, which takes far longer to train."),
         .kind = Kind::Choice,
         .fallback = "plain",
         .choices = {{"plain", Text::tr("Plain")}, {"bert", Text::tr("BERT")}}},
        {.key = "hidden",
         .label = Text::tr("Hidden width"),
         .help = Text::tr("How many numbers the encoder's embedding of a word has."),
         .kind = Kind::Integer,
         .fallback = Whole{104},
         .range = {2, 2048},
         .slider = Slider{2, 512, logarithmic}},
    };
}

} // namespace
} // namespace icl::rows

namespace icl {

Experiment corpusExperiment();
Experiment trainingExperiment();
Experiment encoderExperiment();
Experiment promptsExperiment();
Experiment shiftExperiment();
Experiment learnWeightsExperiment();

Study stackedPromptsStudy() {
    Study study{{corpusExperiment(), trainingExperiment(), encoderExperiment(), promptsExperiment(),
                 shiftExperiment(), learnWeightsExperiment()}};
    study.add({"topics", Text::tr("Language and examples"), rows::Place::Main}, rows::topicsRows());
    study.add({"prompt", Text::tr("Prompt")}, rows::promptRows());
    study.add({"one-prompt", Text::tr("One prompt")}, rows::onePromptRows());
    study.add({"corpus", Text::tr("Corpus")}, rows::corpusRows());
    study.add({"training", Text::tr("Training")}, rows::trainingRows());
    study.add({"encoder", Text::tr("Encoder")}, rows::encoderRows());
    return study;
}

} // namespace icl
