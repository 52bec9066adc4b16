#include "core/transformer/decoder.h"

#include "core/transformer/head_inputs.h"
#include "core/transformer/self_attention.h"
#include "core/transformer/short_attention.h"

#include <variant>

namespace icl::lm {
namespace {

constexpr Count activatedAtOnce = 64;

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
    HeadInputs headInputs;
    const KvCache* cache = nullptr; ///< This precedes the batch.
    KvCache* filled = nullptr;      ///< This receives the batch's own keys and values.
    bool keepsTraces = false;
    Vector* dWeights = nullptr;
    Matrix* dNewTokens = nullptr;

    Index start() const { return cache == nullptr ? 0 : cache->size(); }
};

Decoder::Decoder(const Model& model, const Workers& workers)
    : model_(model), workers_(workers), head_(model, workers), traces_(model.config.layers) {}

Decoder::Pass Decoder::passOver(const Batch& batch, const KvCache* cache) const {
    HeadInputs headInputs(model_, batch, cache == nullptr ? 0 : cache->size(), workers_);
    if (!config().isSmall && config().biasesByDistance)
        throw std::logic_error("only a small model has biases by distance");
    if (!config().isSmall)
        return {batch, SelfAttention(config(), batch, hooks_, workers_), std::move(headInputs),
                cache};
    if (config().queryWidth() != config().width || config().keyHeads() != config().heads)
        throw std::logic_error(
            "a small model's heads share out its width, and have their own keys");
    return {batch, ShortAttention(config(), batch, hooks_), std::move(headInputs), cache};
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
                            nn::Out<float> dX) {
    if (pass.dWeights != nullptr)
        sublayer.out.accumulate(x, *dStream_, *pass.dWeights, sharers());
    sublayer.out.backward(model_.weights, *dStream_, dX, sharers());
}

void Decoder::attend(const Pass& pass, Index layer, BlockTrace& trace) {
    const Sublayer& sublayer = model_.blocks[layer].attention;
    const Matrix nothing;
    entersByTable(pass, layer) ? enterByTable(pass, sublayer, trace.attention)
                               : enter(pass, sublayer, trace.attention);
    const MatrixView inputs = *trace.attention.widened;
    pass.headInputs.forward(model_.blocks[layer], inputs,
                            pass.keepsTraces ? &trace.beforeHeadNorms : nullptr);
    if (pass.filled != nullptr)
        pass.filled->layers.emplace_back(inputs.bottomRows(2 * config().keyWidth()));
    const MatrixView mixed = trace.mixed.resize(config().queryWidth(), inputs.cols());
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
}

void Decoder::attendBackward(const Pass& pass, Index layer, BlockTrace& trace) {
    const Sublayer& sublayer = model_.blocks[layer].attention;
    if (layer + 1 == config().layers && !wantsAllInOrder(pass.batch)) {
        scatter(dStream_, pass.batch, spare_);
        scatter(dMixed_, pass.batch, spare_);
    }
    const MatrixView dInputs = dWide_.resize(config().attentionInputs(), pass.batch.size());
    const std::optional<nn::Slot>& distances = model_.blocks[layer].distances;
    if (const auto* const whole = std::get_if<SelfAttention>(&pass.attention))
        whole->backward(layer, *trace.attention.widened, *dMixed_, dInputs);
    else
        std::get<ShortAttention>(pass.attention)
            .backward(layer, *trace.attention.widened, *trace.weights, *dMixed_, dInputs,
                      distances && pass.dWeights != nullptr ? distances->in(*pass.dWeights).data()
                                                            : nullptr);
    pass.headInputs.backward(model_.blocks[layer], *trace.beforeHeadNorms, dInputs, pass.dWeights);
    entersByTable(pass, layer) ? enterByTableBackward(pass, sublayer, trace.attention)
                               : enterBackward(pass, sublayer, trace.attention);
}

void Decoder::activate(const MatrixView& widened, MatrixView activated) const {
    workers_.forRanges(widened.cols(), activatedAtOnce, [&](Count first, Count end) {
        config().activation.forward(widened.middleCols(first, end - first),
                                    activated.middleCols(first, end - first));
    });
}

void Decoder::mlp(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    const nn::Activation& activation = config().activation;
    Scratch& kept = pass.keepsTraces || activation.isGated ? activated_ : trace.widened;
    MatrixView activated = kept.resize(config().inner, (*stream_).cols());
    // A gate and what it lets through lie in different tiles, so they wait for the whole product.
    if (activation.isGated) {
        enter(pass, sublayer, trace);
        activate(*trace.widened, activated);
    } else {
        enter(pass, sublayer, trace, [&](const Tile& tile) {
            const MatrixView widened = *trace.widened;
            activation.forward(tile.of(widened), tile.of(activated));
        });
    }
    leave(sublayer, activated);
}

void Decoder::mlpBackward(const Pass& pass, const Sublayer& sublayer, Trace& trace) {
    const MatrixView widened = *trace.widened;
    const MatrixView activated = activated_.resize(config().inner, widened.cols());
    if (pass.dWeights != nullptr)
        activate(widened, activated);
    MatrixView dWidened = dWide_.resize(widened.rows(), widened.cols());
    leaveBackward(pass, sublayer, activated, dWidened.topRows(config().inner));
    workers_.forRanges(widened.cols(), activatedAtOnce, [&](Count first, Count end) {
        config().activation.backward(widened.middleCols(first, end - first),
                                     dWidened.middleCols(first, end - first));
    });
    enterBackward(pass, sublayer, trace);
}

void Decoder::block(const Pass& pass, Index layer, BlockTrace& trace) {
    const Block& own = model_.blocks[layer];
    attend(pass, layer, trace);
    if (own.mlp && config().isParallel)
        mlp(pass, *own.mlp, trace.mlp);
    leave(own.attention, *trace.mixed);
    if (own.mlp && !config().isParallel)
        mlp(pass, *own.mlp, trace.mlp);
}

void Decoder::blockBackward(const Pass& pass, Index layer, BlockTrace& trace) {
    const Block& own = model_.blocks[layer];
    const MatrixView mixed = *trace.mixed;
    if (own.mlp && !config().isParallel)
        mlpBackward(pass, *own.mlp, trace.mlp);
    leaveBackward(pass, own.attention, mixed, dMixed_.resize(mixed.rows(), mixed.cols()));
    if (own.mlp && config().isParallel)
        mlpBackward(pass, *own.mlp, trace.mlp);
    attendBackward(pass, layer, trace);
}

void Decoder::forward(const Pass& pass) {
    embed(pass);
    for (Index layer = 0; layer < config().layers; ++layer)
        block(pass, layer, traces_[pass.keepsTraces ? layer : 0]);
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
        for (Index layer = config().layers; layer-- > 0;)
            blockBackward(pass, layer, traces_[layer]);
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
    forward(passOver(batch, &cache));
    return *normed_;
}

std::vector<double> Decoder::score(const Batch& batch, const KvCache& cache) {
    return head_.score(states(batch, cache), batch.targets());
}

} // namespace icl::lm
