#include "core/io/sweep_folder.h"
#include "core/io/writers.h"
#include "tests/support/checks.h"

using namespace icl;
using namespace icl::test;

namespace {

Sweep makeSweep(const std::string& words, const Keys& varied, Count seeds = 1,
                const std::string& name = "shift") {
    SweepPlan plan{name, {}, seeds};
    for (const std::string& text : varied)
        plan.variations.push_back(Variation::parse(text));
    return {experiment(name), settings("predictor=closed-form trials=200 " + words), plan};
}

Outcomes finish(const SweepFolder& folder, Shard shard = {}, int threads = 2) {
    Outcomes outcomes = folder.load(Workers());
    folder.complete(outcomes, shard, Workers(threads), {});
    return outcomes;
}

std::string valuesOf(const std::string& text) {
    Keys values;
    for (const Value& value : Variation::parse(text).values)
        values.push_back(formatValue(value));
    return join(values, " ");
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreListsOrRanges() {
        QCOMPARE(valuesOf("Q=0:0.4:5"), "0 0.1 0.2 0.3 0.4");
        QCOMPARE(valuesOf("lambda=1e-4:1:3:log"), "0.0001 0.01 1");
        QCOMPARE(valuesOf("n=0:2:9"), "0 1 2");
        QCOMPARE(valuesOf("seed=1700000000001:1700000000002:2"), "1700000000001 1700000000002");
        QCOMPARE(valuesOf("a=[1,2],[1,2,4]"), "[1,2] [1,2,4]");
        ICL_CONTAINS(refusal([] { valuesOf("n=0:8:3:log"); }), "above 0");
        ICL_CONTAINS(refusal([] { valuesOf("n=1:2"); }), "low:high:count");
        ICL_CONTAINS(refusal([] { valuesOf("T=1:5:5"); }), "from 2 to 200");
    }

    void everyPointIsCheckedFirst() {
        ICL_CONTAINS(refusal([] { makeSweep("target=5", {"T=10,4"}); }),
                     "With topics (T) = 4, target");
        ICL_CONTAINS(refusal([] { makeSweep("a=1,9", {"n=1,2"}); }), "Choose a weighting");
        ICL_CONTAINS(refusal([] { makeSweep("", {"H=1,2"}); }), "does not read tasks");
        ICL_CONTAINS(refusal([] { makeSweep("", {"n=1", "contexts=2"}); }), "varied twice");
        ICL_CONTAINS(refusal([] { makeSweep("", {"n=0:999:1000"}, 101); }), "limit is 100,000");
    }

    void aRowEqualsTheSingleRun() {
        const Folder folder;
        const Sweep sweep = makeSweep("seed=5", {"a=[1,1],[1,2,4]", "T=3,2"}, 2);
        const SweepTable table = sweepTable(sweep, finish({folder.path(), sweep, {}}));
        QVERIFY(sweepCsv(table).starts_with("weights,topics,seed,topic_accuracy_plain,"));
        QVERIFY(contains(table.columns, "summary.weights.2"));
        const Result single =
            run("shift", settings("predictor=closed-form trials=200 seed=6 a=1,2,4 T=2"));
        ICL_CONTAINS(sweepCsv(table), qt("\n\"[1,2,4]\",2,6," +
                                         single.summary["topic_accuracy_plain"].toText() + ","));
    }

    void shardsAndResumingGiveTheSameTable() {
        const Folder folder;
        const Sweep sweep = makeSweep("", {"n=0:4:5"}, 3);
        const std::string whole =
            sweepCsv(sweepTable(sweep, finish({folder / "whole", sweep, {}}, {}, 4)));
        const SweepFolder sharded(folder / "sharded", sweep, {});
        finish(sharded, {2, 4});
        QCOMPARE(missingRuns(finish(sharded, {0, 4})).size(), 7U);
        folder.write("sharded/runs/0-0.json", "{\"topic_acc"); // as a power cut leaves it
        QCOMPARE(missingRuns(sharded.load(Workers())).size(), 8U);
        QCOMPARE(sweepCsv(sweepTable(sweep, finish(sharded, {}, 1))), whole);
    }

    void aFolderOfTheReleasedFormatResumes() {
        const Folder folder;
        std::filesystem::copy(ICL_SOURCE_DIR "/tests/data/format-1/sweep", folder.path(),
                              std::filesystem::copy_options::recursive);
        const Outcomes outcomes =
            SweepFolder(folder.path(), makeSweep("T=2", {"n=0,1"}), {}).load(Workers());
        QCOMPARE(missingRuns(outcomes), std::vector<Count>{1});
        QCOMPARE((*outcomes[0])["weights.0"].number(), 1.0);
    }

    void aDifferentSweepIsRefused() {
        const Folder folder;
        const auto open = [&](const Sweep& sweep) {
            return refusal([&] { finish({folder.path(), sweep, {}}); });
        };
        QCOMPARE(open(makeSweep("", {"n=0:2:3"})), "accepted");
        QCOMPARE(open(makeSweep("K=10 H=2", {"contexts=0,1,2"})), "accepted");
        ICL_CONTAINS(open(makeSweep("K=3", {"n=0:2:3"})), "differs in classes");
        ICL_CONTAINS(open(makeSweep("", {"n=0,1"})), "differs in --vary");
        ICL_CONTAINS(open(makeSweep("", {"n=0:2:3"}, 2)), "differs in --seeds");
        ICL_CONTAINS(open(makeSweep("", {"n=0:2:3"}, 1, "theorem")), "differs in experiment");
    }

    void aRunThatThisMachineCannotHoldIsLeftForAnother() {
        const Folder folder;
        const SweepFolder store(folder.path(),
                                makeSweep("predictor=trained steps=1 sequences=2e4", {"n=1"}), {});
        qputenv("ICL_LAB_MEMORY", "1e5");
        const std::string message = refusal([&] { finish(store); });
        qunsetenv("ICL_LAB_MEMORY");
        ICL_CONTAINS(message, "of memory");
        QCOMPARE(missingRuns(store.load(Workers())).size(), 1U);
    }

    void onlyTheBandOfAShareStopsAtZero() {
        const Sweep sweep = makeSweep("", {"n=1"}, 2);
        const auto lowEnd = [&](const std::string& field) {
            Outcomes outcomes;
            for (const double value : {0.1, 0.3})
                outcomes.push_back(std::make_shared<Datum>(
                    Datum::Record{{field, value}, {field + "_interval", std::vector{0.05, 0.4}}}));
            return sweepFigures(sweep, outcomes, field).at(0).series.at(0).low.at(0);
        };
        QCOMPARE(lowEnd("accuracy"), 0.0);
        ICL_NEAR(lowEnd("rise"), 0.2 - 12.706205 * 0.1, 1e-5);
    }

    void bandsAreStudentIntervalsOverSeeds() {
        const Sweep sweep = makeSweep("", {"n=4,1", "T=5,6"}, 3);
        Outcomes outcomes(sweep.runs());
        for (int run = 0; run < 9; ++run)
            outcomes[run] = std::make_shared<Datum>(Datum::Record{{"value", 1.0 * run}});
        const std::vector<Figure> figures = sweepFigures(sweep, outcomes, "value");
        const Series& first = figures.at(0).series.at(0);
        QCOMPARE(first.x, (std::vector{1.0, 4.0}));
        QCOMPARE(first.y, (std::vector{7.0, 1.0}));
        QCOMPARE(first.tags, (std::vector<Count>{6, 0}));
        ICL_NEAR(first.high[1], 1 + 4.302653 / std::sqrt(3.0), 1e-5);
        const HeatMap heat = figures.at(1).heat.value_or(HeatMap());
        QVERIFY(std::isnan(heat.values.at(2)));
        QCOMPARE(heat.values.at(3), 4.0);
        ICL_CONTAINS(figures[0].caption.plain(), "3 runs are missing");
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
