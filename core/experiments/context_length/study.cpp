// This study follows Shi et al. on the best length of context, and intrinsic entropy.
#include "core/lab/study.h"

namespace icl::rows {
namespace {

Value defaultLengths(const Settings& settings) {
    const double last = std::min(64, settings.integer("longest"));
    List lengths;
    for (int length = 2; length < last; length *= 2)
        lengths.push_back(length);
    lengths.push_back(last);
    return lengths;
}

std::vector<Parameter> worldRows() {
    return {
        {.key = "world",
         .label = Text::tr("World"),
         .help = Text::tr("The task: the parity of two past bits, learned by a neural network; or "
                          "a weighted sum of past numbers, learned by least squares."),
         .kind = Kind::Choice,
         .fallback = "parity",
         .choices = {{"parity", Text::tr("Parity")}, {"linear", Text::tr("Linear")}}},
        {.key = "examples",
         .alias = "D",
         .symbol = "$D$",
         .label = Text::tr("Training examples"),
         .help = Text::tr("How many examples the learner is trained on. In pre-training a GPT, "
                          "they are bytes of the text."),
         .kind = Kind::Integer,
         .fallback = Whole{2000},
         .range = {4, 1e7},
         .slider = Slider{10, 1e5, logarithmic}},
        {.key = "width",
         .label = Text::tr("Network width"),
         .help = Text::tr("How many units each of the network's two hidden layers has."),
         .kind = Kind::Integer,
         .fallback = Whole{64},
         .range = {1, 2048},
         .slider = Slider{1, 256, logarithmic}},
        {.key = "locality",
         .alias = "gamma",
         .symbol = "$γ$",
         .label = Text::tr("Locality"),
         .help =
             Text::tr("How quickly the past stops mattering. A larger value makes the task more "
                      "local. The simulated worlds take 0.05 to 10."),
         .kind = Kind::Real,
         .fallback = 0.8,
         .ownDefaults = {{"gpt2-context", 8.0}},
         .range = {0, 100},
         .wider = Parameter::Wider{"gpt2-context", {0.5, 100, logarithmic}, {0.05, 10}},
         .slider = Slider{0.1, 3, 0.05}},
        {.key = "noise",
         .symbol = "$η$",
         .label = Text::tr("Noise"),
         .help = Text::tr("The chance that a parity label is flipped, or the variance of the "
                          "linear world's noise."),
         .kind = Kind::Real,
         .fallback = 0.05,
         .range = {0, 0.5},
         .slider = Slider{0, 0.5, 0.01}},
    };
}

std::vector<Parameter> lengthsRows() {
    return {
        {.key = "lengths",
         .symbol = "$l$",
         .label = Text::tr("Context lengths"),
         .help =
             Text::tr("The lengths to try: how many of the nearest inputs the learner may see."),
         .kind = Kind::List,
         .fallback = List{2, 4, 8, 16, 32, 64},
         .derived =
             Derived{Text::tr("2, 4, 8, 16, 32 and 64, as far as $L$ allows"), defaultLengths},
         .range = {1, 4096},
         .tie = Tie{"longest",
                    [](double longest) {
                        return Range{1, longest};
                    }},
         .fewest = 1,
         .most = 4096,
         .wholeNumbers = true},
        {.key = "shown_length",
         .label = Text::tr("Length pictured"),
         .help = Text::tr("The context length in the picture of the task. 0 follows the best "
                          "length. Clicking a point of the loss sets it."),
         .kind = Kind::Integer,
         .fallback = Whole{0},
         .range = {0, 4096},
         .tie = Tie{"longest",
                    [](double longest) {
                        return Range{0, longest};
                    }},
         .slider = Slider{1, 4096, logarithmic},
         .zeroIsAutomatic = true},
        {.key = "longest",
         .symbol = "$L$",
         .label = Text::tr("Whole history"),
         .help = Text::tr(
             "How many inputs the whole history has, whether the learner sees them or not."),
         .kind = Kind::Integer,
         .fallback = Whole{64},
         .range = {2, 4096},
         .slider = Slider{2, 1000, logarithmic}},
        {.key = "subtasks",
         .symbol = "$S$",
         .label = Text::tr("Subtasks"),
         .help = Text::tr(
             "How many parity rules there are. Each reaches further back than the one before."),
         .kind = Kind::Integer,
         .fallback = Whole{8},
         .range = {1, 200},
         .slider = Slider{1, 50}},
        {.key = "mlp_steps",
         .label = Text::tr("Training steps"),
         .help = Text::tr("How many AdamW steps each network takes."),
         .kind = Kind::Integer,
         .fallback = Whole{2000},
         .range = {1, 1e7},
         .slider = Slider{25, 20000, logarithmic}},
        {.key = "repeats",
         .label = Text::tr("Repeats"),
         .help = Text::tr("How many independent learners are trained at each length. More repeats "
                          "give narrower bands."),
         .kind = Kind::Integer,
         .fallback = Whole{3},
         .range = {1, 1e6},
         .slider = Slider{1, 100, logarithmic}},
    };
}

std::vector<Parameter> entropyRows() {
    return {
        {.key = "entropy_examples",
         .label = Text::tr("Examples for entropy"),
         .help = Text::tr("The training examples of the networks whose states are measured. There "
                          "are many, so that the networks come near to the best possible."),
         .kind = Kind::Integer,
         .fallback = Whole{64000},
         .range = {4, 1e7},
         .slider = Slider{100, 1e6, logarithmic}},
        {.key = "states",
         .symbol = "$N$",
         .label = Text::tr("Hidden states"),
         .help = Text::tr("How many hidden states are measured at each length. The entropy cannot "
                          "exceed the logarithm of this."),
         .kind = Kind::Integer,
         .fallback = Whole{2000},
         .range = {10, 1e5},
         .slider = Slider{10, 10000, logarithmic}},
        {.key = "bandwidth",
         .symbol = "$b$",
         .label = Text::tr("Bandwidth"),
         .help = Text::tr("How near two states must be to count as alike. At 0 the lab chooses it, "
                          "so that the longest length is halfway to its own ceiling."),
         .kind = Kind::Real,
         .fallback = 0.0,
         .range = {0, unbounded},
         .slider = Slider{0.001, 2, logarithmic},
         .zeroIsAutomatic = true},
    };
}

} // namespace
} // namespace icl::rows

namespace icl {

Experiment contextLengthExperiment();
Experiment bestLengthExperiment();
Experiment entropyExperiment();

Study contextLengthStudy() {
    Study study{{contextLengthExperiment(), bestLengthExperiment(), entropyExperiment()}};
    study.add({"world", Text::tr("World"), rows::Place::Main}, rows::worldRows());
    study.add({"lengths", Text::tr("Lengths and training")}, rows::lengthsRows());
    study.add({"entropy", Text::tr("Entropy")}, rows::entropyRows());
    return study;
}

} // namespace icl
