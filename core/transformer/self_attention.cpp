#include "core/transformer/self_attention.h"

#include <map>

namespace icl::lm {
namespace {

using Runs = std::vector<nn::Attention<float>::Run>;

/// Takes the first key from every key. `centred` has a column for each, and holds the result.
Runs withCentredKeys(const Runs& runs, Matrix& centred) {
    Runs moved;
    Index column = 0;
    for (const auto& [keys, values] : runs) {
        auto own = centred.middleCols(column, keys.cols());
        own = keys.colwise() - runs[0].keys.col(0);
        moved.push_back({own, values});
        column += keys.cols();
    }
    return moved;
}

} // namespace

SelfAttention::SelfAttention(const Config& config, const Batch& batch, const Hooks& hooks,
                             const Workers& workers)
    : config_(config), hooks_(hooks), workers_(workers) {
    constexpr Index chunkSize = 64;
    std::vector<int> segmentOf;
    for (int segment = 0; segment < std::ssize(batch.segments()); ++segment)
        segmentOf.insert(segmentOf.end(), batch.segments()[segment].size, segment);
    for (Index first = 0; first < batch.size(); first += chunkSize)
        chunks_.push_back(
            plan(batch, segmentOf, first, std::min<Count>(batch.size(), first + chunkSize)));
    for (const Index column : batch.wanted())
        chunks_[column / chunkSize].isWanted = true;
}

SelfAttention::Chunk SelfAttention::plan(const Batch& batch, const std::vector<int>& segmentOf,
                                         Index first, Index end) {
    const std::vector<Batch::Segment>& segments = batch.segments();
    std::map<int, Index> rowOfSeen;
    for (Index column = first; column < end; ++column) {
        for (int seen = segmentOf[column]; seen != Batch::root; seen = segments[seen].parent)
            rowOfSeen[seen] = 0;
    }
    Chunk chunk{{first, end - first}};
    Index rows = 0;
    for (auto& [seen, row] : rowOfSeen) {
        const Batch::Segment& segment = segments[seen];
        const Index size = std::min<Count>(segment.size, end - segment.first);
        if (chunk.keys.empty() || chunk.keys.back().first + chunk.keys.back().size != segment.first)
            chunk.keys.push_back({segment.first, 0});
        chunk.keys.back().size += size;
        row = rows;
        rows += size;
    }
    chunk.mask.setConstant(rows, end - first, -1e30F);
    for (Index column = first; column < end; ++column) {
        for (int seen = segmentOf[column]; seen != Batch::root; seen = segments[seen].parent) {
            const Index visible =
                std::min<Count>(segments[seen].size, column + 1 - segments[seen].first);
            chunk.mask.col(column - first).segment(rowOfSeen[seen], visible).setZero();
        }
    }
    return chunk;
}

bool SelfAttention::skips(Index layer, const Chunk& chunk) const {
    return layer + 1 == config_.layers && !chunk.isWanted && !hooks_.onAttention;
}

Index SelfAttention::rowOf(Part part, Index head) const {
    if (part == Query)
        return head * config_.headWidth();
    return config_.queryWidth() + (part == Value ? config_.keyWidth() : 0) +
           head / (config_.heads / config_.keyHeads()) * config_.headWidth();
}

nn::Attention<float> SelfAttention::weigh(HeadId id, const Chunk& chunk, const MatrixView& inputs,
                                          const Matrix& cached, Matrix& attention,
                                          Matrix& centred) const {
    nn::Attention<float> head{
        {}, partOf(inputs, Query, id.head, chunk.queries), config_.scoreScale(id.layer), &alone_};
    // The cache has no queries, so its parts lie higher.
    const auto earlier = [&](Part part) {
        return cached.middleRows(rowOf(part, id.head) - config_.queryWidth(), config_.headWidth());
    };
    if (cached.cols() > 0)
        head.runs.push_back({earlier(Key), earlier(Value)});
    for (const Span span : chunk.keys)
        head.runs.push_back(
            {partOf(inputs, Key, id.head, span), partOf(inputs, Value, id.head, span)});
    if (config_.centresKeys) {
        centred.resize(config_.headWidth(), cached.cols() + chunk.mask.rows());
        head.runs = withCentredKeys(head.runs, centred);
    }
    attention.resize(cached.cols() + chunk.mask.rows(), chunk.queries.size);
    attention.topRows(cached.cols()).setZero();
    attention.bottomRows(chunk.mask.rows()) = chunk.mask;
    head.weigh(attention);
    return head;
}

void SelfAttention::forward(Index layer, const MatrixView& inputs, const Matrix& cached,
                            MatrixView mixed) const {
    std::vector<Matrix> shown;
    if (hooks_.onAttention)
        shown.assign(config_.heads, Matrix::Zero(cached.cols() + inputs.cols(), inputs.cols()));
    workers_.forEach(config_.heads * std::ssize(chunks_), [&](Count index) {
        const Chunk& chunk = chunks_[index % chunks_.size()];
        const HeadId id{layer, index / std::ssize(chunks_)};
        if (skips(layer, chunk))
            return;
        Matrix attention;
        Matrix centred;
        auto out = partOf(mixed, Query, id.head, chunk.queries);
        const nn::Attention<float> head = weigh(id, chunk, inputs, cached, attention, centred);
        head.mix(attention, out);
        if (hooks_.silenced.contains(id))
            out.setZero();
        if (shown.empty())
            return;
        auto columns = shown[id.head].middleCols(chunk.queries.first, chunk.queries.size);
        Index row = cached.cols();
        columns.topRows(row) = attention.topRows(row);
        for (const Span span : chunk.keys) {
            columns.middleRows(cached.cols() + span.first, span.size) =
                attention.middleRows(row, span.size);
            row += span.size;
        }
    });
    for (Index head = 0; head < std::ssize(shown); ++head)
        hooks_.onAttention({layer, head}, shown[head]);
}

void SelfAttention::backward(Index layer, const MatrixView& inputs, const MatrixView& dMixed,
                             MatrixView dInputs) const {
    const Span all{0, dInputs.cols()};
    const Index width = config_.headWidth();
    const Index group = config_.heads / config_.keyHeads();
    // Of the heads that share their keys, all but the first sum apart, and are added in order.
    std::vector<Matrix> apart(config_.heads);
    // Chunks add to the same keys, so a head takes them in order.
    workers_.forEach(config_.heads, [&](Count head) {
        const bool leads = head % group == 0;
        apart[head].resize(leads ? 0 : 2 * width, all.size);
        using Sums = nn::Out<float>;
        Sums dKeys =
            leads ? Sums(partOf(dInputs, Key, head, all)) : Sums(apart[head].topRows(width));
        Sums dValues =
            leads ? Sums(partOf(dInputs, Value, head, all)) : Sums(apart[head].bottomRows(width));
        partOf(dInputs, Query, head, all).setZero();
        dKeys.setZero();
        dValues.setZero();
        Matrix attention;
        Matrix centred;
        for (const Chunk& chunk : chunks_) {
            if (skips(layer, chunk) || hooks_.silenced.contains({layer, head}))
                continue;
            std::vector<nn::KeysAndValues<nn::Out<float>>> dRuns;
            dRuns.reserve(chunk.keys.size());
            for (const Span span : chunk.keys)
                dRuns.push_back({dKeys.middleCols(span.first, span.size),
                                 dValues.middleCols(span.first, span.size)});
            const nn::Attention<float> own =
                weigh({layer, head}, chunk, inputs, {}, attention, centred);
            own.backward(attention, partOf(dMixed, Query, head, chunk.queries),
                         partOf(dInputs, Query, head, chunk.queries), std::move(dRuns));
        }
    });
    for (Index head = 0; head < config_.heads; ++head) {
        if (head % group == 0)
            continue;
        partOf(dInputs, Key, head, all) += apart[head].topRows(width);
        partOf(dInputs, Value, head, all) += apart[head].bottomRows(width);
    }
}

} // namespace icl::lm
