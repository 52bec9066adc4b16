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
        return {job.folder().startToken()};
    return {tokens.end() - std::min<Count>(std::ssize(tokens), job.config().window), tokens.end()};
}

/// Reports the query's own tokens, as it was typed or as a given template words it, and how likely
/// each was. Returns the probabilities of the token after it, less any white space at its end.
std::vector<float> readTyped(jobs::ModelJob& job, const lm::PromptFormat& format,
                             const lm::Example& query) {
    const bool isWorded = format.wording->pattern && !format.isChannel;
    const lm::Tokens tokens =
        isWorded ? format.prompt({&query}).tokens : tokensOf(job.tokenizer(), query.input);
    const lm::Tokens bare = isWorded ? tokens : tokensOf(job.tokenizer(), bareText(query.input));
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
        return jobs::nextAfter(decoder, lastTokens(job, bare));
    const lm::Vector next = decoder.head().distribution(states, end);
    return {next.begin(), next.end()};
}

/// The query as a test of one row, so that it is scored just as a task's rows are.
class OneQuestion {
public:
    OneQuestion(const jobs::ModelJob& job, const lm::PromptFormat& format, const lm::Example& query,
                const Answers& answers, const lm::Examples& demonstrations)
        : questions_(format, {&query}, job.scoring(!answers.differByRow), job.context.workers,
                     job.blankOptions(answers.differByRow ? lm::Options() : answers.options)),
          evalSet_(questions_.after(demonstrations)) {}

    const lm::EvalSet& evalSet() const { return evalSet_; }
    const lm::KvCache& prefix() const { return prefix_; }

    std::vector<double> scores(lm::Decoder& decoder) {
        prefix_ = decoder.prefill(evalSet_.shown.tokens);
        lm::Scores all;
        lm::scoreQueries(decoder, prefix_, evalSet_.queries, evalSet_.scoring, all);
        return evalSet_.blanks > 0 ? lm::decidingScores(evalSet_, all, 0) : all[0];
    }

private:
    lm::Questions questions_;
    lm::EvalSet evalSet_;
    lm::KvCache prefix_;
};

/// Reads the query after the demonstrations that fit. `shown` holds them, and then the query.
jobs::Reading readHelped(jobs::ModelJob& job, lm::PromptFormat format, OneQuestion& question,
                         const lm::Examples& shown, jobs::Reading reading) {
    reading.optionScores = question.scores(job.decoder());
    if (!format.isChannel) {
        reading.shownForNext = question.evalSet().shown.used;
        reading.next = jobs::nextAfter(job.decoder(), question.evalSet().queries[0][0].context,
                                       question.prefix());
        return reading;
    }
    // The next token is a label only where labels follow their inputs.
    format.isChannel = false;
    format.wording =
        std::make_shared<const lm::Wording>(lm::Wording{.words = format.wording->words});
    const lm::Prompt direct = format.prompt(shown);
    reading.shownForNext = std::ssize(direct.ends) - 2;
    if (reading.shownForNext > 0)
        reading.next = jobs::nextAfter(job.decoder(), direct.tokens);
    return reading;
}

/// Says so if the query is one of the task's rows, and the demonstrations harm its answer.
jobs::Remarks harmDone(const jobs::Playground& playground, const lm::Example* row,
                       const Settings& settings, bool sharesLabels) {
    using jobs::operator+;
    const auto right = row == nullptr ? playground.options.end()
                                      : std::find(playground.options.begin(),
                                                  playground.options.end(), row->label());
    if (right == playground.options.end())
        return {};
    const double before = playground.alone.optionShares()[right - playground.options.begin()];
    const double after = playground.helped.optionShares()[right - playground.options.begin()];
    if (after > before - 0.01)
        return {};
    return jobs::Remarks{
               Text::tr("The demonstrations harm the right answer, “%1”.").arg(excerpt(*right))} +
           jobs::whatToTry(settings, sharesLabels);
}

void addAnswers(Datum& summary, const std::string& suffix, const jobs::Reading& reading,
                const lm::Tokenizer& tokenizer) {
    summary.add("top" + suffix, reading.top(tokenizer));
    summary.add("option_scores" + suffix, reading.optionScores);
    summary.add("option_shares" + suffix, reading.optionShares());
}

Result runGpt2Prompt(const Settings& settings, const Context& context) {
    using jobs::operator+;
    const std::vector<lm::Example> typed =
        jobs::parseDemonstrations(settings.text("typed_demonstrations"), listedOptions(settings));
    jobs::ModelJob job(settings, context);
    job.ablate();
    const LoadedTask task = job.target();
    if (typed.empty() && listedOptions(settings).empty())
        jobs::checkLabelWords(settings, {&task, 1});
    offerRows(task, job.hidingOf(task) != jobs::Hiding::None, job.result);
    const Count asked = typed.empty() ? settings.count("demonstrations") : std::ssize(typed);
    lm::Examples demonstrations =
        typed.empty() ? job.demonstrations(task, asked, 0) : lm::Examples();
    for (const lm::Example& example : typed)
        demonstrations.push_back(&example);
    const lm::Options shared = lm::sharedLabels(task);
    const Answers answers = chooseAnswers(settings, task, shared, demonstrations, !typed.empty());
    jobs::Playground playground{.options = answers.options};
    const lm::Example* const row = rowOf(task, settings.text("prompt"));
    const lm::Example query{.input = settings.text("prompt"),
                            .options = std::make_shared<const lm::Options>(answers.options),
                            .fields = row != nullptr ? row->fields : Keys()};

    // A task's own template is for its own rows, so the query alone stays as it was typed.
    lm::PromptFormat bare = job.format(task, false);
    lm::PromptFormat format = job.format(task, typed.empty());
    bare.keepsEnd = format.keepsEnd = true;
    OneQuestion alone(job, bare, query, answers, {});
    OneQuestion helped(job, format, query, answers, demonstrations);
    const double once = alone.evalSet().operations(job.config());
    job.plan((format.isChannel ? 2 : 1) * helped.evalSet().operations(job.config()) + 4 * once);
    job.start(job.inferenceBytes(std::ssize(helped.evalSet().shown.tokens) +
                                 lm::longestOf(helped.evalSet().queries)));

    playground.alone.next = readTyped(job, bare, query);
    playground.alone.optionScores = alone.scores(job.decoder());
    job.advance(Text::tr("Reading the demonstrations"), 3 * once);
    const Count used = helped.evalSet().shown.used;
    playground.shown.assign(demonstrations.end() - used, demonstrations.end());
    lm::Examples whole = playground.shown;
    whole.push_back(&query);
    playground.helped =
        used == 0 ? playground.alone : readHelped(job, format, helped, whole, playground.alone);
    job.note(
        jobs::droppedNotice(asked, std::ssize(demonstrations), used, used, job.config().window));
    if (shared + playground.options == shared)
        playground.remarks = jobs::unshownLabels(playground.options, {playground.shown});
    job.note(playground.remarks);
    playground.remarks = playground.remarks + harmDone(playground, typed.empty() ? row : nullptr,
                                                       settings, !shared.empty());

    if (playground.options.size() == 1)
        job.note({Text::tr("There is only one answer, so it has the whole share. List more under "
                           "“Answers to score”, with commas between them.")});

    Datum& summary = job.result.summary;
    summary.add("options", playground.options);
    addAnswers(summary, "", playground.alone, job.tokenizer());
    addAnswers(summary, "_icl", playground.helped, job.tokenizer());
    summary.add("demonstrations_used", used);
    job.countCut(job.format(task, typed.empty()),
                 {playground.shown.begin(), playground.shown.end()});
    job.reportCut();
    addReading(summary, task);
    if (context.detail == Detail::Summary)
        return job.finish();
    const jobs::Hiding hiding = (typed.empty() && used > 0) || !query.fields.empty()
                                    ? job.hidingOf(task)
                                    : jobs::Hiding::None;
    const lm::PromptFormat& worded = used > 0 ? format : bare;
    job.result.figures = {playground.answersFigure(),
                          jobs::nextFigure(playground.alone, playground.helped, job.tokenizer()),
                          jobs::promptFigure("demonstrations", worded, whole, hiding)};
    if (typed.empty() && !shared.empty() && task.isBundled)
        job.result.figures[0].handover =
            Figure::Handover{Text::tr("Try countries"),
                             {"dataset=country-capitals", "prompt=Japan", "k=4"},
                             "gpt2-tasks"};
    if (hiding == jobs::Hiding::None)
        job.result.files = {NamedFile::holding(
            "prompt.txt", jobs::textOfTokens(job.tokenizer(), worded.prompt(whole).tokens))};
    return job.finish();
}

Keys idleInPlayground(const Settings& settings) {
    const bool areDrawn = bareText(settings.text("typed_demonstrations")).empty();
    return jobs::idleWordingKeys(settings, areDrawn) + (areDrawn ? Keys() : jobs::selectionKeys());
}

Equation gpt2PromptEquation(const Settings& settings) {
    return {
        jobs::scoreFormula(settings),
        jobs::scoreReading(settings, Text::tr("The bars share the scores out among the answers.")),
        Text::tr("Min et al. 2022"),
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
                  "over the tokens as scoring says, and calibrated if calibration is set.")},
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
    return jobs::onRealPage(
        "gpt2-tasks",
        {.name = "gpt2-prompt",
         .title = Text::tr("Real tasks"),
         .about = Text::tr(
             "Shows what a real model answers to a query, with and without demonstrations."),
         .parameters = jobs::taskKeys() + jobs::selectionKeys() +
                       Keys{"typed_demonstrations", "prompt", "options", "show_examples",
                            "calibration", "ablate"},
         .figures = {"answers", "next", "demonstrations"},
         .fields = gpt2PromptFields(),
         .mainField = "option_shares_icl.0",
         .compute = runGpt2Prompt,
         .idle = idleInPlayground,
         .prepared = {{}, {"dataset=country-capitals", "prompt=Japan", "k=4"}},
         .views = {{Text::tr("One prompt"),
                    gpt2PromptEquation,
                    {{"next", "answers", "demonstrations"}},
                    "",
                    true}},
         .ownGroup = "wording",
         .mainKeys = {"model", "dataset", "demonstrations", "wrong_examples", "method"},
         .outputs = [](const Settings&) { return Keys{"prompt.txt"}; }});
}

} // namespace icl
