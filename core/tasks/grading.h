#pragma once

#include "core/base/workers.h"
#include "core/math/statistics.h"
#include "core/tasks/task.h"

#include <map>

namespace icl::lm {

/// For each test row, the option that was chosen or the answer that was written.
using Predictions = std::vector<std::string>;

/// A number, and its 95% interval.
struct Estimate {
    double value = 0;
    Interval interval;
};

/// For each draw and each test row, the share of the draw's runs that answer it rightly.
using Hits = std::vector<std::vector<double>>;

/// Returns the first's accuracy less the second's, paired by row and by draw, with Bonett and
/// Price's interval, which does not shrink to nothing where a few rows agree. If one has fewer
/// draws, their mean stands against each of the other's, and their spread widens the interval.
Estimate pairedGain(Hits first, Hits second);
/// Returns the mean of the hits. The interval is Wilson's over the rows, with that over the draws.
Estimate meanOfHits(const Hits& hits);

/// Grades predictions on fixed test rows. Several runs stand for draws of the demonstrations: it
/// reports their mean, and adds Student's interval over them to that over the rows, in quadrature.
/// Each `orders` runs in turn count as one draw, unless they are all that there is.
class Grader {
public:
    Grader(Examples rows, const Stream& stream, Workers workers, Count orders = 1);

    /// The interval is Wilson's, over the rows.
    Estimate accuracy(std::span<const Predictions> runs) const;
    /// Averages over the labels that occur in the rows. The interval is the bootstrap's.
    Estimate macroF1(std::span<const Predictions> runs) const;
    Hits hits(std::span<const Predictions> runs) const;
    Estimate gain(std::span<const Predictions> first, std::span<const Predictions> second) const {
        return pairedGain(hits(first), hits(second));
    }
    /// Returns the accuracy of always answering with the rows' commonest label.
    Share majority() const;
    Hits majorityHits() const;
    Count labelsThatOccur() const { return std::ssize(numbers_); }
    /// Returns the answer that every row got, if there are several rows and they all got one.
    std::optional<std::string> onlyAnswer(const Predictions& run) const;

private:
    /// Numbers each row's answer as a label. One past the last stands for any other answer.
    std::vector<int> numbered(const Predictions& run) const;
    /// Each row counts as often as `times` says.
    double macroF1Of(const std::vector<int>& answers, const std::vector<int>& times) const;

    /// Returns the runs of each draw.
    std::vector<std::span<const Predictions>> byDraw(std::span<const Predictions> runs) const;

    Examples rows_;
    std::size_t orders_;
    Stream stream_;
    Workers workers_;
    /// The labels that occur are numbered in the order of their texts.
    std::map<std::string, int> numbers_;
    std::vector<int> labels_;
};

} // namespace icl::lm
