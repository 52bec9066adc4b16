#include "core/tasks/scoring.h"

#include "core/nn/activations.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

namespace icl::lm {
namespace {

double queryOperations(const Query& query, Count shown, const Config& config) {
    double operations = 0;
    for (std::size_t option = 0; option < query.size(); ++option) {
        const Completion& own = query[option];
        const bool shares = option > 0 && own.context == query[option - 1].context;
        const auto answer = static_cast<double>(own.answer.size());
        const auto size = static_cast<double>(own.size());
        operations +=
            config.operations((shares ? answer : size) - 1, static_cast<double>(shown) + size / 2,
                              answer - (shares ? 1 : 0));
    }
    return operations;
}

double prefixOperations(const Tokens& tokens, const Config& config) {
    const auto size = static_cast<double>(tokens.size());
    return config.operations(size, size / 2, 0);
}

/// Returns an order that does not depend on how the options are listed. A product may round
/// otherwise in another column, so they go through the model in this one.
std::vector<std::size_t> orderByTokens(const Query& query) {
    std::vector<std::size_t> order(query.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::tie(query[a].answer, query[a].context) <
               std::tie(query[b].answer, query[b].context);
    });
    return order;
}

} // namespace

Options sharedLabels(const Task& task) {
    Options shared;
    const Options* latest = nullptr;
    for (const std::vector<Example>* rows : {&task.test, &task.train}) {
        for (const Example& row : *rows) {
            if (row.isOpen)
                return {};
            if (std::exchange(latest, row.options.get()) == row.options.get())
                continue;
            Options own = *row.options;
            std::sort(own.begin(), own.end());
            if (!shared.empty() && own != shared)
                return {};
            shared = std::move(own);
        }
    }
    return shared;
}

Questions::Questions(PromptFormat format, Examples rows, Scoring scoring, Workers workers,
                     const Options& blankOptions)
    : format_(std::move(format)), rows_(std::move(rows)), scoring_(scoring),
      workers_(std::move(workers)) {
    for (const char* blank : {"N/A", "", "[MASK]"}) {
        if (!blankOptions.empty())
            blanks_.push_back({.input = blank,
                               .options = std::make_shared<const Options>(blankOptions),
                               .fields = Options(rows_.at(0)->fields.size(), blank)});
    }
    Worded following = worded(format_, false);
    longest_ = longestOf(following.queries);
    for (const OpenQuery& query : following.open)
        longest_ = std::max(longest_, query.size());
    if (!format_.wording->pattern)
        worded_[{false, false, ""}] = std::move(following);
}

Questions::Worded Questions::worded(const PromptFormat& format, bool isFirst) const {
    Worded made;
    Examples closed;
    for (const Example* row : rows_) {
        workers_.checkpoint();
        if (row->isOpen)
            made.open.emplace_back(format, *row, isFirst);
        else
            closed.push_back(row);
    }
    for (const Example& blank : blanks_)
        closed.push_back(&blank);
    made.queries.resize(closed.size());
    workers_.forRanges(std::ssize(closed), 256, [&](Count first, Count end) {
        for (Count row = first; row < end; ++row)
            made.queries[row] = format.query(*closed[row], *closed[row]->options, isFirst);
    });
    return made;
}

void Questions::Worded::takeShared() {
    std::vector<Tokens*> contexts;
    for (Query& query : queries) {
        for (Completion& option : query)
            contexts.push_back(&option.context);
    }
    for (OpenQuery& query : open)
        contexts.push_back(&query.context());
    shared = *contexts.at(0);
    // Each keeps a token, after which its answer is scored.
    for (const Tokens* context : contexts)
        shared.erase(
            std::mismatch(shared.begin(), shared.end(), context->begin(), context->end() - 1).first,
            shared.end());
    for (Tokens* context : contexts)
        context->erase(context->begin(), context->begin() + std::ssize(shared));
}

EvalSet Questions::after(const Examples& demonstrations) const {
    Demonstrations shown = format_.demonstrations(demonstrations, longest_);
    const std::tuple key{shown.used == 0, shown.used > 0 && shown.tokens.empty(), shown.rest};
    if (!worded_.contains(key)) {
        Worded made = worded(format_.after(shown), shown.used == 0);
        if (format_.wording->pattern)
            made.takeShared();
        worded_[key] = std::move(made);
    }
    const Worded& own = worded_.at(key);
    shown.tokens.insert(shown.tokens.end(), own.shared.begin(), own.shared.end());
    return {std::move(shown), own.queries, scoring_, own.open, rows_, blanks_.size()};
}

double EvalSet::operations(const Config& config, std::size_t first, std::size_t firstOpen) const {
    double total = first < queries.size() ? prefixOperations(shown.tokens, config) : 0;
    for (const Query& query : queries.subspan(first))
        total += queryOperations(query, std::ssize(shown.tokens), config);
    total += firstOpen < open.size() ? prefixOperations(shown.tokens, config) : 0;
    for (const OpenQuery& query : open.subspan(firstOpen))
        total += query.operations(config, std::ssize(shown.tokens));
    return total;
}

Examples EvalSet::cutRows() const {
    Examples cut;
    auto next = queries.begin();
    auto nextOpen = open.begin();
    for (const Example* row : rows) {
        if ((row->isOpen ? nextOpen++->longest() : next++->front()).isCut)
            cut.push_back(row);
    }
    return cut;
}

void scoreOptions(Decoder& decoder, const EvalSet& evalSet, Scores& scores,
                  const WorkObserver& observer) {
    if (scores.size() == evalSet.queries.size())
        return;
    const KvCache prefix = decoder.prefill(evalSet.shown.tokens);
    if (observer)
        observer(prefixOperations(evalSet.shown.tokens, decoder.config()));
    scoreQueries(decoder, prefix, evalSet.queries, evalSet.scoring, scores, observer);
}

void scoreQueries(Decoder& decoder, const KvCache& prefix, std::span<const Query> queries,
                  Scoring scoring, Scores& scores, const WorkObserver& observer) {
    double operations = 0;
    Batch batch;
    std::vector<double> tokenScores;
    const auto flush = [&] {
        const std::vector<double> found = decoder.score(std::exchange(batch, {}), prefix);
        tokenScores.insert(tokenScores.end(), found.begin(), found.end());
    };
    for (std::size_t index = scores.size(); index < queries.size(); ++index) {
        const Query& query = queries[index];
        int segment = Batch::root;
        const Completion* previous = nullptr;
        for (const std::size_t option : orderByTokens(query)) {
            if (previous != nullptr && batch.size() >= 2 * Batch::comfortable)
                flush();
            if (previous == nullptr || batch.size() == 0 ||
                query[option].context != previous->context)
                segment = batch.add(query[option].context);
            previous = &query[option];
            batch.addAnswer(segment, query[option].answer);
        }
        operations += queryOperations(query, prefix.size(), decoder.config());
        if (batch.size() < Batch::comfortable && tokenScores.empty() && index + 1 < queries.size())
            continue;

        flush();
        for (auto next = tokenScores.begin(); scores.size() <= index;) {
            const Query& finished = queries[scores.size()];
            std::vector<double>& own = scores.emplace_back(finished.size());
            for (const std::size_t option : orderByTokens(finished)) {
                const Count length = std::ssize(finished[option].answer);
                own[option] = std::accumulate(next, next + length, 0.0) /
                              (scoring == Scoring::Mean ? static_cast<double>(length) : 1);
                next += length;
            }
        }
        tokenScores.clear();
        if (observer)
            observer(std::exchange(operations, 0));
    }
}

void answerOpenQueries(Decoder& decoder, const EvalSet& evalSet, std::vector<Tokens>& written,
                       const WorkObserver& observer) {
    if (written.size() == evalSet.open.size())
        return;
    const KvCache prefix = decoder.prefill(evalSet.shown.tokens);
    double operations = prefixOperations(evalSet.shown.tokens, decoder.config());
    while (written.size() < evalSet.open.size()) {
        const std::span<const OpenQuery> rest = evalSet.open.subspan(written.size());
        std::size_t count = 0;
        for (Count size = 0; count < rest.size() && size < Batch::comfortable; ++count) {
            size += rest[count].size();
            operations += rest[count].operations(decoder.config(), prefix.size());
        }
        for (Tokens& answer : writeAnswers(decoder, prefix, rest.first(count)))
            written.push_back(std::move(answer));
        if (observer)
            observer(std::exchange(operations, 0));
    }
}

std::vector<std::vector<std::vector<bool>>>
writtenOptions(Decoder& decoder, std::span<const EvalSet> evalSets, const WorkObserver& observer) {
    // Short sets share a pass, since reading the weights takes most of its time.
    std::vector<bool> isLikeliest;
    Batch batch;
    const auto flush = [&] {
        const Tokens next = decoder.head().likeliest(decoder.states(batch));
        for (const Batch::Target& target : batch.targets())
            isLikeliest.push_back(next[target.state] == target.token);
        if (observer)
            observer(decoder.config().operations(static_cast<double>(batch.size()), 0,
                                                 static_cast<double>(next.size())));
        batch = {};
    };
    for (const EvalSet& evalSet : evalSets) {
        int shown = Batch::root;
        for (const Query& query : evalSet.queries) {
            if (batch.size() >= std::ssize(evalSet.shown.tokens) + Batch::comfortable) {
                flush();
                shown = Batch::root;
            }
            if (shown == Batch::root && !evalSet.shown.tokens.empty())
                shown = batch.add(evalSet.shown.tokens);
            const int context = batch.add(query[0].context, shown);
            for (const Completion& option : query)
                batch.addAnswer(context, option.answer);
        }
    }
    if (batch.size() > 0)
        flush();

    std::vector<std::vector<std::vector<bool>>> written;
    auto next = isLikeliest.begin();
    for (const EvalSet& evalSet : evalSets) {
        written.emplace_back();
        for (const Query& query : evalSet.queries) {
            std::vector<std::size_t> matched;
            for (const Completion& option : query) {
                const auto end = next + std::ssize(option.answer);
                matched.push_back(std::find(next, end, false) == end ? option.answer.size() : 0);
                next = end;
            }
            const std::size_t longest = *std::max_element(matched.begin(), matched.end());
            std::vector<bool>& own = written.back().emplace_back();
            for (const std::size_t size : matched)
                own.push_back(size > 0 && size == longest);
        }
    }
    return written;
}

std::vector<double> decidingScores(const EvalSet& evalSet, const Scores& scores,
                                   std::size_t query) {
    const auto plain = [&](std::size_t index) {
        return evalSet.scoring == Scoring::Sum
                   ? withoutLongerAnswers(scores[index], evalSet.queries[index])
                   : scores[index];
    };
    std::vector<double> own = plain(query);
    std::vector<double> bias(own.size());
    for (std::size_t blank = scores.size() - evalSet.blanks; blank < scores.size(); ++blank) {
        const std::vector<double> shares = nn::softmax(plain(blank));
        for (std::size_t option = 0; option < own.size(); ++option)
            bias[option] += shares[option] / static_cast<double>(evalSet.blanks);
    }
    for (std::size_t option = 0; option < own.size() && evalSet.blanks > 0; ++option)
        own[option] -= std::log(std::max(bias[option], std::numeric_limits<double>::min()));
    return own;
}

int bestOption(std::span<const double> scores, const Options& options) {
    int best = 0;
    for (int option = 1; option < std::ssize(scores); ++option) {
        if (scores[option] > scores[best] ||
            (scores[option] == scores[best] && options[option] < options[best]))
            best = option;
    }
    return best;
}

std::vector<double> withoutLongerAnswers(std::vector<double> scores, const Query& query) {
    // In this order an answer comes before those that go on from it, and those are settled first.
    const std::vector<std::size_t> order = orderByTokens(query);
    for (auto own = order.end(); own != order.begin();) {
        const Completion& shorter = query[*--own];
        double taken = 0;
        for (const std::size_t option : std::span(own + 1, order.end())) {
            const Completion& other = query[option];
            if (other.answer.size() > shorter.answer.size() && other.context == shorter.context &&
                std::equal(shorter.answer.begin(), shorter.answer.end(), other.answer.begin()))
                taken += std::exp(scores[option] - scores[*own]);
        }
        scores[*own] += std::log1p(-std::min(1.0, taken));
    }
    return scores;
}

} // namespace icl::lm
