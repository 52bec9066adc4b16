#include "core/worlds/topics/concepts/posterior.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace icl {
namespace {

std::vector<Share> toShares(const Tally& tally, Count trials) {
    std::vector<Share> shares;
    for (const Count hits : tally)
        shares.push_back({hits, trials});
    return shares;
}

void drawPretraining(const TaskWorld& world, Count sequences, Random& random,
                     std::vector<Count>& counts) {
    std::fill(counts.begin(), counts.end(), 0);
    Count uniform = 0;
    for (int task = 0; task < world.tasks(); ++task)
        uniform += world.drawPeaks(world.task(task), sequences * world.length(), random, counts);
    random.scatter(uniform, counts);
}

/// Bayes' rule. The counts of the topics are all that it needs of the data.
class IdealLearner {
public:
    explicit IdealLearner(const ConceptFamily& family) : family_(family), counts_(family.isEven()) {
        if (counts_)
            return;
        // Only differences matter, and taking them first keeps large counts from rounding them.
        logs_ = family.table.array().log();
        logs_.rowwise() -= Eigen::RowVectorXd(logs_.colwise().maxCoeff());
        logPrior_ = family.prior.array().log();
    }

    /// Returns the arg max of the posterior predictive.
    int predict(std::span<const Count> seen, Random& random) {
        // In an even family each token is the same evidence for its own topic's concept, so the
        // most frequent topic wins.
        if (counts_)
            return argMax<Count>(seen, 0, random);
        seen_ =
            Eigen::Map<const Eigen::VectorX<Count>>(seen.data(), std::ssize(seen)).cast<double>();
        posterior_.noalias() = logs_ * seen_;
        posterior_ += logPrior_;
        constexpr double negligible = -80;
        posterior_ = (posterior_.array() - posterior_.maxCoeff()).max(negligible).exp();
        predictive_.noalias() = family_.table.transpose().lazyProduct(posterior_);
        return argMax<double>({predictive_.data(), seen.size()}, 1e-12, random);
    }

private:
    const ConceptFamily& family_;
    bool counts_;
    Eigen::MatrixXd logs_;
    Eigen::VectorXd logPrior_;
    Eigen::VectorXd seen_;
    Eigen::VectorXd posterior_;
    Eigen::VectorXd predictive_;
};

} // namespace

std::vector<Share>
posteriorAgreement(const TaskWorld& world, const SampleGrid& grid, Count trials,
                   const Stream& stream, const Workers& workers,
                   const std::function<void(const std::vector<Share>&)>& observer) {
    const IdealLearner prepared(world.family());
    const auto runTrials = [&](Count first, Count end, Tally& tally) {
        IdealLearner learner = prepared;
        std::vector<Count> prompt(world.topics());
        std::vector<Count> total(world.topics());
        std::vector<std::vector<Count>> pretraining(grid.taskSequences.size(), total);
        for (Count trial = first; trial < end; ++trial) {
            Random random(stream, trial);
            for (std::size_t column = 0; column < pretraining.size(); ++column)
                drawPretraining(world, grid.taskSequences[column], random, pretraining[column]);
            auto cell = tally.begin();
            for (const Count contexts : grid.contexts) {
                workers.checkpoint();
                std::fill(prompt.begin(), prompt.end(), 0);
                world.draw(world.truth(), (contexts + 1) * world.length() - 1, random, prompt);
                for (const std::vector<Count>& counts : pretraining) {
                    std::transform(counts.begin(), counts.end(), prompt.begin(), total.begin(),
                                   std::plus<>());
                    *cell++ += world.isRight(learner.predict(total, random)) ? 1 : 0;
                }
            }
        }
    };
    const std::size_t cells = grid.taskSequences.size() * grid.contexts.size();
    return toShares(workers.tally(trials, cells, runTrials,
                                  [&](const Tally& soFar, Count done) {
                                      if (observer)
                                          observer(toShares(soFar, done));
                                  }),
                    trials);
}

SampleNeed sampleNeed(const std::function<Share(Count)>& agreementAt, Count most) {
    std::map<Count, Share> tried;
    const auto least = [&](double (*level)(const Share&)) -> std::optional<Count> {
        const auto suffices = [&](Count size) {
            const auto found = tried.find(size);
            return level(found != tried.end() ? found->second : tried[size] = agreementAt(size)) >=
                   SampleNeed::level;
        };
        Count tooFew = -1;
        Count enough = 0;
        for (; !suffices(enough); enough = std::min(most, std::max<Count>(1, 4 * enough))) {
            if (enough == most)
                return std::nullopt;
            tooFew = enough;
        }
        // A large size is found to one part in a hundred, which is well within its noise.
        while (enough - tooFew > std::max<Count>(1, enough / 100)) {
            const Count middle = std::midpoint(tooFew, enough);
            (suffices(middle) ? enough : tooFew) = middle;
        }
        return enough;
    };
    const auto high = least([](const Share& share) { return share.interval().low; });
    if (!high)
        return {};
    const Count size =
        std::min(*high, least([](const Share& share) { return share.value(); }).value_or(*high));
    const Count low = std::min(
        size, least([](const Share& share) { return share.interval().high; }).value_or(size));
    return {size, Interval{static_cast<double>(low), static_cast<double>(*high)}};
}

} // namespace icl
