#include "core/attention/stacked_prompt.h"

#include "core/corpus/counts.h"
#include "core/numeric/weights.h"

#include <boost/math/quadrature/gauss_kronrod.hpp>

#include <numbers>
#include <numeric>

namespace icl {
namespace {

/// The contexts' shares of their joint attention, nearest to the query first.
std::vector<double> contextShares(std::span<const double> weights) {
    if (weights.size() == 1)
        return {};
    std::vector<double> shares =
        weights::withWeight({weights.begin(), weights.end()}, weights.size() - 1, 0);
    std::erase_if(shares, [](double share) { return share < negligibleWeight; });
    std::reverse(shares.begin(), shares.end());
    return shares;
}

} // namespace

std::vector<Predictions> toPredictions(const Tally& tally, Count trials, const Language& language) {
    std::vector<Predictions> all;
    for (auto count = tally.begin(); count != tally.end();) {
        Predictions& predictions = all.emplace_back();
        for (int topic = 0; topic < language.topics; ++topic)
            predictions.topics.push_back({*count++, trials});
        for (int offset = 0; offset < language.classes; ++offset)
            predictions.classes.push_back({*count++, trials});
    }
    return all;
}

std::vector<Predictions> predictPrompts(const ValueMatrix& values, const PromptTrials& prompts,
                                        std::span<const double> queryWeights,
                                        const Workers& workers,
                                        const PredictionObserver& observer) {
    const Language& language = prompts.model.language;
    const int topics = language.topics;
    const int classes = language.classes;
    const std::vector<double> shares = contextShares(prompts.weights);

    const auto runTrials = [&](Count first, Count end, Tally& tally) {
        SegmentSampler sampler(prompts.model);
        Eigen::VectorXd column(topics + classes + 2);
        Eigen::VectorXd fromQuery(column.size());
        Eigen::VectorXd fromContexts(column.size());
        Eigen::VectorXd scores(column.size());

        for (Count trial = first; trial < end; ++trial) {
            Random random(prompts.stream, trial);
            column.setZero();
            const int firstClass = sampler.addQuery(1, random, column);
            values.apply(column, fromQuery);
            // Ties have their own numbers, so the plain query's result does not depend on n.
            const Random tieBreaker(prompts.stream, ~trial);
            column.setZero();
            for (const double share : shares)
                sampler.addContext(share, random, column);
            values.apply(column, fromContexts);

            auto counts = tally.begin();
            for (const double weight : queryWeights) {
                scores.noalias() = weight * fromQuery + (1 - weight) * fromContexts;
                Random ties = tieBreaker;
                const Token word = predictedWord(scores, language, ties);
                ++counts[word.topic];
                ++counts[topics + (word.wordClass - firstClass + classes) % classes];
                counts += topics + classes;
            }
        }
    };
    const Tally tally = workers.tally(prompts.trials, queryWeights.size() * (topics + classes),
                                      runTrials, [&](const Tally& soFar, Count done) {
                                          if (observer)
                                              observer(toPredictions(soFar, done, language));
                                      });
    return toPredictions(tally, prompts.trials, language);
}

std::optional<double> gaussianTopicAccuracy(const PromptModel& model,
                                            std::span<const double> weights) {
    if (model.promptTopics != 0)
        return std::nullopt;
    const Language& language = model.language;
    const double m = model.answerFraction;
    const double meanLength = (language.minLength + language.maxLength) / 2.0;
    const double onContexts = std::accumulate(weights.begin(), weights.end() - 1, 0.0);
    const double squares = std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    const double lead =
        m * onContexts / std::sqrt(squares * (1 - m) / (language.topics * meanLength));

    // ∫ φ(z) Φ(z + lead)^(T−1) dz
    const auto integrand = [&](double z) {
        const double density =
            std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
        const double below = std::erfc(-(z + lead) / std::numbers::sqrt2) / 2;
        return density * std::pow(below, language.topics - 1);
    };
    using Quadrature = boost::math::quadrature::gauss_kronrod<double, 61>;
    return std::min(1.0, Quadrature::integrate(integrand, -9.0, 9.0, 6, 1e-10));
}

} // namespace icl
