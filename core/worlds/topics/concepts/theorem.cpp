#include "core/worlds/topics/concepts/theorem.h"

#include <boost/math/tools/minima.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace icl {
namespace {

/// A token's log p(t|θ_rival)/p(t|θ*), under each source: θ* first, and then the tasks. It is 0 on
/// the topics on which the two concepts agree, so those are left out.
struct LogRatio {
    LogRatio(const TaskWorld& world, int rival) {
        const Eigen::MatrixXd& table = world.family().table;
        std::vector<int> topics;
        for (int topic = 0; topic < world.topics(); ++topic) {
            if (table(rival, topic) != table(world.target(), topic))
                topics.push_back(topic);
        }
        values.resize(std::ssize(topics));
        chances.resize(world.tasks() + 1, values.size());
        for (Eigen::Index index = 0; index < values.size(); ++index) {
            const int topic = topics[index];
            const double own = table(world.target(), topic);
            const double other = table(rival, topic);
            // Dividing by the smaller keeps every digit, however near or far apart they are.
            values(index) = std::copysign(std::log1p(std::abs(other - own) / std::min(own, other)),
                                          other - own);
            chances(0, index) = own;
            for (int task = 0; task < world.tasks(); ++task)
                chances(task + 1, index) = world.probability(world.task(task), topic);
        }
    }

    Eigen::ArrayXd means() const { return chances * values; }
    Eigen::ArrayXd variances() const {
        return (chances * values.cwiseAbs2()).array() - means().square();
    }
    /// Returns log E[exp(s·ratio)]. The floor keeps rounding from making a rare event impossible.
    Eigen::ArrayXd cumulants(double s) const {
        return (chances * (s * values).array().expm1().matrix()).array().max(-1 + 1e-15).log1p();
    }

    Eigen::VectorXd values;
    Eigen::MatrixXd chances;
};

constexpr double tinyEvidence = 1e-12;

double zeroIfTiny(double c) {
    return std::abs(c) < tinyEvidence ? 0 : c;
}

double epsilonOf(const TaskWorld& world) {
    return world.lead() * world.family().prior(world.target());
}

} // namespace

Theorem::Theorem(const TaskWorld& world)
    : c1(-std::numeric_limits<double>::infinity()), c2(c1), epsilon(epsilonOf(world)) {
    for (int rival = 0; rival < world.concepts(); ++rival) {
        if (rival == world.target())
            continue;
        const LogRatio ratio(world, rival);
        const Eigen::ArrayXd means = world.length() * ratio.means();
        variance = std::max(variance, world.length() * ratio.variances().maxCoeff());
        c2 = std::max(c2, means(0));
        const double c = means.tail(world.tasks()).mean();
        strongestRival = c > c1 + tinyEvidence ? rival : strongestRival;
        c1 = std::max(c1, c);
    }
    c1 = zeroIfTiny(c1);
    c2 = zeroIfTiny(c2);
}

std::optional<double> Theorem::minimumFor(double c) const {
    if (c >= 0)
        return std::nullopt;
    // The inequality is strict, so a ratio that is whole but for rounding must not fall short.
    const double ratio = 9 * variance / (c * c);
    const double whole = std::round(ratio);
    return (std::abs(ratio - whole) < 1e-13 * ratio ? whole : std::floor(ratio)) + 1;
}

double Theorem::exponent(double samples, double contexts) const {
    const double threeSigma = 3 * std::sqrt(variance);
    return 0 - (samples * c1 + threeSigma * std::sqrt(samples) + contexts * c2 +
                threeSigma * std::sqrt(contexts));
}

double Theorem::threshold() const {
    return -std::log(epsilon);
}

bool Theorem::holds(double samples, double contexts) const {
    const auto leastSamples = minPretrainingSamples();
    const auto leastContexts = minContexts();
    return leastSamples && leastContexts && samples >= *leastSamples &&
           contexts >= *leastContexts && exponent(samples, contexts) > threshold();
}

std::optional<double> Theorem::contextsNeeded(double samples) const {
    const auto leastSamples = minPretrainingSamples();
    const auto leastContexts = minContexts();
    if (!leastSamples || !leastContexts || samples < *leastSamples || epsilon == 0)
        return std::nullopt;
    const double missing = threshold() - exponent(samples, 0);
    if (missing <= 0)
        return leastContexts;
    // Solves −c2·n − 3σ√n = missing, a quadratic in √n.
    const double root =
        (3 * std::sqrt(variance) + std::sqrt(9 * variance - 4 * c2 * missing)) / (-2 * c2);
    return std::max(*leastContexts, std::floor(root * root) + 1);
}

double logFailureBound(const TaskWorld& world, Count taskSequences, Count contexts) {
    if (epsilonOf(world) == 0)
        return 0;
    const double taskTokens = static_cast<double>(taskSequences) * world.length();
    const double promptTokens = static_cast<double>(contexts + 1) * world.length() - 1;
    const double logEpsilon = std::log(epsilonOf(world));

    std::vector<double> terms;
    for (int rival = 0; rival < world.concepts(); ++rival) {
        if (rival == world.target())
            continue;
        const LogRatio ratio(world, rival);
        const auto logTerm = [&](double s) {
            const Eigen::ArrayXd each = ratio.cumulants(s);
            return -s * logEpsilon + promptTokens * each(0) +
                   taskTokens * each.tail(world.tasks()).sum();
        };
        // The term is convex in s. Its minimum can lie very near 0, so the search is over log s.
        const auto inner = boost::math::tools::brent_find_minima(
            [&](double logS) { return logTerm(std::exp(logS)); }, -40.0, 0.0, 26);
        terms.push_back(std::min({inner.second, logTerm(1), 0.0}));
    }

    const double largest = *std::max_element(terms.begin(), terms.end());
    double sum = 0;
    for (const double term : terms)
        sum += std::exp(term - largest);
    return std::min(0.0, largest + std::log(sum));
}

} // namespace icl
