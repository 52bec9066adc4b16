#pragma once

#include <Eigen/Core>

namespace icl {

/// Adam (Kingma and Ba, 2015) for one matrix or vector of weights. With `decay` it is AdamW
/// (Loshchilov and Hutter, 2019). `Scalar` is float or double.
template <typename Scalar>
class Adam {
public:
    Adam(Eigen::Index size, double learningRate, double decay = 0);

    void setLearningRate(double rate) { rate_ = rate; }
    template <typename Dense>
    void step(Dense& weights, const typename Dense::PlainObject& gradient) {
        update(weights.data(), gradient.data());
    }

private:
    void update(Scalar* weights, const Scalar* gradient);

    double rate_;
    double decay_;
    double firstDecay_ = 1;
    double secondDecay_ = 1;
    Eigen::VectorX<Scalar> first_;
    Eigen::VectorX<Scalar> second_;
};

} // namespace icl
