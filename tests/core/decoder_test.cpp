#include "core/lab/store/json.h"
#include "core/lab/store/writers.h"
#include "core/transformer/family.h"
#include "core/transformer/trainer.h"
#include "core/worlds/learning/concept_prompts.h"
#include "core/worlds/learning/markov_chains.h"
#include "tests/support/checks.h"

#include <latch>

namespace decoder_test {

using namespace icl;
using namespace icl::test;
using lm::Index;

namespace {

constexpr lm::Config attentionOnly{
    .vocabulary = 6, .window = 80, .width = 16, .heads = 2, .layers = 2, .attentionScale = 0.5};

lm::Model drawnModel(const lm::Config& config = attentionOnly) {
    lm::Model model(config);
    model.initialise(Random(Stream(0, "model"), 0), 0.3);
    return model;
}

lm::Tokens drawnTokens(Count size, Count index = 0) {
    Random random(Stream(0, "tokens"), index);
    lm::Tokens tokens(size);
    std::generate(tokens.begin(), tokens.end(), [&] { return random.below(6); });
    return tokens;
}

lm::Batch scored(const lm::Tokens& tokens) {
    lm::Batch batch;
    batch.addScored(tokens);
    return batch;
}

/// Returns the first layer's attention, worked out from its definition in double precision.
Eigen::MatrixXd plainAttention(const lm::Model& model, const lm::Tokens& tokens, Index head) {
    const auto of = [&](const nn::Slot& slot) -> Eigen::MatrixXd {
        return slot.in(model.weights).cast<double>();
    };
    const Index size = std::ssize(tokens);
    Eigen::MatrixXd x =
        of(model.embeddings)(Eigen::all, tokens) + of(model.positions).leftCols(size);
    for (auto column : x.colwise()) {
        column.array() -= column.mean();
        column /= std::sqrt(column.squaredNorm() / 16 + 1e-5);
    }
    const Eigen::MatrixXd all = of(model.blocks[0].attention.in.matrix) * x;
    Eigen::MatrixXd attention = (all.middleRows(16 + 8 * head, 8).transpose() *
                                 all.middleRows(8 * head, 8) * 0.5 / std::sqrt(8))
                                    .array()
                                    .exp();
    attention.triangularView<Eigen::StrictlyLower>().setZero();
    return attention.array().rowwise() / attention.colwise().sum().array();
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

private slots:
    void theHookShowsEveryHeadsAttentionWithOrWithoutACache() {
        const lm::Model model = drawnModel();
        const lm::Tokens tokens = drawnTokens(75);
        lm::Decoder decoder(model, Workers(3));
        const lm::KvCache cache = decoder.prefill(std::span(tokens).first(5));
        std::map<lm::HeadId, lm::Matrix> seen;
        decoder.setHooks({.onAttention = [&](lm::HeadId id, const lm::Matrix& attention) {
            seen[id] = attention;
        }});
        for (const Index start : {0, 5}) {
            lm::Batch batch;
            batch.add(std::span(tokens).subspan(start));
            decoder.states(batch, start == 0 ? lm::KvCache() : cache);
            QCOMPARE(seen.size(), 4U);
            for (const Index head : {0, 1}) {
                QVERIFY(seen.at({0, head}).cast<double>().isApprox(
                    plainAttention(model, tokens, head).rightCols(75 - start), 1e-5));
                QVERIFY(seen.at({1, head}).colwise().sum().isOnes(1e-5));
            }
        }
    }

    void silencingAHeadIsZeroingItsWayOut() {
        const lm::Model model = drawnModel();
        lm::Model cut = model;
        cut.blocks[1].attention.out.matrix.in(cut.weights).rightCols(8).setZero();
        const lm::Batch batch = scored(drawnTokens(70));
        lm::Decoder decoder(model, Workers());
        const double whole = decoder.backward({&batch, 1}, nullptr);
        decoder.setHooks({.silenced = {{1, 1}}});
        lm::Vector found = 0 * model.weights;
        lm::Vector expected = found;
        const double loss = decoder.backward({&batch, 1}, &found);
        const double lossWhenCut = lm::Decoder(cut, Workers()).backward({&batch, 1}, &expected);
        ICL_NEAR(loss, lossWhenCut, 1e-3);
        QVERIFY(std::abs(loss - whole) > 0.01);
        QVERIFY(model.embeddings.in(found).isApprox(model.embeddings.in(expected), 1e-4));
    }

    void aDecoderWithNoMlpMatchesFiniteDifferences() {
        const lm::Model model = drawnModel();
        QCOMPARE(model.config.weightBytes(), 4.0 * static_cast<double>(model.weights.size()));
        const lm::Batch batch = scored(drawnTokens(70));
        lm::Vector gradient = 0 * model.weights;
        lm::Decoder(model, Workers()).backward({&batch, 1}, &gradient);
        for (const nn::Slot& slot : model.layout.tensors()) {
            const auto shifted = [&](float by) {
                lm::Model moved = model;
                slot.in(moved.weights) += by * slot.in(gradient).normalized();
                return lm::Decoder(moved, Workers()).backward({&batch, 1}, nullptr);
            };
            ICL_NEAR((shifted(0.01F) - shifted(-0.01F)) / 0.02 / slot.in(gradient).norm(), 1, 0.01);
        }
    }

    void theTrainerLearnsFromTargetsAtChosenPlaces() {
        // The answer is the first of four tokens, and so needs attention. Guessing costs ln 6.
        lm::Model model = drawnModel();
        lm::Trainer trainer(model, {.learningRate = 0.01, .beta2 = 0.99}, Workers());
        double loss = NAN;
        for (Count step = 0; step < 200; ++step) {
            lm::Batch batch;
            for (Count text = 0; text < 16; ++text) {
                const lm::Tokens tokens = drawnTokens(4, 16 * step + text);
                batch.add(tokens);
                batch.addTarget(batch.size() - 1, tokens[0], 1.F / 16);
            }
            loss = trainer.step({&batch, 1});
        }
        QVERIFY(loss < 0.1);
    }

    void aCancelledStepChangesNothing() {
        const lm::Batch batch = scored(drawnTokens(70));
        lm::Model expected = drawnModel();
        lm::Trainer(expected, {}, Workers()).step({&batch, 1});
        Count cancels = 0;
        for (bool wasCancelled = true; wasCancelled; cancels += 7) {
            lm::Model model = drawnModel();
            Count left = -1;
            lm::Trainer trainer(model, {}, Workers(1, [&] {
                                    if (left-- == 0)
                                        throw Cancelled();
                                }));
            left = cancels;
            try {
                trainer.step({&batch, 1});
                wasCancelled = false;
            } catch (const Cancelled&) {
                trainer.step({&batch, 1});
            }
            QVERIFY(model.weights == expected.weights);
        }
        QVERIFY(cancels > 20);
    }

    void everyFamilyStoresEachWeightOnce() {
        for (const lm::Family& family : lm::families()) {
            lm::Config config = family.usual;
            std::tie(config.vocabulary, config.window, config.width) = std::tuple(6, 8, 16);
            std::tie(config.heads, config.layers, config.inner) = std::tuple(2, 11, 4);
            const lm::ParameterLayout parameters(config);
            std::set<std::string> names;
            lm::Index numbers = 0;
            for (const nn::Slot& slot : parameters.layout.tensors()) {
                for (const lm::Family::Stored& tensor : family.stored(slot, config)) {
                    QVERIFY(names.insert(tensor.name).second);
                    numbers += tensor.shape()[0] * (slot.isVector ? 1 : tensor.shape()[1]);
                }
            }
            QCOMPARE(numbers, parameters.layout.size());
        }
        QCOMPARE(lm::families()[0].tensorNames("blocks.10.mlp.in.bias")[0],
                 "transformer.h.10.mlp.c_fc.bias");
    }

    void aSmallModelComputesWhatALargeOneDoes() {
        lm::Config config = attentionOnly;
        config.inner = 8;
        const lm::Model large = drawnModel(config);
        config.isSmall = true;
        const lm::Model small = drawnModel(config);
        // One text is scored at every token, and the other only here and there.
        lm::Batch batch = scored(drawnTokens(37));
        batch.add(drawnTokens(70, 1));
        for (Index column = 38; column < batch.size(); column += 3)
            batch.addTarget(column, static_cast<lm::Token>(column % 6), 0.5F);
        std::array gradients{lm::Vector(0 * large.weights), lm::Vector(0 * large.weights)};
        std::array<lm::Matrix, 2> attention;
        std::array<double, 2> losses{};
        for (const int kind : {0, 1}) {
            lm::Decoder decoder(kind == 0 ? large : small, Workers());
            decoder.setHooks({.silenced = {{0, 1}}});
            losses[kind] = decoder.backward({&batch, 1}, &gradients[kind]);
            decoder.setHooks({.onAttention = [&](lm::HeadId, const lm::Matrix& seen) {
                attention[kind] = seen;
            }});
            decoder.states(batch);
        }
        ICL_NEAR(losses[1], losses[0], 1e-3);
        QVERIFY(gradients[1].isApprox(gradients[0], 1e-4));
        QVERIFY(attention[1].isApprox(attention[0], 1e-4));
    }

    void bothSmallRecipesMatchFiniteDifferences() {
        const learning::PromptWorld prompts{4, 3, 0.8, 4, 0.3};
        const learning::ChainWorld chains{7, 21, 0.5};
        for (const int kind : {0, 1, 2}) {
            // The last has biases by distance where only some tokens ask.
            lm::Config config{.vocabulary = 7,
                              .window = 31,
                              .width = 12,
                              .heads = 2,
                              .layers = 2,
                              .tied = false,
                              .hasPositions = kind == 0,
                              .firstBlock = kind == 1 ? 0 : 4,
                              .isSmall = true,
                              .biasesByDistance = kind != 0};
            lm::Model model = drawnModel(config);
            QCOMPARE(config.weightBytes(), 4.0 * static_cast<double>(model.weights.size()));
            Random random(Stream(0, "texts"), kind);
            for (float& weight : model.weights)
                weight += 0.1F * static_cast<float>(random.normal());
            lm::Batch batch;
            for (int text = 0; text < 3; ++text)
                kind == 1
                    ? learning::ChainWorld::add(batch, chains.draw(true, random), 1)
                    : prompts.add(batch, prompts.draw(text, random), 1, {.classWeight = 0.3F});
            lm::Vector gradient = 0 * model.weights;
            lm::Decoder(model, Workers()).backward({&batch, 1}, &gradient);
            for (const nn::Slot& slot : model.layout.tensors()) {
                // A random direction also finds a part of the gradient that was left at 0.
                const lm::Matrix direction =
                    lm::Matrix::NullaryExpr(slot.rows, slot.columns,
                                            [&] { return static_cast<float>(random.normal()); })
                        .eval()
                        .normalized();
                const auto shifted = [&](float by) {
                    lm::Model moved = model;
                    slot.in(moved.weights) += by * direction;
                    return lm::Decoder(moved, Workers()).backward({&batch, 1}, nullptr);
                };
                const double expected = slot.in(gradient).cwiseProduct(direction).sum();
                ICL_NEAR((shifted(0.02F) - shifted(-0.02F)) / 0.04, expected,
                         1e-4 + 0.01 * std::abs(expected));
            }
        }
    }

    void bayesOnPromptsMatchesEnumeration() {
        const learning::PromptWorld world{5, 3, 0.8, 3, 0.25};
        Random random(Stream(0, "prompts"), 0);
        for (int repeat = 0; repeat < 20; ++repeat) {
            const auto prompt = world.draw(repeat % 5, random);
            const auto chance = [](int topic, int hidden) {
                return topic == hidden ? 0.75 : 0.25 / 4;
            };
            for (int answer = 0; answer < 8; ++answer) {
                Eigen::VectorXd joint = Eigen::VectorXd::Zero(5);
                for (int pair = 0; pair < 5 * 3; ++pair) {
                    double product = chance(pair / 3, pair % 3);
                    for (int earlier = 0; earlier < answer; ++earlier)
                        product *= chance(prompt.topics[4 * earlier + 3], pair % 3);
                    joint(pair / 3) += product;
                }
                QVERIFY(world.bayes(prompt).col(answer).isApprox(joint / joint.sum()));
            }
        }
    }

    void bayesOnChainsMatchesEnumeration() {
        learning::ChainWorld world{3, 5, 0.5};
        Random random(Stream(0, "chains"), 0);
        while (world.pool.size() < 20000)
            world.pool.push_back(world.drawChain(random));
        const lm::Tokens seen{0, 1, 0, 1, 0, 2};
        Eigen::Vector3d joint = Eigen::Vector3d::Zero();
        for (const learning::Chain& chain : world.pool)
            joint += std::pow(chain(1, 0) * chain(0, 1), 2) * chain.col(0);
        joint /= joint.sum();
        QVERIFY(world.byMemory(seen).col(4).isApprox(joint));
        // A large pool is the prior itself, so this also tests how chains are drawn.
        QVERIFY(world.byBayes(seen).col(4).isApprox(joint, 0.02));
        QVERIFY(world.byBayes(seen).col(4).isApprox(Eigen::Vector3d(0.5, 2.5, 0.5) / 3.5));
        QVERIFY(world.byCounts(seen).col(4).isApprox(Eigen::Vector3d(4, 3, 1) / 8));
    }

    void trainingGivesTheSameBytesOnAnyThreads() {
        for (const char* name : {"emergence", "induction", "diversity"}) {
            const auto bytes = [&](int threads) {
                const Result result =
                    run(name, settings(tiny + "transformer_batch=38 transformer_steps=5"),
                        Detail::Full, threads);
                std::string text = toJson(result.summary);
                for (const Figure& figure : result.figures)
                    text += figureCsv(figure);
                return text;
            };
            QVERIFY2(bytes(1) == bytes(4), name);
        }
    }

    void anExperimentHasItsOwnDefaults() {
        const auto heads = [](const char* name, const char* field, const std::string& words) {
            return std::get<Datum::List>(run(name, settings(tiny + words)).summary[field].storage())
                .size();
        };
        QCOMPARE(heads("induction", "induction_score", "layers=3"), 3U);
        QCOMPARE(heads("emergence", "weights", "layers=3"), 6U);
        QCOMPARE(heads("induction", "induction_score", "heads=3"), 6U);
        QCOMPARE(heads("emergence", "weights", "heads=3"), 3U);
    }

    void workThatWaitsStarvesNoOtherWork() {
        // All nine must be running at once, on threads of one pool.
        std::latch together(9);
        std::atomic<int> finished = 0;
        Workers(3).forEach(3, [&](Count) {
            Workers(3).forEach(3, [&](Count) {
                together.arrive_and_wait();
                ++finished;
            });
        });
        QCOMPARE(finished, 9);
    }
};

QTEST_GUILESS_MAIN(DecoderTest)

} // namespace decoder_test

#include "decoder_test.moc"
