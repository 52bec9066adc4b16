#include "core/worlds/topics/concepts/transfer.h"

#include "core/math/adam.h"
#include "core/worlds/topics/attention/loss.h"
#include "core/worlds/topics/attention/stacked_prompt.h"

namespace icl {

Eigen::MatrixXd fineTune(const TaskWorld& world, std::span<const int> tasks, double maskProbability,
                         Random random) {
    constexpr int sequencesPerStep = 40;
    Eigen::MatrixXd block = closedFormBlock(world.topics(), maskProbability);
    Adam<double> adam(block.size(), {0.01});
    AttributeCounts counts{Eigen::MatrixXi(world.topics(), sequencesPerStep),
                           Eigen::MatrixXi(world.topics(), sequencesPerStep)};
    Eigen::VectorX<Count> drawn(world.topics());
    const auto topicsOf = [&](TaskWorld::Source source, Count tokens) {
        world.draw(source, tokens, random, std::span(drawn.setZero().data(), world.topics()));
        return drawn.cast<int>();
    };
    MiniBatch batch;
    Eigen::MatrixXd gradient;
    for (int step = 0; step < fineTuningSteps; ++step) {
        std::vector<int> scored;
        for (int sequence = 0; sequence < sequencesPerStep; ++sequence) {
            const TaskWorld::Source source =
                world.task(tasks[random.below(static_cast<int>(tasks.size()))]);
            const Count masks = random.binomial(world.length(), maskProbability);
            counts.masked.col(sequence) = topicsOf(source, masks);
            counts.visible.col(sequence) = topicsOf(source, world.length() - masks);
            if (masks > 0)
                scored.push_back(sequence);
        }
        if (scored.empty())
            continue;
        batch.load(counts, scored);
        batch.lossAndGradient(block, 0, gradient);
        adam.step(block, gradient);
    }
    return block;
}

std::vector<Share> targetAccuracy(const TaskWorld& world,
                                  const std::vector<Eigen::MatrixXd>& blocks,
                                  const TransferTrials& prompts, const Workers& workers) {
    const int answer = answerLength(world.length(), prompts.answerFraction);
    std::vector<double> contexts(prompts.weights.rbegin() + 1, prompts.weights.rend());
    std::erase_if(contexts, [](double weight) { return weight < negligibleWeight; });

    const auto runTrials = [&](Count first, Count end, Tally& tally) {
        Eigen::VectorX<Count> drawn(world.topics());
        Eigen::VectorXd column(world.topics() + 1);
        Eigen::VectorXd scores(world.topics() + 1);
        for (Count trial = first; trial < end; ++trial) {
            Random random(prompts.stream, trial);
            const auto add = [&](double weight, Count tokens) {
                world.draw(world.truth(), tokens, random,
                           std::span(drawn.setZero().data(), world.topics()));
                column.tail(world.topics()) += weight / world.length() * drawn.cast<double>();
            };
            column.setZero();
            column(0) = prompts.weights.back() * answer / world.length();
            add(prompts.weights.back(), world.length() - answer);
            for (const double weight : contexts) {
                const bool isWrong =
                    prompts.wrongExamples > 0 && random.chance(prompts.wrongExamples);
                add(weight, world.length() - (isWrong ? answer : 0));
                if (isWrong)
                    column(1 + random.otherThan(world.answer(), world.topics())) +=
                        weight * answer / world.length();
            }
            for (std::size_t index = 0; index < blocks.size(); ++index) {
                scores.noalias() = blocks[index] * column;
                Random ties = random;
                tally[index] += world.isRight(bestOf(scores.tail(world.topics()), ties)) ? 1 : 0;
            }
        }
    };
    std::vector<Share> shares;
    for (const Count hits : workers.tally(prompts.trials, blocks.size(), runTrials))
        shares.push_back({hits, prompts.trials});
    return shares;
}

} // namespace icl
