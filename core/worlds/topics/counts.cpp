#include "core/worlds/topics/counts.h"

#include <numeric>
#include <utility>

namespace icl {
namespace {

/// A sequence's τ distinct topics.
class TopicSubset {
public:
    TopicSubset(int topics, int size, Random& random) : order_(topics), drawn_(size) {
        std::iota(order_.begin(), order_.end(), 0);
        random.chooseFront(order_, size);
    }

    void scatter(Count tokens, Random& random, std::span<Count> topics) {
        std::fill(drawn_.begin(), drawn_.end(), 0);
        random.scatter(tokens, drawn_);
        for (std::size_t index = 0; index < drawn_.size(); ++index)
            topics[order_[index]] += drawn_[index];
    }

private:
    std::vector<int> order_;
    std::vector<Count> drawn_;
};

struct Scratch {
    explicit Scratch(int size) : visible(size), masked(size) {}

    void moveInto(AttributeCounts& counts, Count sequence) {
        for (Eigen::Index row = 0; row < std::ssize(visible); ++row) {
            counts.visible(row, sequence) = static_cast<int>(std::exchange(visible[row], 0));
            counts.masked(row, sequence) = static_cast<int>(std::exchange(masked[row], 0));
        }
    }

    std::vector<Count> visible;
    std::vector<Count> masked;
};

void drawSequence(const CorpusModel& model, Random& random, Scratch& topics, Scratch& classes) {
    const Language& language = model.language;
    const Count length = random.between(language.minLength, language.maxLength);

    // The first token sets the class, so it is drawn apart from the later ones.
    const bool firstMasked = random.chance(model.maskProbability);
    const Count laterMasked = random.binomial(length - 1, model.maskProbability);
    const int first = random.below(language.classes);
    ++(firstMasked ? classes.masked : classes.visible)[first];
    random.scatterFavouring(laterMasked, first, language.coherence, classes.masked);
    random.scatterFavouring(length - 1 - laterMasked, first, language.coherence, classes.visible);

    const Count masked = laterMasked + (firstMasked ? 1 : 0);
    if (model.kind == CorpusKind::Subset) {
        TopicSubset subset(language.topics, model.subsetTopics, random);
        subset.scatter(masked, random, topics.masked);
        subset.scatter(length - masked, random, topics.visible);
    } else {
        const int key = random.below(language.topics);
        random.scatterFavouring(masked, key, model.keyProbability, topics.masked);
        random.scatterFavouring(length - masked, key, model.keyProbability, topics.visible);
    }
}

/// The counts are left unset, since for gigabytes that alone would take seconds.
Corpus unfilledCorpus(const Language& language, Count sequences) {
    const auto counts = [&](int rows) {
        return AttributeCounts{Eigen::MatrixXi(rows, sequences), Eigen::MatrixXi(rows, sequences)};
    };
    return {counts(language.topics), counts(language.classes), {}};
}

void listScored(Corpus& corpus) {
    for (int sequence = 0; sequence < corpus.topics.masked.cols(); ++sequence) {
        if (corpus.topics.masked.col(sequence).any())
            corpus.scored.push_back(sequence);
    }
}

} // namespace

void AttributeCounts::meanColumns(Eigen::Index sequence, Eigen::Ref<Eigen::VectorXd> x,
                                  Eigen::Ref<Eigen::VectorXd> y) const {
    // Columns are short, and plain loops beat Eigen's set-up for aligned ones.
    const int* const seen = &visible(0, sequence);
    const int* const hidden = &masked(0, sequence);
    const Eigen::Index rows = visible.rows();
    const double masks = std::accumulate(hidden, hidden + rows, 0);
    const double length = masks + std::accumulate(seen, seen + rows, 0);
    const double perToken = 1 / length;
    const double perMask = 1 / masks;
    x(0) = masks / length;
    y(0) = 0;
    for (Eigen::Index row = 0; row < rows; ++row) {
        x(row + 1) = seen[row] * perToken;
        y(row + 1) = hidden[row] * perMask;
    }
}

double Corpus::bytesFor(const Language& language, Count sequences) {
    return static_cast<double>(sequences) * (2.0 * (language.topics + language.classes) + 1) *
           sizeof(int);
}

Corpus drawCorpus(const CorpusModel& model, Count sequences, const Stream& stream,
                  const Workers& workers) {
    Corpus corpus = unfilledCorpus(model.language, sequences);
    constexpr Count grain = 512;
    workers.forRanges(sequences, grain, [&](Count first, Count end) {
        Scratch topics(model.language.topics);
        Scratch classes(model.language.classes);
        for (Count sequence = first; sequence < end; ++sequence) {
            Random random(stream, sequence);
            drawSequence(model, random, topics, classes);
            topics.moveInto(corpus.topics, sequence);
            classes.moveInto(corpus.classes, sequence);
        }
    });
    listScored(corpus);
    return corpus;
}

Corpus countCorpus(const std::vector<Sequence>& sequences, const Language& language) {
    Corpus corpus = unfilledCorpus(language, std::ssize(sequences));
    for (AttributeCounts* counts : {&corpus.topics, &corpus.classes}) {
        counts->visible.setZero();
        counts->masked.setZero();
    }
    for (Eigen::Index index = 0; index < std::ssize(sequences); ++index) {
        for (const Word& token : sequences[index]) {
            ++(token.masked ? corpus.topics.masked : corpus.topics.visible)(token.topic, index);
            ++(token.masked ? corpus.classes.masked : corpus.classes.visible)(token.wordClass,
                                                                              index);
        }
    }
    listScored(corpus);
    return corpus;
}

SegmentSampler::SegmentSampler(const PromptModel& model)
    : model_(model), counts_(model.language.topics + model.language.classes + 2) {}

void SegmentSampler::addContext(double weight, Random& random, Eigen::VectorXd& column) {
    add(false, weight, random, column);
}

int SegmentSampler::addQuery(double weight, Random& random, Eigen::VectorXd& column) {
    return add(true, weight, random, column);
}

int SegmentSampler::count(int input, int classed, Random& random) {
    const Language& language = model_.language;
    const auto topics = std::span(counts_).subspan(1, language.topics);
    const auto classes = std::span(counts_).last(language.classes);
    if (model_.promptTopics == 0)
        random.scatter(input, topics);
    else
        TopicSubset(language.topics, model_.promptTopics, random).scatter(input, random, topics);

    const int first = random.below(language.classes);
    ++classes[first];
    random.scatterFavouring(classed - 1, first, language.coherence, classes);
    return first;
}

void SegmentSampler::moveCounts(double perToken, Eigen::VectorXd& column) {
    // A count fits an int, from which vector instructions can convert it.
    std::transform(
        column.data(), column.data() + column.size(), counts_.begin(), column.data(),
        [perToken](double sum, Count count) { return sum + perToken * static_cast<int>(count); });
    std::fill(counts_.begin(), counts_.end(), 0);
}

int SegmentSampler::add(bool isQuery, double weight, Random& random, Eigen::VectorXd& column) {
    const Language& language = model_.language;
    const int length = random.between(language.minLength, language.maxLength);
    const int answer = answerLength(length, model_.answerFraction);
    const int first = count(length - answer, length - (isQuery ? answer : 0), random);
    if (isQuery)
        counts_[0] = counts_[language.topics + 1] = answer;
    else
        counts_[1 + model_.answerTopic(random)] += answer;
    moveCounts(weight / length, column);
    return first;
}

void SegmentSampler::drawContext(Random& random, Example& example) {
    draw(model_.answerTopic(random), random, example);
}

void SegmentSampler::drawQuery(Random& random, Example& example) {
    draw(model_.target, random, example);
}

void SegmentSampler::draw(int answerTopic, Random& random, Example& example) {
    const Language& language = model_.language;
    const int length = random.between(language.minLength, language.maxLength);
    const int answer = answerLength(length, model_.answerFraction);
    example.answerShare = static_cast<double>(answer) / length;
    example.firstClass = count(length - answer, length - answer, random);
    moveCounts(1.0 / (length - answer), example.input.setZero(std::ssize(counts_)));

    counts_[1 + answerTopic] = answer;
    random.scatterFavouring(answer, example.firstClass, language.coherence,
                            std::span(counts_).last(language.classes));
    moveCounts(1.0 / answer, example.answer.setZero(std::ssize(counts_)));
}

void Example::addAsContext(double weight, Eigen::VectorXd& column) const {
    column += weight * (1 - answerShare) * input + weight * answerShare * answer;
}

Eigen::VectorXd Example::asQuery(const Language& language) const {
    Eigen::VectorXd column = (1 - answerShare) * input;
    column(0) = column(language.topics + 1) = answerShare;
    return column;
}

} // namespace icl
