#include "core/gpt2/grading.h"

#include <algorithm>
#include <map>

namespace icl::gpt2 {

Grader::Grader(Examples rows, const Stream& stream, Workers workers)
    : rows_(std::move(rows)), stream_(stream), workers_(std::move(workers)) {
    std::map<std::string_view, int> numbers;
    for (const Example* row : rows_) {
        std::vector<int>& own = labels_.emplace_back();
        for (const std::string& option : *row->options)
            own.push_back(numbers.try_emplace(option, numbers.size()).first->second);
    }
    labelCount_ = numbers.size();
}

Estimate Grader::accuracy(std::span<const Predictions> runs) const {
    Count hits = 0;
    for (const Predictions& run : runs) {
        for (std::size_t row = 0; row < rows_.size(); ++row)
            hits += run[row] == rows_[row]->answer ? 1 : 0;
    }
    const double share = Share{hits, std::ssize(runs) * std::ssize(rows_)}.value();
    return {share, wilsonInterval(share, std::ssize(rows_))};
}

Estimate Grader::macroF1(std::span<const Predictions> runs) const {
    return bootstrap([&](const std::vector<int>& times) {
        struct Counts {
            double occurs = 0;
            double predicted = 0;
            double hits = 0;
        };
        Sample overRuns;
        for (const Predictions& run : runs) {
            std::vector<Counts> counts(labelCount_);
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                const int answer = rows_[row]->answer;
                counts[labels_[row][answer]].occurs += times[row];
                counts[labels_[row][run[row]]].predicted += times[row];
                counts[labels_[row][answer]].hits += run[row] == answer ? times[row] : 0;
            }
            Sample overLabels;
            for (const Counts& label : counts) {
                if (label.occurs > 0)
                    overLabels.add(2 * label.hits / (label.occurs + label.predicted));
            }
            overRuns.add(overLabels.mean());
        }
        return overRuns.mean();
    });
}

Estimate Grader::gain(std::span<const Predictions> first,
                      std::span<const Predictions> second) const {
    return bootstrap([&](const std::vector<int>& times) {
        Count more = 0;
        for (std::size_t run = 0; run < first.size(); ++run) {
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                more += first[run][row] == rows_[row]->answer ? times[row] : 0;
                more -= second[run][row] == rows_[row]->answer ? times[row] : 0;
            }
        }
        return static_cast<double>(more) / static_cast<double>(first.size() * rows_.size());
    });
}

std::vector<Count> Grader::labelCounts() const {
    std::vector<Count> counts(labelCount_);
    for (std::size_t row = 0; row < rows_.size(); ++row)
        ++counts[labels_[row][rows_[row]->answer]];
    return counts;
}

Count Grader::labelsThatOccur() const {
    const std::vector<Count> counts = labelCounts();
    return std::ssize(counts) - std::count(counts.begin(), counts.end(), 0);
}

Share Grader::majority() const {
    const std::vector<Count> counts = labelCounts();
    return {*std::max_element(counts.begin(), counts.end()), std::ssize(rows_)};
}

Estimate Grader::bootstrap(const Statistic& statistic) const {
    constexpr Count resamples = 1000;
    const int size = static_cast<int>(rows_.size());
    std::vector<double> values(resamples);
    workers_.forEach(resamples, [&](Count resample) {
        Random random(stream_, resample);
        std::vector<int> times(size);
        for (int drawn = 0; drawn < size; ++drawn)
            ++times[random.below(size)];
        values[resample] = statistic(times);
    });
    std::sort(values.begin(), values.end());
    const double value = statistic(std::vector<int>(size, 1));
    // Where most labels occur once, resamples lean to one side of the value.
    return {value,
            {std::min(value, values[resamples / 40 - 1]),
             std::max(value, values[resamples - resamples / 40])}};
}

} // namespace icl::gpt2
