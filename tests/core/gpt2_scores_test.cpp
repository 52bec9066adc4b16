#include "core/experiments/real_models/remarks.h"
#include "core/hub/model_folder.h"
#include "core/lab/store/json.h"
#include "core/lab/store/writers.h"
#include "core/tasks/scoring.h"
#include "tests/support/checks.h"

#include <QRegularExpression>

namespace gpt2_scores_test {

using namespace icl;
using namespace icl::test;

namespace {

struct Row {
    std::string input;
    std::string output;
    Keys options; ///< An open question has none.
};
using Rows = std::vector<Row>;

const Keys kinds{"tree", "fish", "hippopotamus"};
const Rows animals{{"The elm is a", "tree", kinds},
                   {"The pike is a", "fish", kinds},
                   {"The river horse is a", "hippopotamus", kinds},
                   {"The ash is a", "tree", kinds}};
const Rows moreAnimals{{"The yew is a", "tree", kinds},
                       {"The carp is a", "fish", kinds},
                       {"The eel is a", "fish", kinds}};

std::string taskIn(const Folder& folder, const std::string& name, const Rows& train,
                   const Rows& test) {
    for (const auto& [file, rows] : {std::pair{"/train.jsonl", &train}, {"/test.jsonl", &test}}) {
        QString text;
        for (const Row& row : *rows)
            text += qt(toJson(Datum::Record{
                           {"input", row.input}, {"output", row.output}, {"options", row.options}}))
                        .remove('\n') +
                    "\n";
        folder.write(name + file, text.toStdString());
    }
    return toText(folder / name);
}

Result tested(const std::string& task, const std::string& words = {}) {
    return run("gpt2-icl", settings("k=2 draws=1 dataset=" + task + " " + words), Detail::Full);
}

QString predictionsOf(const Result& result) {
    std::string bytes;
    result.files.front().write([&](std::string_view piece) { bytes += piece; });
    return qt(bytes);
}

/// Returns the scores of a row of the last trial, counted from the end.
std::vector<double> scoresOf(const Result& result, int fromEnd) {
    const QStringList lines = predictionsOf(result).trimmed().split('\n');
    std::vector<double> scores;
    for (const QString& score :
         lines[lines.size() - 1 - fromEnd].section('[', 1).section(']', 0, 0).split(','))
        scores.push_back(score.toDouble());
    return scores;
}

Result asked(const std::string& prompt, const std::string& options, const std::string& typed = {},
             const std::string& words = "k=0") {
    Settings chosen = settings(words);
    chosen.set("prompt", prompt);
    chosen.set("options", options);
    chosen.set("typed_demonstrations", typed);
    return run("gpt2-prompt", chosen, Detail::Full);
}

QString captionOf(const Result& result, std::string_view figure) {
    return qt(result.figure(figure)->caption.plain());
}

std::string passage(int times) {
    return QString("The barge went slowly down the canal. ").repeated(times).toStdString();
}

} // namespace

class Gpt2ScoresTest : public QObject {
    Q_OBJECT

    /// Returns each token's log-probability in `answer`, from one plain pass over the whole text.
    std::vector<double> logProbabilities(const std::string& context, const std::string& answer) {
        lm::Batch batch;
        batch.addScored(tokenizer_.encode(context + answer));
        const std::vector<double> all = lm::Decoder(model_, Workers()).score(batch);
        return {all.end() - std::ssize(tokenizer_.encode(answer)), all.end()};
    }
    double meanOf(const std::string& context, const std::string& answer) {
        return Sample::of(logProbabilities(context, answer)).mean();
    }
    double sumOf(const std::string& context, const std::string& answer) {
        return meanOf(context, answer) * static_cast<double>(tokenizer_.encode(answer).size());
    }

    const hub::ModelFolder folder_{tinyModel};
    const lm::Tokenizer tokenizer_ = folder_.tokenizer();
    lm::Model model_{folder_.config()};

private slots:
    void initTestCase() { folder_.read(model_, Workers()); }

    void sharedLabelsAreSummedAndOptionsOfARowAveraged() {
        const Folder folder;
        const double sum = sumOf("The eel is a", " hippopotamus");
        const double mean = meanOf("The eel is a", " hippopotamus");
        QVERIFY(sum < 3 * mean);
        // All go into one store, which must not hand one rule's scores to the other.
        const std::string shared = taskIn(folder, "shared", animals, moreAnimals);
        ICL_NEAR(scoresOf(tested(shared, "k=0"), 0)[2], sum, 1e-3);
        ICL_NEAR(scoresOf(tested(shared, "k=0 scoring=mean"), 0)[2], mean, 1e-4);
        Rows own = moreAnimals;
        own[0].options = {"tree", "a kind of cheese"};
        const std::string differing = taskIn(folder, "own", animals, own);
        const Result averaged = tested(differing, "k=0");
        ICL_NEAR(scoresOf(averaged, 0)[2], mean, 1e-4);
        ICL_NEAR(averaged.figures[0].find("chance")->y[0], (1 / 2.0 + 2 / 3.0) / 3, 1e-12);
        ICL_NEAR(scoresOf(tested(differing, "k=0 scoring=sum"), 0)[2], sum, 1e-3);

        ICL_NEAR(number(asked("The eel is a", "x,hippopotamus"), "option_scores.1"), sum, 1e-3);
        const Result picked = asked("The yew is a", "", "", "k=0 dataset=" + differing);
        QCOMPARE(picked.summary["options.1"].toText(), "a kind of cheese");
        ICL_NEAR(number(picked, "option_scores.1"), meanOf("The yew is a", " a kind of cheese"),
                 1e-4);
    }

    void aLongRowKeepsTheQuestionAtEitherEnd() {
        const Folder folder;
        const Keys options{"yes", "no"};
        const Rows train{{"Is it?", "yes", options}, {"Is it not?", "no", options}};
        const std::string task =
            taskIn(folder, "long", train,
                   {{"Was it day? " + passage(40) + "Was it wet?", "no", options},
                    {"Why not me? " + passage(40) + "Was it wet?", "no", options},
                    {"Was it day? " + passage(40) + "Did it sink?", "yes", options}});
        const Result whole = tested(task);
        QVERIFY(std::abs(scoresOf(whole, 2)[0] - scoresOf(whole, 0)[0]) > 1e-3);
        QVERIFY(std::abs(scoresOf(whole, 2)[0] - scoresOf(whole, 1)[0]) > 1e-4);
        QCOMPARE(number(whole, "rows_cut"), 3);
        ICL_CONTAINS(qt(whole.notices), "lost their middle");
        ICL_CONTAINS(qt(whole.notices), "No demonstration fits");
        QCOMPARE(whole.figures[0].series[0].x, std::vector{0.0});

        const Result metaIcl = tested(task, "longest_example=254");
        ICL_NEAR(scoresOf(metaIcl, 2)[0], scoresOf(metaIcl, 0)[0], 1e-5);
        QCOMPARE(number(metaIcl, "demonstrations_used"), 2);
        ICL_CONTAINS(qt(metaIcl.notices), "lost their end, to stay within 254 tokens: 3");

        // What passes MetaICL's limit and fits the window stays whole.
        std::string fitting = "Was it wet?";
        while (tokenizer_.encode(fitting).size() < 260)
            fitting.insert(0, passage(1));
        const Result kept =
            tested(taskIn(folder, "fits", train, {{fitting, "yes", options}}), "k=0");
        QCOMPARE(number(kept, "rows_cut"), 0);
        ICL_NEAR(scoresOf(kept, 0)[0], sumOf(fitting, " yes"), 1e-3);
    }

    void trainingIsStoredByWhatWasCut() {
        const std::string words = tiny + "datasets=news-topics mixes=1Sim gpt2_learning_rate=0.01 ";
        for (const char* name : {"gpt2-concepts", "gpt2-transfer"}) {
            const auto outcome = [&](const std::string& more) {
                const Result result = run(name, settings(words + more), Detail::Full);
                return std::pair(number(result, "rows_cut"),
                                 qt(toJson(result.summary)) + (name == std::string("gpt2-transfer")
                                                                   ? predictionsOf(result)
                                                                   : ""));
            };
            ownCaches.forgetRuns();
            const auto cut = outcome("longest_example=12");
            ownCaches.forgetRuns();
            QCOMPARE(outcome("").first, 0);
            QVERIFY(cut.first > 6);
            QCOMPARE(outcome("longest_example=12"), cut);
        }
    }

    void whiteSpaceAroundATextChangesNothing() {
        const QRegularExpression separators("[ ,\\n]");
        for (const std::string words : {"k=0", "method=channel", "separator=newline"}) {
            const Result plain =
                asked("The eel is a", "fish,tree", "elm => tree\npike => fish", words);
            const Result spaced = asked("\u3000 The eel is a \n", "\" fish\u00A0\", tree\u2003",
                                        " elm\u2009 =>  tree\u3000\t\r\n\n\tpike\tfish\t", words);
            for (const char* field :
                 {"options", "option_scores", "option_scores_icl", "top", "top_icl"}) {
                // The text as typed joins the batch too, which may move a product's last bit.
                const QStringList ours = qt(toJson(spaced.summary[field])).split(separators);
                const QStringList wanted = qt(toJson(plain.summary[field])).split(separators);
                QCOMPARE(ours.size(), wanted.size());
                for (qsizetype word = 0; word < ours.size(); ++word) {
                    if (const double number = wanted[word].toDouble(); number != 0)
                        ICL_NEAR(ours[word].toDouble(), number, 2e-6 * std::abs(number));
                    else
                        QCOMPARE(ours[word], wanted[word]);
                }
            }
        }
        // These two describe the text itself, as a tokenizer's user expects.
        QCOMPARE(toJson(asked(" a ", "b").summary["tokens"]), toJson(tokenizer_.encode(" a ")));

        const Folder folder;
        Rows train = animals;
        Rows test = moreAnimals;
        for (Rows* rows : {&train, &test}) {
            for (Row& row : *rows)
                row.input = " " + row.input + " ";
        }
        QCOMPARE(predictionsOf(tested(taskIn(folder, "spaced", train, test))),
                 predictionsOf(tested(taskIn(folder, "plain", animals, moreAnimals))));
    }

    void theOrderOfTheOptionsChangesNothing() {
        const Folder folder;
        Rows turned = moreAnimals;
        std::swap(turned[1].options[0], turned[1].options[2]);
        for (const std::string method : {"draws=2 method=direct", "draws=2 method=channel"}) {
            const Result first = tested(taskIn(folder, "first", animals, moreAnimals), method);
            const Result second = tested(taskIn(folder, "second", animals, turned), method);
            for (const char* field : {"accuracy", "macro_f1", "macro_f1_interval"})
                QCOMPARE(toJson(first.summary[field]), toJson(second.summary[field]));
            const std::vector<double> scores = scoresOf(first, 1);
            const std::vector<double> others = scoresOf(second, 1);
            QVERIFY(
                std::is_permutation(scores.begin(), scores.end(), others.begin(), others.end()));
        }
        const std::vector tied{-1.0, -2.0, -1.0};
        QCOMPARE(lm::bestOption(tied, {"b", "a", "c"}), 0);
        QCOMPARE(lm::bestOption(tied, {"c", "a", "b"}), 2);
    }

    void aTypedLabelHasOneSpelling() {
        const std::string typed = "a => été\nb => ÉTÉ\nc => down\nd => e\u0301te\u0301\ne => été";
        const Result mixed = asked("x", "", typed);
        QCOMPARE(toJson(mixed.summary["options"]), toJson(Keys{"été", "down"}));
        QCOMPARE(
            toJson(mixed.summary),
            toJson(asked("x", "", "a => été\nb => été\nc => down\nd => été\ne => été").summary));
        // Answers that the user lists are different because the user says so.
        const Result listed = asked("x", "Up,up", "a => Up\nb => up\nc => up");
        QCOMPARE(listed.figure("demonstrations")->table.value_or(Table()).rows[0][0].text.plain(),
                 "a Up");
    }

    void oneAnswerAndUnshownLabelsAreInTheCaptionAndANotice() {
        // By its sum, a label of very many tokens never wins.
        const std::string endless = "quixotic zigzagging jukebox";
        const Keys options{"a", endless};
        const Folder folder;
        const std::string task =
            taskIn(folder, "task", {{"one", "a", options}, {"two", "a", options}},
                   {{"three", "a", options}, {"four", endless, options}});
        const Result result = tested(task, "draws=2");
        for (const QString& text :
             {captionOf(result, "accuracy"), captionOf(result, "macro-f1"), qt(result.notices)}) {
            ICL_CONTAINS(text, "Every row gets the same answer, “a”.");
            ICL_CONTAINS(text, "No demonstration is labelled “" + qt(endless) + "”.");
        }
        const Result mixes = run(
            "gpt2-transfer",
            settings(tiny + "mixes=1Sim,5Diff datasets=verb-tense dataset=" + task), Detail::Full);
        for (const QString& text : {captionOf(mixes, "accuracy"), qt(mixes.notices)})
            ICL_CONTAINS(text, "Every row gets the same answer under “none”, “1Sim”.");
        QCOMPARE(mixes.figures[0].x.categories.size(), 2U);
        ICL_CONTAINS(captionOf(asked("x", "", "", "dataset=" + task), "answers"),
                     "No demonstration is labelled");
        QVERIFY(!qt(tested(taskIn(folder, "all", animals, moreAnimals), "k=4").notices)
                     .contains("demonstration"));

        const lm::Example a{"", std::make_shared<const Keys>(Keys{"a", "b"}), 0};
        const lm::Example b{"", a.options, 1};
        ICL_CONTAINS(qt(jobs::unshownLabels(*a.options, {{&a, &b}, {&a}, {&b, &a}})),
                     "In 1 of the 3 draws, some label has no demonstration: “b”.");
    }

    void theCurveShowsTheDemonstrationsThatFit() {
        const Result result = run("gpt2-icl", settings("k=64 draws=1"), Detail::Full);
        const QString shown = predictionsOf(result).trimmed().section('[', -1);
        const auto used = static_cast<double>(shown.count(',') + 1);
        QVERIFY(used > 8 && used < 16);
        QCOMPARE(number(result, "demonstrations_used"), used);
        for (const char* figure : {"accuracy", "macro-f1"}) {
            QCOMPARE(result.figure(figure)->find("mean")->x,
                     (std::vector<double>{0, 1, 2, 4, 8, used}));
            ICL_CONTAINS(captionOf(result, figure), "(test rows: 48)");
            ICL_CONTAINS(captionOf(result, figure), QString("used: %1, not 64").arg(used));
        }
        const Folder folder;
        const Result few = tested(taskIn(folder, "few", animals, moreAnimals), "k=16");
        QCOMPARE(few.figures[0].series[0].x, (std::vector<double>{0, 1, 2, 4}));
        QCOMPARE(number(few, "training_rows"), 4);
        QVERIFY(few.figure("reading") != nullptr);
    }

    void openAnswersAreWrittenAndMatched() {
        const Folder folder;
        Rows train;
        Rows test;
        for (const std::string word : {"one", "two", "three", "four"}) {
            train.push_back({"Say it, " + word, "the"});
            test.push_back({"Tell me, " + word, word == "one" ? "a" : "The."});
        }
        const std::string target = taskIn(folder, "target", train, test);
        ICL_CONTAINS(refusal([&] { tested(target, "method=channel"); }), "Set method=direct");
        const Result plain = tested(target);
        QCOMPARE(number(plain, "test_rows"), 4);
        QCOMPARE(number(plain, "accuracy"), 0);
        QCOMPARE(predictionsOf(tested(target)), predictionsOf(plain));

        // A model that has learned to write "the" is right wherever that is the answer.
        train.pop_back();
        const std::string both =
            "dataset=" + target + " datasets=" + taskIn(folder, "other", train, test);
        const Result tuned =
            run("gpt2-transfer", settings(both + " mixes=1Sim task_order=listed k=2 draws=1 "
                                                 "gpt2_steps=40 gpt2_learning_rate=0.03"));
        QCOMPARE(number(tuned, "accuracy.none"), 0);
        QCOMPARE(number(tuned, "accuracy.1Sim"), 0.75);
        const Result tokens =
            run("gpt2-concepts", settings(both + " gpt2_steps=5 method=channel"), Detail::Full);
        ICL_CONTAINS(figureCsv(*tokens.figure("reading")), "open answers,3,4");
        // Training needs only a row's own answer, so options make no difference to it.
        train.push_back({"Say it, four", "the"});
        for (Rows* rows : {&train, &test}) {
            for (Row& row : *rows)
                row.options = {row.output, "no"};
        }
        const Result closed =
            run("gpt2-concepts", settings(both + " gpt2_steps=5 method=channel dataset=" +
                                          taskIn(folder, "closed", train, test)));
        QCOMPARE(number(tokens, "loss_after.0"), number(closed, "loss_after.0"));
        QCOMPARE(toJson(asked("Tell me, one", "", "", "dataset=" + target).summary["options"]),
                 toJson(Keys{"a", "the"}));
    }

    void captionsClaimNoOrderAmongEquals() {
        const Result idle = run("gpt2-concepts", settings(tiny + "gpt2_steps=0"), Detail::Full);
        ICL_CONTAINS(captionOf(idle, "tokens"), "No task is farther");
        ICL_CONTAINS(captionOf(idle, "held-out"), "for 0 of the 8 tasks");
        const auto probed = [](const std::string& words) {
            return captionOf(run("gpt2-context", settings(tiny + words), Detail::Full), "curve");
        };
        ICL_CONTAINS(probed("probe=retrieval gpt2_states=20"), "No length does clearly better");
        ICL_CONTAINS(probed("probe=pretrain repeats=1"), "one repeat does not show the noise");
    }
};

QTEST_GUILESS_MAIN(Gpt2ScoresTest)

} // namespace gpt2_scores_test

#include "gpt2_scores_test.moc"
