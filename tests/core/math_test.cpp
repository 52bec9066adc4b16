#include "core/base/vectorised.h"
#include "core/math/adam.h"
#include "core/worlds/topics/weights.h"
#include "tests/support/checks.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>

#include <numeric>
#include <utility>

namespace math_test {

using namespace icl;
using namespace icl::test;

namespace {

/// Runs Pearson's test of counts against probabilities, with rare outcomes pooled.
double fitProbability(const std::vector<Count>& counts,
                      const std::function<double(int)>& probability) {
    const auto draws = static_cast<double>(std::accumulate(counts.begin(), counts.end(), Count{0}));
    double statistic = 0;
    double seen = 0;
    double expected = 0;
    int cells = 0;
    for (int outcome = 0; outcome < std::ssize(counts); ++outcome) {
        seen += static_cast<double>(counts[outcome]);
        expected += draws * probability(outcome);
        if (expected >= 20) {
            statistic += (seen - expected) * (seen - expected) / expected;
            seen = expected = 0;
            ++cells;
        }
    }
    return boost::math::cdf(
        boost::math::complement(boost::math::chi_squared(cells - 1), statistic));
}

} // namespace

class NumericTest : public QObject {
    Q_OBJECT

private slots:
    void binomialDrawsFollowTheirDistribution() {
        Random random(Stream(1, "test"), 0);
        for (const int trials : {1, 7, 64, 65, 125, 512, 513, 5000}) {
            for (const double probability : {0.01, 0.15, 0.5, 0.91}) {
                std::vector<Count> counts(trials + 1);
                for (int draw = 0; draw < 20000; ++draw)
                    ++counts[random.binomial(trials, probability)];
                const boost::math::binomial exact(trials, probability);
                QVERIFY(fitProbability(counts, [&](int k) { return boost::math::pdf(exact, k); }) >
                        1e-5);
            }
        }
    }

    void hugeBinomialsHaveTheRightMeanAndSpread() {
        Random random(Stream(2, "test"), 0);
        constexpr double trials = 1e13;
        Sample scores;
        for (int draw = 0; draw < 20000; ++draw)
            scores.add((static_cast<double>(random.binomial(static_cast<Count>(trials), 0.2)) -
                        0.2 * trials) /
                       std::sqrt(0.16 * trials));
        ICL_NEAR(scores.mean(), 0, 0.03);
        ICL_NEAR(scores.deviation().value_or(0), 1, 0.03);
    }

    void scatteringIsMultinomial() {
        Random random(Stream(3, "test"), 0);
        for (const auto& [items, size] : {std::pair{88, 10}, {5, 2}, {900, 9}, {700, 200}}) {
            std::vector<Count> inLastBin(items + 1);
            for (int draw = 0; draw < 10000; ++draw) {
                std::vector<Count> bins(size);
                random.scatter(items, bins);
                QCOMPARE(std::accumulate(bins.begin(), bins.end(), Count{0}), items);
                ++inLastBin[bins.back()];
            }
            const boost::math::binomial exact(items, 1.0 / size);
            QVERIFY(fitProbability(inLastBin, [&](int k) { return boost::math::pdf(exact, k); }) >
                    1e-5);
        }
    }

    void workStartsWithTheWideRegistersClear() {
#if defined(__x86_64__) && defined(__GNUC__)
        if (!hasAvx2())
            QSKIP("This processor has no AVX2.");
        // The checkpoint stands for a library that leaves an upper half in use.
        const Workers workers(1, [] {
            asm volatile("vpcmpeqd %%ymm15, %%ymm15, %%ymm15" ::: "xmm15");
        });
        int upper = 1;
        workers.forEach(1, [&](Count) {
            asm volatile("vextractf128 $1, %%ymm15, %%xmm0; vmovd %%xmm0, %0"
                         : "=r"(upper)::"xmm0");
        });
        QCOMPARE(upper, 0);
#else
        QSKIP("Only x86-64 has these registers.");
#endif
    }

    void tiesAreBrokenEvenly() {
        Random random(Stream(4, "test"), 0);
        const std::vector<double> scores{1, 0.5, 1 + 1e-13, 1 - 1e-13};
        std::vector<Count> wins(4);
        for (int draw = 0; draw < 9000; ++draw)
            ++wins[argMax<double>(scores, 1e-12, random)];
        QCOMPARE(wins[1], 0);
        QVERIFY(fitProbability(wins, [](int index) { return index == 1 ? 0 : 1.0 / 3; }) > 1e-5);
    }

    void intervalsMatchPublishedValues() {
        // The values are from Newcombe (1998), table II.
        ICL_NEAR((Share{81, 263}.interval().low), 0.2553, 5e-5);
        ICL_NEAR((Share{81, 263}.interval().high), 0.3662, 5e-5);
        QCOMPARE((Share{0, 20}.interval().low), 0.0);
        ICL_NEAR((Share{0, 20}.interval().high), 0.1611, 5e-5);

        Sample sample;
        Sample rest;
        sample.add(1);
        QVERIFY(!sample.interval());
        rest.add(2);
        rest.add(6);
        sample.add(rest);
        ICL_NEAR(sample.interval().value_or(Interval()).high, 3 + 4.302653 * std::sqrt(7.0 / 3),
                 1e-5);
    }

    void rankCorrelationAveragesTies() {
        using List = std::vector<double>;
        ICL_NEAR(rankCorrelation(List{1, 2, 3, 4, 5}, List{5, 6, 7, 8, 7}).value_or(0),
                 0.8207826816681233, 1e-12);
        QVERIFY(!rankCorrelation(List{1, 2}, List{3, 3}));
        QVERIFY(!rankCorrelation(List{1}, List{3}));
    }

    void adamFollowsItsPaper() {
        Eigen::MatrixXd weight = Eigen::MatrixXd::Zero(1, 1);
        Adam<double> adam(weight.size(), {0.1});
        adam.step(weight, Eigen::MatrixXd::Constant(1, 1, 2));
        adam.step(weight, Eigen::MatrixXd::Constant(1, 1, -1));
        const double second =
            (0.9 * 0.2 - 0.1) / 0.19 / std::sqrt((0.999 * 0.004 + 0.001) / (1 - 0.999 * 0.999));
        ICL_NEAR(weight(0), -0.1 - 0.1 * second, 1e-8);
    }

    void weightsNeverOverflow() {
        ICL_NEAR(weights::geometric(10000, 100).back(), 0.99, 1e-12);
        ICL_NEAR(weights::geometric(10000, 0.01).front(), 0.99, 1e-12);
        QCOMPARE(weights::normalised({1.5e308, 1.5e308}), (std::vector{0.5, 0.5}));
        QCOMPARE(weights::normalised({0, 5e-324}), (std::vector{0.0, 1.0}));
        QCOMPARE(weights::withWeight({0, 0, 1}, 2, 0.5), (std::vector{0.25, 0.25, 0.5}));
        QCOMPARE(weights::resampled(std::vector{1.0, 0.0}, 0), std::vector{1.0});
    }

    void anErrorOnAnyThreadReachesTheCaller() {
        const auto failing = [](Count index) {
            if (index == 57)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, Workers(4).forEach(100, failing));
    }
};

QTEST_GUILESS_MAIN(NumericTest)

} // namespace math_test

#include "math_test.moc"
