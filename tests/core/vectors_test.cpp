#include "core/base/lettering.h"
#include "core/formats/vectors.h"
#include "core/lab/store/writers.h"
#include "tests/support/checks.h"

#include <set>

namespace vectors_test {

using namespace icl;
using namespace icl::test;

namespace {

using namespace std::string_literals;

const Eigen::MatrixXd clean{{1.5, -2, 1000.25}, {0.25, 4, 0}};

std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                const char* fortran = "False") {
    const std::string header =
        "{'descr': '" + type + "', 'fortran_order': " + fortran + ", 'shape': " + shape + ", }\n";
    return "\x93NUMPY\x01\0"s + static_cast<char>(header.size()) + '\0' + header + data;
}

/// Returns six points of two coordinates. "@" in a row's pattern stands for them, and "?" for its
/// entry of `cells`.
std::string sixRows(const char* header, const char* pattern, const char* cells = ",,,,,") {
    const QStringList points{"0.5,1.25", "-1.5,2", "2.25,0.5", "3.5,-1", "1.75,4.5", "0.25,0.75"};
    QString text = *header == 0 ? "" : QString(header) + "\n";
    for (int row = 0; row < 6; ++row)
        text += QString(pattern)
                    .replace('@', points[row])
                    .replace('?', QString(cells).split(',').at(row)) +
                "\n";
    return text.toStdString();
}

const Eigen::MatrixXd six{{0.5, -1.5, 2.25, 3.5, 1.75, 0.25}, {1.25, 2, 0.5, -1, 4.5, 0.75}};

bool isSix(const Eigen::MatrixXd& points) {
    return points.rows() == 2 && points.cols() == 6 && points == six;
}

Keys legendOf(const Result& result) {
    Keys names;
    for (const Series& series : result.figure("points")->series)
        names.push_back(series.name.plain());
    return names;
}

Keys namesFor(const Keys& labels) {
    Keys names;
    for (const Text& name : distinctNames(labels))
        names.push_back(name.plain());
    return names;
}

} // namespace

class VectorsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    Vectors read(const std::string& bytes) {
        return readVectors(folder_.write("vectors", bytes), {}, Workers());
    }

    Vectors labelled(const std::string& bytes, const char* name = "labels.tsv") {
        Vectors vectors{.points = clean};
        readLabels(folder_.write(name, bytes), vectors);
        return vectors;
    }

    Result embed(const std::string& table, const std::string& labels = {},
                 const std::string& words = {}) {
        Settings chosen = settings("projection=pca " + words);
        chosen.set("vectors", toText(folder_.write("points.csv", table)));
        if (!labels.empty())
            chosen.set("labels", toText(folder_.write("labels.tsv", labels)));
        return run("embed", chosen, Detail::Full);
    }

private slots:
    void aTableReadsLikeTheCleanOne_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        add("tabs", "1.5\t0.25\n-2\t4\n1000.25\t0\n");
        add("BOM and CRLF", "\xEF\xBB\xBF"
                            "1.5,0.25\r\n-2,4\r\n1000.25,0");
        add("CR", "1.5,0.25\r-2,4\r1000.25,0\r");
        add("UTF-16", utf16("x\ty\r\n1.5\t0.25\r\n-2\t4\r\n1000.25\t0\r\n"));
        add("decimal commas", "1,5;0,25\n-2;4\n1000,25;0\n");
        add("grouped", "1,5;0,25\n−2;4\n1.000,25;0\n");
        add("quoted", "\"1.5\",\"0.25\"\n\"-2\",\"4\"\n\"1,000.25\",\"0\"\n");
        add("sep line", "sep=;\nx;y\n1.5;0.25\n-2;4\n1000.25;0\n");
        add("title and blank rows", "Run 7, layer 2\n\nx,y\n1.5,0.25\n,\n-2,4\n\n1000.25,0\n\n");
        add("padded title", "My vectors;\nx;y\n1,5;0,25\n-2;4\n1000,25;0\n");
        add("savetxt",
            "# two dimensions\n 1.5e+00  2.5e-01\n-2.0e+00  4.0e+00\n 1.00025e+03  0.0e+00\n");
        add("trailing tabs", "1.5\t0.25\t\n-2\t4\t\n1000.25\t0\n");
        add("pandas", ",0,1\n0,1.5,0.25\n1,-2,4\n2,1000.25,0\n");
        add("pandas with no index", "0,1\n1.5,0.25\n-2.0,4.0\n1000.25,0.0\n");
        add("R", "\"x\" \"y\"\n\"1\" 1.5 0.25\n\"2\" -2 4\n\"3\" 1000.25 0\n");
        add("labels first", "café,1.5,0.25\n#tag,-2,4\n\"a, b\",1000.25,0\n");
        add("numeric label", "x,y,label\n1.5,0.25,1\n-2,4,0\n1000.25,0,1\n");
        add("numbered names", "Item 101\t1.5\t0.25\nItem 102\t-2\t4\nItem 103\t1000.25\t0\n");
        add("word2vec", "3 2\nthe 1.5 0.25\nof -2 4\nand 1000.25 0\n");
        add("hashtags", "#a,en,k,l,1.5,0.25\n#b,en,k,l,-2,4\nc,de,k,l,1000.25,0\n");
        add("lists in cells", "text,embedding\na,\"[1.5, 0.25]\"\nb,\"[-2, 4]\"\nc,[1000.25 0]\n");
        add("npy", npyBytes({3, 2, std::vector{1.5, 0.25, -2.0, 4.0, 1000.25, 0.0}}));
    }

    void aTableReadsLikeTheCleanOne() {
        QFETCH(const QByteArray, bytes);
        const Vectors vectors = read(bytes.toStdString());
        QCOMPARE(vectors.points.cols(), 3);
        QCOMPARE(vectors.points.rows(), 2);
        QVERIFY(vectors.points == clean);
    }

    void aFirstRowOfZeroAndOneCanBeAPoint() {
        const Vectors whole = read("0,1\n2,3\n4,5\n");
        QCOMPARE(whole.points.cols(), 3);
        ICL_CONTAINS(whole.notices, "read as a point");
        QCOMPARE(read("1,2,3\n0.5,1,2\n4,5.5,6\n").points.cols(), 2);
    }

    void anEmptyColumnIsPointedOut() {
        ICL_CONTAINS(read("x,y,z\n1,2,\n3,4,\n").notices, "Column “z” of “vectors” is empty");
    }

    void aBadRowIsRefusedWithItsLine() {
        const std::vector<std::pair<std::string, QString>> cases{
            {"1,2\n\n3,NaN\n5,6\n", "Line 3"},    {"nan,nan\n1,2\n3,4\n", "Line 1"},
            {"1,2\n3\n5,6\n", "Line 2"},          {"1,2\n3,4,5\n6,7\n", "Line 2"},
            {"1\n3,4\n5,6\n", "Line 1"},          {"1,2\n3,\n5,6\n", "Line 2"},
            {"x,y\n1,2\n3,4o\n5,6\n", "Line 3"},  {"1,2x\n3,4\n5,6\n", "Line 1"},
            {"1,2\n3,1e999\n5,6\n", "Line 2"},    {"", "no rows of numbers"},
            {"a,b\nc,d\n", "no rows of numbers"}, {"PK\x03\x04", "not a text file"}};
        for (const auto& one : cases)
            ICL_CONTAINS(refusal([&] { read(one.first); }), one.second);
    }

    void npyTypesAndOrdersAreRead() {
        QVERIFY(read(npy("<f2", "(1, 2)", "\x00\x3E\x00\xC0"s)).points == Eigen::Vector2d(1.5, -2));
        QVERIFY(read(npy(">f4", "(1, 1, 2)", "\x3F\xC0\0\0\xC0\0\0\0"s)).points ==
                Eigen::RowVector2d(1.5, -2));
        QVERIFY((read(npy("|i1", "(2, 2)", "\x01\x02\xFF\x04", "True")).points ==
                 Eigen::Matrix2d{{1, 2}, {-1, 4}}));
        ICL_CONTAINS(refusal([&] { read(npy("|O", "(1,)", "x")); }), "plain real numbers");
        ICL_CONTAINS(refusal([&] { read(npy("<f8", "(9, 9)", "x")); }), "cut-off");
        ICL_CONTAINS(refusal([&] { read(npy("<f8", "(99999999999, 9)", "")); }), "too large");
        ICL_CONTAINS(refusal([&] { read(npy("<f2", "(2,)", "\0\0\0\x7E"s)); }), "Row 2");
    }

    void labelsLineUpWithTheirPoints() {
        const Keys abc{"a", "b", "c"};
        QCOMPARE(labelled("a\nb\nc\n\n").labels[0].values, abc);
        QCOMPARE(labelled("a\t\n\nb\t\nc\t\t\n").labels[0].values, abc);
        QCOMPARE(labelled("word\na\n \n\"\n").labels[0].values, (Keys{"a", " ", "\""}));
        QCOMPARE(labelled("x, y\nb, c\nd, e\n").labels[0].values[0], "x, y");
        QCOMPARE(labelled("Title\nid;word\n1;a\n2;b\n3;c\n", "labels.csv").labels[1].values, abc);
        QCOMPARE(labelled("label\na\n\nc\n").labels[0].values, (Keys{"a", "", "c"}));
        QCOMPARE(labelled("kind\na\na\n\n").labels[0].values, (Keys{"a", "a", ""}));
        ICL_CONTAINS(labelled("a\tx\nb\tx\nc\ty\n").notices, "a label is missing");
        QCOMPARE(labelled(npy("<U1", "(3,)",
                              "a\0\0\0"
                              "b\0\0\0"
                              "c\0\0\0"s))
                     .labels[0]
                     .values,
                 abc);
        QCOMPARE(labelled("a\nb\na\n  \n").labels[0].values, (Keys{"a", "b", "a"}));
        QCOMPARE(labelled("id,word\n1,a\tz\n2,b\n3,\n", "labels.csv").labels[1].values,
                 (Keys{"a\tz", "b", ""}));
        const Vectors headed = labelled("word\na\nb\nc\n");
        QCOMPARE(headed.labels[0].values, abc);
        ICL_CONTAINS(headed.notices, "header");
        ICL_CONTAINS(refusal([&] { labelled("a\nb\n"); }), "2 labels for 3 vectors");
    }

    void labelsThatWouldShiftAreRefused() {
        for (const char* oneShort : {"id\tword\n1\ta\n2\tb\n", "label\na\na\n", "size\n1\n2\n"})
            ICL_CONTAINS(refusal([&] { labelled(oneShort); }), "2 labels for 3 vectors");
        for (const std::string& oneOver : {"a\nb\na\nc\n"s, npy("|u1", "(4,)", "\1\2\3\4")})
            ICL_CONTAINS(refusal([&] { labelled(oneOver); }), "4 labels for 3 vectors");
    }

    void oneHotLabelsAreTheirClasses() {
        QCOMPARE(labelled(npy("|u1", "(3, 3)", "\0\0\1\1\0\0\0\1\0"s)).labels.at(0).values,
                 (Keys{"2", "0", "1"}));
    }

    void otherEncodingsAreNamedAndNeverGuessed() {
        const Path western = folder_.write("western.csv", "x,y,name\n1.5,2,tea\n3,4,caf\xE9\n");
        const std::string message = refusal([&] { readVectors(western, "", Workers()); });
        ICL_CONTAINS(message, "“western.csv” has a byte on line 3");
        ICL_CONTAINS(message, "encoding=windows-1252");
        QCOMPARE(readVectors(western, "", Workers(), "windows-1252").labels.at(0).values[1],
                 "café");
        ICL_CONTAINS(refusal([&] { readVectors(western, "", Workers(), "klingon"); }),
                     "no encoding “klingon”");

        const Path wide = folder_.write("wide", utf16("1.5\t0.25\n-2\t4\n1000.25\t0\n").substr(2));
        ICL_CONTAINS(refusal([&] { readVectors(wide, "", Workers()); }), "encoding=utf-16le");
        QVERIFY(readVectors(wide, "", Workers(), "utf-16le").points == clean);

        const std::string chinese = "\xC3\xA8\n\xB9\xB7\n\xB9\xB7\n";
        ICL_CONTAINS(refusal([&] { labelled(chinese); }), "line 2");
        QCOMPARE(legendOf(embed("1,2\n3,5\n4,1\n", chinese, "encoding=gb18030")),
                 (Keys{"猫", "狗"}));
    }

    void idsAndClassesAreNoCoordinates() {
        const char* const ids = "507,212,930,111,640,385";
        const char* const classes = "0,1,2,0,1,2";
        for (const std::string& table :
             {sixRows("user_id,width,height", "?,@", ids),
              sixRows("width,height,userID", "@,?", ids),
              sixRows("Sample No.,width,height", "?.0,@", ids),
              sixRows("subject,d0,d1", "?,@", ids),
              sixRows("Unnamed: 0.1,width,height", "?,@", ids), sixRows("x1,x2,y", "@,?", classes),
              sixRows("width,height,true_label", "@,?", classes),
              sixRows("X,width,height", "?,@", "1,2,3,4,5,6"), sixRows("", "?,@", "0,1,2,3,4,5"),
              sixRows("account,width,height", "?,@", "50712,21233,93001,11187,64009,38546"),
              sixRows("", "@,?", classes)}) {
            const Vectors vectors = read(table);
            QVERIFY2(isSix(vectors.points), table.c_str());
            ICL_CONTAINS(vectors.notices, "read as a label");
        }
    }

    void measurementsStayCoordinates() {
        const char* const ages = "41,23,67,35,52,29";
        for (const std::string& table :
             {sixRows("age,width,height", "?,@", ages), sixRows("x,y,z", "@,?", "0,1,2,0,1,2"),
              sixRows("refractive_index,width,height", "1.?,@", ages),
              sixRows("class_0,class_1,class_2", "?,@", ages),
              sixRows("lipid,fat,salt", "?,@", ages), sixRows("", "?,@", ages),
              qt(sixRows("", "?,@", "0,1,2,3,4,5")).replace(',', '\t').toStdString()})
            QVERIFY2(read(table).points.rows() == 3, table.c_str());
    }

    void aFewHeadingsInSeriesDoNotMakeTheRestLabels() {
        QCOMPARE(read("a,b,cat,dog,eel\n0.5,1.5,1,0,2\n2.5,0.5,0,3,1\n").points.rows(), 5);
    }

    void aHeadingThatIsANumberNamesOneColumn() {
        const Path file = folder_.write("pandas.csv", sixRows("0,1,2", "@,?", "7.5,1,7.5,1,3,3"));
        QVERIFY(isSix(readVectors(file, "2", Workers()).points));
    }

    void gapsDoNotTurnNumbersIntoLabels() {
        for (const char* cells :
             {"0.5,0.7,missing,missing,missing,missing", "0.5,0.7,fehlt,fehlt,fehlt,fehlt",
              "3,8,?,?,?,?", "3,8,not measured,not measured,not measured,not measured",
              "0.5,0.7,<0.1,<0.1,<0.1,<0.1", "0.5,0.7,12%,15%,9%,3%"})
            ICL_CONTAINS(refusal([&] { read(sixRows("a,b,c", "@,?", cells)); }), "Line 4");
        ICL_CONTAINS(refusal([&] { read(sixRows("a,b,c", "@,$?.50", "1,2,3,4,5,6")); }), "“$1.50”");
        ICL_CONTAINS(refusal([&] { read("a,b,c\nlost,lost,0.5\n1,2,3\n4,5,6\n"); }), "Line 2");
        const std::string late = "a,b,c\n" + join(Keys(1200, "1.5,2,lost"), "\n") + "\n1,2,0.5\n";
        ICL_CONTAINS(refusal([&] { read(late); }), "Line 2");
        QVERIFY(isSix(read(sixRows("", "?,@", "the,of,1.5,-,missing,nan")).points));
    }

    void totalsAreLeftOut() {
        const std::string table = sixRows("name,x,y", "?,@", "a,b,c,d,e,f");
        for (const char* foot :
             {"Total,6.75,8", "TOTAL:,,8", "Grand Total,100,200", "Average,1.13,1.33",
              "Sum,6.75,8\nMean,1.125,1.333\nMax,3.5,4.5", "合计,6.75,8", "Total,6.75"}) {
            const Vectors vectors = read(table + foot);
            QVERIFY2(isSix(vectors.points) && vectors.labels.at(0).values.size() == 6, foot);
            ICL_CONTAINS(vectors.notices, "are left out: 8");
        }
        QVERIFY(isSix(read(sixRows("x,y", "@") + "Total,8\n").points));
        QVERIFY(isSix(read(table + ",6.75,8\n").points));
        QCOMPARE(read("k,x,y\na,1.5,2.25\nb,2,1\nc,4,3\nd,1,7\nYhteensä,8.5,13.25\n").points.cols(),
                 4);
        QCOMPARE(read("k,x,y\na,1,2\na,3,5\na Total,4,7\nb,2,2\nb,6,1\nb Total,8,3\nTotal,12,10\n")
                     .labels.at(0)
                     .values,
                 (Keys{"a", "a", "b", "b"}));
    }

    void aPointMayBeCalledTotal() {
        const std::string words = sixRows("word,x,y", "?,@", "a,total,mean,Sum,e,f");
        for (const char* last : {"total,0.3,0.1", "Max,3.5,4.5"})
            QCOMPARE(read(words + last).points.cols(), 7);
        QCOMPARE(read("a 1 2\nb 3 5\nTotal 0.5 0.1\n").points.cols(), 3);
        ICL_CONTAINS(refusal([&] { read(words + "mean,,0.1\ng,1,2\n"); }), "Line 8");
    }

    void wholeNumbersAreClassesAndFractionsAGradient() {
        for (const char* pattern : {"@,?", "@,?.0"}) {
            const Result result = embed(sixRows("x,y,label", pattern, "10,2,0,2,10,0"));
            QCOMPARE(legendOf(result), (Keys{"0", "2", "10"}));
            QVERIFY(!result.figure("points")->gradient);
        }
        QCOMPARE(legendOf(embed(sixRows("x,y,label", "@,?", "1,01,1,01,2,2"))),
                 (Keys{"1", "01", "2"}));
        const Result shaded = embed(sixRows("x,y,target", "@,?", "0.1,0.5,0.2,0.9,0.4,0.3"));
        QCOMPARE(shaded.figure("points")->series.at(0).shade.at(3), 0.9);
    }

    void theClassColumnColoursThePoints() {
        const std::string points = sixRows("", "@");
        const auto legend = [&](const char* header) {
            return legendOf(embed(points, header + "\n1.5\t7\ttrain\toak\n2.5\t8\ttest\telm\n"
                                                   "1.5\t7\ttrain\tash\n2.5\t8\ttest\toak\n"
                                                   "1.5\t9\ttrain\telm\n2.5\t9\ttest\tash\n"s));
        };
        QCOMPARE(legend("height\tplot\tsplit\tClass"), (Keys{"oak", "elm", "ash"}));
        QCOMPARE(legend("height\tplot\tsplit\ttree"), (Keys{"train", "test"}));
        QCOMPARE(legend("height\tcluster_id\tsplit\ttree"), (Keys{"7", "8", "9"}));
    }

    void theProjectorsLabelsAreNotTrimmedOrUnquoted() {
        QCOMPARE(labelled(" the\nthe\n\"the\"\n").labels[0].values,
                 (Keys{" the", "the", "\"the\""}));
        const Vectors quotes = labelled("left\tright\n\"\t\"\n\"\"\tb \nc\td\n");
        QCOMPARE(quotes.labels.at(0).values, (Keys{"\"", "\"\"", "c"}));
        QCOMPARE(quotes.labels.at(1).values, (Keys{"\"", "b ", "d"}));
        QCOMPARE(read("a\t1\t2\n\"a\"\t3\t4\n\"\t5\t6\n").labels.at(0).values,
                 (Keys{"a", "\"a\"", "\""}));
        QCOMPARE(legendOf(embed("1,2\n3,5\n4,1\n", " the\nthe\nthe \n")),
                 (Keys{"␣the", "the", "the␣"}));
        // In a CSV, padding means nothing, but a token's leading space does.
        QCOMPARE(legendOf(embed(sixRows("x,y,label", "@,?", "a,a , b ,b,a,b"))), (Keys{"a", "b"}));
        QCOMPARE(legendOf(embed(sixRows("x,y,token", "@,?", "a, a,a, a,b,b"))),
                 (Keys{"a", "␣a", "b"}));
    }

    void closeSpellingsArePointedOut() {
        const Result result = embed(sixRows("x,y,label", "@,?", "\u00E9,e\u0301,AA,Aa,AA,Aa"));
        QCOMPARE(legendOf(result), (Keys{"é", "AA", "Aa"}));
        ICL_CONTAINS(result.notices, "“AA” and “Aa” are two groups");
    }

    void rawFloatsTakeTheirShapeFromTheProjectorsJson() {
        // These are 1.5, -2, 0.25, 4, 1 and 0, as little-endian 32-bit floats.
        const Path file = folder_.write(
            "raw/t.bytes", "\0\0\xC0\x3F\0\0\0\xC0\0\0\x80\x3E\0\0\x80\x40\0\0\x80\x3F\0\0\0\0"s);
        const auto configure = [&](const std::string& shape) {
            return folder_.write(
                "raw/projector_config.json",
                R"({"embeddings": [{"tensorPath": "u.bytes", "tensorShape": [1, 6]},
                {"tensorPath": "elsewhere/t.bytes", "metadataPath": "m.tsv",
                 "tensorShape": )" +
                    shape + "}]}");
        };
        const auto readRaw = [&] { return readVectors(file, "", Workers()).points; };
        folder_.write("raw/other.json", "[1, \xFF");
        ICL_CONTAINS(refusal(readRaw), "projector_config.json");
        QCOMPARE(vectorFiles(file), std::vector{file});
        QCOMPARE(vectorFiles(folder_ / "no/such.bytes").size(), 1U);
        configure("[3, 1]");
        ICL_CONTAINS(refusal(readRaw), "has 24 bytes");

        Cache cache;
        Settings chosen = settings("projection=pca");
        chosen.set("vectors", toText(file));
        const auto project = [&] {
            return experiment("embed").run(chosen, {Workers(), cache, Detail::Full});
        };
        configure("[2, 3]");
        QCOMPARE(project().figure("points")->series.at(0).x.size(), 2U);
        const Path config = configure("[3, 2]");
        QCOMPARE(project().figure("points")->series.at(0).x.size(), 3U);
        QVERIFY((readRaw() == Eigen::MatrixXd{{1.5, 0.25, 1}, {-2, 4, 0}}));
        const Path labels = folder_.write("raw/m.tsv", "p\nq\np\n");
        QCOMPARE(vectorFiles(file), (std::vector{file, config, labels}));
        QCOMPARE(legendOf(project()), (Keys{"p", "q"}));
        ICL_CONTAINS(refusal([&] { readVectors(config, "", Workers()); }), "tensorPath");
    }

    void noTwoLabelsGetOneName() {
        const std::string start = "Diseases of the circulatory system, not elsewhere classified: ";
        QCOMPARE(namesFor({start + "acute", start + "chronic", "short"}),
                 (Keys{"Diseases of th…e classified: acute", "Diseases of th…e classified: chronic",
                       "short"}));
        QCOMPARE(namesFor({"", " ", "  ", "\t", "a b", "a  b", "a\u00A0b", "a\nb"}),
                 (Keys{"“”", "␣", "␣␣", "\\t", "a b", "a␣␣b", "a<U+00A0>b", "a\\nb"}));
        QCOMPARE(namesFor({"\u00E9", "e\u0301", "ab", "a\u200Bb", "a", "\u0430", "␣", " "}),
                 (Keys{"é", "e<U+0301>", "ab", "a<U+200B>b", "a", "<U+0430>", "<U+2423>", "␣"}));
        const std::string endless(500, 'x');
        const Keys names =
            namesFor({endless + "a" + endless + "1", endless + "a" + endless + "2", endless + "b"});
        QCOMPARE(std::set(names.begin(), names.end()).size(), 3U);
    }

    void embedColoursByTheChosenColumn() {
        std::string table = "name,kind,size,x,y\n";
        for (int row = 0; row < 180; ++row)
            table += "p" + std::to_string(row) + ",k" + std::to_string(row % 60) + "," +
                     std::to_string(row) + ",7," + std::to_string(row % 60) + "\n";
        Settings chosen = settings("projection=pca");
        chosen.set("vectors", toText(folder_.write("table.csv", table)));
        const Result grouped = run("embed", chosen, Detail::Full);
        QCOMPARE(grouped.figure("points")->series.size(), 60U);
        ICL_NEAR(number(grouped, "distance_table.0.3"), std::sqrt(18.0), 1e-12);

        chosen.set("label_column", "Size");
        const Result shaded = run("embed", chosen, Detail::Full);
        QCOMPARE(number(shaded, "dimensions"), 2.0);
        QCOMPARE(shaded.figure("points")->series.at(0).shade.at(179), 179.0);
        chosen.set("label_column", "knd");
        ICL_CONTAINS(refusal([&] { run("embed", chosen); }), "Did you mean “kind”?");
    }

    void identicalRowsGetANotice() {
        Settings chosen;
        chosen.set("vectors", toText(folder_.write("same.tsv", join(Keys(10, "1\t2\t3"), "\n"))));
        const Result result = run("embed", chosen);
        ICL_CONTAINS(result.notices, "identical");
        QCOMPARE(number(result, "coordinates.9.1"), 0.0);
    }
};

QTEST_GUILESS_MAIN(VectorsTest)

} // namespace vectors_test

#include "vectors_test.moc"
