#include "core/experiments/registry.h"
#include "tests/support/clipping.h"
#include "tests/support/window.h"
#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/pages/sweep_form.h"
#include "ui/pages/sweep_page.h"
#include "ui/pages/sweep_table_model.h"
#include "ui/pages/sweep_wording.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace files_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

const std::string quick = "predictor=closed-form trials=300 ";

QString pathIn(const Folder& folder, std::string_view name) {
    return qt(toText(folder / name));
}

void setPlan(Lab& lab, const std::string& experiment, const Keys& variations) {
    SweepPlan plan{.experiment = experiment, .seeds = 2};
    for (const std::string& variation : variations)
        plan.variations.push_back(Variation::parse(variation));
    lab.session().document().change({}, [&](LabFile& state) { state.sweep = plan; });
}

QString variationOf(Lab& lab, std::size_t index) {
    return qt(lab.session().document().sweepPlan().variations.at(index).toString());
}

void drop(QWidget& window, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void aSavedFileRestoresTheStateAndIsRemembered() {
        const Folder folder;
        Lab lab("theorem", "trials=100 H=2 a=1,3,5");
        QVERIFY(lab.files().saveAs(pathIn(folder, "a&b.toml")).result());
        lab.type("topics", "4");
        QVERIFY(lab.isWindowModified());

        Lab other("sweeps");
        auto& recent = other.find<QMenu>("recent");
        emit recent.aboutToShow();
        recent.actions().first()->trigger();
        QCOMPARE(other.session().page(), "theorem");
        QCOMPARE(other.files().command(), "icl-lab run theorem contexts=2 tasks=2 trials=100");
        QCOMPARE(other.settings().list("weights"), (std::vector{1.0, 3.0, 5.0}));
        QCOMPARE(other.settings().forExperiment("induction").count("layers"), 2);
        QCOMPARE(other.settings().forExperiment("emergence").count("layers"), 1);
    }

    void aBadFileChangesNothing() {
        const Folder folder;
        Lab lab("sweeps", "T=5");
        lab.files().open({qt(toText(folder.write("new.toml", "format = 3")))});
        ICL_CONTAINS(lab.find<QMessageBox>().text(), "has format 3");
        QCOMPARE(lab.settings(), settings("T=5"));
    }

    void exportAllWritesFiguresThatReopenByDropping() {
        const Folder folder;
        Lab lab("shift", quick + "T=4");
        QVERIFY(lab.files().exportAll(pathIn(folder, "")).result());
        QVERIFY(folder.read("shift/weights-predictor.npy").starts_with("\x93NUMPY"));
        for (const char* name : {"shift/topics.svg", "shift/classes.pdf", "shift/contexts.png"}) {
            Lab other("sweeps");
            drop(other, {pathIn(folder, name)});
            QTRY_COMPARE_WITH_TIMEOUT(other.session().page(), "shift", 120000);
            QCOMPARE(other.files().command(), lab.files().command());
        }
    }

    void anExportThatFailsLeavesNoFolders() {
        const Folder folder;
        Lab lab("overview", quick);
        folder.write("theorem", "a file, where the last experiment's folder would be");
        QVERIFY(!lab.files().exportAll(pathIn(folder, "")).result());
        QCOMPARE(QDir(pathIn(folder, "")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"theorem"});
    }

    void theWindowExportsWhatTheCommandLineDoes() {
        const Folder folder;
        Lab lab("theorem", "trials=200");
        QVERIFY(lab.files().exportAll(pathIn(folder, "")).result());
        const QStringList words = lab.files().command().split(' ').mid(1)
                                  << "--format"
                                  << "svg,png,csv"
                                  << "--out" << pathIn(folder, "typed");
        QCOMPARE(QProcess::execute(ICL_PROGRAM, words), 0);
        for (const std::string name :
             {"result.json", "map.svg", "bound.png", "bound.csv", "conditions.svg"})
            QVERIFY2(folder.read("theorem/" + name) == folder.read("typed/" + name), name.c_str());
    }

    void droppedVectorsAndLabelsAppearOnTheConceptsPage() {
        const Folder folder;
        folder.write("tensors.tsv", "0\t0\n0\t1\n9\t9\n9\t8\n");
        folder.write("metadata.tsv", "word\tside\na\tleft\nb\tleft\nc\tright\nd\tright\n");
        Lab lab("sweeps");
        drop(lab, {pathIn(folder, "metadata.tsv"), pathIn(folder, "tensors.tsv")});
        QTRY_COMPARE_WITH_TIMEOUT(lab.session().page(), "concepts", 120000);
        QVERIFY(lab.settle());
        QCOMPARE(lab.series("embed-points", "right").labels, (Keys{"c", "d"}));
        QCOMPARE(lab.control<QComboBox>("label_column").itemText(2), "side");
    }

    void theDialogsEditsReachTheClipboardAndTheDocument() {
        Lab lab("shift", quick);
        QVERIFY(lab.settle());
        lab.find<FigureCard>("shift-topics").findChild<QAction*>("export-dialog")->trigger();
        auto& dialog = lab.find<ExportDialog>();
        lab.find<QComboBox>("unit").setCurrentIndex(1);
        Lab::type(lab.find<QLineEdit>("width"), "12,7");
        Lab::type(lab.find<QLineEdit>("y-title"), "Share $p_1$");
        lab.find<QCheckBox>("y-log").setChecked(true);
        Lab::type(lab.find<QLineEdit>("y-min"), "-1");
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<MessageLabel*>()->text().contains("logarithmic"),
                                 120000);
        Lab::type(lab.find<QLineEdit>("y-min"), "0.001");
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<MessageLabel*>()->isHidden(), 120000);
        QVERIFY(copySheet(&dialog, dialog.subject().source()).result());
        QCOMPARE(QApplication::clipboard()->image().width(), 1500);
        dialog.accept();
        const ExportOptions& options = lab.session().document().state().exportOptions;
        QCOMPARE(options.width, 5.0);
        QCOMPARE(options.editsFor("shift-topics").y, (AxisEdits{"Share $p_1$", 0.001, {}, true}));
    }

    void aSweepIsPlannedInWords() {
        Lab lab("sweeps");
        const auto mistake = [&] { return lab.find<QLabel>("sweep-mistake").text(); };
        ICL_CONTAINS(lab.find<QLabel>("sweep-runs").text(), "8 × 3 values × 3 seeds = 72 runs");
        Lab::type(lab.find<QLineEdit>("sweep-to-1"), "7");
        ICL_CONTAINS(mistake(), "a number from 0.01 to 0.99");
        QCOMPARE(lab.find<QLineEdit>("sweep-to-1").text(), "7");
        Lab::type(lab.find<QLineEdit>("sweep-to-1"), "0.5");
        Lab::type(lab.find<QLineEdit>("sweep-steps-1"), "0");
        ICL_CONTAINS(mistake(), "whole number from 1 to");
        Lab::type(lab.find<QLineEdit>("sweep-steps-1"), "99999");
        ICL_CONTAINS(mistake(), "Use fewer values");
        Lab::type(lab.find<QLineEdit>("sweep-steps-1"), "3");
        QTest::keyClick(&lab.find<QComboBox>("sweep-spacing-1"), Qt::Key_Down);
        QCOMPARE(variationOf(lab, 0), "answer_fraction=0.02:0.5:3:log");
        QTest::keyClick(&lab.find<QComboBox>("sweep-spacing-1"), Qt::Key_Down);
        QCOMPARE(lab.find<QLineEdit>("sweep-values-1").text(), "0.02, 0.1, 0.5");

        QTest::keyClick(&lab.find<QComboBox>("sweep-spacing-2"), Qt::Key_Home);
        Lab::type(lab.find<QLineEdit>("sweep-from-2"), "0");
        QCOMPARE(variationOf(lab, 1), "contexts=0:4:3");
        QTest::keyClick(&lab.find<QComboBox>("sweep-spacing-2"), Qt::Key_Down);
        ICL_CONTAINS(mistake(), "above 0");

        auto& key = lab.find<QComboBox>("sweep-key-3");
        key.setCurrentIndex(key.findData("weighting"));
        emit key.activated(key.currentIndex());
        const QList<QAction*> choices = lab.find<QToolButton>("sweep-choices-3").menu()->actions();
        choices.at(1)->trigger();
        QCOMPARE(variationOf(lab, 2), "weighting=geometric,uniform");
        choices.at(0)->trigger();
        choices.at(2)->trigger();
        ICL_CONTAINS(mistake(), "at least one value");
        // The new row takes its place in the keyboard's order.
        QWidget* next = &lab.find<QToolButton>("sweep-choices-3");
        do
            next = next->nextInFocusChain();
        while (!next->isVisible() || next->focusPolicy() == Qt::NoFocus);
        QCOMPARE(next->objectName(), "sweep-key-4");
    }

    void everyPlanComesBackFromTheFormUnchanged() {
        Lab lab("sweeps");
        for (const char* code : {"es", "en"}) {
            lab.setLanguage(code);
            setPlan(lab, "shift",
                    {"Q= 1e-1 :0.90: 3: log", "n=8:0.4:30", "p_m=0.5", "T=5, 5,1_0",
                     "weighting=UNIFORM, linear", "weights=[1,2], [1,4]",
                     "seed=9223372036854775807,1", "prompt=1 2;3", "noise=0.1:7:1", "word_edits="});
            const SweepPlan before = lab.session().document().sweepPlan();
            QVERIFY(lab.find<SweepForm>().commit());
            QVERIFY(lab.session().document().sweepPlan() == before);
        }
    }

    void suggestedValuesAreAllowed() {
        const Settings defaults;
        for (const Parameter& row : parameterTable()) {
            const Variation suggested = suggestedVariation(row, defaults);
            QVERIFY2(!row.slider || !takesRange(row) || suggested.values.size() > 1,
                     row.key.c_str());
            for (const Value& value : takesRange(row) ? suggested.values : std::vector<Value>())
                QVERIFY2(defaults.range(row).contains(asNumber(value).value_or(NAN)),
                         row.key.c_str());
        }
    }

    void theSweepFormFitsTheSmallestWindow() {
        Lab lab("sweeps");
        lab.resize(1024, 600);
        for (const char* code : {"es", "zh", "en"}) {
            lab.setLanguage(code);
            setPlan(lab, "shift",
                    {"p_m=0.0125:0.95:12:log", "predictor=trained,optimum,closed-form"});
            QTest::qWait(20);
            QCOMPARE(clippedIn(lab, {1024, 600}), "");
        }
    }

    void aSweepDrawsSortsAndLoadsAPoint() {
        Lab lab("sweeps", quick);
        const QAbstractItemModelTester tester(&lab.find<SweepTableModel>());
        QTest::keyClick(&lab.find<QComboBox>("sweep-spacing-1"), Qt::Key_End);
        Lab::type(lab.find<QLineEdit>("sweep-values-1"), "0.05,0.1");
        Lab::type(lab.find<QLineEdit>("sweep-values-2"), "1,10,2");
        QTest::mouseClick(&lab.find<QPushButton>("sweep-start"), Qt::LeftButton);
        lab.type("classes", "3"); // The job keeps its own settings.
        QVERIFY(lab.settle());
        QCOMPARE(lab.figure("sweep").series.size(), 3U);

        auto& table = *lab.find<SweepPage>().findChild<QTableView*>();
        table.sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(table.model()->rowCount(), 18);
        QCOMPARE(table.model()->index(0, 1).data().toString(), "10");
        QCOMPARE(table.model()->headerData(0, Qt::Horizontal),
                 toPlain(parameter("answer_fraction").title()));
        for (int column = 0; column < table.model()->columnCount(); ++column)
            QVERIFY(!table.model()->headerData(column, Qt::Horizontal).toString().contains('_'));
        auto& field = lab.find<QComboBox>("sweep-field");
        QCOMPARE(field.currentText(), toPlain(lab.figure("sweep").y.title));
        QTest::keyClick(&field, Qt::Key_Down);
        QCOMPARE(lab.session().document().sweepPlan().fields, Keys{"class_accuracy_plain"});

        lab.find<QComboBox>("sweep-kind").setCurrentIndex(1);
        lab.setLanguage("en"); // It makes the widgets again.
        QVERIFY(lab.figure("sweep").heat.has_value());
        QVERIFY(lab.settle());
        lab.grab();
        FigureView& view = lab.view("sweep");
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.frame().value_or(Frame()).at(1, 2).toPoint());
        QCOMPARE(lab.session().page(), "shift");
        QCOMPARE(lab.settings(), settings(quick + "answer_fraction=0.1 n=10 seed=0"));
    }

    void aSweptChoiceIsLabelledInFiguresAndKeyedInTheTable() {
        Lab lab("sweeps", quick);
        setPlan(lab, "shift", {"weighting=uniform,geometric"});
        lab.find<QPushButton>("sweep-start").click();
        QVERIFY(lab.settle());
        QCOMPARE(qt(lab.figure("sweep").x.categories), "Uniform Geometric");
        QCOMPARE(lab.find<SweepTableModel>().index(0, 0).data().toString(), "Uniform");
        QCOMPARE(lab.find<SweepPage>().report()->table.rows[0][0].toText(), "uniform");
    }

    void aSweepResumesInTheFolderItWasOpenedFrom() {
        const Folder folder;
        Lab lab("sweeps", "predictor=closed-form trials=1e9");
        lab.session().startSweep(folder / "sweep");
        for (int round = 0; round < 2; ++round) {
            QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(folder / "sweep/runs"), 120000);
            QTRY_VERIFY_WITH_TIMEOUT(lab.find<SweepPage>().report(), 120000);
            QCOMPARE(lab.find<SweepPage>().report()->folder, folder / "sweep");
            lab.session().cancel();
            QVERIFY(lab.settle());
            std::filesystem::remove_all(folder / "sweep/runs"); // Starting there makes it anew.
            lab.find<QPushButton>("sweep-start").click();
        }
    }

    void aSweepBehindAnotherPageIsCancelledOrOwnsUpToFailing() {
        const Folder folder;
        Lab lab("corpus", "sequences=40 predictor=closed-form trials=1e9");
        QVERIFY(lab.settle());
        lab.session().startSweep(folder / "sweep");
        lab.session().cancel();
        QVERIFY(lab.settle());
        lab.session().startSweep(folder.write("a file", "") / "sweep");
        QVERIFY(lab.settle());
        ICL_CONTAINS(lab.find<QLabel>("window-notice").text(), "The sweep has stopped.");
    }

    void anOpenedSweepTakesThePlaceOfTheRunningOne() {
        const Folder folder;
        Lab lab("sweeps", quick);
        lab.session().startSweep(folder / "first");
        QVERIFY(lab.settle());
        lab.type("trials", "1e9");
        lab.session().startSweep(folder / "second");
        const User user({"Discard", "Cancel", "Discard", "Stop it"});
        lab.files().open({pathIn(folder, "first/sweep.toml")});
        QVERIFY(lab.session().isSweeping() && lab.settings().count("trials") == 1000000000);
        lab.files().open({pathIn(folder, "first/sweep.toml")});
        QVERIFY(lab.settle());
        QCOMPARE(lab.find<SweepPage>().report()->folder, folder / "first");
        ICL_CONTAINS(lab.find<QLabel>("window-notice").text(), "finished runs are kept");
    }

    void aSweepCanBeCancelled() {
        Lab lab("sweeps", "predictor=closed-form trials=1e9");
        auto& button = lab.find<QPushButton>("sweep-start");
        QTest::mouseClick(&button, Qt::LeftButton);
        QCOMPARE(button.text(), "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(lab.find<SweepPage>().report(), 120000);
        QTest::mouseClick(&button, Qt::LeftButton);
        QVERIFY(lab.settle());
        QCOMPARE(button.text(), "Resume");
    }
};

QTEST_MAIN(FilesTest)

} // namespace files_test

#include "files_test.moc"
