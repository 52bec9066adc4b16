#include "core/context/power_law.h"
#include "core/gpt2/grading.h"
#include "core/gpt2/retrieval.h"
#include "core/gpt2/training.h"
#include "core/hub/model_folder.h"
#include "core/io/json.h"
#include "core/io/tasks.h"
#include "core/numeric/blas.h"
#include "core/numeric/vectorised.h"
#include "tests/support/checks.h"

using namespace icl;
using namespace icl::test;

namespace {

using namespace icl::gpt2;

/// ./lab check names the folder of the real distilgpt2, which then takes the tiny model's place.
const std::string realModel = qgetenv("ICL_LAB_TEST_MODEL").toStdString();

const Datum::List& listIn(const Datum& datum) {
    return std::get<Datum::List>(datum.storage());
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
    const PromptFormat format_{&tokenizer_, folder_.config().start, folder_.shape().window};
    Model model_{folder_.shape()};
    /// From tests/peers/gpt2_reference.py.
    const Datum reference_ =
        fromJson(readFile(tinyModel.parent_path() /
                              (realModel.empty() ? "tiny.json" : "distilgpt2.json"),
                          SIZE_MAX))
            .value_or(Datum());
    const double tolerance_ = realModel.empty() ? 5e-5 : 1e-3;
    std::vector<Exercise> exercises_;

private slots:
    void initTestCase() {
        folder_.read(model_, workers_);
        for (const Datum& pair : listIn(reference_["exercises"]))
            exercises_.push_back({numbersIn<Token>(pair["0"]), numbersIn<Token>(pair["1"])});
    }

    void tokensAndLogProbabilitiesAreThoseOfTransformers() {
        Network network(model_, workers_);
        QCOMPARE(listIn(reference_["texts"]).size(), 4U);
        for (const Datum& each : listIn(reference_["texts"])) {
            const Tokens tokens = tokenizer_.encode(each["text"].toText());
            QCOMPARE(tokens, numbersIn<Token>(each["tokens"]));
            Batch batch;
            const Index last = batch.wantEnd(batch.addScored(tokens));
            const gpt2::View states = network.states(batch);
            ICL_NEAR(gap(network.head().score(states, batch.targets()), each["log_probs"]), 0,
                     tolerance_);
            const Vector next = network.head().distribution(states, last);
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
        Network network(model_, workers_);
        for (const Datum& each : listIn(reference_["exams"])) {
            const Datum::List& expected = listIn(each["scores"]);
            PromptFormat format = format_;
            format.isChannel = each["channel"].number() == 1;
            format.usesNewlines = each["newline"].number() == 1;
            const Questions questions(format, firstOf(task.test, expected.size()), workers_);
            const Exam exam = questions.after(
                firstOf(task.train, static_cast<std::size_t>(each["k"].number().value_or(0))));
            QCOMPARE(static_cast<double>(exam.shown.tokens.size()), each["shown"].number());
            Scores scores;
            double operations = 0;
            scoreOptions(network, exam, scores, [&](double more) { operations += more; });
            QCOMPARE(operations, exam.operations(model_.shape));
            for (std::size_t row = 0; row < expected.size(); ++row)
                ICL_NEAR(gap(scores[row], expected[row]), 0, tolerance_);
        }
    }

    void gradientsAreThoseOfPyTorch() {
        const Matrix start = this->start();
        const auto first = static_cast<Token>(model_.shape.vocabulary);
        Network network(model_, workers_);
        network.setNewTokens(&start);
        Model found(model_.shape);
        found.weights.setZero();
        Matrix byTokens = 0 * start;
        const double loss =
            addGradient(network, {first, first + 1}, exercises_, &found.weights, &byTokens);
        ICL_NEAR(loss, reference_["loss"].number().value_or(0), tolerance_);
        const Eigen::VectorXd head =
            byTokens.reshaped().head(std::min<Index>(40, byTokens.size())).cast<double>();
        ICL_NEAR(gap({head.begin(), head.end()}, reference_["by_tokens"]) /
                     head.cwiseAbs().maxCoeff(),
                 0, tolerance_);
        for (const Datum::Field& norm : std::get<Datum::Record>(reference_["norms"].storage())) {
            const auto slot = std::find_if(
                found.layout.matrices().begin(), found.layout.matrices().end(),
                [&](const neural::Slot& each) { return "transformer." + each.name == norm.name; });
            ICL_NEAR(slot->in(found.weights).cast<double>().norm() /
                         norm.value.number().value_or(0),
                     1, tolerance_);
        }
        if (!realModel.empty())
            return;
        Model expected(model_.shape);
        hub::readTensors(hub::TensorFile(tinyModel.parent_path() / "tiny-gradient.safetensors"),
                         expected, workers_);
        for (const neural::Slot& slot : found.layout.matrices())
            ICL_NEAR((slot.in(found.weights) - slot.in(expected.weights)).norm() /
                         slot.in(expected.weights).norm(),
                     0, tolerance_);
    }

    void trainingTakesTheStepsThatPyTorchTakes() {
        Network network(model_, workers_);
        ConceptTokens tokens(start(), 0.01);
        Model copy = model_;
        ModelTrainer trainer(copy, 1e-4, workers_);
        std::vector<double> concepts;
        std::vector<double> tuning;
        for (int step = 0; step < 4; ++step) {
            const double tested = Sample::of(tokens.losses(network, exercises_)).mean();
            concepts.push_back(tokens.step(network, exercises_));
            ICL_NEAR(tested, concepts.back(), tolerance_);
            tuning.push_back(trainer.step(exercises_));
        }
        ICL_NEAR(gap(concepts, reference_["concept_losses"]), 0, 5 * tolerance_);
        ICL_NEAR(gap(tuning, reference_["tuning_losses"]), 0, 5 * tolerance_);
    }

    void theRarerOptionsMatchFiniteDifferencesAtAnyThreadCount() {
        // Several tiles, blocks and batches, with a head of its own.
        Model model({.vocabulary = 400,
                     .window = 100,
                     .width = 8,
                     .heads = 2,
                     .layers = 2,
                     .inner = 200,
                     .tied = false,
                     .scalesByHeadWidth = false,
                     .scalesByDepth = true});
        QCOMPARE(model.shape.weightBytes(), 4.0 * static_cast<double>(model.weights.size()));
        Random random(Stream(0, "model"), 0);
        for (float& weight : model.weights)
            weight = static_cast<float>(0.3 * random.normal());
        std::vector<Exercise> exercises(20, {Tokens(70), Tokens(20)});
        for (Exercise& exercise : exercises) {
            for (Tokens* part : {&exercise.context, &exercise.answer})
                std::generate(part->begin(), part->end(), [&] { return random.below(400); });
        }
        const auto lossOf = [&](const Model& at, int threads, Vector* gradient) {
            Network network(at, Workers(threads));
            return addGradient(network, {1, 2}, exercises, gradient, nullptr);
        };
        Vector gradient = 0 * model.weights;
        Vector again = gradient;
        QCOMPARE(lossOf(model, 1, &gradient), lossOf(model, 5, &again));
        QVERIFY(gradient == again);
        for (const neural::Slot& slot :
             {model.head, model.embeddings, model.layers[0].expand.weight,
              model.layers[1].queriesKeysValues.weight}) {
            const auto shifted = [&](float by) {
                Model moved = model;
                slot.in(moved.weights) += by * slot.in(gradient).normalized();
                return lossOf(moved, 2, nullptr);
            };
            ICL_NEAR((shifted(0.02F) - shifted(-0.02F)) / 0.04 / slot.in(gradient).norm(), 1, 0.01);
        }
    }

    void productsAndExponentialsAreRight() {
        for (const auto& [rows, depth, columns] :
             {std::tuple{401, 70, 650}, {1, 5, 3}, {4, 1, 1}, {1, 1, 1}, {3, 7, 1}}) {
            const Matrix left = Matrix::Random(depth, rows);
            const Matrix right = Matrix::Random(columns, depth);
            Matrix found = Matrix::Ones(rows, columns);
            blas::multiply(found, left.transpose(), right.transpose(), true, workers_);
            const Matrix plain = left.transpose().lazyProduct(right.transpose());
            ICL_NEAR((found.array() - 1 - plain.array()).abs().maxCoeff(), 0, 1e-4);
        }
        for (int step = 0; step < 6000; ++step) {
            const float x = -0.01F * static_cast<float>(step);
            ICL_NEAR(decay(x) / std::exp(double{x}), 1, 3e-7);
        }
        QCOMPARE(decay(-1e30F), 0.F);
    }

    void longExamplesLoseTheirEndAndFullWindowsTheirStart() {
        const std::string endless = "Start" + qt(std::string(" word")).repeated(400).toStdString();
        const Query query = format_.query(endless, {"yes", "a much longer answer"}, true);
        QCOMPARE(query[1].size(), 254);
        QCOMPARE(query[0].context, query[1].context);
        QCOMPARE(query[0].context[0], tokenizer_.encode("Start")[0]);
        QCOMPARE(format_.query("", {"yes"}, true)[0].context, Tokens{format_.start});
        ICL_CONTAINS(refusal([&] { format_.query("x", {endless}, true); }), "leaves no room");

        const std::vector<Example> rows{example(endless, {"no"}), example("b", {"yes"}),
                                        example("c", {"no"})};
        const Demonstrations kept = format_.demonstrations(firstOf(rows, 3), format_.window - 100);
        QCOMPARE(kept.used, 2);
        QCOMPARE(kept.tokens, tokenizer_.encode("b yes c no"));
    }

    void gradesAreThoseWorkedByHand() {
        // "c" is predicted but never right, so it is left out of the mean.
        const Options options{"a", "b", "c"};
        const std::vector<Example> rows{example("", options, 0), example("", options, 0),
                                        example("", options, 0), example("", {"b", "a"}, 0),
                                        example("", options, 1)};
        const Grader grader(firstOf(rows, 5), Stream(0, ""), workers_);
        const std::vector<Predictions> runs{{0, 0, 2, 0, 0}, {0, 0, 0, 0, 1}};
        QCOMPARE(grader.macroF1({runs.data(), 1}).value, (2.0 / 3 + 2.0 / 3) / 2);
        QCOMPARE(grader.accuracy(runs).value, 0.8);
        QCOMPARE(grader.accuracy({runs.data(), 1}).interval.low, (Share{3, 5}.interval().low));
        QCOMPARE(grader.majority().value(), 0.6);
        QCOMPARE(grader.gain({&runs[1], 1}, {runs.data(), 1}).value, 0.4);

        // With many rows the bootstrap agrees with the normal interval of a paired difference.
        const std::vector<Example> many(1000, example("", options));
        std::vector<Predictions> pair(2, Predictions(1000));
        std::fill_n(pair[1].begin(), 200, 1);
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

    void theAskedFactIsInTheTextAtAPowerLawDistance() {
        Share notLast{0, 400};
        for (Count index = 0; index < notLast.trials; ++index) {
            const RetrievalTrial trial =
                RetrievalTrial::draw(tokenizer_, 280, 2, Random(Stream(0, ""), index));
            QVERIFY(std::ssize(trial.text) >= 280 && trial.distance <= 280);
            std::string seen;
            for (const Token token : std::span(trial.text).last(trial.distance))
                seen += tokenizer_.bytes(token);
            const std::string question = seen.substr(seen.rfind('.') + 1);
            QVERIFY(
                seen.starts_with(question + " " + RetrievalTrial::things()[trial.answer] + "."));
            notLast.hits += std::count(seen.begin(), seen.end(), '.') > 1 ? 1 : 0;
        }
        ICL_NEAR(notLast.value(), 0.25, 0.07);
    }
};

QTEST_GUILESS_MAIN(Gpt2Test)
#include "gpt2_test.moc"
