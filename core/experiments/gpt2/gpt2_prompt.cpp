#include "core/experiments/gpt2/playground.h"
#include "core/experiments/gpt2/workbench.h"
#include "core/lab/spelling.h"

#include <utility>

namespace icl {
namespace {

gpt2::Options chooseOptions(const Settings& settings, const gpt2::Task& task,
                            const std::vector<gpt2::Example>& typed) {
    gpt2::Options options;
    for (const std::string& option : parseItems(settings.text("options"))) {
        if (!trimmed(option).empty() && !contains(options, trimmed(option)))
            options.emplace_back(trimmed(option));
    }
    if (options.size() > TaskRows::mostOptions)
        throw InputError(
            Text::tr("A row may have %1 options. Use fewer.").arg(Count{TaskRows::mostOptions}));
    if (!options.empty())
        return options;
    for (const gpt2::Example& example : typed)
        options = options + *example.options;
    // Rows that were picked from the task keep all its options.
    const gpt2::Options& own = *task.test[0].options;
    return own + options == own ? own : options;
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

/// The prompt as the model reads it with nothing before it, and how likely each token was.
void readAlone(jobs::Workbench& bench, const gpt2::Tokens& tokens, jobs::Reading& reading) {
    const Count window = bench.shape().window;
    const Count dropped = std::max<Count>(0, std::ssize(tokens) - window);
    if (dropped > 0)
        bench.note({Text::tr("The query has %1 tokens, and the model's window holds %2, so it read "
                             "only the end.")
                        .arg(std::ssize(tokens))
                        .arg(window)});
    const gpt2::Tokens read = tokens.empty() ? gpt2::Tokens{bench.format().start}
                                             : gpt2::Tokens(tokens.begin() + dropped, tokens.end());
    gpt2::Batch batch;
    const gpt2::Index last = batch.wantEnd(batch.addScored(read));
    gpt2::Network& network = bench.network();
    const gpt2::View states = network.states(batch);
    std::vector<double> scores = network.head().score(states, batch.targets());
    scores.insert(scores.begin(), dropped, NAN);
    const gpt2::Vector next = network.head().distribution(states, last);
    reading.next.assign(next.begin(), next.end());
    bench.result.summary = Datum::Record{{"tokens", tokens}, {"log_probs", scores}};
}

std::vector<double> scoreQuery(gpt2::Network& network, const gpt2::Query& query,
                               const gpt2::Prefix& prefix) {
    gpt2::Scores scores;
    gpt2::scoreQueries(network, prefix, {&query, 1}, scores);
    return scores[0];
}

/// Returns how many of the demonstrations fit.
Count readHelped(jobs::Workbench& bench, gpt2::PromptFormat format,
                 const gpt2::Examples& demonstrations, jobs::Playground& playground) {
    const std::string prompt = bench.settings.text("prompt");
    const gpt2::Query query = format.query(prompt, playground.options, false);
    const gpt2::Demonstrations shown =
        format.demonstrations(demonstrations, gpt2::longestOf({&query, 1}));
    if (shown.used == 0) {
        playground.helped = playground.alone;
        return 0;
    }
    gpt2::Network& network = bench.network();
    gpt2::Prefix prefix = network.remember(shown.tokens);
    playground.helped.optionScores = scoreQuery(network, query, prefix);

    // The next token is a label only where labels follow their inputs.
    const bool wasChannel = std::exchange(format.isChannel, false);
    const gpt2::Exercise direct = format.query(prompt, playground.options, false)[0];
    if (wasChannel) {
        prefix = {};
        prefix = network.remember(format.demonstrations(demonstrations, direct.size()).tokens);
    }
    gpt2::Batch batch;
    batch.wantEnd(batch.add(direct.context));
    const gpt2::Vector next = network.head().distribution(network.states(batch, prefix), 0);
    playground.helped.next.assign(next.begin(), next.end());
    return shown.used;
}

void addReading(Datum& summary, const std::string& suffix, const jobs::Reading& reading,
                const gpt2::Tokenizer& tokenizer) {
    Datum::List top;
    for (const gpt2::Token token : reading.likeliest(10))
        top.emplace_back(Datum::Record{{"id", token},
                                       {"text", tokenizer.spelled(token)},
                                       {"probability", reading.next[token]}});
    summary.add("top" + suffix, top);
    summary.add("option_scores" + suffix, reading.optionScores);
    summary.add("option_shares" + suffix, reading.optionShares());
}

Result runGpt2Prompt(const Settings& settings, const Context& context) {
    const std::vector<gpt2::Example> typed =
        jobs::parseDemonstrations(settings.text("typed_demonstrations"));
    jobs::Workbench bench(settings, context);
    const LoadedTask task = bench.target();
    const bool isHidden = !task.isBundled && settings.text("show_examples") == "no";
    offerRows(task, isHidden, bench.result);
    const Count asked = typed.empty() ? settings.count("demonstrations") : std::ssize(typed);
    gpt2::Examples demonstrations =
        typed.empty() ? bench.demonstrations(task, asked, 0) : gpt2::Examples();
    for (const gpt2::Example& example : typed)
        demonstrations.push_back(&example);
    jobs::Playground playground{.options = chooseOptions(settings, task, typed),
                                .hidesText = isHidden && typed.empty()};

    gpt2::PromptFormat format = bench.format();
    format.keepsEnd = true;
    const gpt2::Tokens tokens = bench.tokenizer().encode(settings.text("prompt"));
    const gpt2::Query query = format.query(settings.text("prompt"), playground.options, true);
    const gpt2::Exam whole{format.demonstrations(demonstrations, gpt2::longestOf({&query, 1})),
                           {&query, 1}};
    const double once = gpt2::Exam{{}, whole.queries}.operations(bench.shape());
    bench.plan((format.isChannel ? 2 : 1) * whole.operations(bench.shape()) + 3 * once);
    bench.start(bench.inferenceBytes());

    readAlone(bench, tokens, playground.alone);
    playground.alone.optionScores = scoreQuery(bench.network(), query, {});
    bench.advance(Text::tr("Reading the demonstrations"), 2 * once);
    const Count used = readHelped(bench, format, demonstrations, playground);
    playground.shown.assign(demonstrations.end() - used, demonstrations.end());
    bench.note(jobs::droppedNotice(asked, std::ssize(demonstrations), used, bench.shape().window));

    if (playground.options.size() == 1)
        bench.note({Text::tr("There is only one answer, so it has the whole share. List more under "
                             "“Answers to score”, with commas between them.")});

    Datum& summary = bench.result.summary;
    summary.add("options", playground.options);
    addReading(summary, "", playground.alone, bench.tokenizer());
    addReading(summary, "_icl", playground.helped, bench.tokenizer());
    summary.add("demonstrations_used", used);
    if (context.detail != Detail::Summary)
        bench.result.figures = {playground.answersFigure(),
                                playground.nextFigure(bench.tokenizer())};
    if (context.detail == Detail::Full && used > 0)
        bench.result.figures.push_back(playground.demonstrationsFigure());
    return bench.finish();
}

Keys idleInPlayground(const Settings& settings) {
    return trimmed(settings.text("typed_demonstrations")).empty() ? Keys() : Keys{"demonstrations"};
}

Equation gpt2PromptEquation(const Settings& settings) {
    return {jobs::scoreFormula(settings),
            Text::tr("An answer's score is the mean log-probability of its tokens. The bars share "
                     "the scores out among the answers."),
            Text::tr("Song et al., Fig. 3, on a real model")};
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
         .mainField = "option_shares_icl.0",
         .compute = runGpt2Prompt,
         .idle = idleInPlayground,
         .views = {{Text::tr("Playground"),
                    gpt2PromptEquation,
                    {{"answers", "next", "demonstrations"}}}},
         .ownGroup = Parameter::Group::Gpt2Testing});
}

} // namespace icl
