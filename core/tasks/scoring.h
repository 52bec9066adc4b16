#pragma once

#include "core/tasks/open_answers.h"

namespace icl::lm {

/// Hears of work as it is finished, in the operations of `Config::operations`.
using WorkObserver = std::function<void(double operations)>;

/// The way in which an option's score follows from its tokens' log-probabilities.
enum class Scoring { Sum, Mean };

/// Returns the options that all the task's rows have, in any order, sorted. There are none if they
/// differ by row, or if a question is open.
Options sharedLabels(const Task& task);

/// Queries, and the demonstrations that they all follow.
struct EvalSet {
    Demonstrations shown;
    std::span<const Query> queries;
    Scoring scoring = Scoring::Sum;
    std::span<const OpenQuery> open;
    /// A task's rows each stand for the next of `queries` or, if they are open, of `open`.
    std::span<const Example* const> rows;
    /// So many more queries end `queries`. They have no content, and show the labels' bias.
    std::size_t blanks = 0;

    /// Counts the queries from `first` on, and the open ones from `firstOpen` on.
    double operations(const Config& config, std::size_t first = 0, std::size_t firstOpen = 0) const;
    Examples cutRows() const;
};

/// Test rows as queries, for any number of evaluation sets.
class Questions {
public:
    /// With `blankOptions`, they are calibrated: each set also asks for those after no content.
    Questions(PromptFormat format, Examples rows, Scoring scoring, Workers workers,
              const Options& blankOptions = {});

    /// The set refers to this object.
    EvalSet after(const Examples& demonstrations) const;

private:
    struct Worded {
        Tokens shared; ///< All the queries started with these, which are left out of them.
        std::vector<Query> queries;
        std::vector<OpenQuery> open;

        void takeShared();
    };

    Worded worded(const PromptFormat& format, bool isFirst) const;

    PromptFormat format_;
    Examples rows_;
    Scoring scoring_;
    Workers workers_;
    std::vector<Example> blanks_;
    Count longest_ = 0; ///< This is the room that a query after demonstrations needs.
    /// These are by whether they come first, and by the text that is tokenised with them.
    mutable std::map<std::tuple<bool, bool, std::string>, Worded> worded_;
};

/// Each option's score, by query. The order of the options changes no bit of it.
using Scores = std::vector<std::vector<double>>;

/// Adds the queries that `scores` lacks. The demonstrations go through the model once, and so does
/// a context that options share. Whenever `observer` is called, `scores` is a point to resume from.
void scoreOptions(Decoder& decoder, const EvalSet& evalSet, Scores& scores,
                  const WorkObserver& observer = {});

/// Scores queries after demonstrations that have gone through the model already.
void scoreQueries(Decoder& decoder, const KvCache& prefix, std::span<const Query> queries,
                  Scoring scoring, Scores& scores, const WorkObserver& observer = {});

/// Works like `scoreOptions`, for what the model writes after the open queries.
void answerOpenQueries(Decoder& decoder, const EvalSet& evalSet, std::vector<Tokens>& written,
                       const WorkObserver& observer = {});

/// Returns, for each set, query and option, whether the model's likeliest tokens spell that option.
/// Of two options that start alike, only the longer counts if both do.
std::vector<std::vector<std::vector<bool>>> writtenOptions(Decoder& decoder,
                                                           std::span<const EvalSet> evalSets,
                                                           const WorkObserver& observer = {});

/// Returns the scores that decide a query: without longer answers where they are sums, and less
/// the log of each option's mean share over the set's blanks (Zhao et al., 2021).
std::vector<double> decidingScores(const EvalSet& evalSet, const Scores& scores, std::size_t query);

/// A tie goes to the option whose text sorts first, wherever it is listed.
int bestOption(std::span<const double> scores, const Options& options);
/// Takes summed scores. An answer such as "good" holds the probability of "good enough" too, which
/// could then never win. So each answer loses what belongs to those that go on from it.
std::vector<double> withoutLongerAnswers(std::vector<double> scores, const Query& query);

} // namespace icl::lm
