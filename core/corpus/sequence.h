#pragma once

#include "core/corpus/world.h"
#include "core/numeric/random.h"

#include <Eigen/Core>

#include <vector>

// Sequences token by token, as the paper writes them. The experiments draw counts instead
// (counts.h), and are tested against this form.
namespace icl {

struct Token {
    int topic = 0;
    int wordClass = 0;
    bool masked = false;
};

using Sequence = std::vector<Token>;

Sequence drawTrainingSequence(const CorpusModel& model, Random& random);
Sequence drawContext(const PromptModel& model, Random& random);
Sequence drawQuery(const PromptModel& model, Random& random);

enum class Masks { Applied, Lifted };

/// Ũ, or U with the masks lifted: T+K+2 rows, and a column per token.
Eigen::MatrixXd twoHot(const Sequence& sequence, const Language& language, Masks masks);

} // namespace icl
