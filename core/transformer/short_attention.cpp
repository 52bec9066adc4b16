#include "core/transformer/short_attention.h"

#include "core/base/vectorised.h"
#include "core/math/product.h"

#include <stdexcept>

namespace icl::lm {

ShortAttention::ShortAttention(const Config& config, const Batch& batch, const Hooks& hooks)
    : config_(config), hooks_(hooks) {
    std::vector<char> isWanted(batch.size());
    for (const Index column : batch.wanted())
        isWanted[column] = 1;
    for (const Batch::Segment& text : batch.segments()) {
        if (text.parent != Batch::root || text.size > config.window)
            throw std::logic_error("a small model reads only whole texts within its window");
        for (Index place = 0; place < text.size; ++place) {
            addTo(all_, text.first, place);
            if (isWanted[text.first + place] != 0)
                addTo(wanted_, text.first, place);
        }
    }
    for (std::vector<Group>* groups : {&all_, &wanted_}) {
        for (Group& group : *groups) {
            for (Index lane = group.count; lane < lanes; ++lane)
                group.places[lane] = group.places[lane - 1] + 1;
        }
    }
}

void ShortAttention::addTo(std::vector<Group>& groups, Index text, Index place) {
    if (groups.empty() || groups.back().text != text || groups.back().count == lanes)
        groups.push_back({text});
    Group& group = groups.back();
    group.places[group.count++] = place;
}

const std::vector<ShortAttention::Group>& ShortAttention::groupsOf(Index layer) const {
    return layer + 1 == config_.layers && !hooks_.onAttention ? wanted_ : all_;
}

void ShortAttention::gather(const MatrixView& from, Index row, const Group& group,
                            Matrix& into) const {
    into.resize(config_.headWidth(), lanes);
    for (Index lane = 0; lane < group.count; ++lane)
        std::copy_n(&from(row, group.text + group.places[lane]), into.rows(), &into(0, lane));
    into.rightCols(lanes - group.count).setZero();
}

void ShortAttention::soften(const Group& group, const float* biases, float scale, float* scores) {
    vectorised([&, keys = group.keys(), isUnbroken = group.isUnbroken()] {
        std::array<float, lanes> top;
        std::array<float, lanes> sum{};
        std::array<float, lanes> gathered{};
        top.fill(-1e30F);
        for (Index key = 0; key < keys; ++key) {
            for (Index lane = 0; !isUnbroken && lane < lanes; ++lane)
                gathered[lane] = biases[group.places[lane] - key];
            const float* const bias = isUnbroken ? biases + group.places[0] - key : gathered.data();
            float* const score = scores + key * lanes;
#pragma omp simd
            for (Index lane = 0; lane < lanes; ++lane) {
                const float value = scale * score[lane] + bias[lane];
                score[lane] = value;
                top[lane] = value > top[lane] ? value : top[lane];
            }
        }
        for (float* score = scores; score != scores + keys * lanes; score += lanes) {
#pragma omp simd
            for (Index lane = 0; lane < lanes; ++lane) {
                score[lane] = fastExp(score[lane] - top[lane]);
                sum[lane] += score[lane];
            }
        }
        for (float& each : sum)
            each = 1 / each;
        for (float* score = scores; score != scores + keys * lanes; score += lanes) {
#pragma omp simd
            for (Index lane = 0; lane < lanes; ++lane)
                score[lane] *= sum[lane];
        }
    });
}

void ShortAttention::softenBackward(const Group& group, const float* attention, float scale,
                                    float* gradient, float* dBiases) {
    vectorised([&, keys = group.keys(), isUnbroken = group.isUnbroken()] {
        std::array<float, lanes> mean{};
        for (Index first = 0; first < keys * lanes; first += lanes) {
#pragma omp simd
            for (Index lane = 0; lane < lanes; ++lane)
                mean[lane] += attention[first + lane] * gradient[first + lane];
        }
        for (Index key = 0; key < keys; ++key) {
            std::array<float, lanes> slopes;
#pragma omp simd
            for (Index lane = 0; lane < lanes; ++lane) {
                slopes[lane] =
                    attention[key * lanes + lane] * (gradient[key * lanes + lane] - mean[lane]);
                gradient[key * lanes + lane] = scale * slopes[lane];
            }
            if (dBiases != nullptr && isUnbroken) {
                float* const run = dBiases + group.places[0] - key;
#pragma omp simd
                for (Index lane = 0; lane < lanes; ++lane)
                    run[lane] += slopes[lane];
            }
            for (Index lane = 0; dBiases != nullptr && !isUnbroken && lane < lanes; ++lane)
                dBiases[group.places[lane] - key] += slopes[lane];
        }
    });
}

void ShortAttention::forward(Index layer, const MatrixView& inputs, const float* distances,
                             Scratch& kept, MatrixView mixed) const {
    const std::vector<Group>& groups = groupsOf(layer);
    const Index width = config_.headWidth();
    Index keys = 0;
    for (const Group& group : groups)
        keys += group.keys();
    MatrixView all = kept.resize(lanes, keys * config_.heads);
    std::vector<float> biases(2 * config_.window + lanes, 0);
    std::fill_n(biases.begin(), config_.window, -1e30F);
    Matrix queries;
    Matrix out;
    for (Index head = 0, first = 0; head < config_.heads; ++head) {
        if (distances != nullptr)
            std::copy_n(distances + head * config_.window, config_.window, &biases[config_.window]);
        const bool isSilent = hooks_.silenced.contains({layer, head});
        Matrix shown = Matrix::Zero(inputs.cols(), hooks_.onAttention ? inputs.cols() : 0);
        for (const Group& group : groups) {
            const auto part = [&](Index index) {
                return inputs.block(index * config_.width + head * width, group.text, width,
                                    group.keys());
            };
            auto attention = all.middleCols(first, group.keys());
            first += group.keys();
            gather(inputs, head * width, group, queries);
            setProduct(attention, queries.transpose(), part(1));
            soften(group, &biases[config_.window], config_.scoreScale(layer), attention.data());
            setProduct(out, part(2), attention.topRows(group.count).transpose());
            if (isSilent)
                out.setZero();
            for (Index lane = 0; lane < group.count; ++lane) {
                const Index column = group.text + group.places[lane];
                std::copy_n(&out(0, lane), width, &mixed(head * width, column));
                if (hooks_.onAttention)
                    shown.col(column).segment(group.text, group.keys()) = attention.row(lane);
            }
        }
        if (hooks_.onAttention)
            hooks_.onAttention({layer, head}, shown);
    }
}

void ShortAttention::backward(Index layer, const MatrixView& inputs, const MatrixView& kept,
                              const MatrixView& dMixed, MatrixView dInputs,
                              float* dDistances) const {
    const Index width = config_.headWidth();
    std::fill_n(dInputs.data(), dInputs.size(), 0.F);
    Matrix queries;
    Matrix dOut;
    Matrix dQueries;
    Matrix dAll(lanes, config_.window);
    for (Index head = 0, first = 0; head < config_.heads; ++head) {
        Vector dBiases = Vector::Zero(2 * config_.window + lanes);
        const bool isSilent = hooks_.silenced.contains({layer, head});
        for (const Group& group : groupsOf(layer)) {
            const auto part = [&](auto& matrix, Index index) {
                return matrix.block(index * config_.width + head * width, group.text, width,
                                    group.keys());
            };
            const auto attention = kept.middleCols(first, group.keys());
            first += group.keys();
            if (isSilent)
                continue;
            auto dScores = dAll.leftCols(group.keys());
            gather(dMixed, head * width, group, dOut);
            gather(inputs, head * width, group, queries);
            addProduct(part(dInputs, 2), dOut.leftCols(group.count),
                       attention.topRows(group.count));
            setProduct(dScores, dOut.transpose(), part(inputs, 2));
            softenBackward(group, attention.data(), config_.scoreScale(layer), dScores.data(),
                           dDistances == nullptr ? nullptr : &dBiases(config_.window));
            addProduct(part(dInputs, 1), queries.leftCols(group.count),
                       dScores.topRows(group.count));
            setProduct(dQueries, part(inputs, 1), dScores.topRows(group.count).transpose());
            for (Index lane = 0; lane < group.count; ++lane)
                std::copy_n(&dQueries(0, lane), width,
                            &dInputs(head * width, group.text + group.places[lane]));
        }
        if (dDistances != nullptr)
            Eigen::Map<Vector>(dDistances + head * config_.window, config_.window) +=
                dBiases.segment(config_.window, config_.window);
    }
}

} // namespace icl::lm
