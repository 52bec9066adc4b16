#include "core/lab/store/writers.h"
#include "tests/support/window.h"
#include "ui/controls/parts.h"
#include "ui/controls/weight_bars.h"
#include "ui/state/presets.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace window_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

QString cardOf(const Experiment& experiment, const std::string& id) {
    return qt(figureKey(experiment.name, id));
}

bool showsFreshRunOf(Lab& lab, const Settings& chosen) {
    if (!lab.settle())
        return false;
    for (const Experiment* each : lab.session().shown()) {
        for (const Figure& fresh :
             run(each->name, chosen,
                 lab.session().page() == "overview" ? Detail::Headline : Detail::Full)
                 .figures) {
            const QString card = cardOf(*each, fresh.id);
            if (lab.session().page() != "overview" &&
                !contains(findTab(lab.session().tab()).value_or(Tab()).figures(), fresh.id))
                continue;
            if (figureCsv(lab.figure(card)) != figureCsv(fresh) || lab.view(card).isDimmed())
                return false;
        }
    }
    return true;
}

Count runsOf(Lab& lab, const char* name) {
    return lab.session().run(experiment(name)).started();
}

const std::string quick = "sequences=500 steps=100 trials=500 concept_steps=30 ";
const std::string endless = "sequences=500 steps=1e7 ";

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void eachMainSliderMovesTheFigures() {
        Lab lab("overview", quick);
        std::string words = quick;
        for (const char* key : {"topics", "classes", "coherence", "mask_probability", "contexts"}) {
            QVERIFY(lab.settle());
            const std::string before = figureCsv(lab.figure("shift-topics"));
            QTest::keyClick(&lab.control<QSlider>(key), Qt::Key_PageDown);
            words += std::string(key) + "=" + formatValue(lab.settings().get(key)) + " ";
            QVERIFY2(showsFreshRunOf(lab, settings(words)), key);
            QVERIFY2(figureCsv(lab.figure("shift-topics")) != before, key);
        }
        QCOMPARE(lab.series("shift-topics", "context").x.size(), 6U);
        QCOMPARE(lab.series("theorem-map", "you").y[0], 0.0);
        ICL_NEAR(lab.series("training-loss", "floor").y[0],
                 2 - (0.3025 + 0.2025 / 5) - (0.6561 + 0.0361 / 5), 1e-12);
    }

    void everyControlOfTheOpeningScreenTeaches() {
        Lab lab;
        Settings opening = classroomSettings().overlaid(settings("concept_steps=10 trials=2000"));
        const auto headline = [&] {
            return qt(lab.figure("shift-topics").headline.plain()).remove('%').toDouble() / 100;
        };
        const auto loss = [&] { return lab.series("training-loss", "dev").y.back(); };
        const auto said = [&] { return lab.find<QLabel>("effect").text(); };
        const auto isLit = [&](const char* card) {
            return lab.find<FigureCard>(card).property("lit").toBool();
        };
        // Takes a control from one end of its travel through the middle to the other.
        const auto spread = [&](const QString& key, const std::function<double()>& read) {
            lab.session().document().startFrom(opening);
            std::vector<double> seen;
            for (const double place : {0.0, 0.5, 1.0}) {
                if (auto* const slider = lab.find<QWidget>(key).findChild<QSlider*>())
                    slider->setValue(static_cast<int>(place * slider->maximum()));
                else
                    lab.find<WeightBars>().setSelectedValue(place);
                seen.push_back(lab.find<QWidget>(key).isVisible() && lab.settle() ? read() : 0);
            }
            return *std::max_element(seen.begin(), seen.end()) -
                   *std::min_element(seen.begin(), seen.end());
        };
        for (const char* key : {"topics", "coherence", "contexts", "weight-bars"}) {
            QVERIFY2(spread(key, headline) > 0.12, key);
            QVERIFY2(!said().contains("Move a slider"), key);
        }
        QVERIFY(spread("mask_probability", loss) > 0.3);
        QVERIFY(said().contains("watch the loss"));
        QVERIFY(spread("classes", headline) < 0.12);
        QVERIFY(said().contains("does little"));
        opening.set("weighting", "uniform");
        QVERIFY(spread("classes", headline) > 0.5);
        QVERIFY(!said().contains("does little"));
        opening.unset("weighting");
        lab.session().document().startFrom(opening);

        lab.type("classes", "7");
        QVERIFY(isLit("shift-prompt") && isLit("shift-topics") && isLit("training-loss"));
        QVERIFY(!isLit("concepts-tokens") && !isLit("theorem-map"));
        lab.type("contexts", "0");
        QVERIFY(isLit("theorem-map") && !isLit("training-loss"));
        QVERIFY(lab.settle());
        const Diagram alone = lab.figure("shift-prompt").diagram.value_or(Diagram());
        QCOMPARE(alone.rows.size(), 1U);
        QVERIFY(!alone.outcomes.at(0).isRight);

        lab.trigger("reset");
        QVERIFY(lab.settings() == opening && lab.settle());
        const Diagram prompt = lab.figure("shift-prompt").diagram.value_or(Diagram());
        QCOMPARE(prompt.rows.size(), 3U);
        QVERIFY(!prompt.outcomes.at(0).isRight && prompt.outcomes.at(1).isRight);
        QCOMPARE(prompt.outcomes[1].word.wordClass, prompt.rows[2].words[0].wordClass);
        lab.find<QPushButton>("preset-paper").click();
        QVERIFY(lab.settings() == Settings());
    }

    void conceptsFromAFileAreEditedAsBars() {
        const Folder folder;
        const Path file = folder.write("mine.csv", "concept,a,b,c\nx,5,3,2\ny,1,1,2\nz,1,2,1\n");
        Lab lab("theorem", "trials=100 target=0");
        for (const char* key :
             {"contexts", "task_sequences", "tasks", "similarity-bars", "task_signal"})
            QVERIFY2(lab.find<QWidget>(key).isVisible(), key);
        QVERIFY(!lab.find<QWidget>("coherence").isVisible());
        const auto epsilon = [&] {
            return lab.settle()
                       ? number(*lab.session().run(experiment("theorem")).result(), "epsilon")
                       : NAN;
        };
        lab.session().document().set("concept_file", toText(file));
        ICL_NEAR(epsilon(), 0.2 / 3, 1e-12);

        // The last bar goes from 0.2 to 0.6, and the others shrink to 0.25 and 0.15.
        lab.control<DragBars>("concept-bars").setSelectedValue(0.6);
        ICL_NEAR(epsilon(), 0.35 / 3, 1e-6);
        QVERIFY(lab.settings().text("concept_file").empty());
        Lab::type(lab.find<QLineEdit>("concept-prior"), "0.5");
        ICL_NEAR(epsilon(), 0.35 / 2, 1e-6);
        lab.find<QToolButton>("concept-add").click();
        QCOMPARE(lab.find<QComboBox>("concept").count(), 4);
        lab.find<QToolButton>("concept-remove").click();
        ICL_NEAR(epsilon(), 0.35 / 2, 1e-5);
        for (int step = 0; step < 4; ++step)
            lab.trigger("undo");
        ICL_NEAR(epsilon(), 0.2 / 3, 1e-12);
    }

    void theAttentionViewIsPointedAtSilencedAndScrubbed() {
        Lab lab("emergence",
                "transformer_steps=8 transformer_batch=4 transformer_width=8 trials=20");
        QVERIFY(lab.settle());
        FigureView& view = lab.view("emergence-attention");
        const QImage before = view.grab().toImage();
        const std::optional<AttentionLayout> layout = view.attention();
        if (!layout)
            QFAIL("no attention view");
        Lab::dragTo(view, layout->tokens().at(6).place.center());
        QCOMPARE(view.readout().value_or(Readout()).token.value_or(0), 6);
        QVERIFY(view.grab().toImage() != before);

        const Count stages = lab.session().cache().computed();
        const double loss = lab.series("emergence-loss", "loss").y.back();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&view, key);
        QCOMPARE(lab.settings().text("silence"), "0.1");
        QVERIFY(lab.settle() && lab.series("emergence-loss", "loss").y.back() != loss);
        QCOMPARE(lab.session().cache().computed(), stages);

        lab.find<QSlider>("timeline").setValue(0);
        QCOMPARE(lab.series("emergence-loss", "loss").x.size(), 1U);
        const double query = lab.series("emergence-weights", "head-0").y.back();
        lab.find<QPushButton>("handover").click();
        QCOMPARE(lab.session().page(), "shift");
        QCOMPARE(lab.settings().count("contexts"), 7);
        ICL_NEAR(lab.settings().list("weights").back(), query, 1e-4);

        // Each page shows its own defaults.
        lab.session().setPage("induction");
        QCOMPARE(lab.control<QLineEdit>("layers").text(), "2");
        lab.type("layers", "1");
        QVERIFY(lab.settle());
        QCOMPARE(lab.figure("induction-attention").attention.value_or(AttentionView()).heads.size(),
                 1U);
        lab.session().setPage("emergence");
        QCOMPARE(lab.control<QLineEdit>("heads").text(), "2");

        // Neither a silenced head nor a value that was put back follows the user to another page.
        lab.session().turnTo("induction");
        QVERIFY(lab.settings().text("silence").empty() && lab.session().playback().atEnd());
        lab.type("layers", "2");
        lab.session().turnTo("emergence");
        QCOMPARE(lab.settings().count("layers"), 1);
    }

    void theWeightsMoveByMouseKeyboardAndBox() {
        Lab lab("shift", quick + "predictor=closed-form");
        auto& bars = lab.find<WeightBars>();
        QTest::mousePress(&bars, Qt::LeftButton, {}, bars.pointOf(1, 0.9).toPoint());
        Lab::dragTo(bars, bars.pointOf(1, 0.55));
        QTest::mouseRelease(&bars, Qt::LeftButton);
        QVERIFY(showsFreshRunOf(lab, settings(quick + "predictor=closed-form a=0.45,0.55")));
        QVERIFY(lab.series("shift-classes", "context").y[0] <
                0.2); // Rising weights are not enough.
        QCOMPARE(lab.session().document().history().count(), 1);

        QTest::keyClick(&bars, Qt::Key_Left);
        QTest::keyClick(&bars, Qt::Key_PageDown);
        QCOMPARE(lab.settings().list("weights"), (std::vector{0.35, 0.65}));
        lab.type("weight-bars", "0,125");
        QCOMPARE(lab.settings().list("weights"), (std::vector{0.125, 0.875}));
    }

    void aDragIsOneStepAndItsLastValueWins() {
        Lab lab("overview", quick);
        auto& slider = lab.control<QSlider>("topics");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {1, 9});
        for (int x = 0; x <= slider.width(); x += 4) {
            Lab::dragTo(slider, QPointF(x, 9));
            QTest::qWait(x % 3);
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width(), 9});
        QVERIFY(showsFreshRunOf(lab, settings(quick + "T=50")));
        lab.trigger("undo");
        QVERIFY(showsFreshRunOf(lab, settings(quick)));
        lab.trigger("redo");
        QCOMPARE(lab.control<QLineEdit>("topics").text(), "50");
    }

    void aNewThemeEndsADragAndKeepsTheNotice() {
        Lab lab("overview", quick);
        QTest::mousePress(&lab.control<QSlider>("topics"), Qt::LeftButton, {}, {1, 9});
        QVERIFY(lab.session().document().inGesture());
        lab.showNotice(Text::verbatim("Kept"));
        lab.setDark(false);
        QVERIFY(!lab.session().document().inGesture());
        ICL_CONTAINS(lab.find<QLabel>("window-notice").text(), "Kept");
    }

    void axesHoldStillDuringADrag() {
        Lab lab("concepts", quick + "task_signal=0.9");
        QVERIFY(lab.settle());
        const auto right = [&] {
            lab.grab();
            return lab.view("concepts-divergence").frame().value_or(Frame()).x.high;
        };
        const double before = right();
        lab.session().document().beginGesture();
        lab.session().document().set("task_signal", 0.2);
        QVERIFY(lab.settle());
        QCOMPARE(right(), before);
        lab.session().document().endGesture();
        QVERIFY(right() < before / 10);
    }

    void onlyWhatAChangeAffectsIsRecomputed() {
        Lab lab("overview", quick);
        QVERIFY(lab.settle());
        const Count stages = lab.session().cache().computed();
        QTest::keyClick(&lab.find<WeightBars>(), Qt::Key_Up);
        lab.type("contexts", "3");
        QVERIFY(lab.settle());
        QCOMPARE(runsOf(lab, "shift"), 3);
        QCOMPARE(runsOf(lab, "theorem"), 2);
        QCOMPARE(runsOf(lab, "training"), 1);
        QCOMPARE(runsOf(lab, "concepts"), 1);
        // The one new stage is the pre-training that the ideal learner needs at this n.
        QCOMPARE(lab.session().cache().computed(), stages + 1);
    }

    void aDependentValueFollowsAndComesBack() {
        Lab lab("sweeps", "target=7 a=1,5,2");
        lab.type("topics", "4");
        lab.type("contexts", "6");
        QCOMPARE(lab.control<QLineEdit>("target").text(), "3");
        QCOMPARE(lab.settings().list("weights").size(), 7U);
        lab.type("topics", "12");
        lab.type("contexts", "2");
        QCOMPARE(lab.settings().integer("target"), 7);
        QCOMPARE(lab.settings().list("weights"), (std::vector{1.0, 5.0, 2.0}));
        lab.type("max_length", "40");
        QCOMPARE(lab.settings().integer("min_length"), 40);
    }

    void aWrongValueIsAnsweredInPlace() {
        Lab lab("sweeps");
        lab.type("topics", "<b>1");
        ICL_CONTAINS(lab.control<MessageLabel>("topics").text(), "from 2 to 200, not “&lt;b&gt;1”");
        QCOMPARE(lab.control<QLineEdit>("topics").text(), "10");
        lab.type("target", "15");
        ICL_CONTAINS(lab.control<MessageLabel>("target").text(), "With topics (T) = 10");
        lab.type("trials", "20,000");
        QCOMPARE(lab.settings(), settings("trials=20000"));
    }

    void newSeedAndResetAreUndone() {
        Lab lab("sweeps", "T=5");
        lab.trigger("new-seed");
        QCOMPARE(lab.settings(), settings("T=5 seed=1"));
        lab.trigger("reset");
        QCOMPARE(lab.settings(), Settings());
        lab.trigger("undo");
        QCOMPARE(lab.settings(), settings("T=5 seed=1"));
    }

    void stepShowsTheWeightsForming() {
        Lab lab("training", quick);
        QVERIFY(lab.settle());
        const auto diagonal = [&] {
            return lab.figure("training-weights").heat.value_or(HeatMap()).values.at(23);
        };
        const double finished = diagonal();
        lab.trigger("step");
        QVERIFY(lab.find<QAction>("pause").isChecked());
        QCOMPARE(lab.series("training-loss", "dev").y, std::vector{2.0});
        QCOMPARE(diagonal(), 0.0);
        for (int step = 0; step < 20; ++step)
            lab.trigger("step");
        QVERIFY(diagonal() > 0 && diagonal() < finished);
        lab.trigger("pause");
        QTRY_COMPARE_WITH_TIMEOUT(diagonal(), finished, 120000);
    }

    void aLongRunDrawsAsItGoesAndCanBeCancelled() {
        Lab lab("training", endless);
        auto& cancel = lab.find<QToolButton>("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(cancel.isVisible() && lab.view("training-loss").figure(), 120000);
        QTest::mouseClick(&cancel, Qt::LeftButton);
        QVERIFY(lab.isSettled());
        ICL_CONTAINS(lab.find<QLabel>("status").text(), "Cancelled");
        QTRY_VERIFY_WITH_TIMEOUT(lab.view("training-loss").isDimmed(), 120000);
        lab.type("steps", "50");
        QVERIFY(showsFreshRunOf(lab, settings("sequences=500 steps=50")));
    }

    void closingWhilePausedInALongRunEndsIt() {
        Lab lab("overview", endless);
        lab.trigger("pause");
        QTest::qWait(500);
        QVERIFY(!lab.isSettled());
        QVERIFY(lab.close());
    }

    void aBaselineStaysUnderTheNextResultOnEveryPage() {
        Lab lab("overview", quick);
        lab.trigger("pin");
        lab.type("contexts", "0");
        QTest::mouseClick(&lab.find<QPushButton>("page-shift"), Qt::LeftButton);
        QVERIFY(showsFreshRunOf(lab, settings(quick + "n=0")));
        const FigurePtr ghost = lab.view("shift-classes").baseline();
        QVERIFY(ghost);
        QCOMPARE(figureCsv(*ghost),
                 figureCsv(*run("shift", settings(quick), Detail::Full).figure("classes")));
        lab.trigger("pin");
        QVERIFY(!lab.view("shift-classes").baseline());
    }

    void hoveringReadsOffAValue() {
        Lab lab("shift", quick);
        QVERIFY(lab.settle());
        lab.grab();
        FigureView& view = lab.view("shift-topics");
        Lab::dragTo(view, view.frame().value_or(Frame()).at(2.2, 0.3));
        const std::string text = view.readout().value_or(Readout()).text.plain();
        ICL_CONTAINS(text, qt("With examples\ndish\nShare of queries: " +
                              Text::number(lab.series("shift-topics", "context").y[2], 4).plain()));
    }

    void everyTabShowsItsExperiment() {
        Lab lab("overview", tiny);
        for (const Tab& tab : tabs()) {
            QTest::mouseClick(&lab.find<QPushButton>("page-" + qt(tab.experiment->page)),
                              Qt::LeftButton);
            lab.find<QPushButton>("tab-" + qt(tab.id)).click();
            QVERIFY(lab.settle());
            const Result fresh = run(tab.experiment->name, settings(tiny), Detail::Full);
            for (const std::string& id : tab.figures()) {
                // These need that table's mixes, a task of the user's own, or another probe.
                if (id == "table-2" || id == "reading" ||
                    (tab.id == "gpt2-context" && (id == "locality" || id == "recall")))
                    continue;
                QVERIFY2(fresh.figure(id) != nullptr, (tab.id + ": " + id).c_str());
                QCOMPARE(figureCsv(lab.figure(cardOf(*tab.experiment, id))),
                         figureCsv(*fresh.figure(id)));
                ExportDialog dialog(
                    {lab.view(cardOf(*tab.experiment, id)).figure(), tab.experiment->name, {}});
                dialog.show();
                QVERIFY2(dialog.findChild<MessageLabel*>()->isHidden(), id.c_str());
            }
            // The tab comes back from a saved file, and the experiment's from an exported figure.
            Lab reopened("sweeps");
            reopened.files().adopt(lab.files().snapshot(), {});
            QCOMPARE(reopened.session().tab(), tab.id);
            reopened.files().adopt(labFileFor(*tab.experiment, settings(tiny), {}), {});
            QCOMPARE(reopened.session().shown(), std::vector{tab.experiment});
        }
        for (const Parameter& row : parameterTable())
            ICL_CONTAINS(lab.find<QWidget>(qt(row.key)).toolTip(), qt(row.key));
    }
};

QTEST_MAIN(WindowTest)

} // namespace window_test

#include "window_test.moc"
