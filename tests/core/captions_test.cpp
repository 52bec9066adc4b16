#include "tests/support/checks.h"

namespace captions_test {

using namespace icl;
using namespace icl::test;

namespace {

/// What a figure must say under some settings, and what it must not. Each row's truth follows from
/// its settings, such as a symmetry, a single trial or no training.
struct Reading {
    const char* experiment;
    const char* words;  ///< These override `tiny`.
    const char* figure; ///< This is a figure's id, or "notices".
    const char* says;
    const char* avoids = nullptr;
};

const std::vector<Reading>& readings() {
    static const std::vector<Reading> all{
        {"corpus", "Q=1 key_probability=1 p_m=0.5 sequences=10", "shares", "within the noise"},

        {"training", "steps=0", "predictors", "No training step", "Adam"},
        {"training", "steps=1", "predictors", "above the best fit"},
        // Ten sequences cannot fix 41² weights, so the unpenalised optimum overfits.
        {"training",
         "steps=1 sequences=10 T=40 K=40 min_length=4 max_length=4 p_m=0.5 lambda=0 "
         "learning_rate=1e-9 key_probability=0.025 Q=0.025",
         "predictors", "below the best fit"},
        // Each batch is the whole training set, so Adam converges.
        {"training",
         "T=2 K=2 Q=1 key_probability=1 steps=400 batch_size=40 learning_rate=0.02 lambda=0.01",
         "predictors", "within the noise"},

        {"encoder", "steps=0", "runs", "No training step", "learning attention"},
        {"encoder", "learning_rate=1e-30", "runs", "equal, within the noise", "learning attention"},
        {"encoder", "steps=0", "attention", "No training step was taken. Over 40 sequences"},
        {"encoder", "sequences=1001 min_length=9 max_length=9", "loss", "only 1,000 sequences"},
        {"encoder", "", "loss", "Dev loss ends", "only"},
        {"encoder", "n=0", "topics", "With no example"},

        {"prompts", "steps=0", "walkthrough", "The best scores tie", "votes"},
        {"prompts", "steps=0", "notices", "predicts at random"},
        {"prompts", "predictor=closed-form n=0 example_length=2 word_edits=q.1=t2c0", "walkthrough",
         "no example told it", "underlined"},
        {"prompts", "predictor=closed-form example_length=2 word_edits=q.1=t2c0,1.1=t2c0,1.2=t5c0",
         "walkthrough", "the target topic", "underlined"},
        {"prompts", "predictor=closed-form example_length=2 word_edits=q.1=t2c0,1.1=t2c0",
         "walkthrough", "the examples' answers"},
        {"prompts", "predictor=closed-form n=0 example_length=3 word_edits=q.1=t2c0,q.2=t3c0",
         "walkthrough", "The best scores tie"},
        {"prompts", "n=0 beta=5", "examples", "nothing to copy", "favouring"},
        {"prompts", "a=0,1,1 beta=5", "examples", "whatever the inputs", "favouring"},
        {"prompts", "n=2 beta=5", "examples", "favouring"},
        {"prompts", "beta=0.001 a=1,2", "accuracy", "at β = 0.001. The given", "sharp"},

        {"shift", "predictor=closed-form trials=200", "topics", "Examples lift whole words"},
        {"shift", "predictor=closed-form trials=1", "topics", "No clear gain"},
        {"shift", "n=0", "topics", "With no example"},
        {"shift", "a=0,1", "classes", "With no example"},
        {"shift", "predictor=closed-form a=1,0 trials=200", "classes", "Context drags"},
        {"shift", "predictor=closed-form trials=1", "query-weight", "No weight is clearly better",
         "from"},
        // With Q = 1 the class is right from 1/(2 − m) = 0.588, and the grid's step is 0.025.
        {"shift", "predictor=closed-form Q=1 trials=100", "query-weight", "95% right from 0.6 to"},
        {"shift", "predictor=closed-form Q=0.1", "query-weight", "No weight is clearly better",
         "Class-safe"},
        {"shift", "predictor=closed-form", "query-weight", "Class-safe as N → ∞"},
        {"shift", "sequences=10000 steps=1000 batch_size=40", "query-weight", "Class-safe"},
        {"shift", "steps=0", "query-weight", "No weight is clearly better", "Class-safe"},
        {"shift", "predictor=closed-form min_length=12 max_length=18 n=2 trials=2000",
         "query-weight", "do best from 0.5"},
        {"shift", "steps=0", "notices", "predicts at random", "Another seed"},
        {"shift", "predictor=closed-form trials=2001 T=2 K=2 min_length=2 max_length=2", "contexts",
         "Trials per point: 2,000."},

        {"learn-weights", "predictor=closed-form weight_steps=60", "weights",
         "above the class-safe 0.59"},
        {"learn-weights", "predictor=closed-form weight_steps=1", "weights", "below the class-safe",
         "minimise"},
        // One Adam step takes the weight to 0.525, and 1/(2 − m) is 0.526.
        {"learn-weights", "predictor=closed-form weight_steps=1 answer_fraction=0.1", "weights",
         "about the class-safe"},
        {"learn-weights", "predictor=closed-form Q=0.05", "weights", "learns a weight", "safe"},
        {"learn-weights", "steps=0", "weights", "stay as they began", "safe"},
        {"learn-weights", "steps=0", "loss", "No weight has a clearly lower loss", "least"},
        {"learn-weights", "predictor=closed-form trials=1", "loss", "No weight has", "least"},
        {"learn-weights", "predictor=closed-form trials=300", "loss", "the loss is least"},
        {"learn-weights", "n=0", "loss", "With no example", "least"},
        {"learn-weights", "predictor=closed-form trials=1", "outcome", "within the noise"},
        {"learn-weights", "predictor=closed-form weight_steps=150 trials=200", "outcome",
         "have a price"},

        {"theorem", "trials=399", "map", "takes 400 trials", "really make"},
        {"theorem", "trials=400", "map", "sequences really make it"},
        {"theorem", "T=2 similarity=0", "notices", "Raise similarity.", "other rivals"},
        {"theorem", "H=1 similarity=0.5", "notices", "as much as the target"},
        {"theorem", "H=1 similarity=0", "notices", "other rivals"},
        {"theorem", "n_1=0 n=0", "conditions", "promises nothing"},

        {"concepts", "similarity=0.5", "tokens", "All 6 tasks are equally like",
         "is the most like"},
        {"concepts", "similarity=1", "tokens", "equally like", "is the most like"},
        {"concepts", "similarity=0", "tokens", "equally like", "is the most like"},
        {"concepts", "H=3 similarity=1,1,0 concept_steps=100", "tokens", "The 2 tasks most like",
         "is the most like"},
        {"concepts", "H=4 similarity=0.5,0.5001,0.5002,0.5003", "tokens", "is as near",
         "is the most like"},
        {"concepts", "H=2 similarity=0,1 concept_steps=100", "tokens",
         "Task 2 is the most like the target, and it is learned nearest"},
        {"concepts", "H=1", "tokens", "The one task"},
        {"concepts", "metric=cosine", "tokens", "by Euclidean distance"},
        {"concepts", "H=2 similarity=0,1", "divergence", "two tasks always give"},
        {"concepts", "H=4 similarity=0.5,0.5001,0.5002,0.5003", "divergence", "may be noise"},
        {"concepts", "H=3 similarity=0,0.5,1 concept_steps=100", "divergence",
         "Rank correlation 1.00.", "noise"},

        {"transfer", "H=2 similarity=0.5", "accuracy", "equally similar", "dissimilar"},
        {"transfer", "H=2 similarity=1,0 trials=1", "accuracy", "within the noise"},
        {"transfer", "H=2 similarity=1,0 transfer_seeds=1", "accuracy", "One seed cannot"},
        {"transfer", "H=2 similarity=1,0 trials=300 transfer_seeds=4 concept_steps=100", "accuracy",
         "dissimilar task only"},
        {"transfer", "H=1", "accuracy", "The only task"},

        {"context-length", "lengths=4 repeats=1", "loss", "Only l = 4 was tried", "Best length"},
        {"context-length", "repeats=1", "loss", "One repeat cannot", "s.e."},
        {"context-length", "noise=0.5", "loss", "anywhere from l = 2 to 8", "Best length"},
        {"context-length", "world=linear D=12", "loss",
         "The exact loss is lowest at l = 2. Beyond 2"},
        {"context-length", "world=linear D=9", "loss", "Longer ones need more examples"},
        {"context-length", "world=linear D=4 lengths=3", "loss", "Raise D", "s.e."},
        {"context-length", "world=linear shown_length=64", "task", "none is hidden"},
        {"context-length", "world=linear gamma=10 shown_length=60", "task", "a millionth", "0%"},

        {"best-length", "lengths=4", "best-examples", "Only 4 was tried", "Lower"},
        {"best-length", "repeats=1", "examples", "One repeat", "s.e."},
        {"best-length", "world=linear D=40 lengths=2,4,8,16,32,64", "best-examples", "as claimed"},
        {"best-length", "world=linear D=16 lengths=3,4", "examples", "D = 16", "D = 4"},

        {"entropy", "repeats=1", "entropy", "in a single repeat", "s.e."},
        {"entropy", "repeats=1", "fit", "Two points always", "s.e."},
        {"entropy", "bandwidth=1000", "entropy", "from 0.00 to 0.00 nats: within the noise"},
        {"entropy", "lengths=2,4,8", "fit", "may be noise"},
        {"entropy", "", "cloud", "at its own scale"}};
    return all;
}

QString wordsOf(const Figure& figure) {
    std::vector<Text> texts{figure.title, figure.caption};
    for (const Series& series : figure.series)
        texts.push_back(series.name);
    return qt(texts);
}

} // namespace

class CaptionsTest : public QObject {
    Q_OBJECT

private slots:
    void aCaptionClaimsOnlyWhatItsNumbersShow_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(readings()); ++index) {
            const Reading& row = readings()[index];
            QTest::addRow("%s %s: %s", row.experiment, row.words, row.figure) << index;
        }
    }
    void aCaptionClaimsOnlyWhatItsNumbersShow() {
        QFETCH(const int, index);
        const Reading& row = readings()[index];
        const Result result = run(row.experiment, settings(tiny + row.words), Detail::Full);
        const Figure* const figure = result.figure(row.figure);
        QVERIFY(figure != nullptr || std::string_view(row.figure) == "notices");
        const QString text = figure != nullptr ? wordsOf(*figure) : qt(result.notices);
        ICL_CONTAINS(text, row.says);
        QVERIFY2(row.avoids == nullptr || !text.contains(row.avoids), qPrintable(text));
    }

    void theOverviewHasTheCaptionsOfThePages() {
        for (const Experiment* each : overviewExperiments())
            QCOMPARE(wordsOf(run(each->name, settings(tiny), Detail::Headline).figures.at(0)),
                     wordsOf(run(each->name, settings(tiny), Detail::Full).figures.at(0)));
    }

    void aClassSafeWeightIsGivenOnlyWhereThereIsOne() {
        for (const char* name : {"shift", "learn-weights"}) {
            const auto given = [&](const char* words) {
                return run(name, settings(tiny + words)).summary["class_safe_weight"].number();
            };
            ICL_NEAR(given("K=4 Q=0.26 answer_fraction=0.4").value_or(0), 0.625, 1e-15);
            QVERIFY(!given("K=4 Q=0.25") && !given("Q=0"));
        }
    }

    void seedsThatAgreeGiveNoCertainty() {
        // Every trial succeeds. Wilson's interval for 6 of 6 starts at 0.610.
        const Result result =
            run("transfer", settings(tiny + "H=2 similarity=1 task_signal=0.999999 trials=3"));
        QCOMPARE(number(result, "accuracy.1Sim"), 1.0);
        ICL_NEAR(number(result, "accuracy_interval.1Sim.0"), 0.610, 5e-4);
        ICL_NEAR(number(result, "gap_interval.1"), 0.390, 5e-4);
    }

    void theLossAxisHoldsWhatTheLegendNames() {
        const Result result =
            run("training",
                settings("steps=1 sequences=10 T=9 K=9 min_length=4 max_length=4 p_m=0.5 lambda=0"),
                Detail::Full);
        QVERIFY(number(result, "loss_optimum") > 2.1);
        QVERIFY(result.figures.at(0).y.high >= number(result, "loss_optimum"));
    }

    void theLossEquationCountsOnlySequencesWithAMask() {
        const auto formula = [](const char* words) {
            return experiment("training").views.at(0).equation(settings(words)).formula.markup();
        };
        ICL_CONTAINS(formula(""), "{1}{10,000}");
        ICL_CONTAINS(formula("min_length=2"), "{1}{S}");
    }
};

QTEST_GUILESS_MAIN(CaptionsTest)

} // namespace captions_test

#include "captions_test.moc"
