#include "core/base/markup.h"
#include "core/lab/animation.h"
#include "core/lab/store/lab_file.h"
#include "core/lab/store/latex.h"
#include "core/lab/store/panel_runs.h"
#include "core/lab/store/writers.h"
#include "core/lab/sweep_threshold.h"
#include "core/lab/tables.h"
#include "tests/support/checks.h"

namespace panels_test {

using namespace icl;
using namespace icl::test;

namespace {

const Path sample = ICL_SOURCE_DIR "/tests/data/format-2/panels.toml";

PanelResult computed(const PanelSource& source, const std::string& slid = {}) {
    Cache cache;
    return computePanel(source, experiment(source.experiment), slid, {Workers(2), cache});
}

const Series& seriesOf(const Figure& figure, const std::string& id) {
    if (figure.find(id) == nullptr)
        throw std::runtime_error("there is no series " + id);
    return *figure.find(id);
}

QString legendOf(const Figure& figure) {
    QStringList names;
    for (const Series& series : figure.series) {
        if (series.isInLegend && !series.name.empty())
            names << qt(series.name.plain());
    }
    return names.join('|');
}

Figure bars(const Keys& names, const std::vector<double>& heights) {
    Figure figure{.series = {{.id = "bars", .kind = Series::Kind::Bars}}};
    for (const std::string& name : names) {
        figure.series[0].add(static_cast<double>(figure.x.categories.size()),
                             heights[figure.x.categories.size()]);
        figure.x.categories.push_back(Text::verbatim(name));
    }
    return figure;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void aPageSurvivesSavingWhateverTheSlidersDoLater() {
        LabFile lab = LabFile::load(sample);
        QCOMPARE(lab.figure.panels.size(), 3U);
        QCOMPARE(lab.figure.panels[0].source.runSettings()[1].count("trials"), 60);
        lab.settings.set("target", Count{3});
        const LabFile again = LabFile::parse(lab.toToml(sample.parent_path()), sample);
        QVERIFY(again == lab);
        QVERIFY(!again.figure.panels[0].source.runSettings()[0].isSet("target"));
    }

    void eachOverlaidRunHasTheNumbersOfItsOwnRun() {
        const Panel panel = LabFile::load(sample).figure.panels[0];
        const Figure both = overlaid(computed(panel.source).layers, panel.edits);
        const Result alone =
            run("shift", settings("trials=60 predictor=closed-form T=30"), Detail::Full);
        QCOMPARE(seriesOf(both, "word@2").y, seriesOf(*alone.figure("contexts"), "word").y);
        QCOMPARE(seriesOf(both, "word@2").low, seriesOf(*alone.figure("contexts"), "word").low);
        QCOMPARE(legendOf(both), "Ten topics|Thirty");
        QVERIFY(seriesOf(both, "word@2").look.colour == 0xAA0033U);
        QVERIFY(seriesOf(both, "word@1").look.dash == Dash::Dotted);
        QVERIFY(both.caption.empty());
    }

    void runsAreNamedByWhatDiffersAndNeverByAFolder() {
        const Keys keys{"topics", "classes", "vectors"};
        QCOMPARE(qt(runLabels({settings("T=5 K=3"), settings("T=7 K=3")}, keys)), "T = 5 T = 7");
        QVERIFY(!qt(runLabels({settings("vectors=/home/me/a.csv"), {}}, keys)).contains("home"));
    }

    void overlaidBarsStandAtTheirNames() {
        const Figure both = overlaid({{bars({"a", "b"}, {1, 2}), Text::verbatim("one")},
                                      {bars({"c", "a"}, {3, 4}), Text::verbatim("two")}});
        QCOMPARE(qt(both.x.categories), "a b c");
        QCOMPARE(seriesOf(both, "bars@2").x, (std::vector{2.0, 0.0}));
        ICL_CONTAINS(figureCsv(both), "two,a,4,");
        ICL_CONTAINS(refusal([] {
                         overlaid({{{.heat = HeatMap()}}, {{.heat = HeatMap()}}});
                     }),
                     "only one run");
    }

    void removingARunKeepsTheOthersEdits() {
        Panel panel{{"shift", "topics", settings("T=5 n=2 a=1,2,3")}};
        panel.source.addRun(settings("T=6 n=1"));
        panel.source.addRun(settings("T=7 n=1"));
        QCOMPARE(panel.source.runSettings()[0].list("weights").size(), 3U);
        panel.edits.series = {{"run-1", {"first"}}, {"run-3", {"third"}}, {"x@3", {"own"}}};
        panel.removeRun(0);
        QCOMPARE(panel.source.runSettings()[1].count("topics"), 7);
        QVERIFY(panel.edits.series ==
                (std::map<std::string, SeriesEdits>{{"run-2", {"third"}}, {"x@2", {"own"}}}));
    }

    void marksOfTheSettingsAreLeftOutUnlessShown() {
        const Figure map = *run("theorem", settings("trials=20"), Detail::Headline).figure("map");
        const auto hasMark = [&](const FigureEdits& edits) {
            const Figure edited = edits.applied(map);
            return std::pair(edited.find("you") != nullptr,
                             edited.notes.size() == map.notes.size());
        };
        QCOMPARE(hasMark({}), std::pair(false, false));
        QCOMPARE(hasMark({.series = {{"you", {.shown = true}}}}), std::pair(true, true));
        ICL_CONTAINS(figureCsv(map),
                     "Pre-training sequences, n₁H\",\"Examples, n\",Failure rate\n");
    }

    void aPublishedPageNamesNoFolder() {
        PanelPage page{{{{"embed",
                          "points",
                          settings("vectors=/home/me/a.csv"),
                          {{{}, settings("labels=/home/me/b.csv")}}}}}};
        page.panels.push_back(
            {{.experiment = "shift", .sweep = SweepPlan(), .sweepFolder = "/home/me/study"}});
        page.options.animate = "vectors=/home/me/c.csv,/home/me/d.csv";
        LabFile lab = labFileFor(page);
        lab.baseline = settings("vectors=/home/me/e.csv");
        QCOMPARE(lab.inputs().size(), 5U);
        QVERIFY(!qt(lab.toPublicToml()).contains("home"));
    }

    void mistakesInAPageAreNamed() {
        const auto mistake = [](const std::string& lines) {
            return refusal([&] {
                const Panel panel =
                    LabFile::parse("format = 2\n[[figure.panel]]\nexperiment = 'theorem'\n" + lines,
                                   "x.toml")
                        .figure.panels.at(0);
                checkPanel(panel.source, experiment("theorem"));
                panel.edits.applied({});
            });
        };
        ICL_CONTAINS(mistake("figure = 'bond'"), "bound");
        ICL_CONTAINS(mistake("figure = 'map'\ntitle = \"$\\bar x$\""), "single quotes");
        ICL_CONTAINS(mistake("title = \"$\\hat x$\""), "single quotes");
        ICL_CONTAINS(mistake("figure = 'lines'\nsweep = { vary = 'n=1,2', threshold = 95 }"),
                     "95%");
        ICL_CONTAINS(mistake("figure = 'map'\ntitle = \"$\\nu$\""), "single quotes");
        ICL_CONTAINS(mistake("T = 3"), "set = { T");
        ICL_CONTAINS(mistake("dashes.x = 'dots'"), "dotted");
        ICL_CONTAINS(mistake("figure = 'map'\nruns = [{ set = { p_m = 0.2 } }]"), "does not read");
        ICL_CONTAINS(mistake("figure = 'map'\ntitle = '$\\vec{x}$'"), "uses \\vec,");
        QCOMPARE(mistake("figure = 'map'\ntitle = '\\vec{x} $\\hat\\theta \\bar x \\mathrm{a} "
                         "\\log \\frac12 \\sqrt n$'"),
                 "accepted");
    }

    void mathematicsHasAPlainForm() {
        QCOMPARE(markup::toPlain(R"($\frac{a+b}{\sqrt{n}} \mathrm{KL}_{i_j}$)"),
                 "(a+b)/(√n) KL_(i_j)");
        QCOMPARE(markup::toPlain("$" + std::string(100000, '{') + "x$").size(), 100001U - 12);
        QCOMPARE(markup::toPlain(markup::closed("5$") + " $n$"), "5$ n");
    }

    void aLabelStaysTextInLatex() {
        QCOMPARE(latexText(R"(50% & $x_1$ \input{a})"),
                 R"(50\% \& $x_{1}$ \textbackslash{}input\{a\})");
        QCOMPARE(latexText(R"($\input{a}$ ^^5c)"),
                 R"(\textbackslash{}input$a$ \textasciicircum{}\textasciicircum{}5c)");
        QCOMPARE(latexText(R"($\hat{p}_1^2 \frac{\alpha}{n}$ ≥)"),
                 R"($\hat{p}_{1}^{2}$ $\frac{\alpha }{n}$ \ensuremath{\ge})");
        QVERIFY(needsUnicodeEngine("查") && !needsUnicodeEngine("“açaí” – é"));
    }

    void aSummaryHasItsIntervals() {
        Datum summary;
        summary.addShare("topic_accuracy_icl", Share{80, 100});
        // Wilson's interval for 80 of 100 is 0.7112 to 0.8666.
        ICL_CONTAINS(tableLatex(summaryFigure(experiment("shift"), summary), "x", {}),
                     R"(0.80 & {[}0.71, 0.87{]} \\)");
        Datum means;
        means.add("loss_dev", 2.0);
        means.add("loss_dev_error", 0.1);
        ICL_CONTAINS(tableLatex(summaryFigure(experiment("training"), means), "x", {}),
                     "Standard error");
    }

    void aThresholdIsTheLeastValueThatReachesIt() {
        const Sweep sweep(
            experiment("theorem"), {},
            {"theorem", {Variation::parse("n=8,1,4,2"), Variation::parse("T=10,20")}, 2});
        // Two seeds 0.002 apart give an interval of ±0.0127. For T = 20 nothing reaches 0.95.
        const std::map<Count, double> means{{1, 0.5}, {2, 0.945}, {4, 0.955}, {8, 0.99}};
        Outcomes outcomes;
        for (Count run = 0; run < sweep.runs(); ++run) {
            const Settings own = sweep.settingsOf(run);
            const double value = means.at(own.count("contexts")) -
                                 (own.count("topics") == 20 ? 0.2 : 0) +
                                 (run % 2 == 0 ? 0.001 : -0.001);
            outcomes.push_back(std::make_shared<Datum>(Datum::Record{
                {"agreement", value}, {"c1", -value}, {"min_contexts", own.count("topics")}}));
        }
        QCOMPARE(
            sweepCsv(thresholdTable(sweep, outcomes, "agreement", Threshold::parse("95%", false))),
            "topics,contexts,contexts_low,contexts_high,contexts_theory\n10,4,2,8,10\n20,,,,20\n");
        ICL_CONTAINS(sweepCsv(thresholdTable(sweep, outcomes, "c1", {-0.95, true})), "\n10,4,2,8,");

        const std::vector<Figure> figures =
            sweepFigures(sweep, outcomes, {"agreement", "c1"}, Threshold{0.95});
        QCOMPARE(seriesOf(figures[0], "line-1@2").y[0], -seriesOf(figures[0], "line-1@1").y[0]);
        QCOMPARE(seriesOf(figures[1], "unsure").x, (std::vector{1.0, 2.0}));
        QCOMPARE(seriesOf(figures[1], "threshold").x[0], 1.5);
        QCOMPARE(figures.back().id, "least");
        QCOMPARE(seriesOf(figures.back(), "theory").y, (std::vector{10.0, 20.0}));
        QCOMPARE(seriesOf(figures.back(), "beyond").x, std::vector{20.0});
    }

    void aMeanThatTiesWithTheLevelReachesIt() {
        QVERIFY(Threshold{0.9}.isMetBy(std::nextafter(0.9, 0.0)) &&
                !Threshold{0.9}.isMetBy(0.8999));
    }

    void runsThatAreNotComparableAreRefused() {
        const PanelSource worlds{
            "context-length", "loss", settings(tiny), {{}, {{}, settings("world=linear")}}};
        ICL_CONTAINS(refusal([&] { overlaid(computed(worlds).layers); }),
                     "measure different things");
        const PanelSource topics{"shift", "topics", settings(tiny), {{}, {{}, settings("T=5")}}};
        ICL_CONTAINS(refusal([&] { computed(topics, "T=3,4"); }), "differ in topics");
    }

    void aTypedValueReachesEveryRunUnlessTheyDifferInIt() {
        PanelSource source{"shift", "topics", settings("T=5 n=1")};
        source.addRun(settings("T=6 n=1"));
        QCOMPARE(source.impose(settings("T=9 n=4"), {"topics", "contexts"}), Keys{"contexts"});
        QCOMPARE(source.runSettings()[1].count("contexts"), 4);
        QCOMPARE(source.runSettings()[1].count("topics"), 6);
    }

    void eachFrameOfASliderIsTheRunAtItsValue() {
        const Variation whole = animatedValues("T", {});
        QVERIFY(asNumber(whole.values.front()) ==
                parameter("T").slider.value_or(Parameter::Slider()).low);
        QVERIFY(asNumber(whole.values.back()) ==
                parameter("T").slider.value_or(Parameter::Slider()).high);
        const std::string quick = "trials=30 predictor=closed-form ";
        const Figure moving =
            computed({"shift", "topics", settings(quick + "target=7")}, "T=4,9").layers[0].figure;
        QCOMPARE(moving.film.size(), 2U);
        QCOMPARE(
            figureCsv(moving.film[1]),
            figureCsv(run("shift", settings(quick + "target=7 T=9"), Detail::Full).figures[0]));
    }
};

QTEST_GUILESS_MAIN(PanelsTest)

} // namespace panels_test

#include "panels_test.moc"
