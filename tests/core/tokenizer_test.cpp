// Variants of a model's folder, against what transformers reads from them. The expected values are
// from tests/peers/folder_reference.py, and from family_reference.py there.
#include "core/hub/model_folder.h"
#include "core/transformer/decoder.h"
#include "tests/support/checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace tokenizer_test {

using namespace icl;
using namespace icl::test;
using lm::Tokens;

namespace {

QJsonObject objectOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

Tokens tokensOf(const QJsonValue& list) {
    Tokens tokens;
    for (const QJsonValue token : list.toArray())
        tokens.push_back(token.toInt());
    return tokens;
}

lm::Model modelIn(const hub::ModelFolder& folder) {
    lm::Model model(folder.config());
    folder.read(model, Workers());
    return model;
}

std::vector<double> scoresOf(const lm::Model& model, const Tokens& tokens) {
    lm::Batch batch;
    batch.addScored(tokens);
    return lm::Decoder(model, Workers()).score(batch);
}

/// The tiny model with these JSON files. A config.json is merged into its own, and a tokenizer.json
/// gets its vocabulary and merges.
struct Variant : Folder {
    explicit Variant(const QJsonObject& files = {}) {
        std::filesystem::copy(tinyModel, path());
        for (const QString& name : files.keys()) {
            QJsonObject held = files[name].toObject();
            if (name == "config.json") {
                QVariantMap all = objectOf(read("config.json")).toVariantMap();
                all.insert(held.toVariantMap());
                held = QJsonObject::fromVariantMap(all);
            } else if (name == "tokenizer.json") {
                QJsonObject model = held["model"].toObject();
                model["vocab"] = objectOf(read("vocab.json"));
                model["merges"] = QJsonArray::fromStringList(
                    qt(read("merges.txt")).split('\n', Qt::SkipEmptyParts).mid(1));
                held["model"] = model;
            }
            write(name.toStdString(), QJsonDocument(held).toJson().toStdString());
        }
    }

    void save(const std::vector<Tensor>& tensors) const {
        std::string bytes;
        writeTensors(tensors, [&](std::string_view piece) { bytes += piece; });
        write("model.safetensors", bytes);
    }
};

const Path familiesFolder = toPath(ICL_SOURCE_DIR "/tests/data/families");

/// A family's tiny model, with some keys of its JSON files replaced.
struct FamilyVariant : Folder {
    FamilyVariant(const QString& family, const QJsonObject& files) {
        std::filesystem::copy(familiesFolder / family.toStdString(), path());
        for (const QString& name : files.keys()) {
            QJsonObject held = objectOf(read(name.toStdString()));
            for (const QString& key : files[name].toObject().keys())
                held[key] = files[name][key];
            write(name.toStdString(), QJsonDocument(held).toJson().toStdString());
        }
    }
};

/// Adds up a tensor's numbers as they are saved, with the signs of family_reference.py.
double signedSum(const Tensor& tensor) {
    double sum = 0;
    Count place = 0;
    int pieces = 0;
    writeTensors({tensor}, [&](std::string_view bytes) {
        // The first two pieces are the header.
        for (pieces += 1; pieces > 2 && !bytes.empty(); bytes.remove_prefix(sizeof(float))) {
            float number = 0;
            std::memcpy(&number, bytes.data(), sizeof number);
            sum += place * place * 40503 % 65521 % 2 == 0 ? number : -number;
            place = (place + 1) % 65521;
        }
    });
    return sum;
}

void compareInference(const lm::Model& model, const Tokens& tokens, const QJsonObject& expected,
                      double tolerance) {
    const std::vector<double> scores = scoresOf(model, tokens);
    for (int index = 0; index < std::ssize(scores); ++index)
        ICL_NEAR(scores[index], expected["log_probs"][index].toDouble(), tolerance);

    // The same text comes again from a cache, as a branch after another one.
    lm::Decoder decoder(model, Workers(2));
    const std::span all(tokens);
    lm::Batch tree;
    const int stem = tree.add(all.subspan(5, 4));
    tree.addAnswer(stem, all.first(3));
    tree.addAnswer(stem, all.subspan(9));
    const std::vector<double> branches = decoder.score(tree, decoder.prefill(all.first(5)));
    for (int index = 8; index < std::ssize(scores); ++index)
        ICL_NEAR(branches[index - 5], expected["log_probs"][index].toDouble(), tolerance);

    lm::Matrix shown;
    decoder.setHooks({{{1, 1}}, [&](lm::HeadId id, const lm::Matrix& attention) {
                          if (id.layer == 1 && id.head == 1)
                              shown = attention;
                      }});
    lm::Batch batch;
    batch.addScored(tokens);
    const std::vector<double> silenced = decoder.score(batch);
    ICL_NEAR(std::accumulate(silenced.begin(), silenced.end(), 0.0),
             expected["silenced"].toDouble(), 10 * tolerance);
    for (int key = 0; key < 8; ++key)
        ICL_NEAR(shown(key, 7), expected["attention"][key].toDouble(), tolerance);
}

void compareGradients(const hub::ModelFolder& folder, const lm::Model& model, Tokens tokens,
                      const QJsonObject& expected, double tolerance) {
    // The first token goes in as a new one with the same embedding, which gets its gradient.
    const lm::Token first =
        std::exchange(tokens[0], static_cast<lm::Token>(model.config.vocabulary));
    const lm::Matrix lead = model.embeddings.in(model.weights).col(first);
    lm::Batch batch;
    batch.addScored(tokens);
    lm::Model gradient(model.config);
    gradient.weights.setZero();
    lm::Matrix dLead = lm::Matrix::Zero(lead.rows(), 1);
    lm::Decoder decoder(model, Workers(2));
    decoder.setNewTokens(&lead);
    decoder.backward({&batch, 1}, &gradient.weights, &dLead);
    for (int row = 0; row < 12; ++row)
        ICL_NEAR(dLead(row), expected["by_first_token"][row].toDouble(), tolerance * dLead.norm());
    gradient.embeddings.in(gradient.weights).col(first) += dLead;
    const std::vector<Tensor> tensors = folder.tensorsOf(gradient);
    QCOMPARE(std::ssize(tensors), expected["gradients"].toObject().size());
    for (const Tensor& tensor : tensors) {
        const QJsonValue normAndSum = expected["gradients"][qt(tensor.name)];
        QVERIFY2(std::abs(signedSum(tensor) - normAndSum[1].toDouble()) <
                     3 * tolerance * normAndSum[0].toDouble(),
                 tensor.name.c_str());
    }
}

/// Saves as gpt2-concepts does.
void saveWith(const std::vector<std::string>& names, std::span<const float> embeddings,
              const hub::ModelFolder& from, const Folder& into) {
    const lm::Model model = modelIn(from);
    std::string bytes;
    const ByteSink sink = [&](std::string_view piece) { bytes += piece; };
    for (const NamedFile& file : from.companions(".", names)) {
        file.write(sink);
        into.write(file.name, std::exchange(bytes, {}));
    }
    writeTensors(from.tensorsOf(model, embeddings), sink);
    into.write("model.safetensors", bytes);
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT

    const QJsonObject reference_ =
        objectOf(readFile(toPath(qEnvironmentVariable("ICL_LAB_TEST_FOLDERS", ICL_SOURCE_DIR
                                                      "/tests/data/gpt2/folders.json")
                                     .toStdString()),
                          SIZE_MAX));
    /// tests/checks/model.sh names a real model's folder here, and the file with its values.
    const QString realModel_ = qEnvironmentVariable("ICL_LAB_TEST_MODEL");
    const QJsonObject families_ = objectOf(readFile(
        familiesFolder / qEnvironmentVariable("ICL_LAB_TEST_VALUES", "tiny.json").toStdString(),
        SIZE_MAX));
    const hub::ModelFolder tinyFolder_{tinyModel};
    const lm::Model tiny_ = modelIn(tinyFolder_);

private slots:
    void theTokensAreAutoTokenizers_data() {
        QTest::addColumn<QJsonObject>("expected");
        for (const QJsonValue each : reference_["tokenizers"].toArray())
            QTest::newRow(qPrintable(each["name"].toString())) << each.toObject();
    }

    void theTokensAreAutoTokenizers() {
        QFETCH(const QJsonObject, expected);
        const Variant folder(expected["files"].toObject());
        const auto compare = [&] {
            const lm::Tokenizer tokenizer = hub::readTokenizer(folder.path());
            QCOMPARE(tokenizer.opening(), tokensOf(expected["opening"]));
            for (int index = 0; index < reference_["texts"].toArray().size(); ++index)
                QCOMPARE(tokenizer.encode(reference_["texts"][index].toString().toStdString()),
                         tokensOf(expected["tokens"][index]));
        };
        compare();
        // With a token more, it is the same tokenizer, and transformers would give this number.
        for (const auto& [name, text] : hub::tokenizerFilesWith({"<New-1>"}, folder.path(), 640))
            folder.write(name, text);
        compare();
        QCOMPARE(hub::readTokenizer(folder.path()).encode("<New-1>"),
                 Tokens{expected["size"].toInt()});
    }

    void eachFamilyAgreesWithTransformers_data() {
        QTest::addColumn<QJsonObject>("expected");
        for (const QJsonValue each : families_["cases"].toArray())
            QTest::newRow(qPrintable(each["name"].toString())) << each.toObject();
    }

    void eachFamilyAgreesWithTransformers() {
        QFETCH(const QJsonObject, expected);
        std::optional<FamilyVariant> made;
        if (expected.contains("files"))
            made.emplace(expected["name"].toString().section(' ', 0, 0),
                         expected["files"].toObject());
        const hub::ModelFolder folder(made ? made->path() : toPath(realModel_.toStdString()));
        const lm::Tokenizer tokenizer = folder.tokenizer();
        QCOMPARE(tokenizer.opening(), tokensOf(expected["opening"]));
        QCOMPARE(tokenizer.size(), expected["size"].toInt());
        Tokens text;
        for (int index = 0; index < families_["texts"].toArray().size(); ++index) {
            const Tokens tokens =
                tokenizer.encode(families_["texts"][index].toString().toStdString());
            QCOMPARE(tokens, tokensOf(expected["tokens"][index]));
            text.insert(text.end(), tokens.begin(), tokens.end());
        }
        text.resize(expected["log_probs"].toArray().size() + 1);
        const lm::Model model = modelIn(folder);
        QCOMPARE(model.config.weightBytes(), 4.0 * static_cast<double>(model.weights.size()));
        const double tolerance = made ? 1e-4 : 1e-3;
        compareInference(model, text, expected, tolerance);
        compareGradients(folder, model, text, expected, tolerance);
    }

    void eachFamilyIsSavedAsItIsRead() {
        for (const char* family : {"llama-2", "llama-3", "gpt-neox", "qwen2", "qwen3"}) {
            const hub::ModelFolder folder(familiesFolder / family);
            lm::Model model = modelIn(folder);
            const lm::Token added = folder.tokenizer().size();
            const Folder saved;
            saveWith({"<a-1>"}, std::vector<float>(model.config.width, 2), folder, saved);
            const hub::ModelFolder files(saved.path());
            QCOMPARE(files.tokenizer().encodeFollowing("<a-1>"), Tokens{added});
            model.embeddings.in(model.weights).col(added).setConstant(2);
            model.head.in(model.weights).col(added).setConstant(2);
            QVERIFY(modelIn(files).weights == model.weights);
            lm::Model checkpoint(model.config);
            folder.readTensors(TensorFile(saved / "model.safetensors"), checkpoint, Workers());
            QVERIFY(checkpoint.weights == model.weights);
        }
    }

    void sentencePiecesSpellTheirText() {
        const lm::Tokenizer tokenizer = hub::readTokenizer(familiesFolder / "llama-2");
        const auto spelled = [&](const Tokens& tokens) {
            std::string text;
            for (const lm::Token token : tokens)
                text += tokenizer.bytes(token);
            return text;
        };
        QCOMPARE(spelled(tokenizer.encode("a lamp\n😀")), " a lamp\n😀");
        QCOMPARE(spelled(tokenizer.encodeFollowing("\nis lit")), "\nis lit");
    }

    void whatAFamilyLacksIsRefusedByName() {
        const std::string slides =
            R"("use_sliding_window": true, "layer_types": null, "sliding_window": )";
        for (const auto& [keys, message] : std::vector<std::pair<std::string, const char*>>{
                 {R"("rope_scaling": {"type": "longrope"})", "compute: rope_type=longrope"},
                 {R"("rope_scaling": {"type": "linear"})", "wrong, at “factor”"},
                 {R"("rope_parameters": {"rope_theta": "big"})", "wrong, at “rope_theta”"},
                 {R"("partial_rotary_factor": 0.5)", "compute: partial_rotary_factor"},
                 {R"("head_dim": 5)", "compute: rotary_dim=5"},
                 {R"("hidden_act": "relu2")", "compute: hidden_act=relu2"},
                 {R"("num_key_value_heads": 2)", "wrong, at “num_key_value_heads”"},
                 {R"("num_key_value_heads": 3)", "k_proj.weight (4×12 ≠ 12×12)"},
                 {R"("num_hidden_layers": 1)", "layers.1.input_layernorm"},
                 {R"("quantization_config": {"bits": 4})", "compute: quantization_config"},
                 {R"("layer_types": ["linear_attention"])", "layer_types=linear_attention"},
                 {slides + R"(64, "max_window_layers": 1)", "compute: sliding_window=64"}}) {
            const FamilyVariant folder("qwen2", {{"config.json", objectOf("{" + keys + "}")}});
            ICL_CONTAINS(refusal([&] { hub::ModelFolder(folder.path()).config(); }), message);
        }
        // No layer has the first of these windows, and no prompt outgrows the second.
        for (const char* keys :
             {R"(64, "max_window_layers": 2)", R"(32768, "max_window_layers": 0)"}) {
            const FamilyVariant folder("qwen2",
                                       {{"config.json", objectOf("{" + slides + keys + "}")}});
            QCOMPARE(hub::ModelFolder(folder.path()).config().window, 32768);
        }
    }

    void memoryFollowsThePromptAndNotTheWindow() {
        const lm::Config config = hub::ModelFolder(familiesFolder / "qwen3").config();
        lm::Config narrow = config;
        narrow.window = 100;
        for (const bool backward : {false, true}) {
            QCOMPARE(config.workingBytes(backward, 100), narrow.workingBytes(backward));
            QVERIFY(config.workingBytes(backward, 200) > config.workingBytes(backward, 100));
        }
    }

    void piecesAddUpToTheWholeText() {
        const Variant folder(objectOf(R"({
            "tokenizer_config.json": {"tokenizer_class": "TokenizersBackend"},
            "tokenizer.json": {"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": true},
                "normalizer": {"type": "Strip", "strip_left": true, "strip_right": true}}})"));
        const lm::Tokenizer tokenizer = hub::readTokenizer(folder.path());
        Tokens tokens = tokenizer.encode("the lamp");
        for (const char* piece : {"\nis", " lit"}) {
            for (const lm::Token token : tokenizer.encodeFollowing(piece))
                tokens.push_back(token);
        }
        QCOMPARE(tokens, hub::readTokenizer(tinyModel).encode(" the lamp\nis lit"));
    }

    void whatTheLabLacksIsRefusedByName() {
        const std::string file = R"("tokenizer.json": {"pre_tokenizer": {"type": "ByteLevel"}, )";
        const auto splitBy = [](const std::string& keys) {
            return R"("tokenizer.json": {"pre_tokenizer": {"type": "Sequence", "pretokenizers": [)"
                   R"({"type": "Split", )" +
                   keys + R"(}, {"type": "ByteLevel"}]}})";
        };
        for (const auto& [files, name] : std::vector<std::pair<std::string, const char*>>{
                 {file + R"("normalizer": {"type": "BertNormalizer"}})",
                  "normalizer BertNormalizer"},
                 {file + R"("normalizer": {"type": "Replace", "pattern": {"Regex": "a+"}}})",
                  "normalizer Replace Regex"},
                 {file + R"("model": {"type": "Unigram"}})", "model Unigram"},
                 {file + R"("model": {"dropout": 0.1}})", "model dropout"},
                 {file + R"("model": {"end_of_word_suffix": "</w>"}})", "model end_of_word_suffix"},
                 {R"("tokenizer.json": {"pre_tokenizer": {"type": "Metaspace"}})",
                  "pre_tokenizer Metaspace"},
                 {splitBy(R"("behavior": "Removed")"), "pre_tokenizer Split Removed"},
                 {splitBy(R"("behavior": "Isolated", "pattern": {"Regex": "^a"})"),
                  "pre_tokenizer Split ^a"},
                 {splitBy(R"("behavior": "Isolated", "pattern": {"Regex": "*a"})"),
                  "pre_tokenizer Split *a"},
                 {R"("tokenizer_config.json": {"tokenizer_class": "BertTokenizer"})",
                  "tokenizer_class BertTokenizer"},
                 {R"("tokenizer_config.json": {"auto_map": {"AutoTokenizer": []}})", "auto_map"}}) {
            const Variant folder(objectOf("{" + files + "}"));
            ICL_CONTAINS(refusal([&] { hub::readTokenizer(folder.path()); }),
                         QString("does not compute: ") + name);
        }
    }

    void aPatternThatNeverEndsIsAnError() {
        std::vector<std::string_view> parts;
        ICL_CONTAINS(refusal([&] { lm::Pattern::of("(?R)a").value().cut("a b", parts); }),
                     "cannot cut");
    }

    void aTokenWithNoEmbeddingMattersOnlyWhereItStands() {
        const Variant folder(objectOf(R"({"tokenizer_config.json": {"pad_token": "[PAD]"}})"));
        const hub::ModelFolder files(folder.path());
        QCOMPARE(files.tokenizer().encode("a lamp"),
                 hub::readTokenizer(tinyModel).encode("a lamp"));
        ICL_CONTAINS(refusal([&] { files.tokenizer().encode("a [PAD]"); }), "has “[PAD]”");
        const Folder saved;
        saveWith({"<a-1>"}, std::vector<float>(18, 1), files, saved);
        QCOMPARE(hub::readTokenizer(saved.path()).encode("<a-1>[PAD]"), (Tokens{601, 602}));
    }

    void newTokensTakeAPaddedVocabularysSpareRows() {
        for (const int rows : {601, 602, 640}) {
            const Variant folder({{"config.json", QJsonObject{{"vocab_size", rows}}}});
            const std::vector<float> padding(std::size_t{18} * (rows - 601), 0.5F);
            folder.save(tinyFolder_.tensorsOf(tiny_, padding));
            std::vector<float> learned(18, 1);
            learned.resize(36, 2);
            const Folder saved;
            saveWith({"<a-1>", "<a-2>"}, learned, hub::ModelFolder(folder.path()), saved);
            const hub::ModelFolder files(saved.path());
            QCOMPARE(files.tokenizer().encode("<a-1><a-2>"), (Tokens{601, 602}));
            QCOMPARE(files.config().vocabulary, std::max(rows, 603));
            const lm::Model model = modelIn(files);
            const lm::Matrix embeddings = model.embeddings.in(model.weights);
            QVERIFY(embeddings.leftCols(601) == tiny_.embeddings.in(tiny_.weights));
            QVERIFY(embeddings.col(601).isConstant(1) && embeddings.col(602).isConstant(2));
            QVERIFY(embeddings.rightCols(embeddings.cols() - 603).isConstant(0.5F));
        }
    }

    void configsAndHeadsLoadAsInTransformers() {
        const QJsonArray cases = reference_["models"].toArray();
        QVERIFY(!cases.empty());
        const lm::Matrix negated = -tiny_.embeddings.in(tiny_.weights);
        for (const QJsonValue each : cases) {
            const Variant folder({{"config.json", each["config"]}});
            const QString stored = each["head"].toString();
            std::vector<Tensor> tensors = tinyFolder_.tensorsOf(tiny_);
            Tensor head = tensors[0];
            head.name = "lm_head.weight";
            if (stored == "negated")
                head.parts = {std::span(negated.data(), negated.size())};
            if (stored == "only")
                tensors.erase(tensors.begin());
            if (stored != "none")
                tensors.push_back(head);
            folder.save(tensors);
            const Folder saved;
            saveWith({}, {}, hub::ModelFolder(folder.path()), saved);
            QCOMPARE(objectOf(saved.read("config.json"))["tie_word_embeddings"].toBool(),
                     stored != "negated");
            for (const Path& path : {folder.path(), saved.path()}) {
                const std::vector<double> scores =
                    scoresOf(modelIn(hub::ModelFolder(path)), {5, 300, 17, 600, 42});
                for (int index = 0; index < 4; ++index)
                    ICL_NEAR(scores[index], each["scores"][index].toDouble(), 1e-4);
            }
        }
    }

    void aTokenOutsideTheVocabularyIsAnError() {
        lm::Decoder decoder(tiny_, Workers());
        for (const lm::Token token : {601, -1}) {
            ICL_CONTAINS(refusal<std::out_of_range>([&] {
                             scoresOf(tiny_, {token, 5});
                         }),
                         "vocabulary");
            // An answer's last token is never embedded, so only the head meets it.
            lm::Batch batch;
            batch.addAnswer(batch.add(Tokens{5}), Tokens{token});
            ICL_CONTAINS(refusal<std::out_of_range>([&] { decoder.score(batch); }), "vocabulary");
            ICL_CONTAINS(refusal<std::out_of_range>([&] {
                             decoder.backward({&batch, 1}, nullptr);
                         }),
                         "vocabulary");
        }
    }
};

QTEST_GUILESS_MAIN(TokenizerTest)

} // namespace tokenizer_test

#include "tokenizer_test.moc"
