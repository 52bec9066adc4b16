#pragma once

#include "core/attention/trainer.h"
#include "core/lab/experiment.h"
#include "core/theory/task_world.h"

// What several experiments share: the models' typed options, read from Settings, and the costly
// stages, cached by their own parameters.
namespace icl::stages {

Stream stream(const Settings& settings, std::string_view purpose);

Keys languageKeys();
Language language(const Settings& settings);

Keys taskWorldKeys();
TaskWorld taskWorld(const Settings& settings);

Keys corpusKeys();
/// The parameter of the corpus that is not chosen.
Keys idleCorpusKeys(const Settings& settings);
CorpusModel corpusModel(const Settings& settings);

/// The training and dev sets.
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

/// `matrix` with the same rows and columns.
Array toArray(const Eigen::MatrixXd& matrix);

} // namespace icl::stages
