#include "core/math/adam.h"
#include "core/math/product.h"
#include "core/nn/perceptron.h"
#include "core/worlds/topics/encoder/encoder_training.h"
#include "tests/support/checks.h"
#include "tests/support/gradient.h"

namespace nn_test {

using namespace icl;
using namespace icl::test;

namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

MatrixXd drawn(Eigen::Index rows, Eigen::Index columns, Random& random) {
    MatrixXd matrix(rows, columns);
    for (double& entry : matrix.reshaped())
        entry = random.normal();
    return matrix;
}

/// Returns the weights and the passage of tests/peers/encoder_reference.py.
VectorXd referenceWeights(Eigen::Index size) {
    return (1 + 0.7 * Eigen::ArrayXd::LinSpaced(size, 0, static_cast<double>(size - 1)).square())
        .sin();
}

const Passage referencePassage{{2, 6, 0, 5, 6, 2, 3},
                               {0, 1, 2, 3, 0, 1, 2},
                               {0.1, 0.1, 0.1, 0.1, 0.2, 0.2, 0.2},
                               {1, 4},
                               {3, 0},
                               0.5};

template <typename Scalar>
double worstProductError(Random& random) {
    const auto side = [&] {
        return random.chance(0.15) ? random.between(235, 275) : random.between(1, 35);
    };
    const int rows = side();
    const int depth = side();
    const int columns = rows > 100 && depth > 100 ? 7 : side();
    const MatrixXd left = drawn(rows, depth, random);
    const MatrixXd right = drawn(depth, columns, random);
    const MatrixXd expected = left.lazyProduct(right);
    const Eigen::MatrixX<Scalar>& a = left.cast<Scalar>();
    const Eigen::MatrixX<Scalar>& b = right.cast<Scalar>();
    const Eigen::MatrixX<Scalar> aTurned = a.transpose();
    const Eigen::MatrixX<Scalar> bTurned = b.transpose();

    // All four orders go into the middle of a larger matrix, whose rim must stay as it is.
    Eigen::MatrixX<Scalar> framed = Eigen::MatrixX<Scalar>::Ones(rows + 2, columns + 2);
    auto middle = framed.block(1, 1, rows, columns);
    const Eigen::VectorX<Scalar> bias = drawn(rows, 1, random).cast<Scalar>();
    setProduct(middle, a, b, {.bias = bias.data(), .rectify = true});
    addProduct(middle, aTurned.transpose(), b);
    addProduct(middle, a, bTurned.transpose());
    addProduct(middle, aTurned.transpose(), bTurned.transpose());
    MatrixXd wanted = MatrixXd::Ones(rows + 2, columns + 2);
    wanted.block(1, 1, rows, columns) =
        3 * expected + (expected.colwise() + bias.template cast<double>()).cwiseMax(0);
    return (framed.template cast<double>() - wanted)
        .cwiseAbs()
        .template maxCoeff<Eigen::PropagateNaN>();
}

} // namespace

class NnTest : public QObject {
    Q_OBJECT

private slots:
    void theFastProductIsThePlainOne() {
        Random random(Stream(1, "products"), 0);
        for (int attempt = 0; attempt < 60; ++attempt) {
            QVERIFY(worstProductError<double>(random) < 1e-11);
            QVERIFY(worstProductError<float>(random) < 1e-3);
        }
    }

    void adamWDecaysApartFromTheGradient() {
        // Under a constant gradient each step is exactly the rate, after the decay.
        Eigen::VectorXf weights{{1, 1, 1}};
        Adam<float> adam(3, {.learningRate = 0.1, .weightDecay = 0.5});
        for (int step = 0; step < 2; ++step)
            adam.step(weights, Eigen::VectorXf{{4, -0.01F, 0}});
        ICL_NEAR(weights(0), (0.95 - 0.1) * 0.95 - 0.1, 1e-5);
        ICL_NEAR(weights(1), (0.95 + 0.1) * 0.95 + 0.1, 1e-5);
        ICL_NEAR(weights(2), 0.95 * 0.95, 1e-6);
    }

    void thePerceptronsGradientIsRight() {
        Random random(Stream(2, "perceptron"), 0);
        nn::Perceptron<double> network(5, 9);
        const VectorXd weights = network.initialWeights(random);
        const MatrixXd inputs = drawn(5, 11, random);
        const Eigen::ArrayXd labels = (drawn(11, 1, random).array() > 0).cast<double>();
        VectorXd gradient;
        network.gradient(weights, inputs, labels, gradient);
        QCOMPARE(
            faultyGradients(network.layout(), weights, gradient,
                            [&](const VectorXd& at) { return network.loss(at, inputs, labels); }),
            "");
    }

    void theEncodersGradientsAreRight() {
        for (const bool isBert : {false, true}) {
            for (const bool learns : {false, true}) {
                const auto encoder = Encoder<double>::make({6, 4, 5, isBert, learns});
                const VectorXd weights = referenceWeights(encoder->layout().size());
                const std::vector<Passage> passages{referencePassage,
                                                    {{6, 1, 1}, {0, 1, 4}, {1, 1, 1}, {0}, {5}, 2}};
                VectorXd gradient = VectorXd::Zero(weights.size());
                encoder->losses(weights, passages, &gradient);
                const auto loss = [&](const VectorXd& at) {
                    const std::vector<double> each = encoder->losses(at, passages);
                    return each[0] + each[1];
                };
                QCOMPARE(faultyGradients(encoder->layout(), weights, gradient, loss),
                         learns ? "" : "query key ");
                // Frozen attention must get no gradient at all, not merely a wrong one.
                for (const nn::Slot& slot : encoder->layout().tensors())
                    QCOMPARE(gradient.segment(slot.offset, slot.rows * slot.columns).isZero(0),
                             !learns && (slot.name == "query" || slot.name == "key"));
            }
        }
    }

    void theEncoderComputesWhatPyTorchDoes() {
        const std::array losses{2.24641391144, 1.28646835783};
        const std::array lastMasks{VectorXd{{0.0613617586668, 0.0415517218751, 0.307934774711,
                                             0.182344164844, 0.312161674872, 0.0946459050308}},
                                   VectorXd{{0.481060448934, 0.00152036746496, 0.306333576833,
                                             0.187008035666, 0.0137485427467, 0.0103290283557}}};
        for (const int isBert : {0, 1}) {
            const EncoderShape shape{6, 4, 5, isBert == 1, true};
            const auto exact = Encoder<double>::make(shape);
            const VectorXd weights = referenceWeights(exact->layout().size());
            ICL_NEAR(exact->losses(weights, {&referencePassage, 1})[0], losses[isBert], 1e-10);
            QVERIFY(exact->predict(weights, {&referencePassage, 1})
                        .rightCols(1)
                        .isApprox(lastMasks[isBert], 1e-9));
            ICL_NEAR(Encoder<float>::make(shape)->losses(weights.cast<float>(),
                                                         {&referencePassage, 1})[0],
                     losses[isBert], 1e-5);
        }
    }

    void uniformAttentionIsThePrior() {
        for (const bool isBert : {false, true}) {
            const auto encoder = Encoder<double>::make({6, 4, 5, isBert, false});
            const MatrixXd attention = encoder->attention(
                encoder->initialWeights(Random(Stream(3, "start"), 0)), referencePassage);
            QVERIFY(attention.col(1).isApprox(
                Eigen::Map<const VectorXd>(referencePassage.priors.data(), 7)));
        }
    }

    void aLongSequenceAskedInPartsHasTheLossOfTheWhole() {
        const SequenceSet set{
            {{3, 2, 0.9, 700, 700}, CorpusKind::KeyTopic, 0.6, 0, 0.9}, 1, Stream(4, "long")};
        const EncoderShape shape{6, 4, 700, true, true};
        const auto encoder = Encoder<float>::make(shape);
        const Eigen::VectorXf weights = referenceWeights(encoder->layout().size()).cast<float>();
        const Passage whole = passageOf(set.at(0), set.model.language);
        QVERIFY(whole.asked.size() > 2 * PassSize::mostMasks);
        ICL_NEAR(encoderLosses(shape, weights, set, Workers())[0],
                 encoder->losses(weights, {&whole, 1})[0], 1e-5);
    }

    void theEncoderLearnsDownToItsFloor() {
        ICL_NEAR(number(run("encoder", settings("steps=0 sequences=10 trials=1 hidden=2")),
                        "loss_floor"),
                 2.177, 5e-4);
        const std::string small = "T=3 K=3 hidden=16 sequences=400 trials=200 batch_size=16 "
                                  "min_length=40 max_length=50 key_probability=0.8 ";
        ICL_NEAR(number(run("encoder", settings(small + "steps=0")), "loss_dev"), std::log(9),
                 1e-3);
        for (const char* words : {"steps=300", "steps=300 words_per_class=3 attention=learned",
                                  "steps=200 encoder_block=bert"}) {
            const Result result = run("encoder", settings(small + words));
            const double above = number(result, "loss_dev_averaged") - number(result, "loss_floor");
            QVERIFY2(above > -3 * number(result, "loss_dev_averaged_error") && above < 0.2, words);
            QVERIFY2(number(result, "topic_accuracy_icl") >
                         number(result, "topic_accuracy_plain") + 0.1,
                     words);
            QCOMPARE(number(result, "attention_spread") > 0,
                     qt(std::string(words)).contains("learned"));
        }
    }
};

QTEST_GUILESS_MAIN(NnTest)

} // namespace nn_test

#include "nn_test.moc"
