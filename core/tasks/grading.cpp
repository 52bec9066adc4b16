#include "core/tasks/grading.h"

#include "core/tasks/open_answers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace icl::lm {
namespace {

std::string gradedForm(const Example& row, const std::string& answer) {
    return row.isOpen ? answerKey(answer) : answer;
}

/// The two sources of luck are independent, so their margins add as squares.
Estimate withDraws(double value, const Interval& overRows, const Sample& draws, double lowest = 0) {
    const std::optional<Interval> overDraws = draws.interval();
    if (!overDraws)
        return {value, overRows};
    const double margin = (overDraws->high - overDraws->low) / 2;
    return {value,
            {std::max(lowest, value - std::hypot(value - overRows.low, margin)),
             std::min(1.0, value + std::hypot(overRows.high - value, margin))}};
}

} // namespace

Estimate meanOfHits(const Hits& hits) {
    const Count rows = std::ssize(hits.at(0));
    double all = 0;
    Sample draws;
    for (const std::vector<double>& draw : hits) {
        const double own = std::accumulate(draw.begin(), draw.end(), 0.0);
        all += own;
        draws.add(own / static_cast<double>(rows));
    }
    const double mean = std::min(1.0, all / static_cast<double>(rows * std::ssize(hits)));
    return withDraws(mean, wilsonInterval(mean, rows), draws);
}

Estimate pairedGain(Hits first, Hits second) {
    const std::size_t rows = first.at(0).size();
    Sample unpaired;
    if (first.size() != second.size()) {
        Hits& fewer = first.size() < second.size() ? first : second;
        std::vector<double> mean(rows);
        for (const std::vector<double>& draw : fewer) {
            unpaired.add(Sample::of(draw).mean());
            for (std::size_t row = 0; row < rows; ++row)
                mean[row] += draw[row] / static_cast<double>(fewer.size());
        }
        fewer.assign(std::max(first.size(), second.size()), mean);
    }
    const auto size = static_cast<double>(rows);
    const auto runs = static_cast<double>(first.size());
    std::vector<double> more(rows);
    Sample draws;
    for (std::size_t draw = 0; draw < first.size(); ++draw) {
        double own = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            more[row] += first[draw][row] - second[draw][row];
            own += first[draw][row] - second[draw][row];
        }
        draws.add(own / size);
    }
    const double sum = std::accumulate(more.begin(), more.end(), 0.0);
    const double squares = std::inner_product(more.begin(), more.end(), more.begin(), 0.0);
    // This is the normal interval, with one more row won by each side.
    const double centre = sum / runs / (size + 2);
    const double spread = (squares / (runs * runs) + 2) / (size + 2) - centre * centre;
    const double margin = 1.959963984540054 * std::sqrt(spread / (size + 2));
    const auto [gain, interval] =
        withDraws(sum / (runs * size),
                  {std::max(-1.0, centre - margin), std::min(1.0, centre + margin)}, draws, -1);
    return withDraws(gain, interval, unpaired, -1);
}

Grader::Grader(Examples rows, const Stream& stream, Workers workers, Count orders)
    : rows_(std::move(rows)), orders_(orders), stream_(stream), workers_(std::move(workers)) {
    for (const Example* row : rows_)
        numbers_.try_emplace(gradedForm(*row, row->label()));
    int next = 0;
    for (auto& [label, number] : numbers_)
        number = next++;
    for (const Example* row : rows_)
        labels_.push_back(numbers_.at(gradedForm(*row, row->label())));
}

std::vector<int> Grader::numbered(const Predictions& run) const {
    std::vector<int> answers;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Example& row = *rows_[index];
        const std::string answer = gradedForm(row, run[index]);
        const auto isAnswer = [&](const std::string& other) { return answerKey(other) == answer; };
        if (row.isOpen && std::any_of(row.options->begin(), row.options->end(), isAnswer))
            answers.push_back(labels_[index]);
        else if (const auto found = numbers_.find(answer); found != numbers_.end())
            answers.push_back(found->second);
        else
            answers.push_back(static_cast<int>(numbers_.size()));
    }
    return answers;
}

std::vector<std::span<const Predictions>> Grader::byDraw(std::span<const Predictions> runs) const {
    const std::size_t each = runs.size() > orders_ ? orders_ : 1;
    std::vector<std::span<const Predictions>> draws;
    for (std::size_t first = 0; first < runs.size(); first += each)
        draws.push_back(runs.subspan(first, std::min(each, runs.size() - first)));
    return draws;
}

Hits Grader::hits(std::span<const Predictions> runs) const {
    Hits all;
    for (const std::span<const Predictions> draw : byDraw(runs)) {
        std::vector<double>& own = all.emplace_back(rows_.size());
        for (const Predictions& run : draw) {
            const std::vector<int> answers = numbered(run);
            for (std::size_t row = 0; row < rows_.size(); ++row)
                own[row] += answers[row] == labels_[row] ? 1 / static_cast<double>(draw.size()) : 0;
        }
    }
    return all;
}

Estimate Grader::accuracy(std::span<const Predictions> runs) const {
    return meanOfHits(hits(runs));
}

double Grader::macroF1Of(const std::vector<int>& answers, const std::vector<int>& times) const {
    struct Counts {
        double occurs = 0;
        double predicted = 0;
        double hits = 0;
    };
    std::vector<Counts> counts(numbers_.size() + 1);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        counts[labels_[row]].occurs += times[row];
        counts[answers[row]].predicted += times[row];
        counts[labels_[row]].hits += answers[row] == labels_[row] ? times[row] : 0;
    }
    Sample overLabels;
    for (const Counts& label : counts) {
        if (label.occurs > 0)
            overLabels.add(2 * label.hits / (label.occurs + label.predicted));
    }
    return overLabels.mean();
}

Estimate Grader::macroF1(std::span<const Predictions> runs) const {
    std::vector<std::vector<std::vector<int>>> answers;
    for (const std::span<const Predictions> draw : byDraw(runs)) {
        answers.emplace_back();
        for (const Predictions& run : draw)
            answers.back().push_back(numbered(run));
    }
    const auto overRuns = [&](const std::vector<int>& times) {
        Sample draws;
        for (const std::vector<std::vector<int>>& draw : answers) {
            Sample orders;
            for (const std::vector<int>& run : draw)
                orders.add(macroF1Of(run, times));
            draws.add(orders.mean());
        }
        return draws;
    };
    constexpr Count resamples = 1000;
    const int size = static_cast<int>(rows_.size());
    std::vector<double> values(resamples);
    workers_.forEach(resamples, [&](Count resample) {
        Random random(stream_, resample);
        std::vector<int> times(size);
        for (int drawn = 0; drawn < size; ++drawn)
            ++times[random.below(size)];
        values[resample] = overRuns(times).mean();
    });
    std::sort(values.begin(), values.end());
    const Sample draws = overRuns(std::vector<int>(size, 1));
    const double value = draws.mean();
    // Where most labels occur once, resamples lean to one side of the value.
    const Interval resampled{std::min(value, values[resamples / 40 - 1]),
                             std::max(value, values[resamples - resamples / 40])};
    // Rows that are all right, or all wrong, resample to themselves, and yet other rows may differ.
    return withDraws(
        value, resampled.low < resampled.high ? resampled : wilsonInterval(value, size), draws);
}

Hits Grader::majorityHits() const {
    std::vector<Count> counts(numbers_.size());
    for (const int label : labels_)
        ++counts[label];
    const auto commonest = std::max_element(counts.begin(), counts.end()) - counts.begin();
    Hits hits(1);
    for (const int label : labels_)
        hits[0].push_back(label == commonest ? 1 : 0);
    return hits;
}

Share Grader::majority() const {
    const std::vector<double> hits = majorityHits()[0];
    return {std::count(hits.begin(), hits.end(), 1.0), std::ssize(rows_)};
}

std::optional<std::string> Grader::onlyAnswer(const Predictions& run) const {
    for (std::size_t row = 1; row < rows_.size(); ++row) {
        if (gradedForm(*rows_[row], run[row]) != gradedForm(*rows_[0], run[0]))
            return std::nullopt;
    }
    return rows_.size() > 1 ? std::optional(run[0]) : std::nullopt;
}

} // namespace icl::lm
