#include "tests/support/window.h"
#include "ui/controls/parts.h"
#include "ui/export/export_dialog.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QStandardPaths>

#include <fstream>

namespace lost_work_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

using State = LiveRun::State;
constexpr int patience = 60000;

std::string labText(int topics) {
    return "format = 1\npage = 'sweeps'\n[parameters]\ntopics = " + std::to_string(topics) + "\n";
}

QString writeLab(const Folder& folder, std::string_view name, int topics) {
    return qt(toText(folder.write(name, labText(topics))));
}

int topicsIn(const Folder& folder, std::string_view name) {
    return LabFile::load(folder / name).settings.integer("topics");
}

int topicsOf(Lab& lab) {
    return lab.settings().integer("topics");
}

const std::string lessonText = "format = 1\ntitle = 'A'\n[[step]]\npage = 'corpus'\ntext = 'B'\n"
                               "set = { topics = 3, sequences = 40 }\n";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

QStringList copies() {
    return recoveryFolder().entryList({"*.toml"}, QDir::Files);
}

/// Leaves what a kill would: the copy that a window has written in its own time, with no owner.
void crashWith(const QString& path, int topics) {
    const QStringList earlier = copies();
    QByteArray bytes;
    Lab lab("sweeps");
    lab.guardAgainstCrashes(false);
    lab.files().open({path});
    lab.type("topics", QString::number(topics));
    QVERIFY(QTest::qWaitFor(
        [&] {
            for (const QString& name : copies()) {
                QFile copy(recoveryFolder().filePath(name));
                if (!earlier.contains(name) && copy.open(QIODevice::ReadOnly))
                    bytes = copy.readAll();
            }
            return bytes.contains("topics = " + QByteArray::number(topics));
        },
        patience));
    lab.files().guard().release();
    writeFile(toPath(recoveryFolder().filePath(QString("%1.toml").arg(topics)).toStdString()),
              bytes.toStdString());
}

QString textOf(Lab& lab, const QString& label) {
    return lab.find<QLabel>(label).text();
}

/// Returns a field of the page's result, or NaN while that is not up to date.
double shown(Lab& lab, std::string_view field) {
    const LiveRun& run = lab.session().run(*lab.session().shown().at(0));
    return run.isDoneWith(lab.settings()) ? number(*run.result(), field) : NAN;
}

std::string taskOf(int rows) {
    std::string text = "text,label\n";
    for (int row = 0; row < rows; ++row)
        text += "row " + std::to_string(row) + (row % 2 == 0 ? ",even\n" : ",odd\n");
    return text;
}

} // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void init() { recoveryFolder().removeRecursively(); }

    void openingAsksFirstAndUndoNeverCrossesFiles() {
        const Folder folder;
        const QString second = writeLab(folder, "B.toml", 6);
        Lab lab("sweeps");
        lab.files().open({writeLab(folder, "A.toml", 4)});
        lab.type("topics", "5");
        const User user({second, "Cancel", second, "Discard"});
        lab.trigger("open");
        QCOMPARE(user.heard(), "Open\nSave the changes to “A.toml”?");
        QCOMPARE(topicsOf(lab), 5);
        lab.trigger("open");
        lab.trigger("undo");
        lab.trigger("save");
        QCOMPARE(topicsIn(folder, "A.toml"), 4);
        QCOMPARE(topicsIn(folder, "B.toml"), 6);
    }

    void everyWayOutAsks_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"quit", "new", "recent", "same file"})
            QTest::newRow(way) << way;
    }
    void everyWayOutAsks() {
        QFETCH(QString, way);
        const Folder folder;
        Lab lab("sweeps");
        lab.files().open({writeLab(folder, "B.toml", 6)});
        lab.files().open({writeLab(folder, "A.toml", 4)});
        // It is typed, but not yet entered.
        QVERIFY(QTest::qWaitForWindowActive(&lab));
        auto& box = lab.control<QLineEdit>("topics");
        box.setFocus();
        box.selectAll();
        QTest::keyClicks(&box, "7");
        const User user({"Save"});
        auto& recent = lab.find<QMenu>("recent");
        emit recent.aboutToShow();
        if (way == "quit" || way == "new")
            lab.trigger(way);
        else
            recent.actions().at(way == "recent" ? 1 : 0)->trigger();
        QCOMPARE(user.heard(), "Save the changes to “A.toml”?");
        QCOMPARE(topicsIn(folder, "A.toml"), 7);
        QCOMPARE(topicsOf(lab), way == "new" ? 10 : way == "recent" ? 6 : 7);
    }

    void workWithNoFileIsAskedAbout() {
        const Folder folder;
        Lab lab("sweeps");
        lab.type("topics", "5");
        const User user({"Save", "", "Save", qt(toText(folder / "new"))});
        QVERIFY(!lab.close()); // The file dialog was cancelled.
        QVERIFY(lab.close());
        QCOMPARE(topicsIn(folder, "new.toml"), 5);
    }

    void aFileThatHasGoneIsAskedAbout() {
        const Folder folder;
        Lab lab("sweeps");
        lab.files().open({writeLab(folder, "A.toml", 4)});
        std::filesystem::remove(folder / "A.toml");
        const User user({"Save"});
        QVERIFY(lab.close());
        QCOMPARE(topicsIn(folder, "A.toml"), 4);
    }

    void aResetOrAPresetIsUnsavedAndUndoes() {
        const Folder folder;
        Lab lab("sweeps");
        lab.files().open({writeLab(folder, "A.toml", 4)});
        for (QAction* action :
             {&lab.find<QAction>("reset"), lab.find<QMenu>("presets").actions().at(1)}) {
            action->trigger();
            QVERIFY(lab.isWindowModified() && topicsOf(lab) == 10);
            lab.trigger("undo");
            QVERIFY(!lab.isWindowModified() && topicsOf(lab) == 4);
        }
    }

    void aLessonHasItsOwnHistoryAndSavesOnlyCopies() {
        const Folder folder;
        Lab lab("sweeps");
        lab.files().open({writeLab(folder, "A.toml", 4)});
        lab.type("topics", "5");
        lab.lesson().open(Lesson::parse(lessonText, "mine.toml"));
        QVERIFY(lab.files().saveAs(qt(toText(folder / "copy.toml"))).result());
        const User user;
        QVERIFY(!lab.close() && lab.lesson().isOpen());
        lab.lesson().close();
        lab.trigger("save");
        QCOMPARE(topicsIn(folder, "copy.toml"), 3);
        QCOMPARE(topicsIn(folder, "A.toml"), 5);
        lab.trigger("undo");
        QCOMPARE(topicsOf(lab), 4);
    }

    void aSaveThatIsCancelledLeavesTheLessonOpen() {
        const Folder folder;
        Lab lab("sweeps");
        lab.type("topics", "5");
        lab.lesson().open(Lesson::parse(lessonText, "mine.toml"));
        const User user({"Save", "", "Save", qt(toText(folder / "own.toml"))});
        lab.trigger("new");
        QVERIFY(lab.lesson().isOpen());
        lab.trigger("new");
        QVERIFY(!lab.lesson().isOpen());
        QCOMPARE(topicsIn(folder, "own.toml"), 5);
    }

    void theSecondWindowToSaveAsks() {
        const Folder folder;
        const QString path = writeLab(folder, "A.toml", 4);
        Lab first("sweeps");
        Lab second("sweeps");
        first.files().open({path});
        second.files().open({path});
        const User user({"Cancel", "Save as…", qt(toText(folder / "mine.toml")), "Replace"});
        for (const char* topics : {"8", "5"}) {
            first.type("topics", topics);
            first.trigger("save");
        }
        QCOMPARE(user.heard(), "");
        second.type("topics", "6");
        second.trigger("save");
        ICL_CONTAINS(user.heard(), "“A.toml” has changed on disk");
        QVERIFY(second.isWindowModified());
        second.trigger("save");
        QCOMPARE(topicsIn(folder, "mine.toml"), 6);
        QCOMPARE(topicsIn(folder, "A.toml"), 5);
        writeLab(folder, "A.toml", 9);
        first.trigger("save");
        QCOMPARE(topicsIn(folder, "A.toml"), 5);
    }

    void savingSaysWhatItWouldDestroy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("question");
        const QString start = qt(labText(4));
        QTest::newRow("comment") << start + "classes = 3 # as Ada's"
                                 << "has comments";
        QTest::newRow("after a backslash") << start + "prompt = 'a\\' # b'"
                                           << "has comments";
        QTest::newRow("lesson") << qt(lessonText) << "is a lesson";
        QTest::newRow("other TOML") << "[project]\nname = 'x'"
                                    << "is not a lab file";
        QTest::newRow("newer") << "format = 99"
                               << "is not a lab file";
        QTest::newRow("in a string") << start + R"(prompt = "it's \" # b")"
                                     << "";
        QTest::newRow("in lines") << start + "prompt = '''it's\n# b'''\noptions = \"\"\"\"#\"\"\""
                                  << "";
    }
    void savingSaysWhatItWouldDestroy() {
        QFETCH(QString, text);
        QFETCH(QString, question);
        const Folder folder;
        Lab lab("sweeps", "T=5");
        const User user;
        QCOMPARE(
            lab.files().saveAs(qt(toText(folder.write("x.toml", text.toStdString())))).result(),
            question.isEmpty());
        ICL_CONTAINS(user.heard(), question);
        QCOMPARE(qt(folder.read("x.toml")) == text, !question.isEmpty());
    }

    void anAddedSuffixIsAskedAbout() {
        const Folder folder;
        writeLab(folder, "A.toml", 4);
        Lab lab("sweeps", "T=5");
        const User user({qt(toText(folder / "A"))});
        lab.trigger("save");
        QCOMPARE(user.heard(), "Save\n“A.toml” exists. Replace it?");
        QCOMPARE(topicsIn(folder, "A.toml"), 4);
    }

    void noDialogReplacesAnInputOrAnOpenedFigure() {
        const Folder folder;
        const std::string points = "0,0\n0,1\n9,9\n";
        const Path input = folder.write("points.csv", points);
        std::filesystem::create_symlink(input, folder / "link.toml");
        Lab lab("theorem", "trials=20 vectors=" + toText(input));
        QVERIFY(lab.settle());
        const Exportable subject{lab.view("theorem-map").figure(), "theorem",
                                 labFileFor(experiment("theorem"), lab.settings(), {})};
        const User user({qt(toText(input)), "Yes", "OK", qt(toText(folder / "map.svg"))});
        QVERIFY(!saveSheet(&lab.view("theorem-map"), subject.source(), Format::Csv).result());
        QTRY_VERIFY(user.heard().contains("“points.csv” is one of your inputs"));
        QVERIFY(saveSheet(&lab, subject.source(), Format::Svg).result());
        QVERIFY(!lab.files().saveAs(qt(toText(folder / "link.toml"))).result());
        QCOMPARE(folder.read("points.csv"), points);

        const std::string figure = folder.read("map.svg");
        lab.files().open({qt(toText(folder / "map.svg"))});
        lab.trigger("save");
        QVERIFY(user.heard().endsWith("\nSave"));
        QCOMPARE(folder.read("map.svg"), figure);
    }

    void quittingAsksAboutWhatIsRunning() {
        const Folder folder;
        Lab lab("gpt2-concepts", tiny + "gpt2_steps=1e5 predictor=closed-form trials=1e9");
        QVERIFY(lab.settle());
        lab.find<QPushButton>("job-button").click();
        lab.session().setPage("sweeps");
        const User user({"Cancel", "Cancel", "Stop it"});
        QVERIFY(!lab.close() && lab.session().anyJob() != nullptr);
        ICL_CONTAINS(user.heard(), "last checkpoint");
        lab.session().cancel();
        lab.session().startSweep(folder / "sweep");
        QVERIFY(!lab.close() && lab.session().isSweeping());
        ICL_CONTAINS(user.heard(), "A sweep is still running");
        QVERIFY(lab.close());
    }

    void recoveredWorkKeepsItsNameAndIsAskedAbout() {
        const Folder folder;
        crashWith(writeLab(folder, "A \"1\".toml", 4), 5);
        {
            Lab lab("sweeps");
            lab.guardAgainstCrashes(true);
            QCOMPARE(topicsOf(lab), 5);
            QVERIFY(lab.windowTitle().startsWith("A \"1\".toml") && lab.isWindowModified());
            Lab other("sweeps");
            other.guardAgainstCrashes(true);
            QCOMPARE(other.settings(), Settings()); // A live window's work is not an orphan.
            const User user({"Cancel", "Save"});
            QVERIFY(!lab.close());
            QVERIFY(lab.close());
        }
        QCOMPARE(topicsIn(folder, "A \"1\".toml"), 5);
        QCOMPARE(copies(), QStringList());
    }

    void aCrashKeepsTypedAnswersAndAnUnfinishedLesson() {
        std::string draft;
        {
            Lab lab("shift", "T=5 trials=20");
            lab.guardAgainstCrashes(false);
            LessonStep step;
            step.page = "shift";
            step.start = lab.settings();
            step.choices = {"[[not closed", ""};
            lab.lessons().drafts().draft().insert(step);
            draft = lab.lessons().drafts().draft().lesson().toToml();
            lab.lesson().open(
                Lesson::parse("format = 3\ntitle = 'Mine'\n[[step]]\npage = 'shift'\nset = { "
                              "trials = 20 }\ntext = 'A.'\nquestion = 'Why?'\nexplanation = 'So.'",
                              "mine"));
            lab.lesson().type("because\n\"词\"");
            lab.session().document().set("seed", Count{9});
        }
        Lab lab("sweeps");
        lab.guardAgainstCrashes(true);
        QVERIFY(lab.lesson().isOpen() && lab.lesson().hasUnsavedTyping());
        QCOMPARE(lab.lesson().answer().typed, "because\n\"词\"");
        QCOMPARE(lab.find<QWidget>("lesson-answer").property("plainText").toString(),
                 "because\n\"词\"");
        QCOMPARE(lab.settings().count("seed"), 9);
        QCOMPARE(lab.lessons().drafts().draft().lesson().toToml(), draft);
        QVERIFY(!lab.lessons().drafts().draft().isSaved());
        lab.lesson().close();
        QCOMPARE(topicsOf(lab), 5);
        lab.files().guard().release();
    }

    void recoveredWorkNoticesThatItsFileHasMovedOn() {
        const Folder folder;
        crashWith(writeLab(folder, "A.toml", 4), 5);
        writeLab(folder, "A.toml", 6);
        Lab lab("sweeps");
        lab.guardAgainstCrashes(true);
        const User user;
        lab.trigger("save");
        ICL_CONTAINS(user.heard(), "has changed on disk");
        QCOMPARE(topicsIn(folder, "A.toml"), 6);
    }

    void workWaitsThroughOtherStartsAndCrashes() {
        const Folder folder;
        crashWith(writeLab(folder, "A.toml", 4), 5);
        for (int start = 0; start < 5; ++start) {
            // The first has arguments. None is closed, and the last no longer takes the risk.
            Lab lab("sweeps");
            lab.guardAgainstCrashes(start > 0);
            const bool waits = start == 0 || start == 4;
            QCOMPARE(topicsOf(lab), waits ? 10 : 5);
            QCOMPARE(textOf(lab, "window-notice").contains("is waiting"), waits);
            QCOMPARE(copies().size(), 1);
        }
        crashWith(writeLab(folder, "B.toml", 4), 6);
        {
            Lab lab("sweeps");
            lab.guardAgainstCrashes(true);
            QCOMPARE(topicsOf(lab), 6);
            const User user({"Save", "Discard"});
            lab.trigger("recover");
            QCOMPARE(topicsIn(folder, "B.toml"), 6);
            QCOMPARE(topicsOf(lab), 5);
            QVERIFY(lab.close());
        }
        QCOMPARE(copies(), QStringList());
    }

    void severalLostWindowsAreOfferedByName() {
        const Folder folder;
        crashWith(writeLab(folder, "A.toml", 4), 5);
        crashWith(writeLab(folder, "B.toml", 4), 6);
        Lab lab("sweeps");
        lab.guardAgainstCrashes(false);
        QTimer::singleShot(0, &lab, [] {
            auto* const dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue(dialog->comboBoxItems().filter("A.toml").value(0));
            dialog->accept();
        });
        lab.trigger("recover");
        QCOMPARE(topicsOf(lab), 5);
        lab.files().guard().release();
    }

    void savingInALessonSavesACopyAndStaysThere() {
        const Folder folder;
        Lab lab("sweeps");
        lab.files().open({writeLab(folder, "A.toml", 12)});
        lab.lesson().open(Lesson::parse(lessonText, "mine.toml"));
        lab.type("topics", "6");
        const User user({qt(toText(folder / "copy.toml"))});
        lab.trigger("save");
        QCOMPARE(topicsIn(folder, "copy.toml"), 6);
        QCOMPARE(topicsIn(folder, "A.toml"), 12);
        QCOMPARE(topicsOf(lab), 6);
    }

    void aWindowThatEndsUnaskedInALessonLeavesTheUsersWork() {
        {
            Lab lab("sweeps");
            lab.guardAgainstCrashes(true);
            lab.type("topics", "5");
            lab.lesson().open(Lesson::parse(lessonText, "mine.toml"));
        }
        Lab lab("sweeps");
        lab.guardAgainstCrashes(true);
        QVERIFY(lab.lesson().isOpen());
        lab.lesson().close();
        QCOMPARE(topicsOf(lab), 5);
    }

    void aCopyOfTheFirstVersionComesBackAndAnUnreadableOneStays() {
        QVERIFY(recoveryFolder().mkpath("."));
        const Path kept = toPath(recoveryFolder().path().toStdString());
        writeFile(kept / "old.toml", labText(7));
        writeFile(kept / "newer.toml", "format = 1\npage = 'a-page-to-come'\n");
        {
            Lab lab("sweeps");
            lab.guardAgainstCrashes(true);
            QCOMPARE(topicsOf(lab), 7);
            const User user({"Discard"});
            QVERIFY(lab.close());
            QCOMPARE(user.heard(), "Save your changes in a lab file?");
        }
        QCOMPARE(copies(), QStringList{"newer.toml"});
    }

    void exportAllNamesAFileThatTheUserHasEdited() {
        const Folder folder;
        Lab lab("theorem", "trials=20");
        const User user({"Cancel", "Yes"});
        QVERIFY(lab.files().exportAll(qt(toText(folder.path()))).result());
        const std::string exported = folder.read("theorem/bound.csv");
        folder.write("theorem/bound.csv", "mine");
        QVERIFY(!lab.files().exportAll(qt(toText(folder.path()))).result());
        ICL_CONTAINS(user.heard(), "bound.csv");
        QCOMPARE(folder.read("theorem/bound.csv"), "mine");
        QVERIFY(lab.files().exportAll(qt(toText(folder.path()))).result());
        QCOMPARE(folder.read("theorem/bound.csv"), exported);
    }

    void aFigureFindsItsInputsOrAsksForThem() {
        const Folder data;
        const Folder paper;
        const QString figure = qt(toText(paper / "embed/points.svg"));
        {
            Lab lab("concepts",
                    "projection=pca vectors=" + toText(data.write("old/v.csv", "0,0\n0,2\n9,7\n")) +
                        " labels=" + toText(data.write("old/l.txt", "x\nx\ny\n")));
            QVERIFY(lab.files().exportAll(qt(toText(paper.path()))).result());
        }
        Lab lab("sweeps");
        const User user({"", qt(toText(data / "new/v.csv"))});
        lab.files().open({figure});
        QTRY_VERIFY_WITH_TIMEOUT(shown(lab, "points") == 3, patience);
        QCOMPARE(user.heard(), "");

        std::filesystem::rename(data / "old", data / "new");
        data.write("new/l.txt", "x\ny\ny\n");
        lab.files().open({figure});
        QTRY_VERIFY_WITH_TIMEOUT(lab.session().firstIn(State::Failed), patience);
        lab.files().open({figure});
        QCOMPARE(user.heard(), "Where is “v.csv”?\nWhere is “v.csv”?");
        QVERIFY(lab.settle());
        QCOMPARE(lab.series("embed-points", "y").x.size(), 2U);
        ICL_CONTAINS(textOf(lab, "window-notice"), "l.txt” has changed");
    }

    void editedVectorsAndLabelsReload() {
        const Folder folder;
        const Path vectors = folder.write("v.csv", "0,0\n0,1\n9,9\n");
        Lab lab("concepts", "projection=pca vectors=" + toText(vectors));
        QTRY_VERIFY_WITH_TIMEOUT(shown(lab, "points") == 3, patience);
        std::ofstream(vectors, std::ios::app) << "9,8\n";
        QTRY_VERIFY_WITH_TIMEOUT(shown(lab, "points") == 4, patience);
        std::filesystem::remove(vectors);
        QTRY_VERIFY_WITH_TIMEOUT(lab.session().firstIn(State::Failed), patience);
        folder.write("v.csv", "0,0\n0,1\n9,9\n9,8\n5,5\n");
        QTRY_VERIFY_WITH_TIMEOUT(shown(lab, "points") == 5, patience);

        // An editor's save puts a new file in the old one's place, here behind another page.
        const Path labels = folder.write("l.txt", "a\na\nb\nb\nb\n");
        lab.session().document().set("labels", toText(labels));
        QVERIFY(lab.settle());
        const LiveRun& run = lab.session().run(experiment("embed"));
        const Count started = run.started();
        lab.session().setPage("sweeps");
        folder.write("l.txt", "a\na\nc\nc\nc\n");
        QTRY_VERIFY_WITH_TIMEOUT(!run.isDoneWith(lab.settings()), patience);
        QCOMPARE(run.started(), started);
        lab.session().setPage("concepts");
        QVERIFY(lab.settle());
        QCOMPARE(lab.series("embed-points", "c").x.size(), 3U);

        folder.write("l.txt", "a\na\nc\nc\nc\n"); // The same contents change nothing.
        QTest::qWait(1000);
        QCOMPARE(run.started(), started + 1);
    }

    void anEditedTaskOrModelReloadsAndTheControlsSayWhatWasUsed() {
        const Folder folder;
        std::filesystem::copy(tinyModel, folder / "model");
        Lab lab("gpt2-icl", "draws=1 k=1 model=" + toText(folder / "model") + " dataset=" +
                                toText(folder.write("task/train.csv", taskOf(4)).parent_path()));
        folder.write("task/test.csv", "text,label\na,even\nb,odd\n");
        QTRY_VERIFY_WITH_TIMEOUT(shown(lab, "test_rows") == 2, patience);
        folder.write("task/test.csv", "text,label\na,even\nb,odd\nc,odd\n");
        QTRY_VERIFY_WITH_TIMEOUT(shown(lab, "test_rows") == 3, patience);
        ICL_CONTAINS(lab.control<QLabel>("test_examples", "used").text(),
                     "This run could use only 3.");
        QVERIFY(lab.find<QWidget>("demonstrations").findChild<QLabel*>("used") == nullptr);
        folder.write("model/model.safetensors", "damaged");
        QTRY_VERIFY_WITH_TIMEOUT(lab.session().firstIn(State::Failed), patience);
    }

    void aLongJobIsMarkedAndNotRestarted() {
        const Folder folder;
        const Path task = folder.write("task.csv", taskOf(40));
        Lab lab("gpt2-concepts", tiny + "gpt2_steps=1e5 dataset=" + toText(task));
        const LiveRun& job = lab.session().run(experiment("gpt2-concepts"));
        QVERIFY(lab.settle());
        lab.find<QPushButton>("job-button").click();
        QTRY_VERIFY_WITH_TIMEOUT(job.isCurrent("tokens"), patience);
        const Count started = job.started();
        folder.write("task.csv", taskOf(42));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(lab, "job-text").contains("out of date"), patience);
        QVERIFY(!job.isCurrent("tokens"));
        folder.write("task.csv", taskOf(40));
        QTRY_VERIFY_WITH_TIMEOUT(job.isCurrent("tokens"), patience);
        folder.write("task.csv", taskOf(42));
        QTRY_VERIFY_WITH_TIMEOUT(job.isBehind(), patience);
        QVERIFY(job.isJob() && job.started() == started);
        lab.session().cancel();
        QVERIFY(lab.settle());
        QCOMPARE(job.state(), State::Waiting);
        ICL_CONTAINS(textOf(lab, "status"), "Out of date");
    }

    void aKeptFigureDoesNotPutItsSweepsOldPlanBack() {
        const Folder folder;
        const auto sweep = [&](const char* seeds) {
            return QProcess::execute(ICL_PROGRAM,
                                     {"sweep", "theorem", "trials=20", "--vary", "n=0,1", "--seeds",
                                      seeds, "--out", qt(toText(folder.path()))});
        };
        QCOMPARE(sweep("1"), 0);
        std::filesystem::copy(folder / "lines.svg", folder / "kept.svg");
        QCOMPARE(sweep("2"), 0);
        const std::string table = folder.read("sweep.csv");
        Lab lab("sweeps");
        for (const char* name : {"kept.svg", "lines.svg"}) {
            lab.files().open({qt(toText(folder / name))});
            QVERIFY(lab.settle());
            QCOMPARE(folder.read("sweep.csv"), table);
        }
        QCOMPARE(lab.session().sweep()->report()->table.rows.size(), 4U);
    }

    void aFinishedSweepIsMarked() {
        const Folder folder;
        Lab lab("sweeps",
                "projection=pca vectors=" + toText(folder.write("v.csv", "0,0\n0,1\n9,9\n")));
        lab.session().document().change("plan", [](LabFile& state) {
            state.sweep = SweepPlan{"embed", {Variation::parse("perplexity=2,3")}};
        });
        lab.session().startSweep(folder / "sweep");
        QVERIFY(lab.settle());
        QTest::qWait(700);
        QVERIFY(!textOf(lab, "status").contains("Out of date"));
        folder.write("v.csv", "0,0\n0,1\n9,8\n");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(lab, "status").contains("Out of date"), patience);
    }
};

QTEST_MAIN(LostWorkTest)

} // namespace lost_work_test

#include "lost_work_test.moc"
