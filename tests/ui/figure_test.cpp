#include "core/io/writers.h"
#include "tests/support/clipping.h"
#include "tests/support/window.h"
#include "ui/figures/figure_renderer.h"

#include <QPainter>
#include <QXmlStreamReader>

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

QStringList svgTexts(const Figure& figure, const LabFile& lab = {}) {
    QXmlStreamReader reader(
        QByteArray::fromStdString(Sheet(figure, "test", lab, {}).bytes(Format::Svg)));
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    }
    return reader.hasError() ? QStringList() : texts;
}

Figure lineFigure(std::vector<double> y, Scale scale = Scale::Linear) {
    Series line{"line",    {},          Series::Kind::Line, {.marker = Marker::Circle},
                {0, 1, 2}, std::move(y)};
    return {.id = "figure", .y = {.scale = scale}, .series = {line}};
}

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void noTextIsClippedOrOverlaps_data() {
        QTest::addColumn<QString>("words");
        for (const char* words :
             {"", "T=2 K=2 n=0 H=1 n_1=0", "T=60 K=45 H=25 n=3000 n_1=1e9",
              "H=1 similarity=0.3 metric=cosine projection=pca learning_rate=10"})
            QTest::newRow(*words == 0 ? "defaults" : words) << words;
    }

    void noTextIsClippedOrOverlaps() {
        QFETCH(const QString, words);
        const Settings chosen =
            settings("sequences=200 steps=50 trials=60 concept_steps=30 " + words.toStdString());
        for (const char* name : {"training", "shift", "theorem", "concepts"}) {
            for (const Figure& figure : run(name, chosen, Detail::Full).figures) {
                const FigureStyle print{theme::printFont(16)};
                const FigureStyle screen{QApplication::font(), false, true, true};
                QCOMPARE(qt(figure.id) +
                             faultyText(figure,
                                        {468, FigureRenderer::naturalHeight(468, figure, print)},
                                        print),
                         qt(figure.id));
                QCOMPARE(qt(figure.id) + faultyText(figure, {426, 230}, screen), qt(figure.id));
            }
        }
    }

    void wordsFitOrAreCounted() {
        for (const char* words : {"T=2 K=2 n=0 example_length=2", "n=5",
                                  "T=50 K=40 n=40 example_length=150 words_per_class=3"}) {
            for (const char* name : {"corpus", "prompts"}) {
                for (const Figure& figure :
                     run(name, settings(tiny + "predictor=closed-form " + words), Detail::Full)
                         .figures) {
                    const FigureStyle print{theme::printFont(16)};
                    const FigureStyle screen{QApplication::font(), false, true, true};
                    const QString label = qt(figure.id) + " " + words + ": ";
                    QCOMPARE(
                        label + faultyText(figure,
                                           {468, FigureRenderer::naturalHeight(468, figure, print)},
                                           print),
                        label);
                    QCOMPARE(label + faultyText(figure,
                                                {880, figure.id == "walkthrough" ? 400.0 : 220.0},
                                                screen),
                             label);
                }
            }
        }
    }

    void aUsersLabelStaysTextInSvg() {
        const QString label = "<b>&=1+1 $x_1$ font-family=\"a\" %1";
        Figure figure = lineFigure({1, 2, 3});
        figure.title = figure.series[0].name = Text::verbatim(label.toStdString());
        figure.caption = Text::verbatim("bell\a");
        QCOMPARE(svgTexts(figure).count(label), 2);
    }

    void typeIsItsStatedSizeOnThePage() {
        const Sheet sheet(lineFigure({1, 2, 3}), "test", {}, {});
        const std::string svg = sheet.bytes(Format::Svg);
        ICL_CONTAINS(svg, "width=\"3.25in\"");
        ICL_CONTAINS(svg, "viewBox=\"0 0 468 ");
        ICL_CONTAINS(svg, "font-size=\"16\""); // 16/144 inch is 8 pt.
        ICL_CONTAINS(sheet.bytes(Format::Pdf), "/MediaBox [0 0 234");
        const QImage png = QImage::fromData(QByteArray::fromStdString(sheet.bytes(Format::Png)));
        QCOMPARE(png.width(), 975);
        QCOMPARE(png.dotsPerMeterX(), 11811);
    }

    void aZeroOnALogAxisIsMarkedAndHidesNothing() {
        const Figure figure = lineFigure({0.1, 0.001, 0}, Scale::Log);
        QVERIFY(svgTexts(figure).contains("Zero: below the range"));
        const AxisMap map = AxisMap::fit(figure, nullptr, Qt::Vertical);
        QVERIFY(map.share(0.001) > -1e-9 && map.share(0.1) < 1 + 1e-9 && map.share(0) < 0);
    }

    void constantOrMissingDataStillHasAxes() {
        QVERIFY(svgTexts(lineFigure({5, 5, 5})).contains("5.0"));
        QVERIFY(svgTexts(lineFigure({0, 0, 0}, Scale::Log)).contains("1"));
        const std::string svg =
            Sheet(lineFigure({NAN, INFINITY, NAN}), "test", {}, {}).bytes(Format::Svg);
        QVERIFY(svg.find("nan") == std::string::npos && svg.find("inf") == std::string::npos);
    }

    void linesAreCutAtTheFrameAndAtGaps() {
        const auto pieces =
            clipToUnitSquare({{0, 0}, {0.5, 2}, {1, 0}, {NAN, NAN}, {0.2, 0.2}, {0.4, 0.4}});
        QCOMPARE(pieces.size(), 3U);
        ICL_NEAR(pieces[0].last().x(), 0.25, 1e-8);
        ICL_NEAR(pieces[1].first().x(), 0.75, 1e-8);
        QCOMPARE(pieces[2].first(), QPointF(0.2, 0.2));
    }

    void anAuthorsEditsAreDrawn() {
        LabFile lab;
        FigureEdits& edits = lab.exportOptions.figures["test-figure"];
        edits.x = {"$\\lambda_1$", 0, 500};
        edits.colours["line"] = 0x123456;
        const QStringList texts = svgTexts(lineFigure({1, 2, 3}), lab);
        QVERIFY(texts.contains("λ") && texts.contains("500"));
        ICL_CONTAINS(Sheet(lineFigure({1, 2, 3}), "test", lab, {}).bytes(Format::Svg),
                     "stroke=\"#123456\"");
    }

    void aGhostsMarkersDoNotFillADashedLine() {
        Figure figure = lineFigure({0, 1, 0});
        figure.series[0].look.dash = Dash::Dashed;
        QImage image(400, 300, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        FigureRenderer renderer;
        renderer.draw(painter, image.size(), figure, {theme::printFont(16)}, &figure);
        QCOMPARE(image.pixelColor(renderer.frame().value_or(Frame()).at(1, 0.3).toPoint()),
                 Qt::white);
    }

    void aSizeThatCannotHoldItsTypeIsRefused() {
        const LabFile lab{.exportOptions = {.width = 1, .fontSize = 40}};
        ICL_CONTAINS(refusal([&] { svgTexts(lineFigure({1, 2, 3}), lab); }), "Make it larger");
    }

    void everyFigureIsDrawnOrRefusedAtAnySize() {
        for (const Experiment& each : experiments()) {
            if (!each.input.empty())
                continue;
            for (const Figure& figure : run(each.name, settings(tiny), Detail::Full).figures) {
                QVERIFY(!figureCsv(figure).empty());
                for (const ExportOptions& options : {ExportOptions{.width = 1},
                                                     {.width = 3.25, .fontSize = 22},
                                                     {.width = 9, .height = 1, .fontSize = 48}}) {
                    const std::string outcome = refusal([&] {
                        Sheet(figure, each.name, {.exportOptions = options}, {}).image(30);
                    });
                    QVERIFY2(outcome == "accepted" || qt(outcome).contains("Make it larger"),
                             outcome.c_str());
                }
            }
        }
    }

    void figuresOfTheReleasedFormatReopen() {
        for (const char* name : {"topics.svg", "topics.pdf", "topics.png"})
            QCOMPARE(LabFile::load(Path(ICL_SOURCE_DIR "/tests/data/format-1") / name).command(),
                     "icl-lab run shift topics=3 predictor=closed-form trials=100");
    }
};

QTEST_MAIN(FigureTest)
#include "figure_test.moc"
