#include "core/worlds/learning/markov_chains.h"

#include <boost/random/gamma_distribution.hpp>

namespace icl::learning {
namespace {

/// Writes the loss at each step, and last their mean.
void scoreSteps(const ChainWorld::Walk& walk, const Eigen::MatrixXd& guesses,
                Eigen::Ref<Eigen::VectorXd> losses) {
    const Eigen::ArrayXXf logs = guesses.cast<float>().array().max(1e-27F).log();
    for (Eigen::Index step = 0; step < guesses.cols(); ++step)
        losses(step) =
            -(walk.chain.col(walk.symbols[step]).array() * logs.col(step).cast<double>()).sum();
    losses(guesses.cols()) = losses.head(guesses.cols()).mean();
}

ChainScores toScores(const Eigen::MatrixXd& losses) {
    ChainScores scores{.byStep = sampleRows(losses)};
    scores.loss = scores.byStep.back();
    scores.byStep.pop_back();
    return scores;
}

/// Returns the three habits on one sequence. The first token, which has no choice, is left out.
Eigen::Vector3d habitsOf(const lm::Matrix& attention, const lm::Tokens& symbols) {
    Eigen::Vector3d sums = Eigen::Vector3d::Zero();
    double repeats = 0;
    for (Eigen::Index reader = 1; reader < attention.cols(); ++reader) {
        bool hasRepeat = false;
        for (Eigen::Index place = 1; place <= reader; ++place) {
            const bool follows = symbols[place - 1] == symbols[reader];
            sums(1) += follows ? attention(place, reader) : 0;
            hasRepeat = hasRepeat || follows;
        }
        repeats += hasRepeat ? 1 : 0;
        sums(0) += attention(reader - 1, reader);
        sums(2) += attention(reader, reader);
    }
    const auto readers = static_cast<double>(attention.cols() - 1);
    return {sums(0) / readers, repeats > 0 ? sums(1) / repeats : NAN, sums(2) / readers};
}

} // namespace

Chain ChainWorld::drawChain(Random& random) const {
    // A gamma variate of a small shape can underflow, so it is drawn in logs, from one of shape
    // + 1.
    boost::random::gamma_distribution<double> larger(concentration + 1);
    Chain chain(symbols, symbols);
    for (auto column : chain.colwise()) {
        for (double& entry : column)
            entry =
                std::log(larger(random) + 1e-300) + std::log(1 - random.uniform()) / concentration;
        column = (column.array() - column.maxCoeff()).max(-200).exp();
        column /= column.sum();
    }
    return chain;
}

ChainWorld::Walk ChainWorld::draw(bool isFresh, Random& random) const {
    Walk walk{isFresh || pool.empty() ? drawChain(random)
                                      : pool[random.below(static_cast<int>(pool.size()))],
              lm::Tokens(steps + 1)};
    walk.symbols[0] = random.below(symbols);
    for (int step = 0; step < steps; ++step) {
        const double* const shares = walk.chain.col(walk.symbols[step]).data();
        double left = random.uniform();
        int next = 0;
        for (int symbol = 0; symbol + 1 < symbols; ++symbol)
            next += static_cast<int>((left -= shares[symbol]) >= 0);
        walk.symbols[step + 1] = next;
    }
    return walk;
}

void ChainWorld::add(lm::Batch& batch, const Walk& walk, float weight) {
    const lm::Index first = batch.size();
    const lm::Index count = std::ssize(walk.symbols) - 1;
    batch.add(std::span(walk.symbols).first(count));
    for (lm::Index step = 0; step < count; ++step)
        batch.addTarget(first + step, walk.symbols[step + 1], weight / static_cast<float>(count));
}

Eigen::MatrixXd ChainWorld::byCounts(const lm::Tokens& seen) const {
    Eigen::MatrixXd predicted(symbols, std::ssize(seen) - 1);
    Eigen::VectorXd counts = Eigen::VectorXd::Ones(symbols);
    for (Eigen::Index step = 0; step < predicted.cols(); ++step) {
        ++counts(seen[step]);
        predicted.col(step) = counts / counts.sum();
    }
    return predicted;
}

Eigen::MatrixXd ChainWorld::byBayes(const lm::Tokens& seen) const {
    Eigen::MatrixXd predicted(symbols, std::ssize(seen) - 1);
    Eigen::MatrixXd counts = Eigen::MatrixXd::Constant(symbols, symbols, concentration);
    for (Eigen::Index step = 0; step < predicted.cols(); ++step) {
        predicted.col(step) = counts.col(seen[step]) / counts.col(seen[step]).sum();
        ++counts(seen[step + 1], seen[step]);
    }
    return predicted;
}

Eigen::MatrixXd ChainWorld::byMemory(const lm::Tokens& seen) const {
    Eigen::MatrixXd predicted = Eigen::MatrixXd::Zero(symbols, std::ssize(seen) - 1);
    Eigen::VectorXd posterior = Eigen::VectorXd::Ones(std::ssize(pool));
    for (Eigen::Index step = 0; step < predicted.cols(); ++step) {
        posterior /= posterior.sum();
        for (Eigen::Index index = 0; index < posterior.size(); ++index) {
            // A chain that the sequence has all but ruled out is dropped before it can underflow.
            if (posterior(index) < 1e-100) {
                posterior(index) = 0;
                continue;
            }
            predicted.col(step) += posterior(index) * pool[index].col(seen[step]);
            posterior(index) *= pool[index](seen[step + 1], seen[step]);
        }
    }
    return predicted;
}

ChainWorld::Walk testWalk(const ChainWorld& world, bool isFresh, const Stream& stream,
                          Count index) {
    Random random(stream.branch(isFresh ? 0 : 1), index);
    return world.draw(isFresh, random);
}

ChainScores scoreChains(const lm::Model& model, const std::set<lm::HeadId>& silenced,
                        const ChainWorld& world, bool isFresh, Count count, Count attended,
                        const Stream& stream, const Workers& workers) {
    const Count heads = model.config.layers * model.config.heads;
    Eigen::MatrixXd losses(world.steps + 1, count);
    Eigen::MatrixXd habits(3 * (heads + 1), std::min(count, attended));
    lm::Matrix even = lm::Matrix::Zero(world.steps, world.steps);
    for (Eigen::Index reader = 0; reader < even.cols(); ++reader)
        even.col(reader).head(reader + 1).setConstant(1 / static_cast<float>(reader + 1));
    readTexts(
        model, silenced, count, habits.cols(),
        [&](lm::Batch& batch, Count text) {
            ChainWorld::add(batch, testWalk(world, isFresh, stream, text), 1);
        },
        [&](Count text, const Reading& read) {
            const ChainWorld::Walk walk = testWalk(world, isFresh, stream, text);
            scoreSteps(walk, read.probabilities.cast<double>(), losses.col(text));
            for (Count head = 0; !read.attention.empty() && head <= heads; ++head)
                habits.col(text).segment(3 * head, 3) =
                    habitsOf(head < heads ? read.attention[head] : even, walk.symbols);
        },
        workers);
    ChainScores scores = toScores(losses);
    const std::vector<Sample> rows = sampleRows(habits);
    const auto habitsOf = [&](Count head) {
        return HeadHabits{rows[3 * head], rows[3 * head + 1], rows[3 * head + 2]};
    };
    for (Count head = 0; head < heads; ++head)
        scores.heads.push_back(habitsOf(head));
    scores.even = habitsOf(heads);
    return scores;
}

ChainScores scoreChains(ExactPredictor predictor, const ChainWorld& world, bool isFresh,
                        Count count, const Stream& stream, const Workers& workers) {
    Eigen::MatrixXd losses(world.steps + 1, count);
    workers.forEach(count, [&](Count text) {
        const ChainWorld::Walk walk = testWalk(world, isFresh, stream, text);
        scoreSteps(walk, (world.*predictor)(walk.symbols), losses.col(text));
    });
    return toScores(losses);
}

} // namespace icl::learning
