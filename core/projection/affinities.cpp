#include "core/projection/affinities.h"

#include <algorithm>
#include <cmath>

namespace icl {

Eigen::VectorXd conditionalAffinities(const Eigen::VectorXd& squaredDistances, double perplexity) {
    // Distances count from the nearest, so that the largest term is 1 and the sum never underflows.
    Eigen::ArrayXd gaps = squaredDistances.array() - squaredDistances.minCoeff();
    if (const double widest = gaps.maxCoeff(); widest > 0)
        gaps /= widest;

    // Entropy falls as the precision rises: bisect its logarithm.
    const double wanted = std::log(perplexity);
    double low = -20;
    double high = 100;
    Eigen::ArrayXd terms;
    for (int iteration = 0; iteration < 50; ++iteration) {
        const double middle = (low + high) / 2;
        const Eigen::ArrayXd energy = (gaps * std::exp(middle)).min(600);
        terms = (-energy).exp();
        const double entropy = std::log(terms.sum()) + (terms * energy).sum() / terms.sum();
        if (std::abs(entropy - wanted) < 1e-7)
            break;
        (entropy > wanted ? low : high) = middle;
    }
    return terms / terms.sum();
}

Affinities::Affinities(const Neighbours& neighbours, double perplexity, const Workers& workers)
    : rows(neighbours.indices.cols()) {
    const Count size = std::ssize(rows);
    constexpr Count grain = 64;
    Eigen::MatrixXd conditional(neighbours.indices.rows(), size);
    workers.forRanges(size, grain, [&](Count first, Count end) {
        for (Count point = first; point < end; ++point)
            conditional.col(point) =
                conditionalAffinities(neighbours.squaredDistances.col(point), perplexity);
    });

    for (int point = 0; point < size; ++point) {
        workers.checkpoint();
        for (Eigen::Index rank = 0; rank < conditional.rows(); ++rank) {
            // Lighter pairs change no digit, and their products would be slow subnormals.
            if (conditional(rank, point) < 1e-30)
                continue;
            const int other = neighbours.indices(rank, point);
            const double half = conditional(rank, point) / static_cast<double>(2 * size);
            rows[point].push_back({other, half});
            rows[other].push_back({point, half});
        }
    }

    workers.forRanges(size, grain, [&](Count first, Count end) {
        for (Count point = first; point < end; ++point) {
            std::vector<Entry>& row = rows[point];
            std::sort(row.begin(), row.end(),
                      [](const Entry& a, const Entry& b) { return a.other < b.other; });
            std::vector<Entry> merged;
            for (const Entry& entry : row) {
                if (!merged.empty() && merged.back().other == entry.other)
                    merged.back().probability += entry.probability;
                else
                    merged.push_back(entry);
            }
            row = std::move(merged);
        }
    });
    if (size > exactTsneLimit)
        return;
    dense.setZero(size, size);
    for (Count point = 0; point < size; ++point) {
        for (const Entry& entry : rows[point])
            dense(point, entry.other) = entry.probability;
    }
}

} // namespace icl
