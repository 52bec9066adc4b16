#include "core/lab/store/output_folder.h"
#include "tests/support/program.h"

#include <QDirIterator>

#include <list>

namespace outputs_test {

using namespace icl;
using namespace icl::test;

namespace {

const std::string points = "x,y,kind\n0,0,a\n0,1,a\n5,5,b\n6,5,b\n";
const QString shift = "run shift predictor=closed-form trials=50 ";
const QString sweep = "sweep theorem trials=50 --vary n=0,1 ";

/// Returns every file and folder below `name`, but for the lab's own lists.
QStringList filesIn(const Folder& folder, const std::string& name) {
    const QDir root(qt(toText(folder / name)));
    QStringList found;
    for (QDirIterator entry(root.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         entry.hasNext();)
        found << root.relativeFilePath(entry.next());
    found.removeIf([](const QString& file) { return file.startsWith(".icl-lab-"); });
    found.sort();
    return found;
}

/// Returns the message with which a command is refused, before it has printed any result.
QString refused(const Folder& folder, const QString& line, const QStringList& variables = {}) {
    Program program(folder, line, variables);
    return program.status() == 2 && program.out.isEmpty() ? program.error : "accepted";
}

QString errorsOf(const Folder& folder, const QString& line) {
    Program program(folder, line);
    program.status();
    return program.error;
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void anInputIsNeverReplaced() {
        const Folder folder;
        folder.write("points.csv", points);
        std::filesystem::create_directory_symlink(folder.path(), folder / "link");
        for (const QString out : {".", "link", ". --overwrite"})
            ICL_CONTAINS(refused(folder, "run embed vectors=points.csv --out " + out),
                         "its inputs");
        QCOMPARE(folder.read("points.csv"), points);

        std::filesystem::copy(tinyModel, folder / "model");
        ICL_CONTAINS(refused(folder, "run gpt2-concepts model=model --overwrite --out ."),
                     "its inputs");
        QCOMPARE(sha256OfFile(folder / "model/model.safetensors"),
                 sha256OfFile(tinyModel / "model.safetensors"));

        output(folder, "run embed vectors=points.csv --out map --format npy");
        ICL_CONTAINS(
            refused(folder, "run embed vectors=map/coordinates.npy --out map --format npy"),
            "its inputs");
        ICL_CONTAINS(errorsOf(folder, "run embed vectors=map/coordinates.npy --out map"),
                     "are in use: coordinates.npy");
        QVERIFY(filesIn(folder, "map").contains("coordinates.npy"));
    }

    void theUsersFilesAndEditsAreReplacedOnlyOnRequest() {
        const Folder folder;
        folder.write("out/topics.csv", "mine");
        ICL_CONTAINS(refused(folder, shift + "--out out"), "kind of run: topics.csv.");
        QCOMPARE(filesIn(folder, "out"), QStringList{"topics.csv"});
        output(folder, shift + "--out out --overwrite");
        output(folder, shift + "T=3 --out out");
        output(folder, "run --config out/lab.toml T=4 --out out");

        const std::string edited = folder.read("out/lab.toml") + "# my note\n";
        folder.write("out/lab.toml", edited);
        ICL_CONTAINS(refused(folder, shift + "--out out"), "kind of run: lab.toml.");
        QCOMPARE(folder.read("out/lab.toml"), edited);

        for (const std::string name : {"sweep.csv", "lines.svg"}) {
            folder.write(join({name, name}, "/"), "mine");
            ICL_CONTAINS(refused(folder, sweep + "--out " + qt(name)), qt("kind of run: " + name));
            QCOMPARE(filesIn(folder, name), QStringList{qt(name)});
        }
    }

    void nothingStaleStays() {
        const Folder folder;
        output(folder, "run theorem trials=50 --out fresh");
        output(folder, shift + "--out out --format pdf,npy");
        folder.write("out/classes.pdf", "annotated");
        folder.write("out/notes.txt", "mine");
        folder.write("out/.icl-123456.part", "left by a kill");
        ICL_CONTAINS(errorsOf(folder, "run theorem trials=50 --out out"), "in use: classes.pdf.");
        QStringList expected = filesIn(folder, "fresh") + QStringList{"classes.pdf", "notes.txt"};
        expected.sort();
        QCOMPARE(filesIn(folder, "out"), expected);
    }

    void aMixThatIsNoLongerAskedForGoes() {
        const Folder folder;
        const QString transfer = "run gpt2-transfer " + qt(tiny) + "--format csv --out out mixes=";
        output(folder, transfer + "1Sim");
        output(folder, transfer + "1Diff");
        QVERIFY(filesIn(folder, "out").contains("models/1Diff/model.safetensors"));
        QVERIFY(filesIn(folder, "out").filter("1Sim").isEmpty());
        folder.write("out/models/1Sim/model.safetensors", "mine");
        ICL_CONTAINS(refused(folder, transfer + "1Sim"), "models/1Sim/model.safetensors");
        ICL_CONTAINS(refused(folder, shift + "--out out"), "trained in “out”: models/1Diff/");
        output(folder, shift + "--out out --overwrite");
        QVERIFY(filesIn(folder, "out").filter("1Diff").isEmpty());
    }

    void everyFileOfAResultIsKnownBeforeTheWork() {
        Settings small = settings(tiny + "mixes=1sim");
        small.set("vectors", toText(Path(ICL_SOURCE_DIR) / "tests/data/format-2/points.csv"));
        Count files = 0;
        for (const Experiment& each : experiments()) {
            Settings chosen = small;
            if (each.input.empty())
                chosen.unset("vectors");
            const Result result = run(each.name, chosen, Detail::Full);
            const Keys known = each.outputs != nullptr ? each.outputs(chosen) : Keys();
            Keys written;
            for (const NamedArray& array : result.arrays)
                written.push_back(array.name + ".npy");
            for (const NamedFile& file : result.files)
                written.push_back(file.name.substr(0, file.name.find('/') == std::string::npos
                                                          ? file.name.size()
                                                          : file.name.rfind('/') + 1));
            for (const std::string& name : written)
                QVERIFY2(contains(known, name), (each.name + ": " + name).c_str());
            for (const Figure& figure : result.figures)
                QVERIFY2(contains(each.figures, figure.id), figure.id.c_str());
            files += std::ssize(written);
        }
        QVERIFY(files > 15);
    }

    void aSweepDrawsEachFieldAndKeepsNoOldFigure() {
        const Folder folder;
        output(folder, sweep + "--plot c1 --plot agreement --format csv --format pdf --out out");
        const auto figures = [&] { return filesIn(folder, "out").filter("lines"); };
        QCOMPARE(figures(),
                 (QStringList{"lines-agreement.csv", "lines-agreement.pdf", "lines-c1.csv",
                              "lines-c1.pdf", "lines.csv", "lines.pdf"}));
        const auto rows = [&](const char* name) { return qt(folder.read(name)).count('\n') - 1; };
        QCOMPARE(rows("out/lines.csv"), rows("out/lines-c1.csv") + rows("out/lines-agreement.csv"));
        QVERIFY(folder.read("out/lines-c1.csv") != folder.read("out/lines-agreement.csv"));
        output(folder, sweep + "--format svg --out out");
        QCOMPARE(figures(), QStringList{"lines.svg"});
        output(folder, sweep + "--seeds 2 --shard 0/4 --out out");
        QVERIFY(figures().isEmpty() && !filesIn(folder, "out").contains("sweep.csv"));
    }

    void shardsThatStartTogetherGrowOneSweep() {
        const Folder folder;
        for (int seeds = 1; seeds <= 3; ++seeds) {
            const QString grown = sweep + QString("--seeds %1 --out out ").arg(seeds);
            std::list<Program> shards;
            for (int shard = 0; shard < 6; ++shard)
                shards.emplace_back(folder, grown + QString("--shard %1/6").arg(shard));
            for (Program& shard : shards) {
                const int status = shard.status();
                QVERIFY2(status == 0, qPrintable(shard.error));
            }
            output(folder, grown);
            QCOMPARE(qt(folder.read("out/sweep.csv")).count('\n'), 1 + 2 * seeds);
        }
    }

    void aFigureNeverReopensOnItsOwnTable() {
        const Folder folder;
        folder.write("data/points.csv", points);
        output(folder, "run embed projection=pca vectors=data/points.csv --out out");
        folder.write("data/points.csv", points + "9,9,b\n");
        ICL_CONTAINS(QString(output(folder, "run --json --config out/points.svg")),
                     "\"points\": 5");
        std::filesystem::remove_all(folder / "data");
        for (const QString file : {"points.svg", "lab.toml"})
            ICL_CONTAINS(refused(folder, "run --config out/" + file),
                         "“points.csv”, which cannot be found");
    }

    void nothingIsWrittenThroughALink() {
        const Folder folder;
        const QString run = "run theorem trials=20 --format csv --out out";
        output(folder, run);
        const std::string kept = folder.read("out/bound.csv");
        std::filesystem::rename(folder / "out/bound.csv", folder / "paper.csv");
        std::filesystem::create_symlink("../paper.csv", folder / "out/bound.csv");
        ICL_CONTAINS(refused(folder, run + " T=30"), "bound.csv");
        output(folder, run + " T=30 --overwrite");
        QCOMPARE(folder.read("paper.csv"), kept);
        QVERIFY(folder.read("out/bound.csv") != kept);
    }

    void aSweepNamesWhatItsRunsCouldUse() {
        const Folder folder;
        folder.write("points.csv", points);
        output(folder, "sweep embed vectors=points.csv --vary perplexity=1,30 --out out");
        ICL_CONTAINS(folder.read("out/lines.svg"), "(1 used)");
    }

    void aListReachesNothingOutsideItsFolder() {
        const Folder folder;
        folder.write("thesis", "words");
        folder.write("out/.icl-lab-run", sha256("words") + "  ../thesis\n" + sha256("words") +
                                             "  " + toText(folder / "thesis") + "\n");
        OutputFolder out(folder / "out", {});
        out.add("a", "b");
        out.commit();
        QCOMPARE(folder.read("thesis"), "words");
    }

    void aFileThatAppearsDuringTheWorkIsNotReplaced() {
        const Folder folder;
        OutputFolder out(folder.path(), {});
        out.check({"a"});
        out.add("a", "the lab's");
        folder.write("a", "mine");
        FileBatch::removeAbandoned(folder.path());
        QCOMPARE(filesIn(folder, "").size(), 2); // A live process keeps what it has staged.
        QVERIFY_THROWS_EXCEPTION(ForeignFiles, out.commit());
        QCOMPARE(folder.read("a"), "mine");
    }

    void aFigureNamesNoFolderAndStillFindsItsInput() {
        const Folder folder;
        const Path input = folder.write("ada/clients/x.csv", points);
        const QByteArray first =
            output(folder, "run embed projection=pca --json --out paper/figures "
                           "--format svg,pdf,png,csv vectors=" +
                               qt(toText(input)));
        for (const QString& name : filesIn(folder, "paper/figures")) {
            const QString bytes =
                QString::fromLatin1(folder.read("paper/figures/" + name.toStdString()));
            QCOMPARE(bytes.contains("clients"), name == "lab.toml");
            if (name.startsWith("points.") && !name.endsWith("csv"))
                QVERIFY(bytes.contains("\"x.csv\" = \"" + qt(sha256(points))));
        }
        ICL_CONTAINS(QString(first), qt("\"x.csv\": \"" + sha256(points)));

        const QStringList elsewhere{"ICL_LAB_CACHE=" + qt(toText(folder / "another computer"))};
        const auto forget = [&] { std::filesystem::remove_all(folder / "another computer"); };
        QCOMPARE(output(folder, "run --json --config paper/figures/points.png", elsewhere), first);
        forget();
        folder.write("sent/points.pdf", folder.read("paper/figures/points.pdf"));
        QCOMPARE(output(folder, "run --json --config sent/points.pdf"), first);
        ICL_CONTAINS(refused(folder, "run --config sent/points.pdf", elsewhere),
                     "“x.csv”, which cannot be found");
        folder.write("sent/x.csv", points);
        QCOMPARE(output(folder, "run --json --config sent/points.pdf", elsewhere), first);
    }

    void aSweepShowsEachNoticeOnceAndKeepsIt() {
        const Folder folder;
        folder.write("empty.csv", "text,label\n,a\n,b\n,a\n,b\n");
        const QString line =
            "sweep gpt2-icl dataset=empty.csv k=0 --vary seed=0,1 --format csv --out out";
        for (int round = 0; round < 2; ++round)
            QCOMPARE(errorsOf(folder, line).count("Every text in"), 1);
        ICL_CONTAINS(folder.read("out/notices.txt"), "Every text in");
    }

    void anEditWithNothingToActOnIsRefused() {
        const Folder folder;
        const auto errorsWith = [&](const std::string& edits) {
            folder.write("lab.toml", "format = 2\nexperiment = 'shift'\n[parameters]\ntrials = 50\n"
                                     "predictor = 'closed-form'\n[export.figures." +
                                         edits);
            Program program(folder, "run --config lab.toml --format csv --out out");
            return program.status() == 2 ? program.error : "accepted";
        };
        ICL_CONTAINS(errorsWith("theorem-bond]"), "theorem-bound");
        ICL_CONTAINS(errorsWith("shift-topics]\ncolours.nonsense = '#000000'"), "context");
        QVERIFY(!std::filesystem::exists(folder / "out"));
        QCOMPARE(errorsWith("shift-topics]\ncolours.context = '#000000'"), "accepted");
    }
};

QTEST_GUILESS_MAIN(OutputsTest)

} // namespace outputs_test

#include "outputs_test.moc"
