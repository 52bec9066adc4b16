#pragma once

#include "core/gpt2/task.h"
#include "core/numeric/statistics.h"
#include "core/numeric/workers.h"

namespace icl::gpt2 {

/// The option chosen for each test row.
using Predictions = std::vector<int>;

/// A number, and its 95% interval over the choice of test rows.
struct Estimate {
    double value = 0;
    Interval interval;
};

/// Grades predictions on fixed test rows. Where several runs are given, it reports their mean.
class Grader {
public:
    Grader(Examples rows, const Stream& stream, Workers workers);

    /// With Wilson's interval, for as many trials as there are rows.
    Estimate accuracy(std::span<const Predictions> runs) const;
    /// Over the labels that occur in the rows. This interval and the next are the bootstrap's.
    Estimate macroF1(std::span<const Predictions> runs) const;
    /// The first's accuracy less the second's, compared row by row.
    Estimate gain(std::span<const Predictions> first, std::span<const Predictions> second) const;
    /// Of always answering with the rows' commonest label.
    Share majority() const;
    Count labelsThatOccur() const;

private:
    /// Of the rows, each taken so many times.
    using Statistic = std::function<double(const std::vector<int>& times)>;

    std::vector<Count> labelCounts() const;
    Estimate bootstrap(const Statistic& statistic) const;

    Examples rows_;
    Stream stream_;
    Workers workers_;
    /// A number for each option of each row, the same for equal texts.
    std::vector<std::vector<int>> labels_;
    std::size_t labelCount_ = 0;
};

} // namespace icl::gpt2
