#include "core/gpt2/scoring.h"

#include <numeric>
#include <utility>

namespace icl::gpt2 {
namespace {

double queryOperations(const Query& query, Count shown, const Shape& shape) {
    double operations = 0;
    for (std::size_t option = 0; option < query.size(); ++option) {
        const Exercise& own = query[option];
        const bool shares = option > 0 && own.context == query[option - 1].context;
        const auto answer = static_cast<double>(own.answer.size());
        const auto size = static_cast<double>(own.size());
        operations +=
            shape.operations((shares ? answer : size) - 1, static_cast<double>(shown) + size / 2,
                             answer - (shares ? 1 : 0));
    }
    return operations;
}

double prefixOperations(const Tokens& tokens, const Shape& shape) {
    const auto size = static_cast<double>(tokens.size());
    return shape.operations(size, size / 2, 0);
}

} // namespace

Questions::Questions(const PromptFormat& format, const Examples& rows, const Workers& workers)
    : format_(format), opening_(rows.size()), following_(rows.size()) {
    workers.forRanges(std::ssize(rows), 256, [&](Count first, Count end) {
        for (Count row = first; row < end; ++row) {
            opening_[row] = format.query(rows[row]->input, *rows[row]->options, true);
            following_[row] = format.query(rows[row]->input, *rows[row]->options, false);
        }
    });
}

Exam Questions::after(const Examples& demonstrations) const {
    Demonstrations shown = format_.demonstrations(demonstrations, longestOf(following_));
    const bool follows = shown.used > 0;
    return {std::move(shown), follows ? following_ : opening_};
}

double Exam::operations(const Shape& shape, std::size_t first) const {
    double total = first < queries.size() ? prefixOperations(shown.tokens, shape) : 0;
    for (const Query& query : queries.subspan(first))
        total += queryOperations(query, std::ssize(shown.tokens), shape);
    return total;
}

void scoreOptions(Network& network, const Exam& exam, Scores& scores,
                  const WorkObserver& observer) {
    if (scores.size() == exam.queries.size())
        return;
    const Prefix prefix = network.remember(exam.shown.tokens);
    if (observer)
        observer(prefixOperations(exam.shown.tokens, network.shape()));
    scoreQueries(network, prefix, exam.queries, scores, observer);
}

void scoreQueries(Network& network, const Prefix& prefix, std::span<const Query> queries,
                  Scores& scores, const WorkObserver& observer) {
    double operations = 0;
    Batch batch;
    std::vector<double> tokenScores;
    const auto flush = [&] {
        const std::vector<double> found = network.score(std::exchange(batch, {}), prefix);
        tokenScores.insert(tokenScores.end(), found.begin(), found.end());
    };
    for (std::size_t index = scores.size(); index < queries.size(); ++index) {
        const Query& query = queries[index];
        int segment = Batch::root;
        for (std::size_t option = 0; option < query.size(); ++option) {
            if (option > 0 && batch.size() >= 2 * Batch::comfortable)
                flush();
            if (option == 0 || batch.size() == 0 ||
                query[option].context != query[option - 1].context)
                segment = batch.add(query[option].context);
            batch.addAnswer(segment, query[option].answer);
        }
        operations += queryOperations(query, prefix.size(), network.shape());
        if (batch.size() < Batch::comfortable && tokenScores.empty() && index + 1 < queries.size())
            continue;

        flush();
        for (auto next = tokenScores.begin(); scores.size() <= index;) {
            const Query& finished = queries[scores.size()];
            std::vector<double>& own = scores.emplace_back();
            for (const Exercise& option : finished) {
                const Count length = std::ssize(option.answer);
                own.push_back(std::accumulate(next, next + length, 0.0) /
                              static_cast<double>(length));
                next += length;
            }
        }
        tokenScores.clear();
        if (observer)
            observer(std::exchange(operations, 0));
    }
}

int bestOption(std::span<const double> scores) {
    return static_cast<int>(std::max_element(scores.begin(), scores.end()) - scores.begin());
}

} // namespace icl::gpt2
