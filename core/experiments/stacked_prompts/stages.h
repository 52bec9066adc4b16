#pragma once

#include "core/experiments/common/stages.h"
#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/worlds/topics/attention/stacked_prompt.h"
#include "core/worlds/topics/encoder/encoder_training.h"

// Several experiments share these: the models' typed options, read from Settings, and the costly
// stages, cached by their own parameters.
namespace icl::stages {

Keys languageKeys();
Language language(const Settings& settings);

Keys corpusKeys();
/// Returns the parameter of the corpus that is not chosen.
Keys idleCorpusKeys(const Settings& settings);
CorpusModel corpusModel(const Settings& settings);

Text nothingMasked(Count sequences);

/// These give the corpus word by word, as the Corpus page and the encoder read it.
Keys sequenceKeys();
CorpusModel wordModel(const Settings& settings);
SequenceSet sequenceSet(const Settings& settings, std::string_view purpose);
/// Returns the first `most` words, spelled out.
Diagram::Row wordRow(Text name, const Sequence& sequence, std::size_t most);

struct Data {
    Corpus train;
    Corpus dev;
    Moments trainMoments;
    Moments devMoments;
};
double dataBytes(const Settings& settings);
std::shared_ptr<const Data> data(const Settings& settings, const Context& context);

Keys trainingKeys();
/// `observer` sees the record now and then while training goes on.
std::shared_ptr<const TrainingRecord> trained(const Settings& settings, const Data& data,
                                              const Context& context,
                                              const Cache::Observer<TrainingRecord>& observer);

Keys predictorKeys();
Keys idlePredictorKeys(const Settings& settings);
double predictorBytes(const Settings& settings);
/// Returns the W^V that `predictor` names.
ValueMatrix predictor(const Settings& settings, const Context& context,
                      const Cache::Observer<TrainingRecord>& observer = {});

/// Returns what a caption or a notice says when `steps` is 0.
Text untrained();
std::vector<Text> predictorNotices(const Settings& settings);

Keys promptKeys();
Keys idleWeightKeys(const Settings& settings);
/// Returns a remark for a figure that varies n. It is empty unless the a_i are given.
Text stretchedWeights(const Settings& settings);
/// Returns the idle keys of the predictor and the weights.
Keys idlePromptKeys(const Settings& settings);
PromptModel promptModel(const Settings& settings);
/// Returns nothing where sequences do not keep their class, since no weight is safe then.
std::optional<double> classSafeWeight(const PromptModel& model);
/// Returns the same, but only if it holds for these `values` too, and so may be drawn beside their
/// results.
std::optional<double> classSafeWeight(const PromptModel& model, const ValueMatrix& values);
SummaryFields classSafeFields();
Text classSafeName();
PromptTrials promptTrials(const Settings& settings);
PromptTrials promptTrials(const Settings& settings, std::vector<double> weights);
void reportPredicting(const std::vector<Predictions>& soFar, const PromptTrials& prompts,
                      const Context& context);
Text effectOnShift(const Settings& settings, const std::string& key);
/// Writes the stacked prompt's prediction, with the current a_i.
Text stackedFormula(const Settings& settings);

} // namespace icl::stages
