#pragma once

#include "core/base/workers.h"
#include "core/worlds/topics/sequence.h"

#include <Eigen/Core>

#include <vector>

// Under uniform attention a sequence acts only through its word counts, so these draw the counts
// directly, at a cost that is bounded in the sequence's length.
namespace icl {

/// One attribute (topic or class) of many sequences: a row per value, a column per sequence.
struct AttributeCounts {
    Eigen::MatrixXi visible;
    Eigen::MatrixXi masked;

    /// Writes x, the masked sequence's mean column, and y, the mean true column at its masks.
    /// Row 0 is the mask's. The sequence must have a mask.
    void meanColumns(Eigen::Index sequence, Eigen::Ref<Eigen::VectorXd> x,
                     Eigen::Ref<Eigen::VectorXd> y) const;
};

struct Corpus {
    AttributeCounts topics;
    AttributeCounts classes;
    /// These sequences have a mask. The others take no part in the loss.
    std::vector<int> scored;

    static double bytesFor(const Language& language, Count sequences);
};

Corpus drawCorpus(const CorpusModel& model, Count sequences, const Stream& stream,
                  const Workers& workers);
Corpus countCorpus(const std::vector<Sequence>& sequences, const Language& language);

/// An example's input and its answer, apart.
struct Example {
    Eigen::VectorXd input;  ///< X is the input's mean two-hot column.
    Eigen::VectorXd answer; ///< y is the answer's, unmasked.
    double answerShare = 0; ///< L2/N
    int firstClass = 0;

    /// Adds `weight` times the mean column of the whole.
    void addAsContext(double weight, Eigen::VectorXd& column) const;
    /// Returns the mean column of the whole, with the answer masked.
    Eigen::VectorXd asQuery(const Language& language) const;
};

/// Draws the mean columns of contexts and queries.
class SegmentSampler {
public:
    explicit SegmentSampler(const PromptModel& model);

    /// Each adds `weight` times a new segment's mean two-hot column to `column`.
    void addContext(double weight, Random& random, Eigen::VectorXd& column);
    /// Returns the query's first class.
    int addQuery(double weight, Random& random, Eigen::VectorXd& column);
    void drawContext(Random& random, Example& example);
    void drawQuery(Random& random, Example& example);

private:
    void draw(int answerTopic, Random& random, Example& example);
    /// Counts the topics of an input, and the classes of the first `classed` tokens. Returns the
    /// first class.
    int count(int input, int classed, Random& random);
    void moveCounts(double perToken, Eigen::VectorXd& column);
    int add(bool isQuery, double weight, Random& random, Eigen::VectorXd& column);

    PromptModel model_;
    std::vector<Count> counts_;
};

} // namespace icl
