#pragma once

#include "tests/support/checks.h"
#include "ui/main_window.h"
#include "ui/pages/figure_card.h"
#include "ui/theme.h"

#include <QAction>
#include <QLineEdit>
#include <QSlider>
#include <QStackedWidget>

namespace icl::test {

/// Keeps a test away from the user's own recent files, recovery copies and sweeps.
class Sandbox {
public:
    Sandbox() {
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, toText(home_.path()).c_str());
        QCoreApplication::setOrganizationName("icl-lab-tests");
        ui::theme::apply();
    }

private:
    Folder home_;
};

/// The real window, at the size that a 1366×768 screen leaves it.
class Lab : public ui::MainWindow {
public:
    explicit Lab(const std::string& page = "overview", std::string_view words = {}) {
        resize(1366, 700);
        files().adopt({.page = page, .settings = test::settings(words)}, {});
        session().document().history().clear();
        show();
        activateWindow();
    }

    bool settle() {
        constexpr int patience = 300000;
        const bool settled = QTest::qWaitFor([this] { return isSettled(); }, patience);
        QCoreApplication::processEvents();
        return settled;
    }

    template <typename Widget>
    Widget& find(const QString& name = {}) {
        return require(findChild<Widget*>(name));
    }
    /// A part of a parameter's control.
    template <typename Widget>
    Widget& control(const QString& key) {
        return require(find<QWidget>(key).findChild<Widget*>());
    }
    ui::FigureView& view(const QString& card) {
        return require(find<QStackedWidget>().currentWidget()->findChild<ui::FigureCard*>(card))
            .view();
    }
    const Figure& figure(const QString& card) { return require(view(card).figure().get()); }
    const Series& series(const QString& card, std::string_view id) {
        return require(figure(card).find(id));
    }
    const Settings& settings() { return session().document().settings(); }

    void trigger(const QString& action) { find<QAction>(action).trigger(); }
    static void type(QLineEdit& box, const QString& text) {
        box.selectAll();
        QTest::keyClicks(&box, text);
        QTest::keyClick(&box, Qt::Key_Return);
    }
    void type(const QString& key, const QString& text) { type(control<QLineEdit>(key), text); }

    /// Moves the mouse with its left button held.
    static void dragTo(QWidget& widget, QPointF point) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &move);
    }

private:
    template <typename Thing>
    static Thing& require(Thing* thing) {
        if (thing == nullptr)
            throw std::logic_error(std::string("the window has no such ") + typeid(Thing).name());
        return *thing;
    }
};

} // namespace icl::test
