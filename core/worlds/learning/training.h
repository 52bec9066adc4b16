#pragma once

#include "core/math/statistics.h"
#include "core/transformer/trainer.h"

// Small transformers, trained from random weights on fresh texts at every step.
namespace icl::learning {

/// So many texts go through a small model together, which keeps their states in the cache.
inline constexpr Count textsPerBatch = 4;

struct Recipe {
    Count steps = 0;
    Count batchSize = 0;
    AdamOptions adam;
    Count warmupSteps = 0;
    double coolingShare = 0; ///< Over this last share of the steps, the rate falls to 0.
    double mostNorm = 0;
    double deviation = 0;

    double rateAt(Count step) const;
    /// Returns the steps at which the model is looked at. They lie closest early on, where most
    /// happens.
    std::vector<Count> frameSteps() const;
};

/// Adds one text to a batch, with targets whose weights sum to `weight` for each block.
using TextSource = std::function<void(lm::Batch&, Random&, Count step, float weight)>;

/// `observer` sees the model before the first step and after each. Throws an InputError if the
/// weights grow without bound.
void train(const lm::Config& config, const Recipe& recipe, const TextSource& source,
           const Stream& stream, const Workers& workers,
           const std::function<void(Count step, const lm::Model&)>& observer);

/// What a model makes of one text.
struct Reading {
    Eigen::Ref<const lm::Matrix> probabilities; ///< It has a column for each wanted token.
    /// If it was asked for, this has a matrix for each head, layer by layer, with a column for each
    /// token that reads.
    std::vector<lm::Matrix> attention;
};

/// Runs texts 0..count−1 of equal length, of which the first `attended` show their attention. `add`
/// and `take` are called from any thread, once for each text.
void readTexts(const lm::Model& model, const std::set<lm::HeadId>& silenced, Count count,
               Count attended, const std::function<void(lm::Batch&, Count text)>& add,
               const std::function<void(Count text, const Reading&)>& take, const Workers& workers);

/// Returns −Σ truth·log(guess). A guess of 0 counts as one too small to tell from it.
double crossEntropy(const Eigen::Ref<const Eigen::VectorXd>& truth,
                    const Eigen::Ref<const Eigen::VectorXd>& guess);

/// Samples each row of a matrix that has a column for each text. NaN is left out.
std::vector<Sample> sampleRows(const Eigen::MatrixXd& values);

} // namespace icl::learning
