#include "core/worlds/topics/attention/linear_prompt.h"

#include "core/nn/activations.h"
#include "core/worlds/topics/counts.h"

namespace icl {

std::vector<double> linearAttention(std::span<const double> logWeights,
                                    std::span<const double> likenesses, double sharpness) {
    std::vector<double> scores(logWeights.size());
    for (std::size_t index = 0; index < scores.size(); ++index)
        scores[index] = logWeights[index] + sharpness * likenesses[index];
    if (std::all_of(scores.begin(), scores.end(), [](double score) { return std::isinf(score); }))
        return {};
    return nn::softmax(std::move(scores));
}

PromptComparison comparePrompts(const ValueMatrix& values, const PromptTrials& prompts,
                                std::span<const double> logWeights,
                                std::span<const double> sharpnesses, const Workers& workers,
                                const std::function<void(double)>& progress) {
    const Language& language = prompts.model.language;
    const Eigen::Index rows = language.topics + language.classes + 2;

    // X_i·X_q lies in [0, 2], so an example this far below the heaviest cannot matter to either.
    const double heaviest =
        logWeights.empty() ? 0 : *std::max_element(logWeights.begin(), logWeights.end());
    const double reach =
        2 * *std::max_element(sharpnesses.begin(), sharpnesses.end()) - std::log(negligibleWeight);
    std::vector<double> weights;
    std::vector<double> logs;
    for (std::size_t index = logWeights.size(); index-- > 0;) {
        if (logWeights[index] >= heaviest - reach && std::isfinite(logWeights[index])) {
            weights.push_back(prompts.weights[index]);
            logs.push_back(logWeights[index]);
        }
    }

    const auto runTrials = [&](Count first, Count end, Tally& tally) {
        SegmentSampler sampler(prompts.model);
        Example query;
        Example example;
        Eigen::MatrixXd answers(rows, std::ssize(weights));
        std::vector<double> likenesses(weights.size());
        Eigen::VectorXd scores(rows);
        for (Count trial = first; trial < end; ++trial) {
            Random random(prompts.stream, trial);
            const int turn = prompts.drawTurn(random);
            sampler.drawQuery(random, query);
            Eigen::VectorXd column = prompts.weights.back() * query.asQuery(language);
            for (Eigen::Index index = 0; index < answers.cols(); ++index) {
                sampler.drawContext(random, example);
                example.addAsContext(weights[index], column);
                answers.col(index) = example.answer;
                likenesses[index] = example.input.dot(query.input);
            }
            const auto isRight = [&] {
                Random ties(prompts.stream, ~trial);
                const Word word = predictedWord(scores, language, ties);
                return word.topic == prompts.model.target && word.wordClass == query.firstClass ? 1
                                                                                                : 0;
            };
            turnTopics(column, language.topics, turn);
            values.apply(column, scores);
            turnTopics(scores, language.topics, -turn);
            tally[0] += isRight();
            for (std::size_t kind = 0; kind < sharpnesses.size() && !weights.empty(); ++kind) {
                const std::vector<double> shares =
                    linearAttention(logs, likenesses, sharpnesses[kind]);
                scores.noalias() =
                    answers * Eigen::Map<const Eigen::VectorXd>(shares.data(), answers.cols());
                tally[1 + kind] += isRight();
            }
        }
    };
    const Tally tally = workers.tally(
        prompts.trials, 1 + sharpnesses.size(), runTrials, [&](const Tally&, Count done) {
            if (progress)
                progress(static_cast<double>(done) / static_cast<double>(prompts.trials));
        });

    PromptComparison seen{{tally[0], prompts.trials}};
    for (const Count hits : std::span(tally).subspan(1))
        seen.linear.push_back(weights.empty() ? std::nullopt
                                              : std::optional(Share{hits, prompts.trials}));
    return seen;
}

} // namespace icl
