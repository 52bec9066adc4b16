// Fig. 3 of Song et al. on a real model: the examples pick the task, and the query its answer.
#include "core/experiments/common/evidence.h"
#include "core/experiments/real_models/model_job.h"
#include "core/experiments/real_models/playground.h"
#include "core/experiments/real_models/task_pair.h"
#include "core/tasks/grading.h"
#include "core/tasks/spelling.h"

namespace icl {
namespace {

/// For each side of the pair, whether the model writes that side's answer.
using SideHits = std::vector<lm::Hits>;

/// These decide what the model writes for the test rows.
Keys pairTestKeys() {
    return jobs::selectionKeys() + Keys{"seed",   "model",       "pair",  "pair_rows", "template",
                                        "joiner", "instruction", "draws", "ablate"};
}

class PairShift {
public:
    PairShift(const Settings& settings, const Context& context)
        : pair_(jobs::TaskPair::of(settings)), job_(settings, context),
          format_(
              job_.plainFormat(jobs::wordingOf(settings, jobs::templateOf(settings, "", false)))),
          questions_(format_, testRows(), lm::Scoring::Sum, context.workers),
          side_(settings.text("pair_side") == "second" ? pair_.sides.size() - 1 : 0) {
        job_.ablate();
        const Count asked = settings.count("demonstrations");
        sets_.push_back({questions_.after({})});
        used_ = std::min<Count>(asked, std::ssize(pair_.sides[0].task.train));
        const Count drawn = used_;
        for (const jobs::TaskPair::Side& side : pair_.sides) {
            sets_.emplace_back();
            for (Count draw = 0; draw < job_.drawsOf(asked); ++draw) {
                sets_.back().push_back(
                    questions_.after(job_.demonstrations(side.task, asked, draw)));
                used_ = std::min(used_, sets_.back().back().shown.used);
            }
        }
        job_.note(jobs::droppedNotice(asked, drawn, used_, used_, job_.config().window));
        if (used_ == 0)
            sets_.resize(1);
    }

    Result run() {
        Count longest = 0;
        for (const std::vector<lm::EvalSet>& draws : sets_) {
            for (const lm::EvalSet& evalSet : draws) {
                job_.plan(evalSet.operations(job_.config()));
                longest = std::max(longest, std::ssize(evalSet.shown.tokens) +
                                                lm::longestOf(evalSet.queries));
            }
        }
        job_.start(job_.inferenceBytes(longest));
        Result& result = job_.result;
        std::vector<Figure> ofQuery = readQuery();
        job_.context.show([&] { return Result{.figures = ofQuery}; });

        // Typing another query leaves these as they are.
        hits_ = *job_.context.cache.get<std::vector<SideHits>>(
            "pair hits " + job_.identity() + job_.settings.fingerprint(pairTestKeys()), 1e5,
            job_.context.workers, [&](const auto&) { return testAll(); });
        summarise();
        result.offers["pair_rows"] = jobs::TaskPair::bundledLines(job_.settings);
        for (const lm::Example* row : testRows())
            result.offers["pair_query"].push_back(row->input);
        if (job_.context.detail != Detail::Summary) {
            result.figures = {shiftFigure()};
            result.figures.insert(result.figures.end(), ofQuery.begin(), ofQuery.end());
        }
        return job_.finish();
    }

private:
    lm::Examples testRows() const {
        lm::Examples rows;
        for (const lm::Example& row : pair_.sides[0].task.test)
            rows.push_back(&row);
        return rows;
    }

    std::vector<Figure> readQuery() {
        lm::Example query = pair_.sides[side_].task.test[0];
        if (const std::string typed = job_.settings.text("pair_query"); !bareText(typed).empty())
            query.input = typed;
        query.isOpen = true;
        lm::Examples whole =
            job_.demonstrations(pair_.sides[side_].task, job_.settings.count("demonstrations"), 0);
        whole.push_back(&query);
        const lm::Prompt prompt = format_.prompt(whole);
        // Both texts go through the model together, since reading its weights takes the time.
        lm::Batch batch;
        batch.wantEnd(batch.add(format_.prompt({&query}).tokens));
        batch.wantEnd(batch.add(prompt.tokens));
        lm::Decoder& decoder = job_.decoder();
        const lm::MatrixView states = decoder.states(batch);
        std::vector<jobs::Reading> readings;
        for (const char* name : {"top", "top_icl"}) {
            const lm::Vector next = decoder.head().distribution(states, std::ssize(readings));
            readings.push_back({{next.begin(), next.end()}, {}, std::ssize(prompt.ends) - 2});
            top_.push_back({name, readings.back().top(job_.tokenizer())});
        }
        job_.result.files = {
            NamedFile::holding("prompt.txt", jobs::textOfTokens(job_.tokenizer(), prompt.tokens))};
        Figure next = jobs::nextFigure(readings[0], readings[1], job_.tokenizer());
        next.title = Text::tr("One query: %1").arg(excerpt(bareText(query.input), 16));
        Figure shown = jobs::promptFigure("prompt", format_, whole, jobs::Hiding::None);
        if (pair_.sides.size() > 1 && used_ > 0)
            shown.handover = Figure::Handover{Text::tr("Swap"),
                                              {side_ == 0 ? "pair_side=second" : "pair_side=first"},
                                              "gpt2-shift"};
        return {next, shown};
    }

    std::vector<SideHits> testAll() {
        std::vector<lm::EvalSet> flat;
        for (const std::vector<lm::EvalSet>& draws : sets_)
            flat.insert(flat.end(), draws.begin(), draws.end());
        const auto written = lm::writtenOptions(job_.decoder(), flat, [&](double operations) {
            job_.advance(Text::tr("Predicting"), operations);
        });
        std::vector<SideHits> all;
        auto rows = written.begin();
        for (const std::vector<lm::EvalSet>& draws : sets_) {
            SideHits& own = all.emplace_back(pair_.sides.size(), lm::Hits(draws.size()));
            for (std::size_t draw = 0; draw < draws.size(); ++draw) {
                for (const std::vector<bool>& row : *rows++) {
                    for (std::size_t side = 0; side < row.size(); ++side)
                        own[side][draw].push_back(row[side] ? 1 : 0);
                }
            }
        }
        return all;
    }

    /// With no example to show, both tasks have the answers of the query alone.
    const lm::Hits& hitsAfter(std::size_t shown, std::size_t answer) const {
        return hits_[used_ == 0 ? 0 : 1 + shown][answer];
    }

    void summarise() {
        Datum& summary = job_.result.summary;
        const auto add = [&](const std::string& name,
                             const std::function<lm::Estimate(std::size_t side)>& estimate) {
            Datum::List values;
            Datum::List intervals;
            for (std::size_t side = 0; side < pair_.sides.size(); ++side) {
                values.emplace_back(estimate(side).value);
                intervals.emplace_back(estimate(side).interval);
            }
            summary.add(name, values);
            summary.add(name + "_interval", intervals);
        };
        const std::size_t last = pair_.sides.size() - 1;
        add("accuracy_alone", [&](std::size_t side) { return lm::meanOfHits(hits_[0][side]); });
        add("accuracy", [&](std::size_t side) { return lm::meanOfHits(hitsAfter(side, side)); });
        add("accuracy_swapped",
            [&](std::size_t side) { return lm::meanOfHits(hitsAfter(last - side, side)); });
        add("gain", [&](std::size_t side) { return gainOf(side); });
        for (const Datum::Field& field : top_)
            summary.add(field.name, field.value);
        summary.add("demonstrations_used", used_);
        summary.add("test_rows", std::ssize(pair_.sides[0].task.test));
    }

    lm::Estimate gainOf(std::size_t side) const {
        return lm::pairedGain(hitsAfter(side, side), hits_[0][side]);
    }

    Text sideCaption(std::size_t side) const {
        const lm::Estimate gain = gainOf(side);
        const Text claim =
            used_ == 0              ? Text::tr("%1: %2.")
            : gain.interval.low > 0 ? Text::tr("%1: %2 alone, and %3 after %4.")
            : gain.interval.high < 0
                ? Text::tr("%1: %2 alone, and only %3 after %4. Try another template.")
                : Text::tr("%1: %2 alone, and %3 after %4, which is within the noise.");
        return claim.arg(pair_.sides[side].answer)
            .arg(Text::percent(lm::meanOfHits(hits_[0][side]).value))
            .arg(Text::percent(lm::meanOfHits(hitsAfter(side, side)).value))
            .arg(pair_.sides[side].examples);
    }

    Figure shiftFigure() const {
        Figure figure{
            .id = "shift",
            .title = Text::tr("What %1 answers").arg(job_.modelName()),
            .x = {.title = Text::tr("Examples in the prompt, $k$ = %1").arg(used_),
                  .categories = {Text::tr("none")}},
            .y = {.title =
                      Text::tr("Share of %1 queries").arg(std::ssize(pair_.sides[0].task.test)),
                  .low = 0,
                  .high = 1}};
        std::vector<Text> caption;
        for (std::size_t side = 0; side < pair_.sides.size(); ++side) {
            Series& bars =
                figure.series.emplace_back(Series{side == 0 ? "first" : "second",
                                                  pair_.sides[side].answer,
                                                  Series::Kind::Bars,
                                                  {.hue = side == 0 ? Hue::Blue : Hue::Orange}});
            for (const SideHits& after : hits_) {
                const lm::Estimate share = lm::meanOfHits(after[side]);
                bars.add(static_cast<double>(bars.x.size()), share.value, share.interval);
            }
            if (used_ > 0)
                figure.x.categories.push_back(pair_.sides[side].examples);
            caption.push_back(sideCaption(side));
        }
        if (used_ > 0 && gainOf(0).interval.low <= 0 &&
            gainOf(pair_.sides.size() - 1).interval.low <= 0)
            caption.push_back(Text::tr("Try more rows and examples, or a larger model."));
        else if (used_ > 0 && sets_[1].size() == 1)
            caption.push_back(Text::tr("Other examples would give other shares."));
        caption.push_back(job_.silence().remark(job_.config()));
        figure.caption = evidence::sentences(caption);
        return figure;
    }

    jobs::TaskPair pair_;
    jobs::ModelJob job_;
    lm::PromptFormat format_;
    lm::Questions questions_;
    std::size_t side_;
    Count used_ = 0;
    /// These are the draws with no example, and then with each side's. So are the hits.
    std::vector<std::vector<lm::EvalSet>> sets_;
    std::vector<SideHits> hits_;
    Datum::Record top_;
};

/// A class with no model can still choose a pair, swap it, and try a few sizes.
std::vector<Keys> preparedShifts() {
    std::vector<Keys> all{{}, {"k=0"}};
    for (const std::string pair : {"countries", "verbs", "people", "cities"}) {
        for (const std::string side : {"first", "second"}) {
            for (const std::string count : {"1", "2", "4"}) {
                if (pair != "countries" || side != "first" || count != "1")
                    all.push_back({"pair=" + pair, "pair_side=" + side, "k=" + count});
            }
        }
    }
    return all;
}

Equation gpt2ShiftEquation(const Settings& /*settings*/) {
    return {
        Text::formula(R"(\text{argmax}_y P(y | x_1, y_1 … x_k, y_k, x))"),
        Text::tr("The model writes its likeliest word, and no weight changes. As in the toy, the "
                 "examples pick the topic and the query picks the class."),
        Text::tr("Song et al., Fig. 3, on a real model"),
        Text::tr("A real model knows many things about a word. Can one example tell it which "
                 "of them you want?")};
}

SummaryFields gpt2ShiftFields() {
    return {
        {"accuracy_alone", Text::tr("Query alone"),
         Text::tr("For each task of the pair, this lists the share of the test rows for which "
                  "the model's likeliest tokens spell that task's answer, with no example."),
         SummaryField::SampledShare},
        {"accuracy", Text::tr("Accuracy"),
         Text::tr("This lists the same after k examples of that task, as the mean over the draws."),
         SummaryField::SampledShare},
        {"accuracy_swapped", Text::tr("After the other task"),
         Text::tr("This lists the same after k examples of the other task, if there is one."),
         SummaryField::SampledShare},
        {"gain", Text::tr("Gain"),
         Text::tr("This lists accuracy less accuracy_alone, paired by row."),
         SummaryField::WithInterval},
        {"top", Text::tr("Next token, query alone"),
         Text::tr("This lists the ten likeliest tokens after the query alone, each with its id, "
                  "text and probability.")},
        {"top_icl", Text::tr("Next token, with context"),
         Text::tr("This is the same as top, after the demonstrations.")},
        {"demonstrations_used", Text::tr("Demonstrations used"),
         Text::tr("This many demonstrations fit before the query.")},
        {"test_rows", Text::tr("Test rows"), Text::tr("This many test rows were graded.")}};
}

} // namespace

Experiment gpt2ShiftExperiment() {
    return jobs::onRealPage(
        "gpt2-shift",
        {.name = "gpt2-shift",
         .title = Text::tr("Playground"),
         .about = Text::tr("Shows how one example tells a real model which of two tasks is meant."),
         .parameters = pairTestKeys() + Keys{"pair_query", "pair_side"},
         .figures = {"shift", "next", "prompt"},
         .fields = gpt2ShiftFields(),
         .mainField = "accuracy.0",
         .compute = [](const Settings& settings,
                       const Context& context) { return PairShift(settings, context).run(); },
         .idle =
             [](const Settings& settings) {
                 return (jobs::drawsAreAlike(settings) ? Keys{"draws"} : Keys()) +
                        (bareText(settings.text("pair_rows")).empty() ? Keys() : Keys{"pair"});
             },
         .prepared = preparedShifts(),
         .views =
             {{Text::tr("Playground"), gpt2ShiftEquation, {{"shift", "next", "prompt"}}, "", true}},
         .mainKeys = {"model", "demonstrations", "pair_side", "selection", "wrong_examples"},
         .outputs = [](const Settings&) { return Keys{"prompt.txt"}; }});
}

} // namespace icl
