#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/lab/store/json.h"
#include "core/lab/sweep.h"
#include "tests/support/checks.h"
#include "tests/support/random_settings.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <set>

namespace properties_test {

using namespace icl;
using namespace icl::test;

namespace {

/// An excuse names a field that a result may lack, and when. A number that is not finite becomes
/// null in a summary, so any other null is a fault.
struct Excuse {
    const char* field; ///< This is a pattern for "experiment/field".
    bool (*applies)(const Settings&, const Datum& summary);
};

std::vector<double> numbersIn(const Datum& list) {
    std::vector<double> numbers;
    for (const Datum::Field& leaf : list.flattened())
        numbers.push_back(leaf.value.number().value_or(NAN));
    return numbers;
}

bool isConstant(const Datum& list) {
    const std::vector<double> numbers = numbersIn(list);
    return std::adjacent_find(numbers.begin(), numbers.end(), std::not_equal_to<>()) ==
           numbers.end();
}

/// Says whether fewer than two of the first 200 sequences may have a mask.
bool masksAreRare(const Settings& given, const Datum& /*summary*/) {
    return std::min(200, given.integer("sequences")) *
               (1 - std::pow(1 - given.real("mask_probability"), given.integer("min_length"))) <
           9;
}

/// Says whether least squares, with this share of the examples, has an infinite mean or variance.
bool lacksExamples(const Settings& given, double share) {
    const std::vector<double> lengths = given.list("lengths");
    return given.text("world") == "linear" &&
           share * given.integer("examples") <=
               *std::max_element(lengths.begin(), lengths.end()) + 3;
}

#define WHEN(condition)                                                                            \
    []([[maybe_unused]] const Settings& given, [[maybe_unused]] const Datum& summary) {            \
        return condition;                                                                          \
    }

const std::vector<Excuse>& excuses() {
    static const std::vector<Excuse> all{
        {"corpus/key_topic_share.*", WHEN(given.text("corpus") == "subset")},
        {"(training|encoder)/(.*_error|attention_spread)", masksAreRare},
        {"prompts/.*_linear.*", WHEN(positionWeights(given).back() == 1)},
        {".*/class_safe_weight", WHEN(given.real("coherence") * given.integer("classes") <= 1)},
        {"shift/topic_accuracy_gaussian",
         WHEN(given.integer("prompt_topics") > 0 || given.real("wrong_examples") > 0)},
        // No size is clearly enough with few trials, or where the evidence is faint or misleads.
        {"theorem/needed_.*",
         WHEN(given.count("trials") < 400 || summary["conditions_hold"].number() == 0)},
        {"learn-weights/rise.*", WHEN(given.integer("contexts") < 2)},
        {"learn-weights/loss.*_error", WHEN(given.count("trials") == 1)},
        {"theorem/min_pretraining_samples", WHEN(summary["c1"].number() >= 0)},
        {"theorem/min_contexts", WHEN(summary["c2"].number() == 0)},
        {"emergence/topic_accuracy_unseen.*",
         WHEN(given.integer("seen_topics") == given.integer("topics"))},
        {"(emergence|induction)/.*_error.*", WHEN(given.count("trials") == 1)},
        {"induction/loss_(seen|memorising).*", WHEN(given.integer("chains") == 0)},
        // In so short a sequence, no symbol need come twice.
        {"induction/induction_score.*",
         WHEN(given.count("chain_length") * std::min<Count>(given.count("trials"), 10) < 100)},
        {"diversity/.*_error.*", WHEN(given.integer("pool_seeds") == 1)},
        {"diversity/turn", WHEN(true)},
        {"concepts/rank_correlation.*", WHEN(isConstant(summary["kl"]))},
        {"transfer/(gap.*|.*\\.(2Diff|1Sim1Diff))", WHEN(given.integer("tasks") < 2)},
        {"transfer/.*\\.(2Diff1Sim|1Diff2Sim)", WHEN(given.integer("tasks") < 3)},
        {"transfer/.*\\.(2Diff2Sim|1Diff3Sim)", WHEN(given.integer("tasks") < 4)},
        {"transfer/gap_interval", WHEN(given.integer("transfer_seeds") == 1)},
        {"(context-length|best-length|entropy|gpt2-context)/.*(_error|_interval|trend).*",
         WHEN(given.integer("repeats") == 1)},
        {"context-length/(best_length|loss|approximation).*", WHEN(lacksExamples(given, 1))},
        {"best-length/.*(best_length|trend).*", WHEN(lacksExamples(given, 1.0 / 16))},
        // A trend cannot be judged where both ends do best at the longest length.
        {"best-length/examples.trend", WHEN(summary["examples.best_length.0"].number() ==
                                            summary["examples.best_length.2"].number())},
        {"best-length/width.trend",
         WHEN(summary["width.best_length.0"].number() == summary["width.best_length.2"].number())},
        {"best-length/locality.trend", WHEN(summary["locality.best_length.0"].number() ==
                                            summary["locality.best_length.2"].number())},
        {"gpt2-context/scaled_(slope|correlation).*",
         WHEN(isConstant(summary["scaled_entropy"]) || isConstant(summary["loss"]))},
        {"gpt2-context/.*_error", WHEN(given.integer("gpt2_states") < 10)},
        {"gpt2-attention/recency.*", WHEN(summary["demonstrations_used"].number() < 2)},
        {"gpt2-attention/.*_error.*", WHEN(summary["test_rows"].number() == 1)},
        {"gpt2-icl/order_deviation", WHEN(given.integer("orders") == 1)},
        {"(entropy|gpt2-context)/(slope|intercept|correlation).*",
         WHEN(isConstant(summary["entropy"]) || isConstant(summary["loss"]))},
        {"embed/kl_divergence|.*/perplexity_used", WHEN(given.text("projection") == "pca")},
        {"embed/explained_variance", WHEN(given.text("projection") != "pca")},
        {"gpt2-.*/.*_deviation.*",
         WHEN(given.integer("draws") == 1 || given.integer("demonstrations") == 0 ||
              given.text("selection") == "first")},
        // Listed tasks, or a single one, are ranked without learning any tokens.
        {"gpt2-transfer/distance_by_chance",
         WHEN(given.text("task_order") == "listed" || summary["ranking"].flattened().size() == 1)},
        // A mix of more tasks than there are is left out.
        {"gpt2-transfer/.*\\.50Sim.*", WHEN(true)},
        {"gpt2-transfer/.*\\.(2|1Sim1|1Diff[23]).*(Sim|Diff)",
         WHEN(numbersIn(summary["ranking"]).size() < 4)},
        // The tiny model reads only the last 300 tokens.
        {"gpt2-prompt/log_probs.*", WHEN(numbersIn(summary["tokens"]).size() > 300)},
        {"gpt2-context/fit_.*", WHEN(numbersIn(summary["lengths"]).size() < 3)}};
    return all;
}

/// Returns the names of the null fields that have no excuse.
QString unexcusedNulls(const std::string& name, const Settings& given, const Datum& summary) {
    QStringList fields;
    for (const Datum::Field& leaf : summary.flattened()) {
        const auto covers = [&](const Excuse& excuse) {
            return QRegularExpression(QRegularExpression::anchoredPattern(excuse.field))
                       .match(qt(name + "/" + leaf.name))
                       .hasMatch() &&
                   excuse.applies(given, summary);
        };
        if (leaf.value.isNull() && std::none_of(excuses().begin(), excuses().end(), covers))
            fields << qt(leaf.name);
    }
    return fields.join(' ');
}

/// Returns the top-level fields that are not declared, and the companions that are but are missing.
QString misdeclaredFields(const Experiment& chosen, const Settings& given, const Datum& summary) {
    Keys names;
    for (const Datum::Field& field : std::get<Datum::Record>(summary.storage()))
        names.push_back(field.name);
    QStringList faults;
    for (const std::string& name : names) {
        const SummaryField* const field = chosen.fieldOf(name);
        // A text has no repeats to give its best length an interval.
        const bool isAlone =
            chosen.name == "gpt2-context" && name == "best_length" && given.text("probe") == "text";
        if (field == nullptr)
            faults << qt(name);
        else if (!field->companion().empty() && !contains(names, field->companion()) && !isAlone)
            faults << qt(field->companion());
    }
    return faults.join(' ');
}

/// Returns the first part of a figure with an infinite number, or with a NaN where none may be.
QString nonFinitePart(const Figure& figure, bool mayHaveGaps) {
    const auto isFaulty = [](const std::vector<double>& values, bool allowsNan) {
        return std::any_of(values.begin(), values.end(), [&](double value) {
            return std::isinf(value) || (std::isnan(value) && !allowsNan);
        });
    };
    // These lift the pen with a NaN, or have no curve of their own.
    const Keys broken{"links", "dividers", "hidden"};
    for (const Series& series : figure.series) {
        const bool allowsNan = mayHaveGaps || contains(broken, series.id);
        if (isFaulty(series.x, allowsNan || series.kind == Series::Kind::Level) ||
            isFaulty(series.y, allowsNan || series.kind == Series::Kind::Upright) ||
            isFaulty(series.low, allowsNan) || isFaulty(series.high, allowsNan))
            return qt(series.id);
    }
    // The value matrix has no weights off its two blocks.
    if (figure.heat && isFaulty(figure.heat->values,
                                mayHaveGaps || contains({"weights", "closed-form"}, figure.id)))
        return "its heat map";
    for (const std::vector<Table::Cell>& row : figure.table.value_or(Table()).rows) {
        for (const Table::Cell& cell : row) {
            if (isFaulty({cell.number.value_or(0)}, mayHaveGaps))
                return "its table";
        }
    }
    return isFaulty({figure.x.low.value_or(0), figure.x.high.value_or(0), figure.y.low.value_or(0),
                     figure.y.high.value_or(0)},
                    false)
               ? "an axis"
               : "";
}

/// Returns what is wrong with a result, or nothing.
QString faultIn(const std::string& name, const Settings& given, const Result& result) {
    // A number that is not finite is written as a lone dash.
    static const QRegularExpression broken(R"(%\d|\b(nan|inf)\b|(^|\s)–)");
    const Datum::Record leaves = result.summary.flattened();
    if (leaves.empty() || !fromJson(toJson(result.summary)) || result.figures.empty())
        return "the result is not whole";
    if (const QString fields = unexcusedNulls(name, given, result.summary); !fields.isEmpty())
        return "null: " + fields;
    const Experiment& chosen = experiment(name);
    if (const QString fields = misdeclaredFields(chosen, given, result.summary); !fields.isEmpty())
        return "not as declared: " + fields;
    bool hasNull = false;
    for (const Datum::Field& leaf : leaves) {
        hasNull = hasNull || leaf.value.isNull();
        const double value = leaf.value.number().value_or(0);
        const SummaryField& field = *chosen.fieldOf(leaf.name);
        // Student's interval of a learned weight may pass either end.
        const bool isShare = qt(leaf.name).contains("accuracy") ||
                             (field.isShare() && !leaf.name.starts_with(field.name + "_interval"));
        if (isShare && (value < 0 || value > 1))
            return qt(leaf.name) + " is no share";
    }
    // Three claims has no field for the lengths that cannot be fitted.
    const bool mayHaveGaps =
        hasNull || (name == "best-length" && lacksExamples(given, 1.0 / 16)) ||
        (name == "encoder" && given.integer("batch_size") * given.real("mask_probability") *
                                      given.integer("min_length") <
                                  20);
    for (const Figure& figure : result.figures) {
        if (const QString text = qt({figure.title, figure.caption}); text.contains(broken))
            return qt(figure.id) + " says " + text;
        if (const QString part = nonFinitePart(figure, mayHaveGaps); !part.isEmpty())
            return qt(figure.id) + " is not finite in " + part;
    }
    return qt(result.notices).contains(broken) ? qt(result.notices) : "";
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("ICL_LAB_MEMORY", "5e8"); }

    void aLostNumberIsNoticed() {
        const Settings given = settings(tiny);
        const Result whole = run("shift", given, Detail::Full);
        QCOMPARE(faultIn("shift", given, whole), "");
        const auto after = [&](const std::function<void(Result&)>& damage) {
            Result result = whole;
            damage(result);
            return faultIn("shift", given, result);
        };
        QCOMPARE(
            after([](Result& one) { one.summary.add("class_safe_weight", Datum(double{NAN})); }),
            "null: class_safe_weight");
        QCOMPARE(after([](Result& one) { one.summary.add("novelty", Datum::List()); }),
                 "not as declared: novelty");
        QCOMPARE(after([](Result& one) { one.figures[0].series[0].y[0] = NAN; }),
                 "topics is not finite in plain");
        ICL_CONTAINS(after([](Result& one) { one.figures[0].caption = Text::number(INFINITY); }),
                     "topics says");
    }

    void anyParametersGiveAResultARefusalOrACancel_data() {
        QTest::addColumn<QString>("name");
        for (const Experiment& each : experiments())
            QTest::newRow(each.name.c_str()) << qt(each.name);
    }
    /// Draws go on until eight have given a result. ICL_TEST_DRAWS and ICL_TEST_SEED make it
    /// longer, or different.
    void anyParametersGiveAResultARefusalOrACancel() {
        QFETCH(const QString, name);
        const Experiment& chosen = experiment(name.toStdString());
        const Folder folder;
        Settings base = settings(tiny);
        if (!chosen.input.empty())
            base.set("vectors",
                     toText(folder.write("points.tsv",
                                         "a\t0\t1\na\t0\t2\nb\t5\t5\nb\t5\t5\nb\t7\t1\n")));
        Cache cache;
        // The first run has no budget, so that each experiment gives a result, on several threads.
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(faultIn(chosen.name, base, chosen.run(base, {Workers(3), cache})), "");
        // It also shows how slow this build is.
        const qint64 patience = std::max<qint64>(100, 3 * timer.elapsed());
        const int wanted = std::max(8, qEnvironmentVariableIntValue("ICL_TEST_DRAWS"));
        QStringList faults;
        int finished = 0;
        for (int draw = 0; finished < wanted && draw < 12 * wanted; ++draw) {
            Random random(Stream(qEnvironmentVariableIntValue("ICL_TEST_SEED"), chosen.name), draw);
            const Settings drawn = drawSettings(chosen, base, random);
            const QDeadlineTimer budget(patience);
            const Workers workers(3, [&] {
                if (budget.hasExpired())
                    throw Cancelled();
            });
            QString fault;
            try {
                fault =
                    faultIn(chosen.name, drawn,
                            chosen.run(drawn, {workers, cache, Detail::Full,
                                               [](const Text&, double) {}, [](const Result&) {}}));
                ++finished;
            } catch (const Cancelled&) {
                continue;
            } catch (const Failure& refused) {
                fault =
                    qt(std::string(refused.what())).contains(QRegularExpression(R"(%\d|^[^.]*$)"))
                        ? refused.what()
                        : "";
            } catch (const std::exception& error) {
                fault = error.what();
            }
            if (!fault.isEmpty())
                faults << fault.left(200) + ", with" + qt(differences(drawn, base));
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QCOMPARE(finished, wanted);
    }

    void everyDeclaredFieldOccurs() {
        const Folder folder;
        const std::string points =
            toText(folder.write("points.tsv", "a\t0\t1\na\t0\t2\nb\t5\t5\nb\t7\t1\n"));
        const std::vector<std::pair<std::string, std::string>> changes{{"world", "linear"},
                                                                       {"probe", "pretrain"},
                                                                       {"probe", "retrieval"},
                                                                       {"versus", "k=1"},
                                                                       {"vectors", points}};
        for (const Experiment& each : experiments()) {
            std::set<std::string> unseen;
            for (const SummaryField& field : each.fields)
                unseen.insert(field.name);
            const auto look = [&](const Settings& given) {
                const Datum summary = run(each.name, given).summary;
                QCOMPARE(misdeclaredFields(each, given, summary), "");
                for (const Datum::Field& field : std::get<Datum::Record>(summary.storage()))
                    unseen.erase(field.name);
            };
            if (each.input.empty())
                look(settings(tiny));
            for (const auto& [key, value] : changes) {
                Settings given = settings(tiny);
                given.set(key, value);
                if (contains(each.parameters, key))
                    look(given);
            }
            QVERIFY2(unseen.empty(),
                     (each.name + ": " + join({unseen.begin(), unseen.end()}, " ")).c_str());
        }
    }

    void aSweepGivesOneResultOnAnyThreads() {
        const Sweep sweep(experiment("shift"), settings(tiny),
                          {"shift", {Variation::parse("n=1,2,3")}, 2});
        const auto summaries = [&](int threads) {
            Keys all(6);
            sweep.execute(
                {0, 1, 2, 3, 4, 5}, Workers(threads),
                [&](Count run, const Result& result) { all[run] = toJson(result.summary); });
            return all;
        };
        const Keys single = summaries(1);
        QCOMPARE(std::set(single.begin(), single.end()).size(), 6U);
        QCOMPARE(summaries(4), single);
    }

    void aJobTooLargeForMemoryIsRefusedBeforeItStarts() {
        qputenv("ICL_LAB_MEMORY", "5e6");
        QVERIFY(number(run("gpt2-icl", settings(tiny)), "test_rows") == 6);
        ICL_CONTAINS(refusal([] { run("gpt2-transfer", settings(tiny + "seed=99")); }),
                     "Choose a smaller model");
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)

} // namespace properties_test

#include "properties_test.moc"
