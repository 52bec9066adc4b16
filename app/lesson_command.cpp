#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/lab/store/json.h"
#include "core/lab/store/output_folder.h"
#include "core/platform/platform.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/lessons/handout.h"

#include <map>

namespace icl::app {
namespace {

bool asksToPrint(const Arguments& arguments) {
    const bool prints = arguments.has("handout") || arguments.has("answer-key");
    if (prints && (arguments.subject().empty() || arguments.has("copy") || arguments.has("json")))
        throw InputError(Text::tr("To print, name one lesson, and leave out --copy and --json: "
                                  "icl-lab lesson NAME --handout FILE.pdf"));
    for (const char* option : {"paper", "skip-long", "overwrite"}) {
        if (!prints && arguments.has(option))
            throw InputError(Text::tr("--%1 needs --handout or --answer-key.").arg(option));
    }
    return prints;
}

ui::PaperSize paperOf(const Arguments& arguments) {
    if (!arguments.has("paper"))
        return ui::localPaper();
    const std::string name = lowercase(arguments.value("paper"));
    if (name != "a4" && name != "letter")
        throw InputError(Text::tr("--paper takes a4 or letter, not “%1”.").arg(excerpt(name)));
    return name == "a4" ? ui::PaperSize::A4 : ui::PaperSize::Letter;
}

/// Returns the files to write, once it is sure that they replace nothing that they should not.
std::map<Edition, Path> printedFiles(const Arguments& arguments, const Lesson& lesson) {
    std::map<Edition, Path> files;
    std::error_code ignored;
    for (const auto& [edition, option] :
         {std::pair{Edition::Handout, "handout"}, {Edition::AnswerKey, "answer-key"}}) {
        if (!arguments.has(option))
            continue;
        const Path file = toPath(arguments.value(option));
        requireNoInput(file, lesson.inputs());
        if (lowercase(toText(file.extension())) != ".pdf")
            throw InputError(
                Text::tr("--%1 writes a PDF, so give it a name that ends in .pdf.").arg(option));
        if (!arguments.has("overwrite") && std::filesystem::exists(file, ignored))
            throw InputError(Text::tr("“%1” exists. Choose another name, or add --overwrite.")
                                 .arg(toText(file)));
        files[edition] = file;
    }
    const auto place = [&](Edition edition) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(files[edition]),
                                                 ignored);
    };
    if (files.size() == 2 && place(Edition::Handout) == place(Edition::AnswerKey))
        throw InputError(Text::tr("The handout and the answer key need different names."));
    return files;
}

void printToFiles(const Arguments& arguments, const Lesson& lesson) {
    const ui::PaperSize paper = paperOf(arguments);
    const std::map<Edition, Path> files = printedFiles(arguments, lesson);
    for (const auto& entry : files)
        prepareFolder(std::filesystem::absolute(entry.second).parent_path());
    const Workers workers = interruptibleWorkers(platform::usableCores());
    Cache cache;
    LessonResults results(lesson, ui::builtInFile);
    NoticeSet notices;
    FileBatch batch;
    for (const auto& entry : files) {
        ProgressLine progress;
        results.compute(entry.first, progress.context(workers, cache, Detail::Full),
                        !arguments.has("skip-long"));
    }
    for (const auto& [edition, file] : files) {
        workers.checkpoint();
        batch.add(file, ui::lessonPdf(results, edition, paper, notices));
    }
    printedFiles(arguments, lesson); // A file may have appeared during a long run.
    batch.commit();
    notify(notices.all());
    for (const auto& entry : files)
        notify(Text::tr("Saved “%1”.").arg(toText(entry.second)));
}

} // namespace

void lessonCommand(const Words& words) {
    const Arguments arguments(words, optionsOf("lesson"));
    startApplication(arguments.has("handout") || arguments.has("answer-key") ? Needs::Painting
                                                                             : Needs::Text,
                     arguments.value("lang"));
    const bool prints = asksToPrint(arguments);
    if (!arguments.settings().chosen().empty())
        throw InputError(Text::tr("A lesson sets its own parameters. Change them in a copy: "
                                  "icl-lab lesson NAME --copy FILE.toml"));
    if (arguments.subject().empty()) {
        for (const std::string& name : ui::builtInLessons()) {
            const Lesson lesson = ui::findLesson(name);
            print(QString::fromStdString(name).leftJustified(18).toStdString() +
                  plain(lesson.say(lesson.title)) + "\n");
        }
        return;
    }

    const Lesson lesson = ui::findLesson(arguments.subject());
    if (prints)
        return printToFiles(arguments, lesson);
    if (arguments.has("copy")) {
        const Path file = toPath(arguments.value("copy"));
        if (std::error_code ignored; std::filesystem::exists(file, ignored))
            throw InputError(
                Text::tr("“%1” exists. Choose another name, so that no edits are lost.")
                    .arg(toText(file)));
        return writeFile(file, lesson.toToml(ui::translator()));
    }

    Cache cache;
    const std::vector<ClaimVerdict> verdicts = [&] {
        ProgressLine progress;
        return checkLesson(lesson, progress.context(interruptibleWorkers(platform::usableCores()),
                                                    cache, Detail::Summary));
    }();
    Datum::List records;
    std::string text;
    Count failed = 0;
    for (const ClaimVerdict& verdict : verdicts) {
        records.emplace_back(Datum::Record{
            {"step", verdict.step}, {"claim", verdict.claim}, {"holds", verdict.holds}});
        text +=
            plain((verdict.holds ? Text::tr("Step %1 holds: %2") : Text::tr("Step %1 FAILS: %2"))
                      .arg(verdict.step)
                      .arg(verdict.claim)) +
            "\n";
        failed += verdict.holds ? 0 : 1;
    }
    if (arguments.has("json"))
        text = toJson(Datum::Record{{"claims", records}});
    print(text);
    if (failed > 0)
        throw Failure(
            Text::tr("Claims that do not hold: %1 of %2.").arg(failed).arg(std::ssize(verdicts)));
    notify(Text::tr("The lesson reads well. Claims checked: %1.").arg(std::ssize(verdicts)));
}

} // namespace icl::app
