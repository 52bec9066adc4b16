#pragma once

#include "core/numeric/workers.h"

#include <Eigen/Core>

namespace icl {

/// Adam (Kingma and Ba, 2015) for one matrix or vector of weights. With `decay` it is AdamW
/// (Loshchilov and Hutter, 2019). `Scalar` is float or double.
template <typename Scalar>
class Adam {
public:
    using Vector = Eigen::VectorX<Scalar>;

    Adam(Eigen::Index size, double learningRate, double decay = 0,
         const Workers& workers = Workers());

    void setLearningRate(double rate) { rate_ = rate; }
    template <typename Dense>
    void step(Dense& weights, const typename Dense::PlainObject& gradient) {
        updateAll(weights.data(), gradient.data());
    }
    /// For a large model: on all threads, with the gradient times `scale`, which it leaves at 0.
    void step(Vector& weights, Vector& gradient, Scalar scale, const Workers& workers);

    /// With the number of steps taken, these are all that a checkpoint needs.
    Vector& firstMoment() { return first_; }
    Vector& secondMoment() { return second_; }
    void countStep();

private:
    void updateAll(Scalar* weights, const Scalar* gradient);
    void update(Scalar* weights, const Scalar* gradient, Eigen::Index begin, Eigen::Index end);

    double rate_;
    double decay_;
    double firstDecay_ = 1;
    double secondDecay_ = 1;
    Vector first_;
    Vector second_;
};

} // namespace icl
