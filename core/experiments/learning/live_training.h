#pragma once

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
    std::string key; ///< It covers all that the weights depend on.
};

struct Snapshot {
    Count step = 0;
    std::shared_ptr<const lm::Model> model;
};
using Snapshots = std::vector<Snapshot>;

/// Returns the bytes of one training and its snapshots.
double trainingBytes(lm::Config config, Count vocabulary, Count window);
/// Estimates the seconds that one training takes on one thread.
double trainingSeconds(const lm::Config& config, const Settings& settings);
/// Trains, or finds the model in the cache. A long run is announced first.
std::shared_ptr<const Snapshots> trained(const Plan& plan, const Settings& settings,
                                         const Context& context,
                                         const Cache::Observer<Snapshots>& observer);

/// The heads that `silence` names.
struct Silence {
    std::set<lm::HeadId> heads;
    std::vector<Text> notices;

    /// Throws an InputError that shows the right form.
    static Silence of(const Settings& settings);
    /// Returns a sentence for a caption, which is empty if no head is silenced.
    Text remark() const;
};

/// Names a head by its index, layer by layer. One layer needs no name.
Text headName(const lm::Config& config, std::size_t head);
/// Returns a view with the heads' weights on one text. The caller adds the tokens and the roles.
AttentionView viewOf(const lm::Config& config, const learning::Reading& read,
                     const Silence& silence);

/// Draws each frame, and gives the last one's figures the earlier ones as films.
std::vector<Figure> filmed(std::size_t frames,
                           const std::function<std::vector<Figure>(std::size_t frame)>& draw);

Axis stepAxis(const Settings& settings);
Interval intervalOf(const Sample& sample);

} // namespace icl::live
