#include "core/lab/store/json.h"
#include "core/lab/store/writers.h"
#include "core/lab/sweep_report.h"
#include "tests/support/checks.h"

#include <QRegularExpression>

#include <atomic>
#include <set>
#include <thread>

namespace experiments_test {

using namespace icl;
using namespace icl::test;

namespace {

const Keys simulated{"training", "shift", "theorem", "concepts"};
/// These share the corners of the others' parameters, where some of their fields are rightly null.
const Keys further{"corpus",   "encoder",        "prompts",     "learn-weights",
                   "transfer", "context-length", "best-length", "entropy"};
const std::string small = "sequences=300 steps=40 trials=300 concept_steps=20 ";

std::string everything(const Result& result) {
    std::string text = toJson(result.summary);
    for (const Figure& figure : result.figures)
        text += figure.caption.plain() + figureCsv(figure);
    return text;
}

/// Returns the summary's null fields that have no reason to be.
Keys unexplainedNulls(const Result& result, const Settings& given) {
    const auto isExplained = [&](const std::string& name) {
        if (name == "class_safe_weight")
            return given.real("coherence") * given.integer("classes") <= 1;
        if (name == "topic_accuracy_gaussian")
            return given.integer("prompt_topics") > 0;
        if (name == "perplexity_used")
            return given.text("projection") == "pca";
        if (name.starts_with("needed_"))
            return given.count("trials") < 400;
        if (name.starts_with("min_"))
            return number(result, name == "min_contexts" ? "c2" : "c1") >= 0;
        return name.starts_with("rank_correlation") &&
               (given.integer("tasks") == 1 || number(result, "kl.0") == number(result, "kl.5"));
    };
    Keys names;
    for (const Datum::Field& leaf : result.summary.flattened()) {
        if (leaf.value.isNull() && !isExplained(leaf.name))
            names.push_back(leaf.name);
    }
    return names;
}

} // namespace

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldIsDeclaredOnceWithItsMeaning() {
        for (const Experiment& each : experiments()) {
            for (const SummaryField& field : each.fields)
                QVERIFY2(each.fieldOf(field.name) == &field && !field.title.empty() &&
                             field.meaning.plain().ends_with('.'),
                         (each.name + "/" + field.name).c_str());
        }
    }

    void aSweepTakesItsTitlesAndItsSharesFromTheFields() {
        const Sweep sweep(experiment("transfer"), Settings(),
                          {"transfer", {Variation::parse("n=1")}, 2});
        Outcomes outcomes;
        for (const double value : {0.1, 0.3})
            outcomes.push_back(std::make_shared<Datum>(
                Datum::Record{{"accuracy", Datum::Record{{"1Sim", value}}}, {"gap", value}}));
        const std::vector<Figure> figures =
            sweepFigures(sweep, outcomes, {"accuracy.1Sim", "gap", "gap_interval.0", "other"});
        QCOMPARE(figures[0].y.title.plain(), "Value");
        QCOMPARE(figures[4].y.title.plain(), "Accuracy, 1Sim");
        QCOMPARE(figures[2].y.title.plain(), "Gap, 95% low");
        QCOMPARE(figures[3].y.title.plain(), "other");
        QCOMPARE(figures[0].series[0].low[0], 0.0);
        QVERIFY(figures[1].series[0].low[0] < 0);
    }

    void oneSeedGivesOneResultAtAnyThreadCount() {
        for (const std::string& name : simulated) {
            const Settings chosen = settings("seed=7 n=3 trials=3000 sequences=3000 steps=100");
            const Result single = run(name, chosen, Detail::Full, 1);
            QCOMPARE(everything(run(name, chosen, Detail::Full, 4)), everything(single));
            QCOMPARE(toJson(run(name, chosen).summary), toJson(single.summary));
            QCOMPARE(figureCsv(run(name, chosen, Detail::Headline).figures.at(0)),
                     figureCsv(single.figures.at(0)));
            QVERIFY(everything(run(name, chosen.overlaid(settings("seed=8")), Detail::Full)) !=
                    everything(single));
        }
    }

    void theFurtherExperimentsGiveOneResultToo() {
        for (const std::string& name : further) {
            for (const char* words :
                 {"n=3", "encoder_block=bert attention=learned world=linear D=50"}) {
                const Settings chosen = settings(tiny + "trials=70 " + words);
                const Result single = run(name, chosen, Detail::Full, 1);
                QCOMPARE(everything(run(name, chosen, Detail::Full, 4)), everything(single));
                QCOMPARE(toJson(run(name, chosen).summary), toJson(single.summary));
                QCOMPARE(single.figures.at(0).id, experiment(name).figures[0]);
                const Datum::Record leaves = single.summary.flattened();
                QVERIFY(std::any_of(leaves.begin(), leaves.end(), [&](const Datum::Field& leaf) {
                    return leaf.name == experiment(name).mainField;
                }));
                // The linear world's best lengths are exact, so no seed can change them.
                QCOMPARE(everything(run(name, chosen.overlaid(settings("seed=8")), Detail::Full)) ==
                             everything(single),
                         name == "best-length" && chosen.text("world") == "linear");
            }
        }
    }

    void theFurtherExperimentsSurviveTheirCorners() {
        const std::vector<std::pair<Keys, Keys>> cases{
            {{"corpus", "encoder", "prompts", "learn-weights", "transfer"},
             {"T=2 K=2 Q=0", "n=0 H=1 transfer_seeds=1", "n=300", "a=0,1",
              "a=1,0 encoder_block=bert", "steps=0 weight_steps=1", "trials=1",
              "min_length=2 max_length=2 task_length=2 example_length=2 p_m=0.6",
              "p_m=0.99 answer_fraction=0.99 beta=1e4", "learning_rate=10 batch_size=1 hidden=2",
              "T=13 K=12 words_per_class=2 corpus=subset prompt_topics=1",
              "shown_sequence=40 selected_word=1e6"}},
            {{"context-length", "best-length", "entropy"},
             {"lengths=1 repeats=1", "longest=2 lengths=1,2 subtasks=1 noise=0 width=1",
              "noise=0.5 gamma=10 D=4 entropy_examples=4 states=10", "world=linear D=4 noise=0",
              "world=linear D=1e7 gamma=0.05 longest=300 lengths=1,300 noise=0 bandwidth=1e-300"}}};
        for (const auto& [names, corners] : cases) {
            for (const std::string& words : corners) {
                for (const std::string& name : names) {
                    const Result result = run(name, settings(tiny + words), Detail::Full);
                    QVERIFY(!result.figures.empty());
                    for (const Figure& figure : result.figures) {
                        const QString caption = qt(figure.caption.plain());
                        QVERIFY2(!caption.isEmpty() &&
                                     !caption.contains(QRegularExpression("–|%\\d|\\bnan")),
                                 qPrintable(qt(words) + ": " + caption));
                    }
                }
            }
        }
    }

    void cornerValuesGiveNumbers_data() {
        QTest::addColumn<QString>("words");
        for (const char* words : {"T=2 K=2",
                                  "Q=0",
                                  "Q=1 lambda=0 predictor=optimum",
                                  "n=0 n_1=0",
                                  "n=10000",
                                  "n=10000 weighting=uniform trials=2",
                                  "a=0,1",
                                  "a=1,0",
                                  "H=1",
                                  "H=1 concept_tokens=1",
                                  "steps=0",
                                  "trials=1",
                                  "min_length=2 max_length=2 task_length=2",
                                  "p_m=0.99 answer_fraction=0.99",
                                  "p_m=0.01 answer_fraction=0.01",
                                  "learning_rate=10 lambda=10 batch_size=1",
                                  "sequences=10 T=40 lambda=0 predictor=optimum",
                                  "corpus=subset corpus_topics=1 prompt_topics=1",
                                  "n_1=1e9 task_length=10000 task_signal=0.999999",
                                  "task_signal=0.10000000001",
                                  "similarity=1 metric=cosine projection=pca",
                                  "min_length=100000 max_length=100000 key_probability=1"})
            QTest::newRow(words) << words;
    }

    void cornerValuesGiveNumbers() {
        QFETCH(const QString, words);
        for (const std::string& name : simulated) {
            const Settings given = settings(small + words.toStdString());
            const Result result = run(name, given, Detail::Full);
            QCOMPARE(join(unexplainedNulls(result, given), " "), "");
            QCOMPARE(result.figures.size(), experiment(name).figures.size());
            for (const std::string& id : experiment(name).figures) {
                const QString caption = qt(result.figure(id)->caption.plain());
                QVERIFY2(!caption.isEmpty() && !caption.contains("–") &&
                             !caption.contains(QRegularExpression(R"(%\d|\bnan\b)")),
                         qPrintable(caption));
            }
        }
    }

    void cornerValuesGiveTheRightAnswer() {
        // With Q = 1 a lone query shows only its own class; with no weight on it, only others'
        // show.
        QCOMPARE(
            number(run("shift", settings("Q=1 predictor=closed-form")), "class_accuracy_plain"),
            1.0);
        ICL_NEAR(
            number(run("shift", settings("a=1,0 predictor=closed-form")), "class_accuracy_icl"),
            0.1, 0.012);
        const Result ignored = run("shift", settings("a=0,1"));
        QCOMPARE(number(ignored, "topic_accuracy_icl"), number(ignored, "topic_accuracy_plain"));
        QCOMPARE(number(run("training", settings("steps=0")), "loss_dev"), 2.0);
        QVERIFY(run("concepts", settings("H=1")).summary["rank_correlation"].isNull());
    }

    void aCorpusWithNoMaskIsRefused() {
        ICL_CONTAINS(refusal([] {
                         for (int seed = 0; seed < 5; ++seed)
                             run("training",
                                 settings("sequences=10 min_length=2 max_length=2 p_m=0.01 seed=" +
                                          std::to_string(seed)));
                     }),
                     "Raise mask_probability");
    }

    void similarTasksLearnNearerTokens() {
        for (int seed = 0; seed < 5; ++seed)
            QVERIFY(number(run("concepts", settings("seed=" + std::to_string(seed))),
                           "rank_correlation") > 0.6);
    }

    void movingTheWeightsNeverRetrains() {
        Cache cache;
        const Context context{Workers(2), cache, Detail::Summary};
        experiment("training").run(settings(small), context);
        QCOMPARE(cache.computed(), 2);
        experiment("shift").run(settings(small + "a=1,2,3 corpus_topics=5"), context);
        QCOMPARE(cache.computed(), 2);
        experiment("shift").run(settings(small + "learning_rate=0.1"), context);
        QCOMPARE(cache.computed(), 3);
    }

    void aWaitingRunTakesOverFromACancelledOne() {
        Cache cache;
        std::atomic<bool> claimed = false;
        std::atomic<bool> seen = false;
        std::thread first([&] {
            try {
                cache.get<int>("stage", 0, Workers(),
                               [&](const Cache::Observer<int>& share) -> int {
                                   claimed = true;
                                   share(1);
                                   while (!seen)
                                       std::this_thread::yield();
                                   throw Cancelled();
                               });
            } catch (const Cancelled&) {
            }
        });
        while (!claimed)
            std::this_thread::yield();
        const int value = *cache.get<int>(
            "stage", 0, Workers(), [](const Cache::Observer<int>&) { return 2; },
            [&](const int& partial) { seen = partial == 1; });
        first.join();
        QCOMPARE(value, 2);
    }

    void everyExperimentCanBeCancelled() {
        for (const std::string& name : simulated + further) {
            std::atomic<int> checks = 0;
            Cache cache;
            const Workers workers(2, [&] {
                if (++checks > (name == "corpus" ? 20 : 300))
                    throw Cancelled();
            });
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, experiment(name).run(
                               settings("steps=1e7 trials=1e9 concept_steps=1e6 mlp_steps=1e7 "
                                        "hidden=4 width=4 batch_size=2" +
                                        std::string(name == "corpus" ? " sequences=1e7" : "")),
                               {workers, cache, Detail::Summary}));
        }
    }
};

QTEST_GUILESS_MAIN(ExperimentsTest)

} // namespace experiments_test

#include "experiments_test.moc"
