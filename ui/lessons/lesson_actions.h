#pragma once

#include "core/lessons/lesson_results.h"
#include "ui/lessons/answer_actions.h"
#include "ui/lessons/draft_actions.h"
#include "ui/lessons/lesson_run.h"

class QMenu;
class QWidget;

namespace icl::ui {

/// The Lessons menu, and the offers that lead to a lesson.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(LessonRun& run, Session& session, QWidget* window);

    LessonRun& run() { return run_; }
    AnswerActions& answers() { return answers_; }
    DraftActions& drafts() { return drafts_; }

    void fill(QMenu& menu);
    QWidget* makeOffer(QWidget* parent);
    /// Offers the first lesson, unless the user has answered that before.
    void offerFirst();
    /// Closes the lesson, and offers the one that follows it.
    Flow<> finish();
    /// Closes the lesson, unless the student would rather keep what they have typed.
    Flow<bool> leave();
    /// Asks about typed answers and a draft that are not saved, and returns whether to quit.
    Flow<bool> confirmClose();

    /// Opens a lesson by name, number or path, and says why if it cannot.
    void open(const std::string& wanted);
    /// Gives whether it opened, which unsaved answers may prevent.
    Flow<bool> start(Lesson lesson, std::size_t step = 0);
    bool saveCopy(const Lesson& lesson, const QString& path);

signals:
    void notice(const icl::Text& text);
    void offerChanged();

private:
    using LessonAct = std::function<void(const Lesson&)>;

    void addLessons(QMenu& list, const LessonAct& act);
    void addPrinting(QMenu& menu, Edition edition);
    Flow<> print(Lesson lesson, Edition edition);
    Flow<> askToOpen();
    Flow<> askToSaveCopy(Lesson lesson);
    void offer(std::size_t index, const Text& pattern);
    void withdrawOffer();

    LessonRun& run_;
    Session& session_;
    QWidget* window_;
    AnswerActions answers_;
    DraftActions drafts_;
    std::vector<Lesson> builtIn_;
    std::size_t onOffer_ = 0;
    Text offer_;
};

} // namespace icl::ui
