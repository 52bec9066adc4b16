// This study follows Song et al. on pre-training tasks, Theorem 1, and concept tokens.
#include "core/lab/study.h"

#include "core/formats/concept_table.h"

namespace icl::rows {
namespace {

Value defaultTaskSignal(const Settings& settings) {
    const int topics = settings.integer("topics");
    return topics <= 3 ? (1 + 1.0 / topics) / 2 : 0.3;
}

std::vector<Parameter> tasksRows() {
    return {
        {.key = "tasks",
         .alias = "H",
         .symbol = "$H$",
         .label = Text::tr("Pre-training tasks"),
         .help = Text::tr("How many tasks the model was pre-trained on."),
         .kind = Kind::Integer,
         .fallback = Whole{6},
         .range = {1, 200},
         .slider = Slider{1, 20}},
        {.key = "task_sequences",
         .alias = "n_1",
         .symbol = "$n_1$",
         .label = Text::tr("Sequences per task"),
         .help = Text::tr("How many sequences of each task pre-training saw."),
         .kind = Kind::Integer,
         .fallback = Whole{50},
         .range = {0, 1e9},
         .slider = Slider{1, 1000, logarithmic}},
        {.key = "similarity",
         .symbol = "$s_h$",
         .label = Text::tr("Similarity"),
         .help = Text::tr("How much of each task is the target concept, from 0 to 1. The list "
                          "repeats if there are more tasks."),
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
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {2, 10000},
         .slider = Slider{2, 200, logarithmic}},
    };
}

std::vector<Parameter> ownConceptsRows() {
    return {
        {.key = "concept_file",
         .label = Text::tr("Concept file"),
         .help = Text::tr("Your own concepts, as CSV or TSV: a row for each concept, a column for "
                          "each topic, and perhaps a column headed prior. The target is a row, "
                          "counted from 0."),
         .kind = Kind::File,
         .fallback = "",
         .resets = {"concept_table"}},
        {.key = "concept_table",
         .label = Text::tr("Concepts"),
         .help = Text::tr("The same table as a concept file holds, kept among the parameters. "
                          "Dragging the concepts' bars writes it for you."),
         .kind = Kind::Words,
         .fallback = "",
         .longest = ConceptTable::mostBytes,
         .holdsLines = true,
         .resets = {"concept_file"}},
    };
}

std::vector<Parameter> conceptsRows() {
    return {
        {.key = "concept_tokens",
         .label = Text::tr("Tokens per task"),
         .help = Text::tr("How many concept tokens are learned for each task."),
         .kind = Kind::Integer,
         .fallback = Whole{5},
         .range = {1, 50},
         .slider = Slider{1, 20}},
        {.key = "concept_steps",
         .label = Text::tr("Learning steps"),
         .help = Text::tr("How many Adam steps each set of concept tokens takes."),
         .kind = Kind::Integer,
         .fallback = Whole{300},
         .range = {1, 1e6},
         .slider = Slider{1, 3000, logarithmic}},
        {.key = "transfer_seeds",
         .label = Text::tr("Seeds of transfer"),
         .help = Text::tr("How many times the tasks are ranked and the model is fine-tuned afresh, "
                          "for the intervals of Table 1."),
         .kind = Kind::Integer,
         .fallback = Whole{10},
         .range = {1, 1e4},
         .slider = Slider{2, 50}},
        {.key = "projection",
         .label = Text::tr("Projection"),
         .help = Text::tr("How points are laid out in the plane. t-SNE keeps neighbours together; "
                          "PCA keeps the largest spread."),
         .kind = Kind::Choice,
         .fallback = "t-sne",
         .choices = {{"t-sne", Text::tr("t-SNE")}, {"pca", Text::tr("PCA")}}},
        {.key = "perplexity",
         .label = Text::tr("Perplexity"),
         .help = Text::tr("Roughly how many neighbours t-SNE keeps near each point. About 30 suits "
                          "a large set."),
         .kind = Kind::Real,
         .fallback = 5.0,
         .range = {1, 500},
         .slider = Slider{1, 100, logarithmic},
         .usedField = "perplexity_used"},
        {.key = "metric",
         .label = Text::tr("Distance"),
         .help = Text::tr("How the distance table measures: between the vectors, by their angle, "
                          "or in the picture."),
         .kind = Kind::Choice,
         .fallback = "euclidean",
         .choices = {{"euclidean", Text::tr("Euclidean")},
                     {"cosine", Text::tr("Cosine")},
                     {"projected", Text::tr("Projected")}}},
    };
}

} // namespace
} // namespace icl::rows

namespace icl {

Experiment theoremExperiment();
Experiment conceptsExperiment();
Experiment embedExperiment();
Experiment transferExperiment();

Study conceptsStudy() {
    Study study{
        {theoremExperiment(), conceptsExperiment(), embedExperiment(), transferExperiment()}};
    study.add({"tasks", Text::tr("Tasks and Theorem 1")}, rows::tasksRows());
    study.add({"own-concepts", Text::tr("Your own concepts")}, rows::ownConceptsRows());
    study.add({"concepts", Text::tr("Concept tokens")}, rows::conceptsRows());
    return study;
}

} // namespace icl
