#pragma once

#include "core/gpt2/network.h"
#include "core/gpt2/prompt_format.h"

namespace icl::gpt2 {

/// Hears of work as it is finished, in the operations of `Shape::operations`.
using WorkObserver = std::function<void(double operations)>;

/// Queries, and the demonstrations that they all follow.
struct Exam {
    Demonstrations shown;
    std::span<const Query> queries;

    /// Of the queries from `first` on.
    double operations(const Shape& shape, std::size_t first = 0) const;
};

/// Test rows as queries, for any number of exams.
class Questions {
public:
    Questions(const PromptFormat& format, const Examples& rows, const Workers& workers);

    /// It refers to this object.
    Exam after(const Examples& demonstrations) const;

private:
    PromptFormat format_;
    std::vector<Query> opening_; ///< with nothing before them
    std::vector<Query> following_;
};

/// Each option's mean log-probability, by query.
using Scores = std::vector<std::vector<double>>;

/// Adds the queries that `scores` lacks. The demonstrations go through the model once, and so does
/// a context that options share. Whenever `observer` is called, `scores` is a point to resume from.
void scoreOptions(Network& network, const Exam& exam, Scores& scores,
                  const WorkObserver& observer = {});

/// The same after demonstrations that have gone through the model already.
void scoreQueries(Network& network, const Prefix& prefix, std::span<const Query> queries,
                  Scores& scores, const WorkObserver& observer = {});

/// Of equals, the first.
int bestOption(std::span<const double> scores);

} // namespace icl::gpt2
