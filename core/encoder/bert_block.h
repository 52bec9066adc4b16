#pragma once

#include "core/encoder/encoder.h"
#include "core/numeric/product.h"

namespace icl {

/// x = norm(e + p), u = norm(x + W^V Σ A_j x_j), h = norm(u + feed-forward(u)). There is one layer,
/// so only the masks need more than their x.
template <typename Scalar>
class BertBlock : public Encoder<Scalar> {
public:
    using Matrix = neural::Matrix<Scalar>;
    using Vector = neural::Vector<Scalar>;

    explicit BertBlock(const EncoderShape& shape)
        : Encoder<Scalar>(shape),
          positions_(this->openLayout().add("positions", shape.hidden, shape.positions)),
          inputNorm_(this->openLayout(), "input-norm", shape.hidden),
          value_(this->openLayout(), "value", shape.hidden, shape.hidden),
          middleNorm_(this->openLayout(), "middle-norm", shape.hidden),
          widen_(this->openLayout(), "widen", shape.hidden, expansion * shape.hidden),
          narrow_(this->openLayout(), "narrow", expansion * shape.hidden, shape.hidden),
          outputNorm_(this->openLayout(), "output-norm", shape.hidden) {}

    Matrix attention(const Vector& weights, const Passage& passage) override {
        this->predict(weights, {&passage, 1});
        return attentions_[0];
    }

private:
    static constexpr Eigen::Index expansion = 4;

    /// A passage's columns among those of all tokens, and of all masks.
    struct Extent {
        Eigen::Index firstToken = 0;
        Eigen::Index tokens = 0;
        Eigen::Index firstMask = 0;
        Eigen::Index masks = 0;
    };

    void initialiseNorms(Vector& weights) const override {
        for (const auto* norm : {&inputNorm_, &middleNorm_, &outputNorm_})
            norm->initialise(weights);
    }

    void embed(const Vector& weights, std::span<const Passage> passages) {
        extents_.clear();
        asked_.clear();
        Eigen::Index tokens = 0;
        for (const Passage& passage : passages) {
            extents_.push_back(
                {tokens, std::ssize(passage.words), std::ssize(asked_), std::ssize(passage.asked)});
            for (const int token : passage.asked)
                asked_.push_back(tokens + token);
            tokens += std::ssize(passage.words);
        }
        tokens_.resize(this->shape().hidden, tokens);
        Eigen::Index column = 0;
        for (const Passage& passage : passages) {
            for (std::size_t token = 0; token < passage.words.size(); ++token)
                tokens_.col(column++) = this->embeddings().in(weights).col(passage.words[token]) +
                                        positions_.in(weights).col(passage.positions[token]);
        }
        inputNorm_.forward(weights, tokens_);
        askers_ = tokens_(Eigen::all, asked_);
    }

    void attend(const Vector& weights, std::span<const Passage> passages) {
        if (this->shape().learnsAttention)
            this->probe(weights, askers_);
        attentions_.resize(passages.size());
        means_.resizeLike(askers_);
        for (std::size_t index = 0; index < passages.size(); ++index) {
            const Extent& own = extents_[index];
            const auto tokens = tokens_.middleCols(own.firstToken, own.tokens);
            const Vector logPriors =
                Eigen::Map<const Eigen::ArrayXd>(passages[index].priors.data(), own.tokens)
                    .cast<Scalar>()
                    .log();
            Matrix& attention = attentions_[index];
            attention = logPriors.replicate(1, own.masks);
            if (this->shape().learnsAttention)
                addProduct(attention, tokens.transpose(),
                           this->probes().middleCols(own.firstMask, own.masks));
            neural::Softmax<Scalar>::forward(attention);
            setProduct(means_.middleCols(own.firstMask, own.masks), tokens, attention);
        }
    }

    void encode(const Vector& weights, std::span<const Passage> passages, Matrix& states) override {
        embed(weights, passages);
        attend(weights, passages);
        value_.forward(weights, means_, middle_);
        middle_ += askers_;
        middleNorm_.forward(weights, middle_);
        widen_.forward(weights, middle_, wide_);
        gelu_.forward(wide_);
        narrow_.forward(weights, wide_, states);
        states += middle_;
        outputNorm_.forward(weights, states);
    }

    /// Writes the gradient by the tokens, and adds to that by the askers.
    void attendBackward(const Vector& weights, const Matrix& dMeans, Vector& gradient,
                        Matrix& dAskers) {
        dTokens_.resizeLike(tokens_);
        Matrix dProbes(askers_.rows(), askers_.cols());
        Matrix dAttention;
        for (std::size_t index = 0; index < extents_.size(); ++index) {
            const Extent& own = extents_[index];
            const auto tokens = tokens_.middleCols(own.firstToken, own.tokens);
            const auto dOwnMeans = dMeans.middleCols(own.firstMask, own.masks);
            auto dOwnTokens = dTokens_.middleCols(own.firstToken, own.tokens);
            setProduct(dOwnTokens, dOwnMeans, attentions_[index].transpose());
            if (!this->shape().learnsAttention)
                continue;
            setProduct(dAttention, tokens.transpose(), dOwnMeans);
            neural::Softmax<Scalar>::backward(attentions_[index], dAttention);
            addProduct(dOwnTokens, this->probes().middleCols(own.firstMask, own.masks),
                       dAttention.transpose());
            setProduct(dProbes.middleCols(own.firstMask, own.masks), tokens, dAttention);
        }
        if (this->shape().learnsAttention)
            this->probeBackward(weights, askers_, dProbes, gradient, dAskers);
    }

    void encodeBackward(const Vector& weights, std::span<const Passage> passages, Matrix& dStates,
                        Vector& gradient) override {
        outputNorm_.backward(weights, dStates, gradient);
        narrow_.backward(weights, wide_, dStates, gradient, &dWide_);
        gelu_.backward(dWide_);
        Matrix dMiddle;
        widen_.backward(weights, middle_, dWide_, gradient, &dMiddle);
        dMiddle += dStates;
        middleNorm_.backward(weights, dMiddle, gradient);
        Matrix dMeans;
        value_.backward(weights, means_, dMiddle, gradient, &dMeans);
        Matrix& dAskers = dMiddle;
        attendBackward(weights, dMeans, gradient, dAskers);

        for (Eigen::Index mask = 0; mask < dAskers.cols(); ++mask)
            dTokens_.col(asked_[mask]) += dAskers.col(mask);
        inputNorm_.backward(weights, dTokens_, gradient);
        Eigen::Index column = 0;
        for (const Passage& passage : passages) {
            for (std::size_t token = 0; token < passage.words.size(); ++token, ++column) {
                this->embeddings().in(gradient).col(passage.words[token]) += dTokens_.col(column);
                positions_.in(gradient).col(passage.positions[token]) += dTokens_.col(column);
            }
        }
    }

    neural::Slot positions_;
    neural::LayerNorm<Scalar> inputNorm_;
    neural::Linear<Scalar> value_;
    neural::LayerNorm<Scalar> middleNorm_;
    neural::Linear<Scalar> widen_;
    neural::Gelu<Scalar> gelu_;
    neural::Linear<Scalar> narrow_;
    neural::LayerNorm<Scalar> outputNorm_;

    std::vector<Extent> extents_;
    std::vector<Eigen::Index> asked_;
    std::vector<Matrix> attentions_;
    Matrix tokens_;
    Matrix askers_;
    Matrix means_;
    Matrix middle_;
    Matrix wide_;
    Matrix dWide_;
    Matrix dTokens_;
};

} // namespace icl
