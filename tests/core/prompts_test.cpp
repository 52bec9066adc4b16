#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/experiments/stacked_prompts/prompt_edits.h"
#include "core/lab/store/writers.h"
#include "core/worlds/topics/attention/linear_prompt.h"
#include "core/worlds/topics/attention/weight_learning.h"
#include "core/worlds/topics/concepts/transfer.h"
#include "tests/support/checks.h"
#include "tests/support/literal_attention.h"

#include <Eigen/Cholesky>

#include <set>

namespace prompts_test {

using namespace icl;
using namespace icl::test;

namespace {

const std::string exact = "predictor=closed-form ";

Diagram diagramOf(const Result& result, std::string_view id) {
    return result.figure(id)->diagram.value_or(Diagram());
}

Sequence tokensOf(const Diagram::Row& row) {
    Sequence tokens;
    for (const Diagram::Word& word : row.words)
        tokens.push_back({word.topic, word.wordClass, word.masked});
    return tokens;
}

} // namespace

class PromptsTest : public QObject {
    Q_OBJECT

private slots:
    void countedSharesMatchTheirSettings() {
        const Result result =
            run("corpus", settings("Q=0.7 p_m=0.4 key_probability=0.2 min_length=2 max_length=6 "
                                   "sequences=40000 words_per_class=3"));
        ICL_NEAR(number(result, "class_coherence"), 0.7, 0.005);
        ICL_NEAR(number(result, "masked_share"), 0.4, 0.005);
        ICL_NEAR(number(result, "key_topic_share"), 0.2, 0.004);
        QCOMPARE(number(result, "vocabulary"), 300.0);
        QVERIFY(run("corpus", settings("corpus=subset sequences=10"))
                    .summary["key_topic_share"]
                    .isNull());
    }

    void everyWordHasItsOwnSpelling() {
        std::set<std::string> spellings;
        for (int word = 0; word < 12 * 12 * 3; ++word)
            spellings.insert(lexicon::word(word % 12, word / 12 % 12, word / 144).plain());
        QCOMPARE(spellings.size(), 432U);
    }

    void theSelectedWordsColumnIsTwoHot() {
        for (const int selected : {1, 5, 8, 12}) {
            const Result result = run(
                "corpus",
                settings("T=3 K=2 p_m=0.5 min_length=4 max_length=4 sequences=10 selected_word=" +
                         std::to_string(selected)),
                Detail::Full);
            const Diagram::Word word =
                diagramOf(result, "sequences").rows[(selected - 1) / 4].words[(selected - 1) % 4];
            std::vector<double> expected(14);
            expected[word.masked ? 0 : 1 + word.topic] =
                expected[word.masked ? 4 : 5 + word.wordClass] = 1;
            expected[8 + word.topic] = expected[12 + word.wordClass] = 1;
            QVERIFY(word.marked);
            QCOMPARE(result.figure("two-hot")->heat.value_or(HeatMap()).values, expected);
        }
    }

    void theWalkthroughIsEquationSixOnTheWordsShown() {
        const Result result = run(
            "prompts",
            settings(
                exact +
                "trials=1 a=1,2,5 example_length=9 example_order=2,1 word_edits=q.2=t7c1,1.9=t0c4"),
            Detail::Headline);
        const Diagram diagram = diagramOf(result, "walkthrough");
        QCOMPARE(diagram.rows[0].number, 2);
        QCOMPARE(diagram.rows[1].words[8].text.plain(), "Beijing");
        QCOMPARE(diagram.rows[2].words[1].text.plain(), "rooster");
        Sequence prompt;
        for (const Diagram::Row& row : diagram.rows) {
            const Sequence own = tokensOf(row);
            prompt.insert(prompt.end(), own.begin(), own.end());
        }
        const Language language{10, 10};
        const Eigen::VectorXd scores =
            transform(closedForm(language, 0.15), twoHot(prompt, language, Masks::Applied),
                      stackedAttention(std::array{9, 9, 9}, std::array{0.125, 0.25, 0.625}))
                .rightCols(1);
        for (int row = 0; row < 22; ++row)
            ICL_NEAR(diagram.blocks[row / 11].scores[row % 11], scores(row), 1e-12);
    }

    void aUniformLinearPromptIgnoresEveryInput() {
        const std::string edited = exact + "trials=1 n=3 word_edits=q.1=t9c9,q.2=t9c9,2.1=t9c9 ";
        const Result flat = run("prompts", settings(edited));
        QCOMPARE(number(flat, "edit_effect_linear"), 0.0);
        QCOMPARE(number(flat, "query_effect_linear"), 0.0);
        QVERIFY(number(flat, "edit_effect_stacked") > 0.01);
        QVERIFY(number(run("prompts", settings(edited + "beta=30")), "edit_effect_linear") > 1e-6);
    }

    void accuraciesMatchAnIndependentSimulation() {
        const std::array stacked{1.0, 0.92, 0.92, 0.93};
        const std::array sharp{0.10, 0.34, 0.82, 1.0};
        for (int power = 0; power < 4; ++power) {
            const std::string words = exact + "trials=2000 n=" + std::to_string(1 << (2 * power));
            const Result flat = run("prompts", settings(words));
            ICL_NEAR(number(flat, "accuracy_stacked"), stacked[power], 0.03);
            ICL_NEAR(number(flat, "accuracy_linear"), 0.1, 0.03);
            ICL_NEAR(number(run("prompts", settings(words + " beta=100")), "accuracy_linear"),
                     sharp[power], 0.04);
        }
        for (const char* words : {"n=0", "a=0,1"})
            QVERIFY(run("prompts", settings(exact + "trials=5 " + words))
                        .summary["accuracy_linear"]
                        .isNull());
    }

    void sharpAttentionReachesWeightsThatUnderflow() {
        const Settings chosen = settings("n=2000");
        QCOMPARE(positionWeights(chosen)[0], 0.0);
        std::vector<double> likenesses(2000);
        likenesses[0] = 1;
        ICL_NEAR(linearAttention(logContextWeights(chosen, 2000), likenesses, 1e4)[0], 1, 1e-12);
    }

    void editsAreReadBackOrRefused() {
        QCOMPARE(WordEdits::parse(" 12.3=T5c2; q.1=t0c0,,q.1=t1c1").toString(),
                 "q.1=t1c1 12.3=t5c2");
        for (const char* slip : {"q", "0.1=t1c1", "q.0=t1c1", "q.1=t-1c1", "q.1=t1", "q.1=t1c1x",
                                 "q.99999999999=t1c1", "sushi"})
            ICL_CONTAINS(refusal([&] { WordEdits::parse(slip); }), "Write q.3=t5c2");
        ICL_CONTAINS(
            qt(run("prompts",
                   settings(exact + "trials=1 word_edits=q.40=t1c1,2.1=t1c1,q.1=t10c1,q.2=t1c1"))
                   .notices),
            "left out: 3");
        QCOMPARE(exampleOrder(settings("n=4 example_order=3,9,3,1")), (std::vector{3, 1, 2, 4}));
        QCOMPARE(withExampleMoved(settings("n=3"), 1, 3), (std::vector{2.0, 3.0, 1.0}));
        QVERIFY(withExampleMoved(settings("n=2 example_order=2,1"), 1, 2).empty());
    }

    void learnedWeightsSolveTheLeastSquaresProblem() {
        // The loss is quadratic in the a_i. Here its minimum on the plane Σa = 1 is solved for
        // directly, from prompts drawn word by word.
        const PromptModel model{{10, 10, 0.91, 100, 150}, 2, 0.3, 0};
        const Eigen::MatrixXd values = closedForm(model.language, 0.15).dense();
        Eigen::Matrix3d gram = Eigen::Matrix3d::Zero();
        Eigen::Vector3d overlap = Eigen::Vector3d::Zero();
        Random random(Stream(5, "direct"), 0);
        for (int trial = 0; trial < 2000; ++trial) {
            Eigen::MatrixXd scores(22, 3);
            Sequence segment;
            for (int place = 0; place < 3; ++place) {
                segment = place < 2 ? drawContext(model, random) : drawQuery(model, random);
                scores.col(place) =
                    values * twoHot(segment, model.language, Masks::Applied).rowwise().mean();
            }
            std::erase_if(segment, [](const Word& token) { return !token.masked; });
            gram += scores.transpose() * scores;
            overlap += scores.transpose() *
                       twoHot(segment, model.language, Masks::Lifted).rowwise().mean();
        }
        const Eigen::Vector3d free = gram.ldlt().solve(overlap);
        const Eigen::Vector3d slack = gram.ldlt().solve(Eigen::Vector3d::Ones());
        const Eigen::Vector3d best = free + slack * (1 - free.sum()) / slack.sum();

        const Result result = run("learn-weights", settings(exact + "n=2 trials=200"));
        for (int place = 0; place < 3; ++place)
            ICL_NEAR(number(result, "weights." + std::to_string(place)), best(place), 0.015);
        QVERIFY(number(result, "loss") < number(result, "loss_equal"));
    }

    void theWeightsGradientIsRight() {
        const ValueMatrix values = closedForm({4, 3}, 0.2);
        WeightedPrompt prompt(values, {{4, 3, 0.8, 5, 9}, 1, 0.3, 0}, 2);
        Random random(Stream(6, "prompt"), 0);
        prompt.draw(random);
        const Eigen::VectorXd weights{{0.2, 0.1, 0.7}};
        Eigen::VectorXd gradient = Eigen::VectorXd::Zero(3);
        prompt.loss(weights, &gradient);
        for (int place = 0; place < 3; ++place) {
            const Eigen::VectorXd step = 1e-5 * Eigen::VectorXd::Unit(3, place);
            ICL_NEAR(gradient(place),
                     (prompt.loss(weights + step) - prompt.loss(weights - step)) / 2e-5, 1e-8);
        }
    }

    void beforeFineTuningTheCommonestTopicWins() {
        // With three visible words of two topics and no context, the target wins with two of them.
        const Result result =
            run("transfer", settings("T=2 task_signal=0.7 task_length=4 answer_fraction=0.25 n=0 "
                                     "H=2 trials=4000 transfer_seeds=4 concept_steps=20"));
        ICL_NEAR(number(result, "accuracy.none"), 0.343 + 3 * 0.49 * 0.3, 0.012);
        QVERIFY(!result.summary["accuracy.1Sim1Diff"].isNull() &&
                result.summary["accuracy.2Diff1Sim"].isNull());
    }

    void fineTuningPullsTowardsItsTask() {
        const TaskWorld world{ConceptFamily::even(10, 0.6), 2, 10, {1, 0}};
        const Eigen::VectorXd even = Eigen::VectorXd::Constant(11, 1.0 / 11);
        for (const int task : {0, 1}) {
            Eigen::Index favourite = 0;
            (fineTune(world, std::array{task}, 0.15, Random(Stream(7, "tune"), 0)) * even)
                .tail(10)
                .maxCoeff(&favourite);
            QCOMPARE(favourite, task == 0 ? world.target() : world.task(1).rival);
        }
        const Result result = run("transfer", settings("trials=300 transfer_seeds=4"));
        QVERIFY(number(result, "gap_interval.0") > 0);
        QVERIFY(number(result, "accuracy_interval.1Sim.0") < number(result, "accuracy.1Sim"));
    }
};

QTEST_GUILESS_MAIN(PromptsTest)

} // namespace prompts_test

#include "prompts_test.moc"
