#include "core/worlds/topics/concepts/concept_tokens.h"

#include "core/math/adam.h"
#include "core/worlds/topics/attention/linear_attention.h"

#include <atomic>

namespace icl {
namespace {

constexpr Count batchSize = 40;
constexpr double learningRate = 0.01;
constexpr double initialDeviation = 0.02;

class QuerySampler {
public:
    QuerySampler(const TaskWorld& world, TaskWorld::Source source, double answerFraction)
        : world_(world), source_(source), answer_(answerLength(world.length(), answerFraction)),
          counts_(world.topics()), means_{Eigen::VectorXd::Zero(world.topics() + 1),
                                          Eigen::VectorXd::Zero(world.topics() + 1)} {
        means_.x(0) = static_cast<double>(answer_) / world.length();
    }

    const QueryMeans& next(Random& random) {
        fill(means_.x, world_.length() - answer_, world_.length(), random);
        fill(means_.y, answer_, answer_, random);
        return means_;
    }

private:
    void fill(Eigen::VectorXd& column, Count tokens, Count outOf, Random& random) {
        std::fill(counts_.begin(), counts_.end(), 0);
        world_.draw(source_, tokens * batchSize, random, counts_);
        for (int topic = 0; topic < world_.topics(); ++topic)
            column(topic + 1) =
                static_cast<double>(counts_[topic]) / static_cast<double>(outOf * batchSize);
    }

    const TaskWorld& world_;
    TaskWorld::Source source_;
    int answer_;
    std::vector<Count> counts_;
    QueryMeans means_;
};

} // namespace

Eigen::MatrixXd conceptGradient(const Eigen::MatrixXd& block, const Eigen::MatrixXd& tokens,
                                const QueryMeans& batch) {
    const Eigen::VectorXd attended = (tokens.rowwise().mean() + batch.x) / 2;
    const Eigen::VectorXd error = block * attended - batch.y;
    const Eigen::VectorXd perToken = block.transpose() * error / static_cast<double>(tokens.cols());
    return perToken.replicate(1, tokens.cols());
}

Eigen::MatrixXd learnConceptTokens(const TaskWorld& world, const ConceptOptions& options,
                                   const Stream& stream, const Workers& workers,
                                   const std::function<void(double)>& progress) {
    const Eigen::MatrixXd block = closedFormBlock(world.topics(), options.maskProbability);
    const Count groups = world.tasks() + 1;
    Eigen::MatrixXd all(block.cols(), groups * options.tokens);
    constexpr Count stepsPerReport = 256;
    std::atomic<Count> done = 0;
    workers.forEach(groups, [&](Count group) {
        Random random(stream, group);
        QuerySampler queries(world,
                             group == 0 ? world.truth() : world.task(static_cast<int>(group) - 1),
                             options.answerFraction);
        Eigen::MatrixXd tokens(block.cols(), options.tokens);
        for (double& entry : tokens.reshaped())
            entry = initialDeviation * random.normal();
        Adam<double> adam(tokens.size(), {learningRate});
        for (Count step = 1; step <= options.steps; ++step) {
            adam.step(tokens, conceptGradient(block, tokens, queries.next(random)));
            if (step % stepsPerReport != 0)
                continue;
            workers.checkpoint();
            if (progress)
                progress(static_cast<double>(done += stepsPerReport) /
                         static_cast<double>(groups * options.steps));
        }
        all.middleCols(group * options.tokens, options.tokens) = tokens;
    });
    return all;
}

} // namespace icl
