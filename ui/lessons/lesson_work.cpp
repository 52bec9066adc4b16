#include "ui/lessons/lesson_work.h"

#include "core/lab/store/json.h"

#include <QJsonArray>

namespace icl::ui {
namespace {

QJsonValue packed(const std::string& text) {
    return QString::fromStdString(text);
}

QJsonValue packed(const LessonClaim& claim) {
    return packed(claim.text());
}

QJsonValue packed(const Settings& settings) {
    QJsonArray assignments;
    for (const auto& [key, value] : settings.chosen())
        assignments << packed(key + "=" + formatValue(value));
    return assignments;
}

QJsonValue packed(const StudentAnswer& answer) {
    return QJsonObject{{"choice", answer.choice},
                       {"typed", packed(answer.typed)},
                       {"given", answer.isGiven},
                       {"explained", answer.sawExplanation},
                       {"late", answer.isLate},
                       {"summary", packed(toJson(answer.startSummary, JsonLayout::Compact))}};
}

QJsonValue packed(const LessonStep& step);

template <typename Item>
QJsonValue packed(const std::vector<Item>& items) {
    QJsonArray list;
    for (const Item& item : items)
        list << packed(item);
    return list;
}

QJsonValue packed(const LessonStep& step) {
    return QJsonObject{{"page", packed(step.page)},
                       {"figures", packed(step.figures)},
                       {"point", packed(step.point)},
                       {"set", packed(step.start)},
                       {"text", packed(step.text)},
                       {"claims_at_start", packed(step.startClaims)},
                       {"question", packed(step.question)},
                       {"choices", packed(step.choices)},
                       {"answer", step.answer},
                       {"hide_figures", step.hidesFigures},
                       {"try", packed(step.attempt)},
                       {"explanation", packed(step.explanation)},
                       {"claims", packed(step.claims)}};
}

QJsonValue packed(const Lesson& lesson) {
    return QJsonObject{{"title", packed(lesson.title)},
                       {"steps", packed(lesson.steps)},
                       {"recap", packed(lesson.recap)},
                       {"file", packed(toText(lesson.file))},
                       {"built_in", packed(lesson.builtInName)}};
}

std::string textIn(const QJsonValue& value) {
    return value.toString().toStdString();
}

template <typename Read>
auto listIn(const QJsonValue& value, const Read& read) {
    std::vector<decltype(read(value))> items;
    for (const auto& item : value.toArray())
        items.push_back(read(item));
    return items;
}

LessonStep stepIn(const QJsonValue& value) {
    const auto claimIn = [](const QJsonValue& claim) { return LessonClaim(textIn(claim)); };
    LessonStep step{textIn(value["page"]),
                    listIn(value["figures"], textIn),
                    textIn(value["point"]),
                    Settings::parse(listIn(value["set"], textIn)),
                    textIn(value["text"]),
                    listIn(value["claims_at_start"], claimIn),
                    textIn(value["question"]),
                    listIn(value["choices"], textIn),
                    value["answer"].toInt(),
                    value["hide_figures"].toBool(),
                    Settings::parse(listIn(value["try"], textIn)),
                    textIn(value["explanation"]),
                    listIn(value["claims"], claimIn)};
    step.start = step.start.forExperiment(step.experiment().name);
    return step;
}

Lesson lessonIn(const QJsonValue& value) {
    return {textIn(value["title"]), listIn(value["steps"], stepIn), textIn(value["recap"]),
            toPath(textIn(value["file"])), textIn(value["built_in"])};
}

StudentAnswer answerIn(const QJsonValue& value) {
    return {value["choice"].toInt(), textIn(value["typed"]),
            value["given"].toBool(), value["explained"].toBool(),
            value["late"].toBool(),  fromJson(textIn(value["summary"])).value_or(Datum())};
}

void restoreRun(const QJsonValue& work, LessonRun& run, Document& document) {
    const AnswerSheet sheet{lessonIn(work["lesson"]), textIn(work["name"]),
                            listIn(work["answers"], answerIn)};
    const Settings shown = Settings::parse(listIn(work["shown"], textIn));
    if (sheet.answers.empty() || sheet.answers.size() != sheet.lesson.steps.size())
        return;
    run.resume(sheet, !work["unsaved"].toBool(),
               work["open"].toBool() ? std::optional<std::size_t>(work["step"].toInt())
                                     : std::nullopt);
    if (run.isOpen())
        document.change(LessonRun::tr("go to a lesson's step"),
                        [&](LabFile& state) { state.settings = run.step().start.overlaid(shown); });
}

} // namespace

QJsonObject lessonWork(const LessonRun& run, const LessonDraft& draft, const Settings& shown) {
    QJsonObject work;
    if (run.isOpen() || run.hasUnsavedTyping())
        work["run"] = QJsonObject{{"lesson", packed(run.sheet().lesson)},
                                  {"name", packed(run.sheet().name)},
                                  {"answers", packed(run.sheet().answers)},
                                  {"unsaved", run.hasUnsavedTyping()},
                                  {"open", run.isOpen()},
                                  {"step", static_cast<int>(run.index())},
                                  {"shown", packed(shown)}};
    if (draft.hasSteps() || !draft.isSaved())
        work["draft"] =
            QJsonObject{{"lesson", packed(draft.lesson())}, {"unsaved", !draft.isSaved()}};
    return work;
}

void restoreLessonWork(const QJsonObject& work, LessonRun& run, LessonDraft& draft,
                       Document& document) {
    const auto restore = [&](const char* part, const std::function<void(const QJsonValue&)>& act) {
        try {
            if (work.contains(part))
                act(work[part]);
        } catch (const InputError& error) {
            qWarning("%s", error.what());
        }
    };
    restore("run", [&](const QJsonValue& value) { restoreRun(value, run, document); });
    restore("draft", [&](const QJsonValue& value) {
        const Lesson lesson = lessonIn(value["lesson"]);
        value["unsaved"].toBool() ? draft.resume(lesson) : draft.replace(lesson);
    });
}

} // namespace icl::ui
