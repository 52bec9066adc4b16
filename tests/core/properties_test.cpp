#include "core/io/json.h"
#include "core/io/writers.h"
#include "core/lab/sweep.h"
#include "tests/support/checks.h"
#include "tests/support/random_settings.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

using namespace icl;
using namespace icl::test;

namespace {

/// What is wrong with a result; empty if nothing is.
QString faultIn(const Result& result) {
    static const QRegularExpression broken(R"(%\d|\b(nan|inf)\b)");
    const Datum::Record leaves = result.summary.flattened();
    if (std::none_of(leaves.begin(), leaves.end(),
                     [](const Datum::Field& leaf) { return leaf.value.number(); }))
        return "the summary has no number";
    if (!fromJson(toJson(result.summary)) || result.figures.empty())
        return "the result is not whole";
    for (const Datum::Field& leaf : leaves) {
        const double value = leaf.value.number().value_or(0);
        if (qt(leaf.name).contains("accuracy") && (value < 0 || value > 1))
            return qt(leaf.name) + " is no share";
    }
    for (const Figure& figure : result.figures) {
        if (const QString text = qt(figure.caption.plain() + "\n" + figureCsv(figure));
            text.contains(broken))
            return qt(figure.id) + " has " + broken.match(text).captured();
    }
    return {};
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("ICL_LAB_MEMORY", "5e8"); }

    void anyParametersGiveAResultARefusalOrACancel_data() {
        QTest::addColumn<QString>("name");
        for (const Experiment& each : experiments())
            QTest::newRow(each.name.c_str()) << qt(each.name);
    }
    /// ICL_TEST_DRAWS and ICL_TEST_SEED make it longer, or different.
    void anyParametersGiveAResultARefusalOrACancel() {
        QFETCH(const QString, name);
        const Experiment& chosen = experiment(name.toStdString());
        const Folder folder;
        Settings base = settings(tiny);
        if (!chosen.input.empty())
            base.set("vectors",
                     toText(folder.write("points.tsv",
                                         "a\t0\t1\na\t0\t2\nb\t5\t5\nb\t5\t5\nb\t7\t1\n")));
        Cache cache;
        // The first run has no budget, so that each experiment gives a result, on several threads.
        QCOMPARE(faultIn(chosen.run(base, {Workers(3), cache})), "");
        for (int draw = 0; draw < std::max(8, qEnvironmentVariableIntValue("ICL_TEST_DRAWS"));
             ++draw) {
            Random random(Stream(qEnvironmentVariableIntValue("ICL_TEST_SEED"), chosen.name), draw);
            const Settings drawn = drawSettings(chosen, base, random);
            const QDeadlineTimer budget(100);
            const Workers workers(3, [&] {
                if (budget.hasExpired())
                    throw Cancelled();
            });
            QString fault;
            try {
                fault =
                    faultIn(chosen.run(drawn, {workers, cache, Detail::Full,
                                               [](const Text&, double) {}, [](const Result&) {}}));
            } catch (const Cancelled&) {
            } catch (const Failure& refused) {
                fault =
                    qt(std::string(refused.what())).contains(QRegularExpression(R"(%\d|^[^.]*$)"))
                        ? refused.what()
                        : "";
            } catch (const std::exception& error) {
                fault = error.what();
            }
            QVERIFY2(fault.isEmpty(), qPrintable(fault + ", with" + qt(differences(drawn, base))));
        }
    }

    void aSweepGivesOneResultOnAnyThreads() {
        const Sweep sweep(experiment("shift"), settings(tiny),
                          {"shift", {Variation::parse("n=1,2,3")}, 2});
        const auto summaries = [&](int threads) {
            Keys all(6);
            sweep.execute({0, 1, 2, 3, 4, 5}, Workers(threads),
                          [&](Count run, const Datum& summary) { all[run] = toJson(summary); });
            return all;
        };
        QCOMPARE(summaries(4), summaries(1));
    }

    void aJobTooLargeForMemoryIsRefusedBeforeItStarts() {
        qputenv("ICL_LAB_MEMORY", "5e6");
        QVERIFY(number(run("gpt2-icl", settings(tiny)), "test_rows") == 6);
        ICL_CONTAINS(refusal([] { run("gpt2-transfer", settings(tiny + "seed=99")); }),
                     "Choose a smaller model");
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
