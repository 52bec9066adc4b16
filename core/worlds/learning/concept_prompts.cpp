#include "core/worlds/learning/concept_prompts.h"

namespace icl::learning {
namespace {

constexpr Count attendedPrompts = 256;
constexpr int answers = PromptWorld::answers;
constexpr int exampleLength = PromptWorld::exampleLength;

/// A prompt's measures stand in one column, in this order. The heads' follow.
enum PromptRow : Eigen::Index {
    Loss,
    Floor,
    Divergence,
    Gain,
    ClassRight,
    TopicRight,
    BayesRight = TopicRight + answers,
    PromptRows = BayesRight + answers
};

int likeliest(const Eigen::Ref<const Eigen::VectorXd>& shares, Random& ties) {
    return argMax(std::span(shares.data(), shares.size()), 1e-12, ties);
}

void scoreAnswers(const PromptWorld& world, const PromptWorld::Prompt& prompt,
                  const Eigen::MatrixXd& guesses, Random ties,
                  Eigen::Ref<Eigen::VectorXd> measures) {
    const Eigen::MatrixXd bayes = world.bayes(prompt);
    measures.setZero();
    for (int answer = 0; answer < answers; ++answer) {
        const auto topics = guesses.col(answer).head(world.topics);
        const Eigen::VectorXd classes = world.classOf(prompt, answer);
        const double least = crossEntropy(bayes.col(answer), bayes.col(answer));
        const double own = crossEntropy(bayes.col(answer), topics);
        measures(Loss) +=
            (own + crossEntropy(classes, guesses.col(answer).tail(world.classes))) / answers;
        measures(Floor) += (least + crossEntropy(classes, classes)) / answers;
        measures(Divergence) += (own - least) / answers;
        measures(Gain) += (crossEntropy(bayes.col(answer), bayes.col(0)) - least) / answers;
        measures(TopicRight + answer) = likeliest(topics, ties) == prompt.target ? 1 : 0;
        measures(BayesRight + answer) = likeliest(bayes.col(answer), ties) == prompt.target ? 1 : 0;
    }
    measures(ClassRight) = likeliest(guesses.col(answers - 1).tail(world.classes), ties) ==
                                   prompt.classes[PromptWorld::length - exampleLength]
                               ? 1
                               : 0;
}

} // namespace

PromptWorld::Prompt PromptWorld::draw(int target, Random& random) const {
    Prompt prompt{target};
    for (int place = 0; place < length; ++place) {
        const int within = place % exampleLength;
        const int first = prompt.classes[place - within];
        prompt.classes[place] = within == 0                ? random.below(classes)
                                : random.chance(coherence) ? first
                                                           : random.otherThan(first, classes);
        prompt.topics[place] = within + 1 < exampleLength   ? random.below(topics)
                               : random.chance(answerNoise) ? random.otherThan(target, topics)
                                                            : target;
    }
    return prompt;
}

void PromptWorld::add(lm::Batch& batch, const Prompt& prompt, float weight,
                      const Scoring& scoring) const {
    std::array<lm::Token, length> partners{};
    std::transform(prompt.classes.begin(), prompt.classes.end(), partners.begin(),
                   [&](int each) { return topics + each; });
    const lm::Index first = batch.size();
    batch.addPairs(std::span(prompt.topics).first(length - 1),
                   std::span(partners).first(length - 1));
    const float each = weight / (scoring.coversAllWords ? length - 1 : answers);
    for (int place = 1; place < length; ++place) {
        if (scoring.coversAllWords || (place + 1) % exampleLength == 0) {
            batch.addTarget(first + place - 1, prompt.topics[place], each);
            batch.addTarget(first + place - 1, partners[place], each * scoring.classWeight);
        }
    }
}

Eigen::MatrixXd PromptWorld::bayes(const Prompt& prompt) const {
    const double stray = answerNoise / (topics - 1);
    Eigen::VectorXd posterior = Eigen::VectorXd::Zero(topics);
    posterior.head(seenTopics).setConstant(1.0 / seenTopics);
    Eigen::MatrixXd predicted(topics, answers);
    for (int answer = 0; answer < answers; ++answer) {
        predicted.col(answer) = (1 - answerNoise - stray) * posterior.array() + stray;
        const int seen = prompt.topics[(answer + 1) * exampleLength - 1];
        Eigen::VectorXd updated = stray * posterior;
        updated(seen) = (1 - answerNoise) * posterior(seen);
        // Without noise, an answer of an unseen concept is impossible, and teaches nothing.
        if (updated.sum() > 0)
            posterior = updated / updated.sum();
    }
    return predicted;
}

Eigen::VectorXd PromptWorld::classOf(const Prompt& prompt, int answer) const {
    Eigen::VectorXd shares = Eigen::VectorXd::Constant(classes, (1 - coherence) / (classes - 1));
    shares(prompt.classes[static_cast<std::size_t>(answer) * exampleLength]) = coherence;
    return shares;
}

PromptWorld::Prompt testPrompt(const PromptWorld& world, const Stream& stream, Count index,
                               bool isUnseen) {
    Random random(stream, index);
    return world.draw(isUnseen ? random.between(world.seenTopics, world.topics - 1)
                               : random.below(world.seenTopics),
                      random);
}

PromptScores scorePrompts(const lm::Model& model, const std::set<lm::HeadId>& silenced,
                          const PromptWorld& world, bool isUnseen, Count count,
                          const Stream& stream, const Workers& workers) {
    const Count heads = model.config.layers * model.config.heads;
    Eigen::MatrixXd measures(Count{PromptRows}, count);
    Eigen::MatrixXd attention =
        Eigen::MatrixXd::Zero(heads * (answers + 1), std::min(count, attendedPrompts));
    readTexts(
        model, silenced, count, attention.cols(),
        [&](lm::Batch& batch, Count text) {
            world.add(batch, testPrompt(world, stream, text, isUnseen), 1, {});
        },
        [&](Count text, const Reading& read) {
            scoreAnswers(world, testPrompt(world, stream, text, isUnseen),
                         read.probabilities.cast<double>(), Random(stream, ~text),
                         measures.col(text));
            for (Count head = 0; head < std::ssize(read.attention); ++head) {
                auto own = attention.col(text).segment(head * (answers + 1), answers + 1);
                for (int place = 0; place + 1 < PromptWorld::length; ++place) {
                    const double weight = read.attention[head](place, PromptWorld::length - 2);
                    own(place / exampleLength) += weight;
                    own(answers) += (place + 1) % exampleLength == 0 ? weight : 0;
                }
            }
        },
        workers);

    const std::vector<Sample> rows = sampleRows(measures.topRows(ClassRight));
    const auto shareOf = [&](Eigen::Index row) {
        return Share{std::llround(measures.row(row).sum()), count};
    };
    PromptScores scores{.queryClass = shareOf(ClassRight),
                        .loss = rows[Loss],
                        .floor = rows[Floor],
                        .divergence = rows[Divergence],
                        .gain = rows[Gain]};
    for (int answer = 0; answer < answers; ++answer) {
        scores.topics.push_back(shareOf(TopicRight + answer));
        scores.bayesTopics.push_back(shareOf(BayesRight + answer));
    }
    for (Count head = 0; head < heads; ++head) {
        std::vector<Sample>& own = scores.weights.emplace_back(
            sampleRows(attention.middleRows(head * (answers + 1), answers + 1)));
        scores.onAnswers.push_back(own.back());
        own.pop_back();
    }
    return scores;
}

} // namespace icl::learning
