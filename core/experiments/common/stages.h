#pragma once

#include "core/lab/experiment.h"
#include "core/math/random.h"

#include <Eigen/Core>

// The experiments of any study may take these steps.
namespace icl::stages {

/// Returns the random numbers for one purpose, by the settings' seed.
Stream stream(const Settings& settings, std::string_view purpose);

Array toArray(const Eigen::MatrixXd& matrix);

/// Adds a point with one standard error each way.
void addWithError(Series& series, double x, double mean, double error);
/// Returns false if one repeat left every error unknown, so that none is drawn.
bool hasErrors(const Series& series);
/// Returns a context whose progress is part `part` of `parts` of this one's.
Context partOf(const Context& context, Count part, Count parts);

/// Names a mix of tasks, such as the paper's 2Diff1Sim, in words.
Text mixInWords(int similar, int different);

/// Adds a sentence to each field's meaning.
SummaryFields noted(SummaryFields fields, const Text& sentence);
/// Notes that the fields are absent without this setting, which is written as key=value.
SummaryFields onlyWith(std::string_view setting, SummaryFields fields);

/// Returns the group of the parameters that say how a user's files are read.
Parameter::Group filesGroup();

} // namespace icl::stages
