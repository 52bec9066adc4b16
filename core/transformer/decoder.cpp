#include "core/transformer/decoder.h"

#include "core/nn/activations.h"
#include "core/transformer/self_attention.h"
#include "core/transformer/short_attention.h"

#include <variant>

namespace icl::lm {
namespace {

bool wantsAllInOrder(const Batch& batch) {
    return std::ssize(batch.wanted()) == batch.size() &&
           std::is_sorted(batch.wanted().begin(), batch.wanted().end());
}

/// Keeps only the batch's wanted columns.
void gather(Scratch& matrix, const Batch& batch, Scratch& spare) {
    const MatrixView all = *matrix;
    MatrixView kept = spare.resize(all.rows(), std::ssize(batch.wanted()));
    for (Index place = 0; place < kept.cols(); ++place)
        kept.col(place) = all.col(batch.wanted()[place]);
    std::swap(matrix, spare);
}

/// Spreads the wanted columns back to their places in the batch, with zeros between.
void scatter(Scratch& matrix, const Batch& batch, Scratch& spare) {
    const MatrixView kept = *matrix;
    MatrixView all = spare.resize(kept.rows(), batch.size());
    all.setZero();
    for (Index place = 0; place < kept.cols(); ++place)
        all.col(batch.wanted()[place]) = kept.col(place);
    std::swap(matrix, spare);
}

} // namespace

struct Decoder::Pass {
    const Batch& batch;
    std::variant<SelfAttention, ShortAttention> attention;
    const KvCache* cache = nullptr; ///< This precedes the batch.
    KvCache* filled = nullptr;      ///< This receives the batch's own keys and values.
    bool keepsTraces = false;
    Vector* dWeights = nullptr;
    Matrix* dNewTokens = nullptr;

    Index start() const { return cache == nullptr ? 0 : cache->size(); }
};

Decoder::Decoder(const Model& model, const Workers& workers)
    : model_(model), workers_(workers), head_(model, workers), traces_(model.config.layers) {}

Decoder::Pass Decoder::passOver(const Batch& batch) const {
    if (config().isSmall)
        return {batch, ShortAttention(config(), batch, hooks_)};
    if (config().biasesByDistance)
        throw std::logic_error("only a small model has biases by distance");
    return {batch, SelfAttention(config(), batch, hooks_, workers_)};
}

void Decoder::embed(const Pass& pass) {
    MatrixView out = stream_.resize(config().width, pass.batch.size());
    const Index known = config().vocabulary;
    for (Index column = 0; column < out.cols(); ++column) {
        const Token token = pass.batch.tokens()[column];
        const Index position = pass.start() + pass.batch.positions()[column];
        if (position >= config().window || token < 0 ||
            token >= known + (newTokens_ == nullptr ? 0 : newTokens_->cols()))
            throw std::out_of_range("a token outside the model's window or vocabulary");
        if (token < known)
            out.col(column) = model_.embeddings.in(model_.weights).col(token);
        else
            out.col(column) = newTokens_->col(token - known);
        if (config().hasPositions)
            out.col(column) += model_.positions.in(model_.weights).col(position);
        if (!pass.batch.partners().empty())
            out.col(column) +=
                model_.embeddings.in(model_.weights).col(pass.batch.partners()[column]);
    }
}

void Decoder::embedBackward(const Pass& pass) {
    const MatrixView dOut = *dStream_;
    const Index known = config().vocabulary;
    for (Index column = 0; column < dOut.cols(); ++column) {
        const Token token = pass.batch.tokens()[column];
        if (token >= known && pass.dNewTokens != nullptr)
            pass.dNewTokens->col(token - known) += dOut.col(column);
        if (pass.dWeights == nullptr)
            continue;
        if (config().hasPositions)
            model_.positions.in(*pass.dWeights).col(pass.batch.positions()[column]) +=
                dOut.col(column);
        if (!pass.batch.partners().empty())
            model_.embeddings.in(*pass.dWeights).col(pass.batch.partners()[column]) +=
                dOut.col(column);
        if (token < known)
            model_.embeddings.in(*pass.dWeights).col(token) += dOut.col(column);
    }
}

void Decoder::enter(const Pass& pass, const Sublayer& sublayer, Trace& trace,
                    const std::function<void(const Tile&)>& after) {
    const MatrixView x = *stream_;
    if (pass.keepsTraces)
        trace.entering.resize(x.rows(), x.cols()) = x;
    sublayer.norm.forward(model_.weights, x, normed_.resize(x.rows(), x.cols()), workers_);
    sublayer.in.forward(model_.weights, *normed_,
                        trace.widened.resize(sublayer.in.matrix.rows, x.cols()),
                        {.workers = sharers(), .after = after});
}

void Decoder::enterBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    const MatrixView x = *trace.entering;
    // A product's input is made again, and only if the weights learn.
    if (pass.dWeights != nullptr) {
        sublayer.norm.forward(model_.weights, x, normed_.resize(x.rows(), x.cols()), workers_);
        sublayer.in.accumulate(*normed_, *dWide_, *pass.dWeights, sharers());
    }
    sublayer.in.backward(model_.weights, *dWide_, dNarrow_.resize(x.rows(), x.cols()), sharers());
    sublayer.norm.backward(model_.weights, x, *dNarrow_, pass.dWeights, workers_);
    *dStream_ += *dNarrow_;
}

bool Decoder::entersByTable(const Pass& pass, Index layer) const {
    return layer == 0 && config().isSmall && !config().hasPositions && newTokens_ == nullptr &&
           pass.batch.partners().empty();
}

void Decoder::enterByTable(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    MatrixView normed = trace.entering.resize(config().width, config().vocabulary);
    MatrixView table = spare_.resize(sublayer.in.matrix.rows, normed.cols());
    sublayer.norm.forward(model_.weights, model_.embeddings.in(model_.weights), normed);
    sublayer.in.forward(model_.weights, normed, table);
    MatrixView out = trace.widened.resize(table.rows(), pass.batch.size());
    for (Index column = 0; column < out.cols(); ++column)
        out.col(column) = table.col(pass.batch.tokens()[column]);
}

void Decoder::enterByTableBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    if (pass.dWeights == nullptr)
        return;
    const MatrixView dOut = *dWide_;
    MatrixView dTable = spare_.resize(dOut.rows(), config().vocabulary);
    dTable.setZero();
    for (Index column = 0; column < dOut.cols(); ++column)
        dTable.col(pass.batch.tokens()[column]) += dOut.col(column);
    MatrixView dEmbeddings = dNarrow_.resize(config().width, dTable.cols());
    sublayer.in.accumulate(*trace.entering, dTable, *pass.dWeights);
    sublayer.in.backward(model_.weights, dTable, dEmbeddings);
    sublayer.norm.backward(model_.weights, model_.embeddings.in(model_.weights), dEmbeddings,
                           pass.dWeights);
    model_.embeddings.in(*pass.dWeights) += dEmbeddings;
}

void Decoder::leave(const Sublayer& sublayer, const MatrixView& x) {
    sublayer.out.forward(model_.weights, x, *stream_, {.workers = sharers(), .add = true});
}

void Decoder::leaveBackward(const Pass& pass, const Sublayer& sublayer, const MatrixView& x,
                            Scratch& dX) {
    if (pass.dWeights != nullptr)
        sublayer.out.accumulate(x, *dStream_, *pass.dWeights, sharers());
    sublayer.out.backward(model_.weights, *dStream_, dX.resize(x.rows(), x.cols()), sharers());
}

void Decoder::attend(const Pass& pass, Index layer, BlockTrace& trace) {
    const Sublayer& sublayer = model_.blocks[layer].attention;
    const Matrix nothing;
    entersByTable(pass, layer) ? enterByTable(pass, sublayer, trace.attention)
                               : enter(pass, sublayer, trace.attention);
    const MatrixView inputs = *trace.attention.widened;
    if (pass.filled != nullptr)
        pass.filled->layers.emplace_back(inputs.bottomRows(2 * config().width));
    const MatrixView mixed = trace.mixed.resize(config().width, inputs.cols());
    const std::optional<nn::Slot>& distances = model_.blocks[layer].distances;
    if (const auto* const whole = std::get_if<SelfAttention>(&pass.attention))
        whole->forward(layer, inputs, pass.start() > 0 ? pass.cache->layers[layer] : nothing,
                       mixed);
    else if (pass.start() > 0)
        throw std::logic_error("a small model takes no cache");
    else
        std::get<ShortAttention>(pass.attention)
            .forward(layer, inputs, distances ? distances->in(model_.weights).data() : nullptr,
                     trace.weights, mixed);
    // No token reads another after the last attention, so those that are not wanted stop here.
    if (layer + 1 == config().layers && !wantsAllInOrder(pass.batch)) {
        gather(trace.mixed, pass.batch, spare_);
        gather(stream_, pass.batch, spare_);
    }
    leave(sublayer, *trace.mixed);
}

void Decoder::attendBackward(const Pass& pass, Index layer, BlockTrace& trace) {
    const Sublayer& sublayer = model_.blocks[layer].attention;
    leaveBackward(pass, sublayer, *trace.mixed, dNarrow_);
    if (layer + 1 == config().layers && !wantsAllInOrder(pass.batch)) {
        scatter(dStream_, pass.batch, spare_);
        scatter(dNarrow_, pass.batch, spare_);
    }
    const MatrixView dInputs = dWide_.resize(3 * config().width, pass.batch.size());
    const std::optional<nn::Slot>& distances = model_.blocks[layer].distances;
    if (const auto* const whole = std::get_if<SelfAttention>(&pass.attention))
        whole->backward(layer, *trace.attention.widened, *dNarrow_, dInputs);
    else
        std::get<ShortAttention>(pass.attention)
            .backward(layer, *trace.attention.widened, *trace.weights, *dNarrow_, dInputs,
                      distances && pass.dWeights != nullptr ? distances->in(*pass.dWeights).data()
                                                            : nullptr);
    entersByTable(pass, layer) ? enterByTableBackward(pass, sublayer, trace.attention)
                               : enterBackward(pass, sublayer, trace.attention);
}

void Decoder::mlp(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    Scratch& kept = pass.keepsTraces ? activated_ : trace.widened;
    MatrixView activated = kept.resize(config().inner, (*stream_).cols());
    enter(pass, sublayer, trace, [&](const Tile& tile) {
        const MatrixView widened = *trace.widened;
        nn::Gelu<float>::forward(tile.of(widened), tile.of(activated));
    });
    leave(sublayer, activated);
}

void Decoder::mlpBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    const MatrixView widened = *trace.widened;
    const auto forColumns = [&](const auto& rule, MatrixView out) {
        workers_.forRanges(out.cols(), 64, [&](Count first, Count end) {
            rule(widened.middleCols(first, end - first), out.middleCols(first, end - first));
        });
    };
    const MatrixView activated = activated_.resize(widened.rows(), widened.cols());
    if (pass.dWeights != nullptr)
        forColumns(nn::Gelu<float>::forward, activated);
    leaveBackward(pass, sublayer, activated, dWide_);
    forColumns(nn::Gelu<float>::backward, *dWide_);
    enterBackward(pass, sublayer, trace);
}

void Decoder::forward(const Pass& pass) {
    embed(pass);
    for (Index layer = 0; layer < config().layers; ++layer) {
        BlockTrace& trace = traces_[pass.keepsTraces ? layer : 0];
        attend(pass, layer, trace);
        if (const std::optional<Sublayer>& sublayer = model_.blocks[layer].mlp)
            mlp(pass, *sublayer, trace.mlp);
    }
    const MatrixView x = *stream_;
    model_.finalNorm.forward(model_.weights, x, normed_.resize(x.rows(), x.cols()), workers_);
}

double Decoder::backward(std::span<const Batch> batches, Vector* dWeights, Matrix* dNewTokens) {
    double loss = 0;
    for (const Batch& batch : batches) {
        Pass pass = passOver(batch);
        pass.keepsTraces = true;
        pass.dWeights = dWeights;
        pass.dNewTokens = dNewTokens;
        forward(pass);
        const MatrixView last = *normed_;
        const std::vector<double> scores = head_.score(last, batch.targets(), true);
        for (std::size_t index = 0; index < scores.size(); ++index)
            loss -= batch.targets()[index].weight * scores[index];

        head_.backward(last, batch.targets(), dStream_.resize(last.rows(), last.cols()), dWeights);
        model_.finalNorm.backward(model_.weights, *stream_, *dStream_, dWeights, workers_);
        for (Index layer = config().layers; layer-- > 0;) {
            if (const std::optional<Sublayer>& sublayer = model_.blocks[layer].mlp)
                mlpBackward(pass, *sublayer, traces_[layer].mlp);
            attendBackward(pass, layer, traces_[layer]);
        }
        embedBackward(pass);
    }
    return loss;
}

KvCache Decoder::prefill(std::span<const Token> tokens) {
    KvCache cache;
    if (tokens.empty())
        return cache;
    Batch batch;
    batch.add(tokens);
    Pass pass = passOver(batch);
    pass.filled = &cache;
    forward(pass);
    return cache;
}

MatrixView Decoder::states(const Batch& batch, const KvCache& cache) {
    Pass pass = passOver(batch);
    pass.cache = &cache;
    forward(pass);
    return *normed_;
}

std::vector<double> Decoder::score(const Batch& batch, const KvCache& cache) {
    return head_.score(states(batch, cache), batch.targets());
}

} // namespace icl::lm
