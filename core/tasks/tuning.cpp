#include "core/tasks/tuning.h"

#include <numeric>

namespace icl::lm {

std::vector<Batch> batchesOf(std::span<const Completion> completions, const Tokens& lead) {
    constexpr Index most = 3 * Batch::comfortable;
    std::vector<Batch> batches;
    for (auto next = completions.begin(); next != completions.end();) {
        Batch& batch = batches.emplace_back();
        const int parent = lead.empty() ? Batch::root : batch.add(lead);
        do {
            const auto weight = 1 / static_cast<float>(completions.size() * next->answer.size());
            batch.addAnswer(batch.add(next->context, parent), next->answer, weight);
        } while (++next != completions.end() && batch.size() + next->size() <= most);
    }
    return batches;
}

double operationsOf(std::span<const Completion> completions, const Config& config) {
    double total = 0;
    for (const Completion& completion : completions) {
        const auto size = static_cast<double>(completion.size());
        total +=
            config.operations(size - 1, size / 2, static_cast<double>(completion.answer.size()));
    }
    return total;
}

ConceptTokens::ConceptTokens(Matrix start, double learningRate, Tokens opening)
    : opening_(std::move(opening)), embeddings_(std::move(start)),
      optimiser_(embeddings_.size(), {learningRate}) {}

Matrix ConceptTokens::drawStart(const Model& model, int count, Random random) {
    const Token word = random.below(static_cast<int>(model.config.vocabulary));
    return model.embeddings.in(model.weights).col(word).replicate(1, count);
}

Tokens ConceptTokens::lend(Decoder& decoder) const {
    decoder.setNewTokens(&embeddings_);
    Tokens tokens = opening_;
    tokens.resize(opening_.size() + embeddings_.cols());
    std::iota(tokens.begin() + std::ssize(opening_), tokens.end(), decoder.config().vocabulary);
    return tokens;
}

double ConceptTokens::step(Decoder& decoder, std::span<const Completion> completions) {
    Matrix gradient = Matrix::Zero(embeddings_.rows(), embeddings_.cols());
    const double loss = decoder.backward(batchesOf(completions, lend(decoder)), nullptr, &gradient);
    gradient /= std::max(1.0F, gradient.norm());
    optimiser_.step(embeddings_, gradient);
    return loss;
}

std::vector<double> ConceptTokens::losses(Decoder& decoder, std::span<const Completion> completions,
                                          const WorkObserver& observer) const {
    std::vector<Query> queries;
    for (const Completion& completion : completions)
        queries.push_back({completion});
    Scores scores;
    scoreOptions(decoder, {{lend(decoder)}, queries, Scoring::Mean}, scores, observer);
    std::vector<double> each;
    for (const std::vector<double>& own : scores)
        each.push_back(-own[0]);
    return each;
}

} // namespace icl::lm
