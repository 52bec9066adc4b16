#pragma once

#include <Eigen/Core>

#include <string>
#include <vector>

// The layers that the encoder and the parity learner share. A model keeps all its weights in one
// vector, and its gradient in another of the same layout. Activations have a column per item.
// Models run in float; the gradient check runs the same code in double.
namespace icl::neural {

template <typename Scalar>
using Matrix = Eigen::MatrixX<Scalar>;
template <typename Scalar>
using Vector = Eigen::VectorX<Scalar>;

/// Where one matrix lies among a model's weights.
struct Slot {
    std::string name;
    Eigen::Index offset = 0;
    Eigen::Index rows = 0;
    Eigen::Index columns = 0;

    template <typename Scalar>
    Eigen::Map<Matrix<Scalar>> in(Vector<Scalar>& weights) const {
        return {weights.data() + offset, rows, columns};
    }
    template <typename Scalar>
    Eigen::Map<const Matrix<Scalar>> in(const Vector<Scalar>& weights) const {
        return {weights.data() + offset, rows, columns};
    }
};

class Layout {
public:
    Slot add(std::string name, Eigen::Index rows, Eigen::Index columns = 1) {
        slots_.push_back({std::move(name), size_, rows, columns});
        size_ += rows * columns;
        return slots_.back();
    }
    Eigen::Index size() const { return size_; }
    const std::vector<Slot>& matrices() const { return slots_; }

private:
    std::vector<Slot> slots_;
    Eigen::Index size_ = 0;
};

/// y = W x + b, and with `rectified` max(y, 0).
template <typename Scalar>
struct Linear {
    Linear(Layout& layout, const std::string& name, Eigen::Index inputs, Eigen::Index outputs);

    void forward(const Vector<Scalar>& weights, const Matrix<Scalar>& x, Matrix<Scalar>& y,
                 bool rectified = false) const;
    /// Adds to `gradient`, and writes `dx` if it is wanted.
    void backward(const Vector<Scalar>& weights, const Matrix<Scalar>& x, const Matrix<Scalar>& dy,
                  Vector<Scalar>& gradient, Matrix<Scalar>* dx) const;

    Slot matrix;
    Slot bias;
};

/// Both passes work in place. It remembers the last forward pass.
template <typename Scalar>
class LayerNorm {
public:
    LayerNorm(Layout& layout, const std::string& name, Eigen::Index width);

    void initialise(Vector<Scalar>& weights) const;
    void forward(const Vector<Scalar>& weights, Matrix<Scalar>& x);
    void backward(const Vector<Scalar>& weights, Matrix<Scalar>& dy,
                  Vector<Scalar>& gradient) const;

private:
    Slot gain_;
    Slot bias_;
    Matrix<Scalar> normalised_;
    Vector<Scalar> inverseDeviations_;
};

/// The activations. Each `backward` turns the gradient by the output into that by the input.
template <typename Scalar>
struct Relu {
    /// The forward pass is part of Linear's.
    static void backward(const Matrix<Scalar>& y, Matrix<Scalar>& dy);
};

/// In the tanh form of BERT and GPT-2.
template <typename Scalar>
class Gelu {
public:
    void forward(Matrix<Scalar>& x);
    void backward(Matrix<Scalar>& dy) const;

private:
    Matrix<Scalar> input_;
    Matrix<Scalar> tanh_;
};

/// Of each column.
template <typename Scalar>
struct Softmax {
    /// `logSums`, if given, receives the log of each column's sum of exponentials.
    static void forward(Matrix<Scalar>& x, Vector<Scalar>* logSums = nullptr);
    static void backward(const Matrix<Scalar>& y, Matrix<Scalar>& dy);
};

} // namespace icl::neural
