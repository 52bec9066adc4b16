#include "core/transformer/lm_head.h"

#include "core/base/vectorised.h"
#include "core/nn/activations.h"

#include <stdexcept>

namespace icl::lm {
namespace {

constexpr Index sliceSize = 384;

void checkTargets(const LmHead::Targets& targets, Index vocabulary, Index states) {
    for (const Batch::Target& target : targets) {
        if (target.token < 0 || target.token >= vocabulary || target.state < 0 ||
            target.state >= states)
            throw std::out_of_range("a target outside the model's vocabulary or the batch");
    }
}

} // namespace

std::vector<double> LmHead::score(const MatrixView& states, const Targets& targets, bool keep) {
    const Index count = states.cols();
    const Index vocabulary = model_.config.vocabulary;
    checkTargets(targets, vocabulary, count);
    if (count == 0)
        return {};
    std::vector<double> scores(targets.size());
    if (model_.config.isSmall) {
        scoreAtOnce(states, targets, scores);
        return scores;
    }
    const auto words = model_.head.in(model_.weights);
    MatrixView kept = shares_.resize(vocabulary, keep ? count : 0);
    sliceShares_.resize((vocabulary + sliceSize - 1) / sliceSize, count);
    const Workers alone;
    workers_.forRanges(vocabulary, sliceSize, [&](Count first, Count end) {
        Matrix logits(end - first, count);
        setProduct(logits, words.middleCols(first, end - first).transpose(), states,
                   {.workers = &alone});
        for (std::size_t index = 0; index < targets.size(); ++index) {
            if (const Batch::Target& target = targets[index];
                target.token >= first && target.token < end)
                scores[index] = logits(target.token - first, target.state);
        }
        Vector logSums;
        nn::Softmax<float>::forward(logits, 1, &logSums);
        sliceShares_.row(first / sliceSize) = logSums.cast<double>();
        if (keep)
            kept.middleRows(first, end - first) = logits;
    });
    // A slice's share of the whole is the softmax of the slices' log-sum-exps.
    Eigen::VectorXd logSums;
    nn::Softmax<double>::forward(sliceShares_, 1, &logSums);
    for (std::size_t index = 0; index < targets.size(); ++index)
        scores[index] -= logSums(targets[index].state);
    return scores;
}

void LmHead::scoreAtOnce(const MatrixView& states, const Targets& targets,
                         std::vector<double>& scores) {
    const Index split = model_.config.firstBlock;
    MatrixView all = shares_.resize(model_.config.vocabulary, states.cols());
    setProduct(all, model_.head.in(model_.weights).transpose(), states);
    MatrixView turned = byState_.resize(all.cols(), all.rows());
    turned = all.transpose();
    for (const auto& [first, end] : {std::pair{Index{0}, split}, {split, all.rows()}}) {
        if (first == end)
            continue;
        auto block = turned.middleCols(first, end - first);
        const Vector top = block.rowwise().maxCoeff();
        block.colwise() -= top;
        vectorised([data = block.data(), size = block.size()] {
#pragma omp simd
            for (Index index = 0; index < size; ++index)
                data[index] = fastExp(data[index]);
        });
        const Eigen::ArrayXf sums = block.rowwise().sum();
        block.array().colwise() /= sums;
        const Eigen::ArrayXf logSums = top.array() + sums.log();
        for (std::size_t index = 0; index < targets.size(); ++index) {
            if (const Batch::Target& target = targets[index];
                target.token >= first && target.token < end)
                scores[index] = all(target.token, target.state) - logSums(target.state);
        }
    }
    all = turned.transpose();
}

Tokens LmHead::likeliest(const MatrixView& states) {
    const Index vocabulary = model_.config.vocabulary;
    const auto words = model_.head.in(model_.weights);
    Matrix highest((vocabulary + sliceSize - 1) / sliceSize, states.cols());
    Eigen::MatrixXi places(highest.rows(), highest.cols());
    const Workers alone;
    workers_.forRanges(vocabulary, sliceSize, [&](Count first, Count end) {
        Matrix logits(end - first, states.cols());
        setProduct(logits, words.middleCols(first, end - first).transpose(), states,
                   {.workers = &alone});
        for (Index state = 0; state < states.cols(); ++state) {
            highest(first / sliceSize, state) =
                logits.col(state).maxCoeff(&places(first / sliceSize, state));
        }
    });
    Tokens tokens;
    for (Index state = 0; state < states.cols(); ++state) {
        Index slice = 0;
        highest.col(state).maxCoeff(&slice);
        tokens.push_back(static_cast<Token>(slice * sliceSize) + places(slice, state));
    }
    return tokens;
}

MatrixView LmHead::probabilities(const MatrixView& states) {
    std::vector<double> none;
    scoreAtOnce(states, {}, none);
    return *shares_;
}

void LmHead::normalise(const Vector& weights) {
    MatrixView kept = *shares_;
    workers_.forRanges(kept.cols(), 64, [&](Count first, Count end) {
        for (Index state = first; state < end; ++state) {
            for (Index row = 0; row < kept.rows(); row += sliceSize) {
                const double share = sliceShares_(row / sliceSize, state);
                kept.col(state).segment(row, std::min(sliceSize, kept.rows() - row)) *=
                    static_cast<float>(share) * weights(state);
            }
        }
    });
}

Vector LmHead::distribution(const MatrixView& states, Index state) {
    if (state < 0 || state >= states.cols())
        throw std::out_of_range("a state outside the batch");
    Vector one = states.col(state);
    if (model_.config.isSmall)
        return probabilities(MatrixView(one.data(), one.size(), 1));
    score(MatrixView(one.data(), one.size(), 1), {}, true);
    normalise(Vector::Ones(1));
    return *shares_;
}

void LmHead::backward(const MatrixView& states, const Targets& targets, MatrixView dStates,
                      Vector* gradient) {
    checkTargets(targets, model_.config.vocabulary, states.cols());
    if ((*shares_).cols() != states.cols())
        throw std::logic_error("a backward pass without a score that was kept");
    // Each block of the vocabulary has the weights of its own targets.
    const Index split = model_.config.firstBlock;
    Matrix weights = Matrix::Zero(states.cols(), 2);
    for (const Batch::Target& target : targets)
        weights(target.state, target.token < split ? 0 : 1) += target.weight;
    MatrixView dLogits = *shares_;
    if (model_.config.isSmall) {
        dLogits.topRows(split) *= weights.col(0).asDiagonal();
        dLogits.bottomRows(dLogits.rows() - split) *= weights.col(1).asDiagonal();
    } else {
        normalise(weights.col(1));
    }
    const Workers* const sharers = model_.config.isSmall ? nullptr : &workers_;
    for (const Batch::Target& target : targets)
        dLogits(target.token, target.state) -= target.weight;
    setProduct(dStates, model_.head.in(model_.weights), dLogits, {.workers = sharers});
    if (gradient != nullptr)
        addProduct(model_.head.in(*gradient), states, dLogits.transpose(), sharers);
}

} // namespace icl::lm
