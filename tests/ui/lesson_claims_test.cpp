#include "tests/support/clipping.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"

#include <QLabel>
#include <QPushButton>

namespace lesson_claims_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

class LessonClaimsTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    Cache cache_;

private slots:
    void cleanup() {
        installLanguage("en");
        theme::apply();
    }

    void everyClaimOfEveryLessonHolds_data() {
        QTest::addColumn<QString>("name");
        QVERIFY(builtInLessons().size() >= 8);
        for (const std::string& name : builtInLessons()) {
            // ./lab check has the real model that this one's claims are about.
            const std::vector<LessonStep> steps = findLesson(name).steps;
            if (std::none_of(steps.begin(), steps.end(), [](const LessonStep& step) {
                    return contains(step.experiment().parameters, "model");
                }))
                QTest::newRow(name.c_str()) << qt(name);
        }
    }
    void everyClaimOfEveryLessonHolds() {
        QFETCH(const QString, name);
        Lab lab("sweeps", "T=7");
        lab.lessons().open(name.toStdString());
        const Lesson lesson = lab.lesson().lesson();
        // The lesson is taken in the window, as a student takes it.
        for (const LessonStep& step : lesson.steps) {
            QVERIFY(lab.settle());
            QCOMPARE(lab.session().tab(), step.page);
            if (step.answer > 0) {
                QVERIFY2(!step.claims.empty(), "An answer needs a claim to stand on.");
                lab.find<QPushButton>(QString("lesson-choice-%1").arg(step.answer)).click();
            }
            if (step.asksOpenly())
                lab.lesson().predict(0);
            if (step.hasTry()) {
                QCOMPARE(lab.lesson().phase(), LessonRun::Phase::Try);
                lab.find<QPushButton>("lesson-try").click();
            }
            QVERIFY(lab.settle());
            QCOMPARE(lab.lesson().phase(), LessonRun::Phase::Explain);
            QCOMPARE(qt(lab.lesson().doubts()), "");
            for (const char* label : {"lesson-text", "lesson-explanation"})
                QVERIFY(!lab.find<QLabel>(label).text().contains(QRegularExpression("…|–|\\[\\[")));
            QCOMPARE(clippedIn(lab), "");
            lab.find<QPushButton>("lesson-next").click();
        }
        QVERIFY(lab.lesson().isAtRecap());
        QCOMPARE(clippedIn(lab), "");
        lab.find<QPushButton>("lesson-next").click();
        QCOMPARE(lab.settings(), settings("T=7"));
        QCOMPARE(lab.session().page(), "sweeps");

        // Then it is checked as `icl-lab lesson` checks it.
        const std::vector<ClaimVerdict> verdicts =
            checkLesson(lesson, {Workers(2), lab.session().cache(), Detail::Summary});
        QVERIFY(verdicts.size() >= lesson.steps.size());
        for (const ClaimVerdict& verdict : verdicts)
            QVERIFY2(verdict.holds, verdict.claim.c_str());
    }

    void everyStepFitsInEveryLanguageAndOnAProjector() {
        Lab lab("sweeps");
        QStringList faults;
        for (const auto& [code, presenting] :
             {std::pair{"zh_CN", false}, {"es", false}, {"es", true}}) {
            lab.setLanguage(code);
            lab.setPresenting(presenting, 700);
            for (const std::string& name : builtInLessons()) {
                lab.lessons().open(name);
                LessonRun& lesson = lab.lesson();
                for (bool isOver = false; !isOver; lesson.advance()) {
                    QVERIFY(lab.settle());
                    isOver = lesson.isLastStep() && !lesson.awaitsStudent();
                    if (const QString fault = clippedIn(lab); !fault.isEmpty())
                        faults << QString("%1 %2 %3: %4")
                                      .arg(code, qt(name))
                                      .arg(lesson.index() + 1)
                                      .arg(fault);
                }
            }
        }
        QCOMPARE(faults.join(" | "), "");
    }

    void moreContextHurtsAndMoreDataHelpsOnAnotherSeed() {
        const Result few = run("context-length", settings("seed=20261225 D=500"));
        const Result many = run("context-length", settings("seed=20261225 D=8000"));
        QVERIFY(number(many, "best_length") > number(few, "best_length"));
        // The values are from an independent PyTorch run, at the lengths where all repeats agree.
        for (const auto& [field, few500, many8000] : {std::tuple{"loss.0", 0.648, 0.632},
                                                      {"loss.1", 0.552, 0.451},
                                                      {"loss.5", 0.699, 0.279}}) {
            ICL_NEAR(number(few, field), few500, 0.04);
            ICL_NEAR(number(many, field), many8000, 0.04);
        }
    }

    void trainedTransformersMatchAnIndependentRun() {
        // The values are from PyTorch. The tolerances allow for another seed.
        for (const auto& [name, words, field, value, tolerance] :
             {std::tuple{"emergence", "", "topic_accuracy.4", 0.92, 0.02},
              {"emergence", "", "kl_to_bayes", 0.03, 0.015},
              {"emergence", "heads=1", "kl_to_bayes", 0.12, 0.03},
              {"emergence", "heads=1", "weights.0.7", 0.30, 0.05},
              {"emergence", "seen_topics=5", "topic_accuracy.1", 0.73, 0.02},
              {"induction", "", "loss_fresh", 1.20, 0.04},
              {"induction", "", "loss_unigram", 1.53, 0.04},
              {"induction", "", "loss_bayes", 1.14, 0.04},
              {"induction", "", "previous_token_score.0", 0.55, 0.06}}) {
            const Result result =
                experiment(name).run(settings(std::string("seed=20261231 ") + words),
                                     {Workers(2), cache_, Detail::Summary});
            ICL_NEAR(number(result, field), value, tolerance);
        }
    }

    void aFailedTrainingSaysWhy() {
        const auto caption = [](const char* words) {
            return qt(
                run("emergence", settings(words), Detail::Full).figure("loss")->caption.plain());
        };
        ICL_CONTAINS(caption("T=2 early_class_weight=1 trials=500"), "every head reads the query");
        QVERIFY(!caption("T=2 trials=500").contains("not learned"));
    }

    void theDefaultEncoderMatchesAnIndependentRun() {
        const Result result = run("encoder", settings("trials=2000 weighting=uniform"));
        ICL_NEAR(number(result, "loss_dev_uniform"), 2.245, 0.02);
        ICL_NEAR(number(result, "loss_dev_learned"), 2.246, 0.02);
        ICL_NEAR(number(result, "loss_dev_averaged"), 2.205, 0.015);
        QVERIFY(number(result, "topic_accuracy_icl") > 0.97);
        ICL_NEAR(number(result, "class_accuracy_icl"), 0.14, 0.06);
    }
};

QTEST_MAIN(LessonClaimsTest)

} // namespace lesson_claims_test

#include "lesson_claims_test.moc"
