// This study runs both papers' experiments on a real model.
#include "core/lab/study.h"

#include "core/base/bundled.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/task_pair.h"
#include "core/experiments/real_models/task_reading.h"
#include "core/experiments/real_models/versus.h"
#include "core/tasks/retrieval.h"

#include <set>

namespace icl::rows {
namespace {

constexpr std::size_t longestPrompt = 500000;

std::vector<Path> filesOfTasks(const std::string& source) {
    std::set<Path> found;
    for (const std::string& task : expandTasks({source})) {
        for (Path& file : taskFiles(toPath(task)))
            found.insert(std::move(file));
    }
    return {found.begin(), found.end()};
}

std::vector<Parameter> modelRows() {
    return {
        {.key = "probe",
         .label = Text::tr("Probe"),
         .help =
             Text::tr("What is measured at each length: the model on a text, a small GPT trained "
                      "on that text from scratch, or the model recalling a fact."),
         .kind = Kind::Choice,
         .fallback = "text",
         .choices = {{"text", Text::tr("On a text")},
                     {"pretrain", Text::tr("Pre-training")},
                     {"retrieval", Text::tr("Retrieval")}}},
        jobs::modelParameter(),
        {.key = "dataset",
         .label = Text::tr("Task"),
         .help =
             Text::tr("The target task: a bundled one, which is model-written and model-labelled; "
                      "a CSV, TSV or JSON Lines file; or a folder with a train and a test file."),
         .kind = Kind::Source,
         .fallback = bundled::taskNames()[0],
         .ownDefaults = {{"gpt2-attention", "country-capitals"}},
         .names = bundled::taskNames(),
         .takesFolders = true,
         .files = filesOfTasks},
        {.key = "demonstrations",
         .alias = "k",
         .symbol = "$k$",
         .label = Text::tr("Demonstrations"),
         .help = Text::tr("How many solved examples of the task go before each query."),
         .kind = Kind::Integer,
         .fallback = Whole{16},
         .ownDefaults = {{"gpt2-shift", Whole{1}}, {"gpt2-attention", Whole{6}}},
         .range = {0, 256},
         .slider = Slider{0, 32},
         .usedField = "demonstrations_used"},
        jobs::TaskPair::sideParameter(),
        {.key = "method",
         .label = Text::tr("Scoring"),
         .help = Text::tr(
             "Direct scores the label after the input. Channel scores the input after the label."),
         .kind = Kind::Choice,
         .fallback = "direct",
         .choices = {{"direct", Text::tr("Direct")}, {"channel", Text::tr("Channel")}}},
    };
}

std::vector<Parameter> playgroundRows() {
    return {
        {.key = "typed_demonstrations",
         .label = Text::tr("Your demonstrations"),
         .help = Text::tr("One to a line, as in: What a treat! => positive. They replace those "
                          "drawn from the task."),
         .kind = Kind::Words,
         .fallback = "",
         .longest = longestPrompt,
         .holdsLines = true,
         .whenEmpty =
             Text::tr("Drawn from the task. Or type your own, one to a line: text => label")},
        {.key = "prompt",
         .label = Text::tr("Query"),
         .help = Text::tr("The text that the model continues, alone and after the demonstrations."),
         .kind = Kind::Words,
         .fallback = "What a joyful, generous, big-hearted musical this is!",
         .ownDefaults = {{"gpt2-attention", ""}},
         .format1Default = "I smiled all the way home from the cinema.",
         .longest = longestPrompt},
        {.key = "options",
         .label = Text::tr("Answers to score"),
         .help = Text::tr("The answers to compare after the query, with commas between them. Put "
                          "one that holds a comma in double quotes."),
         .kind = Kind::Words,
         .fallback = "",
         .holdsItems = true,
         .whenEmpty = Text::tr("The demonstrations' labels")},
    };
}

std::vector<Parameter> testingRows() {
    return {
        {.key = "separator",
         .label = Text::tr("Separator"),
         .help = Text::tr("What joins the parts of a prompt: single spaces; or one line break "
                          "inside an example, and three between examples."),
         .kind = Kind::Choice,
         .fallback = "space",
         .choices = {{"space", Text::tr("Spaces")}, {"newline", Text::tr("Line breaks")}}},
        {.key = "scoring",
         .label = Text::tr("An answer's tokens"),
         .help = Text::tr("Whether an answer's score is the sum or the mean of its tokens' "
                          "log-probabilities. Automatic sums where the rows share their labels, "
                          "and takes the mean where the options differ by row."),
         .kind = Kind::Choice,
         .fallback = "auto",
         .format1Default = "mean",
         .choices = {{"auto", Text::tr("Automatic")},
                     {"sum", Text::tr("Sum")},
                     {"mean", Text::tr("Mean")}}},
        {.key = "longest_example",
         .label = Text::tr("Longest example"),
         .help = Text::tr("The most tokens that an example may have: a longer input loses its end. "
                          "MetaICL has 254. With 0, only what passes the model's window is cut, "
                          "and it loses its middle."),
         .kind = Kind::Integer,
         .fallback = Whole{0},
         .format1Default = Whole{254},
         .range = {0, 1e6},
         .slider = Slider{0, 1024, 2},
         .zeroIsAutomatic = true},
        {.key = "show_examples",
         .label = Text::tr("Your task's text"),
         .help = Text::tr("Whether the rows of your own task may appear on screen and in figures. "
                          "Some data sets hold slurs, so they start hidden."),
         .kind = Kind::Choice,
         .fallback = "no",
         .choices = {{"no", Text::tr("Hidden")}, {"yes", Text::tr("Shown")}}},
        {.key = "test_examples",
         .label = Text::tr("Test rows, at most"),
         .help = Text::tr("How many of the task's test rows are drawn, if it has so many. 0 means "
                          "all. The captions say how many were used."),
         .kind = Kind::Integer,
         .fallback = Whole{200},
         .ownDefaults = {{"gpt2-attention", Whole{20}}},
         .range = {0, 5e5},
         .slider = Slider{10, 2000, logarithmic},
         .usedField = "test_rows"},
        {.key = "draws",
         .label = Text::tr("Draws"),
         .help = Text::tr(
             "How many times the demonstrations are drawn. Scores are the mean over the draws."),
         .kind = Kind::Integer,
         .fallback = Whole{3},
         .range = {1, 100},
         .slider = Slider{1, 20}},
    };
}

std::vector<Parameter> tuningRows() {
    return {
        {.key = "datasets",
         .label = Text::tr("Other tasks"),
         .help = Text::tr("The tasks to compare with the target, with commas between them: names, "
                          "files, folders, or a folder of tasks."),
         .kind = Kind::Source,
         .fallback = "",
         .longest = 65536,
         .holdsItems = true,
         .names = bundled::taskNames(),
         .takesFolders = true,
         .whenEmpty = Text::tr("The bundled tasks"),
         .files = filesOfTasks},
        {.key = "gpt2_steps",
         .label = Text::tr("Training steps"),
         .help = Text::tr("How many AdamW steps each mix of tasks gets. The steps for concept "
                          "tokens and for pre-training follow it, until they are set."),
         .kind = Kind::Integer,
         .fallback = Whole{30},
         .range = {0, 1e5},
         .slider = Slider{1, 10000, logarithmic}},
        {.key = "gpt2_batch",
         .label = Text::tr("Batch size"),
         .help = Text::tr("How many prompts each training step learns from."),
         .kind = Kind::Integer,
         .fallback = Whole{4},
         .range = {1, 256},
         .slider = Slider{1, 32}},
        {.key = "gpt2_learning_rate",
         .label = Text::tr("Fine-tuning rate"),
         .help = Text::tr("The learning rate for fine-tuning the whole model."),
         .kind = Kind::Real,
         .fallback = 5e-5,
         .range = {0, 1},
         .slider = Slider{1e-6, 1e-3, logarithmic}},
        {.key = "finetune_demonstrations",
         .label = Text::tr("Demonstrations in training"),
         .help = Text::tr("How many solved examples go before the one that is learned, in each "
                          "fine-tuning prompt."),
         .kind = Kind::Integer,
         .fallback = Whole{3},
         .range = {0, 256},
         .slider = Slider{0, 32}},
        {.key = "mixes",
         .label = Text::tr("Mixes"),
         .help = Text::tr("The sets of tasks to fine-tune on. 1Diff2Sim is the task farthest from "
                          "the target and the two nearest to it."),
         .kind = Kind::Words,
         .fallback = "",
         .holdsItems = true,
         .whenEmpty = Text::tr("The eight of Table 1")},
        {.key = "task_order",
         .label = Text::tr("Nearness"),
         .help = Text::tr("What says which tasks are near the target: their concept tokens, or the "
                          "order in which you list them, nearest first."),
         .kind = Kind::Choice,
         .fallback = "learned",
         .choices = {{"learned", Text::tr("Learned")}, {"listed", Text::tr("As listed")}}},
        {.key = "token_steps",
         .label = Text::tr("Steps for tokens"),
         .help = Text::tr("How many Adam steps each task's concept tokens take."),
         .kind = Kind::Integer,
         .fallback = Whole{30},
         .derived = Derived{Text::verbatim("gpt2_steps"),
                            [](const Settings& settings) { return settings.get("gpt2_steps"); }},
         .range = {0, 1e5},
         .slider = Slider{1, 10000, logarithmic}},
        {.key = "token_learning_rate",
         .label = Text::tr("Rate for tokens"),
         .help = Text::tr("The learning rate for concept tokens."),
         .kind = Kind::Real,
         .fallback = 0.01,
         .range = {0, 10},
         .slider = Slider{1e-4, 1, logarithmic}},
    };
}

std::vector<Parameter> probesRows() {
    Parameter otherModels = jobs::modelParameter();
    otherModels.key = "other_models";
    otherModels.label = Text::tr("Other models");
    otherModels.help =
        Text::tr("More models that recall the same facts, with commas between them.");
    otherModels.fallback = "";
    otherModels.holdsItems = true;
    return {
        {.key = "text",
         .label = Text::tr("Text"),
         .help = Text::tr("A plain text file, or the bundled story, which is model-written."),
         .kind = Kind::Source,
         .fallback = bundled::text,
         .names = {bundled::text}},
        {.key = "gpt2_lengths",
         .symbol = "$l$",
         .label = Text::tr("Context lengths"),
         .help = Text::tr("How many of the last tokens the model may see. In pre-training they are "
                          "bytes, and in retrieval facts."),
         .kind = Kind::List,
         .fallback = List{1, 2, 4, 8, 16, 32, 64, 128},
         .range = {1, 4096},
         .fewest = 1,
         .most = 100,
         .wholeNumbers = true},
        {.key = "gpt2_states",
         .symbol = "$N$",
         .label = Text::tr("Places or lists tested"),
         .help =
             Text::tr("How many places in the text are scored, or in retrieval how many lists of "
                      "facts. They are the same at every length."),
         .kind = Kind::Integer,
         .fallback = Whole{200},
         .derived = Derived{Text::tr("200, or 50 in retrieval"),
                            [](const Settings& settings) {
                                return Value(
                                    Whole{settings.text("probe") == "retrieval" ? 50 : 200});
                            }},
         .range = {2, 20000},
         .slider = Slider{10, 5000, logarithmic}},
        {.key = "facts",
         .symbol = "$L$",
         .label = Text::tr("Facts"),
         .help =
             Text::tr("How many facts each list states. The one that is asked for is among them."),
         .kind = Kind::Integer,
         .fallback = Whole{48},
         .range = {1, lm::FactList::mostFacts},
         .slider = Slider{1, lm::FactList::mostFacts}},
        otherModels,
        {.key = "pretrain_steps",
         .label = Text::tr("Pre-training steps"),
         .help = Text::tr("How many AdamW steps each small GPT takes."),
         .kind = Kind::Integer,
         .fallback = Whole{300},
         .derived = Derived{Text::verbatim("10 × gpt2_steps"),
                            [](const Settings& settings) {
                                return Value(10 * settings.count("gpt2_steps"));
                            }},
         .range = {0, 1e6},
         .slider = Slider{10, 10000, logarithmic}},
    };
}

} // namespace
} // namespace icl::rows

namespace icl {

Experiment gpt2ShiftExperiment();
Experiment gpt2AttentionExperiment();
Experiment gpt2PromptExperiment();
Experiment gpt2IclExperiment();
Experiment gpt2ConceptsExperiment();
Experiment gpt2TransferExperiment();
Experiment gpt2ContextExperiment();

Study realModelsStudy() {
    Study study{{gpt2ShiftExperiment(), gpt2AttentionExperiment(), gpt2PromptExperiment(),
                 gpt2IclExperiment(), gpt2ConceptsExperiment(), gpt2TransferExperiment(),
                 gpt2ContextExperiment()}};
    study.add({"model", Text::tr("Model"), rows::Place::Main}, rows::modelRows());
    study.add({"playground", Text::tr("One prompt"), rows::Place::Form}, rows::playgroundRows());
    study.add({"pair", Text::tr("Pair of tasks"), rows::Place::Form}, jobs::TaskPair::parameters());
    study.add({"wording", Text::tr("Wording and examples")}, jobs::wordingParameters());
    study.add({"wording", Text::tr("Wording and examples")}, jobs::drawingParameters());
    study.add({"versus", Text::tr("Another run")}, jobs::Versus::parameters());
    study.add({"testing", Text::tr("Scores and testing")}, rows::testingRows());
    study.add({"tuning", Text::tr("Tasks and training")}, rows::tuningRows());
    study.add({"probes", Text::tr("Text and lengths")}, rows::probesRows());
    study.add(stages::filesGroup(), taskReadingParameters());
    return study;
}

} // namespace icl
