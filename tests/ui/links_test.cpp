// What a link holds and refuses, and the flows that let a browser wait with no inner event loop.

#include "tests/support/window.h"
#include "ui/base/built_in.h"
#include "ui/window/links.h"

namespace links_test {

using namespace icl;
using namespace icl::test;
using ui::Flow;
using ui::Link;

namespace {

/// Stands for a dialog in a browser: whoever waits for it goes on only once it is opened.
struct Gate : std::suspend_always {
    std::coroutine_handle<>* waiter;
    // NOLINTNEXTLINE(readability-identifier-naming)
    void await_suspend(std::coroutine_handle<> handle) const { *waiter = handle; }
};

Flow<std::string> echo(Gate gate, std::string word) {
    co_await gate;
    if (word.empty())
        throw InputError(Text::verbatim("no word"));
    co_return word;
}

Flow<std::string> echoTwice(Gate gate, std::string second) {
    const std::string first = co_await echo(gate, "a word too long to lie in its string, ");
    co_return first + co_await echo(gate, second);
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void aFlowGoesOnWhereItWaited() {
        for (const std::string second : {"and another", ""}) {
            std::coroutine_handle<> waiter;
            const Flow<std::string> flow = echoTwice({{}, &waiter}, second);
            for (int wait = 0; wait < 2; ++wait) {
                QVERIFY(!flow.hasEnded());
                waiter.resume();
            }
            if (second.empty())
                QCOMPARE(refusal([&] { flow.result(); }), "no word");
            else
                QCOMPARE(flow.result(), "a word too long to lie in its string, and another");
        }
    }

    void aLinkReadsAsItWasWritten() {
        Link link{{.page = "sweeps",
                   .settings = settings("T=7 weights=0.25,0.75 dataset=film-reviews"),
                   .sweep = SweepPlan{"shift",
                                      {Variation::parse("T=2:20:4")},
                                      3,
                                      {"topic_accuracy_icl"},
                                      Threshold{0.95, false}},
                   .baseline = Settings()}};
        link.lab.settings.set("prompt", "a&b=c #1 100% + 词 \"x\".");
        Keys leftOut;
        const QString text = link.toString(leftOut);
        QVERIFY(leftOut.empty());
        ICL_CONTAINS(text, "page=sweeps&dataset=film-reviews&prompt=a%26b=c%20%231%20100%25%20%2B%"
                           "20%E8%AF%8D%20%22x%22%2E&topics=7");
        QVERIFY(Link::parse(text).lab == link.lab);
    }

    void noParameterCanNameAFileAModelOrAHost() {
        for (const Parameter& row : parameterTable()) {
            QVERIFY(!contains({"page", "lesson", "step", "lang", "pinned", "sweep"}, row.key));
            if (row.kind != Parameter::Kind::File && row.kind != Parameter::Kind::Source)
                continue;
            for (const QString value :
                 {"a.csv", "%2Fetc%2Fhosts", "someone/model", "gpt2", "https://example.org/a"}) {
                for (const QString prefix : {"", "pinned.", "sweep=shift&sweep.vary="})
                    ICL_CONTAINS(refusal([&] { Link::parse(prefix + qt(row.key) + "=" + value); }),
                                 prefix.startsWith("sweep") ? qt(row.key)
                                                            : "cannot name a file or a model");
            }
            Keys leftOut;
            QCOMPARE(Link({{.page = "shift", .settings = settings(row.key + "=a.csv")}})
                         .toString(leftOut),
                     "page=shift");
            QCOMPARE(leftOut, Keys{row.key});
        }
    }

    void aBadLinkSaysWhatIsWrong() {
        const std::vector<std::pair<QString, QString>> cases{
            {"page=shfit", "shift"},
            {"T=1e99", "topics"},
            {"topcis=3", "topics"},
            {"lesson=../1-context.toml", "There is no lesson"},
            {"lesson=1&step=99", "from 1 to"},
            {"step=2", "must also name a lesson"},
            {"sweep=shift&sweep.seeds=0", "sweep.seeds"},
            {QString("sweep.vary=coherence=0.5:1:100000&").repeated(200), "100,000"},
            {QString("sweep.vary=T=2&").repeated(500), "Name each once"},
            {"sweep.seeds=2", "experiment"},
            {"T=" + QString(8000, '1'), "8,000"}};
        for (const auto& bad : cases)
            ICL_CONTAINS(refusal([&] { Link::parse(bad.first); }), bad.second);
    }

    void aLinkBringsBackALessonsStep() {
        Lab teacher("sweeps", "T=5");
        teacher.lesson().open(ui::findLesson("1"), 3);
        QCOMPARE(ui::linkTo(teacher).text, "lesson=1-context&step=4");
        teacher.session().document().set("seed", Count{9});
        const ui::CopiedLink link = ui::linkTo(teacher);
        QCOMPARE(link.text, "lesson=1-context&step=4&seed=9");
        QVERIFY(link.gaps.empty());

        Lab student("sweeps", "T=6");
        ui::follow(student, Link::parse(link.text)).result();
        QCOMPARE(student.lesson().index(), 3U);
        QCOMPARE(student.settings(), teacher.settings());
        student.lesson().predict(2);
        student.lesson().tryIt();
        QVERIFY(student.lesson().step().isTried(student.settings()));
        QCOMPARE(student.settings().count("seed"), 9);
        QCOMPARE(ui::linkTo(student).text, "lesson=1-context&step=4&contexts=1&seed=9");
        ui::follow(student, Link::parse("lesson=1&step=5")).result();
        QVERIFY(student.lesson().index() == 4 && student.lesson().sheet().answers[3].choice == 2);
        student.lesson().close();
        QCOMPARE(student.settings(), settings("T=6"));
    }

    void aLinkAsksBeforeItReplacesWork() {
        Lab lab("sweeps");
        lab.session().document().set("topics", Count{5});
        const User user({"Cancel", "Discard"});
        for (const Count topics : {5, 8}) {
            ui::follow(lab, Link::parse("page=sweeps&T=8")).result();
            QCOMPARE(lab.settings().count("topics"), topics);
        }
    }
};

QTEST_MAIN(LinksTest)

} // namespace links_test

#include "links_test.moc"
