#include "core/experiments/stacked_prompts/position_weights.h"
#include "tests/support/window.h"
#include "ui/controls/parts.h"

#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolButton>

namespace words_test {

using namespace icl;
using namespace icl::test;
using namespace icl::ui;

namespace {

using Kind = DiagramPart::Kind;

const std::string exact = "predictor=closed-form trials=10 example_length=10 ";

Diagram diagramOf(const FigureView& view) {
    return view.figure()->diagram.value_or(Diagram());
}

QPoint placeOf(FigureView& view, const DiagramPart& part) {
    view.grab();
    if (const auto& layout = view.diagram()) {
        for (const DiagramLayout::Item& item : layout->items()) {
            if (item.part == part)
                return item.box.center().toPoint();
        }
    }
    throw std::logic_error("the diagram has no such part");
}

std::size_t sourcesOf(FigureView& view, const DiagramPart& part) {
    Lab::dragTo(view, placeOf(view, part));
    return view.readout().value_or(Readout()).sources.size();
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void clickingAWordShowsItsColumn() {
        Lab lab("corpus", "sequences=20 min_length=12 max_length=12");
        QVERIFY(lab.settle());
        FigureView& view = lab.view("corpus-sequences");
        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(view, {Kind::Word, 1, 4}));
        QVERIFY(lab.settle());
        QCOMPARE(lab.settings().integer("selected_word"), 17);
        ICL_CONTAINS(lab.figure("corpus-two-hot").title.plain(),
                     qt(diagramOf(view).rows[1].words[4].text.plain()));
    }

    void hoveringLightsWhatFeedsAStage() {
        Lab lab("prompts", exact + "T=4 K=3");
        QVERIFY(lab.settle());
        FigureView& view = lab.view("prompts-walkthrough");
        QCOMPARE(sourcesOf(view, {Kind::Attention, 1}), 10U);
        QCOMPARE(sourcesOf(view, {Kind::Mean, 0, 0}), 3U + 2); // Masks and both attentions feed it.
        QCOMPARE(sourcesOf(view, {Kind::Weight, 1, 2}), 1U);
        QCOMPARE(sourcesOf(view, {Kind::Score, 0, 3}),
                 5U + 1); // The mean column and a row of weights feed it.
        QCOMPARE(sourcesOf(view, {Kind::Prediction}), 2U);
    }

    void aWordIsEditedByKeyboard() {
        Lab lab("prompts", exact);
        QVERIFY(lab.settle());
        FigureView& view = lab.view("prompts-walkthrough");
        const Diagram before = diagramOf(view);
        for (const Qt::Key key :
             {Qt::Key_Home, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&view, key);
        const Diagram::Word word = before.rows[1].words[1];
        const int topic = (word.topic + 1) % 10;
        lab.trigger(QString("t%1c%2").arg(topic).arg(word.wordClass));
        lab.find<QMenu>("edit-prompt").close();
        QVERIFY(lab.settle());
        QCOMPARE(qt(lab.settings().text("word_edits")),
                 QString("q.2=t%1c%2").arg(topic).arg(word.wordClass));
        // One of the query's ten words has two thirds of a tenth of the attention.
        ICL_NEAR(diagramOf(view).blocks[0].mean[1 + topic] - before.blocks[0].mean[1 + topic],
                 1.0 / 15, 1e-12);
        lab.find<QToolButton>("restore-prompt").click();
        QCOMPARE(lab.settings(), settings(exact));
    }

    void anExampleIsDraggedToAnotherPlace() {
        Lab lab("prompts", exact + "n=3");
        QVERIFY(lab.settle());
        FigureView& view = lab.view("prompts-walkthrough");
        const Diagram before = diagramOf(view);
        QTest::mousePress(&view, Qt::LeftButton, {}, placeOf(view, {Kind::Name, 0}));
        QTest::mouseRelease(&view, Qt::LeftButton, {},
                            placeOf(view, {Kind::Name, 2}) + QPoint(0, 11));
        QVERIFY(lab.settle());
        QCOMPARE(lab.settings().list("example_order"), (std::vector{2.0, 3.0, 1.0}));
        QCOMPARE(diagramOf(view).rows[2].attention, before.rows[2].attention);
        QVERIFY(diagramOf(view).blocks[1].scores != before.blocks[1].scores);
    }

    void learningMovesTheBarsAsOneStep() {
        const std::string words = exact + "n=2 weight_steps=8";
        Lab lab("shift", words);
        const QSignalSpy moves(&lab.session().document(), &Document::changed);
        lab.find<QPushButton>("learn-weights").click();
        QVERIFY(lab.settle());
        QVERIFY(moves.size() > 5);
        ICL_NEAR(positionWeights(lab.settings()).back(),
                 number(run("learn-weights", settings(words)), "query_weight"), 1e-3);
        ICL_CONTAINS(lab.find<MessageLabel>("window-notice").text(), "class-safe 0.59");
        lab.trigger("undo");
        QCOMPARE(lab.settings(), settings(words));
    }

    void anotherChangeStopsTheLearning() {
        Lab lab("shift", exact + "weight_steps=1e6");
        lab.find<QPushButton>("learn-weights").click();
        lab.type("topics", "5");
        QVERIFY(lab.settle());
        QVERIFY(lab.settings().list("weights").empty());
    }

    void clickingALengthPicturesIt() {
        Lab lab("context-length", "world=linear");
        QVERIFY(lab.settle());
        FigureView& view = lab.view("context-length-loss");
        view.grab();
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.frame()
                              .value_or(Frame())
                              .at(4, lab.series("context-length-loss", "loss").y[1])
                              .toPoint());
        QVERIFY(lab.settle());
        QCOMPARE(lab.series("context-length-task", "seen").x.size(), 4U);
    }
};

QTEST_MAIN(WordsTest)

} // namespace words_test

#include "words_test.moc"
