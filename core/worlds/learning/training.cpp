#include "core/worlds/learning/training.h"

#include "core/base/text.h"

namespace icl::learning {

double Recipe::rateAt(Count step) const {
    const double rising =
        static_cast<double>(step + 1) / static_cast<double>(std::max<Count>(1, warmupSteps));
    const double left = static_cast<double>(steps - step) / static_cast<double>(steps);
    return adam.learningRate * std::min(1.0, rising) *
           (left < coolingShare ? left / coolingShare : 1);
}

std::vector<Count> Recipe::frameSteps() const {
    constexpr Count frames = 30;
    std::vector<Count> found{0};
    for (Count frame = 1; frame <= frames; ++frame) {
        if (const Count step = steps * frame * (frame + 10) / (frames * (frames + 10));
            step > found.back())
            found.push_back(step);
    }
    return found;
}

void train(const lm::Config& config, const Recipe& recipe, const TextSource& source,
           const Stream& stream, const Workers& workers,
           const std::function<void(Count step, const lm::Model&)>& observer) {
    lm::Model model(config);
    model.initialise(Random(stream.branch(0), 0), recipe.deviation, false);
    lm::Trainer trainer(model, recipe.adam, workers, recipe.mostNorm);
    const Stream texts = stream.branch(1);
    observer(0, model);
    for (Count step = 0; step < recipe.steps; ++step) {
        trainer.optimiser().setLearningRate(recipe.rateAt(step));
        const double loss = trainer.stepSideBySide(
            (recipe.batchSize + textsPerBatch - 1) / textsPerBatch, [&](Count index) {
                lm::Batch batch;
                for (Count text = index * textsPerBatch;
                     text < std::min(recipe.batchSize, (index + 1) * textsPerBatch); ++text) {
                    Random random(texts, step * recipe.batchSize + text);
                    source(batch, random, step, 1 / static_cast<float>(recipe.batchSize));
                }
                return batch;
            });
        if (!std::isfinite(loss) || !std::isfinite(model.weights.squaredNorm()))
            throw InputError(
                Text::tr("The weights grew without bound at step %1. Lower transformer_rate.")
                    .arg(step + 1));
        observer(step + 1, model);
    }
}

void readTexts(const lm::Model& model, const std::set<lm::HeadId>& silenced, Count count,
               Count attended, const std::function<void(lm::Batch&, Count text)>& add,
               const std::function<void(Count text, const Reading&)>& take,
               const Workers& workers) {
    workers.forRanges(count, 8 * textsPerBatch, [&](Count begin, Count end) {
        lm::Decoder decoder(model, Workers());
        for (Count first = begin; first < end; first += textsPerBatch) {
            workers.checkpoint();
            const Count texts = std::min(textsPerBatch, end - first);
            lm::Batch batch;
            for (Count text = first; text < first + texts; ++text)
                add(batch, text);
            const Count length = batch.size() / texts;
            std::vector<std::vector<lm::Matrix>> attention(texts);
            lm::Hooks hooks{silenced};
            if (first < attended)
                hooks.onAttention = [&](lm::HeadId, const lm::Matrix& whole) {
                    for (Count text = 0; text < texts && first + text < attended; ++text)
                        attention[text].emplace_back(
                            whole.block(text * length, text * length, length, length));
                };
            decoder.setHooks(hooks);
            const lm::MatrixView all = decoder.head().probabilities(decoder.states(batch));
            const Count wanted = all.cols() / texts;
            for (Count text = 0; text < texts; ++text)
                take(first + text,
                     {all.middleCols(text * wanted, wanted), std::move(attention[text])});
        }
    });
}

double crossEntropy(const Eigen::Ref<const Eigen::VectorXd>& truth,
                    const Eigen::Ref<const Eigen::VectorXd>& guess) {
    return -static_cast<double>(
        (truth.cast<float>().array() * guess.cast<float>().array().max(1e-27F).log()).sum());
}

std::vector<Sample> sampleRows(const Eigen::MatrixXd& values) {
    std::vector<Sample> rows(values.rows());
    for (Eigen::Index text = 0; text < values.cols(); ++text) {
        for (Eigen::Index row = 0; row < values.rows(); ++row) {
            if (!std::isnan(values(row, text)))
                rows[row].add(values(row, text));
        }
    }
    return rows;
}

} // namespace icl::learning
