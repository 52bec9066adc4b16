#include "core/gpt2/self_attention.h"

#include "core/gpt2/kernels.h"
#include "core/numeric/blas.h"

#include <map>

namespace icl::gpt2 {

SelfAttention::SelfAttention(const Shape& shape, const Batch& batch)
    : shape_(shape), headWidth_(shape.width / shape.heads) {
    constexpr Index blockSize = 64;
    std::vector<int> segmentOf;
    for (int segment = 0; segment < std::ssize(batch.segments()); ++segment)
        segmentOf.insert(segmentOf.end(), batch.segments()[segment].size, segment);
    for (Index first = 0; first < batch.size(); first += blockSize)
        blocks_.push_back(plan(batch, segmentOf, first, std::min(batch.size(), first + blockSize)));
    for (const Index column : batch.wanted())
        blocks_[column / blockSize].isWanted = true;
}

SelfAttention::Block SelfAttention::plan(const Batch& batch, const std::vector<int>& segmentOf,
                                         Index first, Index end) {
    const std::vector<Batch::Segment>& segments = batch.segments();
    std::map<int, Index> rowOf; // for each segment that the block sees
    for (Index column = first; column < end; ++column) {
        for (int seen = segmentOf[column]; seen != Batch::root; seen = segments[seen].parent)
            rowOf[seen] = 0;
    }
    Block block{first, end - first};
    Index rows = 0;
    for (auto& [seen, row] : rowOf) {
        const Batch::Segment& segment = segments[seen];
        const Index size = std::min(segment.size, end - segment.first);
        if (block.keys.empty() || block.keys.back().first + block.keys.back().size != segment.first)
            block.keys.push_back({segment.first, 0, rows});
        block.keys.back().size += size;
        row = rows;
        rows += size;
    }
    block.mask.setConstant(rows, block.size, -1e30F);
    for (Index column = first; column < end; ++column) {
        for (int seen = segmentOf[column]; seen != Batch::root; seen = segments[seen].parent) {
            const Index visible = std::min(segments[seen].size, column + 1 - segments[seen].first);
            block.mask.col(column - first).segment(rowOf[seen], visible).setZero();
        }
    }
    return block;
}

bool SelfAttention::skips(Index layer, const Block& block) const {
    return layer + 1 == shape_.layers && !block.isWanted;
}

float SelfAttention::scale(Index layer) const {
    return (shape_.scalesByHeadWidth ? 1 / std::sqrt(static_cast<float>(headWidth_)) : 1) /
           static_cast<float>(shape_.scalesByDepth ? layer + 1 : 1);
}

Matrix SelfAttention::weigh(Index layer, Index head, const Block& block, const View& inputs,
                            const Matrix& prefix) const {
    const Index top = head * headWidth_;
    const auto queries = inputs.block(top, block.first, headWidth_, block.size);
    Matrix weights(prefix.cols() + block.mask.rows(), block.size);
    if (prefix.cols() > 0)
        blas::multiply(weights.topRows(prefix.cols()),
                       prefix.middleRows(top, headWidth_).transpose(), queries);
    for (const Run& run : block.keys)
        blas::multiply(
            weights.middleRows(prefix.cols() + run.row, run.size),
            inputs.block(shape_.width + top, run.first, headWidth_, run.size).transpose(), queries);
    weights.bottomRows(block.mask.rows()) += block.mask;
    for (auto column : weights.colwise())
        column *= 1 / exponentiate(column.data(), column.size(),
                                   largest(column.data(), column.size()), scale(layer));
    return weights;
}

void SelfAttention::forward(Index layer, const View& inputs, const Matrix& prefix, View mixed,
                            const Workers& workers) const {
    const Index blocks = std::ssize(blocks_);
    workers.forEach(shape_.heads * blocks, [&](Count index) {
        const Block& block = blocks_[index % blocks];
        if (skips(layer, block))
            return;
        const Index top = index / blocks * headWidth_;
        const Matrix weights = weigh(layer, index / blocks, block, inputs, prefix);
        auto out = mixed.block(top, block.first, headWidth_, block.size);
        out.setZero();
        if (prefix.cols() > 0)
            blas::multiply(out, prefix.middleRows(shape_.width + top, headWidth_),
                           weights.topRows(prefix.cols()), true);
        for (const Run& run : block.keys)
            blas::multiply(out,
                           inputs.block(2 * shape_.width + top, run.first, headWidth_, run.size),
                           weights.middleRows(prefix.cols() + run.row, run.size), true);
    });
}

void SelfAttention::backward(Index layer, const View& inputs, const View& byMixed, View byInputs,
                             const Workers& workers) const {
    // Blocks add to the same keys, so a head takes them in order.
    workers.forEach(shape_.heads, [&](Count head) {
        const Index query = head * headWidth_;
        const Index key = query + shape_.width;
        const Index value = key + shape_.width;
        const auto part = [&](auto& matrix, Index top, const auto& columns) {
            return matrix.block(top, columns.first, headWidth_, columns.size);
        };
        for (const Index top : {query, key, value})
            byInputs.middleRows(top, headWidth_).setZero();
        for (const Block& block : blocks_) {
            if (skips(layer, block))
                continue;
            const Matrix weights = weigh(layer, head, block, inputs, {});
            const auto byOut = part(byMixed, query, block);
            Matrix byScores(weights.rows(), weights.cols());
            for (const Run& run : block.keys)
                blas::multiply(byScores.middleRows(run.row, run.size),
                               part(inputs, value, run).transpose(), byOut);
            for (Index column = 0; column < block.size; ++column) {
                const float mean = byScores.col(column).dot(weights.col(column));
                byScores.col(column).array() = scale(layer) * weights.col(column).array() *
                                               (byScores.col(column).array() - mean);
            }
            for (const Run& run : block.keys) {
                const auto own = byScores.middleRows(run.row, run.size);
                blas::multiply(part(byInputs, query, block), part(inputs, key, run), own, true);
                blas::multiply(part(byInputs, key, run), part(inputs, query, block),
                               own.transpose(), true);
                blas::multiply(part(byInputs, value, run), byOut,
                               weights.middleRows(run.row, run.size).transpose(), true);
            }
        }
    });
}

} // namespace icl::gpt2
