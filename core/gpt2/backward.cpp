#include "core/gpt2/network.h"
#include "core/gpt2/self_attention.h"
#include "core/numeric/blas.h"

namespace icl::gpt2 {
namespace {

/// Spreads the wanted columns back to their places in the batch, with zeros between.
void scatter(Scratch& matrix, const Batch& batch, Scratch& spare) {
    const View from = *matrix;
    View out = spare.resize(from.rows(), batch.size());
    out.setZero();
    for (Index index = 0; index < from.cols(); ++index)
        out.col(batch.wanted()[index]) = from.col(index);
    std::swap(matrix, spare);
}

} // namespace

void Network::backwardNorm(const Affine& norm, const View& x, View byY, View byX,
                           Vector* gradient) {
    constexpr Index grain = 128;
    const auto gain = norm.weight.in(model_.weights).col(0).array();
    // Each range sums its own share of the gain's and the bias's gradient.
    Matrix shares = Matrix::Zero(2 * x.rows(), (x.cols() + grain - 1) / grain);
    workers_.forRanges(x.cols(), grain, [&](Count first, Count end) {
        Eigen::ArrayXf unit(x.rows());
        auto share = shares.col(first / grain).array();
        for (Index column = first; column < end; ++column) {
            const float inverse =
                standardise(x.col(column).data(), unit.data(), x.rows(), shape().epsilon);
            auto slope = byY.col(column).array();
            share.head(x.rows()) += slope * unit;
            share.tail(x.rows()) += slope;
            slope *= gain;
            const float level = slope.mean();
            const float along = (slope * unit).mean();
            byX.col(column).array() += inverse * (slope - level - unit * along);
        }
    });
    for (Index part = 0; gradient != nullptr && part < shares.cols(); ++part) {
        norm.weight.in(*gradient) += shares.col(part).head(x.rows());
        norm.bias.in(*gradient) += shares.col(part).tail(x.rows());
    }
}

void Network::backwardTransform(const Affine& affine, const View& x, const View& byY, View byX,
                                Vector* gradient) const {
    const auto weight = affine.weight.in(model_.weights);
    blas::multiply(byX, weight.transpose(), byY, false, workers_);
    if (gradient == nullptr)
        return;
    View byWeight = affine.weight.in(*gradient);
    View byBias = affine.bias.in(*gradient);
    blas::forTiles(weight.rows(), weight.cols(), workers_, [&](const blas::Tile& tile) {
        const auto rows = byY.middleRows(tile.row, tile.rows);
        blas::multiply(tile.of(byWeight), rows, x.middleRows(tile.column, tile.columns).transpose(),
                       true);
        for (Index column = 0; tile.column == 0 && column < rows.cols(); ++column)
            byBias.col(0).segment(tile.row, tile.rows) += rows.col(column);
    });
}

void Network::backwardLayer(Index layer, const Batch& batch, const SelfAttention& attention,
                            Vector* gradient) {
    const Layer& own = model_.layers[layer];
    Trace& trace = traces_[layer];
    const Index width = shape().width;
    const Index columns = (*byStream_).cols();
    const auto eachColumn = [&](const auto& body) {
        workers_.forRanges(columns, 64, [&](Count first, Count end) {
            body(first * shape().inner, (end - first) * shape().inner);
        });
    };

    // The inputs of the products are made again, and only if the weights learn.
    const float* const expanded = (*trace.expanded).data();
    View activated = activated_.resize(shape().inner, columns);
    if (gradient != nullptr) {
        eachColumn([&](Index at, Index size) { gelu(expanded + at, activated.data() + at, size); });
        normalise(own.perceptronNorm, *trace.middle, normed_.resize(width, columns));
    }
    View byWide = byWide_.resize(shape().inner, columns);
    backwardTransform(own.contract, activated, *byStream_, byWide, gradient);
    eachColumn(
        [&](Index at, Index size) { geluBackward(expanded + at, byWide.data() + at, size); });
    backwardTransform(own.expand, *normed_, byWide, byNarrow_.resize(width, columns), gradient);
    backwardNorm(own.perceptronNorm, *trace.middle, *byNarrow_, *byStream_, gradient);

    backwardTransform(own.attentionOut, *trace.mixed, *byStream_, *byNarrow_, gradient);
    if (layer + 1 == shape().layers) {
        scatter(byStream_, batch, spare_);
        scatter(byNarrow_, batch, spare_);
    }
    attention.backward(layer, *trace.inputs, *byNarrow_, byWide_.resize(3 * width, batch.size()),
                       workers_);
    if (gradient != nullptr)
        normalise(own.attentionNorm, *trace.entering, normed_.resize(width, batch.size()));
    backwardTransform(own.queriesKeysValues, *normed_, *byWide_, *byNarrow_, gradient);
    backwardNorm(own.attentionNorm, *trace.entering, *byNarrow_, *byStream_, gradient);
}

double Network::backward(const Batch& batch, Vector* byWeights, Matrix* byNewTokens) {
    const SelfAttention attention(shape(), batch);
    forward(batch, attention, {}, true);
    const View final = *normed_;
    const std::vector<double> scores = head_.score(final, batch.targets(), true);
    double loss = 0;
    for (std::size_t index = 0; index < scores.size(); ++index)
        loss -= batch.targets()[index].weight * scores[index];

    head_.backward(final, batch.targets(), byNarrow_.resize(final.rows(), final.cols()), byWeights);
    byStream_.resize(final.rows(), final.cols()).setZero();
    backwardNorm(model_.finalNorm, *leaving_, *byNarrow_, *byStream_, byWeights);
    for (Index layer = shape().layers; layer-- > 0;)
        backwardLayer(layer, batch, attention, byWeights);

    const View byEmbedded = *byStream_;
    const std::vector<Index> positions = positionsOf(batch);
    for (Index column = 0; column < batch.size(); ++column) {
        const Token token = batch.tokens()[column];
        if (token >= shape().vocabulary && byNewTokens != nullptr)
            byNewTokens->col(token - shape().vocabulary) += byEmbedded.col(column);
        if (byWeights == nullptr)
            continue;
        model_.positions.in(*byWeights).col(positions[column]) += byEmbedded.col(column);
        if (token < shape().vocabulary)
            model_.embeddings.in(*byWeights).col(token) += byEmbedded.col(column);
    }
    return loss;
}

} // namespace icl::gpt2
