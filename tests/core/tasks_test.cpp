#include "core/base/bundled.h"
#include "core/lab/store/inputs.h"
#include "core/lab/store/lab_file.h"
#include "core/tasks/reading/load_task.h"
#include "tests/support/checks.h"

#include <set>

namespace tasks_test {

using namespace icl;
using namespace icl::test;

namespace {

std::string rowsOf(const std::string& bytes, const std::string& name = "task.csv") {
    std::string text;
    for (const TaskRows::Entry& entry : TaskRows::parse(bytes, name).entries)
        text += entry.input + "|" + entry.label + ";";
    return text;
}

LoadedTask taskAt(const Path& path, int seed = 0) {
    return loadTask(toText(path), Stream(seed, "split"));
}

std::string hashOfTask(const Path& path) {
    return Input{&parameter("dataset"), toText(path)}.hash().value();
}

} // namespace

class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void aTaskAsPeopleSaveItReadsLikeTheCleanOne() {
        const std::string expected =
            "Fine, “really”|pos;Un café \"noir\"|neg;two\nlines|pos;plain one|neg;";
        const QString clean = "text,label\n\"Fine, “really”\",pos\n\"Un café "
                              "\"\"noir\"\"\",neg\n\"two\nlines\",pos\nplain one,neg\n";
        const auto with = [&](const char* from, const char* to) {
            return QString(clean).replace(from, to).toStdString();
        };
        const QString tabs = QString(clean)
                                 .replace(",pos", "\tpos")
                                 .replace(",neg", "\tneg")
                                 .replace(",label", "\tlabel");
        const Keys variants{
            clean.toStdString(),
            "\xEF\xBB\xBF" + with("\n", "\r\n"),
            with("\n", "\r"),
            utf16(tabs),
            tabs.toStdString(),
            "sep=;\n" + QString(tabs).replace('\t', ';').toStdString(),
            QString(tabs).replace('\t', ';').toStdString(),
            "My reviews,\n,\n" + clean.toStdString() + ",\n,\n",
            with("text,label\n", ""),
            with("text,label", " Review , Sentiment "),
            with("text,label", "phrase,mood"),
            with(",pos\n", ", pos ,,\n"),
            std::string(",label,text\n0,pos,\"Fine, “really”\"\n1,neg,Un café "
                        "\"noir\"\n2,pos,\"two\nlines\"\n3,neg,plain one"),
            std::string(
                "[{\"text\": \"Fine, “really”\", \"label\": \"pos\"}, {\"text\": \"Un caf\\u00e9 "
                "\\\"noir\\\"\", \"label\": \"neg\"},\n"
                "            {\"Text\": \"two\\nlines\", \"label\": \"pos\"}, {\"input\": \"plain "
                "one\", \"output\": \"neg\", \"options\": [\"neg\", \"pos\"]}]")};
        for (const std::string& bytes : variants)
            QCOMPARE(qt(rowsOf(bytes)), qt(expected));
        const std::string latin = "text,label\ncaf\xE9,a";
        ICL_CONTAINS(refusal([&] { rowsOf(latin); }), "encoding=windows-1252");
        QCOMPARE(TaskRows::parse(latin, "f", Workers(), {"windows-1252"}).entries.at(0).input,
                 "café");
        // A stray quote must not swallow the rows after it.
        QCOMPARE(rowsOf("text\tlabel\n\"Great\ta\nso bad\"\tb\n"), "\"Great|a;so bad\"|b;");
    }

    void optionsMayDifferByRowInEitherFormat() {
        for (const char* bytes :
             {"{\"input\": \"q\", \"output\": \"it's\", \"options\": [\"a, b\", \"it's\"]}"
              "\r\n\n"
              R"({"input": "", "output": 1, "options": [0, 1]})",
              "input,output,options\nq,it's,\"['a, b', \"\"it's\"\"]\"\n,1,0|1\n"}) {
            const TaskRows rows = TaskRows::parse(bytes, "task");
            QCOMPARE(rows.entries.at(0).options, (Keys{"a, b", "it's"}));
            QCOMPARE(rows.entries.at(1).options, (Keys{"0", "1"}));
        }
    }

    void optionsBetweenBarsKeepTheirCommas() {
        const TaskRows rows =
            TaskRows::parse("input\toutput\toptions\nq\tno\tyes, sir | no\n", "task");
        QCOMPARE(rows.entries.at(0).options, (Keys{"yes, sir", "no"}));
    }

    void badTasksAreRefusedWithTheirLine() {
        const std::string good = R"({"input": "secret", "output": "a", "options": ["a", "b"]})"
                                 "\n";
        const std::vector<std::pair<std::string, const char*>> cases{
            {"", "has no examples"},
            {"text,label\n", "has no examples"},
            {"[]", "has no examples"},
            {good + R"({"input": "secret", "output": "c", "options": ["a", "b"]})",
             "line 2: The label “c” is not among"},
            {good + R"({"input": "secret", "output":)", "line 2: This is not a whole JSON"},
            {good + R"({"output": "a"})", "line 2: The row has no field “input”"},
            {good + std::string(100000, '['), "line 2"},
            {"text,label\nsecret,a\nsecret\n", "line 3: The row has no field “label”"},
            {"text,label\nsecret,\n", "No row of “task.csv” has a label"},
            {"text,label\nsecret, too,a\n", "line 2: The row has more than 2 cells"},
            {"secret\nsecret\n", "is not a task"},
            {"PK\x03\x04", "save a spreadsheet as CSV"}};
        for (const auto& [bytes, message] : cases) {
            const std::string said = refusal([&, own = bytes] { rowsOf(own); });
            ICL_CONTAINS(said, message);
            QVERIFY(!qt(said).contains("secret"));
        }
        const Folder folder;
        ICL_CONTAINS(refusal([&] { taskAt(folder.write("one.csv", "text,label\nx,a\ny,a\n")); }),
                     "2 to 100 different labels");
        ICL_CONTAINS(refusal([&] { taskAt(Folder().path()); }), "needs a train and a test file");
        ICL_CONTAINS(refusal([&] { taskAt("film-review"); }), "film-reviews");
    }

    void demonstrationsNeverComeFromTheTestRows() {
        const Folder folder;
        std::string bytes = "text,label\n";
        for (int row = 0; row < 60; ++row)
            bytes += "row " + std::to_string(row % 50) + (row % 2 == 0 ? ",a\n" : ",b\n");
        folder.write("both/Train.csv", bytes);
        folder.write("both/test.tsv", "text\tlabel\nrow 3\tb\nnew\tc\n");
        const Path single = folder.write("single.csv", bytes);
        for (const LoadedTask& task :
             {taskAt(single), taskAt(single, 1), taskAt(folder / "both/")}) {
            QVERIFY(task.train.size() >= 20 && !task.test.empty());
            for (const lm::Example& tested : task.test)
                QVERIFY(
                    std::none_of(task.train.begin(), task.train.end(), [&](const lm::Example& row) {
                        return row.input == tested.input;
                    }));
        }
        QVERIFY(taskAt(single).identity != taskAt(single, 1).identity);
        QCOMPARE(taskAt(folder / "both/").name, "both");
        QCOMPARE(*taskAt(folder / "both").train[0].options, (Keys{"a", "b", "c"}));
        QCOMPARE(expandTasks({toText(folder.path()), "verb-tense"}),
                 (Keys{toText(folder / "both"), toText(single), "verb-tense"}));
    }

    void aTestFileThatHidesItsLabelsGivesWayToTheDevFile() {
        const Folder folder;
        folder.write("train.csv", "text,label,stars\na,0,5\nb,1,1\n");
        const std::string before = hashOfTask(folder.path());
        folder.write("results/sweep.csv", "x");
        QCOMPARE(hashOfTask(folder.path()), before);
        for (const char* hidden : {"text,label\nc,-1\nd,-1\n", "index,sentence\n7,ccc\n8,ddd\n"}) {
            folder.write("test.csv", hidden);
            ICL_CONTAINS(qt(taskAt(folder.path()).notices), "The seed splits “train.csv”");
            QVERIFY(taskAt(folder.path()).test.at(0).input < "c");
        }
        folder.write("test.csv", "text,label\nc,good\nd,bad\n");
        ICL_CONTAINS(refusal([&] { taskAt(folder.path()); }), "never occur in the train file");
        folder.write("test.csv", "text\nc\nd\n");
        folder.write("dev.csv", "text,label\ne,1\n");
        QCOMPARE(taskAt(folder.path()).test.at(0).input, "e");
        ICL_CONTAINS(qt(taskAt(folder.path()).notices), "dev.csv for testing");
        ICL_CONTAINS(qt(taskAt(folder.path()).notices), "are not read: stars");
    }

    void aSlipInALabelGetsANotice() {
        const Folder folder;
        const std::string rows = "text,label\na,yes\nb,no\nc,yes\nd,no\ne,yes\nf,no\ng,";
        ICL_CONTAINS(qt(taskAt(folder.write("task.csv", rows + "yse")).notices), "only once");
        for (const char* spelling : {"Yes.", "ｙｅｓ"})
            QCOMPARE(taskAt(folder.write("task.csv", rows + spelling)).reading.classes,
                     (Keys{"no", "yes"}));
        ICL_CONTAINS(qt(TaskRows::parse("text,label\n,a\n,b\n", "f").notices), "Every text");
    }

    void theBundledTasksAreWholeAndBalanced() {
        for (const std::string& name : bundled::classTaskNames()) {
            const LoadedTask task = taskAt(name);
            QVERIFY(task.notices.empty());
            QCOMPARE(task.train.size(), 64U);
            const auto firsts =
                std::count_if(task.test.begin(), task.test.end(),
                              [](const lm::Example& row) { return row.answer == 0; });
            QCOMPARE(firsts * std::ssize(*task.test[0].options), 48);
        }
    }

    void theRealTasksLoad() {
        const Path real = ICL_SOURCE_DIR "/../shared/data/tasks";
        if (!std::filesystem::exists(real))
            QSKIP("../shared/data is absent");
        const Keys sources = expandTasks({toText(real)});
        QCOMPARE(sources.size(), 7U);
        for (const std::string& source : sources)
            QVERIFY(taskAt(source).test.size() > 200);
    }

    void listsOfTextsReadBack() {
        QCOMPARE(parseItems(" [yes , \"no, never\",\"a \"\"b\"\"\", it's, C:\\x,] "),
                 (Keys{"yes", "no, never", "a \"b\"", "it's", "C:\\x"}));
        Random random(Stream(0, "items"), 0);
        for (int trial = 0; trial < 2000; ++trial) {
            Keys items(random.below(4));
            for (std::string& item : items) {
                while (random.chance(0.7))
                    item += "a,\"\\ []'"[random.below(8)];
            }
            QCOMPARE(parseItems(formatItems(items)), items);
        }
    }

    void theReleasedLabFileReopens() {
        const LabFile lab = LabFile::load(ICL_SOURCE_DIR "/tests/data/format-1/gpt2.toml");
        QVERIFY(lab.hashes.contains(toText(std::filesystem::absolute(tinyModel))) &&
                !qt(lab.cautions()).contains("has changed"));
        const Result result = run(lab.experiment, lab.settings);
        QCOMPARE(result.summary["options.0"].toText(), "no, never");
        QCOMPARE(number(result, "demonstrations_used"), 2);
        QVERIFY(result.summary["tokens.0"].isNull());
    }

    void aLabFileMovesItsPathsAndKeepsItsNames() {
        const Folder folder;
        folder.write("data/verb-tense", "text,label\nx,a\ny,b\n");
        folder.write("data/models/mine/config.json", "{}");
        const std::string toml = "format = 2\n"
                                 "[parameters]\n"
                                 "model = \"models/mine\"\n"
                                 "dataset = \"./verb-tense\"\n"
                                 "datasets = [\"verb-tense\", \"a, b.csv\"]\n"
                                 "options = [\"no, never\", \"yes\"]\n"
                                 "prompt = \"\"\n"
                                 "";
        LabFile lab = LabFile::load(folder.write("data/lab.toml", toml));
        Keys paths;
        for (const Input& input : lab.inputs()) {
            if (input.isPath())
                paths.push_back(input.item);
        }
        std::sort(paths.begin(), paths.end());
        QCOMPARE(paths, (Keys{toText(folder / "data/a, b.csv"), toText(folder / "data/models/mine"),
                              toText(folder / "data/verb-tense")}));
        QCOMPARE(parseItems(lab.settings.text("options")), (Keys{"no, never", "yes"}));
        lab.recordInputs();
        QCOMPARE(lab.hashes.size(), 2U);
        for (const char* place : {"data", "elsewhere"})
            QVERIFY(LabFile::parse(lab.toToml(folder / place), folder / place / "lab.toml") == lab);
        folder.write("data/models/mine/config.json", "{ }");
        ICL_CONTAINS(qt(lab.cautions()), "mine” has changed");
        const LabFile named = labFileFor(experiment("gpt2-icl"), {}, {});
        for (const Input& input : named.inputs())
            QVERIFY(!input.isPath());
        QVERIFY(LabFile::parse(named.toToml(folder.path()), folder / "lab.toml") == named);
    }
};

QTEST_GUILESS_MAIN(TasksTest)

} // namespace tasks_test

#include "tasks_test.moc"
