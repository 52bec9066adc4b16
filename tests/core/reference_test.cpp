#include "tests/support/checks.h"

namespace reference_test {

using namespace icl;
using namespace icl::test;

namespace {

using Fields = std::vector<std::pair<std::string, double>>;
constexpr double null = NAN;

/// An independently computed case. Sampled values are from 400,000 trials, or 100,000 sequences.
struct Case {
    std::string experiment;
    std::string words;
    Fields exact;
    Fields sampled;
    std::string conceptFile;
};

const std::vector<Case>& cases() {
    static const std::vector<Case> all{
        {"shift",
         "predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.99973954}},
         {{"topic_accuracy_plain", 0.0999},
          {"topic_accuracy_icl", 0.9995},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 1.0}}},
        {"shift",
         "min_length=20 max_length=20 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.75111068}},
         {{"topic_accuracy_plain", 0.1004},
          {"topic_accuracy_icl", 0.6714},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 0.9886}}},
        {"shift",
         "min_length=10 max_length=10 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.5440541}},
         {{"topic_accuracy_plain", 0.1},
          {"topic_accuracy_icl", 0.4333},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 0.9567}}},
        {"shift",
         "weights=0.1,0.9 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.47431253}},
         {{"topic_accuracy_plain", 0.0999},
          {"topic_accuracy_icl", 0.4362},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 1.0}}},
        {"shift",
         "weights=0.45,0.55 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.99999994}},
         {{"topic_accuracy_plain", 0.0999},
          {"topic_accuracy_icl", 1.0},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 0.1013}}},
        {"shift",
         "contexts=4 min_length=20 max_length=20 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.98689139}},
         {{"topic_accuracy_plain", 0.1},
          {"topic_accuracy_icl", 0.9812},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 0.9176}}},
        {"shift",
         "contexts=4 weight_ratio=1.1 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 1.0}},
         {{"topic_accuracy_plain", 0.0998},
          {"topic_accuracy_icl", 1.0},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 0.2824}}},
        {"shift",
         "topics=30 answer_fraction=0.1 predictor=closed-form",
         {{"class_safe_weight", 0.52631579}, {"topic_accuracy_gaussian", 0.78020327}},
         {{"topic_accuracy_plain", 0.0333},
          {"topic_accuracy_icl", 0.6985},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 1.0}}},
        {"shift",
         "prompt_topics=5 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", null}},
         {{"topic_accuracy_plain", 0.1002},
          {"topic_accuracy_icl", 0.5609},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 1.0}}},
        {"shift",
         "contexts=0 predictor=closed-form",
         {{"class_safe_weight", 0.58823529}, {"topic_accuracy_gaussian", 0.1}},
         {{"topic_accuracy_plain", 0.1},
          {"topic_accuracy_icl", 0.1001},
          {"class_accuracy_plain", 1.0},
          {"class_accuracy_icl", 1.0}}},
        {"training",
         "",
         {{"loss_floor", 0.846}},
         {{"loss_optimum", 0.8539}, {"loss_closed_form", 0.8542}}},
        {"training",
         "topics=5 classes=20 coherence=0.7 mask_probability=0.4",
         {{"loss_floor", 1.1521382}},
         {{"loss_optimum", 1.1668}, {"loss_closed_form", 1.1684}}},
        {"theorem",
         "",
         {{"c1", -0.699962},
          {"c2", -2.9998371},
          {"variance", 6.8482564},
          {"epsilon", 0.022222222},
          {"min_pretraining_samples", 126},
          {"min_contexts", 7},
          {"exponent", 69.158671},
          {"conditions_hold", 0},
          {"failure_bound", 1.7013121e-07}},
         {{"agreement", 1.0}}},
        {"theorem",
         "contexts=8",
         {{"c1", -0.699962},
          {"c2", -2.9998371},
          {"variance", 6.8482564},
          {"epsilon", 0.022222222},
          {"min_pretraining_samples", 126},
          {"min_contexts", 7},
          {"exponent", 75.803003},
          {"conditions_hold", 1},
          {"failure_bound", 1.0969423e-08}},
         {{"agreement", 1.0}}},
        {"theorem",
         "task_sequences=1",
         {{"c1", -0.699962},
          {"c2", -2.9998371},
          {"variance", 6.8482564},
          {"epsilon", 0.022222222},
          {"min_pretraining_samples", 126},
          {"min_contexts", 7},
          {"exponent", -19.88148},
          {"conditions_hold", 0},
          {"failure_bound", 1.0}},
         {{"agreement", 0.8382}}},
        {"theorem",
         "contexts=25 tasks=4 similarity=0.6 task_signal=0.2",
         {{"c1", -0.45051679},
          {"c2", -0.90103357},
          {"variance", 1.8965085},
          {"epsilon", 0.011111111},
          {"min_pretraining_samples", 85},
          {"min_contexts", 22},
          {"exponent", 33.545122},
          {"conditions_hold", 1},
          {"failure_bound", 5.9230943e-07}},
         {{"agreement", 1.0}}},
        {"theorem",
         "tasks=1 similarity=0.3 contexts=8",
         {{"c1", 1.1999349},
          {"c2", -2.9998371},
          {"variance", 6.7402682},
          {"epsilon", 0.022222222},
          {"min_pretraining_samples", null},
          {"min_contexts", 7},
          {"exponent", -113.10133},
          {"conditions_hold", 0},
          {"failure_bound", 1.0}},
         {{"agreement", 0.0463}}},
        {"theorem",
         "tasks=9 similarity=0.3 contexts=8",
         {{"c1", -0.66663048},
          {"c2", -2.9998371},
          {"variance", 6.7402682},
          {"epsilon", 0.022222222},
          {"min_pretraining_samples", 137},
          {"min_contexts", 7},
          {"exponent", 136.73158},
          {"conditions_hold", 1},
          {"failure_bound", 2.7787995e-11}},
         {{"agreement", 1.0}}},
        {"shift",
         "contexts=2 min_length=12 max_length=18 predictor=closed-form",
         {},
         {{"topic_accuracy_icl", 0.8396},
          {"word_accuracy_plain", 0.0986},
          {"word_accuracy_icl", 0.7684}}},
        {"shift",
         "contexts=2 coherence=0.3 min_length=12 max_length=18 predictor=closed-form",
         {},
         {{"topic_accuracy_icl", 0.841},
          {"word_accuracy_plain", 0.0802},
          {"word_accuracy_icl", 0.5328}}},
        {"shift",
         "weights=0.85,0.15 predictor=closed-form",
         {},
         {{"topic_accuracy_icl", 1.0},
          {"word_accuracy_plain", 0.0999},
          {"word_accuracy_icl", 0.1002}}},
        {"shift",
         "contexts=4 wrong_examples=0.3 min_length=12 max_length=18 predictor=closed-form",
         {},
         {{"topic_accuracy_icl", 0.6451},
          {"word_accuracy_plain", 0.0995},
          {"word_accuracy_icl", 0.5833}}},
        {"shift",
         "contexts=4 wrong_examples=1 predictor=closed-form",
         {},
         {{"topic_accuracy_icl", 0.0},
          {"word_accuracy_plain", 0.1008},
          {"word_accuracy_icl", 0.0}}},
        {"theorem",
         "target=0 tasks=2 similarity=0.9,0.7 task_length=3 task_sequences=2",
         {{"c1", -0.41801513},
          {"c2", -0.66628233},
          {"variance", 1.4834933},
          {"epsilon", 0.066666667},
          {"min_pretraining_samples", 77},
          {"min_contexts", 31},
          {"exponent", -8.6235436},
          {"conditions_hold", 0},
          {"failure_bound", 1.0}},
         {{"agreement", 0.8208}},
         "t0,t1,t2,t3\n0.5,0.3,0.1,0.1\n0.2,0.5,0.2,0.1\n0.25,0.25,0.2,0.3\n"},
        {"theorem",
         "target=0 tasks=2 similarity=0.9,0.7 task_length=3 task_sequences=40 contexts=60",
         {{"c1", -0.41801513},
          {"c2", -0.66628233},
          {"variance", 1.4834933},
          {"epsilon", 0.02},
          {"min_pretraining_samples", 77},
          {"min_contexts", 31},
          {"exponent", 12.43265},
          {"conditions_hold", 1},
          {"failure_bound", 1.3530882e-06}},
         {{"agreement", 1.0}},
         "t0,t1,t2,t3,prior\n0.5,0.3,0.1,0.1,1\n0.2,0.5,0.2,0.1,8\n0.25,0.25,0.2,0.3,1\n"},
    };
    return all;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void referenceValuesHold_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(cases()); ++index)
            QTest::newRow((cases()[index].experiment + " " + cases()[index].words).c_str())
                << index;
    }

    void referenceValuesHold() {
        QFETCH(const int, index);
        const Case& expected = cases()[index];
        constexpr double trials = 40000;
        Settings chosen = settings(expected.words + " trials=40000");
        const Folder folder;
        if (!expected.conceptFile.empty())
            chosen.set("concept_file", toText(folder.write("concepts.csv", expected.conceptFile)));
        const Result result = run(expected.experiment, chosen);
        for (const auto& [field, value] : expected.exact) {
            const double relative =
                field == "failure_bound" || field == "topic_accuracy_gaussian" ? 1e-3 : 1e-6;
            if (std::isnan(value))
                QVERIFY2(result.summary[field].isNull(), field.c_str());
            else
                ICL_NEAR(number(result, field), value, relative * std::abs(value));
        }
        // The tolerance is four standard errors of the difference, and the reference's rounding.
        for (const auto& [field, value] : expected.sampled) {
            const double error = field.starts_with("loss")
                                     ? number(result, field + "_error")
                                     : std::sqrt((value * (1 - value) + 1e-4) / trials);
            ICL_NEAR(number(result, field), value, 4 * error * std::sqrt(1.1) + 5e-5);
        }
    }

    void theLinearModelReproducesFigure3() {
        Sample plain;
        for (int seed = 0; seed < 12; ++seed) {
            Cache cache;
            const Context context{Workers(2), cache, Detail::Summary};
            const Settings chosen = settings("seed=" + std::to_string(seed));
            const Result shift = experiment("shift").run(chosen, context);
            const Result training = experiment("training").run(chosen, context);
            QVERIFY(number(shift, "topic_accuracy_icl") > 0.99);
            QVERIFY(number(shift, "topic_accuracy_plain") < 0.3);
            ICL_NEAR(number(training, "loss_dev"), number(training, "loss_optimum"), 0.01);
            plain.add(number(shift, "topic_accuracy_plain"));
        }
        ICL_NEAR(plain.mean(), 0.1, 4 * plain.standardError().value_or(0));
    }

    void theMeanOverTargetsIsTheMeanOfEachTarget() {
        const std::string small =
            "T=4 n=2 min_length=12 max_length=18 sequences=100 steps=200 trials=4000 hidden=8 ";
        for (const auto& [name, field] : {std::pair{"shift", "word_accuracy_icl"},
                                          {"encoder", "word_accuracy_icl"},
                                          {"prompts", "accuracy_stacked"}}) {
            Cache cache;
            const auto accuracy = [&, name = name, field = field](const std::string& words) {
                return number(experiment(name).run(settings(small + words),
                                                   {Workers(2), cache, Detail::Summary}),
                              field);
            };
            Sample each;
            for (int target = 0; target < 4; ++target)
                each.add(accuracy("target=" + std::to_string(target)));
            // The targets must differ, or any one of them would pass.
            QVERIFY2(each.deviation().value_or(0) > 0.04, name);
            ICL_NEAR(accuracy("targets=all"), each.mean(), 0.035);
        }
    }

    void everyExperimentOnStackedPromptsIsMisledByWrongExamples() {
        for (const auto& [name, field] : {std::pair{"encoder", "topic_accuracy_icl"},
                                          {"prompts", "accuracy_stacked"},
                                          {"transfer", "accuracy.none"}}) {
            const auto accuracy = [name = name, field = field](const std::string& share) {
                const Result result = run(
                    name,
                    settings("T=3 K=2 hidden=16 key_probability=0.9 min_length=30 max_length=30 "
                             "sequences=200 steps=150 trials=300 transfer_seeds=1 "
                             "concept_steps=5 answer_fraction=0.6 weights=0.4,0.6 wrong_examples=" +
                             share));
                const std::vector<Datum::Field> leaves = result.summary.flattened();
                return std::find_if(leaves.begin(), leaves.end(),
                                    [&](const Datum::Field& leaf) { return leaf.name == field; })
                    ->value.number()
                    .value_or(NAN);
            };
            QVERIFY2(accuracy("1") < accuracy("0") - 0.1, name);
        }
    }

    void aCorpusOfAllTopicsTeachesNoCopying() {
        const Result result =
            run("training", settings("corpus=subset corpus_topics=10"), Detail::Full);
        const std::vector<Table::Cell> optimum =
            result.figure("predictors")->table.value_or(Table()).rows.at(1);
        ICL_NEAR(optimum[3].number.value_or(1), optimum[4].number.value_or(0), 0.1);
        ICL_NEAR(number(result, "loss_floor"), 2 - 0.1 - (0.91 * 0.91 + 9 * 0.01 * 0.01), 1e-12);
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)

} // namespace reference_test

#include "reference_test.moc"
