#pragma once

#include "core/transformer/config.h"

#include <map>
#include <string>
#include <vector>

namespace icl::lm {

/// How transformers saves one family of models. One table serves both loading and saving.
struct Family {
    /// A size in config.json. The first of `keys` that is there counts.
    struct Size {
        Index Config::*member = nullptr;
        std::vector<std::string> keys;
        Index (*fallback)(const Config& earlier) = nullptr;
        Index least = 1;
        Index most = 0;
    };
    struct Flag {
        bool Config::*member = nullptr;
        std::string key;
    };
    /// Where configs from before transformers 5 keep their rotary positions.
    struct RotaryKeys {
        std::string base;
        std::string share;
        /// If this is 1, the family always turns whole heads.
        double usualShare = 1;
    };
    /// One tensor in a file: a slot, or some of its rows.
    struct Stored {
        struct Rows {
            Index first = 0;
            Index count = 0;
        };

        std::string name;
        nn::Slot slot;
        /// The file has these rows of the slot in turn, each row's numbers together. With none, it
        /// has the whole slot as it lies in memory.
        std::vector<Rows> bands;

        std::vector<Index> shape() const;
    };

    std::string name;         ///< People know the family by this.
    std::string type;         ///< This is `model_type` in config.json.
    std::string architecture; ///< This is the class that transformers loads it as.
    Config usual;             ///< This holds what config.json leaves out, apart from the sizes.
    std::vector<Size> sizes;
    std::vector<Flag> flags;
    std::string epsilonKey;
    std::string activationKey;
    RotaryKeys rotaryKeys; ///< These count only if `usual` has no learned positions.
    bool maySlide = false; ///< Its config may give some layers a sliding window.
    /// A config that sets one of these departs from what the lab computes.
    std::vector<std::string> refusedKeys;
    Index startToken = 0;

    /// A model that was saved without its head lacks this at the start of its tensors' names.
    std::string prefix;
    /// These are the layers' names in files by their names in the lab, with # for a block's number.
    /// Files may keep a layer in parts: as queries, keys and values, or as gates and the rest.
    std::map<std::string, std::vector<std::string>> layers;
    /// A block's matrices are saved with the inputs first, and so lie as the lab's do.
    bool hasInputsFirst = false;
    /// Each head's query, key and value are saved together, and not all queries first.
    bool interleavesHeads = false;

    /// Returns the names that the slot's tensors are saved under.
    std::vector<std::string> tensorNames(const std::string& slot) const;
    std::vector<Stored> stored(const nn::Slot& slot, const Config& config) const;
};

/// A size's default that depends on nothing.
template <Index Value>
Index always(const Config& /*earlier*/) {
    return Value;
}

/// Returns every family that the lab runs.
const std::vector<Family>& families();

} // namespace icl::lm
