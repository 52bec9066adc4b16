#include "core/worlds/topics/concepts/task_world.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace icl {
namespace {

/// Probabilities whose ratio is this near to 1 differ only by rounding.
constexpr double sameProbability = 1e-15;

} // namespace

ConceptFamily ConceptFamily::even(int topics, double signal) {
    ConceptFamily family{Eigen::MatrixXd::Constant(topics, topics, (1 - signal) / (topics - 1)),
                         Eigen::VectorXd::Constant(topics, 1.0 / topics)};
    family.table.diagonal().setConstant(signal);
    return family;
}

bool ConceptFamily::isEven() const {
    if (table.rows() != table.cols() || table(0, 0) <= table(0, 1))
        return false;
    const ConceptFamily alike = even(static_cast<int>(table.rows()), table(0, 0));
    return table == alike.table && prior == alike.prior;
}

TaskWorld::TaskWorld(ConceptFamily family, int target, int length, std::vector<double> similarity)
    : family_(std::move(family)), target_(target), length_(length),
      similarity_(std::move(similarity)), peaks_(concepts()) {
    Eigen::RowVectorXd own = family_.table.row(target_);
    const double best = own.maxCoeff(&answer_);
    own(answer_) = 0;
    lead_ = own.maxCoeff() < best * (1 - sameProbability) ? best - own.maxCoeff() : 0;

    for (int row = 0; row < concepts(); ++row) {
        const double rarest = family_.table.row(row).minCoeff();
        double left = 1;
        for (int topic = 0; topic < topics(); ++topic) {
            const double above = family_.table(row, topic) - rarest;
            if (above > 0)
                peaks_[row].push_back({topic, above / std::max(left, above)});
            left -= above;
        }
    }
}

TaskWorld::Source TaskWorld::task(int index) const {
    return {(target_ + 1 + index % (concepts() - 1)) % concepts(), similarity_[index]};
}

bool TaskWorld::isRight(int topic) const {
    return family_.table(target_, topic) >= family_.table(target_, answer_) * (1 - sameProbability);
}

double TaskWorld::probability(Source source, int topic) const {
    return std::lerp(family_.table(source.rival, topic), family_.table(target_, topic),
                     source.similarity);
}

double TaskWorld::divergence(Source source) const {
    // The terms are added by size, so that tasks that are alike by symmetry get the very same sum.
    std::vector<double> terms;
    for (int topic = 0; topic < topics(); ++topic) {
        const double p = probability(source, topic);
        terms.push_back(p * std::log(p / family_.table(target_, topic)));
    }
    std::sort(terms.begin(), terms.end());
    return std::max(0.0, std::accumulate(terms.begin(), terms.end(), 0.0));
}

Count TaskWorld::drawPeaks(Source source, Count tokens, Random& random,
                           std::span<Count> counts) const {
    const auto drawFrom = [&](int row, Count left) {
        for (auto peak = peaks_[row].begin(); left > 0 && peak != peaks_[row].end(); ++peak) {
            const Count taken = random.binomial(left, peak->chance);
            counts[peak->topic] += taken;
            left -= taken;
        }
        return left;
    };
    const Count fromTarget = random.binomial(tokens, source.similarity);
    const Count left = drawFrom(target_, fromTarget);
    return left + drawFrom(source.rival, tokens - fromTarget);
}

void TaskWorld::draw(Source source, Count tokens, Random& random, std::span<Count> counts) const {
    random.scatter(drawPeaks(source, tokens, random, counts), counts);
}

} // namespace icl
