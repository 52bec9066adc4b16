#include "core/transformer/head_inputs.h"

namespace icl::lm {
namespace {

constexpr Count tokensPerRange = 64;

} // namespace

HeadInputs::HeadInputs(const Model& model, const Batch& batch, Index start, const Workers& workers)
    : model_(model), workers_(workers) {
    if (model.config.rotary.width > 0)
        rotary_.emplace(model.config.rotary, model.config.headWidth(), batch.positions(), start);
}

void HeadInputs::forward(const Block& block, MatrixView inputs, Scratch* kept) const {
    if (!block.headNorms && !rotary_)
        return;
    if (block.headNorms && kept != nullptr)
        kept->resize(rows(), inputs.cols()) = inputs.topRows(rows());
    const Index width = model_.config.headWidth();
    workers_.forRanges(inputs.cols(), tokensPerRange, [&](Count first, Count end) {
        for (Index row = 0; block.headNorms && row < rows(); row += width) {
            auto head = inputs.block(row, first, width, end - first);
            normAt(*block.headNorms, row).forward(model_.weights, head, head);
        }
        if (rotary_)
            rotary_->forward(inputs.block(0, first, rows(), end - first), first);
    });
}

void HeadInputs::backward(const Block& block, const MatrixView& kept, MatrixView gradient,
                          Vector* dWeights) const {
    if (rotary_) {
        workers_.forRanges(gradient.cols(), tokensPerRange, [&](Count first, Count end) {
            rotary_->backward(gradient.block(0, first, rows(), end - first), first);
        });
    }
    // The heads share their gains, so they add to that gradient in order.
    const Index width = model_.config.headWidth();
    for (Index row = 0; block.headNorms && row < rows(); row += width)
        normAt(*block.headNorms, row)
            .backward(model_.weights, kept.middleRows(row, width), gradient.middleRows(row, width),
                      dWeights, workers_);
}

} // namespace icl::lm
