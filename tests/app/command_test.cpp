#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <csignal>

namespace command_test {

using namespace icl;
using namespace icl::test;

namespace {

QJsonObject json(const Folder& folder, const QString& line) {
    return QJsonDocument::fromJson(output(folder, line + " --json")).object();
}

const QString sweep =
    "sweep shift predictor=closed-form trials=500 --vary n=0:3:4 T=4,5 --seeds 2 ";

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void theOutputIsTheSameBytesOnOneAndFourThreads() {
        const Folder folder;
        std::string points;
        for (int point = 0; point < 1100; ++point)
            points += std::to_string(std::sin(point)) + "\t" + std::to_string(point % 7) + "\n";
        folder.write("v.tsv", points);
        for (const QString line :
             {"training", "shift", "theorem", "concepts", "embed vectors=v.tsv"})
            QCOMPARE(output(folder, "run " + line + " --json --threads 1"),
                     output(folder, "run " + line + " --json --threads 4"));
    }

    void jsonHoldsWhatWasReadAndFound() {
        const Folder folder;
        const QJsonObject result = json(folder, "run theorem H=1 similarity=0.3");
        QCOMPARE(result.keys(), (QStringList{"experiment", "parameters", "summary", "version"}));
        QCOMPARE(result["parameters"]["target"].toInt(), 2);
        QVERIFY(result["parameters"]["classes"].isUndefined());
        QVERIFY(result["summary"]["min_pretraining_samples"].isNull());
        QCOMPARE(result["summary"]["agreement_interval"].toArray().size(), 2);
        QCOMPARE(json(folder, "list")["experiments"].toArray().size(), std::ssize(experiments()));
        QCOMPARE(json(folder, "describe theorem")["parameters"].toArray().size(),
                 result["parameters"].toObject().size());
    }

    void badInputExitsWithTwoAndSaysWhy() {
        const Folder folder;
        const std::vector<std::pair<QString, QString>> cases{
            {"run shft", "Did you mean “shift”?"},
            {"rn shift", "Did you mean “run”?"},
            {"run", "Name an experiment"},
            {"run shift T=1", "from 2 to 200"},
            {"run shift --jsno", "Did you mean “--json”?"},
            {"run shift --seed 3", "seed=VALUE"},
            {"run shift --threads 0", "--threads must be"},
            {"run shift --out o --format jpg", "Did you mean"},
            {"run shift --out o --width 0", "--width must be"},
            {"run shift --config gone.toml", "no such file"},
            {"run embed", "vectors=FILE"},
            {"--page nowhere --screenshot s.png", "There is no page"},
            {"--lang xx --screenshot s.png", "no translation"},
            {"T=3 target=7 --screenshot s.png", "With topics (T) = 3"},
            {"sweep shift --vary n=1,2", "--out DIR"},
            {"sweep shift n=5 --vary a=[1,2],[1,3] --out o", "Leave out one"},
            {sweep + "--out o --shard 2/2", "I from 0 to N−1"}};
        for (const auto& [line, message] : cases) {
            Program program(folder, line);
            QCOMPARE(program.status(), 2);
            ICL_CONTAINS(program.error, message);
            QVERIFY(program.out.isEmpty());
        }
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void aRunIsRemadeFromItsLabFileOrItsFigure() {
        const Folder folder;
        const QByteArray first = output(folder, "run shift T=4 a=1,2,5 seed=3 trials=500 --json "
                                                "--out a --format svg,pdf,png,csv --width 9cm");
        QCOMPARE(folder.read("a/result.json"), first.toStdString());
        for (const QString source : {"lab.toml", "topics.pdf", "classes.png"})
            QCOMPARE(output(folder, "run --json --config a/" + source), first);
        output(folder, "run --config a/topics.svg --out b --format svg,png,csv",
               {"QT_SCALE_FACTOR=1.25", "QT_FONT_DPI=140", "LC_ALL=de_DE.UTF-8"});
        for (const std::string name : {"topics.svg", "topics.png", "contexts.csv", "lab.toml"})
            QVERIFY2(folder.read("b/" + name) == folder.read("a/" + name), name.c_str());
        QCOMPARE(json(folder, "run --config a/lab.toml n=4")
                     .value("summary")["weights"]
                     .toArray()
                     .size(),
                 5);
    }

    void aFullDiskHarmsNoEarlierFile() {
        const Folder folder;
        output(folder, "run theorem trials=100 --out a");
        const std::string before = folder.read("a/result.json");
        Program program(folder, "run theorem trials=100 n=5 --out a", {}, "ulimit -f 8");
        QCOMPARE(program.status(), 1);
        ICL_CONTAINS(program.error, "no space left");
        QCOMPARE(folder.read("a/result.json"), before);
        QCOMPARE(QDir(qt(toText(folder / "a"))).entryList({"*.part"}, QDir::Files | QDir::Hidden),
                 QStringList());
    }

    void aSignalEndsARunWithTheShellsStatus() {
        for (const auto& [signal, status] : {std::pair(SIGINT, 130), std::pair(SIGTERM, 143)}) {
            const Folder folder;
            Program program(folder, "run shift trials=1e9");
            program.setReadChannel(QProcess::StandardError);
            QVERIFY(program.waitForReadyRead(120000)); // This is its first report of progress.
            kill(static_cast<pid_t>(program.processId()), signal);
            QCOMPARE(program.status(), status);
            QVERIFY(program.out.isEmpty());
        }
    }

    void aSlurmThatDoesNotAnswerGetsNoSecondJob() {
        const Folder folder;
        const auto client = [&](const std::string& name, const std::string& script) {
            std::filesystem::permissions(folder.write("bin/" + name, "#!/bin/sh\n" + script),
                                         std::filesystem::perms::owner_all);
        };
        const auto submit = [&] {
            Program program(folder, sweep + "--out runs --slurm 2",
                            {"PATH=" + qt(toText(folder / "bin"))});
            program.status();
            return program.error;
        };
        client("sbatch", "echo 7");
        ICL_CONTAINS(submit(), "as Slurm job 7");
        client("squeue", "echo Unable to contact slurm controller >&2; exit 1");
        ICL_CONTAINS(submit(), "whether job 7 has ended");
        client("squeue", "echo slurm_load_jobs error: Invalid job id specified >&2; exit 1");
        ICL_CONTAINS(submit(), "as Slurm job 7");
    }

    void shardsGatherIntoTheSameTable() {
        const Folder folder;
        QCOMPARE(json(folder, sweep + "--out whole")["rows"].toArray().size(), 16);
        output(folder, sweep + "--out parts --shard 1/4");
        QVERIFY(!std::filesystem::exists(folder / "parts/sweep.csv"));
        Program gather(folder, sweep + "--out parts");
        QCOMPARE(gather.status(), 0);
        ICL_CONTAINS(gather.error, "Missing shards, of 4: 0,2-3");
        QCOMPARE(folder.read("parts/sweep.csv"), folder.read("whole/sweep.csv"));
        output(folder, "sweep --config whole/map.svg --out again");
        QCOMPARE(folder.read("again/sweep.csv"), folder.read("whole/sweep.csv"));
        QCOMPARE(Program(folder, sweep + "K=3 --out whole").status(), 2);
    }

    void aKilledSweepKeepsItsFinishedRuns() {
        const Folder folder;
        const QString slow = "sweep shift predictor=closed-form trials=30000 --vary n=1,2 --seeds "
                             "12 --threads 1 --out ";
        Program killed(folder, slow + "killed");
        const auto stored = [&] {
            return QDir(qt(toText(folder / "killed/runs"))).entryList({"*.json"});
        };
        QTRY_VERIFY_WITH_TIMEOUT(!stored().isEmpty(), 120000);
        killed.kill();
        killed.status();
        QVERIFY(stored().size() < 24);
        const Path first = folder / "killed/runs" / stored().at(0).toStdString();
        const auto written = std::filesystem::last_write_time(first);
        output(folder, slow + "killed");
        output(folder, slow + "whole --threads 2");
        QVERIFY(std::filesystem::last_write_time(first) == written);
        QCOMPARE(folder.read("killed/sweep.csv"), folder.read("whole/sweep.csv"));
    }

    void aScreenshotNeedsNoDisplayButAWindowDoes() {
        const Folder folder;
        output(folder, "--page theorem n=8 --lang en --screenshot page.png");
        QVERIFY(folder.read("page.png").starts_with("\x89PNG"));
        output(folder, "--page theorem n=2 --screenshot page.png");
        folder.write("mine.png", "a photograph");
        QCOMPARE(Program(folder, "--page theorem --screenshot mine.png").status(), 2);
        QCOMPARE(folder.read("mine.png"), "a photograph");
        output(folder, "--page theorem --screenshot mine.png --overwrite");
        folder.write("lab.toml", "format = 2");
        QCOMPARE(Program(folder, "lab.toml --screenshot lab.toml --overwrite").status(), 2);
        Program window(folder, "");
        QCOMPARE(window.status(), 1);
        ICL_CONTAINS(window.error, "no display");
    }

    void aTeacherCopiesALessonAndChecksIt() {
        const Folder folder;
        ICL_CONTAINS(QString(output(folder, "lesson")), "4-theorem");
        output(folder, "lesson 4 --copy mine.toml");
        QCOMPARE(Program(folder, "lesson 4 --copy mine.toml").status(), 2);
        folder.write("mine.toml", "format = 1\ntitle = 'Mine'\n[[step]]\npage = 'theorem'\ntext = "
                                  "'Look.'\nset = {trials = 9}\nclaims = ['c1 < 0', 'c2 > 0']\n");
        Program check(folder, "lesson mine.toml");
        QCOMPARE(check.status(), 1);
        QCOMPARE(check.out, "Step 1 holds: c1 < 0\nStep 1 FAILS: c2 > 0\n");
        output(folder, "mine.toml --theme dark --present --screenshot lesson.png");
    }

    void aPrintedLessonReplacesNothingUnasked() {
        const Folder folder;
        const std::string lesson = "format = 3\ntitle = 'Mine'\n[[step]]\npage = 'corpus'\n"
                                   "text = 'Look.'\nquestion = 'Why?'\n";
        folder.write("mine.pdf", lesson);
        output(folder, "lesson mine.pdf --handout a.pdf --answer-key b.pdf --paper letter");
        QVERIFY(readFile(folder / "b.pdf", 1U << 24U).starts_with("%PDF"));
        for (const char* options :
             {"--handout a.pdf", "--handout mine.pdf --overwrite", "--handout c.toml", "--paper a4",
              "--handout c.pdf --answer-key ./c.pdf", "--handout c.pdf --json"})
            QCOMPARE(Program(folder, QString("lesson mine.pdf ") + options).status(), 2);
        QCOMPARE(readFile(folder / "mine.pdf", 1000), lesson);
        output(folder, "lesson mine.pdf --handout a.pdf --overwrite");
    }

    void theSystemsLanguageIsTheDefault() {
        const Folder folder;
        const auto helpIn = [&](const QString& line, const QString& locale) {
            Program program(folder, line, {"LC_ALL=" + locale, "LANGUAGE="});
            program.status();
            return program.out;
        };
        QCOMPARE(helpIn("--help", "es_MX.UTF-8"), helpIn("--help --lang es", "C"));
        QCOMPARE(helpIn("--help", "de_DE.UTF-8"), helpIn("--help --lang en", "zh_CN.UTF-8"));
        QVERIFY(helpIn("--help", "es_MX.UTF-8") != helpIn("--help", "C"));
        const QString line = "run theorem trials=50 --json";
        QCOMPARE(helpIn(line, "es_ES.UTF-8"), helpIn(line, "C"));
    }

    void everyTextIsExtractedUnderAContextThatIsLookedUp() {
        const Folder folder;
        QProcess lupdate;
        lupdate.setWorkingDirectory(ICL_SOURCE_DIR);
        lupdate.start(ICL_LUPDATE,
                      {"-I", ".", "core", "ui", "app", "-ts", qt(toText(folder / "all.ts"))});
        QVERIFY(lupdate.waitForFinished(-1));
        qsizetype extracted = 0;
        for (const QString& context : qt(folder.read("all.ts")).split("<name>").mid(1)) {
            if (context.startsWith("Text<") || context.startsWith("icl::Text<"))
                extracted += context.count("<location ");
            else
                QVERIFY2(context.startsWith("icl::ui::") && !context.startsWith("icl::ui::Text<"),
                         qPrintable(context.left(60)));
        }
        qsizetype written = 0;
        for (const char* part : {"core", "ui", "app"}) {
            for (const auto& entry :
                 std::filesystem::recursive_directory_iterator(Path(ICL_SOURCE_DIR) / part)) {
                if (entry.is_regular_file())
                    written += qt(readFile(entry.path(), 1 << 20))
                                   .count(QRegularExpression(R"(Text::\s*tr\(\s*\x22)"));
            }
        }
        QVERIFY(written > 400);
        QCOMPARE(extracted, written);
    }
};

QTEST_GUILESS_MAIN(CommandTest)

} // namespace command_test

#include "command_test.moc"
