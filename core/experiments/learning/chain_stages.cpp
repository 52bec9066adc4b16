#include "core/experiments/learning/chain_stages.h"

namespace icl::live {

Keys chainKeys() {
    return trainingKeys() + Keys{"symbols", "chain_length", "concentration"};
}

learning::ChainWorld chainWorld(const Settings& settings, Count chains, const Stream& stream) {
    learning::ChainWorld world{settings.integer("symbols"), settings.integer("chain_length"),
                               settings.real("concentration")};
    Random random(stream, 0);
    while (std::ssize(world.pool) < chains)
        world.pool.push_back(world.drawChain(random));
    return world;
}

Plan chainsPlan(const learning::ChainWorld& world, const Settings& settings) {
    Plan plan{configOf(settings), [&world](lm::Batch& batch, Random& random, Count, float weight) {
                  learning::ChainWorld::add(batch, world.draw(false, random), weight);
              }};
    plan.config.vocabulary = world.symbols;
    plan.config.window = world.steps;
    plan.config.hasPositions = false;
    plan.config.biasesByDistance = true;
    return plan;
}

double chainsBytes(const Settings& settings) {
    return trainingBytes(configOf(settings), settings.count("symbols"),
                         settings.count("chain_length"));
}

} // namespace icl::live
