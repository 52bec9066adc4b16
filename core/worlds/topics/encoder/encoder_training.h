#pragma once

#include "core/worlds/topics/attention/trainer.h"
#include "core/worlds/topics/encoder/passages.h"

namespace icl {

/// Training or dev sequences, word by word. Each is drawn when it is needed.
struct SequenceSet {
    CorpusModel model;
    Count size = 0;
    Stream stream;
    /// These may hold each sequence as a bag of words, which is all that the plain block reads.
    std::vector<Passage> bags;

    static constexpr double mostBagBytes = 32e6;
    /// Fills `bags`, unless they would be larger than `mostBagBytes`.
    void keepBags(const Workers& workers);
    Sequence at(Count index, std::vector<int>* favoured = nullptr) const {
        Random random(stream, index);
        return drawTrainingSequence(model, random, favoured);
    }
};

struct EncoderRecord {
    Count step = 0;
    /// Each point's batch loss is the mean since the point before, and its dev loss is of a sample.
    std::vector<TrainingRecord::Point> curve;
    Count devSample = 0; ///< That sample has this many sequences.
    /// These two are filled in when training ends.
    Eigen::VectorXf weights;
    Eigen::VectorXf averaged;
};

/// Runs Adam on the cross-entropy at the masks, on one thread. `observer` sees every step.
EncoderRecord trainEncoder(const EncoderShape& shape, const SequenceSet& train,
                           const SequenceSet& dev, const TrainingOptions& options,
                           const Stream& stream, const Workers& workers,
                           const std::function<void(const EncoderRecord&)>& observer);

/// Returns each sequence's mean loss at its masks, or NaN for one that has none.
std::vector<double> encoderLosses(const EncoderShape& shape, const Eigen::VectorXf& weights,
                                  const SequenceSet& sequences, const Workers& workers);

/// Samples each sequence's mean total variation between a mask's attention and uniform attention.
Sample attentionSpread(const EncoderShape& shape, const Eigen::VectorXf& weights,
                       const SequenceSet& sequences, const Workers& workers);

/// A word is of one of these kinds, by whether it has its sequence's topics and first class.
enum class WordKind { Typical, OtherTopic, OtherClass, Mask };
inline constexpr std::size_t wordKinds = 4;
/// Samples, sequence by sequence, the attention that a mask gives a word of each kind, as a
/// multiple of uniform attention.
std::array<Sample, wordKinds> attentionByKind(const EncoderShape& shape,
                                              const Eigen::VectorXf& weights,
                                              const SequenceSet& sequences, const Workers& workers);

/// Returns the entropy of a word, given its sequence's concept and first class.
double encoderLossFloor(const CorpusModel& model);

} // namespace icl
