#include "core/lab/store/writers.h"
#include "tests/support/clipping.h"
#include "tests/support/program.h"
#include "ui/base/language.h"
#include "ui/controls/parts.h"
#include "ui/export/sheet_preview.h"
#include "ui/figures/panel_layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImageReader>
#include <QMenu>
#include <QTreeWidget>

namespace panels_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

const std::string quick = "predictor=closed-form trials=60 ";

Figure curve(const std::string& yTitle, double top, const std::string& name = "Shared") {
    return {.title = Text::verbatim("Title"),
            .x = {.title = Text::verbatim("Step")},
            .y = {.title = Text::verbatim(yTitle)},
            .series = {{"line", Text::verbatim(name), Series::Kind::Line, {}, {0, 1}, {0, top}}}};
}

PanelSet setOf(const std::vector<Figure>& figures) {
    std::vector<PanelSet::Member> members;
    members.reserve(figures.size());
    for (const Figure& figure : figures)
        members.push_back({{figure}});
    return {members, {}};
}

QString faultIn(const PanelLayout& layout) {
    return faultyText(layout.size(), [&](QPainter& painter) {
        layout.draw(painter);
        return !layout.misfit();
    });
}

const PanelPage& pageOf(Lab& lab) {
    return lab.session().document().state().figure;
}

void choose(Lab& lab, const char* card, const char* action) {
    lab.control<QAction>(card, action).trigger();
}

bool rewordIn(Lab& lab, LabelSpot::Kind kind, const QString& old, const QString& words) {
    auto& preview = lab.find<SheetPreview>();
    for (const LabelSpot& spot : preview.spots()) {
        if (spot.kind != kind || toPlain(spot.text) != old)
            continue;
        QTest::mouseClick(&preview, Qt::LeftButton, {}, spot.box.center().toPoint());
        Lab::type(lab.find<QLineEdit>("reword"), words);
        return true;
    }
    return false;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void plotsLineUpAndAreEquallyWide() {
        Figure map = *run("theorem", settings(quick), Detail::Headline).figure("map");
        const PanelSet set =
            setOf({curve("Loss", 1),
                   curve("Other", 123456,
                         "A long name, which needs a second line of the legend all to itself"),
                   map, curve("Loss", 3)});
        const PanelLayout layout(set, {theme::printFont(16)}, {900, 0}, 10);
        const auto area = [&](std::size_t panel) { return layout.plotArea(panel); };
        QCOMPARE(area(0).top(), area(1).top());
        QCOMPARE(area(2).bottom(), area(3).bottom());
        QCOMPARE(area(0).left(), area(2).left());
        QCOMPARE(area(1).right(), area(3).right());
        QCOMPARE(area(0).width(), area(1).width());
        QCOMPARE(faultIn(layout), "");
    }

    void onlyWhatAgreesIsShared() {
        const PanelSet same = setOf({curve("Loss", 1), curve("Loss", 2)});
        QVERIFY(same.members[0].yLabels && !same.members[1].yLabels);
        QCOMPARE(same.members[0].y.high, 2.0);
        QCOMPARE(same.keys[0].owners.at(0).size(), 2U);
        Figure more = curve("Loss", 1);
        more.series.push_back(
            {"own", Text::verbatim("Own"), Series::Kind::Line, {.hue = Hue::Green}});
        QVERIFY(setOf({curve("Loss", 1), more}).keys[0].owners.empty());
        for (const Figure& other : {curve("Gain", 2, "Else"), curve("Loss", 100, "Else")}) {
            const PanelSet apart = setOf({curve("Loss", 1), other});
            QVERIFY(apart.members[1].yLabels && apart.keys[0].owners.empty());
            QCOMPARE(apart.members[0].y.high, 1.0);
        }
    }

    void everyFigureIsLegibleSmallAndOnASlide() {
        for (const Experiment& each : experiments()) {
            for (Figure figure : each.input.empty()
                                     ? run(each.name, settings(tiny), Detail::Full).figures
                                     : std::vector<Figure>()) {
                figure.film.clear();
                const PanelSet set = setOf({FigureEdits().applied(figure)});
                for (const auto& [size, type] :
                     {std::pair{QSizeF(245, 245), 14}, {QSizeF(1440, 810), 36}}) {
                    const PanelLayout layout = PanelLayout::fitted(set, {theme::printFont(type)},
                                                                   size, type == 14 ? 10 : 20);
                    // Only a page of words can be too much for the small size.
                    if (layout.misfit() && !figure.isPlot() && type == 14)
                        continue;
                    const QString fault = faultIn(layout);
                    QVERIFY2(fault.isEmpty(), qPrintable(qt(figureKey(each.name, figure.id)) +
                                                         QString(" at %1: ").arg(type) + fault));
                }
            }
        }
    }

    void logAxesHaveRoundTicks() {
        for (const auto& [low, high] :
             {std::pair{0.37, 4.1}, {13.0, 170.0}, {0.002, 0.9}, {1.3, 12.0}, {7.0, 3e6}}) {
            for (const double length : {70, 150, 600}) {
                Figure figure = curve("", high);
                figure.series[0].y[0] = low;
                figure.y.scale = Scale::Log;
                const AxisMap map = AxisMap::fit(figure, nullptr, Qt::Vertical);
                const std::vector<Tick> ticks =
                    makeTicks(map, figure.y, length, Qt::Vertical, theme::printFont(14));
                QVERIFY2(ticks.size() >= 2, qPrintable(QString("%1 in %2").arg(low).arg(length)));
                for (const Tick& tick : ticks)
                    QVERIFY(QStringList({"1.000", "2.000", "3.000", "5.000"})
                                .contains(QString::number(map.value(tick.share), 'e', 3).left(5)));
            }
        }
    }

    void aGifLoopsThroughTheFramesInTheirOwnColours() {
        Figure figure = curve("Loss", 1);
        figure.film = {curve("Loss", 0.2), curve("Loss", 0.5)};
        const Sheet sheet(figure, "test", {.exportOptions = {.dpi = 80}});
        const Folder folder;
        QImageReader reader(qt(toText(folder.write("a.gif", sheet.bytes(Format::Gif)))));
        QCOMPARE(reader.imageCount(), 3);
        QCOMPARE(reader.loopCount(), -1);
        Keys names;
        sheet.frames([&](const std::string& name, const std::string& bytes) {
            names.push_back(name);
            const QImage exact = QImage::fromData(QByteArray::fromStdString(bytes));
            const QImage shown = reader.read();
            QCOMPARE(shown.size(), exact.size());
            QCOMPARE(shown.pixel(0, 0), 0xFFFFFFFFU);
            for (int pixel = 0; pixel < exact.width() * exact.height(); ++pixel) {
                const QPoint at(pixel % exact.width(), pixel / exact.width());
                QVERIFY(std::abs(qGray(shown.pixel(at)) - qGray(exact.pixel(at))) < 24);
            }
        });
        QCOMPARE(names, (Keys{"001.png", "002.png", "003.png"}));
    }

    void anAuthorCollectsRewordsAndReopensAPage() {
        const Folder folder;
        Lab lab("shift", quick);
        lab.trigger("pin");
        lab.type("topics", "6");
        QVERIFY(lab.settle());
        choose(lab, "shift-topics", "add-panel");
        lab.type("topics", "8");
        QVERIFY(lab.settle());
        choose(lab, "shift-topics", "add-run");
        lab.session().setPage("theorem");
        QVERIFY(lab.settle());
        choose(lab, "theorem-map", "add-panel");
        lab.session().setPage("figure");
        QVERIFY(lab.settle());
        QCOMPARE(pageOf(lab).panels[0].source.runs.size(), 3U);
        QCOMPARE(lab.find<QTreeWidget>("panels").topLevelItem(0)->child(2)->text(0), "T = 8");
        QCOMPARE(clippedIn(lab), "");

        QVERIFY(rewordIn(lab, LabelSpot::Kind::BarTitle, "Failure rate", "$\\log p$"));
        QVERIFY(rewordIn(lab, LabelSpot::Kind::Name, "With examples, T = 8", "Mine"));
        QVERIFY(rewordIn(lab, LabelSpot::Kind::Name, "Mine", "$\\vec x$"));
        ICL_CONTAINS(lab.find<MessageLabel>("reword-refusal").text(), "\\vec");
        QVERIFY(lab.find<QLineEdit>("reword").isVisible());
        QTest::keyClick(&lab.find<QLineEdit>("reword"), Qt::Key_Escape);
        lab.find<QPushButton>("panel-later").click();
        QVERIFY(pageOf(lab).panels[0].edits.barTitle == "$\\log p$");
        {
            const User user({qt(toText(folder / "page.svg"))});
            lab.trigger("save-svg");
        }
        ICL_CONTAINS(folder.read("page.svg"), ">Mine<");
        QVERIFY(!qt(folder.read("page.svg")).contains("This run"));
        lab.trigger("undo");
        QCOMPARE(pageOf(lab).panels[0].source.experiment, "shift");

        Lab other("sweeps");
        other.files().open({qt(toText(folder / "page.svg"))});
        QCOMPARE(other.session().page(), "figure");
        QVERIFY(other.settle() && rewordIn(other, LabelSpot::Kind::Name, "Mine", "Still mine"));
        output(folder, "figure page.svg --out again.svg");
        QCOMPARE(folder.read("again.svg"), folder.read("page.svg"));
    }

    void aMenuThatOutlivesItsFigureSavesNothing() {
        Lab lab("shift", quick);
        QVERIFY(lab.settle());
        emit lab.control<QMenu>("shift-topics").aboutToShow();
        lab.type("trials", "1e9");
        const User user;
        choose(lab, "shift-topics", "gif-topics");
        QCOMPARE(user.heard(), "");
    }

    void aBaselineIsSavedAndExported() {
        const Folder folder;
        Lab lab("shift", quick);
        lab.trigger("pin");
        lab.type("topics", "6");
        QVERIFY(lab.files().saveAs(qt(toText(folder / "lab.toml"))).result());
        Lab other("sweeps");
        other.files().open({qt(toText(folder / "lab.toml"))});
        QVERIFY(other.settle() && other.view("shift-topics").baseline());
        output(folder, "run --config lab.toml --figure topics --out out");
        output(folder, "run --config out/topics.svg --figure topics --out again");
        ICL_CONTAINS(folder.read("out/topics.csv"), "With examples, T = 10");
        QCOMPARE(folder.read("again/topics.csv"), folder.read("out/topics.csv"));
    }

    void aSweepIsAskedAQuestionAndBecomesAPanel() {
        Lab lab("sweeps", quick);
        lab.find<QSlider>("sweep-to-1-slider")
            .setValue(lab.find<QSlider>("sweep-to-1-slider").value() + 2);
        QVERIFY(asNumber(lab.session().document().sweepPlan().variations[0].values.back()) > 0.3);
        Lab::type(lab.find<QLineEdit>("sweep-steps-1"), "3");
        lab.find<QPushButton>("sweep-start").click();
        QVERIFY(lab.settle());
        lab.find<QCheckBox>("sweep-asks").click();
        auto& kinds = lab.find<QComboBox>("sweep-kind");
        QTRY_COMPARE_WITH_TIMEOUT(kinds.count(), 3, 120000);
        kinds.setCurrentIndex(2);
        const std::string shown = figureCsv(lab.figure("sweep"));
        choose(lab, "sweep", "add-panel");
        lab.session().setPage("figure");
        QVERIFY(lab.settle());
        const PanelRuns::Entry* const entry =
            lab.session().panels().find(pageOf(lab).panels.at(0).source);
        QVERIFY(entry != nullptr && entry->result);
        QCOMPARE(figureCsv(entry->result->layers[0].figure), shown);
    }

    void aFigureThatCannotFitIsNamedAndTheRestAreWritten() {
        const Folder folder;
        const QString small =
            "run prompts trials=20 --width 1.7in --height 1.7in --font-size 7 --format svg ";
        Program all(folder, small + "--out all");
        QCOMPARE(all.status(), 0);
        ICL_CONTAINS(all.error, "(walkthrough) does not fit");
        QVERIFY(std::filesystem::exists(folder / "all/accuracy.svg"));
        QCOMPARE(Program(folder,
                         small + "--figure walkthrough --figure accuracy --no-metadata --out two")
                     .status(),
                 2);
        QVERIFY(!std::filesystem::exists(folder / "two/comparison.svg"));
        QVERIFY(!qt(folder.read("two/accuracy.svg")).contains("trials"));

        folder.write("mine.pdf", "mine");
        Program refused(folder, "figure \"" ICL_SOURCE_DIR
                                "/tests/data/format-2/panels.toml\" --out mine.pdf");
        QCOMPARE(refused.status(), 2);
        QCOMPARE(folder.read("mine.pdf"), "mine");
    }
};

QTEST_MAIN(PanelsTest)

} // namespace panels_test

#include "panels_test.moc"
