#include "core/lab/store/writers.h"
#include "tests/support/random_settings.h"
#include "tests/support/window.h"
#include "ui/controls/parameter_control.h"
#include "ui/controls/weight_bars.h"

#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QMenu>
#include <QProgressDialog>
#include <QPushButton>

namespace monkey_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

/// Uses the window at random. What it does follows from its seed, but what has been computed by
/// then does not.
class Monkey {
public:
    explicit Monkey(int seed) : random_(Stream(seed, "monkey"), 0) {
        // Dialogs and menus run loops of their own, so it is a timer that gets out of them.
        QObject::connect(&doorman_, &QTimer::timeout, [this] { leaveDialog(); });
        doorman_.start(40);
    }

    void act() {
        const int roll = random_.below(1000);
        if (roll < 300)
            dragSlider();
        else if (roll < 400)
            lab_->session().setPage(anyOf(places_));
        else if (roll < 520)
            clickButton();
        else if (roll < 620)
            triggerAction();
        else if (roll < 700)
            type();
        else if (roll < 740)
            choose();
        else if (roll < 880)
            pointAtFigure();
        else if (roll < 930)
            lab_->trigger(random_.chance(0.7) ? "undo" : "redo");
        else if (roll < 955)
            lab_->session().cancel();
        else if (roll < 975)
            shrink();
        else if (roll < 985)
            lab_->resize(random_.between(1024, 1700), random_.between(600, 1000));
        else if (roll < 995)
            useFiles();
        else
            reopen();
        QTest::qWait(random_.chance(0.1) ? 20 : 0);
    }

    /// Returns the figures that differ from a fresh run's, once the page is up to date.
    QString staleFigures() {
        shrink();
        lab_->session().cancel();
        lab_->session().playback().setPaused(false);
        lab_->session().setPage(anyOf(tabs()).id);
        // A last small change ends the quick settings, since a refresh would hide a stale result.
        lab_->session().document().set("seed", Count{random_.below(1000)});
        lab_->settle();
        lab_->session().playback().skipToEnd();
        const Experiment& shown = *lab_->session().shown().at(0);
        const LiveRun& live = lab_->session().run(shown);
        if (live.state() == LiveRun::State::Waiting)
            return {};
        if (live.state() == LiveRun::State::Failed)
            return refusal<Failure>([&] { run(shown.name, lab_->settings(), Detail::Full); }) ==
                           live.error().plain()
                       ? ""
                       : qt(live.error().plain());
        QString stale;
        const Keys onTab =
            findTab(lab_->session().tab(), lab_->settings()).value_or(Tab()).figures();
        for (const Figure& fresh : run(shown.name, lab_->settings(), Detail::Full).figures) {
            if (contains(onTab, fresh.id) &&
                figureCsv(lab_->figure(qt(figureKey(shown.name, fresh.id)))) != figureCsv(fresh))
                stale += qt(shown.name + "-" + fresh.id + " ");
        }
        ++compared;
        return stale;
    }

    int compared = 0;

private:
    template <typename List>
    typename List::value_type anyOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    template <typename Widget>
    Widget* anyVisible(QWidget* within = nullptr) {
        QList<Widget*> all = (within != nullptr ? within : lab_.get())->findChildren<Widget*>();
        all.removeIf(
            [](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return all.isEmpty() ? nullptr : anyOf(all);
    }

    QPoint anyPoint(const QWidget& widget) {
        return {random_.below(widget.width()), random_.below(widget.height())};
    }

    void drag(const QPointer<QWidget>& widget) {
        QTest::mousePress(widget, Qt::LeftButton, {}, anyPoint(*widget));
        for (int moves = random_.below(3); widget && moves > 0; --moves)
            Lab::dragTo(*widget, anyPoint(*widget));
        if (widget)
            QTest::mouseRelease(widget, Qt::LeftButton, {}, anyPoint(*widget));
    }

    void dragSlider() {
        if (QWidget* const slider = random_.chance(0.9)
                                        ? static_cast<QWidget*>(anyVisible<QSlider>())
                                        : anyVisible<WeightBars>())
            drag(slider);
    }

    void clickButton(QWidget* within = nullptr) {
        if (auto* const button = anyVisible<QAbstractButton>(within))
            button->click();
    }

    void triggerAction() {
        if (QMenu* const menu = anyOf(lab_->findChildren<QMenu*>()))
            emit menu->aboutToShow();
        QList<QAction*> all = lab_->findChildren<QAction*>();
        all.removeIf([](const QAction* action) {
            return !action->isEnabled() || action->menu() != nullptr ||
                   action->objectName() == "quit";
        });
        anyOf(all)->trigger();
    }

    void type(QWidget* within = nullptr) {
        auto* const box = anyVisible<QLineEdit>(within);
        if (box == nullptr)
            return;
        const auto* const control = qobject_cast<ParameterControl*>(box->parentWidget());
        const std::optional<Value> value = control != nullptr && random_.chance(0.8)
                                               ? drawValue(control->row(), random_)
                                               : std::nullopt;
        box->selectAll();
        box->insert(
            qt(value ? formatValue(*value)
                     : anyOf(Keys{"", "0", "-1", "2", "1e99", "1,5", "1:9:3", "<b>$x_", "nan"})));
        QTest::keyClick(box, within == nullptr ? Qt::Key_Return : Qt::Key_Tab);
    }

    void choose() {
        if (auto* const box = anyVisible<QComboBox>())
            QTest::keyClick(box, random_.chance(0.6) ? Qt::Key_Down : Qt::Key_Up);
    }

    void pointAtFigure() {
        auto* const view = anyVisible<FigureView>();
        if (view != nullptr && random_.chance(0.5))
            drag(view);
        else if (view != nullptr)
            QTest::keyClick(view,
                            anyOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                             Qt::Key_Home, Qt::Key_End, Qt::Key_Return}));
    }

    /// Makes the runs quick again, so that some finish.
    void shrink() {
        lab_->session().document().change("shrink", [](LabFile& state) {
            Settings kept;
            for (const auto& [key, value] : state.settings.chosen()) {
                const Parameter& row = parameter(key);
                const double usual = asNumber(row.fallback).value_or(0);
                if (row.kind == Parameter::Kind::Choice || row.kind == Parameter::Kind::Real ||
                    (row.kind == Parameter::Kind::Integer && asNumber(value) <= 3 * usual))
                    kept.set(key, value);
            }
            state.settings = kept.overlaid(settings(tiny));
        });
    }

    void useFiles() {
        const QString file = qt(toText(folder_ / "monkey.toml"));
        const int roll = random_.below(3);
        if (roll == 0)
            lab_->files().saveAs(file);
        else if (roll == 1)
            lab_->files().open({file});
        else
            lab_->files().exportAll(qt(toText(folder_ / std::to_string(random_.below(4)))));
    }

    /// Closes the window in the middle of whatever it is doing.
    void reopen() {
        const LabFile state = lab_->files().snapshot();
        lab_->close();
        lab_.reset();
        lab_ = std::make_unique<Lab>();
        lab_->files().adopt(state, {});
    }

    void leaveDialog() {
        if (QWidget* const popup = QApplication::activePopupWidget()) {
            popup->close();
            return;
        }
        auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || !random_.chance(0.5))
            return;
        if (auto* const progress = qobject_cast<QProgressDialog*>(dialog))
            emit progress->canceled();
        else if (qobject_cast<ExportDialog*>(dialog) != nullptr && random_.chance(0.7))
            type(dialog);
        else if (qobject_cast<QMessageBox*>(dialog) != nullptr)
            clickButton(dialog);
        else
            dialog->reject();
    }

    Random random_;
    Folder folder_;
    Keys places_ = [] {
        Keys ids = pageIds();
        for (const Tab& tab : tabs())
            ids = ids + Keys{tab.id};
        return ids;
    }();
    std::unique_ptr<Lab> lab_ = std::make_unique<Lab>("overview", tiny);
    QTimer doorman_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

public slots:
    /// This stands in for the desktop's file manager.
    static void ignore(const QUrl& /*folder*/) {}

private slots:
    /// ICL_TEST_DRAWS and ICL_TEST_SEED make it longer, or different.
    void afterRandomUseTheFiguresAreThoseOfAFreshRun() {
        qputenv("ICL_LAB_MEMORY", "1e9");
        QDesktopServices::setUrlHandler("file", this, "ignore");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        const int actions = std::max(300, qEnvironmentVariableIntValue("ICL_TEST_DRAWS"));
        Monkey monkey(qEnvironmentVariableIntValue("ICL_TEST_SEED"));
        for (int done = 1; done <= actions; ++done) {
            monkey.act();
            if (done % 100 == 0 || done == actions)
                QCOMPARE(monkey.staleFigures(), "");
            if (done % 500 == 0 || done == actions)
                qInfo("%d actions, and %d comparisons", done, monkey.compared);
        }
        QVERIFY(monkey.compared > 0);
    }
};

QTEST_MAIN(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
