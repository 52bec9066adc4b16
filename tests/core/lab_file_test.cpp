#include "core/base/file_hash.h"
#include "core/lab/store/lab_file.h"
#include "core/lab/store/writers.h"
#include "core/lessons/lesson.h"
#include "tests/support/checks.h"

#include <fstream>

namespace lab_file_test {

using namespace icl;
using namespace icl::test;

class LabFileTest : public QObject {
    Q_OBJECT

    Folder folder_;

    LabFile load(const std::string& bytes) {
        return LabFile::load(folder_.write("lab.toml", bytes));
    }

private slots:
    void theReleasedFormatOpensWhole() {
        const Path folder = std::filesystem::canonical(ICL_SOURCE_DIR "/tests/data/format-1");
        LabFile lab = LabFile::load(folder / "lab.toml");
        lab.isFormat1 = false;
        QCOMPARE(std::exchange(lab.otherVersion, ""), "0.1.0");
        Settings expected =
            settings("T=12 Q=0.8 a=1,2,4 predictor=closed-form seed=9223372036854775807 "
                     "scoring=mean longest_example=254");
        expected.set("vectors", toText(folder / "points.tsv"));
        QCOMPARE(lab.settings, expected);
        QCOMPARE(lab.experiment, "shift");
        QCOMPARE(lab.page, "sweeps");
        QCOMPARE(
            lab.sweep,
            (SweepPlan{"shift", {Variation::parse("classes=2:10:3")}, 2, {"class_accuracy_icl"}}));
        ExportOptions options{6.75, 3, 9, 600, false, true};
        FigureEdits& edits = options.figures["shift-topics"];
        edits.x = {"Thème $t^*$", 1, 9};
        edits.y.log = true;
        edits.series["context"].colour = 0xAA0033;
        QCOMPARE(lab.exportOptions, options);
        QCOMPARE(lab.hashes.size(), 1U);
        QVERIFY(lab.cautions().empty());
        QCOMPARE(LabFile::parse(lab.toToml(folder_.path()), folder_ / "copy.toml"), lab);
    }

    void format2OpensWhole() {
        const Path folder = std::filesystem::canonical(ICL_SOURCE_DIR "/tests/data/format-2");
        const LabFile lab = LabFile::load(folder / "sweep/sweep.toml");
        QCOMPARE(lab.settings.text("vectors"), toText(folder / "points.csv"));
        QCOMPARE(lab.settings.text("scoring"), "auto");
        QCOMPARE(lab.hashes.at(toText(folder / "points.csv")), sha256OfFile(folder / "points.csv"));
        QCOMPARE(LabFile::load(folder / "sweep/lines.svg"), lab);
    }

    void anOldFileOrLessonStillScoresByTheMean() {
        QCOMPARE(load("format = 1").settings, settings("scoring=mean longest_example=254"));
        QCOMPARE(load("format = 1\n[parameters]\nscoring = 'sum'").settings.text("scoring"), "sum");
        const std::string rest = "\ntitle = 'T'\n[[step]]\npage = 'gpt2-icl'\ntext = 'Look.'";
        QCOMPARE(Lesson::parse("format = 1" + rest, "old").steps[0].start.text("scoring"), "mean");
        QCOMPARE(Lesson::parse("format = 2" + rest, "new").steps[0].start.text("scoring"), "auto");
    }

    void anOldFilesModelHasNotChangedBecauseMoreOfItsFilesCount() {
        const Folder folder;
        std::filesystem::create_directories(folder / "gpt2");
        std::filesystem::copy(tinyModel, folder / "gpt2/tiny");
        folder.write("gpt2/tiny/tokenizer_config.json", "{}");
        const Path file = folder.write(
            "old/gpt2.toml", readFile(ICL_SOURCE_DIR "/tests/data/format-1/gpt2.toml", 9999));
        QVERIFY(!qt(LabFile::load(file).cautions()).contains("has changed"));
        folder.write("gpt2/tiny/merges.txt", "");
        ICL_CONTAINS(LabFile::load(file).cautions(), "tiny” has changed");
    }

    void anOldFilesTasksHaveNotChangedEither() {
        const Folder folder;
        const std::string rows = "text,label\nup,a\ndown,b\n";
        for (const char* name : {"tasks/one/train.csv", "tasks/one/test.csv", "tasks/two.csv"})
            folder.write(name, rows);
        folder.write("tasks/one/val.csv", rows); // Format 1 did not read it.
        const std::string line = " " + sha256(rows) + "\n";
        const Path file = folder.write(
            "old.toml",
            "format = 1\n[parameters]\ndataset = 'tasks/one'\ndatasets = "
            "'./tasks'\n[sha256]\n'tasks/one' = '" +
                sha256("test.csv" + line + "train.csv" + line) + "'\n'./tasks' = '" +
                sha256("one/test.csv" + line + "one/train.csv" + line + "two.csv" + line) + "'");
        QCOMPARE(LabFile::load(file).hashes.size(), 2U);
        QCOMPARE(qt(LabFile::load(file).cautions()), "");
        folder.write("tasks/one/test.csv", rows + "left,a\n");
        QCOMPARE(LabFile::load(file).cautions().size(), 2U);
    }

    void aFileThatKeepsItsSizeAndTimeStillShowsItsChange() {
        const Path file = folder_.write("weights", std::string(std::size_t{9} << 20U, 'a'));
        QTest::qSleep(2100); // Only then is a hash remembered.
        const auto written = std::filesystem::last_write_time(file);
        QCOMPARE(contentHash(file), sha256OfFile(file));
        std::fstream(file, std::ios::in | std::ios::out).seekp(5000000).put('b');
        std::filesystem::last_write_time(file, written);
        QTest::qSleep(2100);
        QCOMPARE(contentHash(file), sha256OfFile(file));
    }

    void anyTextSurvivesSavingAndEmbedding() {
        LabFile lab;
        lab.settings.set("label_column", "</icl:lab> &amp; \"'\\ \t\n 主题 😀");
        const std::string carrier = "%PDF" + embeddedLabFile(lab.toToml({}));
        QCOMPARE(LabFile::load(folder_.write("figure.pdf", carrier)), lab);
        ICL_CONTAINS(refusal([&] { load("%PDF-1.4"); }), "carries no parameters");
    }

    void aFileAsPeopleSaveItReadsLikeTheCleanOne() {
        const LabFile clean = load("format = 2\n[parameters]\ntopics = 5\ncoherence = 1.0\n");
        QCOMPARE(clean.settings, settings("T=5 Q=1"));
        QCOMPARE(load("\xEF\xBB\xBF"
                      "format = 2\r\n\r\n[parameters] # café\r\nT = 5.0\r\nQ = 1"),
                 clean);
        QCOMPARE(load(utf16("format = 2\r\n[parameters]\r\ntopics = \"5\"\r\ncoherence = 1\r\n")),
                 clean);
        QCOMPARE(load("format = 2\rparameters = { T = 5, Q = 1e0 }\r"), clean);
        ICL_CONTAINS(refusal([&] { load("format = 2\n# caf\xE9\n"); }),
                     "line 2 that is not in the encoding utf-8");
    }

    void aBadFileNamesTheLineAndTheFix() {
        const std::vector<std::pair<std::string, QString>> cases{
            {"format = 7\nfuture = true",
             "has format 7, and this version of the lab reads up to format 2"},
            {"", "format = 2"},
            {"format = 1\n[parameters]\nT = 1", "Line 3 of “lab.toml”: topics (T) must be"},
            {"format = 1\n[parameters]\nQ = 0,5", "Line 3"},
            {"format = 1\n[parameters]\nQ = true", "not “true”"},
            {"format = 1\n[parameters]\nT = 3\ntopics = 4", "set twice"},
            {"format = 1\ntopics = 3", "under [parameters]"},
            {"format = 1\n[exprt]", "Did you mean “export”?"},
            {"format = 1\n[export]\nwidth = \"wide\"", "3.25in"},
            {join(Keys(100000, "a"), ".") + " = 1", "nests too deeply"}};
        for (const auto& one : cases)
            ICL_CONTAINS(refusal([&] { load(one.first); }), one.second);
    }

    void aPathThatCannotBeFollowedIsSaved() {
        LabFile lab;
        lab.settings.set("vectors", toText(folder_ / std::string(300, 'a')));
        lab.recordInputs();
        QCOMPARE(load(lab.toToml(folder_.path())).settings, lab.settings);
    }

    void theLongestListOfWeightsIsSaved() {
        LabFile lab;
        lab.settings.set("weights", std::vector<double>(10001, 1.0 / 3));
        QCOMPARE(load(lab.toToml({})), lab);
    }

    void inputsMoveWithTheFileAndChangesAreNoticed() {
        LabFile lab;
        lab.settings.set("vectors", toText(folder_.write("old/data/v.tsv", "1\t2\n")));
        lab.recordInputs();
        folder_.write("old/lab.toml", lab.toToml(folder_ / "old"));
        std::filesystem::rename(folder_ / "old", folder_ / "new");
        const LabFile moved = LabFile::load(folder_ / "new/lab.toml");
        QCOMPARE(moved.settings.text("vectors"), toText(folder_ / "new/data/v.tsv"));
        QVERIFY(moved.cautions().empty());
        folder_.write("new/data/v.tsv", "1\t3\n");
        ICL_CONTAINS(moved.cautions(), "has changed");
        QCOMPARE(sha256("abc").substr(0, 16), "ba7816bf8f01cfea");
    }

    void theCommandHoldsWhatDiffersFromTheDefaults() {
        QCOMPARE(labFileFor(experiment("shift"), settings("T=20 K=10 a=1,2,4 H=3"), {}).command(),
                 "icl-lab run shift topics=20 weights=1,2,4");
        QCOMPARE(shellQuoted("it's $HOME"), isWindows ? "'it''s $HOME'" : "'it'\\''s $HOME'");
    }

    void aFileRecordsTheDefaultsOfItsOwnExperiment() {
        for (const Experiment& each : experiments()) {
            const LabFile back =
                LabFile::parse(labFileFor(each, {}, {}).toPublicToml(), "lab.toml");
            QCOMPARE(back.settings.forExperiment(each.name).fingerprint(each.parameters),
                     Settings().forExperiment(each.name).fingerprint(each.parameters));
        }
        const Sweep sweep(experiment("induction"), {},
                          {"induction", {Variation::parse("chains=2,4")}, 1});
        QCOMPARE(labFileFor(sweep, {}).settings.chosen().at("layers"), Value(Count{2}));
        QCOMPARE(labFileFor(experiment("induction"), settings("layers=1"), {}).command(),
                 "icl-lab run induction layers=1");
    }

    void anotherVersionIsPointedOut() {
        ICL_CONTAINS(load("format = 1\nversion = \"0.0.1\"").cautions(), "saved by version 0.0.1");
    }

    void theFirstOfTwoWritersWins() {
        FileBatch late;
        late.add(folder_ / "claimed", "late");
        folder_.write("claimed", "early");
        late.commitIfAbsent();
        QCOMPARE(folder_.read("claimed"), "early");
    }

    void aFailedBatchHarmsNoEarlierFile() {
        const Folder folder;
        folder.write("a", "old");
        const std::string message = refusal<Failure>([&] {
            FileBatch batch;
            batch.add(folder / "a", "new");
            batch.add(folder / "missing/b", "new");
            batch.commit();
        });
        ICL_CONTAINS(message, "folder does not exist");
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

        std::filesystem::permissions(folder / "a", std::filesystem::perms::owner_read);
        ICL_CONTAINS(refusal<Failure>([&] { folder.write("a", "new"); }), "read-only");
    }

    void aLabelIsNoFormulaInASpreadsheet() {
        QCOMPARE(csvText("=1+1"), "'=1+1");
        QCOMPARE(csvText("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
        QCOMPARE(csvText("<b>&=1+1"), "<b>&=1+1");
        QCOMPARE(csvText("-1.5"), "-1.5");
    }
};

QTEST_GUILESS_MAIN(LabFileTest)

} // namespace lab_file_test

#include "lab_file_test.moc"
