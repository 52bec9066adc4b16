#include "core/worlds/topics/attention/stacked_prompt.h"

#include "core/base/vectorised.h"
#include "core/worlds/topics/counts.h"
#include "core/worlds/topics/weights.h"

#include <boost/math/quadrature/gauss_kronrod.hpp>

#include <numbers>
#include <numeric>

namespace icl {
namespace {

/// Returns the contexts' shares of their joint attention, nearest to the query first.
std::vector<double> contextShares(std::span<const double> weights) {
    if (weights.size() == 1)
        return {};
    std::vector<double> shares =
        weights::withWeight({weights.begin(), weights.end()}, weights.size() - 1, 0);
    std::erase_if(shares, [](double share) { return share < negligibleWeight; });
    std::reverse(shares.begin(), shares.end());
    return shares;
}

/// A block of W^V, laid out for many products with single columns. It is padded to whole strips of
/// rows, whose sums stay in registers.
class PaddedBlock {
public:
    explicit PaddedBlock(const Eigen::MatrixXd& block)
        : values_(Eigen::MatrixXd::Zero((block.rows() + strip - 1) / strip * strip, block.cols())) {
        values_.topRows(block.rows()) = block;
    }

    /// It may write as many as `strip` numbers past the scores.
    void apply(const double* column, double* scores) const {
        vectorised([&] {
            for (Eigen::Index top = 0; top < values_.rows(); top += strip) {
                std::array<double, strip> sums{};
                for (Eigen::Index index = 0; index < values_.cols(); ++index) {
                    const double* const weights = &values_(top, index);
                    ICL_UNROLL
                    for (int row = 0; row < strip; ++row)
                        sums[row] += weights[row] * column[index];
                }
                std::copy(sums.begin(), sums.end(), scores + top);
            }
        });
    }

    static constexpr int strip = 12;

private:
    Eigen::MatrixXd values_;
};

} // namespace

void Predictions::count(const PromptModel& model, const Word& predicted, int rightClass,
                        Count* tally) {
    const Language& language = model.language;
    const int offset = (predicted.wordClass - rightClass + language.classes) % language.classes;
    ++tally[predicted.topic];
    ++tally[language.topics + offset];
    tally[language.topics + language.classes] +=
        static_cast<Count>(predicted.topic == model.target && offset == 0);
}

void turnTopics(Eigen::VectorXd& column, int topics, int turn) {
    double* const first = column.data() + 1;
    if (turn != 0)
        std::rotate(first, first + (topics - turn) % topics, first + topics);
}

std::vector<Predictions> toPredictions(const Tally& tally, Count trials, const Language& language) {
    std::vector<Predictions> all;
    for (auto count = tally.begin(); count != tally.end();) {
        Predictions& predictions = all.emplace_back();
        for (int topic = 0; topic < language.topics; ++topic)
            predictions.topics.push_back({*count++, trials});
        for (int offset = 0; offset < language.classes; ++offset)
            predictions.classes.push_back({*count++, trials});
        predictions.words = {*count++, trials};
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

    const PaddedBlock topicBlock(values.topics);
    const PaddedBlock classBlock(values.classes);
    const Count width = Predictions::tallyWidth(language);
    const auto apply = [&](Eigen::VectorXd& column, int turn, Eigen::VectorXd& scores) {
        turnTopics(column, topics, turn);
        topicBlock.apply(column.data(), scores.data());
        classBlock.apply(&column(topics + 1), &scores(topics + 1));
        turnTopics(scores, topics, -turn);
    };

    const auto runTrials = [&](Count first, Count end, Tally& tally) {
        SegmentSampler sampler(prompts.model);
        Eigen::VectorXd column(topics + classes + 2);
        Eigen::VectorXd fromQuery(column.size() + PaddedBlock::strip);
        Eigen::VectorXd fromContexts(fromQuery.size());
        Eigen::VectorXd scores(column.size());

        for (Count trial = first; trial < end; ++trial) {
            Random random(prompts.stream, trial);
            const int turn = prompts.drawTurn(random);
            column.setZero();
            const int firstClass = sampler.addQuery(1, random, column);
            apply(column, turn, fromQuery);
            // Ties have their own numbers, so the plain query's result does not depend on n.
            const Random tieBreaker(prompts.stream, ~trial);
            column.setZero();
            for (const double share : shares)
                sampler.addContext(share, random, column);
            apply(column, turn, fromContexts);

            Count* counts = tally.data();
            for (const double weight : queryWeights) {
                scores.noalias() =
                    (weight * fromQuery + (1 - weight) * fromContexts).head(scores.size());
                Random ties = tieBreaker;
                Predictions::count(prompts.model, predictedWord(scores, language, ties), firstClass,
                                   counts);
                counts += width;
            }
        }
    };
    const Tally tally = workers.tally(prompts.trials, queryWeights.size() * width, runTrials,
                                      [&](const Tally& soFar, Count done) {
                                          if (observer)
                                              observer(toPredictions(soFar, done, language));
                                      });
    return toPredictions(tally, prompts.trials, language);
}

std::optional<double> gaussianTopicAccuracy(const PromptModel& model,
                                            std::span<const double> weights) {
    if (model.promptTopics != 0 || model.wrongExamples > 0)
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
