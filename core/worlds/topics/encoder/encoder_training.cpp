#include "core/worlds/topics/encoder/encoder_training.h"

#include "core/math/adam.h"
#include "core/math/deck.h"

#include <numeric>
#include <utility>

namespace icl {
namespace {

constexpr Count encoderCurvePoints = 50;
constexpr double averagingRate = 0.005;

/// Works out sequences' losses, a pass at a time.
class Scorer {
public:
    Scorer(const EncoderShape& shape, const Workers& workers)
        : shape_(shape), workers_(workers), encoder_(Encoder<float>::make(shape)) {}

    const Encoder<float>& encoder() const { return *encoder_; }

    /// The gradient of the losses' sum is added to `gradient`.
    std::vector<double> losses(const Eigen::VectorXf& weights, const SequenceSet& set,
                               std::span<const int> indices, Eigen::VectorXf* gradient = nullptr) {
        std::vector<double> found(indices.size(), NAN);
        std::vector<std::size_t> owners;
        const auto runPass = [&] {
            workers_.checkpoint();
            const std::vector<double> each =
                encoder_->losses(weights, std::span(pass_).first(owners.size()), gradient);
            for (std::size_t part = 0; part < each.size(); ++part)
                found[owners[part]] += each[part];
            owners.clear();
        };
        PassSize size(shape_);
        Passage drawn;
        for (std::size_t owner = 0; owner < indices.size(); ++owner) {
            const Passage& whole =
                set.bags.empty() ? drawn = passageOf(set.at(indices[owner]), set.model.language)
                                 : set.bags[indices[owner]];
            if (!whole.asked.empty())
                found[owner] = 0;
            // BERT attends from each mask to each token, so a long sequence is asked in parts.
            const Count masks = std::ssize(whole.asked);
            const Count atOnce = shape_.isBert ? PassSize::mostMasks : masks;
            for (Count first = 0; first < masks; first += atOnce) {
                const Count end = std::min(first + atOnce, masks);
                owners.push_back(owner);
                pass_.resize(std::max(pass_.size(), owners.size()));
                Passage& part = pass_[owners.size() - 1] = whole;
                part.asked.assign(whole.asked.begin() + first, whole.asked.begin() + end);
                part.answers.assign(whole.answers.begin() + first, whole.answers.begin() + end);
                if (size.fills(part))
                    runPass();
            }
        }
        if (!owners.empty())
            runPass();
        return found;
    }

private:
    EncoderShape shape_;
    const Workers& workers_;
    std::vector<Passage> pass_; ///< It is kept for its memory.
    std::unique_ptr<Encoder<float>> encoder_;
};

std::vector<int> indicesFrom(Count first, Count end) {
    std::vector<int> indices(end - first);
    std::iota(indices.begin(), indices.end(), static_cast<int>(first));
    return indices;
}

/// One value has `probability`, and the others share the rest equally.
double peakedEntropy(double probability, int values) {
    return binaryEntropy(probability) + (1 - probability) * std::log(values - 1);
}

} // namespace

void SequenceSet::keepBags(const Workers& workers) {
    const Language& language = model.language;
    const int words = vocabularySize(language) + 1;
    const double each = 200 + 12.0 * std::min(language.maxLength, words) +
                        16 * model.maskProbability * language.maxLength;
    if (each * static_cast<double>(size) > mostBagBytes)
        return;
    bags.resize(size);
    workers.forRanges(size, 128, [&](Count first, Count end) {
        std::vector<float> shares(words);
        for (Count index = first; index < end; ++index) {
            Passage whole = passageOf(at(index), language);
            Passage& bag = bags[index] = {.asked = std::move(whole.asked),
                                          .answers = std::move(whole.answers),
                                          .weight = whole.weight};
            for (std::size_t token = 0; token < whole.words.size(); ++token) {
                if (shares[whole.words[token]] == 0)
                    bag.words.push_back(whole.words[token]);
                shares[whole.words[token]] += static_cast<float>(whole.priors[token]);
            }
            bag.priors.reserve(bag.words.size());
            for (const int word : bag.words)
                bag.priors.push_back(std::exchange(shares[word], 0));
        }
    });
}

EncoderRecord trainEncoder(const EncoderShape& shape, const SequenceSet& train,
                           const SequenceSet& dev, const TrainingOptions& options,
                           const Stream& stream, const Workers& workers,
                           const std::function<void(const EncoderRecord&)>& observer) {
    Scorer scorer(shape, workers);
    Eigen::VectorXf weights = scorer.encoder().initialWeights(Random(stream.branch(0), 0), workers);
    Eigen::VectorXf averaged = weights;
    Eigen::VectorXf gradient(weights.size());
    Adam<float> adam(weights.size(), {options.learningRate}, workers.withThreads(1));
    Deck deck(indicesFrom(0, train.size), stream.branch(1));
    const std::vector<int> devSample =
        indicesFrom(0, std::min<Count>(dev.size, shape.isBert ? 400 : 1000));
    const Count points = std::min(options.steps, encoderCurvePoints);

    EncoderRecord record{.devSample = std::ssize(devSample)};
    std::vector<int> batch(options.batchSize);
    for (Sample recent;; ++record.step) {
        for (int& sequence : batch)
            sequence = deck.next();
        gradient.setZero();
        const Sample losses = Sample::of(scorer.losses(weights, train, batch, &gradient));
        recent.add(losses);
        if (options.tracksDevLoss &&
            record.step * points >= std::ssize(record.curve) * options.steps) {
            record.curve.push_back({record.step, recent.size() > 0 ? recent.mean() : NAN,
                                    Sample::of(scorer.losses(weights, dev, devSample)).mean()});
            recent = {};
        }
        if (record.step == options.steps)
            break;
        observer(record);
        gradient /= static_cast<float>(std::max<Count>(1, losses.size()));
        adam.step(weights, gradient);
        averaged +=
            static_cast<float>(std::max(averagingRate, 1 / static_cast<double>(record.step + 1))) *
            (weights - averaged);
    }
    record.weights = std::move(weights);
    record.averaged = std::move(averaged);
    return record;
}

std::vector<double> encoderLosses(const EncoderShape& shape, const Eigen::VectorXf& weights,
                                  const SequenceSet& sequences, const Workers& workers) {
    constexpr Count grain = 500;
    std::vector<double> all(sequences.size);
    workers.forRanges(sequences.size, grain, [&](Count first, Count end) {
        const std::vector<double> part =
            Scorer(shape, workers).losses(weights, sequences, indicesFrom(first, end));
        std::copy(part.begin(), part.end(), all.begin() + first);
    });
    return all;
}

Sample attentionSpread(const EncoderShape& shape, const Eigen::VectorXf& weights,
                       const SequenceSet& sequences, const Workers& workers) {
    std::vector<double> spreads(sequences.size, NAN);
    workers.forEach(sequences.size, [&](Count index) {
        Passage passage = passageOf(sequences.at(index), sequences.model.language);
        passage.asked.resize(std::min(passage.asked.size(), PassSize::mostMasks));
        if (passage.asked.empty())
            return;
        spreads[index] = 0;
        if (!shape.learnsAttention)
            return;
        const Eigen::ArrayXXd attention =
            Encoder<float>::make(shape)->attention(weights, passage).cast<double>();
        spreads[index] =
            (attention - 1 / static_cast<double>(attention.rows())).abs().colwise().sum().mean() /
            2;
    });
    return Sample::of(spreads);
}

std::array<Sample, wordKinds> attentionByKind(const EncoderShape& shape,
                                              const Eigen::VectorXf& weights,
                                              const SequenceSet& sequences,
                                              const Workers& workers) {
    std::vector<std::array<Sample, wordKinds>> each(sequences.size);
    workers.forEach(sequences.size, [&](Count index) {
        std::vector<int> favoured;
        const Sequence sequence = sequences.at(index, &favoured);
        Passage passage = passageOf(sequence, sequences.model.language);
        passage.asked.resize(std::min(passage.asked.size(), PassSize::mostMasks));
        if (passage.asked.empty())
            return;
        const Eigen::VectorXf shares =
            Encoder<float>::make(shape)->attention(weights, passage).rowwise().mean();
        for (Eigen::Index place = 0; place < shares.size(); ++place) {
            const Word& word = sequence[place];
            const WordKind kind = word.masked                               ? WordKind::Mask
                                  : word.wordClass != sequence[0].wordClass ? WordKind::OtherClass
                                  : std::count(favoured.begin(), favoured.end(), word.topic) == 0
                                      ? WordKind::OtherTopic
                                      : WordKind::Typical;
            each[index][static_cast<std::size_t>(kind)].add(static_cast<double>(shares(place)) *
                                                            static_cast<double>(shares.size()));
        }
    });
    std::array<Sample, wordKinds> all;
    for (const auto& sequence : each) {
        for (std::size_t kind = 0; kind < wordKinds; ++kind) {
            if (sequence[kind].size() > 0)
                all[kind].add(sequence[kind].mean());
        }
    }
    return all;
}

double encoderLossFloor(const CorpusModel& model) {
    const Language& language = model.language;
    const double topic = model.kind == CorpusKind::Subset
                             ? std::log(model.subsetTopics)
                             : peakedEntropy(model.keyProbability, language.topics);
    return topic + peakedEntropy(language.coherence, language.classes) +
           std::log(language.wordsPerClass);
}

} // namespace icl
