#include "core/worlds/topics/attention/loss.h"
#include "core/worlds/topics/attention/stacked_prompt.h"
#include "core/worlds/topics/concepts/concept_tokens.h"
#include "tests/support/checks.h"
#include "tests/support/literal_attention.h"

namespace attention_test {

using namespace icl;
using namespace icl::test;

namespace {

using Eigen::MatrixXd;

constexpr Language language{4, 3, 0.7, 5, 12};
constexpr CorpusModel keyTopic{language, CorpusKind::KeyTopic, 0.55, 2, 0.3};

MatrixXd randomMatrix(Eigen::Index rows, Eigen::Index columns, Random& random) {
    return MatrixXd::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

ValueMatrix randomValues(Random& random) {
    return {randomMatrix(5, 5, random), randomMatrix(4, 4, random)};
}

std::vector<Sequence> drawSequences(const CorpusModel& model, int count, Random& random) {
    std::vector<Sequence> sequences(count);
    for (Sequence& sequence : sequences)
        sequence = drawTrainingSequence(model, random);
    return sequences;
}

/// Returns eq 10 without its penalty, from eq 6's matrices with W^K = W^Q = 0.
double literalLoss(const ValueMatrix& values, const std::vector<Sequence>& sequences) {
    const MatrixXd zero = MatrixXd::Zero(9, 9);
    Sample losses;
    for (const Sequence& sequence : sequences) {
        const MatrixXd input = twoHot(sequence, language, Masks::Applied);
        const MatrixXd error = transform(values, input, softmaxAttention(input, zero, zero)) -
                               twoHot(sequence, language, Masks::Lifted);
        Sample atMasks;
        for (Eigen::Index position = 0; position < error.cols(); ++position) {
            if (sequence[position].masked)
                atMasks.add(error.col(position).squaredNorm());
        }
        if (atMasks.size() > 0)
            losses.add(atMasks.mean());
    }
    return losses.mean();
}

/// Returns a gradient's largest gap from central differences of `loss`, which reads `weights`.
double gradientError(MatrixXd& weights, const MatrixXd& gradient,
                     const std::function<double()>& loss) {
    constexpr double step = 1e-5;
    Eigen::VectorXd gaps(weights.size());
    for (Eigen::Index entry = 0; entry < weights.size(); ++entry) {
        weights(entry) += step;
        const double above = loss();
        weights(entry) -= 2 * step;
        gaps(entry) = (above - loss()) / (2 * step) - gradient(entry);
        weights(entry) += step;
    }
    return gaps.cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

/// Returns the topic, and the class's offset from the right one, that eq 6 gives a new prompt.
std::pair<int, int> literalPrediction(const ValueMatrix& values, const PromptTrials& prompts,
                                      Random& random) {
    Sequence stacked;
    std::vector<int> lengths;
    int firstClass = 0;
    while (lengths.size() < prompts.weights.size()) {
        const bool isQuery = lengths.size() + 1 == prompts.weights.size();
        const Sequence segment =
            isQuery ? drawQuery(prompts.model, random) : drawContext(prompts.model, random);
        stacked.insert(stacked.end(), segment.begin(), segment.end());
        lengths.push_back(static_cast<int>(segment.size()));
        firstClass = segment[0].wordClass;
    }
    const Eigen::VectorXd scores = transform(values, twoHot(stacked, language, Masks::Applied),
                                             stackedAttention(lengths, prompts.weights))
                                       .rightCols(1);
    const int topic = argMax<double>({scores.data() + 1, 4}, 1e-12, random);
    return {topic, (argMax<double>({scores.data() + 6, 3}, 1e-12, random) - firstClass + 3) % 3};
}

} // namespace

class AttentionTest : public QObject {
    Q_OBJECT

private slots:
    void twoHotColumnsMarkTopicClassAndMask() {
        MatrixXd expected = MatrixXd::Zero(9, 2);
        expected(3, 0) = expected(7, 0) = expected(0, 1) = expected(5, 1) = 1;
        QVERIFY(twoHot({{2, 1, false}, {3, 0, true}}, language, Masks::Applied) == expected);
    }

    void theCountFormEqualsEquation6() {
        Random random(Stream(1, "test"), 0);
        const std::vector<Sequence> sequences = drawSequences(keyTopic, 200, random);
        const Corpus corpus = countCorpus(sequences, language);
        QVERIFY(corpus.scored.size() < sequences.size()); // Some have no mask.
        const ValueMatrix values = randomValues(random);
        const double literal = literalLoss(values, sequences);
        ICL_NEAR(Moments::of(corpus, Workers()).loss(values), literal, 1e-11);
        ICL_NEAR(sequenceLosses(values, corpus, Workers()).mean(), literal, 1e-11);
        const ValueMatrix other = randomValues(random);
        ICL_NEAR(sequenceLosses(values, corpus, Workers(), &other).mean(),
                 literal - literalLoss(other, sequences), 1e-11);
        ICL_NEAR(literalLoss(ValueMatrix::zero(language), sequences), 2, 1e-12);
    }

    void theGradientMatchesFiniteDifferences() {
        Random random(Stream(2, "test"), 0);
        const std::vector<Sequence> sequences = drawSequences(keyTopic, 12, random);
        const Corpus corpus = countCorpus(sequences, language);
        ValueMatrix values = randomValues(random);
        constexpr double decay = 0.03;
        const auto objective = [&] {
            return literalLoss(values, sequences) + decay * values.dense().squaredNorm();
        };
        for (const auto& [block, counts] :
             {std::pair{&values.topics, &corpus.topics}, {&values.classes, &corpus.classes}}) {
            MiniBatch batch;
            batch.load(*counts, corpus.scored);
            MatrixXd gradient;
            batch.lossAndGradient(*block, decay, gradient);
            ICL_NEAR(gradientError(*block, gradient, objective), 0, 1e-8);
        }
    }

    void theConceptGradientMatchesFiniteDifferences() {
        Random random(Stream(3, "test"), 0);
        const MatrixXd block = closedFormBlock(4, 0.15);
        const MatrixXd queries = randomMatrix(5, 7, random);
        const MatrixXd answers = randomMatrix(5, 7, random);
        MatrixXd tokens = randomMatrix(5, 3, random);
        const auto loss = [&] {
            const MatrixXd attended = (queries.colwise() + tokens.rowwise().mean()) / 2;
            return (block * attended - answers).squaredNorm() / 7;
        };
        const MatrixXd gradient =
            conceptGradient(block, tokens, {queries.rowwise().mean(), answers.rowwise().mean()});
        ICL_NEAR(gradientError(tokens, gradient, loss), 0, 1e-8);
    }

    void drawnCountsAreDistributedLikeCountedTokens() {
        constexpr int size = 30000;
        for (const CorpusKind kind : {CorpusKind::KeyTopic, CorpusKind::Subset}) {
            CorpusModel model = keyTopic;
            model.kind = kind;
            Random random(Stream(4, "test"), 0);
            const Moments counted =
                Moments::of(countCorpus(drawSequences(model, size, random), language), Workers());
            const Moments drawn =
                Moments::of(drawCorpus(model, size, Stream(5, "test"), Workers(2)), Workers());
            // Each entry is a mean of numbers whose deviation is below 0.3.
            const double tolerance = 4 * 0.3 * std::sqrt(2.0 / size);
            for (const auto block : {&Moments::topics, &Moments::classes}) {
                ICL_NEAR(((counted.*block).xx - (drawn.*block).xx).cwiseAbs().maxCoeff(), 0,
                         tolerance);
                ICL_NEAR(((counted.*block).yx - (drawn.*block).yx).cwiseAbs().maxCoeff(), 0,
                         tolerance);
            }
        }
    }

    void stackedPromptsPredictAsEquation6Does() {
        constexpr Count trials = 8000;
        const ValueMatrix values = closedForm(language, 0.15);
        for (const int promptTopics : {0, 2}) {
            const PromptTrials prompts{
                {language, 1, 0.25, promptTopics}, {0.1, 0, 0.3, 0.6}, trials, Stream(6, "test")};
            const Predictions counted =
                predictPrompts(values, prompts, std::vector{0.6}, Workers(2))[0];
            Random random(Stream(7, "test"), 0);
            Share topic{0, trials};
            Share wordClass{0, trials};
            for (Count trial = 0; trial < trials; ++trial) {
                const auto [predicted, offset] = literalPrediction(values, prompts, random);
                topic.hits += predicted == 1 ? 1 : 0;
                wordClass.hits += offset == 0 ? 1 : 0;
            }
            const double tolerance = 4 * std::sqrt(0.5 / trials);
            ICL_NEAR(counted.topics[1].value(), topic.value(), tolerance);
            ICL_NEAR(counted.classes[0].value(), wordClass.value(), tolerance);
        }
    }

    void theOptimumHasNoGradient() {
        const Corpus corpus = drawCorpus(keyTopic, 500, Stream(8, "test"), Workers());
        MiniBatch all;
        all.load(corpus.topics, corpus.scored);
        for (const double decay : {0.0, 1e-4, 10.0}) {
            MatrixXd gradient;
            all.lossAndGradient(Moments::of(corpus, Workers()).topics.optimum(decay), decay,
                                gradient);
            ICL_NEAR(gradient.norm(), 0, 1e-10);
        }
    }

    void withoutDecayTheOptimumHasLeastNorm() {
        // With one sequence, x = (½, ½, 0, 0, 0) and y = topic 1, so W = y xᵀ/‖x‖².
        const Corpus corpus = countCorpus({{{0, 0, false}, {1, 0, true}}}, language);
        MatrixXd expected = MatrixXd::Zero(5, 5);
        expected(2, 0) = expected(2, 1) = 1;
        ICL_NEAR((Moments::of(corpus, Workers()).topics.optimum(0) - expected).norm(), 0, 1e-10);
    }

    void theClosedFormHasThePapersEntries() {
        const MatrixXd block = closedFormBlock(10, 0.15);
        ICL_NEAR(block(1, 0), 0.158, 5e-4);
        ICL_NEAR(block(1, 1), 1.149, 5e-4);
        ICL_NEAR(block(1, 2), -0.028, 5e-4);
        QVERIFY(block.row(0).isZero(0));
    }
};

QTEST_GUILESS_MAIN(AttentionTest)

} // namespace attention_test

#include "attention_test.moc"
