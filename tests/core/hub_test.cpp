#include "core/hub/hub_cache.h"
#include "core/hub/model_folder.h"
#include "core/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/hub_server.h"

using namespace icl;
using namespace icl::test;

namespace {

/// A copy of the tiny model, to alter.
struct ModelCopy : Folder {
    ModelCopy() { std::filesystem::copy(tinyModel, path()); }

    void edit(const char* name, const char* from, const char* to) const {
        write(name, QByteArray::fromStdString(read(name)).replace(from, to).toStdString());
    }
    Result prompt() const {
        Settings chosen = settings("k=1");
        chosen.set("model", toText(path()));
        return run("gpt2-prompt", chosen);
    }
    std::string complaint() const {
        return refusal([&] { prompt(); });
    }
};

gpt2::Model loaded(const Path& path) {
    const hub::ModelFolder folder(path);
    gpt2::Model model(folder.shape());
    folder.read(model, Workers(2));
    return model;
}

/// Written here by the format's rules, with a header of odd length.
template <typename Number>
std::string tensorFile(std::span<const hub::Tensor> tensors, const std::string& type,
                       std::size_t prefix) {
    Datum index;
    std::string data;
    for (const hub::Tensor& tensor : tensors) {
        const Count start = std::ssize(data);
        for (const float value : tensor.parts[0]) {
            const Number narrow(value);
            data.append(reinterpret_cast<const char*>(&narrow), sizeof narrow);
        }
        index.add(tensor.name.substr(prefix),
                  Datum::Record{{"dtype", type},
                                {"shape", tensor.shape},
                                {"data_offsets", std::vector<Count>{start, std::ssize(data)}}});
    }
    std::string header = toJson(index);
    header.resize(header.size() | 1U, ' ');
    const std::uint64_t length = header.size();
    return std::string(reinterpret_cast<const char*>(&length), sizeof length) + header + data;
}

Path fetch(std::vector<Cost>* costs = nullptr, const std::string& name = "school/tiny") {
    Cache cache;
    return hub::findModel(name, {Workers(), cache, Detail::Summary, {}, {}, [&](const Cost& cost) {
                                     if (costs != nullptr)
                                         costs->push_back(cost);
                                 }});
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingWeightsLoads() {
        const gpt2::Model original = loaded(tinyModel);
        const std::vector<hub::Tensor> tensors = hub::tensorsOf(original);
        const ModelCopy copy;
        copy.write("model.safetensors",
                   tensorFile<float>(tensors, "F32", std::strlen("transformer.")));
        QVERIFY(loaded(copy.path()).weights == original.weights);
        copy.write("model.safetensors", tensorFile<Eigen::half>(tensors, "F16", 0));
        ICL_NEAR((loaded(copy.path()).weights - original.weights).norm() / original.weights.norm(),
                 0, 0x1p-11);
        copy.write("model.safetensors", tensorFile<Eigen::bfloat16>(tensors, "BF16", 0));
        ICL_NEAR((loaded(copy.path()).weights - original.weights).norm() / original.weights.norm(),
                 0, 0x1p-8);
        copy.write("model.safetensors", tensorFile<double>(tensors, "F64", 0));
        ICL_CONTAINS(copy.complaint(), "type F64");

        std::filesystem::remove(copy / "model.safetensors");
        copy.write("model.safetensors.index.json",
                   R"({"weight_map": {"x": "a.safetensors", "y": "b.safetensors"}})");
        copy.write("a.safetensors", tensorFile<float>(std::span(tensors).first(5), "F32", 0));
        ICL_CONTAINS(copy.complaint(), "b.safetensors”: there is no such file");
        copy.write("b.safetensors", tensorFile<float>(std::span(tensors).subspan(5), "F32", 0));
        QVERIFY(loaded(copy.path()).weights == original.weights);
        copy.edit("model.safetensors.index.json", "a.safe", "../a.safe");
        ICL_CONTAINS(copy.complaint(), "not the JSON");
    }

    void bothFormsOfTheTokenizerReadAlike() {
        const ModelCopy copy;
        const Datum expected = copy.prompt().summary;
        copy.edit("merges.txt", "\n", "\r\n");
        QCOMPARE(toJson(copy.prompt().summary), toJson(expected));
        const std::string lines = readFile(tinyModel / "merges.txt", SIZE_MAX);
        Datum::List merges;
        const std::string body = lines.substr(lines.find('\n') + 1);
        for (const std::string_view line : split(trimmed(body), '\n')) {
            const std::vector<std::string_view> halves = split(line, ' ');
            merges.push_back(merges.size() % 2 == 0 ? Datum(std::string(line))
                                                    : Datum(Keys(halves.begin(), halves.end())));
        }
        copy.write("merges.txt", lines.substr(0, lines.find('\n', lines.size() / 2)));
        ICL_CONTAINS(copy.complaint(), "is cut off");
        std::filesystem::remove(copy / "merges.txt");
        ICL_CONTAINS(copy.complaint(), "has no tokenizer");
        copy.write("tokenizer.json",
                   R"({"pre_tokenizer": {"type": "ByteLevel"}, "model": {"vocab": )" +
                       copy.read("vocab.json") + R"(, "merges": )" + toJson(merges) + "}}");
        QCOMPARE(toJson(copy.prompt().summary), toJson(expected));
        copy.edit("tokenizer.json", "ByteLevel", "Metaspace");
        ICL_CONTAINS(copy.complaint(), "not GPT-2's kind");
    }

    void badWeightsAreNamedForWhatTheyAre() {
        const ModelCopy copy;
        const std::string whole = copy.read("model.safetensors");
        const std::vector<std::pair<std::string, const char*>> cases{
            {whole.substr(0, whole.size() - 1), "is cut off"},
            {whole.substr(0, 100), "is corrupt"},
            {"", "is corrupt"},
            {whole + "x", "is corrupt"},
            {std::string(whole).replace(50000, 64, 64, '\xFF'), "is corrupt"},
            {std::string(whole).replace(20, 4, "]]]]"), "is corrupt"},
            {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n",
             "Git LFS pointer"},
            {"PK\x03\x04 archive/data.pkl", "pickle"},
            {"<!DOCTYPE html><html>Sign in</html>", "not a safetensors file"}};
        for (const auto& [bytes, message] : cases) {
            copy.write("model.safetensors", bytes);
            ICL_CONTAINS(copy.complaint(), message);
        }
        std::filesystem::rename(copy / "model.safetensors", copy / "pytorch_model.bin");
        ICL_CONTAINS(copy.complaint(), "only as a pickle");
    }

    void aWrongConfigIsRefusedByName() {
        for (const auto& [from, to, message] :
             {std::tuple{R"("gpt2")", R"("llama")", "architecture is “llama"},
              {"gelu_new", "relu", "activation_function=relu"},
              {R"("n_embd": 18)", R"("n_embd": 24)", "(601×18 ≠ 601×24)"},
              {R"("n_layer": 2)", R"("n_layer": 1)", "h.1.ln_1.weight"},
              {R"("n_layer": 2)", R"("n_layer": "2")", "n_layer"},
              {R"("n_head": 3)", R"("n_head": 0)", "n_head"},
              {"}", "", "is cut off"}}) {
            const ModelCopy copy;
            copy.edit("config.json", from, to);
            ICL_CONTAINS(copy.complaint(), message);
        }
        ICL_CONTAINS(refusal([] { fetch(nullptr, "./nowhere"); }), "There is no folder");
        ICL_CONTAINS(refusal([] { fetch(); }), "HF_HUB_OFFLINE");
        ICL_CONTAINS(refusal([] { fetch(nullptr, toText(tinyModel / "vocab.json")); }),
                     "a model is a folder");
        QCOMPARE(fetch(nullptr, "gpt2"), fetch(nullptr, "openai-community/gpt2"));
    }

    void aDownloadIsAnnouncedAndEndsInTheHubsLayout() {
        HubServer server;
        ICL_CONTAINS(refusal([] { run("gpt2-prompt", settings("model=school/tiny")); }),
                     "download it first");
        QVERIFY(std::filesystem::is_empty(server.cache.path()));
        std::vector<Cost> costs;
        const Path folder = fetch(&costs);
        QCOMPARE(folder, server.cache / "models--school--tiny/snapshots" / HubServer::commit);
        QCOMPARE(server.cache.read("models--school--tiny/refs/main"), HubServer::commit);
        double bytes = 0;
        for (const auto& [name, held] : server.files) {
            QVERIFY(readFile(folder / name, SIZE_MAX) == held);
            bytes += static_cast<double>(held.size());
        }
        QCOMPARE(costs.at(0).diskBytes, bytes);

        server.stop();
        QCOMPARE(fetch(), folder);
        ICL_CONTAINS(refusal<Failure>([] { fetch(nullptr, "school/other"); }), "Check the network");
        // A change that leaves every number finite shows only in the hash.
        const std::string weights = server.files["model.safetensors"];
        writeFile(folder / "model.safetensors", std::string(weights).replace(50000, 64, 64, '\0'));
        ICL_CONTAINS(refusal([] { run("gpt2-prompt", settings("model=school/tiny")); }),
                     "has changed since");
    }

    void aBrokenDownloadResumesAndNeverLooksWhole() {
        for (const bool resumes : {true, false}) {
            HubServer server;
            server.resumes = resumes;
            server.breaksAt = 30000;
            ICL_CONTAINS(refusal<Failure>([] { fetch(); }), "What has arrived is kept");
            QVERIFY(!hub::CacheEntry("school/tiny").snapshot());
            server.breaksAt = SIZE_MAX;
            server.weightBytesSent = 0;
            std::vector<Cost> costs;
            const std::string weights = readFile(fetch(&costs) / "model.safetensors", SIZE_MAX);
            QVERIFY(weights == server.files["model.safetensors"]);
            QCOMPARE(server.weightBytesSent, weights.size() - (resumes ? 30000 : 0));
            QCOMPARE(costs.at(0).diskBytes, static_cast<double>(weights.size() - 30000));
        }
    }

    void whatShouldNotBeKeptIsNot() {
        HubServer server;
        ICL_CONTAINS(refusal([] { fetch(nullptr, "school/tinny"); }),
                     "no public model of that name");
        server.garbles = true;
        ICL_CONTAINS(refusal<Failure>([] { fetch(); }), "arrived damaged");
        QVERIFY(!hub::CacheEntry("school/tiny").snapshot());
        server.weightBytesSent = 0;
        const std::string config =
            std::exchange(server.files["config.json"], R"({"model_type": "bert"})");
        ICL_CONTAINS(refusal([] { fetch(); }), "architecture is “bert”");
        QCOMPARE(server.weightBytesSent, 0U);
        server.files["config.json"] = config;
        server.files["a.safetensors"] = server.files.extract("model.safetensors").mapped();
        ICL_CONTAINS(refusal([] { fetch(); }), "never reads a pickle");
        server.garbles = false;
        server.files["model.safetensors.index.json"] = R"({"weight_map": {"x": "a.safetensors"}})";
        QVERIFY(loaded(fetch()).weights == loaded(tinyModel).weights);
    }
};

QTEST_GUILESS_MAIN(HubTest)
#include "hub_test.moc"
