#include "core/base/markup.h"
#include "tests/support/checks.h"

namespace settings_test {

using namespace icl;
using namespace icl::test;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongValueNamesTheParameterAndWhatIsAllowed() {
        const std::vector<std::pair<std::string, QString>> cases{
            {"T=1", "topics (T) must be a whole number from 2 to 200, not “1”"},
            {"topics=2.5", "whole number"},
            {"Q=nan", "coherence (Q) must be a number from 0 to 1"},
            {"Q=", "from 0 to 1"},
            {"learning_rate=0", "above 0 and at most 10"},
            {"seed=9223372036854775808", "9,223,372,036,854,775,807"},
            {"weights=0,0", "not all 0"},
            {"weights=1,-1", "at least 0"},
            {"similarity=[]", "1 to 10,000 numbers"},
            {"predictor=closed", "Did you mean “closed-form”?"},
            {"topcs=3", "Did you mean “topics”?"},
            {"t=3", "Did you mean “T”?"},
            {"topics", "key=value"}};
        for (const auto& one : cases)
            ICL_CONTAINS(refusal([&] { settings(one.first); }), one.second);
    }

    void valuesAreReadAsPeopleTypeThem() {
        QCOMPARE(settings("trials=1e6").count("trials"), 1000000);
        QCOMPARE(settings("seed=9223372036854775807").count("seed"), INT64_MAX);
        QCOMPARE(settings("a=[1,2,4]"), settings("weights=1,2,4"));
        QCOMPARE(settings("weights=1,2,4").integer("contexts"), 2);
        QCOMPARE(settings("vectors=[a=1],b").text("vectors"), "[a=1],b");
    }

    void defaultsFollowTheNumberOfTopics() {
        const Settings two = settings("T=2");
        QCOMPARE(two.integer("target"), 1);
        QCOMPARE(two.integer("corpus_topics"), 2);
        QCOMPARE(two.real("task_signal"), 0.75);
    }

    void aTieBindsOnlyExperimentsThatReadBoth() {
        const auto check = [](const char* name, const char* words) {
            return refusal([&] { experiment(name).check(settings(words)); });
        };
        ICL_CONTAINS(check("shift", "T=3 target=5"),
                     "With topics (T) = 3, target must be a whole number from 0 to 2");
        ICL_CONTAINS(check("shift", "n=3 a=1,2"),
                     "With contexts (n) = 3, weights (a) must be 4 numbers");
        ICL_CONTAINS(check("training", "min_length=200"), "With min_length = 200, max_length");
        ICL_CONTAINS(check("theorem", "task_signal=0.1"), "above 0.1");
        QCOMPARE(check("training", "T=3 target=5"), "accepted");
        QCOMPARE(check("theorem", "n=3 a=1,2 min_length=200"), "accepted");
    }

    void fittingMovesTheDependentValue() {
        const Settings fitted =
            settings("T=3 target=5 task_signal=0.2 n=2 a=1,3 min_length=200").fitted();
        QCOMPARE(fitted.integer("target"), 2);
        QCOMPARE(fitted.integer("max_length"), 200);
        ICL_NEAR(fitted.real("task_signal"), 2.0 / 3, 1e-15);
        ICL_NEAR(fitted.list("weights").at(1), 1.0 / 3, 1e-15);
    }

    void newerChoicesDropWeightsThatNoLongerFit() {
        const Settings file = settings("n=2 a=1,2,4");
        QVERIFY(file.overlaid(settings("n=5")).list("weights").empty());
        QCOMPARE(file.overlaid(settings("n=2")), file);
        QCOMPARE(file.overlaid(settings("a=1,1")).integer("contexts"), 1);
        QCOMPARE(settings("a=1,2,4").overlaid(settings("weighting=uniform")),
                 settings("n=2 weighting=uniform"));
    }

    void readingAnUndeclaredParameterIsAnError() {
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Settings().restrictedTo({"seed"}).get("topics"));
    }

    void workTooLargeForMemoryIsRefusedWithTheMostThatFits() {
        Experiment greedy = experiment("training");
        greedy.memory = [](const Settings& chosen) {
            return chosen.count("sequences") > 1234 ? 1e18 : 0;
        };
        ICL_CONTAINS(refusal([&] { greedy.check({}); }), "Lower sequences to 1,234 or less");
    }

    void aUsersTextStaysText() {
        for (const std::string text : {"<b>&=1+1", "$a_1$", R"(\$ \\)", "%1 %2", "100%"}) {
            QCOMPARE(Text::formula("%1|%2").arg(text).arg("z").plain(), text + "|z");
            QCOMPARE(markup::parse(Text::verbatim(text).markup()).size(), 1U);
        }
    }

    void mathsHasItalicsSubscriptsAndGreek() {
        const std::vector<markup::Span> spans = markup::parse("x $\\lambda_{n+1}$");
        QCOMPARE(spans.size(), 4U);
        QVERIFY(spans[1].text == "λ" && spans[1].italic);
        QVERIFY(spans[3].text == "+1" && !spans[3].italic &&
                spans[3].level == markup::Level::Subscript);
        QCOMPARE(markup::toPlain("costs $5"), "costs $5");
    }

    void numbersReadWell() {
        QCOMPARE(Text::percent(0.99996).plain(), "99.996%");
        QCOMPARE(Text::percent(0.1).plain(), "10%");
        QCOMPARE(Text::fixed(-0.0001, 2).plain(), "0.00");
        QCOMPARE(Text::number(-12345.6).plain(), "−12,346");
        QCOMPARE(Text::number(1.7013e-7, 2).markup(), "1.7×$10^{−7}$");
    }
};

QTEST_GUILESS_MAIN(SettingsTest)

} // namespace settings_test

#include "settings_test.moc"
