#include "core/transformer/trainer.h"

#include <mutex>
#include <numeric>
#include <utility>

namespace icl::lm {

Trainer::Trainer(Model& model, const AdamOptions& options, const Workers& workers, double mostNorm)
    : model_(model), workers_(workers), mostNorm_(mostNorm), decoder_(model, workers),
      gradient_(model.allocate()), optimiser_(gradient_.size(), options, workers) {}

double Trainer::step(std::span<const Batch> batches) {
    // A step that is finished leaves the gradient at 0, but one that was cancelled does not.
    if (!std::exchange(isGradientZero_, false))
        setZero(gradient_, workers_);
    const double loss = decoder_.backward(batches, &gradient_);
    descend();
    return loss;
}

double Trainer::stepSideBySide(Count batches, const std::function<Batch(Count)>& make) {
    constexpr Count mostParts = 8;
    const Count parts = std::min(batches, mostParts);
    parts_.resize(parts);
    std::vector<double> losses(parts);
    std::mutex mutex;
    workers_.forEach(parts, [&](Count part) {
        std::list<Decoder> own;
        if (const std::lock_guard lock(mutex); !idle_.empty())
            own.splice(own.end(), idle_, idle_.begin());
        Decoder& decoder = own.empty() ? own.emplace_back(model_, Workers()) : own.front();
        parts_[part].setZero(gradient_.size());
        for (Count index = part; index < batches; index += parts) {
            workers_.checkpoint();
            const Batch batch = make(index);
            losses[part] += decoder.backward({&batch, 1}, &parts_[part]);
        }
        const std::lock_guard lock(mutex);
        idle_.splice(idle_.begin(), own);
    });
    gradient_ = parts_[0];
    for (const Vector& part : std::span(parts_).subspan(1))
        gradient_ += part;
    isGradientZero_ = false;
    descend();
    return std::accumulate(losses.begin(), losses.end(), 0.0);
}

void Trainer::descend() {
    constexpr Count grain = 16384;
    std::vector<double> squares((gradient_.size() + grain - 1) / grain);
    workers_.forRanges(gradient_.size(), grain, [&](Count first, Count end) {
        squares[first / grain] = gradient_.segment(first, end - first).squaredNorm();
    });
    const double norm = std::sqrt(std::accumulate(squares.begin(), squares.end(), 0.0));
    // From here on there is no checkpoint, so that either all weights move or none does.
    optimiser_.step(model_.weights, gradient_,
                    static_cast<float>(std::min(1.0, mostNorm_ / (norm + 1e-6))),
                    Workers(workers_.threads()));
    isGradientZero_ = true;
}

} // namespace icl::lm
