#pragma once

#include "core/lab/diagram.h"

// These are readable words for the model's (topic, class) pairs. A topic is a kind of thing and a
// class is a country, so a sequence that keeps its class stays in one country. Past the table's ten
// topics and ten classes, a word is spelled by its numbers, as t12c3.
namespace icl::lexicon {

Text topicName(int topic);
std::vector<Text> topicNames(int topics);
Text className(int wordClass);
/// A `variant` above 0 is another word of the same topic and class, and gets a subscript.
Text word(int topic, int wordClass, int variant = 0);

/// Returns an empty diagram that knows these names.
Diagram diagram(int topics, int classes);
/// Names the rows of a two-hot block: the mask, and then `names`.
std::vector<Text> withMask(std::vector<Text> names);

} // namespace icl::lexicon
