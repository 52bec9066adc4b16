#pragma once

#include "core/encoder/encoder.h"
#include "core/numeric/product.h"

namespace icl {

/// Attention alone: h = W^V Σ A_j e_j. With no positions, all masks ask the same question and all
/// copies of a word get the same attention, so it works from word counts.
template <typename Scalar>
class PlainBlock : public Encoder<Scalar> {
public:
    using Matrix = neural::Matrix<Scalar>;
    using Vector = neural::Vector<Scalar>;

    explicit PlainBlock(const EncoderShape& shape)
        : Encoder<Scalar>(shape),
          value_(this->openLayout().add("value", shape.hidden, shape.hidden)) {}

    Matrix attention(const Vector& weights, const Passage& passage) override {
        this->predict(weights, {&passage, 1});
        Vector byToken(std::ssize(passage.words));
        for (Eigen::Index token = 0; token < byToken.size(); ++token) {
            const int word = passage.words[token];
            byToken(token) =
                attention_(word, 0) * static_cast<Scalar>(passage.priors[token]) / counts_(word, 0);
        }
        return byToken.replicate(1, std::ssize(passage.asked));
    }

private:
    void encode(const Vector& weights, std::span<const Passage> passages, Matrix& states) override {
        const auto table = this->embeddings().in(weights);
        counts_.setZero(table.cols(), std::ssize(passages));
        for (Eigen::Index index = 0; index < counts_.cols(); ++index) {
            const Passage& passage = passages[index];
            for (std::size_t token = 0; token < passage.words.size(); ++token)
                counts_(passage.words[token], index) += static_cast<Scalar>(passage.priors[token]);
        }
        if (this->shape().learnsAttention) {
            mask_ = table.rightCols(1);
            Matrix wordLogits;
            setProduct(wordLogits, table.transpose(), this->probe(weights, mask_));
            attention_ = counts_.array().log();
            attention_.colwise() += wordLogits.col(0);
            neural::Softmax<Scalar>::forward(attention_);
        } else {
            attention_ = counts_;
            for (auto column : attention_.colwise())
                column /= column.sum();
        }
        setProduct(means_, table, attention_);
        setProduct(states, value_.in(weights), means_);
    }

    void encodeBackward(const Vector& weights, std::span<const Passage> /*passages*/,
                        Matrix& dStates, Vector& gradient) override {
        const auto table = this->embeddings().in(weights);
        auto dTable = this->embeddings().in(gradient);
        addProduct(value_.in(gradient), dStates, means_.transpose());
        Matrix dMeans;
        setProduct(dMeans, value_.in(weights).transpose(), dStates);
        addProduct(dTable, dMeans, attention_.transpose());
        if (!this->shape().learnsAttention)
            return;

        Matrix dAttention;
        setProduct(dAttention, table.transpose(), dMeans);
        neural::Softmax<Scalar>::backward(attention_, dAttention);
        const Matrix dWordLogits = dAttention.rowwise().sum();
        addProduct(dTable, this->probes(), dWordLogits.transpose());
        Matrix dProbe;
        setProduct(dProbe, table, dWordLogits);
        Matrix dMask = Matrix::Zero(table.rows(), 1);
        this->probeBackward(weights, mask_, dProbe, gradient, dMask);
        dTable.rightCols(1) += dMask;
    }

    neural::Slot value_;
    Matrix counts_;    ///< a row per word, a column per passage
    Matrix attention_; ///< likewise
    Matrix mask_;
    Matrix means_;
};

} // namespace icl
