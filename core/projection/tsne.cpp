#include "core/projection/tsne.h"

#include "core/numeric/vectorised.h"
#include "core/projection/quadtree.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace icl {
namespace {

constexpr Count grain = 256;
constexpr int exaggeratedIterations = 250;
constexpr double earlyExaggeration = 12;
constexpr int filmFrames = 60;

Repulsion exactRepulsion(const Eigen::Matrix2Xd& layout, Count point) {
    Repulsion total{.kernel = -1}; // The loop meets the point itself, whose w is 1.
    for (Count other = 0; other < layout.cols(); ++other)
        total.add(layout(0, point) - layout(0, other), layout(1, point) - layout(1, other), 1);
    return total;
}

std::vector<Repulsion> repulsions(const Eigen::Matrix2Xd& layout, bool exact,
                                  const Workers& workers) {
    std::vector<Repulsion> all(layout.cols());
    if (exact) {
        workers.forRanges(layout.cols(), grain, [&](Count first, Count end) {
            for (Count point = first; point < end; ++point)
                all[point] = exactRepulsion(layout, point);
        });
        return all;
    }
    const Quadtree tree(layout);
    workers.forRanges(layout.cols(), grain, [&](Count first, Count end) {
        for (const int point : tree.order().subspan(first, end - first))
            all[point] = tree.on(point);
    });
    return all;
}

double normaliser(const std::vector<Repulsion>& all) {
    double sum = 0;
    for (const Repulsion& repulsion : all)
        sum += repulsion.kernel;
    return sum;
}

/// Over all pairs. The vector lanes are points, so each point's sums keep their order.
Eigen::Matrix2Xd exactGradient(const Eigen::MatrixXd& affinities, const Eigen::Matrix2Xd& layout,
                               double exaggeration, const Workers& workers) {
    const Count size = layout.cols();
    const Eigen::MatrixX2d places = layout.transpose();
    enum { PullX, PullY, PushX, PushY, Kernel, Sums };
    Eigen::Matrix<double, Eigen::Dynamic, Sums> all(size, Sums);
    workers.forRanges(size, grain, [&](Count first, Count end) {
        std::array<std::array<double, grain>, Sums> sums{};
        sums[Kernel].fill(-1); // The loop meets the point itself, whose w is 1.
        const double* const xs = &places(first, 0);
        const double* const ys = &places(first, 1);
        const Count count = end - first;
        for (Count other = 0; other < size; ++other) {
            const double* const p = &affinities(first, other);
            vectorisedExactly(
                [&sums, xs, ys, p, count, x = places(other, 0), y = places(other, 1)] {
#pragma omp simd
                    for (Count point = 0; point < count; ++point) {
                        const double dx = xs[point] - x;
                        const double dy = ys[point] - y;
                        const double pull = p[point] / (1 + (dx * dx + dy * dy));
                        const double w = 1 / (1 + dx * dx + dy * dy);
                        sums[PullX][point] += pull * dx;
                        sums[PullY][point] += pull * dy;
                        sums[PushX][point] += w * w * dx;
                        sums[PushY][point] += w * w * dy;
                        sums[Kernel][point] += w;
                    }
                });
        }
        for (int sum = 0; sum < Sums; ++sum)
            std::copy_n(sums[sum].begin(), count, &all(first, sum));
    });
    const double z = std::accumulate(all.col(Kernel).begin(), all.col(Kernel).end(), 0.0);
    return 4 * (exaggeration * all.middleCols<2>(PullX) - all.middleCols<2>(PushX) / z).transpose();
}

/// Gradient descent with momentum and per-coordinate gains.
class Descent {
public:
    Descent(Count size, const Stream& stream)
        : layout(2, size), velocity_(Eigen::Array2Xd::Zero(2, size)),
          gains_(Eigen::Array2Xd::Ones(2, size)) {
        Random random(stream, 0);
        for (double& coordinate : layout.reshaped())
            coordinate = 1e-4 * random.normal();
    }

    void step(const Affinities& affinities, bool early, const Workers& workers) {
        const double exaggeration = early ? earlyExaggeration : 1;
        // The largest stable rate grows with the number of points (Belkina et al., 2019).
        const double rate = static_cast<double>(layout.cols()) / (4 * exaggeration);
        const Eigen::Array2Xd gradient = tsneGradient(affinities, layout, exaggeration, workers);
        gains_ = (gradient * velocity_ < 0).select(gains_ + 0.2, gains_ * 0.8).max(0.01);
        velocity_ = (early ? 0.5 : 0.8) * velocity_ - rate * gains_ * gradient;
        // A rare huge step would throw a point far from its cluster.
        constexpr double longestStep = 5;
        velocity_ = velocity_.min(longestStep).max(-longestStep);
        layout += velocity_.matrix();
        const Eigen::Vector2d centre = layout.rowwise().mean();
        layout.colwise() -= centre;
        // Exaggeration shrinks a set without clusters towards a point; keep it from vanishing.
        if (const double extent = layout.cwiseAbs().maxCoeff(); extent > 0 && extent < 1e-5)
            layout *= 1e-5 / extent;
    }

    Eigen::Matrix2Xd layout;

private:
    Eigen::Array2Xd velocity_;
    Eigen::Array2Xd gains_;
};

} // namespace

Eigen::Matrix2Xd tsneGradient(const Affinities& affinities, const Eigen::Matrix2Xd& layout,
                              double exaggeration, const Workers& workers) {
    if (affinities.dense.size() > 0)
        return exactGradient(affinities.dense, layout, exaggeration, workers);
    const std::vector<Repulsion> pushes = repulsions(layout, false, workers);
    const double z = normaliser(pushes);
    Eigen::Matrix2Xd gradient(2, layout.cols());
    workers.forRanges(layout.cols(), grain, [&](Count first, Count end) {
        for (Count point = first; point < end; ++point) {
            Eigen::Vector2d pull = Eigen::Vector2d::Zero();
            for (const Affinities::Entry& entry : affinities.rows[point]) {
                const Eigen::Vector2d offset = layout.col(point) - layout.col(entry.other);
                pull += entry.probability / (1 + offset.squaredNorm()) * offset;
            }
            const Eigen::Vector2d push(pushes[point].x, pushes[point].y);
            gradient.col(point) = 4 * (exaggeration * pull - push / z);
        }
    });
    return gradient;
}

double tsneDivergence(const Affinities& affinities, const Eigen::Matrix2Xd& layout,
                      const Workers& workers) {
    const double z = normaliser(repulsions(layout, true, workers));
    double sum = 0;
    for (Count point = 0; point < layout.cols(); ++point) {
        for (const Affinities::Entry& entry : affinities.rows[point]) {
            const double square = (layout.col(point) - layout.col(entry.other)).squaredNorm();
            sum += entry.probability * std::log(entry.probability * z * (1 + square));
        }
    }
    return std::max(0.0, sum);
}

TsneResult tsne(const Eigen::MatrixXd& points, double perplexity, const Stream& stream,
                const Workers& workers, const TsneObserver& observer) {
    const DistinctPoints distinct(points);
    const Count size = std::ssize(distinct.originals);
    const auto others = static_cast<double>(size - 1);
    TsneResult result{.coordinates = Eigen::Matrix2Xd::Zero(2, points.cols()),
                      .perplexity = std::min(perplexity, std::max(1.0, others / 3)),
                      .distinctPoints = size};
    if (size == 1)
        return result;

    const double neighbours = size <= exactTsneLimit ? others : 3 * result.perplexity;
    const Standardised data(points, workers, distinct.originals);
    const Affinities affinities(
        nearestNeighbours(data.points, static_cast<int>(neighbours), workers, observer.searching),
        result.perplexity, workers);

    Descent descent(size, stream);
    for (int iteration = 0; iteration < tsneIterations; ++iteration) {
        // Frames thin out quadratically, because the layout moves most at first.
        const Count frames = std::ssize(result.film);
        const bool isFrame =
            Count{iteration} * filmFrames * filmFrames >= frames * frames * tsneIterations;
        if (isFrame || observer.moved) {
            const TsneState state{iteration, descent.layout(Eigen::all, distinct.placeOfPoint)};
            if (isFrame)
                result.film.push_back(state);
            if (observer.moved)
                observer.moved(state);
        }
        descent.step(affinities, iteration < exaggeratedIterations, workers);
    }
    result.coordinates = descent.layout(Eigen::all, distinct.placeOfPoint);
    result.divergence = tsneDivergence(affinities, descent.layout, workers);
    return result;
}

} // namespace icl
