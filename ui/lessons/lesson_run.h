#pragma once

#include "core/lessons/answer_sheet.h"
#include "ui/state/session.h"

#include <QElapsedTimer>

namespace icl::ui {

/// A student's way through a lesson. It sets the session up for each step, and watches for the try.
class LessonRun : public QObject {
    Q_OBJECT

public:
    enum class Phase { Predict, Try, Wait, Explain };

    /// An explanation stays for this many milliseconds before a clicker can move on.
    static constexpr int readingTime = 1000;

    explicit LessonRun(Session& session, QObject* parent = nullptr);

    void open(Lesson lesson, std::size_t step = 0);
    /// Takes on the answers from an earlier window, and opens their lesson if it had a step open.
    void resume(const AnswerSheet& sheet, bool isSaved, std::optional<std::size_t> step);
    /// Gives the user back the parameters and the page that they had before. Typed answers that are
    /// not saved stay, and are there again if the same lesson is opened next.
    void close();
    void goTo(std::size_t step);
    /// Goes to a step, which from now on starts from these settings, so that its try keeps them.
    void goTo(std::size_t step, const Settings& start);
    /// Choices count from 1. With 0, what has been typed is the answer, if anything has.
    void predict(int choice);
    /// Keeps the answer to an open question as it is being typed.
    void type(const std::string& text);
    void tryIt();
    /// Does the try or, once that is explained, goes to the next step or the recap.
    void advance();
    /// Does what a presenter's key does: it advances, but not past what nobody could have read.
    void click();
    /// Leaves a step whose explanation is still being computed. A double click does not.
    void skip();
    void back();

    const AnswerSheet& sheet() const { return sheet_; }
    const StudentAnswer& answer() const { return sheet_.answers[index_]; }
    void setStudentName(const std::string& name) { sheet_.name = name; }
    bool hasUnsavedTyping() const { return !areAnswersSaved_ && sheet_.hasTyping(); }
    void markAnswersSaved();
    /// Returns whether opening this lesson would bring back the answers that were kept.
    bool wouldResume(const Lesson& lesson) const;

    bool isOpen() const { return !lesson_.steps.empty(); }
    const Lesson& lesson() const { return lesson_; }
    std::size_t index() const { return index_; }
    const LessonStep& step() const { return lesson_.steps[index_]; }
    bool isLastStep() const { return index_ + 1 == lesson_.steps.size(); }
    bool isAtRecap() const { return isOpen() && isAtRecap_; }
    /// Returns whether a recap follows the last step, which needs words or questions to show.
    bool hasRecap() const { return !lesson_.recap.empty() || sheet_.hasQuestions(); }
    /// Returns whether the window shows the step's page, and not one that the user has turned to.
    bool isOnItsPage() const { return isOpen() && session_.tab() == step().page; }
    /// Returns whether the figures must stay out of sight until the question is answered.
    bool hidesFigures() const;
    /// Returns whether an explanation is on its way. It is not while the run waits to be started.
    bool isComputing() const;
    /// Returns whether the step's text still waits for its numbers, which a try would cut short.
    bool isPreparing() const;
    bool hasBeenRead() const { return inPhase_.hasExpired(readingTime); }
    /// Returns whether a prediction or a try is still to be made.
    bool awaitsStudent() const;
    Phase phase() const { return phase_; }
    int prediction() const { return answer().choice; } ///< It is 0 if none was made.

    /// These fill in the numbers of the step's start, or of the try, which stay as the student
    /// plays.
    Text atStart(const std::string& prose) const;
    Text explanation() const;
    /// Returns claims that the result did not bear out, as when other parameters have been changed,
    /// and fields that it lacks.
    const std::vector<Text>& doubts() const { return doubts_; }

signals:
    void changed();
    /// An answer has been typed or saved, which changes nothing that is shown.
    void answersChanged();

private:
    void show(Lesson lesson, std::size_t step);
    void watch();
    void focus();
    void enter(Phase phase);
    void moveOn();
    bool hasSomethingToTell() const;
    void judge(const std::vector<LessonClaim>& claims, const std::string& prose,
               const Datum& summary);

    Session& session_;
    Lesson lesson_;
    std::size_t index_ = 0;
    Phase phase_ = Phase::Predict;
    QElapsedTimer inPhase_;
    bool isAtRecap_ = false;
    AnswerSheet sheet_;
    bool areAnswersSaved_ = true;
    bool isArranging_ = false;
    Datum startSummary_;
    Datum endSummary_;
    Settings endSettings_;
    std::vector<Text> doubts_;
    std::string tabBefore_;
};

} // namespace icl::ui
