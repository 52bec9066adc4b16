#include "core/experiments/learning/live_training.h"

#include "core/math/product.h"
#include "core/platform/platform.h"

namespace icl::live {

Keys trainingKeys() {
    return {"seed",
            "layers",
            "heads",
            "transformer_width",
            "attention_scale",
            "transformer_steps",
            "transformer_batch",
            "transformer_rate",
            "warmup_steps",
            "cooling_share",
            "transformer_decay",
            "adam_beta1",
            "adam_beta2",
            "clip_norm",
            "initial_deviation"};
}

lm::Config configOf(const Settings& settings) {
    const Count heads = settings.count("heads");
    return {.width = (settings.count("transformer_width") + heads - 1) / heads * heads,
            .heads = heads,
            .layers = settings.count("layers"),
            .tied = false,
            .attentionScale = static_cast<float>(settings.real("attention_scale")),
            .isSmall = true};
}

learning::Recipe recipeOf(const Settings& settings) {
    return {settings.count("transformer_steps"),
            settings.count("transformer_batch"),
            {settings.real("transformer_rate"), settings.real("transformer_decay"),
             settings.real("adam_beta1"), settings.real("adam_beta2")},
            settings.count("warmup_steps"),
            settings.real("cooling_share"),
            settings.real("clip_norm"),
            settings.real("initial_deviation")};
}

double trainingBytes(lm::Config config, Count vocabulary, Count window) {
    config.vocabulary = vocabulary;
    config.window = window;
    // There are some thirty snapshots, each with its attention on one text, and a dozen copies
    // train.
    const auto attention =
        static_cast<double>(sizeof(float) * config.layers * config.heads * window * window);
    return 44 * config.weightBytes() + 100 * attention;
}

double secondsFor(const Plan& plan, Count trainedTexts) {
    const lm::Config& config = plan.config;
    const auto window = static_cast<double>(config.window);
    const double texts =
        static_cast<double>(trainedTexts) + static_cast<double>(plan.testedTexts) / 3;
    // A step is three passes' arithmetic. Each score also costs a softmax, whatever the head's
    // width.
    const double operations =
        3 * config.operations(window, window / 2, window) +
        60 * static_cast<double>(config.layers * config.heads) * window * window;
    constexpr double efficiency = 0.7;
    return texts * operations / (efficiency * productSpeed());
}

std::shared_ptr<const Snapshots> trained(const Plan& plan, const Settings& settings,
                                         const Context& context,
                                         const Cache::Observer<Snapshots>& observer) {
    const learning::Recipe recipe = recipeOf(settings);
    const double bytes = trainingBytes(plan.config, plan.config.vocabulary, plan.config.window);
    const auto threads = std::min<Count>({context.workers.threads(), platform::usableCores(), 8,
                                          1 + recipe.batchSize / learning::textsPerBatch});
    const auto announce = [&](Count steps) {
        context.announce(
            {.seconds = secondsFor(plan, steps * recipe.batchSize) / static_cast<double>(threads),
             .memoryBytes = bytes});
    };
    bool isCached = true;
    const auto compute = [&](const Cache::Observer<Snapshots>& share) {
        isCached = false;
        announce(recipe.steps);
        const std::vector<Count> steps = recipe.frameSteps();
        Snapshots snapshots;
        Pace pace;
        learning::train(plan.config, recipe, plan.source, stages::stream(settings, "transformer"),
                        context.workers, [&](Count step, const lm::Model& model) {
                            if (pace.due())
                                context.progress(
                                    Text::tr("Training the transformer"),
                                    static_cast<double>(step) /
                                        static_cast<double>(std::max<Count>(1, recipe.steps)));
                            if (step != steps[snapshots.size()])
                                return;
                            snapshots.push_back({step, std::make_shared<const lm::Model>(model)});
                            share(snapshots);
                        });
        return snapshots;
    };
    auto snapshots = context.cache.get<Snapshots>(plan.key, 31 * plan.config.weightBytes(),
                                                  context.workers, compute, observer);
    if (isCached)
        announce(0);
    return snapshots;
}

Silence silenceOf(const Settings& settings) {
    return Silence::of(settings, "silence", settings.count("layers"), settings.count("heads"));
}

std::vector<Figure> filmed(std::size_t frames,
                           const std::function<std::vector<Figure>(std::size_t frame)>& draw) {
    std::vector<Figure> figures = draw(frames - 1);
    for (std::size_t frame = 0; frame + 1 < frames; ++frame) {
        std::vector<Figure> earlier = draw(frame);
        for (std::size_t index = 0; index < figures.size(); ++index)
            figures[index].film.push_back(std::move(earlier[index]));
    }
    return figures;
}

Axis stepAxis(const Settings& settings) {
    return {.title = Text::tr("Step"),
            .low = 0,
            .high = std::max<Count>(1, settings.count("transformer_steps")),
            .whole = true};
}

Interval intervalOf(const Sample& sample) {
    return sample.interval().value_or(Interval{NAN, NAN});
}

} // namespace icl::live
