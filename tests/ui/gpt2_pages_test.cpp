#include "core/lab/store/writers.h"
#include "tests/support/clipping.h"
#include "tests/support/hub_server.h"
#include "tests/support/window.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/figures/figure_view.h"

#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace gpt2_pages_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

using State = ui::LiveRun::State;

template <typename Widget>
Widget& onPage(Lab& lab, const QString& name) {
    return *lab.find<QStackedWidget>().currentWidget()->findChild<Widget*>(name);
}

template <typename Widget>
Widget& inForm(Lab& lab, const QString& key) {
    return *onPage<QWidget>(lab, key).findChild<Widget*>();
}

const QString& knownTexts() {
    static const QString all =
        qt(readFile(ICL_SOURCE_DIR "/translations/icl-lab_es.ts", std::size_t{1} << 24U));
    return all;
}

void pickFirst(Lab& lab, const QString& key) {
    auto& menu = inForm<QMenu>(lab, key);
    emit menu.aboutToShow();
    menu.actions().at(0)->trigger();
}

} // namespace

class Gpt2PagesTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void cleanup() {
        installLanguage("en");
        ownCaches.restore();
    }

    void thePlaygroundFollowsTypingAndPicking() {
        Lab lab("gpt2-tasks", tiny + "prompt=Fine");
        QVERIFY(lab.settle());
        pickFirst(lab, "typed_demonstrations");
        pickFirst(lab, "prompt");
        QVERIFY(lab.settings().text("prompt").starts_with("What a joyful"));
        auto& lines = inForm<QPlainTextEdit>(lab, "typed_demonstrations");
        lines.moveCursor(QTextCursor::End);
        QTest::keyClicks(&lines, "<b>$x$ => odd\r");
        QTest::keyClicks(&inForm<QLineEdit>(lab, "prompt"), " more");
        QTRY_VERIFY(qt(lab.settings().text("prompt")).contains(" more"));
        QVERIFY(lab.settle());
        QCOMPARE(lab.figure("gpt2-prompt-demonstrations")
                     .table.value_or(Table())
                     .rows.at(1)
                     .at(0)
                     .text.plain(),
                 " <b>$x$ odd");
        QCOMPARE(figureCsv(lab.figure("gpt2-prompt-answers")),
                 figureCsv(run("gpt2-prompt", lab.settings(), Detail::Full).figures[0]));
        lab.trigger("reset");
        QCOMPARE(lines.toPlainText(), "");
    }

    void everyPreparedResultIsOfTodaysSettingsAndWords() {
        for (const Experiment& each : experiments()) {
            QCOMPARE(each.prepared.empty(), !contains(each.parameters, "model") &&
                                                !contains({"diversity", "best-length"}, each.name));
            for (const Prepared& prepared : Prepared::of(each)) {
                QVERIFY(prepared.answers(prepared.settings()));
                const Result result =
                    prepared.read(builtInFile(prepared.file()), prepared.settings());
                QVERIFY(result.figure(each.figures[0]) != nullptr &&
                        result.summary[each.mainField].number());
                // A sentence that the code no longer has would have no translation either.
                const Translator strict = [&](const std::string& source) {
                    if (!knownTexts().contains(qt(source).toHtmlEscaped().replace("&quot;", "\"")))
                        QTest::qFail(
                            ("./lab prepare must remake " + prepared.file() + ": " + source)
                                .c_str(),
                            __FILE__, __LINE__);
                    return source;
                };
                for (const Figure& figure : result.figures)
                    QVERIFY(!(figure.title.plain(strict) + figure.caption.plain(strict) +
                              figureCsv(figure, strict))
                                 .empty());
            }
        }
    }

    void noPageOpensBlankWithoutAModel_data() {
        QTest::addColumn<QString>("code");
        for (const char* code : {"en", "es"})
            QTest::newRow(code) << code;
    }
    void noPageOpensBlankWithoutAModel() {
        QFETCH(const QString, code);
        installLanguage(code);
        const Folder empty;
        qputenv("HF_HUB_CACHE", toText(empty.path()).c_str());
        Lab lab("sweeps");
        for (const Tab& tab : tabs()) {
            if (!contains(tab.experiment->parameters, "model"))
                continue;
            lab.session().setPage(tab.id);
            QVERIFY(lab.settle());
            const LiveRun& run = lab.session().run(*tab.experiment);
            QVERIFY(run.state() == State::Failed && !run.result());
            QVERIFY(run.preparedFigure(tab.figures()[0]) != nullptr);
            ICL_CONTAINS(onPage<QLabel>(lab, "job-text").text(), "openai-community/gpt2");
            QVERIFY(onPage<QPushButton>(lab, "job-button").isVisible());
            QTRY_COMPARE(clippedIn(lab), "");
            for (const QToolButton* button : lab.findChildren<QToolButton*>()) {
                const QAction* const action = button->defaultAction();
                QVERIFY(action == nullptr || action->objectName() != "pin" || button->isVisible());
            }
        }
        const Folder folder;
        QVERIFY(!lab.files().exportAll(qt(toText(folder.path()))).result());
        lab.session().document().set("seed", Count{5});
        QVERIFY(lab.settle());
        ICL_CONTAINS(onPage<QLabel>(lab, "job-text").text(),
                     code == "en" ? "other settings" : "otros ajustes");
        QTRY_COMPARE(clippedIn(lab), "");
        onPage<QPushButton>(lab, "job-back").click();
        QVERIFY(lab.settle() && !lab.settings().isSet("seed"));
        onPage<QPushButton>(lab, "job-button").click();
        QVERIFY(lab.settle());
        ICL_CONTAINS(onPage<QLabel>(lab, "job-text").text(), "HF_HUB_OFFLINE");

        // The locality is live on a prepared result too, and other pages keep to their own range.
        lab.session().document().set("probe", "retrieval");
        const auto bestAt = [&](double locality) {
            lab.session().document().set("locality", locality);
            return lab.settle() ? lab.series("gpt2-context-curve", "best").x.at(0) : NAN;
        };
        QVERIFY(bestAt(0) > bestAt(64));
        lab.session().setPage("entropy");
        QCOMPARE(lab.settings().real("locality"), 0.8);
    }

    void aClickSilencesAHeadAndTheButtonSwapsTheExamples() {
        Lab lab("gpt2-shift", tiny);
        QVERIFY(lab.settle());
        const auto shown = [&] { return qt(figureCsv(lab.figure("gpt2-shift-prompt"))); };
        const QString capitals = shown();
        onPage<QPushButton>(lab, "handover").click();
        QVERIFY(lab.settle());
        QVERIFY(lab.settings().text("pair_side") == "second" && shown() != capitals);
        lab.session().setPage("gpt2-induction");
        QVERIFY(lab.settle());
        emit inForm<FigureView>(lab, "gpt2-attention-induction").tagClicked(1);
        QCOMPARE(lab.settings().text("ablate"), "1.0");
        QVERIFY(lab.settle());
        QCOMPARE(lab.series("gpt2-attention-induction", "silenced").x, std::vector{1.0});
        onPage<QPushButton>(lab, "handover").click();
        QCOMPARE(lab.settings().text("ablate"), "");
    }

    void anOldFileOpensOnItsExperimentsNewPage() {
        Lab lab("sweeps");
        lab.session().open(
            {.experiment = "gpt2-transfer", .page = "gpt2-tasks", .settings = settings(tiny)});
        QCOMPARE(lab.session().tab(), "gpt2-transfer");
    }

    void aLongRunWaitsAndThenOutlivesSlidersAndPages() {
        for (const char* code : {"en", "es", "zh_CN"}) {
            installLanguage(code);
            Lab lab("gpt2-concepts", tiny + "gpt2_steps=1e5");
            const LiveRun& job = lab.session().run(experiment("gpt2-concepts"));
            QVERIFY(lab.settle());
            QCOMPARE(job.state(), State::Waiting);
            QCOMPARE(clippedIn(lab), "");
            const Folder folder;
            QVERIFY(!lab.files().exportAll(qt(toText(folder.path()))).result());

            onPage<QPushButton>(lab, "job-button").click();
            QTRY_VERIFY_WITH_TIMEOUT(job.figure("tokens") != nullptr, 60000);
            const Count started = job.started();
            lab.session().document().set("gpt2_steps", Count{2});
            QVERIFY(job.isBehind() && !job.isCurrent("tokens"));
            lab.trigger("undo");
            QVERIFY(job.isCurrent("tokens"));
            lab.session().setPage("sweeps");
            lab.session().setPage("gpt2-learning");
            QVERIFY(job.isJob() && job.started() == started);

            // Cancelled, it resumes. Cancelled while behind, it takes up the new settings.
            auto& button = onPage<QPushButton>(lab, "job-button");
            button.click();
            QCOMPARE(job.state(), State::Cancelled);
            button.click();
            QVERIFY(job.isJob());
            lab.session().document().set("gpt2_steps", Count{2});
            button.click();
            QVERIFY(lab.settle());
            QVERIFY(job.isDoneWith(lab.settings()) && !button.isVisible());
            QVERIFY(lab.files().exportAll(qt(toText(folder.path()))).result());
            QVERIFY(!folder.read("gpt2-concepts/model/model.safetensors").empty());
        }
    }

    void aJobThatFailsBehindAnotherPageSaysSo() {
        const Folder folder;
        std::string rows = "text,label\n";
        for (int row = 0; row < 40; ++row)
            rows += "row " + std::to_string(row) + (row % 2 == 0 ? ",even\n" : ",odd\n");
        const Path task = folder.write("task.csv", rows);
        Lab lab("gpt2-concepts", tiny + "gpt2_steps=1e5 dataset=" + toText(task));
        QVERIFY(lab.settle());
        QCOMPARE(lab.session().run(experiment("gpt2-concepts")).state(), State::Waiting);
        std::filesystem::remove(task);
        onPage<QPushButton>(lab, "job-button").click();
        lab.session().setPage("sweeps");
        QTRY_VERIFY(lab.find<QLabel>("window-notice").text().contains("task.csv"));
    }

    void theWindowAsksBeforeItDownloads() {
        const HubServer server;
        Lab lab("gpt2-icl", tiny + "model=school/tiny");
        QVERIFY(lab.settle());
        ICL_CONTAINS(onPage<QLabel>(lab, "job-text").text(), "download of 0.104 MiB");
        QCOMPARE(server.weightBytesSent, 0U);
        QCOMPARE(clippedIn(lab), "");
        onPage<QPushButton>(lab, "job-button").click();
        QVERIFY(lab.settle());
        QVERIFY(!lab.series("gpt2-icl-accuracy", "mean").y.empty());
    }

    void theSmallestWindowHoldsTheTabsAndTheCards() {
        installLanguage("es");
        Lab lab("gpt2-tasks", tiny);
        QVERIFY(!onPage<QWidget>(lab, "job").isVisible());
        lab.resize(1024, 600);
        QVERIFY(lab.settle());
        QTRY_COMPARE(clippedIn(lab), "the window, at 1024 by 600");
        QVERIFY(!onPage<QWidget>(lab, "gpt2-prompt-answers")
                     .geometry()
                     .intersects(onPage<QWidget>(lab, "gpt2-prompt-next").geometry()));
    }

    void aDroppedFileGoesWhereItBelongs() {
        const Folder folder;
        Lab lab("gpt2-context", tiny);
        lab.files().open({qt(toText(folder.write("story.txt", "Too short.")))});
        QVERIFY(lab.settle());
        ICL_CONTAINS(lab.session().firstIn(State::Failed)->error().plain(), "Choose a longer text");
        lab.files().open({qt(toText(tinyModel))});
        QCOMPARE(lab.settings().text("model"), toText(tinyModel));
        lab.session().setPage("gpt2-icl");
        lab.files().open({qt(toText(folder.write("own.csv", "text,label\na,x\nb,y\nc,x\nd,y\n")))});
        QVERIFY(lab.settle());
        QCOMPARE(number(*lab.session().run(experiment("gpt2-icl")).result(), "test_rows"), 2);
        ICL_CONTAINS(figureCsv(lab.figure("gpt2-icl-reading")), "own.csv");
        QCOMPARE(clippedIn(lab), "");
    }

    void eachProbeShowsItsOwnControlsAndFits() {
        installLanguage("es");
        for (const char* words : {"probe=pretrain", "probe=retrieval"}) {
            Lab lab("gpt2-context", tiny + words);
            QVERIFY(lab.settle());
            QCOMPARE(lab.find<QWidget>("examples").isVisible(),
                     words == std::string("probe=pretrain"));
            QVERIFY(!lab.find<QWidget>("dataset").isVisible() &&
                    !lab.find<QWidget>("width").isVisible());
            QCOMPARE(clippedIn(lab), "");
            lab.session().setPage("context-length");
            QVERIFY(lab.find<QWidget>("width").isVisible() &&
                    !lab.find<QWidget>("model").isVisible());
        }
    }
};

QTEST_MAIN(Gpt2PagesTest)

} // namespace gpt2_pages_test

#include "gpt2_pages_test.moc"
