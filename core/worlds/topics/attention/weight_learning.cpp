#include "core/worlds/topics/attention/weight_learning.h"

#include "core/math/adam.h"
#include "core/nn/activations.h"

namespace icl {

WeightedPrompt::WeightedPrompt(const ValueMatrix& values, const PromptModel& model, int contexts)
    : values_(values), language_(model.language), sampler_(model),
      columns_(language_.topics + language_.classes + 2, contexts + 1), column_(columns_.rows()),
      scores_(columns_.rows()) {}

void WeightedPrompt::draw(Random& random) {
    sampler_.drawQuery(random, query_);
    columns_.rightCols(1) = query_.asQuery(language_);
    for (Eigen::Index context = 0; context + 1 < columns_.cols(); ++context) {
        sampler_.addContext(1, random, column_.setZero());
        columns_.col(context) = column_;
    }
}

double WeightedPrompt::loss(const Eigen::VectorXd& weights, Eigen::VectorXd* gradient) {
    column_.noalias() = columns_ * weights;
    values_.apply(column_, scores_);
    if (gradient != nullptr) {
        const Eigen::VectorXd error = 2 * (scores_ - query_.answer);
        column_.head(values_.topics.rows()).noalias() =
            values_.topics.transpose() * error.head(values_.topics.rows());
        column_.tail(values_.classes.rows()).noalias() =
            values_.classes.transpose() * error.tail(values_.classes.rows());
        gradient->noalias() += columns_.transpose() * column_;
    }
    // Each true column is two-hot, so its squared norm is 2.
    return scores_.dot(scores_ - 2 * query_.answer) + 2;
}

std::vector<Eigen::VectorXd> learnWeights(const ValueMatrix& values, const PromptModel& model,
                                          int contexts, std::span<const Count> steps, Random random,
                                          const std::function<void()>& onStep,
                                          const Workers& workers) {
    constexpr int promptsPerStep = 40;
    constexpr double firstRate = 0.05;
    WeightedPrompt prompt(values, model, contexts);
    Eigen::VectorXd logs = Eigen::VectorXd::Zero(contexts + 1);
    Eigen::VectorXd gradient(logs.size());
    Adam<double> adam(logs.size(), {firstRate});
    std::vector<Eigen::VectorXd> history;
    for (Count step = 0;; ++step) {
        Eigen::VectorXd weights = logs;
        nn::Softmax<double>::forward(weights);
        if (step == steps[history.size()])
            history.push_back(weights);
        if (step == steps.back())
            return history;
        onStep();
        gradient.setZero();
        for (int drawn = 0; drawn < promptsPerStep; ++drawn) {
            workers.checkpoint();
            prompt.draw(random);
            prompt.loss(weights, &gradient);
        }
        nn::Softmax<double>::backward(weights, gradient, 1.0 / promptsPerStep);
        adam.setLearningRate(firstRate *
                             (1 - static_cast<double>(step) / static_cast<double>(steps.back())));
        adam.step(logs, gradient);
    }
}

} // namespace icl
