#include "core/math/pca.h"
#include "core/math/quadtree.h"
#include "core/math/tsne.h"
#include "tests/support/checks.h"

namespace projection_test {

using namespace icl;
using namespace icl::test;

namespace {

using Eigen::MatrixXd;

MatrixXd noise(Eigen::Index rows, Eigen::Index columns, int seed) {
    Random random(Stream(seed, "test"), 0);
    return MatrixXd::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

/// Point i is in cluster i mod 4.
MatrixXd clusters(Eigen::Index count) {
    MatrixXd points = noise(8, count, 1);
    for (Eigen::Index point = 0; point < count; ++point)
        points(point % 4, point) += 20;
    return points;
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

private slots:
    void thePerplexityIsReachedAtAnyOffset() {
        for (const double scale : {1e-12, 1.0, 1e12}) {
            const Eigen::VectorXd distances = (100 + noise(60, 1, 2).array().tanh()) * scale;
            const Eigen::ArrayXd p = conditionalAffinities(distances, 7);
            ICL_NEAR(std::exp(-(p * p.log()).sum()), 7, 1e-4);
        }
    }

    void theGradientMatchesFiniteDifferences() {
        const Affinities affinities(nearestNeighbours(noise(5, 14, 3), 13, Workers()), 4,
                                    Workers());
        Eigen::Matrix2Xd layout = noise(2, 14, 4);
        const Eigen::Matrix2Xd gradient = tsneGradient(affinities, layout, 1, Workers());
        for (Eigen::Index entry = 0; entry < layout.size(); ++entry) {
            layout(entry) += 1e-5;
            const double above = tsneDivergence(affinities, layout, Workers());
            layout(entry) -= 2e-5;
            ICL_NEAR(gradient(entry),
                     (above - tsneDivergence(affinities, layout, Workers())) / 2e-5, 1e-8);
            layout(entry) += 1e-5;
        }
    }

    void barnesHutIsCloseToTheExactSum() {
        Eigen::Matrix2Xd layout = 10 * noise(2, 1500, 5);
        layout.col(1) = layout.col(0);
        const Quadtree tree(layout);
        for (int point = 0; point < 30; ++point) {
            Repulsion exact{.kernel = -1};
            for (const auto other : layout.colwise())
                exact.add(layout(0, point) - other.x(), layout(1, point) - other.y(), 1);
            ICL_NEAR(tree.on(point).kernel, exact.kernel, 0.02 * exact.kernel);
            ICL_NEAR(tree.on(point).x, exact.x, 0.01 * exact.kernel);
        }
    }

    void clustersStayApart() {
        for (const Eigen::Index count : {Eigen::Index{60}, exactTsneLimit + 20}) {
            const MatrixXd layout =
                tsne(clusters(count), 10, Stream(0, "test"), Workers(2)).coordinates;
            const Neighbours nearest = nearestNeighbours(layout, 1, Workers());
            for (Eigen::Index point = 0; point < count; ++point)
                QCOMPARE(nearest.indices(0, point) % 4, point % 4);
        }
    }

    void equalPointsShareAPlace() {
        QVERIFY(tsne(MatrixXd::Constant(3, 10, 0.1), 5, Stream(0, "test"), Workers())
                    .coordinates.isZero(0));
        MatrixXd points = clusters(12);
        points.col(7) = points.col(2);
        const TsneResult result = tsne(points, 500, Stream(0, "test"), Workers());
        QCOMPARE(result.distinctPoints, 11);
        QCOMPARE(result.perplexity, 10.0 / 3);
        QVERIFY(result.coordinates.col(7) == result.coordinates.col(2));
    }

    void tinySetsAreFinite() {
        for (const int count : {1, 2, 3, 4}) {
            for (const Eigen::Matrix2Xd& layout :
                 {tsne(noise(3, count, 6) * 1e99, 5, Stream(0, "test"), Workers()).coordinates,
                  principalPlane(noise(1, count, 6) * 1e-200, Workers()).coordinates})
                QVERIFY(layout.cols() == count && layout.allFinite());
        }
    }

    void pcaRecoversAPlane() {
        // A 6-by-2 rectangle is turned into many dimensions and moved off the origin.
        for (const int dimensions : {3, 40}) {
            const Eigen::VectorXd across = noise(dimensions, 1, 7).normalized();
            Eigen::VectorXd up = noise(dimensions, 1, 8);
            up = (up - up.dot(across) * across).normalized();
            const MatrixXd points =
                (across * Eigen::RowVector4d(3, 3, -3, -3) + up * Eigen::RowVector4d(1, -1, 1, -1))
                    .array() +
                50;
            const PrincipalPlane plane = principalPlane(points, Workers());
            ICL_NEAR((plane.coordinates.row(0).cwiseAbs().array() - 3).abs().maxCoeff(), 0, 1e-9);
            ICL_NEAR((plane.coordinates.row(1).cwiseAbs().array() - 1).abs().maxCoeff(), 0, 1e-9);
            ICL_NEAR(plane.explained(0), 0.9, 1e-9);
        }
    }

    void cosineDistanceIgnoresLength() {
        const MatrixXd points{{1, 100, 0, 0}, {0, 0, 1, 0}};
        const MatrixXd distances =
            groupDistances(points, std::vector{0, 1, 2, 3}, Metric::Cosine, Workers());
        QCOMPARE(distances(0, 1), 0.0);
        ICL_NEAR(distances(0, 2), 1, 1e-15);
        ICL_NEAR(distances(0, 3), 1, 1e-15);
    }

    void groupDistanceIsTheLeastOverPairs() {
        const MatrixXd points = noise(6, 300, 9);
        std::vector<int> groups(300);
        MatrixXd expected = MatrixXd::Constant(7, 7, 1e9);
        for (int a = 0; a < 300; ++a) {
            groups[a] = a % 7;
            for (int b = 0; b < 300; ++b)
                expected(a % 7, b % 7) =
                    std::min(expected(a % 7, b % 7), (points.col(a) - points.col(b)).norm());
        }
        ICL_NEAR((groupDistances(points, groups, Metric::Euclidean, Workers(3)) - expected).norm(),
                 0, 1e-12);
    }
};

QTEST_GUILESS_MAIN(ProjectionTest)

} // namespace projection_test

#include "projection_test.moc"
