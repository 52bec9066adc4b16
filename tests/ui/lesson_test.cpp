#include "tests/support/window.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/controls/weight_bars.h"

#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSlider>

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

const std::string ownLesson = R"(format = 1
title = "<b>Mine</b>"

[[step]]
page = "shift"
figures = "classes"
point = "a"
set = { predictor = "closed-form", trials = 200 }
text = """Safe above
    [[class_safe_weight]]."""
question = "And now?"
choices = ["Right", "Wrong"]
answer = 2
try = { weights = [0.45, 0.55] }
explanation = "With $n$ = [[contexts]]: [[topic_accuracy_icl%]]."
claims = "class_accuracy_icl < 0.5 * topic_accuracy_icl"

[[step]]
page = "theorem"
point = "task_signal"
set = { trials = 10 }
text = "The end."
)";

std::string withChange(const QString& from, const QString& to) {
    return qt(ownLesson).replace(from, to).toStdString();
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void claimsCompareAsWritten() {
        const Datum summary =
            Datum::Record{{"loss", std::vector{0.5, 2.0}}, {"holds", false}, {"least", Datum()}};
        for (const char* claim :
             {"loss.0<loss.1", "loss.1 >= 4 * loss.0", "loss.0 > -1e-3", "holds == false",
              "least == null", "loss.0 != null", "topics <= 10"})
            QVERIFY2(LessonClaim(claim).holds(summary, {}), claim);
        for (const char* claim :
             {"loss.1 > 4 * loss.0", "least < 1", "least >= 1", "holds == true", "holds == null"})
            QVERIFY2(!LessonClaim(claim).holds(summary, {}), claim);
        ICL_CONTAINS(refusal([&] { LessonClaim("lose.0 == null").holds(summary, {}); }), "loss.0");
        for (const char* slip : {"", "loss", "loss = 1", "< 1", "1 <", "0 < loss < 1"})
            ICL_CONTAINS(refusal([&] { LessonClaim{slip}; }), "is not a claim");
    }

    void aSlipInALessonNamesItsLine() {
        const std::vector<std::array<const char*, 3>> slips{
            {"\"shift\"", "\"shfit\"",
             "Line 4 of “my.toml”: A step cannot show the page “shfit”. Did you mean"},
            {"\"classes\"", "\"clases\"", "no figure “clases”"},
            {"point = \"a\"", "point = \"width\"", "no figure or parameter “width”"},
            {"answer = 2", "answer = 3", "the number of the right choice"},
            {"answer = 2", "anwser = 2", "Line 13 of “my.toml”: There is no key “anwser”"},
            {"answer = 2", "T = 2", "Move it into set or try"},
            {"trials = 200", "target = 12", "With topics (T) = 10"},
            {"try = { weights", "try = { lengths = 2, weights", "does not read lengths"},
            {"text = \"The end.\"", "", "needs a text"},
            {"\"And now?\"", "And now?", "Line 11 of “my.toml”: This is not TOML"},
            {"[[contexts]]", "[[contexts]", "Line 15 of “my.toml”: A [[ here"},
            {"format = 1", "format = 3", "Update the lab"},
            {"[[step]]", "[[steps]]", "is not a lesson"}};
        for (const auto& slip : slips)
            ICL_CONTAINS(refusal([&] { Lesson::parse(withChange(slip[0], slip[1]), "my.toml"); }),
                         slip[2]);
        ICL_CONTAINS(
            refusal([] { Lesson::parse(withChange("The end.", QString(601, u'é')), "my.toml"); }),
            "601 characters");
        Cache cache;
        ICL_CONTAINS(refusal([&] {
                         checkLesson(
                             Lesson::parse(withChange("[[contexts]]", "[[wieghts.0]]"), "my.toml"),
                             {Workers(), cache, Detail::Summary});
                     }),
                     "Step 1: The result has no field “wieghts.0”");
    }

    void aCopyReadsBackHoweverItIsSaved() {
        const Folder folder;
        QVERIFY(builtInLessons().size() >= 9);
        for (const std::string& name : builtInLessons()) {
            const Lesson lesson = findLesson(name);
            const std::string copy = lesson.toToml();
            QCOMPARE(Lesson::parse(copy, name).prose(), lesson.prose());
            const QString windows = qt(copy).replace("\n", "\r\n");
            for (const std::string& bytes :
                 {copy, "\xEF\xBB\xBF" + windows.toStdString(), utf16(windows)}) {
                const Path file = folder.write("copy.toml", bytes);
                QVERIFY(Lesson::isIn(file));
                QCOMPARE(Lesson::load(file).toToml(), copy);
            }
        }
    }

    void aLessonOfTheFirstFormatOpens() {
        const Lesson lesson = Lesson::load(ICL_SOURCE_DIR "/tests/data/format-1/lesson.toml");
        QCOMPARE(lesson.steps.size(), 4U);
        QCOMPARE(lesson.steps[1].start, settings("a=0.5,0.5"));
        QCOMPARE(lesson.steps[1].attempt, settings("a=0.45,0.55"));
        QCOMPARE(lesson.steps[0].startClaims.size(), 2U);
        QCOMPARE(lesson.steps[0].choices[lesson.steps[0].answer - 1], "The class");
    }

    void aStudentPredictsAndThenTries() {
        const Folder folder;
        Lab lab("sweeps", "K=4");
        lab.files().open({qt(toText(folder.write("mine.toml", ownLesson)))});
        QVERIFY(lab.settle());
        ICL_CONTAINS(lab.find<QLabel>("lesson-text").text(), "Safe above 0.588.");
        ICL_CONTAINS(lab.find<QFrame>("lesson").findChild<QLabel*>("lesson-title")->text(),
                     "&lt;b&gt;Mine");
        QVERIFY(lab.view("shift-classes").isVisible() && !lab.view("shift-topics").isVisible());
        QVERIFY(lab.find<QWidget>("weight-bars").property("pointed").toBool());
        QVERIFY(!lab.find<QLabel>("lesson-explanation").isVisible());

        QTest::keyClick(&lab.find<QPushButton>("lesson-choice-1"), Qt::Key_Space);
        ICL_CONTAINS(lab.find<QLabel>("lesson-prompt").text(), "And now? You predict “Right”.");
        ICL_CONTAINS(lab.find<QLabel>("lesson-explanation").text(), "bar to 0.55");
        lab.find<WeightBars>().setSelectedValue(0.6);
        QVERIFY(lab.settle());
        QCOMPARE(lab.lesson().phase(), LessonRun::Phase::Try);
        ICL_CONTAINS(lab.find<QLabel>("lesson-explanation").text(), "Not there yet");
        lab.session().document().beginGesture();
        lab.find<WeightBars>().setSelectedValue(0.52);
        lab.session().document().endGesture();
        QCOMPARE(lab.settings().list("weights"), (std::vector{0.45, 0.55}));
        QVERIFY(lab.settle());
        ICL_CONTAINS(lab.find<QLabel>("lesson-prompt").text(),
                     "You said “Right”, but it is “Wrong”");
        ICL_CONTAINS(lab.find<QLabel>("lesson-explanation").text(), "<i>n</i> = 1: 100%.");
        QVERIFY(!lab.find<QLabel>("lesson-doubt").isVisible());

        lab.find<QPushButton>("lesson-next").click();
        QTRY_VERIFY(!lab.control<QSlider>("task_signal").visibleRegion().isEmpty());
        lab.find<QPushButton>("lesson-leave").click();
        QCOMPARE(lab.settings(), settings("K=4"));
    }

    void aLessonNeverOverwritesALabFile() {
        const Folder folder;
        const QString first = qt(toText(
            folder.write("first.toml", "format = 1\npage = 'sweeps'\n[parameters]\nK = 4\n")));
        const QString second = qt(toText(
            folder.write("second.toml", "format = 2\npage = 'sweeps'\n[parameters]\nK = 5\n")));
        Lab lab("sweeps");
        lab.files().open({first});
        lab.lesson().open(Lesson::parse(ownLesson, "mine.toml"));
        // Saving in a lesson asks for another name.
        QTimer::singleShot(0, &lab, [] { QApplication::activeModalWidget()->close(); });
        lab.trigger("save");
        QCOMPARE(LabFile::load(folder / "first.toml").settings.integer("classes"), 4);
        lab.files().open({second});
        QVERIFY(!lab.lesson().isOpen());
        QCOMPARE(lab.settings(), settings("K=5"));
        lab.lesson().open(Lesson::parse(ownLesson, "mine.toml"));
        QVERIFY(lab.close()); // It asks no question about saving.
    }

    void anEditDuringALessonStaysUnsaved() {
        const Folder folder;
        Lab lab("sweeps");
        QVERIFY(lab.files().saveAs(qt(toText(folder / "mine.toml"))));
        lab.lesson().open(Lesson::parse(ownLesson, "mine.toml"));
        lab.session().document().change("edit",
                                        [](LabFile& state) { state.exportOptions.dpi = 72; });
        lab.lesson().close();
        QVERIFY(lab.isWindowModified());
    }

    void aTaskThatIsDroppedOnALessonEndsIt() {
        const Folder folder;
        const std::string task = toText(folder.write("task.csv", "text,label\na,b\nc,d\n"));
        Lab lab("sweeps", tiny);
        lab.lesson().open(Lesson::parse(
            "format = 1\ntitle = 'A'\n[[step]]\npage = 'gpt2-tasks'\ntext = 'B'", "mine.toml"));
        lab.files().open({qt(task)});
        QVERIFY(!lab.lesson().isOpen());
        QCOMPARE(lab.settings().text("dataset"), task);
    }

    void aTryDuringAReplayIsJudgedByItsOwnResult() {
        Lab lab("sweeps");
        lab.lesson().open(Lesson::parse(ownLesson, "mine.toml"));
        QVERIFY(lab.settle());
        lab.session().playback().replay();
        lab.lesson().tryIt();
        QVERIFY(lab.settle());
        QCOMPARE(lab.lesson().phase(), LessonRun::Phase::Explain);
        QVERIFY(lab.lesson().doubts().empty());
    }

    void aClaimThatFailsIsOwnedUpTo() {
        Lab lab("sweeps");
        lab.lesson().open(Lesson::parse(withChange("< 0.5 *", "> 0.5 *"), "mine.toml"));
        lab.lesson().tryIt();
        QVERIFY(lab.settle());
        ICL_CONTAINS(lab.find<QLabel>("lesson-doubt").text(), "does not bear this step out");
        lab.lesson().open(Lesson::parse(
            withChange("[[class_safe_weight]]", "[[class_save_weight]]"), "mine.toml"));
        QVERIFY(lab.settle());
        ICL_CONTAINS(lab.find<QLabel>("lesson-doubt").text(), "no field “class_save_weight”");
    }

    void theFirstLessonIsOfferedOnce() {
        QSettings().clear();
        for (const bool isFirstLaunch : {true, false}) {
            Lab lab("sweeps");
            lab.lessons().offerFirst();
            lab.setLanguage("en");
            QCoreApplication::processEvents();
            QCOMPARE(lab.find<QFrame>("offer").isVisible(), isFirstLaunch);
            if (isFirstLaunch)
                lab.find<QPushButton>("offer-accept").click();
            QCOMPARE(lab.lesson().isOpen(), isFirstLaunch);
        }
    }
};

QTEST_MAIN(LessonTest)
#include "lesson_test.moc"
