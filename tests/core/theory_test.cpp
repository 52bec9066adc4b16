#include "core/formats/concept_table.h"
#include "core/worlds/topics/concepts/posterior.h"
#include "core/worlds/topics/concepts/theorem.h"
#include "tests/support/checks.h"

#include <numeric>

namespace theory_test {

using namespace icl;
using namespace icl::test;

namespace {

using Distribution = std::vector<double>;

Distribution conceptOf(const TaskWorld& world, int row) {
    const auto shares = world.family().table.row(row);
    return {shares.begin(), shares.end()};
}

Distribution taskOf(const TaskWorld& world, int task) {
    Distribution p =
        conceptOf(world, (world.target() + 1 + task % (world.concepts() - 1)) % world.concepts());
    const Distribution truth = conceptOf(world, world.target());
    for (int topic = 0; topic < world.topics(); ++topic)
        p[topic] = std::lerp(p[topic], truth[topic], world.task(task).similarity);
    return p;
}

double divergence(const Distribution& p, const Distribution& q) {
    return std::inner_product(p.begin(), p.end(), q.begin(), 0.0, std::plus<>(),
                              [](double a, double b) { return a * std::log(a / b); });
}

/// Half of the worlds have the built-in family, and half a table and a prior of any shape.
TaskWorld randomWorld(Random& random) {
    const int topics = random.between(2, 8);
    ConceptFamily family =
        ConceptFamily::even(topics, std::lerp(1.0 / topics, 1.0, 0.05 + 0.6 * random.uniform()));
    if (random.chance(0.5)) {
        const auto draw = [&] { return 0.02 + std::pow(random.uniform(), 2); };
        family.table = Eigen::MatrixXd::NullaryExpr(random.between(2, 6), topics, draw);
        family.table.array().colwise() /= Eigen::ArrayXd(family.table.rowwise().sum());
        family.prior = Eigen::VectorXd::NullaryExpr(family.table.rows(), draw);
        family.prior /= family.prior.sum();
    }
    std::vector<double> similarity(random.between(1, 5));
    for (double& each : similarity)
        each = random.uniform();
    const int target = random.below(static_cast<int>(family.table.rows()));
    return {family, target, random.between(2, 10), similarity};
}

/// Applies Bayes' rule token by token.
int literalPrediction(const TaskWorld& world, int sequences, int contexts, Random& random) {
    const Eigen::MatrixXd& table = world.family().table;
    Eigen::VectorXd posterior = world.family().prior;
    const auto observe = [&](const Distribution& source, int tokens) {
        for (int drawn = 0; drawn < tokens; ++drawn) {
            int token = 0;
            for (double left = random.uniform() - source[0];
                 left > 0 && token + 1 < world.topics();)
                left -= source[++token];
            posterior.array() *= table.col(token).array();
        }
    };
    for (int task = 0; task < world.tasks(); ++task)
        observe(taskOf(world, task), sequences * world.length());
    observe(conceptOf(world, world.target()), (contexts + 1) * world.length() - 1);
    const Eigen::RowVectorXd predictive =
        posterior.transpose().lazyProduct(table) / posterior.sum();
    return argMax<double>(Distribution(predictive.begin(), predictive.end()), 1e-12, random);
}

} // namespace

class TheoryTest : public QObject {
    Q_OBJECT

private slots:
    void theConstantsMatchTheirDefinitions() {
        Random random(Stream(1, "test"), 0);
        for (int repeat = 0; repeat < 200; ++repeat) {
            const TaskWorld world = randomWorld(random);
            const Distribution truth = conceptOf(world, world.target());
            double c1 = -1e300;
            double c2 = -1e300;
            for (int rival = 0; rival < world.concepts(); ++rival) {
                if (rival == world.target())
                    continue;
                double sum = 0;
                for (int task = 0; task < world.tasks(); ++task)
                    sum += divergence(taskOf(world, task), truth) -
                           divergence(taskOf(world, task), conceptOf(world, rival));
                c1 = std::max(c1, world.length() * sum / world.tasks());
                c2 = std::max(c2, -world.length() * divergence(truth, conceptOf(world, rival)));
            }
            const Theorem theorem(world);
            ICL_NEAR(theorem.c1, c1, 1e-11);
            ICL_NEAR(theorem.c2, c2, 1e-11);
            ICL_NEAR(world.divergence(world.task(0)), divergence(taskOf(world, 0), truth), 1e-13);
        }
    }

    void theRegionsBorderIsTheLeastContextThatHolds() {
        Random random(Stream(2, "test"), 0);
        int checked = 0;
        for (int repeat = 0; repeat < 300; ++repeat) {
            const Theorem theorem(randomWorld(random));
            const double samples = theorem.minPretrainingSamples().value_or(0) + random.below(20);
            if (const auto needed = theorem.contextsNeeded(samples)) {
                QVERIFY(theorem.holds(samples, *needed));
                QVERIFY(!theorem.holds(samples, *needed - 1));
                ++checked;
            }
        }
        QVERIFY(checked > 50);
    }

    void countingAgreesWithBayesRule() {
        constexpr Count trials = 3000;
        Random random(Stream(4, "test"), 0);
        for (int repeat = 0; repeat < 6; ++repeat) {
            const TaskWorld world = randomWorld(random);
            const std::vector<Share> grid =
                posteriorAgreement(world, {{0, 3}, {0, 2}}, trials, Stream(3, "test"), Workers(2));
            for (int cell = 0; cell < 4; ++cell) {
                Share literal{0, trials};
                for (Count trial = 0; trial < trials; ++trial)
                    literal.hits +=
                        static_cast<Count>(literalPrediction(world, 3 * (cell % 2), 2 * (cell / 2),
                                                             random) == world.answer());
                ICL_NEAR(grid[cell].value(), literal.value(), 4 * std::sqrt(0.5 / trials));
            }
        }
    }

    void theNeedIsWhereAKnownCurveCrossesTheLevel() {
        // 1 − exp(−size/10) passes 0.99 at 10 ln 100 = 46.05.
        const auto curve = [](Count size) {
            return Share{std::llround(1e5 * (1 - std::exp(-static_cast<double>(size) / 10))),
                         100000};
        };
        const SampleNeed need = sampleNeed(curve, 1000);
        QCOMPARE(need.size.value_or(0), 47);
        QCOMPARE(need.interval.value_or(Interval()).low, 46.0);
        QVERIFY(!sampleNeed(curve, 46).size);
        QCOMPARE(sampleNeed([](Count) { return Share{1000, 1000}; }, 5).size.value_or(1), 0);
    }

    void whatIsReallyNeededIsEnoughAndHalfOfItIsNot() {
        const double needed = number(run("theorem", settings("n=2")), "needed_pretraining_samples");
        const auto agreementAt = [](double samples) {
            return number(run("theorem", settings("n=2 seed=1 n_1=" +
                                                  std::to_string(std::lround(samples / 6)))),
                          "agreement");
        };
        QVERIFY(agreementAt(needed) > 0.985);
        QVERIFY(agreementAt(needed / 2) < 0.985);
    }

    void aConceptTableReadsAsPeopleSaveIt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "a,b,c,prior\n5,3,2,1\n1,1,2,3\n";
        QTest::newRow("names") << "concept,a,b,c,Prior\nx,0.5,0.3,0.2,0.25\ny,0.25,0.25,0.5,0.75\n";
        QTest::newRow("pandas") << ",a,b,c,prior\n0,5,3,2,1\n1,1,1,2,3\n";
        QTest::newRow("R")
            << "\"a\" \"b\" \"c\" \"prior\"\n\"1\" 0.5 0.3 0.2 1\n\"2\" 0.25 0.25 0.5 3\n";
        QTest::newRow("decimal commas") << "a;b;c;prior\n0,5;0,3;0,2;1\n0,25;0,25;0,5;3\n";
        QTest::newRow("percent") << "a\tb\tc\tprior\n50%\t0.3\t20%\t25%\n25%\t25%\t50%\t75%\n";
        QTest::newRow("units")
            << "a,b,c,prior\n(words),(words),(words),(weight)\n5,3,2,1\n1,1,2,3\n";
        QTest::newRow("notes") << "a,b,c,prior,name,note\n5,3,2,1,x,fine\n1,1,2,3,y,checked\n";
        QTest::newRow("prior first") << "prior,a,b,c\n1,0.5,0.3,0.2\n3,0.25,0.25,0.5\n";
        QTest::newRow("totals") << "My "
                                   "concepts,,,,,,\n,a,b,c,Total,prior,\nx,5,3,2,10,1,\n\ny,1,1,2,"
                                   "4,3,\nTotal,6,4,4,14,4,\n";
    }
    void aConceptTableReadsAsPeopleSaveIt() {
        QFETCH(QString, text);
        const ConceptTable table = ConceptTable::parse(text.toStdString(), "c.csv");
        const Eigen::Matrix<double, 2, 3> expected{{0.5, 0.3, 0.2}, {0.25, 0.25, 0.5}};
        for (const ConceptTable& read : {table, ConceptTable::parse(table.toCsv(), "again")}) {
            QCOMPARE(read.topics, (Keys{"a", "b", "c"}));
            QCOMPARE(read.shares.rows(), 2);
            QVERIFY(read.shares.isApprox(expected));
            ICL_NEAR(read.prior(1), 0.75, 1e-12);
        }
    }

    void aBadConceptTableNamesItsFault() {
        const auto faultOf = [](const std::string& table, const char* more = "target=0") {
            Settings given = settings(more);
            given.set("concept_table", table);
            return refusal([&] { run("theorem", given); });
        };
        ICL_CONTAINS(faultOf("a,b\n1,2\n0,1\n"),
                     "Line 3 of “concept_table” has 0 in column 1, which would make a KL");
        ICL_CONTAINS(faultOf("a,b\n1,2\n3,-1\n"), "has “-1” in column 2");
        ICL_CONTAINS(faultOf("a,b,c\n1,2,3\n3,,1\n2,2,1\n"), "Line 3");
        ICL_CONTAINS(faultOf("a,b\n1,2\n"), "from 2 to 200 concepts");
        ICL_CONTAINS(faultOf("a,b\n1,2\n2,1\n", "target=3"), "count from 0 to 1");
        QCOMPARE(faultOf("a,b\n1,2\n2,1\n", "trials=1"), "accepted");
        QCOMPARE(ConceptTable::parse("sum,product,ratio\n5,3,2.5\n1,1,2\n", "c").topics.size(), 3U);
    }

    void aTiedAnswerFailsAssumption5() {
        Settings given = settings("target=0 trials=100 similarity=1");
        given.set("concept_table", "2,2,1\n1,1,3\n");
        const Result result = run("theorem", given);
        QCOMPARE(number(result, "failure_bound"), 1.0);
        QCOMPARE(number(result, "agreement"), 1.0);
        ICL_CONTAINS(result.notices, "Assumption 5 fails");
    }

    void theBoundIsNeverBelowTheFailureRate() {
        Random random(Stream(5, "test"), 0);
        int telling = 0;
        for (int repeat = 0; repeat < 60; ++repeat) {
            const TaskWorld world = randomWorld(random);
            const Count sequences = random.below(12);
            const Count contexts = random.below(8);
            const Share failures = posteriorAgreement(world, {{sequences}, {contexts}}, 2000,
                                                      Stream(repeat, "test"), Workers())[0]
                                       .complement();
            const double bound = std::exp(logFailureBound(world, sequences, contexts));
            QVERIFY(failures.value() <= bound + 2.0 / 2000);
            telling += bound < 1 && failures.hits > 0 ? 1 : 0;
        }
        // A bound of 1, or a run with no failure, would pass whatever the code did.
        QVERIFY(telling > 0);
    }

    void aFailedAssumptionNamesTheRival() {
        const Result tied = run("theorem", settings("H=1 similarity=0.5"));
        QCOMPARE(number(tied, "c1"), 0.0);
        QVERIFY(tied.summary["min_pretraining_samples"].isNull());
        ICL_CONTAINS(tied.notices, "Assumption 6 fails: the tasks favour “name”");
    }

    void aMinimumCanPassTheLargestInteger() {
        QVERIFY(number(run("theorem", settings("H=1 similarity=0.5000000001")),
                       "min_pretraining_samples") > 0x1p63);
    }
};

QTEST_GUILESS_MAIN(TheoryTest)

} // namespace theory_test

#include "theory_test.moc"
