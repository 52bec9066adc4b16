#include "core/base/lettering.h"
#include "core/lab/store/writers.h"
#include "tests/support/clipping.h"
#include "tests/support/window.h"
#include "ui/figures/figure_renderer.h"
#include "ui/figures/fonts.h"

#include <QFontDatabase>
#include <QPainter>
#include <QXmlStreamReader>

namespace figure_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

QStringList svgTexts(const Figure& figure, const LabFile& lab = {}) {
    QXmlStreamReader reader(
        QByteArray::fromStdString(Sheet(figure, "test", lab).bytes(Format::Svg)));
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

Figure groupsFigure(int groups) {
    Figure figure{.id = "groups"};
    for (int group = 0; group < groups; ++group)
        figure.series.push_back({"",
                                 Text::verbatim("A group that is number " + std::to_string(group)),
                                 Series::Kind::Points,
                                 Look::category(group),
                                 {1.0 * group},
                                 {1}});
    return figure;
}

QImage picture(const Figure& figure, bool onScreen = false) {
    QImage image(500, 300, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    FigureRenderer().draw(painter, image.size(), figure,
                          {.font = theme::printFont(16), .onScreen = onScreen});
    return image;
}

/// Returns how many pixels differ plainly: by an eighth of the range in some channel.
int plainDifferences(const QImage& first, const QImage& second) {
    int count = 0;
    const uchar* const one = first.constBits();
    const uchar* const other = second.constBits();
    for (qsizetype at = 0, end = first.sizeInBytes(); at < end; at += 4) {
        const auto differs = [&](int channel) {
            return std::abs(one[at + channel] - other[at + channel]) > 32;
        };
        count += differs(0) || differs(1) || differs(2) ? 1 : 0;
    }
    return count;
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
        const Sheet sheet(lineFigure({1, 2, 3}), "test", {});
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
            Sheet(lineFigure({NAN, INFINITY, NAN}), "test", {}).bytes(Format::Svg);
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
        edits.series["line"].colour = 0x123456;
        const QStringList texts = svgTexts(lineFigure({1, 2, 3}), lab);
        QVERIFY(texts.contains("λ") && texts.contains("500"));
        ICL_CONTAINS(Sheet(lineFigure({1, 2, 3}), "test", lab).bytes(Format::Svg),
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

    void twoHundredGroupsAllLookDifferent() {
        for (const bool isDark : {false, true}) {
            theme::apply({.isDark = isDark});
            const theme::Palette& colours = theme::current();
            std::vector<QImage> markers;
            for (int group = 0; group < 200; ++group) {
                const Look look = Look::category(group);
                QImage marker(16, 16, QImage::Format_RGB32);
                marker.fill(colours.paper);
                QPainter painter(&marker);
                painter.setRenderHint(QPainter::Antialiasing);
                drawMarker(painter, look, {8, 8}, 4.5, colours.of(look), colours.ink);
                painter.end();
                for (std::size_t other = 0; other < markers.size(); ++other)
                    QVERIFY2(plainDifferences(marker, markers[other]) >= 8,
                             qPrintable(QString("%1 and %2").arg(group).arg(other)));
                markers.push_back(marker);
            }
        }
        theme::apply();
    }

    void pointsAndDenseLinesKeepTheirLooksInThePlot() {
        for (const auto kind : {Series::Kind::Points, Series::Kind::Line}) {
            for (const bool onScreen : {false, true}) {
                const auto drawn = [&](int look) {
                    Series series{"", {}, kind, Look::category(look)};
                    for (int point = 0; point < 300; ++point)
                        series.add(point, std::sin(point / 30.0));
                    return picture(
                        {.series = {series, {"", Text::formula("First"), kind, Look::category(0)}}},
                        onScreen);
                };
                const QImage first = drawn(0);
                for (const int twin : {28, 56, 112, 168, 224})
                    QVERIFY(plainDifferences(drawn(twin), first) > 40);
            }
        }
    }

    void anExportHasAKeyForEveryGroup() {
        const Figure figure = groupsFigure(200);
        QCOMPARE(svgTexts(figure).filter("A group that is number").size(), 200);
        const FigureStyle print{theme::printFont(16)};
        QCOMPARE(
            faultyText(figure, {468, FigureRenderer::naturalHeight(468, figure, print)}, print),
            "");
    }

    void seriesOfOneNameAreNumbered() {
        Figure figure = groupsFigure(2);
        figure.series[0].name = figure.series[1].name = Text::number(0.12345, 2);
        QVERIFY(svgTexts(figure).contains("0.12 (2)"));
    }

    void topicsPastThePaletteDifferFromTheFirst() {
        std::vector<QImage> seen;
        for (const int topic : {0, 10, 20, 30, 100, 110, 120, 210}) {
            const QImage image =
                picture({.diagram = Diagram{
                             .isPrompt = true,
                             .rows = {{.words = {{Text::formula("word"), topic}}, .length = 1}}}});
            for (const QImage& other : seen)
                QVERIFY(plainDifferences(image, other) > 40);
            seen.push_back(image);
        }
    }

    void aMissingFontIsNamed() {
        Figure figure = groupsFigure(1);
        figure.series[0].name = Text::verbatim("é α 猫 ␣ a\u200Db");
        QCOMPARE(qt(missingFontNotices(figure)), "");
        for (const auto& [word, script] : {std::pair{"ภาษาไทย", QFontDatabase::Thai},
                                           {"हिन्दी", QFontDatabase::Devanagari},
                                           {"தமிழ்", QFontDatabase::Tamil}}) {
            figure.series[0].name = Text::verbatim(word);
            QCOMPARE(missingFontNotices(figure).size(),
                     QFontDatabase::families(script).empty() ? 1U : 0U);
        }
        QCOMPARE(fontFor(U'ภ').family, "Noto Sans Thai");
        QCOMPARE(fontFor(U'🙂').package, "fonts-noto-color-emoji");

        // Unicode has no character here, so no font has one.
        figure.series[0].name = Text::verbatim("\U00054321");
        ICL_CONTAINS(missingFontNotices(figure), "Install Unifont");
        FigureView view;
        view.setFigure(std::make_shared<const Figure>(figure));
        ICL_CONTAINS(view.fontNotice().plain(), "Install Unifont");
    }

    void anEmojiIsDrawnOrItsFontIsNamed() {
        Figure figure = lineFigure({1, 2, 3});
        figure.title = Text::verbatim("\U0001F98A");
        if (const std::vector<Text> notices = missingFontNotices(figure); !notices.empty()) {
            ICL_CONTAINS(notices, "Noto Color Emoji (fonts-noto-color-emoji)");
            return;
        }
        const QImage drawn = Sheet(figure, "test", {}).image(300);
        figure.title = Text::verbatim("\U0001F989");
        const QImage other = Sheet(figure, "test", {}).image(300);
        figure.title = Text::verbatim("\u00A0");
        QVERIFY(plainDifferences(other, Sheet(figure, "test", {}).image(300)) > 100);
        QVERIFY(plainDifferences(drawn, Sheet(figure, "test", {}).image(300)) > 100);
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
                QVERIFY2(qt(figureCsv(figure)).count('\n') > 1, figure.id.c_str());
                for (const ExportOptions& options : {ExportOptions{.width = 1},
                                                     {.width = 3.25, .fontSize = 22},
                                                     {.width = 9, .height = 1, .fontSize = 48}}) {
                    const std::string outcome = refusal(
                        [&] { Sheet(figure, each.name, {.exportOptions = options}).image(30); });
                    QVERIFY2(outcome == "accepted" || qt(outcome).contains("Make it larger"),
                             outcome.c_str());
                }
            }
        }
    }

    void figuresOfTheReleasedFormatReopen() {
        for (const char* name : {"topics.svg", "topics.pdf", "topics.png"}) {
            const LabFile lab = LabFile::load(Path(ICL_SOURCE_DIR "/tests/data/format-1") / name);
            QCOMPARE(labFileFor(experiment(lab.experiment), lab.settings, {}).command(),
                     "icl-lab run shift topics=3 predictor=closed-form trials=100");
        }
    }
};

QTEST_MAIN(FigureTest)

} // namespace figure_test

#include "figure_test.moc"
