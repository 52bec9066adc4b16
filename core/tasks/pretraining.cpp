#include "core/tasks/pretraining.h"

#include "core/tasks/tuning.h"

namespace icl::lm {
namespace {

constexpr Count mostChecks = 30;

Count stepsBetweenChecks(Count steps) {
    return std::max<Count>(1, (steps + mostChecks - 1) / mostChecks);
}

double windowOperations(Count length, std::size_t windows) {
    const auto size = static_cast<double>(length);
    return static_cast<double>(windows) * Pretraining::config(length).operations(size, size / 2, 1);
}

double stepOperations(Count length) {
    constexpr auto bytes = static_cast<double>(Pretraining::bytesPerStep);
    return 3 *
           Pretraining::config(length).operations(bytes, static_cast<double>(length) / 2, bytes);
}

} // namespace

void forWindows(const Tokens& text, std::span<const Count> places, Count length,
                const std::function<void(const Batch&)>& use) {
    for (auto place = places.begin(); place != places.end();) {
        Batch batch;
        for (; place != places.end() && batch.size() < Batch::comfortable; ++place)
            batch.addAnswer(batch.add(std::span(text).subspan(*place - length, length)),
                            std::span(text).subspan(*place, 1));
        use(batch);
    }
}

Config Pretraining::config(Count length) {
    return {
        .vocabulary = 256, .window = length, .width = 64, .heads = 2, .layers = 2, .inner = 256};
}

double Pretraining::operations(Count length) const {
    const Count between = stepsBetweenChecks(steps);
    const Count checks = 1 + (steps + between - 1) / between;
    return static_cast<double>(steps) * stepOperations(length) +
           windowOperations(length, checks * devPlaces.size() + testPlaces.size());
}

Pretraining::Outcome Pretraining::run(Count length, const Stream& stream, const Workers& workers,
                                      const WorkObserver& observer) const {
    Model model(config(length));
    model.initialise(Random(stream, 0));
    Trainer trainer(model, adamW(learningRate), workers);
    const auto lossAt = [&](const std::vector<Count>& places) {
        double sum = 0;
        forWindows(*text, places, length, [&](const Batch& batch) {
            for (const double score : trainer.decoder().score(batch))
                sum -= score;
        });
        observer(windowOperations(length, places.size()));
        return sum / static_cast<double>(places.size());
    };

    Outcome best{lossAt(devPlaces)};
    Vector bestWeights = model.weights;
    std::vector<Completion> windows(std::max<Count>(1, bytesPerStep / length));
    for (Count step = 1; step <= steps; ++step) {
        Random random(stream, step);
        for (Completion& window : windows) {
            const auto first = text->begin() + random.below(static_cast<int>(trainSize - length));
            window = {{first, first + 1}, {first + 1, first + 1 + length}};
        }
        trainer.step(batchesOf(windows));
        observer(stepOperations(length));
        if (step % stepsBetweenChecks(steps) != 0 && step != steps)
            continue;
        if (const double loss = lossAt(devPlaces); loss < best.loss) {
            best = {loss, step};
            bestWeights = model.weights;
        }
    }
    model.weights = bestWeights;
    return {lossAt(testPlaces), best.bestStep};
}

} // namespace icl::lm
