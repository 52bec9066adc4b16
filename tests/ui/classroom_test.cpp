#include "tests/support/clipping.h"
#include "tests/support/window.h"
#include "ui/base/built_in.h"
#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/export/figure_files.h"
#include "ui/pages/sweep_page.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>

namespace classroom_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

Keys everyPlace() {
    Keys ids = pageIds();
    for (const Tab& tab : tabs())
        ids = ids + Keys{tab.id};
    return ids;
}

Count visibleFigures(const Lab& lab) {
    const auto views = lab.findChildren<FigureView*>();
    return std::count_if(views.begin(), views.end(), std::mem_fn(&QWidget::isVisible));
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void cleanup() {
        installLanguage("en");
        theme::apply();
    }

    void nothingIsClippedInAnyLanguage_data() {
        QTest::addColumn<QString>("code");
        for (const LanguageName& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }
    void nothingIsClippedInAnyLanguage() {
        QFETCH(const QString, code);
        installLanguage(code);
        Lab lab("overview", tiny);
        QStringList faults;
        for (const std::string& place : everyPlace()) {
            lab.session().setPage(place);
            QVERIFY(lab.settle());
            for (const QSize size : {lab.minimumSize(), QSize(1024, 768), QSize(1366, 700)}) {
                lab.resize(size);
                QCoreApplication::processEvents();
                if (const QString fault = clippedIn(lab, size); !fault.isEmpty())
                    faults
                        << QString("%1, %2 high: %3").arg(qt(place)).arg(size.height()).arg(fault);
            }
            // Exports are checked too, at a journal's column width.
            for (const Experiment* shown : lab.session().shown()) {
                for (const Figure& figure : lab.session().run(*shown).result()->figures) {
                    const FigureStyle print{theme::printFont(16)};
                    faults << faultyText(
                        figure, {468, FigureRenderer::naturalHeight(468, figure, print)}, print);
                }
            }
        }
        faults.removeAll("");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aNarrowWindowKeepsItsTabsWhole() {
        installLanguage("es");
        Lab lab("encoder", tiny);
        lab.resize(1100, 700);
        QVERIFY(lab.settle());
        for (const char* name : {"tab-encoder", "page-context-length"}) {
            const QWidget& button = lab.find<QWidget>(name);
            QTRY_VERIFY(button.width() >= button.sizeHint().width());
        }
    }

    void everythingHasANameAndIsReachedByTab() {
        Lab lab("overview", tiny);
        for (const std::string& place : everyPlace()) {
            lab.session().setPage(place);
            QVERIFY(lab.settle());
            int checked = 0;
            for (QWidget* widget : lab.centralWidget()->findChildren<QWidget*>()) {
                const bool takesInput = widget->focusPolicy() != Qt::NoFocus &&
                                        qobject_cast<QLabel*>(widget) == nullptr &&
                                        widget->focusProxy() == nullptr;
                if (!widget->isVisible() || !takesInput)
                    continue;
                ++checked;
                const QString where = qt(place) + " " + widget->metaObject()->className() + " " +
                                      widget->objectName();
                const QAccessibleInterface* const spoken =
                    QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!spoken->text(QAccessible::Name).isEmpty() ||
                             !widget->accessibleName().isEmpty(),
                         qPrintable(where));
                // The arrow keys go on from the chosen one of a group.
                const auto* const button = qobject_cast<QAbstractButton*>(widget);
                QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0 ||
                             (button != nullptr && button->autoExclusive()),
                         qPrintable(where));
                if (const auto* view = qobject_cast<FigureView*>(widget);
                    view != nullptr && view->figure())
                    QCOMPARE(spoken->text(QAccessible::Description),
                             toPlain(view->figure()->caption));
            }
            QVERIFY2(checked > 0, place.c_str());
        }
    }

    void theArrowKeysReadAFigure() {
        Lab lab("shift", tiny);
        QVERIFY(lab.settle());
        FigureView& view = lab.view("shift-topics");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right})
            QTest::keyClick(&view, key);
        ICL_CONTAINS(view.readout().value_or(Readout()).text.plain(), "With examples\ndish");
    }

    void aPresentationStepsThroughOneLargeFigure() {
        Lab lab("shift", tiny);
        lab.setPresenting(true, 768);
        QVERIFY(lab.settle());
        QCOMPARE(visibleFigures(lab), 1);
        QVERIFY(!lab.menuBar()->isVisible());
        QVERIFY(lab.view("shift-topics").figureStyle().em() >= 22);
        for (const char* key :
             {"topics", "classes", "coherence", "wrong_examples", "contexts", "weight-bars"})
            QCOMPARE(lab.find<QWidget>(key).visibleRegion().boundingRect(),
                     lab.find<QWidget>(key).rect());
        QVERIFY(!lab.find<QWidget>("trials").isVisible());

        QTest::keyClick(lab.centralWidget(), Qt::Key_Right);
        QVERIFY(lab.view("shift-classes").isVisible());
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(lab.centralWidget(), Qt::Key_Left);
        QCOMPARE(lab.session().tab(), "linear");
        for (int slides = 0;
             lab.session().focus().figures != Keys{"topics"} || lab.session().tab() != "shift";
             ++slides) {
            QVERIFY(lab.settle() && slides < 100);
            QCOMPARE(visibleFigures(lab), lab.session().page() == "overview" ? 2 : 1);
            QCOMPARE(clippedIn(lab), "");
            QTest::keyClick(lab.centralWidget(), Qt::Key_PageUp);
        }
        QTest::keyClick(lab.centralWidget(), Qt::Key_Escape);
        QTRY_COMPARE(visibleFigures(lab), 4);
    }

    void textReadsInBothThemes() {
        for (const bool dark : {false, true}) {
            theme::apply({dark});
            const theme::Palette& colours = theme::current();
            for (const QColor& text :
                 {colours.ink, colours.quiet, colours.accent, colours.good, colours.bad})
                QVERIFY(contrast(text, colours.paper) > 4.5 &&
                        contrast(text, colours.canvas) > 4.5);
            for (int topic = 0; topic < 30; ++topic)
                QVERIFY(contrast(colours.ink, colours.tint(colours.topic(topic))) > 4.5);
            QVERIFY(contrast(colours.ink, colours.heat(1, false)) > 4);
        }
    }

    void theDarkThemeLeavesExportsAlone() {
        Lab lab("prompts", tiny);
        QVERIFY(lab.settle());
        const auto exported = [&] {
            return Sheet(lab.figure("prompts-walkthrough"), "prompts", {}).bytes(Format::Png);
        };
        const std::string before = exported();
        lab.trigger("dark");
        QTRY_VERIFY(preferences::isDark() == true);
        QVERIFY(lab.view("prompts-walkthrough").grab().toImage().pixelColor(0, 0).lightness() < 60);
        QVERIFY(exported() == before);
    }

    void figuresAreDrawnInTheScreensOwnPixels() {
        Lab lab("shift", tiny);
        QVERIFY(lab.settle());
        FigureView& view = lab.view("shift-topics");
        const QImage shown = view.grab().toImage();
        QImage direct(view.size() * view.devicePixelRatioF(), shown.format());
        direct.setDevicePixelRatio(view.devicePixelRatioF());
        direct.fill(Qt::white);
        QPainter painter(&direct);
        FigureRenderer().draw(painter, view.size(), *view.figure(), view.figureStyle());
        QCOMPARE(shown, direct);
        painter.end();
        direct.fill(Qt::white);
        QVERIFY(shown != direct);
    }

    void theMenuChangesTheLanguageAndLosesNothing() {
        const Folder folder;
        Lab lab("sweeps", tiny + "Q=0.25");
        lab.session().startSweep(folder / "sweep");
        lab.type("topics", "7");
        lab.trigger("language-es");
        QTRY_COMPARE(lab.control<QLineEdit>("coherence").text(), "0,25");
        QCOMPARE(preferences::language(), "es");
        QCOMPARE(toPlain(Text::fixed(-12345.678, 2)), "−12\u00A0345,68");
        QVERIFY(lab.settle());
        QCOMPARE(lab.find<SweepPage>().report()->table.rows.size(), 72U);
        lab.trigger("undo");
        QCOMPARE(lab.settings().integer("topics"), 10);

        const Lesson lesson = findLesson("1");
        lab.setLanguage("zh");
        QCOMPARE(toPlain(Text::tr("Query")), "查询");
        QCOMPARE(qt(Lesson::parse(lesson.toToml(translator()), "copy").title),
                 toPlain(lesson.say(lesson.title)));
        QVERIFY(toPlain(lesson.say(lesson.title)) != qt(lesson.title));
    }

    void decimalCommasWorkInEveryBox() {
        Lab lab("concepts", tiny);
        for (const char* code : {"en", "es"}) {
            lab.setLanguage(code);
            lab.trigger("reset");
            lab.type("coherence", "0,5");
            QCOMPARE(lab.settings().real("coherence"), 0.5);
            for (const char* typed :
                 {"0,25; 1", "0,25 1", "0,25, 1", "0.25,1", "0.25, 1", "[0.25, 1]", "0.25 1"}) {
                lab.type("similarity", "0");
                lab.type("similarity", typed);
                QVERIFY2(lab.settings().list("similarity") == (std::vector{0.25, 1.0}), typed);
            }
            lab.type("similarity", "0,5");
            QCOMPARE(lab.settings().list("similarity"), std::vector{0.5});
            lab.type("weights", "0,1");
            QCOMPARE(lab.settings().list("weights"), (std::vector{0.0, 1.0}));
            const auto swept = [&](const char* box, const char* typed) {
                Lab::type(lab.find<QLineEdit>(box), typed);
                return qt(lab.session().document().sweepPlan().variations.at(0).text);
            };
            auto& spacing = lab.find<QComboBox>("sweep-spacing-1");
            QTest::keyClick(&spacing, Qt::Key_End);
            QCOMPARE(swept("sweep-values-1", "0,1; 0,25"), "0.1,0.25");
            QCOMPARE(swept("sweep-values-1", "0,1:0,5:3"), "0.1:0.5:3");
            QCOMPARE(swept("sweep-to-1", "0,75"), "0.1:0.75:3");
            lab.type("lengths", "2,4,8");
            QCOMPARE(lab.settings().list("lengths"), (std::vector{2.0, 4.0, 8.0}));
        }
        lab.type("trials", "20.000");
        QCOMPARE(lab.settings().count("trials"), 20000);
    }
};

QTEST_MAIN(ClassroomTest)

} // namespace classroom_test

#include "classroom_test.moc"
