#include "core/hub/hub_cache.h"
#include "core/hub/model_folder.h"
#include "core/lab/store/json.h"
#include "core/math/product.h"
#include "core/platform/platform.h"
#include "tests/support/checks.h"
#include "tests/support/hub_server.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <fstream>

namespace hub_test {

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

lm::Model loaded(const Path& path) {
    const hub::ModelFolder folder(path);
    lm::Model model(folder.config());
    folder.read(model, Workers(2));
    return model;
}

/// Writes the file by the format's rules, with a header of odd length.
template <typename Number>
std::string tensorFile(std::span<const Tensor> tensors, const std::string& type,
                       std::size_t prefix) {
    Datum index;
    std::string data;
    for (const Tensor& tensor : tensors) {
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
    const Context context{Workers(), cache, Detail::Summary, {}, {}, [&](const Cost& cost) {
                              if (costs != nullptr)
                                  costs->push_back(cost);
                          }};
    return hub::findModel(name, context.monitor());
}

/// Sets a variable of the environment while it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name), before_(qgetenv(name)) {
        qputenv(name, QByteArray::fromStdString(value));
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { before_.isNull() ? qunsetenv(name_) : qputenv(name_, before_); }

private:
    const char* name_;
    QByteArray before_;
};

std::string zeroed(std::string weights) {
    return weights.replace(20000, 30000, 30000, '\0');
}

int mentions(const Path& folder, const std::string& text) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            count += qt(toText(entry.path()) + readFile(entry.path(), SIZE_MAX)).contains(qt(text))
                         ? 1
                         : 0;
    }
    return count;
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingWeightsLoads() {
        const lm::Model original = loaded(tinyModel);
        const std::vector<Tensor> tensors = hub::ModelFolder(tinyModel).tensorsOf(original);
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
        ICL_CONTAINS(copy.complaint(), "pre_tokenizer Metaspace");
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
             {std::tuple{R"("gpt2")", R"("mamba")", "architecture is “mamba"},
              {"gelu_new", "relu", "activation_function=relu"},
              {R"("use_cache": true)", R"("is_causal": false)", "compute: is_causal"},
              {R"("use_cache": true)", R"("pruned_heads": {"0": [1]})", "compute: pruned_heads"},
              {R"("tie_word_embeddings": true)", R"("tie_word_embeddings": false)", "lm_head"},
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
        if (isWindows)
            return; // Only a link says which hash a file should have.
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

    void aModelIsKnownByItsContents() {
        const ModelCopy copy;
        const hub::ModelFolder opened(copy.path());
        QCOMPARE(opened.identity(), hub::ModelFolder(tinyModel).identity());
        Settings chosen = settings("k=1");
        const auto scores = [&](const Folder& folder, Cache& cache) {
            chosen.set("model", toText(folder.path()));
            return toJson(
                experiment("gpt2-prompt").run(chosen, {Workers(), cache, Detail::Summary}).summary);
        };
        Cache cache;
        const std::string before = scores(copy, cache);

        // Like cp -a, this writes into the same file and puts the old time back.
        const Path file = copy / "model.safetensors";
        const std::string other = zeroed(copy.read("model.safetensors"));
        const auto time = std::filesystem::last_write_time(file);
        std::ofstream(file, std::ios::binary) << other;
        std::filesystem::last_write_time(file, time);
        Cache fresh;
        QVERIFY(scores(copy, cache) != before);
        QCOMPARE(scores(copy, cache), scores(copy, fresh));
        ICL_CONTAINS(refusal([&] { opened.verify(Workers()); }), "changed while");

        const std::string identity = hub::ModelFolder(copy.path()).identity();
        copy.write("README.md", "unread");
        QCOMPARE(hub::ModelFolder(copy.path()).identity(), identity);
        copy.write("tokenizer_config.json", "{}");
        QVERIFY(hub::ModelFolder(copy.path()).identity() != identity);
        std::filesystem::rename(file, copy / "model.safetensors.index.json");
        QCOMPARE(hub::modelFiles(copy.path()).size(), 5U);
    }

    void aDamagedBlobIsRefusedInTheSharedStoreToo() {
        if (isWindows)
            QSKIP("That store is made of links.");
        const HubServer server;
        const Path folder = fetch();
        // huggingface_hub 2 keeps it under a hash of another kind, with a link in its old place.
        const std::string weights = server.files.at("model.safetensors");
        const Path blob = std::filesystem::canonical(folder / "model.safetensors");
        const std::string shared = "blobs/ab/ab" + std::string(62, '0');
        server.cache.write(shared, weights);
        std::filesystem::remove(blob);
        std::filesystem::create_symlink("../../" + shared, blob);
        QVERIFY(loaded(folder).weights == loaded(tinyModel).weights);
        server.cache.write(shared, zeroed(weights));
        ICL_CONTAINS(refusal([&] { loaded(folder); }), qt(shared + "” has changed since"));
        std::filesystem::remove(server.cache / shared);
        QVERIFY(loaded(fetch()).weights == loaded(tinyModel).weights);
        std::ofstream(folder / "merges.txt", std::ios::app) << "a b\n";
        ICL_CONTAINS(refusal([&] { loaded(folder); }), "has changed since");
    }

    void aSnapshotGetsTheTokenizerFilesThatItLacks() {
        HubServer server;
        const Path folder = fetch();
        const std::string heard = server.heard();
        QCOMPARE(hub::localModel("school/tiny"), folder);
        QCOMPARE(fetch(), folder);
        QCOMPARE(server.heard(), heard);

        const Path marks = server.cache / "models--school--tiny/.no_exist";
        std::filesystem::remove_all(marks);
        server.files["tokenizer_config.json"] = R"({"add_bos_token": true})";
        QVERIFY(!hub::localModel("school/tiny"));
        std::vector<Cost> costs;
        QCOMPARE(hub::readTokenizer(fetch(&costs)).opening(), lm::Tokens{0});
        QCOMPARE(costs.at(0).diskBytes, 23.0);

        HubServer lost;
        const Path kept = fetch();
        std::filesystem::remove_all(lost.cache / "models--school--tiny/.no_exist");
        lost.stop();
        QCOMPARE(fetch(), kept);
    }

    void aPassingFaultIsTriedAgain() {
        HubServer server;
        server.failOnce("HEAD", "429 Too Many Requests\r\nRetry-After: 2");
        server.failOnce(
            "HEAD",
            "429 Too Many Requests\r\nRetry-After: 9999\r\nRateLimit: \"resolvers\";r=0;t=0");
        server.failOnce("GET /school", "503 Busy\r\nRetry-After: Wed, 21 Oct 2015 07:28:00 GMT");
        server.failOnce("GET /store", "");
        QElapsedTimer clock;
        clock.start();
        QVERIFY(loaded(fetch()).weights == loaded(tinyModel).weights);
        QVERIFY(clock.elapsed() >= 3000);

        for (int fault = 0; fault < 6; ++fault)
            server.failOnce("HEAD", "503 Busy\r\nRetry-After: 0");
        ICL_CONTAINS(refusal<Failure>([] { fetch(nullptr, "school/other"); }), "HTTP 503");

        server.failOnce("HEAD", "429 Too Many Requests\r\nRetry-After: 600");
        std::atomic<bool> isWaiting = false;
        Cache cache;
        const Context context{Workers(1,
                                      [&] {
                                          if (isWaiting)
                                              throw Cancelled();
                                      }),
                              cache, Detail::Summary, [&](const Text& stage, double) {
                                  isWaiting = stage.plain().starts_with("Waiting 600 s");
                              }};
        QCOMPARE(refusal<Cancelled>([&] { hub::findModel("school/other", context.monitor()); }),
                 "cancelled");
    }

    void aSlowAnswerIsAwaitedForAsLongAsTheUserSays() {
        for (const auto& [seconds, questions] : {std::pair{"1", 2}, {"30", 1}}) {
            HubServer server;
            const Variable patience("HF_HUB_ETAG_TIMEOUT", seconds);
            server.delay = 1500;
            fetch();
            QCOMPARE(qt(server.heard()).count("HEAD /school/tiny/resolve/main/"), questions);
        }
    }

    void aTokenOpensAGatedModelAndGoesNowhereElse() {
        HubServer store;
        HubServer server;
        server.store = store.address;
        server.token = "hf_madeUp";
        ICL_CONTAINS(refusal([] { fetch(); }), "is gated");
        {
            const Variable token("HF_TOKEN", "hf_wrong");
            for (const char* name : {"school/tiny", "school/other"}) {
                const QString message = qt(refusal([&] { fetch(nullptr, name); }));
                QVERIFY(message.contains("HF_TOKEN") && !message.contains("hf_wrong"));
            }
        }
        for (const bool isInFile : {false, true}) {
            const Folder home;
            const Variable file("HF_TOKEN_PATH",
                                toText(home.write("token", isInFile ? "hf_madeUp\n" : "hf_wrong")));
            const Variable token("HF_TOKEN", isInFile ? "" : "hf_madeUp");
            const Variable cache("HF_HUB_CACHE", toText(home / "hub"));
            {
                const Variable off("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
                ICL_CONTAINS(refusal([] { fetch(); }), "is gated");
            }
            QVERIFY(loaded(fetch()).weights == loaded(tinyModel).weights);
            QCOMPARE(mentions(home / "hub", "hf_madeUp"), 0);
        }
        ICL_CONTAINS(store.heard(), "GET /store/model.safetensors");
        QVERIFY(!qt(store.heard()).contains("hf_"));
    }

    void theEnvironmentMeansWhatItDoesToHuggingFace() {
        HubServer server;
        const Variable noCache("HF_HUB_CACHE", "");
        const Variable noOldCache("HUGGINGFACE_HUB_CACHE", "");
        const Variable scratch("SCRATCH", toText(server.cache.path()));
        for (const char* given : {"$SCRATCH/hf", "${SCRATCH}/hf", "~/hf"}) {
            const Variable user("HOME", toText(server.cache.path()));
            const Variable home("HF_HOME", given);
            QCOMPARE(hub::CacheEntry("a/b").root, server.cache / "hf/hub");
        }
        const Variable home("HF_HOME", "$SCRATCH/$ICL_NOT_SET");
        ICL_CONTAINS(refusal([] { fetch(); }), "a variable that is not set");
        const Variable offline("TRANSFORMERS_OFFLINE", "1");
        ICL_CONTAINS(refusal([] { fetch(); }), "TRANSFORMERS_OFFLINE forbids");
        QCOMPARE(server.heard(), "");
    }

    void downloadsAtOnceNeedNoLock() {
        HubServer server;
        // A lock that cannot be opened is granted to everyone.
        const Path locks = server.cache / ".locks/models--school--tiny";
        for (const auto& [name, bytes] : server.files) {
            for (const std::string& hash : {sha256(bytes), gitBlobId(bytes)})
                std::filesystem::create_directories(locks / (hash + ".lock"));
        }
        // Each waits here until all four are about to fetch.
        std::atomic<int> ready = 0;
        const auto meet = [&](const Cost&) {
            ++ready;
            for (const QDeadlineTimer limit(10000); ready < 4 && !limit.hasExpired();)
                std::this_thread::yield();
        };
        const auto download = [&] {
            Cache cache;
            return loaded(
                hub::download(hub::CacheEntry("school/tiny"),
                              Context{Workers(), cache, Detail::Summary, {}, {}, meet}.monitor()));
        };
        std::array<std::future<lm::Model>, 4> downloads;
        for (auto& each : downloads)
            each = std::async(std::launch::async, download);
        for (auto& each : downloads)
            QVERIFY(each.get().weights == loaded(tinyModel).weights);
        QCOMPARE(mentions(server.cache.path(), ".incomplete"), 0);
    }

    void aKilledDownloadIsTakenUpAndALiveOneIsNot() {
        HubServer server;
        const std::string weights = server.files["model.safetensors"];
        const auto leave = [&](int process, std::size_t bytes) {
            return server.cache.write("models--school--tiny/blobs/" + sha256(weights) + ".icl." +
                                          sha256(platform::machineName()).substr(0, 8) + "." +
                                          std::to_string(process) + ".9999.incomplete",
                                      weights.substr(0, bytes));
        };
        const Path dead = leave(INT_MAX, 30000);
        const Path live = leave(platform::processId(), 40000);
        fetch();
        QCOMPARE(server.weightBytesSent, weights.size() - 30000);
        QVERIFY(!std::filesystem::exists(dead) && std::filesystem::exists(live));
    }

    void aProductIsTheSameOnEveryThread() {
        const Eigen::MatrixXf left = Eigen::MatrixXf::Random(211, 900);
        const Eigen::MatrixXf right = Eigen::MatrixXf::Random(900, 333);
        const auto product = [&] {
            Eigen::MatrixXf out(left.rows(), right.cols());
            const Workers alone;
            setProduct(out, left, right, {.workers = &alone});
            return out;
        };
        const Eigen::MatrixXf here = product();
        QVERIFY(std::async(std::launch::async, product).get() == here);
        QVERIFY(product() == here);
    }

    void soItIsWithTheOpenMpBuildOfOpenBlas() {
        const QString folder = "/usr/lib/" +
                               QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64") +
                               "-linux-gnu/openblas-openmp";
        if (!QFileInfo::exists(folder + "/libopenblas.so.0"))
            QSKIP("libopenblas0-openmp is not installed");
        const Variable library("LD_LIBRARY_PATH", folder.toStdString());
        const Variable threads("OMP_NUM_THREADS", "3");
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                   {"hub", "-silent", "aProductIsTheSameOnEveryThread"}),
                 0);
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

} // namespace hub_test

#include "hub_test.moc"
