#include "core/io/vectors.h"
#include "core/io/writers.h"
#include "tests/support/checks.h"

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
        add("UTF-16 with no mark", utf16("1.5\t0.25\n-2\t4\n1000.25\t0\n").substr(2));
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
        add("labels first", "caf\xE9,1.5,0.25\n#tag,-2,4\n\"a, b\",1000.25,0\n");
        add("numeric label", "x,y,label\n1.5,0.25,1\n-2,4,0\n1000.25,0,1\n");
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
        ICL_CONTAINS(labelled("id\tword\n1\ta\n2\tb\n").notices, "a label is missing");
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
#include "vectors_test.moc"
