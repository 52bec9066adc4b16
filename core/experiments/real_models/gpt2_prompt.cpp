#include "core/base/strings.h"
#include "core/experiments/real_models/model_job.h"
#include "core/experiments/real_models/playground.h"
#include "core/experiments/real_models/task_report.h"
#include "core/tasks/spelling.h"

#include <utility>

namespace icl {
namespace {

lm::Options listedOptions(const Settings& settings) {
    lm::Options options;
    for (const std::string& item : parseItems(settings.text("options"))) {
        if (const std::string_view option = bareText(item);
            !option.empty() && !contains(options, option))
            options.emplace_back(option);
    }
    if (options.size() > TaskRows::mostOptions)
        throw InputError(
            Text::tr("A row may have %1 options. Use fewer.").arg(Count{TaskRows::mostOptions}));
    return options;
}

/// A query that was picked from the task may have spaces for its line breaks.
const lm::Example* rowOf(const lm::Task& task, std::string_view prompt) {
    prompt = bareText(prompt);
    const std::string key = textKey(prompt);
    for (const std::vector<lm::Example>* rows : {&task.test, &task.train}) {
        for (const lm::Example& row : *rows) {
            if (row.input.size() == prompt.size() && textKey(row.input) == key)
                return &row;
        }
    }
    return nullptr;
}

struct Answers {
    lm::Options options;
    bool differByRow = false; ///< If so, they are not labels that any row might have.
};

/// Returns the answers that are listed; or else the task's, those of the query's own row, or the
/// labels that the demonstrations have.
Answers chooseAnswers(const Settings& settings, const lm::Task& task, const lm::Options& shared,
                      const lm::Examples& demonstrations, bool areTyped) {
    const lm::Example* const row = shared.empty() ? rowOf(task, settings.text("prompt")) : nullptr;
    const bool isChoice = row != nullptr && !row->isOpen;
    const bool differByRow = isChoice || (!areTyped && shared.empty() && !task.test[0].isOpen);
    if (lm::Options listed = listedOptions(settings); !listed.empty())
        return {std::move(listed), differByRow};
    if (isChoice)
        return {*row->options, true};
    lm::Options labels = row != nullptr ? lm::Options{row->label()} : lm::Options();
    for (const lm::Example* example : demonstrations)
        labels = labels + lm::Options{example->label()};
    // Rows that were picked from the task keep all its options.
    if (!shared.empty() && shared + labels == shared)
        return {*task.test[0].options};
    constexpr std::size_t fewest = 4;
    for (auto more = task.train.begin();
         !areTyped && labels.size() < fewest && more != task.train.end(); ++more)
        labels = labels + lm::Options{more->label()};
    return {labels.empty() ? *task.test[0].options : labels, differByRow};
}

/// Lets the window offer the task's rows to pick from.
void offerRows(const LoadedTask& task, bool isHidden, Result& result) {
    constexpr std::size_t most = 60;
    Keys& lines = result.offers["typed_demonstrations"];
    Keys& queries = result.offers["prompt"];
    for (std::size_t row = 0; !isHidden && row < std::min(most, task.train.size()); ++row)
        lines.push_back(jobs::demonstrationLine(task.train[row]));
    for (std::size_t row = 0; !isHidden && row < std::min(most, task.test.size()); ++row)
        queries.push_back(task.test[row].input);
}

/// The tokens start with what the model expects before any text.
lm::Tokens tokensOf(const lm::Tokenizer& tokenizer, std::string_view text) {
    lm::Tokens tokens = tokenizer.encode(text);
    tokens.insert(tokens.begin(), tokenizer.opening().begin(), tokenizer.opening().end());
    return tokens;
}

/// Returns as much of their end as the window holds, or the start token if there are none.
lm::Tokens lastTokens(const jobs::ModelJob& job, const lm::Tokens& tokens) {
    if (tokens.empty())
        return {job.format().start};
    return {tokens.end() - std::min<Count>(std::ssize(tokens), job.config().window), tokens.end()};
}

std::vector<float> nextAfter(lm::Decoder& decoder, const lm::Tokens& tokens,
                             const lm::KvCache& prefix = {}) {
    lm::Batch batch;
    batch.wantEnd(batch.add(tokens));
    const lm::Vector next = decoder.head().distribution(decoder.states(batch, prefix), 0);
    return {next.begin(), next.end()};
}

/// Reports the prompt's own tokens, exactly as it was typed, and how likely each was. Returns
/// the probabilities of the token after it, less any white space at its end.
std::vector<float> readTyped(jobs::ModelJob& job, const std::string& prompt) {
    const lm::Tokens tokens = tokensOf(job.tokenizer(), prompt);
    const lm::Tokens bare = tokensOf(job.tokenizer(), bareText(prompt));
    const Count window = job.config().window;
    const Count dropped = std::max<Count>(0, std::ssize(tokens) - window);
    if (dropped > 0)
        job.note({Text::tr("The query has %1 tokens, and the model's window holds %2, so it read "
                           "only the end.")
                      .arg(std::ssize(tokens))
                      .arg(window)});
    lm::Decoder& decoder = job.decoder();
    lm::Batch batch;
    const lm::Index end = batch.wantEnd(batch.addScored(lastTokens(job, tokens)));
    const lm::MatrixView states = decoder.states(batch);
    std::vector<double> scores = decoder.head().score(states, batch.targets());
    scores.insert(scores.begin(), dropped, NAN);
    job.result.summary = Datum::Record{{"tokens", tokens}, {"log_probs", scores}};
    if (bare != tokens)
        return nextAfter(decoder, lastTokens(job, bare));
    const lm::Vector next = decoder.head().distribution(states, end);
    return {next.begin(), next.end()};
}

std::vector<double> scoreQuery(lm::Decoder& decoder, const lm::Query& query, lm::Scoring scoring,
                               const lm::KvCache& prefix) {
    lm::Scores scores;
    lm::scoreQueries(decoder, prefix, {&query, 1}, scoring, scores);
    return scores[0];
}

/// Returns how many of the demonstrations fit.
Count readHelped(jobs::ModelJob& job, lm::PromptFormat format, lm::Scoring scoring,
                 const lm::Examples& demonstrations, jobs::Playground& playground) {
    const std::string prompt = job.settings.text("prompt");
    const lm::Query query = format.query(prompt, playground.options, false);
    lm::Demonstrations shown = format.demonstrations(demonstrations, lm::longestOf({&query, 1}));
    const Count used = shown.used;
    playground.helped = playground.alone;
    if (used == 0)
        return 0;
    lm::Decoder& decoder = job.decoder();
    lm::KvCache prefix = decoder.prefill(shown.tokens);
    playground.helped.optionScores = scoreQuery(decoder, query, scoring, prefix);

    // The next token is a label only where labels follow their inputs.
    const bool wasChannel = std::exchange(format.isChannel, false);
    const lm::Query direct = format.query(prompt, playground.options, false);
    if (wasChannel) {
        shown = format.demonstrations(demonstrations, lm::longestOf({&direct, 1}));
        prefix = {};
        prefix = decoder.prefill(shown.tokens);
    }
    playground.helped.shownForNext = shown.used;
    if (shown.used > 0)
        playground.helped.next = nextAfter(decoder, direct[0].context, prefix);
    return used;
}

void addAnswers(Datum& summary, const std::string& suffix, const jobs::Reading& reading,
                const lm::Tokenizer& tokenizer) {
    Datum::List top;
    for (const lm::Token token : reading.likeliest(10))
        top.emplace_back(Datum::Record{{"id", token},
                                       {"text", tokenizer.spelled(token)},
                                       {"probability", reading.next[token]}});
    summary.add("top" + suffix, top);
    summary.add("option_scores" + suffix, reading.optionScores);
    summary.add("option_shares" + suffix, reading.optionShares());
}

Result runGpt2Prompt(const Settings& settings, const Context& context) {
    const std::vector<lm::Example> typed =
        jobs::parseDemonstrations(settings.text("typed_demonstrations"), listedOptions(settings));
    jobs::ModelJob job(settings, context);
    const LoadedTask task = job.target();
    const bool isHidden = !task.isBundled && settings.text("show_examples") == "no";
    offerRows(task, isHidden, job.result);
    const Count asked = typed.empty() ? settings.count("demonstrations") : std::ssize(typed);
    lm::Examples demonstrations =
        typed.empty() ? job.demonstrations(task, asked, 0) : lm::Examples();
    for (const lm::Example& example : typed)
        demonstrations.push_back(&example);
    const lm::Options shared = lm::sharedLabels(task);
    const Answers answers = chooseAnswers(settings, task, shared, demonstrations, !typed.empty());
    const lm::Scoring scoring = job.scoring(!answers.differByRow);
    jobs::Playground playground{.options = answers.options, .hidesText = isHidden && typed.empty()};

    lm::PromptFormat format = job.format();
    format.keepsEnd = true;
    const std::string prompt = settings.text("prompt");
    const lm::Query query = format.query(prompt, playground.options, true);
    const lm::EvalSet whole{format.demonstrations(demonstrations, lm::longestOf({&query, 1})),
                            {&query, 1}};
    const double once = lm::EvalSet{{}, whole.queries}.operations(job.config());
    job.plan((format.isChannel ? 2 : 1) * whole.operations(job.config()) + 4 * once);
    job.start(job.inferenceBytes());

    playground.alone.next = readTyped(job, prompt);
    playground.alone.optionScores = scoreQuery(job.decoder(), query, scoring, {});
    job.advance(Text::tr("Reading the demonstrations"), 3 * once);
    const Count used = readHelped(job, format, scoring, demonstrations, playground);
    playground.shown.assign(demonstrations.end() - used, demonstrations.end());
    job.note(
        jobs::droppedNotice(asked, std::ssize(demonstrations), used, used, job.config().window));
    if (shared + playground.options == shared)
        playground.remarks = jobs::unshownLabels(playground.options, {playground.shown});
    job.note(playground.remarks);

    if (playground.options.size() == 1)
        job.note({Text::tr("There is only one answer, so it has the whole share. List more under "
                           "“Answers to score”, with commas between them.")});

    Datum& summary = job.result.summary;
    summary.add("options", playground.options);
    addAnswers(summary, "", playground.alone, job.tokenizer());
    addAnswers(summary, "_icl", playground.helped, job.tokenizer());
    summary.add("demonstrations_used", used);
    job.countCut(job.format(), {playground.shown.begin(), playground.shown.end()});
    job.reportCut();
    addReading(summary, task);
    if (context.detail != Detail::Summary)
        job.result.figures = {playground.answersFigure(), playground.nextFigure(job.tokenizer())};
    if (context.detail == Detail::Full && used > 0)
        job.result.figures.push_back(playground.demonstrationsFigure());
    return job.finish();
}

Keys idleInPlayground(const Settings& settings) {
    return bareText(settings.text("typed_demonstrations")).empty() ? Keys()
                                                                   : Keys{"demonstrations"};
}

Equation gpt2PromptEquation(const Settings& settings) {
    return {
        jobs::scoreFormula(settings),
        jobs::scoreReading(settings, Text::tr("The bars share the scores out among the answers.")),
        Text::tr("Song et al., Fig. 3, on a real model"),
        Text::tr("A real model continues one query, alone and after solved examples. Do they show "
                 "it what kind of answer is wanted, and which?")};
}

SummaryFields gpt2PromptFields() {
    const SummaryFields own{
        {"tokens", Text::tr("Token"),
         Text::tr("This lists the ids of the query's tokens, after any that the model expects "
                  "before a text.")},
        {"log_probs", Text::tr("Log-probability"),
         Text::tr("This lists the natural log-probability of each token after the first. It is "
                  "null where the model's window left out a token, or all that came before it.")},
        {"options", Text::tr("Answers to score"),
         Text::tr(
             "This lists the answers that were scored. The scores and shares follow its order.")},
        {"top", Text::tr("Next token, query alone"),
         Text::tr("This lists the ten likeliest tokens after the query alone, each with its id, "
                  "text and probability.")},
        {"option_scores", Text::tr("Score, query alone"),
         Text::tr("This lists each answer's log-probability after the query alone, or with "
                  "method=channel the query's after the answer. It is in nats, summed or averaged "
                  "over the tokens as scoring says.")},
        {"option_shares", Text::tr("Share, query alone"),
         Text::tr("This lists the softmax of those scores, which sums to 1."), SummaryField::Share},
        {"top_icl", Text::tr("Next token, with context"),
         Text::tr("This is the same as top, after the demonstrations.")},
        {"option_scores_icl", Text::tr("Score, with context"),
         Text::tr("This is the same as option_scores, after the demonstrations.")},
        {"option_shares_icl", Text::tr("Share, with context"),
         Text::tr("This lists the softmax of those scores, which sums to 1."), SummaryField::Share},
        {"demonstrations_used", Text::tr("Demonstrations used"),
         Text::tr("This many demonstrations fit before the query.")}};
    return own + readingFields();
}

} // namespace

Experiment gpt2PromptExperiment() {
    return jobs::onTasksPage(
        {.name = "gpt2-prompt",
         .title = Text::tr("GPT-2 tasks"),
         .about = Text::tr(
             "Shows what a real GPT-2 answers to a query, with and without demonstrations."),
         .parameters = jobs::taskKeys() + Keys{"demonstrations", "typed_demonstrations", "prompt",
                                               "options", "show_examples"},
         .figures = {"answers", "next", "demonstrations"},
         .fields = gpt2PromptFields(),
         .mainField = "option_shares_icl.0",
         .compute = runGpt2Prompt,
         .idle = idleInPlayground,
         .views = {{Text::tr("Playground"),
                    gpt2PromptEquation,
                    {{"next", "answers", "demonstrations"}}}},
         .ownGroup = "testing"});
}

} // namespace icl
