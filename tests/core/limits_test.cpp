// The limits of docs/limits.md. Each reader takes what is just within, or refuses what is just
// past.
#include "core/base/encoding.h"
#include "core/formats/vectors.h"
#include "core/hub/model_config.h"
#include "core/hub/tokenizer_files.h"
#include "core/lab/store/json.h"
#include "core/lab/store/lab_file.h"
#include "core/lessons/lesson.h"
#include "core/tasks/reading/load_task.h"
#include "tests/support/checks.h"

namespace limits_test {

using namespace icl;
using namespace icl::test;

namespace {

constexpr std::uintmax_t mebibyte = 1U << 20U;

std::string repeated(const char* text, qsizetype times) {
    return QByteArray(text).repeated(times).toStdString();
}

std::string nested(const char* open, const char* close, int depth) {
    return repeated(open, depth) + "1" + repeated(close, depth);
}

/// Makes a file that is one byte past `limit`. Most file systems store none of it.
Path tooLong(const Folder& folder, const char* name, std::uintmax_t limit) {
    Path file = folder.write(name, "a");
    std::filesystem::resize_file(file, limit + 1);
    return file;
}

std::string refusalOfLabFile(const std::string& text) {
    return refusal([&] { LabFile::parse("format = 1\n" + text, "lab.toml"); });
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    Folder folder_;

private slots:
    void aTokensNumberIsWholeAndInRange() {
        const Folder folder;
        folder.write("merges.txt", "");
        for (const QString number : {"2e69", "4294967297", "1.5", "-1"}) {
            folder.write("vocab.json", QString("{\"a\": %1}").arg(number).toStdString());
            ICL_CONTAINS(refusal([&] { hub::readTokenizer(folder.path()); }), "“" + number.left(2));
        }
    }

    void aFileIsRefusedByItsSizeUnread() {
        const auto refusesPast = [&](std::uintmax_t limit, const char* name,
                                     const std::function<void(const Path&)>& read) {
            const Path file = tooLong(folder_, name, limit);
            ICL_CONTAINS(refusal([&] { read(file); }),
                         qt(Text::bytes(static_cast<double>(limit)).plain()));
        };
        refusesPast(256 * mebibyte, "figure.svg", LabFile::read);
        refusesPast(mebibyte, "lesson.toml", Lesson::load);
        refusesPast(2048 * mebibyte, "points.tsv",
                    [](const Path& file) { readVectors(file, "", Workers()); });
        refusesPast(256 * mebibyte, "labels.tsv", [](const Path& file) {
            Vectors vectors;
            readLabels(file, vectors);
        });
        refusesPast(64 * mebibyte, "task.csv",
                    [](const Path& file) { loadTask(toText(file), Stream(0, "split")); });
        refusesPast(64 * mebibyte, "tokens/tokenizer.json",
                    [](const Path& file) { hub::readTokenizer(file.parent_path()); });
        refusesPast(mebibyte, "model/config.json", [](const Path& file) {
            run("gpt2-prompt", settings("model=" + toText(file.parent_path())));
        });
    }

    void aLabFileMayHaveFourMebibytes() {
        QCOMPARE(refusalOfLabFile("#" + std::string(4 * mebibyte - 12, 'a')), "accepted");
        ICL_CONTAINS(refusalOfLabFile("#" + std::string(4 * mebibyte, 'a')), "longer than");
    }

    void tomlThatNestsDeeplyIsRefused() {
        for (const std::string& text :
             {repeated("a.", 100000) + "a = 1", "[" + repeated("1.", 100000) + "1]",
              "a = " + nested("[\n", "]", 100000), "a = " + nested("{a.a = ", "}", 100000),
              "a = " + nested(("[\n{" + repeated("a.", 900) + "a = ").c_str(), "}]", 100),
              "b = '''x''''\n" + repeated("a.", 100000) + "a = 1"}) {
            ICL_CONTAINS(refusalOfLabFile(text), "nests too deeply");
            ICL_CONTAINS(refusal([&] { Lesson::parse(text, "lesson.toml"); }), "nests too deeply");
        }
    }

    void whatIsInATextOrACommentDoesNotNest() {
        LabFile lab;
        lab.settings.set("prompt", repeated("A \"[sentence]\". It's {so. ", 2000));
        QCOMPARE(LabFile::parse(lab.toToml({}) + "# " + repeated("[.", 2000), "lab.toml"), lab);
    }

    void jsonThatNestsDeeplyIsRefused() {
        QVERIFY(fromJson(nested("[", "]", 16)) && !fromJson(nested("[", "]", 17)));
        const auto task = [](int depth) {
            const std::string start = R"({"text": "a", "label": "b", "more": )";
            return refusal(
                [&] { TaskRows::parse(start + nested("[", "]", depth - 1) + "}", "task"); });
        };
        QCOMPARE(task(32), "accepted");
        ICL_CONTAINS(task(33), "JSON");
        const std::string deep = nested("{\"a\":", "}", 100000);
        ICL_CONTAINS(refusal([&] { hub::ModelConfig::parse(deep, "model"); }), "cut off or wrong");
        ICL_CONTAINS(refusal([&] { hub::shardNames(deep, "index"); }), "“index”");
    }

    void aTableThatIsTooWideIsRefused() {
        const auto vectors = [&](int width) {
            const Path file = folder_.write(
                "wide.tsv", repeated((repeated("0.5\t", width - 1) + "1\n").c_str(), 2));
            return refusal([&] { readVectors(file, "", Workers()); });
        };
        QCOMPARE(vectors(16384), "accepted");
        ICL_CONTAINS(vectors(16385), "16,384");
        const auto labels = [&](int width) {
            Vectors two{Eigen::MatrixXd::Zero(1, 2)};
            const Path file = folder_.write(
                "wide.tsv", repeated((repeated("a\t", width - 1) + "b\n").c_str(), 2));
            return refusal([&] { readLabels(file, two); });
        };
        QCOMPARE(labels(256), "accepted");
        ICL_CONTAINS(labels(257), "more than 256 columns");
    }

    void aSweepFarPastItsLimitIsRefusedAsItIsRead() {
        ICL_CONTAINS(refusal([] { Variation::parse("seed=" + repeated("1,", 100000) + "1"); }),
                     "limit is 100,000");
        ICL_CONTAINS(refusalOfLabFile("[sweep]\nexperiment = 'shift'\nvary = [" +
                                      repeated("'seed=1:100000:100000',", 1000) + "]"),
                     "limit is 100,000");
    }

    void aMemoryLimitWithAUnitIsNotPassedOver() {
        qputenv("ICL_LAB_MEMORY", "4G");
        const std::string message = refusal([] { run("shift", settings(tiny)); });
        qunsetenv("ICL_LAB_MEMORY");
        ICL_CONTAINS(message, "such as 4e9");
    }

    void anyNumberOfByteOrderMarksIsDropped() {
        QCOMPARE(decodeText(repeated("\xEF\xBB\xBF", 1000000) + "a", "text"), "a");
    }

    void readingCanBeCancelled() {
        const Workers cancelled(1, [] { throw Cancelled(); });
        const Path file = folder_.write("rows.csv", "text,label\na,b\nc,d\n");
        Vectors vectors{Eigen::MatrixXd::Zero(1, 2)};
        LabFile lab;
        lab.settings.set("vectors", toText(file));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readLabels(file, vectors, cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadTask(toText(file), Stream(0, "split"), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, lab.recordInputs(cancelled));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)

} // namespace limits_test

#include "limits_test.moc"
