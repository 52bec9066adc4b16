#pragma once

#include <Eigen/Core>

#include <cmath>

namespace icl {

/// Adam (Kingma and Ba, 2015) for one matrix of weights.
class Adam {
public:
    Adam(const Eigen::MatrixXd& weights, double learningRate)
        : rate_(learningRate), first_(Eigen::ArrayXXd::Zero(weights.rows(), weights.cols())),
          second_(first_) {}

    void step(Eigen::MatrixXd& weights, const Eigen::MatrixXd& gradient) {
        firstDecay_ *= beta1;
        secondDecay_ *= beta2;
        first_ = beta1 * first_ + (1 - beta1) * gradient.array();
        second_ = beta2 * second_ + (1 - beta2) * gradient.array().square();
        weights.array() -= rate_ / (1 - firstDecay_) * first_ /
                           (second_.sqrt() * (1 / std::sqrt(1 - secondDecay_)) + epsilon);
    }

private:
    static constexpr double beta1 = 0.9;
    static constexpr double beta2 = 0.999;
    static constexpr double epsilon = 1e-8;

    double rate_;
    double firstDecay_ = 1;
    double secondDecay_ = 1;
    Eigen::ArrayXXd first_;
    Eigen::ArrayXXd second_;
};

} // namespace icl
