#pragma once

#include "ui/file_actions.h"
#include "ui/state/recovery.h"

#include <QMainWindow>

class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace icl::ui {

class FigurePage;
class MessageLabel;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    Session& session() { return session_; }
    FileActions& files() { return *files_; }

    /// From now on keeps a copy of the state, against a crash. With `restore`, it first takes on
    /// the state that an earlier crash left.
    void guardAgainstCrashes(bool restore);
    void showNotice(const Text& text);
    /// Whether nothing on the page is still being computed.
    bool isSettled() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeContent();
    void makeMenus();
    void makeRunActions(QMenu& menu);
    void showPage();
    void newSeed();

    Session session_;
    QLabel* title_;
    QBoxLayout* toolbar_;
    MessageLabel* notice_;
    QStackedWidget* stack_;
    SweepPage* sweeps_;
    FileActions* files_;
    std::map<std::vector<const Experiment*>, FigurePage*> pages_;
    std::optional<Recovery> recovery_;
};

} // namespace icl::ui
