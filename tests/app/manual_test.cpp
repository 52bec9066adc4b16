#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRegularExpression>

namespace manual_test {

using namespace icl;
using namespace icl::test;

namespace {

QString sourceText(const QString& name) {
    return qt(readFile(Path(ICL_SOURCE_DIR) / name.toStdString(), SIZE_MAX));
}

QStringList manualPages() {
    return QStringList{"README.md", "CHANGELOG.md"} +
           QDir(ICL_SOURCE_DIR "/docs")
               .entryList({"*.md"})
               .replaceInStrings(QRegularExpression("^"), "docs/");
}

/// Returns the arguments of each command in a page's sh blocks.
QStringList commandsIn(const QString& page) {
    static const QRegularExpression block("```sh\n(.*?)```",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression command(R"(^(?:icl-lab|\./lab run) +([^#\s].*?)(?: +#.*)?$)");
    QStringList found;
    for (const QRegularExpressionMatch& each : block.globalMatch(sourceText(page))) {
        for (const QString& line : each.captured(1).replace("\\\n", " ").split('\n')) {
            if (const auto match = command.match(line); match.hasMatch())
                found << match.captured(1);
        }
    }
    return found;
}

/// Returns the same command at a small size, and with the window saved in place of shown.
QString quickened(QString line) {
    static const QRegularExpression seeds(R"(--seeds \d+)");
    static const QRegularExpression models(
        R"((distilbert/)?distilgpt2|(openai-community/gpt2|EleutherAI/|HuggingFaceTB/)[\w-]*)");
    line.replace(seeds, "--seeds 2").replace(models, "gpt2").replace('\'', '"');
    // The tiny model has few heads, and a real model's sizes would make even it slow.
    static const QRegularExpression heads(R"(ablate=\S+)");
    static const QRegularExpression sizes(
        R"( (D|\w+_steps|gpt2_batch|gpt2_states|test_examples|draws)=\d+)");
    if (line.contains("gpt2-"))
        line.replace(heads, "ablate=0.1").remove(sizes);
    const QString first = line.section(' ', 0, 0);
    if (first == "list" || first == "describe" || first == "lesson")
        return line;
    for (const QString& assignment : qt(tiny).split(' ', Qt::SkipEmptyParts)) {
        const Parameter& row = parameter(assignment.section('=', 0, 0).toStdString());
        if (!line.contains(" " + qt(row.key) + "=") && !line.contains(" " + qt(row.alias) + "=") &&
            !line.contains("--lesson"))
            line += " " + assignment;
    }
    return first == "run" || first == "sweep" || first == "figure"
               ? line
               : line + " --screenshot window.png";
}

/// Writes the files of their own that the pages have their readers bring.
void furnish(const Folder& folder) {
    std::string rows = "text,label\n";
    for (int row = 0; row < 12; ++row)
        rows += "row " + std::to_string(row) + (row % 2 == 0 ? ",a\n" : ",b\n");
    folder.write("reviews.csv", rows);
    for (const std::string task :
         {"tweet_eval-hate", "ethos", "hate_speech_offensive", "glue-sst2", "ag_news", "dream"})
        folder.write("tasks/" + task + "/train.csv", rows + task + ",a\n");
    folder.write(
        "tasks/tweet_eval-offensive/train.csv",
        qt(rows).replace(",a\n", ",offensive\n").replace(",b\n", ",non-offensive\n").toStdString());
    folder.write("tasks/tweet_eval-hate/test.csv", "text,label\nx,a\ny,b\n");
    folder.write("book.txt", sourceText("resources/texts/lighthouse.txt").toStdString());
    folder.write(
        "panels.toml",
        sourceText("docs/panels.md").section("```toml", 1, 1).section("```", 0, 0).toStdString());
    folder.write("points.tsv", "a\t0\t1\na\t0\t2\nb\t5\t5\nb\t7\t1\n");
    std::filesystem::permissions(folder.write("bin/sbatch", "#!/bin/sh\necho 1\n"),
                                 std::filesystem::perms::owner_all);
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandRuns() {
        int count = 0;
        for (const QString& page : manualPages()) {
            const Folder folder;
            furnish(folder);
            for (const QString& line : commandsIn(page)) {
                Program program(folder, quickened(line), {"PATH=" + qt(toText(folder / "bin"))});
                QVERIFY2(program.status() == 0,
                         qPrintable(page + ": " + line + ": " + program.error));
                ++count;
            }
        }
        QVERIFY(count > 20);
    }

    void everyLinkLeadsSomewhere() {
        static const QRegularExpression link(R"(\]\(([^)#: ]*)(?:#([^)]*))?\))");
        static const QRegularExpression dropped(R"([^\w\n #-])");
        int links = 0;
        for (const QString& page : manualPages()) {
            for (const QRegularExpressionMatch& each : link.globalMatch(sourceText(page))) {
                ++links;
                const QString target = each.captured(1).isEmpty()
                                           ? page
                                           : QFileInfo(page).path() + "/" + each.captured(1);
                const QString headings =
                    sourceText(target).toLower().remove(dropped).replace(' ', '-');
                QVERIFY2(each.captured(2).isEmpty() ||
                             headings.contains("#-" + each.captured(2) + "\n"),
                         qPrintable(page + ": " + each.captured()));
            }
        }
        QVERIFY(links > 20);
    }

    void theParameterReferenceIsTheProgramsOwn() {
        QVERIFY2(sourceText("docs/parameters.md") ==
                     QString::fromUtf8(output(Folder(), "list --parameters")),
                 "Run: icl-lab list --parameters --lang en >docs/parameters.md");
    }

    void theFieldReferenceIsTheProgramsOwn() {
        QVERIFY2(sourceText("docs/fields.md") ==
                     QString::fromUtf8(output(Folder(), "list --fields")),
                 "Run: icl-lab list --fields --lang en >docs/fields.md");
    }

    void theManPageHasEveryOption() {
        const QString page = sourceText("resources/linux/icl-lab.1").remove('\\');
        for (const char* command : {"", "run", "sweep", "figure", "lesson", "list", "describe"}) {
            const QByteArrayList options =
                output(Folder(), QString("complete %1 -").arg(command)).trimmed().split('\n');
            QVERIFY(options.size() > 2);
            for (const QByteArray& option : options)
                ICL_CONTAINS(page, option + "fR");
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)

} // namespace manual_test

#include "manual_test.moc"
