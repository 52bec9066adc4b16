// A researcher's controls, and the probes of a real model, against plain passes over whole texts.
#include "core/experiments/real_models/recall_report.h"
#include "core/hub/model_folder.h"
#include "core/lab/store/figure_data.h"
#include "core/lab/store/json.h"
#include "core/lab/store/writers.h"
#include "core/lab/sweep.h"
#include "core/tasks/attention_probes.h"
#include "core/tasks/grading.h"
#include "core/tasks/retrieval.h"
#include "core/tasks/selection.h"
#include "tests/support/checks.h"

#include <numeric>

namespace gpt2_prompts_test {

using namespace icl;
using namespace icl::test;

namespace {

const std::string review = R"(template=Review: {text}\nSentiment: {label})";

lm::Example rowOf(const std::string& input, const lm::Options& options, int answer = 0) {
    return {input, std::make_shared<const lm::Options>(options), answer};
}

std::string fileIn(const Result& result, std::size_t index) {
    std::string bytes;
    result.files.at(index).write([&](std::string_view piece) { bytes += piece; });
    return bytes;
}

/// Returns the scores of the last row of predictions.csv.
std::vector<double> lastScores(const Result& result) {
    std::vector<double> scores;
    const QString line = qt(fileIn(result, 0)).trimmed().section('\n', -1);
    for (const QString& score : line.section('[', 1).section(']', 0, 0).split(','))
        scores.push_back(score.toDouble());
    return scores;
}

} // namespace

class Gpt2PromptsTest : public QObject {
    Q_OBJECT

    double sumOf(const std::string& context, const std::string& answer,
                 const lm::Heads& silenced = {}) {
        lm::Batch batch;
        batch.addScored(tokenizer_.encode(context + answer));
        lm::Decoder decoder(model_, Workers());
        decoder.setHooks({silenced});
        const std::vector<double> all = decoder.score(batch);
        return std::accumulate(all.begin() + std::ssize(tokenizer_.encode(context)) - 1, all.end(),
                               0.0);
    }

    /// Tests one row after the first two of four.
    Result tested(const Keys& words, const std::string& name = "gpt2-icl") {
        return run(name,
                   Settings::parse(Keys{"dataset=" + toText(task_.path()), "k=2", "selection=first",
                                        "show_examples=yes"} +
                                   words),
                   Detail::Full);
    }

    const hub::ModelFolder folder_{tinyModel};
    const lm::Tokenizer tokenizer_ = folder_.tokenizer();
    lm::Model model_{folder_.config()};
    Folder task_;

private slots:
    void initTestCase() {
        folder_.read(model_, Workers());
        task_.write(
            "train.csv",
            "text,place,label\nFine.,inn,good\nPoor.,cafe,bad\nNice.,pub,good\nGrim.,bar,bad\n");
        task_.write("test.csv", "text,place,label\nDull.,inn,bad\n");
    }

    void aTemplatedPromptHasTheTokensOfItsWholeText() {
        // Qwen's pattern merges punctuation with the line breaks after it.
        const lm::Tokenizer qwen =
            hub::ModelFolder(ICL_SOURCE_DIR "/tests/data/families/qwen2").tokenizer();
        const Keys glue{"", " ", "\n", "\n\n", ".", ". ", ":", "'s", "  ", "\t", "the", "東", "1"};
        const Keys inputs{"the sea", "it's 12", "東京", "a.", "x"};
        const lm::Options labels{"the", "n", "very good"};
        for (Count trial = 0; trial < 300; ++trial) {
            Random random(Stream(0, "templates"), trial);
            const auto any = [&](const Keys& keys) {
                return keys[random.below(static_cast<int>(keys.size()))];
            };
            const Keys around{any(glue), any(glue), any(glue), any(glue),
                              any({"", "Say.\n", "Say"})};
            const lm::Tokenizer& tokenizer = trial % 2 == 0 ? tokenizer_ : qwen;
            const lm::PromptFormat format{
                .tokenizer = &tokenizer,
                .window = 300,
                .wording = std::make_shared<const lm::Wording>(lm::Wording{
                    lm::Template(around[0] + "{text}" + around[1] + "{label}" + around[2]),
                    around[3], around[4]})};
            std::vector<lm::Example> rows;
            std::string text = around[4] + (around[4] == "Say" ? around[3] : "");
            for (int count = random.below(4); count > 0; --count) {
                const lm::Example& row =
                    rows.emplace_back(rowOf(any(inputs), labels, random.below(3)));
                text += around[0] + row.input + around[1] + row.label() + around[2] + around[3];
            }
            const lm::Example query = rowOf(any(inputs), labels);
            const lm::Questions questions(format, {&query}, lm::Scoring::Sum, Workers());
            const lm::EvalSet made =
                questions.after(lm::selectExamples(rows, 9, lm::Selection::First, random));
            for (std::size_t option = 0; option < labels.size(); ++option) {
                const lm::Completion& own = made.queries[0][option];
                lm::Tokens tokens = made.shown.tokens;
                tokens.insert(tokens.end(), own.context.begin(), own.context.end());
                // A start token stands in where all the text merges with the label.
                tokens.resize(tokens == lm::Tokens{format.start} ? 0 : tokens.size());
                tokens.insert(tokens.end(), own.answer.begin(), own.answer.end());
                QCOMPARE(tokens, tokenizer.encode(text + around[0] + query.input + around[1] +
                                                  labels[option]));
                QCOMPARE(own.context, made.queries[0][0].context);
            }
        }
    }

    void scoresAreThoseOfThePlainText() {
        const std::string shown = "Rate it.\n\nReview: Fine.\nSentiment: great\n\nReview: "
                                  "Poor.\nSentiment: bad\n\nReview: Dull.\nSentiment:";
        const Keys words{review, "instruction=Rate it.", "label_words=Good:great"};
        const Result result = tested(words);
        QCOMPARE(fileIn(result, 1), shown);
        ICL_NEAR(lastScores(result)[0], sumOf(shown, " bad"), 1e-3);
        ICL_NEAR(lastScores(result)[1], sumOf(shown, " great"), 1e-3);
        ICL_NEAR(lastScores(tested(words + Keys{"ablate=0.1,1.0"}))[0],
                 sumOf(shown, " bad", {{0, 1}, {1, 0}}), 1e-3);
        const Result single = tested(words + Keys{"prompt=Dull."}, "gpt2-prompt");
        ICL_NEAR(number(single, "option_scores_icl.1"), sumOf(shown, " great"), 1e-3);
        ICL_NEAR(number(single, "option_scores.0"),
                 sumOf("Rate it.\n\nReview: Dull.\nSentiment:", " bad"), 1e-3);

        const Result channel =
            tested({"method=channel", "template={label} at the {place}: {text}!", "joiner=|"});
        ICL_NEAR(lastScores(channel)[0],
                 sumOf("good at the inn: Fine.!|bad at the cafe: Poor.!|bad at the", " inn: Dull."),
                 1e-3);
    }

    void calibrationDividesByTheMeanShareAfterNoContent() {
        const std::string shown = "Fine. is good\nPoor. is bad\n";
        double bias = 0;
        for (const char* blank : {"N/A", "", "[MASK]"})
            bias += 1 /
                    (1 + std::exp(sumOf(shown + blank + " is", " good") -
                                  sumOf(shown + blank + " is", " bad"))) /
                    3;
        const std::vector<double> scores = lastScores(
            tested({"template={text} is {label}", R"(joiner=\n)", "calibration=contextual"}));
        ICL_NEAR(scores[0], sumOf(shown + "Dull. is", " bad") - std::log(bias), 1e-3);
        ICL_NEAR(scores[1], sumOf(shown + "Dull. is", " good") - std::log(1 - bias), 1e-2);
    }

    void aLongRowIsCutToFitItsTemplate() {
        const Folder folder;
        const std::string words = QString("the barge went ").repeated(300).toStdString();
        folder.write("train.csv", "text,label\na,x\nb,y\n");
        folder.write("test.csv", "text,label\nStart " + words + "end,x\n");
        const Result result = tested({review, "dataset=" + toText(folder.path())});
        QCOMPARE(number(result, "rows_cut"), 1);
        QVERIFY(fileIn(result, 1).starts_with("Review: Start") &&
                fileIn(result, 1).ends_with("end\nSentiment:"));
    }

    void badWordingIsRefusedWithItsFix() {
        for (const auto& [words, part] : std::vector<std::pair<Keys, const char*>>{
                 {{"template={text}"}, "needs {label} once"},
                 {{"template={text {label}"}, "double a brace"},
                 {{"template={label} {text}"}, "Put {label} last"},
                 {{review, "method=channel"}, "Put {label} first"},
                 {{"template={title} {label}"}, "Its fields are: text, place, label"},
                 {{"template={Label} {label}"}, "gives the answer away"},
                 {{"label_words=god:great"}, "Did you mean"},
                 {{"label_words=good:bad"}, "two labels read"},
                 {{"label_words=good"}, "positive:great"},
                 {{"ablate=9.0"}, "has no head 9.0"},
                 {{"calibration=contextual", "method=channel"}, "needs method=direct"},
                 {{"versus=seed=1"}, "cannot change seed"},
                 {{"versus=calibrate=yes"}, "no parameter"}})
            ICL_CONTAINS(refusal([&, own = words] { tested(own); }), part);
        QCOMPARE(
            fileIn(tested({"label_words=elsewhere/good:great", "template={{{text}}} {label}"}), 1),
            "{Fine.} good\n\n{Poor.} bad\n\n{Dull.}");
    }

    void selectionsOrdersAndWrongLabelsAreAsStated() {
        std::vector<lm::Example> rows;
        rows.reserve(40);
        for (int row = 0; row < 40; ++row)
            rows.push_back(rowOf(std::to_string(row), {"a", "b", "c"}, row < 30 ? 0 : 1 + row % 2));
        Share commonFirst{0, 300};
        for (Count draw = 0; draw < commonFirst.trials; ++draw) {
            const Random random(Stream(0, "selection"), draw);
            const lm::Examples nine = lm::selectExamples(rows, 9, lm::Selection::Balanced, random);
            for (const int answer : {0, 1, 2})
                QCOMPARE(std::count_if(nine.begin(), nine.end(),
                                       [&](auto* row) { return row->answer == answer; }),
                         3);
            QCOMPARE(lm::selectExamples(rows, 4, lm::Selection::Balanced, random),
                     lm::Examples(nine.begin(), nine.begin() + 4));
            commonFirst.hits += nine[0]->answer == 0 ? 1 : 0;
            const std::vector<lm::Examples> orders =
                lm::ordersOf({nine.begin(), nine.begin() + 3}, 8, random);
            QCOMPARE(std::set(orders.begin(), orders.end()).size(), 6U);
            Random slip = random;
            QVERIFY(lm::mislabelled(*nine[0], rows, slip).answer != nine[0]->answer);
        }
        ICL_NEAR(commonFirst.value(), 1.0 / 3, 0.09);
        QCOMPARE(fileIn(tested({"template=none", "wrong_examples=1"}), 1),
                 "Fine. bad Poor. good Dull.");
        ICL_CONTAINS(fileIn(tested({"orders=2"}), 0), "\"[3,2]\",1\n");
    }

    void ordersOfOneDrawCountAsOneDraw() {
        const std::vector<lm::Example> rows(4, rowOf("", {"a", "b"}));
        const lm::Examples all =
            lm::selectExamples(rows, 4, lm::Selection::First, Random(Stream(0, ""), 0));
        const lm::Predictions right(4, "a");
        const lm::Predictions wrong(4, "b");
        // Both draws average a half, so only the rows leave any doubt.
        const lm::Estimate found = lm::Grader(all, Stream(0, ""), Workers(), 2)
                                       .accuracy(std::vector{right, wrong, wrong, right});
        QCOMPARE(found.interval.low, wilsonInterval(0.5, 4).low);
    }

    void twoRunsAreComparedRowByRow() {
        const std::string words = "k=3 draws=2 test_examples=20 ";
        const std::string change = "label_words=positive:the,negative:a";
        const Result both = run("gpt2-icl", settings(words + "versus=k=2," + change));
        const Result other = run("gpt2-icl", settings(words + "k=2 " + change));
        QCOMPARE(number(both, "versus_accuracy"), number(other, "accuracy"));
        ICL_NEAR(number(both, "gain"), number(both, "accuracy") - number(other, "accuracy"), 1e-12);
        // With no row on which they differ, Bonett and Price's margin is z·√2/(N + 2).
        const Result same = run("gpt2-icl", settings(words + "versus=k=3"), Detail::Full);
        ICL_NEAR(number(same, "gain_interval.1"), 1.959964 * std::sqrt(2.0) / 22, 1e-6);
        const Settings pinned = Settings::parse(
            same.figure("versus")->handover.value_or(Figure::Handover()).assignments);
        QCOMPARE(
            number(run("gpt2-icl", settings(words + "k=2 " + change).overlaid(pinned)), "gain"),
            -number(both, "gain"));
    }

    void theOtherRunsDrawsAndShortfallsCount() {
        // The first side never varies, and the second's two draws are as far apart as can be.
        const lm::Hits steady(3, std::vector(50, 1.0));
        const lm::Estimate gain =
            lm::pairedGain(steady, {std::vector(50, 1.0), std::vector(50, 0.0)});
        QVERIFY(gain.value == 0.5 && gain.interval.low < 0);
        ICL_CONTAINS(qt(tested({"versus=instruction=Rate"}).notices), "need a template");
        ICL_CONTAINS(qt(tested({"versus=k=9"}).notices), "In the other run: The task has only 4");
        QVERIFY(
            contains(experiment("gpt2-icl").activeParameters(Settings::parse({"versus=" + review})),
                     "instruction"));
    }

    void aTemplatesFieldsStayHiddenToo() {
        for (const char* name : {"gpt2-attention", "gpt2-prompt"}) {
            const Result result = tested(
                {"template={place}: {text} {label}", "show_examples=no", "k=0", "prompt=Dull."},
                name);
            QString seen = qt(figureCsv(result.figures.back()));
            for (const AttentionView::Token& token :
                 result.figures[0].attention.value_or(AttentionView()).tokens)
                seen += qt(token.text.plain());
            QVERIFY(result.files.empty() && seen.contains("...") && !seen.contains("inn:"));
        }
    }

    void wordsWithCommasCanBeSwept() {
        QCOMPARE(Variation::parse(R"(template=none,"{text}, so {label}","{text} {label}")").values,
                 (std::vector<Value>{"none", "{text}, so {label}", "{text} {label}"}));
        QCOMPARE(Variation::parse("ablate=[0.1,1.0],none").values.size(), 2U);
    }

    void theAttentionOfEachPartIsTheSumOverItsTokens() {
        const Keys parts{"Rate it.\n\n", "Review: Fine.\nSentiment: good\n\n",
                         "Review: Poor.\nSentiment: bad\n\n", "Review: Dull.\nSentiment:"};
        const lm::Tokens tokens = tokenizer_.encode(join(parts, ""));
        lm::Decoder decoder(model_, Workers());
        Eigen::VectorXf mean = Eigen::VectorXf::Zero(std::ssize(tokens));
        const std::vector<lm::Matrix> heads = lm::attentionOn(decoder, tokens, {});
        for (const lm::Matrix& head : heads)
            mean += head.rightCols(1) / static_cast<float>(heads.size());
        const Result result = tested({review, "instruction=Rate it."}, "gpt2-attention");
        ICL_NEAR(number(result, "first_token_attention"), mean(0), 1e-5);
        const Keys fields{"instruction_attention", "example_attention.0", "example_attention.1",
                          "example_attention.2"};
        std::string read(tokenizer_.bytes(tokens[0]));
        std::string wanted;
        Count token = 1;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            double sum = 0;
            for (wanted += parts[part]; read != wanted;
                 read += tokenizer_.bytes(tokens.at(token++)))
                sum += mean(token);
            ICL_NEAR(number(result, fields[part]), sum, 1e-5);
        }

        // Prompts that share a pass get what each gets alone.
        const lm::Prompt whole{tokens, {0, 5, std::ssize(tokens)}};
        const lm::Prompt brief{{tokens.begin() + 2, tokens.begin() + 9}, {0, 3, 7}};
        const auto together = lm::attentionByPart(decoder, std::vector{whole, brief}, {});
        for (std::size_t part = 0; part < 4; ++part)
            ICL_NEAR(together[1][part], lm::attentionByPart(decoder, {&brief, 1}, {})[0][part],
                     1e-5);
    }

    void aHeadThatReadsAllAlikeHasTheHarmonicInductionScore() {
        lm::Model blank(folder_.config());
        blank.weights.setZero();
        lm::Decoder decoder(blank, Workers());
        const auto reading =
            lm::RepeatedText(0, 600, 4, Random(Stream(0, ""), 0)).read(decoder, {});
        ICL_NEAR(reading.inductionScores.back(), (1 / 6.0 + 1 / 7.0 + 1 / 8.0 + 1 / 9.0) / 4, 1e-6);
        ICL_NEAR(reading.repeatLoss(), std::log(static_cast<double>(blank.config.vocabulary)),
                 1e-4);
        const lm::Heads others = lm::controlHeads({.heads = 3, .layers = 2}, {{1, 0}}, {{1, 2}},
                                                  Random(Stream(0, ""), 0));
        QVERIFY(others.size() == 1 && others.contains({1, 1}));
    }

    void thePlaygroundCountsWhatTheModelWouldWrite() {
        // The first answer is made the model's own greedy continuation.
        lm::Decoder decoder(model_, Workers());
        for (const std::string word :
             {"sea", "barge", "keeper", "lamp", "the", "night", "storm", "a"}) {
            lm::Batch batch;
            batch.wantEnd(batch.add(tokenizer_.encode(word)));
            const lm::Vector next = decoder.head().distribution(decoder.states(batch), 0);
            const auto best =
                static_cast<lm::Token>(std::max_element(next.begin(), next.end()) - next.begin());
            QCOMPARE(decoder.head().likeliest(decoder.states(batch)), lm::Tokens{best});
            const lm::Query query{{tokenizer_.encode(word), {best}},
                                  {tokenizer_.encode(word), {best == 5 ? 6 : 5}}};
            const lm::EvalSet evalSet{{}, {&query, 1}};
            QCOMPARE(lm::writtenOptions(decoder, {&evalSet, 1})[0][0], (std::vector{true, false}));
        }
        const auto typed = [](const std::string& rows) {
            return run("gpt2-shift", Settings::parse({"pair_rows=" + rows, "pair_side=second"}),
                       Detail::Full);
        };
        const Result own = typed("dog => puppy => bark\n\ncat\tkitten\tmiaow\nDog => a => b");
        QCOMPARE(number(own, "test_rows"), 1);
        ICL_CONTAINS(figureCsv(*own.figure("prompt")), "dog: bark↵\ncat:");
        QCOMPARE(typed("a => b\nc => d").figures[0].series.size(), 1U);
        ICL_CONTAINS(refusal([&] { typed("a => b\nc => d => e"); }), "Line 2");
        ICL_CONTAINS(refusal([&] { typed("a => b"); }), "Add a second line");
    }

    void recallAtAnyLocalityIsAWeightedSum() {
        // This model finds every fact among two, and only the last among four.
        const jobs::Recall recall{{1, 2, 4}, {{"made-up", 1, {"1111000", "1111000"}}}};
        const auto at = [&](const std::string& gamma) {
            return jobs::Recall::from(recall.report(settings("facts=4")).basis)
                .report(settings("facts=4 gamma=" + gamma));
        };
        ICL_NEAR(number(at("0"), "accuracy.1"), 0.5 + 0.5 / 20, 1e-12);
        ICL_NEAR(number(at("1"), "accuracy.0"), 0.4 + 0.6 / 20, 1e-12);
        ICL_NEAR(number(at("1"), "accuracy.2"), 0.4, 1e-12);
        ICL_NEAR(number(at("1"), "fall"), 0.7 + 0.3 / 20 - 0.4, 1e-12);
        QCOMPARE(number(at("2"), "best_length"), 2);
        ICL_CONTAINS(refusal([] { run("context-length", settings("gamma=32")); }),
                     "from 0.05 to 10");

        // Once a model is measured, no other locality needs its weights.
        const std::string words = "probe=retrieval gpt2_states=3 gpt2_lengths=1,4,96 facts=96 ";
        ICL_CONTAINS(qt(run("gpt2-context", settings(words)).notices), "96 facts do not fit");
        Cache cache;
        const Context context{Workers(), cache, Detail::Full,
                              [](const Text&, double) { throw Cancelled(); }};
        QCOMPARE(number(experiment("gpt2-context").run(settings(words + "gamma=0"), context),
                        "visible.1"),
                 4.0 / 96);
    }

    void aStoredFigureReadsBack() {
        for (const char* name : {"gpt2-shift", "gpt2-attention"}) {
            for (const Figure& figure : run(name, settings(tiny), Detail::Full).figures) {
                const Figure back =
                    figureFrom(fromJson(toJson(figureData(figure))).value_or(Datum()));
                QCOMPARE(back.caption.plain(), figure.caption.plain());
                QCOMPARE(toJson(figureData(back)), toJson(figureData(figure)));
                for (std::size_t series = 0; series < figure.series.size() &&
                                             figure.series[series].kind != Series::Kind::Upright;
                     ++series)
                    ICL_NEAR(back.series[series].y[0], figure.series[series].y[0], 1e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(Gpt2PromptsTest)

} // namespace gpt2_prompts_test

#include "gpt2_prompts_test.moc"
