#pragma once

#include "core/tasks/task.h"

// Which training rows are shown, in what order, and with which labels.
namespace icl::lm {

enum class Selection { Random, Balanced, First };

/// Returns `count` different rows, or all. A smaller count gives the start of a larger one.
/// Balanced rows come in rounds, each with one row of every label that has any left.
Examples selectExamples(const std::vector<Example>& rows, Count count, Selection selection,
                        Random random);
/// Returns `count` orders of the examples, the first as given. They differ while there are others.
std::vector<Examples> ordersOf(const Examples& examples, Count count, Random random);
/// Returns a copy with another of its options as its label. An open question gets the answer of
/// another of `rows`, if any has one that would be wrong.
Example mislabelled(Example example, const std::vector<Example>& rows, Random& random);

} // namespace icl::lm
