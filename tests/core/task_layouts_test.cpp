#include "core/experiments/real_models/task_reading.h"
#include "core/experiments/real_models/task_report.h"
#include "core/lab/store/inputs.h"
#include "core/lab/store/writers.h"
#include "tests/support/checks.h"

namespace task_layouts_test {

// The rows are model-written and model-labelled, in the layouts of the sets that they name.
using namespace icl;
using namespace icl::test;

namespace {

LoadedTask load(const Path& path, std::string_view words = "") {
    return loadTask(toText(path), settings(words), Workers());
}

/// Writes each row as "text => label", in the file's order, with any options or answers of its own.
QString shown(const LoadedTask& task) {
    std::vector<lm::Example> rows = task.train;
    rows.insert(rows.end(), task.test.begin(), task.test.end());
    if (task.reading.testFiles.empty())
        std::stable_sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) {
            return std::pair(a.line, a.input) < std::pair(b.line, b.input);
        });
    Keys parts;
    for (const lm::Example& row : rows)
        parts.push_back(row.input + " => " + row.label() + (row.isOpen ? " open" : "") +
                        (task.reading.classes.empty() ? " " + formatItems(*row.options) : ""));
    return qt(join(parts, "; "));
}

/// Returns a JSON Lines file with these labels, which are JSON values.
std::string labelled(const Keys& labels, const std::string& field = "label") {
    std::string text;
    for (std::size_t row = 0; row < labels.size(); ++row)
        text += QString(R"({"text": "row %1", "%2": %3})")
                    .arg(row)
                    .arg(qt(field), qt(labels[row]))
                    .toStdString() +
                "\n";
    return text;
}

const char* const bees = "Bees make => honey [milk,honey]; Cows give => milk [milk,wool]";
const char* const pairs = "All slept. Ann slept. => yes; All slept. Bo ran. => no";
const char* const films = "warm , wise and fun => 1; dull , long and loud => 0";

std::string hashOfTask(const Path& path) {
    return Input{&parameter("dataset"), toText(path)}.hash().value();
}

} // namespace

class TaskLayoutsTest : public QObject {
    Q_OBJECT

    LoadedTask loadFile(const std::string& bytes, const std::string& name = "task.jsonl",
                        std::string_view words = "") {
        return load(folder_.write(name, bytes), words);
    }

    Folder folder_;

private slots:
    void publishedFilesLoad_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* file, const char* bytes, const char* expected) {
            QTest::newRow(file) << QString(file) << QByteArray(bytes) << QString(expected);
        };
        add("rte.jsonl",
            R"({"premise": "All slept.", "hypothesis": "Ann slept.", "label": "yes", "idx": 0}
               {"hypothesis": "Bo ran.", "premise": "All slept.", "label": "no", "idx": 1})",
            pairs);
        add("hypothesis.jsonl",
            R"({"text": "All slept.", "hypothesis": "Ann slept.", "label": "yes"}
               {"text": "All slept.", "hypothesis": "Bo ran.", "label": "no"})",
            pairs);
        add("mnli.tsv",
            "index\tpairID\tgenre\tsentence1_parse\tsentence1\tsentence2\tlabel1\tgold_label\n"
            "0\t7e\tfiction\t( All ( slept . ) )\tAll slept.\tAnn slept.\tno\tyes\n"
            "1\t7n\tfiction\t( All ( ran . ) )\tAll ran.\tBo won.\tno\t-\n"
            "2\t7c\tfiction\t( All ( slept . ) )\tAll slept.\tBo ran.\tno\tno\n",
            pairs);
        add("mrpc.tsv",
            "\xEF\xBB\xBFQuality\t#1 ID\t#2 ID\t#1 String\t#2 String\n"
            "1\t70\t71\t\"Go, he said.\tHe said go.\"\n0\t72\t73\t\"No.\"\tYes.\n",
            R"("Go, he said. He said go." => 1; "No." Yes. => 0)");
        add("qqp.tsv",
            "id\tqid1\tqid2\tquestion1\tquestion2\tis_duplicate\n"
            "0\t1\t2\tWhy?\tHow come?\t1\n1\t3\t4\tWho?\tWhen?\t0\n",
            "Why? How come? => 1; Who? When? => 0");
        add("cola.tsv", "ab01\t1\t\twarm , wise and fun\nab01\t0\t*\tdull , long and loud\n",
            films);
        add("boolq.jsonl",
            R"({"question": "is ice cold", "title": "Ice", "answer": true, "passage": "It is."}
               {"question": "is tea ice", "title": "Tea", "answer": false, "passage": "It's hot."})",
            "Ice It is. is ice cold => true; Tea It's hot. is tea ice => false");
        add("wsc.jsonl",
            R"({"text": "Al ran; he won.", "target": {"span1_index": 0, "span1_text": "Al", "span2_text": "he"}, "label": true}
               {"text": "Al ran; it hurt.", "target": {"span1_index": 0, "span1_text": "Al", "span2_text": "it"}, "label": false})",
            "Al ran; he won. Al he => true; Al ran; it hurt. Al it => false");
        add("multirc.jsonl",
            R"({"idx": 0, "passage": {"text": "Al ran.", "questions": [{"question": "Who?", "idx": 0, "answers": [{"text": "Al", "idx": 0, "label": 1}, {"text": "Bo", "idx": 1, "label": 0}]}]}})",
            "Al ran. Who? Al => 1; Al ran. Who? Bo => 0");
        add("choices.jsonl",
            R"({"question": "Bees make", "choices": ["milk", "honey"], "label": 1}
               {"question": "Cows give", "choices": ["milk", "wool"], "label": 0})",
            bees);
        add("copa.jsonl",
            R"({"premise": "Bees", "question": "make", "choice1": "milk", "choice2": "honey", "label": 1}
               {"premise": "Cows", "question": "give", "choice1": "milk", "choice2": "wool", "label": 0})",
            bees);
        add("winogrande.jsonl",
            R"({"qID": "a-1", "sentence": "Bees make", "option1": "milk", "option2": "honey", "answer": "2"}
               {"qID": "a-2", "sentence": "Cows give", "option1": "milk", "option2": "wool", "answer": "1"})",
            bees);
        add("arc.jsonl",
            R"({"id": "q1", "question": {"stem": "Bees make", "choices": [{"text": "milk", "label": "A"}, {"text": "honey", "label": "B"}]}, "answerKey": "B"}
               {"id": "q2", "question": {"stem": "Cows give", "choices": [{"text": "milk", "label": "1"}, {"text": "wool", "label": "2"}]}, "answerKey": "1"})",
            bees);
        add("openbookqa.jsonl",
            R"({"question_stem": "Bees make", "choices": {"text": ["milk", "honey"], "label": ["A", "B"]}, "answerKey": "B", "fact1": "bees make honey"}
               {"question_stem": "Cows give", "choices": {"text": ["milk", "wool"], "label": ["A", "B"]}, "answerKey": "A", "fact1": "cows give milk"})",
            bees);
        add("hellaswag.jsonl",
            R"({"activity_label": "Bees", "ctx_a": "ma", "ctx_b": "ke", "ctx": "make", "endings": ["milk", "honey"], "label": "1"}
               {"activity_label": "Cows", "ctx_a": "gi", "ctx_b": "ve", "ctx": "give", "endings": ["milk", "wool"], "label": "0"})",
            bees);
        add("letters.csv", "question,A,B,answer\nBees make,milk,honey,B\nCows give,milk,wool,a\n",
            bees);
        add("numpy.csv",
            "question,choices,answer\nBees make,['milk' 'honey'],1\nCows give,['milk' 'wool'],0\n",
            bees);
        add("mmlu.csv", "Two and two?,1,2,4,8,C\n\"Half of 2, in all?\",1,3,5,7,A\n",
            "Two and two? => 4 [1,2,4,8]; Half of 2, in all? => 1 [1,3,5,7]");
        add("dream.json",
            R"([[["M: Tea?", "W: Milk."], [{"question": "She wants", "choice": ["tea", "milk"], "answer": "milk"},
                {"question": "He offers", "choice": ["tea", "jam"], "answer": "tea"}], "1-1"]])",
            "M: Tea? W: Milk. He offers => tea [tea,jam]; "
            "M: Tea? W: Milk. She wants => milk [tea,milk]");
        add("big-bench.json",
            R"({"name": "x", "description": "Pick what is made.", "metrics": [], "examples": [
                {"input": "Bees make", "target_scores": {"milk": 0, "honey": 1}},
                {"input": "Farms have", "target_scores": {"cows": 1, "hens": 1}},
                {"input": "Cows give", "target_scores": {"milk": 1, "wool": 0}}]})",
            "Bees make => honey [honey,milk]; Cows give => milk [milk,wool]");
        add("big-bench-open.json",
            R"({"metrics": [], "examples": [{"input": "1+1", "target": ["2", "two"]},
                {"input": "0-1", "target": "-1"}]})",
            "1+1 => 2 open [2,two]; 0-1 => -1 open [-1]");
        add("natural-instructions.json",
            R"({"Definition": ["Rate it."], "Positive Examples": [{"input": "fine", "output": "1"}],
                "Instances": [{"id": "t-1", "input": "warm , wise and fun", "output": ["1"]},
                              {"id": "t-2", "input": "dull , long and loud", "output": ["0"]}]})",
            films);
        add("nq-open.jsonl",
            R"({"question": "Bees make", "answer": ["honey", "wax"]}
               {"question": "Cows give", "answer": ["milk"]})",
            "Bees make => honey open [honey,wax]; Cows give => milk open [milk]");
        add("squad.json",
            R"({"version": "1.1", "data": [{"title": "Farms", "paragraphs": [{"context": "Bees buzz.", "qas": [
                {"id": "a", "question": "Who?", "answers": [{"text": "Bees", "answer_start": 0}]},
                {"id": "b", "question": "What?", "answers": [{"text": "buzz", "answer_start": 5},
                                                             {"text": "buzz.", "answer_start": 5}]}]}]}]})",
            "Farms Bees buzz. What? => buzz open [buzz,buzz.]; "
            "Farms Bees buzz. Who? => Bees open [Bees]");
        add("metaicl-open.jsonl",
            R"({"task": "t", "input": "Bees make", "output": "honey", "options": []}
               {"task": "t", "input": "Cows give", "output": "milk", "options": []})",
            "Bees make => honey open [honey]; Cows give => milk open [milk]");
        add("columns.json",
            R"({"text": {"0": "warm , wise and fun", "1": "dull , long and loud"}, "label": {"0": 1.0, "1": 0.0}})",
            films);
        add("ag-news.csv",
            "\"3\",\"Shares fall\",\"The bakery cut its forecast.\"\n"
            "\"2\",\"Cup won late\",\"The home side scored twice.\"\n",
            "Shares fall The bakery cut its forecast. => 3; "
            "Cup won late The home side scored twice. => 2");
        add("davidson.csv",
            ",count,hate_speech,offensive_language,neither,class,tweet\n"
            "0,3,0,3,0,1,\"warm , wise and fun\"\n1,3,3,0,0,0,\"dull , long and loud\"\n",
            films);
        add("spreadsheet.csv",
            "My films,,\n,,\n1.0e+00,\"warm , wise and fun\",\n0,\"dull , long and "
            "loud\",\nTotal,2,\n",
            films);
        add("stsa.binary.train", "1 warm , wise and fun\n0\u00a0dull , long and loud\n", films);
        add("fasttext.txt", "__label__1 , warm , wise and fun\ndull , long and loud __label__0\n",
            films);
        add("trec.label", "LOC:city Which port , if any ?\nNUM:count How many legs ?\n",
            "Which port , if any ? => LOC; How many legs ? => NUM");
    }
    void publishedFilesLoad() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        QCOMPARE(shown(loadFile(bytes.toStdString(), file.toStdString())), expected);
    }

    void whatIsAmbiguousIsRefusedWithItsParameter() {
        struct Case {
            const char* bytes;
            const char* message;
            const char* words;
            const char* expected;
        };
        for (const Case& each : std::initializer_list<Case>{
                 {"text,reply,label\nAll,slept. Ann slept.,yes\nAll,slept. Bo ran.,no\n",
                  "text_fields=text,reply", "text_fields=Text,2",
                  "All slept. Ann slept. => yes; All slept. Bo ran. => no"},
                 {"text,topic,sentiment\na,x,p\nb,x,n\nc,y,p\n",
                  "label_field=", "label_field=topic", "a => x; b => x; c => y"},
                 {"question,options,label\na,x|y|z,1\nb,u|v|w,2\n", "label_form=from-1",
                  "label_form=from-1", "a => x [x,y,z]; b => v [u,v,w]"},
                 {"question,options,label\na,1|0,1\nb,2|1|0,0\n", "label_form=text",
                  "label_form=from-0", "a => 0 [1,0]; b => 2 [2,1,0]"},
                 {"comment;isHate\nGo away, you bore;1.0\nThat was a bit silly;0.4\n",
                  "line 3: “0.4” is a fraction, so these are scores", "label_form=text",
                  "Go away, you bore => 1; That was a bit silly => 0.4"},
                 {R"([{"text": "a", "labels": [1, 2]}, {"text": "b", "labels": [2]}])",
                  "row 1: The row has several labels", "label_form=open",
                  "a => 1 open [1,2]; b => 2 open [2]"},
                 {"Bees make,milk,honey,B\nCows give,cream,wool,A\n"
                  "Hens lay,eggs,jam,A\nOaks grow,fins,bark,B\n",
                  "option_fields", "text_fields=1 option_fields=2,3 label_field=4",
                  "Bees make => honey [milk,honey]; Cows give => cream [cream,wool]; "
                  "Hens lay => eggs [eggs,jam]; Oaks grow => bark [fins,bark]"},
                 {"good a joy\nbad a bore\n", "layout=lines", "layout=lines",
                  "a joy => good; a bore => bad"},
                 {"LOC:city Caf\xE9 where ?\nNUM:count How many ?\n",
                  "encoding=", "encoding=latin1 label_field=fine_label",
                  "Café where ? => LOC:city; How many ? => NUM:count"},
                 {"q,x,y,right\nBees make,milk,honey,y2\nCows give,milk,wool,y1\n", "_field",
                  "text_fields=q option_fields=x,y label_field=right label_form=open",
                  "Bees make => y2 open [y2]; Cows give => y1 open [y1]"}}) {
            ICL_CONTAINS(refusal([&] { loadFile(each.bytes, "task.txt"); }), each.message);
            QCOMPARE(shown(loadFile(each.bytes, "task.txt", each.words)), each.expected);
        }
        ICL_CONTAINS(refusal([&] {
                         loadFile(labelled({"0", "1"}), "t.jsonl", "label_field=y");
                     }),
                     "has no field “y”. Its fields are: label, text.");
    }

    void aNumberThatMayBeAnOptionOrItsPlaceIsRefused() {
        const auto rows = [](const std::string& choices) {
            std::string text;
            for (const char* label : {"0", "1", "2"})
                text += join({R"({"label": )", label, R"(, "question": )", label,
                              R"(, "choices": )", choices, "}\n"},
                             "");
            return text;
        };
        ICL_CONTAINS(refusal([&] { loadFile(rows(R"(["2", "1", "0"])")); }), "label_form=from-0");
        ICL_CONTAINS(shown(loadFile(rows(R"(["0", "1", "2"])"))), "2 => 2");
    }

    void testRowsDecideNoSpellingAndPlaceholdersAreNotTested() {
        folder_.write("set/train.csv", "text,label\na,good\nb,bad\n");
        folder_.write("set/test.csv", "text,label\nc,GOOD\nd,GOOD\ne,Bad\n");
        QCOMPARE(load(folder_ / "set").reading.classes, (lm::Options{"bad", "good"}));

        folder_.write("zero/train.csv", "text,label\na,0\nb,1\n");
        folder_.write("zero/test.csv", "text,label\nc,0\nd,0\ne,0\nf,0\n");
        folder_.write("zero/validation.csv", "text,label\ng,1\nh,0\n");
        QCOMPARE(load(folder_ / "zero").reading.testFiles, Keys{"validation.csv"});
    }

    void aFieldThatGivesAwayTheLabelIsNoText() {
        std::string bytes = "id,text,description,explanation,label\n";
        for (int row = 0; row < 8; ++row)
            bytes += "7,row " + std::to_string(row) +
                     (row % 3 == 0 ? ",a kind remark,it is kind to all,0\n"
                                   : ",a rude remark,it is rude to all,1\n");
        const LoadedTask task = loadFile(bytes, "leak.csv");
        QCOMPARE(task.reading.textFields, Keys{"text"});
        QCOMPARE(task.reading.unusedFields, (Keys{"id", "description", "explanation"}));
        ICL_CONTAINS(qt(task.notices), "not read: description.");
    }

    void whiteSpaceAroundATextOrLabelChangesNothing() {
        const LoadedTask padded = loadFile(R"({"text": " a b\u00a0\n", "label": "\u3000x "}
                                              {"text": "\u200bc\u2003", "label": "y\t"})");
        QCOMPARE(shown(padded), "a b => x; c => y");
        QCOMPARE(padded.identity, loadFile("text,label\na b,x\nc,y\n", "task.csv").identity);
    }

    void nearCopiesOfTestRowsAreNoDemonstrations() {
        folder_.write("near/test.csv", "text,label\nLe café ferme.,a\nStraße zu,b\n");
        folder_.write("near/train.csv", "text,label\nLe café ferme. ,a\nle  CAFE\u0301 ferme .,a\n"
                                        "STRASSE\u00a0ZU,b\nLe café ouvre.,a\nWeg frei,b\n");
        const LoadedTask task = load(folder_ / "near");
        QCOMPARE(task.train.size(), 2U);
        QCOMPARE(task.train[0].input, "Le café ouvre.");
        QCOMPARE(task.reading.copies, 3);
        // One text may ask many questions.
        const std::string same = "input,options,output\nWhich?,a|b,a\nWhich?,c|d,c\nWhich?,e|f,e\n";
        QCOMPARE(loadFile(same, "same.csv").train.size(), 1U);
    }

    void aClassHasOneSpellingInAnyOrderOfRows() {
        Keys labels{R"("NOT_SURE")", R"("Not sure")", R"("Not sure")", R"("Été")", R"("été")"};
        do
            QCOMPARE(loadFile(labelled(labels)).reading.classes, (Keys{"Not sure", "été"}));
        while (std::next_permutation(labels.begin(), labels.begin() + 4));
        QCOMPARE(loadFile(labelled({"10", "9.0", "9", R"("1")", "1.0"})).reading.classes,
                 (Keys{"1", "9", "10"}));
        QCOMPARE(loadFile(labelled({R"("C")", R"("C++")", R"("A-")", R"("A")"})).reading.classes,
                 (Keys{"A", "A-", "C", "C++"}));
    }

    void optionsThatAreOneSetAreShared() {
        const LoadedTask task =
            loadFile("input,options,output\na,yes|no,Yes\nb,no|yes,no\nc,No|Yes,No\n", "task.csv");
        QCOMPARE(task.reading.classes, (Keys{"no", "yes"}));
        QCOMPARE(task.train[0].options, task.test[0].options);
        QCOMPARE(shown(task), "a => yes; b => no; c => no");
        QCOMPARE(shown(loadFile("input,options,output\na,rome|Rome,Rome\nb,Rome|rome,rome\n", "t")),
                 "a => Rome; b => rome");
    }

    void rowsWithNoLabelAreLeftOutAndCounted() {
        const std::string bytes = labelled({"0", "-1", "1", "null", "NaN", R"("")", "-1.0", "1"});
        const LoadedTask task = loadFile(bytes);
        QCOMPARE(shown(task), "row 0 => 0; row 2 => 1; row 7 => 1");
        QCOMPARE(task.reading.unlabelled[0], 5);
        ICL_CONTAINS(qt(task.notices), "unlabelled=none");
        const Keys three{"-1", "0", "1"};
        QCOMPARE(loadFile(bytes, "task.jsonl", "unlabelled=none").reading.classes, three);
        QCOMPARE(loadFile(labelled(three, "sentiment")).reading.classes, three);
        QCOMPARE(loadFile(labelled({"-1", "1"})).reading.classes, (Keys{"-1", "1"}));
    }

    void answersThatHardlyRepeatAreOpen() {
        const Keys answers{"1", "2", "3", "4", "-1", "6"};
        QVERIFY(loadFile(labelled(answers, "answer")).test.at(0).isOpen);
        QCOMPARE(loadFile(labelled(answers, "answer")).test.size(), 3U);
        QCOMPARE(
            loadFile(labelled({"1", "2", "3", "1", "2", "3"}, "answer")).reading.classes.size(),
            3U);
    }

    void textsAndLabelsMayBeInSeparateFiles() {
        const Folder folder;
        for (const auto& [name, bytes] : {std::pair{"train_text.txt", "1 \"grr\", no \nyay \n"},
                                          {"train_labels.txt", "0\n1\n"},
                                          {"test_text.txt", "hooray\n"},
                                          {"test_labels.txt", "1\n"},
                                          {"mapping.txt", "0\tanger\n1\tjoy"}})
            folder.write(name, bytes);
        QCOMPARE(shown(load(folder.path())), "1 \"grr\", no => anger; yay => joy; hooray => joy");
        QCOMPARE(taskFiles(folder.path()).size(), 5U);
        QCOMPARE(taskFiles(folder / "train_text.txt").size(), 3U);
        const std::string before = hashOfTask(folder.path());
        folder.write("test_labels.txt", "1\n0\n1\n");
        QVERIFY(hashOfTask(folder.path()) != before);
        ICL_CONTAINS(refusal([&] { load(folder.path()); }), "test_labels.txt” has 3 labels");

        folder_.write("piqa/train.jsonl",
                      R"({"goal": "Bees make", "sol1": "milk", "sol2": "honey"})");
        folder_.write("piqa/train-labels.lst", "1\n");
        folder_.write("piqa/tests.jsonl", R"({"goal": "Hens lay", "sol1": "eggs", "sol2": "jam"})");
        folder_.write("piqa/valid.jsonl",
                      R"({"goal": "Cows give", "sol1": "milk", "sol2": "wool"})");
        folder_.write("piqa/valid-labels.lst", "0\n");
        QCOMPARE(shown(load(folder_ / "piqa")), bees);

        folder_.write("ag/train.csv", "2,The home side won.\n1,The talks have ended.\n");
        folder_.write("ag/test.csv", "2,The away side lost.\n");
        folder_.write("ag/classes.txt", "World\nSports\n");
        QCOMPARE(load(folder_ / "ag").test.at(0).label(), "Sports");
    }

    void aFoldersPartsAreFoundByTheirNames() {
        const Folder folder;
        const auto row = [](const char* text) { return "text,label\n" + std::string(text); };
        folder.write("hub/train-00000-of-00002.csv", row("a,0\n"));
        folder.write("hub/train-00001-of-00002.csv", row("b,1\n"));
        folder.write("hub/test-00000-of-00001.csv", row("c,-1\n"));
        folder.write("hub/val.csv", row("d,1\n"));
        QCOMPARE(shown(load(folder / "hub")), "a => 0; b => 1; d => 1");
        folder.write("meta/x_16_13_test.csv", row("a,0\n"));
        folder.write("meta/x_16_100_train.csv", row("a,0\nb,1\n"));
        folder.write("meta/x_16_100_dev.csv", row("c,1\n"));
        QCOMPARE(load(folder / "meta").reading.testFiles, Keys{"x_16_100_dev.csv"});
        folder.write("only/x_16384_100_train.jsonl",
                     R"({"input": "a", "output": "x", "options": []}
                        {"input": "b", "output": "y", "options": []})");
        folder.write("sst/stsa.binary.train", "1 fine\n0 poor\n");
        folder.write("sst/stsa.binary.test", "0 dull\n");
        const Keys sources = expandTasks({toText(folder.path())});
        QCOMPARE(sources.size(), 4U);
        for (const std::string& source : sources)
            QVERIFY(!load(toPath(source)).train.empty() && load(toPath(source)).test.size() == 1);
    }

    void namedFieldsBindOnlyTheTarget() {
        const std::string twoLabels = "text,label,mood\na,x,glad\nb,y,sad\n";
        const Path target = folder_.write("target.csv", twoLabels);
        const Path alike = folder_.write("alike.csv", twoLabels);
        const Path other = folder_.write("other.jsonl", labelled({"0", "1"}));
        const std::string words = "label_field=mood datasets=x dataset=";
        QCOMPARE(load(target, words + toText(target)).reading.labelField, "mood");
        QCOMPARE(load(alike, words + toText(target)).reading.labelField, "mood");
        QCOMPARE(load(other, words + toText(target)).reading.labelField, "label");
        QCOMPARE(load("verb-tense", words + toText(target)).reading.labelField, "label");
        ICL_CONTAINS(refusal([&] { load(other, words + toText(other)); }), "has no field “mood”");
        QCOMPARE(load(alike, "label_field=3 datasets=x").reading.labelField, "label");
    }

    void theReportHasTheCountsAndNoTextOrFolder() {
        std::string bytes = "text,label\nsecret,\n";
        for (int row = 0; row < 90; ++row)
            bytes += "secret " + std::to_string(row) + ",c" + std::to_string(row % 30) + "\n";
        folder_.write("private/many/train.csv", bytes + "secret 90,c7\n");
        folder_.write("private/many/test.csv", "text,label\nSECRET 0,c0\nsecret new,c7\n");
        const LoadedTask task = load(folder_ / "private/many");
        const Figure figure = readingFigure(task);
        const QString csv = qt(figureCsv(figure)).remove('\r').remove('"');
        for (const char* line : {"test.csv for testing,90,2\n", "Class “c7”,4,1\n",
                                 "24 other classes,72,0\n", "no label,1,0\n", "test rows,1,0\n"})
            ICL_CONTAINS(csv, line);
        const QString all = csv + qt(task.notices);
        QVERIFY(!all.contains("secret") && !all.contains("private"));
        Datum summary = Datum::Record{};
        addReading(summary, task);
        QCOMPARE(summary["classes.29"].toText(), "c9");
        QCOMPARE(summary["training_rows"].number(), 90);
        QCOMPARE(summary["unlabelled_rows"].number(), 1);
    }
};

QTEST_GUILESS_MAIN(TaskLayoutsTest)

} // namespace task_layouts_test

#include "task_layouts_test.moc"
