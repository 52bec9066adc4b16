#include "core/base/version.h"
#include "core/lab/store/json.h"
#include "core/lab/store/provenance.h"
#include "core/lab/store/sweep_folder.h"
#include "core/lab/store/writers.h"
#include "tests/support/checks.h"

namespace sweep_test {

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

SweepRuns finishRuns(const SweepFolder& folder, Shard shard = {}, int threads = 2) {
    SweepRuns runs = folder.load(Workers());
    folder.complete(runs, shard, Workers(threads), {});
    return runs;
}

Outcomes finish(const SweepFolder& folder, Shard shard = {}, int threads = 2) {
    return finishRuns(folder, shard, threads).outcomes;
}

std::vector<Count> missingIn(const SweepFolder& folder) {
    return missingRuns(folder.load(Workers()).outcomes);
}

Sweep sweepOfVectors(const Path& file, const std::string& varied) {
    Settings chosen = settings("projection=pca");
    chosen.set("vectors", toText(file));
    return {experiment("embed"), chosen, {"embed", {Variation::parse(varied)}}};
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
        ICL_CONTAINS(refusal([] { makeSweep("a=1,9", {"n=1,2"}); }), "Set weighting in its place");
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
        writeFile(*std::filesystem::directory_iterator(folder / "sharded/runs"),
                  "{\"exp"); // A power cut leaves this.
        QCOMPARE(missingIn(sharded).size(), 8U);
        QCOMPARE(sweepCsv(sweepTable(sweep, finish(sharded, {}, 1))), whole);
    }

    void aFolderOfTheReleasedFormatResumes() {
        const Folder folder;
        std::filesystem::copy(ICL_SOURCE_DIR "/tests/data/format-1/sweep", folder.path(),
                              std::filesystem::copy_options::recursive);
        const Datum saved = readStoredRun(folder / "runs/0-0.json");
        // It opens the same before and after it has been migrated.
        for (int opening = 0; opening < 2; ++opening) {
            const SweepRuns runs =
                SweepFolder(folder.path(), makeSweep("T=2", {"n=0,1"}), {}).load(Workers());
            QCOMPARE(missingRuns(runs.outcomes), std::vector<Count>{1});
            QCOMPARE(toJson(*runs.outcomes[0]), toJson(saved));
            QCOMPARE(runs.distinctVersions(), Keys{"0.1.0"});
        }
        const SweepFolder grown(folder.path(), makeSweep("T=2", {"n=1,0"}), {});
        const SweepRuns runs = finishRuns(grown);
        QCOMPARE(runs.versions, (Keys{version(), "0.1.0"}));
        QVERIFY(sweepCsv(grown.table(runs)).ends_with(",0.1.0\n"));
        ICL_CONTAINS(grown.figures(runs, {})[0].caption.plain(), "versions 0.1.0, ");
    }

    void anOldSweepsFigureSaysWhatMadeItsRuns() {
        const Folder folder;
        std::filesystem::copy(ICL_SOURCE_DIR "/tests/data/format-1/sweep", folder.path(),
                              std::filesystem::copy_options::recursive);
        const std::string made = folder.read("sweep.toml");
        folder.write("lines.svg", "<svg>" + embeddedLabFile(made));
        folder.write("sweep.csv", "my notes");
        folder.write("sweep.toml", qt(made).replace("\ntopics = 2", "\ntopics = 30").toStdString());
        const SweepRuns runs =
            SweepFolder(folder.path(), makeSweep("T=30", {"n=0,1"}), {}).load(Workers());
        QCOMPARE(missingRuns(runs.outcomes).size(), 2U);
        QCOMPARE(runs.others, 1);
        QCOMPARE(folder.read("format-1/sweep.csv"), "my notes");
    }

    void aRunIsKnownByWhatCanChangeIt() {
        const Folder folder;
        const auto made = [&](const std::string& name) {
            const Sweep sweep = sweepOfVectors(folder.write(name, "0,0\n0,1\n"), "seed=0");
            return Provenance::of(experiment("embed"), sweep.settingsOf(0), Workers());
        };
        QCOMPARE(made("a.csv").question(), made("b.CSV").question());
        QVERIFY(made("a.csv").question() != made("a.tsv").question());
        Provenance older = made("a.csv");
        auto fields = std::get<Datum::Record>(older.parameters.storage());
        QCOMPARE(
            std::erase_if(fields, [](const Datum::Field& each) { return each.name == "encoding"; }),
            1U);
        older.parameters = fields;
        QCOMPARE(older.question(), made("a.csv").question());
    }

    void figuresStayOnlyBesideTheirOwnTable() {
        const Folder folder;
        const SweepFolder store(folder.path(), makeSweep("", {"n=0,1"}), {});
        SweepRuns runs = finishRuns(store);
        OutputFolder out(folder.path(), store.rules());
        store.addResults(out, runs, {});
        out.add("lines.svg", "a figure");
        out.commit();
        store.saveResults(runs, {});
        QVERIFY(std::filesystem::exists(folder / "lines.svg"));
        std::swap(runs.outcomes[0], runs.outcomes[1]);
        store.saveResults(runs, {});
        QVERIFY(!std::filesystem::exists(folder / "lines.svg"));
    }

    void aFolderOfFormat2OpensWhole() {
        const Folder folder;
        std::filesystem::copy(ICL_SOURCE_DIR "/tests/data/format-2", folder.path(),
                              std::filesystem::copy_options::recursive);
        const LabFile lab = LabFile::load(folder / "sweep/sweep.toml");
        const SweepPlan plan = lab.sweep.value_or(SweepPlan());
        const SweepFolder store(folder / "sweep", {experiment(plan.experiment), lab.settings, plan},
                                {});
        const SweepRuns runs = store.load(Workers());
        QCOMPARE(sweepCsv(store.table(runs)), folder.read("sweep/sweep.csv"));
        QCOMPARE(qt(runs.notices.all()).toStdString() + "\n", folder.read("sweep/notices.txt"));
        QCOMPARE(plan.fields.size(), 2U);
    }

    void aFinishedSweepTakesMoreSeedsAndValues() {
        const Folder folder;
        finish({folder / "grown", makeSweep("", {"n=1,3"}, 2), {}});
        const Sweep larger = makeSweep("", {"n=0,1,3", "T=10,4"}, 3);
        const SweepFolder grown(folder / "grown", larger, {});
        QCOMPARE(missingIn(grown).size(), 3U * 2 * 3 - 2 * 2);
        QCOMPARE(sweepCsv(sweepTable(larger, finish(grown))),
                 sweepCsv(sweepTable(larger, finish({folder / "fresh", larger, {}}))));
        QCOMPARE(LabFile::load(grown.definition()).sweep, larger.plan());

        const SweepRuns fewer =
            SweepFolder(folder / "grown", makeSweep("", {"n=3", "T=4"}), {}).load(Workers());
        QVERIFY(missingRuns(fewer.outcomes).empty());
        QCOMPARE(fewer.others, 17);
    }

    void anEditedDefinitionGetsNoRunsOfTheOldOne() {
        const Folder folder;
        finish({folder.path(), makeSweep("T=5", {"n=0,1"}, 1, "theorem"), {}});
        const std::string edited =
            qt(folder.read("sweep.toml")).replace("topics = 5", "topics = 30 # mine").toStdString();
        const LabFile lab = LabFile::load(folder.write("sweep.toml", edited));
        const Sweep sweep(experiment("theorem"), lab.settings, lab.sweep.value_or(SweepPlan()));
        ICL_NEAR((*finish({folder.path(), sweep, {}})[0])["c1"].number().value_or(0), -1.6221,
                 1e-4);
        QCOMPARE(folder.read("sweep.toml"), edited);
        ICL_CONTAINS(refusal([&] {
                         finish({folder.path(), makeSweep("T=30", {"n=0,1"}, 2, "theorem"), {}});
                     }),
                     "kind of run: sweep.toml");
    }

    void anInputThatIsReplacedStopsTheSweep() {
        const Folder folder;
        const std::string first = "0,0\n0,1\n5,5\n";
        const Path file = folder.write("v.csv", first);
        const SweepFolder store(folder / "out", sweepOfVectors(file, "seed=0,1,2"), {});
        SweepRuns runs = store.load(Workers());
        const auto replace = [&](const SweepRuns&, Count, Count) {
            folder.write("v.csv", first + "7,7\n");
        };
        ICL_CONTAINS(refusal<InputChanged>([&] { store.complete(runs, {}, Workers(1), replace); }),
                     "v.csv” changed");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder / "out/runs"), {}), 1);
        ICL_CONTAINS(refusal([&] {
                         finish({folder / "out", store.sweep(), {}});
                     }),
                     "differs in vectors");

        // The same contents are the same input, wherever they lie.
        const SweepFolder moved(folder / "out",
                                sweepOfVectors(folder.write("w.csv", first), "seed=0,1,2"), {});
        QCOMPARE(missingIn(moved).size(), 2U);
        for (const auto& outcome : finish(moved))
            QCOMPARE((*outcome)["points"].number(), 3.0);
    }

    void variedFilesAreShownByNameAndNeverAlike() {
        const Folder folder;
        const std::string files = toText(folder.write("ada/v.csv", "0,0\n0,1\n5,5\n")) + "," +
                                  toText(folder.write("bob/v.csv", "0,0\n0,1\n5,5\n6,6\n"));
        const SweepFolder store(folder / "out", sweepOfVectors({}, "vectors=" + files), {});
        const SweepRuns runs = finishRuns(store);
        ICL_CONTAINS(sweepCsv(store.table(runs)), "\nv.csv,0,3,");
        ICL_CONTAINS(sweepCsv(store.table(runs)), "\nv (2).csv,0,4,");
        QCOMPARE(qt(store.figures(runs, {})[0].x.categories), "v.csv v (2).csv");

        const Sweep close = makeSweep("", {"n=1", "Q=0.90001,0.90002"});
        const Figure lines = sweepFigures(close, Outcomes(2), {})[0];
        QVERIFY(lines.series[0].name.plain() != lines.series[1].name.plain());
    }

    void aStoredNoticeCanStillBeTranslated() {
        const Text notice =
            Text::tr("and %1 more")
                .arg(Text::joined({Text::count(1234), Text::verbatim("$a 1")}, " "));
        const Translator shout = [](const std::string& source) {
            return source == "and %1 more" ? "Y %1" : source;
        };
        QCOMPARE(Text::unpacked(notice.packed()).plain(shout), "Y 1,234 $a 1");
        for (const char* damaged : {"", "9 0 0 ", "1 5 1 a", "0 99999999999 0 "})
            QVERIFY(Text::unpacked(damaged).empty());
    }

    void aDifferentSweepIsRefused() {
        const Folder folder;
        const auto open = [&](const Sweep& sweep) {
            return refusal([&] { finish({folder.path(), sweep, {}}); });
        };
        QCOMPARE(open(makeSweep("", {"n=0:2:3"})), "accepted");
        QCOMPARE(open(makeSweep("K=10 H=2", {"contexts=0,1,2"})), "accepted");
        ICL_CONTAINS(open(makeSweep("K=3", {"n=0:2:3"})), "differs in classes");
        ICL_CONTAINS(open(makeSweep("", {"T=3,4"})), "differs in --vary");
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
        QCOMPARE(missingIn(store).size(), 1U);
    }

    void onlyTheBandOfAShareStopsAtZero() {
        const Sweep sweep = makeSweep("", {"n=1"}, 2);
        const auto lowEnd = [&](const std::string& field) {
            Outcomes outcomes;
            for (const double value : {0.1, 0.3})
                outcomes.push_back(std::make_shared<Datum>(
                    Datum::Record{{field, value}, {field + "_interval", std::vector{0.05, 0.4}}}));
            return sweepFigures(sweep, outcomes, {field}).at(0).series.at(0).low.at(0);
        };
        QCOMPARE(lowEnd("topic_accuracy_icl"), 0.0);
        ICL_NEAR(lowEnd("rise"), 0.2 - 12.706205 * 0.1, 1e-5);
    }

    void bandsAreStudentIntervalsOverSeeds() {
        const Sweep sweep = makeSweep("", {"n=4,1", "T=5,6"}, 3);
        Outcomes outcomes(sweep.runs());
        for (int run = 0; run < 9; ++run)
            outcomes[run] = std::make_shared<Datum>(Datum::Record{{"value", 1.0 * run}});
        const std::vector<Figure> figures = sweepFigures(sweep, outcomes, {"value"});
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

} // namespace sweep_test

#include "sweep_test.moc"
