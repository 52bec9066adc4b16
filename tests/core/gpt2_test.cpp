#include "core/base/vectorised.h"
#include "core/hub/model_folder.h"
#include "core/lab/store/json.h"
#include "core/math/power_law.h"
#include "core/math/product.h"
#include "core/tasks/grading.h"
#include "core/tasks/reading/load_task.h"
#include "core/tasks/tuning.h"
#include "tests/support/checks.h"

namespace gpt2_test {

using namespace icl;
using namespace icl::test;
using namespace icl::lm;
using lm::Example;
using lm::Predictions;

namespace {

/// ./lab check names the folder of the real distilgpt2, which then takes the tiny model's place.
const std::string realModel = qgetenv("ICL_LAB_TEST_MODEL").toStdString();

const Datum::List& listIn(const Datum& datum) {
    return std::get<Datum::List>(datum.storage());
}

/// Refuses an empty list, which a loop would pass over unnoticed.
const Datum::List& casesIn(const Datum& datum) {
    if (listIn(datum).empty())
        throw std::runtime_error("the reference has no cases");
    return listIn(datum);
}

template <typename Number>
std::vector<Number> numbersIn(const Datum& datum) {
    std::vector<Number> numbers;
    for (const Datum& item : listIn(datum))
        numbers.push_back(static_cast<Number>(item.number().value_or(NAN)));
    return numbers;
}

double gap(const std::vector<double>& found, const Datum& expected) {
    const std::vector<double> numbers = numbersIn<double>(expected);
    double widest = found.size() == numbers.size() ? 0 : INFINITY;
    for (std::size_t index = 0; index < std::min(found.size(), numbers.size()); ++index)
        widest = std::isnan(found[index])
                     ? INFINITY
                     : std::max(widest, std::abs(found[index] - numbers[index]));
    return widest;
}

Examples firstOf(const std::vector<Example>& rows, std::size_t count) {
    Examples some;
    for (const Example& row : std::span(rows).first(count))
        some.push_back(&row);
    return some;
}

Example example(const std::string& input, const Options& options, int answer = 0) {
    return {input, std::make_shared<const Options>(options), answer};
}

Example openExample(const std::string& input, const Options& accepted) {
    return {input, std::make_shared<const Options>(accepted), 0, 0, true};
}

} // namespace

class Gpt2Test : public QObject {
    Q_OBJECT

    Matrix start() const {
        return model_.embeddings.in(model_.weights)(Eigen::all,
                                                    numbersIn<Token>(reference_["start"]));
    }

    const Workers workers_{2};
    const hub::ModelFolder folder_{realModel.empty() ? tinyModel : toPath(realModel)};
    const Tokenizer tokenizer_ = folder_.tokenizer();
    const PromptFormat format_{&tokenizer_, folder_.startToken(), folder_.config().window};
    Model model_{folder_.config()};
    /// These values are from tests/peers/gpt2_reference.py.
    const Datum reference_ =
        fromJson(readFile(tinyModel.parent_path() /
                              (realModel.empty() ? "tiny.json" : "distilgpt2.json"),
                          SIZE_MAX))
            .value_or(Datum());
    const double tolerance_ = realModel.empty() ? 5e-5 : 1e-3;
    std::vector<Completion> completions_;

private slots:
    void initTestCase() {
        folder_.read(model_, workers_);
        for (const Datum& pair : casesIn(reference_["exercises"]))
            completions_.push_back({numbersIn<Token>(pair["0"]), numbersIn<Token>(pair["1"])});
    }

    void tokensAndLogProbabilitiesAreThoseOfTransformers() {
        Decoder decoder(model_, workers_);
        QCOMPARE(listIn(reference_["texts"]).size(), 4U);
        for (const Datum& each : casesIn(reference_["texts"])) {
            const Tokens tokens = tokenizer_.encode(each["text"].toText());
            QCOMPARE(tokens, numbersIn<Token>(each["tokens"]));
            Batch batch;
            const Index last = batch.wantEnd(batch.addScored(tokens));
            const lm::MatrixView states = decoder.states(batch);
            ICL_NEAR(gap(decoder.head().score(states, batch.targets()), each["log_probs"]), 0,
                     tolerance_);
            const Vector next = decoder.head().distribution(states, last);
            ICL_NEAR(next.cast<double>().sum(), 1, 1e-5);
            QCOMPARE(next(static_cast<Index>(each["top"].number().value_or(0))), next.maxCoeff());
        }
    }

    void aHundredThousandRepeatsAreTokenisedOnAWorkerThread() {
        const Datum::List& cases = listIn(reference_["long"]);
        std::vector<double> sizes(cases.size());
        Workers(4).forEach(std::ssize(cases), [&](Count index) {
            sizes[index] = static_cast<double>(
                tokenizer_.encode(qt(cases[index]["0"].toText()).repeated(100000).toStdString())
                    .size());
        });
        for (std::size_t index = 0; index < cases.size(); ++index)
            QCOMPARE(sizes[index], cases[index]["1"].number());
    }

    void anyBytesComeBackAndAreSpelledAsUtf8() {
        Random random(Stream(0, "bytes"), 0);
        for (int trial = 0; trial < 200; ++trial) {
            std::string text = "é東";
            while (text.size() < 40)
                text += static_cast<char>(random.chance(0.5) ? random.below(256)
                                                             : " 'es\n"[random.below(5)]);
            std::string back;
            for (const Token token : tokenizer_.encode(text)) {
                back += tokenizer_.bytes(token);
                QVERIFY(isUtf8(tokenizer_.spelled(token)));
            }
            QCOMPARE(back, text);
        }
        QCOMPARE(tokenizer_.spelled(tokenizer_.encode("\xE2")[0]), "\\xE2");
    }

    void aSharedPrefixScoresAsWholePromptsDo() {
        const LoadedTask task = loadTask("news-topics", Stream(0, ""));
        Decoder decoder(model_, workers_);
        for (const Datum& each : casesIn(reference_["exams"])) {
            const Datum::List& expected = listIn(each["scores"]);
            PromptFormat format = format_;
            format.isChannel = each["channel"].number() == 1;
            format.usesNewlines = each["newline"].number() == 1;
            const Questions questions(format, firstOf(task.test, expected.size()), Scoring::Mean,
                                      workers_);
            const EvalSet evalSet = questions.after(
                firstOf(task.train, static_cast<std::size_t>(each["k"].number().value_or(0))));
            QCOMPARE(static_cast<double>(evalSet.shown.tokens.size()), each["shown"].number());
            Scores scores;
            double operations = 0;
            scoreOptions(decoder, evalSet, scores, [&](double more) { operations += more; });
            QCOMPARE(operations, evalSet.operations(model_.config));
            for (std::size_t row = 0; row < expected.size(); ++row)
                ICL_NEAR(gap(scores[row], expected[row]), 0, tolerance_);
        }
    }

    void gradientsAreThoseOfPyTorch() {
        const Matrix start = this->start();
        const auto first = static_cast<Token>(model_.config.vocabulary);
        Decoder decoder(model_, workers_);
        decoder.setNewTokens(&start);
        Model found(model_.config);
        found.weights.setZero();
        Matrix dTokens = 0 * start;
        const double loss =
            decoder.backward(batchesOf(completions_, {first, first + 1}), &found.weights, &dTokens);
        ICL_NEAR(loss, reference_["loss"].number().value_or(0), tolerance_);
        const Eigen::VectorXd head =
            dTokens.reshaped().head(std::min<Index>(40, dTokens.size())).cast<double>();
        ICL_NEAR(gap({head.begin(), head.end()}, reference_["by_tokens"]) /
                     head.cwiseAbs().maxCoeff(),
                 0, tolerance_);
        for (const Datum::Field& norm : std::get<Datum::Record>(reference_["norms"].storage())) {
            const auto slot =
                std::find_if(found.layout.tensors().begin(), found.layout.tensors().end(),
                             [&](const nn::Slot& each) {
                                 return families()[0].tensorNames(each.name)[0] == norm.name;
                             });
            ICL_NEAR(slot->in(found.weights).cast<double>().norm() /
                         norm.value.number().value_or(0),
                     1, tolerance_);
        }
        if (!realModel.empty())
            return;
        Model expected(model_.config);
        folder_.readTensors(TensorFile(tinyModel.parent_path() / "tiny-gradient.safetensors"),
                            expected, workers_);
        for (const nn::Slot& slot : found.layout.tensors())
            ICL_NEAR((slot.in(found.weights) - slot.in(expected.weights)).norm() /
                         slot.in(expected.weights).norm(),
                     0, tolerance_);
    }

    void trainingTakesTheStepsThatPyTorchTakes() {
        Decoder decoder(model_, workers_);
        ConceptTokens tokens(start(), 0.01);
        Model copy = model_;
        Trainer trainer(copy, adamW(1e-4), workers_);
        std::vector<double> concepts;
        std::vector<double> tuning;
        for (int step = 0; step < 4; ++step) {
            const double tested = Sample::of(tokens.losses(decoder, completions_)).mean();
            concepts.push_back(tokens.step(decoder, completions_));
            ICL_NEAR(tested, concepts.back(), tolerance_);
            tuning.push_back(trainer.step(batchesOf(completions_)));
        }
        ICL_NEAR(gap(concepts, reference_["concept_losses"]), 0, 5 * tolerance_);
        ICL_NEAR(gap(tuning, reference_["tuning_losses"]), 0, 5 * tolerance_);
    }

    void theRarerOptionsMatchFiniteDifferencesAtAnyThreadCount() {
        // This takes several tiles, blocks and batches, and the model has a head of its own.
        Model model({.vocabulary = 400,
                     .window = 100,
                     .width = 8,
                     .heads = 2,
                     .layers = 2,
                     .inner = 200,
                     .tied = false,
                     .scalesByHeadWidth = false,
                     .scalesByDepth = true});
        QCOMPARE(model.config.weightBytes(), 4.0 * static_cast<double>(model.weights.size()));
        Random random(Stream(0, "model"), 0);
        for (float& weight : model.weights)
            weight = static_cast<float>(0.3 * random.normal());
        std::vector<Completion> completions(20, {Tokens(70), Tokens(20)});
        for (Completion& completion : completions) {
            for (Tokens* part : {&completion.context, &completion.answer})
                std::generate(part->begin(), part->end(), [&] { return random.below(400); });
        }
        const auto lossOf = [&](const Model& at, int threads, Vector* gradient) {
            Decoder decoder(at, Workers(threads));
            return decoder.backward(batchesOf(completions, {1, 2}), gradient);
        };
        Vector gradient = 0 * model.weights;
        Vector again = gradient;
        QCOMPARE(lossOf(model, 1, &gradient), lossOf(model, 5, &again));
        QVERIFY(gradient == again);
        for (const nn::Slot& slot : {model.head, model.embeddings, model.blocks[0].mlp->in.matrix,
                                     model.blocks[1].attention.in.matrix}) {
            const auto shifted = [&](float by) {
                Model moved = model;
                slot.in(moved.weights) += by * slot.in(gradient).normalized();
                return lossOf(moved, 2, nullptr);
            };
            ICL_NEAR((shifted(0.02F) - shifted(-0.02F)) / 0.04 / slot.in(gradient).norm(), 1, 0.01);
        }
    }

    void productsAndExponentialsAreRight() {
        for (const auto& [rows, depth, columns] : {std::tuple{401, 70, 650},
                                                   {401, 403, 1},
                                                   {401, 403, 13},
                                                   {1, 5, 3},
                                                   {4, 1, 1},
                                                   {1, 1, 1},
                                                   {3, 7, 1}}) {
            const Matrix left = Matrix::Random(depth, rows);
            const Matrix right = Matrix::Random(columns, depth);
            Matrix found = Matrix::Ones(rows, columns);
            addProduct(found, left.transpose(), right.transpose(), &workers_);
            addProduct(found, Matrix(left.transpose()), right.transpose(), &workers_);
            const Matrix plain = 2 * left.transpose().lazyProduct(right.transpose());
            ICL_NEAR((found.array() - 1 - plain.array()).abs().maxCoeff<Eigen::PropagateNaN>(), 0,
                     1e-4);
        }
        for (int step = 0; step < 6000; ++step) {
            const float x = -0.01F * static_cast<float>(step);
            ICL_NEAR(fastExp(x) / std::exp(double{x}), 1, 3e-7);
        }
        QCOMPARE(fastExp(-1e30F), 0.F);
    }

    void longExamplesLoseTheirEndAndFullWindowsTheirStart() {
        PromptFormat format = format_;
        format.longestExample = 254;
        const std::string endless = "Start" + qt(std::string(" word")).repeated(400).toStdString();
        const Query query = format.query({endless}, {"yes", "a much longer answer"}, true);
        QCOMPARE(query[1].size(), 254);
        QCOMPARE(query[0].context, query[1].context);
        QCOMPARE(query[0].context[0], tokenizer_.encode("Start")[0]);
        QCOMPARE(format_.query({""}, {"yes"}, true)[0].context, Tokens{format_.start});
        ICL_CONTAINS(refusal([&] { format.query({"x"}, {endless}, true); }),
                     "Raise longest_example");

        const std::vector<Example> rows{example(endless, {"no"}), example("b", {"yes"}),
                                        example("c", {"no"})};
        const Demonstrations kept = format.demonstrations(firstOf(rows, 3), format_.window - 100);
        QCOMPARE(kept.used, 2);
        QCOMPARE(kept.tokens, tokenizer_.encode("b yes c no"));
    }

    void whatPassesTheWindowLosesItsMiddle() {
        const std::string endless =
            "Start" + QString(" word").repeated(1100).toStdString() + " end";
        const Tokens all = tokenizer_.encode(endless);
        const Completion cut = format_.query({endless}, {"yes"}, true)[0];
        QVERIFY(cut.isCut && cut.size() == format_.window);
        const Count half = std::ssize(cut.context) / 2;
        QVERIFY(std::equal(all.begin(), all.begin() + half, cut.context.begin()));
        QVERIFY(std::equal(all.rbegin(), all.rbegin() + half, cut.context.rbegin()));
    }

    void aLabelThatStartsWithAnotherCanWin() {
        const Query query =
            format_.query({"It was"}, {"good to eat", "bad", "good", "good to"}, true);
        const std::vector<double> scores = withoutLongerAnswers(
            {std::log(0.4), std::log(0.2), std::log(0.6), std::log(0.45)}, query);
        const std::vector own{0.4, 0.2, 0.15, 0.05};
        for (std::size_t option = 0; option < own.size(); ++option)
            ICL_NEAR(std::exp(scores[option]), own[option], 1e-12);
    }

    void anOpenAnswerIsTheGreedyContinuation() {
        const std::vector<Example> rows{example("France:", {"Paris"}),
                                        example("Italy:", {"Rome"}),
                                        example("Japan:", {"Tokyo"}),
                                        example("Egypt:", {"Cairo"}),
                                        openExample("Germany:", {"Bonn", "berlin"}),
                                        openExample("Spain:", {"a town by the sea"})};
        const Examples all = firstOf(rows, 6);
        const Questions questions(format_, {all[4], all[5]}, Scoring::Sum, workers_);
        const EvalSet evalSet = questions.after(firstOf(rows, 4));
        Decoder decoder(model_, workers_);
        std::vector<Tokens> written;
        answerOpenQueries(decoder, evalSet, written);
        for (std::size_t row = 0; row < 2; ++row) {
            Tokens text = tokenizer_.encode("France: Paris Italy: Rome Japan: Tokyo Egypt: Cairo " +
                                            rows[4 + row].input);
            QVERIFY(!written[row].empty());
            for (const Token token : written[row]) {
                Batch batch;
                batch.wantEnd(batch.add(text));
                const Vector next = decoder.head().distribution(decoder.states(batch), 0);
                QCOMPARE(next(token), next.maxCoeff());
                text.push_back(token);
            }
        }
        if (!realModel.empty())
            QCOMPARE(evalSet.open[0].answerIn(written[0]), "Berlin");
    }

    void anOpenAnswerMustMatchInWholeWords() {
        const std::vector<Example> rows{openExample("?", {"dog", "the big dog", "3"})};
        const Grader grader(firstOf(rows, 1), Stream(0, ""), workers_);
        const auto isRight = [&](const std::string& text, bool usesNewlines) {
            PromptFormat format = format_;
            format.usesNewlines = usesNewlines;
            const OpenQuery query(format, rows[0], true);
            Tokens written;
            for (const Token token : tokenizer_.encode(text)) {
                if (written.empty() || !query.isSettledBy(written))
                    written.push_back(token);
            }
            const Predictions answers{query.answerIn(written)};
            return grader.accuracy({&answers, 1}).value == 1;
        };
        for (const char* right :
             {" dog Which", " Dog. It", "\n the  big dog\n", " 3<|endoftext|>5"})
            QVERIFY2(isRight(right, false), right);
        for (const char* wrong :
             {" dogma is", " the big cat", " a dog", " 3.5 or", " the big\ndog", "\xE2 x"})
            QVERIFY2(!isRight(wrong, false), wrong);
        QVERIFY(isRight("\ndog\n\n\nWhich", true) && !isRight("\ndog food\n", true));
    }

    void intervalsCoverTheDrawsAsWellAsTheRows() {
        // Each draw has a skill of its own, about a true mean of 0.6.
        const std::vector<Example> rows(200, example("", {"a", "b"}));
        const Grader grader(firstOf(rows, 200), Stream(0, ""), workers_);
        const std::vector never(3, Predictions(200, "b"));
        Share covered{0, 200};
        Share gainCovered = covered;
        Share byRowsAlone = covered;
        const auto covers = [](const Interval& interval) {
            return interval.low <= 0.6 && 0.6 <= interval.high ? 1 : 0;
        };
        for (Count trial = 0; trial < covered.trials; ++trial) {
            Random random(Stream(0, "draws"), trial);
            std::vector<Predictions> runs(3);
            for (Predictions& run : runs) {
                const double skill = 0.6 + 0.12 * random.normal();
                while (run.size() < rows.size())
                    run.emplace_back(random.uniform() < skill ? "a" : "b");
            }
            const Estimate accuracy = grader.accuracy(runs);
            covered.hits += covers(accuracy.interval);
            gainCovered.hits += covers(grader.gain(runs, never).interval);
            byRowsAlone.hits += covers(wilsonInterval(accuracy.value, 200));
        }
        QVERIFY(covered.value() > 0.92 && gainCovered.value() > 0.92 && byRowsAlone.value() < 0.8);
    }

    void gradesAreThoseWorkedByHand() {
        // "c" is predicted but never right, so it is left out of the mean.
        const Options options{"a", "b", "c"};
        const std::vector<Example> rows{example("", options, 0), example("", options, 0),
                                        example("", options, 0), example("", {"b", "a"}, 0),
                                        example("", options, 1)};
        const Grader grader(firstOf(rows, 5), Stream(0, ""), workers_);
        const std::vector<Predictions> runs{{"a", "a", "c", "b", "a"}, {"a", "a", "a", "b", "b"}};
        QCOMPARE(grader.macroF1({runs.data(), 1}).value, (2.0 / 3 + 2.0 / 3) / 2);
        QCOMPARE(grader.accuracy(runs).value, 0.8);
        QCOMPARE(grader.accuracy({runs.data(), 1}).interval.low, (Share{3, 5}.interval().low));
        QCOMPARE(grader.majority().value(), 0.6);
        QCOMPARE(grader.gain({&runs[1], 1}, {runs.data(), 1}).value, 0.4);

        // Five right answers prove neither a perfect score nor, against three, a gain.
        QVERIFY(grader.macroF1({&runs[1], 1}).interval.low < 0.9);
        QVERIFY(grader.gain({&runs[1], 1}, {runs.data(), 1}).interval.low < 0);
        QVERIFY(!grader.onlyAnswer(runs[0]));
        QCOMPARE(grader.onlyAnswer(Predictions(5, "b")), "b");

        // With many rows the interval agrees with the normal interval of a paired difference.
        const std::vector<Example> many(1000, example("", options));
        std::vector<Predictions> pair(2, Predictions(1000, "a"));
        std::fill_n(pair[1].begin(), 200, "b");
        const Interval gain = Grader(firstOf(many, 1000), Stream(0, ""), workers_)
                                  .gain({pair.data(), 1}, {&pair[1], 1})
                                  .interval;
        ICL_NEAR(gain.high - gain.low, 2 * 1.96 * std::sqrt(0.2 * 0.8 / 1000), 0.005);
    }

    void aPowerLawIsRecovered() {
        const std::vector<double> lengths{1, 2, 4, 8, 16, 64};
        std::vector<double> losses;
        losses.reserve(lengths.size());
        for (const double length : lengths)
            losses.push_back(3 + 5 * std::pow(length, -0.7));
        const PowerLaw law = PowerLaw::fit(lengths, losses).value_or(PowerLaw());
        ICL_NEAR(std::abs(law.floor - 3) + std::abs(law.scale - 5) + std::abs(law.exponent - 0.7),
                 0, 1e-5);
        QVERIFY(!PowerLaw::fit(std::span(lengths).first(2), std::span(losses).first(2)));
    }
};

QTEST_GUILESS_MAIN(Gpt2Test)

} // namespace gpt2_test

#include "gpt2_test.moc"
