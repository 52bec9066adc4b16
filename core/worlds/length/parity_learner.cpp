#include "core/worlds/length/parity_learner.h"

#include "core/math/adam.h"
#include "core/math/statistics.h"
#include "core/nn/perceptron.h"

#include <map>

namespace icl {
namespace {

using Network = nn::Perceptron<float>;

constexpr Count examplesPerStep = 128;
constexpr Count devExamples = 2000;
constexpr Count testExamples = 4000;
constexpr Count stepsPerCheck = 25;
/// Larger sets go through in parts, which stay in the processor's cache.
constexpr Count examplesPerPart = 125;

/// KL(p ‖ sigmoid(z))
double divergenceFromLogit(double p, double z) {
    const double crossEntropy = std::max(z, 0.0) - p * z + std::log1p(std::exp(-std::abs(z)));
    return std::max(0.0, crossEntropy - binaryEntropy(p));
}

} // namespace

ParityLearner ParityLearner::train(const ParityTask& task, int length,
                                   const LearnerOptions& options, const Workers& workers,
                                   const std::function<void(Count)>& onCheck) {
    Network network(task.world().subtasks + length, options.width);
    Network judge = network; // Its buffers keep another size.
    Eigen::VectorXf weights = network.initialWeights(Random(task.stream(), length));
    Eigen::VectorXf gradient;
    Adam<float> adam(weights.size(), {.learningRate = 0.01, .weightDecay = 0.3});
    std::vector<ParityBatch> dev;
    for (Count first = 0; first < devExamples; first += examplesPerPart)
        dev.push_back(task.draw(ParityTask::Set::Dev, first, first + examplesPerPart, length));

    ParityLearner best{length, options.width, weights};
    double bestLoss = INFINITY;
    const auto keepIfBest = [&] {
        // Losses only add up, so a step that has fallen behind the best need not be finished.
        double loss = 0;
        for (auto part = dev.begin(); part != dev.end() && loss < bestLoss; ++part) {
            workers.checkpoint();
            loss += judge.loss(weights, part->inputs, part->labels);
        }
        if (loss < bestLoss) {
            bestLoss = loss;
            best.weights = weights;
        }
    };
    keepIfBest(); // With too few examples, no step does better than the start.

    Random order(task.stream(), -1);
    std::vector<Count> examples(examplesPerStep);
    ParityBatch batch;
    for (Count step = 1; step <= options.steps; ++step) {
        workers.checkpoint();
        for (Count& example : examples)
            example = order.below(static_cast<int>(options.examples));
        task.draw(ParityTask::Set::Train, examples, length, batch);
        network.gradient(weights, batch.inputs, batch.labels, gradient);
        adam.step(weights, gradient);
        if (step % stepsPerCheck != 0 && step != options.steps)
            continue;
        keepIfBest();
        if (onCheck)
            onCheck(step);
    }

    for (Count first = 0; first < testExamples; first += examplesPerPart) {
        workers.checkpoint();
        batch = task.draw(ParityTask::Set::Test, first, first + examplesPerPart, length);
        const auto logits = judge.logits(best.weights, batch.inputs);
        for (Eigen::Index example = 0; example < logits.size(); ++example)
            best.approximationLoss +=
                divergenceFromLogit(batch.bayes(example), logits(example)) / testExamples;
    }
    return best;
}

double ParityLearner::bytesToTrain(const ParityWorld& world, int length, int width) {
    const double inputs = world.subtasks + length;
    return sizeof(float) *
           (5.0 * width * (inputs + width) + inputs * (devExamples + examplesPerStep));
}

Eigen::MatrixXd ParityLearner::states(const ParityTask& task, Count count,
                                      const Workers& workers) const {
    Network network(task.world().subtasks + length, width);
    Eigen::MatrixXd all(width, count);
    // Equal inputs must give equal states, since the entropy counts the distinct ones. Without
    // AVX2 a product's last bit depends on the column, so the first of each kind stands for all.
    std::map<std::vector<bool>, Count> firstWith;
    for (Count first = 0; first < count; first += examplesPerPart) {
        workers.checkpoint();
        const auto part = task.draw(ParityTask::Set::Test, first, first + examplesPerPart, length);
        network.logits(weights, part.inputs);
        for (Count column = 0; column < std::min(examplesPerPart, count - first); ++column) {
            std::vector<bool> bits(part.inputs.rows());
            for (Count row = 0; row < part.inputs.rows(); ++row)
                bits[row] = part.inputs(row, column) > 0;
            const auto [known, isNew] = firstWith.emplace(std::move(bits), first + column);
            if (isNew)
                all.col(first + column) = network.states().col(column).cast<double>();
            else
                all.col(first + column) = all.col(known->second);
        }
    }
    return all;
}

} // namespace icl
