#include "core/experiments/context_length/length_stages.h"
#include "core/lab/store/writers.h"
#include "core/math/intrinsic_entropy.h"
#include "core/worlds/length/length_curve.h"
#include "core/worlds/length/linear_world.h"
#include "core/worlds/length/parity_learner.h"
#include "tests/support/checks.h"

#include <Eigen/Cholesky>

#include <numbers>

namespace context_test {

using namespace icl;
using namespace icl::test;

namespace {

using Eigen::MatrixXd;

MatrixXd normalMatrix(Eigen::Index rows, Eigen::Index columns, Random& random) {
    MatrixXd matrix(rows, columns);
    for (double& entry : matrix.reshaped())
        entry = random.normal();
    return matrix;
}

/// Computes the formula as written.
double directEntropy(MatrixXd states, double bandwidth) {
    const auto count = static_cast<double>(states.cols());
    states.colwise() -= Eigen::VectorXd(states.rowwise().mean());
    states /= std::sqrt(states.squaredNorm() / count);
    double sum = 0;
    for (const auto own : states.colwise()) {
        double density = 0;
        for (const auto other : states.colwise())
            density += std::exp(-(own - other).squaredNorm() / (2 * bandwidth * bandwidth));
        sum += std::log(density / count);
    }
    return -sum / count;
}

double entropyOf(const MatrixXd& states, double bandwidth, int threads = 2) {
    return StateCloud(states).estimate({&bandwidth, 1}, Workers(threads))[0].entropy;
}

double entry(const Result& result, const std::string& field, int index) {
    return number(result, field + "." + std::to_string(index));
}

} // namespace

class ContextTest : public QObject {
    Q_OBJECT

private slots:
    void parityBayesRiskFollowsTheFormula() {
        const ParityWorld world{64, 8, 0.8, 0.05};
        const std::array reaches{2, 3, 3, 4, 5, 7, 12, 27};
        for (int subtask = 0; subtask < 8; ++subtask)
            QCOMPARE(world.reach(subtask), reaches[subtask]);
        const Result result = run("context-length", settings("mlp_steps=1 repeats=1 width=2"));
        const double noise = -0.05 * std::log(0.05) - 0.95 * std::log(0.95);
        const std::array visible{1, 4, 6, 7, 8, 8};
        for (int index = 0; index < 6; ++index) {
            ICL_NEAR(entry(result, "bayes_risk", index),
                     (visible[index] * noise + (8 - visible[index]) * std::numbers::ln2) / 8,
                     1e-12);
            ICL_NEAR(entry(result, "loss", index),
                     entry(result, "bayes_risk", index) +
                         entry(result, "approximation_loss", index),
                     1e-15);
        }
        QCOMPARE((ParityWorld{4096, 200, 0.05, 0}.reach(199)), 4096);
        QCOMPARE((ParityWorld{64, 2, 1, 0}.reach(1)), 4); // A whole number is not rounded up.
    }

    void aLabelIsTheParityOfItsTwoBits() {
        const ParityTask task({200, 5, 0.35, 0.2}, Stream(1, "task"));
        const ParityBatch whole = task.draw(ParityTask::Set::Train, 0, 4000, 200);
        const ParityBatch start = task.draw(ParityTask::Set::Train, 0, 4000, 11);
        QCOMPARE(start.inputs, whole.inputs.topRows(16));
        QVERIFY((start.labels == whole.labels).all());
        QVERIFY(whole.inputs != task.draw(ParityTask::Set::Test, 0, 4000, 200).inputs);
        ICL_NEAR(whole.inputs.bottomRows(200).mean(), 0, 0.005);
        double flipped = 0;
        for (int example = 0; example < 4000; ++example) {
            int subtask = 0;
            ICL_NEAR(whole.inputs.col(example).head(5).maxCoeff(&subtask), std::sqrt(5), 1e-6);
            const int far = task.world().reach(subtask);
            QVERIFY(task.nearBit(subtask) < far);
            const bool parity =
                whole.inputs(4 + far, example) != whole.inputs(4 + task.nearBit(subtask), example);
            flipped += parity != (whole.labels(example) == 1) ? 1 : 0;
            QCOMPARE(start.bayes(example), far > 11 ? 0.5 : parity ? 0.8 : 0.2);
        }
        ICL_NEAR(flipped / 4000, 0.2, 0.025);
    }

    void aLearnerNearsBayesOnlyWithEnoughData() {
        const ParityTask task({24, 2, 2, 0.05}, Stream(2, "task"));
        QVERIFY(ParityLearner::train(task, 4, {4000, 16, 400}, Workers()).approximationLoss < 0.02);
        QVERIFY(ParityLearner::train(task, 24, {30, 16, 100}, Workers()).approximationLoss > 0.4);
    }

    void linearLossFollowsTheFormula() {
        const Result result = run(
            "context-length",
            settings(
                "world=linear D=18 longest=40 gamma=0.5 noise=0.1 lengths=17,1,4,16,4 repeats=2"));
        const std::array lengths{1, 4, 16};
        for (int index = 0; index < 3; ++index) {
            double all = 0;
            double hidden = 0;
            for (int input = 1; input <= 40; ++input) {
                all += std::pow(input, -1.5);
                hidden += input > lengths[index] ? std::pow(input, -1.5) : 0;
            }
            ICL_NEAR(entry(result, "bayes_risk", index), 0.1 + hidden / all, 1e-12);
            ICL_NEAR(entry(result, "loss_exact", index),
                     (0.1 + hidden / all) * (1 + lengths[index] / (17.0 - lengths[index])), 1e-12);
        }
        QVERIFY(result.summary["loss_exact.3"].isNull() && result.summary["loss.3"].isNull());
        QCOMPARE(number(result, "best_length"), 4.0);
        QVERIFY(run("context-length", settings("world=linear D=4 lengths=3"), Detail::Full)
                    .summary["best_length"]
                    .isNull());
    }

    void theLinearSimulationMatchesItsClosedForm() {
        for (const char* words : {"D=40 lengths=1,4,16,24", "D=1e7 lengths=1,4,16,64"}) {
            const Result result =
                run("context-length", settings(std::string("world=linear repeats=1500 ") + words));
            for (int index = 0; index < 4; ++index)
                ICL_NEAR(entry(result, "loss", index), entry(result, "loss_exact", index),
                         4 * entry(result, "loss_error", index));
        }
    }

    void drawingTheFactorsIsAsGoodAsDrawingTheData() {
        const LinearWorld world(8, 0.3, 0.2);
        const std::array lengths{2, 5};
        constexpr int examples = 25;
        Eigen::VectorXd truth(8);
        for (int input = 0; input < 8; ++input)
            truth(input) = std::sqrt(world.share(input + 1));
        Random random(Stream(3, "data"), 0);
        std::array<std::array<std::vector<double>, 2>, 2> logs; // Row 0 is direct, row 1 simulated.
        for (int repeat = 0; repeat < 3000; ++repeat) {
            const MatrixXd inputs = normalMatrix(examples, 8, random);
            const Eigen::VectorXd outputs =
                inputs * truth + std::sqrt(0.2) * normalMatrix(examples, 1, random);
            const std::vector<double> simulated =
                world.simulate(lengths, examples, Random(Stream(3, "factors"), repeat), Workers());
            for (const int index : {0, 1}) {
                const MatrixXd seen = inputs.leftCols(lengths[index]);
                const Eigen::VectorXd fit =
                    MatrixXd(seen.transpose() * seen).ldlt().solve(seen.transpose() * outputs);
                logs[0][index].push_back(
                    std::log((fit - truth.head(lengths[index])).squaredNorm()));
                logs[1][index].push_back(std::log(simulated[index]));
            }
        }
        for (const int index : {0, 1}) {
            ICL_NEAR(Sample::of(logs[1][index]).mean(), Sample::of(logs[0][index]).mean(), 0.12);
            ICL_NEAR(Sample::of(logs[1][index]).deviation().value_or(0),
                     Sample::of(logs[0][index]).deviation().value_or(9), 0.12);
        }
        for (const int index : {0, 1}) {
            Sample direct;
            for (const double log : logs[0][index])
                direct.add(std::exp(log));
            ICL_NEAR(direct.deviation().value_or(0) /
                         world.exactDeviation(lengths[index], examples).value_or(0),
                     1, 0.12);
        }
        const auto correlation = [&](int kind) {
            return rankCorrelation(logs[kind][0], logs[kind][1]).value_or(NAN);
        };
        ICL_NEAR(correlation(1), correlation(0), 0.09);
    }

    void theBestLengthsRangeComparesWithinRepeats() {
        // Length 2 is always just 0.01 worse, however the repeats differ. Length 8 is worse only on
        // average.
        LengthCurve curve{{2, 4, 8, 16},
                          {0, 0, 0, 0},
                          {},
                          {},
                          {{0.11, 0.51, 0.91}, {0.1, 0.5, 0.9}, {0.3, 0.4, 1.0}, {2, 2.4, 2.8}}};
        QCOMPARE(curve.best(), 1U);
        QCOMPARE(curve.bestRange().value_or(Interval()).low, 4.0);
        QCOMPARE(curve.bestRange().value_or(Interval()).high, 8.0);
        for (std::vector<double>& repeats : curve.runs)
            repeats.resize(1);
        QVERIFY(!curve.bestRange());
    }

    void aCurveHoldsOnlyTheRepeatsSoFar() {
        Cache cache;
        std::size_t held = 1;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 stages::lengthCurve(settings("repeats=1e6"), {Workers(), cache},
                                                     [&](const LengthCurve& soFar) {
                                                         held = soFar.runs.at(0).size();
                                                         throw Cancelled();
                                                     }));
        QCOMPARE(held, 0U);

        LengthCurve curve{{2, 4}, {0, 0}, {}, {}, {{}, {}}};
        curve.record(0, 2, 0.3);
        curve.record(0, 0, 0.1);
        for (const std::size_t repeat : {3U, 0U, 2U})
            curve.record(1, repeat, 0.9);
        ICL_NEAR(curve.loss(0), 0.2, 1e-15);
        // Only repeats 0 and 2 pair up, and two gaps of 0.8 and 0.6 do not exclude zero at 95%.
        QCOMPARE(curve.bestRange().value_or(Interval()).high, 4.0);
    }

    void theLinearWorldBearsOutTheClaims() {
        const Result result = run("best-length", settings("world=linear D=40"), Detail::Full);
        QCOMPARE(number(result, "examples.trend"), 1.0);
        QCOMPARE(number(result, "locality.trend"), -1.0);
        QVERIFY(result.figure("width") == nullptr);
        QVERIFY(run("best-length", settings("world=linear")).summary["examples.trend"].isNull());
        ICL_CONTAINS(result.figure("best-examples")->caption.plain(), "as claimed");
        QCOMPARE(entry(run("best-length", settings("world=linear D=1e7 gamma=0.05")),
                       "examples.values", 2),
                 1e7);
    }

    void lengthsMustFitTheHistory() {
        ICL_CONTAINS(refusal([] { run("context-length", settings("longest=10 lengths=4,11")); }),
                     "With longest = 10, lengths must be");
        ICL_CONTAINS(refusal([] { settings("lengths=2.5"); }), "whole numbers");
        QCOMPARE(settings("longest=10").list("lengths"), (std::vector{2.0, 4.0, 8.0, 10.0}));
        QCOMPARE(settings("longest=10 lengths=4,11,20").fitted().list("lengths"),
                 (std::vector{4.0, 10.0}));
    }

    void entropyMatchesTheDirectSum() {
        Random random(Stream(4, "states"), 0);
        MatrixXd states = normalMatrix(5, 530, random).array() + 40;
        states.middleCols(100, 60) = states.leftCols(60); // These are repeated.
        states.middleCols(300, 60) =
            states.leftCols(60) + 1e-6 * normalMatrix(5, 60, random); // These nearly are.
        for (const double bandwidth : {1e-6, 0.05, 0.3, 5.0}) {
            ICL_NEAR(entropyOf(states, bandwidth), directEntropy(states, bandwidth), 1e-9);
            QCOMPARE(entropyOf(states, bandwidth, 1), entropyOf(states, bandwidth, 3));
        }
        for (const double scale : {1e-200, 1e95})
            ICL_NEAR(entropyOf(scale * states, 0.3), entropyOf(states, 0.3), 1e-9);
    }

    void theEntropysErrorIsItsSpreadOverDraws() {
        // At the wide bandwidth, the spread of the states' own terms is six times too large.
        Random random(Stream(7, "states"), 0);
        const std::array bandwidths{0.35, 1.0};
        std::array<Sample, 2> entropies;
        std::array<Sample, 2> errors;
        for (int draw = 0; draw < 100; ++draw) {
            const auto found =
                StateCloud(normalMatrix(8, 100, random)).estimate(bandwidths, Workers());
            for (const int index : {0, 1}) {
                entropies[index].add(found[index].entropy);
                errors[index].add(found[index].error);
            }
        }
        // A deviation over 100 draws is itself known to 7%.
        for (const int index : {0, 1})
            ICL_NEAR(errors[index].mean() / entropies[index].deviation().value_or(0), 1, 0.28);
    }

    void entropyCountsFarClusters() {
        Random random(Stream(5, "clusters"), 0);
        for (const int clusters : {1, 2, 7}) {
            const MatrixXd states = MatrixXd::Identity(7, clusters).replicate(1, 40);
            ICL_NEAR(entropyOf(states, 0.05), std::log(clusters), 1e-12);
            if (clusters > 1)
                ICL_NEAR(entropyOf(states + 1e-7 * normalMatrix(7, states.cols(), random), 0.05),
                         std::log(clusters), 1e-9);
        }
        const MatrixXd apart = normalMatrix(3, 50, random);
        ICL_NEAR(entropyOf(apart, 1e-300), std::log(50), 1e-12);
        ICL_NEAR(entropyOf(apart, 1e300), 0, 1e-12);
    }

    void theAutomaticBandwidthMeetsItsAim() {
        Random random(Stream(6, "states"), 0);
        for (const int dimensions : {1, 8, 200}) {
            const MatrixXd states = normalMatrix(dimensions, 90, random).replicate(1, 2);
            const StateCloud cloud(states);
            ICL_NEAR(directEntropy(states, chooseBandwidth({&cloud, 1}, Workers()).bandwidth),
                     std::log(90) / 2, 1e-6);
        }
        MatrixXd mostlyOne = MatrixXd::Zero(3, 300);
        mostlyOne.leftCols(9) = normalMatrix(3, 9, random);
        const StateCloud cloud(mostlyOne);
        const BandwidthChoice choice = chooseBandwidth({&cloud, 1}, Workers());
        QVERIFY(!choice.reachedAim);
        ICL_NEAR(choice.estimates[0].entropy, cloud.finestEntropy() / 2, 1e-6);
    }

    void entropyRisesAsTheLossFalls() {
        const Result result = run(
            "entropy",
            settings(
                "subtasks=3 gamma=1 lengths=1,2,3,6 width=16 mlp_steps=400 repeats=1 states=200"),
            Detail::Full);
        QVERIFY(entry(result, "entropy", 3) > entry(result, "entropy", 0));
        QVERIFY(number(result, "correlation") < -0.5);
        QCOMPARE(number(result, "ceiling"), std::log(200));
        const Array states = result.arrays.at(0).make();
        ICL_NEAR(
            entry(result, "entropy", 3),
            directEntropy(Eigen::Map<const MatrixXd>(std::get<0>(states.values).data(), 16, 200),
                          number(result, "bandwidth")),
            1e-9);
    }

    void aLineIsFittedByLeastSquares() {
        const LineFit line =
            LineFit::of(std::array{0.0, 1.0, 2.0}, std::array{3.0, 1.0, 2.0}).value_or(LineFit());
        QCOMPARE(line.slope, -0.5);
        QCOMPARE(line.intercept, 2.5);
        QCOMPARE(line.correlation.value_or(0), -0.5);
        QVERIFY(!LineFit::of(std::array{1.0, 1.0}, std::array{1.0, 2.0}));
    }

    void aUsersStatesAreReadAsEmbedReadsThem() {
        const Folder folder;
        const auto measure = [&](std::string_view name, std::string_view text,
                                 const std::string& words = {}) {
            Settings chosen = settings(words);
            chosen.set("vectors", toText(folder.write(name, text)));
            return run("entropy", chosen, Detail::Full);
        };
        const Result clean = measure("clean.tsv", "0\t0\n0\t0\n1.5\t0\n1.5\t0\n", "bandwidth=0.01");
        ICL_NEAR(number(clean, "entropy"), std::numbers::ln2, 1e-12);
        QVERIFY(number(measure("auto.tsv", "0\t0\n1\t0\n0\t5\n9\t9\n"), "entropy_error") > 0);
        QCOMPARE(number(measure("sheet.csv",
                                "\xEF\xBB\xBFword;x;y\r\na;0;0\r\nb;0;0\r\nc;1,5;0\r\nd;1,5;0\r\n",
                                "bandwidth=0.01"),
                        "entropy"),
                 number(clean, "entropy"));
        ICL_CONTAINS(qt(measure("apart.tsv", "0\t0\n1\t0\n0\t1\n", "bandwidth=0.01").notices),
                     "within 10% of its ceiling");
        QCOMPARE(number(measure("same.tsv", "1\t2\n1\t2\n1\t2\n"), "entropy"), 0.0);
        const std::string message =
            refusal([&] { measure("ragged.tsv", "0\t0\n1\t1\n2\t2\n1\n"); });
        QCOMPARE(message, refusal([&] {
                     run("embed", Settings::parse({"vectors=" + toText(folder / "ragged.tsv")}));
                 }));
        ICL_CONTAINS(message, "ragged.tsv");
    }
};

QTEST_GUILESS_MAIN(ContextTest)

} // namespace context_test

#include "context_test.moc"
