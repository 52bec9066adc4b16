#pragma once

#include "core/experiments/common/heads.h"
#include "core/experiments/common/stages.h"
#include "core/worlds/learning/training.h"

// The experiments that train a small transformer while the user watches share these steps.
namespace icl::live {

/// These decide the weights, apart from the world.
Keys trainingKeys();
/// Returns a small decoder with no MLP. The caller adds its vocabulary and window.
lm::Config configOf(const Settings& settings);
learning::Recipe recipeOf(const Settings& settings);

/// What is trained, and on what.
struct Plan {
    lm::Config config;
    learning::TextSource source;
    std::string key;       ///< It covers all that the weights depend on.
    Count testedTexts = 0; ///< The last snapshot will read so many.
};

struct Snapshot {
    Count step = 0;
    std::shared_ptr<const lm::Model> model;
};
using Snapshots = std::vector<Snapshot>;

/// Returns the bytes of one training and its snapshots.
double trainingBytes(lm::Config config, Count vocabulary, Count window);
/// Estimates the seconds that training and testing take on one thread.
double secondsFor(const Plan& plan, Count trainedTexts);
/// Trains, or finds the model in the cache. A long run is announced first.
std::shared_ptr<const Snapshots> trained(const Plan& plan, const Settings& settings,
                                         const Context& context,
                                         const Cache::Observer<Snapshots>& observer);

Silence silenceOf(const Settings& settings);

/// Draws each frame, and gives the last one's figures the earlier ones as films.
std::vector<Figure> filmed(std::size_t frames,
                           const std::function<std::vector<Figure>(std::size_t frame)>& draw);

/// Trains, and shows each frame as it comes. `measure(snapshot, isLast)` makes a frame, and `draw`
/// the figures of the frames so far. Returns the last frame, and figures with their films.
template <typename Measure, typename Draw>
auto watch(const Plan& plan, const Settings& settings, const Context& context,
           const Measure& measure, const Draw& draw) {
    const bool isDrawn = context.detail != Detail::Summary;
    std::vector<decltype(measure(Snapshot(), true))> frames;
    const auto catchUp = [&](std::span<const Snapshot> snapshots) {
        while (isDrawn && frames.size() < snapshots.size())
            frames.push_back(measure(snapshots[frames.size()], false));
    };
    const auto snapshots = trained(plan, settings, context, [&](const Snapshots& soFar) {
        catchUp(soFar);
        if (!frames.empty())
            context.show([&] { return Result{.figures = draw(frames)}; });
    });
    catchUp(std::span(*snapshots).first(snapshots->size() - 1));
    frames.resize(std::min(frames.size(), snapshots->size() - 1));
    context.progress(Text::tr("Predicting"), 0);
    frames.push_back(measure(snapshots->back(), true));
    const auto upTo = [&](std::size_t frame) { return draw(std::span(frames).first(frame + 1)); };
    return std::pair{frames.back(), isDrawn ? filmed(frames.size(), upTo) : std::vector<Figure>()};
}

Axis stepAxis(const Settings& settings);
Interval intervalOf(const Sample& sample);

} // namespace icl::live
