#include "core/lab/settings.h"

#include <algorithm>
#include <limits>

namespace icl {
namespace {

using Kind = Parameter::Kind;
using Group = Parameter::Group;
using Derived = Parameter::Derived;
using Tie = Parameter::Tie;
using Slider = Parameter::Slider;
using Whole = std::int64_t;
using List = std::vector<double>;

constexpr double logarithmic = 0;
constexpr double unbounded = std::numeric_limits<double>::infinity();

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

Value defaultTaskSignal(const Settings& settings) {
    const int topics = settings.integer("topics");
    return topics <= 3 ? (1 + 1.0 / topics) / 2 : 0.3;
}

} // namespace

const std::vector<Parameter>& parameterTable() {
    static const std::vector<Parameter> table{
        {.key = "topics",
         .alias = "T",
         .symbol = "$T$",
         .label = Text::tr("Topics"),
         .help = Text::tr(
             "How many topics a word can be about. More topics make the right one harder to pick."),
         .group = Group::Main,
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {2, 200},
         .slider = Slider{2, 50}},
        {.key = "classes",
         .alias = "K",
         .symbol = "$K$",
         .label = Text::tr("Classes"),
         .help = Text::tr("How many classes each topic has. A word is one topic and one class."),
         .group = Group::Main,
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {2, 200},
         .slider = Slider{2, 50}},
        {.key = "coherence",
         .alias = "Q",
         .symbol = "$Q$",
         .label = Text::tr("Class coherence"),
         .help = Text::tr("The chance that a word keeps the class of its sequence's first word."),
         .group = Group::Main,
         .kind = Kind::Real,
         .fallback = 0.91,
         .range = {0, 1},
         .slider = Slider{0, 1, 0.01}},
        {.key = "mask_probability",
         .alias = "p_m",
         .symbol = "$p_m$",
         .label = Text::tr("Mask probability"),
         .help = Text::tr("The chance that a word is hidden in training, for the model to guess."),
         .group = Group::Main,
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
         .group = Group::Main,
         .kind = Kind::Integer,
         .fallback = Whole{1},
         .derived = Derived{Text::tr("1, or one fewer than the weights"), defaultContexts},
         .range = {0, 10000},
         .slider = Slider{0, 32}},
        {.key = "target",
         .symbol = "$t^*$",
         .label = Text::tr("Target topic"),
         .help = Text::tr("The topic of every example's answer, which the context should steer the "
                          "model to. Topics count from 0."),
         .group = Group::Prompt,
         .kind = Kind::Integer,
         .fallback = Whole{2},
         .derived = Derived{Text::formula("min(2, $T$ − 1)"), defaultTarget},
         .range = {0, 199},
         .tie = Tie{"topics",
                    [](double topics) {
                        return Range{0, topics - 1};
                    }},
         .slider = Slider{0, 199}},
        {.key = "answer_fraction",
         .symbol = "$m$",
         .label = Text::tr("Answer share"),
         .help = Text::tr(
             "The share of an example that is its answer. In the query, that part is masked."),
         .group = Group::Prompt,
         .kind = Kind::Real,
         .fallback = 0.3,
         .range = {0.01, 0.99},
         .slider = Slider{0.01, 0.99, 0.01}},
        {.key = "prompt_topics",
         .label = Text::tr("Topics per example"),
         .help = Text::tr("How many topics an example's input draws from. 0 means all of them."),
         .group = Group::Prompt,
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
         .group = Group::Prompt,
         .kind = Kind::Choice,
         .fallback = "geometric",
         .choices = {{"geometric", Text::tr("Geometric")},
                     {"linear", Text::tr("Linear")},
                     {"uniform", Text::tr("Uniform")}}},
        {.key = "weight_ratio",
         .label = Text::tr("Weight ratio"),
         .help = Text::tr("Under geometric weighting, how many times more attention each example "
                          "gets than the one before."),
         .group = Group::Prompt,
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
         .group = Group::Prompt,
         .kind = Kind::List,
         .fallback = List{},
         .range = {0, unbounded},
         .most = 10001,
         .needsNonZero = true},
        {.key = "predictor",
         .label = Text::tr("Predictor"),
         .help = Text::tr("Which value matrix predicts: the one trained by Adam, the best one for "
                          "the training set, or the paper's formula."),
         .group = Group::Prompt,
         .kind = Kind::Choice,
         .fallback = "trained",
         .choices = {{"trained", Text::tr("Trained")},
                     {"optimum", Text::tr("Optimum")},
                     {"closed-form", Text::tr("Closed form")}}},
        {.key = "corpus",
         .label = Text::tr("Corpus"),
         .help = Text::tr("How a training sequence gets its topics: mostly from one key topic, or "
                          "evenly from a few."),
         .group = Group::Corpus,
         .kind = Kind::Choice,
         .fallback = "key-topic",
         .choices = {{"key-topic", Text::tr("Key topic")}, {"subset", Text::tr("Subset")}}},
        {.key = "key_probability",
         .label = Text::tr("Key topic share"),
         .help = Text::tr(
             "In the key-topic corpus, the chance that a word has its sequence's key topic."),
         .group = Group::Corpus,
         .kind = Kind::Real,
         .fallback = 0.55,
         .range = {0, 1},
         .slider = Slider{0, 1, 0.01}},
        {.key = "corpus_topics",
         .symbol = "$τ$",
         .label = Text::tr("Topics per sequence"),
         .help = Text::tr("In the subset corpus, how many topics a sequence draws from."),
         .group = Group::Corpus,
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
         .group = Group::Corpus,
         .kind = Kind::Integer,
         .fallback = Whole{100},
         .range = {2, 100000},
         .slider = Slider{2, 1000, logarithmic}},
        {.key = "max_length",
         .label = Text::tr("Longest sequence"),
         .help = Text::tr("The most words in a sequence."),
         .group = Group::Corpus,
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
         .group = Group::Corpus,
         .kind = Kind::Integer,
         .fallback = Whole{10000},
         .range = {10, 1e7},
         .slider = Slider{10, 1e5, logarithmic}},
        {.key = "steps",
         .label = Text::tr("Steps"),
         .help = Text::tr("How many Adam steps training takes."),
         .group = Group::Training,
         .kind = Kind::Integer,
         .fallback = Whole{1000},
         .range = {0, 1e7},
         .slider = Slider{0, 5000, 25}},
        {.key = "batch_size",
         .label = Text::tr("Batch size"),
         .help = Text::tr("How many sequences each step learns from."),
         .group = Group::Training,
         .kind = Kind::Integer,
         .fallback = Whole{40},
         .range = {1, 10000},
         .slider = Slider{1, 1000, logarithmic}},
        {.key = "learning_rate",
         .label = Text::tr("Learning rate"),
         .help = Text::tr("How far each Adam step moves a weight."),
         .group = Group::Training,
         .kind = Kind::Real,
         .fallback = 0.01,
         .range = {.low = 0, .high = 10, .excludesLow = true},
         .slider = Slider{1e-4, 1, logarithmic}},
        {.key = "weight_decay",
         .alias = "lambda",
         .symbol = "$λ$",
         .label = Text::tr("Weight decay"),
         .help = Text::tr("How strongly large weights are penalised in training."),
         .group = Group::Training,
         .kind = Kind::Real,
         .fallback = 1e-4,
         .range = {0, 10},
         .slider = Slider{1e-6, 1, logarithmic}},
        {.key = "tasks",
         .alias = "H",
         .symbol = "$H$",
         .label = Text::tr("Pre-training tasks"),
         .help = Text::tr("How many tasks the model was pre-trained on."),
         .group = Group::Tasks,
         .kind = Kind::Integer,
         .fallback = Whole{6},
         .range = {1, 200},
         .slider = Slider{1, 20}},
        {.key = "task_sequences",
         .alias = "n_1",
         .symbol = "$n_1$",
         .label = Text::tr("Sequences per task"),
         .help = Text::tr("How many sequences of each task pre-training saw."),
         .group = Group::Tasks,
         .kind = Kind::Integer,
         .fallback = Whole{50},
         .range = {0, 1e9},
         .slider = Slider{1, 1000, logarithmic}},
        {.key = "similarity",
         .symbol = "$s_h$",
         .label = Text::tr("Similarity"),
         .help = Text::tr("How much of each task is the target concept, from 0 to 1. The list "
                          "repeats if there are more tasks."),
         .group = Group::Tasks,
         .kind = Kind::List,
         .fallback = List{0.8, 0.7, 0.6, 0.2, 0.1, 0},
         .range = {0, 1},
         .fewest = 1,
         .most = 10000},
        {.key = "task_signal",
         .symbol = "$ρ$",
         .label = Text::tr("Concept strength"),
         .help = Text::tr(
             "The chance that a concept gives its own topic. It must be more than an even share."),
         .group = Group::Tasks,
         .kind = Kind::Real,
         .fallback = 0.3,
         .derived = Derived{Text::tr("0.3, or (1 + 1/$T$)/2 when $T$ ≤ 3"), defaultTaskSignal},
         .range = {0, 1, true, true},
         .tie = Tie{"topics",
                    [](double topics) {
                        return Range{1 / topics, 1, true, true};
                    }},
         .slider = Slider{0.01, 0.99, 0.01}},
        {.key = "task_length",
         .symbol = "$N$",
         .label = Text::tr("Sequence length"),
         .help = Text::tr("How many words a task's sequence has."),
         .group = Group::Tasks,
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {2, 10000},
         .slider = Slider{2, 200, logarithmic}},
        {.key = "concept_tokens",
         .label = Text::tr("Tokens per task"),
         .help = Text::tr("How many concept tokens are learned for each task."),
         .group = Group::Concepts,
         .kind = Kind::Integer,
         .fallback = Whole{5},
         .range = {1, 50},
         .slider = Slider{1, 20}},
        {.key = "concept_steps",
         .label = Text::tr("Learning steps"),
         .help = Text::tr("How many Adam steps each set of concept tokens takes."),
         .group = Group::Concepts,
         .kind = Kind::Integer,
         .fallback = Whole{300},
         .range = {1, 1e6},
         .slider = Slider{1, 3000, logarithmic}},
        {.key = "projection",
         .label = Text::tr("Projection"),
         .help = Text::tr("How points are laid out in the plane. t-SNE keeps neighbours together; "
                          "PCA keeps the largest spread."),
         .group = Group::Concepts,
         .kind = Kind::Choice,
         .fallback = "t-sne",
         .choices = {{"t-sne", Text::tr("t-SNE")}, {"pca", Text::tr("PCA")}}},
        {.key = "perplexity",
         .label = Text::tr("Perplexity"),
         .help = Text::tr("Roughly how many neighbours t-SNE keeps near each point. About 30 suits "
                          "a large set."),
         .group = Group::Concepts,
         .kind = Kind::Real,
         .fallback = 5.0,
         .range = {1, 500},
         .slider = Slider{1, 100, logarithmic}},
        {.key = "metric",
         .label = Text::tr("Distance"),
         .help = Text::tr("How the distance table measures: between the vectors, by their angle, "
                          "or in the picture."),
         .group = Group::Concepts,
         .kind = Kind::Choice,
         .fallback = "euclidean",
         .choices = {{"euclidean", Text::tr("Euclidean")},
                     {"cosine", Text::tr("Cosine")},
                     {"projected", Text::tr("Projected")}}},
        {.key = "vectors",
         .label = Text::tr("Vectors"),
         .help = Text::tr("Your own points, one to a row, as TSV, CSV or .npy. The Concepts page "
                          "then shows them."),
         .group = Group::Vectors,
         .kind = Kind::File,
         .fallback = ""},
        {.key = "labels",
         .label = Text::tr("Labels"),
         .help = Text::tr("A file with a label, or a row of labels, for each of your points."),
         .group = Group::Vectors,
         .kind = Kind::File,
         .fallback = ""},
        {.key = "label_column",
         .label = Text::tr("Colour by"),
         .help =
             Text::tr("The label column that colours your points, by name or by number from 1."),
         .group = Group::Vectors,
         .kind = Kind::Words,
         .fallback = ""},
        {.key = "seed",
         .label = Text::tr("Seed"),
         .help = Text::tr("Picks the random numbers. The same seed always gives the same result."),
         .group = Group::Sampling,
         .kind = Kind::Integer,
         .fallback = Whole{0},
         .range = {0, 0x1p63}},
        {.key = "trials",
         .label = Text::tr("Trials"),
         .help =
             Text::tr("How many times each share is sampled. More trials give narrower intervals."),
         .group = Group::Sampling,
         .kind = Kind::Integer,
         .fallback = Whole{10000},
         .range = {1, 1e9},
         .slider = Slider{100, 1e6, logarithmic}},
    };
    return table;
}

Text groupTitle(Parameter::Group group) {
    switch (group) {
    case Group::Prompt:
        return Text::tr("Prompt");
    case Group::Corpus:
        return Text::tr("Corpus");
    case Group::Training:
        return Text::tr("Training");
    case Group::Tasks:
        return Text::tr("Tasks and Theorem 1");
    case Group::Concepts:
        return Text::tr("Concept tokens");
    case Group::Vectors:
        return Text::tr("Your own vectors");
    case Group::Sampling:
        return Text::tr("Seed and trials");
    case Group::Main:
        break;
    }
    return Text::tr("Main");
}

} // namespace icl
