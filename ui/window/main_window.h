#pragma once

#include "ui/base/theme.h"
#include "ui/controls/questions.h"
#include "ui/lessons/lesson_actions.h"
#include "ui/state/weight_learner.h"
#include "ui/window/file_actions.h"

#include <QMainWindow>

class QBoxLayout;
class QStackedWidget;

namespace icl::ui {

class FigurePage;
class MessageLabel;
class PanelsPage;
class SweepPage;

/// The state lives in the members, and outlasts the widgets: those are made again for a new
/// language or theme, and for presenting.
class MainWindow : public QMainWindow, public InputReader {
    Q_OBJECT

public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    Session& session() { return session_; }
    FileActions& files() { return *files_; }
    LessonRun& lesson() { return lesson_; }
    LessonActions& lessons() { return *lessons_; }

    /// From now on keeps a copy of the state, against a crash. With `restore`, it first takes on
    /// the state that an earlier crash left.
    void guardAgainstCrashes(bool restore);
    void showNotice(const Text& text);
    bool isSettled() const;
    bool readsFile(const QString& path) override;

    /// An empty code is the system's language.
    void setLanguage(const QString& code);
    /// Sets it, and remembers it.
    void chooseLanguage(const QString& code);
    void setDark(bool dark);
    /// Shows one figure and the main controls in type for a projector. The caller fills the screen.
    void setPresenting(bool presenting, int screenHeight);
    /// Switches presenting and the full screen together.
    void togglePresenting();
    bool isPresenting() const { return isPresenting_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void rebuild(const theme::Appearance& appearance);
    QWidget* makeContent(QWidget* top);
    void makeMenus(QBoxLayout& toolbar);
    void fillViewMenu(QMenu& menu);

    void stepSlide(int direction);
    void showPage();

    Session session_;
    LessonRun lesson_{session_};
    WeightLearner learner_{session_};
    LessonActions* lessons_;
    FileActions* files_;
    Text noticeText_;
    bool isPresenting_ = false;

    MessageLabel* notice_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    SweepPage* sweeps_ = nullptr;
    PanelsPage* panels_ = nullptr;
    QWidget* parameters_ = nullptr;
    std::map<const View*, FigurePage*> pages_; ///< The Overview has no view.
};

} // namespace icl::ui
