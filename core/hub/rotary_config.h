#pragma once

#include "core/formats/json_tree.h"
#include "core/transformer/family.h"

// The rotary positions in a config.json. Only core's sources include this.
namespace icl::hub {

/// Reads `rope_parameters`, or the keys that it replaced. `sizes` has the model's sizes. Throws a
/// LackingPart, or else std::invalid_argument with the key at fault, or one of JSON's exceptions.
nn::RotaryScheme rotaryOf(const JsonTree& config, const lm::Family::RotaryKeys& keys,
                          const lm::Config& sizes);

} // namespace icl::hub
