#pragma once

#include "core/math/random.h"

#include <memory>
#include <string>
#include <vector>

namespace icl::lm {

using Options = std::vector<std::string>;

struct Example {
    std::string input;
    std::shared_ptr<const Options> options; ///< Rows with the same options share them.
    int answer = 0;
    Count line = 0;
    /// An open question offers no choice: its options are all the answers that count as right.
    bool isOpen = false;
    std::vector<std::string> fields; ///< These are the row's own texts that a template names.

    const std::string& label() const { return (*options)[answer]; }
};

using Examples = std::vector<const Example*>;

struct Task {
    std::string name;
    std::vector<Example> train;
    std::vector<Example> test;
};

/// Draws `count` different rows, or all. A smaller count gives the start of a larger one.
Examples drawExamples(const std::vector<Example>& rows, Count count, Random random);

} // namespace icl::lm
