// A real model's own a_i, its induction heads, and what each head reads in one prompt.
#include "core/experiments/common/evidence.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/real_models/induction_heads.h"
#include "core/experiments/real_models/playground.h"
#include "core/experiments/real_models/task_report.h"
#include "core/experiments/stacked_prompts/position_weights.h"
#include "core/tasks/spelling.h"

namespace icl {
namespace {

/// These follow the order of `lm::attentionByPart`: the examples and the query come after them.
enum AttentionPart { FirstToken, Instruction, FirstExample };

class AttentionProbe {
public:
    AttentionProbe(const Settings& settings, const Context& context)
        : typed_(jobs::parseDemonstrations(settings.text("typed_demonstrations"), {})),
          job_(settings, context), task_(job_.target()), format_(job_.format(task_)), heads_(job_) {
        job_.ablate();
        jobs::checkLabelWords(settings, {&task_, 1});
        drawPrompts();
    }

    Result run() {
        Count longest = 0;
        for (const lm::Prompt& prompt : prompts_) {
            job_.plan(operationsOf(prompt));
            longest = std::max<Count>(longest, std::ssize(prompt.tokens));
        }
        heads_.plan();
        job_.start(job_.inferenceBytes(longest), 0, 0.5);
        Result& result = job_.result;
        heads_.measureScores();
        if (job_.context.detail != Detail::Summary) {
            result.figures = {viewFigure(), heads_.scoresFigure()};
            job_.context.show([&] { return result; });
        }
        heads_.measureSilence();
        const std::vector<std::vector<double>> shares = measureShares();
        std::vector<Sample> parts;
        parts.reserve(shares.size());
        for (const std::vector<double>& part : shares)
            parts.push_back(Sample::of(part));
        result.summary.addMeans("example_attention", {parts.begin() + FirstExample, parts.end()});
        result.summary.addMean("first_token_attention", parts[FirstToken]);
        result.summary.addMean("instruction_attention", parts[Instruction]);
        result.summary.addMean("recency", recency(shares));
        heads_.summarise(result.summary);
        result.summary.add("demonstrations_used", used_);
        result.summary.add("test_rows", std::ssize(prompts_));
        job_.reportCut();
        addReading(result.summary, task_);
        if (job_.context.detail != Detail::Summary)
            result.figures.insert(result.figures.end(),
                                  {weightsFigure(parts, recency(shares)), heads_.lossFigure()});
        return job_.finish();
    }

private:
    double operationsOf(const lm::Prompt& prompt) const {
        const auto size = static_cast<double>(prompt.tokens.size());
        return job_.config().operations(size, size / 2, 0);
    }

    /// Each test row gets its own draw, so that an example's place is all that its mean can show.
    void drawPrompts() {
        const Count asked = job_.settings.count("demonstrations");
        const Count drawn = used_ = std::min<Count>(asked, std::ssize(task_.train));
        std::vector<lm::Examples> all;
        for (const lm::Example* row : job_.testRows(task_)) {
            job_.context.workers.checkpoint();
            lm::Examples& own =
                all.emplace_back(job_.demonstrations(task_, asked, std::ssize(all)));
            own.push_back(row);
            used_ = std::min<Count>(used_, std::ssize(format_.prompt(own).ends) - 2);
        }
        for (lm::Examples& own : all) {
            job_.context.workers.checkpoint();
            own.erase(own.begin(), own.end() - used_ - 1);
            prompts_.push_back(format_.prompt(own));
            job_.countCut(format_, {own.begin(), own.end()});
        }
        first_ = all[0];
        job_.note(jobs::droppedNotice(asked, drawn, used_, used_, job_.config().window));
    }

    /// Returns each part's share in each prompt.
    std::vector<std::vector<double>> measureShares() {
        constexpr Count mostTokens = 192;
        std::vector<std::vector<double>> shares(FirstExample + used_ + 1);
        for (std::span<const lm::Prompt> rest = prompts_; !rest.empty();) {
            std::size_t count = 1;
            double operations = operationsOf(rest[0]);
            for (Count size = std::ssize(rest[0].tokens);
                 count < rest.size() && (size += std::ssize(rest[count].tokens)) <= mostTokens;)
                operations += operationsOf(rest[count++]);
            for (const std::vector<double>& own :
                 lm::attentionByPart(job_.decoder(), rest.first(count), job_.silence().heads)) {
                for (std::size_t part = 0; part < shares.size(); ++part)
                    shares[part].push_back(own.at(part));
            }
            rest = rest.subspan(count);
            job_.advance(Text::tr("Reading the demonstrations"), operations);
        }
        return shares;
    }

    /// Returns how much more the last example gets than the mean of the earlier ones.
    Sample recency(const std::vector<std::vector<double>>& shares) const {
        Sample leads;
        for (std::size_t prompt = 0; prompt < prompts_.size() && used_ > 1; ++prompt) {
            Sample earlier;
            for (Count example = 0; example + 1 < used_; ++example)
                earlier.add(shares[FirstExample + example][prompt]);
            leads.add(shares[FirstExample + used_ - 1][prompt] - earlier.mean());
        }
        return leads;
    }

    Figure weightsFigure(const std::vector<Sample>& parts, const Sample& lead) const {
        const double read = 1 - parts[FirstToken].mean() - parts[Instruction].mean();
        const std::vector<double> toy =
            used_ > 0 ? positionWeights(job_.settings, static_cast<int>(used_)) : std::vector{1.0};
        Series own{"model", job_.modelName(), Series::Kind::Bars};
        Series lab{"lab",
                   Text::tr("The toy's, at the same sum"),
                   Series::Kind::Points,
                   {.hue = Hue::Vermilion, .marker = Marker::Diamond, .weight = 1.2}};
        Series first{
            "first", Text::tr("The very first token"), Series::Kind::Bars, {.hue = Hue::Grey}};
        first.add(0, parts[FirstToken].mean(),
                  parts[FirstToken].interval().value_or(Interval{NAN, NAN}));
        Axis x{.title = Text::tr("Example"), .categories = {Text::tr("start")}};
        for (Count part = 0; part <= used_; ++part) {
            const Sample& share = parts[FirstExample + part];
            own.add(static_cast<double>(part + 1), share.mean(),
                    share.interval().value_or(Interval{NAN, NAN}));
            lab.add(static_cast<double>(part + 1), read * toy[part]);
            x.categories.push_back(part < used_ ? Text::count(part + 1) : Text::tr("query"));
        }
        const int sign = evidence::sign(lead);
        return {
            .id = "weights",
            .title = Text::tr("The model's own $a_i$"),
            .caption = evidence::sentences(
                {Text::tr("Over %1 prompts, the query gets %2, and the very first token %3.")
                     .arg(std::ssize(prompts_))
                     .arg(Text::percent(parts.back().mean()))
                     .arg(Text::percent(parts[FirstToken].mean())),
                 used_ < 2  ? Text()
                 : sign > 0 ? Text::tr("The last example gets more than the earlier ones.")
                 : sign < 0
                     ? Text::tr("The last example gets less than the earlier ones.")
                     : Text::tr(
                           "The last example is not clearly above the mean of the earlier ones."),
                 job_.silence().remark(job_.config())}),
            .x = x,
            .y = {.title = Text::tr("Attention of the last token"), .low = 0},
            .barsStandAlone = true,
            .series = {own, lab, first}};
    }

    /// Returns what the user typed, or else the first of the task's prompts, as far as it fits.
    lm::Prompt viewedPrompt(Text& remark) const {
        const lm::Config& config = job_.config();
        const std::string typed = job_.settings.text("prompt");
        const bool isOwn = !typed_.empty() || (used_ == 0 && !bareText(typed).empty());
        lm::PromptFormat format = job_.format(task_, !isOwn);
        format.keepsEnd = true;
        // Every head has a weight for every pair of tokens.
        constexpr double mostWeights = 4e6;
        format.window = std::min<Count>(
            format.window, std::lround(std::sqrt(
                               mostWeights / static_cast<double>(config.layers * config.heads))));
        std::vector<lm::Example> rows = typed_;
        for (const lm::Example* row : isOwn ? lm::Examples{first_.back()} : first_) {
            const bool isTyped = row == first_.back() && !bareText(typed).empty();
            lm::Example& copy = rows.emplace_back(jobs::masked(*row, job_.hidingOf(task_)));
            if (isTyped)
                copy.input = typed;
            if (job_.hidingOf(task_) != jobs::Hiding::None && !(isTyped && copy.fields.empty()))
                remark = Text::tr(
                    "The model reads dots here. Set “Your task's text” to Shown for the rows.");
        }
        lm::Examples examples;
        for (const lm::Example& row : rows)
            examples.push_back(&row);
        return format.prompt(examples);
    }

    Figure viewFigure() {
        Text remark;
        const lm::Prompt prompt = viewedPrompt(remark);
        lm::Decoder& decoder = job_.decoder();
        const std::vector<lm::Matrix> attention =
            lm::attentionOn(decoder, prompt.tokens, job_.silence().heads);
        AttentionView view = attentionViewOf(job_.config(), attention, job_.silence());
        for (std::size_t head = 0; head < view.heads.size(); ++head) {
            const double score = view.heads[head].shade = heads_.scores()[head].mean();
            view.heads[head].role = (score >= jobs::InductionHeads::strongScore
                                         ? Text::tr("an induction head, with a score of %1")
                                         : Text::tr("its induction score is %1"))
                                        .arg(Text::fixed(score, 2));
        }
        lm::Batch batch;
        batch.wantEnd(batch.addScored(prompt.tokens));
        const lm::Tokens next = decoder.head().likeliest(decoder.states(batch));
        for (Count place = 0; place < std::ssize(prompt.tokens); ++place) {
            const auto part = std::upper_bound(prompt.ends.begin(), prompt.ends.end(), place);
            view.tokens.push_back({.text = jobs::tokenWord(job_.tokenizer(), prompt.tokens[place]),
                                   .colour = part + 1 == prompt.ends.end() ? 1 : 0,
                                   .startsGroup = place == 0 || (part != prompt.ends.begin() &&
                                                                 *(part - 1) == place)});
            view.predictions.push_back(Text::tr("It expects “%1” next.")
                                           .arg(jobs::tokenWord(job_.tokenizer(), next[place])));
        }
        return {.id = "view",
                .title = Text::tr("What the heads of %1 read").arg(job_.modelName()),
                .caption = evidence::sentences(
                    {Text::tr("Each square is a head, and the dark ones are induction heads."),
                     job_.silence().remark(job_.config()), remark}),
                .attention = std::move(view),
                .handover = heads_.button("gpt2-attention")};
    }

    std::vector<lm::Example> typed_;
    jobs::ModelJob job_;
    LoadedTask task_;
    lm::PromptFormat format_;
    jobs::InductionHeads heads_;
    Count used_ = 0;
    lm::Examples first_; ///< These are the examples and the query of the first prompt.
    std::vector<lm::Prompt> prompts_;
};

Equation gpt2AttentionEquation(const Settings& /*settings*/) {
    return {Text::formula(R"(a_i = \sum_{t ∈ i} A_t)"),
            Text::tr("$A_t$ is the last token's attention to token $t$, as a mean over the heads. "
                     "Point at a head or a word, and click a head to silence it."),
            Text::tr("Song et al., Assumption 2, on a real model"),
            Text::tr("The toy assumes that later examples get more attention. Where does a real "
                     "model look?")};
}

Equation gpt2InductionEquation(const Settings& /*settings*/) {
    return {Text::formula("A B … A → B"),
            Text::tr("An induction head finds an earlier copy of this token, and reads what came "
                     "after it. Click a square to silence that head."),
            Text::tr("Olsson et al. 2022"),
            Text::tr("A real model can continue a pattern that it has never seen before. Which of "
                     "its heads do that?")};
}

SummaryFields gpt2AttentionFields() {
    const SummaryFields own{
        {"example_attention", Text::formula("$a_i$"),
         Text::tr(
             "This lists the last token's attention, summed over each demonstration and then "
             "the query, as a mean over the heads and the prompts. The first token is left out."),
         SummaryField::WithError},
        {"first_token_attention", Text::tr("Attention to the first token"),
         Text::tr("The prompt's first token gets this share."), SummaryField::WithError},
        {"instruction_attention", Text::tr("Attention to the instruction"),
         Text::tr("The rest of the instruction gets this share. With the two above, it sums to 1."),
         SummaryField::WithError},
        {"recency", Text::tr("The last example's lead"),
         Text::tr("The last demonstration gets this much more than the mean of the earlier ones. "
                  "It is null with fewer than two."),
         SummaryField::WithError}};
    const SummaryFields sizes{
        {"demonstrations_used", Text::tr("Demonstrations used"),
         Text::tr("This many demonstrations fit before the query.")},
        {"test_rows", Text::tr("Test rows"),
         Text::tr("This many prompts were read, each with its own test row and demonstrations.")}};
    return own + jobs::InductionHeads::fields() + sizes + readingFields();
}

Keys idleInGpt2Attention(const Settings& settings) {
    return jobs::idleWordingKeys(settings) + Keys{"scoring"};
}

} // namespace

Experiment gpt2AttentionExperiment() {
    return jobs::onRealPage(
        "gpt2-shift",
        {.name = "gpt2-attention",
         .title = Text::tr("Real attention"),
         .about = Text::tr("Measures the attention that a real model gives each example, and finds "
                           "its induction heads."),
         .parameters = jobs::taskKeys() + jobs::selectionKeys() +
                       Keys{"test_examples", "ablate", "prompt", "typed_demonstrations",
                            "show_examples", "weighting", "weight_ratio", "weights"},
         .figures = {"view", "weights", "induction", "repeat"},
         .fields = gpt2AttentionFields(),
         .mainField = "repeat_loss",
         .compute = [](const Settings& settings,
                       const Context& context) { return AttentionProbe(settings, context).run(); },
         .idle = idleInGpt2Attention,
         .prepared = {{}, {"ablate=5.5,6.9,5.1,7.10,7.2"}},
         .views = {{Text::tr("Attention"), gpt2AttentionEquation, {{"view", "view", "weights"}}},
                   {Text::tr("Induction heads"),
                    gpt2InductionEquation,
                    {{"induction", "repeat"}},
                    "gpt2-induction"}},
         .mainKeys = {"model", "dataset", "demonstrations", "ablate"}});
}

} // namespace icl
