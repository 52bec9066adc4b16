#include "core/hub/model_folder.h"
#include "core/lab/jobs/run_store.h"
#include "core/lab/store/json.h"
#include "core/lab/store/writers.h"
#include "core/lab/sweep.h"
#include "core/transformer/decoder.h"
#include "tests/support/checks.h"

#include <QRegularExpression>

#include <atomic>

namespace gpt2_experiments_test {

using namespace icl;
using namespace icl::test;

namespace {

const std::string few =
    tiny + "datasets=hotel-reviews,news-topics,verb-tense mixes=1Sim,1Diff,2Diff gpt2_steps=3 ";
const std::vector<std::pair<std::string, std::string>> jobs{
    {"gpt2-shift", "selection=random"},
    {"gpt2-attention", "ablate=0.1"},
    {"gpt2-prompt", ""},
    {"gpt2-icl", "test_examples=0"},
    {"gpt2-icl", "orders=2 wrong_examples=0.3 versus=k=1"},
    {"gpt2-concepts", ""},
    {"gpt2-transfer", ""},
    {"gpt2-context", "gpt2_states=150"},
    {"gpt2-context", "probe=pretrain gpt2_lengths=2,8"},
    {"gpt2-context", "probe=retrieval"}};

std::string bytesOf(const NamedFile& file) {
    std::string bytes;
    file.write([&](std::string_view piece) { bytes += piece; });
    return bytes;
}

std::string everythingIn(const Result& result) {
    std::string text = toJson(result.summary);
    for (const Figure& figure : result.figures)
        text += figure.caption.plain() + figureCsv(figure);
    for (const NamedFile& file : result.files)
        text += file.name + sha256(bytesOf(file));
    return text;
}

Result fresh(const std::string& name, const std::string& words, Detail detail = Detail::Summary,
             int threads = 2) {
    ownCaches.forgetRuns();
    return run(name, settings(few + words), detail, threads);
}

Result prompted(const std::string& prompt, const std::string& words = {},
                const std::string& typed = {}) {
    Settings chosen = settings(words);
    chosen.set("prompt", prompt);
    chosen.set("typed_demonstrations", typed);
    return run("gpt2-prompt", chosen, Detail::Full);
}

double sumOf(const Datum& list, std::size_t last) {
    double sum = 0;
    for (const Datum& item : std::span(std::get<Datum::List>(list.storage())).last(last))
        sum += item.number().value_or(NAN);
    return sum;
}

std::size_t sizeOf(const Datum& list) {
    return std::get<Datum::List>(list.storage()).size();
}

} // namespace

class Gpt2ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { ownCaches.restore(); }

    void oneSeedGivesOneResultEvenIfCancelledAndResumed() {
        qputenv("ICL_LAB_CHECKPOINT_SECONDS", "0");
        for (const auto& [name, words] : jobs) {
            const Result whole = fresh(name, words, Detail::Full, 1);
            QCOMPARE(toJson(fresh(name, words, Detail::Summary, 3).summary), toJson(whole.summary));
            QVERIFY(toJson(fresh(name, words + " seed=1").summary) != toJson(whole.summary));
            QCOMPARE(whole.figures.at(0).id, experiment(name).figures[0]);
            QVERIFY(whole.summary[experiment(name).mainField].number());
            if (contains({"gpt2-shift", "gpt2-attention", "gpt2-prompt"}, name))
                continue;

            // Each attempt is cancelled a little further on, so the last must lean on the others.
            ownCaches.forgetRuns();
            Cache cache;
            for (const double limit : {0.2, 0.45, 0.7}) {
                std::atomic<bool> isPast = false;
                const Workers workers(2, [&] {
                    if (isPast)
                        throw Cancelled();
                });
                const Context context{workers, cache, Detail::Full, [&](const Text&, double share) {
                                          isPast = isPast || share > limit;
                                      }};
                refusal<Cancelled>([&, own = name, more = words] {
                    experiment(own).run(settings(few + more), context);
                });
                QVERIFY(isPast);
            }
            const Result resumed = run(name, settings(few + words), Detail::Full);
            ICL_CONTAINS(qt(resumed.asides), "Kept from earlier runs");
            QCOMPARE(everythingIn(resumed), everythingIn(whole));
        }
    }

    void aFineTuningResumesInTheMiddle() {
        qputenv("ICL_LAB_CHECKPOINT_SECONDS", "0");
        const std::string words =
            "mixes=1Sim task_order=listed gpt2_steps=10 gpt2_learning_rate=0.01";
        const std::string whole = everythingIn(fresh("gpt2-transfer", words, Detail::Full));
        ownCaches.forgetRuns();
        Cache cache;
        int reports = 0;
        int limit = 7;
        const Context context{Workers(), cache, Detail::Full, [&](const Text& stage, double) {
                                  if (stage.plain().starts_with("Fine-tuning") &&
                                      ++reports == limit)
                                      throw Cancelled();
                              }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 experiment("gpt2-transfer").run(settings(few + words), context));
        reports = limit = 0;
        QCOMPARE(everythingIn(experiment("gpt2-transfer").run(settings(few + words), context)),
                 whole);
        QCOMPARE(reports, 1 + 4);
    }

    void aDamagedOrReadOnlyStoreCostsOnlyTime() {
        const std::string whole = everythingIn(fresh("gpt2-transfer", "", Detail::Full));
        const RunStore store;
        QVERIFY(!std::filesystem::is_empty(store.folder()));
        for (const auto& entry : std::filesystem::directory_iterator(store.folder()))
            std::filesystem::resize_file(entry.path(), entry.file_size() - 8);
        QCOMPARE(everythingIn(run("gpt2-transfer", settings(few), Detail::Full)), whole);
        const Folder folder;
        qputenv("ICL_LAB_CACHE", toText(folder.write("file", "")).c_str());
        ICL_CONTAINS(qt(run("gpt2-icl", settings(few)).asides), "could not keep its progress");
    }

    void theStoreKeepsToItsBudget() {
        ownCaches.forgetRuns();
        RunStore store;
        store.keep("recent", std::vector{1.0});
        const Path old = store.folder() / "old.kept";
        for (const Path& file :
             {old, store.folder() / "mine.txt", store.folder() / "large.resume"}) {
            writeFile(file, "");
            std::filesystem::resize_file(file, static_cast<std::uintmax_t>(RunStore::budgetBytes));
            std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) -
                                                       std::chrono::hours(2));
        }
        store.tidy();
        QVERIFY(!std::filesystem::exists(old) &&
                std::filesystem::exists(store.folder() / "mine.txt") &&
                std::filesystem::exists(store.folder() / "large.resume"));
        QCOMPARE(store.numbers("recent"), std::vector{1.0});
    }

    void costIsStatedBeforeAnyWork() {
        Cache cache;
        Cost told;
        const Context context{Workers(),
                              cache,
                              Detail::Full,
                              [](const Text&, double) { throw std::logic_error("work began"); },
                              {},
                              [&](const Cost& cost) {
                                  told = cost;
                                  throw Cancelled();
                              }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, experiment("gpt2-transfer").run(settings(few + "gpt2_steps=1e5"), context));
        const double weights = hub::ModelFolder(tinyModel).config().weightBytes();
        QVERIFY(told.seconds > 8 && told.memoryBytes > 4 * weights && told.diskBytes > 3 * weights);
    }

    void anOptionsScoreIsTheSumOfItsTokens() {
        const Result asked = prompted("rain", "options=x,\"cold\" ", "sun => warm\n");
        const Result before = prompted("sun warm rain");
        const Result after = prompted("sun warm rain cold");
        const std::size_t length =
            sizeOf(after.summary["tokens"]) - sizeOf(before.summary["tokens"]);
        ICL_NEAR(number(asked, "option_scores_icl.1"), sumOf(after.summary["log_probs"], length),
                 1e-4);
        ICL_NEAR(number(asked, "top_icl.0.probability"), number(before, "top.0.probability"), 1e-5);
        QCOMPARE(sizeOf(after.summary["log_probs"]) + 1, sizeOf(after.summary["tokens"]));
        QCOMPARE(toJson(prompted("x", "", "a\tup\nb ⇒ down\nc => up").summary["options"]),
                 toJson(Keys{"up", "down"}));
    }

    void oddPromptsGetTheStatedHandling() {
        for (const char* method : {"method=direct ", "method=channel "}) {
            QVERIFY(number(prompted("", method + std::string("k=0")), "option_scores.0") < 0);
            const Result endless = prompted(std::string(100000, 'q'), method);
            QCOMPARE(sizeOf(endless.summary["tokens"]), 100000U);
            QVERIFY(endless.summary["log_probs.0"].isNull() &&
                    number(endless, "log_probs.99998") < 0);
            ICL_CONTAINS(qt(endless.notices), "read only the end");
            QCOMPARE(number(endless, "demonstrations_used"), 0);
        }
        QVERIFY(fromJson(toJson(prompted("東😀").summary)));
        ICL_CONTAINS(refusal([] { prompted("caf\xE9"); }), "not valid UTF-8");
        ICL_CONTAINS(refusal([] { prompted("x", "", "a => b\nno label"); }), "Line 2");
        const Result full = fresh("gpt2-icl", "k=256");
        QVERIFY(number(full, "demonstrations_used") > 3 &&
                number(full, "demonstrations_used") < 16);
        ICL_CONTAINS(qt(full.notices), "the first were dropped");
        ICL_CONTAINS(refusal([] { fresh("gpt2-transfer", "mixes=2Near"); }), "is not a mix");
        ICL_CONTAINS(refusal([] { fresh("gpt2-concepts", "datasets=film-reviews"); }),
                     "no task besides");
        ICL_CONTAINS(refusal([] { fresh("gpt2-context", "gpt2_lengths=301"); }), "at most 300");
        ICL_CONTAINS(refusal([] { fresh("gpt2-context", "probe=pretrain D=8"); }),
                     "Raise examples");
    }

    void aUsersRowsStayHiddenUntilAskedFor() {
        const Folder folder;
        const std::string task =
            "dataset=" +
            toText(folder.write("own.csv",
                                "text,label\nsecret 1,a\nsecret 2,b\nsecret 3,a\nsecret 4,b\n"));
        const auto shows = [](const Result& result) {
            return qt(everythingIn(result)).contains("secret") ||
                   !result.offers.at("prompt").empty();
        };
        QVERIFY(!shows(prompted("x", task)));
        QVERIFY(shows(prompted("x", task + " show_examples=yes")));
        for (const char* name : {"gpt2-icl", "gpt2-attention"}) {
            // The attention view has a row for each token.
            const auto words = [&, own = name](const std::string& more) {
                const Result result = fresh(own, task + more, Detail::Full);
                QString text = qt(everythingIn(result));
                for (const AttentionView::Token& token :
                     result.figures[0].attention.value_or(AttentionView()).tokens)
                    text += qt(token.text.plain());
                return text;
            };
            QVERIFY(!words("").contains("secret") &&
                    words(" show_examples=yes").contains("secret"));
        }
    }

    void tokensLearnFromOneStartAndAreSavedAsWords() {
        const Result idle = fresh("gpt2-concepts", "gpt2_steps=0");
        QCOMPARE(number(idle, "distance.0.2"), 0);
        QCOMPARE(number(idle, "loss_after.1"), number(idle, "loss_before.1"));

        const Result learned =
            fresh("gpt2-concepts", "gpt2_steps=12 token_learning_rate=0.1 concept_tokens=1",
                  Detail::Full);
        QVERIFY(number(learned, "loss_after.0") < number(learned, "loss_before.0"));
        QCOMPARE(number(learned, "distance.1.2"), number(learned, "distance.2.1"));
        const Folder folder;
        for (const NamedFile& file : learned.files)
            folder.write(file.name, bytesOf(file));
        const hub::ModelFolder saved(folder / "model");
        lm::Model model(saved.config());
        saved.read(model, Workers());
        const lm::Tokens words = saved.tokenizer().encode("<film-reviews-1><news-topics-1>");
        QCOMPARE(words, (lm::Tokens{601, 603}));
        const auto embeddings = model.embeddings.in(model.weights);
        ICL_NEAR((embeddings.col(601) - embeddings.col(603)).norm(),
                 number(learned, "distance.0.2"), 1e-5);
    }

    void mixesTakeTheNearestAndTheFarthestTasks() {
        const Result concepts = fresh("gpt2-concepts", "");
        const Result result = fresh(
            "gpt2-transfer", "mixes=1Sim,2Diff,2Sim,4Diff gpt2_learning_rate=0.01", Detail::Full);
        std::map<double, std::string> byDistance;
        for (const std::string task : {"1", "2", "3"})
            byDistance[number(concepts, "distance.0." + task)] =
                concepts.summary["names." + task].toText();
        QCOMPARE(result.summary["tasks.1Sim.0"].toText(), byDistance.begin()->second);
        QCOMPARE(result.summary["tasks.2Diff.0"].toText(), byDistance.rbegin()->second);
        QVERIFY(result.summary["accuracy.4Diff"].isNull() && result.figure("table-2") != nullptr);
        QCOMPARE(number(result, "macro_f1.none"),
                 number(run("gpt2-icl", settings(few)), "macro_f1"));

        // The saved model, tested on its own, gives the mix's scores.
        const Folder folder;
        for (const NamedFile& file : result.files)
            folder.write(file.name, bytesOf(file));
        const std::string rows = bytesOf(
            fresh("gpt2-icl", "model=" + toText(folder / "models/1Sim"), Detail::Full).files.at(0));
        ICL_CONTAINS(folder.read("predictions.csv"),
                     "\n1Sim" + qt(rows.substr(rows.rfind("\n3,") + 2)));
    }

    void aTextIsScoredAtTheSamePlacesWithOnlyItsLastTokens() {
        const Folder folder;
        const std::string text = "The keeper lit the lamp and went down to the sea.";
        const Result result = fresh("gpt2-context", "gpt2_lengths=1,4,900 gpt2_states=999 text=" +
                                                        toText(folder.write("t.txt", text)));
        const hub::ModelFolder files(tinyModel);
        lm::Model model(files.config());
        files.read(model, Workers());
        lm::Decoder decoder(model, Workers());
        const lm::Tokens tokens = files.tokenizer().encode(text);
        for (const auto& [field, length] : {std::pair{"loss.0", 1}, {"loss.1", 4}}) {
            Sample loss;
            for (std::size_t place = 4; place < tokens.size(); ++place) {
                lm::Batch batch;
                batch.addScored(std::span(tokens).subspan(place - length, length + 1));
                loss.add(-decoder.score(batch).back());
            }
            ICL_NEAR(number(result, field), loss.mean(), 1e-5);
        }
        QCOMPARE(number(result, "ceiling"), std::log(static_cast<double>(tokens.size() - 4)));
        ICL_CONTAINS(qt(result.notices), "longer lengths are left out");
    }

    void preTrainingFindsWhatOnlyALongerContextShows() {
        // In "aabb" one byte says nothing of the next, and two say all.
        const Folder folder;
        const Path text = folder.write("t.txt", QString("aabb").repeated(500).toStdString());
        const Result result =
            fresh("gpt2-context", "probe=pretrain model=no/model gpt2_lengths=1,2 repeats=1 "
                                  "pretrain_steps=40 gpt2_states=200 text=" +
                                      toText(text));
        QVERIFY(number(result, "loss.0") > std::log(2) - 0.02);
        QVERIFY(number(result, "loss.1") < 0.5);
        QCOMPARE(number(result, "best_length"), 2);
    }

    void cornersGiveWholeCaptions() {
        for (const char* corner :
             {"k=0 test_examples=1 draws=1 gpt2_steps=0 pretrain_steps=0 gpt2_states=2 "
              "gpt2_lengths=1 repeats=1 concept_tokens=1 datasets=verb-tense",
              "method=channel separator=newline metric=projected finetune_demonstrations=256 "
              "gpt2_batch=1 gpt2_steps=1 mixes=1Sim gpt2_lengths=3,290 gpt2_states=3 gamma=10 "
              "D=1e7 repeats=1 pretrain_steps=0 k=1"}) {
            for (const auto& [name, words] : jobs) {
                for (const Figure& figure :
                     fresh(name, words + " " + corner, Detail::Full).figures) {
                    const QString caption = qt(figure.caption.plain());
                    QVERIFY2(!caption.isEmpty() &&
                                 !caption.contains(QRegularExpression("–|%\\d|\\bnan")),
                             qPrintable(qt(name) + ": " + caption));
                }
            }
        }
    }

    void noTaskIsTrainedOnTheTargetsTestRows() {
        const Folder folder;
        const std::string rows = "text,label\na,x\nb,y\nc,x\nd,y\n";
        const std::string target = "dataset=" + toText(folder.write("own.csv", rows));
        ICL_CONTAINS(refusal([&] {
                         fresh("gpt2-concepts",
                               target + " datasets=" +
                                   toText(folder.write("saved.csv", "\xEF\xBB\xBF" + rows)));
                     }),
                     "no task besides");
        folder.write("other/train.csv", rows);
        folder.write("other/test.csv", "text,label\ne,x\n");
        ICL_CONTAINS(
            qt(fresh("gpt2-concepts", target + " datasets=" + toText(folder / "other")).notices),
            "also test rows of own, and so are left out: 2");
    }

    void aSweepRecordsARefusalButStopsAtABadFile() {
        const auto summaryOf = [](const char* variation) {
            Datum found;
            Sweep(experiment("gpt2-context"), settings(few),
                  {"gpt2-context", {Variation::parse(variation)}})
                .execute({0}, Workers(),
                         [&](Count, const Result& result) { found = result.summary; });
            return found;
        };
        ICL_CONTAINS(summaryOf("gpt2_lengths=[400]")["refused"].toText(), "at most 300");
        ICL_CONTAINS(refusal([&] { summaryOf("text=absent.txt"); }), "There is no file");
    }

    void aSweepOverModelsRunsEach() {
        // The second model has the first's config and other weights.
        const Folder folder;
        const hub::ModelFolder files(tinyModel);
        lm::Model other(files.config());
        other.initialise(Random(Stream(0, "other"), 0));
        for (const NamedFile& file : files.companions("other"))
            folder.write(file.name, bytesOf(file));
        std::string weights;
        writeTensors(files.tensorsOf(other), [&](std::string_view piece) { weights += piece; });
        const std::string second =
            toText(folder.write("other/model.safetensors", weights).parent_path());

        const Keys alone{toJson(fresh("gpt2-context", "").summary),
                         toJson(fresh("gpt2-context", "model=" + second).summary)};
        QVERIFY(alone[0] != alone[1]);
        ownCaches.forgetRuns();
        const Sweep sweep(experiment("gpt2-context"), settings(few),
                          {"gpt2-context", {Variation::parse("model=gpt2," + second)}});
        Keys found(2);
        sweep.execute({0, 1}, Workers(2), [&](Count run, const Result& result) {
            found[run] = toJson(result.summary);
        });
        QCOMPARE(found, alone);
    }
};

QTEST_GUILESS_MAIN(Gpt2ExperimentsTest)

} // namespace gpt2_experiments_test

#include "gpt2_experiments_test.moc"
