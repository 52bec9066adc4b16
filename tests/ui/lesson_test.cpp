#include "tests/support/window.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/controls/weight_bars.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/print_action.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QRadioButton>
#include <QScopeGuard>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>
#include <QTextBrowser>
#include <QToolButton>

namespace lesson_test {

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

/// The same lesson, with a recap, and an open question in place of its last step.
Lesson lessonWithOpenQuestion() {
    Lesson lesson = Lesson::parse(ownLesson, "mine.toml");
    lesson.recap = "Weights matter.";
    lesson.steps[1] = {.page = "shift",
                       .start = lesson.steps[0].end(),
                       .text = "Think.",
                       .question = "Why so?",
                       .hidesFigures = true,
                       .explanation = "Masks do not vote."};
    return Lesson::parse(lesson.toToml(), "mine.toml");
}

QString textOfFile(const Path& file) {
    return qt(readFile(file, Lesson::mostBytes));
}

QString textOfPdf(const Path& file) {
    QProcess reader;
    reader.start("pdftotext", {qt(toText(file)), "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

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
            {"format = 1", "format = 4", "Update the lab"},
            {"answer = 2", "answer = 2\nhide_figures = 'yes'", "true or false"},
            {"text = \"The end.\"", "text = 'A'\nhide_figures = true", "with a question"},
            {"format = 1", "format = 1\nrecap = '[[loss]]'", "belongs to no run"},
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

    void anOldStepKeepsFiguresThatHaveMovedToAnotherTab() {
        Lab lab("sweeps");
        lab.lesson().open(Lesson::parse("format = 1\ntitle = 'Old'\n[[step]]\npage = 'theorem'\n"
                                        "set = { trials = 20 }\ntext = 'Read the table.'\n",
                                        "old"));
        QVERIFY(lab.settle());
        for (const char* card : {"theorem-map", "theorem-conditions", "theorem-bound"})
            QVERIFY2(lab.view(card).isVisible(), card);
        QVERIFY(!lab.view("theorem-examples").isVisible());
        lab.lesson().close();
        lab.session().setPage("theorem");
        QVERIFY(lab.settle());
        QVERIFY(lab.view("theorem-examples").isVisible() && !lab.view("theorem-bound").isVisible());
    }

    void aLessonOfTheThirdFormatOpens() {
        const Lesson lesson = Lesson::load(ICL_SOURCE_DIR "/tests/data/format-3/lesson.toml");
        QCOMPARE(lesson.recap, "The query must count for more than the example.");
        QVERIFY(lesson.steps.at(0).asksOpenly() && lesson.steps[0].hidesFigures);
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
        QVERIFY(lab.files().saveAs(qt(toText(folder / "mine.toml"))).result());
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

    void noHabitOfGuessingPaysInTheBuiltInLessons() {
        std::map<std::string, double> wins;
        double questions = 0;
        int previous = 0;
        for (const std::string& name : builtInLessons()) {
            for (const LessonStep& step : findLesson(name).steps) {
                if (step.answer == 0)
                    continue;
                ++questions;
                const int count = static_cast<int>(step.choices.size());
                const auto others = [&](const auto& compare) {
                    return std::count_if(
                        step.choices.begin(), step.choices.end(), [&](const std::string& choice) {
                            return compare(choice.size(), step.choices[step.answer - 1].size());
                        });
                };
                ++wins["choice " + std::to_string(step.answer)];
                ++wins["further on by " + std::to_string((step.answer - previous + count) % count)];
                wins["the longest"] += others(std::less()) == count - 1 ? 1 : 0;
                wins["the shortest"] += others(std::greater()) == count - 1 ? 1 : 0;
                previous = step.answer;
            }
        }
        for (const auto& [habit, count] : wins)
            QVERIFY2(count < 0.45 * questions, habit.c_str());
        for (const char* place : {"choice 1", "choice 2", "choice 3"})
            QVERIFY2(wins[place] > 0.22 * questions, place);
    }

    void everyBuiltInLessonHasARecapAndAnOpenQuestion() {
        QStringList lacking;
        for (const std::string& name : builtInLessons()) {
            const Lesson lesson = findLesson(name);
            if (lesson.recap.empty() ||
                std::none_of(lesson.steps.begin(), lesson.steps.end(), [](const LessonStep& step) {
                    return step.asksOpenly() && !step.explanation.empty();
                }))
                lacking << qt(name);
        }
        QCOMPARE(lacking.join(' '), "");
    }

    void aLessonStatesTheOldestFormatThatHoldsIt() {
        ICL_CONTAINS(qt(Lesson::parse(ownLesson, "mine.toml").toToml()), "\nformat = 2\n");
        ICL_CONTAINS(qt(lessonWithOpenQuestion().toToml()), "\nformat = 3\n");
    }

    void firstAnswersAreKeptAndHandedIn() {
        const Folder folder;
        Lab lab("sweeps");
        LessonRun& run = lab.lesson();
        run.open(lessonWithOpenQuestion());
        run.predict(1);
        run.goTo(1);
        QVERIFY(lab.find<QFrame>("lesson-cover").isVisible());
        QVERIFY(!lab.view("shift-classes").isVisible());
        const QString typed = "<b>$x$</b> [[seed]] %1\nRight.";
        lab.find<QPlainTextEdit>("lesson-answer").setPlainText(typed);
        run.back();
        run.predict(2);
        QCOMPARE(run.prediction(), 1);
        run.goTo(1);
        lab.setLanguage("en");
        QCoreApplication::processEvents();
        QCOMPARE(lab.find<QPlainTextEdit>("lesson-answer").toPlainText(), typed);
        lab.find<QPushButton>("lesson-submit").click();
        QVERIFY(lab.settle() && lab.view("shift-classes").isVisible());
        ICL_CONTAINS(lab.find<QLabel>("lesson-explanation").text(), "A model answer: Masks");

        lab.find<QPushButton>("lesson-next").click();
        for (const char* part : {"Weights matter.", "first try: 0 of 1", "<b>$x$</b> [[seed]] %1"})
            ICL_CONTAINS(lab.find<QTextBrowser>("lesson-recap").toPlainText(), part);
        QTest::keyClicks(&lab.find<QLineEdit>("student-name"), "Ada L");
        const User user({qt(toText(folder / "ada"))});
        lab.find<QPushButton>("lesson-save-answers").click();
        for (const char* part :
             {"Name: Ada L\n", "And now?\n> Right\nWrong. The answer is “Wrong”.",
              "Why so?\n> <b>$x$</b> [[seed]] %1\n> Right.\nAn open"})
            ICL_CONTAINS(textOfFile(folder / "ada.txt"), part);
        lab.find<QPushButton>("lesson-next").click();
        QVERIFY(!run.isOpen());
    }

    void anAnswerThatWasShownFirstEarnsNothing() {
        Lab lab("sweeps");
        lab.lesson().open(lessonWithOpenQuestion());
        lab.lesson().tryIt();
        QVERIFY(lab.settle());
        lab.lesson().goTo(0);
        lab.lesson().predict(2);
        ICL_CONTAINS(qt(lab.lesson().sheet().score().plain()), "first try: 0 of 1");
    }

    void typedAnswersAreNotLostUnasked() {
        Lab lab("sweeps");
        lab.lesson().open(lessonWithOpenQuestion(), 1);
        lab.find<QPlainTextEdit>("lesson-answer").setPlainText("Because.");
        const User user({"Cancel", "Cancel", "Cancel", "Cancel", "Discard"});
        lab.find<QPushButton>("lesson-leave").click();
        lab.lessons().open("1");
        QVERIFY(!lab.close() && lab.lesson().isOpen());
        lab.files().adopt({.page = "sweeps"}, {});
        QVERIFY(!lab.lesson().isOpen() && !lab.close());
        lab.lesson().open(lessonWithOpenQuestion(), 1);
        QCOMPARE(lab.lesson().answer().typed, "Because.");
        lab.find<QPushButton>("lesson-leave").click();
        QVERIFY(lab.close());
        QCOMPARE(user.heard().count("Save the answers"), 5);
    }

    void aPresentedStepShowsItsFiguresAndItsExplanation() {
        Lab lab("sweeps");
        lab.setPresenting(true, 700);
        const auto restore = qScopeGuard([] { theme::apply(); });
        lab.lesson().open(
            Lesson::parse(withChange("\"classes\"", "['topics', 'classes']"), "mine.toml"));
        QVERIFY(lab.settle());
        QVERIFY(lab.view("shift-classes").isVisible() && lab.view("shift-topics").isVisible());
        for (int press = 0; press < 3; ++press)
            QTest::keyClick(&lab, Qt::Key_Right);
        lab.lesson().advance();
        QCOMPARE(lab.lesson().phase(), LessonRun::Phase::Wait);
        QVERIFY(lab.settle());
        QTest::keyClick(&lab, Qt::Key_Right);
        QCOMPARE(lab.lesson().index(), 0U);
        QTest::qWait(LessonRun::readingTime + 50);
        QTest::keyClick(&lab, Qt::Key_Right);
        QCOMPARE(lab.lesson().index(), 1U);
    }

    void aHandoutKeepsTheAnswersThatItsKeyGives() {
        const Folder folder;
        Lab lab("sweeps");
        lab.lesson().open(lessonWithOpenQuestion());
        const User user({qt(toText(folder / "handout")), qt(toText(folder / "key"))});
        lab.trigger("handout-open");
        lab.trigger("answer-key-open");
        QVERIFY(!textOfFile(folder / "key.pdf").contains("/Subtype /Image"));
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("Reading a PDF back needs poppler.");
        const QString handout = textOfPdf(folder / "handout.pdf");
        const QString key = textOfPdf(folder / "key.pdf");
        for (const char* part :
             {"Name:", "<b>Mine</b>", "Safe above 0.588.", "B. Wrong", "Why so?", "Page 1 of 1"})
            ICL_CONTAINS(handout, part);
        for (const char* answer : {"1 B", "= 1: 100%.", "Masks do not vote.", "Weights matter."}) {
            ICL_CONTAINS(key, answer);
            QVERIFY2(!handout.contains(answer), answer);
        }
    }

    void aModelThatIsMissingDoesNotStopAHandout() {
        const Folder folder;
        Lab lab("sweeps");
        Lesson lesson = findLesson("9");
        lesson.steps = {lesson.steps.at(1)};
        lesson.steps[0].start.set("model", std::string("nobody/nothing"));
        const User user({qt(toText(folder / "key.pdf"))});
        ICL_CONTAINS(qt(printLesson(&lab, lesson, Edition::AnswerKey, lab.session().cache())
                            .result()
                            .plain()),
                     "nobody/nothing is not downloaded");
        QVERIFY(textOfFile(folder / "key.pdf").startsWith("%PDF"));
    }

    void withNoModelTheNinthLessonPrintsItsPreparedResults() {
        const Folder empty;
        qputenv("HF_HUB_CACHE", toText(empty.path()).c_str());
        const auto restore = qScopeGuard([] { ownCaches.restore(); });
        Lesson lesson = findLesson("9");
        lesson.steps.erase(lesson.steps.begin()); // That one is simulated.
        LessonResults results(lesson, builtInFile);
        Cache cache;
        for (const Edition edition : {Edition::Handout, Edition::AnswerKey})
            results.compute(edition, {Workers(2), cache}, false);
        for (const LessonStep& step : lesson.steps) {
            const LessonResults::Outcome& outcome = results.of(step, step.end());
            QVERIFY(!outcome.obstacle && outcome.isPrepared && !outcome.figures.empty());
        }
        NoticeSet notices;
        QVERIFY(lessonPdf(results, Edition::AnswerKey, PaperSize::A4, notices).starts_with("%PDF"));
        QCOMPARE(qt(notices.all()), "");
    }

    void aTeacherBuildsALessonInTheWindow() {
        const Folder folder;
        Lab lab("sweeps", "predictor=closed-form trials=200 bandwidth=1");
        const User user({"OK", "Cancel", qt(toText(folder / "mine")), "Cancel"});
        lab.trigger("add-step");
        QTRY_VERIFY(user.heard().contains("Choose an experiment's page"));
        lab.session().setPage("shift");
        lab.trigger("add-step");
        ICL_CONTAINS(lab.find<QLabel>("draft-problem").text(), "needs a text");
        lab.find<QLineEdit>("draft-title").setText("Mine");
        lab.find<QPlainTextEdit>("step-text").setPlainText("Look\nhere.");
        lab.find<QLineEdit>("step-question").setText("Which?");
        lab.find<QLineEdit>("step-choice-1").setText("This");
        lab.find<QLineEdit>("step-choice-3").setText("That");
        ICL_CONTAINS(lab.find<QLabel>("draft-problem").text(), "mark at the right one");
        lab.find<QRadioButton>("step-right-3").click();
        lab.session().document().set("topics", Count{5});
        lab.find<QToolButton>("try-take").click();

        lab.trigger("add-step");
        lab.find<QPlainTextEdit>("step-text").setPlainText("First.");
        auto& parameters = lab.find<QComboBox>("try-parameter");
        parameters.setCurrentIndex(parameters.findData("contexts"));
        QTest::keyClicks(&lab.find<QLineEdit>("try-value"), "2");
        lab.setLanguage("en");
        lab.find<QPushButton>("draft-up").click();
        QVERIFY(!lab.lessons().confirmClose().result());
        lab.find<QPushButton>("draft-save").click();
        QVERIFY(lab.lessons().confirmClose().result());

        const Lesson saved = Lesson::load(folder / "mine.toml");
        QCOMPARE(saved.prose(), (Keys{"Mine", "First.", "Look here.", "Which?", "This", "That"}));
        QCOMPARE(saved.steps[0].attempt, settings("contexts=2"));
        QCOMPARE(saved.steps[1].start, settings("predictor=closed-form trials=200"));
        QCOMPARE(saved.steps[1].attempt, settings("topics=5"));
        QCOMPARE(saved.steps[1].answer, 2);
        lab.find<QPushButton>("draft-preview").click();
        QCOMPARE(lab.lesson().step().text, "First.");

        // A file that has a teacher's own comments is not rewritten unasked.
        const Path old = folder.write("old.toml", "# My notes\n" + ownLesson);
        lab.lessons().drafts().open(qt(toText(old)));
        QCOMPARE(lab.find<QLineEdit>("step-choice-2").text(), "Wrong");
        QVERIFY(lab.lessons().drafts().draft().isSaved() &&
                !lab.lessons().drafts().save().result());
        ICL_CONTAINS(user.heard(), "has comments");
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

} // namespace lesson_test

#include "lesson_test.moc"
