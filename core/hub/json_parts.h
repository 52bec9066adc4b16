#pragma once

#include "core/formats/json_tree.h"

#include <stdexcept>

// What the readers of a model's JSON files share. Only core's sources include this.
namespace icl::hub {

/// A sound part of a model or a tokenizer that the lab does not compute. `what` is its name.
struct LackingPart : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Returns null if there is no such member.
inline const JsonTree& memberOf(const JsonTree& object, std::string_view key) {
    static const JsonTree nothing;
    return object.contains(key) ? object[key] : nothing;
}

} // namespace icl::hub
